"""The ladder, reversals and cross-checks, on games whose truth is known."""

from dataclasses import replace

import numpy as np
import pytest

from tests.report.test_summary import printed
from tests.stats.simulated import NO_ROLES, analysis_of, simulate, simulated_tally, tally_of, uniform, write_report
from workbench.runs.settings import Cell
from workbench.stats.cells import leading
from workbench.stats.finding import Topic, Weight


def level(bot, games=3000, seed=0, players=2, **truth):
    return simulated_tally(uniform(bot, players, games), seed, **truth)


def meeting(bots, wins):
    """Each bot in the line-up wins just so many games."""
    winners = [bot for bot, count in enumerate(wins) for _ in range(count)]
    cell = Cell(bots, len(winners))
    played = simulate(cell)
    return tally_of(cell, replace(played, won=played.bots == np.array(winners)[:, None]))


def default_run(**search):
    tallies = [meeting(("greedy", "random"), (2900, 100)), meeting(("search", "greedy"), (100, 50))]
    for players in (2, 3, 4):
        tallies += [
            level("random", 3000, 1, players, seat_edge=-0.08 if search else 0),
            level("greedy", 10_000, 2, players),
            level("search", 150, 3, players, **search),
        ]
    return analysis_of(*tallies)


def test_the_ladder_is_read_from_the_bottom():
    finding = default_run().answers[Topic.BOTS]
    assert finding.headline == "Better play wins: with 2 players, greedy beats random, and search beats greedy."
    assert "search won 66.7% (58.5% to 74.1%), where an even share is 50.0%" in finding.text


@pytest.mark.parametrize(
    ("bots", "wins", "expected"),
    [
        (("search", "greedy"), (50, 100), "More thought does not always win: with 2 players, greedy beats search."),
        (("search", "greedy"), (80, 70), "too few games to rank search against greedy"),
        (("search", "greedy"), (2000, 2000), "search is about level with greedy"),
        (("greedy", "random", "random"), (140, 80, 80), "greedy beats random"),
        (("search:90", "random", "search:800"), (300, 20, 600), "search:800 beats search:90"),
        (("search", "search", "search"), (9, 9, 9), "Add --bots greedy,random,random."),
    ],
)
def test_each_rung_claims_what_its_games_show(bots, wins, expected):
    assert expected in analysis_of(meeting(bots, wins)).answers[Topic.BOTS].text


@pytest.mark.parametrize(("edge", "who"), [("seat_edge", "seat 1"), ("role_edge", "ada")])
def test_a_planted_reversal_comes_first(edge, who):
    analysis = analysis_of(level("random", **{edge: -0.1}), level("greedy", seed=1, **{edge: 0.1}))
    assert next(iter(analysis.answers)) is Topic.REVERSALS
    assert who in analysis.findings[0].partition(" is behind when random bots play, but ahead when greedy bots do.")[0]


@pytest.mark.slow
def test_false_reversals_and_false_rungs_are_rare():
    """The hardest case: one level has a sure edge, so that one stray interval at another is enough."""
    sure, runs, reversed_, ranked = level("random", seat_edge=0.2), 100, 0, 0
    for seed in range(runs):
        even = level("greedy", 300, seed), level("search", 100, runs + seed)
        mixed = [simulated_tally(Cell((bot, "random"), 150), seed + len(bot) * runs) for bot in ("greedy", "search:9")]
        answers = analysis_of(sure, *even, *mixed, description=NO_ROLES).answers
        reversed_ += Topic.REVERSALS in answers
        ranked += "beats" in answers[Topic.BOTS].headline
    assert reversed_ <= 0.05 * runs
    assert ranked <= 0.08 * runs


def test_a_small_cross_check_does_not_unsettle_a_verdict():
    analysis = default_run()
    assert {cell.line_up for cell in leading(analysis.cells)} == {"greedy"}
    assert analysis.answers[Topic.SEATS].weight is Weight.SOUND
    assert "too few games" not in " ".join(analysis.findings)
    text = printed(analysis)
    assert len(text[text.rindex("─") + 1 : text.index("Figures in brackets")].strip().splitlines()) == 9


def test_a_clear_cross_check_counts():
    finding = analysis_of(level("greedy", 10_000), level("search", 150, seat_edge=0.3)).answers[Topic.SEATS]
    assert finding.weight is Weight.PROBLEM
    assert finding.headline == "Seat 1 is favoured with 2 players (search bots)."
    assert "within 3 wins in 100 of an even share with 2 players (greedy bots)" in finding.text


def test_search_leads_once_it_has_the_games():
    assert leading(analysis_of(level("greedy"), level("search", 1500)).cells)[0].line_up == "search"


@pytest.mark.slow
def test_page_and_terminal_flag_a_reversal(tmp_path):
    analysis = default_run(seat_edge=0.3)
    write_report(analysis, tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert all(text in page for text in ("Depends on skill", "The skill ladder", "search (cross-check)"))
    assert "is behind when random bots play" in printed(analysis).splitlines()[2]
