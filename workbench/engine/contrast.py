"""What differs between two packs."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal

from workbench.engine.packs import Pack
from workbench.engine.variants import game_of
from workbench.inputs.nodes import Entry, Mapping, Node, Scalar, Sequence
from workbench.inputs.packs.merge import ENTRY_DEPTH
from workbench.inputs.scalars import DECIMAL

# These are for readers and verdicts, and no game is played differently for them.
PACK_LABELS = ("name", "summary", "credit", "caveats", "tolerance", "targets", "ruling_notes", "sheets")
COMPONENT_LABELS = ("name", "text", "origin", "note")


@dataclass(frozen=True)
class Contrast:
    path: str
    first: str | None  # None where it is not written
    second: str | None


def contrasts(first: Pack, second: Pack) -> list[Contrast]:
    """Only what can affect play."""
    one, other = _played(first), _played(second)
    found = list(_contrasts(one, other, ()))
    for key, entry in one.entries.items():
        ours, theirs = entry.value, other.get(key)
        vocabulary = game_of(first).vocabulary
        is_listing = vocabulary is not None and key in (host.section for host in vocabulary.hosts)
        if is_listing and isinstance(ours, Mapping) and isinstance(theirs, Mapping):
            sides = ((ours, theirs), (theirs, ours))
            orders = [", ".join(id_ for id_ in side.entries if id_ in rival.entries) for side, rival in sides]
            if orders[0] != orders[1]:
                found.append(Contrast(f"the order of {entry.key.text}", *orders))
    return found


def play_key(pack: Pack) -> str:
    """Packs with the same key play the same games. It covers all in which a pack differs from an empty one."""
    everything = contrasts(pack, replace(pack, tree=Mapping(pack.tree.place, {})))
    return hashlib.sha256(ascii(sorted((each.path, each.first) for each in everything)).encode()).hexdigest()


def _played(pack: Pack) -> Mapping:
    def stripped(node: Mapping, depth: int) -> Mapping:
        labels = {0: PACK_LABELS, ENTRY_DEPTH: COMPONENT_LABELS}.get(depth, ())
        kept = {key: entry for key, entry in node.entries.items() if key not in labels}
        for key, entry in kept.items():
            if isinstance(entry.value, Mapping) and depth < ENTRY_DEPTH:
                kept[key] = Entry(entry.key, stripped(entry.value, depth + 1))
        return Mapping(node.place, kept)

    return stripped(_undecorated(pack.tree, {each.key for each in pack.design.decoration}), 0)


def _undecorated(group: Mapping, keys: set[Scalar], depth: int = 0) -> Mapping:
    """A section that held only colours and pictures goes with them."""
    kept = {}
    for key, entry in group.entries.items():
        inner = entry.value
        if keys and isinstance(inner, Mapping) and inner.entries:
            inner = _undecorated(inner, keys, depth + 1)
            if not depth and (key == "backs" or not inner.entries):
                continue
        if entry.key not in keys:
            kept[key] = Entry(entry.key, inner)
    return Mapping(group.place, kept)


def _contrasts(one: Node | None, other: Node | None, path: tuple[str, ...]) -> Iterator[Contrast]:
    """Within an effect it goes deeper only while both have the same shape."""
    if isinstance(one, Sequence) and isinstance(other, Sequence) and len(one.items) == len(other.items):
        for position, pair in enumerate(zip(one.items, other.items, strict=True), start=1):
            yield from _contrasts(*pair, (*path, str(position)))
    elif (
        isinstance(one, Mapping)
        and isinstance(other, Mapping)
        and (len(path) <= ENTRY_DEPTH or list(one.entries) == list(other.entries))
    ):
        for key, entry in (one.entries | other.entries).items():
            yield from _contrasts(one.get(key), other.get(key), (*path, entry.key.text))
    elif (sides := [None if node is None else inline(node) for node in (one, other)])[0] != sides[1]:
        yield Contrast(".".join(path), *sides)


def inline(node: Node) -> str:
    """On one line, with numbers in their one spelling."""
    if isinstance(node, Scalar):
        text = node.text.strip()
        return f"{Decimal(text).normalize():zf}" if DECIMAL.fullmatch(text) else text
    if isinstance(node, Sequence):
        return f"[{', '.join(map(inline, node.items))}]"
    return "{" + ", ".join(f"{entry.key.text}: {inline(entry.value)}" for entry in node.entries.values()) + "}"
