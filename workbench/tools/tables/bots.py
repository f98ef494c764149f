"""The bots' games that people's are held against."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from workbench.bots.catalogue import skill_of
from workbench.engine.contest import DIFFICULTY
from workbench.runs.settings import Cell
from workbench.runs.stored import StoredRun
from workbench.stats.cells import CellFigures, leading
from workbench.stats.line_ups import is_mixed, line_up_name
from workbench.stats.luck import Trainings, trainings_of
from workbench.tools.tables.figures import UNKNOWN, Games

MOST_GAMES = 10_000  # of a cell. More would sharpen nothing beside a few dozen real ones.
FEWEST_ALIKE = 50  # games with the same roles, for a real game to be held against those alone


@dataclass(frozen=True)
class BotGames:
    cell: Cell
    games: Games
    trainings: Trainings
    worth: float  # of each game, if some repeat

    @property
    def name(self) -> str:
        return line_up_name(self.cell)

    def like(self, people: Games, row: int) -> NDArray[np.bool_]:
        """Those with the same difficulty and, where there are enough of them, the same roles in the same seats."""
        own, roles = self.games, people.roles[row]
        alike = (own.levels == people.levels[row]) | (own.levels == own.levels[0]).all() & (
            people.levels[row] == UNKNOWN
        )
        if (roles == UNKNOWN).any():
            return np.asarray(alike)
        same_roles = (np.sort(own.roles, axis=1) == np.sort(roles)).all(axis=1)
        same_seats = ((own.roles == roles) | ~people.is_seated[row]).all(axis=1)
        if (own.roles == own.roles[0]).all():  # they were fixed, so no other games can stand in
            return np.asarray(alike & same_roles & same_seats)
        narrower = (alike & same_roles & same_seats, alike & same_roles)
        return np.asarray(next((each for each in narrower if each.sum() >= FEWEST_ALIKE), alike))


LineUp = dict[int, BotGames]  # by player count


@dataclass(frozen=True)
class Bots:
    leads: LineUp  # those that the report's findings rest on
    levels: dict[str, LineUp]  # of equal bots, weakest first
    turns: dict[int, float]  # in a game of the leads, by player count
    has_changes: bool  # whether they played the pack with `--set`


def read_bots(run: StoredRun, cells: Sequence[CellFigures], counts: Collection[int]) -> Bots:
    """`cells` are the run's figures, and `counts` the numbers of players that people had."""
    leads = [each.tally.cell for each in leading(cells)]
    wanted = {
        each.tally.cell: each.variety.worth
        for each in cells
        if each.players in counts and (each.tally.cell in leads or not is_mixed(each.tally.cell))
    }
    batches: dict[Cell, list[tuple[NDArray[np.generic], ...]]] = {cell: [] for cell in wanted}
    for number, outcomes in run.games() if wanted else ():
        if (cell := run.settings.cells[number]) in wanted and outcomes.game[0] < MOST_GAMES:
            has_levels = run.pack.design.describe().contest.levels
            levels = outcomes.counters[DIFFICULTY] if has_levels else np.full(len(outcomes.game), UNKNOWN)
            batches[cell].append((outcomes.game, outcomes.scores, outcomes.won, outcomes.roles, levels))
    played = {}
    for cell, own in batches.items():
        numbers, scores, won, roles, levels = (np.concatenate(each)[:MOST_GAMES] for each in zip(*own, strict=True))
        games = Games(
            scores.astype(float), won.astype(float), roles.astype(int), np.ones(won.shape, bool), levels.astype(int)
        )
        played[cell] = BotGames(cell, games, trainings_of(cell, numbers.astype(int)), wanted[cell])
    by_level: dict[str, LineUp] = {}
    for cell in sorted((cell for cell in played if not is_mixed(cell)), key=lambda cell: skill_of(cell.bots[0])):
        by_level.setdefault(cell.bots[0], {})[cell.players] = played[cell]
    return Bots(
        {cell.players: played[cell] for cell in leads if cell in played},
        by_level,
        {each.players: each.turns.value for each in leading(cells)},
        bool(run.settings.changes),
    )
