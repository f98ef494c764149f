"""`replays.json`: the games that a run keeps as moves, so that they outlast the bots that played them."""

import logging
import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import Annotated

from pydantic import Field

from workbench.inputs.problems import InputError, Place, refusal
from workbench.runs.folder import WORK_FOLDER, clear_work, write_whole, writing_to
from workbench.runs.options import LARGEST_SEED
from workbench.runs.record import digest_of
from workbench.runs.stored import StoredRun
from workbench.tools.replay.record import GameRecord, as_json, damaged, read_json

REPLAYS_FILE = "replays.json"
KIND = "telling games"
SWING = "swing"  # what a game shows if its result turns on a component that a study measured


@dataclass(frozen=True)
class KeptGame:
    shows: tuple[str, ...]  # the sorts of highlight that it is
    cell: int
    number: int  # from 0, as in the table of games
    out_of: int
    game: GameRecord
    turn: int = 0  # the one to look at, if any


@dataclass(frozen=True)
class RawGame:
    """As the kernels played it. Naming its moves would take many times as long, and most are never asked for."""

    cell: int
    number: int
    seed: Annotated[int, Field(ge=0, le=LARGEST_SEED)]
    roles: tuple[str, ...]
    moves: tuple[int, ...]


@dataclass(frozen=True)
class _Contents:
    workbench: str
    run: str  # a hash of the pack and of every game's outcome
    games: tuple[KeptGame, ...]
    raw_games: tuple[RawGame, ...] = ()


def _identity(run: StoredRun, digests: Sequence[str]) -> str:
    return digest_of(" ".join([run.record.pack_digest, *digests]))


def write_kept(run: StoredRun, digests: Sequence[str], games: Sequence[KeptGame], raw: Sequence[RawGame] = ()) -> None:
    """Before its playtest or study is finished, so a kill can leave the file there for the resumed one to find."""
    path = run.folder / REPLAYS_FILE
    contents = _Contents(version("tabletop-workbench"), _identity(run, digests), tuple(games), tuple(raw))
    if os.path.lexists(path):
        with suppress(InputError):
            if _read(path).run == contents.run:
                return
        logging.getLogger(__name__).warning("%s is not this run's own, so no games are kept for the report.", path)
        return
    with writing_to(run.folder, "The games stored so far are safe."):
        (run.folder / WORK_FOLDER).mkdir(exist_ok=True)
        write_whole(path, as_json(KIND, contents), run.folder / WORK_FOLDER)
    if run.is_finished:
        clear_work(run.folder)


def read_kept(run: StoredRun) -> tuple[KeptGame, ...]:
    return _contents_of(run).games


def read_raw(run: StoredRun) -> tuple[RawGame, ...]:
    return _contents_of(run).raw_games


def _contents_of(run: StoredRun) -> _Contents:
    """No games for a run that is unfinished, or that an earlier release played."""
    path = run.folder / REPLAYS_FILE
    if not run.is_finished or not os.path.lexists(path):
        return _Contents("", "", ())
    contents = _read(path)
    if contents.run != _identity(run, run.record.digests):
        raise refusal(Place(str(path)), "This file belongs to another run. Move it out of this folder.")
    if not all(0 <= kept.cell < len(run.settings.cells) and kept.game.finish for kept in contents.games):
        raise damaged(path)
    return contents


def _read(path: Path) -> _Contents:
    return read_json(path, KIND, _Contents, "Put back a copy of the original, or move it out of this folder.")
