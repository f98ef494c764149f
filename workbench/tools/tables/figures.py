"""The figures of a game, worked out in the same way for people and for bots."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from workbench.engine.contest import Contest
from workbench.engine.description import Scores
from workbench.stats.few_games import Values
from workbench.tools.tables.entries import Rules
from workbench.tools.tables.games import Player, TableGame

UNKNOWN = -1


@dataclass(frozen=True)
class Games:
    """Of one player count, by game and seat. What was not noted is NaN or `UNKNOWN`."""

    scores: Values
    won: Values
    roles: NDArray[np.int64]
    is_seated: NDArray[np.bool_]  # if not, this player merely fills the gap
    levels: NDArray[np.int64]  # by game: its difficulty, from 1

    @classmethod
    def of(cls, games: Sequence[TableGame], rules: Rules) -> "Games":
        rows, ids = [around_the_table(game) for game in games], list(rules.roles)
        levels = {name: number for number, name in enumerate(rules.contest.levels, 1)}
        return cls(
            np.array([[each.score for each in row] for row in rows], float),
            np.array([winners(row, rules.contest) for row in rows], float),
            np.array([[ids.index(each.role) if each.role in ids else UNKNOWN for each in row] for row in rows]),
            np.array([[each.seat is not None for each in row] for row in rows]),
            np.array([levels.get(game.difficulty, UNKNOWN) for game in games]),
        )

    @property
    def players(self) -> int:
        return int(self.scores.shape[1])


def around_the_table(game: TableGame) -> list[Player]:
    seated = {each.seat: each for each in game.players if each.seat in range(1, len(game.players) + 1)}
    others = (each for each in game.players if each is not seated.get(each.seat))
    return [seated.get(seat) or next(others) for seat in range(1, len(game.players) + 1)]


def winners(row: Sequence[Player], contest: Contest) -> list[bool | None]:
    """As noted, or else by the scores if they decide."""
    scores, sides = [each.score for each in row if each.score is not None], contest.sides(len(row))
    if any(each.won is not None for each in row):
        if all(each.seat for each in row):  # naming one of a team is enough
            return [any(each.won for each in row[seat % sides :: sides]) for seat in range(len(row))]
        return [bool(each.won) for each in row]
    if len(scores) < len(row) or not (contest.score_decides and sides > 1):
        return [None] * len(row)
    return [each == (min if contest.lowest_wins else max)(scores) for each in scores]


def shares(games: Games, contest: Contest) -> Values:
    """Of a win, as `stats.standings` splits it, though with no need to know who sat where."""
    if (sides := contest.sides(games.players)) == 1:
        return games.won
    sharers = _winning_sides(games, contest)[:, np.newaxis]
    return np.asarray(np.where(sharers == 0, 1 / sides, games.won / np.maximum(sharers, 1)))


def _winning_sides(games: Games, contest: Contest) -> Values:
    return np.asarray(np.ceil(games.won.sum(axis=1) / _team_size(games, contest)))


def _team_size(games: Games, contest: Contest) -> int:
    return math.ceil(games.players / contest.sides(games.players))


@dataclass(frozen=True)
class Figure:
    key: str
    name: str  # as it stands in a sentence, after "the"
    kind: Literal["points", "rate", "wins"]  # `wins` are a seat's or a role's
    of: Callable[[Games], Values]  # NaN in the games that do not give it
    deed: str = ""  # what a share counts, as in "seat 1 won"
    holders: Callable[[Games], NDArray[np.bool_]] | None = None  # who sat in that seat, or had that role
    with_unequal_players: int = 0  # which way it moves when one player is much the strongest

    @property
    def is_share(self) -> bool:
        return self.kind != "points"


def figures_of(rules: Rules, players: int | None) -> Iterator[Figure]:
    """For one player count, or for all together."""
    contest, count = rules.contest, players or rules.players[-1]
    has_scores = rules.description.scores is not Scores.NONE
    sides, better = contest.sides(count), -1 if contest.lowest_wins else 1

    def ranked(games: Games) -> Values:
        return np.where(np.isnan(games.scores).any(axis=1, keepdims=True), np.nan, np.sort(games.scores * better))

    def among_rivals(figure: Callable[[Games], Values]) -> Callable[[Games], Values]:
        return lambda games: figure(games) if contest.has_rivals(games.players) else np.full(len(games.won), np.nan)

    def wins(key: str, who: str, holders: Callable[[Games], NDArray[np.bool_]], is_whole: bool = False) -> Figure:
        def share(games: Games) -> Values:
            held, parts = holders(games), games.won if is_whole else shares(games, contest)
            return np.asarray((parts * held).sum(axis=1) / np.where(held.any(axis=1), held.sum(axis=1), np.nan))

        return Figure(key, f"wins for {who}", "wins", among_rivals(share), f"{who} won", holders)

    if sides == 1:
        yield Figure("win_rate", "win rate", "rate", lambda games: games.won[:, 0], "people won")
    if has_scores:
        yield Figure("score", "average score", "points", lambda games: games.scores.mean(axis=1))
    if sides == 1:
        return
    if has_scores:
        best = among_rivals(lambda games: ranked(games)[:, -1] * better)
        yield Figure("winning_score", "best score", "points", best, with_unequal_players=better)
    if has_scores and not contest.changes_teams:
        margin = among_rivals(lambda games: ranked(games)[:, -1] - ranked(games)[:, -1 - _team_size(games, contest)])
        yield Figure("margin", "winning margin", "points", margin, with_unequal_players=1)
    if not (has_scores and contest.score_decides) and not contest.changes_teams:
        drawn = among_rivals(lambda games: np.minimum(np.abs(_winning_sides(games, contest) - 1), 1))
        yield Figure("draws", "share of draws", "rate", drawn, "people drew", with_unequal_players=-1)
    noun = contest.side_noun(count)
    for seat in range(sides if players and sides > 2 else 1):
        yield wins(f"seat_{seat + 1}", f"{noun} {seat + 1}", partial(_in_seat, seat))
    if not players and sides == count > 2:
        yield wins("last_seat", "the last seat", partial(_in_seat, -1))
    for number, (id_, name) in enumerate(rules.roles.items()):
        yield wins(f"role:{id_}", name, partial(_with_role, number), contest.changes_teams)


def _in_seat(seat: int, games: Games) -> NDArray[np.bool_]:
    return np.asarray(games.is_seated & (np.arange(games.players) == seat % games.players))


def _with_role(role: int, games: Games) -> NDArray[np.bool_]:
    return np.asarray(games.roles == role)
