"""The list of all that a `reports` folder holds, made from the openings of its pages."""

import html
import os
import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from urllib.parse import quote

from workbench.engine.drafts import drafting
from workbench.inputs.shell import as_argument
from workbench.pages.page import KeyPoint
from workbench.pages.rendering import render, save
from workbench.runs.folder import DEFAULT_PARENT, PRINT_FILE, REPORT_FILE, head_of, holds_run, holds_study

INDEX_FILE = "index.html"
INDEX_MARK = b"<title>Reports: Index of runs</title>"

# Every release's pages open like this, with their text escaped.
_HEADER = re.compile(r'<p class="kind">([^<]*)</p>\s*<h1>([^<]*)</h1>\s*<p class="subtitle">([^<]*)</p>')
_KEY_POINT = re.compile(
    r'<li class="(\w+)">\s*<span class="label">([^<]*)</span>\s*<p><a href="#([^"]*)">([^<]*)</a>([^<]*)'
)


@dataclass(frozen=True)
class Listed:
    made: datetime
    place: str
    title: str
    about: str
    link: str = ""
    kind: str = ""
    tone: str = ""  # these three of its first finding
    label: str = ""
    headline: str = ""


def refresh_index(run_folder: Path) -> None:
    """If the run is in a `reports` folder. An index is a convenience, so failing to write one costs the run nothing."""
    parent = run_folder.absolute().parent
    index = parent / INDEX_FILE
    if parent.name != DEFAULT_PARENT.name or (os.path.lexists(index) and INDEX_MARK not in head_of(index)):
        return
    with suppress(OSError):
        listed = sorted(filter(None, map(_listed, parent.iterdir())), key=lambda each: (each.made, each.place))
        with drafting(index) as draft:
            save(render("index.html", runs=listed[::-1]), draft)


def key_points_in(opening: str) -> list[KeyPoint]:
    """Those that a page shows first."""
    found = (map(html.unescape, each) for each in _KEY_POINT.findall(opening.partition("</ol>")[0]))
    return [KeyPoint(anchor, label, tone, headline, rest.strip()) for tone, label, anchor, headline, rest in found]


def _listed(folder: Path) -> Listed | None:
    is_run = holds_run(folder) or holds_study(folder)
    page = REPORT_FILE if is_run else PRINT_FILE
    with suppress(OSError, OverflowError, ValueError):  # the last two from a date that no calendar has
        opening = head_of(folder / page).decode(errors="replace")
        if not (header := _HEADER.search(opening)) and not is_run:
            return None
        made = datetime.fromtimestamp(min(each.lstat().st_mtime for each in folder.iterdir()))
        if not header:
            command = f"workbench report {as_argument(DEFAULT_PARENT / folder.name)}"
            return Listed(made, folder.name, "A run with no page yet", f"To make one: {command}")
        kind, title, about = map(html.unescape, header.groups())
        point = [text for first in key_points_in(opening)[:1] for text in (first.tone, first.label, first.headline)]
        link = f"./{quote(os.fsencode(folder.name))}/{page}"
        return Listed(made, folder.name, title, about, link, kind, *point)
    return None
