"""How many games are likely to settle an unclear verdict."""

import math
from statistics import NormalDist

from workbench.bots.catalogue import FULL_TRAINING, MOST_TRAINING, skill_of
from workbench.runs.settings import Cell
from workbench.stats.estimates import RISK
from workbench.stats.luck import NO_LUCK, Luck

REACH = NormalDist().inv_cdf(1 - RISK / 2)  # of an interval, in standard errors
LIKELY = 0.75
ROUND_NUMBERS = (100, 200, 500, 1_000, 2_000, 5_000, 10_000, 20_000, 50_000, 100_000, 200_000, 500_000, 1_000_000)

# A short run shows huge edges by luck, and taking them at face value would promise a quick answer. So the forecast,
# and nothing else, starts from the belief that edges are usually about this size.
USUAL_EDGE = 0.05

MORE_TRAINING = 4  # times as much
MAY_NOT_SETTLE = "A higher --games may help, but cannot remove luck in how the bots were trained."


def training_advice(cell: Cell) -> str:
    """For a figure about which the trainings disagree."""
    cause = "Bots that were trained separately disagree about this, so more games are unlikely to settle it."
    percent = max((skill_of(pupil)[1] for pupil in cell.pupils), default=FULL_TRAINING)
    if percent >= MOST_TRAINING:
        return f"{cause} It depends on the style of play."
    longer = min(max(MORE_TRAINING * percent, FULL_TRAINING), MOST_TRAINING)
    return f"{cause} Longer training may: try --bots learned:{longer}."


def games_to_settle(edge: float, variance: float, games: int, tolerance: float, luck: Luck = NO_LUCK) -> int | None:
    """The least round number of games likely to give `fair` or `unfair`, or None if even the largest is not.

    `variance` is that of `edge` as measured over `games`. The chance is averaged over what the true edge may be.
    More games are played by the same trainings, so their luck widens the interval to come but does not move it.
    """
    trust = USUAL_EDGE**2 / (USUAL_EDGE**2 + variance)
    for planned in ROUND_NUMBERS:
        planned_variance = variance * games / planned
        reach = REACH * math.sqrt(planned_variance) * luck.after(planned / games).stretch(RISK)
        next_edge = NormalDist(trust * edge, math.sqrt(trust * variance + planned_variance))
        fair = _chance_within(next_edge, tolerance - reach)
        unfair = 1 - _chance_within(next_edge, tolerance + reach)
        if planned > games and fair + unfair >= LIKELY:
            return planned
    return None


def _chance_within(edge: NormalDist, reach: float) -> float:
    return max(edge.cdf(reach) - edge.cdf(-reach), 0.0)
