import json
from pathlib import Path

import pyarrow.parquet as pq
import pytest

from tests.commands import in_own_process, workbench, workbench_json, write
from workbench.engine.packs import load_pack
from workbench.runs.options import plan_cells

pytestmark = pytest.mark.usefixtures("in_empty_folder")

SMALL = ("--players", 3, "--bots", "random", "--games", 300, "--no-report")
QUICK_BOTS = ("--bots", "random", "--bots", "greedy")


def digests(*arguments):
    return [cell["digest"] for cell in workbench_json("playtest", *arguments)["cells"]]


def line_ups(*arguments):
    cells = workbench_json("playtest", "buckleforest", "--games", 2, "--no-report", *arguments)["cells"]
    return [",".join(bot[0] for bot in cell["bots"]) for cell in cells]


@pytest.mark.slow
def test_json_has_the_promised_keys_and_agrees_with_the_stored_games():
    arguments = ("--players", 3, "--bots", "greedy,random,random", "--games", 90, "--out", "run")
    document = workbench_json("playtest", "buckleforest/mean", *arguments)
    (cell,) = document["cells"]
    games = pq.read_table("run/games.parquet").to_pylist()

    assert (document["format"], Path(document["report"])) == (1, Path("run/report.html").resolve())
    assert (cell["players"], cell["bots"], cell["games"]) == (3, ["greedy", "random", "random"], 90)
    assert [game["game"] for game in games] == list(range(90))
    assert cell["endings"] == {"finished": 90, "stalled": 0, "capped": 0}
    for seat, estimate in enumerate(cell["seats"]):
        assert estimate["value"] == pytest.approx(sum(game["won"][seat] / sum(game["won"]) for game in games) / 90)
        assert estimate["low"] < estimate["value"] < estimate["high"]
        assert sum(game["bots"][seat] == "greedy" for game in games) == 30
    assert cell["first_player_advantage"]["value"] == pytest.approx(cell["seats"][0]["value"] - 1 / 3)
    assert cell["first_player_advantage"]["verdict"] == "unclear"
    margins = [sorted(game["scores"])[-1] - sorted(game["scores"])[-2] for game in games]
    assert cell["margin"]["value"] == pytest.approx(sum(margins) / 90)
    assert cell["turns"]["value"] == pytest.approx(sum(game["turns"] for game in games) / 90)
    assert cell["bot_shares"]["greedy"]["low"] > 0.8 > 0.1 > cell["bot_shares"]["random"]["high"]


@pytest.mark.slow
def test_the_digest_depends_on_the_seed_and_the_pack_but_not_on_jobs():
    arguments = ("buckleforest/advanced", "--players", "2", *QUICK_BOTS, "--bots", "search:8")
    arguments += ("--games", 30, "--no-report")
    alone = digests(*arguments, "--jobs", 1)
    assert digests(*arguments, "--jobs", 2) == digests(*arguments, "--jobs", 7) == alone
    assert not set(digests(*arguments, "--seed", 2)) & set(alone)
    assert not set(digests(*arguments, "--set", "areas.hill.score=9")) & set(alone)


@pytest.mark.slow
def test_a_game_is_the_same_whatever_else_the_run_plays():
    workbench_json("playtest", "buckleforest", "--players", 3, "--bots", "greedy", "--games", 20, "--out", "few")
    workbench_json(
        "playtest", "buckleforest", "--players", "2-3", *QUICK_BOTS, "--games", 60, "--out", "many", "--no-report"
    )
    few = pq.read_table("few/games.parquet").drop(["cell"]).to_pylist()
    many = pq.read_table("many/games.parquet", filters=[("cell", "=", 3)]).drop(["cell"]).to_pylist()
    assert many[:20] == few


@pytest.mark.slow
def test_a_stored_pack_stands_alone_and_plays_the_same_games():
    write("mine.yaml", "extends: buckleforest/mean\ntokens: {hex-fox: {count: 5}}")
    first = digests("mine.yaml", "--set", "rulings.contenders=all", *SMALL, "--out", "run")
    Path("mine.yaml").unlink()
    stored = json.loads(Path("run/run.json").read_text())

    assert digests("run/pack.yaml", *SMALL) == first == stored["digests"]
    assert (stored["format"], stored["settings"]["changes"]) == (1, ["rulings.contenders=all"])
    assert not Path("run/report.html").exists()


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (("--players", "6,2", "--bots", "Random"), ["r,r", "r,r,r,r,r,r"]),
        (("--bots", "greedy, random"), ["g,r"]),
        (("--players", "2-3", "--bots", "greedy,random", "--bots", "random"), ["g,r", "r,r", "r,r,r"]),
        (("--roles", "owl,fox", "--bots", "random"), ["r,r"]),
    ],
)
@pytest.mark.slow
def test_each_line_up_plays_at_each_count_that_it_fits(arguments, expected):
    assert line_ups(*arguments) == expected


def test_search_plays_fewer_games_unless_it_is_asked_for_with_a_number():
    design = load_pack("buckleforest").design
    assert [cell.games for cell in plan_cells(design, "2", (), 5000, ())] == [5000, 5000, 300, 100, 300]
    assert [cell.games for cell in plan_cells(design, "2", ("greedy", "search:9"), None, ())] == [3000, 100]
    assert [cell.games for cell in plan_cells(design, "2", ("search",), 5000, ())] == [5000]


@pytest.mark.slow
def test_named_wizards_keep_their_seats():
    workbench_json("playtest", "buckleforest", "--roles", "Hare,fox,owl", *SMALL, "--out", "run")
    assert {tuple(roles) for roles in pq.read_table("run/games.parquet")["roles"].to_pylist()} == {
        ("hare", "fox", "owl")
    }


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("--players", "7"), "--players 7: This pack is for 2 to 6 players, not 7."),
        (("--players", "4-2"), "`4-2` is not a number of players. Write `3`, `2-4` or `2,4`."),
        (("--bots", "greedy:5"), "`greedy` takes no number."),
        (("--bots", "search:0"), "The iterations must be a whole number from 1 to 1000000"),
        (("--bots", "gredy"), "Did you mean `greedy`?"),
        (("--bots", "greedy,random", "--players", "3"), "This names 2 bots for 3 players."),
        (("--bots", "greedy,random", "--players", "2-3"), "No line-up has 3 bots."),
        (("--roles", "fox,fox"), "Each player needs a different wizard."),
        (("--roles", "fox,owl", "--players", "3"), "`--roles` seats 2 players."),
        (("--games", "0"), "--games"),
        (("--set", "tokens.mimc.count=1"), "Did you mean `mimic`?"),
        (("--set", "rulings.contenders=some"), "`some` is not a known choice"),
        (("--set", "tokens.mimic.count=590"), "a game would have 662 tokens, and the limit is 600"),
    ],
)
def test_a_bad_option_is_refused_before_anything_is_written(arguments, message):
    result = workbench("playtest", "buckleforest", *arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr
    assert not list(Path().iterdir())


def test_a_run_never_overwrites_files():
    Path("mine").mkdir()
    write("mine/pack.yaml", "extends: buckleforest")
    result = workbench("playtest", "mine", "--out", "mine")
    assert result.exit_code == 2
    assert "already has a pack.yaml" in result.stderr
    assert Path("mine/pack.yaml").read_text() == "extends: buckleforest"
    assert "Cannot write here" in workbench("playtest", "mine", "--out", "mine/pack.yaml/run").stderr


@pytest.mark.slow
def test_each_run_gets_a_new_folder_under_reports():
    folders = {workbench_json("playtest", "buckleforest", *SMALL)["run"] for _ in range(3)}
    assert {Path(folder).parent for folder in folders} == {Path("reports").resolve()}
    assert len(folders) == 3


@pytest.mark.slow
def test_stalls_lead_the_findings():
    arguments = ("--players", 2, "--bots", "greedy", "--games", 50, "--set", "rulings.spent_tokens=removed")
    document = workbench_json("playtest", "buckleforest", *arguments, "--set", "tokens.blank.count=0", "--no-report")
    assert document["cells"][0]["endings"]["stalled"] > 25
    assert "stall" in document["findings"][0]


@pytest.mark.slow
def test_an_edit_to_content_compiles_nothing_and_progress_stays_out_of_the_json():
    digests("buckleforest", *SMALL)
    write("mine.yaml", "extends: buckleforest\ntokens: {lucky: {count: 9, on_faceup: [gain: {roll: 3}]}}")
    result = in_own_process("playtest", "mine.yaml", *SMALL, "--json")
    assert json.loads(result.stdout)["report"] is None
    assert "300 of 300 games" in result.stderr
    assert "Compiling" not in result.stderr


@pytest.mark.slow
def test_a_wizards_name_is_printed_as_typed():
    name = "</script><script>throw 1</script>[bold]"
    options = ("--players", 4, *QUICK_BOTS, "--games", 100, "--set", f"wizards.hare.name='{name}'")
    result = workbench("playtest", "buckleforest/mean", *options, "--no-report")
    assert name in result.stdout
