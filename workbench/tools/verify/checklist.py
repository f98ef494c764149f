"""The records of the checking loop."""

from enum import IntEnum
from typing import Annotated

from workbench.engine.compiled.chance import Stream
from workbench.engine.kernels.contract import MOST_MOVES
from workbench.engine.kernels.status import Result, Seating
from workbench.engine.outcome import MOST_PLAYERS
from workbench.language.records import Flag, Int32, Int64, Length, Record

LONGEST_GAME = 20_000  # decisions


class Bit(IntEnum):
    """What can be broken. The game's own laws follow."""

    INVARIANT = 0  # one of the pack's
    RUNAWAY = 1
    FINISHES = 2
    HAS_A_MOVE = 3
    MOVES_APPLY = 4
    SCORES = 5
    VIEW = 6
    SECRETS = 7
    FIRST_OF_GAME = 8


class Copy(IntEnum):
    """The positions that a trial works in."""

    REAL = 0
    BEFORE = 1
    TRIED = 2
    WORLD = 3
    TWIN = 4
    JUDGED = 5


class Orders(Record):
    """What to play. A game depends on nothing else."""

    seed: Int64
    style: Int64  # which sorts of move chance favours; 0 for none
    choice_seed: Int64  # seeds the choice of moves
    starts_afresh: Flag
    scripted: Int32  # so many moves come from `script`; one that is not on offer is left out
    is_patient: Flag  # or else such a move waits, while others are picked at random
    then_random: Int32  # the most decisions left to chance
    stop_at: Int32  # decisions since the start
    watched: Int64  # a bit for each thing that counts as broken
    resamples_every: Int32  # decisions; 0 for never
    tries_all_every: Int32


class Checklist(Record):
    orders: Orders
    seating: Seating
    awards: Int64  # a bit for each of the journal's events that gives points
    watching_rule: Int32  # the component that tests invariants after each decision, or NONE
    can_disguise: Flag
    style_lasts: Int32  # decisions, after which play is evenly random
    broken: Int64
    made: Int32
    is_checked: Flag  # the position has been, so a later call need not do it again
    is_applying: Flag  # `moves[made]` is under way, in case it raises
    resampled: Int64  # this and the next over all games
    moves_tried: Int64
    count: Int32  # of `offered`
    choices: Stream
    chance: Stream
    result: Result
    awarded: Annotated[list[Int64], Length(MOST_PLAYERS)]
    offered: Annotated[list[Int32], Length(MOST_MOVES + 1)]
    other: Annotated[list[Int32], Length(MOST_MOVES + 1)]
    script: Annotated[list[Int32], Length(LONGEST_GAME + 1)]
    moves: Annotated[list[Int32], Length(LONGEST_GAME + 1)]
