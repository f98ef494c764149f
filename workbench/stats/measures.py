"""A game's own measures, tallied in constant memory and given their intervals."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from workbench.engine.measures import Measure
from workbench.engine.outcome import Outcomes
from workbench.stats.counts import Sums
from workbench.stats.estimates import Estimate, mean, ratio, share
from workbench.stats.luck import Trainings


@dataclass(frozen=True)
class Figure:
    row: str
    games: int  # those that counted
    estimate: Estimate


class MeasureTally:
    def __init__(self, measure: Measure) -> None:
        self.measure = measure
        # As Python integers: the fields of `Sums`, then for `out_of` its total, its squares and its products.
        self._totals = np.zeros((6 if measure.out_of else 3, len(measure.rows)), object)
        self._by_training: dict[int, Any] = {}  # the same for each, if bots learn
        self._is_ever_negative = False

    def add(self, outcomes: Outcomes, trainings: Trainings = None) -> None:
        measure, shape = self.measure, (len(outcomes.game), len(self.measure.rows))
        counted = measure.among(outcomes) if measure.among else np.ones(shape, bool)
        counts = measure.count(outcomes).astype(np.int64, casting="safe")
        if counts.shape != shape or counted.shape != shape:
            raise ValueError(f"the measure `{measure.key}` must give a number for each game and row")
        most: Any = measure.per
        if measure.out_of:
            most = measure.out_of(outcomes).astype(np.int64, casting="safe") * counted
            counted = most > 0
        counts *= counted
        if not measure.unit and (counts.min() < 0 or (counts > most).any()):
            raise ValueError(f"the measure `{measure.key}` is a share, so its counts must be from 0 to `per`")
        self._is_ever_negative |= bool(counts.min() < 0)
        parts = [counted, counts, counts * counts, *([most, most * most, most * counts] if measure.out_of else [])]
        self._totals += _totals_of(parts, slice(None))
        for training in () if trainings is None else np.unique(trainings).tolist():
            self._by_training[training] = self._by_training.get(training, 0) + _totals_of(parts, trainings == training)

    def figures(self, worth: float) -> tuple[Figure, ...]:
        """A row for which no game counted is left out."""
        rows = enumerate(zip(self.measure.rows, self._totals[0], strict=True))
        return tuple(Figure(name, games, self._estimate(row, worth)) for row, (name, games) in rows if games)

    def _sums(self, row: int, total_at: int) -> Sums:
        by_training = {training: (own[0, row], own[total_at, row]) for training, own in self._by_training.items()}
        count, total, squares = self._totals[[0, total_at, total_at + 1], row]
        return Sums(count, total, squares, by_training)

    def _estimate(self, row: int, worth: float) -> Estimate:
        sums = self._sums(row, 1)
        if self.measure.out_of:
            return ratio(sums, self._sums(row, 3), self._totals[5, row], worth)
        if not self.measure.unit:
            return share(sums, self.measure.per, worth=worth)
        return mean(sums, least=-np.inf if self._is_ever_negative else 0.0, worth=worth).divided_by(self.measure.per)


def _totals_of(parts: list[Any], games: Any) -> Any:
    return np.array([part[games].sum(axis=0) for part in parts]).astype(object)
