"""Changes to a CSV file that leave its other cells, its delimiter and its quoting as they were."""

import re

from workbench.inputs.sheets.components import WHOLE_WITH_DECIMAL_COMMA
from workbench.inputs.sheets.delimited import split_delimiter

_FORMULA = re.compile(r"[=@]|[-+](?![0-9]+([.,][0-9]+)?\Z)")


class SheetText:
    """Rows and columns count from 1, and rows keep their numbers whatever is added or removed. Lines end in LF."""

    def __init__(self, text: str) -> None:
        body, self.delimiter = split_delimiter(text)
        self.opening = text[: len(text) - len(body)]
        end = re.escape(self.delimiter) + r"\n"
        inside = r'[^"\t]' if self.delimiter == "\t" else '[^"]'
        cell = re.compile(rf'( *"(?:{inside}|"")*+" *(?![^{end}])|[^{end}]*)([{end}]?)')
        self.rows: list[list[str]] = [[]]  # each cell as it is written
        for found in cell.finditer(body):
            self.rows[-1].append(found[1])
            if not found[2]:
                break
            if found[2] == "\n":
                self.rows.append([])
        self.removed: set[int] = set()
        self.added: dict[int, list[list[str]]] = {}  # by the row that they follow

    @property
    def text(self) -> str:
        rows = (
            row
            for number, old in enumerate(self.rows, 1)
            for row in (*([] if number in self.removed else [old]), *self.added.get(number, ()))
        )
        return self.opening + "\n".join(map(self.delimiter.join, rows))

    def line_of(self, row: int) -> int:
        return self.opening.count("\n") + row + sum(cell.count("\n") for each in self.rows[: row - 1] for cell in each)

    def put(self, row: int, column: int, text: str) -> None:
        self._put(self.rows[row - 1], column, text)

    def add(self, after: int, cells: dict[int, str], *, is_blank: bool = False) -> None:
        """A copy of the row above, or else an empty row written in its manner, with these cells filled in."""
        row = list(self.rows[after - 1])
        for column, text in (dict.fromkeys(range(1, len(row) + 1) if is_blank else (), "") | cells).items():
            self._put(row, column, text)
        self.added.setdefault(after, []).append(row)

    def _put(self, row: list[str], column: int, text: str) -> None:
        row += [""] * (column - len(row))
        old = row[column - 1]
        value = old.strip(" ")
        before = old[: len(old) - len(old.lstrip(" "))]
        is_quoted = len(value) > 1 and value[0] == value[-1] == '"'
        if (whole := WHOLE_WITH_DECIMAL_COMMA.fullmatch(value.strip('"'))) and re.fullmatch("-?[0-9]+", text):
            text += whole[0][len(whole[1]) :]
        if _FORMULA.match(text):  # a space keeps a spreadsheet from running it, and the workbench reads past that
            text, is_quoted = f" {text}", True
        if is_quoted or any(each in text for each in (self.delimiter, '"', "\n")):
            text = '"' + text.replace('"', '""') + '"'
        row[column - 1] = before + text + old[len(before) + len(value) :]
