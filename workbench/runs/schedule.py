"""Spreads a run's games over threads, and hands the results back in order."""

import os
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor

from workbench.games.contract import Design
from workbench.games.outcome import Outcomes
from workbench.runs.chunks import Chunk, play_chunk
from workbench.runs.settings import Settings

# A chunk should take a good deal longer than handing it over, yet end soon after Ctrl-C.
RANDOM_GAMES_PER_CHUNK = 2_000
THOUGHTFUL_GAMES_PER_CHUNK = 50
CHUNKS_AHEAD_PER_THREAD = 4


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play_run(design: Design, settings: Settings, jobs: int) -> Iterator[tuple[Chunk, Outcomes]]:
    """Only a few chunks are played ahead of the reader, so memory does not grow with the number of games."""
    play_chunk(design, settings, Chunk(0, 0, 0))  # compile on this thread, where Ctrl-C can interrupt it
    waiting: deque[tuple[Chunk, Future[Outcomes]]] = deque()
    pool = ThreadPoolExecutor(jobs)
    try:
        for chunk in _chunks(settings):
            waiting.append((chunk, pool.submit(play_chunk, design, settings, chunk)))
            if len(waiting) > CHUNKS_AHEAD_PER_THREAD * jobs:
                yield _oldest(waiting)
        while waiting:
            yield _oldest(waiting)
    finally:
        pool.shutdown(cancel_futures=True)


def _oldest(waiting: deque[tuple[Chunk, Future[Outcomes]]]) -> tuple[Chunk, Outcomes]:
    chunk, future = waiting.popleft()
    return chunk, future.result()


def _chunks(settings: Settings) -> Iterator[Chunk]:
    for number, cell in enumerate(settings.cells):
        size = RANDOM_GAMES_PER_CHUNK if cell.is_random else THOUGHTFUL_GAMES_PER_CHUNK
        for first in range(0, cell.games, size):
            yield Chunk(number, first, min(size, cell.games - first))
