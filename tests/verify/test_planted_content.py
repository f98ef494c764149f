"""Faults in a pack are caught, shrunk, and shown by the saved example."""

from pathlib import Path

import pytest
import yaml

from tests.commands import ROOT, workbench, write
from tests.verify.verifying import caught, verified

pytestmark = pytest.mark.slow

FEW_HEXES = """
    extends: buckleforest/mean
    tokens: {hex: {count: %d}}
    invariants:
      few-hexes:
        text: A hand never holds more than three hexes.
        each: player
        always: {count: tokens, in: hand, where: {kind: hex}, at_most: 3}
"""
# The bonus is there only while the battle is fought, when nobody has a decision to make.
FLEETING_BONUS = """
    extends: buckleforest
    areas:
      clearing: {always: [{if: {is: [battlefield, here]}, then: {add: 11, to: score}}]}
    invariants:
      modest-areas: {when: on_win, always: {score: here, at_most: 12}}
"""
THREE_STARS = """
    extends: buckleforest
    tokens:
      sun: {name: Sun, count: 1}
      moon: {name: Moon, count: 1}
      comet:
        count: 1
        on_faceup:
          - if: [{any: token, where: {kind: sun}}, {any: token, where: {kind: moon}}]
            then: {use_power: this}
"""


def test_two_players_stall_when_spent_tokens_are_removed():
    options = ("--players", 2, "--set", "rulings.spent_tokens=removed")
    failure = caught("buckleforest", "game-finishes", *options)
    assert "stalls" in failure["message"]
    assert "38 tokens for 51 places" in failure["message"]
    assert failure["moves"][-2:] == ["pass", "pass"]
    assert failure["decisions"] < failure["shortened_from"]


def test_a_game_that_is_cut_off_is_caught():
    failure = caught(write("mine.yaml", "extends: buckleforest\nlimits: {turns: 5}"), "game-finishes")
    assert "cut off at its limit of 5 turns" in failure["message"]
    assert len(failure["moves"]) == 5


def test_a_question_after_the_last_turn_is_not_taken_for_a_turn_too_many():
    pack = "extends: buckleforest\nlimits: {turns: 1}\nrules: {tip: {on_game_end: {may: {gain: 1}}}}"
    assert caught(write("mine.yaml", pack), "game-finishes", games=1)["decisions"] == 2


def test_an_endless_loop_is_caught_and_named():
    pack = """
        extends: buckleforest
        areas:
          hill: {on_place: [{place: placed, to: marsh, face: down}]}
          marsh: {on_place: [{place: placed, to: hill, face: down}]}
    """
    failure = caught(write("mine.yaml", pack), "effects-end")
    assert "The effects of `Hill` and `Marsh` go on for ever" in failure["message"]
    assert failure["decisions"] == 1


def test_a_rare_combination_of_three_tokens_is_found_by_the_sweep():
    pack = write("mine.yaml", THREE_STARS)
    assert verified(pack, "--players", 2, games=1)["passed"]  # with the same two machines as below
    failure = caught(pack, "effects-end", "--players", 2, games=599)
    assert "`Comet` goes on for ever" in failure["message"]
    assert failure["moves"][-1].startswith("place comet")
    assert failure["decisions"] < failure["shortened_from"]


def test_a_broken_invariant_names_its_culprit_and_its_example_stops_failing_when_the_moves_are_illegal():
    failure = caught(write("mine.yaml", FEW_HEXES % 2), "invariants.few-hexes", "--players", 6)
    assert "hand is 4." in failure["message"]
    assert any(f"It fails for {wizard}:" in failure["message"] for wizard in failure["seats"])

    write("mine.yaml", (FEW_HEXES % 2).replace("at_most: 3", "at_most: 10"))
    assert workbench("examples", failure["example"]).stdout == "The example holds.\n"
    write("mine.yaml", FEW_HEXES % 2 + "    limits: {hand: 5}")
    illegal = workbench("examples", failure["example"])
    assert illegal.exit_code == 0
    assert "is no longer legal" in illegal.stdout


def test_an_invariant_at_a_moment_sees_what_no_decision_does():
    failure = caught(write("mine.yaml", FLEETING_BONUS), "invariants.modest-areas")
    assert "the score of the area is 13" in failure["message"]
    assert [move.split()[2] for move in failure["moves"]] == ["clearing"] * 3


def test_an_invariant_that_the_set_up_breaks_needs_no_moves():
    pack = "extends: buckleforest\ninvariants: {modest: {never: {any: area, where: {more_than: [score, 9]}}}}"
    failure = caught(write("mine.yaml", pack), "invariants.modest")
    assert failure["moves"] == []
    assert "It fails for great-oak" in failure["message"]


def test_an_invariant_sees_facedown_tokens_and_effects_still_do_not():
    pack = """
        extends: buckleforest
        rules: {peeking: {on_place: {gain: 1, if: [not: placed_faceup, {kind: fox, of: placed}]}}}
        invariants:
          blind: {never: {any: token, in: table, where: [facedown, {kind: fox}]}}
    """
    failure = caught(write("mine.yaml", pack), "invariants.blind")
    assert "It fails for the fox in" in failure["message"]
    found = verified("mine.yaml", "--players", 6, "--set", "invariants.blind=remove")
    assert [each["component"] for each in found["never_fired"]] == ["Peeking"]


def test_an_invariant_that_cannot_be_worked_out_is_bad_input():
    pack = """
        extends: buckleforest
        invariants:
          fine: {always: yes}
          vast: {always: {times: [5000, 5000], at_least: 0}}
    """
    result = workbench("verify", write("mine.yaml", pack), "--games", 1)
    assert result.exit_code == 2
    assert "mine.yaml:4:3: This invariant makes a number beyond 1,000,000" in result.stderr


def test_an_invariant_is_tested_once_the_game_is_over():
    pack = "extends: bosk\ninvariants: {short: {always: {at_most: [turn_number, 33]}}}"
    assert len(caught(write("mine.yaml", pack), "invariants.short", "--players", 2, games=2)["moves"]) == 33


def test_a_bosk_invariant_can_break_in_the_middle_of_a_turn():
    pack = """
        extends: bosk
        invariants:
          bare-ground:
            each: terrain
            never: {any: square, where: {not: empty}}
    """
    failure = caught(write("mine.yaml", pack), "invariants.bare-ground", "--players", 2, games=1)
    assert failure["decisions"] == 2 * 16 + 1 + 3  # the planting, the wind, then a tree, a tile and a square


def test_a_saved_example_is_never_overwritten():
    pack = write("mine.yaml", "extends: buckleforest")
    first, again, other = (verified(pack, "--set", f"limits.turns={n}")["failure"]["example"] for n in (1, 1, 2))
    assert first == again != other
    assert yaml.safe_load(Path(first).read_text())[0]["set"] == {"limits.turns": "1"}


def test_an_example_saved_by_the_first_version_still_fails():
    result = workbench("examples", ROOT / "tests" / "fixtures" / "format-1-stall-examples.yaml")
    assert result.exit_code == 1
    assert "Move 51 breaks `game-finishes`" in result.stdout
