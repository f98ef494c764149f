"""Shares and means with their intervals."""

import math
from dataclasses import dataclass

from scipy.special import betaincinv, ndtri, stdtrit

from workbench.stats.counts import Sums
from workbench.stats.luck import Luck

RISK = 0.05  # how often an interval may miss the truth

# Scatter added as if from eight all-or-nothing games, so that a few split wins cannot pass for a steady result.
CAUTIOUS_SCATTER = 2.0

# One value x from a normal distribution gives the 95% interval x +/- 9.68 |x|.
ONE_GAME_REACH = 9.68


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float

    def minus(self, amount: float) -> "Estimate":
        return Estimate(self.value - amount, self.low - amount, self.high - amount)

    def times(self, amount: float) -> "Estimate":
        return Estimate(self.value * amount, self.low * amount, self.high * amount)

    def divided_by(self, amount: float) -> "Estimate":
        return Estimate(self.value / amount, self.low / amount, self.high / amount)

    def is_apart_from(self, other: "Estimate") -> bool:
        return self.low > other.high or self.high < other.low

    def is_inside(self, reach: float) -> bool:
        """Whether the whole interval is within `reach` of zero."""
        return -reach <= self.low and self.high <= reach

    def is_outside(self, reach: float) -> bool:
        """Whether the whole interval is further than `reach` from zero."""
        return self.low > reach or self.high < -reach


def proportion(hits: float, games: float, risk: float = RISK) -> Estimate:
    """The Clopper-Pearson interval. Approximate ones raise false alarms when games are few."""
    misses = games - hits
    low = float(betaincinv(hits, misses + 1, risk / 2)) if hits > 0 else 0.0
    high = float(betaincinv(hits + 1, misses, 1 - risk / 2)) if misses > 0 else 1.0
    return Estimate(hits / games, low, high)


def frequency(flags: Sums, risk: float = RISK, worth: float = 1.0) -> Estimate:
    """The share of games in which something happened."""
    games = flags.count * worth
    kept = flags.luck(worth).discounted(games, risk) / games
    return proportion(flags.total * worth * kept, games * kept, risk)


def share(parts: Sums, whole: int, risk: float = RISK, worth: float = 1.0) -> Estimate:
    """The mean share of a prize of `whole` parts, which a game may split.

    Split prizes vary less than whole ones, so they count as more games (Korn and Graubard's effective sample size).
    `worth` is what each game counts for, which is less than 1 if games repeat.
    """
    value = parts.total / (parts.count * whole)
    all_or_nothing_scatter = parts.count * value * (1 - value)
    games = parts.count * (all_or_nothing_scatter + CAUTIOUS_SCATTER) / (parts.scatter / whole**2 + CAUTIOUS_SCATTER)
    if worth < 1:
        games = max(games * worth, 1)
    games = parts.luck(worth).discounted(games, risk)
    interval = proportion(value * games, games, risk)
    return Estimate(value, interval.low, interval.high)


def ratio(hits: Sums, chances: Sums, products: int, worth: float = 1.0) -> Estimate:
    """Hits out of chances, where a game has several chances that may go alike. `products` sums each game's two.

    The more that games differ, the fewer chances they count as, and never as more than there were.
    """
    value, usual = hits.total / chances.total, chances.mean
    scatter = max(hits.squares - 2 * value * products + value**2 * chances.squares, 0.0)
    independent_scatter = chances.total * value * (1 - value)
    discount = min((independent_scatter + CAUTIOUS_SCATTER) / (scatter + CAUTIOUS_SCATTER * usual), 1)
    # A few games show little of how much games differ, as Student's t allows for.
    few = (float(ndtri(1 - RISK / 2)) / float(stdtrit(max(chances.count - 1, 1), 1 - RISK / 2))) ** 2
    (games, own_hits), (_, own_chances) = hits.parts, chances.parts
    luck = Luck.of(games, own_hits - value * own_chances, scatter / chances.count, worth)
    trials = luck.discounted(max(chances.total * discount * few * worth, 1), RISK)
    interval = proportion(value * trials, trials)
    return Estimate(value, interval.low, interval.high)


def mean(sums: Sums, least: float = -math.inf, worth: float = 1.0, risk: float = RISK) -> Estimate:
    """Student's t interval, for a quantity that is never below `least`."""
    size = max(abs(sums.mean), 1.0)
    games = sums.count * worth
    if games < 2:
        reach = ONE_GAME_REACH * size * RISK / risk
    elif sums.scatter == 0:
        # Games that all agree leave room for some that do not. Suppose those differ by the figure's own size.
        reach = proportion(0, games, risk).high * size
    else:
        error = math.sqrt(sums.scatter / sums.count / (games - 1))
        reach = float(stdtrit(games - 1, 1 - risk / 2)) * error
    reach *= sums.luck(worth).stretch(risk)
    return Estimate(sums.mean, max(sums.mean - reach, least), sums.mean + reach)
