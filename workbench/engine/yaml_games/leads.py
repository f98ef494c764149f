"""How the lead changes hands in a game of any length, whichever score is best."""

from dataclasses import dataclass, replace

import numpy as np

from workbench.engine.contest import Contest
from workbench.engine.course import Course, course_question
from workbench.engine.measures import Array, Question
from workbench.engine.outcome import Outcomes
from workbench.language.games.layout import STAGES

EXPLANATION = (
    "The leader has the best score so far, hidden points included. Scores are looked at only after the turns shown, "
    "so a brief lead may be missed, and each point on a chart counts only the games that lasted so long."
)
# The rest need a half-way point, or scores that rise from zero.
KEPT = ("lead_changes", "lead_by_stage", "leader_wins_by_stage", "games_by_lead_changes")


@dataclass(frozen=True)
class _SidesCourse(Course):
    contest: Contest

    def standings(self, games: Outcomes) -> Array:
        sides = self.contest.sides(games.won.shape[1])
        return np.asarray(super().standings(games)[:, :, :sides] * (-1 if self.contest.lowest_wins else 1))

    def leaders(self, games: Outcomes) -> Array:
        sides = self.contest.sides(games.won.shape[1])
        return super().leaders(replace(games, won=games.won[:, :sides], scores=games.scores[:, :sides]))


def lead_question(contest: Contest, players: int) -> Question:
    course = _SidesCourse(tuple(map(str, STAGES)), "Turns each", 0, "", EXPLANATION, contest)
    question = course_question(course, contest.sides(players))
    changes, *rest = (measure for measure in question.measures if measure.key in KEPT)
    return replace(question, measures=(replace(changes, summary="the lead changed hands {0} times a game"), *rest))
