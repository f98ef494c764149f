"""The pages and actions under /edit."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from workbench.inputs.problems import InputError, refusal
from workbench.tools.studio.desk import Desk, desk_of
from workbench.tools.studio.edit import texts, values
from workbench.tools.studio.edit.files import located, text_file, text_files
from workbench.tools.studio.pages import action, as_json, page

VIEWS = {"components": "/edit/", "numbers": "/edit/numbers", "text": "/edit/text"}


def _view(name: str) -> Callable[[Request], Response]:
    return lambda request: page(request, f"edit/{name}.html", views=VIEWS, view=name)


def _data(read: Callable[[Desk], dict[str, Any]]) -> Callable[[Request], Response]:
    def endpoint(request: Request) -> Response:
        desk = desk_of(request)
        try:
            return as_json(read(desk))
        except InputError as error:
            return as_json({"problems": located(desk, error.problems)})

    return endpoint


def _state(desk: Desk) -> dict[str, Any]:
    """Asked for every second, as the desk does not follow worked examples."""
    undoable = desk.undoable
    return {
        "files": [file.as_json() for file in text_files(desk).values()],
        "version": desk.versions[-1].number,
        "undoable": undoable and (undoable.deed.words if undoable.deed else "A save in an editor"),
    }


def _file(request: Request) -> Response:
    file = text_file(desk_of(request), request.query_params.get("name", ""))
    return as_json(file.as_json() | {"text": file.saved.text})


@dataclass
class Step:
    version: int  # the newest that the page knows of
    to: int | None = None  # for a redo


def _step(request: Request, step: Step) -> dict[str, Any]:
    """An undo says which version would redo it, unless that is about a file which versions do not hold."""
    desk = desk_of(request)
    with desk.session.lock:
        desk.refresh()
        newest, undone = desk.versions[-1], desk.undoable
        if newest.number != step.version:
            raise refusal(None, "The pack has just been saved elsewhere, so nothing was changed. Look at it again.")
        if step.to is None:
            desk.undo()
        else:
            desk.restore(step.to)
        can_redo = undone and not (undone.deed and undone.deed.replaced)
        return {"version": desk.versions[-1].number, "redo": newest.number if can_redo else None}


_ACTIONS: dict[str, Callable[[Request, Any], Any]] = {
    "set": values.set_value,
    "add": values.add,
    "remove": values.remove,
    "copy-in": values.copy_in,
    "check": texts.check,
    "run": texts.run,
    "save": texts.save,
    "compare": texts.compare,
    "step": _step,
}
ROUTES = [
    *(Route(path.removeprefix("/edit"), _view(name)) for name, path in VIEWS.items()),
    Route("/data/components", _data(values.tables)),
    Route("/data/numbers", _data(values.numbers)),
    Route("/data/state", _data(_state)),
    Route("/data/file", _file),
    *(Route(f"/{name}", action(handler), methods=["POST"]) for name, handler in _ACTIONS.items()),
]
