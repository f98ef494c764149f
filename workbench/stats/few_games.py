"""What the average of a few games could be by luck, if they were like the bots' games.

Twelve wins or lopsided scores are far from normal, so the bots' own distribution is convolved with itself.
"""

import math
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray
from scipy.special import betaincinv, ndtri

from workbench.stats.luck import NO_LUCK, Luck, Trainings

Values = NDArray[np.float64]

STEPS = 120  # across a figure's range. A win splits exactly between up to six.
POWER = 0.8  # how often a difference must be caught, to count as one that the games could have shown
# How much one person differs from the next, as a standard deviation in their share of wins.
SPREAD_OF_SKILL = 0.15
ROUNDING = 1e-9


@dataclass(frozen=True)
class Pool:
    """A figure in each of some bots' games."""

    values: Values
    games: float  # what they count as, after repeats and luck in training

    @classmethod
    def of(cls, values: Values, trainings: Trainings, worth: float, risk: float) -> "Pool":
        luck = NO_LUCK
        if trainings is not None:
            residuals = np.bincount(trainings, values - values.mean())
            luck = Luck.of(np.bincount(trainings), residuals, float(values.var()), worth)
        return cls(values, luck.discounted(max(len(values) * worth, 1), risk))


@dataclass(frozen=True)
class Yardstick:
    """All in the figure's own units, as averages over the few games."""

    games: int
    expected: float
    low: float  # from here to `high`, luck is explanation enough
    high: float
    error: float  # the standard deviation of people's average minus the bots'
    least: float  # what one game can count as, so that a slip of the pen cannot raise an alarm
    most: float
    step: float
    is_share: bool

    def is_passed_by(self, values: Values) -> bool:
        seen = float((np.round(np.clip(values, self.least, self.most) / self.step) * self.step).mean())
        return not self.low - ROUNDING <= seen <= self.high + ROUNDING

    def widened(self, variance: float) -> "Yardstick":
        """For more variance in the games' total."""
        stretch = math.sqrt(1 + variance / max(self.error * self.games, ROUNDING) ** 2)
        low, high = (self.expected + (end - self.expected) * stretch for end in (self.low, self.high))
        return replace(self, low=max(low, self.least), high=min(high, self.most), error=self.error * stretch)

    @property
    def would_show(self) -> tuple[float | None, float | None]:
        """How low or high the truth must be to be caught 4 times in 5. None where nothing could be."""
        if self.is_share:
            below, above = _rate_that_passes(1 - self.low, self.games), _rate_that_passes(self.high, self.games)
            return None if below is None else 1 - below, above
        reach = float(ndtri(POWER)) * self.error
        return (
            self.low - reach if self.low > self.least + ROUNDING else None,
            self.high + reach if self.high < self.most - ROUNDING else None,
        )


def _rate_that_passes(limit: float, games: int) -> float | None:
    needed = math.floor(limit * games + ROUNDING) + 1
    return float(betaincinv(needed, games - needed + 1, POWER)) if needed <= games else None


def yardstick(draws: Sequence[tuple[Pool, int]], risk: float, is_share: bool) -> Yardstick:
    """For so many games from each pool. Their average falls outside it with a chance of at most `risk`."""
    least, most, step = (0.0, 1.0, 1 / STEPS) if is_share else _scale([pool.values for pool, _ in draws])
    games, steps = sum(count for _, count in draws), round((most - least) / step)
    counted = [
        (np.bincount(np.round((pool.values - least) / step).astype(int), minlength=steps + 1), pool.games, count)
        for pool, count in draws
    ]
    high, above = _highest_total(counted, risk / 2)
    low, below = _highest_total([(counts[::-1], worth, count) for counts, worth, count in counted], risk / 2)
    return Yardstick(
        games=games,
        expected=sum(float(pool.values.mean()) * count for pool, count in draws) / games,
        low=max(most - low * step / games, least),
        high=min(least + high * step / games, most),
        error=(above + below) / 2 * step / games,
        least=least,
        most=most,
        step=step,
        is_share=is_share,
    )


def _scale(pools: Sequence[Values]) -> tuple[float, float, float]:
    """A little beyond all that the bots did, in steps that whole numbers fall on if the range allows."""
    least, most = min(float(each.min()) for each in pools), max(float(each.max()) for each in pools)
    room = max((most - least) / 4, 1)
    step = 2.0 ** math.floor(math.log2((most - least + 2 * room) / STEPS))
    return math.floor((least - room) / step) * step, math.ceil((most + room) / step) * step, step


def _highest_total(draws: Sequence[tuple[NDArray[np.int64], float, int]], risk: float) -> tuple[float, float]:
    """In steps: the total that is passed with at most this chance, and its standard deviation.

    The bots' games are a sample too. As in Clopper and Pearson's interval, each pool gains one game at the far end, so
    that what bots never did is not taken as impossible. The reach is then stretched for the error in each pool's mean.
    """
    steps = np.arange(len(draws[0][0]))
    size = 1 << (int(steps[-1]) * sum(count for *_, count in draws)).bit_length()
    spectrum, mean, variance, from_bots = np.ones(size // 2 + 1, complex), 0.0, 0.0, 0.0
    for counts, worth, count in draws:
        chances = (counts / counts.sum() * worth + (steps == steps[-1])) / (worth + 1)
        spectrum *= np.fft.rfft(chances, size) ** count
        own_mean = float(chances @ steps)
        own_variance = float(chances @ (steps - own_mean) ** 2)
        mean, variance = mean + count * own_mean, variance + count * own_variance
        from_bots += count * (count - 1) * own_variance / (worth + 1)
    limit = int(np.searchsorted(np.cumsum(np.maximum(np.fft.irfft(spectrum, size), 0)), 1 - risk))
    stretch = math.sqrt(1 + from_bots / variance) if variance > ROUNDING else 1.0
    return max(mean + (limit - mean) * stretch, limit), math.sqrt(variance + from_bots)


def variance_from_people(games: Iterable[tuple[Sequence[Hashable], Sequence[Hashable]]]) -> float:
    """What unequal skill adds to the wins of a seat or role. Each game gives who held it, and who did not.

    It is nothing if everyone held it as often as they faced it, and grows with the square of the games if one kept it.
    """
    balance: dict[Hashable, float] = {}
    for holders, others in games:
        for people, sign in ((holders, 1), (others, -1)):
            for person in people:
                balance[person] = balance.get(person, 0) + sign / len(people)
    return SPREAD_OF_SKILL**2 * sum(each**2 for each in balance.values())


def standing_out(games: Iterable[Mapping[str, float]], risk: float) -> str | None:
    """Whoever finished ahead or behind more steadily than equals would. Each game gives people's merits."""
    leads: dict[str, NDArray[np.float64]] = {}
    for merits in games:
        every = np.array(list(merits.values()))
        beaten = np.sign(every[:, np.newaxis] - every).mean(axis=1)
        for person, lead in zip(merits, beaten, strict=True):
            leads[person] = leads.get(person, np.zeros(2)) + np.array([lead, beaten.var()])
    sizes = {person: lead / math.sqrt(variance) for person, (lead, variance) in leads.items() if variance}
    furthest = max(sizes, key=lambda each: (round(abs(sizes[each]), 9), sizes[each]), default=None)
    return furthest if furthest and abs(sizes[furthest]) > ndtri(1 - risk / 2 / len(sizes)) else None
