"""Luck in training, on made-up games whose truth is known. Luck is a standard deviation between trainings, in wins."""

from dataclasses import replace

import numpy as np
import pytest

from tests.stats.simulated import DESCRIPTION, analysis_of, chunk, outcomes, simulate, tally_of, uniform
from tests.studies.test_calibration import DESIGN, NO_DEAL, covers
from workbench.bots.catalogue import TRAININGS, training_of
from workbench.engine.measures import Measure
from workbench.engine.outcome import Ending
from workbench.engine.targets import Band
from workbench.runs.looks import most_games, next_look
from workbench.runs.settings import Cell
from workbench.stats.counts import Sums
from workbench.stats.edges import Verdict, verdict_on
from workbench.stats.estimates import RISK, mean, proportion, share
from workbench.stats.measures import MeasureTally
from workbench.stats.paired import PairedFigure
from workbench.stats.precision import is_complete
from workbench.stats.scorecards import Scorecard, targets_finding
from workbench.stats.settling import games_to_settle, training_advice
from workbench.stats.tally import WHOLE_WIN, Tally
from workbench.tools.studies.differences import differences
from workbench.tools.studies.health import checks_of
from workbench.tools.studies.results import Played

pytestmark = pytest.mark.slow


def chances_with(luck, rng, truth=0.5):
    return np.clip(rng.normal(truth, luck, TRAININGS), 0, 1)


def games_of_each(games):
    return np.bincount(training_of(np.arange(games), 2), minlength=TRAININGS)


def as_sums(games, wins, whole=1):
    total = int(wins.sum())
    by_training = dict(enumerate(zip(games.tolist(), (wins * whole).tolist(), strict=True)))
    return Sums(int(games.sum()), total * whole, total * whole**2, by_training)


def won(games, chances, rng):
    each = games_of_each(games)
    return as_sums(each, rng.binomial(each, chances))


def width(estimate):
    return estimate.high - estimate.low


@pytest.mark.parametrize("games", [3, 120, 3000, 20_000])
@pytest.mark.parametrize("luck", [0, 0.01, 0.03, 0.1])
def test_a_share_covers_the_truth_whatever_the_luck(luck, games):
    rng = np.random.default_rng(1)
    found = [share(won(games, chances_with(luck, rng), rng), 1) for _ in range(300)]
    assert np.mean([covers(each, 0.5) for each in found]) >= 0.91  # 93.5% at worst, less two standard errors
    if not luck and games > 100:
        assert np.mean([width(each) for each in found]) < 1.45 * width(proportion(games / 2, games))


def paired_difference(games, luck, rng, effect=0.0):
    trainings = training_of(np.arange(games), 2)
    before, after = (
        PairedFigure.of_share(rng.random(games) < chances_with(luck, rng, truth)[trainings], 1.0, trainings=trainings)
        for truth in (0.5, 0.5 + effect)
    )
    return after.minus(before).measured()


@pytest.mark.parametrize("luck", [0, 0.01, 0.03, 0.1])
def test_corrected_differences_raise_about_as_few_false_alarms_as_they_should(luck):
    rng, runs, risk = np.random.default_rng(2), 600, RISK / 5
    nulls = [paired_difference(3000, luck, rng) for _ in range(runs)]
    assert sum(each.interval(risk).is_outside(0) for each in nulls) <= 2.2 * risk * runs


def test_a_real_difference_is_still_found():
    rng = np.random.default_rng(3)
    found = [paired_difference(5000, 0.01, rng, effect=0.08).interval(RISK / 10).low > 0 for _ in range(100)]
    assert np.mean(found) >= 0.8


def two_player_games(first_wins, bot="learned", design=DESIGN, **columns):
    played = outcomes(np.column_stack([first_wins, ~first_wins]), roles=[0, 1])
    return Played(uniform(bot, 2, len(first_wins)), replace(played, **columns), design)


def test_luck_that_both_sides_share_cancels_out():
    rng, chances = np.random.default_rng(4), np.linspace(0.3, 0.7, TRAININGS)
    first, second, unrelated = (
        two_player_games(rng.random(6000) < each[training_of(np.arange(6000), 2)])
        for each in (chances, chances, chances[::-1])
    )
    shared, apart = (differences(first, other, 1)["first_player_advantage"] for other in (second, unrelated))
    assert width(shared.estimate) < 0.08 < 0.4 < width(apart.estimate)
    assert (shared.trainings_disagree, apart.trainings_disagree) == (False, True)
    assert shared.measured.after(10**6).interval().high > shared.measured.value + 0.005  # games cannot remove luck


def with_styles(games):
    """Half the trainings play quite another game."""
    cell = uniform("learned", 3, games)
    usual, other = simulate(cell, 1), simulate(cell, 2, seat_edge=0.2, role_edge=0.3, ties=0.3, stalls=0.2, lead=9)
    other, is_other = replace(other, turns=other.turns + 9), training_of(usual.game, 3) % 2 == 1
    for name in ("ending", "turns", "scores", "won", "roles"):
        getattr(usual, name)[is_other] = getattr(other, name)[is_other]
    return cell, usual


def test_every_kind_of_figure_allows_for_it():
    def figures(cell):
        [found], played = analysis_of(tally_of(cell, games)).cells, Played(cell, games, DESIGN)
        changes = differences(Played(cell, simulate(cell, 3), DESIGN), played, 1)
        return [
            *(found.seats[0].share, found.roles[0].share, found.match_ups[0].ahead, found.outright_wins[1]),
            *(found.shared_wins, found.unfinished, found.margin, found.first_to_last, found.turns),
            *played.figures().values(),
            *(checks_of(played, 1)[key].estimate for key in ("role:ada", "stall_rate", "margin")),
            *(changes[key].estimate for key in ("first_player_advantage", "margin", "turns", "stall_rate", "role:ada")),
        ]

    cell, games = with_styles(12_000)
    for learned, greedy in zip(figures(cell), figures(uniform("greedy", 3, cell.games)), strict=True):
        assert learned.value == pytest.approx(greedy.value)
        assert width(learned) > 2 * width(greedy)


@pytest.mark.parametrize(
    "kind", [{"per": 200}, {"unit": "turns"}, {"out_of": lambda games: 200 + games.scores[:, :1]}], ids=list
)
def test_a_games_own_measures_allow_for_it(kind):
    _, games = with_styles(3000)
    is_stuck = (games.ending != Ending.FINISHED)[:, np.newaxis]
    learned, greedy = (MeasureTally(Measure("", "", "", ("a",), lambda _: 200 * is_stuck, **kind)) for _ in range(2))
    learned.add(games, training_of(games.game, 3))
    greedy.add(games)
    assert width(learned.figures(1.0)[0].estimate) > 3 * width(greedy.figures(1.0)[0].estimate)


def test_chunks_change_nothing():
    cell, games = with_styles(500)
    whole, parts = tally_of(cell, games), tally_of(cell, chunk(games, 0, 7), chunk(games, 7, 500))
    assert replace(analysis_of(whole).cells[0], tally=None) == replace(analysis_of(parts).cells[0], tally=None)


def test_trainings_that_each_repeat_one_game_are_not_discounted_twice():
    trainings = training_of(np.arange(200 * TRAININGS), 2)
    learned, greedy = (
        two_player_games(trainings % 2 == 0, bot, NO_DEAL, fingerprints=trainings) for bot in ("learned", "greedy")
    )
    assert learned.games * learned.worth == pytest.approx(TRAININGS, rel=0.01)
    assert width(learned.figures()["seat_advantage"]) == pytest.approx(
        width(greedy.figures()["seat_advantage"]), rel=0.02
    )


@pytest.mark.parametrize("lines", [2, 5, 40])
@pytest.mark.parametrize("luck", [0, 0.5, 2])
def test_an_average_covers_the_truth_when_each_training_has_a_few_lines_of_play(lines, luck):
    rng, trainings, covered = np.random.default_rng(5), np.arange(TRAININGS).repeat(lines * 10), []
    for _ in range(200):
        own = 100 * (rng.normal(0, luck, (TRAININGS, 1)) + rng.normal(0, 1, (TRAININGS, lines)))
        values = own.round().astype(np.int64).repeat(10)
        total, squares = int(values.sum()), int((values**2).sum())
        parts = {each: (lines * 10, int(values[trainings == each].sum())) for each in range(TRAININGS)}
        covered.append(covers(mean(Sums(len(values), total, squares, parts), worth=0.1), 0))
    assert np.mean(covered) >= 0.88


@pytest.mark.parametrize("luck", [0, 0.03])
def test_a_cell_that_chooses_when_to_stop_still_covers_the_truth(luck):
    cell, rng, covered = Cell(("learned",) * 2, most_games(4), 4), np.random.default_rng(6), []
    for _ in range(80):
        tally, chances, wins = Tally(cell, 0), chances_with(luck, rng), np.zeros(TRAININGS, int)
        while not (tally.games and is_complete(tally, has_deal=True)):
            before, tally.games = games_of_each(tally.games), next_look(cell, tally.games)
            wins += rng.binomial(games_of_each(tally.games) - before, chances)
            tally.seat_wins = [as_sums(games_of_each(tally.games), wins, WHOLE_WIN)]
        covered.append(covers(share(tally.seat_wins[0], WHOLE_WIN), 0.5))
    assert np.mean(covered) >= 0.88


@pytest.mark.parametrize("luck", [0, 0.01, 0.03])
def test_the_games_that_are_advised_usually_settle_it(luck):
    rng, settled = np.random.default_rng(7), []
    for _ in range(200):
        chances = chances_with(luck, rng, rng.normal(0.5, 0.05))
        first = won(600, chances, rng)
        edge = share(first, 1).minus(0.5)
        is_unclear = verdict_on(edge, 0.03) is Verdict.UNCLEAR
        if is_unclear and (advised := games_to_settle(edge.value, 0.25 / 600, 600, 0.03, first.luck(1.0))):
            settled.append(verdict_on(share(won(advised, chances, rng), 1).minus(0.5), 0.03) is not Verdict.UNCLEAR)
    assert np.mean(settled) >= 0.5


def test_trainings_that_disagree_are_named_in_place_of_more_games():
    chances = np.linspace(0.4, 0.6, TRAININGS)[training_of(np.arange(3000), 2)]
    played = two_player_games(np.random.default_rng(8).random(3000) < chances)
    [cell] = analysis_of(played.tally, description=DESCRIPTION).cells
    seat = cell.seats[0]
    assert (seat.verdict, seat.games_to_settle) == ("unclear", None)
    assert seat.trainings_disagree
    assert cell.trainings_disagree
    card = Scorecard(played.cell, played.games, played.totals.judge({"seat_advantage": Band(high=0.03)}, 1))
    advice = targets_finding([card], "").evidence[-1]
    assert "disagree" in advice
    assert advice.endswith("--bots learned:400.")


@pytest.mark.parametrize(
    ("bot", "ending"),
    [
        ("learned:5", "learned:100."),
        ("expert:900", "learned:400."),
        ("learned:400", "learned:1600."),
        ("learned:10000", "play."),
    ],
)
def test_the_training_that_is_advised_is_longer_and_allowed(bot, ending):
    assert training_advice(uniform(bot, 2, 10)).endswith(ending)
