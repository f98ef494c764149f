"""What each part of the language does. The effect goes on a blank, which fox places faceup in the marsh."""

import pytest

from tests.language.stories import mismatches, start
from workbench.engine.match import IllegalTurnError

GIVEN = """
table: {clearing: [owl up by owl], marsh: [fox up, mimic up by gale, gale up by owl], hill: []}
hands: {fox: [blank, fox, windfall], owl: [owl, mimic], gale: []}
deck: [windfall, gale, owl]
discard: [mimic, fox]
area_deck: [ford, arena]
scores: {fox: 1, owl: 5, gale: 5}
tiles: {owl: 2}
"""
NO_TURNING_UP = "rules.turning-up=remove"


def after(effect, answers="", chance=()):
    match = start(GIVEN, f"tokens.blank.on_faceup={effect}", NO_TURNING_UP, chance=chance)
    match.play("place blank marsh up" + "".join(f" / {answer}" for answer in answers.split()))
    return match


@pytest.mark.parametrize(
    ("number", "expected"),
    [
        ("{plus: [2, {times: [3, 4]}]}", 14),
        ("{minus: [2, 5]}", -3),
        ("{divide: [-7, 2]}", -4),
        ("{divide: [7, 0]}", 0),
        ("{larger: [2, {smaller: [9, 4]}]}", 4),
        ("{count: tokens, in: table}", 5),
        ("{count: tokens, where: coloured}", 2),
        ("{count: tokens, in: table, where: {placed_by: owl}}", 2),
        ("{count: tokens, in: {hand: {every: player}}}", 4),
        ("{count: tokens, in: hand, where: {not: neutral}}", 1),
        ("{count: tokens, in: deck, where: {any_of: [kind: gale, colour: owl]}}", 2),
        ("{count: tokens, in: discard, where: {kind: mimic, lies_in: discard}}", 1),
        ("{count: areas, where: {any: token, where: {colour: owl}}}", 1),
        ("{count: areas, in: area_deck}", 2),
        ("{count: players, most: points}", 2),
        ("{count: {first: token, in: deck, amount: 7}}", 3),
        ("{count: tokens, in: table, as: one, where: {any: token, in: hand, where: {same_kind: one}}}", 1),
        ("{total: room, over: areas}", 10),
        ("{highest: {minus: [0, capacity]}, over: areas}", -3),
        ("{lowest: score, over: {every: area, where: full}}", 0),
        ("{lowest: points, over: {every: player, where: other}}", 5),
        ("{plus: [order, {column: right_of}]}", 7),
        ("{tiles: {placer: {last: token, where: other}}}", 2),
        ("{seat: previous_player}", 3),
        ("{seat: {its_wizard: {first: token, in: left_of}}}", 2),
        ("{points: {placer: {first: token, in: hill}}}", 0),
        ("{points: hare}", 0),
        ("{plus: [turn_number, hand_limit]}", 11),
    ],
)
def test_numbers(number, expected):
    assert not mismatches(after(f"{{gain: {number}}}"), f"scores: {{fox: {1 + expected}, owl: 5, gale: 5}}")


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("{at_least: [3, 3]}", True),
        ("{more_than: [3, 3]}", False),
        ("{points: you, at_most: 1}", True),
        ("{points: you, less_than: 1}", False),
        ("{placer: this, is: active_player}", True),
        ("{area_of: this, is_not: marsh}", False),
        ("[faceup, neutral, has_room]", True),
        ("[faceup, full]", False),
        ("{any_of: [full, called]}", False),
        ("{not: {any_of: [full, [faceup, on_table]]}}", False),
        ("{not: [full, faceup]}", True),
        ("{adjacent: {area: hill, of: clearing}}", False),
        ("{on_table: ford}", False),
    ],
)
def test_conditions(condition, holds):
    match = after(f"{{if: {condition}, then: {{gain: 1}}, else: {{lose: 1}}}}")
    assert not mismatches(match, f"scores: {{fox: {2 if holds else 0}, owl: 5, gale: 5}}")


MARSH = "fox up, mimic up, gale up, blank up"


@pytest.mark.parametrize(
    ("effect", "answers", "expected"),
    [
        ("{each: player, where: other, do: {draw: 1}}", "", "hands: {fox: [fox, windfall], owl: [owl, mimic, windfall], gale: [gale]}"),
        ("{take: {choose: token, in: discard}, for: {every: player, most: points}}", "fox mimic", "hands: {fox: [fox, windfall], owl: [owl, mimic, fox], gale: [mimic]}"),
        ("{take: {choose: token, in: {hand: {choose: player, where: other}}}}", "owl mimic", "hands: {fox: [fox, windfall, mimic], owl: [owl], gale: []}"),
        ("{each: player, do: {may: {discard: {choose: token, in: hand}}}}", "no owl", "discard: [mimic, fox, owl]"),
        ("{discard: {choose: token, amount: 2}}", "marsh:3 marsh:1", "discard: [mimic, fox, gale, fox]"),
        ("{may: [lose: 1, draw: 1], by: next_player}", "yes", "{scores: {fox: 1, owl: 4, gale: 5}, deck: [gale, owl]}"),
        ("{may: [discard: {choose: token, in: hill}, gain: 9]}", "", "scores: {fox: 1, owl: 5, gale: 5}"),
        ("{may: [discard: {choose: token, in: hand}, gain: 9]}", "fox", "scores: {fox: 10, owl: 5, gale: 5}"),
        ("{either: [gain: 1, [gain: 2, draw: 1]]}", "2", "{scores: {fox: 3, owl: 5, gale: 5}, deck: [gale, owl]}"),
        ("{may: {either: [gain: 1, gain: 2]}}", "no", "scores: {fox: 1, owl: 5, gale: 5}"),
        ("{repeat: {count: areas}, do: {gain: points}}", "", "scores: {fox: 8, owl: 5, gale: 5}"),
        ("{repeat: 3, do: {once_a_turn: {gain: 1}}}", "", "scores: {fox: 2, owl: 5, gale: 5}"),
        ("[{let: before, be: points}, gain: 5, lose: before]", "", "scores: {fox: 5, owl: 5, gale: 5}"),
        ("{swap_points: next_player}", "", "scores: {fox: 5, owl: 1, gale: 5}"),
        ("{move: {every: token}, to: clearing}", "", "scores: {fox: 3, owl: 5, gale: 5}"),
        ("{swap: this, with: {choose: token, in: table}}", "clearing:1", "table: {clearing: [blank up], marsh: [fox up, mimic up, gale up, owl up], hill: []}"),
        ("{place: {first: token, in: deck}, to: hill, face: up, for: gale}", "", "hands: {fox: [fox, windfall], owl: [owl, mimic], gale: [gale, owl]}"),
        ("[put_on_deck: this, put_under_deck: {first: token}]", "", "deck: [blank, windfall, gale, owl, fox]"),
        ("{remove: {every: token, in: discard}}", "", "{discard: [], removed: [mimic, fox]}"),
        ("{use_power: {choose: token, where: other}}", "marsh:1", "hands: {fox: [fox, windfall, windfall], owl: [owl, mimic], gale: []}"),
        ("[discard_area: left_of, draw_area: 1]", "", f"{{table: {{marsh: [{MARSH}], hill: [], ford: []}}, discard: [mimic, fox, owl]}}"),
        ("{call_battle: {every: area, where: other}}", "", "scores: {fox: 4, owl: 7, gale: 5}"),
        ("[mark_area: 3, mark_area: -1, mark_player: -4, gain: {plus: [area_marks, player_marks]}]", "", "scores: {fox: 3, owl: 5, gale: 5}"),
        ("[extra_turn]", "", "active: fox"),
        ("{skip_turn: next_player}", "", "active: gale"),
        ("[turn_down: {first: token}, gain: {count: tokens, where: {colour: you}}]", "", "scores: {fox: 1, owl: 5, gale: 5}"),
        ("[{move: top_of_deck, to: hill}, {look: {every: token, in: hill}, for: owl}]", "", "knows: {fox: [], owl: ['hill:1']}"),
        ("[{move: top_of_deck, to: hill}, {show: {every: token, in: hill}}]", "", "knows: {gale: ['hill:1']}"),
    ],
)  # fmt: skip
def test_actions(effect, answers, expected):
    assert not mismatches(after(effect, answers), expected)


def test_chance_picks_and_rolls():
    match = after("[discard: {random: token, amount: 2}, gain: {roll: 6}]", chance=(3, 1, 5))
    assert not mismatches(match, "{discard: [mimic, fox, gale, fox], scores: {fox: 6, owl: 5, gale: 5}}")


def test_a_player_accepts_before_chance_picks():
    match = start(GIVEN, "tokens.blank.on_faceup={may: {discard: {random: token}}}", chance=(2,))
    match.move("place blank marsh up")
    assert (list(match.options()), match.position.journal.foretold_left) == (["no", "yes"], 1)


def test_nobody_is_asked_for_a_token_that_has_nowhere_to_go():
    with pytest.raises(IllegalTurnError, match="one answer too many"):
        after("{move: {choose: token}, to: {choose: area, where: called}}", "marsh:1")


def test_like_tokens_in_different_hands_are_told_apart():
    match = start("{table: {hill: []}, hands: {fox: [blank, owl, fox], owl: [owl, owl]}}",
                  "tokens.blank.on_faceup={discard: {choose: token, in: {hand: {every: player}}}}")  # fmt: skip
    match.move("place blank hill up")
    assert list(match.options()) == ["owl from fox", "fox", "owl from owl"]


def test_modifiers_set_then_add_then_multiply_whatever_their_order():
    changes = (
        "tokens.blank.always={multiply: score, by: 3}",
        "tokens.windfall.always=[{add: 1, to: score}, {set: score, to: 4}]",
    )
    match = start("{table: {clearing: [blank up, windfall up], hill: []}, hands: {fox: [fox]}}", *changes)
    match.play("place fox clearing down")
    assert not mismatches(match, "scores: {fox: 15, owl: 0, gale: 0}")


def test_a_modifier_follows_the_position():
    closed = "areas.hill.always={set: can_place, of: {every: player, most: points}, to: no}"
    given = "{table: {hill: [], clearing: [owl up, owl up]}, hands: {fox: [fox], owl: [owl]}, scores: {fox: 1}}"
    match = start(given, closed)
    assert not match.allows("place fox hill down")
    match.play("place fox clearing down")
    assert list(match.options()) == ["draw token"]


def test_a_contender_can_be_ruled_out():
    match = start("{table: {clearing: [owl up, owl up], hill: []}, hands: {fox: [gale]}}",
                  "areas.clearing.always={set: contending, of: owl, to: no}")  # fmt: skip
    match.play("place gale clearing down")
    assert not mismatches(match, "scores: {fox: 0, owl: 0, gale: 2}")


@pytest.mark.parametrize(
    ("carrier", "trigger", "scores"),
    [
        ("tokens.blank", "on_place", (0, 1, 0)),
        ("tokens.blank", "on_turn_start", (0, 1, 0)),
        ("tokens.blank", "on_turn_end", (0, 0, 0)),
        ("tokens.blank", "on_lose", (0, 1, 0)),
        ("tokens.blank", "after_battle", (0, 1, 0)),
        ("areas.clearing", "on_battle", (1, 0, 0)),
        ("areas.clearing", "on_win", (1, 0, 0)),
        ("areas.clearing", "on_lose", (0, 0, 1)),
        ("wizards.gale", "on_lose", (0, 0, 1)),
        ("wizards.gale", "on_win", (0, 0, 0)),
        ("wizards.owl", "on_place", (0, 0, 0)),
        ("wizards.owl", "before_count", (0, 1, 0)),
        ("wizards.owl", "on_game_end", (0, 1, 0)),
        ("rules.turning-up", "on_turn_end", (1, 0, 0)),
        ("rules.turning-up", "on_game_end", (1, 0, 0)),
    ],
)
def test_whom_each_trigger_is_about(carrier, trigger, scores):
    """In the last turn of a game, fox fills the clearing and beats gale on the tie. Owl placed the blank."""
    given = "{table: {clearing: [blank up by owl, gale up]}, hands: {fox: [fox]}}"
    match = start(given, f"{carrier}.{trigger}={{gain: 1}}", "areas.clearing.score=0")
    match.play("place fox clearing down")
    assert not mismatches(match, "{{scores: {{fox: {}, owl: {}, gale: {}}}, ending: finished}}".format(*scores))


def test_a_token_can_answer_being_moved_or_discarded():
    changes = ("tokens.blank.on_moved={gain: 1}", "tokens.blank.on_discard={gain: 10}")
    match = start("{table: {hill: [blank up by owl], marsh: []}, hands: {fox: [gale], owl: [thorn]}}", *changes)
    match.play("place gale hill up / hill:1 / marsh")
    match.play("place thorn marsh up / marsh:1")
    assert not mismatches(match, "scores: {fox: 0, owl: 11, gale: 0}")
