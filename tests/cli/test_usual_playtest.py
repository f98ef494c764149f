"""A playtest that names no bots, and one that names bots which cannot judge its pack."""

import signal

import pytest

from tests.commands import workbench, workbench_json, write
from tests.contests.games import COOPERATIVE, MARKET, findings, page_text, run
from workbench import WorkbenchError, start
from workbench.cli.progress import Bar
from workbench.engine.packs import load_pack
from workbench.runs.settings import Settings
from workbench.runs.training.lessons import lessons_for
from workbench.runs.usual_cells import usual_cells

pytestmark = pytest.mark.usefixtures("in_empty_folder")

SMALL = ("--games", 3, "--jobs", 1)


def sizes(seconds, games=None):
    cells = usual_cells(load_pack("buckleforest").design, {2: seconds}, games)
    return {",".join(dict.fromkeys(cell.bots)): cell.games for cell in cells}


def test_a_slow_game_plays_fewer_games_unless_a_number_is_asked_for():
    quick, slow, asked = sizes(0.001), sizes(0.05), sizes(0.05, 5000)
    assert (quick["learned"], slow["learned"], asked["learned"], asked["greedy"]) == (3000, 180, 5000, 5000)
    assert asked["learned:50,learned"] == slow["learned:50,learned"] < quick["learned:50,learned"]
    assert min(sizes(60).values()) > 0
    assert set(sizes(0.001, 1).values()) == {1}


@pytest.mark.slow
def test_it_rests_on_learned_bots_and_keeps_the_others_for_scripts():
    document = run("playtest", MARKET, *SMALL)
    alike = [cell["bots"][0] for cell in document["cells"] if len(set(cell["bots"])) == 1]
    assert alike == ["random", "learned:5", "learned", "expert", "greedy", "search"]
    assert "(learned bots)" in findings(document)
    assert "(greedy bots)" not in findings(document)
    assert "weak test" not in f"{findings(document)} {document['caveats']} {page_text()}"
    assert "Had the bots finished learning?" in page_text()
    assert workbench_json("report", "out") == document


@pytest.mark.slow
def test_beginners_give_the_first_word_and_it_is_called_provisional():
    result = workbench("playtest", write("game.yaml", COOPERATIVE), "--players", 2, *SMALL, "--no-report")
    first, second = (line for line in result.stderr.splitlines() if line.startswith("So far"))
    assert first.startswith("So far: provisionally, in 3 games played by 2 beginner bots")
    assert second.startswith("So far: in 3 games played by 2 learned bots")
    assert "(learned bots)" in result.stdout


@pytest.mark.slow
def test_a_run_stopped_while_its_bots_learn_resumes_to_the_same_figures(monkeypatch):
    command = ("playtest", write("game.yaml", MARKET), *SMALL, "--seed", 77, "--no-report")
    with monkeypatch.context() as patch:
        patch.setattr("workbench.engine.compiled.cache.load", forgetting_weights())
        patch.setattr(Bar, "learning", lambda *_: signal.default_int_handler(signal.SIGINT, None))
        stopped = workbench(*command, "--out", "run")
    assert stopped.exit_code == 130
    assert "--out run --resume" in stopped.stderr
    assert workbench_json(*command, "--out", "run", "--resume")["cells"] == workbench_json(*command)["cells"]


def forgetting_weights():
    """So that there is something to learn, whatever earlier runs of the suite have left in the cache."""
    from workbench.engine.compiled.cache import load

    return lambda name, *rest: None if name.startswith("weights/") else load(name, *rest)


@pytest.mark.parametrize(
    ("parent", "text", "missed"),
    [
        ("buckleforest/advanced", "", ""),
        ("buckleforest", "tokens: {coin: {count: 2, on_faceup: {gain: 5}}}", ""),
        ("buckleforest", "tokens: {coin: {count: 2, on_faceup: {mark_player: 5}}}", "marks (Coin)"),
        ("buckleforest", "tokens: {coin: {count: 0, on_faceup: {mark_player: 5}}}", ""),
        ("buckleforest", "tokens: {coin: {count: 2, on_game_end: {gain: 5}}}", "when the game ends (Coin)"),
        ("buckleforest", "tokens: {coin: {count: 2, on_turn_start: {gain: 1}}}", "turn after turn (Coin)"),
        ("buckleforest", "tokens: {coin: {count: 2, on_place: {gain: 1}}}", "later placements (Coin)"),
        ("buckleforest", "tokens: {coin: {count: 2, on_faceup: extra_turn}}", "order of turns (Coin)"),
        ("bosk/summit", "", ""),
        ("bosk", "rules: {prize: {on_win: {gain: 2}}}", "a season is scored (Prize)"),
        ("bosk", "rules: {toll: {on_cover: {gain: 1}}}", "later turns of autumn (Toll)"),
    ],
)
def test_text_that_the_hand_written_value_ignores_is_found(parent, text, missed):
    said = load_pack(write("mine.yaml", f"extends: {parent}\n{text}")).design.blind_spot()
    assert said.endswith(f"{missed}.") if missed else not said


@pytest.mark.slow
def test_greedy_bots_own_up_beside_their_verdict_and_only_there():
    lopsided = (
        "extends: buckleforest\nrules: {gift: {on_game_end: {gain: 99, for: {every: player, where: {is: [seat, 1]}}}}}"
    )
    command = ("playtest", write("mine.yaml", lopsided), "--players", 2, "--games", 24, "--no-report")
    greedy = workbench_json(*command, "--bots", "greedy")
    assert greedy["findings"][0].startswith("Seat 1 is favoured")
    assert greedy["findings"][0].endswith("These bots cannot judge this pack, so this is a weak test.")
    assert "(Gift). Use --bots learned." in greedy["caveats"][-1]
    both = workbench_json(*command, "--bots", "greedy", "--bots", "learned")
    assert "weak test" not in f"{findings(both)} {both['caveats']}"
    assert both["caveats"][-1].startswith("The greedy and search bots cannot judge this pack")


@pytest.mark.slow
def test_a_learned_bot_suggests_a_move_and_plays_a_person():
    game = start(write("game.yaml", MARKET))
    assert all(game.suggest(bot) in game.moves() for bot in ("learned", "learned:5", "expert", "challenger"))
    with pytest.raises(WorkbenchError, match="Did you mean `learned`"):
        game.suggest("lerned")
    assert workbench("play", "game.yaml", "--bots", "learned", "--seat", 2).exit_code == 0


def test_its_numbers_of_players_share_one_lesson():
    pack = load_pack("buckleforest")
    cells = [cell for cell in usual_cells(pack.design, dict.fromkeys((2, 3), 0.01), None) if cell.learns]
    lessons = {lessons_for(pack, Settings("", (), 1, (), tuple(cells)), cell, "learned")[-1] for cell in cells}
    assert [lesson.counts for lesson in lessons] == [(2, 3)]
