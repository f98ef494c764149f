"""People's games beside the bots': which figures differ, and which level of bot they fit."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

import numpy as np
from numpy.typing import NDArray

from workbench.runs.settings import Cell
from workbench.stats.estimates import RISK
from workbench.stats.few_games import Pool, Yardstick, standing_out, variance_from_people, yardstick
from workbench.tools.tables.bots import BotGames, Bots, LineUp
from workbench.tools.tables.entries import Rules
from workbench.tools.tables.figures import Figure, Games, around_the_table, figures_of
from workbench.tools.tables.games import TableGame
from workbench.tools.tables.values import name_key

FEWEST_FOR_A_LEVEL = 20  # of its games. With fewer, anybody would resemble it.
# Generous, since finding that players are unequal only makes a verdict more cautious.
RISK_OF_STANDING_OUT = 0.2


class Verdict(StrEnum):
    UNLIKE = "unlike"
    PLAYERS = "may_be_players"
    LUCK = "within_luck"
    TOO_FEW = "too_few_games"


@dataclass(frozen=True)
class Compared:
    figure: Figure
    players: int | None  # None for every count together
    people: float
    luck: Yardstick
    verdict: Verdict

    @property
    def stands_out(self) -> bool:
        return self.verdict in (Verdict.UNLIKE, Verdict.PLAYERS)


@dataclass(frozen=True)
class Level:
    bot: str
    figures: tuple[Compared, ...]  # none if it played too few games

    @property
    def fits(self) -> bool:
        return bool(self.figures) and all(each.verdict is not Verdict.UNLIKE for each in self.figures)


class Table:
    """People's games, ready to be held against any line-up."""

    def __init__(self, games: Sequence[TableGame], rules: Rules) -> None:
        self.games, self.rules = games, rules
        counts = sorted({len(game.players) for game in games})
        by_count = {count: [game for game in games if len(game.players) == count] for count in counts}
        self.arrays = {count: Games.of(own, rules) for count, own in by_count.items()}
        self.names = {
            count: [[name_key(each.name) for each in around_the_table(game)] for game in own]
            for count, own in by_count.items()
        }
        self.standing_out = standing_out(self._merits(), RISK_OF_STANDING_OUT)
        self._matched: dict[Cell, list[NDArray[np.bool_]]] = {}

    def figures(self, bots: Bots) -> list[Compared]:
        return [self._compared(*test, bots.leads) for test in self._tests(bots.leads)]

    def levels(self, bots: Bots) -> Iterator[Level]:
        """Seats and roles say little about skill, and are left out."""
        usual = [test for test in self._tests(bots.leads) if test[0].kind != "wins"]
        whole = [(figure, players) for figure, players, _ in usual if players == usual[0][1]]
        for bot, line_up in bots.levels.items():
            is_tested = all(
                count in line_up
                and len(line_up[count].games.won) * line_up[count].worth >= FEWEST_FOR_A_LEVEL
                and all(each.any() for each in self._alike(line_up[count]))
                for count in self.arrays
            )
            # The bots that the figures rest on face the same tests again, so that the two answers agree.
            is_lead = all(bots.leads[count].name == bot for count in self.arrays)
            tests = usual if is_lead else [(*each, RISK / len(whole)) for each in whole]
            yield Level(bot, tuple(self._compared(*test, line_up) for test in tests) if is_tested else ())

    def _tests(self, line_up: LineUp) -> list[tuple[Figure, int | None, float]]:
        """Each with its risk. All counts together have the most to show, so they get half, and the counts the rest."""
        families = [self._given(line_up, [None])] if len(self.arrays) > 1 else []
        families.append(self._given(line_up, list(self.arrays)))
        return [(*each, RISK / len(families) / len(family)) for family in families for each in family]

    def _alike(self, bots: BotGames) -> list[NDArray[np.bool_]]:
        """For each of people's games, the bots' games that it is held against."""
        if bots.cell not in self._matched:
            people = self.arrays[bots.cell.players]
            self._matched[bots.cell] = [bots.like(people, row) for row in range(len(people.won))]
        return self._matched[bots.cell]

    def _given(self, line_up: LineUp, counts: Sequence[int | None]) -> list[tuple[Figure, int | None]]:
        """The figures that people's games give, apart from any that is the same in every game of people and bots."""
        given = []
        for players in counts:
            for figure in figures_of(self.rules, players):
                pairs = [(figure.of(self.arrays[n]), figure.of(line_up[n].games)) for n in self._counts(players)]
                both = [each for pair in pairs if not any(np.isnan(side).all() for side in pair) for each in pair]
                if both and np.nanmax(every := np.concatenate(both)) > np.nanmin(every):
                    given.append((figure, players))
        return given

    def _counts(self, players: int | None) -> list[int]:
        return [players] if players else list(self.arrays)

    def _compared(self, figure: Figure, players: int | None, risk: float, line_up: LineUp) -> Compared:
        seen, draws, holdings = [], [], []
        for count in self._counts(players):
            bots = line_up[count]
            own, theirs = figure.of(self.arrays[count]), figure.of(bots.games)
            kinds = Counter[bytes]()
            for row in np.flatnonzero(~np.isnan(own)).tolist():
                if (alike := self._alike(bots)[row] & ~np.isnan(theirs)).any():
                    kinds[alike.tobytes()] += 1
                    seen.append(own[row])
                    holdings += [self._holding(figure, count, row)] if figure.holders else []
            for kind, games in kinds.items():
                alike = np.frombuffer(kind, bool)
                trainings = None if bots.trainings is None else bots.trainings[alike]
                draws.append((Pool.of(theirs[alike], trainings, bots.worth, risk), games))
        luck, values = yardstick(draws, risk, figure.is_share), np.array(seen)
        average = float(values.mean())
        if not luck.is_passed_by(values):
            verdict = Verdict.LUCK if luck.would_show != (None, None) else Verdict.TOO_FEW
        elif self.standing_out and (average - luck.expected) * figure.with_unequal_players > 0:
            verdict = Verdict.PLAYERS
        else:
            is_beyond_skill = luck.widened(variance_from_people(holdings)).is_passed_by(values)
            verdict = Verdict.UNLIKE if is_beyond_skill else Verdict.PLAYERS
        return Compared(figure, players, average, luck, verdict)

    def _holding(self, figure: Figure, count: int, row: int) -> tuple[list[Hashable], list[Hashable]]:
        """With no names, the same people may have kept their places throughout."""
        assert figure.holders
        held, names = figure.holders(self.arrays[count])[row], np.array(self.names[count][row])
        holders, others = (
            [name or (side, at) for at, name in enumerate(names[held == side])] for side in (True, False)
        )
        return holders, others

    def _merits(self) -> Iterator[dict[str, float]]:
        contest = self.rules.contest
        for count, games in self.arrays.items():
            by_score = contest.score_decides & ~np.isnan(games.scores).any(axis=1, keepdims=True)
            merits = np.where(by_score, games.scores * (-1 if contest.lowest_wins else 1), games.won)
            for names, row in zip(self.names[count], merits, strict=True):
                if all(names) and not np.isnan(row).any():
                    yield dict(zip(names, row.tolist(), strict=True))
