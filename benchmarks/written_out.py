"""The written-out rules of Buckleforest and Bosk beside their kernels, in one run.

A game could do without its kernels if it met every goal. `python -m benchmarks.written_out` takes about half an
hour. Name `speed`, `strength` or `waits` to measure only that.
"""

import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

from benchmarks.figure import Figure, show
from tests.written_out import bosk, buckleforest
from tests.written_out.lockstep import designs_of
from workbench.bots.decide import one_move
from workbench.engine.outcome import Ending
from workbench.engine.packs import Pack, load_pack
from workbench.runs.chunks import Chunk, Taught, looseness_in, networks_in, play_chunk
from workbench.runs.settings import Cell, Settings
from workbench.runs.training.keeping import taught_for
from workbench.runs.workers import available_cores
from workbench.tools.playtest.playing import run_playtest

GAMES = {"buckleforest/advanced": "buckleforest-rules", "bosk": "bosk-rules"}
ROUNDS, RANDOM_GAMES, THINKING_SECONDS = 3, 60_000, 1.5
ABOUT_HALF = 0.45
DUELS = {"greedy": 200, "learned": 200, "search": 24}


def written_out(name: str, folder: Path) -> Pack:
    file = folder / f"{GAMES[name]}-whole.yaml"
    file.write_text(f"extends: [{name}, 'shipped:{GAMES[name]}']\n", encoding="utf-8")
    pack = load_pack(str(file))
    pack.design.engine().quickening.__self__.compile()  # type: ignore[attr-defined]
    return pack


def taught(pack: Pack) -> Taught:
    cell = Cell(("learned",) * 2, 1)
    return taught_for(pack, Settings(pack.name, (), 1, (), (cell,)), cell, available_cores())


def random_turns(pack: Pack) -> float:
    """A second, in a whole playtest on one thread."""
    settings = Settings(pack.name, (), 1, (), (Cell(("random",) * 3, RANDOM_GAMES),))
    with tempfile.TemporaryDirectory() as folder:
        began = time.process_time()
        turns = run_playtest(pack, settings, Path(folder), 1).cells[0].turns.value
        return RANDOM_GAMES * turns / (time.process_time() - began)


def thinking_games(pack: Pack, bot: str) -> float:
    settings, games = Settings(pack.name, (), 1, (), (Cell((bot,) * 2, 1),)), 0
    weights = [taught(pack)] if bot == "learned" else []
    began = time.thread_time()
    while time.thread_time() - began < THINKING_SECONDS:
        play_chunk(pack.design, settings, Chunk(0, games, 6), *weights)
        games += 6
    return games / (time.thread_time() - began)


def speed(kernels: Pack, written: Pack, folder: Path) -> Iterator[Figure]:
    times = median(random_turns(written) / random_turns(kernels) for _ in range(ROUNDS))
    yield Figure("random play over the kernels'", f"{times:.2f} times", "at least 0.5", times >= 0.5)
    times = median(thinking_games(written, "learned") / thinking_games(kernels, "greedy") for _ in range(ROUNDS))
    yield Figure("`learned` games over the kernels' `greedy`", f"{times:.2f} times", "at least 1", times >= 1)


def strength(kernels: Pack, written: Pack, folder: Path) -> Iterator[Figure]:
    """Both sides play one game in lockstep, each with its own bot and its own view. Seats alternate."""
    is_bosk = kernels.name == "bosk"
    designs = designs_of(folder, kernels.name)
    for bot, games in DUELS.items():
        lessons = [taught(each) if bot == "learned" else None for each in (kernels, written)]
        shares = []
        for number in range(games):
            random, seat = Random(number // 2), number % 2
            game: Any = (bosk.BoskLockstep if is_bosk else buckleforest.BuckleforestLockstep)(
                *designs, 2 if is_bosk else random.sample(kernels.design.roles, 2), number // 2
            )
            while game.old.status.ending == Ending.PLAYING:
                side = int(game.old.status.to_move == seat)

                def pick(position: Any, side: int = side, random: Random = random, number: int = number) -> int:
                    lesson, engine = lessons[side], designs[side].engine()  # noqa: B023
                    learned = (0, networks_in(lesson)[number % 6 :], looseness_in(designs[side])) if lesson else ()
                    return one_move(engine, position, bot, random.getrandbits(30), *learned)  # noqa: B023

                game.follow_written(pick) if side else game.follow_kernels(pick)
            won = game.result()[1]
            shares.append(won[seat] / sum(won))
        share = sum(shares) / games
        margin = 1.96 * (share * (1 - share) / games) ** 0.5
        measured = f"{share:.0%} of {games} games, give or take {100 * margin:.0f}"
        yield Figure(f"`{bot}` against the kernels' `{bot}`", measured, "about half", share >= ABOUT_HALF)


def waits(kernels: Pack, written: Pack, folder: Path) -> Iterator[Figure]:
    """On a new seed, so that nothing is learned yet."""
    seconds, seed = [], str(time.time_ns() % 10**9)
    for number, pack in enumerate((kernels, written)):
        began = time.perf_counter()
        command = [sys.executable, "-m", "workbench", "playtest", pack.name, "--seed", seed]
        subprocess.run([*command, "--out", str(folder / f"{seed}-{number}")], check=True, capture_output=True)
        seconds.append(time.perf_counter() - began)
    yield Figure("the default playtest", f"{seconds[1]:.0f} s", f"{seconds[0]:.0f} s", seconds[1] <= seconds[0])


def figures(wanted: list[str]) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        for name in GAMES:
            packs = load_pack(name), written_out(name, Path(folder))
            for measure in (speed, strength, waits):
                for each in measure(*packs, Path(folder)) if not wanted or measure.__name__ in wanted else ():
                    yield Figure(f"{GAMES[name]}: {each.what}", each.measured, each.goal, each.met)


if __name__ == "__main__":
    sys.exit(show(figures(sys.argv[1:])))
