"""How games unfold, for any game that reviews its standings.

It needs two counters: `review_standings`, by stage and seat, and `review_stages`, the number of stages reached.
"""

from dataclasses import dataclass

import numpy as np

from workbench.games.measures import Array, Cue, Measure, Question
from workbench.games.outcome import REVIEW, Outcomes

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


def course_question(course: Course, players: int) -> Question:
    stages, half, even = len(course.stages), slice(course.half_way, course.half_way + 1), 1 / players

    def standings(games: Outcomes) -> Array:
        """By game, stage and seat, with the final scores last."""
        return np.hstack([games.counters[f"{REVIEW}standings"][:, :stages, :players], games.scores[:, np.newaxis]])

    def reached(games: Outcomes) -> Array:
        earlier = np.arange(stages) < games.counters[f"{REVIEW}stages"][:, np.newaxis]
        return np.column_stack([earlier, np.ones(len(earlier), bool)])

    def leads(games: Outcomes) -> Array:
        ranked = np.sort(standings(games), axis=2)
        return np.asarray(ranked[:, :, -1] - ranked[:, :, -2])

    def leaders(games: Outcomes) -> Array:
        seats = np.where(reached(games) & (leads(games) > 0), standings(games).argmax(axis=2), _NOBODY)
        seats[:, -1] = np.where(games.won.sum(axis=1) == 1, games.won.argmax(axis=1), _NOBODY)  # after any tie-break
        return seats

    def has_leader(games: Outcomes) -> Array:
        return np.asarray(leaders(games)[:, :-1] != _NOBODY)

    def leader_wins(games: Outcomes) -> Array:
        return np.take_along_axis(games.won, leaders(games)[:, :-1], axis=1)

    def changes(games: Outcomes) -> Array:
        return _lead_changes(leaders(games))[:, np.newaxis]

    measures = (
        Measure(
            "half_way_leader_wins",
            "The half-way leader wins",
            f"Of games with one leader {course.at_half_way}. An even share is {even:.0%}.",
            ("share",),
            lambda games: leader_wins(games)[:, half],
            among=lambda games: has_leader(games)[:, half],
            summary="the half-way leader went on to win {0} of games",
            cue=Cue(
                (1 + even) / 2,
                "Does the game feel over by half-way?",
                f"Pause {course.at_half_way}. Ask everyone who will win, and whether they still care.",
            ),
        ),
        Measure("lead_changes", "Changes of lead", "Average in a game.", ("average",), changes, unit="Changes"),
        Measure(
            "shut_outs",
            "Shut-outs",
            "Games in which someone ended with no points.",
            ("share",),
            lambda games: games.scores.min(axis=1, keepdims=True) <= 0,
            summary="someone ended with no points in {0} of games",
            cue=Cue(
                MANY_SHUT_OUTS,
                "Does anyone go home with nothing?",
                "Watch whoever is last, and note the turn on which they stop trying.",
            ),
        ),
        Measure(
            "lead_by_stage",
            "The lead over time",
            "How many points the leader is ahead of the second player, on average.",
            (*course.stages, "end"),
            leads,
            unit="Points",
            among=reached,
            axis=course.axis,
        ),
        Measure(
            "leader_wins_by_stage",
            "How safe a lead is",
            "How often the one leader at each stage went on to win.",
            course.stages,
            leader_wins,
            among=has_leader,
            even=even,
            axis=course.axis,
        ),
        Measure(
            "games_by_lead_changes",
            "How often the lead changes hands",
            "Share of games. Drawing level is not a change.",
            CHANGES,
            lambda games: np.minimum(changes(games), len(CHANGES) - 1) == np.arange(len(CHANGES)),
        ),
    )
    return Question("unfolding", "How do games unfold?", course.explanation, measures, needs_review=True)


def _lead_changes(leaders: Array) -> Array:
    changes, latest = np.zeros(len(leaders), np.int64), leaders[:, 0]
    for leader in leaders.T[1:]:
        changes += (leader != _NOBODY) & (latest != _NOBODY) & (leader != latest)
        latest = np.where(leader == _NOBODY, latest, leader)
    return changes
