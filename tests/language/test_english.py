import pytest

from tests.language.stories import pack_with
from workbench.engine.packs import load_pack


def texts(pack):
    return {each.name: each.text for group in pack.design.describe().groups for each in group.components}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Blank", "No effect."),
        ("Mimic", "In a battle here: the instigator gets 1 support."),
        ("Spring", "When this area is revealed: each player draws 1 token."),
        ("Ford", "For each loser of a battle here: the loser may take a token of their choice in this area into hand."),
        ("Thorn", "When one of its tokens is placed faceup: you may discard another faceup token of your choice in this area."),
        ("Pack Wolf", "In a battle here: you get support equal to the number of Pack Wolf tokens in this area."),
        ("Signal Fire", "While faceup: your support in each area that is next to this area is raised by 1."),
        ("War Drum", "While faceup: the strength of each token in this area that is of your colour is doubled, after all other changes."),
        ("Sunlit Glade", "Always: tokens must be placed faceup in this area."),
    ],
)  # fmt: skip
def test_shipped_components(name, text):
    assert texts(load_pack("buckleforest/expansion"))[name] == text


@pytest.mark.parametrize(
    ("effect", "text"),
    [
        ("{lose: 2, for: {every: player, most: points}}", "each player with the highest game score loses 2 points"),
        ("{draw: 1, if: {count: players, most: {count: tokens, in: table, where: {colour: that_player}}, is: 1}}", "if exactly one player has the most tokens on the table that are of their colour, you draw 1 token"),
        ("{draw: 1, for: {every: player, least: player_marks}}", "each player with the fewest marks draws 1 token"),
        ("{move: this, to: {first: area, where: adjacent, most: room}}", "move this token to the first area that is next to this area and that has the most free places in it"),
        ("{draw: 1, for: {every: player, most: {minus: [points, 1]}}}", "each player whose game score minus 1 is highest draws 1 token"),
        ("{draw: 1, if: {count: tokens, in: here, is: 1}}", "if there is exactly one token in this area, you draw 1 token"),
        ("{draw: 1, if: {count: tokens, in: hand, less_than: 3}}", "if there are fewer than 3 tokens in your hand, you draw 1 token"),
        ("{draw: 1, if: {count: tokens, in: hand, at_most: 0}}", "if there is no token in your hand, you draw 1 token"),
        ("{draw: 1, if: {count: tokens, in: hand, is_not: 2}}", "if the number of tokens in your hand is not 2, you draw 1 token"),
        ("{gain: {lowest: points, over: {every: player, where: other}}}", "you score points equal to the lowest game score of any other player"),
        ("{may: {swap_points: next_player}}", "you may swap game scores with the player after you"),
        ("{draw: 1, if: {not: has_room}}", "if this area does not have room, you draw 1 token"),
        ("{draw: 1, if: {not: {any: token, where: facedown}}}", "if there is no facedown token in this area, you draw 1 token"),
        ("{draw: 1, if: [full, any_of: [called, neutral]]}", "if this area is full and (this area is called or this token is neutral), you draw 1 token"),
        ("{gain: {times: [{plus: [1, room]}, 2]}}", "you score points equal to (1 plus the number of free places in this area) times 2"),
        ("{may: [lose: 1, draw: 2]}", "you may lose 1 point, and if so, you draw 2 tokens"),
        ("{may: {draw: 1, for: next_player}}", "if you so wish, the player after you draws 1 token"),
        ("{may: draw, by: owl}", "Owl may draw 1 token"),
        ("[{if: full, then: [draw, gain]}, lose]", "if this area is full, (you draw 1 token; then you score 1 point); then, in any case, you lose 1 point"),
        ("{discard: {random: token, in: hand, amount: 2}}", "discard 2 random tokens in your hand"),
        ("{draw: 1, if: {seat: you, at_least: 2, at_most: 4}}", "if your seat number is at least 2 and your seat number is at most 4, you draw 1 token"),
        ("[{gain: 1, if: full}, draw, lose]", "if this area is full, you score 1 point; then, in any case, you draw 1 token; then you lose 1 point"),
        ("[{repeat: 2, do: gain}, draw]", "2 times, you score 1 point; then, just once, you draw 1 token"),
        ("{discard: {random: token, in: {hand: {every: player, where: other}}}}", "discard a random token in any other player's hand"),
        ("{either: [draw, [gain, lose]]}", "you pick one: (1) you draw 1 token or (2) (you score 1 point; then you lose 1 point)"),
        ("[{either: [draw, gain]}, lose]", "you pick one: (1) you draw 1 token or (2) you score 1 point; then, in any case, you lose 1 point"),
        ("{if: full, then: {draw: 1, if: called}, else: gain}", "if this area is full, (if this area is called, you draw 1 token), and otherwise you score 1 point"),
        ("{if: full, then: {may: draw}, else: gain}", "if this area is full, (you may draw 1 token), and otherwise you score 1 point"),
        ("{gain: {plus: [{roll: 6}, 2]}}", "you score points equal to (a roll from 1 to 6) plus 2"),
        ("{gain: {roll: {plus: [6, 2]}}}", "you score points equal to a roll from 1 to 6 plus 2"),
        ("{gain: {plus: [{total: seat, over: players}, 2]}}", "you score points equal to (the total seat number of all players) plus 2"),
        ("{gain: {plus: [{count: players, where: {at_least: [points, 9]}}, 2]}}", "you score points equal to (the number of players whose game score is at least 9) plus 2"),
        (
            "{gain: {count: players, as: rival, where: {any: player, where: {more_than: [points, {points: rival}]}}}}",
            "you score points equal to the number of players (\u201crival\u201d) for whom there is at least one player whose game score is more than \u201crival\u201d's game score",
        ),
        ("{gain: {count: players, as: rival, where: {is: [{seat: rival}, {tiles: rival}]}}}", "you score points equal to the number of players for whom that player's seat number is the number of areas that that player has won"),
    ],
)  # fmt: skip
def test_grammar(effect, text):
    assert texts(pack_with(f"tokens.blank.on_faceup={effect}"))["Blank"] == f"When this is placed faceup: {text}."
