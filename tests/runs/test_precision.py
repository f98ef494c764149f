import numpy as np
import pytest

from tests.commands import workbench, workbench_json
from tests.runs.running import RESUME, interrupted, refused, unbroken
from workbench.engine.packs import load_pack
from workbench.runs.looks import is_look, most_games, next_look
from workbench.runs.request import _with_precision, plan_run
from workbench.runs.settings import Cell, Options
from workbench.stats.counts import Sums
from workbench.stats.estimates import share
from workbench.stats.precision import is_complete
from workbench.stats.tally import WHOLE_WIN, Tally

PRECISE = ("buckleforest", "--players", "2,4", "--bots", "random", "--precision", 3)


def reach(cell):
    return max(max(seat["high"] - seat["value"], seat["value"] - seat["low"]) for seat in cell["seats"])


def stopped(cell, chances, rng):
    """The real stopping rule, on games that one seat wins or, last in `chances`, that the first two seats share."""
    tally, counts = Tally(cell, 0), np.zeros(len(chances), int)
    while not (tally.games and is_complete(tally, has_deal=True)):
        counts += rng.multinomial(next_look(cell, tally.games) - tally.games, chances)
        tally.games, half = int(counts.sum()), WHOLE_WIN // 2
        for seat in range(cell.players):
            wins, ties = int(counts[seat]), int(counts[-1]) * (seat < 2)
            tally.seat_wins[seat] = Sums(
                tally.games, wins * WHOLE_WIN + ties * half, wins * WHOLE_WIN**2 + ties * half**2
            )
    return tally


@pytest.mark.parametrize("precision", [2, 10])
@pytest.mark.parametrize(
    "chances",
    [(0.5, 0.5, 0), (0.97, 0.03, 0), (0.37, 0.33, 0.3, 0), (0.3, 0.2, 0.2, 0.2, 0.1), (0.3, *[0.14] * 5, 0)],
)
@pytest.mark.slow
def test_intervals_cover_the_truth_although_the_cell_chose_when_to_stop(chances, precision):
    cell, rng, runs = (
        Cell(("greedy",) * (len(chances) - 1), most_games(precision), precision),
        np.random.default_rng(1),
        400,
    )
    seats = [share(stopped(cell, chances, rng).seat_wins[0], WHOLE_WIN) for _ in range(runs)]
    truth = chances[0] + chances[-1] / 2
    assert sum(seat.low <= truth <= seat.high for seat in seats) / runs >= 0.93  # 95%, less two standard errors
    assert max(max(seat.high - seat.value, seat.value - seat.low) for seat in seats) <= precision / 100


def test_looks_fall_on_whole_rotations_and_end_at_the_ceiling():
    cell = Cell(("greedy", "random", "random"), 1_000, precision=3)
    assert [games for games in range(1_001) if is_look(cell, games)] == [951, 972, 993, 1_000]


@pytest.mark.slow
def test_a_cell_stops_at_the_same_game_however_it_is_played():
    cells = unbroken(*PRECISE)
    assert all(0.028 < reach(cell) <= 0.03 and cell["precision_reached"] for cell in cells)
    assert cells[0]["games"] > cells[1]["games"]
    assert unbroken(*PRECISE, "--jobs", 1) == unbroken(*PRECISE, "--jobs", 9) == cells
    interrupted("playtest", *PRECISE, "--out", "run", "--no-report", after=7)
    assert workbench_json(*RESUME)["cells"] == workbench_json("report", "run")["cells"] == cells


@pytest.mark.slow
def test_a_cell_that_hits_the_ceiling_says_so():
    document = workbench_json("playtest", *PRECISE, "--games", 1_000, "--no-report")
    assert [cell["precision_reached"] for cell in document["cells"]] == [False, True]
    assert document["cells"][0]["games"] == 1_000
    assert any("precision of 3 wins in 100 was not reached with 2 players" in said for said in document["findings"])


def test_search_cells_keep_their_size_unless_the_user_named_them():
    cell = Cell(("search", "greedy"), 100)
    assert _with_precision(cell, Options(precision=1)) == cell
    named = plan_run(load_pack("buckleforest"), (), Options(players="2", bots=("search",), precision=1))
    assert named.cells[0].precision == 1


@pytest.mark.parametrize("typed", ["0", "0.01", "nan", "51"])
def test_a_precision_that_makes_no_sense_is_refused(typed):
    assert "Give a number from 0.05 to 50" in refused("playtest", "buckleforest", "--precision", typed)


@pytest.mark.slow
def test_each_cell_of_thinking_bots_is_announced_as_the_final_table_has_it():
    line_ups = ("--bots", "random", "--bots", "greedy", "--bots", "greedy,random")
    result = workbench("playtest", "buckleforest", "--players", 2, *line_ups, "--games", 40, "--no-report")
    even, mixed = (line for line in result.stderr.splitlines() if line.startswith("So far"))
    assert even.startswith("So far: in 40 games between 2 greedy bots, seat ")
    assert even.endswith("the seats are not settled.")
    assert "not settled" in next(
        line for line in result.stdout.splitlines() if line.split()[:3] == ["2", "greedy", "40"]
    )
    assert "each greedy seat won" in mixed
