"""What `impact` says of one card: its label, its fair price, and the games that turned on it."""

import json
import shutil
from pathlib import Path

import pytest

from tests.commands import workbench_json, write
from tests.contests.games import findings, page_text, run
from tests.replay.playthrough import told
from tests.runs.running import interrupted, refused
from tests.studies.studying import without_paths
from workbench.engine.compiled.kernel import _Kernel
from workbench.engine.outcome import MADE
from workbench.engine.packs import load_pack
from workbench.runs.chunks import Chunk, play_chunk
from workbench.runs.settings import Cell, Settings

pytestmark = pytest.mark.slow

# Each player buys one card and rolls a die. An ordinary card leaves 2 points, so the crown is fair at a cost of 5.
SHOP = """
name: Shop
players: 2
counters: {noise: {}}
zones:
  row: {starts_with: cards}
  kept: {per: player, in_play: yes}
cards:
  crown: {count: 2, cost: 1, vp: 7}
  apple: {count: 2, cost: 1, vp: 3}
  bell: {count: 2, cost: 2, vp: 4, on_play: {gain: {noise: 1}}}
  cloak: {count: 2, cost: 3, vp: 5}
actions:
  buy: [{choose: card, in: row}, play: {to: kept}]
flow:
  - one_turn_each: [buy]
  - {each: player, do: {gain: {roll: 6}}}
scoring:
  goods: {total: vp, in: kept}
  bill: {times: [-1, {total: cost, in: kept}]}
"""
SOLO = SHOP.replace(
    "players: 2",
    "players: 1\nwon_if: {plus: [points, {total: vp, in: kept}], at_least: {plus: [6, {total: cost, in: kept}]}}",
)
GREEDY = ("--bots", "greedy", "--games", 900)
CROWN = ("--price", "cards.crown.cost")


def price(text, *options):
    document = run("impact", text, *options)
    return document["cells"][0]["price"], findings(document)


@pytest.mark.parametrize("game", [SHOP, SHOP + "aim: points", SOLO], ids=["rivals", "points", "solo"])
def test_a_planted_price_is_found_and_confirmed_on_fresh_deals(game):
    found, said = price(game, *CROWN, *GREEDY)
    assert (found["present"], found["fair"], found["possible"]) == (1, 5, [5])
    verdicts = {each["value"]: each["verdict"] for each in found["values"]}
    assert (verdicts[4], verdicts[6]) == ("strong", "weak")  # at 6 nobody would miss it, but nobody takes it
    assert 2 not in verdicts  # which its neighbours rule out
    assert found["fresh_seeds"]["over_typical"] not in [each["over_typical"] for each in found["values"]]
    assert "Crown's cost is fair at 5, where the pack has 1" in said
    assert "What should Crown's cost be?" in page_text()


@pytest.mark.parametrize(
    ("values", "answer"),
    [("0..3", "Crown is too strong at every value tried"), ("2,4,6", "Crown is too strong at 4 and too weak at 6")],
)
def test_a_range_without_a_fair_value_says_so(values, answer):
    found, said = price(SHOP, "--price", f"cards.crown.cost={values}", *GREEDY, "--no-report")
    assert (found["fair"], found["confirmed"], found["possible"]) == (None, False, [])
    assert answer in said


def test_a_card_that_must_be_taken_anyway_has_no_price():
    emptied = SOLO.replace("- one_turn_each: [buy]", "- {take_turns: [buy], until: {empty: row}}")
    found, said = price(emptied, *CROWN, "--bots", "greedy", "--games", 30, "--no-report")
    assert found["fair"] is None
    assert "has to take it anyway" in said


def test_a_role_is_fair_at_an_even_share():
    roles = "roles: {ace: {always: {add: 3, to: vp, of: {every: card, in: kept}, for: you}}, deuce: {}}"
    found, _ = price(SHOP + roles, "--price", "roles.ace.always.add=-2..3", *GREEDY, "--no-report")
    assert (found["fair"], found["possible"]) == (0, [0])


def test_a_stopped_search_resumes_to_the_same_price():
    command = ("impact", write("game.yaml", SHOP), *CROWN, "--bots", "greedy", "--games", 120, "--no-report")
    whole = workbench_json(*command, "--out", "whole")
    interrupted(*command, "--out", "cut", after=9)
    assert workbench_json("report", "cut")["partial"]
    assert without_paths(workbench_json(*command, "--out", "cut", "--resume")) == without_paths(whole)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("--price", "cards.crwn.cost"), "Did you mean `crown`?"),
        (("--price", "cards.crown.cots"), "the pack has nothing at `cards.crown.cots`"),
        (("--price", "cards.crown.count"), "copy for copy"),
        (("--price", "cards.crown.cost=a,b"), "A price is a whole number"),
        (("--price", "cards.crown.cost=5..2"), "--price cards.crown.cost=5..2: Put the smaller number"),
        (("--price", "counters.noise.start"), "use `workbench sweep`"),
        (("--price", ""), "Name one number of one component"),
        ((*CROWN, "--only", "bell"), "a study of its own"),
        (("--only", "crwn"), "Did you mean `crown`?"),
    ],
)
def test_a_question_that_cannot_be_answered_is_refused(options, message):
    assert message in refused("impact", write("game.yaml", SHOP), *options)


@pytest.fixture(scope="module")
def learned(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shop")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WORKBENCH_TRAINING_SCALE", "0.004")
        game = write(folder / "game.yaml", SHOP.replace("crown: {count: 2", "crown: {count: 1"))
        return workbench_json("impact", game, "--games", 600, "--out", folder / "study")


def test_bots_that_learn_label_a_strong_card_and_still_see_a_dead_text(learned):
    (cell,) = learned["cells"]
    assert [tag for tag, each in cell["options"].items() if each["label"] == "strong"] == ["piece:crown"]
    assert [(each["id"], each["labels"]) for each in cell["components"]] == [("bell", ["dead"])]
    assert "Crown is strong" in findings(learned)
    assert "learned the game anew under each restriction" in findings(learned)


def test_each_restriction_has_bots_of_its_own_and_each_twin_has_the_bases(learned):
    folder = Path(learned["run"])
    keys = [trial["key"] for trial in json.loads((folder / "study.json").read_text())["trials"]]
    weights = {tuple(key): next(folder.glob(f"trials/{at}/weights/*")).read_bytes() for at, key in enumerate(keys, 1)}
    assert weights["restricted", "piece:crown"] != weights["base",]
    assert weights["shunned", "piece:crown"] == weights["same bots", "cards", "bell"] == weights["base",]


def test_a_game_that_turned_on_the_card_replays_with_no_bots(learned, monkeypatch):
    shutil.copytree(learned["run"], "out")
    for weights in Path("out").glob("trials/*/weights"):
        shutil.rmtree(weights)
    monkeypatch.setattr(_Kernel, "__call__", lambda kernel, *_: pytest.fail(f"{kernel.__name__} was called"))
    (swing,) = learned["cells"][0]["swings"]
    with_it, without = (told(Path("out", swing[side]), "--game", swing["game"]) for side in ("with", "without"))
    assert (swing["id"], swing["turn"]) == ("crown", 1)
    assert "Seat 1 wins" in with_it
    assert "Seat 2 wins" in without
    assert workbench_json("report", "out")["cells"] == learned["cells"]
    assert f"workbench replay {swing['without']} --game {swing['game']}" in page_text()


@pytest.mark.parametrize(
    ("pack", "name", "tags"),
    [("buckleforest", "Bluffing", {"bluff"}), ("bosk", "summer", {"lose_summer", "save_summer"})],
)
def test_one_choice_can_be_asked_about_alone(pack, name, tags):
    (cell,) = workbench_json("impact", pack, "--only", name, "--bots", "random", "--games", 6, "--no-report")["cells"]
    assert (cell["options"].keys(), cell["components"], cell["rulings"]) == (tags, [], [])


def restricted(pack, tag):
    cell = Cell(("random",) * 2, 200, forbidden=(tag,), counts_tags=True)
    return play_chunk(pack.design, Settings("", (), 1, (), (cell,)), Chunk(0, 0, cell.games))


def test_a_player_who_does_not_bluff_still_places_facedown():
    pack = load_pack("buckleforest")
    games, tags = restricted(pack, "bluff"), pack.design.engine().move_tags
    own, rivals = (games.counters[MADE][games.bots == bot].sum(axis=0) for bot in (0, 1))
    assert own[tags.index("bluff")] < 0.01 * rivals[tags.index("bluff")]
    assert own[tags.index("place_down")] > 0.5 * (rivals[tags.index("place_down")] - rivals[tags.index("bluff")])


def test_the_two_restrictions_on_summer_decide_who_loses_it():
    def loses_summer(tag):
        games = restricted(load_pack("bosk"), tag)
        summer = games.counters["summer_points"][:, :2]
        return (summer[games.bots == 0] < summer[games.bots == 1]).mean()

    assert loses_summer("lose_summer") < 0.35 < 0.55 < loses_summer("save_summer")
