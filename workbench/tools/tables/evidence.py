"""All that a pack's results show, with each game counted only towards what it can speak for."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from workbench.stats.counts import Sums
from workbench.stats.estimates import RISK, Estimate, mean, proportion
from workbench.tools.tables.bots import Bots
from workbench.tools.tables.comparison import Compared, Level, Table
from workbench.tools.tables.entries import Rules
from workbench.tools.tables.figures import UNKNOWN, Games, around_the_table, shares
from workbench.tools.tables.games import Results, TableGame
from workbench.tools.tables.results import misfits
from workbench.tools.tables.versions import current_ids

FEWEST_FOR_A_RANGE = 3


class Aside(StrEnum):
    """Why a game is not set beside the bots'."""

    VERSION = "other_version"
    MISFIT = "does_not_fit"
    BOTS = "with_bots"
    UNPLAYED = "not_played_by_bots"
    DIFFICULTY = "no_difficulty"


@dataclass(frozen=True)
class Length:
    """In minutes."""

    players: int | None
    games: int
    average: float
    range: Estimate | None  # of the average
    shortest: float
    longest: float


@dataclass(frozen=True)
class Match:
    """People at a table with bots of one level."""

    bot: str
    games: int
    wins: float
    even: float  # what equal players in their seats would have won
    lead: int  # 1 if people are clearly the stronger, -1 if the bots are, or else 0


@dataclass(frozen=True)
class Evidence:
    results: Results
    rules: Rules
    bots: Bots | None
    asides: dict[str, Aside]  # by the game's id
    problems: tuple[str, ...]
    table: Table  # the games that are compared
    figures: tuple[Compared, ...]
    levels: tuple[Level, ...]
    lengths: tuple[Length, ...]  # at real tables: of every count together, and then of each
    at_screen: Length | None
    at_that_pace: dict[int, float]  # minutes for the player counts that nobody timed
    matches: tuple[Match, ...]

    @property
    def resembles(self) -> list[str] | None:
        """The levels that the games cannot be told from. None if there is nothing to choose between."""
        return [each.bot for each in self.levels if each.fits] if len(self.tested_levels) > 1 else None

    @property
    def tested_levels(self) -> list[Level]:
        return [each for each in self.levels if each.figures]


def weigh(results: Results, rules: Rules, bots: Bots | None) -> Evidence:
    current, unfit = current_ids(results, rules.digest), misfits(results, rules)
    asides = {game.id: Aside.VERSION for game in results.games if game.id not in current}
    asides |= dict.fromkeys(unfit, Aside.MISFIT)
    usable = [game for game in results.games if game.id not in asides]
    asides |= {game.id: why for game in usable if (why := _aside(game, rules, bots))}
    table = Table([game for game in usable if game.id not in asides], rules)
    timed = [game for game in usable if game.minutes and not game.has_bots]
    real = [game for game in timed if not game.in_studio]
    counts = sorted({len(game.players) for game in real})
    return Evidence(
        results=results,
        rules=rules,
        bots=bots,
        asides=asides,
        problems=(*results.problems, *unfit.values()),
        table=table,
        figures=tuple(table.figures(bots)) if bots and table.games else (),
        levels=tuple(table.levels(bots)) if bots and table.games else (),
        lengths=tuple(
            filter(None, (_length(real, count) for count in (counts if len(counts) == 1 else (None, *counts))))
        ),
        at_screen=_length([game for game in timed if game.in_studio], None),
        at_that_pace=_at_that_pace(real, bots.turns) if bots else {},
        matches=tuple(_matches([game for game in usable if game.has_bots], rules)),
    )


def _aside(game: TableGame, rules: Rules, bots: Bots | None) -> Aside | None:
    if game.has_bots:
        return Aside.BOTS
    if bots is None:
        return None
    if (lead := bots.leads.get(len(game.players))) is None:
        return Aside.UNPLAYED
    people = Games.of([game], rules)
    if lead.like(people, 0).any():
        return None
    return Aside.DIFFICULTY if people.levels[0] == UNKNOWN and np.ptp(lead.games.levels) else Aside.UNPLAYED


def _length(games: Sequence[TableGame], players: int | None) -> Length | None:
    minutes = np.array([game.minutes for game in games if players in (None, len(game.players))], float)
    if not len(minutes):
        return None
    is_known = len(minutes) >= FEWEST_FOR_A_RANGE
    span = mean(Sums.of(np.round(minutes * 60)), least=0).divided_by(60) if is_known else None
    return Length(players, len(minutes), float(minutes.mean()), span, float(minutes.min()), float(minutes.max()))


def _at_that_pace(games: Sequence[TableGame], turns: dict[int, float]) -> dict[int, float]:
    """Supposing that people take as many turns as bots, and as long over each at any table."""
    timed = [(game.minutes or 0, turns[len(game.players)]) for game in games if turns.get(len(game.players))]
    if len(timed) < FEWEST_FOR_A_RANGE:
        return {}
    pace = sum(minutes for minutes, _ in timed) / sum(taken for _, taken in timed)
    return {count: pace * taken for count, taken in turns.items() if all(len(each.players) != count for each in games)}


def _matches(games: Sequence[TableGame], rules: Rules) -> Iterator[Match]:
    """Only where people and bots were on different sides, and every bot was of one level."""
    by_bot: dict[str, list[tuple[float, float]]] = {}
    for game in games:
        row, sides = around_the_table(game), rules.contest.sides(len(game.players))
        levels, are_people = {each.bot for each in row} - {""}, np.array([not each.bot for each in row])
        is_split = all(len(set(are_people[side::sides])) == 1 for side in range(sides)) and are_people.any()
        won = float(shares(Games.of([game], rules), rules.contest)[0, :sides] @ are_people[:sides])
        if len(levels) == 1 and is_split and not rules.contest.changes_teams and not np.isnan(won):
            by_bot.setdefault(levels.pop(), []).append((won, float(are_people[:sides].mean())))
    for bot, own in by_bot.items():
        wins, even = np.sum(own, axis=0).tolist()
        rate = proportion(min(wins, len(own)), len(own), RISK / len(by_bot))
        yield Match(bot, len(own), wins, even, (rate.low > even / len(own)) - (rate.high < even / len(own)))
