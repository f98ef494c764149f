"""Picks a run's highlights as its results go by. The choice does not depend on how they were chunked."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from workbench.engine.contest import RIVALS, Contest
from workbench.engine.outcome import Ending, Outcomes
from workbench.runs.options import TYPICAL_PLAYERS
from workbench.runs.settings import Cell
from workbench.stats.line_ups import authority, can_show_balance, is_cross_check
from workbench.stats.standings import spread

TYPICAL, CLOSEST, BLOWOUT, STALLED, CAPPED = SORTS = ("typical", "closest", "blowout", "stalled", "capped")
TYPICAL_AMONG = 2_000  # the first so many finished games, so that memory does not grow


@dataclass(frozen=True)
class Row:
    """What a run stores of one game."""

    cell: int
    number: int  # from 0
    ending: int
    turns: int
    scores: tuple[int, ...]
    fingerprint: int
    gaps: tuple[int, int] = (0, 0)  # from the best side to the next, and to the last; with no rival, its score and 0

    @classmethod
    def of(cls, cell: int, games: Outcomes, at: int, gaps: Sequence[int] = (0, 0)) -> "Row":
        facts = (int(games.game[at]), int(games.ending[at]), int(games.turns[at]))
        return cls(
            cell, *facts, tuple(games.scores[at].tolist()), int(games.fingerprints[at]), (int(gaps[0]), int(gaps[1]))
        )


class Highlights:
    def __init__(self, cells: Sequence[Cell], contest: Contest = RIVALS) -> None:
        self._contest = contest
        self.cells, self.games = cells, [0] * len(cells)
        self._found: list[dict[str, Row]] = [{} for _ in cells]
        self._finished: list[list[Row]] = [[] for _ in cells]

    def add(self, cell: int, games: Outcomes) -> None:
        """A cell's games must come in order. Of two that are as good, the earlier is kept."""
        self.games[cell] += len(games.game)
        found = self._found[cell]
        for sort, ending in ((STALLED, Ending.STALLED), (CAPPED, Ending.CAPPED)):
            if sort not in found and (ended_so := np.flatnonzero(games.ending == ending)).size:
                found[sort] = Row.of(cell, games, ended_so[0])
        finished = np.flatnonzero(games.ending == Ending.FINISHED)
        if not finished.size:
            return
        best_scores, margin, first_to_last = spread(games, self._contest)
        has_rivals = self._contest.has_rivals(self.cells[cell].players)
        gaps = np.column_stack([margin if has_rivals else best_scores, first_to_last])
        room = TYPICAL_AMONG - len(self._finished[cell])
        self._finished[cell] += [Row.of(cell, games, at, gaps[at]) for at in finished[:room]]
        order = (margin << 32 | first_to_last)[finished]
        for sort, at, best in ((CLOSEST, order.argmin(), min), (BLOWOUT, order.argmax(), max)) if has_rivals else ():
            row = Row.of(cell, games, finished[at], gaps[finished[at]])
            found[sort] = best(found.get(sort, row), row, key=lambda each: each.gaps)

    def first_finished(self, cell: int, count: int) -> list[Row]:
        return self._finished[cell][:count]

    def picks(self, among: Sequence[int]) -> dict[str, Row]:
        """Each sort of game, from the foremost of these cells that has one."""
        picks: dict[str, Row] = {}
        for cell in foremost_first(self.cells, self.games, among):
            if self._finished[cell] and TYPICAL not in picks:
                picks[TYPICAL] = _most_typical(self._finished[cell])
            picks = self._found[cell] | picks
        if BLOWOUT in picks and not any(picks[BLOWOUT].scores):  # without scores, no game is closer than another
            del picks[BLOWOUT], picks[CLOSEST]
        return {sort: picks[sort] for sort in SORTS if sort in picks}


def _most_typical(rows: Sequence[Row]) -> Row:
    """The nearest to the median in both margin and length, each measured by its own usual spread."""
    facts = np.array([(row.gaps[0], row.turns) for row in rows], float)
    distances = np.abs(facts - np.median(facts, axis=0))
    return rows[int((distances / np.maximum(np.median(distances, axis=0), 1)).sum(axis=1).argmin())]


def foremost_first(cells: Sequence[Cell], games: Sequence[int], among: Sequence[int]) -> list[int]:
    """Those that the findings rest on come first, beginning with the nearest to the usual number of players."""

    def standing(number: int) -> tuple[object, ...]:
        cell = cells[number]
        is_check = is_cross_check(cell, games[number], [(cells[other], games[other]) for other in among])
        nearness = -abs(cell.players - TYPICAL_PLAYERS)
        return can_show_balance(cell), not is_check, nearness, authority(cell), -number

    return sorted((number for number in among if games[number]), key=standing, reverse=True)
