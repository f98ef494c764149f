"""Effects that can be played, but probably do not say what was meant."""

# ruff: noqa: E501 (tables with one case a line)

import pytest

from tests.language.stories import pack_with
from workbench.engine.packs import load_pack
from workbench.inputs.packs.changes import parse_change
from workbench.inputs.problems import InputError


def warnings(change):
    return [warning.message for warning in pack_with(f"tokens.blank.{change}").design.warnings]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("on_faceup={lose: {divide: [points, 2]}, for: {every: player, most: points}}", "This `points` is about `you`, not the player under `for`."),
        ("on_win={gain: {count: tokens, in: hand}, for: winner}", "This `hand` is about `you`, not the player under `for`."),
        ("on_faceup={lose: 1, for: {every: player}, if: {at_least: [points, 5]}}", "This `points` is about `you`, not the player under `for`."),
        ("on_faceup={each: area, if: has_room, do: mark_area}", "This `has_room` is about `here`, not the area under `each`."),
        ("always={set: immune, of: {every: token}, to: yes, if: neutral}", "This `neutral` is about `this`, not the token under `of`."),
        ("on_faceup={each: player, do: {gain: {count: players, where: {more_than: [points, {points: that_player}]}}}}", "`more_than` compares something with itself."),
    ],
)  # fmt: skip
def test_a_word_about_the_wrong_thing_gets_a_warning(change, message):
    (found,) = warnings(change)
    assert message in found


@pytest.mark.parametrize(
    "change",
    [
        "on_faceup={gain: {points: you}, for: {every: player}}",
        "on_faceup={gain: points, for: you}",
        "on_faceup={gain: {points: {of: you}}, for: next_player}",
        "on_faceup={each: player, do: {take: {random: token, in: hand}, for: you}}",
        "on_faceup={gain: 1, for: next_player}",
        "on_faceup={gain: {highest: points, over: players}, for: next_player}",
        "on_faceup={each: player, do: {lose: points, if: {at_least: [points, 5]}}}",
        "on_faceup={each: player, if: has_room, do: draw}",
        "on_faceup={gain: 1, if: {is: [{roll: 6}, {roll: 6}]}}",
        "on_faceup={turn_up: {every: token, where: {placed_by: you}}}",
    ],
)
def test_what_is_plain_gets_none(change):
    assert warnings(change) == []


def test_bosk_is_warned_alike():
    pack = load_pack("bosk", [parse_change("terrains.lake.on_win={gain: supply, for: {every: player}}")])
    assert "This `supply` is about `you`" in pack.design.warnings[0].message


@pytest.mark.parametrize(
    ("effect", "reason"),
    [
        ("{turn_up: {every: token, where: {kind: mimic}}}", "a facedown token has no kind or colour"),
        ("{look: {every: token, where: [facedown, {colour: you}]}}", "a facedown token has no kind or colour"),
        ("{take: {choose: token, in: discard, where: faceup}}", "Only a token in an area is faceup or facedown."),
    ],
)
def test_looking_for_what_cannot_be_found_gets_a_warning(effect, reason):
    (found,) = warnings(f"on_faceup={effect}")
    assert reason in found


def test_a_word_that_assumes_you_inside_each_player_gets_a_warning():
    change = "terrains.lake.on_win={each: player, do: {gain: {count: squares, where: held_by}}}"
    (warning,) = load_pack("bosk", [parse_change(change)]).design.warnings
    assert "This `held_by` is about `you`, not the nearest player." in warning.message


@pytest.mark.parametrize(
    ("pack", "change", "message"),
    [
        ("bosk", "terrains.lake.after_winter={clear: {every: square, where: held_by}}", "`held_by` needs a player"),
        ("bosk", "trees.1.on_plant={gain: {count: squares}}", "`{every: square, in: {every: terrain}}`"),
        ("buckleforest", "wizards.fox.on_turn_end={gain: {count: tokens}}", "`{every: token, in: {every: area}}`"),
    ],
)
def test_an_error_does_not_blame_a_word_that_was_never_written(pack, change, message):
    with pytest.raises(InputError) as caught:
        load_pack(pack, [parse_change(change)])
    assert message in str(caught.value)
