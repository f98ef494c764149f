"""Reads selectors, and the other values whose options are about a thing that is being looked at."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from workbench.inputs import scalars
from workbench.inputs.nodes import Mapping, Node, Scalar, as_id, as_key
from workbench.inputs.problems import InputError, quoted, refusal, suggestion
from workbench.language.games import words
from workbench.language.games.boards import DIRECTIONS, listed_in
from workbench.language.games.check_values import (
    READERS,
    answers_to,
    built_in,
    each_of,
    expanded,
    label_literal,
    read_option,
    read_options,
    refuse_if_the_same,
)
from workbench.language.games.forms import (
    CARD,
    DIE,
    LABEL,
    PIECE,
    SPACE,
    TOKEN,
    USUAL,
    ZONE,
    Choice,
    Defined,
    Family,
    Form,
    Pick,
    Sort,
)
from workbench.language.games.models import ByPlayers
from workbench.language.games.nouns import LIBRARY
from workbench.language.games.pieces import SECTIONS, type_of
from workbench.language.games.scope import Phrase, Scope
from workbench.language.limits import LARGEST_NUMBER
from workbench.language.syntax import Call, Count, Exists, Junction, Literal, Not, Value, Variable
from workbench.language.words import CONDITION, NUMBER, PLAYER, Type

OPTION, DIRECTION = Family("option", "options", LABEL.lister), Family("direction", "directions", LABEL.lister)
_NOUNS = {
    noun: type_
    for type_ in (PIECE, CARD, TOKEN, DIE, PLAYER, SPACE, ZONE, OPTION, DIRECTION)
    for noun in (type_.noun, type_.plural)
} | {"number": NUMBER, "numbers": NUMBER}
_Reader = Callable[[Phrase, Type | None, Scope], Value]


def reads(*keys: str) -> Callable[[_Reader], _Reader]:
    def register(reader: _Reader) -> _Reader:
        READERS.update(dict.fromkeys(keys, reader))
        return reader

    return register


def new_name(node: Node | None, scope: Scope) -> str:
    if node is None:
        return ""
    name = as_key(scalars.text(node, subject="A name"))
    is_declared = any(
        getattr(word, "meaning", None) is not None and word.key not in ("defined", "typed")
        for word in scope.words.get(name, ())
    )
    if is_declared or name in scope.names or name in words.OPTION_NAMES or name in (*_NOUNS, *scope.game.nouns):
        raise refusal(node.place, f"{quoted(name)} already means something here. Pick another name.")
    if not name[:1].isalpha():
        raise refusal(node.place, f"{quoted(name)} cannot be a name. Start it with a letter.")
    return name


def read_pick(phrase: Phrase, how: str, what: Node | None, scope: Scope) -> Pick:
    if isinstance(what, Mapping) and len(what.entries) == 1 and not (phrase.get("in") or phrase.get("among")):
        ((noun, entry),) = what.entries.items()
        if noun in _NOUNS and noun not in scope.words:  # `{card: market}` is short for a card in the market
            phrase, what = replace(phrase, given=phrase.given | {"in": entry.value}), entry.key
    source, type_, label = _source(phrase, how, what, scope)
    item = Variable(type_, f"that {type_.noun}", name=new_name(phrase.get("as"), scope))

    def about_it(key: str, wanted: Type) -> Any:
        return node if (node := phrase.get(key)) is None else scope.testing(key, item).value(node, wanted)

    def tests(key: str) -> tuple[Value, ...]:
        test = about_it(key, CONDITION)
        return () if test is None else test.conditions if isinstance(test, Junction) and test.needs_all else (test,)

    def number(key: str) -> Value | None:
        return node if (node := phrase.get(key)) is None else scope.value(node, NUMBER)

    for one, other in (("most", "least"), ("highest_first", "lowest_first"), ("in", "among")):
        if phrase.get(one) and phrase.get(other):
            raise refusal(phrase[other].place, f"`{one}` and `{other}` cannot both apply. Keep one.")
    return Pick(
        how,
        source,
        item,
        (*([answers_to(*label, item, scope)] if label else []), *tests("where")),
        about_it("most", NUMBER),
        about_it("least", NUMBER),
        number("amount"),
        _chooser(phrase, scope) if how == "choose" else None,
        prefer=tests("prefer"),
        as_long_as=about_it("while", CONDITION),
        order=about_it("highest_first", NUMBER) or about_it("lowest_first", NUMBER),
        is_rising=phrase.get("lowest_first") is not None,
        up_to=number("up_to"),
    )


def _chooser(phrase: Phrase, scope: Scope) -> Value:
    if by := phrase.get("by"):
        return scope.value(by, PLAYER)
    if chooser := scope.chooser or scope.nearest(PLAYER):
        return chooser
    raise refusal(phrase.place, "Who chooses? Put this within a turn, or name a player under `by:`.")


def _source(phrase: Phrase, how: str, what: Node | None, scope: Scope) -> tuple[Value, Type, tuple[str, Type] | None]:
    """All that there is to pick from, its type, and a name that each must answer to."""
    type_, label = (PIECE, None) if what is None else _noun(*scope.unwrapped(what))
    within, start, game = phrase.get("in") or phrase.get("among"), phrase.get("from"), scope.game
    if type_ not in (NUMBER, PLAYER):
        within, start = within or start, None
    if (stray := phrase.get("to")) and type_ != NUMBER:
        raise refusal(stray.place, "This `to` is inside the selector. Move it out, beside the word that it belongs to.")
    if type_ is None:
        assert what is not None
        things = _things(what, scope)
        if within:
            raise refusal(within.place, "Say what to pick before saying where, as in `{every: card, in: hand}`.")
        if ZONE.accepts(things.type) and not (things.many or isinstance(things.type, Sort)):
            return Form(words.PIECES_IN, (things,)), _piece_noun(scope), None
        return things, things.type, None
    if (holder := game.holders.get(type_)) and type_ in game.haunts:
        with suppress(InputError):
            holders = scope.value(within, many=True) if within else scope.nearest(holder)
            if holders and holders.type == holder:
                item = Variable(holder, f"that {holder.noun}")
                found = scope.looking_at(item).value(game.haunts[type_], many=True)
                return Form(words.WITHIN, (item, holders, found), gives=type_), type_, None
    if within is None and type_ in game.haunts:
        with suppress(InputError):
            home = game.haunts[type_]
            if PIECE.accepts(type_):
                return _pieces(phrase, home, type_, False, scope), type_, None
            return Defined(USUAL, "", scope.value(home, type_, many=True), {}), type_, None  # type: ignore[return-value]
        raise refusal(phrase.place, f"Say where to look for {type_.plural}, with `in:`.")
    if PIECE.accepts(type_):
        if within is None and not (what and what.place.source == LIBRARY):
            _refuse_if_in_doubt(phrase, type_, scope)
        return _pieces(phrase, within, type_, how == "choose" and not label, scope), type_, label
    if within:
        return (
            scope.value(within, LABEL if LABEL.accepts(type_) and type_ != DIRECTION else type_, many=True),
            type_,
            label,
        )
    if type_ == PLAYER:
        first = scope.value(start, PLAYER) if start else None
        return Form(words.PLAYERS, (first,), meaning=scope.moment or None), type_, label  # type: ignore[arg-type]
    if type_ == NUMBER:
        low = scope.value(start, NUMBER) if start else Literal(NUMBER, 1, "1")
        if not (end := phrase.get("to")):
            raise refusal(phrase.place, "Which numbers? Add `from:` and `to:`, or list them under `among:`.")
        return Form(words.NUMBERS, (low, scope.value(end, NUMBER))), type_, None
    if ZONE.accepts(type_):
        shared = [
            (area, space) for area, space, owner in game.zones if not owner and bool(area.shape) == (type_ == SPACE)
        ]
        fixed = tuple(space.addresses[0] for _, space in shared)
    elif type_ == DIRECTION:
        used = {direction for space in game.spaces for direction in space.towards}
        fixed = tuple(game.labels[each] for each in DIRECTIONS if each in used)
    else:
        attribute = game.attributes[PIECE].get(as_key(type_.noun))
        fixed = tuple(dict.fromkeys(map(game.number, attribute.values.values()))) if attribute else ()
        fixed = tuple(game.labels[kind.id] for kind in game.kinds) if type_.noun == "kind" and not attribute else fixed
    if not fixed:
        raise refusal(
            phrase.place, f"Which {type_.plural}? Say where they are with `in:`, or list them under `among:`."
        )
    return Form(words.FIXED_LIST, (), meaning=fixed, gives=type_), type_, label


def _piece_noun(scope: Scope) -> Type:
    sections = {kind.section for kind in scope.game.kinds}
    return SECTIONS[sections.pop()] if len(sections) == 1 else PIECE


def _noun(what: Node, scope: Scope) -> tuple[Type | None, tuple[str, Type] | None]:
    key, game = as_key(getattr(what, "text", "")), scope.game
    if key in game.nouns:
        return game.nouns[key], None
    if not isinstance(what, Scalar) or key in scope.names:
        return None, None
    if any(word.key in ("zone", "board") for word in scope.words.get(key, ())) and key not in _NOUNS:
        return None, None
    if key in _NOUNS:
        return _NOUNS[key], None
    for name in (key, key.removesuffix("s"), key.removesuffix("es")):
        attribute = game.attributes[PIECE].get(name)
        if (attribute and attribute.type == LABEL) or name == "kind":
            scope.checking.used.add(attribute)
            return Family(name.replace("_", " "), f"{name.replace('_', ' ')}s", LABEL.lister), None
        for family, type_ in ((PIECE, _piece_noun(scope)), (ZONE, SPACE), (PLAYER, PLAYER)):
            if found := game.answering_to(as_id(name), family):
                sections = {each.section for each in found}
                return SECTIONS.get(sections.pop(), type_) if len(sections) == 1 else type_, (as_id(name), family)
    if key not in (*scope.words, *words.OPTION_NAMES) and not key.startswith("that_") and ".." not in what.text:
        advice = suggestion(key, [*game.nouns, *_NOUNS, *scope.game.areas, *scope.names, *game.labels])
        if key.removesuffix("s") in ("opponent", "rival", "enemy", "other_player"):
            advice = "Write `player`, with `where: other` beside it."
        raise refusal(what.place, f"{quoted(what.text)} is not something to pick or count. {advice}")
    return None, None


def _things(node: Node, scope: Scope) -> Value:
    things = scope.value(node, many=True)
    if things.type == CONDITION or (things.type == NUMBER and not things.many):
        raise refusal(node.place, f"This is a {things.type.noun}, but things such as cards or players are needed here.")
    return things


def _refuse_if_in_doubt(phrase: Phrase, type_: Type, scope: Scope) -> None:
    """With no `in`, pieces are those anywhere, or those in the space that is being tested."""
    zone = scope.nearest(ZONE)
    if zone and not (zone is scope.subjects[0] and scope.choices is None):
        name = "here" if zone is scope.names.get("this") else f"that_{zone.type.noun}"
        raise refusal(phrase.place, f"Which {type_.plural}? Add `in: {name}` or `in: anywhere`.")


def _pieces(phrase: Phrase, within: Node | None, type_: Type, needs_place: bool, scope: Scope) -> Value:
    if within is None:
        if (zones := scope.nearest(ZONE)) is None and needs_place:
            raise refusal(phrase.place, f"Say where to look for the {type_.noun}, as with `in: hand`.")
        return Form(words.PIECES_IN, (zones or built_in("anywhere"),), gives=type_)
    with suppress(InputError):
        return Form(words.PIECES_IN, (scope.value(within, ZONE, many=True),), gives=type_)
    if PIECE.accepts((found := scope.value(within, many=True)).type):
        return found
    return scope.value(within, ZONE, many=True)  # to raise the fault


@reads("every", "first", "last", "oldest", "newest", "random")
def _selector(phrase: Phrase, wanted: Type | None, scope: Scope) -> Value:
    how = {"oldest": "first", "newest": "last"}.get(phrase.word.name, phrase.word.name)
    if how == "random" and not scope.may_roll:
        raise refusal(phrase.place, f"Nothing can be left to chance {scope.no_choices}. Do that first, with `let`.")
    return read_pick(phrase, how, phrase["what"], scope)


def read_choice(phrase: Phrase, scope: Scope, *, is_needed: bool) -> Choice:
    if scope.choices is None:
        raise refusal(phrase.place, f"Nobody can be asked to `choose` {scope.no_choices}. Choose first, in a step.")
    pick = read_pick(phrase, "choose", phrase["what"], scope)
    english = f"those {pick.type.plural or 'numbers'}" if pick.many else f"that {pick.type.noun}"
    is_secret = bool((secretly := phrase.get("secretly")) and scalars.yes_or_no(secretly, subject="`secretly`"))
    return Choice(
        Variable(pick.type, english, pick.many, name=pick.item.name),
        pick,
        phrase.place,
        is_needed,
        is_secret,
        is_needed or not scope.moment,
    )


@reads("choose")
def _choose(phrase: Phrase, wanted: Type | None, scope: Scope) -> Value:
    choice = read_choice(phrase, scope, is_needed=False)
    assert scope.choices is not None
    choice = replace(choice, written=phrase["what"])
    others = [each for each in scope.choices if each.written is not choice.written]  # it may be read twice
    scope.choices[:] = [*others, choice]
    return choice.variable


@reads("count", "any")
def _count(phrase: Phrase, wanted: Type | None, scope: Scope) -> Value:
    return (Count if phrase.word.name == "count" else Exists)(read_pick(phrase, "every", phrase["what"], scope))


@reads("total", "highest", "lowest", "different")
def _fold(phrase: Phrase, wanted: Type | None, scope: Scope) -> Value:
    name = phrase.word.name
    if not any(map(phrase.get, ("over", "in", "among"))):
        raise refusal(phrase.place, f"`{name}` needs things to go over: add `in: ZONE`, or `over: players`.")
    things = read_pick(phrase, "every", phrase.get("over"), scope)
    value = scope.testing(name, things.item).value(phrase["value"], None if name == "different" else NUMBER)
    return Form(words.FOLD, (things, things.item, value), meaning=name)


@reads("not")
def _not(phrase: Phrase, wanted: Type | None, scope: Scope) -> Value:
    return Not(scope.value(phrase["condition"], CONDITION))


@reads("any_of")
def _any_of(phrase: Phrase, wanted: Type | None, scope: Scope) -> Value:
    node, scope = scope.unwrapped(phrase["list"])
    return Junction(False, each_of(scalars.items(node, subject="`any_of`"), CONDITION, scope))


@reads("other")
def _other(phrase: Phrase, wanted: Type | None, scope: Scope) -> Value:
    item, *outer = scope.subjects or (None,)
    former = next((each for each in outer if item and each and item.type.accepts(each.type) and not each.many), None)
    former = former or (item and item.type.accepts(ZONE) and scope.names.get("here"))  # type: ignore[assignment]
    if not (item and former):
        raise refusal(phrase.place, "Other than what? Use `other` under `where`, or write `is_not: [first, second]`.")
    return Call(words.COMPARISONS["is_not"], (item, former), is_short_form=True)


@reads("same")
def _same(phrase: Phrase, wanted: Type | None, scope: Scope) -> Value:
    other = scope.value(phrase["as"])
    own = scope.value(phrase["value"])
    theirs = scope.testing("same", other).value(phrase["value"], own.type)
    refuse_if_the_same(own, theirs, phrase["as"], scope)
    return Call(words.COMPARISONS["is"], (own, theirs))


@reads("is_one_of")
def _is_one_of(phrase: Phrase, wanted: Type | None, scope: Scope) -> Value:
    thing = scope.value(named) if (named := phrase.get("of")) else None
    things = scope.value(phrase["things"], thing.type if thing else None, many=True)
    if not (thing := thing or scope.nearest(things.type)):
        raise phrase.lacks(phrase.word.parameters[1])
    return built_in("is_one_of", things, thing)


@reads("value_of")
def _value_of(phrase: Phrase, wanted: Type | None, scope: Scope) -> Value:
    thing = scope.value(phrase["with"])
    name = Variable(thing.type, f"that {thing.type.noun}")
    value = scope.looking_at(name).value(phrase["value"], wanted, many=True)
    return Form(words.WITH, (name, thing, value), gives=value.type, gives_many=value.many)


@reads("let_value")
def _let(phrase: Phrase, wanted: Type | None, scope: Scope) -> Value:
    thing = scope.value(phrase["be"], many=True)
    name = Variable(thing.type, "", thing.many, name=new_name(phrase["name"], scope))
    value = scope.naming(name.name, name).value(phrase["then"], wanted, many=True)
    return Form(words.WITH, (name, thing, value), gives=value.type, gives_many=value.many)


@reads("if_value")
def _if(phrase: Phrase, wanted: Type | None, scope: Scope) -> Value:
    test, inner = scope.value(phrase["condition"], CONDITION), replace(scope, choices=scope.choices and [])
    then = inner.value(phrase["then"], wanted, many=True)
    nothing = Literal(then.type, 0, {NUMBER: "0", CONDITION: "no"}.get(then.type, "none"))
    otherwise = inner.value(node, then.type, many=True) if (node := phrase.get("else")) else nothing
    if inner.choices and inner.choices is not scope.choices:
        raise refusal(phrase.place, "Nobody can `choose` within one of two values. Use `if` as a step instead.")
    return Form(phrase.word, (test, then, otherwise), gives=then.type, gives_many=then.many or otherwise.many)


@reads("by_players")
def _by_players(phrase: Phrase, wanted: Type | None, scope: Scope) -> Value:
    written = scope.unwrapped(phrase["numbers"])[0]
    number = ByPlayers(-LARGEST_NUMBER, LARGEST_NUMBER).read(scalars.mapping(written, subject="`by_players`"), "Each")
    return Form(phrase.word, (None,), meaning=number)  # type: ignore[arg-type]


@reads("from_table")
def _from_table(phrase: Phrase, wanted: Type | None, scope: Scope) -> Value:
    written = scope.unwrapped(phrase["numbers"])[0]
    numbers = [
        0
        if as_key(getattr(each, "text", "")) in ("any", "none")
        else scalars.whole_number(each, -LARGEST_NUMBER, LARGEST_NUMBER, subject="Each item")
        for each in listed_in(written)
    ]
    return Form(phrase.word, (None, scope.value(phrase["at"], NUMBER)), meaning=(0, *numbers))  # type: ignore[arg-type]


@reads("shows")
def _shows(phrase: Phrase, wanted: Type | None, scope: Scope) -> Value:
    types = {type_of([Scalar(phrase.place, str(face)) for face in faces]) for faces in scope.game.faces.values()}
    is_named = LABEL in types and (types == {LABEL} or wanted != NUMBER)
    return replace(read_options(phrase, wanted, scope), gives=LABEL if is_named else NUMBER)


@reads("connected")
def _connected(phrase: Phrase, wanted: Type | None, scope: Scope) -> Value:
    item, start = Variable(SPACE, "that space"), read_option(phrase, phrase.word.parameters[0], scope)
    return Form(phrase.word, (start, scope.testing("where", item).value(phrase["where"], CONDITION)), meaning=item)


@reads("ruling")
def _ruling(phrase: Phrase, wanted: Type | None, scope: Scope) -> Value:
    scope.checking.used.add(phrase.word.name)
    return Form(phrase.word, (), meaning=label_literal(getattr(phrase.word, "meaning").answer, scope).value)  # noqa: B009


@reads("defined")
def _defined(phrase: Phrase, wanted: Type | None, scope: Scope) -> Value:
    return expanded(phrase, scope, lambda node, inner: inner.value(node, wanted, many=True))  # type: ignore[return-value]
