"""Which line-ups are the best test of a game."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby

from workbench.bots.catalogue import FULL_TRAINING, Strategy, skill_of
from workbench.engine.contract import Design
from workbench.engine.description import Description
from workbench.runs.settings import Cell

CROSS_CHECK_BELOW = 0.5  # of the games that less skilled bots played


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


def is_cross_check(cell: Cell, games: int, others: Iterable[tuple[Cell, int]]) -> bool:
    """A small cell of bots that search checks a large one of lesser bots, and does not speak in its place.

    Only the numbers of games decide this, because picking a cell by its result would bias the findings.
    """
    return (
        cell.searches
        and can_show_balance(cell)
        and any(
            games < CROSS_CHECK_BELOW * more or (games <= more and other.learns and not other.searches)
            for other, more in others
            if other.players == cell.players and can_show_balance(other) and authority(other) < authority(cell)
        )
    )


def is_half_taught(bot: str) -> bool:
    """Whether it has had less than the usual training."""
    strategy, percent = skill_of(bot)
    return strategy in (Strategy.LEARNED, Strategy.CHALLENGER) and percent < FULL_TRAINING


def should_beat(stronger: str, weaker: str) -> bool:
    """Given in the order of `skill_of`, which is only a guess between two kinds of bot unless both are as usual."""
    (upper, _), (lower, _) = skill_of(stronger), skill_of(weaker)
    if upper is lower or lower is Strategy.RANDOM or upper < Strategy.LEARNED:
        return True
    are_usual = all(skill_of(bot) == skill_of(bot.partition(":")[0]) for bot in (stronger, weaker))
    return are_usual and Strategy.CHALLENGER not in (upper, lower)


def as_tested(design: Design, cells: Iterable[Cell]) -> Description:
    """With a caveat if the cells have bots that cannot judge the pack, and no slur on bots that can."""
    description, cells = design.describe(), list(cells)
    is_weak = not all(cell.learns for cell in cells if can_show_balance(cell)) or not any(cell.learns for cell in cells)
    description = replace(description, bots_see_only_score=description.bots_see_only_score and is_weak)
    strategies = {skill_of(bot)[0] for cell in cells for bot in cell.bots}
    if not (strategies & {Strategy.GREEDY, Strategy.SEARCH} and (flaw := design.blind_spot())):
        return description
    if any(cell.learns for cell in cells):
        caveat = f"The greedy and search bots {flaw}"
    else:
        remedy = " Use --bots learned." * ("learned" in design.bots)
        caveat = f"This is a weak test: the greedy and search bots {flaw}{remedy}"
    return replace(description, caveats=(*description.caveats, caveat))


def line_up_name(cell: Cell) -> str:
    """Such as "greedy", or "greedy v 2 random"."""
    if not is_mixed(cell):
        return cell.bots[0]
    runs = [(bot, len(list(seats))) for bot, seats in groupby(cell.bots)]
    return " v ".join(bot if seats == 1 else f"{seats} {bot}" for bot, seats in runs)
