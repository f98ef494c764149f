"""Splits one YAML node into a word and its arguments, whichever of the short forms it is written in."""

from collections.abc import Sequence
from dataclasses import dataclass

from workbench.inputs import nodes
from workbench.inputs.nodes import Entry, Mapping, Node, Scalar, as_key
from workbench.inputs.problems import Place, Problems, quoted, refusal, suggestion
from workbench.language.core_words import COMPARISONS, FORMS
from workbench.language.words import ACTION, THING, Default, Parameter, Type, Vocabulary, Word

_FORMS = {form.name: form for form in FORMS}
_COMPARISONS = {word.name for word in COMPARISONS}
_CONTINUATIONS = {"then": "an `if`", "else": "an `if`", "do": "an `each` or a `repeat`", "be": "a `let`"}


@dataclass(frozen=True)
class Phrase:
    word: Word
    place: Place
    arguments: dict[str, Node]
    spare: dict[str, Entry]  # keys that are none of the word's parameters

    @property
    def is_form(self) -> bool:
        return self.word in FORMS

    def refuse_spare_keys(self, more: Sequence[Parameter] = ()) -> None:
        known = [parameter.name for parameter in (*self.word.parameters, *more)]
        problems = Problems()
        for key, entry in self.spare.items():
            if key not in known:
                advice = suggestion(key, known) if known else "Delete it."
                problems.add(entry.key.place, f"{quoted(entry.key.text)} does not go with `{self.word.name}`. {advice}")
        problems.raise_if_any()

    def required(self, name: str) -> Node:
        if name not in self.arguments:
            parameter = next(parameter for parameter in self.word.parameters if parameter.name == name)
            raise self.lacks(parameter)
        return self.arguments[name]

    def lacks(self, parameter: Parameter) -> Exception:
        is_main = parameter is self.word.parameters[0] and parameter.name != "in"
        where = "after it" if is_main else f"under `{parameter.name}:`"
        hint = " There is none to assume here." if parameter.default is Default.SUBJECT else ""
        return refusal(self.place, f"`{self.word.name}` needs {a_or_an(parameter.type.noun)} {where}.{hint}")


def a_or_an(noun: str) -> str:
    return f"{'an' if noun[:1].lower() in 'aeiou' else 'a'} {noun}"


def words_named(name: str, vocabulary: Vocabulary) -> list[Word]:
    return [_FORMS[name]] if name in _FORMS else vocabulary.named(name)


def names_for(wanted: Sequence[Type], vocabulary: Vocabulary) -> list[str]:
    return [*vocabulary.names_for(wanted), *(form.name for form in FORMS if _gives(form, wanted))]


def _gives(word: Word, wanted: Sequence[Type]) -> bool:
    if word.result == THING:
        return any(type_ == THING or type_.plural or type_.includes for type_ in wanted)
    return any(type_.accepts(word.result) for type_ in wanted)


def head_keys(node: Mapping, vocabulary: Vocabulary) -> list[str]:
    return [key for key in node.entries if words_named(key, vocabulary)]


def without(node: Mapping, *keys: str) -> Mapping:
    return Mapping(node.place, {key: entry for key, entry in node.entries.items() if key not in keys})


def bounds_in(node: Mapping, vocabulary: Vocabulary) -> tuple[Node, ...]:
    """A phrase with several comparisons beside it, as one test for each. Otherwise nothing."""
    heads = head_keys(node, vocabulary)
    bounds = [key for key in heads if key in _COMPARISONS]
    if not 1 < len(bounds) < len(heads):
        return ()
    return tuple(without(node, *(key for key in bounds if key != kept)) for kept in bounds)


def split(node: Scalar | Mapping, wanted: Sequence[Type], vocabulary: Vocabulary, also: Sequence[str] = ()) -> Phrase:
    """`also` holds other names that would fit here, for "did you mean"."""
    entries = node.entries if isinstance(node, Mapping) else {as_key(node.text): Entry(node, Scalar(node.place, ""))}
    heads = [key for key in entries if words_named(key, vocabulary)]
    if not heads:
        raise _unknown(node, entries, wanted, [*also, *names_for(wanted, vocabulary)])
    if len(heads) > 1 and (suffix := next((key for key in reversed(heads) if key in _COMPARISONS), None)):
        assert isinstance(node, Mapping)
        arguments = {"left": without(node, suffix), "right": entries[suffix].value}
        return Phrase(vocabulary.named(suffix)[0], entries[suffix].key.place, arguments, {})
    if len(heads) > 1:
        fix = (
            "Start each on its own line with `- `." if ACTION in wanted else "Keep one, or indent one under the other."
        )
        raise refusal(entries[heads[1]].key.place, f"`{heads[0]}` and `{heads[1]}` are side by side. {fix}")

    head = entries[heads[0]]
    candidates = words_named(heads[0], vocabulary)
    word = next((word for word in candidates if _gives(word, wanted)), candidates[0])
    given = {key: entry for key, entry in entries.items() if key != heads[0]}
    if isinstance(node, Mapping):
        for key, entry in _arguments_under(head, word, vocabulary).items():
            if given.setdefault(key, entry) is not entry:
                raise refusal(given[key].key.place, f"`{word.name}` is given its `{key}` twice. Keep one.")
    names = {parameter.name for parameter in word.parameters}
    arguments = {key: entry.value for key, entry in given.items() if key in names}
    return Phrase(word, head.key.place, arguments, {key: entry for key, entry in given.items() if key not in names})


def _arguments_under(head: Entry, word: Word, vocabulary: Vocabulary) -> dict[str, Entry]:
    value = head.value
    names = [parameter.name for parameter in word.parameters]
    if not names:
        raise refusal(head.key.place, f"`{word.name}` takes nothing after it. Write just `{word.name}`, with no colon.")
    if word.pair:
        if not isinstance(value, nodes.Sequence) or len(value.items) != len(names):
            raise refusal(value.place, f"`{word.name}` needs two things, as in `{word.name}: [first, second]`.")
        return {name: Entry(head.key, item) for name, item in zip(names, value.items, strict=True)}
    if isinstance(value, Mapping) and not head_keys(value, vocabulary) and set(value.entries) & set(names):
        return value.entries
    return {names[0]: head}


def _unknown(node: Node, entries: dict[str, Entry], wanted: Sequence[Type], options: list[str]) -> Exception:
    needed = " or ".join(a_or_an(type_.noun) for type_ in wanted)
    if not entries or (isinstance(node, Scalar) and not node.text.strip()):
        return refusal(node.place, f"Nothing is written here, where {needed} is needed.")
    key = next(iter(entries.values())).key
    if ACTION in wanted and (owner := _CONTINUATIONS.get(as_key(key.text))):
        return refusal(key.place, f"{quoted(key.text)} is part of {owner}. Line it up under that word, with no dash.")
    if isinstance(node, Scalar) and set(node.text) & set("<>="):
        advice = "Compare in words, as in `{at_least: [points, 3]}`."
        return refusal(key.place, f"{quoted(key.text)} is not {needed}. {advice}")
    if isinstance(node, Scalar) and ":" in node.text:
        return refusal(key.place, f"{quoted(key.text)} is not {needed}. Put a space after the colon.")
    return refusal(key.place, f"{quoted(key.text)} is not {needed} known here. {suggestion(as_key(key.text), options)}")
