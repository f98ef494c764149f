"""The games played so far, kept so that the baseline, or a return to an earlier edit, costs nothing."""

from collections.abc import Collection
from dataclasses import replace

from workbench.analysis.studies.results import joined
from workbench.games.outcome import Outcomes
from workbench.runs.settings import Cell

MOST_GAMES = 1_000_000  # about 50 MB
MOST_PILES = 200

Label = tuple[str, tuple[str, ...]]  # an edit's key, and a line-up


class Pile:
    """One pack's games in one cell, from the first."""

    def __init__(self) -> None:
        self.games = 0
        self._batches: list[Outcomes] = []

    def add(self, outcomes: Outcomes) -> None:
        self._batches.append(replace(outcomes, counters={}))
        self.games += len(outcomes.game)

    def outcomes(self) -> Outcomes:
        self._batches = [joined(self._batches)]
        return self._batches[0]


class Shelf:
    def __init__(self) -> None:
        self._piles: dict[Label, Pile] = {}  # the longest unused first

    def take(self, keys: Collection[str], cells: Collection[Cell]) -> list[list[Pile]]:
        """By cell, a pile for each key. Others are thrown away if there are too many."""
        labels = [[(key, cell.bots) for key in keys] for cell in cells]
        wanted = {label: self._piles.pop(label, Pile()) for row in labels for label in row}
        while len(self._piles) > MOST_PILES or sum(pile.games for pile in self._piles.values()) > MOST_GAMES:
            del self._piles[next(iter(self._piles))]
        self._piles |= wanted
        return [[wanted[label] for label in row] for row in labels]
