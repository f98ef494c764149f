"""Which line-ups are the best test of a game."""

from itertools import groupby

from workbench.bots.catalogue import Strategy, skill_of
from workbench.runs.settings import Cell


def is_mixed(cell: Cell) -> bool:
    return len(set(cell.bots)) > 1


def is_random(cell: Cell) -> bool:
    return set(cell.bots) == {"random"}


def can_show_balance(cell: Cell) -> bool:
    """Random play misses an edge that takes skill to use, and a gap in skill drowns it."""
    return not is_random(cell) and not is_mixed(cell)


def authority(cell: Cell) -> tuple[bool, list[tuple[Strategy, int]]]:
    """A sort key that is highest for the line-up that findings should rest on."""
    return can_show_balance(cell), sorted(skill_of(bot) for bot in cell.bots)


def line_up_name(cell: Cell) -> str:
    """Such as "greedy", or "greedy v 2 random"."""
    if not is_mixed(cell):
        return cell.bots[0]
    runs = [(bot, len(list(seats))) for bot, seats in groupby(cell.bots)]
    return " v ".join(bot if seats == 1 else f"{seats} {bot}" for bot, seats in runs)
