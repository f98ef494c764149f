from pathlib import Path

import pytest

from tests.commands import workbench_json, write
from tests.runs.running import refused, unbroken
from tests.studies.studying import LOPSIDED, QUICK, said, study
from workbench.engine.contrast import contrasts
from workbench.engine.packs import load_pack


@pytest.mark.parametrize(
    "arguments", [("bosk",), ("buckleforest", "buckleforest"), ("buckleforest", "--set", "tokens.mimic.count=06")]
)
@pytest.mark.slow
def test_a_pack_differs_from_itself_by_exactly_zero(arguments):
    bots = () if "--set" in arguments else ("--bots", "greedy")
    found = workbench_json("compare", *arguments, *bots, "--games", 6, "--no-report")
    (cell,) = found["cells"]
    assert (cell["players"], cell["bots"], found["content"]) == (3, ["greedy" if bots else "learned"] * 3, [])
    assert {"first_player_advantage", "margin", "turns"} <= cell["differences"].keys()
    for each in cell["differences"].values():
        assert (each["value"], each["low"], each["high"], each["verdict"]) == (0, 0, 0, "negligible")


@pytest.mark.slow
def test_differences_are_the_second_playtest_minus_the_first():
    write("mine.yaml", LOPSIDED)
    games = ("--players", "2,4", "--bots", "random", "--games", 600, "--seed", 9)
    found = workbench_json("compare", "buckleforest", "mine.yaml", "--set", "areas.hill.score=9", *games, "--no-report")
    playtests = unbroken("buckleforest", *games), unbroken("mine.yaml", "--set", "areas.hill.score=9", *games)
    for cell, first, second in zip(found["cells"], *playtests, strict=True):
        assert [side["digest"] for side in cell["sides"]] == [first["digest"], second["digest"]]
        for key in ("first_player_advantage", "margin", "turns", "first_to_last"):
            assert cell["differences"][key]["value"] == pytest.approx(second[key]["value"] - first[key]["value"])
        seat = cell["differences"]["first_player_advantage"]
        assert (seat["verdict"], seat["survives_correction"]) == ("higher", True)
        assert seat["games_saved"] > 0.25
        assert cell["differences"]["turns"]["verdict"] == "negligible"
        assert cell["sides"][1]["targets"]["seat_advantage"]["verdict"] == "missed"
    assert [each["path"] for each in found["content"]] == ["rules.bonus", "areas.hill.score"]
    assert "raises seat 1's wins" in found["findings"][0]
    assert any("held to the targets of the second" in each for each in found["findings"])


def test_the_content_that_differs_is_named_by_its_path():
    found = contrasts(load_pack("buckleforest/advanced"), load_pack("buckleforest/tuned"))
    assert "rules.catching-up" in {each.path for each in found}
    assert {(each.path, each.first, each.second) for each in found if each.path != "rules.catching-up"} == {
        ("wizards.fox.in_hand", "5", "7"),
        ("wizards.gale.count", "10", "9"),
        ("wizards.mole.in_hand", "5", "7"),
        ("wizards.thorn.count", "10", "7"),
        ("wizards.hare.on_faceup.1.if.1.at_least", "3", "9"),
    }


@pytest.mark.slow
def test_a_change_that_no_game_showed_is_not_claimed_to_be_exactly_zero():
    found = study("compare", "buckleforest", "--set", "limits.turns=999", games=20)
    (cell,) = found["cells"]
    assert cell["games_changed"] == 0
    assert cell["differences"]["first_player_advantage"]["verdict"] == "unclear"
    assert "cannot rule one out" in found["findings"][0]


@pytest.mark.slow
def test_unequal_bots_are_compared_and_warned_of():
    arguments = ("--bots", "greedy,random", "--games", 10, "--set", "limits.turns=30", "--no-report")
    found = workbench_json("compare", "buckleforest", *arguments)
    assert {"bot:greedy", "bot:random"} <= found["cells"][0]["differences"].keys()
    assert "cannot show balance" in found["findings"][1]
    assert "never reached a proper end" in found["findings"][2]


@pytest.mark.slow
def test_a_precision_fixes_the_games_beforehand():
    (cell,) = workbench_json("compare", "buckleforest", "buckleforest/mean", "--precision", 6, *QUICK)["cells"]
    seat = cell["differences"]["first_player_advantage"]
    assert (cell["games"], seat["high"] - seat["value"]) == (475, pytest.approx(0.06, abs=0.005))


@pytest.mark.slow
def test_names_stay_text():
    name = "[bold]<script>alert(1)</script>"
    printed = said(
        "compare",
        "buckleforest",
        "--set",
        f"wizards.hare.name='{name}'",
        "buckleforest",
        *QUICK[:2],
        "--games",
        30,
        "--out",
        "run",
    )
    assert "exactly zero" in printed
    write("mine.yaml", f"extends: buckleforest\nwizards: {{hare: {{name: '{name}'}}}}")
    assert f"{name}'s wins" in said("compare", "mine.yaml", *QUICK[:2], "--games", 30, "--out", "named")
    assert name not in Path("named/report.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("buckleforest", "bosk"), "another game"),
        (("buckleforest", "--set", "tokens.mimc.count=1"), "Did you mean `mimic`?"),
        (("buckleforest", "--players", 5, "--set", "setup.most_players=4"), "for 2 to 4 players, not 5"),
        (("buckleforest", "--roles", "fox,hare", "--set", "wizards.hare=remove"), "`hare` is not a known wizard"),
        (("buckleforest", "--players", 5, "--set", "setup.most_players=4"), "about the second side"),
        (("buckleforest", "--precision", 0.05), "the limit is 1,000,000"),
        (("buckleforest", "--resume"), "Name the folder"),
    ],
)
def test_bad_input_is_refused_before_anything_is_stored(arguments, message):
    assert message in refused("compare", *arguments)
    assert not Path("reports").exists()


@pytest.mark.slow
def test_a_wizard_that_only_one_side_has_is_reported():
    new = "yew: {name: Yew, count: 12, in_hand: 5, on_game_start: [gain: 40]}"
    write("mine.yaml", f"extends: buckleforest\nwizards: {{owl: remove, {new}}}")
    said = study("compare", "buckleforest", "mine.yaml", games=150)["findings"][0]
    assert "Only in the second side: Yew wins 100.0%" in said
    assert "Only in the first side: Owl wins" in said


@pytest.mark.slow
def test_a_tolerance_that_is_set_decides_what_is_negligible():
    found = study("compare", "buckleforest", "--set", "limits.turns=999", "--set", "tolerance=40", games=20)
    assert found["cells"][0]["differences"]["first_player_advantage"]["verdict"] == "negligible"


@pytest.mark.parametrize(
    ("change", "told"),
    [
        ("tokens.mimic.text=Draw three.", "a component's printed text change no game"),
        ("limits.hand=9", '"Hand limit" goes from 10 to 9'),
        ("rulings.final_tie=most_areas", "the ruling on final tie goes from shared to most_areas"),
        ("tokens.windfall.on_faceup=[gain: 3]", "Windfall then reads: When this is placed faceup: you score 3 points."),
        ("areas.hill=remove", "Hill is taken out"),
        ("wizards.fox.strength=2", "In the second, Fox's strength goes from 1 to 2."),
    ],
)
@pytest.mark.slow
def test_what_differs_is_told_plainly(change, told):
    assert told in study("compare", "buckleforest", "--set", change, games=1)["findings"][-1]


@pytest.mark.parametrize("games", [1, 3, 40])
@pytest.mark.slow
def test_a_short_comparison_does_not_ask_for_far_more_games_than_it_needs(games):
    said = study("compare", "buckleforest", "--set", "tokens.blank.count=5", games=games)["findings"][0]
    assert "Try --games 5000." in said or "Try --games 10000." in said


@pytest.mark.slow
def test_wizards_that_share_a_name_are_told_apart():
    write("mine.yaml", "extends: buckleforest\nwizards: {owl: {name: Fox}}")
    assert "Fox (owl)'s wins" in said("compare", "mine.yaml", *QUICK, "--games", 20)


@pytest.mark.slow
def test_a_game_with_no_deal_carries_the_same_caution_as_its_playtest():
    assert "depends much on the style of play" in said("compare", "bosk", *QUICK, "--games", 1)
