"""What a player sees, and what stays the same in the games that a bot imagines for them."""

import pytest

from tests.engine.uniformity import is_uniform
from tests.yaml_games.playing import design_of, first_breach

NOUNS = """
cards: {A: {rank: 1}, B: {rank: 2}, C: {rank: 3}, D: {rank: 4}}
counters:
  stash: {per: player, seen_by: owner, max: 3}
zones:
  deck: {seen_by: nobody, starts_with: cards, shuffled: no}
  hand: {per: player, seen_by: owner}
  discard: {}
actions:
  work: {gain: 1}
  rest: nothing
flow:
"""
ASK = "one_turn_each: [work, rest]"


def game_of(*steps):
    return NOUNS + "".join(f"  - {step}\n" for step in steps)


def by(seat, *steps):
    return f"{{each: player, where: {{seat: {seat}}}, do: [{', '.join(steps)}]}}"


def imagined(game, read, worlds=60):
    return [read(game.imagined(seed)) for seed in range(worlds)]


def decks(game):
    return ["".join(deck) for deck in imagined(game, lambda world: world.zone("deck"))]


def test_a_shuffled_deck_is_imagined_in_any_order_evenly(table):
    game = table(game_of("{draw: 1, to: discard}", "shuffle: deck", ASK))
    assert game.zone("deck", seen_by=1) == [None] * 3
    assert is_uniform(decks(game), 6)


def test_looking_tells_one_player_until_a_shuffle(table):
    steps = "shuffle: deck", by(1, "look: {first: card, in: deck, amount: 2}")
    game = table(game_of(*steps, ASK, "shuffle: deck", ASK))
    top = game.zone("deck")[:2]
    assert (game.zone("deck", seen_by=1), game.zone("deck", seen_by=2)) == ([*top, None, None], [None] * 4)
    assert len(set(decks(game))) == 2
    assert len({deck[0] for deck in decks(game.play("rest"))}) == 4
    assert game.play("rest").zone("deck", seen_by=1) == [None] * 4


def test_a_revealed_card_is_known_until_another_leaves_the_hand_unseen(table):
    hide = by(2, "{move: {random: card, in: hand}, to: deck}")
    game = table(game_of("shuffle: deck", by(2, "draw: 2", "reveal: {first: hand}"), ASK, hide, ASK))
    shown = game.zone("hand")[1][0]
    assert game.zone("hand", seen_by=1)[1] == [shown, None]
    assert all(imagined(game, lambda world: shown in world.zone("hand")[1]))
    game.play("rest", "rest")
    assert game.zone("hand", seen_by=1)[1] == [None]
    assert set(imagined(game, lambda world: shown in world.zone("hand")[1])) == {True, False}


def test_a_card_taken_in_the_open_is_remembered(table):
    game = table(game_of("{draw: 1, to: discard}", "shuffle: deck", by(2, "draw: 1", "{draw: 1, from: discard}"), ASK))
    assert all(imagined(game, lambda world: "A" in world.zone("hand")[1]))


def test_a_hand_that_was_passed_on_is_remembered(table):
    game = table(
        game_of("shuffle: deck", by(1, "draw: 2"), "pass_on: hand", by(2, "{move: {random: hand}, to: deck}"), ASK)
    )
    passed = {*game.zone("hand")[1], game.zone("deck")[-1]}
    assert set(imagined(game, lambda world: world.zone("hand")[1][0])) == passed


def test_a_hidden_counter_is_guessed_and_ones_own_is_kept(table):
    game = table(game_of("{each: player, do: {gain: {stash: 2}}}", ASK))
    assert game.counter("stash", seen_by=1) == [2, None]
    assert set(imagined(game, lambda world: tuple(world.counter("stash")))) == {(2, 0), (2, 1), (2, 2), (2, 3)}


@pytest.mark.slow
def test_a_sealed_choice_changes_nothing_that_is_seen_until_all_have_chosen(table):
    game = table(
        game_of("deal: 2", "at_once: [{choose: card, in: hand}, discard]", ASK, "{gain: 1, for: first_player}")
    )
    one, other = (game.copy().play(move) for move in game.moves)
    assert one.view(2) == other.view(2) == game.view(2)
    guesses = [imagined(each, lambda world: world.play(world.moves[0]).zone("discard")[0]) for each in (one, other)]
    assert guesses[0] == guesses[1]
    assert set(guesses[0]) == {"A", "C"}
    assert other.play(other.moves[0]).zone("discard") == ["C", "B"]


def test_a_sealed_action_is_imagined_afresh(table):
    game = table(game_of("at_once: [work, rest]")).play("work")
    assert game.scores == [0, 0]
    assert is_uniform(imagined(game, lambda world: world.play("rest").scores[0]), 2)


@pytest.mark.parametrize(
    ("remember", "later"),
    [
        ("{let: top, be: {rank: {first: deck}}}", "top"),
        ("{let: top, be: {total: rank, over: {first: card, in: deck, amount: 1}}}", "top"),
        ("{let: low, be: {first: card, in: deck, least: rank}}", "{position: low}"),
    ],
)
def test_a_value_worked_out_from_hidden_cards_does_not_reach_a_bot(table, remember, later):
    """Seat 1 could tell the deals apart if what it imagines came of the real one."""
    text = game_of("shuffle: deck", remember, ASK, f"{{gain: {later}, for: first_player}}")
    assert len(set(imagined(table(text), lambda world: world.play("rest", "rest").scores[0]))) == 4


def test_verify_notices_a_hidden_value_that_cannot_be_worked_out_again(tmp_path):
    steps = "shuffle: deck", "{let: top, be: {rank: {first: deck}}}", "{gain: 1, of: top}", ASK
    design = design_of(game_of(*steps, "{gain: top, for: first_player}"), tmp_path)
    assert first_breach(design, 2, [0]).startswith("names-fair")


def test_verify_notices_a_choice_that_gives_a_secret_away(tmp_path):
    peek = by(1, "discard: {choose: card, in: deck, where: {rank: {at_least: 3}}}")
    assert first_breach(design_of(game_of("shuffle: deck", peek, ASK), tmp_path), 2, [0]).startswith("choices-fair")
    looking = game_of("shuffle: deck", by(1, "look: deck"), peek, ASK)
    assert first_breach(design_of(looking, tmp_path), 2, range(3)) is None
