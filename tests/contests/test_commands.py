"""Each command on each kind of game in YAML."""

import pytest

from tests.commands import workbench, workbench_json, write
from tests.contests.games import COOPERATIVE, MARKET, TURNS, findings, holds, page_text, run
from tests.runs.running import interrupted, refused
from tests.watch.desk import Desk

GREEDY = ("--bots", "greedy", "--games", 900)
QUIET = (*GREEDY, "--no-report")


@pytest.mark.slow
def test_a_co_operative_game_is_judged_by_its_win_rates():
    document = run("playtest", COOPERATIVE + "targets: {win_rate: {easy: 70.., hard: 50..70}}", *GREEDY)
    assert [cell["players"] for cell in document["cells"]] == [1, 2]
    for cell in document["cells"]:
        assert holds(cell["difficulties"]["easy"], 5 / 6)
        assert holds(cell["difficulties"]["hard"], 2 / 6)
        assert (cell["seats"], cell["margin"]) == ([], None)
        assert [each["verdict"] for each in cell["targets"].values()] == ["met", "missed"]
    assert "misses its target for win rate on hard" in findings(document)
    assert "seat" not in findings(document)
    assert "How often do the players win?" in page_text()
    assert workbench_json("report", "out") == document


@pytest.mark.slow
def test_levels_in_the_wrong_order_are_pointed_out():
    document = run("playtest", COOPERATIVE.replace("[easy, hard]", "[hard, easy]"), *QUIET)
    assert "Easy is won more often than hard, which should be easier" in findings(document)


@pytest.mark.slow
def test_a_game_with_a_solo_mode_asks_each_count_its_own_question():
    document = run(
        "playtest",
        TURNS + "players: 1-2\nwon_if: {points: {at_least: 4}}",
        "--bots",
        "greedy",
        "--bots",
        "random",
        "--games",
        400,
    )
    solo, pair = (next(cell for cell in document["cells"] if cell["players"] == count) for count in (1, 2))
    assert holds(solo["score"], 3.5)
    assert holds(solo["win_rate"], 1 / 2)
    assert (len(solo["seats"]), len(pair["seats"])) == (0, 2)
    assert "How often do the players win?" in page_text()
    assert "Is a seat favoured?" in page_text()


@pytest.mark.slow
def test_kuhn_poker_at_random_gives_seat_1_an_eighth_of_a_chip():
    document = workbench_json("playtest", "kuhn-poker", "--bots", "random", "--games", 20_000, "--out", "out")
    assert holds(document["cells"][0]["seats"][0]["points"], 1 / 8)
    assert "Edge in points by seat" in page_text()


@pytest.mark.slow
def test_games_that_reach_the_turn_limit_are_said_to_be_cut_off():
    text = (
        TURNS.replace("one_turn_each", "take_turns")
        + "    until: {any: player, where: {points: 99}}\nplayers: 2\nturn_limit: 4"
    )
    said = run("playtest", text, *QUIET)["findings"][0]
    assert said.startswith("Many games are cut off unfinished")
    assert "turn_limit is 4" in said


@pytest.mark.slow
def test_a_race_to_a_goal_is_not_called_lopsided():
    document = workbench_json("playtest", "pig", "--players", 2, *QUIET, "--out", "out")
    assert "Whether that is close is not judged" in findings(document)


@pytest.mark.slow
def test_the_report_counts_what_was_offered_and_taken_and_speaks_of_no_other_game():
    measures = run("playtest", MARKET, *GREEDY)["cells"][0]["measures"]
    assert {row: each["value"] for row, each in measures["pieces_played"].items()} == {
        "Crown": 2,
        "Bell": 0,
        "Straw": 0,
    }
    assert measures["pieces_offered"]["Straw"]["value"] == 2
    assert measures["actions_taken"]["Rest"]["value"] == 0
    text = page_text()
    assert "This shows no cause" in text
    assert "This is a weak test" in text
    assert [word for word in ("wizard", "token", "battle", "Buckleforest") if word in text] == []


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        (COOPERATIVE + "targets: {seat_advantage: 3}", "use `win_rate`"),
        (COOPERATIVE + "targets: {win_rate: {hrad: 20..40}}", "`hard`"),
        (COOPERATIVE + "targets: {win_rate: 0.4..0.7}", "`40..70`"),
        (TURNS + "players: 2\ntargets: {win_rate: 40..70}", "solo and co-operative"),
    ],
)
def test_a_target_that_cannot_be_measured_is_refused_with_its_line(text, advice):
    said = refused("check", write("game.yaml", text))
    assert advice in said
    assert f"game.yaml:{text.count(chr(10))}:" in said


@pytest.mark.slow
def test_impact_measures_each_card_and_action():
    (cell,) = run("impact", MARKET, *GREEDY)["cells"]
    worth = {tag: each["survives_correction"] and each["value"] > 0 for tag, each in cell["options"].items()}
    assert [tag for tag in sorted(worth) if worth[tag]] == ["pick", "piece:crown"]
    components = {each["id"]: each for each in cell["components"]}
    assert (components["bell"]["labels"], components["straw"]["text"]) == (["dead"], None)
    assert "it costs a player to pass over Crown" in page_text()


@pytest.mark.parametrize("kind", ["", "aim: points", "teams: 2", "winner: lowest"])
@pytest.mark.slow
def test_impact_finds_a_strong_role_whatever_the_contest(kind):
    bonus = -6 if "lowest" in kind else 6
    roles = f"roles: {{ace: {{always: {{add: {bonus}, to: bonus, for: you}}}}, b: {{}}, c: {{}}, d: {{}}}}"
    text = (
        TURNS.replace("{roll: 6}", "{plus: [{roll: 6}, 6, bonus]}")
        + f"players: 4\nnumbers: {{bonus: 0}}\n{roles}\n{kind}"
    )
    (cell,) = run("impact", text, "--bots", "greedy", "--games", 200)["cells"]
    assert [each["id"] for each in cell["components"] if "overpowered" in each["labels"]] == ["ace"]


@pytest.mark.slow
def test_compare_gives_the_change_in_each_win_rate():
    document = run("compare", COOPERATIVE, "--set", "rules.harder.always.add=1", *GREEDY)
    differences = document["cells"][0]["differences"]
    assert differences["win_rate:easy"]["value"] == 0
    assert holds(differences["win_rate:hard"], 2 / 6)
    assert "no single winner" not in findings(document)


@pytest.mark.slow
def test_a_sweep_with_nothing_to_aim_for_approves_of_no_value():
    document = run("sweep", COOPERATIVE, "--vary", "numbers.goal=1..3", *GREEDY)
    assert (document["best"], document["meets_targets"]) == (None, [])
    assert "win rate" in document["findings"][0]
    assert "nothing to tune for" in refused("tune", "game.yaml", "--vary", "numbers.goal=1..3")


@pytest.mark.parametrize("study", ["sweep", "tune"])
@pytest.mark.slow
def test_a_study_finds_the_one_goal_that_meets_a_win_rate(study):
    document = run(
        study, COOPERATIVE + "targets: {win_rate: {easy: 42..58}}", "--vary", "numbers.goal=2..5", *GREEDY[:3], 2000
    )
    assert document.get("changes") == ["numbers.goal=4"] or document["meets_targets"] == [{"numbers.goal": "4"}]


@pytest.mark.slow
def test_a_sweep_can_cross_from_one_kind_of_contest_to_another():
    (cell,) = run("sweep", TURNS + "players: 2", "--vary", "aim=win,points", *GREEDY)["cells"]
    assert [list(point["targets"]) for point in cell["points"]] == [["seat_advantage"], ["seat_points"]]


@pytest.mark.slow
def test_watch_answers_in_win_rates():
    desk = Desk(COOPERATIVE, games=600).play()
    assert "the win rate is" in desk.session.answer.headline
    desk.save(COOPERATIVE.replace("goal: 2", "goal: 5")).play()
    assert desk.rows["win_rate:easy"].verdict == "lower"
    assert "How often the players win" in desk.text


def test_watch_answers_in_points():
    desk = Desk("extends: kuhn-poker", games=600).play()
    assert "Points by seat" in desk.text
    assert desk.rows["first_player_advantage"].name == "Seat 1's edge in points"


@pytest.mark.parametrize("command", [("playtest",), ("sweep", "--vary", "numbers.goal=2,3")])
@pytest.mark.slow
def test_a_stopped_run_resumes_to_the_same_figures(command):
    arguments = (command[0], write("game.yaml", COOPERATIVE), *command[1:], *QUIET, "--jobs", 1)
    interrupted(*arguments, "--out", "stopped", after=1)
    resumed = workbench_json(*arguments, "--out", "stopped", "--resume")
    assert resumed["cells"] == workbench_json(*arguments, "--out", "whole")["cells"]


@pytest.mark.slow
def test_the_terminal_says_how_weak_a_test_the_bots_are():
    said = workbench("playtest", write("game.yaml", COOPERATIVE), *QUIET, "--out", "out").stdout
    assert "This is a weak test" in said
    assert "Seat 1" not in said
