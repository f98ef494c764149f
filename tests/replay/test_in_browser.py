from pathlib import Path

import pytest

from tests.browser import EMPTY_CHARTS, PHONE, opened
from tests.commands import workbench_json
from tests.replay.playthrough import edit, games_in_page, saved_game, stored_run, told

pytestmark = pytest.mark.browser

# What is drawn and said at every step, by moving the slider.
EVERY_STEP = """(pieces) => {
    const slider = document.querySelector(".replay input");
    return Array.from({length: Number(slider.max) + 1}, (_, step) => {
        slider.value = step;
        slider.dispatchEvent(new Event("input"));
        const title = document.querySelector(".words h3").textContent;
        return [title, document.querySelectorAll(pieces).length, document.documentElement.scrollWidth];
    });
}"""
NO_WIZARD_TOKENS = (
    "--roles",
    "fox,owl",
    "--set",
    "tokens.mimic.count=0",
    "--set",
    "tokens.windfall.count=20",
    "--set",
    "tokens.blank.count=60",
)
NO_WIZARD_TOKENS += tuple(f"--set=wizards.{each}.{key}=0" for each in ("fox", "owl") for key in ("count", "in_hand"))
RESULT_IS_IN_VIEW = """() => {
    const bottom = (selector) => document.querySelector(selector).getBoundingClientRect().bottom;
    return bottom(".words > :last-child") <= bottom(".words") && bottom(".sums") + scrollY <= innerHeight;
}"""


def scores(page):
    return [int(text.split()[0]) for text in page.locator(".scores b").all_inner_texts()]


def test_buckleforest_is_stepped_through_on_a_phone():
    script = "</script><img src=x onerror=window.ran=1>"

    def rename(saved):
        return saved["pack"].update(text=saved["pack"]["text"].replace("  owl:\n", f"  owl:\n    name: {script}\n"))

    edit(saved_game("buckleforest"), rename)
    told("game.json", "--page", "page.html", "--turns", 3)
    steps = games_in_page("page.html")[0]["views"][0]["steps"]
    with opened(Path("page.html"), PHONE) as (page, faults):
        assert page.inner_text(".words h3").startswith("Turn 3:")
        page.keyboard.press("ArrowLeft")
        assert page.inner_text(".words h3") == f"Turn 2: {script}"
        page.keyboard.press("PageDown")
        assert page.inner_text(".words h3") == f"Battle for {page.inner_text('.fought h4')}"
        assert page.locator(".fought .sums li").count()
        page.locator(".fought .token").first.click()
        assert "placed by" in page.inner_text(".detail")
        assert page.evaluate(RESULT_IS_IN_VIEW)
        page.focus(".replay input")
        page.keyboard.press("Tab")
        page.keyboard.press("ArrowUp")
        assert page.inner_text(".detail") == page.locator(".token[title]").last.get_attribute("title")
        page.get_by_label("Last step").click()
        assert scores(page) == steps[-1]["scores"]
        assert not page.locator(".unseen").count()
        page.select_option("select", label="what Fox saw")
        assert page.locator(".unseen").count()
        expected = [[step["title"], sum(len(area[3]) for area in step["scene"]["areas"]), 375] for step in steps]
        assert page.evaluate(EVERY_STEP, ".area .token:not(.place)") == expected
        assert page.evaluate(EVERY_STEP, ".sums .winner") == [
            [step["title"], int("battle" in step["scene"]), 375] for step in steps
        ]
        assert page.evaluate("window.ran") is None
    assert not faults


def test_a_winner_who_was_no_contender_is_shown_on_the_board():
    workbench_json("playtest", "buckleforest", *NO_WIZARD_TOKENS, "--bots", "random", "--games", 1, "--out", "run")
    told("run", "--page", "page.html")
    first_battle = ["battle" in step["scene"] for step in games_in_page("page.html")[0]["views"][0]["steps"]].index(
        True
    )
    with opened(Path("page.html")) as (page, faults):
        page.locator(".replay input").fill(str(first_battle))
        assert page.inner_text(".sums").endswith(", the instigator: wins")
    assert not faults


def test_bosk_is_stepped_through_inside_its_report():
    workbench_json("report", stored_run("bosk"))
    steps = games_in_page("run/report.html")[-1]["views"][0]["steps"]
    with opened(Path("run/report.html"), PHONE) as (page, faults):
        assert page.locator("#ground .chart").count() == 3
        assert not page.evaluate(EMPTY_CHARTS)
        page.keyboard.press("ArrowRight")
        assert page.inner_text(".words h3") == "Set-up"  # until the reader turns to the game
        page.get_by_role("button", name="Biggest blowout").click()
        page.keyboard.press("ArrowRight")
        assert page.locator(".board .tree").count() == 1
        page.focus(".replay input")
        page.keyboard.press("Tab")
        assert "tree of value" in page.inner_text(".detail")
        page.keyboard.press("PageDown")
        assert page.inner_text(".words h3").startswith("Summer")
        assert page.locator(".board .trail").count() > 5
        page.keyboard.press("End")
        assert scores(page) == steps[-1]["scores"]
        expected = [[step["title"], len(step["scene"]["piles"]) // 4, 375] for step in steps]
        assert page.evaluate(EVERY_STEP, ".board .pile") == expected
    assert not faults
