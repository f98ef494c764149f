"""A designer's invariants: conditions that must hold throughout a game. Playtests never compile them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from workbench.inputs import scalars
from workbench.inputs.nodes import Entry, Mapping, Node, Scalar, as_key
from workbench.inputs.problems import Place, Problems, quoted, refusal
from workbench.language.check_values import check_value
from workbench.language.english_values import Wording
from workbench.language.limits import MOST_TRIGGERS
from workbench.language.scope import Scope
from workbench.language.syntax import (
    Action,
    Call,
    Each,
    Effect,
    Exists,
    If,
    Literal,
    Not,
    Require,
    Select,
    Value,
    Variable,
    asks,
    uses_chance,
    walk,
)
from workbench.language.words import CONDITION, NUMBER, THING, Host, Trigger, Vocabulary

AFTER_DECISION = MOST_TRIGGERS - 1  # the script of the invariants that name no moment


@dataclass(frozen=True)
class Invariant:
    id: str
    title: str  # in the designer's words
    place: Place
    trigger: Trigger
    things: Value | None  # it must hold for each of these, called `item`
    item: Variable | None
    guard: Value | None
    condition: Value

    @property
    def is_after_decisions(self) -> bool:
        return self.trigger.code == AFTER_DECISION

    @property
    def english(self) -> str:
        say = Wording().say
        things = say(self.things) if self.things else ""
        if self.things and self.things.many and not things.startswith("each "):
            things = f"each of {things}"
        opening = (f"for {things}, " if things else "") + (f"if {say(self.guard)}, " if self.guard else "")
        return f"{self.trigger.english}: {opening}{say(self.condition)}."

    @property
    def culprit(self) -> Value | None:
        """The thing to name when it fails."""
        if self.item is None and isinstance(self.condition, Not) and isinstance(self.condition.condition, Exists):
            things = self.condition.condition.things
            return Select("first", things, Variable(things.type, "")) if things.many else things
        return self.item

    @property
    def measure(self) -> Value | None:
        """The number to quote when it fails."""
        test = self.condition.condition if isinstance(self.condition, Not) else self.condition
        sides = test.arguments if isinstance(test, Call) and test.word.pair else ()
        return next((side for side in sides if side.type == NUMBER and not isinstance(side, Literal)), None)


def check_invariant(
    id_: str, title: str, entry: Entry, rules: Host, vocabulary: Vocabulary, ids: dict[str, tuple[Value, ...]]
) -> Invariant:
    """`rules` is the host whose triggers are the moments that `when` may name."""
    written = scalars.mapping(entry.value)
    scope = Scope.of(_moment(written.get("when"), rules), vocabulary, ids)
    things = item = guard = None
    if node := written.get("each"):
        things = _inert(_spelt_out(node, vocabulary), scope, many=True)
        item = Variable(things.type, f"that {things.type.noun}")
        scope = scope.looking_at(item)
    problems = Problems()
    with problems.gathering():
        guard = _inert(node, scope) if (node := written.get("if")) else None
    with problems.gathering():
        condition = _claim(entry.key, written, scope)
    problems.raise_if_any()
    return Invariant(id_, title, entry.key.place, scope.trigger, things, item, guard, condition)


def _moment(when: Node | None, rules: Host) -> Trigger:
    if when is None:
        facts = frozenset(fact for trigger in rules.triggers if trigger.code is None for fact in trigger.facts)
        return Trigger("invariant", AFTER_DECISION, "After every decision", (), facts)
    moments = {trigger.name: trigger for trigger in rules.triggers if trigger.code is not None}
    return moments[scalars.one_of(when, moments, "moment", subject="`when`")]


def _spelt_out(node: Node, vocabulary: Vocabulary) -> Node:
    """A bare noun is short for `every`."""
    if isinstance(node, Scalar) and vocabulary.thing(as_key(node.text)):
        return Mapping(node.place, {"every": Entry(Scalar(node.place, "every"), node)})
    return node


def _claim(key: Scalar, written: Mapping, scope: Scope) -> Value:
    always, never = written.get("always"), written.get("never")
    if always and never:
        raise refusal(never.place, f"{quoted(key.text)} has both `always` and `never`. Make them two invariants.")
    if always:
        return _inert(always, scope)
    if never:
        return Not(_inert(never, scope))
    raise refusal(key.place, f"{quoted(key.text)} needs a condition to test, under `always:` or `never:`.")


def _inert(node: Node, scope: Scope, *, many: bool = False) -> Value:
    """A condition, or with `many` some things, that can be worked out without touching the game."""
    value = check_value(node, [THING if many else CONDITION], scope, many=many)
    if asks(value) or uses_chance(value):
        raise refusal(
            node.place, "An invariant only looks, so it cannot `choose`, `roll` or pick at `random`. Use `every`."
        )
    if word := next((part.word for part in walk(value) if isinstance(part, Call) and part.word.disturbs), None):
        raise refusal(node.place, f"An invariant only looks, and `{word.name}` can change the game. Use `first`.")
    return value


def as_effects(invariants: Sequence[Invariant]) -> tuple[Effect, ...]:
    """The text of a rule that tests them, each under its number in this list."""
    effects: dict[str, Effect] = {}
    for number, each in enumerate(invariants):
        test: Action = Require(number, each.condition, each.culprit, each.measure)
        test = If(each.guard, (test,)) if each.guard else test
        test = Each(each.things, each.item, (test,)) if each.things and each.item else test
        effect = effects.get(each.trigger.name, Effect(each.trigger, (), each.place))
        effects[each.trigger.name] = replace(effect, body=(*effect.body, test))
    return tuple(effects.values())
