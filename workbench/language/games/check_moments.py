"""Reads the steps by which a game carries out its components' texts, in an order of its own."""

from dataclasses import replace

from workbench.inputs import scalars
from workbench.inputs.nodes import Node, Scalar, as_key
from workbench.inputs.problems import refusal
from workbench.language.games.boards import listed_in
from workbench.language.games.check_selectors import reads
from workbench.language.games.check_steps import reads_step, settable_words
from workbench.language.games.check_values import read_option
from workbench.language.games.forms import PIECE, ZONE, Form, Moment, Step
from workbench.language.games.scope import Phrase, Scope
from workbench.language.games.sorts import HOMES
from workbench.language.syntax import Literal, Value, Variable
from workbench.language.words import CONDITION, PLAYER, Type


def _moment(node: Node, scope: Scope) -> Moment:
    return scope.game.moments[scalars.one_of(scope.unwrapped(node)[0], scope.game.moments, "moment of this game")]


@reads_step("carry_out")
def _carry_out(phrase: Phrase, scope: Scope) -> Step:
    moment, named = _moment(phrase["moment"], scope), scope.unwrapped(phrase["of"])[0]
    is_rules = isinstance(named, Scalar) and as_key(named.text) == "rules"
    things = None if is_rules else scope.value(phrase["of"], many=True)
    if things and things.type == ZONE:  # only a space has text, so what lies in the zone is meant
        things = scope.value(phrase["of"], PIECE, many=True)
    if things and things.type.lister not in (PIECE.lister, ZONE.lister, PLAYER.lister):
        raise refusal(named.place, "Whose text? Name pieces, spaces or players, or write `rules`.")
    item = things and Variable(things.type, f"that {things.type.noun}")
    inner = scope.testing("where", item)
    where = (node := phrase.get("where")) and inner.value(node, CONDITION)
    player = (node := phrase.get("by")) and inner.value(node, PLAYER)
    written, there = inner.unwrapped(phrase["with"]) if phrase.get("with") else (None, inner)
    given = scalars.mapping(written, subject="`with`").entries if written else {}
    for entry in given.values():
        scalars.one_of(entry.key, {name for each in scope.game.moments.values() for name in each.knows}, "name to give")
    values = tuple(
        there.value(given[name].value, type_) if name in given else Literal(type_, 0, "none")
        for name, type_ in moment.knows.items()
    )
    scope.checking.used.add(moment.key)
    return Form(phrase.word, (item, things, player, where, values), place=phrase.place, meaning=moment)  # type: ignore[arg-type]


def _properties(node: Node, scope: Scope) -> frozenset[str]:
    known = settable_words(scope)
    return frozenset(scalars.one_of(each, known, "word with a `set`") for each in listed_in(scope.unwrapped(node)[0]))


@reads_step("work_out")
def _work_out(phrase: Phrase, scope: Scope) -> Step:
    properties = _properties(phrase["words"], scope)
    return Form(phrase.word, (None, scope.steps(phrase["do"])), place=phrase.place, meaning=properties)  # type: ignore[arg-type]


@reads("any_modifier")
def _any_modifier(phrase: Phrase, wanted: Type | None, scope: Scope) -> Value:
    return Form(phrase.word, (None,), meaning=_properties(phrase["words"], scope))  # type: ignore[arg-type]


@reads("any_text")
def _any_text(phrase: Phrase, wanted: Type | None, scope: Scope) -> Value:
    homes = [HOMES[scalars.one_of(each, HOMES, "thing with text")] for each in listed_in(phrase.get("on"))]
    return Form(phrase.word, (None, None), meaning=(_moment(phrase["moment"], scope), homes or [*HOMES.values()]))  # type: ignore[arg-type]


@reads("has_text")
def _has_text(phrase: Phrase, wanted: Type | None, scope: Scope) -> Value:
    piece = read_option(phrase, phrase.word.parameters[1], scope)
    return Form(phrase.word, (None, piece), meaning=_moment(phrase["moment"], scope))  # type: ignore[arg-type]


@reads("nearest")
def _nearest(phrase: Phrase, wanted: Type | None, scope: Scope) -> Value:
    type_, _ = scope.game.type_named(scope.unwrapped(phrase["what"])[0])
    if (
        subject := replace(scope, subjects=tuple(each for each in scope.subjects if not each.many)).nearest(type_)
    ) is None:
        raise refusal(phrase.place, f"There is no {type_.noun} to assume here. Say which, as with `in:`.")
    return subject
