"""What Buckleforest's bots work out for themselves, and the moves that they pass over."""

from random import Random

import pytest

from tests.buckleforest.playing import apply, deal, design_of, is_playing, moves_of, random_game
from tests.buckleforest.worlds import disguise
from tests.learning.teaching import trained
from workbench.bots.bot import Bot, equip, new_workspace
from workbench.bots.decide import decide
from workbench.bots.learning.weights import as_networks
from workbench.engine.kernels import contract
from workbench.engine.kernels.observation import Observation, digest_of, start_observation
from workbench.games.buckleforest.kernels.moves import Sort
from workbench.language.records import allocate, duplicate

pytestmark = pytest.mark.slow


def seen_by(design, position, player):
    start_observation(seen := allocate(Observation), player, int(position.status.players))
    contract.observe(position, design.engine().rules, player, seen)
    seen.noticed = seen.outline.end
    return seen


def test_counting_tokens_gives_away_nothing_hidden():
    design, rng = design_of("buckleforest/advanced"), Random(2)
    for position in random_game(design, 3, rng):
        if is_playing(position):
            player = int(position.status.to_move)
            real, other = (digest_of(seen_by(design, each, player)) for each in (position, disguise(position, rng)))
            assert real == other


def test_a_draw_looks_the_same_whatever_is_drawn():
    design, rng = design_of("buckleforest"), Random(1)
    start, digests = deal(design, ("fox", "owl"), 1), set()
    for _ in range(8):
        apply(design, world := disguise(start, rng), int(Sort.DRAW_TOKEN))
        digests.add(digest_of(seen := seen_by(design, world, 0)))
        assert seen.unknown == seen_by(design, start, 0).unknown
    assert len(digests) == 1


def test_poor_moves_rest_for_a_few_rounds_of_one_game():
    design = design_of("buckleforest")
    engine, bot, start = design.engine(), allocate(Bot), deal(design, ("fox", "owl"), 1)
    workspace = new_workspace(engine, as_networks([trained(design, 0.2)]))
    equip(bot, "learned", engine)
    bot.looseness = 1

    def weighed(turn):
        position = duplicate(start)
        position.status.turns = turn
        decide(position, engine.rules, bot, workspace)
        return workspace[1][0].count

    every = len(moves_of(design, start))
    assert weighed(0) == every
    assert 1 < weighed(2) < every
    assert weighed(14) == every
    bot.chance.seed += 1  # as in another game
    assert weighed(14) == every
