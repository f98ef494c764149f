"""The first page, and its two actions."""

from dataclasses import dataclass
from pathlib import Path

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from workbench.inputs.packs.locate import SHIPPED_PREFIX, shipped_packs
from workbench.inputs.problems import refusal
from workbench.tools.authoring.starter import plan_starter, write_starter
from workbench.tools.studio.ask.answers import answers_of
from workbench.tools.studio.desk import Desk, desk_of
from workbench.tools.studio.pages import action, page_for
from workbench.tools.studio.shelf import TEMPLATES, packs_in
from workbench.tools.studio.versions import is_inside


@dataclass(frozen=True)
class Choice:
    template: str = ""
    name: str = ""


def front(request: Request) -> Response:
    desk = request.app.state.studio.desk
    return RedirectResponse(_first_page(desk)) if desk else games(request)


def games(request: Request) -> Response:
    desk, here = request.app.state.studio.desk, Path.cwd()
    is_busy = desk and answers_of(desk).running
    return page_for(
        desk, request, "home/home.html", here=str(here), is_busy=is_busy, own=packs_in(here), templates=TEMPLATES
    )


def open_pack(request: Request, choice: Choice) -> dict[str, str]:
    if choice.template in TEMPLATES:
        return _open(request, SHIPPED_PREFIX + choice.template)
    if not (file := packs_in(Path.cwd()).get(choice.name)):
        raise refusal(None, "That pack is no longer in this folder. Reload the page.")
    return _open(request, str(file))


def new_pack(request: Request, choice: Choice) -> dict[str, str]:
    """With no template, from the shipped pack that is open."""
    name = choice.name.strip()
    if name.startswith(("~", ".")) or any(mark in name for mark in "/\\:") or not is_inside(Path(name), Path()):
        raise refusal(None, "That cannot name a game's folder. Use letters, digits, spaces and hyphens.")
    base = choice.template if choice.template in TEMPLATES else desk_of(request).name
    starter = plan_starter(name, SHIPPED_PREFIX + base if base in shipped_packs() else base, None)
    write_starter(starter)
    return _open(request, str(starter.folder.absolute()))


def _open(request: Request, name: str) -> dict[str, str]:
    return {"page": _first_page(request.app.state.studio.open(name))}


def _first_page(desk: Desk) -> str:
    return "/play/" if desk.reading.pack else "/edit/"


ROUTES = [
    Route("/", front),
    Route("/games", games),
    Route("/games/open", action(open_pack), methods=["POST"]),
    Route("/games/new", action(new_pack), methods=["POST"]),
]
