"""Single changes to a pack, as given by `--set PATH=VALUE` or by an example's `set:`."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

import yaml

from workbench.inputs.nodes import Entry, Mapping, Node, Scalar, Sequence
from workbench.inputs.problems import InputError, Place, Problem, Problems, quoted, refusal
from workbench.inputs.yaml_reader import parse_yaml

EXAMPLE_PATH = "tokens.ID.count"


@dataclass(frozen=True)
class Change:
    path: tuple[str, ...]  # as typed
    value: Node
    place: Place


def parse_change(option: str, place: Place | None = None) -> Change:
    place = place or Place(f"--set {option}")
    path, equals, value = option.partition("=")
    if not equals:
        raise refusal(place, f"A change needs `=` and a value, with no spaces between, as in `{EXAMPLE_PATH}=10`.")
    return Change(_split_path(path, place), _read_value(value.strip(), place), place)


def as_example_set(options: Iterable[str]) -> dict[str, Any]:
    """What to write under an example's `set:` for these `--set` options. Scalars stay text, as they were typed."""
    pairs = (option.partition("=") for option in options)
    return {path.strip(): yaml.load(value, yaml.BaseLoader) for path, _, value in pairs}


def changes_from(mapping: Mapping) -> list[Change]:
    problems = Problems()
    changes = []
    for entry in mapping.entries.values():
        with problems.gathering():
            changes.append(Change(_split_path(entry.key.text, entry.key.place), entry.value, entry.key.place))
    problems.raise_if_any()
    return changes


def _split_path(text: str, place: Place) -> tuple[str, ...]:
    path = tuple(part.strip() for part in text.split("."))
    if not all(path):
        found = f"The path {quoted(text)} has an empty part" if text.strip() else "The path is missing"
        raise refusal(place, f"{found}. Join its keys with single dots, as in `{EXAMPLE_PATH}`.")
    return path


def _read_value(text: str, place: Place) -> Node:
    if text in ("", "---") or text.startswith("#"):
        raise refusal(place, "There is no value after `=`. Write one, in quotes if it starts with `#`.")
    cut_short: list[Problem] = []
    try:
        value = parse_yaml(text, place.source, doubts=cut_short)
        if cut_short:
            raise refusal(place, f"`#` would start a comment here. Put quotes round the value: `'{text}'`.")
        return _moved(value, place)
    except InputError as error:
        raise InputError(*(Problem(place, problem.message) for problem in error.problems)) from None


def _moved(node: Node, place: Place) -> Node:
    """The node with the option as its place throughout, since line 1 of an option would mean nothing."""
    if isinstance(node, Scalar):
        return replace(node, place=place)
    if isinstance(node, Sequence):
        return Sequence(place, tuple(_moved(item, place) for item in node.items))
    entries = {
        key: Entry(replace(entry.key, place=place), _moved(entry.value, place)) for key, entry in node.entries.items()
    }
    return Mapping(place, entries)
