"""Random play keeps the invariants, on packs with random numbers, and each invariant can fail."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.buckleforest import invariants
from tests.buckleforest.invariants import InvariantError, check_position
from tests.buckleforest.plain_components import AREAS, PACKS, RULINGS, WIZARDS
from tests.buckleforest.playing import deal, design_of, is_playing, random_game, row_of, zones_of
from tests.buckleforest.worlds import CROWDED, SMUGGLERS
from workbench.games.buckleforest.kernels.knowledge import Line
from workbench.games.buckleforest.kernels.records import DECK, FIRST_HAND, LEDGER_SIZE, BattleStep, Count
from workbench.games.outcome import Ending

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


def test_dozens_of_facedown_tokens_leave_memories_true():
    design = design_of(SMUGGLERS, *CROWDED)
    longest = 0
    for position in random_game(design, 2, Random(1), prefer_facedown=0.97):
        longest = max(longest, position.memories["hands"]["length"].max())
        if position.status.turns % 10 == 0 or not is_playing(position):
            check_position(design, position)
    assert longest == LEDGER_SIZE


def _set(field, value):
    """Damage to a field of the first token in seat 1's hand."""

    def damage(position):
        position.tokens[field][zones_of(position)[FIRST_HAND][0]] = value

    return damage


def _write(array, index, value):
    array[index] = value


def _believe_in_a_wrong_token(position):
    _set("seen_by", 1)(position)
    ledger = position.memories[1].hands[0]
    ledger.length, ledger.entries[0] = 1, (Line.KNOWN_IN, WIZARDS.index("hare"))


DAMAGE = {
    "ran away": lambda position: setattr(position.status, "ending", Ending.BROKEN),
    "in no zone": _set("after", -1),
    "miscounted": lambda position: _write(position.zones["count"], DECK, 0),
    "wrong zone": _set("zone", DECK),
    "backwards": _set("before", 3),
    "not those of the pack": _set("kind", WIZARDS.index("owl")),
    "in two places": lambda position: _write(position.area_deck, 0, position.row[0]),
    "too many tiles": lambda position: _write(position.players["tiles"], 0, 1),
    "wrong column": lambda position: _write(position.areas["column"], row_of(position)[0], 2),
    "over its capacity": lambda position: _write(position.areas["capacity"], row_of(position)[0], -1),
    "left unfought": lambda position: _write(position.areas["called"], row_of(position)[0], True),
    "runs on": lambda position: setattr(position.status, "turns", 1_000),
    "hidden from its owner": _set("seen_by", 2),
    "cannot see a public": lambda position: _write(position.tokens["faceup"], zones_of(position)[DECK][0], True),
    "more than is believed": lambda position: position.memories["deck_ceiling"].fill(0),
    "rules out the truth": _believe_in_a_wrong_token,
    "nobody is to move": lambda position: setattr(position.status, "to_move", 2),
}


@pytest.mark.parametrize("complaint", DAMAGE)
def test_a_damaged_position_is_caught(complaint):
    design = design_of("buckleforest")
    position = deal(design, WIZARDS[:2], seed=1)
    check_position(design, position)
    DAMAGE[complaint](position)
    with pytest.raises(InvariantError, match=complaint):
        check_position(design, position)


def test_an_overfull_hand_is_caught():
    position = deal(design_of("buckleforest", "wizards.fox.in_hand=6"), WIZARDS[:2], seed=1)
    with pytest.raises(InvariantError, match="over the limit"):
        check_position(design_of("buckleforest", "limits.hand=5"), position)


def test_a_position_with_no_move_is_caught(monkeypatch):
    design = design_of("buckleforest")
    monkeypatch.setattr(invariants, "moves_of", lambda design, position: [])
    with pytest.raises(InvariantError, match="no move"):
        check_position(design, deal(design, WIZARDS[:2], seed=1))
