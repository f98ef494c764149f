"""The position, and the rules as the kernels read them.

Every token is in exactly one zone, a doubly linked list that runs from the oldest token or the top of the deck:

    0 .. MOST_AREAS - 1  the areas      FIRST_HAND + seat  the hands      DECK, DISCARD, REMOVED
"""

from enum import IntEnum
from typing import Annotated

from workbench.engine.effects.machine import Machine
from workbench.engine.kernels.status import Event, Journal, Status
from workbench.games.buckleforest.battle_ways import Way
from workbench.games.buckleforest.limits import LARGEST_HAND, MOST_AREAS, MOST_KINDS, MOST_SEATS, MOST_TOKENS
from workbench.language.instructions import Program
from workbench.language.records import Flag, Int8, Int16, Int32, Int64, Length, Record

FIRST_HAND = MOST_AREAS
DECK = FIRST_HAND + MOST_SEATS
DISCARD = DECK + 1
REMOVED = DISCARD + 1
ZONES = REMOVED + 1
WHOLE_TABLE = ZONES  # a place that effects can name, though no token's zone

EVERYONE = (1 << MOST_SEATS) - 1
LEDGER_SIZE = 4 * LARGEST_HAND


class TurnStep(IntEnum):
    BEGIN = 0
    CHOOSE = 1
    WIND_UP = 2
    REFILL = 3
    CLOSE_GAME = 4


class BattleStep(IntEnum):
    """The next thing that a battle does. The rules' step numbers are in `battle.py`."""

    NO_BATTLE = 0
    AREA_TEXT = 1
    OPENING = 2
    BEFORE_COUNT = 3
    STRENGTH = 4
    COUNT = 5
    SUPPORT = 6
    RANK = 7
    DECIDE = 8
    AFTERMATH = 9
    CLEAR = 10
    CALLED_OFF = 11


class Ban(IntEnum):
    """Bits for what effects may not do to a token."""

    TURNING = 1
    LOOKING = 2
    MOVING = 4
    REMOVING = 8
    OTHERS = 16  # anything at all, unless by its own text


class Count(IntEnum):
    """What each game counts."""

    FACEUP_PLACEMENTS = 0
    FACEDOWN_PLACEMENTS = 1
    BATTLES = 2
    BATTLES_CALLED_OFF = 3
    BATTLES_TIED = 4
    BATTLES_WON_BY_INSTIGATOR = 5


class Happening(IntEnum):
    TOKEN_MOVED = Event.FIRST_OF_GAME  # kind, from, to
    TOKEN_TURNED = TOKEN_MOVED + 1  # kind, area, faceup
    AREA_DRAWN = TOKEN_MOVED + 2  # area
    BATTLE = TOKEN_MOVED + 3  # area, instigator
    SUPPORT = TOKEN_MOVED + 4  # player, support, rank
    BATTLE_WON = TOKEN_MOVED + 5  # area, winner or NONE
    POINTS = TOKEN_MOVED + 6  # player, points
    SHUFFLE = TOKEN_MOVED + 7


class Kind(Record):
    count: Int16
    in_hand: Int16
    strength: Int16
    wizard: Int16  # whose token it is, or whom it is made for; else NONE
    family: Int16  # shared by the versions of a token made per wizard; else NONE
    has_text: Flag
    reaches_out: Flag  # its standing text may matter in other areas
    key: Int64  # a hash of its id, so that shuffles survive changes to the pack
    family_key: Int64  # or 0
    tag: Int64  # the bit that marks a move which places it, or 0


class Tile(Record):
    capacity: Int16
    score: Int16
    key: Int64
    tag: Int64  # the bit that marks a move which places here, or 0


class Rules(Record):
    wizard_count: Int16  # the first kinds are the wizards' own
    kind_count: Int16
    area_count: Int16
    rule_count: Int16
    first_wizard_component: Int16  # kinds are the first components, with the same numbers
    first_area_component: Int16
    first_rule_component: Int16
    opening_areas: Int16
    hand_limit: Int16
    area_limit: Int32
    turn_limit: Int32
    reshuffles: Flag
    rivals_use_powers: Flag
    all_contend: Flag
    limit_counts_capacity: Flag
    refills: Flag
    tiles_break_ties: Flag
    has_standing_modifiers: Flag
    modifiers_reach_out: Flag
    effects_score: Flag
    battles_read_players: Flag  # their points or marks, say, or whose turn it is
    battles_read_elsewhere: Flag  # other areas, hands or piles
    kinds: Annotated[list[Kind], Length(MOST_KINDS)]
    tiles: Annotated[list[Tile], Length(MOST_AREAS)]
    program: Program


class Token(Record):
    kind: Int16
    after: Int16
    before: Int16
    strength: Int16  # in the present battle
    zone: Int8
    placer: Int8
    came_from: Int8  # the hand that it left, while some ledger may still mention it
    seen_by: Int8  # a bit for each seat that knows its kind
    bans: Int8
    faceup: Flag
    silenced: Flag


class Zone(Record):
    oldest: Int16
    newest: Int16
    count: Int16


class Area(Record):
    score: Int32  # these four with modifiers applied
    capacity: Int16
    placing: Int8
    closed_to: Int8  # a bit for each seat that may not place here
    marks: Int32
    column: Int8  # its place in the row, or NONE
    called: Flag


class Player(Record):
    points: Int32
    tiles: Int16
    wizard: Int16
    hand_limit: Int16
    marks: Int32
    percent_of_deck: Int8  # their own wizard's tokens, when it was last made in full view; for bots only
    skips_turn: Flag
    contends: Flag  # this and the rest, in the present battle
    wins_ties: Flag
    support: Int32
    rank: Int32


class Battle(Record):
    step: Int8
    area: Int8
    instigator: Int8
    winner: Int8
    wins: Int8
    ties: Int8  # NONE unless a component has set it
    ignores_area: Flag  # only when a review asks what the area's text changed


class Spoils(Record):
    """How an area was decided."""

    was_full: Flag  # as its latest battle began
    decided: Int8
    tokens: Int16  # those there that its winner had placed
    points: Int32


class KindReview(Record):
    copies: Int32
    drawn: Int32
    played: Int32
    fired: Int32
    battles: Int32
    swung: Int32
    stuck: Int32


class AreaReview(Record):
    drawn: Int32
    played: Int32
    fired: Int32
    battles: Int32
    swung: Int32


class Review(Record):
    """What `review.py` counts. Play never reads it."""

    areas_gone: Int32
    standings: Annotated[list[Int32], Length(MOST_AREAS * MOST_SEATS)]  # the scores as each area left, by seat
    ways: Annotated[list[Int32], Length(len(Way))]
    kinds: Annotated[list[KindReview], Length(MOST_KINDS)]
    areas: Annotated[list[AreaReview], Length(MOST_AREAS)]
    has_fired: Annotated[list[Int8], Length(MOST_TOKENS)]  # since the token last came onto the table


class Entry(Record):
    what: Int8
    detail: Int16


class Ledger(Record):
    """What one player has seen go into and out of a rival's hand. See `knowledge.py`."""

    length: Int16
    entries: Annotated[list[Entry], Length(LEDGER_SIZE)]


class Memory(Record):
    hands: Annotated[list[Ledger], Length(MOST_SEATS)]
    deck_ceiling: Annotated[list[Int32], Length(MOST_KINDS)]  # the most of each kind that the deck can hold


class Position(Record):
    status: Status
    step: Int8
    battle: Battle
    passed: Int8  # a bit for each seat that has passed since anyone did anything else
    goes_again: Flag
    mover: Int8  # who made the latest move, and how many tokens it has had them draw unseen; for bots only
    just_drawn: Int8
    coming_ending: Int8  # while the texts for the end of the game run
    modifiers_are_stale: Flag
    battle_may_be_due: Flag
    is_first_release: Flag  # see `Seating`
    deal_seed: Int64
    shuffles: Int32
    counts: Annotated[list[Int32], Length(len(Count))]
    players: Annotated[list[Player], Length(MOST_SEATS)]
    row_length: Int8
    row: Annotated[list[Int8], Length(MOST_AREAS)]
    area_deck_length: Int8
    area_deck: Annotated[list[Int8], Length(MOST_AREAS)]  # the top is last
    areas: Annotated[list[Area], Length(MOST_AREAS)]
    zones: Annotated[list[Zone], Length(ZONES)]
    token_count: Int16
    tokens: Annotated[list[Token], Length(MOST_TOKENS)]
    machine: Machine
    # What follows belongs to the real game, and is not copied.
    remembers: Flag
    is_reviewed: Flag
    journal: Journal
    spoils: Annotated[list[Spoils], Length(MOST_AREAS)]
    memories: Annotated[list[Memory], Length(MOST_SEATS)]
    spare_keys: Annotated[list[Int64], Length(MOST_TOKENS)]  # working space for shuffles
    spare_items: Annotated[list[Int16], Length(MOST_TOKENS)]
    spare_counts: Annotated[list[Int16], Length(MOST_KINDS)]
    review: Review
