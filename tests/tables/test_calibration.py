"""How often people's games raise a false alarm, and how often a real difference is found."""

from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from scipy.stats import binom

from tests.tables.simulating import Played, seeded, with_bonus
from workbench.stats.few_games import Pool, standing_out, variance_from_people, yardstick
from workbench.tools.tables.comparison import Table, Verdict
from workbench.tools.tables.sentences import table_findings

pytestmark = pytest.mark.slow

MIXED, OF_TWO = [2, 3] * 6, [2] * 12


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """Games with roles. The first half are the report's, and the rest stand in for people."""
    options = ("--bots", "random", "--players", "2-3", "--games", 400)
    whole = Played.of(tmp_path_factory.mktemp("run"), "workers", *options)
    return whole.part(slice(200)), whole.part(slice(200, None))


def verdicts(report, games):
    return {(each.figure.key, each.players): each.verdict for each in Table(games, report.rules).figures(report.bots)}


@pytest.mark.parametrize(("counts", "bots_games", "tables"), [(MIXED, 200, 40), (OF_TWO, 20, 100)])
def test_tables_of_the_bots_own_games_raise_an_alarm_at_most_one_time_in_twenty(played, counts, bots_games, tables):
    (report, people), chance, alarms = played, seeded(), 0
    for _ in range(tables):
        bots = report.part(chance.permutation(200)[:bots_games])
        found = verdicts(bots, people.table(chance, "random", counts)).values()
        alarms += Verdict.UNLIKE in found or Verdict.PLAYERS in found
    assert alarms <= tables / 20


def test_a_gap_in_scores_of_the_size_promised_is_found_about_four_times_in_five(played):
    (report, people), chance, found = played, seeded(), 0
    for _ in range(40):
        games = [replace(game, players=tuple(replace(each, role="") for each in game.players))
                 for game in people.table(chance, "random", OF_TWO)]  # fmt: skip
        luck = Table(games, people.rules).figures(report.bots)[0].luck
        gap = luck.would_show[1] - luck.expected
        found += verdicts(report, with_bonus(games, lambda _, gap=gap: gap))["score", 2] is Verdict.UNLIKE
    assert 28 <= found < 40


def test_a_favoured_seat_is_found_if_people_swap_seats_and_put_down_to_them_if_they_do_not(played):
    (report, people), chance = played, seeded()
    for keeps_seats, verdict in ((False, Verdict.UNLIKE), (True, Verdict.PLAYERS)):
        games = with_bonus(people.table(chance, "random", OF_TWO * 2, keeps_seats), lambda each: 99 * (each.seat == 2))
        assert verdicts(report, games)["seat_1", 2] is verdict


def test_one_strong_player_in_a_fixed_seat_is_not_blamed_on_the_game(played):
    (report, people), chance, found = played, seeded(), Counter()
    for _ in range(30):
        games = with_bonus(people.table(chance, "random", OF_TWO, True), lambda each: 12 if each.seat == 1 else -12)
        found.update({each for (key, _), each in verdicts(report, games).items() if key in ("seat_1", "margin")})
    assert found[Verdict.PLAYERS] >= 15
    assert found[Verdict.UNLIKE] <= 1
    assert (
        "may be down to who played"
        in table_findings(report.weigh(with_bonus(games, lambda each: 9 - 6 * each.seat)))[0].text
    )


def test_a_slip_of_the_pen_raises_no_alarm(played):
    report, people = played
    games = people.table(seeded(), "random", OF_TWO)
    games[:1] = with_bonus(games[:1], lambda each: 1_000 * (each.seat == 1))
    assert Verdict.UNLIKE not in verdicts(report, games).values()


@pytest.fixture(scope="module")
def bazaar(tmp_path_factory):
    options = ("--bots", "random", "--bots", "greedy", "--players", 3, "--games", 300)
    whole = Played.of(tmp_path_factory.mktemp("run"), "bazaar", *options)
    return whole.part(slice(150)), whole.part(slice(150, None))


@pytest.mark.parametrize("bot", ["random", "greedy"])
def test_the_right_level_is_named(bazaar, bot):
    (report, people), chance = bazaar, seeded()
    named = Counter(tuple(report.weigh(people.table(chance, bot, [3] * 12)).resembles) for _ in range(20))
    assert named[bot,] >= 15
    assert set(named) <= {(bot,), ("random", "greedy"), ()}


def test_people_beyond_every_bot_resemble_none_and_one_game_resembles_any(bazaar):
    report, people = bazaar
    games = people.table(seeded(), "greedy", [3] * 12)
    (beyond,) = table_findings(report.weigh(with_bonus(games, lambda _: 15)))
    assert "like no level of bot's: their average score is above greedy bots'." in beyond.text
    assert "cannot be told: their results fit every level." in table_findings(report.weigh(games[:1]))[0].text


def coin(chance_of_a_win, games):
    return Pool((np.arange(1_000) < chance_of_a_win * 1_000).astype(float), games)


@pytest.mark.parametrize("rate", [0.02, 0.25, 0.5])
def test_wins_beside_endless_bots_have_the_binomial_range(rate):
    luck = yardstick([(coin(rate, 1e12), 12)], 0.01, is_share=True)
    assert (luck.low * 12, luck.high * 12) == pytest.approx(tuple(binom.ppf([0.005, 0.995], 12, rate)))
    assert binom.sf(round(luck.high * 12), 12, luck.would_show[1]) == pytest.approx(0.8)


def test_error_in_the_bots_own_figure_widens_the_range():
    many, few = (yardstick([(coin(0.25, games), 40)], 0.01, is_share=True) for games in (1e6, 20))
    assert few.high - few.low > 1.5 * (many.high - many.low)
    values, trainings = np.arange(600.0) % 10, np.arange(600) // 100
    assert Pool.of(values + trainings, trainings, 1, 0.01).games < 60 < Pool.of(values, trainings, 1, 0.01).games


def test_skill_cancels_out_if_people_swap_seats():
    assert variance_from_people([(["Ann"], ["Bob"]), (["Bob"], ["Ann"])] * 6) == 0
    assert standing_out([{"Ann": 2, "Bob": 1}, {"Ann": 1, "Bob": 2}] * 6, 0.05) is None
    assert standing_out([{"Ann": 2, "Bob": 1}] * 12, 0.05) == "Ann"
