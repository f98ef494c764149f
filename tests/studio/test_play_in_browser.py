"""Every shipped game is played with real clicks, and then the rest of the page is used."""

from pathlib import Path
from random import Random

import pytest
from PIL import Image

from tests.commands import write
from tests.studio.conftest import LAPTOP, TABLET
from tests.studio.test_play import RACE, Player, own_game
from workbench.inputs.packs.locate import CONTENT

pytestmark = pytest.mark.browser

SHIPPED = sorted(file.parent.name for file in CONTENT.glob("*/pack.yaml"))
SETTLED = "#room[aria-busy=false]:not([data-phase=empty], [data-phase=watching], [data-phase=waiting])"
OFF_THE_PAGE = "document.documentElement.scrollWidth > innerWidth || felt.scrollWidth > felt.clientWidth"


def opened(studio, viewport=LAPTOP):
    quick = {"origins": [{"origin": studio.url.rstrip("/"), "localStorage": [{"name": "pace", "value": "0"}]}]}
    return studio.page("/play/", viewport, storage_state=quick, reduced_motion="reduce")


def begin(page, player):
    page.wait_for_selector("[name=player]")
    for chooser in page.locator("[name=player]").all():
        chooser.select_option(player)
    page.fill("#seed", "3")
    click(page, "#start")
    return page


def click(page, target):
    (page.locator(target).first if isinstance(target, str) else target).click(force=True)
    page.wait_for_selector(SETTLED)


def log(page):
    return page.inner_text("#log")


@pytest.mark.parametrize("viewport", [LAPTOP, TABLET], ids=["laptop", "tablet"])
def test_every_shipped_game_is_played_by_clicking(studio, viewport):
    assert len(SHIPPED) == 16
    page = None
    for pack in SHIPPED[viewport is TABLET :: 2]:
        studio.open(pack)
        Player(studio, "person", *["random"] * (3 if pack == "hearts" else 1), seed="3")
        if page:
            page.reload()
        page = page or opened(studio, viewport)
        page.wait_for_selector(SETTLED)
        chance, start, is_on_table = Random(1), log(page), False
        for _ in range(3):
            lit, buttons = page.locator("#scene .lit"), page.locator("#answers .move")
            is_on_table |= bool(lit.count())
            if choices := lit.count() or buttons.count():
                click(page, (lit if lit.count() else buttons).nth(chance.randrange(choices)))
        assert log(page) != start, pack
        assert is_on_table == (pack not in ("pig", "kuhn-poker")), pack
        assert not page.evaluate(OFF_THE_PAGE), pack


def test_a_game_is_played_by_keyboard_alone(studio):
    studio.open("bazaar")
    page = opened(studio)
    page.wait_for_selector("[name=player]")
    page.locator("[name=player]").first.focus()
    for keys in ("Tab", "R", "Tab", "R", "Tab", "3", "Enter"):
        page.keyboard.press(keys)
    page.wait_for_selector(".lit:focus")
    start = log(page)
    while page.locator(".lit:focus").count() or not page.locator(".piece:focus").count():
        page.keyboard.press("ArrowDown")
    assert "Cost:" in page.inner_text("#detail")
    page.keyboard.press("Enter")
    page.wait_for_selector("#reason:has-text('and you have 3')")
    page.keyboard.press("ArrowRight")
    name = page.get_attribute(".lit:focus", "data-kind")
    page.keyboard.press("h")
    page.wait_for_selector("#marks b:has-text('%')")
    page.keyboard.press("Enter")
    page.wait_for_selector(f".own [data-kind='{name}']")
    page.wait_for_selector(SETTLED)
    assert page.locator("#room :is(.lit, .move):focus").count() == 1
    assert page.locator(".fresh").count()
    page.keyboard.press("u")
    page.wait_for_selector("#undo[aria-disabled=true]")
    assert log(page) == start


def test_people_take_turns_behind_a_cover_and_a_reload_keeps_the_game(studio):
    studio.open("hearts")
    page = begin(opened(studio), "person")
    click(page, "#take-seat")
    click(page, ".lit")
    assert (page.locator(".piece").count(), log(page)) == (0, "")
    click(page, "#take-seat")
    told = log(page)
    page.reload()
    page.wait_for_selector(SETTLED)
    assert (log(page), page.locator(".own .hand .piece").count()) == (told, 13)
    page.click(".own .hand .piece:not(.lit)")
    page.wait_for_selector("#reason:has-text('whose suit is clubs')")


def test_a_designers_own_game_is_drawn_corrected_and_edited(studio):
    cards = "cards: {fig: {colour: teal, picture: fig.png, name: '<img src=x onerror=window.ran=1>'}}\n"
    Path("mine").mkdir()
    Image.new("RGB", (8, 8), "red").save("mine/fig.png")
    own_game(studio, f"{RACE}{cards}zones: {{row: {{starts_with: cards}}}}\n")
    page = opened(studio)
    with page.expect_response("**/play/picture?*") as picture:
        begin(page, "person")
    assert picture.value.headers["content-type"] == "image/jpeg"
    name = page.locator(".piece .name")
    assert name.evaluate("(name) => [getComputedStyle(name).backgroundColor, window.ran]") == ["rgb(0, 128, 128)", None]
    assert name.inner_text().startswith("<img")

    page.click(".barred")
    page.wait_for_selector("#reason:has-text('it costs 3 coins, and you have 1')")
    click(page, "#answers .move")
    page.click("#wrong")
    page.fill("#note", "work pays 3")
    page.get_by_label("Seat 1: coins").fill("4")
    page.keyboard.press("Enter")
    page.wait_for_selector("#news:has-text('fails until')")
    assert "work pays 3" in Path("mine/examples.yaml").read_text(encoding="utf-8")

    write("mine/pack.yaml", RACE.replace("coins: 2", "coins: 3"))
    page.wait_for_selector("#edited:visible")
    click(page, "#play-again")
    assert "Seat 1 gains 3 coins" in log(page)
    assert page.is_hidden("#edited")
