"""Do games stall?"""

from collections.abc import Sequence

from workbench.analysis import wording
from workbench.analysis.cells import CellFigures, leading
from workbench.analysis.findings.finding import Finding, Topic, Weight
from workbench.games.outcome import Ending

# Shares of a cell's games that stalled or were capped.
RARE_BELOW = 0.01
MANY_FROM = 0.10


def ending_finding(cells: Sequence[CellFigures]) -> Finding:
    leads = leading(cells)
    worst = max(cells, key=lambda cell: cell.unfinished.value)
    worst_lead = max(leads, key=lambda cell: cell.unfinished.value)
    if worst.unfinished.value == 0:
        return _all_finished(leads)

    evidence = [_figures(worst_lead)] if worst_lead.unfinished.value > 0 else []
    if worst.unfinished.value > worst_lead.unfinished.value:
        evidence.append(_figures(worst))
    if worst_lead.unfinished.value >= MANY_FROM:
        affected = [cell for cell in leads if cell.unfinished.value >= MANY_FROM]
        weight = Weight.UNDERMINES
        headline = f"Many games never reach a proper end with {wording.player_counts(affected)}."
        evidence.append("They are scored as they stood, so mend this before trusting the other findings.")
    elif worst.unfinished.value >= RARE_BELOW:
        affected = [cell for cell in cells if cell.unfinished.value >= RARE_BELOW]
        weight = Weight.WARNING
        headline = f"Some games between {wording.line_ups(affected)} never reach a proper end."
    else:
        weight = Weight.SOUND
        headline = "Nearly every game reached a proper end."
    return Finding(Topic.ENDINGS, weight, headline, tuple(evidence))


def _all_finished(leads: Sequence[CellFigures]) -> Finding:
    headline = "No game stalled or ran into the turn limit."
    fewest = min(leads, key=lambda cell: cell.games)
    if fewest.unfinished.high < RARE_BELOW:
        return Finding(Topic.ENDINGS, Weight.SOUND, headline, ())
    doubt = (
        f"After only {wording.sample(fewest, fewest.games)}, "
        f"it could still happen in up to {wording.percent(fewest.unfinished.high)} of games."
    )
    return Finding(Topic.ENDINGS, Weight.OPEN, headline, (doubt,))


def _figures(cell: CellFigures) -> str:
    causes = {Ending.STALLED: "stalled with nobody able to move", Ending.CAPPED: "ran into the turn limit"}
    counts = [f"{count:,} {cause}" for ending, cause in causes.items() if (count := cell.tally.endings[ending])]
    return (
        f"Of {wording.sample(cell, cell.games)}, {wording.listed(counts)}: "
        f"that is {wording.percent_range(cell.unfinished)}."
    )
