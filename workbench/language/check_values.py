"""Reads and type-checks the parts of an effect that have a value: numbers, conditions and things."""

import re
from collections.abc import Sequence

from workbench.inputs import nodes, scalars
from workbench.inputs.nodes import Mapping, Node, Scalar, as_id, as_key
from workbench.inputs.problems import Place, Problem, Problems, quoted, refusal
from workbench.language.core_words import COMPARISONS, SELECTOR_PARAMETERS, SELECTORS
from workbench.language.limits import LARGEST_NUMBER
from workbench.language.phrases import Phrase, a_or_an, bounds_in, head_keys, split, words_named
from workbench.language.scope import Scope
from workbench.language.syntax import (
    Call,
    Count,
    Exists,
    Fold,
    Junction,
    Literal,
    Not,
    Select,
    Value,
    Variable,
    asks,
    uses_chance,
)
from workbench.language.words import ACTION, CONDITION, NUMBER, PLAYER, THING, Default, Parameter, Type

_LOOKS_LIKE_NUMBER = re.compile(r"\s*[-+\N{MINUS SIGN}]?[\d.]")
ANY_VALUE = (NUMBER, CONDITION, THING)


def check_value(node: Node, wanted: Sequence[Type], scope: Scope, *, many: bool = False) -> Value:
    value = _read(node, wanted, scope)
    if not any(type_.accepts(value.type) for type_ in wanted):
        needed = _any_of(wanted)
        hint = " Compare it, as with `at_least: 1`." if value.type == NUMBER and CONDITION in wanted else ""
        hint = " Put `count:` before it to count them." if value.many and NUMBER in wanted else hint
        raise refusal(node.place, f"{_label(node)} is {a_or_an(value.type.noun)}, but {needed} is needed here.{hint}")
    if value.many and not many:
        raise refusal(
            node.place,
            f"{_label(node)} can be more than one {value.type.noun}, but just one is needed here. "
            "Pick one with `first`, `choose` or `random`, or use `each`.",
        )
    return value


def _any_of(wanted: Sequence[Type]) -> str:
    return " or ".join(a_or_an(type_.noun) for type_ in wanted)


def _label(node: Node) -> str:
    if isinstance(node, Mapping) and node.entries:
        return quoted(next(iter(node.entries.values())).key.text)
    return quoted(node.text) if isinstance(node, Scalar) else "This"


def _read(node: Node, wanted: Sequence[Type], scope: Scope) -> Value:
    if isinstance(node, nodes.Sequence):
        if CONDITION not in wanted:
            hint = " To test for any of several, list one test for each under `any_of`." if scope.no_choices else ""
            raise refusal(node.place, f"A list cannot stand here, where {a_or_an(wanted[0].noun)} is needed.{hint}")
        return Junction(True, _conditions(node, scope))
    if isinstance(node, Scalar) and (value := _read_name(node, wanted, scope)):
        return value
    if isinstance(node, Mapping) and CONDITION in wanted and _is_several_conditions(node, scope):
        parts = tuple(Mapping(entry.key.place, {key: entry}) for key, entry in node.entries.items())
        return Junction(True, _conditions(nodes.Sequence(node.place, parts), scope))
    if isinstance(node, Mapping) and (bounds := bounds_in(node, scope.vocabulary)):
        return _read_range(node, bounds, scope)
    phrase = split(node, wanted, scope.vocabulary, _names_in_reach(wanted, scope))
    phrase.refuse_spare_keys()
    if phrase.word.result == ACTION and not phrase.is_form:  # or a fault in its options would hide the real one
        raise refusal(node.place, f"{_label(node)} is an action, but {_any_of(wanted)} is needed here.")
    if phrase.is_form:
        return _read_form(phrase, scope)
    call = _read_equality(phrase, scope) if phrase.word.name in ("is", "is_not") else check_call(phrase, scope)
    if call.word in COMPARISONS and _has_equal_sides(call):
        advice = "Within a selector, `that_player` and the like mean the one being tested. Name an outer one with `as`."
        scope.doubts.append(Problem(phrase.place, f"`{call.word.name}` compares something with itself. {advice}"))
    return call


def _read_range(node: Mapping, bounds: tuple[Node, ...], scope: Scope) -> Value:
    tests = _conditions(nodes.Sequence(node.place, bounds), scope)
    if asks(tests) or uses_chance(tests):
        raise refusal(
            node.place, "This would be rolled or picked afresh for each comparison. Name it with `let` first."
        )
    return Junction(True, tests)


def _has_equal_sides(comparison: Call) -> bool:
    left, right = comparison.arguments
    return left == right and not (isinstance(left, Literal) or asks(left) or uses_chance(left))


def _is_several_conditions(node: Mapping, scope: Scope) -> bool:
    heads = head_keys(node, scope.vocabulary)
    return len(heads) == len(node.entries) > 1 and not any(word.name in heads for word in COMPARISONS)


def _conditions(node: Node, scope: Scope) -> tuple[Value, ...]:
    items = node.items if isinstance(node, nodes.Sequence) else (node,)
    if not items:
        raise refusal(node.place, "This list of conditions is empty. Add one, or delete the line.")
    problems, conditions = Problems(), []
    for item in items:
        with problems.gathering():
            conditions.append(check_value(item, [CONDITION], scope))
    problems.raise_if_any()
    return tuple(conditions)


def _read_name(node: Scalar, wanted: Sequence[Type], scope: Scope) -> Value | None:
    """A bare word that is not in the vocabulary: a number, an option, a variable or a component's id."""
    key = as_key(node.text)
    if key in scope.variables:
        return scope.variables[key]
    for type_ in wanted:
        for number, (option, english) in enumerate(type_.options):
            if key == option:
                return Literal(type_, number, english)
    if CONDITION in wanted and key in scalars.TRUTHS:
        return Literal(CONDITION, scalars.TRUTHS[key], key)
    words = words_named(key, scope.vocabulary)
    if any(type_.accepts(word.result) for word in words for type_ in wanted):
        return None
    named = scope.ids.get(as_id(node.text), ())
    if fitting := [value for value in named if any(type_.accepts(value.type) for type_ in wanted)]:
        return fitting[0]
    if _LOOKS_LIKE_NUMBER.match(node.text):
        number = scalars.whole_number(node, -LARGEST_NUMBER, LARGEST_NUMBER)
        return Literal(NUMBER, number, str(number))
    if words:
        return None
    _refuse_name_from_elsewhere(node, scope)
    return named[0] if named else None


def _refuse_name_from_elsewhere(node: Scalar, scope: Scope) -> None:
    key = as_key(node.text)
    if thing := scope.vocabulary.thing(key):
        raise refusal(
            node.place,
            f"Which {thing.noun}? Write `{{choose: {thing.noun}}}`, or the same with `every`, `first` or `random`.",
        )
    if key.startswith("that_") and (thing := scope.vocabulary.thing(key.removeprefix("that_"))):
        raise refusal(
            node.place, f"`{key}` has a meaning only inside an `each` or `where` that looks at {thing.plural}."
        )
    if scope.is_name_from_elsewhere(key):
        usable = ", ".join(f"`{name}`" for name in scope.variables)
        advice = f"You can use {usable}." if usable else "Say which you mean, as with `each`."
        raise refusal(node.place, f"There is no `{key}` under this `{scope.trigger.name}`. {advice}")


def _names_in_reach(wanted: Sequence[Type], scope: Scope) -> list[str]:
    named = [*scope.variables.items(), *((name, value) for name, values in scope.ids.items() for value in values)]
    options = [option for type_ in wanted for option, _ in type_.options]
    return [*options, *(name for name, value in named if any(type_.accepts(value.type) for type_ in wanted))]


def check_call(phrase: Phrase, scope: Scope, known: dict[str, Value] | None = None) -> Call:
    """A word with its arguments checked, apart from those already `known`."""
    word = phrase.word
    if word.needs and word.needs not in scope.trigger.facts:
        raise refusal(
            phrase.place,
            f"`{word.name}` has a meaning only {scope.vocabulary.facts[word.needs]}, "
            f"so it cannot be used under `{scope.trigger.name}`.",
        )
    if word.by_chance:
        _refuse_chance_if_standing(phrase, scope)
    problems, arguments = Problems(), []
    for parameter in word.parameters:
        with problems.gathering():
            arguments.append((known or {}).get(parameter.name) or check_argument(phrase, parameter, scope))
    problems.raise_if_any()
    return Call(word, tuple(arguments))


def check_argument(phrase: Phrase, parameter: Parameter, scope: Scope) -> Value:
    node = phrase.arguments.get(parameter.name)
    if node is None and isinstance(parameter.default, str):
        node = Scalar(phrase.place, parameter.default)
        if scope.is_name_from_elsewhere(parameter.default):
            raise phrase.lacks(parameter)
        if parameter.default == "you" and scope.subject(PLAYER) is not scope.variables["you"]:
            message = f"This `{phrase.word.name}` is about `you`, not the nearest player. Write whom you mean after it."
            scope.doubts.append(Problem(phrase.place, message))
    if node is not None:
        return check_value(node, [parameter.type], scope, many=parameter.many)
    if parameter.default is Default.SUBJECT and (subject := scope.subject(parameter.type)):
        scope.note_assumption(phrase.place, phrase.word.name, parameter.name, subject)
        return subject
    raise phrase.lacks(parameter)


def _refuse_chance_if_standing(phrase: Phrase, scope: Scope) -> None:
    if scope.is_standing:
        raise refusal(
            phrase.place,
            f"`{phrase.word.name}` involves chance, so it cannot be used under `{scope.trigger.name}`, "
            "which is worked out afresh after every change. Put it under a trigger.",
        )


def _read_equality(phrase: Phrase, scope: Scope) -> Call:
    comparable = {word.result: None for word in scope.vocabulary.words if word.parameters or word.result.plural}
    left = check_value(phrase.required("left"), [*ANY_VALUE, *comparable], scope)
    return Call(phrase.word, (left, check_value(phrase.required("right"), [left.type], scope)))


def _read_form(phrase: Phrase, scope: Scope) -> Value:
    name = phrase.word.name
    if phrase.word in SELECTORS:
        return _read_selector(phrase, name, phrase.required("what"), scope)
    if name == "not":
        return Not(check_value(phrase.required("condition"), [CONDITION], scope))
    if name == "any_of":
        return Junction(False, _conditions(phrase.required("list"), scope))
    if name == "other":
        return _read_other(phrase.place, scope)
    if name in ("any", "count"):
        return (Exists if name == "any" else Count)(check_things(phrase, scope))
    if name in ("total", "highest", "lowest"):
        over = phrase.required("over")
        things = _read_selector(phrase, "every", over, scope) if _noun(over, scope) else _things(over, scope)
        item = Variable(things.type, f"that {things.type.noun}")
        return Fold(name, things, item, check_value(phrase.required("value"), [NUMBER], scope.testing(item, name)))
    raise refusal(phrase.place, f"`{name}` is an action, so it cannot be part of another. Give it its own `- ` line.")


def _read_other(place: Place, scope: Scope) -> Value:
    item, *outer = scope.subjects or (None,)
    former = next((subject for subject in outer if subject and item and subject.type == item.type), None)
    if not isinstance(item, Variable) or item.slot is not None or former is None:
        raise refusal(place, "Other than what? Use `other` under `where`, or write `is_not: [first, second]`.")
    return Call(scope.vocabulary.keyed("unequal"), (item, former), is_short_form=True)


def _noun(node: Node, scope: Scope) -> Type | None:
    return scope.vocabulary.thing(as_key(node.text)) if isinstance(node, Scalar) else None


def _things(node: Node, scope: Scope) -> Value:
    return check_value(node, [THING], scope, many=True)


def check_things(phrase: Phrase, scope: Scope) -> Value:
    """What `count`, `any` or `each` goes over. A bare noun is short for `every`, with its options beside it."""
    node = phrase.required("things")
    if _noun(node, scope):
        return _read_selector(phrase, "every", node, scope)
    for parameter in SELECTOR_PARAMETERS:
        if parameter.name in phrase.arguments and (parameter.name, phrase.word.name) != ("as", "each"):
            raise refusal(
                phrase.arguments[parameter.name].place,
                f"This `{parameter.name}` is outside what `{phrase.word.name}` goes over. Move it inside.",
            )
    return _things(node, scope)


def new_name(node: Node, scope: Scope) -> str:
    name = as_key(scalars.text(node, subject="A name"))
    reserved = words_named(name, scope.vocabulary) or scope.vocabulary.thing(name) or name in scalars.TRUTHS
    if reserved or name in scope.variables or as_id(name) in scope.ids:
        raise refusal(node.place, f"{quoted(name)} already means something here. Pick another name.")
    if not name[:1].isalpha():
        raise refusal(node.place, f"{quoted(name)} cannot be a name. Start it with a letter.")
    return name


def _read_selector(phrase: Phrase, pick: str, noun: Node, scope: Scope) -> Select:
    thing = _noun(noun, scope)
    if thing is None:
        scalars.one_of(noun, [thing.noun for thing in scope.vocabulary.things], "thing to pick")
    assert thing is not None
    if pick == "choose" and scope.no_choices:
        raise refusal(phrase.place, f"Nobody can be asked to `choose` {scope.no_choices}. Choose first, with `let`.")
    if pick == "random":
        _refuse_chance_if_standing(phrase, scope)
    given = phrase.arguments
    if "most" in given and "least" in given:
        raise refusal(given["least"].place, "`most` and `least` cannot both apply. Keep one.")
    item = Variable(thing, f"that {thing.noun}", name=new_name(given["as"], scope) if "as" in given else "")
    inner = scope.naming(item.name, item) if item.name else scope

    def number(key: str, within: Scope) -> Value | None:
        return check_value(given[key], [NUMBER], within) if key in given else None

    return Select(
        pick,
        _read_source(phrase, thing, scope),
        item,
        _conditions(given["where"], inner.testing(item, "where")) if "where" in given else (),
        number("most", inner.testing(item, "most")),
        number("least", inner.testing(item, "least")),
        number("amount", scope),
        check_chooser(phrase, scope) if pick == "choose" else None,
    )


def _read_source(phrase: Phrase, thing: Type, scope: Scope) -> Value:
    """A selector's `in`: a place that holds such things, or some of those things themselves."""
    lister = scope.vocabulary.keyed(thing.lister)
    if "in" not in phrase.arguments:
        for parameter in lister.parameters:
            if parameter.default is Default.SUBJECT and not scope.subject(parameter.type):
                holder = next(each for each in scope.vocabulary.things if parameter.type.accepts(each))
                example = f"{{every: {thing.noun}, in: {{every: {holder.noun}}}}}"
                raise refusal(phrase.place, f"Say where to look for {thing.plural}, with `in`, as in `{example}`.")
        return Call(lister, tuple(check_argument(phrase, parameter, scope) for parameter in lister.parameters))
    places = [parameter.type for parameter in lister.parameters]
    source = check_value(phrase.arguments["in"], [thing, *places], scope, many=True)
    return source if source.type == thing else Call(lister, (source,))


def check_chooser(phrase: Phrase, scope: Scope) -> Value:
    if "by" in phrase.arguments:
        return check_value(phrase.arguments["by"], [PLAYER], scope)
    if chooser := scope.chooser or scope.subject(PLAYER):
        return chooser
    raise refusal(phrase.place, f"`{phrase.word.name}` needs a player under `by:`. There is none to assume here.")
