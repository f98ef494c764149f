"""What each seat did, counted by the tags of its moves; and steering a seat towards some tags and away from others."""

from typing import Any

from workbench.bots.bot import Level
from workbench.engine.compiled.kernel import kernel
from workbench.engine.kernels import contract
from workbench.engine.kernels.contract import Position, Rules


@kernel
def tags_on_offer(position: Position, rules: Rules, wanted: int, level: Level) -> int:
    """All the tags of the moves that have one of those wanted."""
    found = 0
    for index in range(contract.list_moves(position, rules, level.moves)):
        tags = contract.move_tags(position, rules, level.moves[index])
        if tags & wanted != 0:
            found |= tags
    return found


@kernel
def tags_to_avoid(position: Position, rules: Rules, sought: int, shunned: int, level: Level) -> int:
    """If a move that is sought is on offer, every tag that would mark a move as another."""
    fitting = tags_on_offer(position, rules, sought, level)
    return shunned | ~fitting if fitting != 0 else shunned


@kernel
def count_tags(counters: Any, game: int, first: int, tags: int) -> None:
    tag = 0
    while tags >> tag != 0:
        counters[game, first + tag] += tags >> tag & 1
        tag += 1
