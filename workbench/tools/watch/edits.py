"""The saved versions of a pack. Each is kept as compressed text, so that a day of them takes little memory."""

import time
import zlib
from dataclasses import dataclass, replace
from pathlib import Path

from workbench.engine.packs import Origin, Pack, build_pack
from workbench.inputs import scalars
from workbench.inputs.nodes import Mapping
from workbench.inputs.packs.lineage import Layer
from workbench.inputs.packs.locate import CONTENT, PackFile
from workbench.inputs.problems import Problem, Problems
from workbench.inputs.yaml_reader import parse_yaml
from workbench.inputs.yaml_writer import to_yaml
from workbench.tools.watch.changes import in_brief, play_key
from workbench.tools.watch.sources import Sources

MOST_EDITS = 2_000
MOST_KEPT_BYTES = 50_000_000


@dataclass(eq=False)
class Edit:
    number: int  # 0 is the pack as it was first read
    time: str
    summary: str  # how it differs from the edit before
    key: str  # shared by edits that play alike
    whole: bytes  # the pack as one file, with its parents, sheets and `--set` written in
    files: dict[Path, bytes]  # as they were saved
    shipped: Origin | None  # if it extends a shipped pack, whose grounding is likely to be cached. Else it is its own.
    loaded: Pack | None = None
    outcome: str = ""  # the last that was said of it
    faults: tuple[Problem, ...] = ()  # if it broke a game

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
            return self.file_name, zlib.decompress(self.whole)
        if file >= len(self.files):
            return None
        path, content = list(self.files.items())[file]
        return path.name, zlib.decompress(content)


class History:
    def __init__(self) -> None:
        self.edits: list[Edit] = []
        self.forgotten = 0
        self._origins: dict[Path, Origin] = {}  # one copy of each

    @property
    def last_sound(self) -> Edit | None:
        return next((edit for edit in reversed(self.edits) if not edit.faults), None)

    def numbered(self, number: int) -> Edit | None:
        return next((edit for edit in self.edits if edit.number == number), None)

    def add(self, pack: Pack, sources: Sources) -> Edit | None:
        """None if it is the same as the last edit, to the letter."""
        whole = zlib.compress(to_yaml(pack.tree).encode(errors="replace"))
        files = {path: zlib.compress(content) for path, content in sources.contents.items() if content is not None}
        number, summary = 0, "The pack as it was first read."
        if self.edits:
            last = self.edits[-1]
            if (whole, files) == (last.whole, last.files):
                return None
            number, summary = last.number + 1, in_brief(last.pack, pack)
            files |= {path: content for path, content in last.files.items() if files.get(path) == content}  # one copy
        edit = Edit(number, time.strftime("%H:%M:%S"), summary, play_key(pack), whole, files, self._shipped(pack))
        edit.load(pack)
        self.edits.append(edit)
        return edit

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
