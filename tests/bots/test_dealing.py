"""Seats, wizards, bots and deals are arranged so that a playtest can tell their effects apart."""

import pytest

from tests.bots.deciding import NEWCOMERS, play
from tests.buckleforest.playing import area_deck_of, deal, design_of, row_of
from tests.engine.uniformity import is_uniform
from workbench.games.buckleforest.kernels.records import DECK
from workbench.games.buckleforest.referee.view import View


def test_every_seating_of_wizards_is_equally_likely_whichever_bot_sits_first():
    outcomes = play(design_of("buckleforest", "limits.turns=1"), ("random",) * 3, games=9_000)
    seatings = [(*roles, bots[0]) for roles, bots in zip(outcomes.roles.tolist(), outcomes.bots.tolist(), strict=True)]
    assert is_uniform(seatings, 6 * 5 * 4 * 3)


def test_named_wizards_keep_their_seats_while_the_bots_move_round():
    design = design_of("buckleforest")
    outcomes = play(design, ("random",) * 3, games=3, roles=("hare", "fox", "mole"))
    assert [[design.roles[role] for role in roles] for roles in outcomes.roles] == [["hare", "fox", "mole"]] * 3
    assert outcomes.bots.tolist() == [[0, 1, 2], [2, 0, 1], [1, 2, 0]]


@pytest.mark.slow
def test_the_top_token_and_the_first_tile_are_fair_and_independent():
    design = design_of("buckleforest", *(f"tokens.{kind}.count=5" for kind in ("mimic", "blank", "windfall")))
    positions = (deal(design, ["fox", "owl"], seed) for seed in range(1_500))
    assert is_uniform(((each.tokens[each.zones[DECK].oldest].kind, each.row[0]) for each in positions), 5 * 10)


@pytest.mark.parametrize(("change", "extra"), [("tokens.mimic.count=7", "mimic"), ("tokens.zorp.count=1", "zorp")])
def test_one_more_token_leaves_the_rest_of_the_deal_as_it_was(change, extra):
    designs = design_of("buckleforest"), design_of(NEWCOMERS, change)
    for seed in range(20):
        before, after = (View(design.pieces, deal(design, ["fox", "owl", "hare"], seed)) for design in designs)
        deck = after.kinds(DECK)
        without_one = [deck[:index] + deck[index + 1 :] for index, kind in enumerate(deck) if kind == extra]
        assert before.kinds(DECK) in without_one
        assert row_of(before.position) == row_of(after.position)
        assert area_deck_of(before.position) == area_deck_of(after.position)
