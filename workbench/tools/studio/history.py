"""The page of versions: what each changed, what that did, and the way back."""

import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import unified_diff
from itertools import islice
from pathlib import Path

from bs4 import UnicodeDammit
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from workbench.inputs.files import ENCODINGS, OFFICE_SIGNATURES
from workbench.tools.studio.ask.answers import Answers, answers_of
from workbench.tools.studio.desk import desk_of
from workbench.tools.studio.pages import action, page
from workbench.tools.watch.edits import Edit

PAGE_LENGTH = 25
MOST_LINES = 200


@dataclass(frozen=True)
class Row:
    edit: Edit
    before: Edit | None  # the last before it that could be played
    lines: dict[Path, list[str]]  # for each file that changed, as `diff` marks them
    run: str | None  # the newest comparison of the two


@dataclass(frozen=True)
class Which:
    number: int


def history(request: Request) -> Response:
    desk = desk_of(request)
    versions, answers, skip = desk.versions, answers_of(desk), request.query_params.get("skip", "")
    skipped = int(skip) if skip.isdecimal() else 0
    rows = [_row(versions[: end + 1], answers) for end in range(len(versions))[::-1][skipped : skipped + PAGE_LENGTH]]
    older = skipped + PAGE_LENGTH if skipped + PAGE_LENGTH < len(versions) else 0
    return page(request, "history.html", rows=rows, older=older, answers=answers)


def restore(request: Request, which: Which) -> None:
    desk_of(request).restore(which.number)


def undo(request: Request, which: Which) -> None:
    desk_of(request).undo(which.number)


def _row(versions: list[Edit], answers: Answers) -> Row:
    *earlier, edit = versions
    before = next((each for each in reversed(earlier) if not each.faults), None)
    pair = before and (before.number, edit.number)
    runs = [run for run, each in answers.by_run.items() if (each.question.earlier, each.question.version) == pair]
    return Row(edit, before, dict(_changed_lines(earlier[-1], edit)) if earlier else {}, runs[-1] if runs else None)


def _changed_lines(before: Edit, after: Edit) -> Iterator[tuple[Path, list[str]]]:
    for path in after.files.keys() & before.files.keys():
        if before.files[path] != after.files[path]:
            old, new = (_lines(zlib.decompress(edit.files[path])) for edit in (before, after))
            yield path, list(islice(unified_diff(old, new, n=1, lineterm=""), 3, MOST_LINES))  # past the headings


def _lines(content: bytes) -> list[str]:
    if content.startswith(OFFICE_SIGNATURES):
        return []
    return (UnicodeDammit(content, user_encodings=ENCODINGS).unicode_markup or "").splitlines()


ROUTES = [
    Route("/history", history),
    Route("/history/restore", action(restore), methods=["POST"]),
    Route("/history/undo", action(undo), methods=["POST"]),
]
