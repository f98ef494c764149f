"""Reads the words that have typed `options`. Each is checked once, and sees nothing but those, `you` and `this`.

A step of this sort works out what is certain, then asks, then rolls, then acts on each thing that it can. So nobody is
asked in vain, or sees a roll in advance.
"""

from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from typing import Any

from workbench.inputs import scalars
from workbench.inputs.nodes import Entry, Mapping, Node, Scalar, as_key
from workbench.inputs.problems import InputError, Problems, quoted, refusal, suggestion
from workbench.language.games import words
from workbench.language.games.boards import listed_in
from workbench.language.games.check_selectors import reads
from workbench.language.games.check_steps import reads_step
from workbench.language.games.check_values import built_in
from workbench.language.games.forms import PIECE, UNSAID, Choice, Defined, Form, Hold, Pick, Step, Steps
from workbench.language.games.models import OptionModel, as_far_as_sound
from workbench.language.games.nouns import Definition
from workbench.language.games.procedures import Option, Procedure, Signature
from workbench.language.games.scope import Phrase, Scope, entries_in
from workbench.language.phrases import a_or_an
from workbench.language.syntax import (
    Call,
    Change,
    Each,
    Exists,
    If,
    Junction,
    Literal,
    Value,
    Variable,
    uses_chance,
    walk,
)
from workbench.language.words import CONDITION, NUMBER, PLAYER, Type

_ALWAYS = Literal(CONDITION, 1, "yes")


def signature_of(word: Any, scope: Scope) -> Signature:
    definition, checking = word.meaning, scope.checking
    checking.used.add(definition)
    if definition not in checking.signatures:
        checking.signatures[definition] = None
        try:
            checking.signatures[definition] = _read_definition(word.name, definition, Scope(checking, checking.words))
        except InputError:
            del checking.signatures[definition]
            raise
    if (signature := checking.signatures[definition]) is None:
        raise refusal(definition.place, f"`{word.name}` is defined in terms of itself. Use `repeat`, or `basic`.")
    return signature


def _read_definition(name: str, definition: Definition, scope: Scope) -> Signature:
    spec = definition.spec
    assert spec.options is not None
    written = {key: _option_spec(each) for key, each in scalars.mapping(spec.options).entries.items()}
    options = {key: _option(key, each, scope) for key, each in written.items()}
    own = {key: each.variable for key, each in options.items()}
    given = {"you": Variable(PLAYER, "you"), "this": Variable(PIECE, "this piece")}
    scope = replace(scope, names={**given, **own}, subjects=tuple(own.values()), is_in_turn=True, expanding=(name,))

    def over(body: Any, *more: Variable, before: Steps = ()) -> Procedure:
        mentioned = {part for part in walk((body, before)) if isinstance(part, Variable)}
        named = {key: each for key, each in given.items() if each in mentioned}
        return Procedure(name, own | named | {each.name: each for each in more}, body, before)

    for key, each in written.items():
        if each.needs:
            test = over(scope.testing("needs").value(each.needs, CONDITION))
            wanted = {part for part in walk(test.body) if isinstance(part, Variable)} | {own[key]}
            names = {other: variable for other, variable in test.names.items() if variable in wanted}
            options[key] = replace(options[key], needs=replace(test, names=names))
    if spec.do is not None:
        return Signature(options, over(scope.steps(spec.do)))
    assert spec.means is not None
    gives, many = scope.game.type_named(spec.gives) if spec.gives else (None, True)
    value = scope.testing("means").value(spec.means, gives, many=many)
    meaning = over(value, before=scope.steps(spec.first) if spec.first else ())
    if spec.set is None:
        return Signature(options, meaning, gives or value.type)
    new = Variable(gives or value.type, "", name="value")
    return Signature(options, meaning, new.type, over(scope.naming("value", new).steps(spec.set), new))


def _option_spec(entry: Entry) -> OptionModel:
    """`token` is short for `{is: token}`."""
    node = entry.value
    written = node if isinstance(node, Mapping) else Mapping(node.place, {"is": Entry(Scalar(node.place, "is"), node)})
    for each in written.entries.values():
        scalars.one_of(each.key, ("is", "default", "needs"), "key of an option")
    if (type_ := written.get("is")) is None:
        raise refusal(entry.key.place, f"Say what {quoted(entry.key.text)} is, as with `is: number`.")
    return as_far_as_sound(OptionModel, written).model_copy(update={"type": type_})


def _option(name: str, spec: OptionModel, scope: Scope) -> Option:
    assert spec.type
    type_, many = scope.game.type_named(spec.type)
    english = f"the {type_.noun}" if type_.plural else f"the {name.replace('_', ' ')}"
    return Option(Variable(type_, "you" if name == "for" else english), many, spec.default)


def _argument(phrase: Phrase, name: str, option: Option, scope: Scope, *, many: bool) -> Value:
    type_ = option.variable.type
    if (node := phrase.get(name)) is not None:
        return scope.value(node, type_, many=many)
    with suppress(InputError):
        if option.default is not None:
            return replace(scope, words=scope.checking.words).value(option.default, type_, many=many)
    if option.default is None and type_.plural and (subject := scope.nearest(type_)) and not subject.many:
        return subject
    where = "after it" if name == phrase.word.parameters[0].name else f"under `{name}:`"
    raise refusal(phrase.place, f"`{phrase.word.name}` needs {a_or_an(type_.noun)} {where}.")


def _used(word: Any, procedure: Procedure, known: dict[str, Value], scope: Scope, **more: Any) -> Form:
    """Outside a piece's text there is no `this`, and the word gets none."""

    def passed(name: str, variable: Variable) -> Value:
        value = known.get(name) or scope.names.get(name)
        is_fit = hasattr(value, "type") and variable.type.accepts(value.type)  # type: ignore[union-attr]
        return value if name in known or is_fit else Literal(variable.type, 0, "none")  # type: ignore[return-value]

    values = tuple(passed(*each) for each in procedure.names.items())
    if isinstance(procedure.body, tuple):
        return Form(word, (values,), meaning=procedure, **more)  # type: ignore[arg-type]
    more.setdefault("gives", procedure.body.type)
    return Form(word, (values, procedure.body), meaning=procedure, gives_many=procedure.body.many, **more)  # type: ignore[arg-type]


def _check_moment(phrase: Phrase, scope: Scope) -> None:
    allowed = [as_key(scalars.text(each)) for each in listed_in(getattr(phrase.word, "meaning").spec.only_under)]  # noqa: B009
    if allowed and scope.moment and scope.moment not in allowed:
        fix = suggestion("", allowed).replace("Choose from", "It can go under")
        raise refusal(phrase.place, f"`{phrase.word.name}` has no meaning under `{scope.moment}`. {fix}")


@reads("typed")
def _value(phrase: Phrase, wanted: Type | None, scope: Scope) -> Value:
    _check_moment(phrase, scope)
    signature, problems, known = signature_of(phrase.word, scope), Problems(), {}
    for name, option in signature.options.items():
        with problems.gathering():
            known[name] = _argument(phrase, name, option, scope, many=False)
    problems.raise_if_any()
    body = _used(words.GIVEN, signature.meaning, known, scope, gives=signature.gives)
    return Defined(phrase.word.name, phrase.word.english, body, known)  # type: ignore[return-value]


@reads_step("typed")
def _step(phrase: Phrase, scope: Scope) -> Step:
    """The player under `for` makes its choices. Several players do so one after another."""
    _check_moment(phrase, scope)
    signature = signature_of(phrase.word, scope)
    if "for" not in signature.options or phrase.get("for") is None:
        return _Deed(phrase, signature, scope, {}).defined()
    actors = scope.value(phrase["for"], PLAYER, many=True)
    if not (actors.many or scope.choices or uses_chance(actors)):
        return _Deed(phrase, signature, replace(scope, chooser=actors), {"for": actors}).defined()
    actor = Variable(PLAYER, "that player")
    deed: Any = _Deed(phrase, signature, replace(scope, chooser=actor), {"for": actor}).defined()
    return Each(actors, actor, (deed,))


class _Deed:
    def __init__(self, phrase: Phrase, signature: Signature, scope: Scope, known: dict[str, Value]) -> None:
        self.phrase, self.signature, self.scope = phrase, signature, scope
        self.waiting: dict[str, Value] = {}
        self.choices: dict[str, list[Choice]] = {}
        self.settled: dict[str, Value] = {}
        problems = Problems()
        for name, option in signature.options.items():
            inner = replace(scope, choices=self.choices.setdefault(name, []))
            with problems.gathering():
                self.waiting[name] = known.get(name) or _argument(phrase, name, option, inner, many=option.many)
        problems.raise_if_any()

    def defined(self) -> Defined:
        said = {name: self._said(name) for name in self.waiting}
        asking = [name for name in self.waiting if self.choices[name]]
        rolled = [name for name in self.waiting if uses_chance((self.waiting[name], *self.choices[name]))]
        held = [step for name in list(self.waiting) if name not in asking + rolled for step in self._settle(name)]
        tests = self._required(*(self._has_candidate(name) for name in self.choices if name not in asking[:1]))
        rest = list(self._settle(asking[0])) if asking else []
        later: list[Step] = []
        for earlier, name in pairwise(asking):
            later += self._required(None if self.settled[earlier].many else Exists(self.settled[earlier]))
            later += self._settle(name)
        later += [step for name in list(self.waiting) for step in self._settle(name)]
        acts = (*later, self._act())
        rest += [If(_ALWAYS, acts)] if later else acts  # a list of its own, which a failed test leaves
        whole = (*held, *(tests if asking else ()), *rest)
        opened = [] if set(asking) & set(rolled) else [*held, *tests, *rest]
        return Defined(self.phrase.word.name, self.phrase.word.english, (If(_ALWAYS, whole),), said, opened)

    def _said(self, name: str) -> Value:
        return self._chosen(name).pick if self._is_chosen(name) else self.waiting[name]

    def _is_chosen(self, name: str) -> bool:
        return bool(self.choices[name]) and self._chosen(name).variable is self.waiting.get(name)

    def _chosen(self, name: str) -> Choice:
        return self.choices[name][-1]

    def _required(self, *tests: Value | None) -> list[Step]:
        return [
            built_in("require", test, place=self.phrase.place, meaning=UNSAID) for test in tests if test is not None
        ]

    def _fit(self, name: str, candidate: Value) -> Value | None:
        """Whether the word can work on a thing, if all that the test needs is known."""
        test, known = self.signature.options[name].needs, self.settled | {name: candidate}
        if test is None or any(each not in known or known[each].many for each in test.names if each in self.choices):
            return None
        return _used(words.GIVEN, test, known, self.scope)

    def _narrowed(self, name: str, pick: Pick) -> Pick:
        fit = self._fit(name, pick.item)
        return replace(pick, where=(fit, *pick.where)) if fit else pick

    def _settle(self, name: str) -> Steps:
        """Choices and chance pick only among what the word can work on. `first` and `last` mean just what they say."""
        is_chosen, value, choices = self._is_chosen(name), self.waiting.pop(name), self.choices[name]
        choices = [replace(each, looks_ahead=False) for each in choices]
        if is_chosen:
            choices[-1] = replace(choices[-1], pick=self._narrowed(name, choices[-1].pick))
        elif isinstance(value, Pick) and value.pick == "random":
            value = self._narrowed(name, value)
        is_steady = is_chosen or isinstance(value, Literal) or (isinstance(value, Variable) and not value.name)
        self.settled[name] = value if is_steady else Variable(value.type, "", value.many)
        return (*choices, *(() if is_steady else (Hold(self.settled[name], value),)))  # type: ignore[arg-type]

    def _has_candidate(self, name: str) -> Value | None:
        """Whether the word will have anything to work on, if that can be told without asking or rolling."""
        value = self.settled.get(name) or self._said(name)
        if name not in self.settled:
            if len(self.choices[name]) > self._is_chosen(name) or not isinstance(value, Pick):
                return None
            value = replace(value, pick="every", amount=None, up_to=None, chooser=None, most=None, least=None)
        if uses_chance(value):
            return None
        if not value.many:
            return self._fit(name, value) or (Exists(value) if value.type.plural else None)
        fit = self._fit(name, item := Variable(value.type, ""))
        return Exists(Pick("every", value, item, (fit,) if fit else ()))

    def _act(self) -> Step:
        lists = {name: (value, Variable(value.type, "")) for name, value in self.settled.items() if value.many}
        self.settled |= {name: item for name, (_, item) in lists.items()}
        step: Step = _used(words.CALL, self.signature.meaning, self.settled, self.scope, place=self.phrase.place)
        if fits := tuple(filter(None, (self._fit(name, self.settled[name]) for name in self.choices))):
            step = If(Junction(True, fits), (step,))
        for things, item in reversed(lists.values()):
            step = Each(things, item, (step,))
        return step


def alteration(phrase: Phrase, word: Any, amount: Node, scope: Scope) -> Step:
    """A modifier of a word that has a `set`. It is worked out for each owner in turn, and may refer to them."""
    signature, change = signature_of(word, scope), Change[phrase.word.name.upper()]
    if change != Change.SET and signature.gives != NUMBER:
        raise refusal(phrase.place, f"`{word.name}` is not a number, so use `set: {word.name}` with `to:`.")
    assert signature.setter
    owners, known, inner, loops = replace(phrase, word=word), {}, scope, []
    for name, option in signature.options.items():
        known[name] = _argument(owners, name, option, scope, many=True)
        if known[name].many:
            loops.append((known[name], item := Variable(option.variable.type, f"that {option.variable.type.noun}")))
            known[name], inner = item, inner.looking_at(item)
    value = given = inner.value(amount, signature.gives)
    now = Defined(word.name, word.english, _used(words.GIVEN, signature.meaning, known, scope), known)
    if change != Change.SET:
        value = Call(words.PAIRS["plus" if change == Change.ADD else "times"], (now, value))  # type: ignore[arg-type]
    setting = _used(words.CALL, signature.setter, known | {"value": value}, scope)
    meaning = stage_of(phrase), word.name, change, now, given
    step: Step = Form(words.ALTER, ((setting,),), place=phrase.place, meaning=meaning)  # type: ignore[arg-type]
    for things, item in reversed(loops):
        step = Each(things, item, (step,))
    return step


def stage_of(phrase: Phrase) -> int:
    is_last = (last := phrase.get("last")) is not None and scalars.yes_or_no(last, subject="`last`")
    return words.LAST_STAGE if is_last else Change[phrase.word.name.upper()]


def _basic(node: Node, scope: Scope) -> tuple[Node, Scope]:
    node, scope = scope.unwrapped(node)
    return node, replace(scope, basic=tuple(each.key for each in entries_in(node).values()))


@reads("basic_value")
def _basic_value(phrase: Phrase, wanted: Type | None, scope: Scope) -> Value:
    node, scope = _basic(phrase["word"], scope)
    return scope.value(node, wanted, many=True)


@reads_step("basic")
def _basic_step(phrase: Phrase, scope: Scope) -> Step:
    node, scope = _basic(phrase["step"], scope)
    return scope.steps(node)
