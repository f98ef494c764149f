"""In a game without a deal, did the bots play enough different games to learn from?"""

from collections.abc import Sequence

from workbench.stats import wording
from workbench.stats.cells import CellFigures, leading
from workbench.stats.finding import Finding, Topic, Weight

SOURCE = "Nothing is dealt in this game, so variety comes from the bots picking among moves that they rate alike."


def variety_finding(cells: Sequence[CellFigures]) -> Finding:
    repetitive = [cell for cell in cells if cell.variety.is_low]
    worst = min(repetitive or cells, key=lambda cell: cell.variety.worth)
    if not repetitive:
        are_all_new = all(cell.variety.distinct == cell.variety.checked for cell in cells)
        headline = "The bots never played the same game twice." if are_all_new else "Most games were different."
        evidence = (SOURCE,) if are_all_new else (_figures(worst), SOURCE)
        if are_all_new and any(cell.variety.checked < cell.games for cell in cells):
            headline = "The bots never played the same game twice among those checked."
        return Finding(Topic.VARIETY, Weight.BACKGROUND, headline, evidence)
    is_relied_on = any(cell.variety.is_low for cell in leading(cells))
    return Finding(
        Topic.VARIETY,
        Weight.UNDERMINES if is_relied_on else Weight.WARNING,
        f"The same games came up again and again with {wording.player_counts(repetitive)} "
        f"({wording.line_ups(repetitive)}).",
        (
            _figures(worst),
            f"Together they are worth about {wording.games(round(worst.games * worst.variety.worth))}, and the ranges "
            "in this report are widened to match. Playing more will help little.",
        ),
    )


def _figures(cell: CellFigures) -> str:
    variety = cell.variety
    first = "the first " if variety.checked < cell.games else ""
    verb = "was" if variety.distinct == 1 else "were"
    return f"Of {first}{wording.sample(cell, variety.checked)}, {variety.distinct:,} {verb} distinct."
