"""Opens a spreadsheet by what it holds, since files are often saved under the wrong ending."""

import os
from contextlib import suppress
from pathlib import Path

from workbench.inputs.files import OFFICE_SIGNATURES, read_bytes
from workbench.inputs.problems import Place, quoted, refusal, suggestion
from workbench.inputs.sheets.delimited import read_delimited
from workbench.inputs.sheets.grid import Grid
from workbench.inputs.sheets.workbook import read_workbook

SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
WAYS_FORWARD = {
    ".fods": "In LibreOffice, choose File > Save As",
    ".numbers": "In Numbers, choose File > Export To",
    ".gsheet": "In Google Sheets, choose File > Download",
}


def read_grids(path: Path, named_at: Place | None = None) -> tuple[Grid, ...]:
    if (way := WAYS_FORWARD.get(path.suffix.lower())) and os.path.exists(path):
        raise refusal(Place(str(path)), f"The workbench cannot read {path.suffix} files. {way}, and pick Excel or CSV.")
    if not os.path.isfile(path):
        raise refusal(named_at, _not_found(path))
    return read_workbook(path) if read_bytes(path).startswith(OFFICE_SIGNATURES) else (read_delimited(path),)


def _not_found(path: Path) -> str:
    if os.path.exists(path):
        return f"`{path}` is not a file. Name a CSV file or a workbook."
    if "http:" in path.parts or "https:" in path.parts:
        return "A sheet cannot be read from the web. Download it as .xlsx or CSV, and name that file."
    neighbours: list[str] = []
    with suppress(OSError, ValueError):
        neighbours = sorted(file.name for file in path.parent.iterdir() if file.suffix.lower() in SUFFIXES)
    fix = suggestion(path.name, neighbours) if neighbours else "Check the spelling and the folder."
    return f"There is no file {quoted(path.name)} in `{path.parent}`. {fix}"
