"""Which file a reference to a pack means.

A reference that could mean two packs is refused, so neither ever hides the other:
`./name` is always the user's own, and `shipped:name` is always the shipped one.
"""

import filecmp
import os
from dataclasses import dataclass
from pathlib import Path

from workbench.inputs.nodes import Sequence, as_id
from workbench.inputs.problems import InputError, Place, quoted, refusal, suggestion
from workbench.inputs.yaml_reader import read_yaml

_PACKAGE = Path(__file__).resolve().parents[2]
CONTENT: Path = _PACKAGE / "content" if (_PACKAGE / "content").is_dir() else _PACKAGE.parent / "content"

SHIPPED_PREFIX = "shipped:"
SUFFIXES = (".yaml", ".yml")
MAIN_STEM = "pack"


@dataclass(frozen=True)
class PackFile:
    name: str  # a shipped name, or else the path
    path: Path

    def is_same(self, other: Path) -> bool:
        return os.path.realpath(self.path) == os.path.realpath(other)


def shipped_packs() -> list[str]:
    return sorted(_shipped())


def locate(
    reference: str, relative_to: Path | None = None, named_at: Place | None = None, *, extending: Path | None = None
) -> PackFile:
    """Find a pack.

    A reference written in a file has that file's folder as `relative_to`, and may leave out `.yaml`. One typed on
    the command line may not, so that `buckleforest` and `buckleforest.yaml` can be compared.
    `extending` is the file whose `extends` this is, which is taken to mean itself only if nothing else fits.
    """
    written = reference.strip()
    if not written:
        raise refusal(named_at, f"The pack's name is empty. {suggestion('', shipped_packs())}")
    if written.startswith(SHIPPED_PREFIX):
        name = written.removeprefix(SHIPPED_PREFIX).strip()
        if shipped := _find_shipped(name):
            return shipped
        raise refusal(named_at, f"There is no shipped pack {quoted(name)}. {suggestion(name, shipped_packs())}")

    path = _path(written, relative_to)
    own = [PackFile(str(file), file) for file in _own_files(path, may_omit_suffix=relative_to is not None)]
    if shipped := _find_shipped(written):
        own += _edited_copies(shipped, extending) if extending else []
        own = [file for file in own if not file.is_same(shipped.path) and not _holds_examples(file.path)]
    found = [shipped, *own] if shipped else own
    found = [file for file in found if not (extending and file.is_same(extending))] or found[:1]
    if len(found) > 1:
        choices = [SHIPPED_PREFIX + file.name if file is shipped else _spelt(file.path, relative_to) for file in found]
        listed = " or ".join(f"`{choice}`" for choice in choices)
        raise refusal(named_at, f"{quoted(written)} could mean more than one pack. Write {listed}.")
    if not found:
        raise refusal(named_at, _not_found(written, path, relative_to))
    return _by_shipped_name(found[0]) if extending else found[0]


def _shipped() -> dict[str, Path]:
    return {
        folder.name if file.stem == MAIN_STEM else f"{folder.name}/{file.stem}": file
        for folder in _children(CONTENT)
        for file in _pack_files(folder)
    }


def _find_shipped(written: str) -> PackFile | None:
    wanted = as_id(written.replace("\\", "/"))
    return next((PackFile(name, path) for name, path in _shipped().items() if as_id(name) == wanted), None)


def _by_shipped_name(file: PackFile) -> PackFile:
    return next((PackFile(name, path) for name, path in _shipped().items() if file.is_same(path)), file)


def _holds_examples(path: Path) -> bool:
    """Examples are a list, and are often kept in a file named after their pack."""
    try:
        return isinstance(read_yaml(path), Sequence)
    except InputError:
        return False


def _edited_copies(shipped: PackFile, extending: Path) -> list[PackFile]:
    """In a copy of a shipped folder, `extends: buckleforest` may well be meant for the copy of that pack."""
    copy = extending.with_name(shipped.path.name)
    if copy.absolute().parent.name != shipped.path.parent.name:
        return []
    try:
        return [] if filecmp.cmp(copy, shipped.path, shallow=False) else [PackFile(str(copy), copy)]
    except OSError:
        return []


def _path(written: str, relative_to: Path | None) -> Path:
    # A pack written on Windows has to load elsewhere too.
    portable = written.replace("\\", "/")
    if portable.startswith("~/"):
        portable = os.path.expanduser(portable)
    return (relative_to or Path()) / portable


def _own_files(path: Path, *, may_omit_suffix: bool) -> list[Path]:
    # Unlike Path's methods, os.path's answer False for any name that the system rejects.
    if os.path.isfile(path):
        return [path]
    files = _pack_files(path)
    found = [file for file in files if file.stem.lower() == MAIN_STEM] or (files if len(files) == 1 else [])
    if may_omit_suffix:
        found += [Path(f"{path}{suffix}") for suffix in SUFFIXES if os.path.isfile(f"{path}{suffix}")]
    return found


def _children(folder: Path) -> list[Path]:
    try:
        return sorted(child for child in folder.iterdir() if not child.name.startswith("."))
    except (OSError, ValueError):
        return []


def _pack_files(folder: Path) -> list[Path]:
    return [
        file
        for file in _children(folder)
        if file.suffix.lower() in SUFFIXES and not file.stem.lower().endswith("examples") and os.path.isfile(file)
    ]


def _spelt(path: Path, relative_to: Path | None) -> str:
    """The path as the user could write it."""
    if relative_to and path.is_relative_to(relative_to):
        path = path.relative_to(relative_to)
    return path.as_posix() if path.is_absolute() else f"./{path.as_posix()}"


def _not_found(written: str, path: Path, relative_to: Path | None) -> str:
    if os.path.isdir(path):
        if names := [file.name for file in _pack_files(path)]:
            return f"The folder `{written}` has several packs and no `pack.yaml`. Name one. {suggestion('', names)}"
        return f"The folder `{written}` holds no pack that can be read. Put a `pack.yaml` in it, or name a YAML file."
    neighbours = [_spelt(file, relative_to).removeprefix("./") for file in _pack_files(path.parent)]
    by_stem = {name.rpartition(".")[0]: name for name in neighbours}
    options = [by_stem[written]] if written in by_stem else [*shipped_packs(), *neighbours]
    where = f" in `{relative_to}`" if relative_to and relative_to != Path() and not os.path.isabs(written) else ""
    return f"`{written}` is not a shipped pack, nor a file or folder{where}. {suggestion(written, options)}"
