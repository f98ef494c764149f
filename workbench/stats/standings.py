"""How each seat came out of each game, whoever plays against whom. Arrays are by game and seat."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from workbench.engine.contest import Contest
from workbench.engine.outcome import MOST_PLAYERS, Outcomes

# Wins are counted in parts that any number of tied winners can split exactly.
WHOLE_WIN = math.lcm(*range(1, MOST_PLAYERS + 1))

Numbers = NDArray[np.int64]


class Spread(NamedTuple):
    """By game."""

    best: Numbers
    margin: Numbers  # over the next side
    first_to_last: Numbers


def win_parts(games: Outcomes, contest: Contest) -> Numbers:
    """The parts of a win that each seat's side took."""
    players = games.scores.shape[1]
    if (sides := contest.sides(players)) == 1:
        return games.won.astype(np.int64) * WHOLE_WIN
    # A game that nobody won favours no side. If it counted as a loss, every seat would fall short of an even share.
    won = games.won[:, :sides]
    sharers = won | ~won.any(axis=1, keepdims=True)
    parts = sharers * (WHOLE_WIN // sharers.sum(axis=1, dtype=np.int64, keepdims=True))
    return np.asarray(parts[:, np.arange(players) % sides])


def role_parts(games: Outcomes, contest: Contest) -> Numbers:
    """Where sides change, a split win would make a lone traitor look stronger than each of the many."""
    return games.won.astype(np.int64) * WHOLE_WIN if contest.changes_teams else win_parts(games, contest)


def has_no_single_winner(games: Outcomes, contest: Contest) -> NDArray[np.bool_]:
    players = games.scores.shape[1]
    winners = games.won[:, : contest.sides(players)].sum(axis=1)
    if not contest.has_rivals(players):
        return np.zeros(len(winners), bool)
    return np.asarray(winners % players == 0 if contest.changes_teams else winners != 1)


def merits(games: Outcomes, contest: Contest) -> Numbers:
    """Scores, turned round if need be so that more is better."""
    return games.scores.astype(np.int64) * (-1 if contest.lowest_wins else 1)


def point_edges(games: Outcomes, contest: Contest) -> Numbers:
    """How much better than the average side each seat scored, times the number of sides to keep it whole."""
    merit, sides = merits(games, contest), contest.sides(games.scores.shape[1])
    return np.asarray(merit * sides - merit[:, :sides].sum(axis=1, keepdims=True))


def spread(games: Outcomes, contest: Contest) -> Spread:
    """With no rival, both gaps are 0."""
    merit = merits(games, contest)[:, : contest.sides(games.scores.shape[1])]
    ranked = np.sort(merit, axis=1)
    first, second, last = ranked[:, -1], ranked[:, -min(2, ranked.shape[1])], ranked[:, 0]
    if contest.changes_teams and ranked.shape[1] > 1:  # allies are known only by having won or lost alike
        is_ally = games.won == np.take_along_axis(games.won, merit.argmax(axis=1, keepdims=True), axis=1)
        second = np.where(is_ally, last[:, np.newaxis], merit).max(axis=1)
    return Spread(-first if contest.lowest_wins else first, first - second, first - last)
