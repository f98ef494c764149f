"""Figures that remember what each deal added to them, so that those from the same deals can be subtracted."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.special import ndtri, stdtrit

from workbench.stats.estimates import RISK, Estimate
from workbench.stats.luck import NO_LUCK, Luck, Trainings


@dataclass(frozen=True)
class Measured:
    """All that an interval needs."""

    value: float
    variance: float  # of one deal
    deals: float  # fewer than were played, if games repeat
    surprise: float  # how far out a deal that has not come up yet might be
    limits: tuple[float, float] = (-math.inf, math.inf)
    luck: Luck = NO_LUCK

    def after(self, deals: float) -> "Measured":
        """What to expect of so many deals."""
        return replace(self, deals=deals, luck=self.luck.after(deals / self.deals))

    def interval(self, risk: float = RISK) -> Estimate:
        """Student's t, with the scatter of z² surprises added, as a score interval has.

        Without that, deals that nearly all agree would claim a certainty that they have not earned.
        """
        freedom = max(self.deals - 1, 1)
        scatter = self.variance * self.deals + (float(ndtri(1 - risk / 2)) * self.surprise) ** 2
        reach = (
            float(stdtrit(freedom, 1 - risk / 2)) * math.sqrt(scatter / self.deals / freedom) * self.luck.stretch(risk)
        )
        least, most = self.limits
        return Estimate(self.value, max(self.value - reach, least), min(self.value + reach, most))


@dataclass(frozen=True)
class PairedFigure:
    value: float
    residuals: NDArray[np.float64]  # one for each deal, with a mean of 0
    surprise: float
    worth: float
    trainings: Trainings = None  # the same on every side, so what two sides' bots have in common cancels out

    @classmethod
    def of_share(
        cls, shares: NDArray[Any], worth: float, surprise: float = 1.0, trainings: Trainings = None
    ) -> "PairedFigure":
        value = float(shares.mean())
        return cls(value, shares - value, surprise, worth, trainings)

    @classmethod
    def of_mean(cls, values: NDArray[Any], worth: float, trainings: Trainings = None) -> "PairedFigure":
        """Games that all agree give no hint of how far another might differ. Suppose by the figure's own size."""
        value, deviation = float(values.mean()), float(values.std())
        return cls(value, values - value, max(math.sqrt(2) * deviation or abs(value), 1.0), worth, trainings)

    @classmethod
    def of_ratio(
        cls, counts: NDArray[Any], per: NDArray[Any], worth: float, is_share: bool, trainings: Trainings = None
    ) -> "PairedFigure":
        """Total over total, by the delta method. `per` must not be all 0."""
        value, usual = float(counts.sum() / per.sum()), float(per.mean())
        surprise = 1.0 if is_share else max(abs(value), 1.0)
        return cls(value, (counts - value * per) / usual, surprise / usual, worth, trainings)

    @property
    def variance(self) -> float:
        return float(np.mean(self.residuals**2))

    @property
    def luck(self) -> Luck:
        if self.trainings is None:
            return NO_LUCK
        games, residuals = np.bincount(self.trainings), np.bincount(self.trainings, self.residuals)
        return Luck.of(games, residuals, self.variance, self.worth)

    def minus(self, other: "PairedFigure | float") -> "PairedFigure":
        if not isinstance(other, PairedFigure):
            return replace(self, value=self.value - other)
        return weighted([(1, self), (-1, other)])

    def measured(self, limits: tuple[float, float] = (-math.inf, math.inf)) -> Measured:
        deals = max(len(self.residuals) * self.worth, 1)
        return Measured(self.value, self.variance, deals, self.surprise, limits, self.luck)


def weighted(terms: Sequence[tuple[float, PairedFigure]]) -> PairedFigure:
    return PairedFigure(
        sum(weight * paired.value for weight, paired in terms),
        np.sum([weight * paired.residuals for weight, paired in terms], axis=0),
        max(paired.surprise for _, paired in terms),
        min(paired.worth for _, paired in terms),
        next((paired.trainings for _, paired in terms if paired.trainings is not None), None),
    )


def average(paired_figures: Sequence[PairedFigure]) -> PairedFigure:
    return weighted([(1 / len(paired_figures), paired) for paired in paired_figures])
