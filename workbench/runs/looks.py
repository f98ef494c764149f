"""When a cell with a precision looks at its intervals to see whether it may stop.

The looks follow from the cell alone, so chunks, threads, clusters and interruptions cannot move the stopping point.
"""

from math import ceil

from workbench.runs.settings import Cell

REACH = 1.96  # of a 95% interval, in standard errors
STEPS_IN_FIRST_LOOK = 50
# Only repeated games and luck in training can need more than a coin's worth, and those may never get there.
PATIENCE = 4
FEWEST_GAMES = 30


def first_look(cell: Cell) -> int:
    """The games that even seats need. Stopping sooner would reward a lopsided start, and spoil the intervals."""
    if cell.precision is None:
        return cell.games
    return min(_whole_rotations(_games_needed(1 / cell.players, cell.precision), cell), cell.games)


def next_look(cell: Cell, played: int) -> int:
    """The first look after so many games. The cell's last game is always one."""
    first = first_look(cell)
    if played < first:
        return first
    step = _whole_rotations(first / STEPS_IN_FIRST_LOOK, cell)
    return min(played + step - (played - first) % step, cell.games)


def is_look(cell: Cell, played: int) -> bool:
    return next_look(cell, played - 1) == played


def most_games(precision: float) -> int:
    """The ceiling when the user gives none."""
    return PATIENCE * ceil(_games_needed(1 / 2, precision))


def _games_needed(share: float, precision: float) -> float:
    return max(share * (1 - share) * (REACH * 100 / precision) ** 2, FEWEST_GAMES)


def _whole_rotations(games: float, cell: Cell) -> int:
    """So that each bot has sat in each seat equally often."""
    return ceil(games / cell.players) * cell.players
