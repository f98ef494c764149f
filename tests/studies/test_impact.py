import json
import re
from collections import Counter
from pathlib import Path

import numpy as np
import pytest

from tests.commands import workbench_json, write
from tests.report.test_files import downloads, read_csv
from tests.runs.running import refused
from tests.studies.studying import QUICK, study
from workbench.engine.kernels import contract
from workbench.engine.match import Match
from workbench.engine.packs import load_pack
from workbench.engine.variants import subjects_of, with_tree, without_text
from workbench.games.buckleforest.kernels.records import FIRST_HAND
from workbench.inputs.packs.changes import parse_change
from workbench.runs.chunks import Chunk, play_chunk
from workbench.runs.settings import Cell, Settings

pytestmark = pytest.mark.slow

# The key and the lock pay only when one player has put down both.
PLANTED = """
game: buckleforest
name: Planted
setup: {fewest_players: 2, most_players: 2, areas: 2}
limits: {hand: 8, areas_total: 10, turns: 200}
wizards:
  ash: {count: 8, in_hand: 2, on_game_start: [gain: 2]}
  elm: {count: 8, in_hand: 2}
  yew: {count: 8, in_hand: 2}
tokens:
  jackpot: {count: 1, on_battle: [gain: 30]}
  dud: {count: 1, on_battle: [{gain: 30, if: {seat: you, is: 9}}]}
  key: {count: 1, on_battle: [{gain: 30, if: {any: token, in: here, where: [kind: lock, placed_by: you]}}]}
  lock: {count: 1, on_battle: [{gain: 30, if: {any: token, in: here, where: [kind: key, placed_by: you]}}]}
areas:
  glade: {capacity: 7, score: 1}
"""


@pytest.fixture(scope="module")
def planted(tmp_path_factory):
    folder = tmp_path_factory.mktemp("planted")
    return study("impact", write(folder / "mine.yaml", PLANTED), "--pairs", "--out", folder / "run", games=1500)


def test_planted_components_are_found_and_the_greatest_are_measured_again(planted):
    components = {each["id"]: each for each in planted["cells"][0]["components"]}
    assert components["jackpot"]["labels"] == ["overpowered", "swingy"]
    assert components["dud"]["labels"] == ["dead"]
    assert components["dud"]["advantage"]["verdict"] == "negligible"
    assert components["ash"]["labels"][0] == "overpowered"
    assert components["elm"]["labels"] == components["yew"]["labels"] == ["weak"]  # as a playtest has it
    assert "Mend Ash first" in planted["findings"][0]
    for best in ("jackpot", "ash"):
        first, again = components[best]["advantage"], components[best]["fresh_seeds"]["advantage"]
        assert again["value"] != first["value"] == pytest.approx(again["value"], abs=0.04)
    assert "Jackpot is overpowered and swingy" in planted["findings"][0]


def test_a_planted_combination_is_confirmed_on_fresh_seeds(planted):
    pairs = planted["cells"][0]["pairs"]
    assert len(pairs) == 6
    assert [pair["ids"] for pair in pairs if pair["confirmed"]] == [["key", "lock"]]
    assert pairs[0]["fresh_seeds"]["low"] > 0.03


def test_every_ruling_is_flipped(planted):
    rulings = {each["name"]: each for each in planted["cells"][0]["rulings"]}
    assert len(rulings) == 6
    assert (rulings["table_refill"]["verdict"], rulings["table_refill"]["games_changed"]) == ("negligible", 0)


def test_bosk_has_its_own_experiments():
    (cell,) = study("impact", "bosk/deep-lake", "--players", 2, games=100)["cells"]
    assert [(each["id"], each["text"]["games_changed"] > 50) for each in cell["components"]] == [("lake", True)]
    assert cell["options"].keys() >= {"cover", "squirrel_tile", "terrain:meadow", "tree:4", "tile:8"}
    assert len(cell["rulings"]) == 4
    assert len(cell["prices"]["points_per_leaf"]["each"]) == 8


def play(pack, games=60, forbidden=(), roles=()):
    cell = Cell(("random",) * 3, games, forbidden=forbidden)
    return play_chunk(pack.design, Settings("", (), 1, roles, (cell,)), Chunk(0, 0, games))


def test_only_the_restricted_player_holds_the_squirrel_to_the_end():
    games = play(load_pack("bosk"), forbidden=("squirrel_tile",))
    rounds = games.counters["tile_rounds"][:, :3, 7]
    assert (rounds[games.bots == 0] == 8).all()
    assert (rounds[games.bots != 0] < 8).any()
    assert (
        games.counters["terrain_points"].sum(1) == games.scores.sum(1) - games.counters["summer_points"].sum(1)
    ).all()


def test_a_tile_or_tree_that_is_avoided_comes_last():
    pack = load_pack("bosk")
    games = play(pack, forbidden=("tile:5",))
    assert (games.counters["tile_rounds"][:, :3, 3][games.bots == 0] == 8).all()
    match, tags = Match(pack.design, (0, 0)), pack.design.engine().move_tags
    planting = (contract.move_tags(match.position, match.engine.rules, move) for move in match.options().values())
    assert [tags[each.bit_length() - 1] for each in planting] == ["tree:1", "tree:2", "tree:3", "tree:4"]


def test_a_player_who_may_not_cover_covers_less():
    free, restricted = (play(load_pack("bosk"), 200, forbidden) for forbidden in ((), ("cover",)))
    assert restricted.counters["covered"].sum() < 0.95 * free.counters["covered"].sum()


def test_the_counters_behind_prices_agree_with_the_games():
    pack = load_pack("buckleforest")
    games = play(pack, roles=("fox", "owl", "gale"))  # none of whom can call a battle
    price, filler, filled = pack.design.probes().prices.rates
    assert (price.count(games).sum(axis=1) == games.scores.sum(axis=1)).all()
    assert (filler.count(games).sum(axis=1) == games.counters["battles_won_by_instigator"]).all()
    assert (filled.count(games).sum(axis=1) == games.counters["battles"]).all()
    capacities = [area.spec.capacity for area in pack.design.pieces.areas]
    assert (price.per(games) <= capacities).all()
    assert (price.per(games)[filler.count(games)] >= 1).mean() > 0.95
    assert not filled.count(with_hare := play(pack, roles=("fox", "owl", "hare"))).all()
    assert filled.per(with_hare).all()


@pytest.mark.parametrize("changes", [(), ("limits.hand=5",)], ids=["room", "full hands"])
def test_a_head_start_goes_to_one_seat_and_blanks_to_the_rest(changes):
    pack = load_pack("buckleforest/mean", [parse_change(each) for each in (*changes, "areas.spring=remove")])
    design = with_tree(pack, pack.design.probes().head_starts.hand_out(pack.tree, 3, 1, ["truce", None])).design
    position = Match(design, [0, 1, 2], seed=4).position
    tokens = position.tokens[: position.token_count]
    held = Counter((int(each.zone) - FIRST_HAND, design.pieces.kinds[each.kind].id) for each in tokens if each.kind > 5)
    extras = {key: count for key, count in held.items() if key[0] < 3}
    assert extras == {(0, "spare-blank"): 2, (1, "truce"): 1, (1, "spare-blank"): 1, (2, "spare-blank"): 2}
    assert held.total() == np.sum([each.spec.count for each in pack.design.pieces.neutrals[:6]]) + 6 + 5


def test_a_token_made_per_wizard_is_switched_off_in_all_its_versions():
    pack = load_pack("buckleforest/mean", [parse_change("tokens.hex-fox.on_faceup=[draw: 1]")])
    (hexes,) = (each for each in subjects_of(pack) if each.id.startswith("hex"))
    blanked = without_text(pack, hexes).design.pieces.neutrals
    assert not any(each.effects for each in blanked if each.id.startswith("hex"))


def test_a_variant_that_runs_away_is_skipped_and_the_rest_are_played():
    again = "[take: this, place: {token: this, to: here, face: up}]"
    loop = "{count: 9, on_faceup: [{if: {hand_limit: you, is: 10}, then: " + again + "}]}"
    guard = "{name: Guard, always: [{add: 1, to: hand_limit, of: {every: player}}]}"
    write("mine.yaml", f"extends: buckleforest\ntokens: {{loop: {loop}}}\nrules: {{guard: {guard}}}")
    found = workbench_json("impact", "mine.yaml", *QUICK, "--games", 4, "--players", 2, "--roles", "fox,owl")
    assert [each["trial"] for each in found["skipped"]] == ["without the text of Guard"]
    assert len(found["cells"][0]["options"]) == 3


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(("buckleforest", "--bots", "greedy,random"), "equal skill"), (("bosk", "--pairs"), "two kinds of token")],
)
def test_what_cannot_be_measured_is_refused(arguments, message):
    assert message in refused("impact", *arguments)


def test_bosks_pieces_are_ranked_by_what_it_costs_to_avoid_them():
    dear = "terrains.lake.on_leaf=[gain: 20]"
    found = study("impact", "bosk", "--players", 2, "--set", dear, "--only", "lake,meadow,4-tree,Tile 8", games=60)
    assert next(iter(options := found["cells"][0]["options"])) == "terrain:lake"
    assert options.keys() == {"terrain:lake", "terrain:meadow", "tree:4", "tile:8"}
    assert not any("not ranked" in each for each in found["findings"])


def test_a_component_without_text_is_ranked_by_taking_it_out():
    areas = "  glade: {capacity: 4, score: 1}\n  dell: {capacity: 4, score: 1}\n  peak: {capacity: 4, score: 40}\n"
    pack = PLANTED.partition("tokens:")[0] + "tokens: {blank: {count: 9}}\nareas:\n" + areas
    found = study("impact", write("mine.yaml", pack.replace("areas_total: 10", "areas_total: 99")), games=60)
    ranked = [each for each in found["cells"][0]["components"] if each["kind"] == "area"]
    assert (len(ranked), ranked[0]["id"], ranked[0]["labels"], ranked[0]["text"]) == (3, "peak", ["swingy"], None)
    assert ranked[0]["presence"]["differences"]["margin"]["low"] > 20
    assert not found["skipped"]


def test_a_ruling_that_leaves_games_unfinished_is_said_to_change_a_verdict():
    thin = ("--set", "tokens={mimic: remove, windfall: remove}", "--players", 2, "--roles", "fox,owl")
    found = workbench_json("impact", "buckleforest", *thin, "--bots", "random", "--games", 40)
    (said,) = (each for each in found["findings"] if "a verdict" in each)
    assert re.search(r'a verdict: with spent tokens "removed", [0-9.]+% of games never finish\.', said)
    assert found["cells"][0]["rulings"][0]["name"] == "spent_tokens"

    tables = {name: read_csv(text) for name, text in downloads(found["report"]).items()}
    assert not any(re.search(r"\d.* to .*\d\)", cell) for rows in tables.values() for row in rows for cell in row)
    row = next(row for row in tables["rulings.csv"] if row[4] == "Unfinished games")
    stalls = found["cells"][0]["rulings"][0]["differences"]["stall_rate"]
    assert list(map(float, row[5:9])) == pytest.approx([40, stalls["value"], stalls["low"], stalls["high"]], abs=1e-6)


def test_labels_from_games_that_were_cut_off_say_so():
    cut = write("mine.yaml", PLANTED.replace("turns: 200", "turns: 1"))
    headline = study("impact", cut, games=200)["findings"][0].partition(". ")[0]
    assert headline.endswith("dead, but many of the games played never reached a proper end")


def test_bots_that_learn_play_every_head_start_with_one_set_of_weights():
    found = workbench_json("impact", write("mine.yaml", PLANTED), "--only", "jackpot", "--games", 90, "--out", "run")
    keys = [trial["key"] for trial in json.loads(Path("run/study.json").read_text())["trials"]]
    starts = [at for at, key in enumerate(keys, 1) if key[0] in ("start", "blanks") and "again" not in key]
    assert len(starts) == 3
    assert len({next(Path("run").glob(f"trials/{at}/weights/*")).read_bytes() for at in starts}) == 1
    assert [each["id"] for each in found["cells"][0]["swings"]] == ["jackpot"]


def test_an_area_is_priced_by_what_it_costs_to_stay_out_of_it():
    areas = "areas: {glade: {capacity: 4, score: 9}, dell: {capacity: 4, score: 3}, peak: {capacity: 4, score: 3}}"
    pack = PLANTED.partition("tokens:")[0].replace("areas: 2", "areas: 3") + f"tokens: {{blank: {{count: 9}}}}\n{areas}"
    options = ("--price", "areas.glade.score=0,3,9", "--bots", "greedy", "--games", 400, "--no-report")
    price = workbench_json("impact", write("mine.yaml", pack), *options)["cells"][0]["price"]
    assert [each["verdict"] for each in price["values"]] == ["weak", "fair", "strong"]
    assert price["fair"] == 3
