"""The weights that a cell's bots play with: those stored with its run, or else newly taught and then stored there."""

import logging
from contextlib import suppress
from pathlib import Path

from workbench.bots.catalogue import TRAININGS
from workbench.bots.learning.weights import from_bytes
from workbench.engine.drafts import drafting
from workbench.engine.packs import Pack
from workbench.runs.chunks import Taught
from workbench.runs.folder import WEIGHTS_FOLDER, WEIGHTS_SUFFIX, writing_to
from workbench.runs.record import digest_of
from workbench.runs.settings import Cell, Settings
from workbench.runs.training.teacher import Watcher, teach


def taught_for(
    pack: Pack, settings: Settings, cell: Cell, threads: int, folder: Path | None = None, watch: Watcher | None = None
) -> Taught:
    """`folder` is the run's, if there is one."""
    taught = []
    for pupil in cell.pupils:
        file = folder and folder / WEIGHTS_FOLDER / _file_name(cell, pupil)
        if not (weights := file and _read(file)):
            weights = teach(pack, settings, cell, pupil, threads, watch)
            if folder and file:
                with writing_to(folder, "The games stored so far are safe."), drafting(file) as draft:
                    draft.write_bytes(weights)
        taught.append(weights)
    return tuple(taught)


def stored_for(cell: Cell, folder: Path) -> Taught | None:
    """None if the run has lost any of them."""
    stored = [_read(folder / WEIGHTS_FOLDER / _file_name(cell, pupil)) for pupil in cell.pupils]
    return tuple(filter(None, stored)) if all(stored) else None


def _file_name(cell: Cell, pupil: str) -> str:
    limits = f"-without-{digest_of(' '.join(cell.forbidden))[:8]}" if cell.forbidden else ""
    return f"{cell.players}-players-{pupil.replace(':', '-')}{limits}{WEIGHTS_SUFFIX}"


def _read(file: Path) -> bytes | None:
    if not file.exists():
        return None
    with suppress(OSError, ValueError):
        if len(from_bytes(stored := file.read_bytes())) == TRAININGS:
            return stored
    logging.getLogger(__name__).warning("%s is damaged, so it is passed over.", file)
    return None
