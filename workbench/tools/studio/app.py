"""The studio as one web application, and the part of it that `workbench watch` serves."""

import mimetypes
import threading
from http import HTTPStatus
from importlib import import_module
from typing import Any

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

from workbench.inputs.pictures import only_within
from workbench.inputs.problems import InputError
from workbench.runs.settings import Options
from workbench.tools.studio import history
from workbench.tools.studio.desk import Desk, desk_of
from workbench.tools.studio.live import Live, html, live_routes
from workbench.tools.studio.pages import PARTS, STUDIO, as_json, page, page_for, problems_as_json
from workbench.tools.studio.server import Server, refused

# Style attributes carry the designer's colours.
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; style-src-attr 'unsafe-inline'; connect-src 'self'; "
    "img-src 'self' data: blob:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
ASSETS = {part: f"{STUDIO}.{part}" for part in PARTS} | {
    "studio": STUDIO,
    "watch": "workbench.tools.watch",
    "pages": "workbench.pages",
}

mimetypes.add_type("text/javascript", ".js")  # Windows may say otherwise, and browsers would then run no module


class Studio:
    """It has one pack open at a time."""

    def __init__(self, options: Options | None = None, jobs: int | None = None) -> None:
        self.desk: Desk | None = None
        self._options, self._jobs, self._lock = options, jobs, threading.Lock()

    def open(self, name: str) -> Desk:
        with self._lock:
            if self.desk is None or not self.desk.is_for(name):
                old, self.desk = self.desk, Desk(name, self._options, self._jobs)
                if old:
                    old.close()
            return self.desk

    def close(self) -> None:
        desk, self.desk = self.desk, None
        if desk:
            desk.close()


def studio_server(studio: Studio, port: int = 0) -> Server:
    own = {part: import_module(f"{STUDIO}.{part}.routes").ROUTES for part in PARTS}
    routes: list[BaseRoute] = [
        *own.pop("home"),
        *history.ROUTES,
        Route("/state", _state),
        Route("/live", _live_page),
        *live_routes(lambda request: desk_of(request).live),
        *(Mount(f"/{part}", routes=routes) for part, routes in own.items()),
        *(Mount(f"/assets/{name}", StaticFiles(packages=[(package, "assets")])) for name, package in ASSETS.items()),
    ]
    handlers: dict[Any, Any] = {InputError: _bad_input, HTTPException: _not_served}
    app = Starlette(routes=routes, exception_handlers=handlers, middleware=[Middleware(_at_the_desk)])
    app.state.studio = studio
    return Server(app, POLICY, port)


def watch_server(live: Live, port: int = 0) -> Server:
    routes = [Route("/", lambda _: html(live.page.whole())), *live_routes(lambda _: live)]
    handlers: dict[Any, Any] = {HTTPException: _not_served}
    return Server(Starlette(routes=routes, exception_handlers=handlers), live.page.policy, port)


def _at_the_desk(app: ASGIApp) -> ASGIApp:
    async def noting(scope: Scope, receive: Receive, send: Send) -> None:
        desk = scope["app"].state.studio.desk
        if desk and scope["path"].startswith("/play/"):
            desk.live.note_click()
        with only_within(desk and desk.folder):
            await app(scope, receive, send)

    return noting


def _live_page(request: Request) -> Response:
    return page(request, "live.html", body=desk_of(request).live.page.body())


async def _state(request: Request) -> Response:
    desk = request.app.state.studio.desk
    return as_json({"desk": desk.id, "revision": desk.revision} if desk else {"desk": "", "revision": 0})


def _bad_input(request: Request, error: InputError) -> Response:
    desk = request.app.state.studio.desk
    if request.headers.get("Sec-Fetch-Dest") == "document":
        return page_for(desk, request, "refusal.html", HTTPStatus.BAD_REQUEST, problems=error.problems)
    return as_json({"problems": problems_as_json(error.problems, desk)}, HTTPStatus.BAD_REQUEST)


def _not_served(request: Request, error: HTTPException) -> Response:
    response = refused(error.status_code, request.scope)
    response.headers.update(error.headers or {})
    return response
