"""Checks the statistics of studies on real games: `python benchmarks/calibration.py`. It takes a few minutes.

With `luck`, and perhaps a number of runs, it checks only the allowance for luck in training.
"""

import os
import sys
from dataclasses import replace
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from workbench.bots.catalogue import TRAININGS, training_of
from workbench.engine.packs import Pack, load_pack
from workbench.engine.variants import with_tree
from workbench.runs.chunks import Chunk, play_chunk
from workbench.runs.settings import Cell, Options, Settings
from workbench.runs.training.teacher import teach
from workbench.stats.estimates import RISK
from workbench.stats.luck import NO_LUCK
from workbench.stats.paired import Measured, PairedFigure
from workbench.tools.impact.analysis import BASE, impacts
from workbench.tools.impact.head_starts import START
from workbench.tools.studies.differences import differences, most_metrics, surest
from workbench.tools.studies.record import Key, Listing, Plan, Request
from workbench.tools.studies.results import Played, Results, joined

RUNS = 200
PLAYERS = 3
TWINS = [f"twin-{letter}" for letter in "abcdefghijklmnopqrst"]
SEEDS_FOR_A_GOAL = 4


def play(pack: Pack, cell: Cell, seed: int) -> Played:
    settings = Settings("", (), seed, (), (cell,))
    taught = tuple(teach(pack, settings, cell, bot, threads=1) for bot in cell.pupils)
    games = play_chunk(pack.design, settings, Chunk(0, 0, cell.games), taught)
    return Played(cell, games, pack.design)


def coverage(bot: str, games: int) -> None:
    """The truth is taken from all the runs together."""
    sides = [load_pack("buckleforest/advanced"), load_pack(str(Path(__file__).with_name("calibration-change.yaml")))]
    cell = Cell((bot,) * PLAYERS, games)
    runs = [[play(side, cell, seed) for side in sides] for seed in range(RUNS)]
    pooled = (replace(each[0], outcomes=joined([run.outcomes for run in each])) for each in zip(*runs, strict=True))
    truth = {key: each.measured.value for key, each in differences(*pooled, 1).items()}
    found = [differences(*run, 1) for run in runs]
    print(f"Coverage of 95% intervals in {RUNS} comparisons of {games:,} games a side, {bot} bots:")
    for key, value in truth.items():
        covered = sum(each[key].estimate.low <= value <= each[key].estimate.high for each in found)
        print(f"  {key}: {covered / RUNS:.1%}")
    # The same pack on other deals: whatever is found is a false alarm.
    nulls = [differences(one[0], other[0], len(truth)) for one, other in zip(runs[::2], runs[1::2], strict=True)]
    print(f"  runs with a false finding: {sum(bool(surest(each)) for each in nulls)} of {len(nulls)}")


@cache
def with_head_start(file: Path, id_: str, seat: int) -> Pack:
    pack = load_pack(str(file))
    starts = pack.design.probes().head_starts
    assert starts
    return with_tree(pack, starts.hand_out(pack.tree, PLAYERS, seat, [id_]))


class HeadStartsOnly(Results):
    """A whole study makes more comparisons, and so is stricter than this."""

    def __init__(self, file: Path, pack: Pack, cell: Cell, seed: int) -> None:
        keys = [(START, id_, str(seat + 1)) for id_ in TWINS for seat in range(PLAYERS)]
        plan = Plan(Request("impact", "", (), Options()), seed, (), (cell,))
        super().__init__(plan, [pack], [Listing(0, key, "") for key in keys], is_partial=False)
        self.file = file

    def games(self, cell: int, key: Key, **_: bool) -> Played | None:
        if key[0] == START and key[1] in TWINS:
            return play(with_head_start(self.file, key[1], int(key[2]) - 1), self.plan.cells[0], self.plan.seed)
        return play(self.packs[0], self.plan.cells[0], self.plan.seed) if key == (BASE,) else None


def twins(runs: int, deals: int) -> None:
    with TemporaryDirectory() as folder:
        file = Path(folder, "twins.yaml")
        tokens = "".join(f"  {id_}: {{name: {id_}, count: 1, on_faceup: [gain: 5]}}\n" for id_ in TWINS)
        file.write_text(f"extends: buckleforest\ntokens:\n{tokens}", encoding="utf-8")
        pack, flagged, gains = load_pack(str(file)), 0, []
        for seed in range(runs):
            (impact,) = impacts(HeadStartsOnly(file, pack, Cell(("random",) * PLAYERS, deals), seed))
            own = [each for each in impact.components if each.subject.id in TWINS]
            flagged += any(each.stands_out or each.labels for each in own)
            gains += [each.advantage.measured.value for each in own if each.advantage]
    print(f"Twenty identical tokens, each gaining {sum(gains) / len(gains):.1%}: flagged in {flagged} of {runs} runs")


def respelt(runs: int, games: int) -> None:
    """Points paid at once against the same points paid at the end. Each copy is a file apart, and learned apart.

    A grounding is the same for every seed, so the goal changes now and then, to try other groundings too.
    """
    os.environ.setdefault("WORKBENCH_TRAINING_SCALE", "0.005")
    text, cell = Path(__file__).with_name("calibration-dice.yaml").read_text("utf-8"), Cell(("learned",) * 2, games)
    alarms = alarms_without = 0
    with TemporaryDirectory() as folder:
        for seed in range(runs):
            now = text.replace("goal: 20", f"goal: {20 + seed // SEEDS_FOR_A_GOAL}")
            sides = []
            for name, spelling in (
                ("now", now),
                ("later", now.replace("gain: turn_total", "gain: {vault: turn_total}")),
            ):
                (file := Path(folder, f"{name}-{seed}.yaml")).write_text(spelling, encoding="utf-8")
                sides.append(play(load_pack(str(file)), cell, seed))
            found = differences(sides[0], sides[1], most_metrics(cell.players, 0))
            bare = {key: replace(each, measured=replace(each.measured, luck=NO_LUCK)) for key, each in found.items()}
            alarms, alarms_without = alarms + bool(surest(found)), alarms_without + bool(surest(bare))
    print(f"A respelt copy, learned bots, {games:,} games a side: a false finding in {alarms} of {runs} comparisons")
    print(f"  with no allowance for luck in training: {alarms_without}")


def made_up_luck(games: int, runs: int = 4000, figures: int = 8) -> None:
    """A seat's share on two sides that were trained apart, corrected as one of so many figures."""
    rng, trainings, risk = np.random.default_rng(1), training_of(np.arange(games), 2), RISK / figures

    def side(luck: float, truth: float) -> PairedFigure:
        wins = rng.random(games) < rng.normal(truth, luck, TRAININGS)[trainings]
        return PairedFigure.of_share(wins, 1.0, trainings=trainings)

    def sure(found: list[Measured], risk: float, shift: float = 0.0) -> float:
        return sum(each.interval(risk).minus(-shift).is_outside(0) for each in found) / runs

    print(f"Made-up luck, {games:,} games a side (in brackets, with no allowance for it):")
    for luck in (0, 0.01, 0.03, 0.1):
        nulls = [side(luck, 0.5).minus(side(luck, 0.5)).measured() for _ in range(runs)]
        bare = [replace(each, luck=NO_LUCK) for each in nulls]
        print(
            f"  {luck * 100:g} in 100: covered {1 - sure(nulls, RISK):.1%} ({1 - sure(bare, RISK):.1%}),"
            f" false alarms {sure(nulls, risk):.2%} for a risk of {risk:.2%},"
            f" 6 in 100 found {sure(nulls, risk, 0.06):.0%} ({sure(bare, risk, 0.06):.0%})"
        )


if __name__ == "__main__":
    if sys.argv[1:2] != ["luck"]:
        coverage("random", 500)
        twins(runs=100, deals=150)
        coverage("greedy", 100)
    made_up_luck(600)
    made_up_luck(5000)
    respelt(int(sys.argv[2]) if sys.argv[2:] else RUNS, 2000)
