"""One sheet as rows of text, whichever kind of file it came from."""

import re
from dataclasses import dataclass

from workbench.inputs.problems import Place, Problem, quoted
from workbench.inputs.sheets.words import KEY_HEADINGS, OF_COMPONENTS, OF_RESULTS, plain

# Each limit is far above any real design, and keeps time and memory bounded.
MOST_ROWS = 5_000
MOST_COLUMNS = 200
MOST_COMPONENTS = 500
LONGEST_NAME = 100
LONGEST_CELL = 10_000
LAST_HEADER_ROW = 50  # counting only rows with something in them

FORMULA_ERROR = re.compile(r"#[A-Z][A-Z/0_]+[!?]|#N/A|Err:\d{3}|#{3,}")
# Pasted text brings these along. Nobody can see them, so they must not make two names differ.
INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
TOO_LARGE = (
    f"This sheet passes the limit of {MOST_ROWS:,} rows and {MOST_COLUMNS} columns. "
    "Move the components to a sheet of their own."
)


@dataclass(frozen=True)
class Cell:
    text: str = ""
    fault: str = ""  # why the text cannot be trusted, which matters only if the column is used
    merged_from: tuple[int, int] | None = None  # row and column of the cell that covers this one

    @classmethod
    def of(cls, typed: str) -> "Cell":
        text = re.sub(r"\r\n?", "\n", INVISIBLE.sub("", typed)).replace("\N{NO-BREAK SPACE}", " ").strip()
        if FORMULA_ERROR.fullmatch(text):
            return cls(text, f"This cell shows the error {quoted(text)}. Mend its formula, or type the value.")
        if len(text) > LONGEST_CELL:
            return cls(text[:LONGEST_CELL], f"This cell passes the limit of {LONGEST_CELL:,} characters. Shorten it.")
        return cls(text)


@dataclass(frozen=True)
class Row:
    """Rows and columns count from 1, as a spreadsheet program shows them."""

    source: str
    number: int
    cells: dict[int, Cell]  # by column, leaving out the empty ones
    width: int = MOST_COLUMNS  # in a text file, how many cells the row has, empty or not
    is_hidden: bool = False

    def __getitem__(self, column: int) -> Cell:
        return self.cells.get(column, Cell())

    def place(self, column: int) -> Place:
        return Place(self.source, self.number, column, cell=f"{column_letters(column)}{self.number}")


@dataclass(frozen=True)
class Grid:
    source: str  # the file, and in a workbook the sheet
    title: str  # the sheet's name, or a text file's without its ending
    rows: tuple[Row, ...]  # leaving out the empty ones
    workbook: str = ""  # the file, unless it is text
    is_hidden: bool = False
    may_hide_faults: bool = False  # whether a failed formula would come as a blank
    doubts: tuple[Problem, ...] = ()
    fault: Problem | None = None  # kept for later, since a pack may want only the workbook's other sheets

    @property
    def is_a_table(self) -> bool:
        """As a deck would be, in any language, and a page of notes would not."""
        is_headed = any(plain(cell.text) in KEY_HEADINGS for row in self.rows[:-1] for cell in row.cells.values())
        return (is_headed or sum(len(row.cells) > 1 for row in self.rows) > 2) and not self.holds_results

    @property
    def holds_results(self) -> bool:
        """Whether it records games that people played."""
        rows = ([plain(cell.text) for cell in row.cells.values()] for row in self.rows[:LAST_HEADER_ROW])
        needed = len(OF_RESULTS) - (plain(self.title).endswith("results"))
        return any(
            sum(any(map(kind.fullmatch, row)) for kind in OF_RESULTS) >= needed and OF_COMPONENTS.isdisjoint(row)
            for row in rows
        )


def column_number(letters: str) -> int:
    return sum((ord(letter) - ord("A") + 1) * 26**power for power, letter in enumerate(reversed(letters.upper())))


def column_letters(column: int) -> str:
    letters = ""
    while column:
        column, letter = divmod(column - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return letters
