"""How well the bots play, each figure beside its goal. It takes about half an hour: `make strength`.

Name packs to measure only those, as in `python -m benchmarks.strength pig twins`.
"""

import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np

from tests.learning import solved
from workbench.bots.bot import Bot, Workspace, equip
from workbench.bots.catalogue import DEFAULT_ITERATIONS, TRAININGS
from workbench.bots.decide import decide, one_move
from workbench.engine.compiled.kernel import kernel
from workbench.engine.kernels import contract
from workbench.engine.kernels.status import Seating, seed_game
from workbench.engine.outcome import Ending
from workbench.engine.packs import load_pack
from workbench.engine.yaml_games.machine_code.tier import MachineCode
from workbench.language.records import NONE, allocate
from workbench.runs.chunks import Chunk, Taught, looseness_in, networks_in, play_chunk, workspace_for
from workbench.runs.settings import Cell, Settings
from workbench.runs.training.keeping import taught_for
from workbench.runs.workers import available_cores
from workbench.stats.cells import CellFigures
from workbench.stats.estimates import Estimate
from workbench.tools.playtest.playing import run_playtest

SEED = 20  # not one that the bots were tuned on
EIGHTFOLD = f"search:{8 * DEFAULT_ITERATIONS}"
TWINS = Path(__file__).with_name("twins")
# Two players: the stronger bot, the weaker, the games, and the share that the stronger must win.
DUELS = {
    "buckleforest/advanced": (
        ("learned", "greedy", 18_000, 0.75),
        ("learned", "search", 600, 0.55),
        ("expert", "learned", 600, 0.58),
    ),
    "bosk": (("learned", "greedy", 1_200, 0.6), ("expert", "learned", 144, 0.58)),
    **dict.fromkeys(("bazaar", "draft", "deck-builder", "workers"), (("learned", "greedy", 600, 0.5),)),
    "duel": (("learned", "greedy", 2_400, 0.5),),
}
FIXED_DUELS = {
    "buckleforest": (
        ("greedy", "random", 2_000, 0.9),
        ("search", "greedy", 1_000, 0.6),
        (EIGHTFOLD, "search", 200, 0.55),
    ),
    "buckleforest/advanced": (("greedy", "random", 2_000, 0.9), ("search", "greedy", 1_000, 0.6)),
    "bosk": (("greedy", "random", 2_000, 0.95), ("search", "greedy", 400, 0.6), (EIGHTFOLD, "search", 200, 0.55)),
}
Line = tuple[str, str, str]  # the figure, its goal, and the verdict


def played(name: str, *line_ups: tuple[str, ...], games: int, roles: tuple[str, ...] = ()) -> tuple[CellFigures, ...]:
    settings = Settings(name, (), SEED, roles, tuple(Cell(bots, games) for bots in line_ups))
    with tempfile.TemporaryDirectory() as folder:
        return run_playtest(load_pack(name), settings, Path(folder)).cells


def taught(name: str) -> Taught:
    cell = Cell(("learned",) * 2, 1)
    return taught_for(load_pack(name), Settings(name, (), SEED, (), (cell,)), cell, available_cores())


def percent(share: Estimate) -> str:
    return f"{share.value:.1%} ({share.low:.1%} to {share.high:.1%})"


def at_least(share: Estimate, goal: float) -> tuple[str, str]:
    return f"{goal:.1%}", "met" if share.low >= goal else "not shown" if share.high >= goal else "MISSED"


def holds(is_met: bool) -> str:
    return "met" if is_met else "MISSED"


def duels(name: str, table: dict[str, Any] = DUELS) -> Iterator[Line]:
    for stronger, weaker, games, goal in table[name]:
        share = played(name, (stronger, weaker), games=games)[0].bot_shares[stronger]
        yield f"{stronger} against {weaker} wins {percent(share)} of {games:,} games", *at_least(share, goal)


def fixed_bots(_: str) -> Iterator[Line]:
    for name in FIXED_DUELS:
        yield from ((f"in {name}, {figure}", *rest) for figure, *rest in duels(name, FIXED_DUELS))  # type: ignore[misc]


def speed(name: str) -> Iterator[Line]:
    design, weights, seconds = load_pack(name).design, taught(name), {"learned": 0.0, "greedy": 0.0}
    for first in range(0, 1_200, 120):  # turn about, so that both meet the same machine
        for bot in seconds:
            began = time.thread_time()
            play_chunk(design, Settings(name, (), SEED, (), (Cell((bot, bot), 1),)), Chunk(0, first, 120), weights)
            seconds[bot] += time.thread_time() - began
    ratio = seconds["greedy"] / seconds["learned"]
    yield (
        f"learned plays {1_200 / seconds['learned']:.0f} games a second, {ratio:.2f} times greedy's",
        "1",
        holds(ratio >= 1),
    )


def rescue(name: str) -> Iterator[Line]:
    ours, theirs = (cell.win_rate for cell in played(name, ("learned",) * 2, ("greedy",) * 2, games=1_200))
    assert ours
    assert theirs
    yield (
        f"learned wins {percent(ours.share)}, and greedy {percent(theirs.share)}",
        *at_least(ours.share, theirs.share.high),
    )


def chooser(name: str, bot: str) -> Callable[[Any, int], int]:
    """Each decision is some training's, as in `suggest`."""
    design, networks = load_pack(name).design, networks_in(taught(name))
    looseness = looseness_in(design)
    return lambda at, seed: one_move(design.engine(), at, bot, seed, 0, networks[seed % TRAININGS :], looseness)


def kuhn(name: str) -> Iterator[Line]:
    chips = solved.best_response_wins(solved.kuhn_strategy(load_pack(name).design, chooser(name, "learned"), 2_400))
    yield f"a best response wins {chips:.3f} chips a hand from learned", "0.04", holds(chips <= 0.04)


def noughts(name: str) -> Iterator[Line]:
    losses = solved.losses_to_perfect_noughts(load_pack(name).design, chooser(name, "expert"), 200)
    yield f"expert loses {losses} of 200 games to perfect play", "0", holds(losses == 0)


@kernel
def _pig_mistakes(position: Any, rules: Any, bot: Bot, workspace: Workspace, seating: Seating, pig: Any) -> int:
    """`at` has the addresses of the points and of the turn's total, and the two moves. It fills in the costs."""
    gains, at, costs = pig
    points, total, roll, hold = at
    cells = position.table.cells
    for game in range(len(costs)):
        seed_game(seating, SEED * len(costs) + game)
        contract.set_up(position, rules, seating)
        own, bot.network = game % 2, game // 2 % TRAININGS
        while position.status.ending == Ending.PLAYING:
            mover = position.status.to_move
            gain = gains[cells[points + 1 + mover], cells[points + 2 - mover], cells[total]]
            best = roll if gain >= 0 else hold
            move = decide(position, rules, bot, workspace) if mover == own else best
            costs[game] += abs(gain) * (move != best)
            contract.apply_move(position, rules, move)
    return 0


def pig(name: str) -> Iterator[Line]:
    """Its expected share is a half, less what its mistakes cost. That has far less noise than counting its wins."""
    design: Any = load_pack(name).design
    engine, counters, costs = design.engine(), design.book.game.counters, np.zeros(24_000)
    gains, first_players_chance = solved.perfect_pig()
    assert abs(first_players_chance - 0.530593) < 1e-5
    position, bot, seating, moves = allocate(engine.position), allocate(Bot), allocate(Seating), np.zeros(2, np.int32)
    equip(bot, "learned", engine)
    bot.looseness, seating.players, seating.remembers = looseness_in(design), 2, True
    seating.roles[:2] = [NONE, NONE]
    contract.set_up(position, engine.rules, seating)
    contract.list_moves(position, engine.rules, moves)  # type: ignore[arg-type]
    at = (counters["points"].address, counters["turn-total"].address, *moves.tolist())
    MachineCode(design.program).compile()
    with engine.quickening(position):
        _pig_mistakes(position, engine.rules, bot, workspace_for(design, taught(name)), seating, (gains, at, costs))
    share, reach = 0.5 - costs.mean(), 2 * costs.std() / len(costs) ** 0.5
    wins, apart = Estimate(share, share - reach, share + reach), 0.5 - costs.reshape(-1, TRAININGS, 2).mean((0, 2))
    figure = f"learned against perfect play wins {share:.2%}, give or take {reach:.2%}"
    yield f"{figure}; its trainings {apart.min():.1%} to {apart.max():.1%}", *at_least(wins, 0.485)


def twins(_: str) -> Iterator[Line]:
    """Each pair has its roles, and the second's seats in the first's order."""
    for pair, roles, order in (
        (("fox-now", "fox-later"), ("fox", "thorn"), (0, 1)),
        (("snake-clockwise", "snake-anticlockwise"), (), (0, 2, 1)),
        (("wage-now", "wage-later"), (), (0, 1)),
    ):
        for bot in ("greedy", "learned"):
            cells = [
                played(str(TWINS / f"{name}.yaml"), (bot,) * len(order), games=2_400, roles=roles)[0] for name in pair
            ]
            shares = [
                (cells[0].seats[own].share.value, cells[1].seats[other].share.value) for own, other in enumerate(order)
            ]
            first, second = max(shares, key=lambda both: abs(both[0] - both[1]))
            verdict = holds(abs(first - second) <= 0.05) if bot == "learned" else "none"
            yield (
                f"{' and '.join(pair)} differ most at {first:.1%} against {second:.1%} with {bot}",
                "5 points",
                verdict,
            )


MEASURES: dict[str, list[Callable[[str], Iterator[Line]]]] = {name: [duels] for name in DUELS}
MEASURES["buckleforest/advanced"].append(speed)
MEASURES |= {"rescue": [rescue], "pig": [pig], "tic-tac-toe": [noughts], "kuhn-poker": [kuhn], "twins": [twins]}
MEASURES["fixed-bots"] = [fixed_bots]


def main(names: list[str]) -> int:
    missed = 0
    for name in names or MEASURES:
        for figure, goal, verdict in (line for measure in MEASURES[name] for line in measure(name)):
            print(f"{name}: {figure}" + f"  [goal {goal}: {verdict}]" * (verdict != "none"), flush=True)
            missed += verdict not in ("met", "none")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
