"""The figures that describe play: the lead, match-ups and shares of battles."""

from dataclasses import replace

import numpy as np
import pytest

from tests.stats.simulated import analysis_of, outcomes, simulated_tally, tally_of, uniform
from workbench.engine.course import Course, course_question
from workbench.engine.measures import Measure, Question
from workbench.runs.settings import Cell
from workbench.stats.finding import Topic, Weight
from workbench.stats.measures import MeasureTally
from workbench.stats.tally import Tally
from workbench.tools.playtest import summaries
from workbench.tools.playtest.sections.table_watch import things_to_watch

COURSE = course_question(Course(("1", "2", "3"), "Rounds", 1, "after round 2", ""), players=2)


def unfolding(*games, repeats=1, bots=("greedy", "greedy"), reviewed_only=False):
    """Each game is its scores after every stage reached, and then at the end."""
    games *= repeats
    standings = np.array([[*game[:-1], *[(0, 0)] * (4 - len(game))] for game in games])
    counters = {"review_standings": standings, "review_stages": np.array([len(game) - 1 for game in games])}
    tally = Tally(Cell(bots, len(games)), 0, [COURSE])
    tally.add(replace(outcomes([game[-1] for game in games]), counters=counters))
    if not reviewed_only:
        tally.add(outcomes([(9, 0)] * 50))
    return analysis_of(tally, roles=("ada", "bo"))


def test_the_course_of_games_counted_by_eye():
    (cell,) = unfolding(
        [(1, 0), (2, 0), (3, 0), (9, 0)],  # led throughout; a shut-out
        [(1, 0), (1, 1), (2, 1), (3, 1)],  # level at half-way, which is no change of lead
        [(1, 0), (1, 4), (5, 4), (5, 6)],  # three changes, and the half-way leader wins
        [(0, 1), (0, 2), (2, 2), (4, 2)],  # one change, across a level stage
        [(0, 3), (1, 3)],  # stalled before half-way
    ).cells
    found = {key: [(each.estimate.value, each.games) for each in figures] for key, figures in cell.measures.items()}
    assert found["half_way_leader_wins"] == [(2 / 3, 3)]
    assert found["lead_changes"] == [(4 / 5, 5)]
    assert found["games_by_lead_changes"] == [(3 / 5, 5), (1 / 5, 5), (0, 5), (1 / 5, 5)]
    assert found["shut_outs"] == [(1 / 5, 5)]
    assert found["lead_by_stage"] == [(7 / 5, 5), (7 / 4, 4), (5 / 4, 4), (16 / 5, 5)]
    assert found["leader_wins_by_stage"] == [(3 / 5, 5), (2 / 3, 3), (2 / 3, 3)]


def test_an_answer_leaves_out_what_no_game_showed():
    (cell,) = unfolding([(0, 3), (1, 3)], reviewed_only=True).cells
    assert summaries.answer(COURSE, cell).startswith(
        "With 2 players (greedy bots), someone ended with no points in 0.0%"
    )


def test_an_answer_leaves_out_what_few_games_showed():
    stalled_early, led = [(0, 3), (1, 3)], [(2, 1), (3, 1), (4, 1), (5, 1)]
    analysis = unfolding(*[stalled_early] * 100, *[led] * 20)
    assert "half-way" not in summaries.answer(COURSE, analysis.cells[0])
    assert not any("half-way" in thing.question for thing in things_to_watch(analysis))


def test_nobody_is_shut_out_of_a_game_in_which_nobody_scores():
    (cell,) = unfolding([(0, -3), (-1, -3)], [(0, 0), (0, 0)], [(1, 0), (1, -2)], [(1, 0), (1, 2)]).cells
    assert [(each.estimate.value, each.games) for each in cell.measures["shut_outs"]] == [(0.5, 2)]


def test_a_rout_between_unequal_bots_is_not_blamed_on_the_game():
    analysis = unfolding([(2, 0), (3, 0), (4, 0), (9, 0)], repeats=100, bots=("greedy", "random"))
    assert analysis.answers[Topic.SCORES].weight is Weight.OPEN
    assert "Unequal bots" in analysis.answers[Topic.SCORES].text
    assert not {"unfolding", Topic.SCORES} & {thing.anchor for thing in things_to_watch(analysis)}


@pytest.mark.parametrize(
    ("hits_and_games", "said"),
    [
        ([(500, 1000), (100, 1000), (90, 1000)], "most in a, at 50.0%"),
        ([(500, 1000), (100, 1000), (2, 2)], "most in a, at 50.0%"),
        ([(500, 1000), (490, 1000), (90, 1000)], "most in a (too close to call against b), at 50.0%"),
        ([(500, 1000), (490, 1000), (480, 1000)], "nothing stands out clearly after 1,000 games"),
        ([(500, 1000), (0, 0), (2, 2)], "nothing stands out clearly"),
        ([(9, 9), (0, 9), (0, 9)], "nothing stands out clearly"),
        ([(0, 0)] * 3, "there was nothing to count"),
    ],
)
def test_a_highest_is_named_only_as_surely_as_the_games_allow(hits_and_games, said):
    hits, counted = np.arange(1000)[:, np.newaxis] < np.array(hits_and_games).T[:, np.newaxis]
    measure = Measure("m", "", "", tuple("abc"), lambda _: hits, among=lambda _: counted, summary="most in {highest}")
    question = Question("q", "", "", (measure,))
    tally = Tally(uniform("greedy", 2, 1000), 0, [question])
    tally.add(outcomes([(1, 0)] * 1000))
    assert said in summaries.answer(question, analysis_of(tally, roles=("ada", "bo")).cells[0])


@pytest.mark.parametrize(("games", "is_raised"), [(3, False), (30, True)])
def test_a_thing_to_watch_needs_evidence(games, is_raised):
    things = things_to_watch(unfolding([(2, 1), (3, 1), (4, 1), (5, 1)], repeats=games))
    assert len(things) == 3
    assert ("Does the game feel over by half-way?" in [thing.question for thing in things]) is is_raised


@pytest.mark.parametrize(
    ("truth", "first"),
    [
        ({}, "Does it outstay its welcome?"),
        ({"role_edge": 0.2}, "Does ada still win when people push back?"),
        ({"role_edge": -0.2}, "Can a person do better with ada?"),
        ({"seat_edge": -0.2}, "Does seat 1 feel handicapped?"),
        ({"lead": 20}, "Do the final scores feel like a rout?"),
        ({"stalls": 0.3, "role_edge": 0.2}, "Does the game grind to a halt?"),
    ],
)
def test_the_first_thing_to_watch_is_the_planted_fault(truth, first):
    things = things_to_watch(analysis_of(simulated_tally(uniform("greedy", 3, 2000), **truth)))
    assert (len(things), things[0].question) == (3, first)


def test_match_ups_counted_by_eye():
    scores = [(5, 3, 1), (4, 4, 0), (4, 4, 0), (9, 2, 2)]
    won = [(1, 0, 0), (1, 1, 0), (0, 1, 0), (1, 0, 0)]  # the third is won on a tie-break
    roles = [(0, 1, 2), (1, 0, 3), (0, 1, 2), (2, 1, 0)]
    (cell,) = analysis_of(tally_of(uniform("greedy", 3, 4), outcomes(scores, won=won, roles=roles))).cells
    found = {(each.role, each.rival): (each.ahead.value, each.games) for each in cell.match_ups}
    assert (found["ada", "bo"], found["cy", "ada"], found["dee", "bo"]) == ((0.5, 4), (1 / 3, 3), (0, 1))
    assert all(found[rival, role][0] == pytest.approx(1 - share) for (role, rival), (share, _) in found.items())
    assert ("cy", "dee") not in found


@pytest.mark.slow
def test_even_roles_are_seldom_called_uneven_and_a_strong_one_is():
    def uneven(seed, **truth):
        (cell,) = analysis_of(simulated_tally(uniform("greedy", 3, 600), seed, **truth)).cells
        return {each.role for each in cell.match_ups if each.is_uneven and each.ahead.value > 0.5}

    assert sum(bool(uneven(seed)) for seed in range(60)) <= 4
    assert uneven(0, role_edge=0.4) == {"ada"}


@pytest.mark.parametrize("games", [5, 40, 400])
@pytest.mark.parametrize("leaning", [(1, 1), (0.05, 0.05), (0.05, 2), (50, 50)], ids=str)
def test_a_share_of_battles_covers_the_truth_when_a_games_battles_go_alike(games, leaning):
    rng, trials = np.random.default_rng(1), 300
    battles = rng.integers(0, 15, (games, trials)) + (np.arange(games) == 0)[:, np.newaxis]
    hits = rng.binomial(battles, rng.beta(*leaning, (games, trials)))
    tally = MeasureTally(Measure("", "", "", tuple(map(str, range(trials))), lambda _: hits, out_of=lambda _: battles))
    tally.add(outcomes([(0, 0)] * games))
    found, truth = [figure.estimate for figure in tally.figures(1.0)], leaning[0] / sum(leaning)
    assert [each.value for each in found] == pytest.approx(hits.sum(axis=0) / battles.sum(axis=0))
    assert np.mean([each.low <= truth <= each.high for each in found]) >= 0.92
    if games == 400:
        assert np.mean([each.high - each.low for each in found]) < 5 * np.std([each.value for each in found])
