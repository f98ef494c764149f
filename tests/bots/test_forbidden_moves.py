"""A bot can be forbidden a sort of move, to measure what that sort is worth."""

from random import Random

import pytest

from tests.bots.deciding import choose, play_turn
from tests.buckleforest.playing import design_of, is_playing, match_from, moves_of, random_game
from workbench.games.buckleforest.kernels.moves import Sort, unpack_move
from workbench.runs.chunks import Chunk, play_chunk
from workbench.runs.settings import Cell, Settings

FIRST_RELEASE = [4204147593606558449, 2501346184653343790]
each_bot = pytest.mark.parametrize("name", ["random", "greedy", "search:30"])


@each_bot
@pytest.mark.parametrize("sort", [Sort.PLACE_UP, Sort.PLACE_DOWN, Sort.DRAW_TOKEN], ids=lambda sort: sort.name)
def test_a_forbidden_move_is_avoided_wherever_there_is_another(name, sort):
    design, temptations = design_of("buckleforest/advanced"), 0
    for seed, position in enumerate(random_game(design, 3, Random(1))):
        moves = moves_of(design, position) if is_playing(position) else []
        if allowed := [move for move in moves if unpack_move(move)[0] != sort]:
            assert choose(design, position, seed, name, forbidden=[sort.name.lower()]) in allowed
            temptations += choose(design, position, seed, name) not in allowed
    assert temptations > 0


@each_bot
def test_a_forbidden_move_is_made_when_there_is_no_other(name):
    design = design_of("buckleforest")
    match = match_from(design, "[fox, owl]", "{table: {marsh: []}, deck: [blank]}")
    assert play_turn(design, match, seed=1, name=name, forbidden=["draw_token"]) == "draw token"


def test_the_search_plans_without_them_except_in_runs_stored_before_it_did():
    def fingerprints(**options):
        cell = Cell(("search:30", "random"), 2, forbidden=("place_up",), **options)
        games = play_chunk(design_of("buckleforest/advanced"), Settings("", (), 1, (), (cell,)), Chunk(0, 0, 2))
        return games.fingerprints.tolist()

    assert fingerprints(plans_within_limits=True) != fingerprints() == FIRST_RELEASE
