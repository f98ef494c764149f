"""How games unfold, for any game that reviews its standings.

It needs two counters: `review_standings`, by stage and seat, and `review_stages`, the number of stages reached.
"""

from dataclasses import dataclass

import numpy as np

from workbench.engine.measures import Array, Cue, Measure, Question
from workbench.engine.outcome import REVIEW, Outcomes

CHANGES = ("never", "once", "twice", "more often")
MANY_SHUT_OUTS = 0.10
_NOBODY = -1


@dataclass(frozen=True)
class Course:
    stages: tuple[str, ...]  # short names, for those before the end
    axis: str
    half_way: int  # a stage
    at_half_way: str  # such as "after summer"
    explanation: str

    def standings(self, games: Outcomes) -> Array:
        """By game, stage and seat, with the final scores last."""
        earlier = games.counters[f"{REVIEW}standings"][:, : len(self.stages), : games.scores.shape[1]]
        return np.hstack([earlier, games.scores[:, np.newaxis]])

    def reached(self, games: Outcomes) -> Array:
        earlier = np.arange(len(self.stages)) < games.counters[f"{REVIEW}stages"][:, np.newaxis]
        return np.column_stack([earlier, np.ones(len(earlier), bool)])

    def leads(self, games: Outcomes) -> Array:
        ranked = np.sort(self.standings(games), axis=2)
        return np.asarray(ranked[:, :, -1] - ranked[:, :, -2])

    def leaders(self, games: Outcomes) -> Array:
        seats = np.where(self.reached(games) & (self.leads(games) > 0), self.standings(games).argmax(axis=2), _NOBODY)
        seats[:, -1] = np.where(games.won.sum(axis=1) == 1, games.won.argmax(axis=1), _NOBODY)  # after any tie-break
        return seats

    def has_leader(self, games: Outcomes) -> Array:
        return np.asarray(self.leaders(games)[:, :-1] != _NOBODY)

    def leader_wins(self, games: Outcomes) -> Array:
        return np.take_along_axis(games.won, self.leaders(games)[:, :-1], axis=1)

    def changes(self, games: Outcomes) -> Array:
        latest, *later = self.leaders(games).T
        changes = np.zeros(len(latest), np.int64)
        for leader in later:
            changes += (leader != _NOBODY) & (latest != _NOBODY) & (leader != latest)
            latest = np.where(leader == _NOBODY, latest, leader)
        return changes[:, np.newaxis]


def course_question(course: Course, players: int) -> Question:
    measures = (*_headline_figures(course, 1 / players), *_over_time(course, 1 / players))
    return Question("unfolding", "How do games unfold?", course.explanation, measures, needs_review=True)


def _headline_figures(course: Course, even: float) -> tuple[Measure, ...]:
    half = [course.half_way]
    return (
        Measure(
            "half_way_leader_wins",
            "The half-way leader wins",
            f"Of games with one leader {course.at_half_way}, counting a shared win. An even share is {even:.0%}.",
            ("share",),
            lambda games: course.leader_wins(games)[:, half],
            among=lambda games: course.has_leader(games)[:, half],
            summary="the half-way leader, where there was one, went on to win {0} of the time",
            cue=Cue(
                (1 + even) / 2,
                "Does the game feel over by half-way?",
                f"Pause {course.at_half_way}. Ask everyone who will win, and whether they still care.",
            ),
        ),
        Measure("lead_changes", "Changes of lead", "Average in a game.", ("average",), course.changes, unit="Changes"),
        Measure(
            "shut_outs",
            "Shut-outs",
            "Of games won with points, those in which someone ended on 0 or fewer.",
            ("share",),
            lambda games: games.scores.min(axis=1, keepdims=True) <= 0,
            among=lambda games: games.scores.max(axis=1, keepdims=True) > 0,
            summary="someone ended with no points in {0} of games",
            cue=Cue(
                MANY_SHUT_OUTS,
                "Does anyone go home with nothing?",
                "Watch whoever is last, and note the turn on which they stop trying.",
            ),
        ),
    )


def _over_time(course: Course, even: float) -> tuple[Measure, ...]:
    return (
        Measure(
            "lead_by_stage",
            "The lead over time",
            "How many points the leader is ahead of the second player, on average.",
            (*course.stages, "end"),
            course.leads,
            unit="Points",
            among=course.reached,
            axis=course.axis,
        ),
        Measure(
            "leader_wins_by_stage",
            "How safe a lead is",
            "How often the one leader at each stage went on to win, or share the win.",
            course.stages,
            course.leader_wins,
            among=course.has_leader,
            even=even,
            axis=course.axis,
        ),
        Measure(
            "games_by_lead_changes",
            "How often the lead changes hands",
            "Share of games. Drawing level is not a change.",
            CHANGES,
            lambda games: np.minimum(course.changes(games), len(CHANGES) - 1) == np.arange(len(CHANGES)),
        ),
    )
