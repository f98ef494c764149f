"""Luck in training: games that one training played go alike, so they show less than as many independent ones.

A handful of trainings says little about how much trainings differ. Taking their scatter at its word would often miss
the truth, and Student's t on their averages would ignore how little luck can matter beside the noise of a few games. So
every size of luck is weighed, by a vague prior and by that scatter, and an interval holds on average over them all.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.special import chdtrc, ndtr, ndtri

from workbench.bots.catalogue import TRAININGS, training_of
from workbench.runs.settings import Cell

Trainings = NDArray[np.int64] | None  # which played each game; None if no bot learns

# The sizes that luck may have: the standard deviation between trainings, over that of one game. For a seat of two,
# 0.02 is 1 win in 100. Above the slight, each order of magnitude is taken to be as likely as the next.
SIZES = np.geomspace(0.001, 3, 50)
SLIGHT = 0.01
PRIOR = SIZES / np.hypot(SIZES, SLIGHT)

EVIDENT_BELOW = 0.01  # the chance that equal trainings would seem to differ so much
NO_VARIANCE = 1e-20  # what rounding leaves


def trainings_of(cell: Cell, games: NDArray[np.int64]) -> Trainings:
    return training_of(games, cell.players) if cell.learns else None


@dataclass(frozen=True)
class Luck:
    """How much one figure depends on which training played. As it comes, not at all."""

    trainings: int = 0  # those that played
    games_each: float = 1.0  # that a game's training played, on average, with repeats discounted
    scatter: float = 0.0  # of the trainings' averages, as a multiple of what their games alone would give

    @classmethod
    def of(cls, games: NDArray[Any], residuals: NDArray[Any], variance: float, worth: float) -> "Luck":
        """From each training's number of games and the sum of their residuals, and the variance of one residual.

        A training that repeats one game has played once. `worth` has said all there is to say, and nothing is added.
        """
        games, residuals = games[games > 0], residuals[games > 0]
        if not len(games):
            return cls()
        between = float((residuals**2 / games).sum()) / max(len(games) - 1, 1)
        scatter = worth * between / variance if variance > NO_VARIANCE else 0.0
        return cls(len(games), worth * float((games**2).sum() / games.sum()), scatter)

    @property
    def is_evident(self) -> bool:
        freedom = self.trainings - 1
        return freedom > 0 and float(chdtrc(freedom, freedom * self.scatter)) < EVIDENT_BELOW

    def stretch(self, risk: float) -> float:
        """How many times further an interval must reach than for independent games."""
        return _stretch(self, risk) if self.games_each > 1 else 1.0

    def discounted(self, games: float, risk: float) -> float:
        """What games count as in the interval of a share. At worst, each training is one all-or-nothing game."""
        return max(games / self.stretch(risk) ** 2, min(games, self.trainings))

    def after(self, times: float) -> "Luck":
        """What so many times the games would show, if luck is of the middling size that these suggest."""
        if not self.trainings:
            return self
        size = SIZES[np.searchsorted(np.cumsum(_chances(self)), 0.5)]
        games_each = self.games_each * times * self.trainings / TRAININGS
        return Luck(TRAININGS, games_each, float(_design_effect(games_each, size)))


NO_LUCK = Luck()


def _design_effect(games_each: float, size: Any) -> Any:
    """Kish's: the variance of a figure, as a multiple of that of independent games."""
    return 1 + max(games_each - 1, 0) * size**2


def _chances(luck: Luck) -> NDArray[np.float64]:
    """Of each size. The scatter is the design effect times a chi-square over its degrees of freedom."""
    effects = _design_effect(luck.games_each, SIZES)
    fits = -(luck.trainings - 1) / 2 * (np.log(effects) + luck.scatter / effects)
    chances: NDArray[np.float64] = PRIOR * np.exp(fits - fits.max())
    return chances / float(chances.sum())


@lru_cache(maxsize=4096)
def _stretch(luck: Luck, risk: float) -> float:
    """By bisection, since SciPy's root finders are slow to import."""
    chances, errors = _chances(luck), np.sqrt(_design_effect(luck.games_each, SIZES))
    reaches = float(ndtri(risk / 2)) / errors
    low, high = 1.0, float(errors[-1])
    while high > low * (1 + 1e-6):
        middle = (low * high) ** 0.5
        low, high = (middle, high) if 2 * chances @ ndtr(reaches * middle) > risk else (low, middle)
    return high
