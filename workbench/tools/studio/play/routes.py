"""The page and actions under /play."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Route

from workbench.inputs.pictures import picture_at
from workbench.inputs.problems import refusal
from workbench.pages.rendering import asset
from workbench.tools.replay.options import typical_count
from workbench.tools.studio.desk import Desk, desk_of
from workbench.tools.studio.pages import action, as_json, page, shortened
from workbench.tools.studio.play import wrong
from workbench.tools.studio.play.bots import HINTER
from workbench.tools.studio.play.game import Game
from workbench.tools.studio.play.keeping import save_replay
from workbench.tools.studio.play.room import Room, Seats, room_of
from workbench.tools.studio.play.showing import offers_of

# A replay is one file with its scripts inside it. In a sandbox, they can reach nothing of the studio's.
REPLAY_POLICY = (
    "sandbox allow-scripts; default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:"
)


@dataclass(frozen=True)
class Click:
    """One made on a page that is out of date, as in a second tab, does nothing but bring that page up to date."""

    id: str = ""
    version: int = 0
    move: int = 0  # its place among the offers
    spots: tuple[str, ...] = ()


@dataclass(frozen=True)
class Start:
    seats: Seats | None = None


@contextmanager
def _room(request: Request) -> Iterator[tuple[Desk, Room]]:
    room = room_of(desk := desk_of(request))
    with room.lock:
        yield desk, room


def _game_in(room: Room) -> Game:
    if room.game is None:
        raise refusal(None, "There is no game under way. Start one first.")
    return room.game


def _clicked(room: Room, click: Click, *phases: str) -> Game | None:
    game = room.game
    return game if game and (game.id, game.version) == (click.id, click.version) and game.phase in phases else None


def front(request: Request) -> Response:
    return page(request, "play/play.html")


def choices(request: Request) -> Response:
    """For the form that starts a game."""
    if (pack := desk_of(request).reading.pack) is None:
        return as_json(None)
    design, about = pack.design, pack.design.describe()
    roles = {"noun": about.role_noun, "roles": list(zip(design.roles, about.role_names, strict=True))}
    return as_json({"counts": list(design.players), "usual": typical_count(design), "bots": design.bots, **roles})


def state(request: Request) -> Response:
    with _room(request) as (desk, room):
        return as_json(room.state(desk, is_whole=True))


def edited(request: Request) -> Response:
    return as_json(room_of(desk := desk_of(request)).is_edited(desk))


def start(request: Request, data: Start) -> Any:
    with _room(request) as (desk, room):
        room.start(desk, data.seats)
        return room.state(desk, is_whole=True)


def play_again(request: Request, click: Click) -> Any:
    with _room(request) as (desk, room):
        news = room.play_again(desk, _game_in(room))
        return room.state(desk, is_whole=True) | {"news": news}


def move(request: Request, click: Click) -> Any:
    with _room(request) as (desk, room):
        if game := _clicked(room, click, "asking"):
            for name in list(offers_of(game))[click.move :][: click.move >= 0]:
                game.choose(name)
        return room.state(desk, is_whole=not game)


def move_on(request: Request, click: Click) -> Any:
    with _room(request) as (desk, room):
        if game := _clicked(room, click, "watching", "waiting"):
            game.move_on()
        return room.state(desk, is_whole=not game)


def take_seat(request: Request, click: Click) -> Any:
    with _room(request) as (desk, room):
        if game := _clicked(room, click, "handing over"):
            game.take_seat()
        return room.state(desk, is_whole=True)


def undo(request: Request, click: Click) -> Any:
    """The page may be a frame or two behind, which makes no difference to this."""
    with _room(request) as (desk, room):
        if (game := _game_in(room)).id == click.id and game.decisions:
            game.undo()
        return room.state(desk, is_whole=game.id != click.id)


def why_not(request: Request, click: Click) -> Any:
    with _room(request) as (_, room):
        game = _clicked(room, click, "asking")
        return {"reason": game.narrator.refusal(click.spots) if game and click.spots else ""}


def hint(request: Request, click: Click) -> Any:
    with _room(request) as (_, room):
        if not (game := _clicked(room, click, "asking")):
            return {}
        design = game.playable.design
        if HINTER not in design.bots:
            raise refusal(None, f"There are no hints. {design.why_no_bot(HINTER)}")
        if waiting := game.bots.waiting(game.playthrough, [HINTER]):
            return {"waiting": waiting}
        weighed = game.bots.hint(game.playthrough)
        return {
            "moves": [weighed[name] for name in offers_of(game)],
            "isForPoints": design.describe().contest.plays_for_points,
        }


def _seen_game(room: Room) -> Game:
    if (game := _game_in(room)).is_covered and game.phase != "over":
        raise refusal(None, "Take your seat first.")
    return game


def wrong_form(request: Request, complaint: wrong.Complaint) -> Any:
    with _room(request) as (_, room):
        return wrong.form_for(_seen_game(room), complaint)


def save_wrong(request: Request, complaint: wrong.Complaint) -> Any:
    with _room(request) as (desk, room):
        return {"news": wrong.save_example(desk, _seen_game(room), complaint)}


def save(request: Request, click: Click) -> Any:
    with _room(request) as (desk, room):
        file = save_replay(desk, _seen_game(room))
        kept = (
            "It is thrown away when the studio stops." if desk.is_shipped else f"Saved as {shortened(str(file), desk)}."
        )
        return {"news": kept, "address": f"/play/replays/{file.name}"}


def replay(request: Request) -> Response:
    files = desk_of(request).reports.glob("*-game-*.html")
    if file := next((each for each in files if each.name == request.path_params["name"]), None):
        return FileResponse(file, headers={"Content-Security-Policy": REPLAY_POLICY})
    raise HTTPException(HTTPStatus.NOT_FOUND)


def drawing_script(request: Request) -> Response:
    with _room(request) as (_, room):
        script = _game_in(room).playable.referee.drawing().script
    return Response(f"{asset('kit.js')}\n{script}\nexport {{ drawScene, drawingKit }};", media_type="text/javascript")


def drawing_style(request: Request) -> Response:
    with _room(request) as (_, room):
        return Response(_game_in(room).playable.referee.drawing().style, media_type="text/css")


def picture(request: Request) -> Response:
    """One that cannot be used is left off. `workbench check` says why."""
    look = _game_in(room_of(desk_of(request))).narrator.looks().get(request.query_params.get("of", ""))
    if not (found := picture_at(look.picture if look else None)):
        return Response(status_code=HTTPStatus.NO_CONTENT)
    return Response(
        found.data,
        media_type=found.media_type,
        headers={"Content-Security-Policy": "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:"},
    )


_ACTIONS = (start, play_again, move, move_on, take_seat, undo, why_not, hint, wrong_form, save_wrong, save)
ROUTES = [
    Route("/", front),
    Route("/choices", choices),
    Route("/state", state),
    Route("/edited", edited),
    Route("/drawing.js", drawing_script),
    Route("/drawing.css", drawing_style),
    Route("/picture", picture),
    Route("/replays/{name}", replay),
    *(Route(f"/{each.__name__.replace('_', '-')}", action(each), methods=["POST"]) for each in _ACTIONS),
]
