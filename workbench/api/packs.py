"""`load_pack` and what it gives."""

import os
from collections.abc import Mapping, Sequence
from pathlib import PurePath

from workbench.api.arguments import wrong_argument
from workbench.api.changes import Spelt, read_changes, still_in_force
from workbench.api.errors import WorkbenchError, plain_errors
from workbench.engine import packs as private
from workbench.engine.registry import find_game
from workbench.engine.variants import with_changes
from workbench.inputs import nodes
from workbench.inputs.display import printable
from workbench.inputs.problems import Problem


class Pack:
    """A checked pack, as it stood when `load_pack` read it. Later edits to its files do not change it."""

    _loaded: private.Pack
    _changes: tuple[Spelt, ...]

    def __init__(self, *_: object, **__: object) -> None:
        raise WorkbenchError("A Pack is not made directly. Use `load_pack`.")

    @property
    def name(self) -> str:
        """The shipped name or the path that it was loaded from."""
        return self._loaded.name

    @property
    def players(self) -> tuple[int, ...]:
        """Each number of players that it allows."""
        return tuple(self._loaded.design.players)

    @property
    def roles(self) -> tuple[str, ...]:
        """The ids of what a player can pick before the game, such as wizards. Empty if there is nothing."""
        return tuple(self._loaded.design.roles)

    @property
    def warnings(self) -> tuple[str, ...]:
        """What `workbench check` warns of: things that are allowed, but probably not meant."""
        return tuple(printable(str(warning)) for warning in self._loaded.warnings)

    def __reduce__(self) -> tuple[object, ...]:
        """A design holds classes that are made at run time, so it is read again from the tree."""
        return _unpickled, (self.name, self._loaded.tree, self._changes, self._loaded.doubts)

    def __repr__(self) -> str:
        warnings = f", with {len(self.warnings)} warning{'s' if self.warnings[1:] else ''}" if self.warnings else ""
        return f"<Pack {described(self)!r}{warnings}>"


PackLike = str | os.PathLike[str] | Pack


def load_pack(pack: PackLike, *, changes: Mapping[str, object] | None = None) -> Pack:
    """Read and check a pack.

    Args:
        pack: A shipped name such as "buckleforest/advanced", a YAML file, a folder, or a pack already loaded.
        changes: New values by their paths, as in `{"tokens.truce.count": 1}`. No file or loaded pack is altered.

    Raises:
        WorkbenchError: With every fault that was found.
    """
    with plain_errors({}):
        return open_pack("pack", pack, changes)


def open_pack(argument: str, pack: object, changes: object = None) -> Pack:
    spelt = read_changes(changes)
    parsed = [each.change for each in spelt]
    if not isinstance(pack, Pack):
        return _wrapped(private.load_pack(_reference(argument, pack), parsed), spelt)
    if not spelt:
        return pack
    return _wrapped(with_changes(pack._loaded, parsed), [*still_in_force(pack._changes, spelt), *spelt])


def unwrapped(pack: Pack) -> tuple[private.Pack, tuple[str, ...]]:
    """With the changes that are already made to it, as typed."""
    return pack._loaded, tuple(each.typed for each in pack._changes)


def described(pack: Pack) -> str:
    changes = unwrapped(pack)[1]
    return f"{pack.name} with {', '.join(changes)}" if changes else pack.name


def _wrapped(loaded: private.Pack, changes: Sequence[Spelt]) -> Pack:
    pack = object.__new__(Pack)
    pack._loaded, pack._changes = loaded, tuple(changes)
    return pack


def _unpickled(name: str, tree: nodes.Mapping, changes: Sequence[Spelt], doubts: tuple[Problem, ...] = ()) -> Pack:
    design = find_game(tree.entries["game"].value).read(tree)
    return _wrapped(private.Pack(name, tree, design, (), doubts=doubts), changes)


def _reference(argument: str, pack: object) -> str:
    if isinstance(pack, str):
        return str(pack)
    if not isinstance(pack, os.PathLike) or not isinstance(text := os.fspath(pack), str):
        raise wrong_argument(argument, pack, "Give a pack's name, a Path, or what `load_pack` returned.")
    # A Path drops its `./`, without which it could be taken for a shipped name.
    return text if PurePath(text).is_absolute() or text.startswith(("~/", "./", "../")) else f"./{text}"
