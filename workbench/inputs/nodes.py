"""A YAML document as a tree. Scalars stay text until a schema says what they should be."""

import re
import unicodedata
from collections import abc
from dataclasses import dataclass
from functools import lru_cache

from workbench.inputs.problems import Place


@dataclass(frozen=True)
class Scalar:
    place: Place
    text: str
    is_missing: bool = False  # nothing was written here, which is not the same as ""


@dataclass(frozen=True)
class Sequence:
    place: Place
    items: tuple["Node", ...]


@dataclass(frozen=True)
class Entry:
    key: Scalar  # as typed
    value: "Node"


@dataclass(frozen=True)
class Mapping:
    place: Place
    entries: dict[str, Entry]  # by `as_key` of the key, in the order written

    def get(self, key: str) -> "Node | None":
        entry = self.entries.get(as_key(key))
        return entry.value if entry else None


Node = Scalar | Sequence | Mapping


@lru_cache(maxsize=4_096)
def as_key(text: str) -> str:
    """The one spelling of a key or word: `ON WIN` and `on-win` are `on_win`."""
    return re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFC", text.strip().casefold()))


def as_id(text: str) -> str:
    """The one spelling of a component's id: `Old Mill` is `old-mill`."""
    return as_key(text).replace("_", "-")


def place_of(node: Node, *path: str) -> Place:
    """Where the value at a path of keys stands, or the nearest that is written."""
    for key in path:
        node = (node.get(key) if isinstance(node, Mapping) else None) or node
    return node.place


def value_at(tree: Node, path: abc.Sequence[str]) -> Node | None:
    node: Node | None = tree
    for key in path:
        node = node.get(key) if isinstance(node, Mapping) else None
    return node


def with_value(tree: Mapping, path: abc.Sequence[str], value: Node | str | None) -> Mapping:
    """Groups on the way are made if need be. None takes the key out."""
    key, entries = as_key(path[0]), dict(tree.entries)
    if len(path) > 1:
        inner = tree.get(key)
        value = with_value(inner if isinstance(inner, Mapping) else Mapping(tree.place, {}), path[1:], value)
    if value is None:
        entries.pop(key, None)
    else:
        written = entries[key].key if key in entries else Scalar(tree.place, path[0])
        entries[key] = Entry(written, Scalar(tree.place, value) if isinstance(value, str) else value)
    return Mapping(tree.place, entries)
