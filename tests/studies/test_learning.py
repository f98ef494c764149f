"""Studies with bots that learn, and the check of their answers by beginners and experts."""

import json
import shutil
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.commands import workbench, workbench_json, write
from tests.runs.running import interrupted, refused
from tests.studies.studying import ORCHARD, without_paths
from workbench.cli.progress import Bar
from workbench.engine.packs import load_pack
from workbench.runs.options import BEGINNER
from workbench.runs.settings import Cell, Settings
from workbench.runs.training.lessons import lessons_for
from workbench.stats.estimates import Estimate
from workbench.stats.finding import Finding, Topic, Weight
from workbench.tools.studies import cross_check, sizes
from workbench.tools.studies.claims import Support, support_for
from workbench.tools.studies.cross_check import EXPERT, Opinion, cross_check_findings, with_dissent
from workbench.tools.studies.defaults import STUDY_GAMES

QUIET = ("--no-report", "--jobs", 1)
COMPARE = ("compare", "mine.yaml", "--set", "numbers.bonus=9", *QUIET)
HOLDS, FAILS, UNCLEAR = Support


@pytest.fixture(autouse=True)
def _orchard(in_empty_folder):
    write("mine.yaml", ORCHARD)


@pytest.fixture
def quick_experts(monkeypatch):
    """They think for a moment only, and play as many games as beginners."""
    cell_at = cross_check.cell_at

    def hasty(bot, cell, most_games):
        cell = cell_at(BEGINNER, cell, most_games)
        return replace(cell, bots=("expert:1",) * cell.players) if bot == EXPERT else cell

    monkeypatch.setattr("workbench.tools.studies.trials.cell_at", hasty)


def bots_by_stage(folder):
    found = {}
    for number, trial in enumerate(json.loads(Path(folder, "study.json").read_bytes())["trials"], start=1):
        run = json.loads(Path(folder, f"trials/{number}/run.json").read_bytes())
        found.setdefault(trial["key"][0], set()).update(run["settings"]["cells"][0]["bots"])
    return found


@pytest.mark.slow
def test_a_comparison_rests_on_learned_bots_and_is_checked_by_beginners_and_experts(quick_experts):
    found = workbench_json(*COMPARE, "--games", 300)
    assert found["cells"][0]["bots"] == ["learned"] * 2
    assert found["findings"][1].startswith("The finding that seat 1 is favoured holds from beginner to expert.")
    assert [(each["bots"][0], each["verdict"]) for each in found["cross_checks"]] == [
        (BEGINNER, "holds"),
        (EXPERT, "holds"),
    ]


@pytest.mark.slow
def test_a_check_that_was_not_played_confirms_nothing():
    found = workbench_json(*COMPARE, "--games", 150)
    assert "is not settled with expert bots" in found["findings"][1]
    assert "No check with expert bots was played" in found["findings"][1]
    assert not workbench_json(*COMPARE, "--games", 150, "--bots", "random")["cross_checks"]


@pytest.mark.slow
def test_a_sweep_checks_its_best_value_or_else_its_curve(quick_experts):
    sweep = ("sweep", "mine.yaml", "--games", 300, *QUIET, "--set", "tolerance=30", "--vary")
    assert "at 0 holds from beginner to expert" in workbench_json(*sweep, "numbers.bonus=0,9")["findings"][1]
    assert workbench_json(*sweep, "numbers.bonus=9,30")["findings"][1].startswith("The higher winning margin with")


@pytest.mark.slow
def test_tuning_searches_with_less_learning_and_resumes_during_its_check(quick_experts):
    write("mine.yaml", ORCHARD.replace("bonus: 0", "bonus: 9"))
    tune = ("tune", "mine.yaml", "--set", "tolerance=30", "--games", 300, *QUIET)
    tune += ("--vary", "numbers.bonus=0,9", "--out")
    whole = workbench_json(*tune, "whole")
    assert (whole["outcome"], whole["changes"]) == ("met", ["numbers.bonus=0"])
    assert whole["findings"][1].startswith("The tuned pack's result holds from beginner to expert.")
    assert whole["finalists"][0]["second_bot"][0]["bots"] == ["expert:1"] * 2
    stages = bots_by_stage("whole")
    assert (stages["search"], stages["confirm"]) == ({"learned:25"}, {"learned"})
    record = json.loads(Path("whole/study.json").read_bytes())
    write("whole/study.json", json.dumps(record | {"is_finished": False}))
    shutil.rmtree(f"whole/trials/{len(record['trials'])}")
    assert workbench_json(*tune, "whole", "--resume") == whole


@pytest.mark.slow
def test_ctrl_c_while_the_bots_learn_loses_nothing(monkeypatch):
    def press(bar, done, to_do):
        raise KeyboardInterrupt

    compare = (*COMPARE, "--games", 20, "--out")
    with monkeypatch.context() as patch:
        patch.setattr("workbench.runs.training.teacher.cache", SimpleNamespace(load=lambda *_: None))
        patch.setattr(Bar, "learning", press)
        result = workbench(*compare, "run")
    assert result.exit_code == 130
    assert "stopped before it could show anything" in result.stdout
    resumed = workbench_json(*compare, "run", "--resume")
    assert without_paths(resumed) == without_paths(workbench_json(*compare, "whole"))


@pytest.mark.slow
def test_a_study_begun_when_greedy_was_the_default_keeps_it(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("workbench.tools.studies.request.DEFAULT_BOTS", ("greedy",))
        interrupted(*COMPARE, "--games", 200, "--out", "run", after=1)
    resume = ("compare", "mine.yaml", "--out", "run", "--resume")
    assert "began without `--bots`" in refused(*resume, "--bots", "learned")
    found = workbench_json(*resume, "--players", 2)
    assert (found["cells"][0]["bots"], found["cross_checks"]) == (["greedy"] * 2, [])
    assert "--bots greedy" in Path("run/report.html").read_text(encoding="utf-8")


@pytest.mark.slow
def test_greedy_is_called_a_weak_test_and_learned_is_not():
    greedy, learned = (workbench_json(*COMPARE, "--games", 2, *bots) for bots in (("--bots", "greedy"), ()))
    assert "Use --bots learned." in " ".join(greedy["caveats"])
    assert "These bots cannot judge this pack" in greedy["findings"][0]
    assert "weak test" not in str(learned)


@pytest.mark.slow
def test_a_slow_game_plays_fewer_games_and_still_resumes(monkeypatch):
    monkeypatch.setattr("workbench.tools.studies.sizes.seconds_per_game", lambda pack, counts: {2: 0.025})
    compare = ("compare", "mine.yaml", *QUIET, "--bots", "learned:5", "--out", "run")
    assert workbench_json(*compare)["cells"][0]["games"] == 2_000
    assert workbench_json(*compare, "--resume", "--players", 2)["cells"][0]["games"] == 2_000
    assert "began without `--games`" in refused(*compare, "--resume", "--games", 5_000)


@pytest.mark.slow
def test_only_a_whole_impact_study_of_the_usual_size_gets_brief_lessons(monkeypatch):
    monkeypatch.setattr(sizes, "SURVEY_GAMES", 24)
    monkeypatch.setitem(STUDY_GAMES, "impact", 36)

    def is_brief(*options):
        said = " ".join(workbench_json("impact", "pig", "--players", 2, *options)["findings"])
        assert ("only a brief lesson" in said) != ("learned the game anew" in said)
        return "only a brief lesson" in said

    assert [is_brief(), is_brief("--only", "hold"), is_brief("--games", 24)] == [True, False, False]
    pack, usual = load_pack("pig"), Cell(("learned",) * 2, 1)
    full, brief = (
        lessons_for(pack, Settings("", (), 1, (), (cell,)), cell, "learned")
        for cell in (usual, replace(usual, adapting=8))
    )
    assert brief[:-1] == full[:-1]
    assert brief[-1].work == pytest.approx(0.08 * full[-1].work)


def test_packs_of_different_origins_learn_equally():
    cell = Cell(("learned",) * 2, 1)
    packs = load_pack("mine.yaml"), load_pack(write("other.yaml", ORCHARD.replace("crop: 0", "crop: 4")))
    first, second = (lessons_for(pack, Settings("", (), 1, (), (cell,)), cell, "learned") for pack in packs)
    assert first[0].design is not second[0].design
    assert [replace(each, design=None) for each in first] == [replace(each, design=None) for each in second]


@pytest.mark.slow
def test_practice_with_other_numbers_of_players_is_warned_of():
    other = write("other.yaml", ORCHARD.replace("players: 2", "players: 2-3"))
    said = " ".join(workbench_json("compare", "mine.yaml", other, "--games", 2, *QUIET)["findings"])
    assert "The first side's practised with 2, and the second's with 2 and 3" in said


@pytest.mark.parametrize(
    ("low", "high", "support"), [(1, 3, HOLDS), (20, 30, HOLDS), (-1, 9, UNCLEAR), (-2, 2, FAILS), (-9, -1, FAILS)]
)
@pytest.mark.parametrize("sign", [1, -1])
def test_an_effect_fails_only_if_it_is_shown_to_fall_short(low, high, support, sign):
    def estimate(*ends):
        return Estimate(sign * sum(ends) / 2, *sorted(sign * end for end in ends))

    assert support_for(estimate(8, 12), estimate(low, high)) is support


@pytest.mark.parametrize(
    ("supports", "said", "is_doubted"),
    [
        ((FAILS, HOLDS), "depends on skill: it does not hold with beginner bots.", False),
        ((HOLDS, FAILS), "depends on skill: it does not hold with expert bots.", True),
        ((UNCLEAR, UNCLEAR), "is neither confirmed nor contradicted by beginner or expert bots.", False),
    ],
)
def test_only_experts_cast_doubt_on_the_headline(supports, said, is_doubted):
    opinions = [Opinion("it", bot, 2, 60, each, "so") for bot, each in zip((BEGINNER, EXPERT), supports, strict=True)]
    assert [each.headline for each in cross_check_findings(opinions)] == [f"It {said}"]
    answer = with_dissent(Finding(Topic.TARGETS, Weight.SOUND, "All is well.", ()), opinions)
    assert (answer.weight is Weight.WARNING, "expert bots disagrees" in answer.headline) == (is_doubted, is_doubted)
