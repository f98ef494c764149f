"""Each role against each other."""

from workbench.pages.page import Section
from workbench.pages.pieces import Entry, Grid
from workbench.stats import wording
from workbench.stats.cells import CellFigures, focus
from workbench.stats.match_ups import MatchUp
from workbench.tools.playtest import summaries
from workbench.tools.playtest.analysis import Analysis
from workbench.tools.playtest.sections.wins import strongest_first


def match_up_section(analysis: Analysis) -> Section | None:
    cell, noun = focus(analysis.cells), analysis.description.role_noun
    if not cell.match_ups:
        return None
    names, met = strongest_first(cell), {(each.role, each.rival): _entry(each) for each in cell.match_ups}
    fewest, most = min(each.games for each in cell.match_ups), max(each.games for each in cell.match_ups)
    caption = (
        f"Of the games that both played in, the share in which the {noun} on the left finished ahead of the one "
        "on top, with its likely range in small type. Finishing level counts half. Blue is ahead and orange is behind; "
        "a pair that luck could explain is left grey. "
        f"Each pair shown met in {f'{fewest:,} to ' if fewest < most else ''}{wording.games(most)}."
    )
    grid = Grid("Who finishes ahead of whom", caption, names, [[met.get((a, b)) for b in names] for a in names])
    return Section("match-ups", f"Which {noun} beats which?", _answer(cell), [grid])


def _answer(cell: CellFigures) -> str:
    uneven = [each for each in cell.match_ups if each.is_uneven]
    if not uneven:
        reach = wording.percent(max(each.ahead.high for each in cell.match_ups))
        return summaries.about(cell, f"no pair is surely uneven, though one could be as one-sided as {reach}")
    worst = max(uneven, key=lambda each: each.ahead.value)
    return summaries.about(
        cell,
        f"the widest gap that luck cannot explain saw {worst.role} finish ahead of {worst.rival} in "
        f"{wording.percent_range(worst.ahead)} of their {wording.games(worst.games)}",
    )


def _entry(match_up: MatchUp) -> Entry:
    ahead = match_up.ahead
    span = f"{ahead.low * 100:.0f} to {ahead.high * 100:.0f}"
    is_nearly_all_or_none = 0 < min(ahead.value, 1 - ahead.value) <= 0.005  # and must not be rounded to it
    text = wording.percent(ahead.value) if is_nearly_all_or_none else f"{ahead.value:.0%}"
    return Entry(text, span, ahead.value, (2 * ahead.value - 1) * match_up.is_uneven)
