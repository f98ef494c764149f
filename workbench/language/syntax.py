"""A checked effect, as a tree."""

from collections.abc import Iterator
from dataclasses import dataclass, fields
from enum import IntEnum
from typing import Any, TypeVar, get_args

from workbench.inputs.problems import Place, Problem
from workbench.language.words import CONDITION, NUMBER, Slot, Trigger, Type, Word


@dataclass(frozen=True)
class Literal:
    type: Type
    value: int
    english: str
    many = False


@dataclass(frozen=True, eq=False)
class Variable:
    type: Type
    english: str
    many: bool = False
    slot: Slot | None = None  # if the trigger supplies it
    name: str = ""  # if the designer named it


@dataclass(frozen=True)
class Call:
    word: Word
    arguments: tuple["Value", ...]  # one for each parameter
    is_short_form: bool = False  # written as `other`, and read back so

    @property
    def type(self) -> Type:
        return self.word.result

    @property
    def many(self) -> bool:
        return self.word.many or any(argument.many for argument in self.arguments)


@dataclass(frozen=True)
class Select:
    pick: str  # the selector word
    source: "Value"
    item: Variable
    where: tuple["Value", ...] = ()
    most: "Value | None" = None
    least: "Value | None" = None
    amount: "Value | None" = None
    chooser: "Value | None" = None

    @property
    def type(self) -> Type:
        return self.item.type

    @property
    def many(self) -> bool:
        return self.pick == "every" or self.amount is not None


@dataclass(frozen=True)
class Not:
    condition: "Value"
    type = CONDITION
    many = False


@dataclass(frozen=True)
class Junction:
    needs_all: bool
    conditions: tuple["Value", ...]
    type = CONDITION
    many = False


@dataclass(frozen=True)
class Exists:
    things: "Value"
    type = CONDITION
    many = False


@dataclass(frozen=True)
class Count:
    things: "Value"
    type = NUMBER
    many = False


@dataclass(frozen=True)
class Fold:
    how: str  # total, highest or lowest
    things: "Value"
    item: Variable
    value: "Value"
    type = NUMBER
    many = False


Value = Literal | Variable | Call | Select | Not | Junction | Exists | Count | Fold


@dataclass(frozen=True)
class If:
    condition: Value
    then: "Block"
    otherwise: "Block" = ()


@dataclass(frozen=True)
class Each:
    things: Value
    item: Variable
    body: "Block"


@dataclass(frozen=True)
class May:
    chooser: Value
    body: "Block"


@dataclass(frozen=True)
class Either:
    chooser: Value
    options: tuple["Block", ...]


@dataclass(frozen=True)
class Let:
    variable: Variable
    value: Value


@dataclass(frozen=True)
class Repeat:
    amount: Value
    body: "Block"


@dataclass(frozen=True)
class Once:
    body: "Block"


class Change(IntEnum):
    """Within a layer, all modifiers that set go first, then all that add, then all that multiply."""

    SET = 0
    ADD = 1
    MULTIPLY = 2


@dataclass(frozen=True)
class Modify:
    change: Change
    target: Call
    value: Value


@dataclass(frozen=True)
class Require:
    """The test of an invariant. If it fails the game stops, with the culprit and the measure left to be read."""

    number: int
    condition: Value
    culprit: Value | None
    measure: Value | None


Action = Call | If | Each | May | Either | Let | Repeat | Once | Modify | Require
Block = tuple[Action, ...]


@dataclass(frozen=True)
class Effect:
    """All that one component does at one trigger."""

    trigger: Trigger
    body: Block
    place: Place
    doubts: tuple[Problem, ...] = ()  # where it probably does not say what was meant


_FIELDS = {kind: [field.name for field in fields(kind)] for kind in get_args(Value | Action)}

T = TypeVar("T")


def walkable(kind: type[T]) -> type[T]:
    """Lets `walk` into a dataclass that extends the tree."""
    _FIELDS[kind] = [field.name for field in fields(kind)]  # type: ignore[arg-type]
    return kind


def walk(tree: object) -> Iterator[Value | Action]:
    """Every value and action in a tree, outermost first."""
    waiting: list[Any] = [tree]
    while waiting:
        part = waiting.pop()
        if isinstance(part, tuple):
            waiting += reversed(part)
        elif type(part) in _FIELDS:
            yield part
            waiting += (getattr(part, name) for name in reversed(_FIELDS[type(part)]))


def asks(tree: object) -> bool:
    return any(isinstance(part, Select) and part.pick == "choose" for part in walk(tree))


def uses_chance(tree: object) -> bool:
    return any(
        (isinstance(part, Select) and part.pick == "random") or (isinstance(part, Call) and part.word.by_chance)
        for part in walk(tree)
    )
