"""The rules, compiled. A move is the number of stones taken."""

from typing import Annotated

from workbench.engine.compiled.intrinsics import prefix_copier
from workbench.engine.compiled.kernel import implements
from workbench.engine.engine import Engine
from workbench.engine.kernels import contract
from workbench.engine.kernels.status import Journal, Status, seat_after, start_status
from workbench.engine.outcome import MOST_PLAYERS, Ending
from workbench.language.records import Int8, Int32, Length, Record, allocate


class Rules(Record):
    stones: Int32
    most_taken: Int32
    bonus: Int32


class Position(Record):
    status: Status
    stones_left: Int32
    points: Annotated[list[Int32], Length(MOST_PLAYERS)]
    journal: Journal


class Scratch(Record):
    unused: Int8


def build_engine(content):
    rules = allocate(Rules)
    rules.stones, rules.most_taken, rules.bonus = content.stones, content.most_taken, content.bonus
    counters = {"last_taker": ()}
    return Engine(rules, Position, Scratch, components=(), counters=counters, move_tags=(), breadth=1, indifference=0.1)


_copy_up_to = prefix_copier(Position, "points")


@implements(contract.set_up)
def set_up(position: Position, rules, seating) -> None:
    start_status(position.status, seating.players)
    position.stones_left = rules.stones
    for seat in range(seating.players):
        position.points[seat] = 0


@implements(contract.list_moves)
def list_moves(position: Position, rules, moves) -> int:
    count = min(position.stones_left, rules.most_taken)
    for index in range(count):
        moves[index] = index + 1
    return count


@implements(contract.apply_move)
def apply_move(position: Position, rules, move) -> None:
    status = position.status
    position.stones_left -= move
    position.points[status.active] += move
    status.turns += 1
    if position.stones_left == 0:
        position.points[status.active] += rules.bonus
        status.ending = Ending.FINISHED
    else:
        status.active = status.to_move = seat_after(status, status.active, 1)


@implements(contract.move_tags)
def move_tags(position: Position, rules, move) -> int:
    return 0


@implements(contract.copy_position)
def copy_position(target: Position, source) -> None:
    _copy_up_to(target, source, source.status.players)


@implements(contract.resample)
def resample(world: Position, position, rules, chance) -> None:
    copy_position(world, position)  # nothing is hidden


@implements(contract.value)
def value(position: Position, rules, player, scratch) -> float:
    return float(position.points[player])


@implements(contract.read_result)
def read_result(position: Position, rules, result) -> None:
    best = 0
    for seat in range(position.status.players):
        best = max(best, position.points[seat])
    for seat in range(position.status.players):
        result.scores[seat], result.won[seat] = position.points[seat], position.points[seat] == best
    result.counters[0] = position.status.active
