"""A real report, used in a browser."""

import re

import pytest
from pypdf import PdfReader

from tests.browser import DESKTOP, EMPTY_CHARTS, PHONE, opened
from tests.commands import workbench_json, write

pytestmark = pytest.mark.browser

SCRIPT = "</script><script>window.ran=1</script>"
IMAGE = '"><img src=x onerror="window.ran=1">'
PACK = f"""
    extends: buckleforest/advanced
    tokens: {{mimic: {{name: "{SCRIPT}"}}}}
    areas: {{hill: {{name: '{IMAGE}'}}}}
    wizards: {{hare: {{name: "<b>Hare</b>"}}}}
"""


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    """Greedy bots play with three players only."""
    folder = tmp_path_factory.mktemp("run")
    options = ("--players", "2-3", "--bots", "random", "--bots", "greedy,greedy,greedy", "--games", 60)
    return workbench_json("playtest", write(folder / "p.yaml", PACK), *options, "--out", folder / "run")


@pytest.fixture(scope="module")
def browser_page(run):
    with opened(run["report"]) as (page, faults):
        yield page, faults


@pytest.fixture
def page(browser_page):
    page, faults = browser_page
    yield page
    assert not faults
    assert page.evaluate("window.ran") is None


def choose(page, **choices):
    for name, value in choices.items():
        if page.input_value(f"select[name={name}]") != value:
            page.select_option(f"select[name={name}]", value)
    page.wait_for_selector("body.drawn", state="attached")


def cell_of(run, *bots):
    return next(cell for cell in run["cells"] if cell["bots"] == list(bots))


def column(page, number):
    return [text.split()[0] for text in page.locator(f"#tokens tbody tr > :nth-child({number})").all_inner_texts()]


@pytest.mark.parametrize(("players", "bots"), [(2, "random"), (3, "greedy")])
def test_one_control_switches_every_finding_chart_and_table(page, run, players, bots):
    choose(page, players=f"{players} players", bots=bots)
    text, cell = page.text_content("#view"), cell_of(run, *[bots] * players)
    assert set(re.findall(r"(\d) players", text)) == {str(players)}
    assert set(re.findall(r"(\w+) bots\)", text)) == {bots}
    assert ("played at random" in page.inner_text(".key-points")) is (bots == "random")
    assert page.eval_on_selector("#seats .chart", "chart => chart.data[0].x") == [
        seat["value"] for seat in cell["seats"]
    ]
    assert f"{cell['measures']['half_way_leader_wins']['share']['value']:.1%}" in page.inner_text(
        "#unfolding .big-figures"
    )
    assert f"{cell['measures']['tokens_stuck']['Truce']['value']:.1%}" in page.inner_text(
        "#tokens tr:has-text('Truce')"
    )
    assert page.locator("#next-table li").count() == 3
    assert not page.evaluate(EMPTY_CHARTS)
    assert page.evaluate(
        "[...document.querySelectorAll('a[href^=\"#\"]')].every((a) => document.querySelector(a.hash))"
    )


def test_a_pairing_that_was_not_played_gives_way_and_the_overview_comes_back(page):
    choose(page, players="3 players", bots="greedy")
    choose(page, players="2 players")
    assert page.input_value("select[name=bots]") == ""
    assert "not played together" in page.inner_text(".control")
    choose(page, players="")
    assert page.locator("#seats .panel h4").all_inner_texts() == ["2 players", "3 players"]


def test_the_keyboard_sorts_and_switches_and_the_reader_keeps_their_place(page):
    choose(page, bots="", players="")
    page.focus("#tokens th:nth-child(4) button")
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")  # Fired, which Blank has no figure for
    for order in ("descending", "ascending"):
        page.keyboard.press("Enter")
        *fired, none = column(page, 5)
        assert page.get_attribute("#tokens th:nth-child(5)", "aria-sort") == order
        assert (list(map(float, fired)), none) == (
            sorted(map(float, fired), reverse=order == "descending"),
            "\N{EN DASH}",
        )

    top = page.locator("#tokens").bounding_box()["y"]
    page.evaluate("document.querySelector('select[name=players]').focus({preventScroll: true})")
    page.keyboard.press("ArrowDown")
    page.wait_for_selector("#tokens .answer:has-text('With 2 players')")
    assert page.locator("#tokens").bounding_box()["y"] == pytest.approx(top, abs=2)
    assert page.get_attribute("#tokens th:nth-child(5)", "aria-sort") == "ascending"
    assert page.evaluate("document.activeElement.name") == "players"

    page.click("#tokens th:first-child button")
    assert column(page, 1)[-3:] == ["Truce", "Underdog", "Windfall"]


@pytest.mark.parametrize("bots", ["", "random"])
def test_a_token_named_like_a_script_tag_is_shown_as_typed(page, bots):
    choose(page, players="", bots=bots)
    assert SCRIPT in page.locator("#tokens tbody b").all_inner_texts()
    assert IMAGE in page.locator("#areas tbody b").all_inner_texts()
    assert "<b>Hare</b>" in page.locator("#match-ups th").all_inner_texts()
    assert "<b>Hare</b>" in page.locator("#roles .ytick").all_text_contents()
    with page.expect_download() as download:
        page.click("a[download='tokens.csv']")
    assert SCRIPT in download.value.path().read_text(encoding="utf-8")


def test_a_click_on_the_bar_does_not_scroll_and_a_reload_keeps_the_choice(page, browser_page):
    choose(page, players="3 players", bots="greedy")
    page.evaluate("document.activeElement.blur(); scrollTo(0, 2000)")
    box = page.locator("select[name=bots]").bounding_box()
    page.mouse.click(box["x"] + 5, box["y"] + 5)
    page.keyboard.press("Escape")
    assert page.evaluate("scrollY") == 2000
    page.reload()
    page.wait_for_selector("body.drawn", state="attached")
    browser_page[1].remove(f"request: {page.url}")
    assert page.input_value("select[name=bots]") == "greedy"
    assert set(re.findall(r"(\d) players", page.text_content("#view"))) == {"3"}


def test_it_fits_a_phone_and_paper(page, tmp_path):
    choose(page, players="", bots="")
    page.pdf(path=tmp_path / "report.pdf", format="A4")
    text = " ".join(" ".join(each.extract_text() for each in PdfReader(tmp_path / "report.pdf").pages).split())
    assert all(words in text for words in ("Bots are not people", "an even share", "Stuck in hand", "--seed 1"))
    page.set_viewport_size(PHONE)
    page.wait_for_function(f"() => document.documentElement.scrollWidth <= {PHONE['width']}")
    page.set_viewport_size(DESKTOP)
