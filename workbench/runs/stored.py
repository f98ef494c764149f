"""Reads a run back from its folder, finished or not, a batch of games at a time."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from workbench.engine.origins import with_origin
from workbench.engine.outcome import Outcomes
from workbench.engine.packs import Pack, load_pack
from workbench.inputs.problems import Place, refusal
from workbench.runs.folder import GAMES_FILE, JOURNAL_FILE, PACK_FILE, SETTINGS_FILE, WORK_FOLDER, holds_run, home_of
from workbench.runs.game_table import as_outcomes, by_cell
from workbench.runs.journal import read_journal
from workbench.runs.record import RunRecord, damaged, digest_of, read_record
from workbench.runs.settings import Settings

GAMES_PER_BATCH = 4_000


@dataclass(frozen=True)
class StoredRun:
    folder: Path
    record: RunRecord
    pack: Pack  # the run's own copy
    is_finished: bool
    is_new: bool = False  # begun by this very command

    @property
    def settings(self) -> Settings:
        return self.record.settings

    @property
    def games_file(self) -> Path:
        return self.folder / GAMES_FILE if self.is_finished else self.folder / WORK_FOLDER / JOURNAL_FILE

    def games(self) -> Iterator[tuple[int, Outcomes]]:
        """Each batch with the number of its cell. A cell's games come in order, from its first."""
        cells, seen = self.settings.cells, [0] * len(self.settings.cells)
        try:
            for table in self._tables():
                for cell, rows in by_cell(table):
                    outcomes = as_outcomes(rows, cells[cell], self.pack.design.roles)
                    if not np.array_equal(outcomes.game, seen[cell] + np.arange(len(rows))):
                        raise damaged(self.games_file, "some games are missing or out of order")
                    seen[cell] += len(rows)
                    yield cell, outcomes
        except FileNotFoundError:
            raise damaged(self.games_file, "it is missing") from None
        except (OSError, ValueError, LookupError, TypeError, pa.ArrowException):
            raise damaged(self.games_file, "its games cannot be read") from None

    def _tables(self) -> Iterator[Any]:
        if not self.is_finished:
            yield from read_journal(self.games_file)
            return
        with self.games_file.open("rb") as source:
            file = pq.ParquetFile(source, pre_buffer=False, page_checksum_verification=True)
            for group in range(file.num_row_groups):  # one by one, or Arrow keeps all that it has read
                for batch in file.iter_batches(GAMES_PER_BATCH, row_groups=[group], use_threads=False):
                    yield pa.Table.from_batches([batch])


def check_holds_run(folder: Path) -> None:
    if not holds_run(folder):
        found = f"This folder has no {SETTINGS_FILE}, so it holds no run."
        found = found if os.path.isdir(folder) else "There is no such folder."
        raise refusal(
            Place(str(folder)), f"{found} Name a folder that a playtest or a study made, such as one in reports/."
        )


def open_run(folder: Path) -> StoredRun:
    check_holds_run(folder)
    home = home_of(folder)
    is_finished = home == folder
    record = read_record(home / SETTINGS_FILE)
    if is_finished and len(record.digests) != len(record.settings.cells):
        raise damaged(home / SETTINGS_FILE, "it lacks a digest for each cell")
    return StoredRun(folder, record, load_copy(home / PACK_FILE, record.pack_digest, record.origin), is_finished)


def load_copy(path: Path, digest: str, origin: str = "") -> Pack:
    try:
        text = path.read_text(encoding="utf-8", errors="replace")
    except OSError:
        raise damaged(path, "it is missing or cannot be read") from None
    if digest_of(text) != digest:
        raise damaged(path, "it has been edited, and is no longer the pack that was played")
    return with_origin(load_pack(str(path.absolute())), origin)
