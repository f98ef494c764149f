"""Reads and type-checks what an effect does."""

from collections.abc import Callable
from dataclasses import replace

from workbench.inputs import nodes, scalars
from workbench.inputs.nodes import Mapping, Node
from workbench.inputs.problems import InputError, Problems, refusal
from workbench.language.check_values import (
    ANY_VALUE,
    check_argument,
    check_call,
    check_chooser,
    check_things,
    check_value,
    new_name,
)
from workbench.language.phrases import Phrase, a_or_an, head_keys, split, without
from workbench.language.scope import Scope
from workbench.language.syntax import (
    Action,
    Block,
    Change,
    Each,
    Effect,
    Either,
    If,
    Let,
    May,
    Modify,
    Once,
    Repeat,
    Value,
    Variable,
    asks,
    uses_chance,
)
from workbench.language.words import ACTION, CONDITION, NUMBER, PLAYER, Host, Vocabulary

_CHANGES = {"set": Change.SET, "add": Change.ADD, "multiply": Change.MULTIPLY}
_ALLOWED_WHEN_STANDING = ("if", "each", "let", *_CHANGES)


def check_effects(
    component: Mapping, host: Host, vocabulary: Vocabulary, ids: dict[str, tuple[Value, ...]]
) -> tuple[Effect, ...]:
    """The effects written on one component. `[]` under a trigger switches an inherited one off."""
    problems, effects = Problems(), []
    for trigger in host.triggers:
        if entry := component.entries.get(trigger.name):
            with problems.gathering():
                scope = Scope.of(trigger, vocabulary, ids)
                if body := _block(entry.value, scope):
                    effects.append(Effect(trigger, body, entry.key.place, tuple(scope.doubts)))
    problems.raise_if_any()
    return tuple(effects)


def _block(node: Node, scope: Scope) -> Block:
    problems = Problems()
    actions: list[Action] = []
    for item in node.items if isinstance(node, nodes.Sequence) else (node,):
        try:
            actions += _actions(item, scope)
        except InputError as error:
            problems.found += error.problems
            if isinstance(item, Mapping) and "let" in item.entries:
                break  # every later use of the name would be a false alarm
        else:
            if isinstance(item, Mapping) and isinstance(let := actions[-1], Let):
                scope = scope.naming(let.variable.name, let.variable)
    problems.raise_if_any()
    return tuple(actions)


def _actions(node: Node, scope: Scope) -> Block:
    if isinstance(node, nodes.Sequence):
        return _block(node, scope)
    if isinstance(node, Mapping) and _has_if_beside_it(node, scope):
        return (_with_if_beside_it(node, scope),)
    phrase = split(node, [ACTION], scope.vocabulary)
    name = phrase.word.name
    if phrase.word.result != ACTION:
        raise refusal(phrase.place, f"`{name}` is {a_or_an(phrase.word.result.noun)}, but an action is needed here.")
    if scope.is_standing and name not in _ALLOWED_WHEN_STANDING:
        raise refusal(
            phrase.place,
            f"`{name}` happens at one moment, but `{scope.trigger.name}` holds all the time. "
            "Use `set`, `add` or `multiply` here, or move this under a trigger.",
        )
    if name in _CHANGES:
        return (_modifier(phrase, scope),)
    phrase.refuse_spare_keys()
    return (_FORMS[name](phrase, scope) if phrase.is_form else _verb(phrase, scope),)


def _has_if_beside_it(node: Mapping, scope: Scope) -> bool:
    heads = head_keys(node, scope.vocabulary)
    return "if" in heads and len(heads) > 1 and "let" not in heads and "then" not in node.entries


def _with_if_beside_it(node: Mapping, scope: Scope) -> If:
    """The condition is tested once, before anything that the action goes over is picked."""
    guarded = _guarded(node.entries["if"].value, without(node, "if"), None, scope)
    action = guarded.then[0]
    if isinstance(action, Each) and action.things.many:
        key = next((key for key in ("each", "for", "of", "in") if key in node.entries), "for")
        check_value(node.entries["if"].value, [CONDITION], scope.beside(key, action.item))  # for its doubts alone
    return guarded


def _verb(phrase: Phrase, scope: Scope) -> Action:
    """The player who carries a verb out makes its choices. Several players do so one after another."""
    parameter = next((parameter for parameter in phrase.word.parameters if parameter.acts), None)
    if parameter is None or parameter.name not in phrase.arguments:
        return check_call(phrase, scope)
    try:
        actor = check_argument(phrase, parameter, scope)
    except InputError:
        return check_call(phrase, scope)  # raises this fault together with any others
    scope = scope.beside(parameter.name, actor)
    if not (actor.many or asks(actor) or uses_chance(actor)):
        return check_call(phrase, replace(scope, chooser=actor), {parameter.name: actor})
    each = Variable(PLAYER, "that player")
    return Each(actor, each, (check_call(phrase, replace(scope, chooser=each), {parameter.name: each}),))


def _guarded(condition: Node, then: Node, otherwise: Node | None, scope: Scope) -> If:
    problems = Problems()
    with problems.gathering():
        test = check_value(condition, [CONDITION], scope)
    with problems.gathering():
        body = _block(then, scope)
    with problems.gathering():
        alternative = _block(otherwise, scope) if otherwise else ()
    problems.raise_if_any()
    return If(test, body, alternative)


def _if(phrase: Phrase, scope: Scope) -> Action:
    return _guarded(phrase.required("condition"), phrase.required("then"), phrase.arguments.get("else"), scope)


def _each(phrase: Phrase, scope: Scope) -> Action:
    things = check_things(phrase, scope)
    item = Variable(things.type, f"that {things.type.noun}")
    if "as" in phrase.arguments:
        name = new_name(phrase.arguments["as"], scope)
        item = Variable(things.type, f"that {things.type.noun}", name=name)
        scope = scope.naming(name, item)
    return Each(things, item, _block(phrase.required("do"), scope.looking_at(item)))


def _may(phrase: Phrase, scope: Scope) -> Action:
    chooser = check_chooser(phrase, scope)
    return May(chooser, _block(phrase.required("do"), _chosen_by(chooser, phrase, scope)))


def _either(phrase: Phrase, scope: Scope) -> Action:
    options = scalars.items(phrase.required("options"), subject="`either`")
    if len(options) < 2:
        raise refusal(phrase.place, "`either` needs a list of at least two things to pick between.")
    chooser = check_chooser(phrase, scope)
    return Either(chooser, tuple(_block(option, _chosen_by(chooser, phrase, scope)) for option in options))


def _chosen_by(chooser: Value, phrase: Phrase, scope: Scope) -> Scope:
    if asks(chooser) or uses_chance(chooser):
        raise refusal(phrase.arguments["by"].place, "Pick this player first, with `let`, and put that name here.")
    return replace(scope, subjects=(chooser, *scope.subjects)) if "by" in phrase.arguments else scope


def _let(phrase: Phrase, scope: Scope) -> Action:
    name = new_name(phrase.required("name"), scope)
    value = check_value(phrase.required("be"), ANY_VALUE, scope, many=True)
    return Let(Variable(value.type, "", value.many, name=name), value)


def _repeat(phrase: Phrase, scope: Scope) -> Action:
    return Repeat(check_value(phrase.required("amount"), [NUMBER], scope), _block(phrase.required("do"), scope))


def _once(phrase: Phrase, scope: Scope) -> Action:
    return Once(_block(phrase.required("do"), scope))


_FORMS: dict[str, Callable[[Phrase, Scope], Action]] = {
    "if": _if,
    "each": _each,
    "may": _may,
    "either": _either,
    "let": _let,
    "repeat": _repeat,
    "once_a_turn": _once,
}


def _modifier(phrase: Phrase, scope: Scope) -> Action:
    verb = phrase.word.name
    if not scope.is_standing:
        raise refusal(
            phrase.place,
            f"`{verb}` changes a property for as long as the component is in play, so it belongs under `always`, "
            f"not `{scope.trigger.name}`.",
        )
    first, second = (phrase.required(parameter.name) for parameter in phrase.word.parameters)
    named, amount = (second, first) if verb == "add" else (first, second)
    properties = {word.name: word for word in scope.vocabulary.words if word.layer is not None}
    word = properties[scalars.one_of(named, properties, "property")]
    if verb != "set" and word.result != NUMBER:
        raise refusal(phrase.place, f"`{word.name}` is not a number, so use `set: {word.name}` with `to:`.")
    phrase.refuse_spare_keys(word.parameters)
    owners = Phrase(word, named.place, {key: entry.value for key, entry in phrase.spare.items()}, {})
    # The new value is worked out for each owner in turn, and may refer to it.
    loops: list[tuple[Value, Variable]] = []
    known: dict[str, Value] = {}
    inner = scope
    for parameter in word.parameters:
        owner = known[parameter.name] = check_argument(owners, replace(parameter, many=True), scope)
        if owner.many:
            item = known[parameter.name] = Variable(owner.type, f"that {owner.type.noun}")
            loops.append((owner, item))
            inner = inner.looking_at(item)
    action: Action = Modify(_CHANGES[verb], check_call(owners, scope, known), check_value(amount, [word.result], inner))
    for things, item in reversed(loops):
        action = Each(things, item, (action,))
    return action
