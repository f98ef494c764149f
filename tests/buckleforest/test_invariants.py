"""Random play keeps the invariants, on packs with random numbers."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.buckleforest.invariants import check_position
from tests.buckleforest.plain_components import AREAS, PACKS, RULINGS, WIZARDS
from tests.buckleforest.playing import design_of, is_playing, random_game
from tests.buckleforest.worlds import CROWDED, SMUGGLERS
from workbench.engine.outcome import Ending
from workbench.games.buckleforest.kernels.records import LEDGER_SIZE, BattleStep, Count

SETTINGS = {
    **{f"rulings.{name}": st.sampled_from(values) for name, values in RULINGS.items()},
    **{f"tokens.{kind}.count": st.integers(0, 20) for kind in ("mimic", "blank", "windfall")},
    **{f"wizards.{wizard}.in_hand": st.integers(0, 5) for wizard in WIZARDS[:2]},
    **{f"areas.{area}.capacity": st.integers(1, 12) for area in AREAS},
    "areas.marsh.score": st.integers(-5, 20),
    "setup.areas": st.integers(0, len(AREAS)),
    "limits.hand": st.integers(5, 15),
    "limits.turns": st.integers(1, 200),
}


@pytest.mark.slow
@settings(max_examples=25)
@given(
    pack=st.sampled_from([*PACKS, SMUGGLERS]),
    changes=st.fixed_dictionaries({}, optional=SETTINGS),
    players=st.integers(2, 6),
    seed=st.integers(0, 2**32),
)
def test_random_play_keeps_the_invariants_and_ends(pack, changes, players, seed):
    design = design_of(pack, *(f"{path}={value}" for path, value in changes.items()))
    for decisions, position in enumerate(random_game(design, players, Random(seed))):
        check_position(design, position)
        assert decisions < 10_000
        # In these packs a tile leaves only by a battle that is fought to the end.
        begun, called_off = position.counts[[Count.BATTLES, Count.BATTLES_CALLED_OFF]]
        fought = begun - called_off - (position.battle.step != BattleStep.NO_BATTLE)
        assert position.row_length + position.area_deck_length + fought == len(AREAS)
    assert position.status.ending in (Ending.FINISHED, Ending.STALLED, Ending.CAPPED)


@pytest.mark.slow
def test_dozens_of_facedown_tokens_leave_memories_true():
    design = design_of(SMUGGLERS, *CROWDED)
    longest = 0
    for position in random_game(design, 2, Random(1), prefer_facedown=0.97):
        longest = max(longest, position.memories["hands"]["length"].max())
        if position.status.turns % 10 == 0 or not is_playing(position):
            check_position(design, position)
    assert longest == LEDGER_SIZE
