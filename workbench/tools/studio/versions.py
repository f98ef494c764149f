"""A pack's history on disk: `versions/NUMBER.json` for each, and under `files/` each content once, by its digest."""

import hashlib
import logging
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Annotated

from pydantic import StringConstraints, TypeAdapter

from workbench.engine.drafts import drafting
from workbench.engine.packs import Origin, load_pack
from workbench.inputs.packs.locate import SHIPPED_PREFIX
from workbench.inputs.problems import InputError, Problem
from workbench.runs.record import read_document
from workbench.tools.watch.edits import Deed, Edit, History
from workbench.tools.watch.saves import Save

VERSION_FORMAT = 1

Digest = Annotated[str, StringConstraints(pattern="^[0-9a-f]{64}$")]


def digest(content: bytes | None) -> str | None:
    """None stands for no file."""
    return None if content is None else hashlib.sha256(content).hexdigest()


def is_inside(path: Path, folder: Path) -> bool:
    """Once every link and `..` has been followed."""
    try:
        return path.resolve().is_relative_to(folder.resolve())
    except (OSError, ValueError, RuntimeError):
        return False


@dataclass(frozen=True)
class _Version:
    """Paths are from the pack's folder, so that it can be moved."""

    saved_at: datetime
    summary: str
    key: str
    whole: Digest | None
    files: dict[str, Digest | None]
    shipped: str | None
    outcome: str
    faults: list[str]
    deed: str | None
    undone_to: int | None
    replaced: dict[str, tuple[Digest | None, Digest | None]]
    format: int = VERSION_FORMAT
    workbench: str = version("tabletop-workbench")


_VERSION = TypeAdapter(_Version)


class StoredHistory(History):
    is_stored = True

    def __init__(self, folder: Path, home: Path) -> None:
        super().__init__()
        self._folder, self._versions, self._contents = folder, home / "versions", home / "files"
        self.trouble = ""  # why some versions are not on disk, or could not be read
        compressed = cache(lambda name: zlib.compress(self._content(name) or b""))
        for number in sorted(int(file.stem) for file in self._versions.glob("*.json") if file.stem.isdecimal()):
            self.next_number = number + 1
            try:
                self.edits.append(self._read(number, compressed))
            except (InputError, OSError, ValueError):
                self.trouble = f"Some versions in {home} are damaged or from a newer workbench, and are left out."

    def files_of(self, save: Save) -> dict[Path, bytes]:
        return {path: content for path, content in save.files.items() if self._is_own(path)}

    def store(self, edit: Edit) -> None:
        try:
            self._write(self._versions / f"{edit.number}.json", _VERSION.dump_json(self._as_version(edit), indent=1))
        except (OSError, ValueError) as error:
            if not self.trouble:
                logging.getLogger(__name__).warning("The history cannot be saved: %s", error)
            self.trouble = f"Versions cannot be saved in {self._versions}, so they last only until the studio stops."

    def _is_own(self, path: Path) -> bool:
        return path.is_relative_to(self._folder) and is_inside(path, self._folder)

    def _as_version(self, edit: Edit) -> _Version:
        deed = edit.deed or Deed("")
        return _Version(
            edit.saved_at,
            edit.summary,
            edit.key,
            self._keep(zlib.decompress(edit.whole) if edit.whole else None),
            {self._name(path): self._keep(zlib.decompress(content)) for path, content in edit.files.items()},
            edit.shipped.layers[-1].file.name if edit.shipped else None,
            edit.outcome,
            [fault.message for fault in edit.faults],
            deed.words if edit.deed else None,
            deed.undone_to,
            {self._name(path): (self._keep(before), after) for path, (before, after) in deed.replaced.items()},
        )

    def _read(self, number: int, compressed: Callable[[str | None], bytes]) -> Edit:
        stored = _VERSION.validate_python(read_document(self._versions / f"{number}.json", "version", VERSION_FORMAT))
        replaced = {self._folder / name: (self._content(old), new) for name, (old, new) in stored.replaced.items()}
        return Edit(
            number,
            stored.saved_at,
            stored.summary,
            stored.key,
            compressed(stored.whole) if stored.whole else b"",
            {self._folder / name: compressed(content) for name, content in stored.files.items()},
            _origin(stored.shipped) if stored.shipped else None,
            None if stored.deed is None else Deed(stored.deed, stored.undone_to, replaced),
            outcome=stored.outcome,
            faults=tuple(Problem(None, message) for message in stored.faults),
        )

    def _name(self, path: Path) -> str:
        return path.relative_to(self._folder).as_posix()

    def _content(self, name: str | None) -> bytes | None:
        content = None if name is None else (self._contents / name).read_bytes()
        if digest(content) != name:
            raise ValueError(f"{name} has been altered")
        return content

    def _keep(self, content: bytes | None) -> str | None:
        if content is None:
            return None
        file = self._contents / str(digest(content))
        if not file.is_file() or file.read_bytes() != content:
            self._write(file, content)
        return file.name

    def _write(self, path: Path, content: bytes) -> None:
        if not is_inside(path, self._folder):
            raise OSError(f"{path.parent} leads out of the pack's folder")
        with drafting(path) as draft:
            draft.write_bytes(content)


@cache
def _origin(shipped: str) -> Origin | None:
    with suppress(InputError):
        return load_pack(SHIPPED_PREFIX + shipped).origin
    return None
