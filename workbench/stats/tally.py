"""All that the statistics need from one cell's games, in memory that does not grow with their number."""

import hashlib
import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from workbench.engine.measures import Question
from workbench.engine.outcome import MOST_PLAYERS, Ending, Outcomes
from workbench.runs.settings import Cell
from workbench.stats.counts import Histogram, Sums
from workbench.stats.match_ups import MatchUpTally
from workbench.stats.measures import MeasureTally
from workbench.stats.variety import Fingerprints

# Wins are counted in parts that any number of tied winners can split exactly.
WHOLE_WIN = math.lcm(*range(1, MOST_PLAYERS + 1))
ENDINGS = (Ending.FINISHED, Ending.STALLED, Ending.CAPPED)


class Tally:
    """Takes one cell's games in order. No two seats in a game have the same role."""

    def __init__(self, cell: Cell, role_count: int, questions: Sequence[Question] = ()) -> None:
        self.cell = cell
        self.questions = questions
        self.measures = {each.key: MeasureTally(each) for question in questions for each in question.measures}
        self.fingerprints = Fingerprints()
        self.games = 0
        self.reviewed_games = 0
        self.endings = dict.fromkeys(ENDINGS, 0)
        self.seat_wins = [Sums() for _ in cell.bots]
        self.role_wins = [Sums() for _ in range(role_count)]  # over the games in which the role played
        self.match_ups = MatchUpTally(role_count)
        self.bot_wins = {bot: Sums() for bot in cell.bots}  # all of a bot's seats together
        self.shared_wins = 0
        self.outright_wins = [0 for _ in cell.bots]
        self.scores = Histogram()
        self.winning_scores = Sums()
        self.margins = Histogram()
        self.first_to_last = Histogram()
        self.turns = Histogram()
        self._hash = hashlib.sha256()

    @property
    def digest(self) -> str:
        return self._hash.hexdigest()

    def games_behind(self, question: Question) -> int:
        return self.reviewed_games if question.needs_review else self.games

    def add(self, outcomes: Outcomes) -> None:
        if len(outcomes.game) == 0:
            return
        if not np.isin(outcomes.ending, ENDINGS).all():
            raise ValueError("A game that is broken or still being played has no result to count.")
        self.games += len(outcomes.game)
        for ending in ENDINGS:
            self.endings[ending] += int(np.count_nonzero(outcomes.ending == ending))
        self._add_wins(outcomes)
        self._add_scores(outcomes.scores.astype(np.int64))
        self.turns.add(outcomes.turns.astype(np.int64))
        self.fingerprints.add(outcomes.fingerprints)
        self.match_ups.add(outcomes)
        self.reviewed_games += len(outcomes.game) * outcomes.is_reviewed
        for question in self.questions:
            for measure in question.measures if outcomes.is_reviewed or not question.needs_review else ():
                self.measures[measure.key].add(outcomes)
        self._hash.update(_portable_rows(outcomes))

    def _add_wins(self, outcomes: Outcomes) -> None:
        # A game that nobody won is a draw among all. Otherwise every seat would fall short of an even share.
        sharers = outcomes.won | ~outcomes.won.any(axis=1, keepdims=True)
        ways = sharers.sum(axis=1, dtype=np.int64)
        parts = sharers * (WHOLE_WIN // ways)[:, np.newaxis]
        self.shared_wins += int(np.count_nonzero(ways > 1))
        for seat, wins in enumerate(self.seat_wins):
            wins.add(parts[:, seat])
            self.outright_wins[seat] += int(np.count_nonzero(parts[:, seat] == WHOLE_WIN))
        for role, wins in enumerate(self.role_wins):
            wins.add(parts[outcomes.roles == role])
        for bot, wins in self.bot_wins.items():
            is_this_bot = np.array([name == bot for name in self.cell.bots])
            wins.add((parts * is_this_bot[outcomes.bots]).sum(axis=1))

    def _add_scores(self, scores: NDArray[np.int64]) -> None:
        ranked = np.sort(scores, axis=1)
        last, second, first = ranked[:, 0], ranked[:, -2], ranked[:, -1]
        self.scores.add(scores.ravel())
        self.winning_scores.add(first)
        self.margins.add(first - second)
        self.first_to_last.add(first - last)


def _portable_rows(outcomes: Outcomes) -> bytes:
    """Game after game, in little-endian integers, so that neither chunks nor platform show in the digest."""
    columns = (outcomes.ending, outcomes.turns, outcomes.scores, outcomes.won, outcomes.roles, outcomes.bots)
    return np.column_stack(columns).astype("<i4").tobytes(order="C")
