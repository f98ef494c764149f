"""Bots use all that their player knows, and nothing else."""

from random import Random

import pytest

from tests.bots.deciding import choose, play_turn
from tests.buckleforest.playing import design_of, is_playing, match_from, random_game
from tests.buckleforest.worlds import SMUGGLERS, disguise

each_bot = pytest.mark.parametrize("name", ["greedy", "search:60"])


@each_bot
@pytest.mark.parametrize("pack", ["buckleforest/mean", SMUGGLERS], ids=["mean", "smugglers"])
def test_a_decision_does_not_depend_on_anything_hidden(pack, name):
    design, rng, compared = design_of(pack), Random(1), 0
    for players in (2, 4):
        for seed, position in enumerate(random_game(design, players, rng)):
            if is_playing(position) and seed % 2:
                before = position.tobytes()
                assert choose(design, position, seed, name) == choose(design, disguise(position, rng), seed, name)
                assert position.tobytes() == before
                compared += 1
    assert compared > 50


def areas_filled(name, mine, theirs, face):
    """Where owl puts its last token in twelve tries, after placing an owl with that face. Only `mine` can be won,
    and fox will take it if owl waits.
    """
    design = design_of("buckleforest", "rules.turning-up=remove", "areas.spring.score=9", "areas.clearing.score=9")
    table = {mine: "[owl down by fox, blank down by fox]", theirs: "[fox down by fox, fox down by fox]"}
    given = (
        f"{{table: {{clearing: {table['clearing']}, spring: {table['spring']}, great-oak: [], marsh: []}},"
        " hands: {owl: [owl, blank], fox: [blank, fox]}}"
    )
    chosen = set()
    for seed in range(12):
        match = match_from(design, "[owl, fox]", given)
        match.play(f"place owl marsh {face}")
        match.play("place blank great-oak down")
        chosen.add(play_turn(design, match, 100 * seed + len(mine) + (face == "up"), name=name).split()[2])
    return chosen


@each_bot
@pytest.mark.parametrize(("mine", "theirs"), [("clearing", "spring"), ("spring", "clearing")])
def test_what_the_owl_has_seen_guides_it(name, mine, theirs):
    assert areas_filled(name, mine, theirs, "up") == {mine}
    assert areas_filled(name, mine, theirs, "down") != {mine}
