"""The figures that a pack can set targets for, and whether it meets them."""

import math
from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass
from enum import StrEnum
from functools import partial
from itertools import permutations
from typing import Any

from workbench.engine.packs import Pack
from workbench.engine.targets import WIN_RATE, Band, can_measure, targets_of
from workbench.stats.counts import Sums
from workbench.stats.estimates import RISK, Estimate, frequency, mean, share
from workbench.stats.tally import WHOLE_WIN, Tally

FIGURES = ("first_player_advantage", "seat_advantage", "role_gap", "margin", "turns", "stall_rate")
WIDEST_GAPS = ("seat_advantage", "role_gap", "seat_points", "role_points")
# What takes the place of each where players aim for points.
IN_POINTS = {
    "first_player_advantage": "first_player_points",
    "seat_advantage": "seat_points",
    "role_gap": "role_points",
}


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
    trainings_disagree: bool = False  # and it is unclear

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

    @property
    def keys(self) -> list[str]:
        """Of the figures that mean something in these games."""
        levels = [f"{WIN_RATE}:{name}" for name in self.tally.level_wins]
        own = (WIN_RATE, *(levels if levels[1:] else ()), *FIGURES, "score")
        return list(self.applying(dict.fromkeys(own, Band())))

    def applying(self, bands: dict[str, Band]) -> dict[str, Band]:
        """Without those that mean nothing in these games, and in points if those are the aim."""
        tally, found = self.tally, {}
        for key, band in bands.items():
            if not can_measure(key, tally.contest, tally.cell.players):
                continue
            if tally.is_for_points and key in IN_POINTS:
                found[IN_POINTS[key]] = Band(high=band.high * tally.swing)
            else:
                found[key] = band
        return found

    def figure(self, key: str, risk: float = RISK) -> Estimate | None:
        tally, worth = self.tally, self.worth
        if key.startswith(WIN_RATE):
            wins = tally.level_wins[key.partition(":")[2]] if ":" in key else tally.seat_wins[0]
            return share(wins, WHOLE_WIN, risk, worth) if wins.count else None
        if key == "score":
            return mean(tally.winning_scores, worth=worth, risk=risk)
        if key in ("first_player_advantage", "first_player_points"):
            return self._seats(risk)[0]
        if key in ("seat_advantage", "seat_points"):
            return self._seat_advantage(risk)
        if key in ("role_gap", "role_points"):
            return self._role_gap(risk) if self.are_roles_dealt and len(tally.role_wins) > 1 else None
        if key == "stall_rate":
            return frequency(tally.unfinished, risk, worth)
        return mean({"margin": tally.margins, "turns": tally.turns}[key].sums, 0.0, worth, risk)

    def judge(self, bands: dict[str, Band], comparisons: int, candidates: int = 1) -> list[Judged]:
        """A miss is corrected for all the `comparisons`, and a pass for the `candidates` that had a chance at one.

        To meet all targets at once takes no correction for their number.
        """
        judged = []
        for key, band in self.applying(bands).items():
            inner = self.figure(key, min(RISK, 2 * RISK / candidates))  # only one end of it can be wrong
            outer, standing = self.figure(key, RISK / comparisons), Standing.UNCLEAR
            if inner and band.low <= inner.low and inner.high <= band.high:
                standing = Standing.MET
            elif outer and (outer.high < band.low or outer.low > band.high):
                standing = Standing.MISSED
            disagree = standing is Standing.UNCLEAR and inner is not None and self._trainings_disagree(key)
            judged.append(Judged(key, band, self.figure(key), standing, disagree))
        return judged

    def _trainings_disagree(self, key: str) -> bool:
        tally = self.tally
        behind = {
            "first_player_advantage": tally.seat_wins[:1],
            "first_player_points": tally.seat_points[:1],
            "seat_advantage": tally.seat_wins,
            "seat_points": tally.seat_points,
            "role_gap": tally.role_wins,
            "role_points": tally.role_points,
            "margin": [tally.margins.sums],
            "turns": [tally.turns.sums],
            "stall_rate": [tally.unfinished],
            "score": [tally.winning_scores],
            WIN_RATE: tally.seat_wins,
        } | {f"{WIN_RATE}:{name}": [wins] for name, wins in tally.level_wins.items()}
        return any(sums.luck(self.worth).is_evident for sums in behind[key])

    def _measure(self, risk: float) -> Callable[[Sums], Estimate]:
        if self.tally.is_for_points:
            return partial(self.tally.point_edge, risk=risk, worth=self.worth)
        return partial(share, whole=WHOLE_WIN, risk=risk, worth=self.worth)

    def _seats(self, risk: float) -> list[Estimate]:
        tally = self.tally
        totals, even = (tally.seat_points, 0.0) if tally.is_for_points else (tally.seat_wins, tally.even)
        return [self._measure(risk)(each).minus(even) for each in totals]

    def _seat_advantage(self, risk: float) -> Estimate:
        def gaps(risk: float) -> list[Estimate]:
            ahead = self._seats(risk)
            return [*ahead, *(Estimate(-each.value, -each.high, -each.low) for each in ahead)]

        return _largest(gaps(risk), gaps(risk / self.tally.sides))

    def _role_gap(self, risk: float) -> Estimate | None:
        tally, roles = self.tally, len(self.tally.role_wins)
        played = [each for each in (tally.role_points if tally.is_for_points else tally.role_wins) if each.count]
        # What one role wins the others lose, so their shares are correlated: wholly, if all the rest may be allies.
        opposition = 1 if tally.contest.changes_teams else 1 / (roles - 1)

        def gaps(risk: float) -> list[Estimate]:
            return [_apart(one, other, opposition) for one, other in permutations(map(self._measure(risk), played), 2)]

        if len(played) < 2 or (tally.is_for_points and len(played) < roles):
            return None
        gap = _largest(gaps(risk), gaps(risk / math.comb(roles, 2)))
        if tally.is_for_points:
            return gap
        return Estimate(gap.value, gap.low, min(gap.high, 1.0) if len(played) == roles else 1.0)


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


def has_aims(pack: Pack, players: int) -> bool:
    """Players with no rival have no seats to be fair, and their pack's targets may all be for other counts."""
    return any(can_measure(key, pack.design.describe().contest, players) for key in aims_of(pack))


def overall(judged: Iterable[Judged]) -> Standing:
    standings = {each.standing for each in judged}
    return next((each for each in (Standing.MISSED, Standing.UNCLEAR) if each in standings), Standing.MET)


def targets_as_json(judged: Iterable[Judged]) -> dict[str, Any]:
    return {each.key: each.as_json() for each in judged}
