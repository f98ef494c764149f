"""People's results in `playtest`, `report` and Python."""

import shutil
from pathlib import Path

import pytest

import workbench as api
from tests.browser import opened
from tests.commands import ROOT, in_own_process, workbench, workbench_json, write
from tests.contests.games import COOPERATIVE, TURNS
from workbench.engine.packs import load_pack
from workbench.tools.tables.sheet import Player, TableGame, add_game, rules_of

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("in_empty_folder")]

QUICK = ("--bots", "random", "--players", 2, "--games", 100, "--jobs", 1, "--out", "run")
HEADINGS = "Seat 1,Score 1,Seat 2,Score 2,Seat 3,Score 3,Minutes,Version,Notes\n"
SHEET = (
    HEADINGS
    + "Ann,1,Bob,2,,,500,v1,\n"
    + "Ann,90,Bob,91,,,30,v2,<b>wow</b>\nBob,95,Ann,90,,,50,v2,\n" * 3
    + "Ann,1,Bob,2,Cy,3,75,v2,\n"
)


@pytest.fixture
def mine():
    Path("mine").mkdir()
    write("mine/pack.yaml", "extends: bazaar\n")
    write("mine/results.csv", SHEET)
    return "mine"


def test_a_playtest_finds_the_sheet_beside_its_pack_and_its_run_keeps_a_copy(mine):
    document = workbench_json("playtest", mine, *QUICK, "--no-report")
    real = document["real_tables"]
    assert (real["games"], real["compared"], real["version"], real["resembles"]) == (8, 6, "v2", None)
    assert {why for why, games in real["left_out"].items() if games} == {"other_version", "not_played_by_bots"}
    score = real["figures"][0]
    assert (score["figure"], score["people"], score["verdict"]) == ("score", 91.5, "unlike")
    assert [(each["players"], each["value"]) for each in real["minutes"]] == [(None, 45), (2, 40), (3, 75)]
    (finding,) = (each for each in document["findings"] if "real games" in each)
    assert finding.startswith("In 6 real games, the average score was higher than in the bots' games.")

    write("mine/results.csv", SHEET + "Cy,80,Ann,70,,,,v2,\n")
    assert "add: --results mine" in workbench("report", "run").stderr
    assert workbench_json("report", "run")["real_tables"] == real
    assert workbench_json("report", "run", "--results", mine)["real_tables"]["compared"] == 7
    shutil.rmtree(mine)
    assert workbench_json("report", "run", "--results-version", "ALL")["real_tables"]["compared"] == 8
    assert "Choose from `v1`, `v2`, `all`." in workbench("report", "run", "--results-version", "v7").stderr


def test_a_bad_row_stops_only_a_playtest_that_names_its_sheet(mine):
    write("mine/results.csv", SHEET + "Ann,ten,Bob,2,,,,v2,\n")
    refused = workbench("playtest", mine, *QUICK, "--results", "mine/results.csv")
    assert (refused.exit_code, Path("run").exists()) == (2, False)
    warned = workbench("playtest", mine, *QUICK, "--no-report")
    assert warned.exit_code == 0
    assert all("row 10, cell B10: `ten` is not clear as a score" in each.stderr for each in (refused, warned))
    assert "left out, because of 1 mistake" in " ".join(warned.stdout.split())


def test_games_in_the_studio_count_but_their_bots_minutes_and_old_rules_are_kept_apart(mine):
    Path("mine/results.csv").unlink()
    rules = rules_of(load_pack(mine))
    for id_, bot, played in (("a", "", rules), ("a", "", rules), ("b", "greedy", rules), ("c", "", "older")):
        players = (Player(seat=1, score=9, won=True), Player(seat=2, score=5, won=False, bot=bot))
        add_game(Path("mine/pack.yaml"), TableGame(players, id_, minutes=5, in_studio=True, rules=played))
    real = api.playtest(mine, bots="random", players=2, games=50).to_dict()["real_tables"]
    assert (real["games"], real["compared"], real["minutes"]) == (3, 1, [])
    assert real["against_bots"] == {"greedy": {"games": 1, "wins": 1, "even": 0.5}}
    with pytest.raises(api.WorkbenchError, match=r"no file `gone\.csv`"):
        api.playtest(mine, results="gone.csv")


def test_one_game_against_bots_is_no_finding(mine):
    Path("mine/results.csv").unlink()
    players = (Player(seat=1, score=9), Player(seat=2, score=5, bot="greedy"))
    add_game(Path("mine/pack.yaml"), TableGame(players, in_studio=True, rules=rules_of(load_pack(mine))))
    result = workbench("playtest", mine, *QUICK)
    assert (result.exit_code, "games against bots" in " ".join(result.stdout.split())) == (0, False)
    assert "only games against bots" in Path("run/report.html").read_text(encoding="utf-8")


def test_a_run_of_the_first_release_takes_results_in_the_first_format():
    shutil.copytree(ROOT / "tests/fixtures/format-1-buckleforest", "run")
    assert workbench_json("report", "run")["real_tables"] is None
    real = workbench_json("report", "run", "--results", ROOT / "tests/fixtures/results-format-1.json")["real_tables"]
    assert (real["games"], real["version"], real["minutes"][0]["value"]) == (2, "v1", 45)


@pytest.mark.parametrize(
    ("rules", "row", "figures"),
    [
        (TURNS + "players: 4\nteams: 2", "A;B;C;D,9;5;9;5,C,", {"score": 7, "margin": 4, "seat_1": 1}),
        (TURNS + "players: 3\nwinner: lowest", "A;B;C,4;1;6,,", {"winning_score": 1, "margin": 3, "seat_2": 1}),
        (COOPERATIVE, "A;B,,won,Hard", {"win_rate": 1}),
    ],
    ids=["teams", "lowest", "together"],
)
def test_teams_low_scores_and_games_won_together(rules, row, figures):
    write("results.csv", f"Turn order,Scores,Result,Difficulty\n{row}\n")
    real = workbench_json("playtest", write("pack.yaml", rules), *QUICK[:2], *QUICK[4:], "--no-report")["real_tables"]
    assert figures.items() <= {each["figure"]: each["people"] for each in real["figures"]}.items()


def test_a_damaged_file_of_the_studios_is_named_and_never_overwritten(mine):
    write("mine/results.studio.json", "{")
    assert "This file of results is damaged" in workbench("playtest", mine, *QUICK, "--no-report").stderr
    with pytest.raises(Exception, match="damaged"):
        add_game(Path("mine/pack.yaml"), TableGame((Player(),)))
    assert Path("mine/results.studio.json").read_text() == "{"


def test_a_playtest_with_no_results_loads_nothing_to_read_them():
    loaded = in_own_process("playtest", "buckleforest", "--players", 99, python_options=("-X", "importtime")).stderr
    assert "tools.tables.places" in loaded
    assert "tools.tables.games" not in loaded


@pytest.mark.browser
def test_the_report_has_a_section_that_fits_a_phone(mine):
    workbench("playtest", mine, *QUICK)
    with opened("run/report.html", {"width": 375, "height": 740}) as (page, faults):
        page.click(".key-points a[href='#real-tables']")
        section = page.locator("#real-tables")
        assert "unlike the bots" in section.locator(".gauges tbody tr").first.inner_text()
        section.get_by_text("The games", exact=True).click()
        assert "<b>wow</b>" in section.inner_text()
        assert page.evaluate("document.documentElement.scrollWidth") <= 375
    assert not faults
