"""What is told is what happened."""

import re
from dataclasses import replace

import pytest

from tests.replay.playthrough import SMUGGLERS, STORM, playable_of, random_game, text_of
from workbench.engine.match import Match
from workbench.tools.replay.playthrough import MismatchError, Playthrough, role_numbers
from workbench.tools.replay.record import Chance, GameRecord

# Every hand is known and the deck is empty, so these stories need no luck.
DUEL = (
    "setup.areas=1",
    *(f"tokens.{token}.count=0" for token in ("mimic", "blank", "windfall")),
    *(f"wizards.{wizard}.count=5" for wizard in ("fox", "owl")),
)


def duel(*changes, moves, viewer=None, draws=()):
    """Fox and Owl, with the clearing on the table."""
    playable = playable_of("buckleforest", *DUEL, *changes)
    areas = (*range(1, 10), 0)
    game = GameRecord(("random", "random"), ("fox", "owl"), 1, Chance(((), areas), draws))
    playthrough = Playthrough(playable, game, viewer=viewer)
    for name in moves:
        playthrough.make(name)
    return text_of(playthrough.story())


BATTLE = ("place fox clearing down", "place owl clearing down", "place fox clearing down")


@pytest.mark.parametrize("pack", ["buckleforest/expansion", SMUGGLERS, STORM])
@pytest.mark.slow
def test_plain_kernels_reach_the_very_position_that_compiled_ones_do(pack):
    playable = playable_of(pack)
    playthrough = random_game(playable, seed=2)
    game = playthrough.record()
    match = Match(playable.design, role_numbers(playable, game), seed=game.seed)
    for line in game.moves:
        match.play(line)
    plain = playthrough.compiled_position()
    compared = [name for name in plain.dtype.names if name != "journal" and not name.startswith("spare")]
    assert game.finish
    assert [name for name in compared if not (plain[name] == match.position[name]).all()] == []


TIE = "wizards.owl.strength=2"


@pytest.mark.parametrize(
    ("changes", "sentence"),
    [
        ([TIE], "Fox and Owl tie for the most support, so Clearing goes to Fox, the instigator."),
        ([TIE, "wizards.owl.always=[{set: wins_ties, to: yes}]"], "so Clearing goes to Owl, who wins ties."),
        (
            [TIE, "areas.clearing.always=[{set: ties, to: nobody}]"],
            "tie for the most support, so nobody wins Clearing.",
        ),
        (["areas.clearing.always=[{set: wins, to: least}]"], "Owl wins Clearing with the least support."),
        (["wizards.owl.always=[{set: rank, to: 9}]"], "from their own tokens, but is ranked at 9."),
        (["wizards.owl.always=[{set: contending, to: no}]"], "Fox wins Clearing as the only contender."),
        (["areas.clearing.on_battle=[silence: {every: token}]"], "Nobody contends, so Clearing goes to Fox"),
        (["areas.clearing.on_battle=[support: {for: owl, amount: -3}]"], "-2 support (-3 from Clearing + 1 from"),
        (["areas.clearing.on_battle=[discard: {oldest: token}, end_battle]"], "Nobody scores, and Clearing stays"),
        (["areas.clearing.on_win=[{lose: {roll: 6}, for: owl}]"], "shows 5.\n    [Clearing] Owl loses 5 points"),
        (["areas.clearing.on_win=[extra_turn]"], "Fox will take another turn.\n\nTurn 4: Fox"),
        (["areas.clearing.on_win=[mark_player: 2]"], "[Clearing] Fox now has 2 marks."),
    ],
)
def test_each_way_that_a_battle_can_go(changes, sentence):
    assert sentence in duel(*changes, moves=BATTLE, draws=(5,))


def test_being_asked_gives_nothing_away():
    """Only a player who holds a Fox token is asked."""
    offer = "areas.clearing.on_place=[may: {discard: {choose: token, in: hand, where: {kind: fox}}}]"
    moves = ("place fox clearing down", "no")
    assert "Fox chooses not to." in duel(offer, moves=moves, viewer=0)
    assert duel(offer, moves=moves, viewer=1) == duel(moves=moves[:1], viewer=1)


@pytest.mark.parametrize("pack", ["bosk/quagmire", STORM])
def test_the_points_told_in_bosk_add_up_to_the_scores(pack):
    playthrough = random_game(playable_of(pack), seed=3)
    story = text_of(playthrough.story())
    for seat, score in enumerate(playthrough.finish.scores, 1):
        in_seasons = re.findall(rf"Seat {seat} has \d+ \([a-z ]+, scores (\d+)\)", story)
        by_effects = re.findall(rf"Seat {seat} scores (\d+) point", story)
        assert len(in_seasons) > 5
        assert sum(map(int, in_seasons + by_effects)) == score


@pytest.mark.slow
def test_stored_chance_is_used_rather_than_the_seed():
    playable = playable_of("buckleforest/expansion")
    playthrough = random_game(playable, seed=1)
    game = playthrough.record()
    assert game.chance.draws
    assert len(game.chance.shuffles) > 2
    assert Playthrough(playable, replace(game, seed=99)).follow().story() == playthrough.story()
    with pytest.raises(MismatchError):
        Playthrough(playable, replace(game, seed=99, chance=Chance())).follow()
