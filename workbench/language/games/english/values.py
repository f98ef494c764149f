"""A game's numbers, conditions and things."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache, reduce
from typing import Any

from workbench.inputs.nodes import Scalar
from workbench.language.english_values import starts_with_verb
from workbench.language.games.english.defined import spelt_out, template_of
from workbench.language.games.english.grammar import (
    FIELD,
    about_them,
    agreeing,
    amount_of,
    conjugated,
    listed,
    looks_plural,
    owned,
    spaced,
    varying,
)
from workbench.language.games.english.holdings import Holdings, noun_of
from workbench.language.games.english.selectors import IT, SelectorWording
from workbench.language.games.forms import LABEL, PIECE, SPACE, Defined, Form, Pick, key_of
from workbench.language.games.pieces import is_trigger
from workbench.language.games.rulebook import Rulebook
from workbench.language.games.words import ANSWERS_TO, COMPARISONS
from workbench.language.phrases import a_or_an
from workbench.language.syntax import Call, Count, Exists, Junction, Literal, Not, Value, Variable, walk
from workbench.language.words import CONDITION, NUMBER, Type

_OPTIONAL_PART = re.compile(r"\[([^\]]*)\]")
_OWN_VERB = re.compile(r" (is|are|has|have|was|were) ")
_BOUNDS = {"equal": "exactly", "at_least": "at least", "at_most": "at most", "more_than": "more than"}
_BOUNDS |= {"less_than": "fewer than"}
_OPPOSITES = {"at_least": "less_than", "at_most": "more_than", "less_than": "at_least", "more_than": "at_most"}
_OPPOSITES |= {"equal": "is_not", "unequal": "is"}


@dataclass(frozen=True)
class GameWording(SelectorWording):
    @staticmethod
    @lru_cache(maxsize=8)
    def of(book: Rulebook) -> "GameWording":
        return GameWording(holdings=Holdings(book))

    @property
    def players(self) -> range:
        return self.holdings.game.players if self.holdings else range(1, 9)

    def between_turns(self, is_so: bool = True) -> "GameWording":
        return replace(self, opener="the first player" if is_so else "the active player")

    def contents(self, zones: Any) -> Type:
        return self.holdings.noun_for(zones) if self.holdings and hasattr(zones, "type") else PIECE

    def counted(self, amount: Value, noun: Type) -> str:
        said = self.say(amount)
        if isinstance(amount, Literal):
            return f"{said} {noun.noun if amount.value == 1 else noun.plural}"
        return f"{noun.plural} equal to {said}"

    def say(self, value: Any) -> str:
        if isinstance(value, Variable):
            return self.called.get(value) or self._variable(value)
        if isinstance(value, Defined):
            return self.defined(value) or self.say(value.body)
        if own := _VALUES.get(key_of(value)):
            return own(self, value)
        if isinstance(value, Call):
            return self._statement(value)
        return super().say(value)

    def _variable(self, variable: Variable) -> str:
        noun = self.noun(variable)
        word, name = noun.plural if variable.many else noun.noun, spaced(variable.name)
        if not name:
            return variable.english.replace(variable.type.plural if variable.many else variable.type.noun, word, 1)
        if variable.type == CONDITION:
            return f"“{name}” holds"
        origin = self.holdings.origin(variable) if self.holdings and variable.type == LABEL else None
        word = spaced(origin.word.name) if isinstance(origin, Form) and origin.word.key == "attribute" else word
        # A name such as "old" or "led" is no noun, but one such as "victim" or "loot" needs no help.
        needs_noun = word not in ("player", "number", "name") and not name.endswith(word) and not looks_plural(name)
        return f"the {name} {word}" if needs_noun else f"the {name}"

    def _statement(self, call: Call, *, is_denied: bool = False) -> str:
        """Any word, by its template."""
        if call.word.key in ("equal", "unequal"):
            left, right = call.arguments
            if left.type == CONDITION and isinstance(right, Literal):
                return self.say(left if bool(right.value) == (call.word.key == "equal") else Not(left))
            if key_of(left) == "remainder" and (parity := _parity(left, right, call.word.key == "equal")):
                return f"{self._bracketed(left.arguments[0], _is_open_ended(left.arguments[0]))} is {parity}"  # type: ignore[union-attr]
        if _is_flag(call):
            return self._flag(call, is_denied)
        if not is_denied and (count := self._head_count(call) or self._holding(call)):
            return count
        return self.fill(self._template(call), call, "not" * is_denied)

    def _template(self, call: Call) -> str:
        key, template = call.word.key, call.word.english
        if not isinstance(call, Form):
            return template
        if key == "answers_to":
            return f"{{of:are/is}} {self._one_that_answers(call)}"
        if key == "step" and not isinstance(call["direction"], Literal):
            return "the space {by} away from {from} in {direction}"
        if key == "is_a" and self.holdings and isinstance(name := call["name"], Literal):
            meaning = self.holdings.game.label_names[name.value], PIECE
            return self._template(Form(ANSWERS_TO, (name, call["of"]), meaning=meaning))
        if key == "is_one_of" and key_of(things := call["things"]) == "list":
            return f"{{of:are/is}} {listed([self.say(each) for each in things['items']], 'or')}"
        if key in ("number", "attribute") and self.holdings and call.word.name in self.holdings.personal:
            reader = call.arguments[-1]  # it differs from player to player, so say whose it is
            if key == "number" and reader:
                return f"{{for:'s {spaced(call.word.name)}}}"
            if call.arguments[1:] and reader and self.say(reader) != "you":
                return f"{template} (for {{for}})"
        return template

    def _flag(self, call: Call, is_denied: bool) -> str:
        """One that is called "hearts are broken" is a statement already."""
        name = call.word.english.removesuffix(" holds")
        if _OWN_VERB.search(name):
            return _OWN_VERB.sub(r" \1 not " if is_denied else r" \1 ", name.strip("“”"), count=1)
        return f"{name} {'does not hold' if is_denied else 'holds'}"

    def _holding(self, call: Call) -> str:
        """Such as "you have at least 5 coins". Empty for any other call."""
        if call.word.key not in _BOUNDS:
            return ""
        counter, bound = call.arguments
        if not (isinstance(counter, Form) and counter.arguments and isinstance(bound, Literal)):
            return ""
        if counter.word.key != "counter" or counter.type != NUMBER or not self.is_plural(counter):
            return ""
        noun, owner = getattr(counter.word, "meaning").english, counter["of"]  # noqa: B009
        amount = f"{_BOUNDS[call.word.key]} {amount_of(bound.english, noun)}"
        verb = conjugated("has", is_plural=self.is_plural(owner))
        return f"{self.say(owner)} {verb} {f'no {noun}' if amount == f'exactly 0 {noun}' else amount}"

    def _one_that_answers(self, test: Form) -> str:
        """Such as "the 2C", "a Snail" or "a red card"."""
        name, (label, family) = self.say(test["label"]), test.meaning
        found = self.holdings.game.answering_to(label, family) if self.holdings else []
        if [each.id for each in found] == [label]:
            return a_or_an(name) if family == PIECE and not self._is_unique(test) else f"the {name}"
        noun = noun_of(found) if family == PIECE else test["of"].type
        return a_or_an(f"{name} {noun.noun}")

    def _deny(self, condition: Any) -> str:
        if isinstance(condition, Not):
            return self.say(condition.condition)
        if isinstance(condition, Exists):
            return f"there is no {self._several(condition.things, plural=False)}"
        if isinstance(condition, Junction) and not condition.needs_all:
            return self.say(Junction(True, tuple(map(Not, condition.conditions))))
        if isinstance(condition, Defined):
            if not template_of(condition):
                return self._deny(condition.body)
            if condition.english.startswith(("it ", "you are ")) or starts_with_verb(condition.english):
                return self.defined(condition, is_denied=True)
        elif isinstance(condition, Call) and (opposite := _OPPOSITES.get(condition.word.key)):
            return self.say(replace(condition, word=COMPARISONS[opposite]))
        elif isinstance(condition, Call) and (_is_flag(condition) or starts_with_verb(condition.word.english)):
            return self._statement(condition, is_denied=True)
        return f"it is not so that {self._bracketed(condition, isinstance(condition, Junction))}"

    def fill(self, template: str, call: Call, mood: str = "") -> str:
        arguments = {each.name: value for each, value in zip(call.word.parameters, call.arguments, strict=True)}
        is_sum = call.word.pair and call.type == NUMBER
        return self.filled(template, arguments, is_denied=mood == "not", is_sum=is_sum)

    def filled(self, template: str, options: dict[str, Any], *, is_denied: bool = False, is_sum: bool = False) -> str:
        """Beyond the usual fields: `{to:name}` is a bare name, `{to:pieces}` is the noun for what a zone holds,
        `{amount:pieces}` counts what `from` holds, and `{where:spaces}` is the spaces of which something is so.
        `{amount:coins}` counts any other noun.
        `{number:yours}` and `{number:quality}` are a number about any player, as yours or as nobody's.
        """
        given = {name: value for name, value in options.items() if value is not None}

        def one(found: re.Match[str]) -> str:
            value, form = given.get(found[1]), found[2] or ""
            if isinstance(value, str) or value is None:
                return value or spaced(found[1])
            if form == "name" and key_of(value) in ("attribute", "counter", "zone"):
                return spaced(value.word.name)
            if form in ("piece", "pieces"):
                if value.type == NUMBER:
                    return self.counted(value, self.contents(given.get("from")))
                return self.contents(value).plural if form == "pieces" else self.contents(value).noun
            if form.isalpha() and form != "name" and value.type == NUMBER and form not in ("yours", "quality"):
                return amount_of(self.say(value), form, isinstance(value, Literal))
            if form in ("yours", "quality"):
                return self._of_a_player(value, is_yours=form == "yours")
            if form == "spaces":
                spaces = (each for each in walk(value) if isinstance(each, Variable) and each.type == SPACE)
                return f"spaces {self._clause(value, next(spaces, Variable(SPACE, '')), plural=True)}"
            text = self._bracketed(value, _is_open_ended(value) if is_sum else key_of(spelt_out(value)) == "if_value")
            if form.startswith("'s"):
                return owned(text, form[3:])
            if "/" not in form:
                return text
            is_first = is_denied and found.start() == 0
            return f"{text} {conjugated(form.split('/')[1], is_plural=self.is_plural(value), is_denied=is_first)}"

        def is_given(field: tuple[str, str]) -> bool:
            return field[0] in given and getattr(given[field[0]], "english", given[field[0]]) != "none"

        return FIELD.sub(
            one, _OPTIONAL_PART.sub(lambda part: part[1] * all(map(is_given, FIELD.findall(part[1]))), template)
        )

    def _of_a_player(self, number: Value, *, is_yours: bool) -> str:
        """A number that a word works out for each player: "your coins", or just "coins"."""
        players = (each for each in walk(number) if isinstance(each, Variable) and each.english == "that player")
        if not (player := next(players, None)):
            return self.say(number)
        if is_yours:
            return self.calling(player, "you").say(number)
        quality = self._quality(number, player, plural=False, may_refer=True)
        return about_them(quality or self.calling(player, "you").say(number))

    def defined(self, use: Defined, *, is_denied: bool = False, steps: Callable[[Any], str] = str) -> str:
        """Empty if the word has no English of its own. An "it" that opens it is the thing being tested."""
        options = {
            name: _as_typed(each.text) if isinstance(each, Scalar) else steps(each) if isinstance(each, tuple) else each
            for name, each in use.options.items()
            if isinstance(each, Scalar | tuple) or hasattr(each, "type")
        }
        template = reduce(agreeing, use.options, template_of(use))
        template = template.replace("you are ", "you are not ", int(is_denied and template.startswith("you are")))
        if found := re.match(r"it (\w+)", template):
            tested = next(
                (each for each in walk(use.body) if isinstance(each, Variable) and self.called.get(each) == IT), None
            )
            verb = conjugated(found[1], is_plural=tested in self.plural, is_denied=is_denied)
            template = f"{IT if tested else 'it'} {verb}{template[found.end() :]}"
        return self.filled(template, options, is_denied=is_denied and starts_with_verb(template))


def _as_typed(text: str) -> str:
    return f"“{spaced(text)}”" if is_trigger(text) else text


def _is_flag(call: Call) -> bool:
    return call.type == CONDITION and call.word.key in ("counter", "number") and not FIELD.search(call.word.english)


def _parity(remainder: Any, number: Value, is_equal: bool) -> str:
    divisor = remainder.arguments[1]
    if isinstance(divisor, Literal) and divisor.value == 2 and isinstance(number, Literal) and number.value in (0, 1):
        return "odd" if bool(number.value) == is_equal else "even"
    return ""


def _is_open_ended(value: Any) -> bool:
    """Whether a "plus 2" after it could be read as part of it."""
    if isinstance(value, Defined):
        return (not template_of(value) and _is_open_ended(value.body)) or "," in value.english
    if isinstance(value, Count):
        return any(isinstance(part, Call) and part.word.pair for part in walk(value))
    if key_of(value) in ("fold", "with"):
        return (
            not _is_plain(value)
            if key_of(value) == "fold"
            else bool(value["name"].name) or _is_open_ended(value["then"])
        )
    return isinstance(value, Call) and (value.word.pair or value.word.by_chance or value.word.key in _TRAILING)


_TRAILING = ("if_value", "from_table")


def _is_plain(fold: Form) -> bool:
    value = fold["value"]
    return key_of(value) in ("attribute", "counter", "score", "kind", "shows") and value.arguments[:1] == (
        fold["item"],
    )


def _already_picked(wording: GameWording, pick: Pick) -> str:
    """Such as "those cards". Empty if the selector adds anything to them."""
    is_bare = isinstance(pick.source, Variable) and pick == Pick("every", pick.source, pick.item)
    return wording.say(pick.source) if is_bare and pick.source.many else ""


def _count(wording: GameWording, count: Any) -> str:
    return f"the number of {_already_picked(wording, count.things) or wording._several(count.things, plural=True)}"


def _fold(wording: GameWording, form: Form) -> str:
    value = form["value"]
    things = _already_picked(wording, form["things"]) or f"all {wording._several(form['things'], plural=True)}"
    if not _is_plain(form):
        what = "number of different values" if form.meaning == "different" else form.meaning
        return f"the {what}, over {things}, of {wording.say(value)}"
    name = "face" if value.word.key == "shows" else spaced(value.word.name)
    if form.meaning == "different":
        return f"the number of different {name}{'' if name.endswith('s') else 's'} among {things}"
    if form.meaning == "total":
        return f"the total {'shown by' if name == 'face' else f'{name} of'} {things}"
    return f"the {form.meaning} {name} among {things}"


def _with(wording: GameWording, form: Form) -> str:
    name, then = form["name"], form["then"]
    if name.name:
        return f"{wording.say(then)}, where {wording.say(name)} is {wording.say(form['be'])}"
    if isinstance(then, Junction) and name.english == "it":  # one number between two bounds
        bounds = (wording.calling(name, IT).say(each).removeprefix(f"{IT} is ") for each in then.conditions)
        return f"{wording.say(form['be'])} is {' and '.join(bounds)}"
    return wording.calling(name, wording.say(form["be"])).say(then)


def cases_of(value: Any) -> list[tuple[Any, Any]]:
    """A chain of `if`s, each as its condition and its value. The last has no condition."""
    return (
        [(value["condition"], value["then"]), *cases_of(value["else"])]
        if key_of(value) == "if_value"
        else [(None, value)]
    )


def _if(wording: GameWording, form: Form) -> str:
    cases = [
        (test, wording._bracketed(value, key_of(spelt_out(value)) == "if_value")) for test, value in cases_of(form)
    ]
    if form.type == CONDITION:
        return "; otherwise, ".join(f"if {wording.say(test)}, then {value}" if test else value for test, value in cases)
    return ", or else ".join(f"{value} if {wording.say(test)}" if test else value for test, value in cases)


def _list(wording: GameWording, form: Form) -> str:
    """It says "each card in your hand and your stall", and not the noun twice."""
    items = [wording.say(each) for each in form["items"]]
    opening = re.match(r"each \w+ in ", items[0])
    is_shared = opening and all(each.startswith(opening[0]) for each in items)
    return listed([items[0], *(each.removeprefix(opening[0] if opening and is_shared else "") for each in items[1:])])


def _from_table(wording: GameWording, form: Form) -> str:
    numbers = [str(each) for each in form.meaning[1:]]
    places = [str(each) for each in range(1, len(numbers))] + [f"{len(numbers)} or more"]
    return f"{listed(numbers, 'or')}, when {wording.say(form['at'])} is {', '.join(places)}"


def _junction(wording: GameWording, junction: Junction) -> str:
    parts = (
        wording._bracketed(each, key_of(spelt_out(each)) in ("Junction", "if_value")) for each in junction.conditions
    )
    return (" and " if junction.needs_all else " or ").join(parts)


_VALUES: dict[str, Callable[[GameWording, Any], str]] = {
    "Junction": _junction,
    "any_modifier": lambda wording, form: (
        f"a text changes {listed([spaced(each) for each in sorted(form.meaning)], 'or')}"
    ),
    "any_text": lambda wording, form: f"something has “{spaced(form.meaning[0].key)}” text",
    "has_text": lambda wording, form: wording.fill(f"{{of:have/has}} “{spaced(form.meaning.key)}” text", form),
    "Count": _count,
    "fold": _fold,
    "with": _with,
    "if_value": _if,
    "list": _list,
    "from_table": _from_table,
    "by_players": lambda wording, form: re.sub("^(.* .*)$", r"(\1)", varying(form.meaning, wording.players)),
    "space_at": lambda wording, form: wording.fill("the space of {board} (column: {column}, row: {row})", form),
    "connected": lambda wording, form: (
        wording.fill("the group of {to} and all joined to it through spaces ", form)
        + wording._clause(form["where"], form.meaning, plural=True)
    ),
}
