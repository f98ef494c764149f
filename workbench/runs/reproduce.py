"""Before a run is resumed: does today's engine still play the games that it stored?"""

import hashlib
import logging
from dataclasses import replace
from typing import Any

import numpy as np

from workbench.engine.outcome import Outcomes
from workbench.engine.packs import Pack
from workbench.inputs.problems import Place, refusal
from workbench.runs.code_version import code_version
from workbench.runs.schedule import play_run
from workbench.runs.stored import StoredRun
from workbench.runs.workers import Workers


class _Imprint:
    """A hash of all that is known of some games, however they were chunked."""

    def __init__(self) -> None:
        self.games = 0
        self.hash = hashlib.sha256()

    def add(self, games: Outcomes) -> None:
        if not self.games:
            self.hash.update(repr([(name, each.shape[1:]) for name, each in games.counters.items()]).encode())
        self.games += len(games.game)
        columns: tuple[Any, ...] = (games.ending, games.turns, games.scores, games.won, games.roles, games.fingerprints)
        rows = [each.reshape(len(each), -1) for each in (*columns, *games.counters.values())]
        self.hash.update(np.hstack(rows, dtype=np.int64).tobytes())


def check_reproduces(stored: StoredRun, pack: Pack, workers: Workers) -> None:
    """The same code replays each cell's first chunk. Other code replays all, since a change may touch few games."""
    is_same_code = stored.record.code == code_version()
    cells = stored.settings.cells
    before, now = [_Imprint() for _ in cells], [_Imprint() for _ in cells]
    for cell, outcomes in stored.games():
        if not (is_same_code and before[cell].games):
            before[cell].add(outcomes)
    if not is_same_code and any(old.games for old in before):
        notice = "The workbench has changed since this run began, so its games are being played again as a check."
        logging.getLogger(__name__).info(notice)
    again = tuple(replace(cell, games=old.games, precision=None) for cell, old in zip(cells, before, strict=True))
    for chunk, outcomes in play_run(pack, replace(stored.settings, cells=again), workers, folder=stored.folder):
        now[chunk.cell].add(outcomes)
    if any(old.hash.digest() != new.hash.digest() for old, new in zip(before, now, strict=True)):
        raise refusal(
            Place(str(stored.folder)),
            "This version of the workbench no longer plays the same games as those stored here, so it cannot add to "
            f"them. The run began with version {stored.record.workbench}. `workbench report` still reads its games. "
            "To play afresh, name another folder with `--out`.",
        )
