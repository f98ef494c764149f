"""What skill does: how each bot fared against the next weaker one, and edges that change sign on the way up."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import combinations, pairwise

from workbench.bots.catalogue import skill_of
from workbench.stats.cells import CellFigures, by_player_count, with_rivals
from workbench.stats.edges import Edge
from workbench.stats.estimates import RISK, Estimate
from workbench.stats.line_ups import is_mixed


class Step(StrEnum):
    """What going up a rung does for a bot, as the report words it."""

    UP = "better play wins"
    LEVEL = "about level"
    UNKNOWN = "too few games"
    DOWN = "the simpler bot wins"


@dataclass(frozen=True)
class Rung:
    cell: CellFigures
    stronger: str
    weaker: str
    step: Step


def ladder(cells: Sequence[CellFigures], tolerance: float) -> list[Rung]:
    """Lowest rung first."""
    meetings = [
        (cell, stronger, weaker)
        for cell in with_rivals(cells)
        for weaker, stronger in pairwise(sorted(cell.bot_shares, key=skill_of))
        if skill_of(weaker) != skill_of(stronger)
    ]
    rungs = [Rung(*meeting, _step(*meeting, RISK / len(meetings), tolerance)) for meeting in meetings]
    return sorted(rungs, key=lambda rung: (skill_of(rung.stronger), skill_of(rung.weaker), rung.cell.players))


def _step(cell: CellFigures, stronger: str, weaker: str, risk: float, tolerance: float) -> Step:
    """Two bots' shares mirror each other, so their intervals part just when each leaves the even share."""
    upper, lower = _advantage(cell, stronger, risk), _advantage(cell, weaker, risk)
    if upper.low > lower.high:
        return Step.UP
    if upper.high < lower.low:
        return Step.DOWN
    are_even = all(_advantage(cell, bot, RISK).is_inside(tolerance) for bot in (stronger, weaker))
    return Step.LEVEL if are_even else Step.UNKNOWN


def _advantage(cell: CellFigures, bot: str, risk: float) -> Estimate:
    tally, worth = cell.tally, cell.variety.worth
    if tally.is_for_points:
        return tally.bot_point_edge(bot, risk, worth).divided_by(tally.swing)
    return tally.bot_share(bot, risk, worth).minus(tally.even)


@dataclass(frozen=True)
class Reversal:
    weaker: CellFigures
    stronger: CellFigures
    before: Edge  # with the weaker bots
    after: Edge

    @property
    def gravity(self) -> tuple[float, bool]:
        # Rounded, so that of two seats that mirror each other the one that skill favours is named.
        return round(abs(self.after.advantage.value - self.before.advantage.value), 9), self.after.advantage.value > 0


def reversals(cells: Sequence[CellFigures]) -> list[Reversal]:
    """Largest swing first.

    Both signs must be sure after the run's correction. A false reversal then needs a corrected interval to miss,
    so looking for reversals adds nothing to the run's risk of a false alarm.
    """
    found: list[Reversal] = []
    for group in by_player_count(cells).values():
        levels = sorted((cell for cell in group if not is_mixed(cell.tally.cell)), key=lambda c: skill_of(c.line_up))
        for weaker, stronger in combinations(levels, 2):
            found += _between(weaker, stronger, weaker.seats, stronger.seats)
            found += _between(weaker, stronger, weaker.roles, stronger.roles)
    return sorted(found, key=lambda reversal: reversal.gravity, reverse=True)


def _between(
    weaker: CellFigures, stronger: CellFigures, before: Sequence[Edge], after: Sequence[Edge]
) -> Iterator[Reversal]:
    earlier = {edge.name: edge for edge in before}
    found = [
        Reversal(weaker, stronger, earlier[edge.name], edge)
        for edge in after
        if edge.name in earlier and earlier[edge.name].sure_sign * edge.sure_sign < 0
    ]
    is_mirrored = stronger.tally.sides == len(after) == 2
    yield from sorted(found, key=lambda reversal: reversal.gravity)[-1:] if is_mirrored else found
