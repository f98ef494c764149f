"""Copies of a tree with one thing changed."""

from collections.abc import Sequence

from workbench.reading.nodes import Entry, Mapping, Node, Scalar, as_key


def value_at(tree: Node, path: Sequence[str]) -> Node | None:
    node: Node | None = tree
    for key in path:
        node = node.get(key) if isinstance(node, Mapping) else None
    return node


def with_value(tree: Mapping, path: Sequence[str], value: Node | str | None) -> Mapping:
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
