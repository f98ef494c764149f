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
from workbench.inputs.problems import Place, refusal
from workbench.inputs.sheets.grid import LAST_HEADER_ROW, MOST_COLUMNS, MOST_ROWS, TOO_LARGE, Cell, Grid, Row
from workbench.inputs.sheets.words import COMMON_HEADINGS, plain_heading

DELIMITERS = ",;\t|"
STATED_DELIMITER = re.compile(r'"?sep=([,;\t|])"?[,;\t ]*(\r\n?|\n)', re.IGNORECASE)  # Excel obeys and hides this line
SPACES_AFTER_QUOTE = r'(?<=[^"]") +(?=[{}\r\n]|\Z)'


def read_delimited(path: Path) -> Grid:
    source, text = str(path), read_text(path)
    if "\0" in text:
        raise refusal(Place(source), "This file is damaged, or is not a spreadsheet. Save it again as CSV or .xlsx.")
    if stated := STATED_DELIMITER.match(text):
        text, delimiter = text[stated.end() :], stated[1]
    else:
        delimiter = max(DELIMITERS, key=lambda each: _likelihood(text, each))
    return Grid(source, path.stem, tuple(_rows(text, delimiter, source)))


def _records(text: str, delimiter: str, *, strict: bool) -> Iterator[list[str]]:
    text = re.sub(SPACES_AFTER_QUOTE.format(re.escape(delimiter)), "", text)
    return csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=strict)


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
            cells = {column: cell for column, typed in enumerate(record, 1) if typed and (cell := Cell.of(typed)).text}
            if not cells:
                continue
            if number > MOST_ROWS or max(cells) > MOST_COLUMNS:
                raise refusal(Place(source), TOO_LARGE)
            yield Row(source, number, cells, len(record))
    except csv.Error:
        raise refusal(
            Place(f"{source}, row {number + 1}"),
            'A cell here starts with `"` and does not end with one. Put quotes round the whole cell, '
            "and double any quote inside it.",
        ) from None
