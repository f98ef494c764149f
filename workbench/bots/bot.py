"""A bot at the table, and what all bots share."""

from typing import Annotated, Any

from workbench.games.contract import Engine
from workbench.games.kernels import contract
from workbench.games.kernels.contract import MOST_MOVES, Position, Rules
from workbench.kernels.chance import Stream
from workbench.kernels.kernel import kernel
from workbench.kernels.records import Int8, Int32, Int64, Length, Real, Record, allocate, allocate_many

DEEPEST = 16  # decisions in one turn at which a bot can branch


class Bot(Record):
    strategy: Int8
    forbidden_tags: Int64  # it makes a move with one of these only if it has no other
    iterations: Int32
    breadth: Int32
    indifference: Real
    chance: Stream


class Level(Record):
    """One decision on the line that a bot is trying."""

    count: Int32
    tried: Int32
    allowance: Int32  # lines that each move may still be followed along
    moves: Annotated[list[Int32], Length(MOST_MOVES)]


# Working memory for one thread: a position and a level for each depth, and the game's own scratch.
Mind = tuple[list[Position], list[Level], Any]


def new_mind(engine: Engine) -> Mind:
    worlds: Any = allocate_many(engine.position, DEEPEST + 2)
    return worlds, allocate_many(Level, DEEPEST + 1), allocate(engine.scratch)


@kernel
def list_allowed(position: Position, rules: Rules, bot: Bot, level: Level) -> None:
    level.count = contract.list_moves(position, rules, level.moves)
    level.tried = 0
    if bot.forbidden_tags != 0:
        allowed = 0
        for index in range(level.count):
            if contract.move_tags(position, rules, level.moves[index]) & bot.forbidden_tags == 0:
                level.moves[allowed] = level.moves[index]
                allowed += 1
        level.count = allowed if allowed > 0 else level.count
