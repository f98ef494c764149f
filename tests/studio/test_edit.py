"""Edit, as a designer uses it."""

import shutil
from datetime import datetime
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.plugin.test_plugin import CAIRN, workbench  # noqa: F401
from tests.sheets.desk import workbook, write
from tests.studio.conftest import PATIENCE, TABLET
from tests.yaml_games.playing import packs_unlike_each_other
from workbench.tools.studio.strengths import Strength, Strengths

pytestmark = pytest.mark.slow
expect.set_options(timeout=PATIENCE)

PACK, CARDS = Path("mine/pack.yaml"), Path("mine/cards.csv")


def box(page, label):
    return page.get_by_label(label, exact=True)


def click(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).click()


def said(page, words):
    expect(page.locator("#said")).to_contain_text(words)
    expect(page.locator("[aria-busy=true]")).to_have_count(0)


def names(page):
    return page.locator("tbody tr:not([hidden]) th input").evaluate_all("all => all.map(box => box.value)")


def change(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def refusal(studio, action, **data):
    return studio.fetch(f"/edit/{action}", data).json["problems"][0]["text"]


@pytest.mark.parametrize("name", packs_unlike_each_other())
def test_the_table_of_every_shipped_pack_has_all_its_rules_in_english(studio, name):
    described = studio.open(name).reading.pack.design.describe()
    rows = [row for group in studio.fetch("/edit/data/components").json["groups"] for row in group["rows"]]
    groups = (group for group in described.groups if group.title not in ("Maps", "Invariants"))
    assert {each.text for group in groups for each in group.components} - {""} <= {row["english"] for row in rows}
    assert all(cell["is_fixed"] for row in rows for cell in row["cells"].values())
    assert studio.fetch("/edit/data/numbers").json["groups"]


@pytest.mark.browser
def test_cells_are_edited_sorted_and_undone_by_keyboard(studio, monkeypatch):
    desk, before = studio.open_copy("bazaar"), CARDS.read_text()
    figures = {"opal": 9.0, "tea": -2.0}
    games = "2 players (greedy bots)"
    of = {("cards", id_): Strength(n, f"{n:+} in 100 (-3 to +12)", "Wins", False, ()) for id_, n in figures.items()}
    monkeypatch.setattr(desk, "strengths", lambda: Strengths(of, games, datetime.now(), "run", "", is_stale=True))
    page = studio.page("/edit/")
    keys = page.keyboard
    box(page, "Goods of Silk").focus()
    for key in ("Tab", "7", "Enter", "8", "Enter"):
        keys.press(key)
    said(page, "Set Cost of Amber to 8")
    assert CARDS.read_text() == before.replace("cloth,5", "cloth,7").replace("Amber,4,gem,3", "Amber,4,gem,8")

    keys.type("lots")
    keys.press("ArrowUp")
    expect(page.locator("#refused")).to_contain_text("cell D7: cost of Ruby must be a whole number")
    expect(box(page, "Cost of Ruby")).to_have_value("lots")
    for key in ("ArrowDown", "Escape", "Control+z", "Control+z"):
        keys.press(key)
    expect(box(page, "Cost of Silk")).to_have_value("5")
    assert CARDS.read_text() == before
    keys.press("Control+Shift+z")
    expect(box(page, "Cost of Silk")).to_have_value("7")

    page.get_by_role("button", name="Measured strength").press("Enter")
    assert names(page)[:3] == ["Opal", "Tea", "Pepper"]
    expect(page.locator(".strength").first).to_have_text("+9.0 in 100 -3 to +12, could be luck")
    expect(page.locator("#notes")).to_contain_text("a weak test. See the report The pack has changed since")
    box(page, "Filter").fill("gem cost > 4")
    assert names(page) == ["Opal", "Ruby"]

    box(page, "Cost of Opal").fill("1")
    change(CARDS, "Opal,2,gem,5,1", "Opal,2,gem,9,4")
    expect(box(page, "VP of Opal")).to_have_value("4")
    keys.press("Enter")
    expect(page.locator("dialog pre")).to_have_text(["1", "9"])
    keys.press("Enter")
    expect(box(page, "Cost of Opal")).to_have_value("9")
    assert "Opal,2,gem,9,4" in CARDS.read_text()


@pytest.mark.browser
def test_inherited_components_and_rulings_are_changed_on_a_tablet(studio):
    write(PACK, "extends: buckleforest  # base\n")
    studio.open(PACK)
    page = studio.page("/edit/", TABLET, has_touch=True)
    expect(page.get_by_role("link", name="Measure it")).to_have_attribute("href", "/ask/?kind=impact")
    page.get_by_role("button", name="Areas").tap()
    click(page, "Add an area")
    for label, text in {"Name": "<b>Bog</b>", "Capacity": "0", "Score": "2"}.items():
        page.locator("dialog").get_by_label(label).fill(text)
    click(page, "Add")
    expect(page.locator("dialog .problems")).to_contain_text("must be a whole number from 1")
    page.locator("dialog").get_by_label("Capacity").fill("3")
    click(page, "Add")
    expect(box(page, "Name of <b>Bog</b>")).to_be_focused()
    click(page, "Undo")
    click(page, "Copy Hill")
    click(page, "Copy")
    click(page, "Remove Ford")
    said(page, "Removed Ford")
    assert page.evaluate("document.documentElement.scrollWidth") == TABLET["width"]
    box(page, "Score of Hill").fill("4")
    click(page, "Numbers and rulings", "link")
    page.get_by_label("Who can win a battle").select_option("all")
    said(page, "contenders to all")
    assert PACK.read_text().splitlines() == [
        "extends: buckleforest  # base",
        "areas:",
        "  hill-copy:",
        "    name: Hill copy",
        "    capacity: 5",
        "    score: 3",
        "  ford: remove",
        "  hill:",
        "    score: 4",
        "rulings:",
        "  contenders: all",
    ]


@pytest.mark.browser
def test_text_is_checked_as_it_is_typed_and_never_lost(studio):
    studio.open_copy("pig")
    saved = b"\xef\xbb\xbf" + PACK.read_bytes().replace(b"\n", b"\r\n")
    PACK.write_bytes(saved)
    line = PACK.read_text("utf-8-sig").splitlines().index("actions:") + 1
    page = studio.page(f"/edit/text?line={line}")
    keys, text = page.keyboard, page.locator("#text")
    expect(page.locator("#beside")).to_contain_text("Roll")
    keys.press("End")
    keys.type("\nrest:\n- gian: 7")
    expect(page.locator("#faults")).to_contain_text(f"line {line + 2}: gian")
    expect(page.locator("#lines .wrong")).to_have_text("    - gian: 7")
    assert PACK.read_bytes() == saved

    page.reload()
    page.locator("#faults a").first.click()
    for key in ("Delete", "Delete", "Delete", "g", "a", "i", "Escape", "Tab"):
        keys.press(key)
    expect(text).not_to_be_focused()
    expect(page.locator("#beside")).to_contain_text("7 points")

    PACK.write_bytes(saved + b"# later\r\n")
    expect(page.locator("#clash")).to_be_visible()
    keys.press("Control+s")
    expect(page.locator(".differs")).to_have_text(["  rest:", "    - gain: 7", "# later"])
    assert b"rest:" not in PACK.read_bytes()
    click(page, "Keep both changes")
    said(page, "Saved")
    assert PACK.read_bytes() == saved.replace(b"actions:", b"actions:\r\n  rest:\r\n    - gain: 7") + b"# later\r\n"
    click(page, "Undo")
    expect(page.locator("#lines")).not_to_contain_text("rest:")


@pytest.mark.browser
def test_examples_are_run_before_they_are_saved(studio):
    studio.open_copy("bazaar")
    examples = Path("mine/examples.yaml")
    page = studio.page("/edit/text?file=examples.yaml", TABLET)
    expect(page.locator("#faults")).to_contain_text("No mistakes")
    first_two = "\n- ".join(examples.read_text().split("\n- ")[:3])
    page.locator("#text").fill(first_two.replace("coins: [0, 0]", "coins: [9, 0]"))
    click(page, "Run the examples")
    expect(page.locator("#beside details[open]")).to_contain_text("coins should be {1: 9, 2: 0}, but is {1: 0, 2: 0}")
    expect(page.locator("#lines .wrong")).to_have_text("    coins: [9, 0]")
    assert "[9, 0]" not in examples.read_text()


def test_a_workbook_is_shown_with_its_cell_and_never_written(studio):
    write(PACK, "extends: buckleforest\nsheets: {tokens: game.xlsx}\n")
    workbook(Tokens=[["Name", "Qty"], ["Mimic", 4]]).save("mine/game.xlsx")
    studio.open(PACK)
    mimic = studio.fetch("/edit/data/components").json["groups"][1]["rows"][0]
    assert mimic["cells"]["count"]["where"].startswith("In game.xlsx, sheet Tokens, cell B2.")
    assert "cell B2: The studio never" in refusal(studio, "set", keys=["tokens", "mimic", "count"], text="5", was="4")
    assert "never rewrites a workbook" in refusal(studio, "remove", keys=["tokens", "mimic"])
    assert "not one of this pack's text files" in refusal(studio, "save", file="game.xlsx", text="")


def test_a_sheet_outside_the_folder_is_left_alone_and_can_be_copied_in(studio):
    write(PACK, "extends: buckleforest\nsheets: {tokens: ../tokens.csv}\n")
    write("tokens.csv", "Name,Qty\nMimic,4\n")
    studio.open(PACK)
    five = {"keys": ["tokens", "mimic", "count"], "text": "5", "was": "4"}
    assert "outside this pack's folder" in refusal(studio, "set", **five)
    assert "not one of this pack's text files" in refusal(studio, "save", file="../tokens.csv", text="")
    studio.fetch("/edit/copy-in", {"file": "../tokens.csv"})
    studio.fetch("/edit/set", five)
    assert [Path(name).read_text()[-2] for name in ("tokens.csv", "mine/tokens.csv")] == ["4", "5"]


def test_clashing_texts_are_not_merged_and_a_sheets_mistake_is_at_its_line(studio):
    studio.open_copy("bazaar")
    old = studio.fetch("/edit/data/file?name=cards.csv").json
    change(CARDS, "Silk,3", "Silk,4")
    mine = {"file": "cards.csv", "text": old["text"].replace("Silk,3", "Silk,x").replace("1,1,\n", '1,1,"a\nb"\n')}
    answer = studio.fetch("/edit/save", mine | {"digest": old["digest"], "began_as": old["text"]}).json
    assert (answer["theirs"], answer["both"]) == (CARDS.read_text(), None)
    assert [(each["cell"], each["line"]) for each in studio.fetch("/edit/check", mine).json["problems"]] == [("B5", 6)]


def test_a_plug_in_has_its_numbers(studio, workbench):  # noqa: F811
    Path("mine").mkdir()
    shutil.copy(CAIRN / "pack.yaml", PACK)
    studio.open(PACK)
    studio.fetch("/edit/set", {"keys": ["stones"], "text": "21", "was": "20"})
    assert PACK.read_text() == (CAIRN / "pack.yaml").read_text().replace("20", "21")


def test_a_games_own_sections_and_settings_can_be_edited(studio):
    desk = studio.open_copy("buckleforest-rules")
    assert "Hand" in str(studio.fetch("/edit/data/numbers").json["groups"])
    studio.fetch("/edit/set", {"keys": ["limits", "hand"], "text": "6", "was": "10"})
    studio.fetch("/edit/set", {"keys": ["areas", "marsh", "capacity"], "text": "5", "was": "7"})
    tree = desk.reading.pack.tree
    assert (tree.get("limits").get("hand").text, tree.get("areas").get("marsh").get("capacity").text) == ("6", "5")
