"""Writes a changed pack as a small file that extends the original, or whole."""

import os
from collections.abc import Iterable
from pathlib import Path

from workbench.engine.packs import Pack
from workbench.inputs.nodes import Mapping, Sequence, value_at, with_value
from workbench.inputs.packs.locate import SHIPPED_PREFIX, shipped_packs
from workbench.inputs.packs.merge import ENTRY_DEPTH
from workbench.inputs.yaml_writer import to_yaml, written_from


def as_extension(pack: Pack, changed_paths: Iterable[str], folder: Path) -> str:
    """For a file in `folder`."""
    tree = with_value(Mapping(pack.tree.place, {}), ("extends",), _reference(pack.lineage[-1], folder))
    tree = _renamed(tree, pack)
    for path in changed_paths:
        keys = replaced_whole(pack, path)
        if (value := value_at(pack.tree, keys)) is None:
            tree = with_value(tree, keys[:ENTRY_DEPTH], "remove")
        else:
            tree = with_value(tree, keys, value)
    return to_yaml(tree)


def replaced_whole(pack: Pack, path: str) -> tuple[str, ...]:
    """The keys of what holds this setting. Lists, and what lies deeper than a component's own keys, do not merge."""
    keys = [key.strip() for key in path.split(".")][: ENTRY_DEPTH + 1]
    while len(keys) > 1 and isinstance(value_at(pack.tree, keys[:-1]), Sequence):
        keys.pop()
    return tuple(keys)


def as_one_file(pack: Pack) -> str:
    """With all that it extends written in, so that it works in any folder."""
    return to_yaml(_renamed(pack.tree, pack))


def _renamed(tree: Mapping, pack: Pack) -> Mapping:
    return with_value(tree, ("name",), f"{pack.design.describe().title}, tuned")


def _reference(name: str, folder: Path) -> str:
    if name in shipped_packs():
        return SHIPPED_PREFIX + name if os.path.lexists(folder / name) else name
    return written_from(folder, name)
