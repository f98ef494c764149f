"""The figures that a pack can set targets for, and whether it meets them."""

import math
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from enum import StrEnum
from itertools import permutations
from typing import Any

from workbench.engine.outcome import Ending
from workbench.engine.packs import Pack
from workbench.engine.targets import Band, targets_of
from workbench.stats.estimates import RISK, Estimate, mean, proportion, share
from workbench.stats.tally import WHOLE_WIN, Tally

FIGURES = ("first_player_advantage", "seat_advantage", "role_gap", "margin", "turns", "stall_rate")


class Standing(StrEnum):
    MET = "met"
    MISSED = "missed"
    UNCLEAR = "unclear"


@dataclass(frozen=True)
class Judged:
    key: str
    band: Band
    estimate: Estimate | None  # None if these games cannot measure it
    standing: Standing

    def as_json(self) -> dict[str, Any]:
        figure = asdict(self.estimate) if self.estimate else dict.fromkeys(("value", "low", "high"))
        ends = {"at_least": self.band.low, "at_most": self.band.high}
        return (
            figure
            | {name: end if math.isfinite(end) else None for name, end in ends.items()}
            | {"verdict": self.standing.value}
        )


@dataclass(frozen=True)
class Totals:
    """One cell's games."""

    tally: Tally
    worth: float
    are_roles_dealt: bool

    def figure(self, key: str, risk: float = RISK) -> Estimate | None:
        tally, worth = self.tally, self.worth
        if key == "first_player_advantage":
            return share(tally.seat_wins[0], WHOLE_WIN, risk, worth).minus(1 / tally.cell.players)
        if key == "seat_advantage":
            return self._seat_advantage(risk)
        if key == "role_gap":
            return self._role_gap(risk) if self.are_roles_dealt and len(tally.role_wins) > 1 else None
        if key == "stall_rate":
            return proportion((tally.games - tally.endings[Ending.FINISHED]) * worth, tally.games * worth, risk)
        return mean({"margin": tally.margins, "turns": tally.turns}[key].sums, 0.0, worth, risk)

    def judge(self, bands: dict[str, Band], comparisons: int, candidates: int = 1) -> list[Judged]:
        """A miss is corrected for all the `comparisons`, and a pass for the `candidates` that had a chance at one.

        To meet all targets at once takes no correction for their number.
        """
        judged = []
        for key, band in bands.items():
            inner = self.figure(key, min(RISK, 2 * RISK / candidates))  # only one end of it can be wrong
            outer, standing = self.figure(key, RISK / comparisons), Standing.UNCLEAR
            if inner and band.low <= inner.low and inner.high <= band.high:
                standing = Standing.MET
            elif outer and (outer.high < band.low or outer.low > band.high):
                standing = Standing.MISSED
            judged.append(Judged(key, band, self.figure(key), standing))
        return judged

    def _seat_advantage(self, risk: float) -> Estimate:
        def gaps(risk: float) -> list[Estimate]:
            shares = (share(wins, WHOLE_WIN, risk, self.worth) for wins in self.tally.seat_wins)
            ahead = [each.minus(1 / self.tally.cell.players) for each in shares]
            return [*ahead, *(Estimate(-each.value, -each.high, -each.low) for each in ahead)]

        return _largest(gaps(risk), gaps(risk / self.tally.cell.players))

    def _role_gap(self, risk: float) -> Estimate:
        roles = len(self.tally.role_wins)

        def gaps(risk: float) -> list[Estimate]:
            shares = (share(wins, WHOLE_WIN, risk, self.worth) for wins in self.tally.role_wins if wins.count)
            # What one role wins the others lose, so their shares are correlated.
            return [_apart(one, other, 1 / (roles - 1)) for one, other in permutations(shares, 2)]

        gap = _largest(gaps(risk), gaps(risk / math.comb(roles, 2)))
        have_all_played = all(wins.count for wins in self.tally.role_wins)
        return Estimate(gap.value, gap.low, min(gap.high, 1.0) if have_all_played else 1.0)


def _largest(plain: list[Estimate], corrected: list[Estimate]) -> Estimate:
    """Only the truly largest can break the upper end, while any can break the lower, which is therefore corrected."""
    low = max(0.0, *(each.low for each in corrected))
    return Estimate(max(each.value for each in plain), low, max(each.high for each in plain))


def _apart(one: Estimate, other: Estimate, opposition: float) -> Estimate:
    """One minus the other, by Newcombe's square-and-add method."""

    def reach(first: float, second: float) -> float:
        return math.sqrt(first**2 + second**2 + 2 * opposition * first * second)

    value = one.value - other.value
    below, above = (
        reach(one.value - one.low, other.high - other.value),
        reach(one.high - one.value, other.value - other.low),
    )
    return Estimate(value, value - below, value + above)


def aims_of(pack: Pack) -> dict[str, Band]:
    """Its targets or, failing those, seats within its tolerance."""
    return targets_of(pack.tree) or {"seat_advantage": Band(high=pack.design.tolerance)}


def overall(judged: Iterable[Judged]) -> Standing:
    standings = {each.standing for each in judged}
    return next((each for each in (Standing.MISSED, Standing.UNCLEAR) if each in standings), Standing.MET)


def targets_as_json(judged: Iterable[Judged]) -> dict[str, Any]:
    return {each.key: each.as_json() for each in judged}
