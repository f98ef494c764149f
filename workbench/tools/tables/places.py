"""Where results live. Every playtest asks, so this loads nothing of the rest."""

import os
from contextlib import suppress
from pathlib import Path

from workbench.engine.packs import Pack
from workbench.inputs.packs.locate import MAIN_STEM, locate
from workbench.inputs.problems import InputError
from workbench.inputs.sheets.files import SUFFIXES, WAYS_FORWARD

KEPT_FILE = "real-tables.json"  # in a run's folder


def results_stem(pack_file: Path) -> str:
    """Several packs may share a folder."""
    return "results" if pack_file.stem.lower() == MAIN_STEM else f"{pack_file.stem}-results"


def studio_file(pack_file: Path) -> Path:
    return pack_file.with_name(f"{results_stem(pack_file)}.studio.json")


def files_beside(pack_file: Path, pack: Pack | None = None) -> list[Path]:
    """The designer's sheet, unless the pack takes components from it, and then the studio's."""
    sheets, stem = [], results_stem(pack_file).casefold()
    with suppress(OSError):
        sheets = sorted(file for file in pack_file.parent.iterdir() if file.stem.casefold() == stem)
    readable = [file for file in sheets if file.suffix.lower() in SUFFIXES and file.suffix.lower() != ".txt"]
    sheets = readable or [file for file in sheets if file.suffix.lower() in WAYS_FORWARD]
    notes = pack.notes if pack else ()
    own = [file for file in sheets if not any(f"{file.name}: read " in note for note in notes)]
    return [*own, *filter(os.path.isfile, [studio_file(pack_file)])]


def files_of(reference: str, pack: Pack | None = None) -> list[Path]:
    with suppress(InputError):  # it has no file, or has moved
        return files_beside(locate(reference).path, pack)
    return []
