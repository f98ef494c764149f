"""Cards, tokens and dice, and the attributes that they, spaces and roles have."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice, product
from typing import Any

from workbench.inputs import scalars
from workbench.inputs.nodes import Entry, Mapping, Node, Scalar, as_id, as_key
from workbench.inputs.problems import Place, Problem, Problems, quoted, refusal
from workbench.language.games.boards import entries_of, listed_in
from workbench.language.games.forms import CARD, DIE, LABEL, TOKEN
from workbench.language.games.limits import MOST_KINDS
from workbench.language.games.models import Described, DieModel, PieceModel, as_far_as_sound, read_span
from workbench.language.limits import LARGEST_NUMBER
from workbench.language.words import CONDITION, NUMBER, Type

SECTIONS = {"cards": CARD, "tokens": TOKEN, "dice": DIE}
_SPAN = re.compile(r"-?\d+\s*(\.\.|-|to)\s*\d+")
_MEANT_AS_NUMBER = re.compile(r"[-+\N{MINUS SIGN}$£€]?[0-9][0-9.,]*( [^\W\d]+| ?[$£€%])?")  # a unit is then refused
_YES_OR_NO = ("yes", "no", "true", "false")


@dataclass(eq=False)
class Component:
    """Anything that can have attributes and text: a kind of piece, a space, a role or a rule."""

    section: str
    id: str
    name: str
    place: Place
    spec: Described
    keys: dict[str, Entry]  # its attributes and triggers
    family: str = ""  # the entry that it is one of, if that has `one_for_each`
    notation: str = ""
    source: Any = None  # the `Source`, if it is of one of the game's own sorts

    @property
    def tags(self) -> list[str]:
        own = (as_id(tag.text) for tag in listed_in(self.spec.tags) if isinstance(tag, Scalar))
        return [*filter(None, (self.id, self.family)), *own]

    @property
    def attributes(self) -> dict[str, Entry]:
        return {key: entry for key, entry in self.keys.items() if not is_trigger(key)}


@dataclass(eq=False)
class Attribute:
    name: str
    type: Type
    place: Place
    values: dict[Component, int | str] = field(default_factory=dict)
    default: int | str = 0
    faults: list[Problem] = field(default_factory=list)  # which matter only if a rule uses it


def is_trigger(key: str) -> bool:
    return key == "always" or key.startswith(("on_", "before_", "after_"))


def component(section: str, entry: Entry, model: type[Described]) -> Component:
    spec, typed = as_far_as_sound(model, entry.value), entry.key.text.strip()
    written = entry.value.entries if isinstance(entry.value, Mapping) else {}
    keys = {key: each for key, each in written.items() if key not in model.model_fields}
    name = spec.name.strip() or (re.sub(r"[-_]", " ", typed).title() if typed.islower() and typed.isascii() else typed)
    is_code = typed.isalnum() and typed.isupper()  # such as QS
    return Component(
        section, as_id(typed), name, entry.key.place, spec, keys, notation=typed if is_code else as_id(typed)
    )


def read_kinds(tree: Mapping, problems: Problems) -> list[Component]:
    """An entry with the id of one of a family adjusts that one."""
    kinds: dict[str, Component] = {}
    for section in SECTIONS:
        model, written = DieModel if section == "dice" else PieceModel, entries_of(tree, section)
        adjusted: set[str] = set()
        found: list[Component] = []
        for entry in written.values():
            with problems.gathering():
                for member, family in islice(_members(entry), MOST_KINDS + 1):
                    if family and (own := written.get(as_id(member.key.text))) and isinstance(own.value, Mapping):
                        assert isinstance(member.value, Mapping)
                        member = Entry(own.key, replace(own.value, entries=member.value.entries | own.value.entries))
                        adjusted.add(as_id(member.key.text))
                    found.append(replace(component(section, member, model), family=family))
        for kind in found:
            if (kind.family or kind.id not in adjusted) and kinds.setdefault(kind.id, kind) is not kind:
                problems.add(kind.place, f"There are two pieces called {quoted(kind.id)}. Rename one.")
    if len(kinds) > MOST_KINDS:
        problems.add(list(kinds.values())[-1].place, f"A game can have {MOST_KINDS} different pieces. Take some out.")
    return list(kinds.values())[:MOST_KINDS]


def _members(entry: Entry) -> Iterator[tuple[Entry, str]]:
    """Values that are given short names join into ids such as `QS`, and others into ids such as `red-7`."""
    varied = entry.value.get("one_for_each") if isinstance(entry.value, Mapping) else None
    if varied is None or not isinstance(entry.value, Mapping):
        yield entry, ""
        return
    axes = list(scalars.mapping(varied, subject="`one_for_each`").entries.values())
    shared = {key: each for key, each in entry.value.entries.items() if key not in ("one_for_each", "name")}
    joint = "" if all(isinstance(axis.value, Mapping) for axis in axes) else "-"
    for combination in product(*map(_values_along, axes)):
        names = [name for name, _ in combination]
        names = names if joint == "" or not all(map(str.isdecimal, names)) else [entry.key.text, *names]
        keys = shared | {key: each for _, facts in combination for key, each in facts.items()}
        yield Entry(Scalar(entry.key.place, joint.join(names)), Mapping(entry.value.place, keys)), as_id(entry.key.text)


def _values_along(axis: Entry) -> list[tuple[str, dict[str, Entry]]]:
    def facts(value: Node) -> dict[str, Entry]:
        return value.entries if isinstance(value, Mapping) else {as_key(axis.key.text): Entry(axis.key, value)}

    if isinstance(axis.value, Mapping):
        return [(each.key.text, facts(each.value)) for each in axis.value.entries.values()]
    return [(value.text, facts(value)) for value in values_in(axis.value)]


def values_in(node: Node) -> list[Scalar]:
    """A list, in which `1..6` stands for six numbers."""
    values: list[Scalar] = []
    for item in listed_in(node):
        if _SPAN.fullmatch(scalars.text(item, subject="Each value").strip()):
            values += [Scalar(item.place, str(n)) for n in read_span(item, -MOST_KINDS, MOST_KINDS, "Each end")]
        else:
            values.append(Scalar(item.place, scalars.text(item)))
    if not values:
        raise refusal(node.place, "This list is empty. Write values such as `[red, blue]` or `1..6`.")
    return values


def read_attributes(
    components: Sequence[Component], defaults: dict[str, Entry], decoration: Sequence[Entry]
) -> dict[str, Attribute]:
    left_out = {each.key for each in decoration}
    written: dict[str, list[tuple[Component | None, Entry]]] = {
        as_key(key): [(None, each)] for key, each in defaults.items()
    }
    for each in components:
        for key, entry in each.attributes.items():
            written.setdefault(key, []).append((each, entry))
    return {name: _attribute(name, cells) for name, cells in written.items() if cells[0][1].key not in left_out}


def type_of(nodes: Sequence[Node]) -> Type:
    """A few words among numbers are probably mistakes, so most decide."""
    texts = [node.text.strip() for node in nodes if isinstance(node, Scalar)]
    if texts and all(text.casefold() in _YES_OR_NO for text in texts):
        return CONDITION
    numbers = sum(bool(_MEANT_AS_NUMBER.fullmatch(text)) for text in texts)
    return NUMBER if 2 * numbers >= len(texts) else LABEL


def value_of(node: Node, type_: Type, subject: str) -> int | str:
    if type_ == LABEL:
        return as_id(scalars.text(node, subject=subject))
    if type_ == CONDITION:
        return int(scalars.yes_or_no(node, subject=subject))
    return scalars.whole_number(node, -LARGEST_NUMBER, LARGEST_NUMBER, subject=subject)


def _attribute(name: str, cells: list[tuple[Component | None, Entry]]) -> Attribute:
    attribute, faults = Attribute(name, type_of([entry.value for _, entry in cells]), cells[0][1].key.place), Problems()
    for owner, entry in cells:
        with faults.gathering():
            value = value_of(entry.value, attribute.type, f"`{name}`" + (f" of {quoted(owner.name)}" if owner else ""))
            if owner:
                attribute.values[owner] = value
            else:
                attribute.default = value
    attribute.faults = faults.found
    return attribute
