"""The engine and its packs against a separate, plain reading of the rules."""

from random import Random

import pytest

from tests.buckleforest.lockstep import Lockstep
from tests.buckleforest.plain_components import PACKS, RULINGS, TURN_LIMIT, WIZARDS
from tests.buckleforest.playing import design_of

DEFAULT_RULINGS = {name: values[0] for name, values in RULINGS.items()}
GAMES_PER_PACK = 15


def play_random_game(pack, number):
    rng = Random(f"{pack} {number}")
    seats = rng.sample(WIZARDS, 2 + number % 5)
    rulings = {name: rng.choice(values) for name, values in RULINGS.items()}
    turn_limit = 30 if number % 7 == 6 else TURN_LIMIT
    game = Lockstep(pack, seats, rulings, turn_limit, rng.getrandbits(60))
    game.play(rng.choice)
    return game.plain


@pytest.mark.slow
@pytest.mark.parametrize("pack", PACKS)
def test_random_games_offer_the_same_moves_and_reach_the_same_positions(pack):
    endings = {play_random_game(pack, number).ending for number in range(GAMES_PER_PACK)}
    assert endings >= {"finished", "capped"}


def test_both_stall_when_the_tokens_run_out():
    game = Lockstep(PACKS[0], WIZARDS[:2], DEFAULT_RULINGS | {"spent_tokens": "removed"}, TURN_LIMIT, seed=1)
    game.play(Random(1).choice)
    assert game.plain.ending == "stalled"


@pytest.mark.parametrize("final_tie", RULINGS["final_tie"])
def test_both_break_a_final_tie_alike(final_tie):
    """Level scores from unequal numbers of tiles are too rare to wait for."""
    game = Lockstep(PACKS[0], WIZARDS[:4], DEFAULT_RULINGS | {"final_tie": final_tie}, turn_limit=1, seed=1)
    for seat, (points, tiles) in enumerate([(6, 1), (6, 2), (5, 3), (6, 2)]):
        game.position.players[seat].points = game.plain.scores[WIZARDS[seat]] = points
        game.position.players[seat].tiles = game.plain.tiles[WIZARDS[seat]] = tiles
    game.play(lambda names: "draw token")
    assert len(game.plain.winners()) == {"shared": 3, "most_areas": 2}[final_tie]


@pytest.mark.parametrize("pack", PACKS)
def test_the_packs_ship_with_the_default_rulings_and_turn_limit(pack):
    content = design_of(pack).pieces.content
    assert {name: content.ruling(name) for name in RULINGS} == DEFAULT_RULINGS
    assert content.limits.turns == TURN_LIMIT


@pytest.mark.parametrize(
    "slip", ["areas.stones.always=[]", "tokens.windfall.on_faceup=[draw: 1]", "tokens.blank.count=7"]
)
def test_an_engine_with_slightly_different_rules_is_caught(slip):
    def play():
        for seed in range(20):
            Lockstep(PACKS[-1], WIZARDS[:3], DEFAULT_RULINGS, TURN_LIMIT, seed, [slip]).play(Random(seed).choice)

    with pytest.raises(AssertionError):
        play()
