"""What every part of the studio answers with: a page in the shell, or JSON for an action."""

import json
from collections.abc import Awaitable, Callable, Iterable
from functools import cache
from http import HTTPStatus
from typing import Any, get_type_hints

from jinja2 import ChoiceLoader, Environment, PackageLoader, PrefixLoader
from pydantic import TypeAdapter, ValidationError
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response

from workbench.inputs.display import visible
from workbench.inputs.problems import Problem, refusal
from workbench.pages.rendering import as_message, from_folder, templates_of
from workbench.tools.studio.desk import Desk, desk_of
from workbench.tools.studio.live import html

STUDIO = "workbench.tools.studio"
PARTS = ("home", "play", "edit", "ask", "tables", "share")  # each has `routes.py`, `templates/` and `assets/`
TABS = {
    "/play/": "Play",
    "/edit/": "Edit",
    "/ask/": "Ask",
    "/tables/": "Real tables",
    "/share/": "Share",
    "/live": "Live",
    "/history": "History",
}


def page(request: Request, template: str, **values: Any) -> Response:
    """`template` is as in "play/table.html", and is also given `desk`."""
    return page_for(desk_of(request), request, template, **values)


def page_for(
    desk: Desk | None, request: Request, template: str, status: int = HTTPStatus.OK, **values: Any
) -> Response:
    tab = next((name for path, name in TABS.items() if request.url.path.startswith(path)), "")
    return html(_templates().get_template(template).render(desk=desk, tabs=TABS, tab=tab, **values), status)


def action(handler: Callable[[Request, Any], Any]) -> Callable[[Request], Awaitable[Response]]:
    """An endpoint for `post` in studio.js, from `handler(request, data)`, which runs in a thread and returns JSON.

    The data is checked against the annotation of the second argument, such as a dataclass.
    """
    adapter: TypeAdapter[Any] = TypeAdapter(list(get_type_hints(handler).values())[1])

    async def endpoint(request: Request) -> Response:
        try:
            data = adapter.validate_json(await request.body() or b"{}")
        except ValidationError:
            raise refusal(None, "The studio did not understand that. Reload the page, and try again.") from None
        answer = await run_in_threadpool(handler, request, data)
        return answer if isinstance(answer, Response) else as_json({} if answer is None else answer)

    return endpoint


def as_json(value: Any, status: int = HTTPStatus.OK) -> Response:
    return Response(json.dumps(value), status, media_type="application/json")


def problems_as_json(problems: Iterable[Problem], desk: Desk | None) -> list[dict[str, Any]]:
    """`text` has the place and the message together."""
    return [
        {
            "text": shortened(str(problem), desk),
            "message": shortened(problem.message, desk),
            "file": place and shortened(place.source, desk),
            "line": place and place.line,
            "column": place and place.column,
            "cell": place and place.cell,
        }
        for problem in problems
        for place in [problem.place]
    ]


def shortened(text: str, desk: Desk | None) -> str:
    """With the pack's files named from its folder."""
    return from_folder(text, desk.folder if desk else None)


@cache
def _templates() -> Environment:
    templates = templates_of(STUDIO, finalize=visible)
    parts = PrefixLoader({part: PackageLoader(f"{STUDIO}.{part}") for part in PARTS})
    templates.loader = ChoiceLoader([PackageLoader(STUDIO), parts])
    templates.filters["shortened"] = lambda value, desk: as_message(value, desk and desk.folder)
    templates.filters["moment"] = lambda when: f"{when.day} {when:%b, %H:%M}"
    return templates
