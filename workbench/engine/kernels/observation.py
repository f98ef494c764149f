"""What one player sees of a position, in the form that bots learn from: a list of features.

A feature is a key and an amount. Keys are made from ids, never from places in a list, so what was learned about a card
still applies after the pack is edited. Seats are counted from the player, so what one seat learns serves them all.

Each feature goes into a group. All places share their weights, and so do all players, which makes learning several
times quicker than it is with a weight for everything.
"""

from enum import IntEnum
from typing import Annotated

from workbench.engine.compiled.kernel import inlined, kernel
from workbench.engine.outcome import MOST_PLAYERS
from workbench.language.records import Flag, Float32, Int8, Int16, Int32, Int64, Length, Real, Record

MOST_FEATURES = 4_000  # a game's own; any more go unseen
SPARE_FEATURES = 64  # for those that bots add
MOST_PLACES = 400
LARGEST_TOLD_APART = 12  # a number up to this is a feature in itself, as well as an amount

LARGEST_GAP = 3

_MAJORITY, _SCORE = 0x3A109, 0x3A10A
_KEY_BITS = (1 << 31) - 1


class Group(IntEnum):
    CONTEXT = 0  # a few things that colour all the others, such as the season
    TABLE = 1  # whatever belongs in no other
    OWN = 2  # the player's own things, followed by those of each seat after theirs
    FIRST_PLACE = 2 + MOST_PLAYERS


class Feature(Record):
    key: Int32
    amount: Float32
    group: Int16
    row: Int16  # of the weights


class Outline(Record):
    """Which features of a list make one observation."""

    first: Int32
    end: Int32
    players: Int16
    places: Int16
    is_meant: Flag  # it shows a move that is about to be made
    lead: Real


class Observation(Record):
    player: Int8
    # A game's `observe` fills in these, as far as they apply. Each starts at 0.
    scores: Annotated[list[Int64], Length(MOST_PLAYERS)]  # by seat; higher is better
    lead_to_come: Real  # by a rough estimate, which learning then corrects
    allies: Int32  # a bit for each other seat on the player's side
    question: Int64  # a key for what is being asked
    unknown: Int32  # how many things the player cannot see
    draws: Int64  # changes whenever chance is used
    sealed: Int32  # the player's own answers that are yet to be revealed
    work: Int64  # about how many nanoseconds a move and this observation took. Training is budgeted by it.
    tally: Annotated[list[Int32], Length(MOST_PLAYERS)]  # by seat, for `notice_majority`
    odds: Annotated[list[Int32], Length(MOST_PLAYERS)]  # by seat, for the game's own working
    # The rest follows from what is noticed.
    noticed: Int32  # how many of the features are the game's own
    outline: Outline
    features: Annotated[list[Feature], Length(MOST_FEATURES + SPARE_FEATURES)]


@inlined
def feature(key: int, detail: int) -> int:
    """A key for one thing about another."""
    mixed = (key & _KEY_BITS) * 0x2F0B4C47 + (detail & _KEY_BITS) * 0x1B873593 + 0x632BE5AB
    return (mixed ^ mixed >> 29) & _KEY_BITS


@inlined
def add_feature(seen: Observation, group: int, key: int, amount: float) -> None:
    entry = seen.features[seen.outline.end]
    entry.key, entry.amount, entry.group = key & _KEY_BITS, amount, group
    seen.outline.end += 1


@inlined
def notice(seen: Observation, group: int, key: int, amount: int) -> None:
    if amount != 0 and seen.outline.end < MOST_FEATURES:
        add_feature(seen, group, key, amount)


@inlined
def notice_number(seen: Observation, group: int, key: int, number: int) -> None:
    notice(seen, group, key, number)
    notice(seen, group, feature(key, number), int(abs(number) <= LARGEST_TOLD_APART))


@inlined
def seats_on(seen: Observation, seat: int) -> int:
    """How many places after the player a seat is."""
    return seat - seen.player + (seen.outline.players if seat < seen.player else 0)


@inlined
def group_of(seen: Observation, seat: int) -> int:
    return Group.OWN + seats_on(seen, seat)


@kernel
def notice_majority(seen: Observation, place: int, stake: int) -> None:
    """How the player stands against the best rival by the `tally`, which is then cleared, and who that rival is."""
    own, best, rival = seen.tally[seen.player], 0, 0
    for seat in range(seen.outline.players):
        if seat != seen.player and seen.tally[seat] > best:
            best, rival = seen.tally[seat], seats_on(seen, seat)
        seen.tally[seat] = 0
    gap = feature(_MAJORITY, min(max(own - best, -LARGEST_GAP), LARGEST_GAP))
    notice(seen, place, feature(gap, rival), stake)


@inlined
def new_place(seen: Observation) -> int:
    """The group for one more place. Those beyond the limit share the last."""
    seen.outline.places = min(seen.outline.places + 1, MOST_PLACES)
    return Group.FIRST_PLACE + seen.outline.places - 1


@kernel
def digest_of(seen: Observation) -> int:
    """A hash of the scores and of what the game noticed, in any order."""
    digest = 0
    for index in range(seen.noticed):
        entry = seen.features[index]
        digest += feature(entry.key, entry.group) * (int(entry.amount) & 0xFFFFF)
    for seat in range(seen.outline.players):
        digest += feature(_SCORE, seat) * (seen.scores[seat] & 0xFFFFF)
    return digest


@kernel
def start_observation(seen: Observation, player: int, players: int) -> None:
    seen.player, seen.outline.players, seen.outline.is_meant = player, players, False
    seen.outline.end = seen.outline.places = seen.allies = seen.question = 0
    seen.unknown = seen.draws = seen.sealed = seen.work = 0
    seen.lead_to_come = 0
    for seat in range(players):
        seen.scores[seat] = 0
