"""A position in any game, and the little that every kernel does to one."""

from typing import Annotated

from workbench.engine.compiled.chance import Stream
from workbench.engine.compiled.intrinsics import prefix_copier
from workbench.engine.compiled.kernel import implements, inlined, kernel
from workbench.engine.kernels import contract
from workbench.engine.kernels.contract import MOST_MOVES
from workbench.engine.kernels.status import Journal, Status, note
from workbench.engine.outcome import Ending
from workbench.language.games.layout import MOST_SUITS, SEATS, STAGES, Cell, Piece, Told
from workbench.language.games.limits import (
    MOST_ACTIONS,
    MOST_COUNTERS,
    MOST_KINDS,
    MOST_PIECES,
    MOST_SPACES,
    STACK_SIZE,
    TABLE_SIZE,
)
from workbench.language.records import Flag, Int8, Int16, Int32, Int64, Length, Record

STAGE_COUNT = len(STAGES)


class Table(Record):
    deal_seed: Int64
    chance: Stream
    cells: Annotated[list[Int32], Length(TABLE_SIZE)]


class Machine(Record):
    """The flow and every effect under way. It is part of the position, so a game can stop anywhere to ask."""

    code: Int64  # where the game's machine code is, or 0
    address: Int32  # of the instruction that asks
    frame: Int32
    top: Int32
    mark: Int32  # the latest on the stack, or 0
    decisions: Int32
    decisions_this_turn: Int32
    is_redrawing: Flag
    stack: Annotated[list[Int32], Length(STACK_SIZE)]


class Option(Record):
    move: Int32
    answer: Int32


class Question(Record):
    first: Int32  # 0, except while secrets are redrawn
    end: Int32
    is_unfair: Flag  # its options depend on what its player cannot see
    options: Annotated[list[Option], Length(2 * MOST_MOVES)]


class Memory(Record):
    """For each hidden piece and player, a pile: the player knows what is in each pile, but not which piece is which."""

    is_on: Flag
    pile_count: Int32
    piles: Annotated[list[Int32], Length(TABLE_SIZE)]  # by piece plus player


class Use(Record):
    offered: Int32
    taken: Int32
    takers: Int32  # a set of players
    played: Int32
    last_offered: Int32  # a decision


class Review(Record):
    is_on: Flag
    stages: Int32
    kinds: Annotated[list[Use], Length(MOST_KINDS + 1)]
    actions: Annotated[list[Use], Length(MOST_ACTIONS + 1)]
    samples: Annotated[list[Int32], Length(STAGE_COUNT * (MOST_COUNTERS + 2))]
    standings: Annotated[list[Int32], Length(STAGE_COUNT * SEATS)]  # scores, by stage and seat


class Suit(Record):
    count: Int32  # always left at 0
    lowest: Int32
    highest: Int32
    owner: Int32  # of the highest


class Sorting(Record):
    keys: Annotated[list[Int64], Length(MOST_PIECES)]
    pieces: Annotated[list[Int32], Length(MOST_PIECES)]
    places: Annotated[list[Int32], Length(MOST_PIECES)]
    spare_keys: Annotated[list[Int64], Length(MOST_PIECES)]
    spare_pieces: Annotated[list[Int32], Length(MOST_PIECES)]
    ends: Annotated[list[Int16], Length(4 * MOST_SPACES + 1)]  # of buckets, or of lines on a board
    latest_offers: Annotated[list[Int16], Length(MOST_KINDS + 1)]  # by kind: its last option so far
    earlier_offers: Annotated[list[Int16], Length(2 * MOST_MOVES + 1)]  # by option: the one before of its kind
    alike: Annotated[list[Int16], Length((MOST_KINDS + 1) * SEATS * 2)]  # by kind, owner and facing; always left at 0
    suits: Annotated[list[Suit], Length(MOST_SUITS + 1)]


class Position(Record):
    status: Status
    table: Table
    machine: Machine
    question: Question
    # These are never copied, so a bot's imagined games pay nothing for them.
    instructions_run: Int64  # since a bot last observed
    memory: Memory
    review: Review
    sorting: Sorting
    journal: Journal


class Scratch(Record):
    needs_none: Int8


_copy_table = prefix_copier(Table, "cells")
_copy_machine = prefix_copier(Machine, "stack")
_copy_question = prefix_copier(Question, "options")
_copy_status = prefix_copier(Status, "suspects")


@implements(contract.copy_position)
def copy_position(target: Position, source: Position) -> None:
    _copy_status(target.status, source.status, 1)
    _copy_table(target.table, source.table, source.table.cells[Cell.END])
    _copy_machine(target.machine, source.machine, source.machine.top)
    _copy_question(target.question, source.question, source.question.end)
    target.instructions_run = 0


@inlined
def tell(position: Position, event: int, first: int, second: int, third: int) -> None:
    if position.journal.is_on or position.review.is_on:
        record_event(position, event, first, second, third)


@kernel
def record_event(position: Position, event: int, first: int, second: int, third: int) -> None:
    note(position.journal, event, first, second, third)
    if event == Told.PLAYED and position.review.is_on:
        position.review.kinds[position.table.cells[first + Piece.KIND]].played += 1


@kernel
def break_game(position: Position, trouble: int) -> None:
    position.status.ending = Ending.BROKEN
    position.status.fault = trouble
