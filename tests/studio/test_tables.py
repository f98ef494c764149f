"""The studio's page of real tables."""

from base64 import b64encode
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.commands import workbench, write
from tests.studio.conftest import TABLET
from workbench.tools.tables.sheet import Player, TableGame, add_game, load, rules_of

pytestmark = pytest.mark.slow

SHEET = "Date,Seat 1,Score 1,Seat 2,Score 2,Version\n04/03/2026,Ann,20,<i>Bob</i>,25,v1\n05/03/2026,Cy,30,Ann,25,v2\n"


def open_own(studio, pack="buckleforest"):
    Path("mine").mkdir()
    return studio.open(write("mine/pack.yaml", f"extends: {pack}\n"))


def stored():
    return load(Path("mine/results.studio.json")).games


@pytest.mark.browser
def test_a_game_is_entered_corrected_compared_and_removed(studio):
    desk = open_own(studio)
    sheet = Path(write("mine/results.csv", SHEET))
    page = studio.page("/tables/")
    expect(page.locator("#verdict h2")).to_contain_text("run a playtest")
    expect(page.locator("#games tbody tr").last).to_contain_text("<i>Bob</i> (seat 2) scored 25 won")
    workbench("playtest", desk.pack_file, "--bots", "random", "--games", 60, "--no-report", "--out", desk.reports / "a")

    page.click("#add")
    page.get_by_label("Players").select_option("3")
    for number, (name, score) in enumerate([("Ann", "31"), ("Bob", "2B"), ("Cy", "12")], 1):
        page.get_by_label(f"Name of player {number}").fill(name)
        page.get_by_label(f"Score of player {number}").fill(score)
    page.get_by_label("Wizard of player 2").select_option("Owl")
    page.get_by_label("Minutes").fill("1h 5m")
    page.click("#in-order")
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#entry .problems")).to_contain_text("Player 2: 2B is not clear as a score.")
    page.get_by_label("Score of player 2").fill("28")
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#verdict h2")).to_contain_text("2 real games")
    (game,) = stored()
    assert (game.players[1], game.minutes, game.version) == (Player("Bob", 2, "owl", 28), 65, "v2")

    page.get_by_role("button", name="Correct").click()
    page.get_by_label("Score of player 2").fill("38")
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#games .won").first).to_contain_text("Bob (seat 2, Owl) scored 38")
    page.get_by_label("Games of").select_option("every version")
    expect(page.locator("#verdict")).to_contain_text("Every player count together: 3 games")

    page.get_by_role("button", name="Remove").click()
    page.get_by_role("button", name="Remove it").click()
    expect(page.locator("#games tbody tr")).to_have_count(2)
    assert (stored(), sheet.read_text()) == ((), SHEET)


@pytest.mark.browser
def test_by_keyboard_on_a_tablet_in_a_game_won_together(studio):
    open_own(studio, "rescue")
    page = studio.page("/tables/", TABLET)

    def go_to(selector):
        assert any(page.keyboard.press("Tab") or page.locator(f"{selector}:focus").count() for _ in range(30))

    go_to("#add")
    page.keyboard.press("Enter")
    for selector, keys in (("[name=difficulty]", "gale"), ("[data-field=name]", "Zoe"), ("[name=result]", "lost")):
        go_to(selector)
        page.keyboard.type(keys)
    go_to("#entry .primary")
    page.keyboard.press("Enter")
    expect(page.locator("#games .tag")).to_have_text(["lost", "gale"])
    assert [(each.name, each.won) for each in stored()[0].players] == [("Zoe", False), ("", False)]
    expect(page.get_by_role("button", name="Remove")).to_be_in_viewport(ratio=1)


@pytest.mark.browser
def test_a_sheet_is_imported_whole_or_not_at_all_and_only_once(studio):
    open_own(studio)
    page = studio.page("/tables/")

    def choose(text):
        with page.expect_file_chooser() as chooser:
            page.click("#import")
        chooser.value.set_files(write("club night.csv", text))

    choose(SHEET + "06/03/2026,Cy,lots,Ann,25,v2\n")
    expect(page.locator("#import-problems")).to_contain_text("club night.csv, row 4, cell C4: lots is not clear")
    assert not Path("mine/results.studio.json").exists()
    for said in ("Imported 2 games.", "Imported 0 games. 2 were here already."):
        choose(SHEET)
        page.get_by_role("button", name="3 April").click()
        expect(page.locator("#imported")).to_have_text(said)
    assert [str(game.date) for game in stored()] == ["2026-04-03", "2026-05-03"]
    for score, answer, said, scores in (
        ("21", "Correct them", "Imported 0 games. Corrected 1. 1 was here already.", [21, 30]),
        ("22", "Keep those", "Imported 1 game. 1 was here already.", [21, 30, 22]),
    ):
        choose(SHEET.replace("Ann,20", f"Ann,{score}"))
        page.get_by_role("button", name="3 April").click()
        page.get_by_role("button", name=answer).click()
        expect(page.locator("#imported")).to_have_text(said)
        assert [game.players[0].score for game in stored()] == scores


def test_a_corrected_game_from_play_keeps_its_bot_and_its_rules(studio):
    desk = open_own(studio)
    rules, players = rules_of(desk.reading.pack), (Player(seat=1, score=3), Player(seat=2, score=4, bot="greedy"))
    add_game(desk.pack_file, TableGame(players, "played", in_studio=True, rules=rules))
    form = {"id": "played", "players": [{"name": "Ann", "seat": "1", "score": "3"}, {"seat": "2", "score": "4"}]}
    assert studio.fetch("/tables/save", form).status == 200
    (game,) = stored()
    assert (game.players[0].name, game.players[1].bot, game.in_studio, game.rules) == ("Ann", "greedy", True, rules)
    for edit, counts in (("name: Other\nwizards: {fox: {colour: red}}", True), ("limits: {hand: 9}", False)):
        write("mine/pack.yaml", f"extends: buckleforest\n{edit}\n")
        assert desk.refresh().pack
        text = studio.fetch("/tables/").text
        assert ("only games against bots" in text, "people won 0 of 1 game" in text) == (counts, counts)
    assert "no longer here" in studio.fetch("/tables/save", form | {"id": "gone"}).text


def test_a_shipped_game_keeps_no_results(studio):
    desk = studio.open("buckleforest")
    assert "Make your own copy" in studio.fetch("/tables/").text
    assert (
        studio.fetch("/tables/import", {"name": "a.csv", "content": b64encode(SHEET.encode()).decode()}).status == 400
    )
    assert not list(desk.folder.glob("results*"))
