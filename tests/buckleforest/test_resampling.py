"""Over random play, an imagined world gives nothing away, and contradicts nothing."""

from functools import cache
from random import Random

import pytest

from tests.buckleforest.playing import (
    apply,
    area_deck_of,
    deal,
    design_of,
    field_of,
    is_playing,
    moves_of,
    random_game,
    zones_of,
)
from tests.buckleforest.worlds import SMUGGLERS, check_is_blind, check_is_faithful, hidden_tokens, imagine, portrait
from workbench.engine.kernels import audit
from workbench.games.buckleforest.kernels.moves import Sort, unpack_move
from workbench.games.buckleforest.kernels.records import DECK, FIRST_HAND, Count
from workbench.language.records import duplicate

each_pack = pytest.mark.parametrize("pack", ["buckleforest/mean", SMUGGLERS], ids=["mean", "smugglers"])


@cache
def decisions(pack):
    """Positions from all stages of games of each size."""
    rng = Random(1)
    games = (random_game(design_of(pack), players, rng) for players in (2, 2, 3, 4, 6))
    return [duplicate(position) for game in games for position in game if is_playing(position) and rng.random() < 0.2]


@pytest.mark.slow
@each_pack
def test_a_world_does_not_depend_on_anything_hidden(pack):
    rng = Random(2)
    for position in decisions(pack):
        check_is_blind(design_of(pack), position, rng)


@pytest.mark.slow
@each_pack
def test_a_world_keeps_every_count_all_that_is_seen_and_the_same_moves(pack):
    design, sheet = design_of(pack), design_of(pack).auditor().worksheet()
    for seed, position in enumerate(decisions(pack)):
        world = imagine(design, position, seed)
        check_is_faithful(design, position, world)
        # Judged by what the viewer remembers, the world must be as believable as the truth.
        assert audit.keeps_view(world, position, design.engine().rules, sheet)


@each_pack
def test_a_world_does_not_tell_which_token_a_rival_placed_facedown(pack):
    design, compared = design_of(pack), 0
    for position in decisions(pack):
        moves = [move for move in moves_of(design, position) if unpack_move(move)[0] == Sort.PLACE_DOWN]
        moves = [move for move in moves if unpack_move(move)[1] == unpack_move(moves[0])[1]]
        portraits = []
        for move in moves:
            after = duplicate(position)
            apply(design, after, move)
            is_secret = after.counts[Count.BATTLES] == position.counts[Count.BATTLES]
            if is_secret and after.status.to_move != position.status.to_move:
                portraits.append(portrait(imagine(design, after, seed=3)))
        assert all(each == portraits[0] for each in portraits)
        compared += len(portraits) > 1
    assert compared >= 10


def test_worlds_vary_in_every_hidden_respect():
    design = design_of("buckleforest/mean")
    position = deal(design, ["fox", "owl"], seed=1)
    for sort in (Sort.DRAW_TOKEN, Sort.DRAW_TOKEN, Sort.PLACE_DOWN):
        apply(design, position, next(move for move in moves_of(design, position) if unpack_move(move)[0] == sort))
    worlds = [imagine(design, position, seed) for seed in range(20)]
    zones, rival = zones_of(position), FIRST_HAND
    on_table = [token for zone in zones[:FIRST_HAND] for token in zone]
    for tokens in (zones[DECK][:1], zones[rival], on_table):
        assert len({tuple(field_of(world, "kind")[token] for token in tokens) for world in worlds}) > 1
    assert len({area_deck_of(world)[0] for world in worlds}) > 1
    assert len({world.deal_seed for world in worlds}) == len({world.machine.chance.seed for world in worlds}) == 20


def _peek_at_a_token(world, position):
    for token in hidden_tokens(position)[:1]:
        world.tokens[token] = position.tokens[token]


def _peek_at_the_tiles(world, position):
    world.area_deck = position.area_deck


def _peek_at_future_shuffles(world, position):
    world.deal_seed = position.deal_seed


def _peek_at_future_rolls(world, position):
    world.machine.chance = position.machine.chance


@pytest.mark.parametrize(
    "peek", [_peek_at_a_token, _peek_at_the_tiles, _peek_at_future_shuffles, _peek_at_future_rolls]
)
def test_a_cheating_sampler_is_caught(peek):
    def cheat(design, position, seed):
        world = imagine(design, position, seed)
        peek(world, position)
        return world

    def check_all():
        for seed, position in enumerate(decisions("buckleforest/mean")):
            check_is_blind(design_of("buckleforest/mean"), position, Random(seed), cheat)

    with pytest.raises(AssertionError):
        check_all()


def test_a_sampler_that_forgets_its_own_hand_is_caught():
    design = design_of("buckleforest/mean")
    position = decisions("buckleforest/mean")[0]
    forgetful = duplicate(position)
    forgetful.tokens["seen_by"][zones_of(position)[FIRST_HAND + position.status.to_move]] = 0
    world = imagine(design, forgetful, seed=1)
    world.tokens["seen_by"] = position.tokens["seen_by"]
    with pytest.raises(AssertionError):
        check_is_faithful(design, position, world)
