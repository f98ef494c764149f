"""Reads and type-checks what has a value: numbers, conditions and things."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from difflib import get_close_matches
from functools import reduce
from typing import Any

from workbench.inputs import scalars
from workbench.inputs.nodes import Entry, Mapping, Node, Scalar, Sequence, as_id, as_key
from workbench.inputs.problems import InputError, Problem, Problems, quoted, refusal, suggestion
from workbench.language.games import words
from workbench.language.games.boards import DIRECTIONS
from workbench.language.games.forms import ANY, LABEL, PIECE, SPACE, ZONE, Defined, Form, Noun, Pick
from workbench.language.games.nouns import LIBRARY, Definition, library_words
from workbench.language.games.pieces import Attribute
from workbench.language.games.scope import Given, Phrase, Scope, entries_in, heads_of, phrase_of
from workbench.language.games.set_up import spec_of
from workbench.language.games.words import COMPARISONS
from workbench.language.limits import LARGEST_NUMBER
from workbench.language.phrases import a_or_an
from workbench.language.syntax import Call, Junction, Let, Literal, Value, Variable, uses_chance
from workbench.language.words import ACTION, CONDITION, NUMBER, PLAYER, Default, Parameter, Type, Word

READERS: dict[str, Callable[[Phrase, Type | None, Scope], Value]] = {}  # for words that need more than their options
DEEPEST_WORDS = 12
_LOOKS_LIKE_NUMBER = re.compile(r"\s*[-+\N{MINUS SIGN}]?[\d.][\d.,\s]*")
_SPAN = re.compile(r"\s*(-?[0-9]+)\s*\.\.\s*(-?[0-9]+)\s*")
_NOTHING = ("none", "nobody", "nothing", "nowhere")
_SUPPLIED = {
    "you": "Nobody is `you` here. Put this within a turn, or use `each: player`.",
    "this": "There is no `this` outside the text of a piece.",
    "here": "There is no `here` outside the text of a piece or a space.",
    "actor": "There is an `actor` only under a trigger.",
    "it": "There is an `it` only under a trigger that is about a piece or a space.",
    "how_many": "There is a `how_many` only under a trigger, or in the `do` of a `trigger`.",
}
_FAMILIES: dict[str, Type] = dict.fromkeys(("piece", "card", "token", "die"), PIECE)
_FAMILIES |= {"zone": ZONE, "space": ZONE, "player": PLAYER}
_BUILT_IN = {word.key: word for word in words.BUILT_IN}


def built_in(key: str, *arguments: Any, **more: Any) -> Form:
    return Form(_BUILT_IN[key], arguments, **more)


def read_value(node: Node, wanted: Type | None, scope: Scope, many: bool) -> Value:
    inner, there = scope.unwrapped(node)
    wanted = None if wanted == ANY else wanted
    value = _fitted(_read(inner, wanted, there, many), inner, wanted, there, many)
    if inner is not node and isinstance(node, Scalar) and isinstance(given := scope.names[as_key(node.text)], Given):
        given.said[given.name] = value
    return value


def _fitted(value: Value, node: Node, wanted: Type | None, scope: Scope, many: bool) -> Value:
    if (names := getattr(wanted, "names", ())) and isinstance(value, Literal) and LABEL.accepts(value.type):
        scalars.one_of(node, (*names, "none"), wanted.noun)  # type: ignore[union-attr]
    if wanted and not wanted.accepts(value.type):
        if PIECE.accepts(wanted) and ZONE.accepts(value.type) and many:
            return pieces_in(value, wanted, scope)
        if PIECE.accepts(value.type) and wanted in (SPACE, LABEL) and (wanted == SPACE or not value.many):
            value = built_in("location" if wanted == SPACE else "kind", value, gives_many=value.many)
        else:
            hint = " Compare it, as with `at_least: 1`." if value.type == NUMBER and wanted == CONDITION else ""
            hint = " Put `count:` before it to count." if value.type.plural and wanted == NUMBER else hint
            hint = (
                " Put `any:` before it to ask if there is one." if value.type.plural and wanted == CONDITION else hint
            )
            found, needed = a_or_an(value.type.noun), a_or_an(wanted.noun)
            raise refusal(node.place, f"{label_of(node)} is {found}, but {needed} is needed here.{hint}")
    if value.many and not many:
        raise refusal(
            node.place,
            f"{label_of(node)} can be more than one {value.type.noun}, but just one is needed here. "
            "Pick one with `first`, `choose` or `random`, or use `each`.",
        )
    return value


def label_of(node: Node) -> str:
    entries = entries_in(node)
    return quoted(next(iter(entries.values())).key.text) if entries else "This"


def pieces_in(zones: Value, type_: Type, scope: Scope, *tests: Callable[[Variable], Value]) -> Pick:
    item = Variable(type_, f"that {type_.noun}")
    return Pick("every", Form(words.PIECES_IN, (zones,), gives=type_), item, tuple(test(item) for test in tests))


def _read(node: Node, wanted: Type | None, scope: Scope, many: bool) -> Value:
    if isinstance(node, Sequence):
        return _read_list(node, wanted, scope)
    if isinstance(node, Scalar) and (value := _read_name(node, wanted, scope)):
        return value
    entries = entries_in(node)
    heads = heads_of(entries, scope)
    bounds = [key for key in entries if key in COMPARISONS and key in heads]
    if bounds and len(entries) > len(bounds):
        left = Mapping(node.place, {key: entry for key, entry in entries.items() if key not in bounds})
        is_numeric = not {"is", "is_not"} & set(bounds)
        return _compared(
            scope.value(left, NUMBER if is_numeric else None), {key: entries[key] for key in bounds}, scope
        )
    if len(heads) > 1 and wanted == CONDITION and len(heads) == len(entries):
        return Junction(
            True, tuple(scope.value(Mapping(each.key.place, {key: each}), wanted) for key, each in entries.items())
        )
    if len(heads) > 1:
        fix = "Make a list of them." if wanted == CONDITION else "Keep one, or indent one under the other."
        raise refusal(entries[heads[1]].key.place, f"`{heads[0]}` and `{heads[1]}` are side by side. {fix}")
    if len(entries) == 1 and isinstance(node, Mapping) and (named := _about_a_name(node, wanted, scope)):
        return named
    faults: list[InputError] = []
    for word in _candidates(entries[heads[0]].key, wanted, scope) if heads else ():
        try:
            value = _read_word(entries, heads[0], word, wanted, scope)
            return _fitted(value, node, wanted, scope, many)
        except InputError as error:
            faults.append(error)
    is_own_word = bool(heads and faults) and scope.meanings(entries[heads[0]].key)[0].key == "typed"
    may_be_label = not is_own_word or bool(wanted and wanted.plural)
    if isinstance(node, Scalar) and may_be_label and (value := _read_label(node, wanted, scope, many)):
        return value
    if heads and not faults:
        needed = a_or_an(wanted.noun) if wanted else "a value"
        raise refusal(node.place, f"`{heads[0]}` is a step, but {needed} is needed here. Give it its own `- ` line.")
    raise faults[0] if faults else unknown(node, wanted, scope)


def _about_a_name(node: Mapping, wanted: Type | None, scope: Scope) -> Value | None:
    """`{luck, is: 1}` leaves a name with nothing after it, and `{luck: 1}` tests one."""
    ((key, entry),) = node.entries.items()
    if isinstance(entry.value, Scalar) and entry.value.is_missing:
        return scope.value(entry.key, wanted, many=True)
    if wanted == CONDITION and (key in scope.names or key.startswith("that_")):
        return _tested(scope.value(entry.key), entry.value, scope)
    return None


def _candidates(key: Scalar, wanted: Type | None, scope: Scope) -> list[Word]:
    """Those that give what is wanted come first, and of those, the one about the nearest thing."""

    def distance(word: Word) -> tuple[bool, int]:
        about = [each.type for each in word.parameters[:1] if each.default is Default.SUBJECT]
        near = (at for at, subject in enumerate(scope.subjects) if about and about[0].accepts(subject.type))
        fits = wanted is None or word.result == ANY or wanted.accepts(word.result)
        return not fits, next(near, len(scope.subjects)) if about else 0

    found = [word for word in scope.meanings(key) if word.result != ACTION]
    return [word for word in found if word.key == "typed"] or sorted(found, key=distance)


def _read_word(entries: dict[str, Entry], head: str, word: Word, wanted: Type | None, scope: Scope) -> Value:
    main = entries[head].value
    is_given = not (isinstance(main, Scalar) and main.is_missing)
    is_property = word.result not in (CONDITION, ANY) and not word.many and not word.pair
    is_property &= all(each.name in ("of", "for") for each in word.parameters)
    if wanted == CONDITION and is_given and (is_property or _is_bare_definition(word)):
        bare = entries | {head: Entry(entries[head].key, Scalar(main.place, "", is_missing=True))}
        return _tested(_read_word(bare, head, word, None, scope), main, scope)
    if (
        word.result == CONDITION
        and isinstance(main, Scalar)
        and as_key(main.text) in ("yes", "no")
        and len(entries) == 1
        and word.key != "not"
    ):
        return _tested(scope.value(entries[head].key, CONDITION), main, scope)
    if word.pair:
        return _read_pair(word, entries[head], scope)
    phrase = phrase_of(entries, head, word, scope)
    if word.by_chance and not scope.may_roll:
        raise refusal(phrase.place, f"Nothing can be left to chance {scope.no_choices}. Do that first, with `let`.")
    return READERS.get(word.key, read_options)(phrase, wanted, scope)


def _is_bare_definition(word: Word) -> bool:
    return word.key in ("defined", "typed") and not word.parameters


def _tested(value: Value, node: Node, scope: Scope) -> Value:
    """`{suit: hearts}`, `{suit: [hearts, spades]}` or `{cost: {at_least: 3}}`."""
    if isinstance(node, Mapping) and node.entries and node.entries.keys() <= COMPARISONS.keys():
        return _compared(value, node.entries, scope)
    other = scope.value(node, value.type, many=True)
    _check_possible(value, other, node, scope)
    return built_in("is_one_of", other, value) if other.many else Call(COMPARISONS["is"], (value, other))


def _compared(left: Value, bounds: dict[str, Entry], scope: Scope) -> Value:
    name = Variable(left.type, "it") if len(bounds) > 1 else left  # so that a die is rolled once
    tests = []
    for key, entry in bounds.items():
        if key not in ("is", "is_not") and left.type != NUMBER:
            raise refusal(
                entry.key.place, f"`{key}` compares numbers, and this is {a_or_an(left.type.noun)}. Use `is`."
            )
        right = scope.value(entry.value, left.type)
        _check_possible(left, right, entry.value, scope)
        tests.append(Call(COMPARISONS[key], (name, right)))
    return tests[0] if name is left else Form(words.WITH, (name, left, Junction(True, tuple(tests))), gives=CONDITION)


def refuse_if_the_same(value: Value, other: Value, node: Node, scope: Scope) -> None:
    """Within two selectors, both sides are about the inner thing."""

    def bare(side: Value) -> Value:
        is_shifted = isinstance(side, Call) and side.word.key in ("plus", "minus")
        return side.arguments[0] if is_shifted and isinstance(side.arguments[1], Literal) else side  # type: ignore[union-attr]

    is_written_out = not scope.moment and all(name.startswith("action ") for name in scope.expanding)
    if is_written_out and bare(value) == bare(other) and not (isinstance(value, Literal) or uses_chance(value)):
        fix = "Name the outer one with `as: first_one`, and write as in `{cost: first_one}`."
        raise refusal(node.place, f"Both sides are about the same thing here, so the answer never changes. {fix}")


def _check_possible(value: Value, other: Value, node: Node, scope: Scope) -> None:
    refuse_if_the_same(value, other, node, scope)
    if not (isinstance(value, Form) and value.type == LABEL and isinstance(other, Literal) and other.value):
        return
    meaning, game = getattr(value.word, "meaning", None), scope.game
    known = {"role": [role.id for role in game.roles], "kind": [kind.id for kind in game.kinds]}.get(value.word.key)
    known = list(game.spec.difficulties) if value.word.key == "difficulty" else known
    known = list(meaning.spec.answers) if value.word.key == "ruling" and meaning else known
    if isinstance(meaning, Attribute) and meaning not in scope.checking.reassigned:
        known = [str(each) for each in (*meaning.values.values(), meaning.default) if each]
    if known is not None and (label := list(game.labels)[other.value - 1]) not in known:
        raise refusal(node.place, f"`{value.word.name}` is never {quoted(label)}. {suggestion(label, known)}")


def _read_pair(word: Word, entry: Entry, scope: Scope) -> Value:
    node, scope = scope.unwrapped(entry.value)
    takes_more = word.name in ("plus", "times", "larger", "smaller")
    if not isinstance(node, Sequence) or len(node.items) < 2 or (len(node.items) > 2 and not takes_more):
        raise refusal(entry.key.place, f"`{word.name}` needs two things, as in `{word.name}: [first, second]`.")
    if word.name in COMPARISONS:
        left = scope.value(node.items[0], None if word.name in ("is", "is_not") else NUMBER)
        return _compared(left, {word.name: Entry(entry.key, node.items[1])}, scope)
    return reduce(lambda left, right: Call(word, (left, right)), each_of(node.items, NUMBER, scope))


def each_of(nodes: tuple[Node, ...], wanted: Type | None, scope: Scope, *, many: bool = False) -> tuple[Value, ...]:
    problems, values = Problems(), []
    for node in nodes:
        with problems.gathering():
            values.append(scope.value(node, wanted, many=many))
    problems.raise_if_any()
    return tuple(values)


def _read_list(node: Sequence, wanted: Type | None, scope: Scope) -> Value:
    if not node.items:
        raise refusal(node.place, "This list is empty. Add something to it, or delete the line.")
    wanted = wanted or scope.value(node.items[0], many=True).type
    items = each_of(node.items, wanted, scope, many=wanted != CONDITION)
    return Junction(True, items) if wanted == CONDITION else Form(words.LIST, (items,), gives=wanted)  # type: ignore[arg-type]


def _read_name(node: Scalar, wanted: Type | None, scope: Scope) -> Value | None:
    key = as_key(node.text)
    if isinstance(named := scope.names.get(key), Given) or named is not None:
        assert not isinstance(named, Given)
        return named
    for number, (option, english) in enumerate(wanted.options if wanted else ()):
        if key == option:
            return Literal(wanted or ANY, number, english)
    if wanted and as_id(key) in getattr(wanted, "names", ()):
        return replace(label_literal(as_id(key), scope), type=wanted)
    if key in ("yes", "no", "true", "false") and wanted in (None, CONDITION):
        return Literal(CONDITION, int(scalars.TRUTHS[key]), key)
    if key in _NOTHING and (wanted is None or wanted.plural):
        return Literal(wanted or (PLAYER if key == "nobody" else LABEL), 0, "nobody" if wanted == PLAYER else key)
    if (span := _SPAN.fullmatch(node.text)) and wanted in (None, NUMBER):
        return Form(words.NUMBERS, each_of(tuple(Scalar(node.place, end) for end in span.groups()), NUMBER, scope))
    if _LOOKS_LIKE_NUMBER.fullmatch(node.text) and not (wanted and wanted.plural and as_id(key) in scope.game.labels):
        number = scalars.whole_number(node, -LARGEST_NUMBER, LARGEST_NUMBER)
        return Literal(NUMBER, number, str(number))
    if key in _SUPPLIED:
        raise refusal(node.place, _SUPPLIED[key])
    if key.startswith("that_") and key not in scope.words:
        family = scope.game.nouns.get(key[5:]) or _FAMILIES.get(key[5:])
        if subject := family and scope.nearest(family):
            return subject
        raise refusal(node.place, f"No {key[5:]} has been picked here. Pick one first, with `choose` or `each`.")
    return None


def label_literal(label: str, scope: Scope) -> Literal:
    scope.checking.used.add(label)
    names = (each.name for each in (*scope.game.kinds, *scope.game.roles) if each.id == label)
    return Literal(LABEL, scope.game.labels[label], next(names, label.replace("-", " ")))


def answers_to(label: str, family: Type, thing: Value, scope: Scope) -> Value:
    for attribute in scope.game.attributes[family].values():
        if label in attribute.values.values():
            scope.checking.used.add(attribute)
    return Form(words.ANSWERS_TO, (label_literal(label, scope), thing), meaning=(label, family))


def _read_label(node: Scalar, wanted: Type | None, scope: Scope, many: bool) -> Value | None:
    """A name alone can also be a test of the nearest thing, or stand for the pieces that answer to it."""
    label, game = as_id(node.text), scope.game
    if label not in game.labels:
        return None
    if wanted == CONDITION:
        for subject in scope.subjects:
            for family in (PIECE, ZONE, PLAYER):
                if family.accepts(subject.type) and game.answering_to(label, family):
                    return answers_to(label, family, subject, scope)
        raise refusal(node.place, f"Nothing here could be {quoted(node.text)}. Put this under a `where`, or use `any`.")
    if wanted == PLAYER and label in (roles := [role.id for role in game.roles]):
        return Form(words.ROLES_PLAYER, (label_literal(label, scope),), meaning=roles.index(label) + 1)
    if wanted and PIECE.accepts(wanted) and game.answering_to(label, PIECE):
        found = pieces_in(built_in("anywhere"), wanted, scope, lambda item: answers_to(label, PIECE, item, scope))
        specs = [spec_of(kind) for kind in game.answering_to(label, PIECE)]
        is_unique = len(specs) == 1 and specs[0].count == 1 and specs[0].per == "game"
        return found if many and not is_unique else replace(found, pick="first")
    return label_literal(label, scope)


def unknown(node: Node, wanted: Type | None, scope: Scope, also: tuple[str, ...] = ()) -> InputError:
    needed = "a step" if wanted == ACTION else a_or_an(wanted.noun) if wanted else "anything"
    entries = entries_in(node)
    if not any(entries):
        return refusal(node.place, f"Nothing is written here, where {needed.replace('any', 'some')} is needed.")
    key = next((entry.key for name, entry in entries.items() if name not in words.OPTION_NAMES), None)
    if key is None:
        key = next(iter(entries.values())).key
        return refusal(
            key.place, f"{quoted(key.text)} is part of another line. Line it up under that word, with no dash."
        )
    if set(key.text) & set("<>=+*/"):
        advice = "Write sums and comparisons in words, as in `{plus: [coins, 1]}` and `{at_least: [coins, 3]}`."
    elif key.text.startswith("-"):
        advice = f"For a negative, write `{{minus: [0, {key.text[1:]}]}}`, or use `lose`."
    elif ":" in key.text:
        advice = "Put a space after the colon."
    elif wanted and wanted.options:
        advice = suggestion(as_key(key.text), [option for option, _ in wanted.options])
    else:
        advice = _advice(as_key(key.text), wanted, scope, also)
    return refusal(key.place, f"{quoted(key.text)} is not {needed} known here. {advice}")


def _advice(key: str, wanted: Type | None, scope: Scope, also: tuple[str, ...]) -> str:
    """The game's own names come first. One of the language's is offered only if it is very close."""
    known = [name for name, each in scope.words.items() if any(_could_be(word, wanted) for word in each)]
    labels = [] if wanted in (NUMBER, ACTION) else list(scope.game.labels)
    own = [*also, *(name for name in known if name not in library_words()), *(() if wanted == ACTION else scope.names)]
    own_labels = [label for label in labels if label not in DIRECTIONS]
    if wanted and wanted.noun == "direction":
        return suggestion(key, DIRECTIONS)
    own = [*own_labels, *own] if wanted == LABEL else [*own, *own_labels]
    if close := get_close_matches(key, [*own, *known, *labels], 1, 0.6 if wanted == ACTION else 0.75):
        return f"Did you mean `{close[0]}`?"
    if wanted == ACTION:
        return "Use a word of the language such as `gain`, `move` or `choose`, or define it under `actions` or `words`."
    return suggestion(key, own) if own else "Declare it first."


def _could_be(word: Word, wanted: Type | None) -> bool:
    if ACTION in (wanted, word.result):
        return wanted == word.result
    return wanted in (None, CONDITION) or word.result == ANY or bool(wanted and wanted.accepts(word.result))


def read_option(phrase: Phrase, parameter: Parameter, scope: Scope) -> Any:
    node, default = phrase.get(parameter.name), parameter.default
    if node is None and default is Default.OPTIONAL:
        return None
    if node is None and default in (Default.SUBJECT, "nearest, if any"):
        subject = next(
            (
                each
                for each in scope.subjects
                if parameter.type.accepts(each.type) and (parameter.many or not each.many)
            ),
            None,
        )
        is_being_tested = scope.choices is None and not isinstance(phrase.word, Noun)
        piece = scope.nearest(PIECE) if parameter.type == SPACE else None
        if piece and (subject is None or (is_being_tested and piece is scope.subjects[0])):
            return built_in("location", piece)
        if subject is None and default is Default.SUBJECT:
            fix = "Put this within a turn, or say whose." if parameter.type == PLAYER else "Say which."
            fault = f"`{phrase.word.name}` is about {a_or_an(parameter.type.noun)}, and there is none to assume here."
            raise refusal(phrase.place, f"{fault} {fix}")
        return subject
    if node is None and isinstance(default, str):
        with suppress(InputError):
            return scope.value(Scalar(phrase.place, default), parameter.type, many=parameter.many)
        if default in scope.words and scope.nearest(PLAYER) is None:
            raise refusal(phrase.place, f"Whose `{default}`? Put this within a turn, or add `for: {{every: player}}`.")
    if node is None:
        raise phrase.lacks(parameter)
    return scope.steps(node) if parameter.type == ACTION else scope.value(node, parameter.type, many=parameter.many)


def read_options(phrase: Phrase, wanted: Type | None, scope: Scope) -> Form:
    problems, word, arguments = Problems(), phrase.word, []
    for parameter in word.parameters:
        with problems.gathering():
            arguments.append(read_option(phrase, parameter, scope))
    if isinstance(word, Noun) and word.key in ("attribute", "counter"):
        scope.checking.used.add(word.meaning)
        problems.found += getattr(word.meaning, "faults", ())
    problems.raise_if_any()
    is_mapped = bool(word.result.plural and arguments) and word.parameters[0].name == "of" and arguments[0].many
    return Form(word, tuple(arguments), place=phrase.place, gives_many=is_mapped)


def expanded(phrase: Phrase, scope: Scope, read: Callable[[Node, Scope], Any]) -> Defined:
    """A fault within the library is laid at the designer's line that uses it."""
    word, said = phrase.word, dict[str, Any]()
    assert isinstance(word, Noun)
    definition: Definition = word.meaning
    scope.checking.used.add(definition)
    if word.name in scope.expanding or len(scope.expanding) > DEEPEST_WORDS:
        raise refusal(phrase.place, f"`{word.name}` is defined in terms of itself. Use `repeat`, or another word.")
    names = {name: value for name, value in scope.names.items() if name in _SUPPLIED or name.startswith("that_")}
    lets = []
    for name, default in definition.defaults.items():
        node = phrase.get(name) or default or phrase[name]
        value = _settled(node, scope)
        if value is None:
            names[name] = Given(node, scope, name, said)
        elif definition.spec.do is None or isinstance(value, Variable):
            names[name] = said[name] = value
        else:
            lets.append(Let(Variable(value.type, "", value.many, name=name), value))
            names[name], said[name] = lets[-1].variable, value
    own_words = library_words() if definition.is_librarys else scope.words
    inner = replace(scope, words=own_words, names=names, expanding=(*scope.expanding, word.name), anchor=phrase.place)
    try:
        body = read(definition.spec.do or definition.spec.means, inner)  # type: ignore[arg-type]
    except InputError as error:
        raise InputError(
            *(
                Problem(phrase.place, f"In `{word.name}`: {each.message}")
                if each.place and each.place.source == LIBRARY
                else each
                for each in error.problems
            )
        ) from None
    return Defined(word.name, word.english, (*lets, *body) if lets else body, said)


def _settled(node: Node, scope: Scope) -> Value | None:
    """An option that is a thing, a roll or a choice is worked out once. Others are read wherever they are used."""
    trial = replace(scope, choices=None if scope.choices is None else list(scope.choices))
    try:
        value = trial.value(node, many=True)
    except InputError:
        return None
    is_name = isinstance(scope.unwrapped(node)[0], Scalar) and isinstance(getattr(value, "word", None), Noun)
    is_thing = bool(value.type.plural) and not (LABEL.accepts(value.type) or is_name or isinstance(value, Literal))
    if not (is_thing or uses_chance(value) or trial.choices != scope.choices):
        return None
    if scope.choices is not None:
        scope.choices[:] = trial.choices or ()
    return value
