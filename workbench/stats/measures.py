"""A game's own measures, tallied in constant memory and given their intervals."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from workbench.engine.measures import Measure
from workbench.engine.outcome import Outcomes
from workbench.stats.counts import Sums
from workbench.stats.estimates import Estimate, mean, ratio, share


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
        self._is_ever_negative = False

    def add(self, outcomes: Outcomes) -> None:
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
        self._totals += np.array([part.sum(axis=0) for part in parts]).astype(object)

    def figures(self, worth: float) -> tuple[Figure, ...]:
        """A row for which no game counted is left out."""
        rows = zip(self.measure.rows, self._totals.T, strict=True)
        return tuple(Figure(row, totals[0], self._estimate(totals, worth)) for row, totals in rows if totals[0])

    def _estimate(self, totals: Any, worth: float) -> Estimate:
        sums = Sums(*totals[:3])
        if self.measure.out_of:
            return ratio(sums, Sums(sums.count, *totals[3:5]), totals[5], worth)
        if not self.measure.unit:
            return share(sums, self.measure.per, worth=worth)
        return mean(sums, least=-np.inf if self._is_ever_negative else 0.0, worth=worth).divided_by(self.measure.per)
