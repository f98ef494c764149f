"""The choices that a page's control offers, and what a page gives up to stay small."""

from dataclasses import replace

import pytest

from tests.browser import EMPTY_CHARTS, opened
from tests.stats.simulated import DESCRIPTION, analysis_of, simulate, simulated_tally, tally_of, uniform
from workbench.pages import saving
from workbench.pages.page import Page, Section
from workbench.pages.pieces import Downloads
from workbench.pages.replays import Replays
from workbench.pages.saving import ever_smaller, write_page
from workbench.runs.settings import Cell
from workbench.tools.playtest.page import playtest_page
from workbench.tools.playtest.sections.match_ups import match_up_section
from workbench.tools.playtest.sections.wins import seat_section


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

    only_long = replace(page, sections=[Section("games", "", "Step through.", [Replays(games[:1], "", "")])])
    assert "too long" in list(ever_smaller(only_long))[1].sections[0].answer


@pytest.mark.browser
def test_a_page_of_sixteen_roles_draws_with_plotly_packed_and_fits_on_paper(tmp_path, monkeypatch):
    monkeypatch.setattr(saving, "LARGEST_PAGE", 3_000_000)
    names, cell = tuple(f"Captain number {each}" for each in range(16)), uniform("greedy", 6, 200)
    tally = tally_of(cell, simulate(cell, roles=16), role_count=16)
    analysis = analysis_of(tally, description=replace(DESCRIPTION, role_names=names))
    path = tmp_path / "report.html"
    write_page(Page("", "", "", [], [], [seat_section(analysis), match_up_section(analysis)]), path)
    assert path.stat().st_size < 3_000_000
    with opened(path) as (shown, faults):
        assert (faults, shown.evaluate(EMPTY_CHARTS)) == ([], [])
        shown.emulate_media(media="print")
        assert shown.locator(".grid").bounding_box()["width"] <= shown.locator("main").bounding_box()["width"]
