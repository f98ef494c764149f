"""Did the run play all that was asked of it?"""

from collections.abc import Sequence

from workbench.runs.settings import Settings
from workbench.stats import wording
from workbench.stats.cells import CellFigures
from workbench.stats.finding import Finding, Topic, Weight
from workbench.stats.precision import is_complete, is_precise, widest_reach
from workbench.stats.settling import MAY_NOT_SETTLE, training_advice


def partial_finding(cells: Sequence[CellFigures], settings: Settings, has_deal: bool) -> Finding:
    complete = sum(is_complete(cell.tally, has_deal) for cell in cells)
    return Finding(
        Topic.RUN,
        Weight.UNDERMINES,
        f"These results are partial: the run was stopped after {wording.games(sum(cell.games for cell in cells))}.",
        (
            f"It completed {complete} of its {len(settings.cells)} pairings of a player count with a line-up of bots.",
            "What follows rests only on the games finished, and may change when the rest are played.",
            "To play them, run the same playtest with --resume, and this run's folder as --out.",
        ),
    )


def cross_check_finding(cells: Sequence[CellFigures]) -> Finding:
    """For when cross-checks are shown alone, where the usual advice to raise --games would not reach them."""
    named = " ".join(f"--bots {bot}" for bot in dict.fromkeys(cell.line_up for cell in cells))
    return Finding(
        Topic.RUN,
        Weight.OPEN,
        f"The {wording.line_ups(cells)} played few games, as a cross-check on the others.",
        (f"To give them more, use {named} together with --games.",),
    )


def precision_finding(cells: Sequence[CellFigures], has_deal: bool) -> Finding | None:
    short = [cell for cell in cells if is_precise(cell.tally, has_deal) is False]
    if not short:
        return None
    asked = f"{short[0].tally.cell.precision:g} win{'' if short[0].tally.cell.precision == 1 else 's'} in 100"
    each = (
        f"The ceiling of {wording.sample(cell, cell.games)} left up to "
        f"{widest_reach(cell.tally, has_deal) * 100:.2f} either side."
        for cell in short
    )
    advice = MAY_NOT_SETTLE if any(cell.tally.cell.learns for cell in short) else "Raise --games, or leave it out."
    if disputed := [cell for cell in short if cell.trainings_disagree]:
        advice = training_advice(disputed[0].tally.cell)
    if any(cell.variety.is_low for cell in short):
        advice = "Where the bots repeat the same games, playing more will help little."
    headline = f"The precision of {asked} was not reached with {wording.player_counts(short)}."
    return Finding(Topic.RUN, Weight.WARNING, headline, (*each, advice))
