"""Reads a list of steps, and the words that shape it: conditions, loops, choices and turns."""

from collections.abc import Callable
from dataclasses import replace

from workbench.inputs import scalars
from workbench.inputs.nodes import Entry, Mapping, Node, Scalar, Sequence, as_id, as_key
from workbench.inputs.problems import InputError, Problems, refusal
from workbench.language.games import words
from workbench.language.games.check_selectors import new_name, read_choice, read_pick
from workbench.language.games.check_values import built_in, expanded, read_option, read_options, unknown
from workbench.language.games.forms import (
    UNSAID,
    Choice,
    Defined,
    Form,
    Menu,
    MenuEntry,
    Noun,
    OnceForAll,
    Step,
    Steps,
    key_of,
)
from workbench.language.games.nouns import LIBRARY
from workbench.language.games.scope import Given, Phrase, Scope, entries_in, heads_of, phrase_of
from workbench.language.phrases import a_or_an
from workbench.language.syntax import Call, Each, Exists, If, Let, Literal, Once, Value, Variable, uses_chance
from workbench.language.words import ACTION, CONDITION, NUMBER, PLAYER, Word

_Reader = Callable[[Phrase, Scope], Step]
STEP_READERS: dict[str, _Reader] = {}
MODIFIERS = ("set", "add", "multiply")
_UNTRIED, _ONE = built_in("nothing", meaning=UNSAID), Literal(NUMBER, 1, "1")  # nothing after the first is tried
_ALLOWED_WHEN_STANDING = ("if", "each", "let", "nothing", *MODIFIERS)


def reads_step(*keys: str) -> Callable[[_Reader], _Reader]:
    def register(reader: _Reader) -> _Reader:
        STEP_READERS.update(dict.fromkeys(keys, reader))
        return reader

    return register


def read_steps(written: Node, outer: Scope) -> Steps:
    node, scope = outer.unwrapped(written)
    problems, steps = Problems(), list[Step]()
    for item in node.items if isinstance(node, Sequence) else (node,):
        try:
            line = _read_line(item, scope)
        except InputError as error:
            problems.found += error.problems
            if entries_in(item).keys() & {"let", "choose"}:
                break  # every later use of what it names would be a false alarm
            continue
        steps += line
        for step in line if not isinstance(item, Sequence) else ():
            scope = _after(step, scope)
    problems.raise_if_any()
    if isinstance(written, Scalar) and isinstance(given := outer.names.get(as_key(written.text)), Given):
        given.said[given.name] = tuple(steps)
    return tuple(steps)


def _after(step: Step, scope: Scope) -> Scope:
    """What is chosen becomes the nearest thing of its type, unless it is a player: the turn is still yours."""
    if isinstance(step, Let):
        return scope.naming(step.variable.name, step.variable)
    if not isinstance(step, Choice):
        return scope
    chosen = step.variable
    scope = scope.naming(chosen.name, chosen).naming(as_key(chosen.english), chosen)
    return scope.looking_at(chosen) if step.is_needed and chosen.type != PLAYER else scope


def _read_line(node: Node, scope: Scope) -> Steps:
    scope.spend(node)
    if isinstance(node, Sequence) or scope.unwrapped(node)[0] is not node:
        return scope.steps(node)
    if isinstance(node, Scalar) and _is_action(node, scope):
        return (_menu("one_of", (node,), None, node, scope),)
    entries = entries_in(node)
    if (unless := entries.get("unless")) and "if" not in entries and len(entries) > 1:
        opposite = Mapping(unless.value.place, {"not": Entry(replace(unless.key, text="not"), unless.value)})
        rest = {key: entry for key, entry in entries.items() if key != "unless"}
        return _read_line(Mapping(node.place, {**rest, "if": Entry(unless.key, opposite)}), scope)
    if "if" in entries and "then" not in entries and len(entries) > 1 and isinstance(node, Mapping):
        if "let" in entries or "choose" in entries:
            raise refusal(
                entries["if"].key.place, "What this line names would be lost. Put it under the `then` of an `if`."
            )
        step = Mapping(node.place, {key: entry for key, entry in entries.items() if key != "if"})
        return _with_choices(scope, lambda inner: _guarded(entries["if"].value, step, None, inner))
    heads = heads_of(entries, scope)
    verbs = [head for head in heads if any(word.result == ACTION for word in scope.words[head])]
    if len(verbs) > 1:
        message = f"`{verbs[0]}` and `{verbs[1]}` are side by side. Start each on its own line with `- `."
        raise refusal(entries[verbs[1]].key.place, message)
    if heads and not verbs:
        found = a_or_an(scope.words[heads[0]][0].result.noun)
        raise refusal(entries[heads[0]].key.place, f"`{heads[0]}` is {found}, but a step is needed here.")
    if not verbs:
        raise unknown(node, ACTION, scope, scope.checking.action_ids)
    word = next((word for word in scope.meanings(entries[verbs[0]].key) if word.result == ACTION), None)
    if word is None:
        raise refusal(node.place, f"`{verbs[0]}` is the game's own word, so it needs no `basic`.")
    if scope.is_standing and word.key in MODIFIERS and (own := _settable(entries, word, scope)):
        word = replace(word, parameters=(*word.parameters, *own.parameters))
    if scope.is_standing and word.key not in (*_ALLOWED_WHEN_STANDING, "defined"):
        message = f"`{word.name}` happens at one moment, but this holds all the time. Use `set`, `add` or `multiply`"
        raise refusal(entries[verbs[0]].key.place, f"{message} here, or move this under a trigger.")
    return _with_choices(scope, lambda inner: _read_for(node, verbs[0], word, inner))


def settable_words(scope: Scope) -> dict[str, Noun]:
    nouns = (word for each in scope.checking.words.values() for word in each if isinstance(word, Noun))
    return {word.name: word for word in nouns if word.key == "typed" and word.meaning.spec.set is not None}


def _settable(entries: dict[str, Entry], verb: Word, scope: Scope) -> Noun | None:
    """The word that a modifier changes, if it has a `set`. Its options can then stand beside the modifier."""
    key, under = "to" if verb.name == "add" else "what", entries[verb.name].value
    named = entries[key].value if key in entries else (under.get(key) if isinstance(under, Mapping) else under)
    return settable_words(scope).get(as_key(named.text)) if isinstance(named, Scalar) else None


def _with_choices(scope: Scope, read: Callable[[Scope], Step]) -> Steps:
    """A `choose` within a line becomes a step before it."""
    inner = replace(scope, choices=None if scope.is_standing else [])
    step = read(inner)
    return (*(inner.choices or ()), *(step if isinstance(step, tuple) else (step,)))


def _read_for(node: Node, head: str, word: Word, scope: Scope) -> Step:
    """`for` does a step once for each of some things, with that as the nearest."""
    entries = dict(entries_in(node))
    under = entries[head].value
    is_its_own = word.key == "typed" and any(each.name == "for" for each in word.parameters)
    if not is_its_own and isinstance(under, Mapping) and "for" in under.entries and not heads_of(under.entries, scope):
        entries["for"] = under.entries["for"]
        entries[head] = replace(
            entries[head], value=replace(under, entries={k: v for k, v in under.entries.items() if k != "for"})
        )
    whom = None if is_its_own else entries.pop("for", None)
    phrase, reader = phrase_of(entries, head, word, scope), STEP_READERS.get(word.key, _plain_verb)
    if whom is None:
        return reader(phrase, scope)
    if scope.is_standing and word.key in MODIFIERS:
        return reader(replace(phrase, given=phrase.given | {"for": whom.value}), scope)
    if word.key in ("let", "choose"):
        raise refusal(whom.key.place, f"`for` does not go with `{word.name}`. Use `by` for who chooses, or `each`.")
    things = scope.value(whom.value, many=True)
    if not things.type.plural:
        raise refusal(whom.value.place, f"`for` needs players, pieces or spaces, not {a_or_an(things.type.noun)}.")
    item = Variable(things.type, f"that {things.type.noun}")
    marked = replace(phrase, outer=scope if not things.many or things.type != PLAYER else None)
    return Each(things, item, _with_choices(scope.looking_at(item), lambda inner: reader(marked, inner)))


def _plain_verb(phrase: Phrase, scope: Scope) -> Step:
    scope.checking.used.add(phrase.word.key)
    return read_options(phrase, None, scope)


def _guarded(condition: Node, then: Node, otherwise: Node | None, scope: Scope) -> If:
    problems = Problems()
    with problems.gathering():
        test = scope.value(condition, CONDITION)
    with problems.gathering():
        body = scope.steps(then)
    with problems.gathering():
        alternative = scope.steps(otherwise) if otherwise else ()
    problems.raise_if_any()
    return If(test, body, alternative)


@reads_step("if")
def _if(phrase: Phrase, scope: Scope) -> Step:
    return _guarded(phrase["condition"], phrase["then"], phrase.get("else"), scope)


@reads_step("each")
def _each(phrase: Phrase, scope: Scope) -> Step:
    things = read_pick(phrase, "every", phrase["what"], scope)
    return Each(things, things.item, scope.looking_at(things.item).steps(phrase["do"]))


@reads_step("choose")
def _choose(phrase: Phrase, scope: Scope) -> Step:
    return read_choice(phrase, scope, is_needed=True)


@reads_step("let")
def _let(phrase: Phrase, scope: Scope) -> Step:
    name, value = new_name(phrase["name"], scope), scope.value(phrase["be"], many=True)
    return Let(Variable(value.type, "", value.many, name=name), value)


@reads_step("once_a_turn")
def _once(phrase: Phrase, scope: Scope) -> Step:
    is_shared = (node := phrase.get("for_all")) is not None and scalars.yes_or_no(node, subject="`for_all`")
    return (OnceForAll if is_shared else Once)(scope.steps(phrase["do"]))


@reads_step("defined")
def _defined(phrase: Phrase, scope: Scope) -> Step:
    return expanded(phrase, scope, lambda node, inner: inner.steps(node))


def _test(phrase: Phrase, key: str, scope: Scope, wanted: object = CONDITION) -> Value | None:
    node = phrase.get(key)
    return None if node is None else scope.testing(key).value(node, wanted)  # type: ignore[arg-type]


@reads_step("repeat", "rounds")
def _repeat(phrase: Phrase, scope: Scope) -> Step:
    problems, counted = Problems(), phrase.get("amount")
    steps = phrase.get("do")
    if steps is None and isinstance(counted, Sequence):  # the steps stand straight after the word
        steps, counted = counted, None
    if isinstance(counted, Scalar) and as_key(counted.text) in ("forever", "for_ever"):
        counted = None
    name = Variable(NUMBER, "", name=new_name(phrase.get("as"), scope))
    with problems.gathering():
        amount = counted and scope.value(counted, NUMBER)
        until, as_long_as = _test(phrase, "until", scope), _test(phrase, "while", scope)
    with problems.gathering():
        body = scope.naming(name.name, name).steps(steps or phrase["do"])
    problems.raise_if_any()
    scope.checking.used.update(("round_start", "round_end") if phrase.word.key == "rounds" else ())
    arguments = (amount, body, until, as_long_as, name)
    return Form(words.LOOP, arguments, place=phrase.place, meaning=phrase.word.key == "rounds")  # type: ignore[arg-type]


@reads_step("phase")
def _phase(phrase: Phrase, scope: Scope) -> Step:
    name = as_id(scalars.text(scope.unwrapped(phrase["name"])[0], subject="`phase`"))
    return phase(name, phrase["do"], scope)


def phase(name: str, steps: Node, scope: Scope) -> Form:
    word = next(word for word in words.BUILT_IN if word.key == "phase")
    scope.checking.used.update(f"{as_key(name)}_{moment}" for moment in ("start", "end"))
    return Form(word, (None, scope.steps(steps)), place=scope.place(steps), meaning=name)  # type: ignore[arg-type]


def _is_action(node: Node, scope: Scope) -> bool:
    """Within an action, its own name means the word, if there is one. So does any action's, at a moment."""
    if not isinstance(node, Scalar) or as_id(node.text) not in scope.checking.action_ids or scope.is_standing:
        return False
    is_within = f"action {as_id(node.text)}" in scope.expanding or scope.moment
    return node.place.source != LIBRARY and not (is_within and as_key(node.text) in scope.words)


def _menu(
    word: str, names: tuple[Node, ...], otherwise: Steps | None, at: Node, scope: Scope, by: Value | None = None
) -> Menu:
    if not (chooser := by or scope.nearest(PLAYER)):
        raise refusal(at.place, "Who takes this action? Put it under `take_turns`, `one_turn_each` or `each: player`.")
    problems, entries = Problems(), []
    for name in names:
        with problems.gathering():
            id_ = scalars.one_of(scope.unwrapped(name)[0], scope.checking.action_ids, "action")
            entries.append(scope.checking.read_action(Scalar(scope.place(name), id_)))
    problems.raise_if_any()
    return Menu(word, chooser, tuple(dict.fromkeys(entries)), otherwise, scope.place(at))


def _otherwise(phrase: Phrase, scope: Scope) -> Steps | None:
    return node if (node := phrase.get("otherwise")) is None else scope.steps(node)


@reads_step("one_of")
def _one_of(phrase: Phrase, scope: Scope) -> Step:
    node, there = scope.unwrapped(phrase["actions"])
    chooser, otherwise = _decider(phrase, scope)[0], _otherwise(phrase, scope)
    return _menu("one_of", node.items if isinstance(node, Sequence) else (node,), otherwise, node, there, chooser)


def _decider(phrase: Phrase, scope: Scope) -> tuple[Value, Scope]:
    chooser = read_option(phrase, next(each for each in phrase.word.parameters if each.name == "by"), scope)
    return chooser, replace(scope, subjects=(chooser, *scope.subjects)) if phrase.get("by") else scope


def opened(steps: Steps, chooser: Value) -> Steps:
    """A word with typed options is offered only if it can be done, and its first choice is the way to accept."""
    if steps and isinstance(first := steps[0], Defined):
        return (replace(first, body=opened(tuple(first.opened) or first.body, chooser)), *steps[1:])
    for at, step in enumerate(steps):
        if isinstance(step, Choice) and not step.looks_ahead:
            is_its_own = step.pick.chooser == chooser and not any(type(each) is Let for each in steps[:at])
            there_is_one = built_in("require", Exists(replace(step.pick, pick="every", amount=None, up_to=None)))
            is_some = built_in("require", Call(words.COMPARISONS["at_least"], (step.pick.amount or _ONE, _ONE)))
            tests = (there_is_one, is_some) if step.variable.many and not uses_chance(step) else ()
            return (*steps[:at], *(tests if is_its_own else (_UNTRIED,)), *steps[at:])
        if not isinstance(step, Let) and key_of(step) != "require":
            break
    return steps


@reads_step("may")
def _may(phrase: Phrase, scope: Scope) -> Step:
    chooser, inner = _decider(phrase, scope)
    body = inner.steps(phrase["do"])
    if len(body) == 1 and isinstance(menu := body[0], Menu) and menu.word == "one_of":
        return Menu("may", chooser, (*menu.entries, MenuEntry("no", ())), (), phrase.place)
    return Menu("may", chooser, (MenuEntry("yes", opened(body, chooser)), MenuEntry("no", ())), (), phrase.place)


@reads_step("either")
def _either(phrase: Phrase, scope: Scope) -> Step:
    chooser, inner = _decider(phrase, scope)
    node, inner = inner.unwrapped(phrase["options"])
    options = {as_id(each.key.text): each.value for each in node.entries.values()} if isinstance(node, Mapping) else {}
    options |= {f"option {n}": each for n, each in enumerate(node.items, 1)} if isinstance(node, Sequence) else {}
    if len(options) < 2:
        raise refusal(phrase.place, "`either` needs a list of at least two things to pick between.")
    if all(_is_action(each, inner) for each in options.values()) and isinstance(node, Sequence):
        return _menu("one_of", node.items, (), node, inner, chooser)
    untried = (_UNTRIED,) * bool(scope.moment)
    entries = tuple(MenuEntry(name, (*untried, *inner.steps(each))) for name, each in options.items())
    return Menu("either", chooser, entries, (), phrase.place)


def _turn(phrase: Phrase, scope: Scope) -> Steps:
    """A list of nothing but actions is a choice among them."""
    node, there = scope.unwrapped(phrase["do"])
    items = node.items if isinstance(node, Sequence) else (node,)
    if items and all(_is_action(each, there) for each in items):
        return (_menu("one_of", items, _otherwise(phrase, scope), node, there),)
    if otherwise := phrase.get("otherwise"):
        scope.steps(phrase["do"])  # a misspelt action is the likelier mistake
        raise refusal(otherwise.place, "`otherwise` goes with a list of actions. Move it beside a `one_of`.")
    return scope.steps(phrase["do"])


def _is_within_a_turn(phrase: Phrase, scope: Scope) -> bool:
    """Such turns, and those with `counted: no`, set off no triggers."""
    counted = phrase.get("counted")
    if scope.is_in_turn or (counted and not scalars.yes_or_no(counted, subject="`counted`")):
        return True
    scope.checking.used.update(("turn_start", "turn_end"))
    return False


@reads_step("take_turns", "one_turn_each")
def _turns(phrase: Phrase, scope: Scope) -> Step:
    you, problems = Variable(PLAYER, "you"), Problems()
    inner, about = scope.as_player(you), scope.looking_at(you)
    with problems.gathering():
        body = _turn(phrase, inner)
    with problems.gathering():
        start = _test(phrase, "from", scope, PLAYER)
        order = _test(phrase, "order", scope, words.ORDER)
        ranks = [_test(phrase, key, about.naming("you", you), NUMBER) for key in ("highest_first", "lowest_first")]
        where, until = _test(phrase, "where", about.naming("you", you)), _test(phrase, "until", scope)
        is_fair = _test(phrase, "finish_round", scope)
    problems.raise_if_any()
    arguments = (you, body, start, order, *ranks, where, until, is_fair)
    meaning = phrase.word.key == "one_turn_each", _is_within_a_turn(phrase, scope)
    return Form(words.TURNS, arguments, place=phrase.place, meaning=meaning)  # type: ignore[arg-type]


@reads_step("at_once")
def _at_once(phrase: Phrase, scope: Scope) -> Step:
    you = Variable(PLAYER, "you")
    body = _turn(phrase, scope.as_player(you))
    menu = (
        body[0]
        if len(body) == 1 and isinstance(body[0], Menu)
        else Menu("steps", you, (MenuEntry("", body),), (), phrase.place)
    )
    players = read_pick(
        replace(phrase, given={k: v for k, v in phrase.given.items() if k == "where"}),
        "every",
        Scalar(phrase.place, "player"),
        scope,
    )
    is_nested = _is_within_a_turn(phrase, scope)
    return Form(words.AT_ONCE, (you, menu, players), place=phrase.place, meaning=is_nested)  # type: ignore[arg-type]
