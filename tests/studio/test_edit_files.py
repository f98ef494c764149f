"""What an edit does to the bytes of a designer's files."""

import codecs
import csv
import io
import random
from pathlib import Path

import pytest
import yaml

from workbench.engine.packs import load_pack
from workbench.inputs.nodes import Scalar, value_at
from workbench.inputs.problems import InputError
from workbench.tools.authoring.homes import Homes
from workbench.tools.authoring.pack_edits import add_component, remove_component, set_value
from workbench.tools.authoring.rewriting import plain
from workbench.tools.authoring.spans import NOWHERE
from workbench.tools.authoring.spelling import Words

pytestmark = pytest.mark.usefixtures("in_empty_folder")

GAME = """name: G
players: 2
zones: {deck: {starts_with: cards}}
actions: {wait: [gain: 1]}
flow: [one_turn_each: [wait]]
"""
WITH_SHEET = f"{GAME}sheets: {{cards: cards.csv}}\n"
TYPED = [
    "no",
    "1e3",
    "a: b",
    "#",
    "x #y",
    "=1+1",
    "+1 coin",
    "a, b; c",
    "[x",
    "it's",
    '"Hi"',
    "*a",
    "- x",
    "é",
    "龍😀",
    "a\nb",
]
ENCODINGS = [("utf-8", b""), ("utf-8", codecs.BOM_UTF8), ("utf-16-le", codecs.BOM_UTF16_LE), ("windows-1252", b"")]


def write(pack, sheet=None):
    for name, content in {"pack.yaml": pack, "cards.csv": sheet}.items():
        if content is not None:
            Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())


def homes():
    return Homes("./pack.yaml", lambda path: path.resolve().is_relative_to(Path.cwd().resolve()))


def saved(edit):
    for path, content in edit.contents.items():
        path.write_bytes(content)


def put(path, text):
    value = text and (Scalar if text.isdecimal() else Words)(NOWHERE, text)
    saved(set_value(homes(), tuple(path.split(".")), value))


def text_of(name):
    return Path(name).read_bytes().decode()


@pytest.mark.parametrize(
    ("before", "path", "typed", "after"),
    [
        ("a: {vp: 1 ,cost:   2}  # why", "a.cost", "10", "a: {vp: 1 ,cost:   10}  # why"),
        ("a: {name: 'x'}", "a.name", "it's", "a: {name: 'it''s'}"),
        ("a: {name: x}", "a.name", "b, c", "a: {name: 'b, c'}"),
        ("a:\n    name: x # why\n", "a.name", "b, c", "a:\n    name: b, c # why\n"),
        (
            "a:\n    note: | # why\n      x\n\n  b:",
            "a.note",
            "y\nz\n",
            "a:\n    note: | # why\n      y\n      z\n\n  b:",
        ),
        ("a:\n    note: >-\n      x\n      y\n", "a.note", "a: #b", "a:\n    note: >-\n      a: #b\n"),
        ("a: {vp: 1}", "a.cost", "2", "a: {vp: 1, cost: 2}"),
        (
            "a:\n      vp: 1  # why\n  # next\n  b:",
            "a.cost",
            "2",
            "a:\n      vp: 1  # why\n      cost: 2\n  # next\n  b:",
        ),
        ("a:  # why\n  b:", "a.cost", "2", "a:  # why\n    cost: 2\n  b:"),
        ("a: {vp: 1, cost: 2}", "a.cost", None, "a: {vp: 1}"),
        ("a:\n    vp: 1\n  b:", "a.vp", None, "a: {}\n  b:"),
        # Anchors and aliases: the second card never changes with the first.
        ("a: {vp: &v 1}\n  b: {vp: *v}", "b.vp", "2", "a: {vp: &v 1}\n  b: {vp: 2}"),
        ("a: {vp: &v 1}\n  b: {vp: *v}\n  c: {vp: *v}", "a.vp", "2", "a: {vp: 2}\n  b: {vp: &v 1}\n  c: {vp: *v}"),
        ("a: &x {vp: 1}\n  b: *x", "b.vp", "2", "a: &x {vp: 1}\n  b: {<<: *x, vp: 2}"),
        ("a: &x\n    vp: 1\n  b: *x", "a.vp", "2", "a:\n    vp: 2\n  b: &x {vp: 1}"),
        ("a: &x {vp: 1}\n  b: {<<: *x, vp: 3}", "a.vp", "2", "a: &x {vp: 2}\n  b: {<<: *x, vp: 3}"),
        ("a: &x {vp: 1, n: 2}\n  b: {<<: *x}", "b.vp", None, "a: &x {vp: 1, n: 2}\n  b: {<<: {n: 2}}"),
    ],
)
def test_a_value_in_yaml_changes_and_nothing_round_it(before, path, typed, after):
    write(f"{GAME}cards:\n  {before}")
    put(f"cards.{path}", typed)
    assert text_of("pack.yaml") == f"{GAME}cards:\n  {after}"


@pytest.mark.parametrize(
    ("before", "path", "typed", "after"),
    [
        ('sep=;\r\nName;Qty\r\nA;"6,00"\r\n', "a.count", "7", 'sep=;\r\nName;Qty\r\nA;"7,00"\r\n'),
        ("My cards\n\nName, VP\nA,  1 \nTotal, 1", "a.vp", "2", "My cards\n\nName, VP\nA,  2 \nTotal, 1"),
        ('Name,Text,VP\r\nA,"x\ny",1\r\nB,,2\r\n', "b.vp", "3", 'Name,Text,VP\r\nA,"x\ny",1\r\nB,,3\r\n'),
        ('Name\tText\tVP\nA\t"Hi" there\t1\n', "a.vp", "2", 'Name\tText\tVP\nA\t"Hi" there\t2\n'),
        ("Name,VP,Text\nA\n", "a.text", "=1+1", 'Name,VP,Text\nA,," =1+1"\n'),
        ("Name,VP\nA,1\nB,1\nA,1\n", "a.vp", "2", "Name,VP\nA,2\nB,1\nA,2\n"),
        ("Name,VP\nA,1\nA,1\nB,1", "b.count", "3", "Name,VP\nA,1\nA,1\nB,1\nB,1\nB,1"),
        ("Name,Qty\nA,2\nA,2\n", "a.count", "5", "Name,Qty\nA,2\nA,3\n"),
    ],
)
def test_a_cell_of_a_sheet_changes_and_nothing_round_it(before, path, typed, after):
    write(WITH_SHEET, before)
    put(f"cards.{path}", typed)
    assert (text_of("pack.yaml"), text_of("cards.csv")) == (WITH_SHEET, after)


def yaml_around_a_note(dice):
    """The text before and after the note of the card `b`, and the note."""
    indent, old = " " * dice.choice([1, 2, 4]), dice.choice(["old", "'old'", '"old é"', "*shared"])
    first = f"{indent}a: {{vp: 1, note: &shared café}}  # first"
    if dice.random() < 0.4:
        return f"{GAME}cards:\n{first}\n{indent}b: {{ vp: 2, note: ", old, " }   # why\n"
    old = dice.choice([old, f"|-\n{indent * 3}old\n{indent * 3}lines", f">-\n{indent * 4}old\n{indent * 4}lines"])
    rest = dice.choice(["\n", f"\n\n{indent}# more\n{indent}c: {{note: *shared}}\n", f"\n{indent * 2}vp: 3 # why\n"])
    return f"---\n{GAME}\ncards:  # all\n{first}\n{indent}b:\n{indent * 2}note:   ", old, rest


def sheet_around_a_note(dice):
    mark, quote = dice.choice(",;\t"), dice.choice(["", '"'])
    above = [mark.join(f"{quote}{cell}{quote}" for cell in row) for row in (["Name", "Note", "VP"], ["A", "café", 1])]
    return "\n".join([*above, f"B{mark}"]), f"{quote}old{quote}", f'{mark}2\nC{mark}"x, ""y""\nz"{mark}3\n'


@pytest.mark.slow
def test_any_text_typed_into_any_file_changes_only_its_own_bytes():
    for seed in range(60):
        dice = random.Random(seed)
        name, around = dice.choice([("pack.yaml", yaml_around_a_note), ("cards.csv", sheet_around_a_note)])
        (encoding, mark), ending, typed = dice.choice(ENCODINGS), dice.choice(["\n", "\r\n", "\r"]), dice.choice(TYPED)
        before, old, after = around(dice)
        after = after.removesuffix(dice.choice(["", "\n"]))
        before, old, after = (part.replace("\n", ending) for part in (before, old, after))
        write(WITH_SHEET)
        Path(name).write_bytes(mark + (before + old + after).encode(encoding))
        wanted = plain(load_pack("./pack.yaml").tree)
        wanted["cards"]["b"]["note"] = typed

        put("cards.b.note", typed)

        if encoding == "windows-1252" and "龍" in typed:
            encoding, mark = ENCODINGS[1]
        data = Path(name).read_bytes()
        assert data.startswith(mark + before.encode(encoding)), seed
        assert data.endswith(after.encode(encoding)), seed
        assert plain(load_pack("./pack.yaml").tree) == wanted, seed
        text = data[len(mark) :].decode(encoding)
        assert {*text} & {*"\r\n"} == {*ending}, seed
        if name == "pack.yaml":
            assert yaml.safe_load(text)["cards"]["b"]["note"] == typed, seed
        else:
            cell = list(csv.reader(io.StringIO(text, newline=None), delimiter=before[-1]))[2][1]
            assert (cell.strip(), cell[0] in "=+-") == (typed, False), seed


def test_an_inherited_value_is_overruled_and_can_be_given_back():
    write("extends: buckleforest  # base\n")
    put("wizards.owl.count", "9")
    put("wizards.fox.in_hand", "4")
    saved(remove_component(homes(), ("tokens", "blank")))
    overrules = "wizards:\n  owl: {count: 9}\n  fox: {in_hand: 4}\ntokens:\n  blank: remove\n"
    assert text_of("pack.yaml") == f"extends: buckleforest  # base\n{overrules}"
    put("wizards.owl.count", None)
    assert value_at(load_pack("./pack.yaml").tree, ["wizards", "owl", "count"]).text == "10"
    with pytest.raises(InputError, match="inherited, so it can be changed but not left blank"):
        put("wizards.owl.count", None)


def test_a_parent_is_changed_only_if_it_is_in_the_folder(monkeypatch):
    write(WITH_SHEET, "Name,VP\nA,1\n")
    Path("inner").mkdir()
    monkeypatch.chdir("inner")
    Path("middle.yaml").write_text("extends: ../pack.yaml\ncards: {a: {cost: 1}}\n")
    write("extends: middle.yaml\n")
    put("cards.a.vp", "2")
    put("cards.a.cost", "3")
    assert text_of("../cards.csv") == "Name,VP\nA,1\n"
    assert "{a: {cost: 3}}" in text_of("middle.yaml")
    assert text_of("pack.yaml") == "extends: middle.yaml\ncards:\n  a: {vp: 2}\n"


def test_a_row_is_copied_renamed_and_removed_with_its_effects():
    pack, sheet = f"{WITH_SHEET}cards:\n  camel:  # why\n    on_play: {{gain: 1}}\n", "Name;VP\nCamel;1\nB;2\nTotal;\n"
    write(pack, sheet)
    saved(add_component(homes(), ("cards",), "Old Camel", {}, like="camel"))
    assert text_of("cards.csv") == sheet.replace("B;", "Old Camel;1\nB;")
    put("cards.old-camel.name", "Mr. Toad")
    assert text_of("pack.yaml") == f"{pack}  mr-toad:\n    on_play: {{gain: 1}}\n"
    saved(remove_component(homes(), ("cards", "mr-toad")))
    assert (text_of("pack.yaml"), text_of("cards.csv")) == (pack, sheet)


def test_a_name_like_another_is_listed_as_meant():
    pack = f"{WITH_SHEET}cards: {{camel: {{cost: 1}}}}\n"
    write(pack, "Name,Qty\nCamel,1\n")
    saved(add_component(homes(), ("cards",), "Cameo", {"count": Scalar(NOWHERE, "2")}))
    assert text_of("cards.csv") == "Name,Qty\nCamel,1\nCameo,2\n"
    assert "{cards: {file: cards.csv, new: [cameo]}}" in text_of("pack.yaml")
    saved(remove_component(homes(), ("cards", "cameo")))
    assert "cameo" not in text_of("pack.yaml")


def test_an_edit_that_would_change_something_else_is_refused_at_its_place():
    write(WITH_SHEET, "Name,VP\nA,1\nB,2\n")
    with pytest.raises(InputError, match=r"cell A3: The studio cannot change just this"):
        put("cards.b.name", "Total")  # the row would no longer be read
