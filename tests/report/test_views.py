"""The choices that a page's control offers, and what a page gives up to stay small."""

from dataclasses import replace

import pytest

from tests.analysis.simulated import analysis_of, simulated_tally, uniform
from tests.browser import assert_page_is_sound
from workbench.report import page as pages
from workbench.report.page import Section, write_page
from workbench.report.pieces import Downloads
from workbench.report.playtest_page import playtest_page
from workbench.report.replays import Replays
from workbench.report.trimming import ever_smaller
from workbench.runs.settings import Cell


@pytest.fixture(scope="module")
def page():
    """Search is a cross-check, and random beats greedy."""
    tallies = [
        simulated_tally(uniform(bot, players, games))
        for players in (2, 3)
        for bot, games in (("random", 300), ("greedy", 300), ("search", 20))
    ]
    return playtest_page(analysis_of(*tallies, simulated_tally(Cell(("greedy", "random"), 300), skill=0.1)))


def said_in(page, bots):
    points = next(view for view in page.views if (view.players, view.bots) == ("", bots)).key_points
    return " ".join(f"{point.headline} {point.evidence}" for point in points)


def test_a_cross_check_shown_alone_says_how_to_give_it_more_games(page):
    assert "use --bots search together with --games" in said_in(page, "search")
    assert "cross-check" not in said_in(page, "greedy")


def test_random_games_are_called_random_whatever_else_is_said_of_the_bots(page):
    assert "random beats greedy" in said_in(page, "greedy")
    assert "played at random" in said_in(page, "random")


def test_a_page_gives_up_long_replays_then_choices_then_downloads_and_says_so(page):
    games = [{"caption": "Game 7.", "steps": "x" * 3_000_000}, {"caption": "Game 8."}]
    whole = replace(page, sections=[*page.sections, Section("games", "", "", [Replays(games, "", "")])])
    first, shorter, *fewer, last = ever_smaller(whole)
    replays, note = shorter.sections[-1].pieces
    assert (first, shorter.views, replays.games) == (whole, whole.views, games[1:])
    assert note.text.endswith("left to the replay command. Game 7.")
    assert [{view.bots for view in each.views} for each in fewer] == [{"", "greedy"}, {""}, set()]
    assert all(each.notes[:-1] == page.notes and "left out" in each.notes[-1] for each in fewer)
    assert not any(isinstance(piece, Downloads) for section in last.sections for piece in section.pieces)


@pytest.mark.browser
def test_a_page_that_would_be_too_large_packs_plotly_and_still_draws(tmp_path, monkeypatch):
    monkeypatch.setattr(pages, "LARGEST_PAGE", 3_000_000)
    write_page(playtest_page(analysis_of(simulated_tally(uniform("greedy", 2, 50)))), tmp_path / "report.html")
    assert (tmp_path / "report.html").stat().st_size < 3_000_000
    assert_page_is_sound(tmp_path / "report.html")
