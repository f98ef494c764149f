"""Faults in a game's own code are caught, shrunk to the shortest game there is, and shown by the saved example."""

from pathlib import Path

import pytest

from tests.commands import workbench, write
from tests.verify.verifying import caught, verified

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("plug_ins")]


def marbles(fault):
    return write("marbles.yaml", f"game: marbles\nname: Marbles\nfault: {fault}")


# Three in a row takes three draws and three plays, and one more turn since the players alternate.
@pytest.mark.parametrize(
    ("fault", "invariant", "decisions"),
    [
        ("duplicate", "marbles-conserved", 6),
        ("skipped_limit", "hand-limit", 10),
        ("leaky_sampler", "secrets-kept", 4),
        ("telltale_moves", "secrets-kept", 4),
        ("forgetful_sampler", "view-kept", 4),
        ("unawarded_point", "scores-awarded", 6),
        ("idle_move", "moves-apply", 5),
        ("crash", "moves-apply", 6),
        ("poor_copy", "moves-apply", 5),
    ],
)
def test_a_fault_is_caught_and_its_example_holds_once_it_is_mended(fault, invariant, decisions):
    failure = caught(marbles(fault), invariant)
    assert failure["decisions"] == decisions
    marbles("none")
    assert workbench("examples", failure["example"]).exit_code == 0


def test_a_player_left_without_a_move_is_caught():
    failure = caught(marbles("no_pass"), "has-a-move")
    assert failure["moves"].count("draw") == 18


def test_the_sound_game_passes_every_check():
    found = verified(marbles("none"), games=400)
    assert (found["passed"], found["untested"]) == (True, [])


def test_a_fault_in_the_code_is_not_blamed_on_the_pack():
    printed = workbench("verify", marbles("crash"), "--games", 20).stdout
    assert "The game's code raised ValueError: three in a row" in printed
    assert "not in your pack" in printed


def test_a_game_that_supplies_nothing_gets_the_general_checks_and_is_told_of_the_rest():
    found = verified(Path(__file__).parent.parent / "plugin" / "cairn")
    assert found["passed"]
    assert len(found["examples"]) == 1
    assert {"game-finishes", "has-a-move", "moves-apply", "view-kept"} <= set(found["invariants"])
    assert found["untested"] == ["scores-awarded", "secrets-kept"]
