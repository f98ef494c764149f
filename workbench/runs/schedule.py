"""Spreads a run's games over threads or a cluster, and hands the results back in order."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from workbench.bots.catalogue import Strategy, skill_of
from workbench.engine.outcome import Outcomes
from workbench.engine.packs import Pack
from workbench.runs.chunks import Chunk, Taught
from workbench.runs.cluster import Cluster
from workbench.runs.looks import next_look
from workbench.runs.settings import Cell, Settings
from workbench.runs.training.teacher import Watcher
from workbench.runs.workers import Threads, Workers, available_cores

# A chunk should take a good deal longer than handing it over, yet leave no thread idle for long at the end.
# Sizes follow the clock, which is safe because no result depends on them.
SECONDS_PER_CHUNK = 0.15
FIRST_CHUNK = {Strategy.RANDOM: 200, Strategy.GREEDY: 8, Strategy.LEARNED: 4, Strategy.CHALLENGER: 4}  # else 1
LARGEST_CHUNK, MOST_COUNTED = 20_000, 600_000  # games, and counters over all of them. These bound memory.
FASTEST_GROWTH = 20  # a few quick games may be a fluke
CHUNKS_AHEAD_PER_THREAD = 3


def start_workers(
    jobs: int | None = None, cluster: str | None = None, watch_learning: Watcher | None = None
) -> closing[Workers]:
    """The same workers can play many runs, of any packs."""
    workers = Threads(jobs or available_cores()) if cluster is None else Cluster(cluster)
    workers.watch_learning = watch_learning
    return closing(workers)


@dataclass(frozen=True)
class Order:
    """A run to play."""

    pack: Pack
    settings: Settings
    already_played: Sequence[int] = ()
    is_done: Callable[[int], bool] = lambda cell: False
    folder: Path | None = None  # where its bots' weights are kept
    taught: Taught | None = None  # in place of what its bots would learn; only for a run of one cell


def play_run(
    pack: Pack,
    settings: Settings,
    workers: Workers,
    already_played: Sequence[int] = (),
    is_done: Callable[[int], bool] = lambda cell: False,
    folder: Path | None = None,
) -> Generator[tuple[Chunk, Outcomes], None, None]:
    yield from play_runs([Order(pack, settings, already_played, is_done, folder)], workers)


def play_runs(orders: Iterable[Order], workers: Workers) -> Generator[tuple[Chunk, Outcomes], None, None]:
    """One run after another, with no pause between. Only a few chunks are played ahead, so memory does not grow.

    No chunk spans a look. Once `is_done` says so of a cell, whatever was played ahead in it is dropped, faults too.
    """
    sizes: dict[tuple[str, ...], int] = {}  # by line-up
    waiting: deque[tuple[Order, Chunk, Any]] = deque()

    def chunks() -> Iterator[tuple[Order, Chunk]]:
        for order in orders:
            for number, cell in enumerate(order.settings.cells):
                first = order.already_played[number] if order.already_played else 0
                while first < cell.games and not order.is_done(number):
                    games = min(sizes.get(cell.bots) or _first_size(cell), next_look(cell, first) - first)
                    if first < order.settings.reviewed_games:
                        games = min(games, order.settings.reviewed_games - first)
                    yield order, Chunk(number, first, games)
                    first += games

    unplayed, coming = chunks(), None
    teaching: tuple[Order, int, Taught] | None = None  # of the latest cell that needed it
    try:
        while True:
            room = 1 if workers.is_one_core else CHUNKS_AHEAD_PER_THREAD * workers.threads
            while len(waiting) < room and (coming := coming or next(unplayed, None)):
                order, chunk = coming
                cell, taught = order.settings.cells[chunk.cell], order.taught or ()
                if cell.learns and not taught:
                    if not (teaching and teaching[0] is order and teaching[1] == chunk.cell):
                        if waiting:
                            break  # what has been played is told first, since learning takes a while
                        teaching = order, chunk.cell, workers.teach(order.pack, order.settings, cell, order.folder)
                    taught = teaching[2]
                waiting.append((order, chunk, workers.submit(order.pack, order.settings, chunk, taught)))
                coming = None
            if not waiting:
                return
            order, chunk, ticket = waiting.popleft()
            outcomes, seconds = workers.collect(ticket)
            sizes[order.settings.cells[chunk.cell].bots] = _next_size(outcomes, seconds)
            yield chunk, outcomes
            while waiting and waiting[0][0].is_done(waiting[0][1].cell):
                waiting.popleft()[2].cancel()
    finally:
        for *_, ticket in waiting:
            with suppress(Exception):  # the cluster may be what went wrong
                ticket.cancel()


def _first_size(cell: Cell) -> int:
    return min(FIRST_CHUNK.get(skill_of(bot)[0], 1) for bot in cell.bots)


def _next_size(outcomes: Outcomes, seconds: float) -> int:
    games, counted = len(outcomes.game), sum(values.size for values in outcomes.counters.values())
    growth = SECONDS_PER_CHUNK / max(seconds, SECONDS_PER_CHUNK / FASTEST_GROWTH)
    return max(1, min(round(games * growth), LARGEST_CHUNK, MOST_COUNTED * games // max(counted, 1)))
