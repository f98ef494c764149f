"""The sheets of an .xlsx workbook. Formulas are never run: their results are read as they were saved."""

import datetime
import re
import warnings
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import Any

import openpyxl

from workbench.inputs.problems import InputError, Place, Problem, quoted, refusal
from workbench.inputs.sheets import workbook_parts
from workbench.inputs.sheets.grid import (
    MOST_COLUMNS,
    MOST_ROWS,
    MOST_SHEETS,
    MOST_WORKBOOK_CELLS,
    TOO_LARGE,
    Cell,
    Grid,
    Row,
)
from workbench.inputs.sheets.workbook_parts import Position, Survey

DAMAGED = "This workbook is damaged, or is not a workbook. Open it in your spreadsheet program and save it as .xlsx."
UNCALCULATED = Cell(
    "=...", "This cell holds a formula with no saved result. Open the workbook in a spreadsheet program, and save it."
)
# Programs that cannot calculate ask for this, and some save 0 for every formula, which would switch components off.
WANTS_CALCULATING = re.compile(rb'fullCalcOnLoad="(1|true)"')


def read_workbook(path: Path) -> tuple[Grid, ...]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # they are about styles and extensions, which are not read
            return tuple(_grids(path))
    except InputError:
        raise
    except Exception:  # zipfile, the XML parser and openpyxl raise nearly every kind on a damaged file
        raise refusal(Place(str(path)), DAMAGED) from None


def _grids(path: Path) -> Iterator[Grid]:
    parts = workbook_parts.unpack(path)
    description = parts.get("xl/workbook.xml", b"")
    if len(re.findall(rb"<(?:\w+:)?sheet\s", description)) > MOST_SHEETS:
        raise refusal(Place(str(path)), f"This workbook passes the limit of {MOST_SHEETS} sheets. Take some out.")
    trusts_zeros = not WANTS_CALCULATING.search(description)
    book: Any = openpyxl.load_workbook(workbook_parts.repack(parts), read_only=True, data_only=True, keep_links=False)
    room = MOST_WORKBOOK_CELLS
    for sheet in book.worksheets:
        grid = Grid(f"{path}, sheet {sheet.title}", sheet.title, (), True, sheet.sheet_state != "visible")
        with sheet._get_source() as xml:
            survey = workbook_parts.survey_sheet(xml)
        if survey.last_row > MOST_ROWS or survey.last_column > MOST_COLUMNS:
            yield replace(grid, fault=Problem(Place(grid.source), TOO_LARGE))
            continue
        room -= survey.last_row * survey.last_column
        if room < 0:
            raise refusal(Place(str(path)), workbook_parts.TOO_LARGE)
        cells = _cells(sheet, survey, trusts_zeros)
        _spread_merged(cells, survey)
        yield replace(grid, rows=_rows(grid.source, cells, survey))


def _cells(sheet: Any, survey: Survey, trusts_zeros: bool) -> dict[Position, Cell]:
    cells: dict[Position, Cell] = {}
    if not survey.last_row:
        return cells
    for row, found in enumerate(sheet.iter_rows(1, survey.last_row, 1, survey.last_column), start=1):
        for column, cell in enumerate(found, start=1):
            has_result = survey.formulas.get((row, column))
            if has_result is False or (has_result and cell.value == 0 and not trusts_zeros):
                cells[row, column] = UNCALCULATED
            elif cell.value is not None and (read := _as_text(cell.value, cell.number_format or "")).text:
                cells[row, column] = read
    return cells


def _as_text(value: object, number_format: str) -> Cell:
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        shown = str(value).removesuffix(" 00:00:00")
        return Cell(
            shown,
            f"This cell holds a date or time, {quoted(shown)}. Spreadsheets make one out of entries such as 3/10. "
            "Format the cell as a number or as text, and type it again.",
        )
    if isinstance(value, bool):
        return Cell("TRUE" if value else "FALSE")
    if isinstance(value, int | float):
        # Spreadsheets show 15 digits, so a formula's 2.9999999999999996 is the 3 that the designer sees.
        return Cell(f"{value * 100:.15g}%" if "%" in number_format else f"{value:.15g}")
    return Cell.of(str(value).replace("_x000D_", ""))  # how Excel writes a carriage return


def _spread_merged(cells: dict[Position, Cell], survey: Survey) -> None:
    covered: set[Position] = set()
    for first, last in survey.merges:
        rows = range(first[0], min(last[0], survey.last_row) + 1)
        for position in product(rows, range(first[1], min(last[1], survey.last_column) + 1)):
            if position in covered:  # refusing also bounds the work
                raise ValueError("merged ranges overlap")
            covered.add(position)
            if position == first:
                continue
            cells.pop(position, None)  # some programs keep what a merge hides
            if first in cells:
                cells[position] = replace(cells[first], merged_from=first)


def _rows(source: str, cells: dict[Position, Cell], survey: Survey) -> tuple[Row, ...]:
    rows: dict[int, dict[int, Cell]] = defaultdict(dict)
    for row, column in sorted(cells):
        rows[row][column] = cells[row, column]
    return tuple(Row(source, number, found, is_hidden=number in survey.hidden_rows) for number, found in rows.items())
