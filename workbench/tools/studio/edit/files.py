"""The files that Edit shows as text, and the names by which the browser knows them."""

import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from workbench.inputs.files import MOST_BYTES, OFFICE_SIGNATURES, read_bytes
from workbench.inputs.packs.locate import CONTENT, SUFFIXES
from workbench.inputs.problems import InputError, Problem, quoted, refusal
from workbench.inputs.sheets.files import SUFFIXES as SHEET_SUFFIXES
from workbench.tools.authoring.saved_text import SavedText
from workbench.tools.studio.desk import Desk, digest
from workbench.tools.studio.pages import problems_as_json


@dataclass(frozen=True)
class TextFile:
    name: str
    path: Path
    kind: Literal["pack", "sheet", "examples"]
    is_own: bool
    data: bytes | None  # None if it has been deleted

    @cached_property
    def saved(self) -> SavedText:
        return SavedText.of(self.data or b"")

    def as_json(self) -> dict[str, Any]:
        return {"name": self.name, "kind": self.kind, "is_own": self.is_own, "digest": digest(self.data)}


def owns(desk: Desk, path: Path) -> bool:
    """The pack's reader may give a path from the current folder, and the desk takes one from the pack's."""
    return desk.owns(Path(os.path.abspath(path)))


def name_of(desk: Desk, path: Path) -> str:
    path = Path(os.path.abspath(path))
    if path.is_relative_to(CONTENT):
        return path.relative_to(CONTENT).as_posix()
    with suppress(ValueError):  # on another Windows drive
        return Path(os.path.relpath(path, desk.folder)).as_posix()
    return path.as_posix()


def text_files(desk: Desk) -> dict[str, TextFile]:
    """The designer's own, and then, to be read only, those that come with the workbench."""
    # A mistake can hide which files a pack is made from.
    last_sound = next((edit.files for edit in reversed(desk.versions) if not edit.faults), {})
    parts = [Path(os.path.abspath(path)) for path in (desk.pack_file, *desk.reading.sources.contents, *last_sound)]
    examples = [
        path
        for path in sorted(desk.folder.glob("[!.]*") if desk.folder.name else ())
        if path.suffix.lower() in SUFFIXES and path.stem.lower().endswith("examples") and path not in parts
    ]
    files = []
    for path in dict.fromkeys((*parts, *examples)):
        if (is_own := desk.owns(path)) or (path.is_relative_to(CONTENT) and path.is_file()):
            with suppress(InputError):
                data = read_bytes(path) if path.exists() or path != desk.pack_file else None
                if not (data and (data.startswith(OFFICE_SIGNATURES) or len(data) > MOST_BYTES)):
                    file = TextFile(name_of(desk, path), path, "examples" if path in examples else "pack", is_own, data)
                    files.append(replace(file, kind="sheet") if path.suffix.lower() in SHEET_SUFFIXES else file)
    return {file.name: file for file in sorted(files, key=lambda file: not file.is_own)}


def text_file(desk: Desk, name: str) -> TextFile:
    if not (file := text_files(desk).get(name)):
        raise refusal(None, f"{quoted(name)} is not one of this pack's text files.")
    return file


def located(desk: Desk, problems: Iterable[Problem]) -> list[dict[str, Any]]:
    """With each file under the name that the browser knows it by."""
    every = list(problems)
    return [
        each | {"file": problem.place and name_of(desk, Path(problem.place.source))}
        for problem, each in zip(every, problems_as_json(every, desk), strict=True)
    ]
