"""What each seat did in each game, under names that a designer knows."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from workbench.engine.contract import Design
from workbench.engine.description import Scores
from workbench.engine.outcome import MADE, OFFERED
from workbench.stats.standings import merits
from workbench.tools.studies.results import Played

PIECE = "piece:"  # begins the tag of a move that picks a card, token or die


def deed_names(design: Design) -> dict[str, str]:
    """By move tag. Each follows "chooses"."""
    probes = design.probes()
    return {each.tag: each.option for each in (*probes.restrictions, *probes.denials)}


def pieces_in(design: Design) -> list[str]:
    """Only these are tried in pairs. Actions depend on each other by design, as selling does on buying."""
    return [tag for tag in deed_names(design) if tag.startswith(PIECE)]


def of_first_bot(played: Played, by_seat: NDArray[Any]) -> NDArray[Any]:
    """By game, for the one that is steered, restricted or challenging. It takes each seat in turn."""
    return np.asarray(by_seat[played.outcomes.bots == 0])


def own_scores(played: Played) -> NDArray[np.float64] | None:
    """By game and seat, with more as better."""
    if played.description.scores is Scores.NONE:
        return None
    return merits(played.outcomes, played.tally.contest).astype(np.float64)


@dataclass(frozen=True)
class Deeds:
    """Of a trial that `counts_tags`. Arrays are by game, seat and tag."""

    played: Played
    tags: Sequence[str]  # all of the engine's, when the trial was played

    def made(self, tags: Sequence[str]) -> NDArray[np.int32]:
        return self._counted(MADE, tags)

    def offered(self, tags: Sequence[str]) -> NDArray[np.int32]:
        return self._counted(OFFERED, tags)

    def made_all(self, tags: Sequence[str]) -> NDArray[np.bool_]:
        return np.asarray(self.made(tags).all(axis=2))

    def _counted(self, counter: str, tags: Sequence[str]) -> NDArray[np.int32]:
        return self.played.outcomes.counters[counter][:, :, [self.tags.index(tag) for tag in tags]]
