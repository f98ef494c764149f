"""Colours and pictures: how they are read, and that no game depends on them."""

import io
import json
from pathlib import Path

import pytest
from PIL import Image, ImageCms

from tests.commands import workbench, write
from workbench.engine.contrast import contrasts
from workbench.engine.packs import load_pack
from workbench.inputs.looks import Look, look_of, read_colour
from workbench.inputs.packs.changes import parse_change
from workbench.inputs.pictures import picture_at
from workbench.language.games.decoration import look_for

pytestmark = pytest.mark.usefixtures("in_empty_folder")

GAME = """
    name: Colours
    players: 2
    zones:
      deck: {seen_by: nobody, starts_with: %s}
      hand: {per: player, seen_by: owner}
    cards:
      fox: {count: 4, %s}
      owl: {count: 4, %s}
    flow:
      - one_turn_each: [pick]
    actions:
      pick:
        - choose: option
          among: [left, right]
        - draw: 2
    scoring:
      held: {count: %s, in: hand}
    """


def game(fox, owl="", scored="cards", starts_with="cards"):
    return load_pack(write("game.yaml", GAME % (starts_with, fox, owl, scored)))


def looks(pack):
    declared = pack.design.book.game
    return [look_for(declared, kind) for kind in declared.kinds]


def compiled(pack):
    return pack.design.program.rules.tobytes()


def test_a_colour_or_picture_changes_neither_the_compiled_rules_nor_the_comparison():
    plain, drawn = game("name: Fox"), game("colour: Dark Red, picture: a.png", 'color: "#0F0", image: b.jpg')
    assert looks(drawn) == [Look("#8b0000", Path("a.png")), Look("#00ff00", Path("b.jpg"))]
    assert compiled(plain) == compiled(drawn)
    assert contrasts(plain, drawn) == []
    assert drawn.warnings == ()


@pytest.mark.parametrize("use", [{"scored": "red"}, {"starts_with": "[red, owl]"}])
def test_a_colour_that_the_rules_speak_of_is_still_an_attribute(use):
    one, other = game("colour: red", "colour: blue", **use), game("colour: red", "colour: red", **use)
    assert [look.colour for look in looks(one)] == ["#ff0000", "#0000ff"]
    assert compiled(one) != compiled(other)
    assert [each.path for each in contrasts(one, other)] == ["cards.owl.colour"]


def test_an_attribute_that_only_shares_the_name_is_still_printed():
    pack = game("colour: spades, image: 3")
    assert pack.design.describe().groups[0].columns == ("Count", "Colour", "Image")


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("buckleforest", "tokens.mimic.colour=red"),
        ("bosk", "trees.1.image=a.png"),
        ("tic-tac-toe", "boards.board.color=red"),
    ],
)
def test_every_kind_of_game_takes_them(name, change):
    drawn = load_pack(name, [parse_change(change)])
    assert len(drawn.design.decoration) == 1
    assert contrasts(load_pack(name), drawn) == []


def test_a_sheet_that_was_read_before_its_pictures_were_is_still_read():
    Path("game/data").mkdir(parents=True)
    write(
        "game/data/tokens.csv", "Name,Image (front),Image (back),Color\nMimic,a.png,b.png,\nMimic,c.png,d.png,1B6B5A\n"
    )
    pack = load_pack(write("game/pack.yaml", "extends: buckleforest\nsheets: {tokens: data/tokens.csv}"))
    assert look_of(pack.design.pieces.content.tokens["mimic"]) == Look("#1b6b5a", Path("game/data/a.png"))


def test_check_names_each_fault_at_its_line():
    Image.new("RGB", (4, 4)).save("Fox.png")
    write("broken.png", "not a picture")
    lines = [
        "picture: fx.png",
        "picture: broken.png",
        "image: https://example.com/a.png",
        "colour: gren",
        "color: #abc",
    ]
    tokens = "".join(f"  t{n}:\n    name: T{n}\n    count: 1\n    {line}\n" for n, line in enumerate(lines))
    pack = write("mine.yaml", f"extends: buckleforest\ntokens:\n{tokens}")
    warnings = json.loads(workbench("check", pack, "--json").stdout)["warnings"][-5:]
    said = ["Did you mean `Fox.png`?", "is not a picture", "on the web", "Did you mean `green`?", 'quotes: `"#abc"`']
    for line, warning, words in zip(range(6, 23, 4), warnings, said, strict=True):
        assert warning.startswith(f"mine.yaml:{line}:")
        assert words in warning
    assert not any("picture" in str(each) for each in load_pack(pack).warnings)  # so a stored run says nothing of them


def shown(image, name, **options):
    image.save(name, **options)
    return Image.open(io.BytesIO(picture_at(Path(name), 40).data))


def test_pictures_come_as_a_viewer_shows_them():
    lying, exif = Image.new("RGB", (400, 200), "blue"), Image.Exif()
    lying.paste("red", (0, 0, 200, 200))
    exif[0x0112] = 6
    upright = shown(lying, "phone.jpg", exif=exif)
    assert (upright.size, dict(upright.getexif())) == ((20, 40), {})
    assert upright.getpixel((10, 5)) == pytest.approx((255, 0, 0), abs=9)
    cyan = shown(Image.new("CMYK", (8, 8), (255, 0, 0, 0)), "press.jpg")
    assert cyan.getpixel((4, 4)) == pytest.approx((0, 255, 255), abs=9)
    assert shown(Image.new("I;16", (8, 8), 32768), "scan.png").getpixel((4, 4)) == (128, 128, 128)
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    assert shown(Image.new("RGBA", (8, 8), (9, 9, 9, 0)), "icon.webp", icc_profile=profile).getpixel((4, 4))[3] == 0


@pytest.mark.parametrize(("colour", "ink"), [("navy", "#ffffff"), ("yellow", "#000000"), ("red", "#000000")])
def test_words_stand_out_from_the_colour(colour, ink):
    assert Look(read_colour(colour)).ink == ink
