import json

import numpy as np
import pytest

from tests.stats.simulated import analysis_of, outcomes, simulated_tally, tally_of, uniform
from workbench.runs.settings import Cell
from workbench.stats.edges import verdict_on
from workbench.stats.estimates import Estimate, proportion
from workbench.stats.settling import games_to_settle
from workbench.tools.playtest.as_json import cells_as_json


def covers(estimate, truth):
    return estimate.low <= truth <= estimate.high


def test_proportions_match_published_clopper_pearson_intervals():
    assert vars(proportion(5, 10)) == pytest.approx({"value": 0.5, "low": 0.1871, "high": 0.8129}, abs=1e-4)
    assert vars(proportion(0, 10)) == pytest.approx({"value": 0, "low": 0, "high": 0.3085}, abs=1e-4)


@pytest.mark.slow
@pytest.mark.parametrize(("games", "ties", "most"), [(12, 0.3, 1.0), (600, 0.0, 0.975), (600, 0.6, 0.975)])
def test_intervals_cover_the_truth_95_times_in_100(games, ties, most):
    hits = []
    for seed in range(500):
        [cell] = analysis_of(simulated_tally(Cell(("greedy", "random", "random"), games), seed, ties=ties)).cells
        shares = (cell.seats[0].share, cell.roles[0].share, cell.bot_shares["random"])
        means = covers(cell.margin, 3 * (1 - ties)), covers(cell.turns, 65)
        hits.append([*(covers(share, 1 / 3) for share in shares), *means])
    assert all(0.925 <= coverage <= most for coverage in np.mean(hits, axis=0))


@pytest.mark.parametrize("games", [1, 2, 5])
@pytest.mark.parametrize("scores", [[0, 0], [3, 3], [10**6, -(10**6)], [-1, -5]])
def test_a_handful_of_identical_games_gives_wide_finite_intervals(games, scores):
    tally = tally_of(Cell(("greedy", "random"), games), outcomes([scores] * games, roles=[0, 1]))
    [cell] = json.loads(json.dumps(cells_as_json(analysis_of(tally)), allow_nan=False))
    shares = [*cell["seats"], *cell["roles"].values(), *cell["bot_shares"].values()]
    for estimate in [*shares, cell["margin"], cell["first_to_last"], cell["turns"]]:
        assert 0 <= estimate["low"] <= estimate["value"] <= estimate["high"]
        assert estimate["high"] - estimate["low"] > 0.4
    assert all(share["high"] <= 1 for share in shares)
    assert cell["first_player_advantage"]["verdict"] != "fair"


@pytest.mark.parametrize(
    ("low", "high", "verdict"),
    [(-0.02, 0.029, "fair"), (0.031, 0.06, "unfair"), (-0.06, -0.031, "unfair"), (0.01, 0.04, "unclear")],
)
def test_verdict_needs_the_whole_interval(low, high, verdict):
    assert verdict_on(Estimate((low + high) / 2, low, high), 0.03) == verdict


def test_the_games_advised_usually_settle_the_verdict():
    rng = np.random.default_rng(2)

    def measured(edge, games):
        return proportion(rng.binomial(games, 0.5 + edge), games).minus(0.5)

    settled = []
    for edge in rng.uniform(-0.07, 0.07, 500):
        if verdict_on(first := measured(edge, 1000), 0.03) == "unclear":
            advised = games_to_settle(first.value, 0.25 / 1000, 1000, 0.03)
            settled.append(verdict_on(measured(edge, advised), 0.03) != "unclear")
    assert 0.7 < np.mean(settled) < 0.9


def test_no_number_is_promised_for_an_edge_right_at_the_tolerance():
    assert games_to_settle(0.03, 0.25 / 200_000, 200_000, 0.03) is None


def test_json_keys_are_the_promised_ones():
    [cell] = cells_as_json(analysis_of(simulated_tally(uniform("greedy", 3, 50))))
    assert " ".join(cell) == (
        "players bots games endings seats outright_wins draws bot_shares roles match_ups first_player_advantage margin "
        "first_to_last turns distinct_games games_checked_for_repeats effective_games measures digest nobody_won "
        "precision_reached targets"
    )
    judged = {"value", "low", "high", "verdict", "games_to_settle"}
    assert set(cell["first_player_advantage"]) == set(cell["seats"][2]) == judged
    assert set(cell["roles"]["ada"]) == judged | {"games"}
