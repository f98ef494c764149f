"""Triggers, reactions, modifiers, and pieces that come, go and change."""

from itertools import permutations

import pytest

SHOP = """
numbers: {wage: 1}
counters:
  coins: {per: player, start: 2, max: 6}
  log: {}
zones:
  hand: {per: player, starts_with: cards}
  stall: {per: player, in_play: yes}
  discard: {}
actions:
  work: {gain: wage}
  rest: nothing
  lay: {play: {choose: card, in: hand}, to: stall}
  scrap: {destroy: {choose: card, in: stall}}
  sell: {discard: {choose: card, in: stall}}
flow:
  - {rounds: 9, do: {one_turn_each: [work, rest, lay, scrap, sell]}}
cards:
"""


@pytest.fixture
def shop(table):
    """Each player holds one of each card."""
    return lambda *cards: table(SHOP + "".join(f"  {card}\n" for card in cards))


@pytest.mark.parametrize("order", list(permutations(["fix", "add", "double"])))
def test_modifiers_set_then_add_then_multiply_whatever_the_order_of_play(shop, order):
    game = shop(
        "fix: {always: {set: wage, to: 5, for: you}}",
        "add: {always: {add: 2, to: wage, for: you}}",
        "double: {always: {multiply: wage, by: 2, for: you}}",
    )
    for card in order:
        game.play(f"lay {card}", "work")
    assert game.play("work").scores == [14, 3]


def test_a_modifier_works_only_while_its_piece_is_in_play(shop):
    game = shop("tool: {count: 2, always: {add: 10, to: wage, for: you}}")
    assert game.play("work", "rest").scores == [1, 0]
    assert game.play("lay tool", "rest", "lay tool", "rest", "work", "rest").scores == [22, 0]
    assert game.play("sell tool", "rest", "scrap tool", "rest", "work").scores == [23, 0]


def test_a_modifier_that_reads_its_own_property_sees_it_unmodified(shop):
    game = shop("tool: {always: {add: {times: [wage, 10]}, to: wage, for: you}}")
    assert game.play("lay tool", "rest", "work").scores == [11, 0]


@pytest.mark.slow
def test_a_condition_on_a_modifier_is_read_afresh(shop):
    game = shop("tool: {always: {add: 10, to: wage, for: you, if: {points: {less_than: 5}}}}")
    assert game.play("lay tool", "rest", "work", "rest", "work").scores == [12, 0]


@pytest.mark.parametrize(
    ("until", "wages"),
    [
        ("turn_end", [1, 1, 1, 1]),
        ("round_end", [2, 1, 1, 1]),
        ("your_turn_start", [2, 1, 1, 1]),
        ("your_work", [2, 2, 1, 1]),
        ("game_end", [2, 2, 2, 2]),
    ],
)
def test_a_lasting_modifier_expires(shop, until, wages):
    boom = f"{{lasting: {{add: 1, to: wage, for: {{every: player}}}}, until: {until}}}"
    game, earned = shop(f"boom: {{on_play: {boom}}}").play("lay boom"), []
    for _ in wages:
        before = sum(game.scores)
        earned.append(sum(game.play("work").scores) - before)
    assert earned == wages


def test_a_lasting_modifier_outlives_its_piece_and_remembers_its_names(shop):
    steps = "[{let: size, be: coins}, {lasting: {add: size, to: wage, for: you}, until: game_end}, gain: {coins: 3}]"
    game = shop(f"boom: {{on_play: {steps}}}")
    assert game.play("lay boom", "work", "scrap boom", "rest", "work").scores == [3, 1]


@pytest.mark.parametrize(("trigger", "heard"), [("on_work", 1), ("on_your_work", 1), ("on_any_work", 3)])
def test_whose_events_a_piece_hears(shop, trigger, heard):
    game = shop(f"spy: {{{trigger}: {{gain: {{log: 1}}}}}}")
    assert game.play("work", "work", "lay spy", "work", "work", "work").counter("log") == heard


def test_once_a_turn_is_for_each_copy_of_a_card(shop):
    game = shop("clerk: {count: 2, on_work: {repeat: 3, do: {once_a_turn: {gain: {log: 1}}}}}")
    assert game.play("lay clerk", "rest", "lay clerk", "rest", "work").counter("log") == 2


def test_a_trigger_is_told_how_much_a_counter_really_changed(shop):
    game = shop("clerk: {on_gain_coins: {gain: {log: how_many}}}", "gold: {on_play: {gain: {coins: 9}}}")
    game.play("lay clerk", "rest", "lay gold")
    assert (game.counter("coins"), game.counter("log")) == ([6, 2], 4)


def test_a_cost_is_paid_in_full_or_the_rest_is_skipped(shop):
    game = shop(
        "dear: {on_play: [gain: 1, pay: {coins: 3}, gain: 10]}", "fine: {on_play: [lose: {coins: 3}, gain: 10]}"
    )
    game.play("lay dear", "lay fine")
    assert (game.counter("coins"), game.scores) == ([2, 0], [1, 10])


VETO = """veto:
    works_in: hand
    before_any_play:
      - require: {not: {is: [actor, you]}}
      - may: [{play: this, to: discard}, cancel]"""


@pytest.mark.parametrize(("answers", "scores"), [("no", [5, 0]), ("yes no", [0, 0])])
def test_a_reaction_from_the_hand_cancels_a_play(shop, answers, scores):
    game = shop("gold: {on_play: {gain: 5}}", VETO).play("lay gold")
    assert (game.to_move, game.scores) == (2, [0, 0])
    assert game.play(*answers.split()).scores == scores
    assert game.to_move == 2
    assert "work" in game.moves


def test_a_reaction_can_itself_be_cancelled(shop):
    veto = """veto:
    works_in: hand
    before_any_play:
      - require: {not: {is: [actor, you]}}
      - may: [{set: log, to: 0}, {play: this, to: discard}, {if: {log: 1}, then: cancel}, {set: log, to: 0}]
    on_play: {set: log, to: 1}"""
    game = shop("gold: {on_play: {gain: 5}}", veto).play("lay gold", "yes")
    assert game.to_move == 1
    assert game.copy().play("no").scores == [0, 0]
    assert game.play("yes").scores == [5, 0]
    assert game.zone("discard") == ["veto", "veto"]


def test_cancelling_an_action_a_gain_or_a_destruction(shop):
    assert shop("strike: {before_any_work: cancel}").play("lay strike", "work").scores == [0, 0]
    assert shop("tax: {before_any_gain_points: cancel}").play("lay tax", "work").scores == [0, 0]
    assert shop("rock: {before_destroy: cancel}").play("lay rock", "rest", "scrap rock").zone("stall") == [["rock"], []]


def test_created_pieces_work_and_destroyed_ones_are_gone(shop):
    game = shop(
        "hen: {on_play: {create: egg, in: stall, amount: 2}, on_destroy: {gain: {log: 1}}}",
        "egg: {count: 0, always: {add: 1, to: wage, for: you}}",
    )
    game.play("lay hen", "rest", "scrap hen", "rest", "work")
    assert (game.zone("stall"), game.zone("discard")) == ([["egg", "egg"], []], [])
    assert (game.counter("log"), game.scores) == (1, [3, 0])


def test_a_copy_has_the_text_of_its_model_until_it_leaves_play(shop):
    game = shop("tool: {always: {add: 10, to: wage, for: you}}", "mimic: {on_play: {copy: {first: tool, in: stall}}}")
    assert game.play("lay tool", "rest", "lay mimic", "rest", "work", "rest").scores == [21, 0]
    game.play(game.moves[-1], "rest", "work")
    assert (game.zone("discard"), game.scores) == (["mimic"], [32, 0])


def test_use_runs_another_players_text_as_your_own(shop):
    theirs = "{first: gold, in: {stall: next_player}}"
    game = shop("gold: {on_play: {gain: 5}}", f"echo: {{on_play: {{use: on_play, of: {theirs}}}}}")
    assert game.play("lay gold", "lay echo").scores == [5, 5]


def test_a_facedown_piece_has_no_text(shop):
    game = shop("tool: {on_play: {turn: this, face: down}, always: {add: 10, to: wage, for: you}}")
    assert game.play("lay tool", "rest", "work").scores == [1, 0]


def test_a_row_is_topped_up_and_a_deck_is_renewed(table):
    game = table("""
        cards: {coin: {count: 4}}
        zones:
          deck: {seen_by: nobody, starts_with: cards, refill_from: discard}
          market: {size: 3, refill_from: deck}
          discard: {}
        actions:
          take: [discard: {first: market}, gain: 1]
        flow: [{rounds: 3, do: {one_turn_each: [take]}}]
    """)
    sizes = []
    for _ in range(4):
        sizes.append([len(game.zone(zone)) for zone in ("deck", "market", "discard")])
        game.play("take")
    assert sizes == [[1, 3, 0], [0, 3, 1], [1, 3, 0], [0, 3, 1]]
