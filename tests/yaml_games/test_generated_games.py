"""Laws that hold whatever the rules say. The suite has bounds checks on, so an overrun raises."""

from collections import Counter

import numpy as np
import pytest
from hypothesis import Phase, assume, given, settings
from hypothesis import strategies as st

from tests.bots.deciding import play
from tests.commands import workbench
from tests.learning import teaching
from tests.yaml_games.generating import Author
from tests.yaml_games.playing import Table, as_text, design_of, first_breach
from workbench import start
from workbench.engine.faults import RunawayError

pytestmark = pytest.mark.slow
AS_FOUND = settings(phases=[Phase.generate])  # a smaller seed is no smaller a game
randoms, seats = st.randoms(use_true_random=True), st.integers(2, 4)
THE_AUTHORS_FAULT = ("effects-end", "game-finishes")  # a card that uses its own text, say, or `go_next: you` for ever


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("generated")


@settings(AS_FOUND, max_examples=12)
@given(random=randoms, players=seats)
def test_a_generated_game_keeps_every_law_of_verify(folder, random, players):
    design = design_of(as_text(Author(random, conserves=False).game()), folder)
    assert first_breach(design, players, range(3), allowed=THE_AUTHORS_FAULT) is None


def census(view):
    return Counter(piece for holder in (view, *view["players"]) for zone in holder["zones"].values() for piece in zone)


@settings(AS_FOUND, max_examples=4)
@given(random=randoms, players=seats)
def test_pieces_are_conserved_and_an_imagined_game_looks_the_same(folder, random, players):
    tree = Author(random, conserves=True).game()
    pieces = Counter({id_: card["count"] for id_, card in tree["cards"].items()}, pawn=players, bone=2)
    try:
        game = Table(design_of(as_text(tree), folder), players)
        for _ in range(40):
            assert census(game.view()) == pieces
            if not game.moves:
                break
            assert game.imagined(0).view(game.to_move) == game.view(game.to_move)
            assert game.counter("stash", seen_by=1)[1:] == [None] * (players - 1)
            game.play(random.choice(game.moves))
    except RunawayError:
        assume(False)


@settings(AS_FOUND, max_examples=3)
@given(random=randoms, players=seats)
def test_a_seed_gives_the_same_games_between_bots(folder, random, players):
    text, bots = as_text(Author(random, conserves=False).game()), ("greedy", *["random"] * (players - 1))
    try:
        first, second = (play(design_of(text, folder), bots, 2).fingerprints.tolist() for _ in range(2))
    except RunawayError:
        assume(False)
    assert first == second


@settings(AS_FOUND, max_examples=6)
@given(random=randoms, players=seats)
def test_a_generated_game_can_be_learned(folder, random, players):
    design = design_of(as_text(Author(random, conserves=False).game()), folder)
    weights = teaching.trained(design, 0.02, players)
    assert np.isfinite(weights.rows).all()
    try:
        games = [teaching.play(design, weights, ("expert:1", *["learned"] * (players - 1)), 1) for _ in range(2)]
    except RunawayError:
        assume(False)
    assert games[0].fingerprints == games[1].fingerprints


@settings(AS_FOUND, max_examples=2)
@given(random=randoms, players=seats)
def test_a_generated_game_is_explained_and_plays_the_same_by_hand_as_compiled(folder, random, players):
    """`start` runs the kernels as plain Python, and tells each event."""
    design, path = design_of(as_text(Author(random, conserves=False).game()), folder), str(folder / "game.yaml")
    assert workbench("explain", path).exit_code == 0
    try:
        by_hand = start(path, players=players, seed=1)
        compiled = Table(design, players, seed=1)
        for _ in range(25):
            assert (by_hand.to_move, by_hand.scores) == (compiled.to_move, compiled.scores)
            assert by_hand.moves() == compiled.moves
            if not compiled.moves:
                break
            move = random.choice(compiled.moves)
            compiled.play(move)
            by_hand.play(move)
    except RunawayError:
        assume(False)
