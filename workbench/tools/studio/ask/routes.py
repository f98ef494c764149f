"""The pages and actions under /ask."""

from dataclasses import dataclass
from http import HTTPStatus

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Route

from workbench.engine.targets import targets_of
from workbench.tools.impact.scope import distinct_subjects
from workbench.tools.studio.ask.answers import answers_of
from workbench.tools.studio.ask.questions import BOTS, KINDS, Question, numbers_in, other_packs
from workbench.tools.studio.ask.tuned import can_use_tuned, use_tuned
from workbench.tools.studio.desk import desk_of
from workbench.tools.studio.pages import action, as_json, page

# A report holds its own scripts. In the sandbox they are another site's, which the studio does not obey.
REPORT_POLICY = (
    "sandbox allow-scripts allow-downloads allow-modals; default-src 'none'; script-src 'unsafe-inline' blob:; "
    "style-src 'unsafe-inline'; img-src data: blob:; frame-ancestors 'none'"
)


@dataclass(frozen=True)
class Which:
    run: str


def front(request: Request) -> Response:
    desk = desk_of(request)
    pack = desk.reading.pack
    return page(
        request,
        "ask/ask.html",
        kinds=KINDS,
        chosen=request.query_params.get("kind", "playtest"),
        bots=BOTS,
        pack=pack,
        numbers=numbers_in(pack) if pack else [],
        subjects=distinct_subjects(pack) if pack else [],
        has_targets=pack and targets_of(pack.tree),
        others=other_packs(desk),
        answers=answers_of(desk),
        can_use_tuned=can_use_tuned,
    )


def progress(request: Request) -> Response:
    if not (running := answers_of(desk_of(request)).running):
        return as_json(None)
    doing = "Stopping, and writing up the games so far." if running.is_stopping else running.doing
    return as_json({"run": running.run, "doing": doing, "share": running.share, "said": running.said})


def start(request: Request, question: Question) -> dict[str, str]:
    desk = desk_of(request)
    return {"run": answers_of(desk).ask(desk, question)}


def resume(request: Request, which: Which) -> None:
    desk = desk_of(request)
    answers_of(desk).resume(desk, which.run)


def use(request: Request, which: Which) -> dict[str, str]:
    use_tuned(desk := desk_of(request), which.run)
    return {"said": f"{desk.versions[-1].summary} You can undo this in History."}


def stop(request: Request) -> Response:
    answers_of(desk_of(request)).stop()
    return as_json({})


def report(request: Request) -> Response:
    if not (file := answers_of(desk_of(request)).report(request.path_params["run"])):
        raise HTTPException(HTTPStatus.NOT_FOUND)
    return FileResponse(file, headers={"Content-Security-Policy": REPORT_POLICY})


ROUTES = [
    Route("/", front),
    Route("/progress", progress),
    Route("/start", action(start), methods=["POST"]),
    Route("/resume", action(resume), methods=["POST"]),
    Route("/use", action(use), methods=["POST"]),
    Route("/stop", stop, methods=["POST"]),
    Route("/reports/{run}", report),
]
