"""What a game puts on paper. Plain data and plain text, so that the layout need know no game."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from importlib.resources import files

from workbench.engine.pieces import Piece
from workbench.engine.schema import ComponentModel
from workbench.engine.story import listed
from workbench.inputs.looks import PLAIN, Look
from workbench.language.english import effects_in_english
from workbench.language.syntax import Call, Literal, Modify, Once, walk

PLAYED_BLANK = "Played blank: no effect has been written for it yet."
SCORES_IN_A_ROW = 10
BACK = "M12 2l3 7 7 3-7 3-3 7-3-7-7-3 7-3z"  # where a game has no art of its own
DICE = (4, 6, 8, 10, 12, 20)  # that a shop sells


class Format(Enum):
    """From the smallest. The first two have no room for rules text."""

    CHIP = auto()
    COUNTER = auto()
    TOKEN = auto()
    SLIP = auto()
    CARD = auto()
    TILE = auto()


@dataclass(frozen=True)
class Badge:
    """The picture on a piece. With only an owner, it is the owner's symbol."""

    art: str = ""  # an SVG path in a square of 24
    letters: str = ""  # two at most, over the art or in a ring
    owner: int | None = None  # each number has a colour and a symbol
    ground: int | None = None  # each number has a tint, as on a map
    look: Look = field(default=PLAIN, repr=False)  # the designer's own, which takes the place of the art and tint
    owners_colour: str = field(default="", repr=False)  # if the designer gave the owner one


@dataclass(frozen=True)
class Entry:
    """A component in the rules sheet's full list."""

    id: str
    name: str
    facts: str  # its numbers, in words
    text: str
    badge: Badge | None = None
    played: str = ""  # what the bots do with it, if `text` is the designer's own


@dataclass(frozen=True)
class Listing:
    title: str
    entries: tuple[Entry, ...]


@dataclass(frozen=True)
class Figure:
    value: int
    label: str
    has_pips: bool = False  # also shown as that many spaces


@dataclass(frozen=True)
class Face:
    name: str
    count: int
    badge: Badge
    caption: str = ""
    text: str = ""
    figures: tuple[Figure, ...] = ()
    entry: Entry | None = None  # where to read what does not fit
    is_neutral: bool = False  # if it names an owner without being theirs, so that it is not framed in their colour
    role: str = ""  # if it is used only when someone plays this role
    seat: int = 0  # if it is used only when this seat, from 1, is taken
    back: Look = field(default=PLAIN, repr=False)


@dataclass(frozen=True)
class PieceSet:
    noun: str  # "area tile"
    plural: str
    format: Format
    faces: tuple[Face, ...]
    back: str = ""  # the art on every back, if these are ever facedown
    is_named: bool = True  # whether a face shows its name
    are_stickers: bool = field(default=False, repr=False)  # for dice, and so not pieces in their own right

    @property
    def count(self) -> int:
        return sum(face.count for face in self.faces)


@dataclass(frozen=True)
class Region:
    letter: str
    badge: Badge


@dataclass(frozen=True)
class Map:
    """Squares, with a mark on each inner crossing."""

    players: int
    grid: tuple[tuple[int, ...], ...]  # the number of each square's region, by row and column
    regions: tuple[Region, ...]


@dataclass(frozen=True)
class Spot:
    """A space of a board."""

    across: float  # its centre, in spaces from the top left one's
    down: float
    name: str
    entry: Entry | None = None  # if there is more to it
    look: Look = field(default=PLAIN, repr=False)


@dataclass(frozen=True)
class Board:
    title: str
    shape: str  # "grid", "hex", "track" or "map"
    spots: tuple[Spot, ...]
    links: tuple[tuple[int, int], ...] = ()  # lines between spots
    is_roomy: bool = False  # whether a space must hold a token, and not just a counter
    seat: int = 0  # from 1, if each player has one
    look: Look = field(default=PLAIN, repr=False)


@dataclass(frozen=True)
class Track:
    """Spaces for markers to move along. Its words are the game's own, never a pack's."""

    title: str
    note: str
    rows: tuple[tuple[str | Badge, ...], ...]
    headings: tuple[tuple[str, str], ...] = ()  # two lines over each column


@dataclass(frozen=True)
class Passage:
    text: str
    lead: str = ""  # opening words, in bold
    marker: str = ""  # a step's number, or a bullet
    depth: int = field(default=0, repr=False)  # how far it is set in


@dataclass(frozen=True)
class Table:
    """A few rows of numbers and short words."""

    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Chapter:
    title: str
    parts: tuple[Passage | Table, ...]


@dataclass(frozen=True)
class Pile:
    """Pieces that start in one place."""

    name: str
    pieces: tuple[tuple[str, int | None], ...]  # for each copy, the id of its entry and the owner on its badge
    is_facedown: bool = False
    is_shuffled: bool = False
    seat: int = 0  # from 1, if the place is one player's
    spot: tuple[str, int] | None = None  # the title of a board, and the number of one of its spots


@dataclass(frozen=True)
class Die:
    name: str
    faces: tuple[str, ...]


@dataclass(frozen=True)
class Tally:
    """A number that changes in play."""

    name: str
    start: int
    seat: int = 0


@dataclass(frozen=True)
class SetUp:
    """The table before the first step of the rules, as far as that is known. Other pieces are set out by their set."""

    players: int
    piles: tuple[Pile, ...] | None = None  # None if the rules deal them
    dice: tuple[Die, ...] = ()
    tallies: tuple[Tally, ...] = ()
    needs_beads: bool = False


@dataclass(frozen=True)
class Printables:
    """Everything for every number of players and every role."""

    summary: str  # the game in a sentence or two
    sets: tuple[PieceSet, ...]
    maps: tuple[Map, ...]
    tracks: tuple[Track, ...]
    also_needed: tuple[str, ...]  # what paper cannot supply, such as "a die"
    rules: tuple[Chapter, ...]
    reference: tuple[Listing, ...]
    boards: tuple[Board, ...] = field(default=(), repr=False)  # a version is a hash of the repr, which must not move
    set_ups: tuple[SetUp, ...] = field(default=(), repr=False)  # for `export`


def played_text(piece: Piece[ComponentModel]) -> str:
    """The words to play it by: the designer's own, or else its effects in English. Empty if it is plain."""
    return piece.spec.text.strip() or (effects_in_english(piece.effects) if piece.effects else "")


def entry_for(piece: Piece[ComponentModel], facts: str = "", badge: Badge | None = None) -> Entry:
    """Nothing checks the designer's words against the effects, so the entry gives both."""
    played = f"The bots play: “{effects_in_english(piece.effects)}”" if piece.effects else PLAYED_BLANK
    return Entry(piece.id, piece.name, facts, played_text(piece), badge, played if piece.spec.text.strip() else "")


def words_used(pieces: Iterable[Piece[ComponentModel]]) -> set[str]:
    """The words and triggers in their effects, as a pack writes them."""
    effects = [effect for piece in pieces for effect in piece.effects]
    parts = [part for effect in effects for part in walk(effect.body) if isinstance(part, Call | Once)]
    words = {"once_a_turn" if isinstance(part, Once) else part.word.name for part in parts}
    return words | {effect.trigger.name for effect in effects}


def exceptions(pieces: Iterable[Piece[ComponentModel]], *properties: str) -> str:
    """What to add to a sentence about these properties, if any of the pieces changes one."""
    names = dict.fromkeys(
        piece.name
        for piece in pieces
        for effect in piece.effects
        for part in walk(effect.body)
        if isinstance(part, Modify) and part.target.word.name in properties
    )
    return f" But see {listed([f'“{name}”' for name in names])}, listed below." if names else ""


def dice_for(words: set[str]) -> tuple[str, ...]:
    return ("dice, or another way to roll the numbers that the texts name",) if "roll" in words else ()


def dice_with(sides: Iterable[object]) -> tuple[Die, ...]:
    """For what each `roll` names. If that is worked out in play, any die may be needed."""
    numbers = {number for each in sides for number in ((each.value,) if isinstance(each, Literal) else DICE)}
    return tuple(Die(f"{n}-sided die", tuple(map(str, range(1, n + 1)))) for n in sorted(numbers) if n > 1)


def plain_set_ups(
    players: Iterable[int], pieces: Iterable[Piece[ComponentModel]], needs_beads: bool = False
) -> tuple[SetUp, ...]:
    parts = (part for piece in pieces for effect in piece.effects for part in walk(effect.body))
    dice = dice_with(part.arguments[0] for part in parts if isinstance(part, Call) and part.word.name == "roll")
    return tuple(SetUp(count, dice=dice, needs_beads=needs_beads) for count in players)


def score_track(spaces: int) -> Track:
    starts = range(0, spaces, SCORES_IN_A_ROW)
    rows = tuple(tuple(map(str, range(start, start + SCORES_IN_A_ROW))) for start in starts)
    return Track("Score track", f"Past either end, go round and note {spaces} more or less.", rows)


def steps(*texts: str) -> tuple[Passage, ...]:
    """Numbered from 1. Empty ones are left out."""
    return tuple(Passage(text, marker=str(number)) for number, text in enumerate(filter(None, texts), start=1))


def bullet(lead: str, text: str) -> Passage:
    return Passage(text, lead, "•")


def span(numbers: Sequence[int]) -> str:
    return f"{numbers[0]} to {numbers[-1]}" if len(numbers) > 1 else str(numbers[0])


def drawings_in(package: str, section: str) -> dict[str, str]:
    """Drawings of shipped components, by id. They are data, since no code names a component."""
    return dict(json.loads((files(package) / "drawings.json").read_text(encoding="utf-8"))[section])
