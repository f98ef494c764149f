"""A CSV file, with commas, semicolons or tabs between its cells."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from workbench.inputs.files import read_text
from workbench.inputs.problems import Place, Problem, quoted, refusal
from workbench.inputs.sheets.grid import LAST_HEADER_ROW, MOST_COLUMNS, MOST_ROWS, TOO_LARGE, Cell, Grid, Row
from workbench.inputs.sheets.words import COMMON_HEADINGS, plain_heading

DELIMITERS = ",;\t|"
STATED_DELIMITER = re.compile(r'"?sep=([,;\t|])"?[,;\t ]*(\r\n?|\n)', re.IGNORECASE)  # Excel obeys and hides this line
SPACES_AFTER_QUOTE = r'(?<=[^"]") +(?=[{}\r\n]|\Z)'
OPEN_QUOTE = 'Put quotes round the whole cell, and double any quote inside it, as in `"""Hi"", she said"`.'


def read_delimited(path: Path) -> Grid:
    doubts: list[Problem] = []
    source, text = str(path), read_text(path, doubts)
    if "\0" in text:
        raise refusal(Place(source), "This file is damaged, or is not a spreadsheet. Save it as .xlsx or CSV UTF-8.")
    text, delimiter = split_delimiter(text)
    rows = tuple(_rows(text, delimiter, source))
    return Grid(source, path.stem, rows, doubts=(*doubts, *_swallowed_rows(rows, delimiter)))


def split_delimiter(text: str) -> tuple[str, str]:
    """The text without any line that states the delimiter, and the delimiter."""
    if stated := STATED_DELIMITER.match(text):
        return text[stated.end() :], stated[1]
    return text, max(DELIMITERS, key=lambda each: _likelihood(text, each))


def _records(text: str, delimiter: str, *, strict: bool) -> Iterator[list[str]]:
    text = re.sub(SPACES_AFTER_QUOTE.format(re.escape(delimiter)), "", text)
    if delimiter == "\t":  # Google Sheets quotes nothing here, so a quote that wraps no cell is part of the text
        text = re.sub(r'(?<![^\t\r\n]) *("(?:[^"\t]|"")*"(?![^\t\r\n]))|[^\t\r\n]+', _as_quoted, text)
    return csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=strict)


def _as_quoted(cell: re.Match[str]) -> str:
    return cell[1] or '"' + cell[0].replace('"', '""') + '"'


def _likelihood(text: str, delimiter: str) -> tuple[int, int]:
    """Headings decide before the rows' shape, since prose can hold more commas than the file has semicolons."""
    records: list[list[str]] = []
    with suppress(csv.Error):
        records.extend(islice(filter(any, _records(text, delimiter, strict=False)), LAST_HEADER_ROW))
    split = [record for record in records if len(record) > 1]
    headings = (sum(plain_heading(cell.strip()) in COMMON_HEADINGS for cell in each[:MOST_COLUMNS]) for each in split)
    return max(headings, default=0), max(Counter(map(len, split)).values(), default=0)


def _rows(text: str, delimiter: str, source: str) -> Iterator[Row]:
    number = 0
    try:
        for number, record in enumerate(_records(text, delimiter, strict=True), start=1):
            if cells := {at: cell for at, typed in enumerate(record, 1) if typed and (cell := Cell.of(typed)).text}:
                if number > MOST_ROWS or max(cells) > MOST_COLUMNS:
                    raise refusal(Place(source), TOO_LARGE)
                yield Row(source, number, cells, len(record))
    except csv.Error:
        place = Place(f"{source}, row {number + 1}")
        raise refusal(place, f'A cell here starts with `"` and does not end with one. {OPEN_QUOTE}') from None


def _swallowed_rows(rows: tuple[Row, ...], delimiter: str) -> Iterator[Problem]:
    """A stray quote runs on to the next one. Prose has a space after its commas, and rows do not."""
    for row in rows:
        for column, cell in row.cells.items():
            for line in cell.text.split("\n")[1:]:
                if len(re.split(rf"{re.escape(delimiter)}(?! )", line)) == row.width > 1:
                    message = f"A quote here runs on, so {quoted(line)} is read as part of this cell, not as a row."
                    yield Problem(row.place(column), f"{message} {OPEN_QUOTE}")
                    break
