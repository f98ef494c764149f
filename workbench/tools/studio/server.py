"""The one server of `studio` and `watch`. It listens on this computer alone, and obeys only its own pages."""

import errno
import os
import re
import socket
import threading
from http import HTTPStatus
from typing import Self

import uvicorn
from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from workbench.inputs.problems import Place, refusal

LOOPBACK = "127.0.0.1"
# Any other name is a web site's, pointed at this computer. The port may differ, as it does through an SSH tunnel.
OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:[0-9]{1,5})?", re.IGNORECASE)
HEADERS = {
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Server:
    """Serves from a thread of its own, for as long as it is entered."""

    def __init__(self, app: ASGIApp, policy: str, port: int = 0) -> None:
        """`policy` is the Content-Security-Policy of all that sets none. Port 0 is any that is free."""
        self._app, self._headers = app, HEADERS | {"Content-Security-Policy": policy}
        self._socket = _listening_on(port)
        self.address: tuple[str, int] = self._socket.getsockname()
        self.url = f"http://{LOOPBACK}:{self.address[1]}/"
        config = uvicorn.Config(
            self._guarded, interface="asgi3", lifespan="off", ws="none", proxy_headers=False, log_config=None
        )
        self._uvicorn = uvicorn.Server(config)
        self._thread = threading.Thread(target=self._uvicorn.run, args=([self._socket],), daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._uvicorn.should_exit = self._uvicorn.force_exit = True
        self._thread.join()

    async def _guarded(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in self._headers.items():
                    headers.setdefault(name, value)
            await send(message)

        app = self._app if _is_from_own_page(scope) else refused(HTTPStatus.FORBIDDEN, scope)
        await app(scope, receive, send_with_headers)


def refused(status: int, scope: Scope) -> PlainTextResponse:
    url = f"http://{LOOPBACK}:{scope['server'][1]}/"
    return PlainTextResponse(f"{HTTPStatus(status).phrase}. The page is at {url}\n", status)


def _is_from_own_page(scope: Scope) -> bool:
    """A browser names the origin of every POST, and says when another site is asking. That site may only link here."""
    headers = Headers(scope=scope)
    host, is_link = headers.get("Host", ""), headers.get("Sec-Fetch-Dest") == "document" and scope["method"] == "GET"
    is_own_site = headers.get("Sec-Fetch-Site") in (None, "none", "same-origin") or is_link
    return bool(OWN_HOST.fullmatch(host)) and headers.get("Origin") in (None, f"http://{host}") and is_own_site


def _listening_on(port: int) -> socket.socket:
    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError as error:
        is_taken = error.errno == errno.EADDRINUSE
        why = "is in use by another program" if is_taken else f"cannot be used ({os.strerror(error.errno or 0)})"
        advice = "Name another, or leave `--port` out to take any that is free."
        raise refusal(Place(f"--port {port}"), f"This port {why}. {advice}") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or each answer would wait 40 ms for its body
    return listener
