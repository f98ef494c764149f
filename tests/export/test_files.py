"""What `workbench export` writes."""

import re
import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from pypdf import PdfReader

from tests.browser import chromium
from tests.commands import ROOT, workbench, write
from tests.export.reading import Written, assert_follows_the_format, assert_none_overlap, names_in, within
from tests.printing.reading import edition_of
from workbench.engine.printables import Badge, Face, Format, PieceSet, Printables
from workbench.inputs.problems import InputError, Place
from workbench.tools.export.flow import export
from workbench.tools.export.folder import MANIFEST, replacing

COLOURS = [(number * 37 % 256, number * 91 % 256, 250 - number * 3) for number in range(72)]
GAME = """
    name: "Mine: [b]狐"
    players: 2
    sheets: {cards: cards.csv}
    zones:
      deck: {seen_by: nobody, starts_with: cards}
      throne: {starts_with: crown}
      hand: {per: player, seen_by: owner}
    boards:
      field: {grid: 3x2, colour: navy}
    backs:
      cards: {picture: art/back.png}
    cards:
      crown: {name: ../CON, note: Корона навсегда., picture: art/gone.png}
    tokens:
      one: {name: 狐, starts_in: a1, colour: red}
      two: {name: 梟, starts_in: b1, colour: blue}
    actions: {take: [draw: 1]}
    flow: [one_turn_each: [take]]
    scoring: {held: {count: cards, in: hand}}
    """


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    chromium()
    folder = tmp_path_factory.mktemp("export")
    (folder / "art").mkdir()
    Image.new("RGB", (60, 84), (200, 0, 100)).save(folder / "art" / "back.png")
    rows = (f"Card {number},{1 + number % 2},#{bytes(colour).hex()}\n" for number, colour in enumerate(COLOURS))
    write(folder / "cards.csv", "Name,Qty,Colour\n" + "".join(rows))
    pack = write(folder / "pack.yaml", GAME)
    result = workbench("export", pack, "--out", folder / "out", "--base-url", "https://example.com/my game")
    assert result.exit_code == 0, result.stderr
    assert "pack.yaml:13:" in result.stderr
    return Written(folder / "out")


def slot_of(sheet, image, slot):
    width, height = image.width // sheet["NumWidth"], image.height // sheet["NumHeight"]
    assert (width * sheet["NumWidth"], height * sheet["NumHeight"]) == image.size
    row, column = divmod(slot, sheet["NumWidth"])
    return image.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))


def small(image):
    return np.asarray(image.resize((30, 42), Image.Resampling.BOX), float)


@pytest.mark.browser
def test_each_card_shows_its_own_picture_from_its_slot(written):
    deck, images = written.named["Deck"], {}
    assert_follows_the_format(written.objects)
    assert_none_overlap(written.objects)
    assert names_in(deck) == [f"Card {number}" for number in range(72) for _ in range(1 + number % 2)]
    assert len(deck["CustomDeck"]) == 2
    for key, sheet in deck["CustomDeck"].items():
        images[key], back = written.picture(sheet["FaceURL"]), small(written.picture(sheet["BackURL"]))
        assert np.abs(back - (200, 0, 100)).max() < 12
        assert np.abs(small(slot_of(sheet, images[key], sheet["NumWidth"] * sheet["NumHeight"] - 1)) - back).max() < 12
    for card in {each["CardID"]: each for each in deck["ContainedObjects"]}.values():
        key, number = str(card["CardID"] // 100), int(card["Nickname"].split()[1])
        shown = small(slot_of(deck["CustomDeck"][key], images[key], card["CardID"] % 100))
        [file] = written.folder.glob(f"pieces/card-card-{number}-*.png")
        with Image.open(file) as picture:
            assert np.abs(shown - small(picture)).mean() < 3
        assert shown[8, 5] == pytest.approx(COLOURS[number], abs=6)


@pytest.mark.browser
def test_any_name_gives_a_safe_file_and_stays_text(written):
    files = [path.relative_to(written.folder).as_posix() for path in written.folder.rglob("*") if path.is_file()]
    assert all(re.fullmatch(r"(\w+/)?[a-z0-9-]+\.[a-z]+", name) for name in files)
    fox, owl = (written.picture(written.named[name]["CustomImage"]["ImageURL"]) for name in "狐梟")
    assert (fox.getpixel((30, 150)), owl.getpixel((30, 150))) == ((255, 0, 0), (0, 0, 255))
    assert written.saved["SaveName"] == "Mine: (b)狐"
    assert (written.named["../CON"]["Name"], written.named["../CON"]["Description"]) == ("Card", "Корона навсегда.")


@pytest.mark.browser
def test_the_board_and_the_rules_are_on_the_table(written):
    board = written.named["Field"]
    assert written.picture(board["CustomImage"]["ImageURL"]).getpixel((5, 5)) == pytest.approx((0, 0, 128), abs=4)
    assert board["Transform"]["scaleX"] / board["Transform"]["scaleZ"] == pytest.approx(68 / 54)
    [book] = (each for each in written.objects if each["Name"] == "Custom_PDF")
    assert "How it is played" in PdfReader(written.file(book["CustomPDF"]["PDFUrl"])).pages[0].extract_text()
    assert "draw 1 card" in written.saved["Rules"]


@pytest.mark.browser
def test_a_plug_in_needs_only_the_printables_that_print_does(tmp_path):
    chromium()
    stones = PieceSet("stone", "stones", Format.COUNTER, (Face("Stone", 9, Badge(letters="S")),))
    printables = Printables("Pile stones.", (stones,), (), (), ("a die",), (), ())
    export(replace(edition_of("pig"), printables=printables), tmp_path, "", Place("here"))
    table = Written(tmp_path)
    assert names_in(table.named["Stones"]) == ["Stone"] * 9
    assert "Also find a die" in table.named["Pig"]["Description"]
    [address] = {each["CustomImage"]["ImageURL"] for each in within(table.objects) if "CustomImage" in each}
    assert address == next(tmp_path.glob("pieces/*")).resolve().as_uri()


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.rglob("*") if path.is_file() and path.name != MANIFEST}


def put(folder, files, fault=None):
    with replacing(folder, Place("here")) as draft:
        for name, data in files.items():
            draft.add(name, data)
        if fault:
            raise fault


def test_exporting_again_replaces_only_our_own_files(tmp_path):
    put(tmp_path, {"game.json": b"1", "pieces/old.png": b"old", "pieces/touched.png": b"ours"})
    for name in ("pieces/touched.png", "pieces/mine.png"):
        write(tmp_path / name, "Mine")
    put(tmp_path, {"game.json": b"2", "pieces/new.png": b"new"})
    assert contents(tmp_path) == {"game.json": b"2", "new.png": b"new", "touched.png": b"Mine", "mine.png": b"Mine"}


@pytest.mark.parametrize(("name", "why"), [("game.json", "was changed after"), ("other.json", "was not made by")])
def test_a_file_of_the_designers_in_the_way_stops_it(tmp_path, name, why):
    put(tmp_path, {"game.json": b"1"})
    write(tmp_path / name, "Mine")
    before = contents(tmp_path)
    with pytest.raises(InputError, match=why):
        put(tmp_path, {"pieces/new.png": b"new", name: b"2"})
    assert contents(tmp_path) == before


def test_one_that_is_stopped_leaves_the_last_whole(tmp_path):
    put(tmp_path, {"game.json": b"1"})
    with pytest.raises(KeyboardInterrupt):
        put(tmp_path, {"game.json": b"2", "pieces/new.png": b"new"}, KeyboardInterrupt())
    assert contents(tmp_path) == {"game.json": b"1"}


def test_a_manifest_of_format_1_is_read_and_cannot_reach_outside(tmp_path):
    folder = Path(shutil.copytree(ROOT / "tests" / "fixtures" / "export-1", tmp_path / "out"))
    (tmp_path / "outside.json").write_bytes(b"{}")
    put(folder, {"new.json": b"2"})
    assert contents(tmp_path) == {"new.json": b"2", "outside.json": b"{}"}


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        (["--base-url", "example.com/game"], "Give the web address"),
        (["--base-url", "https://example.com/?id=1"], "Give the web address"),
        (["--base-url", "https://drive.google.com/drive/folders/1"], "would not load"),
        (["--out", "mine.txt"], "name of a folder"),
        (["--out", ""], "name of a folder"),
        (["--players", "9"], "not 9"),
        (["--out", "new"], "needs Chrome, Chromium or Edge"),
        ([], "needs Chrome, Chromium or Edge"),
    ],
)
def test_what_cannot_be_done_is_refused_and_leaves_nothing(in_empty_folder, monkeypatch, options, expected):
    monkeypatch.setattr(shutil, "which", lambda _: None)
    write("mine.txt", "Mine")
    result = workbench("export", "pig", *options)
    assert (result.exit_code, [path.name for path in Path().iterdir()]) == (2, ["mine.txt"])
    assert expected in result.stderr
