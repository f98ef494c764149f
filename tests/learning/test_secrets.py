"""A learning bot's move is the same whatever is hidden from it."""

from random import Random

import pytest

from tests.buckleforest.playing import design_of, is_playing, random_game
from tests.buckleforest.worlds import SMUGGLERS, disguise
from tests.learning.teaching import chooser, trained
from tests.yaml_games.playing import Table
from workbench.engine.compiled.chance import Stream
from workbench.engine.kernels import audit
from workbench.engine.packs import load_pack
from workbench.language.records import allocate, duplicate

pytestmark = [pytest.mark.slow, pytest.mark.parametrize("bot", ["learned", "expert:1"])]


def test_in_buckleforest(bot):
    design, rng = design_of(SMUGGLERS), Random(1)
    choose, compared = chooser(design, trained(design, 0.05, 3), bot), 0
    for seed, position in enumerate(random_game(design, 3, rng)):
        if is_playing(position) and seed % 3 == 0:
            assert choose(position, seed) == choose(disguise(position, rng), seed)
            compared += 1
    assert compared > 15


@pytest.mark.parametrize("name", ["draft", "duel", "deck-builder"])
def test_in_a_game_in_yaml(name, bot):
    design, rng, chance = load_pack(name).design, Random(1), allocate(Stream)
    design.auditor()  # which brings in the kernel that disguises
    choose, table, differed = chooser(design, trained(design, 0.05, 3), bot), Table(design, 3), 0
    for seed in range(20):
        real = table.match.position
        other = duplicate(real)
        audit.disguise(other, real, design.engine().rules, chance)
        differed += other.table.cells.tobytes() != real.table.cells.tobytes()
        assert choose(real, seed) == choose(other, seed)
        table.play(rng.choice(table.moves))
    assert differed > 15
