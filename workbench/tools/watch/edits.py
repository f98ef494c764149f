"""The saved versions of a pack. Each is kept as compressed text, so that a day of them takes little memory."""

import zlib
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path

from workbench.engine.contrast import play_key
from workbench.engine.packs import Origin, Pack, build_pack
from workbench.inputs import scalars
from workbench.inputs.nodes import Mapping
from workbench.inputs.packs.lineage import Layer
from workbench.inputs.packs.locate import CONTENT, PackFile
from workbench.inputs.problems import InputError, Problem, Problems
from workbench.inputs.yaml_reader import parse_yaml
from workbench.inputs.yaml_writer import to_yaml
from workbench.tools.watch.changes import in_brief
from workbench.tools.watch.saves import Save

MOST_EDITS = 2_000
MOST_KEPT_BYTES = 50_000_000


@dataclass(frozen=True)
class Deed:
    """What the studio did to make an edit."""

    words: str
    undone_to: int | None = None  # the edit that an undo went back to
    # For each file that it wrote and the edit before lacks: what was there, and a digest of what was put there.
    replaced: dict[Path, tuple[bytes | None, str | None]] = field(default_factory=dict)


@dataclass(eq=False)
class Edit:
    number: int  # 0 is the pack as it was first read
    saved_at: datetime
    summary: str  # how it differs from the edit before
    key: str  # shared by edits that play alike
    whole: bytes  # the pack as one file, with its parents, sheets and `--set` written in. Empty if it has mistakes.
    files: dict[Path, bytes]  # as they were saved
    shipped: Origin | None  # if it extends a shipped pack, whose grounding is likely to be cached. Else it is its own.
    deed: Deed | None = None  # None for a save in an editor
    loaded: Pack | None = None
    outcome: str = ""  # the last that was said of it
    faults: tuple[Problem, ...] = ()  # if it has mistakes, or broke a game

    @property
    def name(self) -> str:
        return f"edit {self.number}" if self.number else "the original"

    @property
    def file_name(self) -> str:
        return f"edit-{self.number}.yaml" if self.number else "original.yaml"

    @property
    def pack(self) -> Pack:
        if self.loaded is None:
            tree = scalars.mapping(parse_yaml(zlib.decompress(self.whole).decode(), self.file_name))
            self.load(build_pack(self.file_name, [self._layer(tree)], (), Problems()))
        assert self.loaded
        return self.loaded

    def load(self, pack: Pack) -> None:
        self.loaded = replace(pack, origin=self.shipped or Origin((self._layer(pack.tree),)))

    def _layer(self, tree: Mapping) -> Layer:
        return Layer(PackFile(self.file_name, Path()), tree)

    def download(self, file: int | None) -> tuple[str, bytes] | None:
        """The name and content of one of its files or, for None, of the whole pack."""
        if file is None:
            return (self.file_name, zlib.decompress(self.whole)) if self.whole else None
        if file >= len(self.files):
            return None
        path, content = list(self.files.items())[file]
        return path.name, zlib.decompress(content)


class History:
    """In memory, and only of saves that can be played. The studio's keeps every save, on disk."""

    is_stored = False

    def __init__(self) -> None:
        self.edits: list[Edit] = []
        self.next_number = self.forgotten = 0
        self._origins: dict[Path, Origin] = {}  # one copy of each

    @property
    def last_sound(self) -> Edit | None:
        return next((edit for edit in reversed(self.edits) if not edit.faults), None)

    def numbered(self, number: int) -> Edit | None:
        return next((edit for edit in self.edits if edit.number == number), None)

    def add(self, save: Save, deed: Deed | None = None) -> Edit | None:
        """None if it is the same as the last edit, to the letter."""
        pack, number = save.pack, self.next_number
        whole = zlib.compress(to_yaml(pack.tree).encode(errors="replace")) if pack else b""
        files = {path: zlib.compress(content) for path, content in self.files_of(save).items()}
        if self.edits:
            last = self.edits[-1]
            if (whole, files) == (last.whole, last.files) and not deed:
                return None
            files |= {path: content for path, content in last.files.items() if files.get(path) == content}  # one copy
        key, shipped = (play_key(pack), self._shipped(pack)) if pack else ("", None)
        edit = Edit(number, datetime.now(), self._summary(pack), key, whole, files, shipped, deed, faults=save.problems)
        if pack:
            edit.load(pack)
        self.edits.append(edit)
        self.next_number += 1
        self.store(edit)
        return edit

    def _summary(self, pack: Pack | None) -> str:
        if not self.edits:
            return "The pack as it was first read."
        if pack is None:
            return "It has a mistake, so it cannot be played."
        if before := next((edit for edit in reversed(self.edits) if edit.whole), None):
            with suppress(InputError):  # a later release may refuse a pack that an earlier one stored
                return in_brief(before.pack, pack)
        return "It can be played."

    def store(self, edit: Edit) -> None:
        """Called when an edit is new, or more is known about it."""

    def files_of(self, save: Save) -> dict[Path, bytes]:
        return save.files

    def _shipped(self, pack: Pack) -> Origin | None:
        if pack.origin and (path := pack.origin.layers[-1].file.path).is_relative_to(CONTENT):
            return self._origins.setdefault(path, pack.origin)
        return None

    def tidy(self, baseline: Edit | None) -> None:
        """Unloads the packs that are not in use, and forgets the oldest edits if there are far too many."""
        in_use = (baseline, self.last_sound, *self.edits[-2:])
        for edit in self.edits:
            if edit not in in_use:
                edit.loaded = None
        spare = (edit for edit in self.edits[1:] if edit not in in_use)
        while (len(self.edits) > MOST_EDITS or self._bytes() > MOST_KEPT_BYTES) and (oldest := next(spare, None)):
            self.edits.remove(oldest)
            self.forgotten += 1

    def _bytes(self) -> int:
        return sum({id(each): len(each) for edit in self.edits for each in (edit.whole, *edit.files.values())}.values())
