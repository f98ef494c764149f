"""What the findings make of beginners, experts and the bots that do not learn, in made-up games."""

from dataclasses import replace

import numpy as np
import pytest

from tests.stats.simulated import NO_ROLES, analysis_of, outcomes, simulated_tally, tally_of, uniform
from workbench.engine.contest import Contest
from workbench.engine.description import LEARNING_LEVELS
from workbench.runs.settings import Cell
from workbench.stats.finding import Topic, Weight
from workbench.stats.tally import Tally
from workbench.tools.playtest.page import playtest_page

LEARNABLE = replace(NO_ROLES, bots=LEARNING_LEVELS)


def alike(bot, games, seat_edge=0.0):
    return simulated_tally(uniform(bot, 2, games), seed=games, seat_edge=seat_edge)


def duel(first, second, games, share):
    """The first bot wins that share of the games, evenly over seats and trainings."""
    game = np.arange(games)
    bots = (np.arange(2) - game[:, None]) % 2
    is_first = (game // 12 * 37 % 100 < share * 100)[:, None]
    return tally_of(Cell((first, second), games), outcomes(np.where((bots == 0) == is_first, 30, 27), bots=bots))


def answer(topic, *tallies, description=LEARNABLE):
    return analysis_of(*tallies, description=description).answers[topic]


def test_greedy_and_search_have_no_say_beside_learned_bots():
    tallies = (
        alike("learned", 9000),
        alike("greedy", 30_000, 0.3),
        alike("search", 900, -0.4),
        alike("random", 900, 0.3),
    )
    analysis = analysis_of(*tallies, description=LEARNABLE)
    seats = analysis.answers[Topic.SEATS]
    assert (seats.weight, seats.headline.endswith("(learned bots).")) == (Weight.SOUND, True)
    assert not any("greedy bots" in said or "search bots" in said for said in analysis.findings)
    assert Topic.REVERSALS not in analysis.answers


def test_experts_check_learned_bots_even_when_they_play_as_many_games():
    assert "(learned bots)" in answer(Topic.SEATS, alike("learned", 60), alike("expert", 60)).headline


@pytest.mark.parametrize(
    ("beginners", "experts", "said"),
    [
        ((1200, 0.2), (240, 0.2), "This holds from beginner to expert."),
        ((1200, 0.2), (12, 0.0), "This holds for beginners; the expert cross-check was too small to tell."),
        ((1200, 0.0), (240, 0.2), "This holds for experts, but not for beginners."),
        ((1200, 0.0), (600, 0.0), "This does not hold for beginners or experts."),
        (
            (12, 0.0),
            (12, 0.0),
            "The beginner and expert cross-checks were too small to tell whether skill changes this.",
        ),
    ],
)
def test_a_gap_is_followed_from_beginner_to_expert(beginners, experts, said):
    seats = answer(Topic.SEATS, alike("learned", 3000, 0.2), alike("learned:5", *beginners), alike("expert", *experts))
    assert seats.headline == "Seat 1 is favoured with 2 players (learned bots)."
    assert said in seats.evidence


def test_a_gap_among_beginners_alone_is_told_but_does_not_unsettle_the_verdict():
    seats = answer(Topic.SEATS, alike("learned", 9000), alike("learned:5", 1200, 0.2))
    assert seats.weight is Weight.SOUND
    assert "This does not hold for beginners. Beginners give a different picture. In 1,200 games" in seats.text


def test_a_verdict_from_beginners_alone_is_provisional():
    assert answer(Topic.SEATS, alike("learned:5", 1200, 0.2)).text.endswith("so this is provisional.")


@pytest.mark.parametrize(
    ("bot", "games", "share", "said"),
    [
        ("learned:50", 1200, 0.4, "still getting better"),
        ("learned:50", 1200, 0.49, "no large gain"),
        ("learned:50", 48, 0.3, "cannot tell"),
        ("learned:25", 1200, 0.3, "cannot tell"),
    ],
)
def test_only_the_last_doubling_of_training_says_whether_bots_were_still_learning(bot, games, share, said):
    curve = duel("learned:5", "learned", 300, 0.1), duel(bot, "learned", games, share)
    found = answer(Topic.LEARNING, alike("learned", 300), *curve)
    assert said in found.headline
    assert (found.weight is Weight.WARNING) == ("--bots learned:400" in found.text) == (share == 0.4)


@pytest.mark.parametrize("is_by_score", [False, True])
def test_bots_with_no_rival_have_a_curve_of_their_own_results(is_by_score):
    contest = Contest(is_cooperative=True)

    def together(bot, share):
        tally, won = Tally(uniform(bot, 2, 1200), 0, (), contest), np.arange(1200) // 12 < share * 100
        tally.add(outcomes(np.column_stack([won, won]) * 10, won=np.column_stack([won, won]) | is_by_score))
        return tally

    tallies = together("learned:5", 0.1), together("learned:50", 0.4), together("learned", 0.6)
    analysis = analysis_of(*tallies, description=replace(LEARNABLE, contest=contest))
    found = analysis.answers[Topic.LEARNING]
    assert found.weight is Weight.WARNING
    assert ("bots scored 4.0" if is_by_score else "bots won 40.0%") in found.text
    assert ("This does not hold for beginners." in analysis.answers[Topic.WIN_RATE].evidence) != is_by_score
    assert Topic.LEARNING in [section.anchor for section in playtest_page(analysis).sections]


def test_a_beginner_that_loses_to_search_is_no_upset_but_a_learned_bot_is():
    beginner, learned = (answer(Topic.BOTS, duel(bot, "search", 1200, 0.3)) for bot in ("learned:5", "learned"))
    assert (beginner.weight, learned.weight) == (Weight.BACKGROUND, Weight.WARNING)
    assert "search beats beginner" in beginner.headline


def test_an_expert_takes_the_right_article():
    assert "between an expert bot and a learned bot" in answer(Topic.BOTS, duel("expert", "learned", 1200, 0.7)).text
