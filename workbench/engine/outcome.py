"""How a game came out, in terms common to all games."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

MOST_PLAYERS = 8
REVIEW = "review_"  # begins the name of each counter that only the first games of a playtest have
MADE, OFFERED = "tags_made", "tags_offered"  # counters by seat and move tag, in a cell that `counts_tags`


class Ending(IntEnum):
    PLAYING = 0
    FINISHED = 1
    STALLED = 2  # nobody could move
    CAPPED = 3  # cut off at the turn limit
    BROKEN = 4  # an effect ran away; never a result


class Fault(IntEnum):
    """Why a game is `BROKEN`."""

    ENDLESS = 1
    NUMBER_TOO_LARGE = 2
    BREACH = 3  # of one of the pack's invariants, while `verify` watches


@dataclass(frozen=True)
class Outcomes:
    """Consecutive games of one cell. Each array has a row for each game; `[game, seat]` where it has two axes."""

    game: NDArray[np.int64]  # the game's number in its cell, which with the seed decides the deal
    ending: NDArray[np.int8]
    turns: NDArray[np.int32]
    scores: NDArray[np.int32]
    won: NDArray[np.bool_]  # several seats in a shared win; none if nobody won
    roles: NDArray[np.int16]  # index into the description's role names; -1 in a game without roles
    bots: NDArray[np.int8]  # index into the cell's line-up
    fingerprints: NDArray[np.int64]  # a hash of the moves and the scores, by which repeated games are known
    counters: dict[str, NDArray[np.int32]]  # the game's own statistics

    @property
    def is_reviewed(self) -> bool:
        return any(name.startswith(REVIEW) for name in self.counters)
