"""When the page looks at the games so far, and how the risk of a wrong verdict is shared among those looks.

The looks follow from the cell alone, so neither the clock nor what the games show can add one.
"""

from math import ceil

from workbench.runs.looks import FEWEST_GAMES
from workbench.runs.settings import Cell
from workbench.stats.line_ups import is_mixed

FEWEST_SEARCHED = 2  # such a game can take a second
MOST_PROVISIONAL, PROVISIONAL_SHARE = 700, 1 / 16


def looks_of(cell: Cell) -> list[int]:
    """Each has twice the games of the one before, and the last has all of them."""
    fewest = FEWEST_SEARCHED if cell.searches else FEWEST_GAMES
    rotation = cell.players if is_mixed(cell) else 1  # so that each bot has sat in each seat equally often
    halves = (cell.games / 2**times for times in range(1, cell.games.bit_length()))
    early = {min(ceil(games / rotation) * rotation, cell.games) for games in halves if games >= fewest}
    return sorted(early | {cell.games})


def first_looks(cell: Cell) -> list[int]:
    """For bots that are still learning, whose games are soon thrown away."""
    looks = looks_of(cell)
    return [look for look in looks if look <= min(MOST_PROVISIONAL, PROVISIONAL_SHARE * cell.games)] or looks[:1]


def latest_look(cell: Cell, played: int) -> int:
    """0 before the first."""
    return max((look for look in looks_of(cell) if look <= played), default=0)


def strictness(cell: Cell, look: int) -> int:
    """What the risk is divided by at this look. The last look takes half of it, and the others share the rest."""
    early = len(looks_of(cell)) - 1
    if not early:
        return 1
    return 2 if look == cell.games else 2 * early
