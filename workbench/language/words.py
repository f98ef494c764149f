"""How words are defined. The checker, the English and the compiler all read these definitions."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum, IntEnum, auto
from functools import cached_property


@dataclass(frozen=True)
class Type:
    noun: str
    plural: str = ""  # only things that selectors can pick have one
    lister: str = ""  # key of the word that lists them, whose parameter is the selector's `in`
    includes: tuple["Type", ...] = ()  # other types that may stand in for this one
    options: tuple[tuple[str, str], ...] = ()  # fixed choices, each with its English, numbered from 0

    def accepts(self, other: "Type") -> bool:
        return other == self or other in self.includes or (self == THING and bool(other.plural))


ACTION = Type("action")
NUMBER = Type("number")
CONDITION = Type("condition")
PLAYER = Type("player", "players", "players")
THING = Type("thing")  # any type that has a plural
NAME = Type("name")
OPTION = Type("option")  # one of the branches of `either`
CONSENT = Type("yes or no")  # the answer to `may`


class Default(Enum):
    REQUIRED = auto()
    OPTIONAL = auto()
    SUBJECT = auto()  # the nearest thing of that type being looked at; else `you`, `this` or `here`


@dataclass(frozen=True)
class Parameter:
    """The first parameter of a word is also the value written straight after it."""

    name: str
    type: Type
    default: Default | str = Default.REQUIRED  # text is read as if the designer had written it
    many: bool = False  # may be several things; a verb then acts on each
    # A condition's key, then the parameters that it takes. What fails it is neither offered nor done.
    fits: tuple[str, ...] = ()
    acts: bool = False  # this player carries the verb out, and so makes its choices


@dataclass(frozen=True)
class Word:
    """One word of the language. Its kernel is the function named `key`, and `set_<key>` if it has a `layer`.

    In `english`, `{for}` is a parameter, `{for:draw/draws}` adds a verb that agrees with it, `{of:'s hand}` makes
    it an owner, and `{amount:token/tokens}` counts a noun (a third form stands for exactly one).
    `example` is an action that uses the word, needed where its name alone would not do. In it, KIND stands for
    some component's id and NUMBER for a numeric property.
    """

    name: str
    result: Type
    parameters: tuple[Parameter, ...]
    english: str
    doc: str
    key: str = ""  # if it differs from the name
    many: bool = False  # lists several things
    needs: str = ""  # a fact that the trigger must supply
    adjective: str = ""  # how a condition reads before a noun, or a place after one
    layer: int | None = None  # modifiers can change it, after those of earlier layers
    set_english: tuple[str, ...] = ()  # how setting it to each option reads, or to no and to yes
    pair: bool = False  # written as `word: [first, second]`
    by_chance: bool = False
    disturbs: bool = False  # merely asking may change the position
    hidden: bool = False  # for the compiler's use only
    example: str = ""

    def __post_init__(self) -> None:
        object.__setattr__(self, "key", self.key or self.name)


class Slot(IntEnum):
    """Where a running effect finds what its trigger is about."""

    YOU = 0
    THIS = 1
    HERE = 2
    OTHER = 3
    DETAIL = 4


@dataclass(frozen=True)
class Binding:
    name: str
    type: Type
    slot: Slot
    english: str


@dataclass(frozen=True)
class Trigger:
    """A moment when a component's text runs. The first binding of each type is the subject for that type."""

    name: str
    code: int | None  # the game's number for it; None for standing modifiers
    english: str
    bindings: tuple[Binding, ...]
    facts: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Host:
    """A sort of component that carries effects, such as a token or an area."""

    code: int
    noun: str
    section: str  # its key in a pack
    triggers: tuple[Trigger, ...]


@dataclass(frozen=True)
class Vocabulary:
    """The shared grammar with one game's nouns, verbs and triggers."""

    things: tuple[Type, ...]
    words: tuple[Word, ...]
    hosts: tuple[Host, ...]
    facts: dict[str, str] = field(default_factory=dict)  # for each, when it holds: "during a battle"

    @cached_property
    def _by_name(self) -> dict[str, list[Word]]:
        by_name: dict[str, list[Word]] = {}
        for word in self.words:
            by_name.setdefault(word.name, []).append(word)
        return by_name

    def named(self, name: str) -> list[Word]:
        return [word for word in self._by_name.get(name, ()) if not word.hidden]

    def keyed(self, key: str) -> Word:
        return next(word for word in self.words if word.key == key)

    def code(self, word: Word) -> int:
        return next(code for code, each in enumerate(self.words) if each.key == word.key and each == word)

    def thing(self, noun: str) -> Type | None:
        return next((thing for thing in self.things if noun in (thing.noun, thing.plural)), None)

    @property
    def askable(self) -> tuple[Type, ...]:
        """What a player can be asked for, in the order of their codes."""
        return (CONSENT, OPTION, *self.things)

    def names_for(self, wanted: Iterable[Type]) -> list[str]:
        types = list(wanted)
        return [w.name for w in self.words if not w.hidden and any(type_.accepts(w.result) for type_ in types)]
