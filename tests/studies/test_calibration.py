"""The statistics of studies, on made-up games whose truth is known."""

from dataclasses import replace
from functools import cache
from types import SimpleNamespace

import numpy as np
import pytest

from tests.stats.simulated import DESCRIPTION, outcomes, simulate, uniform
from workbench.engine.targets import Band
from workbench.engine.variants import Subject
from workbench.stats.paired import PairedFigure
from workbench.tools.impact.components import Component, Label, Switch, ranked_and_labelled
from workbench.tools.studies.differences import Difference, Metric, differences, most_metrics, surest
from workbench.tools.studies.results import Played

pytestmark = pytest.mark.slow

DESIGN = SimpleNamespace(roles=DESCRIPTION.role_names, tolerance=0.03, describe=lambda: DESCRIPTION)
NO_DEAL = SimpleNamespace(**vars(DESIGN) | {"describe": lambda: replace(DESCRIPTION, has_deal=False)})
ARRAYS = ("ending", "turns", "scores", "won")
RUNS = 300


@cache
def played(games, seed, **truth):
    cell = uniform("greedy", 3, games)
    return Played(cell, simulate(cell, seed, **truth), DESIGN)


def partly_replayed(first, other, share, seed):
    """A second side on which only some deals go their own way."""
    differs = np.random.default_rng(seed).random(first.games) < share
    mixed = {name: getattr(first.outcomes, name).copy() for name in ARRAYS}
    for name, values in mixed.items():
        values[differs] = getattr(other.outcomes, name)[differs]
    return replace(first, outcomes=replace(first.outcomes, **mixed))


def covers(estimate, truth):
    return estimate.low <= truth <= estimate.high


@pytest.mark.parametrize(("share", "most"), [(1, 0.975), (0.3, 0.985), (0.01, 1)])
def test_intervals_of_differences_cover_95_percent_however_well_the_deals_pair(share, most):
    truth = {"first_player_advantage": 0.09 * share, "margin": 2 * share, "turns": 0, "role:ada": 0}
    covered = dict.fromkeys(truth, 0)
    for seed in range(RUNS):
        first = played(400, seed)
        second = partly_replayed(first, played(400, RUNS + seed, seat_edge=0.09, lead=5), share, seed)
        found = differences(first, second, 1)
        for key, value in truth.items():
            covered[key] += covers(found[key].estimate, value)
    assert all(0.925 <= count / RUNS <= most for count in covered.values()), covered


def test_a_change_that_does_nothing_gives_a_finding_in_at_most_1_run_in_20():
    nulls = [differences(played(400, seed), played(400, RUNS + seed), most_metrics(3, 6)) for seed in range(RUNS)]
    assert sum(bool(surest(found)) for found in nulls) / RUNS <= 0.06
    # Which is the correction's doing.
    assert sum(any(each.verdict in ("higher", "lower") for each in found.values()) for found in nulls) / RUNS > 0.2


def test_pairing_reports_what_it_saved():
    first = played(5000, 1)
    found = differences(first, partly_replayed(first, played(5000, 2), 0.25, 3), 1)
    assert found["first_player_advantage"].saved == pytest.approx(0.75, abs=0.03)
    assert found["stall_rate"].saved is None


def test_games_that_all_agree_prove_little_when_they_are_few():
    few, many = (differences(played(games, 1), played(games, 1), 1) for games in (10, 3000))
    assert {each.verdict for each in few.values()} == {"unclear"}
    assert {each.verdict for each in many.values()} == {"negligible"}
    assert all(each.estimate.low < each.estimate.value == 0 < each.estimate.high for each in many.values())


def test_one_game_repeated_is_one_game():
    def repeated(scores):
        games = replace(outcomes([scores] * 3000), fingerprints=np.zeros(3000, np.int64))
        return Played(uniform("greedy", 3, 3000), games, NO_DEAL)

    found = differences(repeated([30, 1, 1]), repeated([1, 9, 1]), 1)
    assert found["first_player_advantage"].estimate.value == -1
    assert {each.verdict for each in found.values()} == {"unclear"}


def labelled(gains, seed, deals=2000, switch=None):
    """Tokens that give these gains, each deal being played in all three seats."""
    rng, found = np.random.default_rng(seed), []
    for number, gain in enumerate(gains):
        share = PairedFigure.of_share(rng.binomial(3, 1 / 3 + gain, deals) / 3, 1.0, surprise=2 / 3)
        advantage = Difference(Metric("advantage", "", 0.03, True), share.minus(1 / 3).measured(), 2 * len(gains))
        subject = Subject("tokens", str(number), "token", str(number), (("on_faceup",),))
        found.append((Component(subject, False, advantage, switch), share))
    return {int(each.subject.id): each for each in ranked_and_labelled(found, len(gains))}


@pytest.fixture(scope="module")
def harmless():
    """Text that sends games another way, to no effect."""
    return Switch(differences(played(3000, 1), played(3000, 2), 200), changed=3000, games=3000, worth=1)


def test_twenty_tokens_with_one_real_effect_are_told_apart_in_at_most_1_run_in_20():
    runs = [labelled([0.08] * 20, seed, deals=300).values() for seed in range(200)]
    assert sum(any(each.stands_out or each.labels for each in run) for run in runs) / len(runs) <= 0.05
    assert np.mean([each.advantage.is_sure for run in runs for each in run]) > 0.9
    assert 0.93 <= np.mean([covers(each.advantage.estimate, 0.08) for run in runs for each in run]) <= 0.97


def test_a_planted_overpowered_token_and_a_planted_dead_one_are_found(harmless):
    runs = [labelled([0.16, 0.0, *[0.05] * 6], seed, switch=harmless) for seed in range(40)]
    assert all(run[0].labels == (Label.OVERPOWERED,) and next(iter(run)) == 0 for run in runs)
    assert sum(run[1].labels == (Label.DEAD,) for run in runs) >= 37
    assert not any(run[other].labels for run in runs for other in range(2, 8))


def test_too_few_games_label_nothing(harmless):
    assert not any(each.labels for each in labelled([0.16, 0.0, 0.05], 1, deals=10, switch=harmless).values())


@pytest.mark.parametrize(
    ("key", "truth", "planted"), [("seat_advantage", 0.05, "seat_edge"), ("role_gap", 0.096, "role_edge")]
)
def test_a_figure_right_at_its_target_is_seldom_met_or_missed(key, truth, planted):
    """A role that gains 8 points takes 1.6 from each of the five others."""
    edge = {planted: 0.05 if key == "seat_advantage" else 0.08}
    verdicts = [played(600, seed, **edge).totals.judge({key: Band(high=truth)}, 1)[0].standing for seed in range(200)]
    assert verdicts.count("met") <= 9
    assert verdicts.count("missed") <= 9
    clear = played(30_000, 1, **edge).totals
    assert [clear.judge({key: Band(high=truth * by)}, 1)[0].standing for by in (0.6, 1.4)] == ["missed", "met"]


def test_a_text_that_ruins_a_few_games_is_not_dead():
    first = played(5000, 1)
    turns = first.outcomes.turns + 500 * (np.arange(5000) < 100)
    found = differences(first, replace(first, outcomes=replace(first.outcomes, turns=turns)), 200)
    area = Component(Subject("areas", "bog", "area", "Bog", (("on_win",),)), False, None, Switch(found, 100, 5000, 1))
    assert area.switch.verdict == "matters"
    assert ranked_and_labelled([(area, None)], 1)[0].labels == ()
