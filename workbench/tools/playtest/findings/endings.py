"""Do games stall?"""

from collections.abc import Sequence

from workbench.engine.outcome import Ending
from workbench.stats import wording
from workbench.stats.cells import FEW_UNFINISHED, MANY_UNFINISHED, CellFigures, leading
from workbench.stats.finding import Finding, Topic, Weight


def ending_finding(cells: Sequence[CellFigures], turn_limit: int = 0) -> Finding:
    leads = leading(cells)
    worst = max(cells, key=lambda cell: cell.unfinished.value)
    worst_lead = max(leads, key=lambda cell: cell.unfinished.value)
    if worst.unfinished.value == 0:
        return _all_finished(leads)

    evidence = [_figures(worst_lead)] if worst_lead.unfinished.value > 0 else []
    if worst.unfinished.value > worst_lead.unfinished.value:
        evidence.append(_figures(worst))
    fate = "never reach a proper end"
    if turn_limit and not any(cell.tally.endings[Ending.STALLED] for cell in cells):
        fate = "are cut off unfinished"
        evidence.append(
            f"The pack's turn_limit is {turn_limit:,}. Raise it if games are meant to be longer. Otherwise replay one "
            "that was cut off, to see why nobody ends it."
        )
    if worst_lead.unfinished.value >= MANY_UNFINISHED:
        affected = [cell for cell in leads if cell.unfinished.value >= MANY_UNFINISHED]
        weight = Weight.UNDERMINES
        headline = f"Many games {fate} with {wording.player_counts(affected)}."
        evidence.append("They are scored as they stood, so mend this before trusting the other findings.")
    elif worst.unfinished.value >= FEW_UNFINISHED:
        affected = [cell for cell in cells if cell.unfinished.value >= FEW_UNFINISHED]
        weight = Weight.WARNING
        headline = f"Some games between {wording.line_ups(affected)} {fate}."
    else:
        weight = Weight.SOUND
        headline = "Nearly every game reached a proper end."
    return Finding(Topic.ENDINGS, weight, headline, tuple(evidence))


def _all_finished(leads: Sequence[CellFigures]) -> Finding:
    headline = "No game stalled or ran into the turn limit."
    fewest = min(leads, key=lambda cell: cell.games)
    if fewest.unfinished.high < FEW_UNFINISHED:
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
