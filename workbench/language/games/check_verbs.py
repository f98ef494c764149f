"""Reads the verbs that need more than their options: counters, modifiers and events."""

from contextlib import suppress
from dataclasses import replace

from workbench.inputs import scalars
from workbench.inputs.nodes import Mapping, Node, Scalar, as_key
from workbench.inputs.problems import InputError, quoted, refusal, suggestion
from workbench.language.games import words
from workbench.language.games.boards import entries_of
from workbench.language.games.check_procedures import alteration, stage_of
from workbench.language.games.check_steps import reads_step, settable_words
from workbench.language.games.check_values import read_option, read_options
from workbench.language.games.forms import PIECE, ZONE, Event, Form, Noun, Step
from workbench.language.games.limits import MOST_REMEMBERED
from workbench.language.games.scope import Phrase, Scope, entries_in
from workbench.language.syntax import Change, Each, Let, Value, Variable, walk
from workbench.language.words import NUMBER, PLAYER, Type

_CHANGEABLE = ("counter", "owner", "shows", "how_many")
_PROPERTIES = ("attribute", "number")


def _target(node: Node, scope: Scope) -> Value:
    """A counter, or something else that a step can change."""
    named, there = scope.unwrapped(node)
    key = next(iter(entries_in(named)), "")
    known = [word for word in there.words.get(key, ()) if word.key in _CHANGEABLE]
    if isinstance(variable := there.names.get(key), Variable) and variable.name and not variable.many:
        scope.checking.reassigned.add(variable)
        return variable
    if key == "how_many" or known:
        found = replace(there, words=there.words | {key: known}).value(named)
        if named is not node:
            with suppress(InputError):
                scope.value(node)  # for the English of a defined word
        return found
    counters = [name for name, each in there.words.items() if any(word.key == "counter" for word in each)]
    if key in settable_words(scope):
        raise refusal(
            named.place, f"`{key}` is changed for as long as a component is at work. Put this under `always`."
        )
    if any(word.key in _PROPERTIES for word in there.words.get(key, ())):
        fix = "Change it under `always` or `lasting`, or declare it under `counters`."
        raise refusal(named.place, f"`{key}` is printed, so a step cannot change it. {fix}")
    raise refusal(named.place, f"{quoted(key)} is not a counter. {suggestion(key, counters)}")


def _amount(phrase: Phrase, node: Node, wanted: Type, scope: Scope) -> Value:
    """`gain: power, for: victim` is by the power of this card, not the victim's."""
    if phrase.outer is None:
        return scope.value(node, wanted)
    return replace(scope, subjects=(*phrase.outer.subjects, scope.subjects[0])).value(node, wanted)


def _change(verb: str, amount: Value, target: Value, receiver: Value | None, phrase: Phrase, scope: Scope) -> Form:
    if isinstance(target, Form) and isinstance(target.word, Noun):
        scope.checking.used.update(
            (f"changes {target.word.name}", f"gain_{target.word.name}", f"lose_{target.word.name}")
        )
    arguments = (amount, target, receiver, scope.nearest(PLAYER))
    return Form(words.CHANGE, arguments, place=phrase.place, meaning=verb)  # type: ignore[arg-type]


@reads_step("gain", "lose", "pay")
def _gain(phrase: Phrase, scope: Scope) -> Step:
    written, there = scope.unwrapped(phrase["amount"])
    pairs = [(phrase.get("of") or Scalar(phrase.place, "points"), phrase["amount"], scope)]
    if not phrase.get("of") and isinstance(written, Mapping) and _lists_counters(written, there):
        pairs = [(entry.key, entry.value, there) for entry in written.entries.values()]
    steps = []
    for counter, amount, where in pairs:
        if not phrase.get("of") and "points" not in where.words:  # within the library
            where = replace(where, words=scope.checking.words)
        target, to = _target(counter, where), phrase.get("to")
        if target.type != NUMBER:
            raise refusal(
                counter.place, f"This holds no number, so it cannot be changed by `{phrase.word.name}`. Use `set`."
            )
        receiver = _receiver(to, counter, where, scope) if to else None
        steps.append(_change(phrase.word.name, _amount(phrase, amount, NUMBER, where), target, receiver, phrase, scope))
    return tuple(steps)


def _receiver(to: Node, counter: Node, where: Scope, scope: Scope) -> Value:
    """Another player's counter, or another counter such as a pot."""
    with suppress(InputError):
        if (pot := _target(to, replace(scope, names={}))).type == NUMBER:
            return pot
    return _target(counter, where.looking_at(scope.value(to, PLAYER)))


def _lists_counters(written: Mapping, scope: Scope) -> bool:
    """`{coins: 2}` is so many coins, and `{coins: you}` is the number that you have."""
    for key, entry in written.entries.items():
        if not (any(word.key == "counter" for word in scope.words.get(key, ())) or key in scope.names):
            return False
        with suppress(InputError):
            if scope.value(entry.value).type.plural:
                return False
    return bool(written.entries)


@reads_step("set", "add", "multiply")
def _set(phrase: Phrase, scope: Scope) -> Step:
    verb = phrase.word.name
    named, amount = {"set": ("what", "to"), "add": ("to", "amount"), "multiply": ("what", "by")}[verb]
    written = phrase.get(phrase.word.parameters[0].name)
    if verb != "multiply" and "to" not in phrase.given and isinstance(written, Mapping):  # as in `set: {pot: 0}`
        each = ({**phrase.given, named: entry.key, amount: entry.value} for entry in written.entries.values())
        return tuple(_set(replace(phrase, given=given), scope) for given in each)
    if scope.is_standing:
        own = settable_words(scope).get(as_key(getattr(phrase[named], "text", "")))
        if own:
            return alteration(phrase, own, phrase[amount], scope)
        return _modifier(phrase, phrase[named], phrase[amount], scope)
    if phrase.get("last"):
        raise refusal(phrase.place, "`last` is for modifiers, under `always` or `lasting`. Delete it.")
    if owners := phrase.get("of"):
        things = scope.value(owners, many=True)
        item, given = (
            Variable(things.type, f"that {things.type.noun}"),
            {k: v for k, v in phrase.given.items() if k != "of"},
        )
        return Each(
            things, item, (_set(replace(phrase, given=given, outer=phrase.outer or scope), scope.looking_at(item)),)
        )
    target = _target(phrase[named], scope)
    if verb != "set" and target.type != NUMBER:
        raise refusal(phrase.place, f"This holds no number, so it cannot be changed by `{verb}`. Use `set`.")
    value = _amount(phrase, phrase[amount], target.type, scope)
    if verb == "multiply":
        value = Form(words.PAIRS["times"], (target, value))
    return _change("gain" if verb == "add" else "set", value, target, None, phrase, scope)


def _modifier(phrase: Phrase, named: Node, amount: Node, scope: Scope) -> Step:
    """With `for` alone it is about every piece, as those players see it."""
    key_node, there = scope.unwrapped(named)
    properties = [name for name, each in there.words.items() if any(word.key in _PROPERTIES for word in each)]
    key = as_key(key_node.text) if isinstance(key_node, Scalar) else ""
    if key not in properties:
        is_counter = any(word.key == "counter" for word in there.words.get(key, ()))
        fix = suggestion(key, [*settable_words(scope), *properties])
        fix = "Change a counter under a trigger." if is_counter else fix
        raise refusal(key_node.place, f"{quoted(key)} is not an attribute or one of the game's `numbers`. {fix}")
    things = node if (node := phrase.get("of")) is None else scope.value(node, many=True)
    players = node if (node := phrase.get("for")) is None else scope.value(node, PLAYER, many=True)
    nouns = [word for word in there.words[key] if isinstance(word, Noun) and word.key in _PROPERTIES]
    near = things or next((each for each in scope.subjects if each.type.lister in (PIECE.lister, ZONE.lister)), None)
    noun = next((each for each in nouns if near and each.parameters[0].type.accepts(near.type)), nouns[0])
    owner = noun.parameters[0].type
    if owner == PLAYER:
        things, players = (
            None,
            players or (scope.value(phrase["of"], PLAYER, many=True) if things else scope.nearest(PLAYER)),
        )
    elif things:
        things = scope.value(phrase["of"], owner, many=True)
    elif players is None:
        things = scope.nearest(owner)
    if phrase.word.name != "set" and noun.result != NUMBER:
        raise refusal(phrase.place, f"`{key}` is not a number, so use `set: {key}` with `to:`.")
    item = Variable(owner, f"that {owner.noun}")
    value = (scope.looking_at(item) if things is None or things.many else scope).value(amount, noun.result)
    scope.checking.reassigned.add(noun.meaning)
    meaning = stage_of(phrase), noun, Change[phrase.word.name.upper()]
    return Form(words.MODIFY, (value, item, things, players), place=phrase.place, meaning=meaning)  # type: ignore[arg-type]


def event_named(node: Node, key: str, scope: Scope, prefix: str = "") -> Event:
    events = scope.checking.events
    if key not in events:
        known = [f"{prefix}{name}" for name in events]
        raise refusal(node.place, f"There is no event for {quoted(prefix + key)}. {suggestion(prefix + key, known)}")
    return events[key]


@reads_step("lasting")
def _lasting(phrase: Phrase, scope: Scope) -> Step:
    until = scope.unwrapped(phrase.get("until") or Scalar(phrase.place, "turn_end"))[0]
    key = as_key(scalars.text(until, subject="`until`"))
    event = event_named(until, key.removeprefix("your_"), scope)
    whose = scope.value(Scalar(until.place, "you"), PLAYER) if key.startswith("your_") else None
    body = replace(scope.testing("lasting"), is_standing=True).steps(phrase["do"])
    parts = list(walk(body))
    own = {each for part in parts for each in _bound_by(part)}
    names = tuple(dict.fromkeys(part for part in parts if isinstance(part, Variable) and part not in own))
    if len(names) > MOST_REMEMBERED or any(name.many for name in names):
        message = f"`lasting` can remember up to {MOST_REMEMBERED} single things. For several, put it inside an `each`."
        raise refusal(phrase.place, message)
    return Form(phrase.word, (body, whose), place=phrase.place, meaning=(event, names))  # type: ignore[arg-type]


def _bound_by(part: object) -> list[object]:
    if isinstance(part, Form):
        own = {"modify": 1, "with": 0, "within": 0}.get(part.word.key)
        return [part.meaning] if part.word.key == "connected" else [] if own is None else [part.arguments[own]]
    return [part.variable] if isinstance(part, Let) else [getattr(part, "item", None)]


@reads_step("trigger")
def _trigger(phrase: Phrase, scope: Scope) -> Step:
    own = [as_key(id_) for id_ in entries_of(scope.game.tree, "triggers")]
    event = scope.checking.events[scalars.one_of(scope.unwrapped(phrase["name"])[0], own, "trigger of this game")]
    named = phrase.get("about")
    if named and not event.about:
        raise refusal(
            named.place, f"`{event.name}` is about a player, so use `for`. Or declare it with `about: piece`."
        )
    about = event.about and (scope.value(named, event.about) if named else scope.nearest(event.about))
    if event.about and not about:
        raise phrase.lacks(phrase.word.parameters[1])
    amount = _amount(phrase, phrase.get("amount") or Scalar(phrase.place, "0"), NUMBER, scope)
    settled = Variable(NUMBER, "the amount")
    body = scope.naming("how_many", settled).steps(steps) if (steps := phrase.get("do")) else ()
    scope.checking.used.add(event.name)
    arguments = (settled, about, amount, body, scope.nearest(PLAYER))
    return Form(phrase.word, arguments, place=phrase.place, meaning=event)  # type: ignore[arg-type]


@reads_step("use")
def _use(phrase: Phrase, scope: Scope) -> Step:
    named = scope.unwrapped(phrase["trigger"])[0]
    event = event_named(named, as_key(scalars.text(named, subject="`use`")).removeprefix("on_"), scope, "on_")
    things = [each for each in scope.subjects if PIECE.accepts(each.type) or ZONE.accepts(each.type)]
    thing = scope.value(node) if (node := phrase.get("of")) else next(iter(things), None)
    if thing is None or thing.many or thing.type.lister not in (PIECE.lister, ZONE.lister):
        raise refusal(phrase.place, "`use` needs one piece or space under `of:`.")
    scope.checking.used.add(event.name)
    user = read_option(phrase, phrase.word.parameters[2], scope)
    return Form(phrase.word, (None, thing, user), place=phrase.place, meaning=event)  # type: ignore[arg-type]


@reads_step("cancel")
def _cancel(phrase: Phrase, scope: Scope) -> Step:
    if not scope.can_cancel:
        raise refusal(phrase.place, "There is nothing to cancel here. Put this under a trigger that starts `before_`.")
    return read_options(phrase, None, scope)


@reads_step("swap")
def _swap(phrase: Phrase, scope: Scope) -> Step:
    one = scope.value(phrase["one"])
    if one.type.lister not in (PIECE.lister, ZONE.lister):
        raise refusal(phrase.place, "`swap` needs two pieces, or two zones.")
    return Form(phrase.word, (one, scope.value(phrase["with"], one.type)), place=phrase.place)


@reads_step("pass_on")
def _pass_on(phrase: Phrase, scope: Scope) -> Step:
    zones = {id_: area for id_, area in scope.game.areas.items() if area.is_each_players and not area.shape}
    named = (scope.unwrapped(node)[0] for node in (phrase["zone"], phrase.get("into") or phrase["zone"]))
    areas = tuple(zones[scalars.one_of(node, zones, "zone that each player has")] for node in named)
    way = read_option(phrase, phrase.word.parameters[1], scope)
    return Form(phrase.word, (None, way, None), place=phrase.place, meaning=areas)  # type: ignore[arg-type]


@reads_step("say")
def _say(phrase: Phrase, scope: Scope) -> Step:
    text = " ".join(scalars.text(scope.unwrapped(phrase["text"])[0], subject="`say`").split())
    if phrase.get("amount") and phrase.get("space"):
        raise refusal(phrase.place, "`say` can name an `amount` or a `space`, but not both. Use two lines.")
    options = tuple(read_option(phrase, each, scope) for each in phrase.word.parameters[1:])
    return Form(phrase.word, (None, *options), place=phrase.place, meaning=text)  # type: ignore[arg-type]
