"""All that the statistics need from one cell's games, in memory that does not grow with their number."""

import hashlib
from collections.abc import Sequence

import numpy as np

from workbench.engine.contest import DIFFICULTY, RIVALS, Contest
from workbench.engine.measures import Question
from workbench.engine.outcome import Ending, Outcomes
from workbench.runs.settings import Cell
from workbench.stats.counts import Histogram, Sums
from workbench.stats.estimates import Estimate, mean, share
from workbench.stats.luck import Trainings, trainings_of
from workbench.stats.match_ups import MatchUpTally
from workbench.stats.measures import MeasureTally
from workbench.stats.standings import WHOLE_WIN as WHOLE_WIN
from workbench.stats.standings import Numbers, has_no_single_winner, point_edges, role_parts, spread, win_parts
from workbench.stats.variety import Fingerprints

ENDINGS = (Ending.FINISHED, Ending.STALLED, Ending.CAPPED)


class Tally:
    """Takes one cell's games in order. No two seats in a game have the same role."""

    def __init__(
        self, cell: Cell, role_count: int, questions: Sequence[Question] = (), contest: Contest = RIVALS
    ) -> None:
        self.cell, self.contest, self.sides = cell, contest, contest.sides(cell.players)
        self.questions = questions
        self.measures = {each.key: MeasureTally(each) for question in questions for each in question.measures}
        self.fingerprints = Fingerprints()
        self.games = 0
        self.reviewed_games = 0
        self.endings = dict.fromkeys(ENDINGS, 0)
        self.seat_wins = [Sums() for _ in range(self.sides)]  # with no rival, just that of all the players
        self.level_wins = {name: Sums() for _, name in contest.difficulties if self.sides == 1}
        self.role_wins = [Sums() for _ in range(role_count)]  # over the games in which the role played
        self.match_ups = MatchUpTally(role_count if contest.judges_roles(cell.players) else 0, contest)
        self.bot_wins = {bot: Sums() for bot in cell.bots}  # all of a bot's seats together
        self.unfinished = Sums()  # games that stalled or were capped
        self.draws = Sums()  # games without a single winner
        self.nobody_won = 0  # those of them without any
        self.outright_wins = [Sums() for _ in range(self.sides)]
        self.seat_points = [Sums() for _ in range(self.sides)]  # these three of `point_edges`, if points are the aim
        self.role_points = [Sums() for _ in range(role_count)]
        self.bot_points = {bot: Sums() for bot in cell.bots}
        self.scores = Histogram()
        self.winning_scores = Sums()
        self.margins = Histogram()
        self.first_to_last = Histogram()
        self.turns = Histogram()
        self._hash = hashlib.sha256()

    @property
    def digest(self) -> str:
        return self._hash.hexdigest()

    @property
    def shared_wins(self) -> int:
        return self.draws.total

    @property
    def even(self) -> float:
        """An even share of wins."""
        return 1 / self.sides

    @property
    def has_rivals(self) -> bool:
        return self.sides > 1

    @property
    def is_for_points(self) -> bool:
        return self.contest.is_for_points(self.cell.players)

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
        trainings = trainings_of(self.cell, outcomes.game)
        self.unfinished.add(outcomes.ending != Ending.FINISHED, trainings)
        self._add_wins(outcomes, trainings)
        self._add_scores(outcomes, trainings)
        if self.is_for_points:
            self._add_points(outcomes, trainings)
        self.turns.add(outcomes.turns.astype(np.int64), trainings)
        self.fingerprints.add(outcomes.fingerprints)
        self.match_ups.add(outcomes, trainings)
        self.reviewed_games += len(outcomes.game) * outcomes.is_reviewed
        for question in self.questions:
            for measure in question.measures if outcomes.is_reviewed or not question.needs_review else ():
                self.measures[measure.key].add(outcomes, trainings)
        self._hash.update(_portable_rows(outcomes))

    def _add_wins(self, outcomes: Outcomes, trainings: Trainings) -> None:
        parts = win_parts(outcomes, self.contest)
        self.draws.add(has_no_single_winner(outcomes, self.contest), trainings)
        self.nobody_won += int(np.count_nonzero(~outcomes.won.any(axis=1))) * self.has_rivals
        for seat, wins in enumerate(self.seat_wins):
            wins.add(parts[:, seat], trainings)
            self.outright_wins[seat].add(parts[:, seat] == WHOLE_WIN, trainings)
        for number, name in self.contest.difficulties if self.level_wins else ():
            self.level_wins[name].add_among(parts[:, 0], outcomes.counters[DIFFICULTY] == number, trainings)
        self._add_by_role(self.role_wins, role_parts(outcomes, self.contest), outcomes, trainings)
        self._add_by_bot(self.bot_wins, parts, outcomes, trainings)

    def _add_points(self, outcomes: Outcomes, trainings: Trainings) -> None:
        edges = point_edges(outcomes, self.contest)
        for seat, points in enumerate(self.seat_points):
            points.add(edges[:, seat], trainings)
        self._add_by_role(self.role_points, edges, outcomes, trainings)
        self._add_by_bot(self.bot_points, edges, outcomes, trainings)

    def _add_by_role(self, totals: list[Sums], by_seat: Numbers, outcomes: Outcomes, trainings: Trainings) -> None:
        for role, sums in enumerate(totals):
            sums.add_among(by_seat, outcomes.roles == role, trainings)

    def _add_by_bot(self, totals: dict[str, Sums], by_seat: Numbers, outcomes: Outcomes, trainings: Trainings) -> None:
        for bot, sums in totals.items():
            is_this_bot = np.array([name == bot for name in self.cell.bots])
            sums.add((by_seat * is_this_bot[outcomes.bots]).sum(axis=1), trainings)

    def _add_scores(self, outcomes: Outcomes, trainings: Trainings) -> None:
        gaps = spread(outcomes, self.contest)
        self.scores.add(outcomes.scores[:, : self.sides].astype(np.int64).ravel())
        self.winning_scores.add(gaps.best, trainings)
        self.margins.add(gaps.margin, trainings)
        self.first_to_last.add(gaps.first_to_last, trainings)

    def bot_share(self, bot: str, risk: float, worth: float) -> Estimate:
        """For each seat that it held."""
        seats = self.cell.bots.count(bot)
        if self.sides < self.cell.players:  # allies each take their side's whole share
            return share(self.bot_wins[bot], WHOLE_WIN * seats, risk, worth)
        return share(self.bot_wins[bot], WHOLE_WIN, risk, worth).divided_by(seats)

    def point_edge(self, points: Sums, risk: float, worth: float) -> Estimate:
        """Points better than the average side, in a game."""
        return mean(points, worth=worth, risk=risk).divided_by(self.sides)

    def bot_point_edge(self, bot: str, risk: float, worth: float) -> Estimate:
        return self.point_edge(self.bot_points[bot], risk, worth).divided_by(self.cell.bots.count(bot))

    @property
    def swing(self) -> float:
        """The points between a usual good game and a usual bad one: two standard deviations, as from a loss to a win.

        An edge in points is divided by this to be held to a tolerance in wins.
        """
        squares = sum(points.squares for points in self.seat_points)
        return float(2 * (squares / (self.games * self.sides)) ** 0.5 / self.sides) or 1.0


def _portable_rows(outcomes: Outcomes) -> bytes:
    """Game after game, in little-endian integers, so that neither chunks nor platform show in the digest."""
    columns = (outcomes.ending, outcomes.turns, outcomes.scores, outcomes.won, outcomes.roles, outcomes.bots)
    return np.column_stack(columns).astype("<i4").tobytes(order="C")
