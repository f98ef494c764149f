"""How fast games are played, as ratios to a yardstick that is measured turn about with them."""

import os
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median
from unittest.mock import patch

from figure import Figure
from peers import random_moves_per_second, search_iterations_per_second, share_of_moves

from workbench.engine.packs import load_pack
from workbench.runs import chunks
from workbench.runs.request import REVIEWED_GAMES
from workbench.runs.settings import Cell, Settings
from workbench.tools.playtest.playing import run_playtest

ROUNDS = 5
PEER_SECONDS = 1.0
BUCKLEFOREST, BOSK = "buckleforest/advanced", "bosk"

Rate = Callable[[], float]


@contextmanager
def one_core() -> Iterator[None]:
    """Otherwise storing the results would get a second core for free."""
    cores = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else None
    if cores:
        os.sched_setaffinity(0, {min(cores)})
    yield
    if cores:
        os.sched_setaffinity(0, cores)


def play(pack_name: str, bots: tuple[str, ...], games: int, jobs: int = 1) -> tuple[float, float]:
    """The seconds and the turns of a whole playtest, with its results stored."""
    pack = load_pack(pack_name)
    settings = Settings(pack_name, (), 1, (), (Cell(bots, games),), reviewed_games=REVIEWED_GAMES)
    with tempfile.TemporaryDirectory() as folder:
        start = time.perf_counter()
        analysis = run_playtest(pack, settings, Path(folder), jobs)
        return time.perf_counter() - start, games * analysis.cells[0].turns.value


def random_turns(pack_name: str) -> float:
    seconds, turns = play(pack_name, ("random",) * 3, 250_000)
    return turns / seconds


def greedy_games(pack_name: str, jobs: int, games: int = 1_500) -> float:
    return games / play(pack_name, ("greedy",) * 3, games, jobs)[0]


def search_iterations(pack_name: str, games: int, players: int = 3) -> float:
    """The clock runs for all that the playtest does, picking the candidates included."""
    with patch.object(chunks, "play_games", wraps=chunks.play_games) as loop:
        seconds, _ = play(pack_name, ("search",) * players, games)
    plans = [call.args[2] for call in loop.call_args_list]
    return sum(int(bot.iterations_done) for plan in plans for bot in plan.line_up) / seconds


def ratio(what: str, ours: Rate, yardstick: Rate, units: tuple[str, str], goal: float | None) -> Figure:
    rounds = [(ours(), yardstick()) for _ in range(ROUNDS)]
    first, second = (median(side) for side in zip(*rounds, strict=True))
    times = median(one / other for one, other in rounds)
    measured = f"{times:.2f} times ({first:,.0f} {units[0]}/s against {second:,.0f} {units[1]}/s)"
    return Figure(what, measured, f"at least {goal}", times >= goal) if goal else Figure(what, measured)


def rates() -> Iterator[Figure]:
    for pack in (BUCKLEFOREST, BOSK):
        play(pack, ("random",) * 3, 1)  # compiles
    with one_core():
        for pack, peer, goal in ((BUCKLEFOREST, "hearts", 1.5), (BOSK, "breakthrough", 1)):
            theirs = partial(random_moves_per_second, peer, PEER_SECONDS)
            yield ratio(f"{pack}, random, over {peer}", partial(random_turns, pack), theirs, ("turns", "moves"), goal)
        yield Figure("share of the steps of hearts that are moves, not dealing", f"{share_of_moves('hearts'):.2f}")
        for pack, games, search_goal in ((BUCKLEFOREST, 60, 5), (BOSK, 20, None)):
            ours, theirs = partial(search_iterations, pack, games), partial(search_iterations_per_second, PEER_SECONDS)
            yield ratio(f"{pack}, search, over ISMCTSBot", ours, theirs, ("iterations", "iterations"), search_goal)
    for pack, games in ((BUCKLEFOREST, 1_500), (BOSK, 1_000)):
        two, one = (partial(greedy_games, pack, jobs, games) for jobs in (2, 1))
        yield ratio(f"{pack}, greedy, two threads over one", two, one, ("games", "games"), 1.7)
