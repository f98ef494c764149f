"""Verdicts hold over all looks and all figures at once, on made-up games whose truth is known."""

from functools import cache

import pytest

from tests.stats.simulated import simulate, uniform
from tests.studies.test_calibration import DESIGN, covers, partly_replayed
from workbench.engine.targets import Band
from workbench.runs.settings import Cell
from workbench.tools.studies.differences import differences, is_negligible, surest
from workbench.tools.studies.results import Played
from workbench.tools.watch.defaults import WATCH_GAMES
from workbench.tools.watch.looks import looks_of, strictness
from workbench.tools.watch.verdicts import compared, count_figures, on_its_own, scorecard

CELL = uniform("greedy", 3, 1_000)
FIGURES = count_figures([CELL], roles=6)
RUNS = 40


@cache
def played(seed, cell=CELL, **truth):
    return Played(cell, simulate(cell, seed, **truth), DESIGN)


def every_look(first, second):
    return [compared(first.first(games), second.first(games), FIGURES) for games in looks_of(first.cell)]


@pytest.mark.parametrize("bots", [("greedy",) * 3, ("search", "greedy", "greedy")])
@pytest.mark.parametrize("games", [1, 2, 5, 59, 60, 150, WATCH_GAMES, 1_000_000])
def test_the_looks_share_out_exactly_the_whole_risk(bots, games):
    cell = Cell(bots, games)
    assert looks_of(cell)[-1] == games
    assert looks_of(cell)[0] <= (6 if cell.searches else 60)
    assert sum(1 / strictness(cell, look) for look in looks_of(cell)) == pytest.approx(1)


@pytest.mark.slow
def test_a_change_that_does_nothing_is_seldom_called_one_at_any_look():
    runs = [every_look(played(seed), played(seed + 1)) for seed in range(RUNS)]
    assert sum(any(surest(look.differences) or look.gaps_moved for look in run) for run in runs) <= 0.05 * RUNS

    def is_fooled_by_plain_intervals(run):
        return any(each.measured.interval().is_outside(0) for look in run for each in look.differences.values())

    assert sum(map(is_fooled_by_plain_intervals, runs)) > 0.5 * RUNS


@pytest.mark.slow
@pytest.mark.parametrize("share", [1, 0.03])
def test_all_ranges_hold_the_truth_throughout_and_a_planted_change_is_found(share):
    """Only `share` of the deals feel the change."""
    effects = {"first_player_advantage": 0.12, "seat_2": -0.06, "seat_3": -0.06, "margin": 2, "first_to_last": 2}
    held = found = 0
    for seed in range(RUNS // 2):
        second = partly_replayed(played(seed), played(RUNS + seed, seat_edge=0.12, lead=5), share, seed)
        looks = [look.differences for look in every_look(played(seed), second)]
        held += all(covers(each.estimate, share * effects.get(key, 0)) for look in looks for key, each in look.items())
        verdicts = [looks[-1][key].verdict for key in ("first_player_advantage", "margin")]
        found += verdicts == (["higher"] * 2 if share == 1 else ["negligible"] * 2)
    assert held >= 0.95 * RUNS // 2
    assert found >= 0.9 * RUNS // 2


@pytest.mark.slow
def test_the_default_games_can_show_that_nothing_changed():
    cell = uniform("greedy", 3, WATCH_GAMES)
    assert (
        sum(is_negligible(compared(played(n, cell), played(n + 1, cell), FIGURES).differences) for n in range(5)) == 5
    )


@pytest.mark.slow
def test_a_pack_alone_and_a_figure_right_at_its_target_get_no_false_verdict():
    wrong = 0
    for seed in range(RUNS // 2):
        looks = [played(seed).first(games) for games in looks_of(CELL)]
        wins = (each for look in looks for each in on_its_own(look, FIGURES).values() if each.metric.is_share)
        targets = (each for look in looks for each in scorecard(look, {"margin": Band(high=3)}, 1).judged)
        wrong += any(each.is_sure for each in wins) or any(each.standing != "unclear" for each in targets)
    assert wrong <= 0.1 * RUNS // 2


def test_a_verdict_needs_more_than_compare_asks():
    first, second = played(0), played(1, seat_edge=0.1)
    ours, theirs = compared(first, second, FIGURES).differences, differences(first, second, 13)
    assert all(each.estimate.high > theirs[key].corrected.high for key, each in ours.items())
