"""`replays.json`: the highlights that a run keeps as moves, so that they outlast the bots that played them."""

import logging
import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

from workbench.inputs.problems import InputError, Place, refusal
from workbench.runs.folder import WORK_FOLDER, write_whole, writing_to
from workbench.runs.record import digest_of
from workbench.runs.stored import StoredRun
from workbench.tools.replay.record import GameRecord, as_json, damaged, read_json

REPLAYS_FILE = "replays.json"
KIND = "telling games"


@dataclass(frozen=True)
class KeptGame:
    shows: tuple[str, ...]  # the sorts of highlight that it is
    cell: int
    number: int  # from 0, as in the table of games
    out_of: int
    game: GameRecord


@dataclass(frozen=True)
class _Contents:
    workbench: str
    run: str  # a hash of the pack and of every game's outcome
    games: tuple[KeptGame, ...]


def _identity(run: StoredRun, digests: Sequence[str]) -> str:
    return digest_of(" ".join([run.record.pack_digest, *digests]))


def write_kept(run: StoredRun, digests: Sequence[str], games: Sequence[KeptGame]) -> None:
    """Just before a run is finished, so a kill can leave the file there for the resumed run to find."""
    path = run.folder / REPLAYS_FILE
    contents = _Contents(version("tabletop-workbench"), _identity(run, digests), tuple(games))
    if os.path.lexists(path):
        with suppress(InputError):
            if _read(path).run == contents.run:
                return
        logging.getLogger(__name__).warning("%s is not this run's own, so no games are kept for the report.", path)
        return
    with writing_to(run.folder, "The games stored so far are safe."):
        write_whole(path, as_json(KIND, contents), run.folder / WORK_FOLDER)


def read_kept(run: StoredRun) -> tuple[KeptGame, ...]:
    """None for a run that is unfinished, or that an earlier release played."""
    path = run.folder / REPLAYS_FILE
    if not run.is_finished or not os.path.lexists(path):
        return ()
    contents = _read(path)
    if contents.run != _identity(run, run.record.digests):
        raise refusal(Place(str(path)), "This file belongs to another run. Move it out of this folder.")
    if not all(0 <= kept.cell < len(run.settings.cells) and kept.game.finish for kept in contents.games):
        raise damaged(path)
    return contents.games


def _read(path: Path) -> _Contents:
    return read_json(path, KIND, _Contents, "Put back a copy of the original, or move it out of this folder.")
