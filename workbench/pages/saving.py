"""Writes a page. One that would be too large to send says what it gave up, and where to get it."""

import json
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import chain
from pathlib import Path

from workbench.pages.index import refresh_index
from workbench.pages.page import Page, Section
from workbench.pages.pieces import Downloads, Paragraph
from workbench.pages.rendering import asset, plotly_script, render, save
from workbench.pages.replays import Replays
from workbench.runs.folder import REPORT_FILE, drafting_report

ROOM_FOR_REPLAYS = 2_000_000  # bytes
WHY = "To keep this page small enough to send,"

LARGEST_PAGE = 8_000_000  # bytes


def ever_smaller(page: Page) -> Iterator[Page]:
    """The page itself, and then with less and less: long replays, choices of the control, and downloads."""
    yield page
    yield (page := _with_sections(page, _without_long_games))
    line_ups = list(dict.fromkeys(view.bots for view in page.views if view.bots))
    fewer, kept = page, len(line_ups)
    while fewer.views:
        views = [view for view in page.views if kept and view.bots in ("", *line_ups[: kept // 2])]
        note = (
            f"{WHY} {'some choices of bots are' if views else 'the choice of players and bots is'} left out. "
            "For those, run the playtest with fewer --players or --bots."
        )
        yield (fewer := replace(page, views=views, notes=[*page.notes, note]))
        kept //= 2
    yield _with_sections(fewer, _without_downloads)


def _with_sections(page: Page, trim: Callable[[Section], Section]) -> Page:
    return replace(page, sections=list(map(trim, page.sections)))


def _without_long_games(section: Section) -> Section:
    if not section.pieces or not isinstance(replays := section.pieces[0], Replays):
        return section
    kept, room, rest = [], ROOM_FOR_REPLAYS, section.pieces[1:]
    for game in replays.games:
        if (size := len(json.dumps(game))) <= room:
            kept.append(game)
            room -= size
        else:
            rest.append(Paragraph(f"{WHY} this one is left to the replay command. {game['caption']}"))
    if kept:
        return replace(section, pieces=[replace(replays, games=kept), *rest])
    return replace(section, answer="These games are too long to step through here.", pieces=rest)


def _without_downloads(section: Section) -> Section:
    note = Paragraph(f"{WHY} the downloads are left out. The option --json gives their figures.")
    return replace(section, pieces=[note if isinstance(piece, Downloads) else piece for piece in section.pieces])


def write_page(page: Page, path: Path) -> None:
    """Packing Plotly saves 3 MB but slows the opening, so it is done only for a page that needs the room."""
    attempts = chain([(page, False)], ((smaller, True) for smaller in ever_smaller(page)))
    for shown, packs_plotly in attempts:
        html = render("page.html", page=shown, script=asset("page.js"), plotly=plotly_script(), packs=packs_plotly)
        if len(html.encode(errors="replace")) < LARGEST_PAGE:
            break
    save(html, path)


def save_report(page: Page, folder: Path) -> Path:
    """As the page of the run or study in that folder."""

    with drafting_report(folder) as draft:
        write_page(page, draft)
    refresh_index(folder)
    return folder / REPORT_FILE
