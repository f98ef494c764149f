"""`workbench replay`, and the games that a run keeps."""

import json
import shutil
from pathlib import Path

import pyarrow.parquet as pq
import pytest
import yaml

from tests.commands import workbench, workbench_json, write
from tests.replay.playthrough import FIXTURES, edit, games_in_page, read, saved_game, stored_run, told
from tests.runs.running import interrupted, refused
from workbench.engine.compiled.kernel import _Kernel
from workbench.tools.replay import bots

MIXED = ("playtest", "buckleforest/advanced", "--players", "2-3", "--bots", "greedy", "--bots", "greedy,random")


@pytest.fixture(scope="module")
def fresh(tmp_path_factory):
    folder = tmp_path_factory.mktemp("fresh")
    workbench_json(*MIXED, "--games", 12, "--out", folder, "--no-report")
    return folder


@pytest.fixture
def run(fresh):
    return shutil.copytree(fresh, "run")


@pytest.fixture
def nothing_compiled(monkeypatch):
    monkeypatch.setattr(_Kernel, "__call__", lambda kernel, *_: pytest.fail(f"{kernel.__name__} was called"))


@pytest.mark.usefixtures("nothing_compiled")
@pytest.mark.parametrize(
    ("game", "sort", "ending"),
    [
        (
            "buckleforest",
            "closest",
            "94 turns.\n  Final scores: 19 for Mole, 19 for Fox, 3 for Thorn.\n  Mole and Fox share",
        ),
        ("buckleforest", "stalled", "The game has stalled after 95 turns"),
        ("bosk", "blowout", "54 for Seat 2, 49 for Seat 1."),
    ],
)
@pytest.mark.slow
def test_kept_games_of_the_first_format_open_with_no_bots_or_compiler(game, sort, ending):
    assert ending in told(stored_run(game), "--game", sort)


@pytest.mark.usefixtures("nothing_compiled")
@pytest.mark.parametrize(
    ("game", "last"), [("buckleforest", "The game stops here, unfinished."), ("bosk", "78 for Seat 2, 27 for Seat 1.")]
)
@pytest.mark.slow
def test_saved_games_of_the_first_format_open(game, last):
    assert last in told(saved_game(game))
    assert Path("game-replay.html").exists()


@pytest.mark.usefixtures("nothing_compiled")
@pytest.mark.slow
def test_the_report_embeds_the_kept_games_without_playing_or_compiling():
    workbench_json("report", stored_run("buckleforest"))
    games = games_in_page("run/report.html")
    assert [game["label"] for game in games] == ["Typical", "Closest", "Biggest blowout", "Stalled"]
    rows = pq.read_table("run/games.parquet").to_pylist()
    for shown, kept in zip(games, read("run/replays.json")["games"], strict=True):
        (row,) = (row for row in rows if (row["cell"], row["game"]) == (kept["cell"], kept["number"]))
        assert shown["views"][0]["steps"][-1]["scores"] == row["scores"]


@pytest.mark.slow
def test_any_game_is_replayed_from_its_seed(run):
    row = next(row for row in pq.read_table("run/games.parquet").to_pylist() if (row["cell"], row["game"]) == (1, 5))
    story = told(run, "--game", 6, "--bots", "greedy,random")
    assert row["bots"] == ["random", "greedy"]
    assert f"{row['roles'][0].title()} (random bot), {row['roles'][1].title()} (greedy bot)" in story
    assert f"is over after {row['turns']} turns" in story
    assert all(f"{score} for {role.title()}" in story for role, score in zip(row["roles"], row["scores"], strict=True))


@pytest.mark.slow
def test_a_run_without_kept_games_finds_the_same_ones(run):
    kept = told(run, "--game", "blowout")
    Path("run/replays.json").unlink()
    assert told(run, "--game", "blowout") == kept


@pytest.mark.slow
def test_changed_bots_are_noticed_and_spare_the_kept_games(run, monkeypatch):
    def kept_ones():
        return told(run), told(run, "--game", "closest", "--players", 2), told(run, "--game", 3, "--players", 2)

    plan_for, before = bots.plan_for, kept_ones()

    def with_other_bots(*arguments):
        plan = plan_for(*arguments)
        plan.line_up["indifference"] = 5
        return plan

    monkeypatch.setattr(bots, "plan_for", with_other_bots)
    unkept = min({10, 11} - {each["number"] for each in read("run/replays.json")["raw_games"] if each["cell"] == 0}) + 1
    message = refused("replay", run, "--game", unkept, "--players", 2)
    assert f"game {unkept}: This version of the workbench no longer plays this game as it was stored: it" in message
    assert "still open: `--game typical`" in message
    assert kept_ones() == before


@pytest.mark.slow
def test_kept_moves_that_no_longer_fit_give_way_to_the_seed(run):
    before, kept = told(run, "--game", 3, "--players", 2), read("run/replays.json")
    for each in kept["raw_games"]:
        each["moves"].reverse()
    write("run/replays.json", json.dumps(kept))
    assert told(run, "--game", 3, "--players", 2) == before


@pytest.mark.slow
def test_a_resumed_run_keeps_the_same_games():
    games = ("playtest", "buckleforest", "--players", 3, "--bots", "random", "--games", 900, "--no-report")
    workbench_json(*games, "--out", "whole")
    interrupted(*games, "--out", "run", after=1)
    assert "Game 3 of 200" in told("run", "--game", 3, "--no-page")
    workbench_json(*games, "--out", "run", "--resume", "--jobs", 1)
    assert read("run/replays.json") == read("whole/replays.json")


@pytest.mark.slow
def test_a_run_in_which_no_game_finished_shows_one_that_did_not():
    options = ("--players", 2, "--bots", "random", "--games", 2, "--set", "limits.turns=5", "--no-report")
    workbench_json("playtest", "buckleforest", *options, "--out", "run")
    assert "cut off at the limit of 5 turns" in told("run", "--no-page")


@pytest.mark.slow
def test_a_file_of_the_users_is_never_replaced(run):
    Path("new").mkdir()
    for file in ("new/replays.json", "page.html", "example.yaml"):
        write(file, "mine")
    workbench_json("playtest", "bosk", "--players", 2, "--bots", "random", "--games", 3, "--out", "new", "--no-report")
    assert "not a replay" in workbench("replay", run, "--page", "page.html").stderr
    assert "Cannot write here" in workbench("replay", run, "--page", "page.html/inside.html").stderr
    told(run, "--page", "not/yet/there.html")
    assert Path("not/yet/there.html").is_file()
    assert "there already" in workbench("replay", run, "--save-example", "example.yaml").stderr
    assert {Path(file).read_text() for file in ("new/replays.json", "page.html", "example.yaml")} == {"mine"}


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda kept: kept.update(format=2), "Upgrade the workbench"),
        (lambda kept: kept.update(run="another"), "belongs to another run"),
        (lambda kept: kept["games"][0]["game"]["moves"].pop(), "do not lead to the result"),
    ],
)
@pytest.mark.slow
def test_spoilt_kept_games_cost_the_report_nothing_else(spoil, message):
    edit(f"{stored_run('bosk')}/replays.json", spoil)
    assert workbench_json("report", "run")["findings"]
    assert message in Path("run/report.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("--game", "closet"), "Did you mean `closest`?"),
        (("--game", 13), "numbered from 1 to 12"),
        (("--game", 0), "from 1 to"),
        (("--game", "capped"), "None of these games ran into the turn limit"),
        (("--players", 5), "It played `--players 2 --bots greedy`, `--players 2 --bots greedy,random` and"),
        (("--as", 4), "Nobody in this game is `4`"),
        (("--turns", "9-3"), "Write `12` or `12-20`"),
        (("--turns", 5000), "turns run from 1 to"),
        (("--as", 1, "--save-example", "x.yaml"), "Leave `--as` out"),
    ],
)
def test_bad_options(run, options, message):
    assert message in refused("replay", run, *options)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda saved: saved.update(format=2), "Upgrade the workbench"),
        (lambda saved: saved.pop("kind"), "Name a file that `workbench play` saved"),
        (lambda saved: saved["game"].update(seed=-1), "damaged"),
        (lambda saved: saved["game"].update(players=["oracle"] * 3), "damaged"),
        (lambda saved: saved["game"].update(roles=["fox"] * 3), "its players do not fit its pack"),
        (lambda saved: saved["game"]["moves"].insert(2, "pass"), "`pass` is not possible in turn 3"),
        (lambda saved: saved["game"]["chance"]["shuffles"][0].pop(), "does not fit the pieces"),
        (lambda saved: saved["pack"].update(text="game: chess"), "the pack in game.json"),
    ],
)
def test_a_spoilt_saved_game(spoil, message):
    edit(saved_game("buckleforest"), spoil)
    assert message in refused("replay", "game.json")


def saved_example(*arguments):
    told(*arguments, "--save-example", "mine/example.yaml", "--no-page")
    assert workbench("examples", "mine/example.yaml").stdout == "The example holds.\n"
    return yaml.safe_load(Path("mine/example.yaml").read_text(encoding="utf-8"))[0]


@pytest.mark.slow
def test_a_position_becomes_an_example_that_follows_the_designers_pack():
    write("own.yaml", "extends: buckleforest/advanced")
    options = ("--players", 2, "--bots", "random", "--games", 1, "--set", "areas.hill.score=4", "--no-report")
    workbench_json("playtest", "own.yaml", *options, "--out", "run")
    example = saved_example("run", "--turns", "3-30")
    assert (example["pack"], example["set"]) == ("../own.yaml", {"areas.hill.score": "4"})
    assert (example["given"]["turns"], len(example["moves"])) == (2, 28)
    write("own.yaml", "extends: buckleforest/advanced\nrules: {tax: {on_turn_end: [gain: 1]}}")
    assert workbench("examples", "mine/example.yaml").exit_code == 1


@pytest.mark.slow
def test_an_example_gets_a_copy_of_a_pack_that_has_gone():
    edit(saved_game("bosk"), lambda saved: saved["pack"].update(name="gone.yaml"))
    example = saved_example("game.json", "--turns", 20)
    assert (example["pack"], len(example["moves"]), "given" in example) == ("./example-pack.yaml", 20, False)
    assert any(row.strip(".") for row in example["expect"]["tops"])


@pytest.mark.slow
def test_a_whole_game_becomes_an_example():
    assert saved_example(stored_run("buckleforest"), "--game", "stalled")["expect"]["ending"] == "stalled"


@pytest.mark.slow
def test_a_run_from_before_games_were_kept_has_no_such_section():
    shutil.copytree(FIXTURES / "format-1-bosk", "run")
    workbench_json("report", "run")
    assert 'id="games"' not in Path("run/report.html").read_text(encoding="utf-8")
