"""What skill does: how each bot fared against the next weaker one, and edges that change sign on the way up."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import combinations, pairwise

from workbench.bots.catalogue import Strategy, learns, skill_of
from workbench.stats.cells import CellFigures, by_player_count, leading, with_rivals
from workbench.stats.edges import Edge
from workbench.stats.estimates import RISK, Estimate
from workbench.stats.line_ups import can_show_balance, is_cross_check, is_mixed, should_beat


def mark_cross_checks(cells: Sequence[CellFigures]) -> tuple[CellFigures, ...]:
    played = [(cell.tally.cell, cell.games) for cell in cells]
    return tuple(replace(cell, is_cross_check=is_cross_check(cell.tally.cell, cell.games, played)) for cell in cells)


def heeded(cells: Sequence[CellFigures]) -> tuple[CellFigures, ...]:
    """Those with a say on balance. Where evenly matched learners lead, no other bots have one."""

    def are_equal_learners(cell: CellFigures) -> bool:
        return cell.tally.cell.learns and can_show_balance(cell.tally.cell)

    taken = {cell.players for cell in leading(cells) if are_equal_learners(cell)}
    return tuple(cell for cell in cells if cell.players not in taken or are_equal_learners(cell))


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

    @classmethod
    def of(cls, cell: CellFigures, stronger: str, weaker: str, step: Step) -> "Rung":
        """Where nothing says which bot should win, the winner is the stronger."""
        if step is Step.DOWN and not should_beat(stronger, weaker):
            return cls(cell, weaker, stronger, Step.UP)
        return cls(cell, stronger, weaker, step)


def is_on_curve(cell: CellFigures) -> bool:
    """Whether its bots differ in nothing but their training."""
    return {skill_of(bot)[0] for bot in cell.tally.cell.bots} == {Strategy.LEARNED}


def worth_telling(rungs: Sequence[Rung]) -> list[Rung]:
    """Beside bots that learn, it hardly matters that two others could not be ranked."""
    learning = [rung for rung in rungs if learns(rung.stronger) or learns(rung.weaker)]
    return [rung for rung in rungs if not learning or rung in learning or rung.step is Step.UP]


def ladder(cells: Sequence[CellFigures], tolerance: float) -> list[Rung]:
    """Lowest rung first. Those of a learning curve are left to it, unless they are all that there is."""
    mixed = [cell for cell in with_rivals(cells) if is_mixed(cell.tally.cell)]
    meetings = [
        (cell, stronger, weaker)
        for cell in [cell for cell in mixed if not is_on_curve(cell)] or mixed
        for weaker, stronger in pairwise(sorted(cell.bot_shares, key=skill_of))
        if skill_of(weaker) != skill_of(stronger)
    ]
    rungs = [Rung.of(*meeting, _step(*meeting, RISK / len(meetings), tolerance)) for meeting in meetings]
    return sorted(rungs, key=lambda rung: (skill_of(rung.stronger), skill_of(rung.weaker), rung.cell.players))


def _step(cell: CellFigures, stronger: str, weaker: str, risk: float, tolerance: float) -> Step:
    """Two bots' shares mirror each other, so their intervals part just when each leaves the even share."""
    upper, lower = advantage_of(cell, stronger, risk), advantage_of(cell, weaker, risk)
    if upper.low > lower.high:
        return Step.UP
    if upper.high < lower.low:
        return Step.DOWN
    are_even = all(advantage_of(cell, bot, RISK).is_inside(tolerance) for bot in (stronger, weaker))
    return Step.LEVEL if are_even else Step.UNKNOWN


def advantage_of(cell: CellFigures, bot: str, risk: float) -> Estimate:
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
    for group in by_player_count(heeded(cells)).values():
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
