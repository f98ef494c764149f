import pytest

from tests.stats.simulated import NO_ROLES, analysis_of, outcomes, simulated_tally, tally_of, uniform
from workbench.runs.settings import Cell
from workbench.stats.cells import leading
from workbench.stats.finding import Topic, Weight
from workbench.tools.playtest.as_json import cells_as_json


def with_wins(*wins, bot="greedy"):
    """A tally in which each seat wins exactly so many games."""
    seats = range(len(wins))
    scores = [[30 if seat == winner else 28 for seat in seats] for winner in seats for _ in range(wins[winner])]
    return tally_of(uniform(bot, len(wins), sum(wins)), outcomes(scores), role_count=0)


def seat_answer(*tallies, **options):
    return analysis_of(*tallies, description=NO_ROLES, **options).answers[Topic.SEATS]


@pytest.mark.slow
@pytest.mark.parametrize("games", [3, 1000])
def test_fair_games_raise_a_false_alarm_in_at_most_one_run_in_twenty(games):
    runs, alarms = 150, 0
    for run in range(runs):
        tallies = [simulated_tally(uniform("greedy", players, games), (run, players)) for players in (2, 3, 6)]
        answers = analysis_of(*tallies).answers
        alarms += min(answers[Topic.SEATS].weight, answers[Topic.ROLES].weight) <= Weight.WARNING
    assert alarms / runs <= 0.05


@pytest.mark.parametrize(
    ("truth", "opening"),
    [
        ({"seat_edge": 0.1}, "Seat 1 is favoured with 4 players (greedy bots)."),
        ({"seat_edge": -0.1}, "Seat 1 is handicapped with 4 players (greedy bots)."),
        ({"role_edge": 0.1}, "Ada is too strong with 4 players (greedy bots)."),
        ({"seat_edge": 0.1, "stalls": 0.3}, "Many games never reach a proper end with 4 players."),
        ({"lead": 15}, "Games are lopsided with 4 players (greedy bots)."),
    ],
)
def test_a_planted_fault_opens_the_findings(truth, opening):
    for seed in range(5):
        assert analysis_of(simulated_tally(uniform("greedy", 4, 3000), seed, **truth)).findings[0].startswith(opening)


@pytest.mark.parametrize(
    ("wins", "words"),
    [
        ((1500, 1500), "Every seat is within 3 wins in 100 of an even share with 2 players"),
        ((55, 45), "too few games to tell whether any seat is favoured"),
        ((1590, 1410), "The gap is real, but whether it exceeds the tolerance of 3 wins in 100 is open."),
        ((1648, 1352), "The gap is real, and probably beyond the tolerance"),
        ((1200, 1800), "Seat 2 is favoured with 2 players"),
        ((900, 900, 1200), "seat 3 won 40.0% (38.2% to 41.8%), which is 6.7 wins in 100 above an even share."),
    ],
)
def test_each_strength_of_evidence_has_its_own_words(wins, words):
    assert words in seat_answer(with_wins(*wins)).text


def test_a_plain_unfair_that_fails_the_correction_is_called_possible_luck():
    others = [with_wins(*[1000] * players) for players in (3, 4, 5, 6)]
    analysis = analysis_of(with_wins(64, 36), *others, description=NO_ROLES)
    assert cells_as_json(analysis)[0]["first_player_advantage"]["verdict"] == "unfair"
    assert "may be luck" in analysis.answers[Topic.SEATS].headline


def test_random_play_never_shows_balance():
    analysis = analysis_of(simulated_tally(uniform("random", 3, 30_000)))
    assert analysis.findings[0].startswith("Only random bots played")
    assert all(finding.weight is not Weight.SOUND for finding in analysis.answers.values())
    assert "random play cannot show" in analysis.answers[Topic.SEATS].headline
    assert "random play cannot show" in analysis.answers[Topic.ROLES].headline


def test_unequal_bots_never_show_balance_and_are_compared():
    answers = analysis_of(simulated_tally(Cell(("random", "greedy"), 20_000), skill=20)).answers
    assert "unequal bots cannot show" in answers[Topic.SEATS].headline
    assert answers[Topic.BOTS].headline == "Better play wins: with 2 players, greedy beats random."


def test_the_most_skilled_equal_bots_lead():
    line_ups = [("random",) * 2, ("search:500",) * 2, ("search:900", "greedy"), ("search:64",) * 2, ("greedy",) * 2]
    analysis = analysis_of(*(simulated_tally(Cell(bots, 10)) for bots in line_ups))
    assert [cell.line_up for cell in leading(analysis.cells)] == ["search:500"]


def test_an_edge_seen_only_by_lesser_bots_is_mentioned_but_does_not_lead():
    answer = seat_answer(with_wins(1800, 1200, bot="random"), with_wins(1500, 1500))
    assert answer.headline.startswith("Every seat is within")
    assert "2 random bots, seat 1 won 60.0%" in answer.text
    assert answer.weight is Weight.OPEN


def test_fixed_roles_get_no_verdict_of_their_own():
    analysis = analysis_of(simulated_tally(uniform("greedy", 2, 3000), seat_edge=0.1), roles=("bo", "cy"))
    assert analysis.findings[0].startswith("Seat 1 as bo is favoured")
    assert "not the seat alone" in analysis.findings[0]
    assert "cannot tell" in analysis.answers[Topic.ROLES].headline
    assert cells_as_json(analysis)[0]["roles"] == {}


def test_stalls_among_lesser_bots_warn_without_undermining():
    tallies = simulated_tally(uniform("random", 2, 1000), stalls=0.5), simulated_tally(uniform("greedy", 2, 1000))
    answer = analysis_of(*tallies).answers[Topic.ENDINGS]
    assert answer.weight is Weight.WARNING
    assert answer.headline == "Some games between random bots never reach a proper end."


@pytest.mark.parametrize(
    ("scores", "words"),
    [
        ([[20, 19], [20, 17]] * 200, "Games are close with"),
        ([[20, 18], [20, 16]] * 200, "Games are close or fairly close with"),
        ([[20, 16], [20, 14]] * 200, "Games are fairly close with"),
        ([[20, 19], [20, 17]] * 5, "too few games"),
        ([[-3, -9], [-2, -4]] * 200, "too near zero, or below it"),
    ],
)
def test_closeness_is_the_margin_against_the_winning_score(scores, words):
    tally = tally_of(uniform("greedy", 2, len(scores)), outcomes(scores), role_count=0)
    assert words in analysis_of(tally, description=NO_ROLES).answers[Topic.SCORES].headline


def test_a_tie_is_called_an_even_share():
    assert "which is an even share." in seat_answer(with_wins(1500, 1500)).text


@pytest.mark.parametrize("wins", [(110, 100, 90), (1060, 1000, 940), (1590, 1410)])
def test_a_finding_advises_the_games_that_its_table_gives(wins):
    analysis = analysis_of(with_wins(*wins), description=NO_ROLES)
    needed = max(seat["games_to_settle"] or 0 for seat in cells_as_json(analysis)[0]["seats"])
    assert f"Try --games {needed}," in analysis.answers[Topic.SEATS].text
