"""A game's own measures, tallied in constant memory and given their intervals."""

from dataclasses import dataclass

import numpy as np

from workbench.analysis.counts import Sums
from workbench.analysis.estimates import Estimate, mean, share
from workbench.games.measures import Measure
from workbench.games.outcome import Outcomes


@dataclass(frozen=True)
class Figure:
    row: str
    games: int  # those that counted
    estimate: Estimate


class MeasureTally:
    def __init__(self, measure: Measure) -> None:
        self.measure = measure
        self._totals = np.zeros((3, len(measure.rows)), object)  # the fields of `Sums`, as Python integers
        self._is_ever_negative = False

    def add(self, outcomes: Outcomes) -> None:
        measure, shape = self.measure, (len(outcomes.game), len(self.measure.rows))
        counted = measure.among(outcomes) if measure.among else np.ones(shape, bool)
        counts = measure.count(outcomes).astype(np.int64, casting="safe")
        if counts.shape != shape or counted.shape != shape:
            raise ValueError(f"the measure `{measure.key}` must give a number for each game and row")
        counts *= counted
        if not measure.unit and not 0 <= counts.min() <= counts.max() <= measure.per:
            raise ValueError(f"the measure `{measure.key}` is a share, so its counts must be from 0 to `per`")
        self._is_ever_negative |= bool(counts.min() < 0)
        self._totals += np.array([part.sum(axis=0) for part in (counted, counts, counts * counts)]).astype(object)

    def figures(self, worth: float) -> tuple[Figure, ...]:
        """A row for which no game counted is left out."""
        rows = zip(self.measure.rows, (Sums(*totals) for totals in self._totals.T), strict=True)
        return tuple(Figure(row, sums.count, self._estimate(sums, worth)) for row, sums in rows if sums.count)

    def _estimate(self, sums: Sums, worth: float) -> Estimate:
        if not self.measure.unit:
            return share(sums, self.measure.per, worth=worth)
        return mean(sums, least=-np.inf if self._is_ever_negative else 0.0, worth=worth).divided_by(self.measure.per)
