"""Opens a spreadsheet by what it holds, since files are often saved under the wrong ending."""

import os
from contextlib import suppress
from pathlib import Path

from workbench.inputs.problems import Place, quoted, refusal, suggestion
from workbench.inputs.sheets.delimited import read_delimited
from workbench.inputs.sheets.grid import Grid

WORKBOOK_SUFFIXES = (".xlsx", ".xlsm")
SUFFIXES = (".csv", ".tsv", ".txt", *WORKBOOK_SUFFIXES)
ZIP_SIGNATURE = b"PK\x03\x04"
OLD_OFFICE_SIGNATURE = b"\xd0\xcf\x11\xe0"  # also that of an .xlsx with a password
OPEN_DOCUMENT_SIGNATURE = b"application/vnd.oasis.opendocument"
BYTES_SNIFFED = 100

SAVE_AS = "choose File > Save As, and pick Excel Workbook (.xlsx) or CSV"
WAYS_FORWARD = {
    ".xls": f"In Excel, {SAVE_AS}",
    ".xlsb": f"In Excel, {SAVE_AS}",
    ".ods": f"In LibreOffice, {SAVE_AS}",
    ".fods": f"In LibreOffice, {SAVE_AS}",
    ".numbers": "In Numbers, choose File > Export To, and pick Excel or CSV",
    ".gsheet": "In Google Sheets, choose File > Download, and pick Microsoft Excel (.xlsx) or CSV",
}


def read_grids(path: Path, named_at: Place | None = None) -> tuple[Grid, ...]:
    place, suffix = Place(str(path)), path.suffix.lower()
    if suffix in WAYS_FORWARD and os.path.exists(path):
        raise _other_format(place, suffix)
    start = _first_bytes(path, named_at)
    if start.startswith(OLD_OFFICE_SIGNATURE):
        raise refusal(place, f"This workbook has a password, or is an old .xls. Remove any password, {SAVE_AS}.")
    if start.startswith(ZIP_SIGNATURE) and OPEN_DOCUMENT_SIGNATURE in start:
        raise _other_format(place, ".ods")
    if start.startswith(ZIP_SIGNATURE) or suffix in WORKBOOK_SUFFIXES:
        from workbench.inputs.sheets.workbook import read_workbook  # openpyxl is slow to import

        return read_workbook(path)
    return (read_delimited(path),)


def _other_format(place: Place, suffix: str) -> Exception:
    return refusal(place, f"The workbench cannot read {suffix} files. {WAYS_FORWARD[suffix]}. Then name the new file.")


def _first_bytes(path: Path, named_at: Place | None) -> bytes:
    if not os.path.isfile(path):
        raise refusal(named_at, _not_found(path))
    try:
        with path.open("rb") as file:
            return file.read(BYTES_SNIFFED)
    except OSError as error:
        raise refusal(
            Place(str(path)), f"This file cannot be read ({error.strerror}). Close it in other programs, and try again."
        ) from None


def _not_found(path: Path) -> str:
    if os.path.exists(path):
        return f"`{path}` is not a file. Name a CSV file or an .xlsx workbook."
    if "http:" in path.parts or "https:" in path.parts:
        return "A sheet cannot be read from the web. Download it as .xlsx or CSV, and name that file."
    neighbours: list[str] = []
    with suppress(OSError, ValueError):
        neighbours = sorted(file.name for file in path.parent.iterdir() if file.suffix.lower() in SUFFIXES)
    fix = suggestion(path.name, neighbours) if neighbours else "Check the spelling and the folder."
    return f"There is no file {quoted(path.name)} in `{path.parent}`. {fix}"
