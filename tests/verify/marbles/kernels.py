"""The rules with their planted faults, and the audit kernels."""

from enum import IntEnum
from typing import Annotated

from workbench.engine.compiled.chance import below, mix
from workbench.engine.compiled.kernel import implements, kernel
from workbench.engine.kernels import audit, contract
from workbench.engine.kernels.status import Event, Journal, Status, note, seat_after, start_status
from workbench.engine.outcome import Ending
from workbench.language.records import Int8, Int32, Length, Record

MARBLES, COLOURS, SEATS, HAND_LIMIT = 18, 3, 3, 4
RED, GREEN, BLUE, DRAW, PASS, WAIT = range(6)
POINTS = int(Event.FIRST_OF_GAME)


class Fault(IntEnum):
    NONE = 0
    DUPLICATE = 1
    SKIPPED_LIMIT = 2
    LEAKY_SAMPLER = 3
    TELLTALE_MOVES = 4
    FORGETFUL_SAMPLER = 5
    UNAWARDED_POINT = 6
    NO_PASS = 7
    IDLE_MOVE = 8
    CRASH = 9
    POOR_COPY = 10
    NO_END = 11


class Rules(Record):
    fault: Int8


class Table(Record):
    in_bag: Int32
    last_played: Int32
    streak: Int32  # of that colour
    bag: Annotated[list[Int8], Length(MARBLES)]  # the top is last
    hands: Annotated[list[Int8], Length(SEATS * COLOURS)]
    played: Annotated[list[Int32], Length(COLOURS)]
    points: Annotated[list[Int32], Length(SEATS)]


class Position(Record):
    status: Status
    copies_badly: Int8
    table: Table
    journal: Journal


@kernel
def _held(position, seat) -> int:
    hands = position.table.hands
    return hands[seat * COLOURS] + hands[seat * COLOURS + 1] + hands[seat * COLOURS + 2]


@implements(contract.set_up)
def set_up(position: Position, rules, seating) -> None:
    start_status(position.status, seating.players)
    table, position.copies_badly = position.table, rules.fault == Fault.POOR_COPY
    table.in_bag, table.last_played, table.streak = MARBLES, RED, 0
    for marble in range(MARBLES):
        place = mix(seating.deal_seed, marble) % (marble + 1)
        table.bag[marble] = table.bag[place]
        table.bag[place] = marble % COLOURS
        table.hands[marble % (SEATS * COLOURS)] = table.played[marble % COLOURS] = table.points[marble % SEATS] = 0


@implements(contract.list_moves)
def list_moves(position: Position, rules, moves) -> int:
    table, seat, count = position.table, position.status.active, 0
    for colour in range(COLOURS):
        moves[count] = colour
        count += table.hands[seat * COLOURS + colour] > 0
    limit = HAND_LIMIT + int(rules.fault == Fault.SKIPPED_LIMIT and seat == 1)
    if table.in_bag > 0 and _held(position, seat) < limit:
        moves[count] = DRAW
        count += not (rules.fault == Fault.TELLTALE_MOVES and count > 1 and table.bag[table.in_bag - 1] == RED)
    moves[count] = WAIT if count else PASS
    return count + int(rules.fault == Fault.IDLE_MOVE and table.streak == 2 if count else rules.fault != Fault.NO_PASS)


@implements(contract.apply_move)
def apply_move(position: Position, rules, move) -> None:
    status, table = position.status, position.table
    if move == WAIT:
        return
    if move == DRAW:
        table.in_bag -= 1
        table.hands[status.active * COLOURS + table.bag[table.in_bag]] += 1
    elif move != PASS:
        _play(position, rules, move)
    status.turns += 1
    status.active = status.to_move = seat_after(status, status.active, 1)
    if table.played[RED] + table.played[GREEN] + table.played[BLUE] == MARBLES and rules.fault != Fault.NO_END:
        status.ending = Ending.FINISHED


@kernel
def _play(position, rules, colour) -> None:
    table, seat = position.table, position.status.active
    table.streak, table.last_played = table.streak + 1 if colour == table.last_played else 1, colour
    is_third = table.streak == 3
    if is_third and rules.fault == Fault.CRASH:
        raise ValueError("three in a row")
    table.hands[seat * COLOURS + colour] -= int(not (is_third and rules.fault == Fault.DUPLICATE))
    table.played[colour] += 1
    table.points[seat] += table.streak + int(is_third and rules.fault == Fault.UNAWARDED_POINT)
    note(position.journal, POINTS, seat, table.streak, 0)


@implements(contract.move_tags)
def move_tags(position: Position, rules, move) -> int:
    return 1 << int(move == DRAW)


@implements(contract.copy_position)
def copy_position(target: Position, source) -> None:
    target.status, target.table = source.status, source.table
    if source.copies_badly and source.table.streak == 2:
        target.table.streak = 0


@implements(contract.resample)
def resample(world: Position, position, rules, chance) -> None:
    """It deals from the counts alone, so the true order cannot show through."""
    world.status, world.table = position.status, position.table
    dealt, hidden = 0, position.table.in_bag - int(rules.fault == Fault.LEAKY_SAMPLER and position.table.streak == 2)
    for colour in range(COLOURS):
        for marble in range(hidden):
            if position.table.bag[marble] == colour:
                place = below(chance, dealt + 1)
                world.table.bag[dealt] = world.table.bag[place]
                world.table.bag[place] = colour
                dealt += 1
    if rules.fault == Fault.FORGETFUL_SAMPLER and position.table.streak == 2:
        world.table.streak = 1


@implements(contract.read_result)
def read_result(position: Position, rules, result) -> None:
    for seat in range(position.status.players):
        result.scores[seat] = position.table.points[seat]


@implements(audit.broken_laws)
def broken_laws(position: Position, before, rules, sheet) -> int:
    table, marbles, largest_hand = position.table, position.table.in_bag, 0
    for seat in range(SEATS):
        marbles += _held(position, seat) + table.played[seat]  # there are as many colours as seats
        largest_hand = max(largest_hand, _held(position, seat))
    return int(marbles != MARBLES) | int(largest_hand > HAND_LIMIT) << 1


@implements(audit.portrait)
def portrait(position: Position, rules) -> int:
    digest = position.table.streak
    for marble in range(position.table.in_bag):
        digest = mix(digest, position.table.bag[marble])
    return digest


@implements(audit.keeps_view)
def keeps_view(world: Position, position, rules, sheet) -> bool:
    return world.table.streak == position.table.streak


@implements(audit.disguise)
def disguise(twin: Position, position, rules, chance) -> None:
    twin.status, twin.table = position.status, position.table
    for marble in range(twin.table.in_bag):
        place, bag = below(chance, marble + 1), twin.table.bag
        bag[marble], bag[place] = bag[place], bag[marble]
