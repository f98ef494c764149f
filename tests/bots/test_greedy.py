"""The greedy bot plays well."""

import pytest

from tests.bots.deciding import NEWCOMERS, play_turn
from tests.bots.duels import least_share
from tests.buckleforest.plain_components import PACKS
from tests.buckleforest.playing import design_of, match_from

SEEDS = range(5)


@pytest.mark.parametrize("pack", PACKS)
@pytest.mark.slow
def test_it_beats_random_nine_times_in_ten(pack):
    assert least_share(design_of(pack), "greedy", "random", games=200) >= 0.9


@pytest.mark.parametrize("seed", SEEDS)
def test_it_finds_a_win_that_needs_a_chain_of_choices(seed):
    """A gale in the oak would lose it. Blowing the strong mimic there from the hill wins it."""
    design = design_of(
        "buckleforest", "areas.great-oak.capacity=4", "tokens.mimic.on_battle=[support: {for: instigator, amount: 3}]"
    )
    given = (
        "{table: {hill: [owl up, mimic up, blank up], marsh: [], great-oak: [owl up, owl up, blank up]},"
        " hands: {gale: [gale], owl: [owl, owl]}}"
    )
    match = match_from(design, "[gale, owl]", given)
    assert play_turn(design, match, seed) == "place gale hill up / hill:2 / great-oak"
    assert match.position.players[0].points == 10


@pytest.mark.parametrize("seed", SEEDS)
def test_it_sees_what_a_token_is_for_from_its_text_alone(seed):
    design = design_of(NEWCOMERS)
    given = "{table: {marsh: [owl up, owl up, owl up, owl up, fox up, fox up]}, hands: {fox: [quib, fox, zorp, blank]}}"
    assert play_turn(design, match_from(design, "[fox, owl]", given), seed).startswith("place zorp marsh")
