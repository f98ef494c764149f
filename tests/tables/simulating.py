"""Tables at which the people are really bots, so that the truth is known."""

from dataclasses import dataclass, replace

import numpy as np

from tests.commands import workbench
from workbench.runs.stored import open_run
from workbench.tools.playtest.tallying import analyse_stored
from workbench.tools.tables.bots import Bots, read_bots
from workbench.tools.tables.entries import Rules
from workbench.tools.tables.evidence import weigh
from workbench.tools.tables.games import Player, Results, TableGame

PEOPLE = ("Ann", "Bob", "Cy", "Di", "Ed")


@dataclass
class Played:
    rules: Rules
    bots: Bots

    @classmethod
    def of(cls, folder, pack, *options):
        result = workbench("playtest", pack, "--out", folder, "--no-report", "--jobs", 1, *options)
        assert result.exit_code == 0, result.stderr
        return cls.stored(folder)

    @classmethod
    def stored(cls, folder):
        run = open_run(folder)
        return cls(Rules(run.pack), read_bots(run, analyse_stored(run).cells, run.pack.design.players))

    def part(self, rows):
        """With only those of each cell's games."""

        def cut(line_up):
            return {
                count: replace(
                    each,
                    games=type(each.games)(*(array[rows] for array in vars(each.games).values())),
                    trainings=None if each.trainings is None else each.trainings[rows],
                )
                for count, each in line_up.items()
            }

        levels = {bot: cut(line_up) for bot, line_up in self.bots.levels.items()}
        return Played(self.rules, replace(self.bots, leads=cut(self.bots.leads), levels=levels))

    def table(self, chance, bot, counts, keeps_seats=False):
        """A game for each of `counts`."""
        roles, levels, games = [*self.rules.roles, ""], self.rules.contest.levels, []
        for number, count in enumerate(counts):
            own = self.bots.levels[bot][count].games
            row, names = chance.integers(len(own.won)), PEOPLE if keeps_seats else chance.permutation(PEOPLE)
            players = tuple(
                Player(str(names[at]), at + 1, roles[own.roles[row, at]], own.scores[row, at], bool(own.won[row, at]))
                for at in range(count)
            )
            games.append(TableGame(players, str(number), difficulty=levels[own.levels[row] - 1] if levels else ""))
        return games

    def weigh(self, games):
        return weigh(Results(tuple(games)), self.rules, self.bots)


def with_bonus(games, bonus):
    """`bonus(player)` is added to each score, and the best score wins."""
    return [
        replace(game, players=tuple(replace(each, score=each.score + bonus(each), won=None) for each in game.players))
        for game in games
    ]


def seeded():
    return np.random.default_rng(1)
