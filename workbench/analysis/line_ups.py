"""Which line-ups are the best test of a game."""

from itertools import groupby

from workbench.runs.settings import Cell

BOTS_BY_SKILL = ("random", "greedy", "search")


def is_mixed(cell: Cell) -> bool:
    return len(set(cell.bots)) > 1


def is_random(cell: Cell) -> bool:
    return set(cell.bots) == {"random"}


def can_show_balance(cell: Cell) -> bool:
    """Random play misses an edge that takes skill to use, and a gap in skill drowns it."""
    return not is_random(cell) and not is_mixed(cell)


def authority(cell: Cell) -> tuple[bool, list[tuple[int, int]]]:
    """A sort key that is highest for the line-up that findings should rest on."""
    return can_show_balance(cell), sorted(_skill(bot) for bot in cell.bots)


def line_up_name(cell: Cell) -> str:
    """Such as "greedy", or "greedy v 2 random"."""
    if not is_mixed(cell):
        return cell.bots[0]
    runs = [(bot, len(list(seats))) for bot, seats in groupby(cell.bots)]
    return " v ".join(bot if seats == 1 else f"{seats} {bot}" for bot, seats in runs)


def _skill(bot: str) -> tuple[int, int]:
    kind, _, iterations = bot.partition(":")
    return BOTS_BY_SKILL.index(kind), int(iterations or 0)
