"""What an edit changed."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from textwrap import shorten

from workbench.engine.description import Component, ComponentGroup
from workbench.engine.packs import Pack
from workbench.engine.variants import game_of
from workbench.inputs.nodes import Mapping, Node
from workbench.tools.compare.page import LONGEST_VALUE, MOST_NAMED
from workbench.tools.studies.contrast import COMPONENT_LABELS, PACK_LABELS, Contrast, contrasts, inline
from workbench.tools.studies.write_up import some

NO_EFFECT = "No effect."

Keys = tuple[str, ...]


@dataclass(frozen=True)
class Rereading:
    """A component in English, as `explain` reads it."""

    name: str
    now: str
    before: str  # its effect in the baseline, if that was another


@dataclass(frozen=True)
class Changes:
    played: list[Contrast]
    labels: list[Contrast]  # names, notes and targets, which change no game
    components: list[Rereading]


def changes_between(first: Pack, second: Pack) -> Changes:
    played = contrasts(first, second)
    return Changes(played, _label_contrasts(first, second), list(_rereadings(first, second)) if played else [])


def in_brief(first: Pack, second: Pack) -> str:
    if game_of(first) is not game_of(second):
        return "The pack is now for another game."
    found = [*contrasts(first, second), *_label_contrasts(first, second)]
    return f"{some(list(map(_told, found)), MOST_NAMED)}." if found else "No setting changed."


def play_key(pack: Pack) -> str:
    """Packs with the same key play the same games. It covers all in which a pack differs from an empty one."""
    everything = contrasts(pack, replace(pack, tree=Mapping(pack.tree.place, {})))
    return hashlib.sha256(ascii(sorted((each.path, each.first) for each in everything)).encode()).hexdigest()


def _told(contrast: Contrast) -> str:
    first, second = (
        shorten(each or "", LONGEST_VALUE, placeholder=" ...") for each in (contrast.first, contrast.second)
    )
    if contrast.first is None:
        return (
            f"{contrast.path} is added"
            if contrast.second and contrast.second[0] in "{["
            else f"{contrast.path} is now {second}"
        )
    return (
        f"{contrast.path} is taken out" if contrast.second is None else f"{contrast.path} goes from {first} to {second}"
    )


def _label_contrasts(first: Pack, second: Pack) -> list[Contrast]:
    one, other = _labels(first.tree), _labels(second.tree)
    shared = (keys for keys in one if keys in other)
    return [Contrast(".".join(keys), one[keys], other[keys]) for keys in shared if one[keys] != other[keys]]


def _labels(tree: Mapping) -> dict[Keys, str | None]:
    """Every label that the pack and its components could have."""
    nodes: dict[Keys, Node | None] = {(label,): tree.get(label) for label in PACK_LABELS}
    for key, section in tree.entries.items():
        if key not in PACK_LABELS and isinstance(section.value, Mapping):
            for id_, entry in section.value.entries.items():
                if isinstance(entry.value, Mapping):
                    nodes |= {(key, id_, label): entry.value.get(label) for label in COMPONENT_LABELS}
    return {keys: None if node is None else inline(node) for keys, node in nodes.items()}


def _rereadings(first: Pack, second: Pack) -> Iterator[Rereading]:
    before = {(group.title, each.name): each for group, each in _components(first)}
    unchanged = {(group.title, each) for group, each in _components(first)}  # names need not be unique
    for group, now in _components(second):
        if (group.title, now) in unchanged:
            continue
        if (old := before.get((group.title, now.name))) is None:
            numbers = (f"{column}: {number}." for column, number in zip(group.columns, now.numbers, strict=True))
            yield Rereading(now.name, " ".join((*numbers, now.text)), "")
        elif (old.numbers, old.text) != (now.numbers, now.text):
            pairs = zip(group.columns, old.numbers, now.numbers, strict=False)
            numbers = (f"{column}: {other}, from {one}." for column, one, other in pairs if one != other)
            texts = ("", "") if old.text == now.text else (now.text or NO_EFFECT, old.text or NO_EFFECT)
            yield Rereading(now.name, " ".join((*numbers, texts[0])), texts[1])


def _components(pack: Pack) -> list[tuple[ComponentGroup, Component]]:
    return [(group, each) for group in pack.design.describe().groups for each in group.components]
