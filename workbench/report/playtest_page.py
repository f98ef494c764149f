"""The report of one playtest."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from workbench.analysis import wording
from workbench.analysis.cells import focus, telling_of_seats
from workbench.analysis.findings.finding import Topic
from workbench.analysis.playtest import Analysis, narrowed
from workbench.report.opening import BOTS_ARE_NOT_PEOPLE, key_points
from workbench.report.page import Page, Section, View
from workbench.report.sections.draws import draw_section
from workbench.report.sections.match_ups import match_up_section
from workbench.report.sections.questions import question_sections
from workbench.report.sections.setup import pack_section, run_section, variety_section
from workbench.report.sections.skill import ladder_section, reversal_section
from workbench.report.sections.spread import ending_section, score_section
from workbench.report.sections.table_watch import table_watch_section
from workbench.report.sections.targets import playtest_targets_section
from workbench.report.sections.wins import role_section, seat_section

BY_CELL = {
    Topic.SEATS: seat_section,
    Topic.DRAWS: draw_section,
    Topic.ROLES: role_section,
    Topic.SCORES: score_section,
    Topic.ENDINGS: ending_section,
}
ACROSS_CELLS = {Topic.TARGETS: playtest_targets_section, Topic.REVERSALS: reversal_section, Topic.BOTS: ladder_section}


def playtest_page(analysis: Analysis, games: Section | None = None, pack_text: str = "") -> Page:
    fixed = [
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


def _views(analysis: Analysis) -> Iterator[View]:
    """One for each choice that the control offers, except that of everything."""
    cells = telling_of_seats(analysis.cells)
    counts = list(dict.fromkeys(f"{cell.players} players" for cell in cells))
    line_ups = list(dict.fromkeys(cell.line_up for cell in cells))
    for players, bots in product(["", *counts] if counts[1:] else [""], ["", *line_ups] if line_ups[1:] else [""]):
        shown = [cell for cell in cells if players in ("", f"{cell.players} players") and bots in ("", cell.line_up)]
        if shown and (players or bots):
            part = narrowed(analysis, shown)
            yield View(players, bots, key_points(part.answers.values()), _sections(part))


def _sections(analysis: Analysis) -> list[Section]:
    sections = [table_watch_section(analysis)]
    for topic, build in BY_CELL.items():
        if topic in analysis.answers:
            sections.append(build(analysis))
            sections += filter(None, [match_up_section(analysis)] if topic is Topic.ROLES else [])
    sections += question_sections(focus(analysis.cells))
    return [*sections, variety_section(analysis)] if Topic.VARIETY in analysis.answers else sections


def _subtitle(analysis: Analysis) -> str:
    settings, cells = analysis.settings, analysis.cells
    changes = f", changed by {wording.listed(settings.changes)}" if settings.changes else ""
    total = wording.games(sum(cell.games for cell in cells))
    return f"Bots played {total} with {wording.player_counts(cells)}, using the pack {settings.pack}{changes}."
