"""Made-up results, read as each kind of contest would read them."""

from dataclasses import replace

import numpy as np
import pytest

from tests.stats.simulated import DESCRIPTION, NO_ROLES, analysis_of, outcomes, uniform
from workbench.engine.contest import RIVALS, Contest
from workbench.engine.yaml_games.leads import lead_question
from workbench.language.games.layout import STAGES
from workbench.pages.charts.lines import line_chart
from workbench.pages.charts.style import LOOKS, Dot, Series
from workbench.runs.settings import Cell
from workbench.stats.edges import Verdict
from workbench.stats.estimates import Estimate
from workbench.stats.finding import Topic
from workbench.stats.standings import spread
from workbench.stats.tally import Tally
from workbench.tools.replay.highlights import Highlights


def analysed(games, contest, description=NO_ROLES):
    tally = Tally(uniform("greedy", *games.scores.shape[::-1]), len(description.role_names), (), contest)
    tally.add(games)
    return analysis_of(tally, description=replace(description, contest=contest))


@pytest.mark.parametrize(
    ("contest", "scores", "won", "expected"),
    [
        (RIVALS, [1, 3, 9], [0, 0, 1], [9, 6, 8]),
        (Contest(lowest_wins=True), [1, 3, 9], [1, 0, 0], [1, 2, 8]),
        (Contest(teams=2), [9, 4, 9, 4], [1, 0, 1, 0], [9, 5, 5]),
        (Contest(changes_teams=True), [9, 9, 4, 1], [1, 1, 0, 0], [9, 5, 8]),
        (RIVALS, [7], [1], [7, 0, 0]),
    ],
)
def test_the_margin_is_over_the_next_side(contest, scores, won, expected):
    assert [each.item() for each in spread(outcomes([scores], won=[won]), contest)] == expected


def test_a_team_that_wins_55_in_100_is_favoured_although_each_of_its_seats_is_near_a_quarter():
    games = outcomes([[1, 0, 1, 0]] * 5500 + [[0, 1, 0, 1]] * 4500)
    analysis = analysed(games, Contest(teams=2))
    assert analysis.answers[Topic.SEATS].headline.startswith("Team 1 (seats 1 and 3) is favoured")
    assert Topic.DRAWS not in analysis.answers


def test_a_lone_traitor_who_wins_half_the_games_is_not_too_strong():
    won = np.array([[1, 0, 0, 0], [0, 1, 1, 1]] * 1000)
    described = replace(DESCRIPTION, role_names=("traitor", "ann", "bo", "cy"))
    analysis = analysed(outcomes(won, roles=[0, 1, 2, 3]), Contest(changes_teams=True), described)
    assert analysis.answers[Topic.ROLES].headline.startswith("No captain is shown")
    assert [each.share.value for each in analysis.cells[0].role_rates] == [0.5] * 4


def test_a_game_that_nobody_won_is_not_called_a_shared_win():
    games = outcomes([[1, 0], [0, 1], [1, 0]] * 100, won=[[1, 0], [0, 1], [0, 0]] * 100)
    said = " ".join(analysed(games, RIVALS).findings)
    assert "were won by nobody" in said
    assert "was shared" not in said
    assert "were drawn" not in said


def test_for_points_the_seat_that_wins_less_often_can_be_the_favoured_one():
    analysis = analysed(outcomes([[9, -9], [-1, 1], [-1, 1]] * 1000), Contest(plays_for_points=True))
    first = analysis.cells[0].seats[0]
    assert (first.points.value, first.share.value) == pytest.approx((7 / 3, 1 / 3))
    assert analysis.answers[Topic.SEATS].headline.startswith("Seat 1 is favoured")


@pytest.mark.slow
def test_fair_seats_in_a_game_for_points_seldom_raise_an_alarm():
    rng, contest = np.random.default_rng(1), Contest(plays_for_points=True)
    stakes = (rng.choice([1, 2, 20], (300, 1), p=[0.6, 0.35, 0.05]) * rng.choice([-1, 1], (300, 1)) for _ in range(200))
    seats = [analysed(outcomes(np.hstack([each, -each])), contest).cells[0].seats[0] for each in stakes]
    assert sum(seat.reading.is_alarm for seat in seats) <= 10
    assert not any(seat.verdict is Verdict.FAIR for seat in seats)  # so few games cannot show that either


def test_highlights_follow_the_lowest_score_and_need_rivals_to_be_close():
    games, picks = outcomes([[0, 1, 20], [0, 10, 10], [2, 5, 9]]), {}
    for contest in (Contest(lowest_wins=True), Contest(is_cooperative=True)):
        highlights = Highlights([uniform("greedy", 3, 3)], contest)
        highlights.add(0, games)
        picks[contest.lowest_wins] = {sort: row.number for sort, row in highlights.picks([0]).items()}
    assert (picks[True]["closest"], picks[True]["blowout"]) == (0, 1)
    assert list(picks[False]) == ["typical"]


def test_the_lead_is_held_by_the_lowest_score():
    standings = np.zeros((1, len(STAGES), 8), np.int32)
    standings[0, :2, :3] = [[0, 5, 9], [0, 12, 9]]  # only the highest score changes hands
    counters = {"review_standings": standings, "review_stages": np.array([2])}
    games = replace(outcomes([[1, 12, 13]], won=[[1, 0, 0]]), counters=counters)
    assert lead_question(Contest(lowest_wins=True), 3).measures[0].count(games).item() == 0


def test_turns_that_are_sampled_unevenly_are_drawn_to_scale():
    dots = [Dot(Series("", LOOKS[0]), row, Estimate(1, 0, 2), "", "") for row in ("1", "2", "10", "end")]
    chart = line_chart(("1", "2", "10", "50", "end"), dots, "Turns", None, "Points")
    assert chart["data"][1]["x"] == chart["layout"]["xaxis"]["tickvals"] == [1, 2, 10, 13]


def test_unequal_bots_give_no_verdict_on_how_close_games_are():
    tally = Tally(Cell(("greedy", "random"), 100), 0)
    tally.add(outcomes([[30, 1]] * 100))
    analysis = analysis_of(tally, description=replace(NO_ROLES, bots_see_only_score=True))
    assert analysis.answers[Topic.SCORES].headline.startswith("Unequal bots cannot show")
