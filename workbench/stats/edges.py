"""Whether a seat or a role wins, or scores, more or less than an even share."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum

from workbench.stats.counts import Sums
from workbench.stats.estimates import RISK, Estimate, share
from workbench.stats.line_ups import can_show_balance
from workbench.stats.settling import games_to_settle
from workbench.stats.tally import WHOLE_WIN, Tally
from workbench.stats.variety import Variety

SWING_SCATTER = 0.25  # the variance of an edge in points, as a share of the swing


class Verdict(StrEnum):
    """One figure's 95% interval against the tolerance, taken alone. For scripts."""

    FAIR = "fair"
    UNFAIR = "unfair"
    UNCLEAR = "unclear"


class Reading(IntEnum):
    """What may be said once the bots and the run's other comparisons are allowed for. For people; worst last."""

    FAIR = 0
    WEAK_TEST = 1  # `fair`, but between bots that cannot show balance
    UNKNOWN = 2  # `unclear`, and there may be no edge at all
    SUSPECT = 3  # `unfair`, but among so many comparisons it may be luck
    REAL_EDGE = 4  # `unclear`, but there surely is an edge
    LIKELY_UNFAIR = 5  # `unfair`, and there surely is an edge, but luck may have carried it past the tolerance
    UNFAIR = 6

    @property
    def is_alarm(self) -> bool:
        return self >= Reading.REAL_EDGE


@dataclass(frozen=True)
class Standard:
    """What every edge in a run is held to."""

    tolerance: float
    comparisons: int


@dataclass(frozen=True)
class Edge:
    name: str
    games: int  # those in which it played
    share: Estimate
    advantage: Estimate  # the share minus an even one or, if there are `points`, those over the tally's `swing`
    verdict: Verdict
    reading: Reading
    sure_sign: int  # 1 or -1 if it is ahead or behind even after the correction; otherwise 0
    games_to_settle: int | None  # for the whole cell; only if the verdict is unclear
    points: Estimate | None = None  # better than the average side, if points are the aim
    trainings_disagree: bool = False  # and that is why more games are unlikely to settle it


def measure_edge(name: str, wins: Sums, points: Sums, tally: Tally, standard: Standard, variety: Variety) -> Edge:
    even, worth = tally.even, variety.worth

    def ahead(risk: float) -> Estimate:
        if tally.is_for_points:
            return tally.point_edge(points, risk, worth).divided_by(tally.swing)
        return share(wins, WHOLE_WIN, risk, worth).minus(even)

    # Bonferroni's correction holds although cells share their deals and seats their games.
    advantage, corrected = ahead(RISK), ahead(RISK / standard.comparisons)
    verdict = verdict_on(advantage, standard.tolerance)
    reading = _reading(verdict, corrected, standard.tolerance, can_show_balance(tally.cell))
    to_settle, luck = None, (points if tally.is_for_points else wins).luck(worth)
    if verdict is Verdict.UNCLEAR and not variety.is_low:  # more of the same few games would settle nothing
        # A few games may show no scatter at all, so plan for at least that of an even share.
        scatter = (
            SWING_SCATTER if tally.is_for_points else max(wins.scatter / WHOLE_WIN**2 / wins.count, even * (1 - even))
        )
        variance = scatter / (wins.count * worth)
        to_settle = games_to_settle(advantage.value, variance, tally.games, standard.tolerance, luck)
    disagree = verdict is Verdict.UNCLEAR and to_settle is None and luck.is_evident
    sure_sign = (corrected.low > 0) - (corrected.high < 0)
    won = share(wins, WHOLE_WIN, RISK, worth)
    in_points = tally.point_edge(points, RISK, worth) if tally.is_for_points else None
    return Edge(name, wins.count, won, advantage, verdict, reading, sure_sign, to_settle, in_points, disagree)


def verdict_on(advantage: Estimate, tolerance: float) -> Verdict:
    if advantage.is_inside(tolerance):
        return Verdict.FAIR
    return Verdict.UNFAIR if advantage.is_outside(tolerance) else Verdict.UNCLEAR


def _reading(verdict: Verdict, corrected: Estimate, tolerance: float, is_good_test: bool) -> Reading:
    if verdict is Verdict.FAIR:
        return Reading.FAIR if is_good_test else Reading.WEAK_TEST
    if corrected.is_outside(tolerance):
        return Reading.UNFAIR
    if corrected.is_outside(0):
        return Reading.LIKELY_UNFAIR if verdict is Verdict.UNFAIR else Reading.REAL_EDGE
    return Reading.SUSPECT if verdict is Verdict.UNFAIR else Reading.UNKNOWN
