"""Bots against the exact answers to three small games. `make strength` uses these too."""

from functools import cache
from itertools import count, islice, permutations
from random import Random

import numpy as np

from workbench.engine.match import Match
from workbench.engine.yaml_games.view import TableView
from workbench.language.records import NONE

LINES = [{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}]
KUHN_CARDS = ("j", "q", "k")
# What the player who has just moved wins, or None for a showdown for so many chips.
KUHN_ENDINGS = {
    ("check", "check"): (None, 1),
    ("bet", "call"): (None, 2),
    ("check", "bet", "call"): (None, 2),
    ("bet", "fold"): (-1, 0),
    ("check", "bet", "fold"): (-1, 0),
}


def kuhn_strategy(design, choose, tries):
    """By what has been done so far and the card held: the chance of each move."""
    deals, strategy = {}, {}
    for seed in count():
        view = TableView(design.book.game, Match(design, [NONE] * 2, seed=seed).position, 0).as_data()
        deals.setdefault(tuple(KUHN_CARDS.index(each["zones"]["hand"][0].lower()) for each in view["players"]), seed)
        if len(deals) == len(list(permutations(KUHN_CARDS, 2))):
            break
    for history in ((), ("check",), ("bet",), ("check", "bet")):
        for card in range(3):
            match = Match(
                design, [NONE] * 2, seed=next(s for deal, s in deals.items() if deal[len(history) % 2] == card)
            )
            for move in history:
                match.move(move)
            made = [choose(match.position, seed) for seed in range(tries)]
            strategy[history, card] = {name: made.count(move) / tries for name, move in match.options().items()}
    return strategy


def best_response_wins(strategy):
    """Chips a hand, over both seats."""

    def wins(history, seat, card, reach):
        if history in KUHN_ENDINGS:
            to_last, stake = KUHN_ENDINGS[history]
            if to_last is None:
                return sum(chance * stake * (1 if card > other else -1) for other, chance in reach.items())
            return sum(reach.values()) * to_last * (1 if (len(history) - 1) % 2 == seat else -1)
        moves = strategy[history, 0]
        if len(history) % 2 == seat:
            return max(wins((*history, move), seat, card, reach) for move in moves)
        return sum(
            wins((*history, move), seat, card, {o: chance * strategy[history, o][move] for o, chance in reach.items()})
            for move in moves
        )

    deals = [(card, {other: 1 / 6 for other in range(3) if other != card}) for card in range(3)]
    return sum(wins((), seat, card, reach) for seat in (0, 1) for card, reach in deals) / 2


@cache
def noughts_value(own, other):
    """To the player about to move, with best play: 1, 0 or -1."""
    if any(line <= other for line in LINES):
        return -1
    return max((-noughts_value(other, own | {square}) for square in range(9) if square not in own | other), default=0)


def losses_to_perfect_noughts(design, choose, games):
    """The perfect player picks at random among its best moves, and goes first in every other game."""
    random, losses = Random(0), 0
    for game in range(games):
        match = Match(design, [NONE] * 2)
        names, own, other = list(match.options()), frozenset(), frozenset()
        for turn in islice(count(game), 9):
            if not (options := match.options()):
                break
            if turn % 2:
                values = {each: -noughts_value(other, own | {each}) for each in range(9) if names[each] in options}
                square = random.choice([each for each in values if values[each] == max(values.values())])
            else:
                move = choose(match.position, random.getrandbits(40))
                square = names.index(next(name for name in options if options[name] == move))
            match.move(names[square])
            own, other = other, own | {square}
            losses += turn % 2 and any(line <= other for line in LINES)
    return losses


def perfect_pig():
    """What rolling gains, by own score, the rival's and the turn's total; and the first player's chance."""
    own, rival, total = np.meshgrid(*[np.arange(100)] * 3, indexing="ij")
    chance = np.full((100, 100, 100), 0.5)
    for _ in range(250):
        rivals_chance = chance[:, :, 0].T
        later = np.concatenate([np.where(own + total < 100, chance, 1), np.ones((100, 100, 6))], axis=2)
        roll = (1 - rivals_chance[:, :, None] + sum(later[:, :, pips : pips + 100] for pips in range(2, 7))) / 6
        hold = 1 - rivals_chance[np.minimum(own + total, 99), rival]
        chance = np.maximum(roll, hold)
    return roll - hold, chance[0, 0, 0]
