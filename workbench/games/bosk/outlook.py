"""Where a tree's leaves are likely to fall. Bots plan by this; the rules never use it."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from workbench.games.bosk.language.nouns import WINDS, Wind
from workbench.games.bosk.limits import LONGEST_SIDE, MOST_TERRAINS
from workbench.games.bosk.maps import Grid

UNKNOWN_WIND = WINDS
OUTLOOKS = WINDS + 1
PARTS_OF_A_SQUARE = 16
STAYS_ON_TOP = 0.7  # the share of a tile's leaves expected to be laid, and never covered


@lru_cache(maxsize=16)  # most variants of a pack keep its maps and tiles
def outlooks(grid: Grid, tile_leaves: tuple[int, ...]) -> NDArray[np.int16]:
    """Parts of a square that one tree can expect to hold, by its row and column, the wind and the terrain."""
    lasting = [np.mean(np.greater(tile_leaves, step)) * STAYS_ON_TOP for step in range(LONGEST_SIDE)]
    ground = np.eye(MOST_TERRAINS)[np.array(grid)]
    expected = np.zeros((LONGEST_SIDE, LONGEST_SIDE, OUTLOOKS, MOST_TERRAINS))
    crossings = expected[: len(grid) - 1, : len(grid[0]) - 1]
    for wind in Wind:
        crossings[:, :, wind] = np.rot90(_blown_north(np.rot90(ground, wind), lasting), -wind)
    crossings[:, :, UNKNOWN_WIND] = crossings[:, :, :WINDS].mean(axis=2)
    parts: NDArray[np.int16] = np.rint(expected * PARTS_OF_A_SQUARE).astype(np.int16)
    return parts


def _blown_north(ground: NDArray[np.float64], lasting: Sequence[float]) -> NDArray[np.float64]:
    """For each crossing, the terrains under a path that wanders north by chance, each step weighed by `lasting`."""
    reached, total = ground, np.zeros_like(ground)
    for weight in lasting:
        total += weight * reached
        padded = np.pad(reached[:-1], ((1, 0), (0, 0), (0, 0)))  # a path that leaves the map is over
        padded = np.pad(padded, ((0, 0), (1, 1), (0, 0)), mode="edge")
        reached = np.mean([padded[:, :-2], padded[:, 1:-1], padded[:, 2:]], axis=0)
    return (total[:-1, :-1] + total[:-1, 1:]) / 2
