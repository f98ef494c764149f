"""What a checked game is made of, beyond the tree that all effects share."""

from dataclasses import dataclass, field
from typing import Any

from workbench.inputs.problems import Place
from workbench.language.syntax import Call, Let, Once, Select, Value, Variable, walkable
from workbench.language.words import Type, Word

Step = Any  # an `If`, `Each`, `Let` or `Once`, or one of the classes below
Steps = tuple[Step, ...]


@dataclass(frozen=True)
class Family(Type):
    """Its members differ only in their nouns."""

    def accepts(self, other: Type) -> bool:
        return other.lister == self.lister


@dataclass(frozen=True)
class Sort(Family):
    """One of a game's own `nouns`. It is told apart from the others of its family."""

    names: tuple[str, ...] = ()  # if it is one of a few names

    def accepts(self, other: Type) -> bool:
        return other == self or (other.lister == self.lister and not isinstance(other, Sort))


PIECE, CARD, TOKEN, DIE = (
    Family(noun, plural, "pieces")
    for noun, plural in (("piece", "pieces"), ("card", "cards"), ("token", "tokens"), ("die", "dice"))
)
ZONE, SPACE = Family("zone", "zones", "zones"), Family("space", "spaces", "zones")
LABEL = Family("name", "names", "names")  # the id of a piece or role, a tag, a direction, or a value such as `hearts`
ANY = Type("value")
COUNTER = Type("counter")
UNSAID = "unsaid"  # the meaning of a step that the checker has added
USUAL = "usual place"  # as a `Defined` word: where a noun is looked for, which goes without saying


@dataclass(frozen=True)
class Noun(Word):
    """A word that a game declares. Its `key` says of what sort."""

    meaning: Any = field(default=None, compare=False, hash=False)


@walkable
@dataclass(frozen=True)
class Form(Call):
    """A word in use. An argument may be steps, or None if it was left out."""

    place: Place | None = field(default=None, compare=False)
    meaning: Any = None
    gives: Type | None = None
    gives_many: bool = False

    @property
    def type(self) -> Type:
        return self.gives or self.word.result

    @property
    def many(self) -> bool:
        return self.gives_many or self.word.many

    def __getitem__(self, name: str) -> Any:
        return next(
            value for each, value in zip(self.word.parameters, self.arguments, strict=True) if each.name == name
        )


@walkable
@dataclass(frozen=True)
class Pick(Select):
    prefer: tuple[Value, ...] = ()
    as_long_as: Value | None = None
    order: Value | None = None
    is_rising: bool = False
    up_to: Value | None = None

    @property
    def many(self) -> bool:
        return super().many or self.up_to is not None


@walkable
@dataclass(frozen=True, eq=False)
class Choice:
    variable: Variable
    pick: Pick
    place: Place
    is_needed: bool  # with nothing to pick, the rest of its list is skipped
    is_secret: bool = False
    looks_ahead: bool = True  # whether only what leaves the following choices possible is offered
    written: object = None  # its node, since all the nodes of a `--set` have one place


@walkable
@dataclass(frozen=True)
class OnceForAll(Once):
    pass


@walkable
@dataclass(frozen=True)
class Hold(Let):
    """An option of a word, worked out once."""


@walkable
@dataclass(frozen=True, eq=False)
class MenuEntry:
    name: str  # in moves
    body: Steps
    you: Variable | None = None  # if it is one of the game's actions, which is checked apart from any menu
    number: int = 0  # among the actions, from 1
    place: Place | None = None
    english: str = ""


@walkable
@dataclass(frozen=True, eq=False)
class Menu:
    """`may`, `either` and a choice of actions."""

    word: str
    chooser: Value
    entries: tuple[MenuEntry, ...]
    otherwise: Steps | None  # None if it is a mistake for nothing to be possible
    place: Place


@walkable
@dataclass(frozen=True, eq=False)
class Defined:
    """One of a game's own words, or the library's, with its meaning written out."""

    name: str
    english: str
    body: Any
    options: Any = field(repr=False)  # what each option turned out to be, by name
    opened: list[Step] = field(default_factory=list)  # its steps where it opens an offer, if they differ

    @property
    def type(self) -> Type:
        return self.body.type  # type: ignore[no-any-return]

    @property
    def many(self) -> bool:
        return self.body.many  # type: ignore[no-any-return]


@dataclass(frozen=True)
class Event:
    name: str
    english: str  # follows "when", with `{player}` and `{piece}`
    about: Type | None = None  # a piece or a space, beside the player
    can_be_cancelled: bool = False
    zone: str = ""  # if it is `enter` or `leave`, narrowed to one zone or board


@dataclass(frozen=True, eq=False)
class Moment:
    """A key under which components have text that only `carry_out` sets off."""

    key: str
    english: str
    homes: tuple[str, ...]  # the sections whose components can have it
    knows: dict[str, Type]


def key_of(part: Any) -> str:
    """What a part of the tree is, for the tables that compile it or put it in English."""
    return part.word.key if isinstance(part, Call) else type(part).__name__
