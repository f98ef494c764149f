import json
import re
import sys
from pathlib import Path

import pytest

from tests.commands import workbench_json, write
from tests.runs.running import contents, refused, unbroken
from tests.studies.studying import BONUS, LOPSIDED, said, study
from workbench.engine.contrast import contrasts
from workbench.engine.packs import load_pack
from workbench.inputs.nodes import value_at
from workbench.stats.targets import Standing
from workbench.tools.studies.dials import change_size, read_dials, turned
from workbench.tools.sweep.analysis import Confirmation
from workbench.tools.tune import trials as tune
from workbench.tools.tune.analysis import Tried
from workbench.tools.tune.searching import search
from workbench.tools.tune.tuned_pack import as_extension

GAIN = '"gain" in Bonus\'s effect'


@pytest.fixture
def lopsided(monkeypatch):
    """The second opinion, from greedy bots, is cut short."""
    usual = tune._second_opinion
    monkeypatch.setattr(tune, "_second_opinion", lambda *given: tune.replace(usual(*given), games=6))
    return write("mine.yaml", LOPSIDED)


@pytest.mark.slow
def test_a_sweep_finds_the_values_that_meet_the_targets(lopsided):
    found = study("sweep", lopsided, "--vary", f"{BONUS}=0..12:6", "--players", 2, games=1500)
    points = found["cells"][0]["points"]
    assert found["meets_targets"] == [{BONUS: "0"}]
    assert [point["targets"]["seat_advantage"]["verdict"] for point in points] == ["met", "missed", "missed"]
    assert points[1]["digest"] == unbroken(lopsided, "--players", 2, "--bots", "random", "--games", 1500)[0]["digest"]
    assert found["findings"][0].startswith(f"The targets are met with {GAIN} at 0, but with bots that cannot show")
    assert f"The smallest change is {GAIN} from 6 to 0, which held up on 3,000 fresh deals." in found["findings"][0]
    seeds = [stored_seed(f"{found['run']}/trials/{number}") for number in range(1, 6)]
    assert seeds[0] == seeds[2] != seeds[3] == seeds[4]


@pytest.mark.slow
def test_a_sweep_names_the_targets_that_each_value_misses(lopsided):
    vary = ("--vary", f"{BONUS}=0,90", "--set", "targets={seat_advantage: 25, turns: 1..2}")
    answer = study("sweep", lopsided, *vary, "--players", 2, games=60)["findings"][0]
    assert f"Missed (number of turns) with {GAIN} at 0." in answer
    assert f"Missed (seat advantage and number of turns) with {GAIN} at 90." in answer


@pytest.mark.parametrize(
    ("fresh", "ending", "listed"),
    [
        (Standing.MISSED, "fresh deals showed otherwise", 1),
        (Standing.UNCLEAR, "it takes more games to confirm that", 2),
    ],
)
@pytest.mark.slow
def test_a_best_value_that_fresh_deals_do_not_confirm_is_not_approved(fresh, ending, listed, monkeypatch):
    monkeypatch.setattr(Confirmation, "standing", fresh)
    found = study("sweep", "buckleforest", "--set", "tolerance=50", "--vary", "areas.hill.score=2,9", games=10)
    assert found["findings"][0].startswith(f"The seats seemed fair with Hill's score at 2, but {ending}.")
    assert (len(found["meets_targets"]), "--set" in found["findings"][0]) == (listed, False)


@pytest.mark.slow
def test_a_sweep_of_too_few_games_says_so():
    answer = study("sweep", "buckleforest", "--vary", "areas.hill.score=1,2", games=5)["findings"][0]
    assert answer.startswith("There are too few games to tell whether any value makes the seats fair.")


@pytest.mark.slow
def test_a_grid_skips_the_pairs_that_make_no_pack_and_says_so():
    found = study(
        "sweep", "buckleforest", "--vary", "wizards.fox.count=4,9", "--vary", "wizards.fox.in_hand=3,6", games=20
    )
    assert [list(point["values"].values()) for point in found["cells"][0]["points"]] == [
        ["4", "3"],
        ["9", "3"],
        ["9", "6"],
    ]
    assert "starts with 6 tokens in hand, but has only 4" in found["skipped"][0]["reason"]


@pytest.mark.parametrize("command", ["sweep", "tune"])
@pytest.mark.parametrize(
    ("options", "message"),
    [
        ((), "Say what to vary"),
        (("tokens.mimic.count",), "values are missing"),
        (("tokens.mimic.count=6..0",), "smaller number"),
        (("tokens.mimic.count=0.5..2",), "not a range"),
        (("tokens.mimic.count=3,03",), "from 2 to"),
        (("tokens.mimic.count=-1..1",), "whole number from 0"),
        (("tokens.mimc.count=0..2",), "Did you mean `mimic`?"),
        (("rulings.final_tie=shared,oldest",), "`oldest` is not a known"),
        (("wizards.fox.count=4..6",), "but has only 4"),
        (("setup.most_players=2,3",), "not for 3 players"),
        (("targets.role_gap=1..3",), "does not change how"),
        (("areas.hill.score=1..2", "Areas.Hill.score=3..4"), "is also given by"),
    ],
)
def test_bad_values_are_refused_before_anything_is_played(command, options, message):
    assert message in refused(command, "buckleforest", *(part for each in options for part in ("--vary", each)))
    assert not Path("reports").exists()


@pytest.mark.parametrize(
    ("listed", "names"),
    [
        ('{name: "a, b", count: 1},{name: "c: [d", count: 2}', ["a, b", "c: [d"]),
        ("{name: 'it''s #1'}, {name: Ford's}, {name: \"so.. on}\"}", ["it's #1", "Ford's", "so.. on}"]),
        ('{name: "007"},{name: "7"},{"name":\t"1.50"},{name: " a}"}', ["007", "7", "1.50", " a}"]),
    ],
)
def test_quoted_text_among_the_values_stays_whole(listed, names):
    (dial,) = read_dials([f"tokens.mimic={listed}"], pack := load_pack("buckleforest"), ())
    variants = (turned(pack, [dial], (value,)) for value in dial.values)
    assert [value_at(each.tree, ("tokens", "mimic", "name")).text for each in variants] == names


@pytest.mark.slow
def test_tune_repairs_a_lopsided_pack_by_the_smallest_change(lopsided):
    vary = ("--vary", f"{BONUS}=0..12:3", "--vary", "areas.hill.score=1..5")
    found = study("tune", lopsided, *vary, "--players", 2, "--tries", 10, "--out", "run", games=1600)
    assert (found["outcome"], found["changes"], found["tries"]) == ("met", [f"{BONUS}=0"], 10)
    assert found["original"]["cells"][0]["targets"]["seat_advantage"]["verdict"] == "missed"
    assert all(each["second_bot"][0]["bots"] == ["greedy"] * 2 for each in found["finalists"])
    assert Path(lopsided).read_text(encoding="utf-8") == LOPSIDED.lstrip()
    assert Path(found["pack"]).read_text(encoding="utf-8").startswith("extends: ../mine.yaml\n")
    (again,) = study("playtest", found["pack"], "--players", 2, "--seed", 77, games=2000)["cells"]
    assert again["targets"]["seat_advantage"]["verdict"] == "met"

    seeds = {}
    for number, trial in enumerate(tune_trials("run"), start=1):
        seeds.setdefault(trial["key"][0], set()).add(stored_seed(f"run/trials/{number}"))
    assert len(seeds["search"] | seeds["confirm"] | seeds["second"]) == 3
    before = contents("run")
    assert workbench_json("tune", lopsided, "--out", "run", "--resume", "--no-report") == found
    assert contents("run") == before
    assert "the pack misses the target for seat advantage. Tuned, it meets the target" in found["findings"][0]
    table = r"Wanted As it stands Tuned ─+ Seat advantage at most 5 wins in 100 missed: [^:]* met: [^:]* Games played"
    assert re.search(table, said("tune", lopsided, "--out", "run", "--resume", "--no-report"))


def tune_trials(folder):
    return json.loads(Path(folder, "study.json").read_text(encoding="utf-8"))["trials"]


def stored_seed(folder):
    return json.loads(Path(folder, "run.json").read_text(encoding="utf-8"))["settings"]["seed"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "outcome"),
    [
        (("--vary", "areas.hill.score=2..3"), "nothing_better"),
        (("--vary", f"{BONUS}=3,20", "--set", "targets.seat_advantage=1"), "improved"),
        (("--vary", "areas.hill.score=2..3", "--set", "targets.seat_advantage=45"), "already_met"),
    ],
)
def test_tune_claims_no_more_than_it_found(lopsided, options, outcome):
    found = study(
        "tune", lopsided, *options, "--players", 2, "--out", "run", games=3000 if outcome == "improved" else 300
    )
    assert found["outcome"] == outcome
    assert Path("run/tuned.yaml").exists() == (outcome == "improved") == bool(found["pack"])


@pytest.mark.slow
def test_the_search_leaves_alone_the_settings_that_do_not_help():
    paths = [f"areas.{area}.score=0..20" for area in ("hill", "ford", "marsh", "arena")]
    dials = read_dials(paths, load_pack("buckleforest"), ())

    def try_out(batch):
        return [Tried(each, change_size(dials, each), max(13 - int(each[2]), 0), 0) for each in batch]

    for seed in range(3):
        best = min(search(dials, 40, seed, try_out), key=lambda each: each.loss)
        assert best.values == ("3", "4", "13", "5")


@pytest.mark.parametrize(
    ("name", "option"),
    [
        ("buckleforest/mean", "tokens.hex-fox.count=5,6"),
        ("buckleforest/mean", "tokens.truce=remove,{count: 1}"),
        ("buckleforest/mean", "wizards.fox.strength=2,3"),
        ("bosk", "autumn.winds.2=3,2"),
        ("bosk", "payouts.winter.alone=5,6"),
    ],
)
@pytest.mark.slow
def test_a_tuned_pack_reads_back_as_what_was_played(name, option):
    (dial,) = read_dials([option], pack := load_pack(name), ())
    tuned = turned(pack, [dial], dial.values[:1])
    assert contrasts(pack, tuned)
    assert not contrasts(tuned, load_pack(write("tuned.yaml", as_extension(tuned, [dial.path], Path()))))


def test_the_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "optuna", None)
    assert 'pip install ".[tune]"' in refused("tune", "buckleforest", "--vary", "areas.hill.score=1..3")


def test_an_optuna_that_would_search_differently_is_refused(monkeypatch):
    monkeypatch.setattr("optuna.__version__", "4.5.0")
    assert "needs Optuna 5" in refused("tune", "buckleforest", "--vary", "areas.hill.score=1..3")


def test_a_seed_gives_the_search_that_it_always_gave():
    dials = read_dials([f"areas.{area}.score=0..20" for area in ("hill", "ford")], load_pack("buckleforest"), ())
    found = search(dials, 20, 3, lambda batch: [Tried(each, 0.5, abs(9 - int(each[0])), 0) for each in batch])
    assert " ".join(",".join(each.values) for each in found[8:16]) == "11,4 13,11 9,16 17,9 8,18 11,16 7,13 14,20"


@pytest.mark.slow
def test_a_grid_blames_only_the_setting_that_moves_a_figure(lopsided):
    vary = ("--vary", f"{BONUS}=0,30", "--vary", "limits.turns=998,999")
    said = study("sweep", lopsided, *vary, games=60)["findings"][-1]
    assert f"depend on {GAIN}. " in said
    assert said.endswith('No figure is shown to depend on "Turns before a game is cut off".')


@pytest.mark.parametrize(
    ("options", "flaw"),
    [
        (("--bots", "greedy,random"), "but with bots that cannot show balance."),
        (("--set", "limits.turns=3"), "but many of the games played never reached a proper end."),
        (("--roles", "fox,owl"), "but this is only for fox and owl seated in that order."),
    ],
)
@pytest.mark.parametrize("command", ["sweep", "tune"])
@pytest.mark.slow
def test_a_headline_that_approves_admits_what_undermines_it(command, options, flaw):
    if command == "tune" and "--bots" in options:
        options = ("--bots", "random")
    loose = ("--set", "tolerance=50", "--vary", "areas.hill.score=2,3", "--games", 20, "--no-report")
    findings = workbench_json(command, "buckleforest", *loose, *options)["findings"]
    assert flaw.removesuffix(".") in findings[0].partition(". ")[0]
    assert any("Each seat kept its wizard" in each for each in findings) == ("--roles" in options)


@pytest.mark.slow
def test_tune_does_not_recommend_a_change_that_does_nothing(lopsided):
    """The pack is fair, but it takes more than the confirming games to show that."""
    fair = ("--set", f"{BONUS}=0", "--set", "targets.seat_advantage=9", "--players", 2)
    found = study("tune", lopsided, *fair, "--vary", "limits.turns=998,999", games=100)
    assert found["original"]["cells"][0]["games"] == 300
    assert (found["outcome"], found["pack"]) == ("already_met", None)


@pytest.mark.slow
def test_a_pack_without_targets_is_not_said_to_meet_them():
    found = study("tune", "buckleforest", "--set", "tolerance=50", "--vary", "areas.hill.score=2,3", games=20)
    assert found["findings"][0].startswith("Nothing was changed, since the seats are already fair")
    assert "only the seats were judged" in found["findings"][0]


@pytest.mark.slow
def test_a_tuned_pack_keeps_a_removal_that_was_set_inside_a_group(lopsided):
    options = ("--set", "tokens={mimic: remove}", "--set", "targets.seat_advantage=25", "--set", "areas.hill.score=4")
    write(lopsided, LOPSIDED.replace("gain: 6", "gain: 60"))
    found = study("tune", lopsided, *options, "--vary", f"{BONUS}=0,60", "--players", 2, games=100)
    changed = {each.path for each in contrasts(load_pack(lopsided), load_pack(found["pack"]))}
    assert changed == {"tokens.mimic", "areas.hill.score", BONUS}
