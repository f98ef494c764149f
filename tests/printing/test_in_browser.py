"""The sheets as Chromium sets them."""

import re

import pytest
from pypdf import PdfReader

from tests.browser import PHONE, fresh_context
from tests.commands import workbench
from tests.printing.reading import HOSTILE, edition_of
from workbench.tools.printing.saving import made_by_print

pytestmark = pytest.mark.browser

MILLIMETRES = {"a4": (210, 297), "letter": (215.9, 279.4)}
POINTS_IN_A_MILLIMETRE = 72 / 25.4
SCRIPT = "<script>window.hacked = 4</script>"

# For each sheet, the box of everything that matches, in millimetres from the sheet's corner.
BOXES = """(selector) => [...document.querySelectorAll(".sheet")].map((sheet) => {
    const corner = sheet.getBoundingClientRect();
    return [...sheet.querySelectorAll(selector)].map((each) => each.getBoundingClientRect()).map((box) =>
        [box.x - corner.x, box.y - corner.y, box.width, box.height].map((pixels) => pixels * 25.4 / 96));
})"""
OVERFLOWING = """() => [...document.querySelectorAll(".piece, .face, .name, .text, .column, .track, .space, .over")]
    .filter((box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)
    .map((box) => `${box.className}: ${box.textContent.trim().slice(0, 60)}`)"""
SMALLEST_POINTS = """() => Math.min(...[...document.querySelectorAll(".name, .text, .passage")]
    .map((box) => parseFloat(getComputedStyle(box).fontSize) * 0.75))"""


@pytest.fixture(scope="module")
def opened(tmp_path_factory):
    """Gives a pack's page, opened once on a phone and then set as for printing."""
    folder, pages, faults = tmp_path_factory.mktemp("sheets"), {}, []

    def open_page(pack, paper):
        if (pack, paper) not in pages:
            path = folder / f"{len(pages)}.html"
            assert workbench("print", pack, "--paper", paper, "--out", path).exit_code == 0
            page = pages[pack, paper] = context.new_page()
            page.on("pageerror", faults.append)
            page.on("console", lambda message: message.type == "error" and faults.append(message.text))
            page.on("request", lambda request: request.url != path.as_uri() and faults.append(request.url))
            page.goto(path.as_uri())
            page.wait_for_selector("body.drawn", state="attached")
            assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
            page.emulate_media(media="print")
        assert not faults
        return pages[pack, paper]

    with fresh_context(viewport=PHONE, offline=True) as context:
        yield open_page


def squeezed(text):
    return "".join(text.split())


@pytest.mark.parametrize(("pack", "paper"), [("bosk", "a4"), (HOSTILE, "letter")])
def test_every_piece_and_every_rule_is_there_and_fits(opened, pack, paper):
    page, edition = opened(pack, paper), edition_of(pack)
    assert page.evaluate(OVERFLOWING) == []
    assert page.evaluate(SMALLEST_POINTS) >= 6
    for each in edition.printables.sets:
        assert page.locator(f'.piece[data-set="{each.plural}"]').count() == each.count
    rules = squeezed("".join(page.locator(".column").all_text_contents()))
    parts = [part for chapter in edition.printables.rules for part in chapter.parts if hasattr(part, "text")]
    description = edition.description
    texts = [each.text for each in (*parts, *edition.numbers)] + [ruling.meaning for ruling in description.rulings]
    for text in (*texts, description.title, description.credit, *description.caveats):
        assert squeezed(text) in rules
    headings = page.locator(".heading").all_text_contents()
    assert len(headings) == page.locator(".sheet").count()
    assert all(description.title in heading and edition.fingerprint in heading for heading in headings)


def test_each_facedown_piece_has_the_same_back_right_behind_it(opened):
    page, (paper_width, _) = opened(HOSTILE, "letter"), MILLIMETRES["letter"]
    fronts, backs, bleeds = (page.evaluate(BOXES, each) for each in (".token, .tile", ".back", ".bleed"))
    assert not any(fronts[1::2] + backs[::2])
    for on_front, on_back, bled in zip(fronts[::2], backs[1::2], bleeds[1::2], strict=False):
        for (x, y, width, height), back in zip(on_front, on_back, strict=True):
            behind = paper_width - x - width
            assert back == pytest.approx([behind, y, width, height], abs=0.3)
            assert any(
                min(behind - left, y - top, left + across - behind - width, top + down - y - height) > 2.8
                for left, top, across, down in bled
            )
    assert {(round(box[2], 1), round(box[3], 1)) for sheet in page.evaluate(BOXES, ".token") for box in sheet} == {
        (36, 36)
    }
    drawings = page.locator(".bleed defs > g").evaluate_all("(all) => all.map((each) => each.innerHTML)")
    assert len(set(drawings)) == 2  # one for all the tokens, and one for all the areas
    assert page.locator(".front").count() == page.locator(".reverse").count()


def test_a_token_named_like_a_script_tag_stays_text(opened):
    page = opened(HOSTILE, "letter")
    assert page.evaluate("window.hacked") is None
    assert page.locator("script").count() == 1
    assert page.locator("img").count() == 0
    assert page.locator(".token .name").all_text_contents().count(SCRIPT) == 2
    assert page.locator(".entry bdi").all_text_contents().count(SCRIPT) == 1
    assert page.title().startswith("</title><script>")
    assert "\u202e" not in page.content()


def test_what_does_not_fit_points_to_its_entry_in_the_rules(opened):
    page = opened(HOSTILE, "letter")
    for name, part, shown in (("Saga", ".text", "too long to fit here"), ("W" * 110, ".name", "W…")):
        piece = page.locator(f'.piece[data-name="{name}"]').first
        assert shown in piece.locator(part).inner_text()
        assert piece.locator(".pointer").is_visible()
        assert piece.locator(".stamp").is_visible()
        number = re.search(r"#\d+", piece.locator(".pointer").inner_text())[0]
        assert page.locator(f'.entry:has(.marker:text-is("{number}")) bdi').inner_text() == name
    assert "Saga" in page.locator("#shortened").text_content()
    assert not page.locator('.piece[data-name="Mimic"] .pointer').first.is_visible()


def assert_has_a_page_for_each_sheet(pdf, page, paper):
    pages, count = PdfReader(pdf).pages, page.locator(".sheet").count()
    assert len(pages) == count
    size = [side * POINTS_IN_A_MILLIMETRE for side in MILLIMETRES[paper]]
    assert all([each.mediabox.width, each.mediabox.height] == pytest.approx(size, abs=0.5) for each in pages)
    assert f"{count}/{count}" in squeezed(pages[-1].extract_text())


def test_printing_from_the_browser_gives_a_page_for_each_sheet(opened, tmp_path):
    page, path = opened("bosk", "a4"), tmp_path / "saved.pdf"
    page.pdf(path=path, prefer_css_page_size=True)
    assert_has_a_page_for_each_sheet(path, page, "a4")
    assert made_by_print(path)


def test_the_command_makes_a_pdf_that_it_can_later_replace(opened, tmp_path):
    page, path = opened(HOSTILE, "letter"), tmp_path / "my sheets #1.PDF"
    assert workbench("print", HOSTILE, "--paper", "letter", "--out", path).exit_code == 0
    assert_has_a_page_for_each_sheet(path, page, "letter")
    assert list(tmp_path.iterdir()) == [path]
    assert made_by_print(path)
