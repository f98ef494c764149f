"""The files that a pack is made from, found even when the pack is broken."""

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from workbench.inputs.files import MOST_BYTES
from workbench.inputs.nodes import Mapping, Scalar, Sequence
from workbench.inputs.packs.lineage import LONGEST_LINEAGE
from workbench.inputs.packs.locate import SUFFIXES, locate
from workbench.inputs.problems import InputError, Problems
from workbench.inputs.sheets.join import SHEETS
from workbench.inputs.sheets.source import Source
from workbench.inputs.yaml_reader import read_yaml

Stamp = tuple[int, ...] | None  # None where there is nothing


@dataclass
class Sources:
    """Two are equal unless something was saved between them."""

    contents: dict[Path, bytes | None] = field(default_factory=dict)  # None if missing, unreadable or very large
    saved_at: dict[Path, float] = field(default_factory=dict)
    dead_end: str = ""  # why the chain of packs could not be followed further
    # Also of each place where a file could appear, and change what a name means.
    stamps: dict[Path, Stamp] = field(default_factory=dict, compare=False)

    def stamps_now(self) -> dict[Path, Stamp]:
        return {path: _stamp(path) for path in self.stamps}

    def add_place(self, path: Path) -> None:
        self.stamps.setdefault(path, _stamp(path))

    def add_file(self, path: Path) -> None:
        self.add_place(path)  # before reading, so that a write in between is noticed
        self.contents[path] = None
        with suppress(OSError, ValueError):
            self.saved_at[path] = path.stat().st_mtime
            if path.is_file() and path.stat().st_size <= MOST_BYTES:
                self.contents[path] = path.read_bytes()


def trace(reference: str) -> Sources:
    """The pack's own file comes first. Loading the pack is what explains any fault."""
    sources, waiting = Sources(), list[tuple[str, Path | None]]([(reference, None)])
    try:
        for named, child in islice(waiting, LONGEST_LINEAGE):
            for place in _meanings(named, child.parent if child else Path()):
                sources.add_place(place)
            file = locate(named, child.parent if child else None, extending=child).path
            sources.add_file(file)
            if isinstance(tree := read_yaml(file, Problems()), Mapping):
                for sheet in _sheets(tree):
                    sources.add_file(Source(sheet).path(file.parent))
                parents = getattr(extends := tree.get("extends"), "items", (extends,))
                waiting += [(each.text, file) for each in parents if isinstance(each, Scalar)]
    except InputError as error:
        sources.dead_end = str(error)
    return sources


def _meanings(reference: str, folder: Path) -> list[Path]:
    written = reference.strip().replace("\\", "/")
    path = folder / (os.path.expanduser(written) if written.startswith("~/") else written)
    return [folder, path, *(Path(f"{path}{suffix}") for suffix in SUFFIXES)]


def _sheets(tree: Mapping) -> Iterator[Scalar]:
    stated = tree.get(SHEETS)
    for entry in stated.entries.values() if isinstance(stated, Mapping) else ():
        for item in entry.value.items if isinstance(entry.value, Sequence) else (entry.value,):
            file = item.get("file") if isinstance(item, Mapping) else item
            if isinstance(file, Scalar) and file.text.strip():
                yield file


def _stamp(path: Path) -> Stamp:
    """Through any links, so that replacing a file or pointing a link elsewhere shows too."""
    try:
        facts = path.stat()
    except (OSError, ValueError):
        return None
    return facts.st_ino, facts.st_size, facts.st_mtime_ns, facts.st_ctime_ns
