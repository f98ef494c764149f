"""How many of a cell's games differ. Without a deal, bots may play the same game again, which shows nothing new."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

MOST_CHECKED = 100_000  # games are alike in kind from first to last, so these stand for any more
FEW_BELOW = 0.5  # of the games played, as the number that they are worth


@dataclass(frozen=True)
class Variety:
    checked: int
    distinct: int  # among those checked
    worth: float  # what each game counts for in an interval: 1 if none repeats

    @property
    def is_low(self) -> bool:
        return self.worth < FEW_BELOW


class Fingerprints:
    def __init__(self) -> None:
        self._games = 0
        self._kept: list[NDArray[np.int64]] = []

    def add(self, fingerprints: NDArray[np.int64]) -> None:
        if self._games < MOST_CHECKED:
            self._kept.append(fingerprints[: MOST_CHECKED - self._games].copy())
        self._games += len(fingerprints)

    def variety(self, has_deal: bool) -> Variety:
        """Copies of one game are one sample with a greater weight, which gives Kish's effective sample size.

        Games with a deal of their own count in full, even if the same moves were made in them.
        """
        _, copies = np.unique(np.concatenate(self._kept), return_counts=True)
        checked = int(copies.sum())
        chance_of_a_match = int((copies * (copies - 1)).sum()) / max(checked * (checked - 1), 1)
        return Variety(checked, len(copies), 1.0 if has_deal else 1 / (1 + (self._games - 1) * chance_of_a_match))
