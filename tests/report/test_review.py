"""What the engines count in a reviewed game, against what must be true of it."""

import numpy as np
import pytest

from tests.commands import write
from workbench.engine.packs import load_pack
from workbench.games.buckleforest.battle_ways import Way
from workbench.runs.chunks import Chunk, play_chunk
from workbench.runs.settings import Cell, Settings

pytestmark = pytest.mark.usefixtures("in_empty_folder")

NO_POWERS = (
    "wizards: {"
    + ", ".join(f"{name}: {{on_faceup: []}}" for name in ["fox", "owl", "gale", "mole", "thorn", "hare"])
    + "}\n"
)
AREAS = ["clearing", "spring", "bridge", "hollow", "stones", "ford", "hill", "arena", "marsh", "great-oak"]


def reviewed(pack, bots=("random",) * 3, games=200, is_reviewed=True):
    design = load_pack(pack).design
    settings = Settings("", (), 1, (), (Cell(bots, games),), reviewed_games=games * is_reviewed)
    return design, play_chunk(design, settings, Chunk(0, 0, games))


def planted(text, **options):
    """Totals over all games, by counter and then by id."""
    design, games = reviewed(write("pack.yaml", f"extends: buckleforest\n{text}"), **options)
    totals = {name.removeprefix("review_"): counts.sum(axis=0) for name, counts in games.counters.items()}
    for prefix, pieces in (("token_", design.pieces.kinds), ("area_", design.pieces.areas)):
        ids = [piece.id for piece in pieces]
        totals |= {name: dict(zip(ids, each, strict=True)) for name, each in totals.items() if name.startswith(prefix)}
    return totals


def one_place_each(text=""):
    return "areas:\n" + "".join(f"  {area}: {{capacity: 1{text}}}\n" for area in AREAS)


@pytest.mark.parametrize("pack", ["buckleforest/mean", "buckleforest/expansion", "bosk/evergreen"])
@pytest.mark.parametrize(("bots", "games"), [(("random",) * 3, 200), (("greedy", "random"), 10)])
@pytest.mark.slow
def test_a_review_changes_nothing_in_the_game(pack, bots, games):
    (_, watched), (_, plain) = reviewed(pack, bots, games), reviewed(pack, bots, games, is_reviewed=False)
    assert watched.is_reviewed
    assert not plain.is_reviewed
    assert np.array_equal(watched.fingerprints, plain.fingerprints)
    assert all(np.array_equal(watched.counters[name], counts) for name, counts in plain.counters.items())


@pytest.mark.parametrize("pack", ["buckleforest/mean", "buckleforest/expansion"])
def test_the_review_agrees_with_the_counters_of_every_game(pack):
    _, games = reviewed(pack)
    counters, ways = games.counters, games.counters["review_ways"]
    placed = counters["faceup_placements"] + counters["facedown_placements"]
    assert (counters["review_token_played"].sum(axis=1) == placed).all()
    assert (counters["review_area_played"].sum(axis=1) == placed).all()
    assert (counters["review_area_battles"].sum(axis=1) == counters["battles"]).all()
    assert (ways.sum(axis=1) == counters["battles"] - counters["battles_called_off"]).all()
    assert (ways[:, Way.TIE_TO_LEADER :].sum(axis=1) == counters["battles_tied"]).all()
    assert ways.sum(axis=0).all()


def test_a_token_that_came_into_a_hand_was_played_or_is_stuck_there():
    totals = planted("")
    assert all(totals["token_stuck"].values())
    for kind, drawn in totals["token_drawn"].items():
        assert drawn == totals["token_played"][kind] + totals["token_stuck"][kind]


def test_with_one_token_in_a_battle_it_changes_the_winner_just_when_it_is_a_rivals():
    totals = planted(one_place_each())
    assert sum(totals["token_swung"].values()) == totals["ways"][Way.RIVAL_AHEAD] > 100
    assert [totals["token_swung"][kind] for kind in ("mimic", "blank", "windfall")] == [0, 0, 0]
    assert totals["ways"][Way.TIE_TO_OUTSIDER] == totals["token_battles"]["blank"] + totals["token_battles"]["windfall"]
    assert not any(totals["area_swung"].values())


def test_an_areas_text_changes_the_winner_just_when_it_denies_a_tie():
    totals = planted(one_place_each(", always: [{set: ties, to: nobody}]"))
    assert sum(totals["area_swung"].values()) == totals["ways"][Way.NOBODY] > 20
    assert totals["token_swung"]["mimic"] == totals["token_battles"]["mimic"] > 0


def test_two_copies_that_cover_for_each_other_are_switched_off_together():
    totals = planted("tokens: {peace: {count: 30, before_count: [discard: this, end_battle]}}")
    assert totals["token_swung"]["peace"] == totals["token_battles"]["peace"] == totals["battles_called_off"] > 100


def test_a_token_that_helps_other_areas_is_credited_with_the_battles_it_changes_there():
    totals = planted("tokens: {fire: {count: 9, always: [{add: 3, to: support, in: {every: area, where: adjacent}}]}}")
    assert totals["token_battles"]["fire"] > totals["token_swung"]["fire"] > 20


def test_a_text_fires_once_for_a_stay_and_only_if_it_does_something():
    totals = planted(
        NO_POWERS
        + """tokens:
  twice: {count: 6, on_battle_start: [gain: 1], on_battle: [gain: 1, gain: 1]}
  idle: {count: 6, on_battle: [{gain: 1, if: {count: tokens, in: here, at_least: 50}}]}
  least: {count: 6, always: [{set: wins, to: least}]}
areas:
  hill: {on_win: [gain: 1]}
  ford: {on_win: [{gain: 1, if: {count: tokens, in: here, at_least: 50}}]}
"""
    )
    assert totals["token_fired"]["twice"] == totals["token_played"]["twice"] > 100
    assert totals["token_fired"]["idle"] == 0 < totals["token_played"]["idle"]
    assert (totals["area_fired"]["hill"], totals["area_fired"]["ford"]) == (200, 0)


def test_a_modifier_that_is_always_silenced_in_its_own_battle_never_fires():
    totals = planted(
        "tokens: {least: {count: 12, always: [{set: wins, to: least}]}}\n"
        "rules: {quiet: {on_battle_start: [silence: {every: token, in: here, where: neutral}]}}"
    )
    assert totals["token_fired"]["least"] == totals["token_swung"]["least"] == 0 < totals["token_battles"]["least"]


def test_buckleforests_standings_grow_by_each_areas_score():
    _, games = reviewed(write("pack.yaml", "extends: buckleforest\n" + one_place_each(", score: 1")))
    standings = games.counters["review_standings"]
    assert (games.counters["review_stages"] == 10).all()
    assert (standings.sum(axis=2) == np.arange(1, 11)).all()
    assert (standings[:, -1, :3] == games.scores).all()


def test_an_area_that_is_discarded_unfought_is_a_stage_too():
    totals = planted("areas: {marsh: {on_reveal: [discard_area: here]}}")
    assert (totals["stages"], totals["area_drawn"]["marsh"], totals["area_battles"]["marsh"]) == (10 * 200, 200, 0)


def test_bosks_standings_begin_with_summer_and_count_what_winter_would_pay():
    design = load_pack("bosk").design
    _, games = reviewed("bosk")
    standings, summer = games.counters["review_standings"], games.counters["summer_points"][:, np.newaxis]
    assert (standings[:, :1, :3] == summer[:, :, :3]).all()
    assert (standings[:, 1:] - summer).sum(axis=2).min() >= 0
    gains = (standings[:, :, :3] - summer[:, :, :3]).mean(axis=(0, 2))
    assert (np.diff(gains) > 0).all()
    assert gains[-1] == pytest.approx((games.scores - summer[:, 0, :3]).mean(), rel=0.1)
    assert len(design.questions(3)[0].measures[3].rows) == 9
