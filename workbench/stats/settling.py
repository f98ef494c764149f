"""How many games are likely to settle an unclear verdict."""

import math
from statistics import NormalDist

from workbench.stats.estimates import RISK

REACH = NormalDist().inv_cdf(1 - RISK / 2)  # of an interval, in standard errors
LIKELY = 0.75
ROUND_NUMBERS = (100, 200, 500, 1_000, 2_000, 5_000, 10_000, 20_000, 50_000, 100_000, 200_000, 500_000, 1_000_000)

# A short run shows huge edges by luck, and taking them at face value would promise a quick answer. So the forecast,
# and nothing else, starts from the belief that edges are usually about this size.
USUAL_EDGE = 0.05


def games_to_settle(edge: float, variance: float, games: int, tolerance: float) -> int | None:
    """The least round number of games likely to give `fair` or `unfair`, or None if even the largest is not.

    `variance` is that of `edge` as measured over `games`. The chance is averaged over what the true edge may be.
    """
    trust = USUAL_EDGE**2 / (USUAL_EDGE**2 + variance)
    for planned in ROUND_NUMBERS:
        planned_variance = variance * games / planned
        reach = REACH * math.sqrt(planned_variance)
        next_edge = NormalDist(trust * edge, math.sqrt(trust * variance + planned_variance))
        fair = _chance_within(next_edge, tolerance - reach)
        unfair = 1 - _chance_within(next_edge, tolerance + reach)
        if planned > games and fair + unfair >= LIKELY:
            return planned
    return None


def _chance_within(edge: NormalDist, reach: float) -> float:
    return max(edge.cdf(reach) - edge.cdf(-reach), 0.0)
