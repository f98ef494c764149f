"""`workbench new` with a game that is written in YAML."""

import json
from pathlib import Path

import jsonschema
import pytest
import yaml

from tests.commands import workbench
from tests.sheets.desk import workbook, write
from workbench.engine.packs import load_pack
from workbench.engine.yaml_games.game import GAME
from workbench.inputs.nodes import value_at, with_value
from workbench.inputs.packs.locate import CONTENT
from workbench.inputs.yaml_reader import parse_yaml
from workbench.inputs.yaml_writer import to_yaml
from workbench.tools.authoring.json_schema import pack_schema
from workbench.tools.authoring.rewriting import rewritten

pytestmark = pytest.mark.usefixtures("in_empty_folder")

GAMES = sorted(file.parent.name for file in CONTENT.glob("*/pack.yaml") if "\nflow:" in file.read_text("utf-8"))
GAMES = [name for name in GAMES if not name.endswith("-rules")]  # too long to copy, so `new` extends them
SCHEMA = jsonschema.Draft7Validator(pack_schema(GAME))
OWN_CARDS = "Name,Qty,Goods,Cost,VP,Rules\nFig,9,spice,1,1,\nFelt,7,cloth,2,2,\nJet,8,gem,3,3,\n"


def run(*arguments, status=0):
    result = workbench(*arguments)
    assert result.exit_code == status, result.output
    return " ".join(result.output.split())


def text_of(file):
    return Path(file).read_text(encoding="utf-8")


def rules_of(reference):
    return yaml.safe_load(to_yaml(with_value(load_pack(reference).tree, ["name"], None)))


def edit(file, old, new):
    assert old in text_of(file)
    write(file, text_of(file).replace(old, new))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow
def test_a_copy_is_the_whole_game_under_a_new_name_and_fits_the_schema(game):
    run("new", "mine", "--extends", game)
    original, copy = text_of(CONTENT / game / "pack.yaml").splitlines(), text_of("mine/pack.yaml").splitlines()
    assert [line for line in copy[1:] if line not in original] == ["name: mine"]
    assert rules_of("mine") == rules_of(game)
    assert json.loads(text_of("mine/pack.schema.json")) == SCHEMA.schema
    SCHEMA.validate(yaml.safe_load(text_of("mine/pack.yaml")))
    if (examples := CONTENT / game / "examples.yaml").exists():
        named = [each["pack"] for each in yaml.safe_load(text_of("mine/examples.yaml"))]
        assert named == ["./pack.yaml"] * len(yaml.safe_load(text_of(examples)))


@pytest.mark.parametrize("wrong", ["zones: {deck: {seen_by: noone}}", "zone: {}", "sheets: {zones: z.csv}"])
def test_the_schema_still_catches_mistakes(wrong):
    assert not SCHEMA.is_valid(yaml.safe_load(wrong))


@pytest.mark.slow
def test_the_flow_the_sheet_and_the_examples_belong_to_the_copy():
    run("new", "mine", "--extends", "bazaar")
    run("examples", "mine/examples.yaml")
    assert "the deck is empty" in run("explain", "mine")
    edit("mine/pack.yaml", "until: {empty: deck}", "until: {turn_number: {at_least: 6}}")
    assert "the deck is empty" not in run("explain", "mine")
    run("playtest", "mine", "--bots", "random", "--games", 5, "--players", 2, "--no-report")
    edit("mine/cards.csv", "Silk,3,cloth,5", "Silk,3,cloth,4")
    assert "a camel takes 1 off" in run("examples", "mine/examples.yaml", status=1)


@pytest.mark.slow
def test_a_pack_that_extends_a_game_is_copied_with_its_changes():
    write("rich.yaml", "extends: bazaar\nnumbers: {wage: 9}\ncards: {silk: {cost: 1}}")
    assert "extends another pack" in run("new", "mine", "--extends", "rich.yaml")
    assert rules_of("mine") == rules_of("rich.yaml")


@pytest.mark.slow
def test_sheets_from_elsewhere_are_copied_even_if_they_share_a_name():
    run("new", "first", "--extends", "bazaar")
    write("more/cards.csv", "Name,Cost\nFig,1")
    workbook(Cards=[["Name", "Cost"], ["Jet", 2]]).save("more/g.xlsx")
    edit("first/pack.yaml", "cards: cards.csv", "cards: [cards.csv, ../more/cards.csv, {file: ../more/g.xlsx}]")
    run("new", "a/b", "--extends", "first")
    assert {"cards.csv", "cards-2.csv", "g.xlsx"} < {file.name for file in Path("a/b").iterdir()}
    assert "more/" not in text_of("a/b/pack.yaml")
    assert rules_of("a/b") == rules_of("first")


@pytest.mark.slow
def test_a_sheet_takes_the_place_of_the_cards():
    write("tokens.csv", OWN_CARDS + "Camel,2,,1,0,Cheaper.\nOx,1,,2,0,Gain 2 coins.\n")
    said = run("new", "mine", "--extends", "bazaar", "--from", "tokens.csv")
    assert "whatever the text says: `Camel`." in said
    assert "Buckleforest" not in said
    assert list(rules_of("mine")["cards"]) == ["Fig", "Felt", "Jet", "Camel", "Ox"]
    assert sorted(file.name for file in Path("mine").iterdir()) == ["pack.schema.json", "pack.yaml"]
    assert ["`Ox`" in each.message for each in load_pack("mine").warnings] == [True]
    edit("mine/pack.yaml", "  # ox:", "  ox:")
    edit("mine/pack.yaml", "  #   WHEN: WHAT HAPPENS", "    on_play: {gain: {coins: 2}}")
    assert not load_pack("mine").warnings


@pytest.mark.slow
def test_stubs_for_a_game_that_keeps_no_cards_leave_it_playable():
    write("s.csv", OWN_CARDS + "Ox,1,,2,0,Gain 2 coins.\n")
    run("new", "mine", "--extends", "bazaar", "--from", "s.csv")
    SCHEMA.validate(yaml.safe_load(text_of("mine/pack.yaml")))
    run("playtest", "mine", "--bots", "random", "--games", 5, "--players", 2, "--no-report")


@pytest.mark.slow
def test_a_card_that_was_written_in_yaml_takes_its_numbers_from_the_sheet():
    write("s.csv", "Name,Qty,VP,Tags\nRose,30,7,red\nSky,40,1,blue\nSnow,20,1,white\nOwl,2,,animal")
    run("new", "mine", "--extends", "draft", "--from", "s.csv")
    tree = load_pack("mine").tree
    assert value_at(tree, ["cards", "rose", "vp"]).text == "7"
    assert value_at(tree, ["cards", "owl", "on_play"])
    assert not value_at(tree, ["cards", "lily"])


@pytest.mark.slow
def test_rules_that_do_not_fit_the_sheet_are_listed_and_a_column_can_be_named():
    write("s.csv", OWN_CARDS.replace("Cost", "Price"))
    said = run("new", "mine", "--extends", "bazaar", "--from", "s.csv")
    assert "NOT YET PLAYABLE" in said
    assert f"pack.yaml:{text_of('mine/pack.yaml').splitlines().index('    - pay: {coins: cost}') + 1}:" in said
    assert "NOT YET" not in run("new", "other", "--extends", "bazaar", "--from", "s.csv", "--column", "cost=Price")
    assert rules_of("other")["cards"]["Jet"]["cost"] == 3


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["mine", "--from", "bad.csv"], "bad.csv, row 4, cell D4"),
        (["mine", "--from", "bad.csv", "--section", "zones"], "Choose from `cards`, `tokens`, `dice`, `roles`."),
        (["taken"], "cards.csv` already exists, and nothing is overwritten."),
    ],
)
def test_a_refusal_writes_nothing(options, message):
    write("bad.csv", OWN_CARDS.replace("gem,3", "gem,X"))
    write("taken/cards.csv", OWN_CARDS)
    before = set(Path().rglob("*"))
    assert message in run("new", *options, "--extends", "bazaar", status=2)
    assert set(Path().rglob("*")) == before


@pytest.mark.slow
def test_a_sheet_with_no_game_named_is_said_to_go_into_buckleforest():
    write("s.csv", OWN_CARDS)
    said = run("new", "mine", "--from", "s.csv")
    assert "adds your sheet's pieces to Battle for Buckleforest" in said
    assert "workbench new NAME --extends bazaar --from s.csv" in said
    assert "a game of your own" not in run("new", "other", "--from", "s.csv", "--extends", "buckleforest")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("# top\nname: Old  # why\nb: 1\n", "# top\nname: 'a: b'  # why\nb: 1\n"),
        ('name: "Old"\r\n\r\n# next\r\nb: 1', 'name: "a: b"\n\n# next\nb: 1\n'),
        ("name: >\n  Old\n  game\nb: 1\n", "name: 'a: b'\nb: 1\n"),
        ("b:\n- 1\n# end\n", "b:\n- 1\nname: 'a: b'\n# end\n"),
        ("name: &n Old\nb: *n\n", "name: 'a: b'\nb: &n Old\n"),
        ('{name: "Old", b: 1}', '{name: "a: b", b: 1}\n'),
    ],
)
def test_renaming_keeps_the_layout_where_it_can(text, expected):
    old = parse_yaml(text, "")
    assert rewritten(text, with_value(old, ["name"], "a: b")) == expected


def test_a_copy_takes_its_pictures_and_names_any_that_it_cannot():
    Path("old/art").mkdir(parents=True)
    for name in ("old/art/mark.svg", "far.svg"):
        write(name, "<svg/>")
    rules = (CONTENT / "tic-tac-toe/pack.yaml").read_text(encoding="utf-8")
    rules = rules.replace("{per: player}", "{per: player, picture: art/mark.svg}")
    write("old/pack.yaml", rules.replace("size: 1}", "size: 1, picture: ../far.svg}"))
    said = workbench("new", "deeper/mine", "--extends", "old").stdout
    assert Path("deeper/mine/art/mark.svg").read_text() == "<svg/>"
    assert "far.svg` is not copied" in said
    assert not Path("deeper/far.svg").exists()
