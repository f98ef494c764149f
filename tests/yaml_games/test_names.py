"""What a name stands for where it could be read in two ways, and what moves are called."""

import pytest

from tests.yaml_games.playing import design_of
from workbench.inputs.problems import InputError

NOUNS = """
counters: {coins: {per: player, start: 2}}
cards: {lot: {one_for_each: {value: 1..5}}}
tokens: {pawn: {per: player}}
dice: {bone: {faces: [4]}}
zones:
  market: {starts_with: cards}
  sleeve: {per: player, seen_by: owner}
  tray: {starts_with: dice}
boards: {town: {grid: 3x3}}
"""


def doing(steps, more=""):
    return f"{NOUNS}actions: {{go: [{steps}], work: {{gain: 1}}}}\nflow: [one_turn_each: [go, work]]\n{more}"


def test_a_player_given_to_a_word_is_worked_out_once(table):
    word = "words: {tribute: {takes: [who], do: [one_turn_each: [{gain: 1, for: who}]]}}"
    assert table(doing("tribute: you", word)).play("go").scores == [2, 0]


def test_a_roll_given_to_a_word_is_made_once(table):
    word = "words: {twice: {takes: [luck], do: [gain: luck, gain: luck]}}"
    assert table(doing("twice: {roll: 6}", word), chance=[2, 5]).play("go").scores == [4, 0]


def test_a_number_given_to_a_word_is_read_wherever_it_is_used(table):
    word = "words: {twice: {takes: [sum], do: [gain: sum, gain: {coins: 10}, gain: sum]}}"
    assert table(doing("twice: coins", word)).play("go").scores == [14, 0]


def test_everyone_but_one_player_may_answer(table):
    others = "{one_turn_each: [{may: {gain: 1}}], where: {is_not: [that_player, who]}}"
    game = table(doing(f"{{let: who, be: you}}, {others}", "players: 3")).play("go", "yes", "yes")
    assert (game.scores, game.to_move) == ([0, 1, 1], 2)


def test_comparing_a_thing_with_itself_is_refused_and_as_mends_it(table):
    """Only the lowest card of each run counts."""
    gap = "destroy: {first: card, in: market, where: {value: 3}}"
    below = "{any: card, in: market, where: {value: {minus: [NAME, 1]}}}"
    runs = f"{gap}, gain: {{total: value, in: market, as: mine, where: {{not: {below}}}}}"
    with pytest.raises(InputError, match="`as"):
        table(doing(runs.replace("NAME", "value")))
    assert table(doing(runs.replace("NAME", "{value: mine}"))).play("go").scores == [1 + 4, 0]


def test_the_column_of_a_piece_being_tested_is_that_of_its_own_space(table):
    laid = "{create: pawn, in: a1}, {create: pawn, in: c1}, {create: pawn, in: c2}, {choose: space}"
    game = table(doing(f"{laid}, gain: {{count: pawn, in: town, where: {{column: 3}}}}")).play("go")
    assert game.play(game.moves[0]).scores == [2, 0]


def test_with_a_space_at_hand_the_rules_must_say_where_pieces_are(table):
    with pytest.raises(InputError, match="`in: anywhere`"):
        table(doing("{choose: space}, gain: {count: dice}"))
    assert table(doing("{choose: space}, gain: {count: dice, in: anywhere}")).play("go a1").scores == [1, 0]


def test_a_negative_loss_is_no_loss(table):
    assert table(doing("lose: {coins: {minus: [1, 2]}}")).play("go").counter("coins") == [2, 2]


@pytest.mark.parametrize(
    ("short", "long"),
    [
        ("choose: {card: market}", "{choose: card, in: market}"),
        ("choose: 1..3", "{choose: number, from: 1, to: 3}"),
    ],
)
def test_a_short_way_to_choose_means_the_same(table, short, long):
    moves = table(doing(long)).moves
    assert len(moves) >= 3
    assert table(doing(short)).moves == moves


def test_a_piece_on_a_board_is_named_with_its_space_even_if_it_is_alone(table):
    game = table(doing("{create: pawn, in: b2}, {choose: pawn, in: town}")).play("go")
    assert game.moves == ["pawn b2"]


def test_a_blind_pick_is_named_by_its_place(table):
    theirs = "{sleeve: next_player}"
    game = table(doing(f"{{draw: 2, from: market, to: {theirs}}}, shuffle: {theirs}, {{choose: card, in: {theirs}}}"))
    assert game.play("go").moves == ["sleeve 1 of seat 2", "sleeve 2 of seat 2"]


def test_a_hidden_board_with_gaps_is_warned_to_give_itself_away(tmp_path):
    text = doing("{choose: space, in: sea}, {create: pawn}").replace(
        "boards: {", "boards: {sea: {grid: 2x2, per: player, seen_by: owner}, "
    )
    assert any("sea" in each.place.line_text and "blank" in each.message for each in design_of(text, tmp_path).warnings)
