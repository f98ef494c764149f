import html
import json
import re
from dataclasses import replace

import numpy as np
import pytest
from plotly.graph_objects import Figure

from tests.stats.simulated import (
    NO_ROLES,
    analysis_of,
    full_run,
    outcomes,
    simulated_tally,
    tally_of,
    uniform,
    write_report,
)
from workbench.pages.charts.distributions import shared_bins
from workbench.stats.counts import Histogram


@pytest.fixture
def render(tmp_path):
    def render(analysis):
        write_report(analysis, tmp_path / "report.html")
        return (tmp_path / "report.html").read_text(encoding="utf-8")

    return render


def figures(page):
    return [json.loads(text) for text in re.findall(r'<script type="application/json">(.*?)</script>', page)]


@pytest.mark.slow
def test_page_opens_with_the_findings_and_says_what_was_played(render):
    analysis = full_run(changes=("cargo.tea.count=4",))
    page = render(analysis)
    text = html.unescape(page[: page.index("</main>")])
    places = [text.index(finding.headline) for finding in analysis.answers.values()]
    assert places == sorted(places)
    assert places[-1] < text.index("<section")
    facts = ("cargo.tea.count=4", "made up for these", "stand-in", "Draw two", "final_tie", "not people", "seed 1")
    assert all(fact in text for fact in facts)
    assert page.count("* plotly.js v") == 1
    for figure in figures(page)[::5]:
        Figure(figure)


def test_seat_chart_shows_the_figures_the_even_line_and_the_band(render):
    analysis = analysis_of(simulated_tally(uniform("greedy", 4, 500)), tolerance=0.05)
    chart, seats = figures(render(analysis))[0], analysis.cells[0].seats
    [dots], (band, line) = chart["data"], chart["layout"]["shapes"]
    assert dots["x"] == [seat.share.value for seat in seats]
    assert dots["x"][0] - dots["error_x"]["arrayminus"][0] == pytest.approx(seats[0].share.low)
    assert (band["x0"], line["x0"], band["x1"]) == pytest.approx((0.2, 0.25, 0.3))


@pytest.mark.slow
def test_size_does_not_grow_with_games(render):
    few, many = (len(render(analysis_of(simulated_tally(uniform("greedy", 3, games))))) for games in (1000, 100_000))
    assert many - few < 5000


def test_a_game_without_roles_has_no_role_section(render):
    tally = tally_of(uniform("random", 2, 2), outcomes([[10**6, -(10**6)], [0, 0]]), role_count=0)
    bare = replace(NO_ROLES, groups=(), rulings=(), settings=(), credit="")
    assert 'id="roles"' not in render(analysis_of(tally, description=bare))


def test_fixed_roles_get_an_explanation_and_no_chart(render):
    page = render(analysis_of(simulated_tally(uniform("greedy", 2, 100)), roles=("bo", "cy")))
    assert "cannot be told apart" in page
    assert "Share of wins by captain" not in page


@pytest.mark.parametrize(("values", "width"), [(range(1, 21, 2), 2), (range(1, 11), 1), ([33, 49], 1)])
def test_values_that_skip_every_other_number_get_bins_of_two(values, width):
    histogram = Histogram()
    histogram.add(np.array(values))
    assert shared_bins([histogram]).step == width
