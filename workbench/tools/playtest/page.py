"""The report of one playtest."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import product
from pathlib import Path

from workbench.pages.page import BOTS_ARE_NOT_PEOPLE, Page, Section, View, key_points
from workbench.pages.sections import pack_section
from workbench.runs.folder import PACK_FILE, home_of
from workbench.stats import wording
from workbench.stats.cells import focus, telling_of_seats, with_rivals
from workbench.stats.finding import Topic
from workbench.tools.playtest.analysis import Analysis, narrowed
from workbench.tools.playtest.sections.draws import draw_section
from workbench.tools.playtest.sections.learning import learning_section
from workbench.tools.playtest.sections.match_ups import match_up_section
from workbench.tools.playtest.sections.questions import question_sections
from workbench.tools.playtest.sections.setup import playtest_targets_section, run_section, variety_section
from workbench.tools.playtest.sections.skill import ladder_section, reversal_section
from workbench.tools.playtest.sections.spread import ending_section, score_section
from workbench.tools.playtest.sections.table_watch import table_watch_section
from workbench.tools.playtest.sections.win_rates import win_rate_section
from workbench.tools.playtest.sections.wins import role_section, seat_section
from workbench.tools.replay.section import highlights_section

OF_RIVALS = (Topic.SEATS, Topic.DRAWS, Topic.SCORES)
BY_CELL = {
    Topic.WIN_RATE: win_rate_section,
    Topic.SEATS: seat_section,
    Topic.DRAWS: draw_section,
    Topic.ROLES: role_section,
    Topic.SCORES: score_section,
    Topic.ENDINGS: ending_section,
}
ACROSS_CELLS = {
    Topic.TARGETS: playtest_targets_section,
    Topic.REVERSALS: reversal_section,
    Topic.BOTS: ladder_section,
    Topic.LEARNING: learning_section,
}
LARGEST_PACK_IN_PAGE = 500_000


def playtest_page(analysis: Analysis, games: Section | None = None, pack_text: str = "") -> Page:
    fixed = [
        *_real_tables(analysis),
        *(build(analysis) for topic, build in ACROSS_CELLS.items() if topic in analysis.answers),
        *filter(None, [games]),
        pack_section(analysis.description, analysis.settings),
        run_section(analysis, pack_text),
    ]
    return Page(
        kind="Balance report",
        title=analysis.description.title,
        subtitle=_subtitle(analysis),
        key_points=key_points(analysis.answers.values()),
        notes=[
            f"{BOTS_ARE_NOT_PEOPLE} {wording.meet_the_bots(analysis.settings.cells)}",
            wording.HOW_TO_READ,
            *analysis.description.caveats,
        ],
        sections=[*_sections(analysis), *(replace(section, is_fixed=True) for section in fixed)],
        views=list(_views(analysis)),
    )


def _real_tables(analysis: Analysis) -> list[Section]:
    if analysis.real_tables is None:
        return []
    from workbench.tools.tables.section import table_section

    return [table_section(analysis.real_tables)]


def _views(analysis: Analysis) -> Iterator[View]:
    """One for each choice that the control offers, except that of everything."""
    cells = telling_of_seats(analysis.shown)
    counts = list(dict.fromkeys(wording.players(cell.players) for cell in cells))
    line_ups = list(dict.fromkeys(cell.line_up for cell in cells))
    for players, bots in product(["", *counts] if counts[1:] else [""], ["", *line_ups] if line_ups[1:] else [""]):
        shown = [
            cell for cell in cells if players in ("", wording.players(cell.players)) and bots in ("", cell.line_up)
        ]
        if shown and (players or bots):
            part = narrowed(analysis, shown)
            yield View(players, bots, key_points(part.answers.values()), _sections(part))


def _sections(analysis: Analysis) -> list[Section]:
    sections = [table_watch_section(analysis)]
    for topic, build in BY_CELL.items():
        if topic in analysis.answers:
            cells = analysis.cells if topic is Topic.ENDINGS else analysis.shown  # any bot can find a stall
            sections.append(build(replace(analysis, cells=with_rivals(cells) if topic in OF_RIVALS else cells)))
            sections += filter(None, [match_up_section(analysis)] if topic is Topic.ROLES else [])
    sections += question_sections(focus(analysis.cells))
    return [*sections, variety_section(analysis)] if Topic.VARIETY in analysis.answers else sections


def _subtitle(analysis: Analysis) -> str:
    settings, cells = analysis.settings, analysis.cells
    changes = f", changed by {wording.listed(settings.changes)}" if settings.changes else ""
    total = wording.games(sum(cell.games for cell in cells))
    return f"Bots played {total} with {wording.player_counts(cells)}, using the pack {settings.pack}{changes}."


def page_of_run(analysis: Analysis, folder: Path) -> Page:
    """With the games that the run kept to show."""

    return playtest_page(analysis, highlights_section(folder), _pack_text(folder))


def _pack_text(folder: Path) -> str:
    """The run's own copy, unless it would make the page too large."""
    with suppress(OSError):
        path = home_of(folder) / PACK_FILE
        if path.stat().st_size <= LARGEST_PACK_IN_PAGE:
            return path.read_text(encoding="utf-8", errors="replace")
    return ""
