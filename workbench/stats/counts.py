"""Running totals of whole numbers. They are exact, so the order and size of the batches cannot change them."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from workbench.stats.luck import NO_LUCK, Luck, Trainings

MOST_BINS = 4096


@dataclass
class Sums:
    """Enough for a mean and its interval. Python integers, because the squares outgrow 64 bits."""

    count: int = 0
    total: int = 0
    squares: int = 0
    by_training: dict[int, tuple[int, int]] = field(default_factory=dict)  # each one's count and total, if bots learn

    @classmethod
    def of(cls, values: NDArray[Any], trainings: Trainings = None) -> "Sums":
        sums = cls()
        sums.add(values, trainings)
        return sums

    def add(self, values: NDArray[Any], trainings: Trainings = None) -> None:
        numbers = values.astype(np.int64).ravel()
        if int(np.abs(numbers).max(initial=0)) ** 2 * len(numbers) >= 2**63:
            numbers = numbers.astype(object)
        self.count += len(numbers)
        self.total += int(numbers.sum())
        self.squares += int(numbers @ numbers)
        for training in () if trainings is None else np.unique(trainings).tolist():
            own, (count, total) = values[trainings == training], self.by_training.get(training, (0, 0))
            self.by_training[training] = (count + len(own), total + int(own.sum()))

    def add_among(self, values: NDArray[Any], counted: NDArray[np.bool_], trainings: Trainings) -> None:
        """The values have a row for each game, in which at most one counts."""
        self.add(values[counted], None if trainings is None else trainings[counted.nonzero()[0]])

    @property
    def mean(self) -> float:
        return self.total / self.count

    @property
    def scatter(self) -> float:
        """The sum of squared distances from the mean."""
        return (self.count * self.squares - self.total**2) / self.count

    @property
    def parts(self) -> NDArray[np.float64]:
        """The trainings' counts, and then their totals."""
        return np.array([part for _, part in sorted(self.by_training.items())], float).reshape(-1, 2).T

    def luck(self, worth: float) -> Luck:
        if not self.by_training:
            return NO_LUCK
        counts, totals = self.parts
        return Luck.of(counts, totals - counts * self.mean, self.scatter / self.count, worth)


class Histogram:
    """Counts by value. Bins double in width as the range grows, so that their number stays bounded."""

    def __init__(self) -> None:
        self.sums = Sums()
        self.lowest = 0
        self.highest = 0
        self.width = 1
        self._counts: Counter[int] = Counter()

    def add(self, values: NDArray[np.int64], trainings: Trainings = None) -> None:
        lowest, highest = int(values.min()), int(values.max())
        self.lowest = min(lowest, self.lowest) if self._counts else lowest
        self.highest = max(highest, self.highest) if self._counts else highest
        self.sums.add(values, trainings)
        width = bin_width(self.lowest, self.highest, MOST_BINS)
        if width > self.width:
            self._counts, self.width = self.binned(width), width
        counts = np.bincount(values // width - lowest // width)
        starts = (counts.nonzero()[0] + lowest // width) * width
        self._counts.update(dict(zip(starts.tolist(), counts[counts > 0].tolist(), strict=True)))

    def binned(self, width: int) -> Counter[int]:
        """Counts by the first value of each bin. `width` is a multiple of this histogram's own."""
        merged: Counter[int] = Counter()
        for start, count in self._counts.items():
            merged[start // width * width] += count
        return merged

    def skips_every_other(self) -> bool:
        return len(self._counts) > 4 and len({start % 2 for start in self._counts}) == 1

    def quantile(self, share: float) -> int:
        """The least value with this share of all values at or below it, to within a bin."""
        starts = sorted(self._counts)
        reached = np.cumsum([self._counts[start] for start in starts])
        return max(starts[int(np.searchsorted(reached, share * self.sums.count))], self.lowest)


def bin_width(lowest: int, highest: int, most_bins: int) -> int:
    """The least width that covers a range in so many bins. A power of two, so narrower bins merge into it exactly."""
    width = 1
    while highest // width - lowest // width >= most_bins:
        width *= 2
    return width
