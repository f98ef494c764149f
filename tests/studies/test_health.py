"""No study approves of a broken game, whatever it was asked."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from tests.commands import workbench_json, write
from tests.report.test_files import downloads
from tests.studies.test_calibration import RUNS, played
from workbench.engine.contrast import contrasts
from workbench.engine.packs import load_pack
from workbench.engine.targets import Band
from workbench.tools.studies.differences import differences, surest
from workbench.tools.studies.health import checks_of, health_of, is_new, troubles_in
from workbench.tools.tune import trials as tune

# Yew wins every game that it plays in, and the seats are as fair as ever.
BROKEN = """
extends: buckleforest
wizards: {yew: {count: 10, in_hand: 5, on_game_start: [gain: 60]}}
targets: {seat_advantage: 30}
"""
YEW = "wizards.yew.on_game_start.1.gain"


def claims(trial, targets=None):
    return [each.claim for each in troubles_in(trial, checks_of(trial, 1), targets or {})]


def answer(*arguments, games=80):
    """The label and headline that open the page, and the document."""
    found = workbench_json(*arguments, "--players", 2, "--bots", "random", "--games", games)
    page = Path(found["report"]).read_text(encoding="utf-8")
    return re.search(r'class="label">(.*?)<', page)[1], re.split(r"\. ", found["findings"][0])[0], found


@pytest.mark.parametrize(
    ("truth", "claim"),
    [
        ({"role_edge": 0.3}, "ada is too strong"),
        ({"role_edge": -0.2}, "ada is too weak"),
        ({"seat_edge": 0.2}, "seat 1 is favoured"),
        ({"stalls": 0.05}, "some games never finish"),
        ({"ties": 0.8}, "most games have no single winner"),
        ({"lead": 15}, "games are lopsided"),
    ],
)
def test_a_planted_problem_comes_first(truth, claim):
    assert claims(played(2000, 1, **truth))[0] == claim


@pytest.mark.slow
def test_figures_right_at_their_limits_raise_a_false_alarm_in_at_most_1_study_in_20():
    alarms = sum(bool(claims(played(400, seed, seat_edge=0.03, stalls=0.01))) for seed in range(RUNS))
    assert alarms / RUNS <= 0.05


def test_the_designers_own_limit_overrules_ours_until_it_is_missed():
    trial = played(2000, 1, stalls=0.05)
    assert not claims(trial, {"stall_rate": Band(high=0.2)})
    assert claims(trial, {"stall_rate": Band(high=0.02)})


def test_a_problem_is_not_new_just_because_fewer_games_had_missed_it():
    def is_brought(before, after):
        return is_new(checks_of(after, 1)["role:ada"], checks_of(before, 1), differences(before, after, 1))

    assert not is_brought(played(20, 2, role_edge=0.1), played(3000, 1, role_edge=0.1))
    assert is_brought(played(3000, 2), played(3000, 1, role_edge=0.1))


@pytest.mark.parametrize(
    ("before", "after", "costs"),
    [
        ({}, {"lead": 6}, {"margin"}),
        ({}, {"stalls": 0.05}, {"stall_rate"}),
        ({"role_edge": 0.05}, {"role_edge": 0.15}, {"role:ada"}),
        ({"role_edge": -0.3}, {"role_edge": 0.06}, set()),
        ({"lead": 6, "stalls": 0.05}, {}, set()),
    ],
)
def test_what_a_change_makes_worse_is_its_cost(before, after, costs):
    trials, originals = [played(3000, 1, **after)], [played(3000, 2, **before)]
    assert {each.metric.key for _, each in health_of(trials, originals, {}).costs} == costs
    assert not health_of(trials, originals, dict.fromkeys(("margin", "stall_rate", "role_gap"), Band())).costs


@pytest.mark.slow
def test_a_change_that_does_nothing_has_a_cost_in_at_most_1_study_in_20():
    costly = sum(bool(health_of([played(400, seed)], [played(400, RUNS + seed)], {}).costs) for seed in range(RUNS))
    assert costly / RUNS <= 0.05


@pytest.mark.parametrize(("truth", "key"), [({"stalls": 0.04}, "stall_rate"), ({"role_edge": 0.3}, "role:ada")])
def test_a_change_of_pace_does_not_outrank_a_graver_effect(truth, key):
    second = played(3000, 2, **truth)
    second = replace(second, outcomes=replace(second.outcomes, turns=second.outcomes.turns - 20))
    assert surest(differences(played(3000, 1), second, 20))[0].metric.key == key


@pytest.mark.parametrize(
    "arguments",
    [("sweep", "--vary", "limits.turns=998,999"), ("tune", "--vary", "limits.turns=998,999"), ("compare",)],
    ids=lambda arguments: arguments[0],
)
@pytest.mark.slow
def test_a_headline_names_a_problem_that_no_target_covers(arguments):
    label, headline, _ = answer(arguments[0], write("mine.yaml", BROKEN), *arguments[1:])
    assert label == "Problem"
    assert "Yew is too strong, winning 100.0% of its games" in headline


@pytest.mark.slow
def test_a_sweep_prefers_a_value_that_breaks_nothing():
    _, headline, found = answer("sweep", write("mine.yaml", BROKEN), "--vary", f"{YEW}=0,60")
    assert (len(found["meets_targets"]), found["best"]["values"]) == (2, {YEW: "0"})
    assert "too strong" not in headline
    assert "at 60, but there Yew is too strong." in found["findings"][0]


@pytest.mark.parametrize("command", ["sweep", "tune"])
@pytest.mark.slow
def test_advice_admits_what_it_makes_worse(command, monkeypatch):
    monkeypatch.setattr(tune, "_second_opinion", lambda *_: None)
    pack = write("mine.yaml", "extends: buckleforest\ntargets: {margin: 30..}")
    _, headline, found = answer(command, pack, "--vary", "wizards.fox.on_game_start=[gain: 0],[gain: 400]", games=150)
    assert "Fox is too strong" in headline
    assert any("The change has a cost" in each and "raises Fox's wins from" in each for each in found["findings"])
    if command == "tune":
        Path("elsewhere").mkdir()
        download = write("elsewhere/tuned.yaml", downloads(found["report"])["tuned.yaml"])
        assert not contrasts(load_pack(download), load_pack(found["pack"]))
