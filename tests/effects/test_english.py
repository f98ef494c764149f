import pytest

from tests.effects.stories import pack_with
from workbench.packs.load import load_pack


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
        ("Sunlit Glade", "Always: tokens must be placed faceup in this area."),
    ],
)  # fmt: skip
def test_shipped_components(name, text):
    assert texts(load_pack("buckleforest/expansion"))[name] == text


@pytest.mark.parametrize(
    ("effect", "text"),
    [
        ("{lose: 2, for: {every: player, most: points}}", "each player whose game score is highest loses 2 points"),
        ("{draw: 1, if: {not: has_room}}", "if this area does not have room, you draw 1 token"),
        ("{draw: 1, if: {not: {any: token, where: facedown}}}", "if there is no facedown token in this area, you draw 1 token"),
        ("{draw: 1, if: [full, any_of: [called, neutral]]}", "if this area is full and (this area is called or this token is neutral), you draw 1 token"),
        ("{gain: {times: [{plus: [1, room]}, 2]}}", "you score points equal to (1 plus the number of free places in this area) times 2"),
        ("{may: [lose: 1, draw: 2]}", "you may lose 1 point, and if so, you draw 2 tokens"),
        ("{may: {draw: 1, for: next_player}}", "if you so wish, the player after you draws 1 token"),
        ("{may: draw, by: owl}", "Owl may draw 1 token"),
        ("[{if: full, then: [draw, gain]}, lose]", "if this area is full, (you draw 1 token; then you score 1 point); then you lose 1 point"),
        ("{discard: {random: token, in: hand, amount: 2}}", "discard 2 random tokens in your hand"),
    ],
)  # fmt: skip
def test_grammar(effect, text):
    assert texts(pack_with(f"tokens.blank.on_faceup={effect}"))["Blank"] == f"When this is placed faceup: {text}."
