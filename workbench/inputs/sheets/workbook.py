"""The sheets of a workbook. Formulas are never run: their results are read as they were saved."""

import datetime
import re
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import islice, product
from pathlib import Path
from xml.etree import ElementTree

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from workbench.inputs.problems import InputError, Place, Problem, quoted, refusal
from workbench.inputs.sheets.grid import MOST_COLUMNS, MOST_ROWS, TOO_LARGE, Cell, Grid, Row, column_number

MOST_BYTES = 100_000_000  # pictures are never unpacked, so they count only here
MOST_UNPACKED_BYTES = 10_000_000
MOST_CELLS = 2_000_000  # in the used rectangles of all sheets together

DAMAGED = "This workbook is damaged, or has a password. Open it, and save it as .xlsx with no password."
TOO_MUCH = "This workbook is too large. Copy the components to a new one, or save their sheet as CSV."
UNCALCULATED = Cell(
    "=...", "This cell holds a formula with no saved result. Open the workbook in a spreadsheet program, and save it."
)
# Programs that cannot calculate ask for this, and some save 0 for every formula, which would switch components off.
WANTS_CALCULATING = re.compile(rb'fullCalcOnLoad="(1|true)"')

Position = tuple[int, int]  # row and column


@dataclass
class _Survey:
    """What calamine does not tell of an .xlsx sheet. It gives an error, or a formula with no result, as a blank."""

    faults: dict[Position, Cell] = field(default_factory=dict)
    hidden_rows: set[int] = field(default_factory=set)
    end: Position = (0, 0)


def read_workbook(path: Path) -> tuple[Grid, ...]:
    try:
        return tuple(_grids(path))
    except (InputError, KeyboardInterrupt):
        raise
    except BaseException:  # a damaged file raises nearly every kind, and a panic in calamine is no Exception
        raise refusal(Place(str(path)), DAMAGED) from None


def _grids(path: Path) -> Iterator[Grid]:
    parts = _xml_parts(path)
    surveys = dict(_surveys(parts)) if "xl/workbook.xml" in parts else {}
    may_hide_faults = not surveys and b"formula=" in parts.get("content.xml", b"formula=")  # an .ods may have none
    room = MOST_CELLS
    with path.open("rb") as file:
        book = CalamineWorkbook.from_filelike(file)
    for about in (each for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet):
        source, survey = f"{path}, sheet {about.name}", surveys.get(about.name, _Survey())
        grid = Grid(source, about.name, (), str(path), about.visible != SheetVisibleEnum.Visible, may_hide_faults)
        # calamine sets aside memory for the whole rectangle, so one far cell could take all that there is.
        sheet = book.get_sheet_by_name(about.name) if _fits(survey.end) else None
        if sheet is None or not _fits(end := max(survey.end, (sheet.total_height + 1, sheet.total_width + 1))):
            yield replace(grid, fault=Problem(Place(source), TOO_LARGE))
        elif (room := room - end[0] * end[1]) < 0:
            raise refusal(Place(str(path)), TOO_MUCH)
        else:
            yield replace(grid, rows=_rows(source, sheet, survey, end))


def _fits(end: Position) -> bool:
    return end[0] <= MOST_ROWS and end[1] <= MOST_COLUMNS


def _xml_parts(path: Path) -> dict[str, bytes]:
    if path.stat().st_size > MOST_BYTES:
        raise refusal(Place(str(path)), TOO_MUCH)
    if path.read_bytes()[:2] != b"PK":
        return {}
    with zipfile.ZipFile(path) as archive:
        members = [each for each in archive.infolist() if each.filename.lower().endswith((".xml", ".rels"))]
        if sum(each.file_size for each in members) > MOST_UNPACKED_BYTES:
            raise refusal(Place(str(path)), TOO_MUCH)
        return {each.filename.lower().replace("\\", "/"): archive.open(each).read(each.file_size) for each in members}


def _surveys(parts: dict[str, bytes]) -> Iterator[tuple[str, _Survey]]:
    links = {each.get("Id"): each.get("Target", "") for each in ElementTree.XML(parts["xl/_rels/workbook.xml.rels"])}
    no_results = ("", "0") if WANTS_CALCULATING.search(parts["xl/workbook.xml"]) else ("",)
    for sheet in ElementTree.XML(parts["xl/workbook.xml"]).iterfind("{*}sheets/{*}sheet"):
        target = next((links[link] for key, link in sheet.items() if key.endswith("}id") and link), "").lower()
        if xml := parts.get("xl/" + target.removeprefix("/").removeprefix("xl/")):
            yield sheet.attrib["name"], _survey(ElementTree.XML(xml), no_results)


def _survey(sheet: ElementTree.Element, no_results: tuple[str, ...]) -> _Survey:
    survey, row = _Survey(), 0
    for line in sheet.iterfind("{*}sheetData/{*}row"):
        row, column = int(line.get("r", row + 1)), 0  # a row or cell with no address follows the one before
        if line.get("hidden") in ("1", "true"):
            survey.hidden_rows.add(row)
        for cell in line:
            column = column_number(cell.get("r", "").rstrip("0123456789")) or column + 1
            if len(cell):  # formatting alone often runs to the sheet's edge
                survey.end = max(survey.end[0], row), max(survey.end[1], column)
            kind, result = cell.get("t"), cell.findtext("{*}v")
            if kind == "e":
                survey.faults[row, column] = Cell.of(result or "#N/A")
            elif cell.find("{*}f") is not None and (result is None or (result in no_results and kind != "str")):
                survey.faults[row, column] = UNCALCULATED
    return survey


def _rows(source: str, sheet: CalamineSheet, survey: _Survey, end: Position) -> tuple[Row, ...]:
    cells = {
        (row, column): cell
        for row, values in enumerate(sheet.to_python(skip_empty_area=False), start=1)
        for column, value in enumerate(values, start=1)
        if value != "" and (cell := _as_text(value)).text
    } | survey.faults
    for first, covered in islice(_merged(sheet, end), MOST_CELLS):
        if first not in cells:
            cells.pop(covered, None)  # some programs keep what a merge hides
        elif covered != first:
            cells[covered] = replace(cells[first], merged_from=first)
    rows: dict[int, dict[int, Cell]] = defaultdict(dict)
    for row, column in sorted(cells):
        rows[row][column] = cells[row, column]
    return tuple(Row(source, number, found, is_hidden=number in survey.hidden_rows) for number, found in rows.items())


def _merged(sheet: CalamineSheet, end: Position) -> Iterator[tuple[Position, Position]]:
    for (top, left), (bottom, right) in sheet.merged_cell_ranges or ():
        for row, column in product(range(top, min(bottom + 1, end[0])), range(left, min(right + 1, end[1]))):
            yield (top + 1, left + 1), (row + 1, column + 1)


def _as_text(value: object) -> Cell:
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return Cell(
            str(value),
            f"This cell holds a date or time, {quoted(str(value))}. Spreadsheets make one out of entries such as 3/10. "
            "Format the cell as a number or as text, and type it again.",
        )
    if isinstance(value, bool):
        return Cell(str(value).upper())
    # Spreadsheets show 15 digits, so a formula's 2.9999999999999996 is the 3 that the designer sees.
    return Cell.of(f"{value:.15g}" if isinstance(value, float) else str(value))
