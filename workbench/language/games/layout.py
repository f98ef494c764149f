"""What the compiler and the interpreter agree on: how a table is laid out, and the instructions.

A table is one array of numbers. A zone or a piece is known by the address of its record, and a player by their seat
from 1. So 0 is nothing, nowhere and nobody, and since the first cells stay 0, so is everything about it.

    | zeros | `Cell`s | zones and spaces | counters | pieces ... |
"""

from enum import IntEnum
from typing import Annotated

from workbench.language.games.limits import MOST_DATA, MOST_INSTRUCTIONS, MOST_REMEMBERED
from workbench.language.records import Flag, Int8, Int16, Int32, Length, Record

SEATS = 9  # nobody, then up to eight players. In a set of players, seat n is bit n.
NO_LIMIT = 1_000_000
SITE_SHIFT = 20  # a move is its question's number, then its answer
KIND_SHIFT = 11  # an answer that is a piece is its kind, then which of those on offer
MOST_SUITS = 8
ESTIMATE_SCALE = 100
LINE_LENGTH = 4  # of the runs of spaces whose patterns bots notice
STAGES = (1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50)  # turns each, after which counters are sampled


class Piece(IntEnum):
    """The fields of a piece. Its counters follow."""

    NEXT = 0
    PREVIOUS = 1
    ZONE = 2
    OWNER = 3
    HIDDEN = 4  # the players who do not know what it is
    FACING = 5
    KIND = 6
    ACTS_AS = 7  # the kind whose attributes and text it has
    KEY = 8  # stands for it in shuffles
    SHOWS = 9
    FIELDS = 10


class Zone(IntEnum):
    """The fields of a zone or space. Its counters follow."""

    FIRST = 0  # where a piece has `NEXT`, so that one instruction walks a zone
    LAST = 1
    COUNT = 2
    OWNER = 3
    SIZE = 4
    SEEN_BY = 5
    NUMBER = 6  # its row in the tables of the rules
    SEED = 7  # of its next shuffle
    TRAITS = 8
    FIELDS = 9


class Trait(IntEnum):
    ORDERED = 1
    IN_PLAY = 2


class Sight(IntEnum):
    NOBODY = 0
    EVERYONE = 1
    OWNER = 2
    TEAM = 3
    OTHERS = 4


class Manner(IntEnum):
    """How a piece is moved. The first two are also its `FACING`."""

    FACEUP = 1
    FACEDOWN = 2
    TO_TOP = 4
    WITH_THE_REST = 8  # so nobody loses track of which is which
    IN_EXCHANGE = 16  # room is about to be made


class Cell(IntEnum):
    PLAYERS = 32
    EVERYONE = 33
    ACTIVE = 34
    FIRST_PLAYER = 35
    TURN = 36
    IN_TURN = 37
    ROUND = 38
    ELIMINATED = 39
    DROPPED_OUT = 40
    SKIPPED = 41
    GOES_NEXT = 42
    REVERSED = 43
    DECIDED = 44  # whether the rules have named the winners
    NAMED_WINNERS = 45
    DIFFICULTY = 46
    ROLE = 47
    TEAM = 56
    # The rest are worked out from the above, or are for checks.
    SCORE = 65
    WINNERS = 74
    SECRECY = 75  # the players who cannot know all that has been read since this was cleared
    BREACHES = 76  # a bit for each invariant
    END = 77  # of the pieces
    GONE = 78  # the record of the first zone, which holds destroyed pieces


class Frame(IntEnum):
    """The first slots of a running script."""

    ZERO = 0
    RETURN = 1
    PARENT = 2
    SCRIPT = 3
    ABOUT = 4  # where on the stack its `About` is
    THIS = 5
    FIELDS = 6


class About(IntEnum):
    """What an event is about, or whose property is being worked out."""

    PLAYER = 0
    PIECE = 1
    ZONE = 2
    AMOUNT = 3
    CANCELLED = 4
    USER = 5  # who counts as `you`, if not the owner
    FIELDS = 6


class Mark(IntEnum):
    """A record on the stack: somewhere to break out to, or a value that some players must not know."""

    PREVIOUS = 0
    SORT = 1
    FRAME = 2
    ADDRESS = 3  # of the instruction that made it
    WHERE = 4  # the value is on the stack
    HIDDEN = 5
    FIELDS = 6


class Exit(IntEnum):
    """The sorts of `Mark`."""

    SECRET = 0
    LOOP = 1
    TURN = 2
    ROUND = 3
    PHASE = 4
    GAME = 5


class Lasting(IntEnum):
    NUMBER = 0
    EXPIRY = 1  # an event
    PLAYER = 2  # whose event, or 0 for anybody's
    NAMES = 3
    FIELDS = 3 + MOST_REMEMBERED


class Subset(IntEnum):
    """The slots of `Op.SUBSET`."""

    MEMBERS = 0  # a bit for each thing after those picked; -1 to begin
    START = 1
    PICKED = 2
    END = 3
    FEWEST = 4
    MOST = 5
    FIELDS = 6


class Trouble(IntEnum):
    """Why a game broke. The first two are as in every game."""

    ENDLESS = 1
    NUMBER_TOO_LARGE = 2
    SILENT_LOOP = 4
    NO_MOVE = 5
    TOO_DEEP = 6
    TOO_MANY_PIECES = 7
    TOO_MANY_OPTIONS = 8
    TOO_MANY_LASTING = 9
    TOO_MANY_SEALED = 10
    TOO_MANY_TO_COMBINE = 11
    TOO_MANY_ONCE = 12
    NOBODY_ASKED = 13


class Told(IntEnum):
    """The events that narration, worked examples and statistics all read. Each has three details."""

    TURN = 2  # player, or 0 if all act at once
    ANSWERED = 3  # player, question, answer
    MOVED = 4  # piece, from, those who did not know it before
    COUNTED = 5  # counter, its owner, change
    SHUFFLED = 6  # zone
    ROLLED = 7  # die or 0, result, sides
    SHOWN = 8  # piece, to these players
    TURNED = 9  # piece
    CREATED = 10  # piece
    PLAYED = 11  # piece, player
    COPIED = 12  # piece, kind
    SAID = 13  # sentence, player, number
    UNSEALED = 14  # player, question, answer


class Op(IntEnum):
    """`a`, `b` and `c` are operands, each a slot of the frame plus a constant. A result goes to the slot `target`."""

    COPY = 0
    LOAD = 1  # the table's cell a
    FOLLOW = 2  # the same, and jump unless it is 0
    STORE = 3  # b in cell a
    DATA = 4  # the rules' number a
    ATTRIBUTE = 5  # the rules' number b + the kind that piece a acts as
    # These two also do the next instruction's jump. `extra` has a bit each for a result below, at and above c.
    LOAD_AND_TEST = 6
    ATTRIBUTE_AND_TEST = 7
    ADD = 8  # unchecked, for addresses
    JUMP = 9
    IF_EQUAL = 10
    IF_UNEQUAL = 11
    IF_LESS = 12
    IF_AT_MOST = 13
    IF_AMONG = 14  # player a is in the set b
    IF_NOT_AMONG = 15
    NEXT = 16  # while slot a is below b: the stack's item there, step on, and jump
    TOP = 17
    RELEASE = 18  # the stack from a up
    PEEK = 19
    POKE = 20
    ADDRESS = 21  # of the slot a on the stack, through which `extra` slots can be reached
    PUSH = 22
    PUSH_PAIR = 23
    CALL = 24  # the script at `jump`, or else at a, with b and c as its ABOUT and THIS
    RETURN = 25
    # Player a, whose answer goes to `target` and its question to the next slot. Jumps if there is none.
    ASK = 26  # `extra` is the last question that it can put
    HALT = 27
    # Arithmetic
    PLUS = 28
    MINUS = 29
    TIMES = 30
    DIVIDE = 31
    REMAINDER = 32
    LARGER = 33
    SMALLER = 34
    WITH = 35  # the set a, and player b
    WITHOUT = 36
    EITHER = 37  # the sets a and b together
    # Lists, which are the stack from a up to b
    BEST = 38  # push a, on the list from c, if b is the highest number yet. That is kept in `target`.
    SORT = 39  # of pairs: keep the things, highest number first
    SAMPLE = 40  # keep c, at random
    FIND = 41  # where c is, or 0
    SUBSET = 42  # push the next one, or jump
    PLAYERS = 43  # push those not eliminated, from player a, backwards if b
    PLAYER_AFTER = 44  # a, backwards if b
    # Questions
    OPEN = 45
    OFFER = 46  # a as an answer to question `extra`; with b, only beside other options
    OFFER_PIECE = 47  # the same, as player b knows it
    # Control
    ENTER = 48  # script `extra`, whose frame has a slots
    CATCH = 49  # an `Exit`
    THROW = 50
    SECRET = 51  # `extra` slots from `target` are kept at a and hidden from b. The code at `jump` works them out.
    LOOP = 52  # counts a round in the two slots from `target`
    BEGIN_TURN = 53
    END_TURN = 54
    FINISH = 55  # with the `Ending` that is `extra` after `FINISHED`
    FAIL = 56  # with a `Trouble`
    TELL = 57
    PROBE = 58  # notes that this instruction was reached
    # The table
    MOVE = 59  # piece a to zone b in a `Manner`, or jump
    SHUFFLE = 60
    SHOW = 61  # piece a to the players b
    TURN_OVER = 62
    CREATE = 63  # kind a in zone b for player c, or jump
    ROLL = 64  # a die with a sides
    ROLL_PIECE = 65


class Holds(IntEnum):
    """What a counter or an answer is."""

    NUMBER = 0
    PLAYER = 1
    PIECE = 2
    ZONE = 3
    LABEL = 4


class Seen(IntEnum):
    """A zone's row among the `Keys`."""

    KEY = 0
    BOARD = 1  # the key of its board, or 0
    IS_DECK = 2
    HEED = 3


class Heed(IntEnum):
    """When bots that learn take note of a zone."""

    ALWAYS = 0
    IF_IN_USE = 1  # while it has a piece or a count. The spaces of a sort come and go.
    NEVER = 2


class Keys(Record):
    """Where the tables are by which bots observe. `features.py` writes them."""

    labels_at: Int32
    roles_at: Int32
    parts_at: Int32
    zones_at: Int32
    sites_at: Int32  # for each question: its key, what its answer `Holds`, and whether it is asked in mid-action
    lasting_at: Int32  # on the table, or 0
    suits_at: Int32  # or 0
    # The rest begin with their length.
    lines_at: Int32
    game_at: Int32  # these four for each counter of that owner: its address, key, what it `Holds`, and its `Sight`
    players_at: Int32
    places_at: Int32
    pieces_at: Int32


class Instruction(Record):
    op: Int16
    target: Int16
    a: Int16
    b: Int16
    c: Int16
    jump: Int16
    extra: Int16
    steps: Int16  # are counted only where a loop or script begins: about how many there are before the next such place
    slots: Int16  # of the frame that are in use
    was_reached: Int16
    a_plus: Int32
    b_plus: Int32
    c_plus: Int32


class Kind(Record):
    key: Int32
    faces: Int32  # where a die's are in the data, after their number
    suit: Int8  # from 1, if pieces come in suits. `features.py` says what those are.
    rank: Int8  # from 1
    is_unique: Flag
    keeps_owner: Flag


class Rules(Record):
    """A whole game. Fields that end in `_at` are addresses: of an instruction, in the data, or on the table."""

    flow_at: Int32
    scores_at: Int32
    winners_at: Int32
    estimates_at: Int32  # or 0
    invariants_at: Int32
    tables_at: Annotated[list[Int32], Length(SEATS)]  # the table before any piece, by number of players
    pieces_at: Int32
    piece_size: Int32
    zone_size: Int32
    zone_count: Int32
    new_piece_at: Int32  # the fields that a piece starts with
    parts_at: Int32  # of the scores, by part and seat
    part_count: Int32
    kind_count: Int32
    action_count: Int32
    questions_at: Int32  # for each, its action from 1, and whether its answer is a piece
    hidden_at: Int32  # counters that some cannot see: how many, then address, hidden from, least and most of each
    charted_at: Int32  # counters to sample: how many, then address and whether it is each player's
    keys: Keys
    turn_limit: Int32
    lowest_wins: Flag
    plays_for_points: Flag
    kinds: Annotated[list[Kind], Length(512)]
    instructions: Annotated[list[Instruction], Length(MOST_INSTRUCTIONS)]
    numbers: Annotated[list[Int32], Length(MOST_DATA)]
