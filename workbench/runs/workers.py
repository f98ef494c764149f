"""Whatever plays chunks: this computer's threads, or a cluster."""

import os
import time
from abc import ABC, abstractmethod
from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path
from typing import Any

from workbench.engine.contract import Design
from workbench.engine.outcome import Outcomes
from workbench.engine.packs import Pack
from workbench.runs.chunks import Chunk, Taught, play_chunk
from workbench.runs.settings import Cell, Settings
from workbench.runs.training.keeping import taught_for
from workbench.runs.training.teacher import Watcher

Timed = tuple[Outcomes, float]  # with the seconds that they took

WAKE_SECONDS = 0.2  # on Windows, Ctrl-C does not end a wait


class Workers(ABC):
    threads: int
    is_one_core = False  # then playing and storing take turns, so that the other cores stay free
    watch_learning: Watcher | None = None

    def teach(self, pack: Pack, settings: Settings, cell: Cell, folder: Path | None) -> Taught:
        """On this computer, even if a cluster plays."""
        threads = self.threads if isinstance(self, Threads) else available_cores()
        return taught_for(pack, settings, cell, threads, folder, self.watch_learning)

    @abstractmethod
    def submit(self, pack: Pack, settings: Settings, chunk: Chunk, taught: Taught) -> Any:
        """Start a chunk. Gives a ticket, which has a `cancel` method."""

    @abstractmethod
    def collect(self, ticket: Any) -> Timed:
        """Wait for a chunk. Raises what playing it raised."""

    @abstractmethod
    def close(self) -> None:
        """Without waiting for chunks under way."""


class Threads(Workers):
    def __init__(self, threads: int) -> None:
        self.threads, self.is_one_core = threads, threads == 1
        self._pool = ThreadPoolExecutor(threads)
        self._ready: Design | None = None

    def submit(self, pack: Pack, settings: Settings, chunk: Chunk, taught: Taught) -> Future[Timed]:
        if pack.design is not self._ready:  # compile on this thread, where Ctrl-C can interrupt it
            play_chunk(pack.design, settings, Chunk(chunk.cell, 0, 0))
            self._ready = pack.design
        return self._pool.submit(play_timed, pack.design, settings, chunk, taught)

    def collect(self, ticket: Future[Timed]) -> Timed:
        while not ticket.done():
            wait([ticket], WAKE_SECONDS)
        return ticket.result()

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)


def play_timed(design: Design, settings: Settings, chunk: Chunk, taught: Taught) -> Timed:
    start = time.perf_counter()
    return play_chunk(design, settings, chunk, taught), time.perf_counter() - start


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
