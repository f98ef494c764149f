"""Serves the page to this computer alone. All that it sends comes from memory."""

import errno
import os
import re
import sys
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from typing import Any
from urllib.parse import quote

from workbench.inputs.problems import Place, refusal
from workbench.tools.watch.page import LivePage
from workbench.tools.watch.session import Session

LOOPBACK = "127.0.0.1"
# Any other name is a web site's, pointed at this computer. The port may differ, as it does through an SSH tunnel.
OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:[0-9]{1,5})?", re.IGNORECASE)
DOWNLOAD = re.compile(r"/edits/([0-9]{1,9})/(?:whole|files/([0-9]{1,4}))")
BASELINE = re.compile(r"/baseline/([0-9]{1,9})")
HEADERS = {
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Server(ThreadingTCPServer):
    daemon_threads = True
    allow_reuse_address = os.name != "nt"  # on Windows this would let two programs share a port
    request_queue_size = 64

    def __init__(self, session: Session, port: int) -> None:
        """Port 0 is any that is free."""
        self.session, self.page = session, LivePage(session)
        try:
            super().__init__((LOOPBACK, port), _Handler)
        except OSError as error:
            why = (
                "is in use by another program"
                if error.errno == errno.EADDRINUSE
                else f"cannot be used ({error.strerror})"
            )
            advice = "Name another, or leave `--port` out to take any that is free."
            raise refusal(Place(f"--port {port}"), f"This port {why}. {advice}") from None

    @property
    def url(self) -> str:
        return f"http://{LOOPBACK}:{self.server_address[1]}/"

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a tab was closed
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: Server
    timeout = 30

    def do_GET(self) -> None:
        path, _, query = self.path.partition("?")
        page = self.server.page
        if not self._is_from_own_page():
            self._refuse(HTTPStatus.FORBIDDEN)
        elif path == "/body" and query == f"after={page.revision}":
            self._send(HTTPStatus.NO_CONTENT, headers={"Progress": f"{self.server.session.progress:.3f}"})
        elif path in ("/", "/body"):
            html = page.whole() if path == "/" else page.body()
            self._send(HTTPStatus.OK, html.encode(errors="replace"), "text/html; charset=utf-8")
        elif download := self._download(path):
            name, content = download
            disposition = f"attachment; filename*=UTF-8''{quote(name, safe='', errors='replace')}"
            self._send(HTTPStatus.OK, content, "application/octet-stream", {"Content-Disposition": disposition})
        else:
            self._refuse(HTTPStatus.METHOD_NOT_ALLOWED if BASELINE.fullmatch(path) else HTTPStatus.NOT_FOUND)

    def do_POST(self) -> None:
        if not self._is_from_own_page():
            self._refuse(HTTPStatus.FORBIDDEN)
        elif (found := BASELINE.fullmatch(self.path)) and self.server.session.choose_baseline(int(found[1])):
            self._send(HTTPStatus.NO_CONTENT)
        else:
            self._refuse(HTTPStatus.NOT_FOUND)

    def log_message(self, format: str, *args: Any) -> None:
        """The page asks several times a second."""

    def _is_from_own_page(self) -> bool:
        """A browser names the origin of every POST, and of every request whose answer another site could read."""
        host = self.headers.get("Host", "")
        return bool(OWN_HOST.fullmatch(host)) and self.headers.get("Origin") in (None, f"http://{host}")

    def _download(self, path: str) -> tuple[str, bytes] | None:
        if not (found := DOWNLOAD.fullmatch(path)):
            return None
        with self.server.session.lock:
            edit = self.server.session.history.numbered(int(found[1]))
        return edit.download(int(found[2]) if found[2] else None) if edit else None

    def _refuse(self, status: HTTPStatus) -> None:
        self._send(status, f"{status.phrase}. The page is at {self.server.url}\n".encode())

    def _send(
        self, status: HTTPStatus, content: bytes = b"", kind: str = "text/plain", headers: dict[str, str] | None = None
    ) -> None:
        self.send_response(status)
        own = {"Content-Type": kind, "Content-Length": str(len(content))} if status != HTTPStatus.NO_CONTENT else {}
        for name, value in (
            HEADERS | {"Content-Security-Policy": self.server.page.policy} | own | (headers or {})
        ).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)
