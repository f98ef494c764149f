import json
import os
import subprocess
import sys
from pathlib import Path

import jsonschema
import pytest
import yaml
from typer.testing import CliRunner

import workbench
from tests.sheets.desk import content, counts, workbook, write
from workbench.cli.app import app
from workbench.engine.packs import load_pack
from workbench.inputs.packs.locate import shipped_packs
from workbench.tools.authoring import starter

TOKENS = "Name,Qty,Rules,Art\nMimic,4,Supports the instigator.,m.png\nAmbush,2,Draw two tokens.,a.png\n"


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*arguments, status=0):
    result = CliRunner().invoke(app, arguments)
    assert result.exit_code == status, result.output
    return result.output


@pytest.mark.parametrize("options", [(), ("--extends", "buckleforest/mean"), ("--from", "t.csv")])
@pytest.mark.slow
def test_the_pack_fits_its_schema_and_its_example_holds(options):
    write("t.csv", TOKENS)
    output = run("new", "mine", *options)
    assert all(f"workbench {command} mine" in output for command in ("check", "explain", "examples", "playtest"))
    text = Path("mine/pack.yaml").read_text(encoding="utf-8")
    assert text.startswith("# yaml-language-server: $schema=./pack.schema.json\n")
    jsonschema.validate(yaml.safe_load(text), json.loads(Path("mine/pack.schema.json").read_text()))
    assert "buckleforest/advanced" in load_pack("mine").lineage
    assert "The example holds." in run("examples", "mine/examples.yaml")


@pytest.mark.parametrize("options", [(), ("--from", "t.csv")])
@pytest.mark.slow
def test_a_pack_for_the_other_game_has_an_example_that_holds_too(options):
    write("t.csv", "Tree,Value,Count\nSequoia,5,0")
    run("new", "mine", "--extends", "bosk", *options)
    assert "The example holds." in run("examples", "mine/examples.yaml")


@pytest.mark.parametrize(
    ("name", "folder"), [("Mon été.yaml", "Mon été"), ("a/b/pack.yml", "a/b"), ("[no] #1", "[no] #1")]
)
def test_names(name, folder):
    output = run("new", name)
    assert content(load_pack(folder)).name == Path(folder).name
    assert (f'workbench check "{folder}"' if " " in folder else f"workbench check {folder}") in output


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["Buckleforest"], "`Buckleforest` is the name of a shipped pack."),
        (["taken"], "`taken/old.yml` already exists, and nothing is overwritten."),
        (["bad.csv"], "`bad.csv` already exists"),
        (["bad.csv/mine"], "cannot be written"),
        ([".."], "cannot name a pack's folder"),
        (["mine", "--extends", "buckleforest/advnced"], "Did you mean `buckleforest/advanced`?"),
        (["mine", "--from", "bad.csv"], "bad.csv, row 2, cell B2: `Qty` of `Acorn` must be a whole number"),
        (["mine", "--from", "bda.csv"], "Did you mean `bad.csv`?"),
    ],
)
def test_a_refusal_writes_nothing(arguments, message):
    write("taken/old.yml", "extends: buckleforest")
    write("bad.csv", "Name,Qty\nAcorn,X")
    before = set(Path().rglob("*"))
    assert message in run("new", *arguments, status=2)
    assert set(Path().rglob("*")) == before


@pytest.mark.slow
def test_a_pack_can_extend_ones_own():
    run("new", "first")
    run("new", "later/second", "--extends", "first")
    assert len(load_pack("later/second").lineage) == 4


@pytest.mark.slow
def test_templates_are_not_packs_and_a_game_may_have_none(monkeypatch):
    assert not [name for name in shipped_packs() if "starter" in name or "components" in name]
    monkeypatch.setattr(starter, "_template", lambda path: "")
    assert "workbench examples" not in run("new", "mine")
    assert counts(load_pack("mine")) == counts(load_pack("buckleforest/advanced"))


@pytest.mark.slow
def test_the_sheet_is_read_in_place_and_a_stub_can_be_filled_in():
    write("data/t.csv", TOKENS)
    output = run("new", "mine", "--from", "data/t.csv")
    assert "columns not used: `Art`." in output
    assert output.partition("NOT YET SCRIPTED")[2].split("\n\n")[0].endswith("each.\n  Ambush: Draw two tokens.")
    assert len(load_pack("mine").design.warnings) == 1

    write("data/t.csv", TOKENS.replace("2", "5"))
    head, _, stub = Path("mine/pack.yaml").read_text().partition("# tokens:")
    stub = stub.replace("\n# ", "\n").replace("WHEN", "on_faceup").replace("WHAT HAPPENS", "draw: 2")
    write("mine/pack.yaml", f"{head}tokens:{stub}")
    pack = load_pack("mine")
    assert (counts(pack)["ambush"], pack.design.warnings) == (5, ())


@pytest.mark.parametrize(
    ("sheet", "section"),
    [
        ("Name,Capacity,Score\nPit,3,2", "areas"),
        ("Name,Score\nHill,2", "areas"),
        ("Name,Cost,Score\nAcorn,3,2", "tokens"),
        ("Name,Qty,Score,Strength\nAcorn,3,2,1", "tokens"),
        ("Name,Qty\nFox,8\nOwl,9", "wizards"),
        ("Name,Qty\nAcorn,8\nTwig,9", "tokens"),
    ],
)
@pytest.mark.slow
def test_the_section_is_worked_out(sheet, section):
    write("s.csv", sheet)
    run("new", "mine", "--from", "s.csv")
    assert yaml.safe_load(Path("mine/pack.yaml").read_text())["sheets"].keys() == {section}


@pytest.mark.slow
def test_every_sheet_of_a_workbook_is_accounted_for():
    workbook(
        Ideas=[["More owls"]],
        Testers=[["Name", "Email"], ["Sam", "sam@example.org"]],
        Old=[["Name", "Qty"], ["Twig", 1]],
        Tokens=[["Name", "Qty"], ["Acorn", 3]],
        Sheet5=[["Name", "Capacity", "Score"], ["Pit", 3, 2]],
    ).save("g.xlsx")
    output = run("new", "mine", "--from", "g.xlsx")
    assert "g.xlsx: sheets not read: `Ideas`, `Testers`, `Old`." in output
    assert "Warning: g.xlsx: `Testers`, `Old` may list components too" in output
    pack = load_pack("mine")
    assert (counts(pack)["acorn"], content(pack).areas["pit"].score, "twig" in counts(pack)) == (3, 2, False)


def stated():
    return yaml.safe_load(Path("mine/pack.yaml").read_text())["sheets"]


@pytest.mark.slow
def test_what_was_understood_is_written_down_but_a_doubt_is_not_settled():
    write("t.csv", "Title,Copies,Effect,Effect\nAcorn,1,,\nTwig,2,,\nLeaf,3,,")
    assert "runs 1, 2, 3" in run("new", "mine", "--from", "t.csv")
    assert stated() == {"tokens": {"file": "../t.csv", "columns": {"name": "Title", "text": ["C", "D"]}}}
    assert "runs 1, 2, 3" in run("check", "mine")


@pytest.mark.slow
def test_a_file_named_after_a_section_fills_it():
    write("My tokens.csv", "Name,Capacity,Score\nCart,2,1")
    run("new", "mine", "--from", "My tokens.csv")
    assert counts(load_pack("mine"))["cart"] == 1


@pytest.mark.slow
def test_the_deck_is_preferred_to_a_list_beside_it():
    workbook(Symbols=[["Name", "Count"], ["leaf", 9]], Deck=[["Name"], ["Acorn"]]).save("g.xlsx")
    assert "`Symbols` may list components too" in run("new", "mine", "--from", "g.xlsx")
    assert (counts(load_pack("mine"))["acorn"], "leaf" in counts(load_pack("mine"))) == (1, False)


@pytest.mark.slow
def test_options_correct_each_part_of_the_reading():
    places = [["Lieu", "Places", "#", "Prix"], ["Pit", 3, 7, 1], ["Moyenne", 2.5]]
    workbook(Deck=[["Name", "Qty"], ["Acorn", 2]], Lieux=places).save("g.xlsx")
    columns = ("--column", "name=Lieu", "--column", "capacity=Places", "--column", "Score=#")
    unused = ("--unused", "Prix", "--unused", "Moyenne")
    run("new", "mine", "--from", "g.xlsx", "--sheet", "lieux", "--section", "Areas", *columns, *unused)
    pack = load_pack("mine")
    assert (content(pack).areas["pit"].score, "acorn" in counts(pack), pack.warnings) == (7, False, ())
    jsonschema.validate({"sheets": stated()}, json.loads(Path("mine/pack.schema.json").read_text()))


@pytest.mark.parametrize(
    ("sheet", "options", "message"),
    [
        ("Nom\nPit", "", "or add `--column name=HEADING`."),
        ("Name,Qty,Copies\nPit,1,2", "", "or add `--column count=Qty`."),
        ("Name,Qty\nPit,3\nTotal,3\nMean,1.5", "", "To leave it out, add `--unused Mean`."),
        ("Name,Capacity,VP\nPit,3,2", "--section areas", "If it is `VP`, add `--column score=VP`."),
        ("Name\nPit", "--section cards", "Choose from `wizards`, `tokens`, `areas`, `rules`."),
        ("Name\nPit", "--column count", "as in `--column count=Copies`."),
        ("Name\nPit", "--column cuont=Name", "Did you mean `count`?"),
        ("Name\nPit", "--unused Cost", "--unused Cost: No column or row is called that."),
    ],
)
def test_before_there_is_a_pack_advice_names_options(sheet, options, message):
    write("s.csv", sheet)
    assert message in run("new", "mine", "--from", "s.csv", *options.split(), status=2)


@pytest.mark.slow
def test_a_lookalike_is_pointed_out():
    write("t.csv", "Name,Qty\nBlink,2")
    assert "`Blink` is taken as new, with no effect. Did you mean `blank`?" in run("new", "mine", "--from", "t.csv")
    assert counts(load_pack("mine"))["blink"] == 2


@pytest.mark.slow
def test_the_designers_words_stay_words():
    prose = "Go\ntolerance: 9\u2028credit: me \x1b[31m"
    write("a: #b.csv", f'Name,Text\n[red]*x[/],"{prose}"')
    output = run("new", "mine", "--from", "a: #b.csv")
    assert "[red]*x[/]" in output
    assert "\x1b" not in output
    found = content(load_pack("mine"))
    assert (found.tolerance, found.tokens["[red]*x[-]"].text) == (3, prose)


@pytest.mark.slow
def test_a_csv_needs_neither_numba_nor_a_unicode_terminal():
    write("t.csv", "Name,Qty\nCafé,2")
    script = (
        "import atexit, sys; from workbench.cli.app import main;"
        "atexit.register(lambda: print(sorted({'numba'} & sys.modules.keys()))); main()"
    )
    environment = os.environ | {"PYTHONPATH": str(Path(workbench.__file__).parents[1]), "PYTHONIOENCODING": "ascii"}
    command = [sys.executable, "-c", script, "new", "mine", "--from", "t.csv"]
    assert subprocess.run(command, env=environment, capture_output=True, text=True, check=True).stdout.endswith("[]\n")
