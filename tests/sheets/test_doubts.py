"""What may be misread is a warning everywhere, until the pack settles it."""

import pickle
import re

import pytest

import workbench as api
from tests.commands import workbench, workbench_json
from tests.sheets.desk import counts, faults, load, load_csv, workbook, write

DECK = "Name,Qty\nAcorn,4\nTwig,2\n"
RIGHT = {"acorn": 4, "twig": 2}


def own(pack):
    return {name: count for name, count in counts(pack).items() if name not in ("mimic", "blank", "windfall")}


@pytest.mark.parametrize(
    ("sheet", "words", "settled"),
    [
        ("Name,Stück\nAcorn,4\nTwig,2", "The numbers under `Stück` are not read", {"acorn": 1, "twig": 1}),
        ("Name,Qty,\nAcorn,4,7\nTwig,2,x3", "column C (no heading)", RIGHT),
        ("Name,Qty,Remarks\nAcorn,4,Draw 2\nTwig,2,", "The words under `Remarks` are not read", RIGHT),
        ("Name,Qty\nNUTS,\nAcorn,4\n\nWood:\nTwig,2", "`NUTS` (and 1 more) is played", RIGHT),
        ("Name,Qty\nBLANKS,\nAcorn,4\nTwig,2", "has only a name", RIGHT),
        (DECK + '\n"Ask Sam, then print."', "has only a name", RIGHT),
        (DECK + "Total,6\nGoal,40", "stands under a total", RIGHT),
        (DECK + "Yhteensä,6", "looks like a total", RIGHT),
        ("Name,Qty\nAcorn,4\nNuts total,4\nTwig,2", "looks like a total", RIGHT),
        ("Name,Art\nAcorn,1.png\n// later", "has only a name", {"acorn": 1}),
        (
            "Name,ID\nAcorn,1\nTwig,2\nLeaf,3\n\nSign,Means\nsun,day",
            "in another table",
            {"acorn": 1, "twig": 1, "leaf": 1},
        ),
        ("Name\nAcorn\nTwig (x2)", "seems to hold a quantity", {"acorn": 1}),
        ("Leaf,3\nSeed,5\n" + DECK, "stands above the headings", RIGHT),
    ],
)
def test_following_the_advice_settles_a_doubt(sheet, words, settled):
    [warning] = load_csv(sheet).warnings
    assert words in warning.message
    pack = load_csv(sheet, options=re.search("write `(unused.*?)` below `file` in pack.yaml", warning.message)[1])
    assert (own(pack), pack.warnings) == (settled, ())


@pytest.mark.parametrize(
    ("sheet", "options", "settled"),
    [
        ("Name,Cost,Quanity\nAcorn,1,4\nTwig,1,2", "columns: {count: Quanity}, unused: Cost", RIGHT),
        ("Name,#\nAcorn,4\nTwig,2", "columns: {count: '#'}", RIGHT),
        ("Name,Qty\nAcorn,1\nTwig,2\nLeaf,3", "columns: {count: Qty}", {"acorn": 1, "twig": 2, "leaf": 3}),
        ("Name,Num\nAcorn,31\nLeaf,7\nTwig,12", "columns: {count: Num}", {"acorn": 31, "leaf": 7, "twig": 12}),
        (DECK + "Leaf", "new: Leaf", RIGHT | {"leaf": 1}),
    ],
)
def test_a_doubt_can_be_settled_the_other_way(sheet, options, settled):
    [warning] = load_csv(sheet).warnings
    assert options.partition(", ")[0] in warning.message or "list it under `new`" in warning.message
    pack = load_csv(sheet, options=options)
    assert (own(pack), pack.warnings) == (settled, ())


def test_two_quantities_by_turns_are_no_serial_number():
    assert not load_csv("Name,Count\nAcorn,2\nLeaf,3\nTwig,2\nBark,3").warnings


@pytest.mark.parametrize("numbers", [(1, 2, 3, 4, 5), (701, 702, 704, 705, 706), (1, 2, 3, 1, 2)])
def test_a_serial_number_is_no_quantity(numbers):
    pack = load_csv("num,Name\n" + "".join(f"{number},Nut {at}\n" for at, number in enumerate(numbers)))
    assert list(own(pack).values()) == [1] * 5
    assert "`num` are not read" in str(*pack.warnings)


@pytest.mark.parametrize(
    "sheet",
    [
        DECK + "Total,6",
        "Num,Name,Qty\n1,Acorn,4\n2,Twig,2",
        "Name,Num\nAcorn,4\nTwig,2",
        "Draft,3\nID,Name,Qty,Type,Flavour\n8,Acorn,4,Rare nut,From this grows an oak.\n3,Twig,2,Wood,",
    ],
)
def test_an_ordinary_sheet_raises_none(sheet):
    pack = load_csv(sheet)
    assert (own(pack), pack.warnings) == (RIGHT, ())


def test_a_quote_that_swallows_rows_is_doubted_but_prose_is_not():
    [warning] = load_csv('Name,Flavour\nAcorn,"Halt!\nTwig,I said"\nLeaf,"Rustle,\nrustle, rustle"').warnings
    assert "cell B2: A quote here runs on, so `Twig,I said` is read as part of this cell" in str(warning)


def test_a_doubtful_row_that_is_refused_says_how_to_leave_it_out():
    assert "write `unused_rows: [Mean]`" in faults(load_csv, DECK + "Total,6\nMean,2.5")[0]


def test_another_table_is_doubted_until_it_is_read_or_dismissed():
    extra = [["Nom", "Nombre"], ["Leaf", 3], ["Seed", 1]]
    workbook(Tokens=[["Name", "Qty"], ["Acorn", 4]], Extra=extra, Notes=[["Print"], ["Cut"], ["Play"]]).save("g.xlsx")
    [warning] = load("{tokens: g.xlsx}").warnings
    assert "`unused_sheets: [Extra]` in pack.yaml, as in `{file: g.xlsx, ...}`" in warning.message
    assert not load("{tokens: {file: g.xlsx, unused_sheets: Extra}}").warnings
    assert not load("{tokens: [g.xlsx, {file: g.xlsx, sheet: Extra, columns: {name: Nom, count: Nombre}}]}").warnings


@pytest.mark.parametrize(
    ("sheet", "yaml", "words"),
    [(DECK + "Leaf", "", "has only a name"), (DECK, "name: Draft #2", "without `#2`")],
)
@pytest.mark.slow
def test_a_doubt_reaches_every_command_through_extends(sheet, yaml, words):
    load_csv(sheet, yaml=yaml)
    write("child.yaml", "extends: pack.yaml")
    assert words in workbench("explain", "child.yaml").stderr
    assert words in workbench_json("check", "child.yaml")["warnings"][0]
    changed = api.load_pack(api.load_pack("child.yaml"), changes={"tolerance": 5})
    assert words in pickle.loads(pickle.dumps(changed)).warnings[0]
