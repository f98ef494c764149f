"""The command, the guards, the first page, History and Live."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.commands import workbench, write
from tests.studio.conftest import PATIENCE, TABLET
from workbench.inputs.packs.locate import shipped_packs
from workbench.tools.studio.shelf import TEMPLATES

TAG = "<img src=x onerror=alert(1)>"


def shows(locator, text):
    expect(locator).to_contain_text(text, timeout=PATIENCE)


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def test_a_pack_that_is_not_there_is_refused():
    result = workbench("studio", "bazar", "--no-open")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "Did you mean `bazaar`?" in result.stderr


def test_every_shipped_game_is_a_template():
    assert {name.partition("/")[0] for name in TEMPLATES} == {name.partition("/")[0] for name in shipped_packs()}


def test_other_sites_are_refused_and_no_file_is_served(studio):
    new = {"template": "pig", "name": "mine"}
    for foreign in ({"Host": "elsewhere.invalid"}, {"Origin": "null"}, {"Sec-Fetch-Site": "same-site"}):
        assert studio.fetch("/games/new", new, **foreign).status == studio.fetch("/games", **foreign).status == 403
    assert not Path("mine").exists()
    assert studio.fetch("/games", **{"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}).status == 200
    assert studio.fetch("/history").headers["Location"] == "/"
    assert studio.fetch("/games/new", new).json == {"page": "/play/"}
    write("mine/report.html", "Not a run's")
    for path in ("/pack.yaml", "/assets/studio/../app.py", "/ask/reports/%2e%2e"):
        assert studio.fetch(path).status == 404
    assert "another pack open" in studio.fetch("/history/restore", {"number": 0}, Desk="an earlier one").text


@pytest.mark.parametrize("name", ["../out", "a/b", "~", ".studio", "C:x", " ", "pig", "taken", "a\0"])
def test_a_new_game_goes_only_in_a_new_folder_here(studio, name):
    write("taken", "")
    assert studio.fetch("/games/new", {"template": "pig", "name": name}).status == 400
    assert [each.name for each in Path().iterdir()] == ["taken"]


def test_the_packs_here_are_offered_and_one_with_mistakes_opens_in_edit(studio):
    Path("broken").mkdir()
    write("broken/pack.yaml", "name: [")
    write("variant.yaml", "extends: pig")
    write("shopping.yaml", "- milk")
    offered = studio.fetch("/").text
    assert ('data-name="broken"' in offered, "variant.yaml" in offered, "shopping" in offered) == (True, True, False)
    assert studio.fetch("/games/open", {"name": "../elsewhere"}).status == 400
    assert studio.fetch("/games/open", {"name": "broken"}).json == {"page": "/edit/"}
    for path in ("/ask/", "/history"):
        assert "The pack has a mistake." in studio.fetch(path).text
    assert "pack.yaml:1:8: " in studio.fetch("/ask/start", {"kind": "playtest"}).text


def test_live_games_wait_for_a_looker_and_give_way_to_play(studio):
    live = studio.open("pig").live
    assert not live.may_play
    live.note_look()
    assert live.may_play
    studio.fetch("/play/no-such-page")
    assert not live.may_play


@pytest.mark.browser
def test_by_keyboard_on_a_tablet_from_a_shipped_game_to_going_back(studio):
    page = studio.page("/", TABLET)
    assert fits(page)
    with page.expect_response("**/games/open"):
        page.get_by_label("Try Pig").press("Enter")
    page.wait_for_url("**/play/")
    page.get_by_role("link", name="make your own copy").press("Enter")
    page.get_by_label("What is your game called?").fill("pig")
    page.keyboard.press("Enter")
    shows(page.get_by_role("dialog"), "is the name of a shipped pack")
    page.keyboard.type("let")
    page.keyboard.press("Enter")
    page.wait_for_url("**/play/")
    page.get_by_role("link", name="History").press("Enter")
    shows(page.locator("#version-0"), "As it is now")

    file = Path("piglet/pack.yaml")
    first = file.read_text()
    file.write_text(edited := first.replace("goal: 100", "goal: 20").replace("piglet", TAG))
    shows(page.locator("#version-1"), "has not been measured")
    shows(page.locator("#pack-title"), TAG)
    page.locator("#version-1 summary").press("Enter")
    shows(page.locator("#version-1 ins").last, "goal: 20")
    assert fits(page)

    page.get_by_role("link", name="Live").click()
    studio.desk.live._rests_until = 0  # rather than wait out the visit to Play
    page.wait_for_selector("[data-state=done][data-edit='1']")
    assert fits(page)
    page.get_by_role("navigation").get_by_role("link", name="History").click()
    shows(page.locator("#version-1"), "in 120 games a side: With 3 players (random bots), the change lowers")
    page.get_by_role("button", name="Go back to the original").press("Enter")
    shows(page.locator("#version-2"), "Went back to the original")
    assert file.read_text() == first
    page.get_by_role("button", name="Undo edit 2").click()
    shows(page.locator("#version-3"), "Undid edit 2")
    assert file.read_text() == edited
