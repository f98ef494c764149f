import copy
import json
from random import Random

import pytest

from workbench import Game, WorkbenchError, load_pack, start


def state(game):
    return game.to_move, game.moves(), game.scores, game.winners, game.view()


@pytest.mark.parametrize(
    "pack", ["pig", "tic-tac-toe", "hearts", "goofspiel", "kuhn-poker", "buckleforest/advanced", "bosk"]
)
@pytest.mark.slow
def test_a_game_is_played_to_its_end_with_plain_views(pack):
    game, chance = start(pack, seed=3), Random(1)
    seats = range(1, len(game.scores) + 1)
    while game.to_move:
        assert game.to_move in seats
        assert game.winners == []
        game.play(chance.choice(game.moves()))
        view = game.view(chance.choice(seats))
        assert json.loads(json.dumps(view)) == view
        assert all({"counters", "zones"} <= set(holder) for holder in (view, *view["players"]))
    assert game.moves() == []
    assert game.winners
    assert set(game.winners) <= set(seats)


def test_seats_count_from_one_and_a_lone_answer_is_still_asked_for():
    game = start("tic-tac-toe")
    for square in ("a1", "b1", "c1", "b2", "a2", "a3", "b3", "c2"):
        game.play(f"mark {square}")
    assert (game.to_move, game.moves()) == (1, ["mark c3"])
    assert game.view()["pieces"]["b1"] == [{"id": "mark", "owner": 2}]


@pytest.mark.parametrize("move", ["fly", "", "roll / roll", 1, None, ["roll"]])
def test_an_illegal_move_changes_nothing(move):
    game = start("pig", players=2)
    before = state(game)
    with pytest.raises(WorkbenchError, match="move="):
        game.play(move)
    assert state(game) == before


@pytest.mark.slow
def test_a_move_that_breaks_the_rules_is_taken_back():
    game = start(
        "pig", changes={"actions.hold": [{"repeat": [{"set": "turn_total", "to": 1}], "until": {"turn_total": 500}}]}
    )
    game.play("roll")
    before = state(game)
    with pytest.raises(WorkbenchError, match="for ever"):
        game.play("hold")
    assert state(game) == before


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: start("pig", players=9), "players=9: This pack is for 2 to 6 players, not 9."),
        (lambda: start("pig", players="2-3"), "Give one number of players"),
        (lambda: start("pig", seed=-1), "seed=-1: Give an int"),
        (lambda: start("pig", roles=["fox"]), "do not pick roles"),
        (lambda: start("buckleforest", players=3, roles=["fox", "owl"]), "`roles` seats 2 players"),
        (lambda: start(None), "Give a pack's name"),
        (lambda: start("pig", players=2).view(0), "seat=0: Give an int from 1 to 2."),
        (lambda: start("pig").suggest("gredy"), "greedy"),
        (lambda: start("pig").suggest(3), "Give a bot's name"),
        (Game, "Use `start`"),
    ],
)
def test_bad_arguments(call, message):
    with pytest.raises(WorkbenchError) as error:
        call()
    assert message in str(error.value)


def test_a_finished_game_takes_no_move():
    game = start("kuhn-poker")
    game.play("bet")
    game.play("fold")
    assert (game.to_move, game.scores, game.winners) == (None, [1, -1], [1])
    for call in (lambda: game.play("bet"), lambda: game.suggest("random")):
        with pytest.raises(WorkbenchError, match="over"):
            call()


def test_roles_and_changes():
    assert [each["role"] for each in start("buckleforest", roles=["owl", "fox"]).view()["players"]] == ["owl", "fox"]
    game = start("pig", changes={"numbers.goal": 2})
    while game.to_move:
        game.play("roll")
    assert 2 <= max(game.scores) <= 6


def test_buckleforests_deck_is_seen_by_no_seat():
    game = start("buckleforest/advanced")
    assert None not in game.view()["zones"]["deck"]
    assert set(game.view(1)["zones"]["deck"]) == {None}


def test_a_seat_sees_its_own_hand_only():
    game = start("hearts")
    hands, seen = ([each["zones"]["hand"] for each in game.view(seat)["players"]] for seat in (None, 1))
    assert seen[0] == hands[0]
    assert None not in hands[1]
    assert seen[1] == [None] * 13


@pytest.mark.slow
def test_a_sealed_choice_shows_nothing_until_all_have_answered():
    pack, seen = load_pack("goofspiel"), []
    for bid in ("bid 1", "bid 13"):
        game = start(pack)
        game.play(bid)
        seen.append((game.view(2), game.moves(), game.scores, [game.suggest("greedy") for _ in range(3)]))
    assert seen[0] == seen[1]


@pytest.mark.slow
def test_suggestions_draw_afresh_and_change_nothing():
    asked, left_alone = start("pig", seed=5), start("pig", seed=5)
    assert {asked.suggest("random") for _ in range(12)} == {"roll", "hold"}
    for _ in range(6):
        assert asked.suggest("search:10") in asked.moves()
        asked.play("roll")
        left_alone.play("roll")
        assert state(asked) == state(left_alone)


def test_a_copy_goes_its_own_way_with_the_same_luck():
    game = start("pig")
    game.play("roll")
    twin, before = copy.deepcopy(game), state(game)
    twin.play("roll")
    assert state(game) == before
    game.play("roll")
    assert state(game) == state(twin)
