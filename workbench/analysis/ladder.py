"""The skill ladder: how each bot fared against the next weaker one at its table."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise

from workbench.analysis.cells import CellFigures
from workbench.analysis.estimates import RISK, Estimate, share
from workbench.analysis.tally import WHOLE_WIN
from workbench.bots.catalogue import skill_of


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
        for cell in cells
        for weaker, stronger in pairwise(sorted(cell.bot_shares, key=skill_of))
        if skill_of(weaker) != skill_of(stronger)
    ]
    rungs = [Rung(*meeting, _step(*meeting, RISK / len(meetings), tolerance)) for meeting in meetings]
    return sorted(rungs, key=lambda rung: (skill_of(rung.stronger), skill_of(rung.weaker), rung.cell.players))


def _step(cell: CellFigures, stronger: str, weaker: str, risk: float, tolerance: float) -> Step:
    """Two bots' shares mirror each other, so their intervals part just when each leaves the even share."""
    upper, lower = _share_per_seat(cell, stronger, risk), _share_per_seat(cell, weaker, risk)
    if upper.low > lower.high:
        return Step.UP
    if upper.high < lower.low:
        return Step.DOWN
    are_even = all(cell.bot_shares[bot].minus(1 / cell.players).is_inside(tolerance) for bot in (stronger, weaker))
    return Step.LEVEL if are_even else Step.UNKNOWN


def _share_per_seat(cell: CellFigures, bot: str, risk: float) -> Estimate:
    won = share(cell.tally.bot_wins[bot], WHOLE_WIN, risk, cell.variety.worth)
    return won.divided_by(cell.tally.cell.bots.count(bot))
