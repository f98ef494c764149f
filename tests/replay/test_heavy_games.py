"""Games that are slow to tell, or that never end."""

import pytest

from tests.commands import workbench, workbench_json, write
from tests.replay.playthrough import read, told
from workbench.tools.replay import bots, finding
from workbench.tools.replay.repeats import _repeats_in

FEW = ("--players", 2, "--games", 2, "--out", "run")


@pytest.mark.slow
def test_a_playtest_ends_without_games_that_are_slow_to_tell(monkeypatch, caplog):
    monkeypatch.setattr(bots, "QUICK_TELLING", 50_000)
    write("mine.yaml", "extends: buckleforest\nrules: {tick: {on_turn_start: [{repeat: 20000, do: {lose: 0}}]}}")
    assert workbench_json("playtest", "mine.yaml", "--bots", "random", *FEW, "--no-report")["cells"][0]["games"] == 2
    assert read("run/replays.json")["games"] == []
    assert "The report leaves out its sample games" in caplog.text


@pytest.mark.slow
def test_replay_tells_such_a_game_after_a_warning(monkeypatch, caplog):
    for module in (bots, finding):
        monkeypatch.setattr(module, "QUICK_TELLING", 100)
    workbench_json("playtest", "buckleforest", "--bots", "random", *FEW, "--no-report")
    story = told("run", "--game", "blowout", "--no-page")
    assert "of 2 with 2 players and random bots. None of these finished with a bigger lead." in story
    assert "It may take minutes" in caplog.text


@pytest.mark.slow
def test_a_finding_names_the_move_that_filled_a_cut_off_game():
    pack = "extends: buckleforest\nlimits: {turns: 120}\n"
    write("mine.yaml", pack + "tokens: {yo-yo: {count: 30, on_faceup: [gain: 1, take: this]}}")
    run = workbench_json("playtest", "mine.yaml", "--bots", "greedy", *FEW)
    assert "of the last 60 turns were `place yo-yo`." in run["findings"][0]
    assert workbench_json("report", "run")["findings"] == run["findings"]


@pytest.mark.parametrize(
    ("turns", "said"),
    [
        (["place imp hill up", "draw token"] * 30, "30 of the last 30 turns were `place imp` or `draw token`"),
        (["place imp hill up", "place elf hill up", "draw token"] * 30, ""),
        (["draw token"] * 10, ""),
        (["rest / work"] * 40, "20 of the last 20 turns were `rest`"),
        (["work", "rest / " * 999 + "work"], "turn 2 had not ended after 1,000 moves, most often `rest`"),
    ],
)
def test_only_a_move_that_crowds_out_the_rest_is_named(turns, said):
    assert _repeats_in(turns) == said


@pytest.mark.slow
def test_a_study_points_to_a_trial_that_can_be_told():
    workbench_json("compare", "buckleforest", "buckleforest/advanced", "--bots", "random", *FEW, "--no-report")
    assert "`workbench replay run/trials/1`" in workbench("replay", "run").stderr
    assert "Final scores" in told("run/trials/1", "--no-page")
