"""Checks the statistics of studies on real games: `python benchmarks/calibration.py`. It takes a few minutes."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from workbench.engine.packs import Pack, load_pack
from workbench.engine.variants import with_tree
from workbench.runs.chunks import Chunk, play_chunk
from workbench.runs.settings import Cell, Options, Settings
from workbench.tools.impact.analysis import BASE, impacts
from workbench.tools.impact.head_starts import START
from workbench.tools.studies.differences import differences, surest
from workbench.tools.studies.record import Key, Listing, Plan, Request
from workbench.tools.studies.results import Played, Results, joined

RUNS = 200
PLAYERS = 3
TWINS = [f"twin-{letter}" for letter in "abcdefghijklmnopqrst"]


def play(pack: Pack, cell: Cell, seed: int) -> Played:
    games = play_chunk(pack.design, Settings("", (), seed, (), (cell,)), Chunk(0, 0, cell.games))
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


if __name__ == "__main__":
    coverage("random", 500)
    twins(runs=100, deals=150)
    coverage("greedy", 100)
