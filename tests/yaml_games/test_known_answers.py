"""The traditional games, against answers that are known from outside the workbench."""

from fractions import Fraction
from functools import cache
from itertools import permutations
from math import sqrt
from random import Random

import numpy as np
import pytest

from tests.bots.deciding import play
from tests.yaml_games.playing import Table
from workbench import start
from workbench.engine.outcome import Ending
from workbench.engine.packs import load_pack

SQUARES = [f"{column}{row}" for column in "abc" for row in "123"]


@cache
def design(name):
    return load_pack(name).design


def at_random(name, games):
    outcomes = play(design(name), ("random",) * design(name).players[0], games)
    assert (outcomes.ending == Ending.FINISHED).all()
    return outcomes


def is_near(samples, known, rounding=0):
    """Within four standard errors."""
    return abs(np.mean(samples) - known) < 4 * np.std(samples) / sqrt(len(samples)) + rounding


@pytest.mark.parametrize(
    ("name", "moves"),
    [
        ("pig", ["roll", "hold"]),
        ("tic-tac-toe", [f"mark {square}" for square in SQUARES]),
        ("four-in-a-row", [f"drop {column}" for column in range(1, 8)]),
        ("hearts", ["play 2C"]),
        ("goofspiel", [f"bid {value}" for value in range(1, 14)]),
        ("kuhn-poker", ["check", "bet"]),
    ],
)
@pytest.mark.slow
def test_scripts_can_rely_on_the_first_moves(name, moves):
    assert sorted(start(name, players=design(name).players[0], seed=1).moves()) == sorted(moves)


@pytest.mark.slow
def test_scripts_can_rely_on_the_names_in_a_view():
    assert start("pig", players=6, seed=1).view()["counters"]["turn_total"] == 0
    pack = sorted(rank + suit for rank in "23456789TJQKA" for suit in "CDHS")
    hearts = start("hearts", players=4, seed=1)
    assert sorted(card for player in hearts.view()["players"] for card in player["zones"]["hand"]) == pack
    assert hearts.view(1)["players"][1]["zones"]["hand"] == [None] * 13
    mine, theirs = (player["zones"]["hand"] for player in start("kuhn-poker", players=2, seed=1).view(1)["players"])
    assert mine in (["J"], ["Q"], ["K"])
    assert theirs == [None]


@pytest.mark.slow
def test_pig_at_random():
    assert is_near(at_random("pig", 30_000).won[:, 0], 0.512658)


@pytest.mark.slow
def test_the_whole_tree_of_tic_tac_toe():
    """Positions that are turns or reflections of one another are explored once."""
    grids = [np.rot90(grid, turns) for grid in (np.reshape(SQUARES, (3, 3)),) for turns in range(4)]
    symmetries = [dict(zip(SQUARES, each.flat, strict=True)) for grid in grids for each in (grid, grid.T)]
    solved = {}

    def solve(parent, marked):
        """The chances at random of a win for seat 1, for seat 2 and of a draw; and seat 1's lot with best play."""
        key = min((*sorted(map(way.get, marked[::2])), *sorted(map(way.get, marked[1::2]))) for way in symmetries)
        if key not in solved:
            table = parent.copy().play(*(f"mark {square}" for square in marked[-1:]))
            if below := [solve(table, (*marked, move.removeprefix("mark "))) for move in table.moves]:
                best = (max if table.to_move == 1 else min)(value for _, value in below)
                solved[key] = sum(chances for chances, _ in below) / len(below), best
            else:
                value = {(1,): 1, (2,): -1, (1, 2): 0}[tuple(table.winners)]
                solved[key] = np.array([Fraction(value == each) for each in (1, -1, 0)]), value
        return solved[key]

    chances, best = solve(Table(design("tic-tac-toe")), ())
    assert list(chances) == [Fraction(737, 1260), Fraction(121, 420), Fraction(8, 63)]
    assert best == 0
    assert len(solved) == 765


@pytest.mark.slow
def test_the_random_bot_picks_evenly_in_tic_tac_toe():
    won = at_random("tic-tac-toe", 20_000).won
    assert is_near(won[:, 0] & ~won[:, 1], 737 / 1260)
    assert is_near(won[:, 0] & won[:, 1], 8 / 63)


@pytest.mark.slow
def test_four_in_a_row_at_random():
    assert is_near(at_random("four-in-a-row", 3_000).turns, 21.3, rounding=0.05)


@pytest.mark.slow
def test_a_hand_of_hearts_costs_26_points_or_78_and_the_lowest_wins():
    outcomes = at_random("hearts", 2_000)
    assert set(outcomes.scores.sum(axis=1)) == {26, 78}
    assert (outcomes.won == (outcomes.scores == outcomes.scores.min(axis=1, keepdims=True))).all()


@pytest.mark.slow
def test_the_seats_are_equal_in_goofspiel():
    scores = at_random("goofspiel", 5_000).scores
    assert is_near(scores[:, 0] - scores[:, 1], 0)
    assert is_near(scores[:, 0], 91 * 6 / 13)


def goofspiel_scores(first, second, seed):
    table = Table(design("goofspiel"), seed=seed)
    while table.moves:
        prize = int(table.zone("prize")[0].removeprefix("prize").strip(" -"))
        table.play((first, second)[table.to_move - 1](prize, table.moves))
    return table.scores


@pytest.mark.slow
def test_bidding_the_prize_beats_random_play_and_loses_to_bidding_one_more():
    def level(prize, moves):
        return f"bid {prize}"

    assert goofspiel_scores(level, lambda prize, moves: f"bid {prize % 13 + 1}", 0) == [13, 78]
    random = Random(0)
    games = [goofspiel_scores(level, lambda prize, moves: random.choice(moves), seed) for seed in range(12)]
    assert sum(mine > theirs for mine, theirs in games) >= 10


def chips_for_seat_1(strategy):
    """Exactly, over the six deals. `strategy` gives the chance of a bet or a call, from a card and the moves so far."""
    tables = (Table(design("kuhn-poker"), seed=seed) for seed in range(40))
    deals = {tuple(hand[0] for hand in table.zone("hand")): table for table in tables}
    assert deals.keys() == set(permutations("JQK", 2))

    def value(table, cards, history):
        if not table.moves:
            assert sum(table.scores) == 0
            return table.scores[0]
        chance = Fraction(strategy(cards[table.to_move - 1], history))
        bold, meek = ("call", "fold") if history.endswith("bet") else ("bet", "check")
        assert sorted(table.moves) == [bold, meek]
        ways = ((bold, chance), (meek, 1 - chance))
        return sum(share * value(table.copy().play(move), cards, f"{history} {move}".strip()) for move, share in ways)

    return sum(value(table, cards, "") for cards, table in deals.items()) / 6


@pytest.mark.slow
def test_kuhn_poker_at_random():
    assert chips_for_seat_1(lambda card, history: Fraction(1, 2)) == Fraction(1, 8)
    assert is_near(at_random("kuhn-poker", 50_000).scores[:, 0], 1 / 8)


def test_kuhn_poker_with_best_play():
    third = Fraction(1, 3)
    equilibrium = {"": (third, 0, 1), "check": (third, 0, 1), "bet": (0, third, 1), "check bet": (0, 2 * third, 1)}
    assert chips_for_seat_1(lambda card, history: equilibrium[history]["JQK".index(card)]) == Fraction(-1, 18)
