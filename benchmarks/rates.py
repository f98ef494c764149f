"""Measures the speed goals, and exits with 1 if any is missed. Run it on an idle machine, with `make bench`."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from peers import random_moves_per_second

from workbench.packs.load import load_pack
from workbench.runs.settings import Cell, Settings
from workbench.studies.playtest import run_playtest

ROUNDS = 5
RANDOM_GAMES = 40_000
GREEDY_GAMES = 1_000
PEER_SECONDS = 1.0
PEERS = {"buckleforest/advanced": "hearts"}


@dataclass(frozen=True)
class Figure:
    what: str
    measured: str
    goal: str = ""
    met: bool = True


@contextmanager
def one_core() -> Iterator[None]:
    """Otherwise storing the results would get a second core for free."""
    cores = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else None
    if cores:
        os.sched_setaffinity(0, {min(cores)})
    yield
    if cores:
        os.sched_setaffinity(0, cores)


def play(pack_name: str, bot: str, games: int) -> tuple[float, float]:
    """Games and turns a second for three players, through the whole playtest with its results stored."""
    pack = load_pack(pack_name)
    settings = Settings(pack_name, (), 1, (), (Cell((bot,) * 3, games),))
    with tempfile.TemporaryDirectory() as folder:
        start = time.perf_counter()
        analysis = run_playtest(pack, settings, Path(folder), jobs=1)
        rate = games / (time.perf_counter() - start)
    return rate, rate * analysis.cells[0].turns.value


def beside_peer(pack_name: str, peer: str) -> Iterator[Figure]:
    play(pack_name, "random", 1)
    with one_core():
        rounds = [
            (play(pack_name, "random", RANDOM_GAMES)[1], random_moves_per_second(peer, PEER_SECONDS))
            for _ in range(ROUNDS)
        ]
        greedy_rate, _ = play(pack_name, "greedy", GREEDY_GAMES)
    ours, theirs = (median(side) for side in zip(*rounds, strict=True))
    ratio = median(turns / moves for turns, moves in rounds)
    measured = f"{ratio:.2f} ({ours / 1e6:.2f}M turns/s against {theirs / 1e6:.2f}M moves/s)"
    yield Figure(f"{pack_name}, random, one core, over OpenSpiel {peer}", measured, "at least 1", ratio >= 1)
    yield Figure(f"{pack_name}, greedy, one core", f"{greedy_rate:.0f} games/s")


def waits() -> Iterator[Figure]:
    """What a designer waits for, starting from an empty cache."""
    with tempfile.TemporaryDirectory() as folder:

        def timed(limit: float | None, what: str, *arguments: str) -> Figure:
            start = time.perf_counter()
            command = [sys.executable, "-m", "workbench", *arguments]
            cache = {"WORKBENCH_CACHE": str(Path(folder, "cache"))}
            subprocess.run(command, cwd=folder, env=os.environ | cache, check=True, capture_output=True)
            seconds = time.perf_counter() - start
            return Figure(what, f"{seconds:.1f} s", f"{limit} s" if limit else "", not limit or seconds <= limit)

        yield timed(1, "--help", "--help")
        yield timed(1, "check", "check", "buckleforest/expansion")
        for pack in PEERS:
            small = ("playtest", pack, "--games", "100")
            yield timed(60, f"{pack}, 100 games a cell, first run", *small)
            yield timed(3, f"{pack}, 100 games a cell, after an edit", *small, "--set", "tolerance=4")
            yield timed(None, f"{pack}, default playtest, all cores", "playtest", pack)


def main() -> int:
    missed = 0
    for figures in (*(beside_peer(pack, peer) for pack, peer in PEERS.items()), waits()):
        for figure in figures:
            verdict = f"  [goal {figure.goal}: {'met' if figure.met else 'MISSED'}]" if figure.goal else ""
            print(f"{figure.what}: {figure.measured}{verdict}", flush=True)
            missed += not figure.met
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
