"""Writes a run so that it can be resumed whenever it stops.

Each chunk goes into the journal, which survives a kill, and into the Parquet file, which does not until it is closed.
A resumed run fills the Parquet file again from the journal. So finishing takes no time, however long the run.
"""

import os
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, suppress
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path
from typing import Any, BinaryIO

import pyarrow as pa
import pyarrow.parquet as pq

from workbench.engine.drafts import publish
from workbench.engine.origins import origin_as_text
from workbench.engine.outcome import Outcomes
from workbench.engine.packs import Pack
from workbench.inputs.problems import Place, Problem
from workbench.inputs.yaml_writer import to_yaml
from workbench.runs import folder as files
from workbench.runs.code_version import code_version
from workbench.runs.folder import GAMES_FILE, JOURNAL_FILE, PACK_FILE, REPORT_FILE, SETTINGS_FILE, WORK_FOLDER
from workbench.runs.game_table import as_table, joined, repetitive
from workbench.runs.journal import Journal
from workbench.runs.record import RunRecord, digest_of
from workbench.runs.settings import Settings
from workbench.runs.stopping import ResumableError
from workbench.runs.stored import StoredRun

BYTES_PER_ROW_GROUP = 8_000_000
BYTES_PER_TABLE = 10_000  # beyond its values, which counts when slow bots bring one game at a time
OWNER_KEY = b"workbench_run"  # in the Parquet file's metadata


def begin_run(folder: Path, pack: Pack, settings: Settings) -> StoredRun:
    """Store what is to be played. From here on, `--resume` needs no other option."""
    text, work = to_yaml(pack.tree), folder / WORK_FOLDER
    origin = origin_as_text(pack) if any(cell.learns for cell in settings.cells) else ""
    record = RunRecord(version("tabletop-workbench"), code_version(), digest_of(text), settings, origin=origin)
    with files.writing_to(folder):
        files.check_vacant(folder)
        work.mkdir(exist_ok=True)
        files.write_whole(work / PACK_FILE, text, work)
        files.write_whole(work / SETTINGS_FILE, record.as_json(), work)
    return StoredRun(folder, record, pack, is_finished=False, is_new=True)


class RunWriter:
    """Adds to an unfinished run. `run.json` comes last, so a folder that has one is complete."""

    def __init__(self, run: StoredRun, is_one_core: bool) -> None:
        self._is_one_core = is_one_core
        # Encoding many counters takes half as long as random play, and would hold up the thread that counts.
        self._encoder = ThreadPoolExecutor(1)
        self._encoding: Future[None] | None = None
        self.run, self._work = run, run.folder / WORK_FOLDER
        self._owner = digest_of(run.record.as_json()).encode()
        self._sink: BinaryIO | None = None
        self._parquet: Any = None
        self._waiting: list[Any] = []
        self._waiting_bytes = 0
        with self._writing():
            self._pack_text = (self._work / PACK_FILE).read_text(encoding="utf-8")
            self._check_names_are_free()
            self._journal = Journal(self._work / JOURNAL_FILE)

    def take_over(self) -> Iterator[tuple[int, Outcomes]]:
        """The games stored so far. All must be taken before any is added."""
        for cell, outcomes in self.run.games():
            self._queue(self._table(cell, outcomes))
            yield cell, outcomes

    def add(self, cell: int, outcomes: Outcomes) -> None:
        table = self._table(cell, outcomes)
        with self._writing():
            self._journal.add(table)
        self._queue(table)

    def finish(self, digests: list[str]) -> None:
        folder, record = self.run.folder, replace(self.run.record, digests=tuple(digests))
        with self._writing():
            self._flush()
            self._await_encoder()
            self._parquet.close()
            assert self._sink
            self._sink.close()
            self._journal.close()
            self._check_names_are_free()
            if files.is_our_report(folder / REPORT_FILE):
                (folder / REPORT_FILE).unlink()  # it was made from some of the games only
            publish(self._work / GAMES_FILE, folder / GAMES_FILE)
            files.write_whole(folder / PACK_FILE, self._pack_text, self._work)
            files.write_whole(folder / SETTINGS_FILE, record.as_json(), self._work)
        files.clear_work(folder)

    def close(self) -> None:
        """An unfinished Parquet file is of no use, and the disk may be full."""
        self._encoder.shutdown()
        for part in filter(None, (self._parquet, self._sink, self._journal)):
            with suppress(OSError, ValueError, pa.ArrowException):
                part.close()
        if self._parquet:
            self._parquet.is_open = False  # or Arrow tries again, noisily, when it is collected
        with suppress(OSError):
            (self._work / GAMES_FILE).unlink()

    def _table(self, cell: int, outcomes: Outcomes) -> Any:
        return as_table(cell, self.run.settings.cells[cell], outcomes, self.run.pack.design.roles)

    def _queue(self, table: Any) -> None:
        self._waiting.append(table)
        self._waiting_bytes += table.get_total_buffer_size() + BYTES_PER_TABLE
        if self._waiting_bytes >= BYTES_PER_ROW_GROUP:
            with self._writing():
                self._flush()

    def _flush(self) -> None:
        if not self._waiting:
            return
        if self._parquet is None:
            schema = self._waiting[0].schema.with_metadata({OWNER_KEY: self._owner})
            self._sink = (self._work / GAMES_FILE).open("wb")
            self._parquet = pq.ParquetWriter(
                self._sink, schema, compression="zstd", write_page_checksum=True, use_dictionary=repetitive(schema)
            )
        self._await_encoder()
        self._encoding = self._encoder.submit(self._parquet.write_table, joined(self._waiting, self._parquet.schema))
        self._waiting, self._waiting_bytes = [], 0
        if self._is_one_core:
            self._await_encoder()

    def _await_encoder(self) -> None:
        if self._encoding:
            self._encoding.result()

    def _check_names_are_free(self) -> None:
        """A kill while finishing can leave the run's own files in place. Any others were put there since it began."""
        for name in (GAMES_FILE, PACK_FILE, SETTINGS_FILE):
            path = self.run.folder / name
            if os.path.lexists(path) and not self._is_own(path):
                message = "This file is not the run's own, and finishing the run would overwrite it. Move it first."
                raise ResumableError(Problem(Place(str(path)), message))

    def _is_own(self, path: Path) -> bool:
        with suppress(OSError, ValueError, pa.ArrowException), path.open("rb") as file:
            if path.name == GAMES_FILE:
                return bool((pq.read_schema(file).metadata or {}).get(OWNER_KEY) == self._owner)
            return path.name == PACK_FILE and file.read() == self._pack_text.encode()
        return False

    def _writing(self) -> AbstractContextManager[None]:
        return files.writing_to(self.run.folder, "The games stored so far are safe.")
