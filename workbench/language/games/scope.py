"""What one point of a game's text may refer to, and how a line splits into a word and its options."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from workbench.inputs.nodes import Entry, Mapping, Node, Scalar, as_key
from workbench.inputs.problems import InputError, Place, Problem, quoted, refusal, suggestion
from workbench.language.games.declarations import Declarations
from workbench.language.games.forms import Choice, Event, MenuEntry, Steps
from workbench.language.games.nouns import LIBRARY, Words, library_words
from workbench.language.games.procedures import Signature
from workbench.language.phrases import a_or_an
from workbench.language.syntax import Value, Variable
from workbench.language.words import PLAYER, Parameter, Type, Word

MOST_WORK = 60_000  # words checked, counting a game's own each time that they are used


@dataclass(eq=False)
class Checking:
    """What all the scopes of one game share. The checker's parts call each other through it."""

    game: Declarations
    words: Words
    events: dict[str, Event]
    read_value: Callable[..., Value]
    read_steps: Callable[[Node, "Scope"], Steps]
    read_action: Callable[[Scalar], MenuEntry]
    action_ids: tuple[str, ...]
    warnings: list[Problem] = field(default_factory=list)
    used: set[Any] = field(default_factory=set)  # declarations, labels and the names of events
    reassigned: set[Any] = field(default_factory=set)  # the names and properties that can change
    signatures: dict[Any, Signature | None] = field(default_factory=dict)  # by definition; None while it is read
    work: int = 0


@dataclass(frozen=True, eq=False)
class Given:
    """An option of a defined word. It is read wherever the word uses it, with the names of where it was written."""

    node: Node
    scope: "Scope"
    name: str
    said: dict[str, Any]


@dataclass(frozen=True)
class Scope:
    checking: Checking
    words: Words
    names: dict[str, Value | Given] = field(default_factory=dict)
    subjects: tuple[Value, ...] = ()  # nearest first
    choices: list[Choice] | None = None  # those within the present line, which are put before it
    no_choices: str = ""  # where we are, if nobody can be asked and nothing may be left to chance
    is_standing: bool = False
    is_in_turn: bool = False
    can_cancel: bool = False
    expanding: tuple[str, ...] = ()
    anchor: Place | None = None  # within the library, the designer's line that led there
    moment: str = ""  # the key of the text, if it is one of the game's `moments`
    chooser: Value | None = None  # if not the nearest player
    basic: tuple[Scalar, ...] = ()  # words, as written, that pass over the game's own

    @property
    def game(self) -> Declarations:
        return self.checking.game

    @property
    def may_roll(self) -> bool:
        """Even under `where`, a text at a moment may, since nothing is tried beforehand there."""
        return self.choices is not None or not self.no_choices or bool(self.moment and not self.is_standing)

    def value(self, node: Node, wanted: Type | None = None, *, many: bool = False) -> Value:
        self.spend(node)
        return self.checking.read_value(node, wanted, self, many)

    def steps(self, node: Node) -> Steps:
        return self.checking.read_steps(node, self)

    def meanings(self, key: Scalar) -> list[Word]:
        is_basic = any(key is each for each in self.basic)
        return [word for word in self.words[as_key(key.text)] if not is_basic or word.key not in ("defined", "typed")]

    def spend(self, node: Node) -> None:
        self.checking.work += 1
        if self.checking.work > MOST_WORK:
            raise TooLongError(self.place(node))

    def place(self, node: Node) -> Place:
        return self.anchor if self.anchor and node.place.source == LIBRARY else node.place

    def nearest(self, wanted: Type) -> Value | None:
        return next((subject for subject in self.subjects if wanted.accepts(subject.type)), None)

    def naming(self, name: str, value: Value) -> "Scope":
        return replace(self, names={**self.names, name: value}) if name else self

    def looking_at(self, item: Value) -> "Scope":
        named = self.naming(getattr(item, "name", ""), item).naming(f"that_{as_key(item.type.noun)}", item)
        if item.type == PLAYER and not item.many and ("you" not in self.names or self.words is library_words()):
            named = named.naming("you", item)  # so `majority` counts each player's own, however that is written
        return replace(named, subjects=(item, *self.subjects))

    def testing(self, key: str, item: Value | None = None) -> "Scope":
        scope = self.looking_at(item) if item else self
        return replace(scope, choices=None, no_choices=self.no_choices or f"under `{key}`")

    def as_player(self, you: Variable) -> "Scope":
        return replace(self.naming("you", you), subjects=(you, *self.subjects), is_in_turn=True)

    def unwrapped(self, node: Node) -> tuple[Node, "Scope"]:
        """What was given for an option of a defined word, if the node names one."""
        given = self.names.get(as_key(node.text)) if isinstance(node, Scalar) else None
        if not isinstance(given, Given):
            return node, self
        passing = {name: value for name, value in self.names.items() if name == "you" or name.startswith("that_")}
        there = given.scope
        scope = replace(self, words=there.words, names=there.names | passing, expanding=there.expanding)
        found = scope.unwrapped(given.node)
        given.said.setdefault(given.name, found[0])
        return found


class TooLongError(Exception):
    def __init__(self, place: Place) -> None:
        self.place = place


@dataclass(frozen=True)
class Phrase:
    word: Word
    place: Place
    given: dict[str, Node]
    outer: Scope | None = None  # where amounts are worked out, if the step has a `for` that names someone else

    def __getitem__(self, name: str) -> Node:
        if name not in self.given:
            raise self.lacks(next(each for each in self.word.parameters if each.name == name))
        return self.given[name]

    def get(self, name: str) -> Node | None:
        return self.given.get(name)

    def lacks(self, parameter: Parameter, hint: str = "") -> InputError:
        where = "after it" if parameter is self.word.parameters[0] else f"under `{parameter.name}:`"
        what = "steps" if parameter.type.noun == "action" else a_or_an(parameter.type.noun)
        return refusal(self.place, f"`{self.word.name}` needs {what} {where}. {hint}".strip())


def entries_in(node: Node) -> dict[str, Entry]:
    """A bare word is a key with nothing after it."""
    if isinstance(node, Scalar):
        return {as_key(node.text): Entry(node, Scalar(node.place, "", is_missing=True))}
    return node.entries if isinstance(node, Mapping) else {}


def heads_of(entries: dict[str, Entry], scope: Scope) -> list[str]:
    """The keys that are words, and are not just options of another of them."""
    heads = [key for key in entries if key in scope.words]
    for head in list(heads):
        if head in heads:
            options = {each.name for word in scope.words[head] for each in word.parameters[1:]}
            heads = [key for key in heads if key == head or key not in options]
    return heads


def phrase_of(entries: dict[str, Entry], head: str, word: Word, scope: Scope) -> Phrase:
    """A word's first option goes straight after it, and the others beside it or under it."""
    names, key, main = [each.name for each in word.parameters], entries[head].key, entries[head].value
    given = {name: entry for name, entry in entries.items() if name != head}
    is_under = isinstance(main, Mapping) and bool(main.entries) and not word.pair and _are_options(main, names, scope)
    if isinstance(main, Scalar) and main.is_missing:
        inner = {}
    elif is_under or names:
        inner = main.entries if is_under and isinstance(main, Mapping) else {names[0]: Entry(key, main)}
    else:
        raise refusal(key.place, f"`{word.name}` takes nothing after it. Write just `{word.name}`, with no colon.")
    for name, entry in inner.items():
        if given.setdefault(name, entry) is not entry:
            raise refusal(given[name].key.place, f"`{word.name}` is given its `{name}` twice. Keep one.")
    for name, entry in given.items():
        if name not in names:
            advice = suggestion(name, names[1:]) if names[1:] else "Delete it, or give it a `- ` line of its own."
            raise refusal(entry.key.place, f"{quoted(entry.key.text)} does not go with `{word.name}`. {advice}")
        if isinstance(entry.value, Scalar) and entry.value.is_missing:
            raise refusal(entry.key.place, f"`{name}` has nothing after it. Give it a value, or delete it.")
    return Phrase(word, scope.place(key), {name: entry.value for name, entry in given.items()})


def _are_options(group: Mapping, names: list[str], scope: Scope) -> bool:
    heads = heads_of(group.entries, scope)
    return bool(group.entries.keys() & set(names)) and (
        not heads or (len(names) > 1 and group.entries.keys() <= set(names[1:]) and len(heads) < len(group.entries))
    )
