"""The parts of a position, and of a result, that are the same in every game."""

from enum import IntEnum
from typing import Annotated

from workbench.engine.compiled.chance import Stream, below, mix
from workbench.engine.compiled.kernel import inlined, kernel
from workbench.engine.outcome import MOST_PLAYERS, Ending
from workbench.language.records import Flag, Int8, Int16, Int32, Int64, Length, Record

SUSPECTS = 16
MOST_COUNTERS = 4_096
JOURNAL_SIZE = 1_024
MOST_FORETOLD = 256
MOST_SIDES = 12  # of a die that a bot tries every side of


class Status(Record):
    ending: Int8
    fault: Int8
    players: Int8
    active: Int8  # whose turn it is
    to_move: Int8  # who makes the next decision, which may be in another's turn
    turns: Int32  # completed
    last_turn: Int32  # counted from 1, in a game of fixed length; otherwise 0
    decision_key: Int64  # set by a bot: the same in all the worlds that it deals for one decision, and in no other
    effects_run: Int32
    suspects: Annotated[list[Int16], Length(SUSPECTS)]  # a ring of the components whose effects ran last


class Purpose(IntEnum):
    """Each has a stream of chance to itself."""

    ROLES = 0
    DEAL = 1
    EFFECTS = 2
    FIRST_BOT = 3


class Seating(Record):
    """What decides a game before the first move."""

    players: Int8
    roles: Annotated[list[Int16], Length(MOST_PLAYERS)]
    deal_seed: Int64
    effect_seed: Int64
    remembers: Flag  # if not, nobody will call `resample`, and what players know need not be tracked
    is_reviewed: Flag  # whether to count what is too costly to count in every game
    is_first_release: Flag  # whether `value` must keep that release's faults, so that its runs still replay


class Result(Record):
    scores: Annotated[list[Int32], Length(MOST_PLAYERS)]
    won: Annotated[list[Int8], Length(MOST_PLAYERS)]  # 1 or 0
    counters: Annotated[list[Int32], Length(MOST_COUNTERS)]  # laid out as the engine's `counters` say


class Event(IntEnum):
    EFFECT = 0  # component, script
    CHANCE = 1  # outcome from 0, number of outcomes
    FIRST_OF_GAME = 2  # each game numbers its own events from here


class Note(Record):
    event: Int16
    details: Annotated[list[Int32], Length(3)]


class Journal(Record):
    """What happened since it was last read. It is never copied with a position, so a bot's thinking leaves no trace."""

    is_on: Flag
    written: Int32  # may exceed the number of notes kept
    notes: Annotated[list[Note], Length(JOURNAL_SIZE)]
    loaded: Int8  # by a bot that tries each side of the next die: one more than the outcome, or 0
    sides: Int8  # of that die, once it has been rolled
    foretold_left: Int16
    foretold_impossible: Flag
    foretold: Annotated[list[Int32], Length(MOST_FORETOLD)]  # outcomes to use in place of chance, the next one last


@kernel
def seed_game(seating: Seating, seed: int) -> None:
    seating.deal_seed, seating.effect_seed = mix(seed, Purpose.DEAL), mix(seed, Purpose.EFFECTS)


@kernel
def start_status(status: Status, players: int) -> None:
    status.ending = Ending.PLAYING
    status.fault = 0
    status.players = players
    status.active = status.to_move = 0
    status.turns = status.last_turn = 0
    status.effects_run = status.decision_key = 0


@inlined
def write_counter(result: Result, at: int, number: int) -> int:
    """Says where the next one goes."""
    result.counters[at] = number
    return at + 1


@kernel
def seat_after(status: Status, seat: int, steps: int) -> int:
    """The seat so many places on, where `steps` is at most one full round."""
    return seat + steps if seat + steps < status.players else seat + steps - status.players


@kernel
def note_suspect(status: Status, component: int) -> None:
    status.suspects[status.effects_run & (SUSPECTS - 1)] = component
    status.effects_run += 1


@kernel
def note(journal: Journal, event: int, first: int, second: int, third: int) -> None:
    if journal.is_on:
        if journal.written < JOURNAL_SIZE:
            entry = journal.notes[journal.written]
            entry.event = event
            entry.details[0], entry.details[1], entry.details[2] = first, second, third
        journal.written += 1


@inlined
def draw_by_chance(stream: Stream, journal: Journal, outcomes: int) -> int:
    """One of so many equally likely outcomes, counted from 0."""
    outcome = below(stream, outcomes)
    if journal.loaded and outcomes <= MOST_SIDES:
        outcome, journal.loaded, journal.sides = (journal.loaded - 1) % outcomes, 0, outcomes
    if journal.foretold_left > 0:
        journal.foretold_left -= 1
        outcome = min(journal.foretold[journal.foretold_left], outcomes - 1)
        journal.foretold_impossible |= outcome != journal.foretold[journal.foretold_left]
    note(journal, Event.CHANCE, outcome, outcomes, 0)
    return outcome
