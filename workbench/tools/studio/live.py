"""Follows a pack's saves and plays each one, in the background. `workbench watch` is just this and its routes."""

import threading
import time
from collections.abc import Callable
from http import HTTPStatus
from urllib.parse import quote

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from workbench.tools.watch.page import LivePage
from workbench.tools.watch.saves import POLL_SECONDS, Saves
from workbench.tools.watch.session import Session

GLANCE_SECONDS = 3.0  # a page that is being looked at asks several times in this
CLICK_SECONDS = 3.0  # for which the games rest after a click elsewhere in the studio


class Live:
    def __init__(self, session: Session, saves: Saves, jobs: int | None, *, always_plays: bool) -> None:
        self.session, self.saves, self.page = session, saves, LivePage(session)
        self._jobs, self._always_plays = jobs, always_plays
        self._wanted_until = self._rests_until = 0.0
        session.note_save(saves.latest)

    def follow(self) -> None:
        """Until the session ends."""
        player = threading.Thread(target=self._play, daemon=True)
        player.start()
        while not self.session.is_over:
            with self.session.lock:
                if not self.session.is_over and (save := self.saves.poll()):
                    self.session.note_save(save)
            if self._always_plays and not player.is_alive():
                raise RuntimeError("The games have stopped, for the reason above.")
            time.sleep(POLL_SECONDS)

    def note_look(self) -> None:
        self._wanted_until = time.monotonic() + GLANCE_SECONDS

    def note_click(self) -> None:
        self._rests_until = time.monotonic() + CLICK_SECONDS

    @property
    def may_play(self) -> bool:
        return self._always_plays or self._rests_until <= time.monotonic() < self._wanted_until

    def _play(self) -> None:
        player = None
        while not self.session.is_over:
            if self.may_play:
                from workbench.tools.watch.playing import Player  # nothing else need wait for Numba to load

                player = player or Player(self.session, self._jobs, lambda: self.may_play)
                player.play_next()
            else:
                time.sleep(POLL_SECONDS)


def live_routes(live_of: Callable[[Request], Live]) -> list[Route]:
    def body(request: Request) -> Response:
        live = live_of(request)
        live.note_look()
        if request.query_params.get("after") == live.page.revision:
            return Response(None, HTTPStatus.NO_CONTENT, {"Progress": f"{live.session.progress:.3f}"})
        return html(live.page.body())

    def download(request: Request) -> Response:
        session = live_of(request).session
        with session.lock:
            edit = session.history.numbered(request.path_params["number"])
        if not (found := edit and edit.download(request.path_params.get("file"))):
            raise HTTPException(HTTPStatus.NOT_FOUND)
        disposition = f"attachment; filename*=UTF-8''{quote(found[0], safe='', errors='replace')}"
        return Response(found[1], headers={"Content-Disposition": disposition}, media_type="application/octet-stream")

    def choose_baseline(request: Request) -> Response:
        if not live_of(request).session.choose_baseline(request.path_params["number"]):
            raise HTTPException(HTTPStatus.NOT_FOUND)
        return Response(None, HTTPStatus.NO_CONTENT)

    return [
        Route("/body", body),
        Route("/edits/{number:int}/whole", download),
        Route("/edits/{number:int}/files/{file:int}", download),
        Route("/baseline/{number:int}", choose_baseline, methods=["POST"]),
    ]


def html(text: str, status: int = HTTPStatus.OK) -> Response:
    """A file's name can carry half a character, which must not cost the user the page."""
    return Response(text.encode(errors="replace"), status, media_type="text/html")
