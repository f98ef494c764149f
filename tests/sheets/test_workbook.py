import datetime
import random
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest

from tests.commands import ROOT
from tests.sheets.desk import content, counts, edit_workbook, faults, load, workbook, write
from workbench.inputs.problems import InputError

SHEETS = "{tokens: g.xlsx}"


def save_quantity(value):
    workbook(Tokens=[["Name", "Qty"], ["Mimic", value]]).save("g.xlsx")


def test_sheets_are_found_by_name_or_by_having_headings():
    places = [["My areas"], [], [None, "Name", "Capacity", "Score"], [None, "Pit", 4.0, 2.9999999999999996]]
    workbook(Ideas=[["More owls"]], Tokens=[["Name", "Qty"], [4, "2"]], Places=places).save("g.xlsx")
    pack = load("{tokens: g.xlsx, areas: {file: g.xlsx, sheet: places}}")
    assert (counts(pack)["4"], content(pack).areas["pit"].capacity, content(pack).areas["pit"].score) == (2, 4, 3)
    assert (pack.notes[-1], pack.warnings) == ("g.xlsx: sheets not read: `Ideas`.", ())
    assert "Say which sheet holds the areas" in faults(load, "{areas: g.xlsx}")[0]
    assert "no sheet `Plcaes`. Did you mean `Places`?" in faults(load, "{areas: {file: g.xlsx, sheet: Plcaes}}")[0]


@pytest.mark.parametrize(
    ("value", "message"),
    [
        (datetime.date(2024, 3, 10), "This cell holds a date or time, `2024-03-10`."),
        ("#REF!", "This cell shows the error `#REF!`."),
        ("=1+2", "This cell holds a formula with no saved result."),
        (True, "`Qty` of `Mimic` must be a whole number from 0 to 600, not `TRUE`."),
    ],
)
def test_a_cell_that_is_no_number_is_named(value, message):
    save_quantity(value)
    [fault] = faults(load, SHEETS)
    assert fault.startswith(f"g.xlsx, sheet Tokens, row 2, cell B2: {message}")


def test_a_formula_gives_its_saved_result_unless_that_is_a_placeholder():
    save_quantity("=1+2")
    edit_workbook("g.xlsx", b"</f><v />", b"</f><v>3</v>")
    assert counts(load(SHEETS))["mimic"] == 3
    edit_workbook("g.xlsx", b"<v>3</v>", b"<v>0</v>")
    assert "formula with no saved result" in faults(load, SHEETS)[0]
    edit_workbook("g.xlsx", b'fullCalcOnLoad="1"', b"")
    assert counts(load(SHEETS))["mimic"] == 0


def test_a_workbook_that_libreoffice_calculated_and_saved():
    """It has formulas across sheets, with numbers, 0 and text for results; bold words; a comment; merges; a filter."""
    write("g.xlsx", (ROOT / "tests/fixtures/libreoffice-7.xlsx").read_bytes())
    pack = load("{tokens: g.xlsx, areas: g.xlsx}")
    assert [counts(pack)[name] for name in ("mimic", "windfall", "café-noir", "blank")] == [4, 0, 3, 3]
    assert content(pack).tokens["café-noir"].text == "Draw two tokens.\nThen stop."
    assert (content(pack).areas["marsh"].capacity, content(pack).areas["marsh"].score) == (4, 2)
    assert "g.xlsx, sheet Tokens: rows not used: 1 (above the headings), 8 (totals)." in pack.notes
    assert "g.xlsx, sheet Tokens: hidden rows, read like the others: 7." in pack.notes


def test_faults_in_unused_columns_and_other_sheets_do_not_matter():
    book = workbook(
        Tokens=[["Name", "Qty", "Added", "Share"], ["Mimic", 2, datetime.date(2024, 1, 1), "=B2/9"]], Log=[]
    )
    book["Log"]["XFD1048576"] = "far away"
    book.save("g.xlsx")
    assert counts(load(SHEETS))["mimic"] == 2
    assert "passes the limit of 5,000 rows" in faults(load, "{tokens: {file: g.xlsx, sheet: Log}}")[0]


def test_merged_and_hidden_cells():
    rows = [["Areas"], ["Name", "Capacity", "Score", "Qty"], ["Small ones"], ["Pit", 3, 2, 1], ["Cave", None, 5, 1]]
    book = workbook(Areas=rows)
    for cells in ("A1:D1", "A3:D3", "B4:B5"):
        book["Areas"].merge_cells(cells)
    book["Areas"].row_dimensions[5].hidden = True
    book.save("g.xlsx")
    pack = load("{areas: g.xlsx}")
    assert (content(pack).areas["cave"].capacity, content(pack).areas["cave"].score) == (3, 5)
    assert "g.xlsx, sheet Areas: rows not used: 1 (above the headings), 3 (a heading across the table)." in pack.notes
    assert "g.xlsx, sheet Areas: hidden rows, read like the others: 5." in pack.notes
    edit_workbook("g.xlsx", b"B4:B5", b"D4:XFD1048576")
    assert "cell D5: This cell under `Qty` is merged with another" in faults(load, "{areas: g.xlsx}")[-1]


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("g.numbers", b"PK\x03\x04", "In Numbers, choose File > Export To"),
        ("g.xlsx", b"\xd0\xcf\x11\xe0", "This workbook is damaged, or has a password."),
        ("g.xlsx", b"PK\x03\x04 and no more", "This workbook is damaged"),
    ],
)
def test_other_formats_get_a_way_forward(name, data, message):
    write(name, data)
    assert message in faults(load, f"{{tokens: {name}}}")[0]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b"schemas.openxmlformats.org/spreadsheetml/2006/main", b"purl.oclc.org/ooxml/spreadsheetml/main"),
        (
            b"<definedNames />",
            b'<definedNames><definedName name="_xlnm.Print_Titles" localSheetId="0">#REF!</definedName></definedNames>',
        ),
        (b'<sz val="11" />', b'<sz val="large" />'),
    ],
    ids=["strict", "print titles", "styles"],
)
def test_what_is_not_read_cannot_spoil_a_workbook(old, new):
    for value in (3, "=1+2"):
        save_quantity(value)
        edit_workbook("g.xlsx", old, new)
        assert counts(load(SHEETS))["mimic"] == 3 if value == 3 else "no saved result" in faults(load, SHEETS)[0]


def save_open_document(quantity):
    def text(words):
        return f'<table:table-cell office:value-type="string"><text:p>{words}</text:p></table:table-cell>'

    rows = (text("Name") + text("Qty"), f"{text('Mimic')}<table:table-cell {quantity}/>")
    table = "".join(f"<table:table-row>{row}</table:table-row>" for row in rows)
    spaces = " ".join(
        f'xmlns:{each}="urn:oasis:names:tc:opendocument:xmlns:{each}:1.0"' for each in ("office", "table", "text")
    )
    with zipfile.ZipFile("g.ods", "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f'<office:document-content {spaces}><office:body><office:spreadsheet><table:table table:name="A">{table}'
            "</table:table></office:spreadsheet></office:body></office:document-content>",
        )
    return load("{tokens: g.ods}")


def test_an_open_document_is_read_and_a_failed_formula_is_no_quiet_blank():
    pack = save_open_document('office:value-type="float" office:value="4"')
    assert (counts(pack)["mimic"], pack.warnings, save_open_document("").warnings) == (4, (), ())
    [warning] = save_open_document('table:formula="of:=1/0"').warnings
    assert "cell B2: This cell is read as blank" in str(warning)


@pytest.mark.parametrize("name", ["sheetjs.xlsb", "sheetjs.xls"])
def test_a_binary_workbook_is_read_and_an_error_is_no_quiet_blank(name):
    """SheetJS wrote them. The quantity of Blank is #REF!."""
    write(name, (ROOT / "tests" / "fixtures" / name).read_bytes())
    pack = load(f"{{tokens: {name}}}")
    assert (counts(pack)["mimic"], counts(pack)["café"]) == (4, 12)
    assert "cell B4: This cell is read as blank" in str(pack.warnings[0])


def test_a_small_file_that_unpacks_to_a_huge_one_is_refused():
    save_quantity(1)
    edit_workbook("g.xlsx", b"<sheetData>", b"<sheetData>" + b" " * 11_000_000)
    assert "This workbook is too large." in faults(load, SHEETS)[0]


@pytest.mark.slow
def test_a_damaged_workbook_is_refused_or_read_correctly():
    save_quantity(2)
    sound, chance = Path("g.xlsx").read_bytes(), random.Random(1)
    for _ in range(25):
        damaged = bytearray(sound)
        damaged[chance.randrange(len(sound))] ^= 0xFF
        write("g.xlsx", bytes(damaged))
        with suppress(InputError):
            assert counts(load(SHEETS))["mimic"] == 2
