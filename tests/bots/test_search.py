"""The search bot sees further than greedy. `make strength` measures by how much, over many more games."""

import pytest

from tests.bots.deciding import play, play_turn
from tests.bots.duels import least_share
from tests.buckleforest.playing import design_of, match_from


@pytest.mark.slow
@pytest.mark.parametrize(("pack", "games"), [("buckleforest", 100), ("bosk", 40)])
def test_it_outscores_greedy(pack, games):
    """At its measured strength, 72% and 80%, these are enough games to show it on nine seeds in ten."""
    assert least_share(design_of(pack), "search", "greedy", games) > 0.55


@pytest.mark.parametrize("seed", range(4))
def test_it_foresees_a_reply_that_greedy_walks_into(seed):
    """A fox in the oak looks best, but brings it to three tokens with hare's, who then calls it and wins the tie."""
    design = design_of("buckleforest")
    given = "{table: {great-oak: [blank up], spring: []}, hands: {fox: [fox], hare: [hare]}, area_deck: [hill]}"
    assert "great-oak" in play_turn(design, match_from(design, "[fox, hare]", given), seed)
    assert "great-oak" not in play_turn(design, match_from(design, "[fox, hare]", given), seed, name="search")


@pytest.mark.parametrize("bot", ["search:1", "search:3", "search:5000"])
def test_any_budget_plays_a_whole_game(bot):
    design = design_of("buckleforest", "limits.turns=12")
    assert play(design, (bot, "random"), games=1).turns.tolist() == [12]
