"""A sheet's rows as components. Rows with the same id are copies of one."""

import re
from dataclasses import dataclass

from workbench.inputs import scalars
from workbench.inputs.fields import Whole
from workbench.inputs.nodes import Scalar, as_id, as_key
from workbench.inputs.problems import Problems, quoted, refusal
from workbench.inputs.sheets.body import id_text, row_id
from workbench.inputs.sheets.grid import LONGEST_NAME, MOST_COMPONENTS, MOST_ROWS, Row
from workbench.inputs.sheets.layout import Layout
from workbench.inputs.sheets.sections import COUNT, NAME, TEXT, Section
from workbench.inputs.sheets.source import ID

# How a CSV file has a plain 6 if its column was formatted: `6,00` or `6.00E+00`.
WHOLE_WITH_DECIMAL_COMMA = re.compile(r"([+-]?[0-9]+),00?")
SCIENTIFIC = re.compile(r"[+-]?[0-9](\.[0-9]{1,15})?[eE][+-][0-9]{1,2}")


@dataclass(frozen=True)
class Component:
    key: Scalar
    facts: dict[str, Scalar]  # by setting, but for the quantity
    copies: Scalar
    rows: tuple[Row, ...]

    @property
    def id(self) -> str:
        return as_id(self.key.text)

    @property
    def is_off(self) -> bool:
        return self.copies.text == "0"


@dataclass(frozen=True)
class ComponentReader:
    layout: Layout
    section: Section
    problems: Problems

    def read(self, rows: list[Row]) -> list[Component]:
        by_id: dict[str, list[Row]] = {}
        for row in rows:
            with self.problems.gathering():
                by_id.setdefault(self._id(row), []).append(row)
            if len(by_id) > MOST_COMPONENTS:
                message = f"Here the sheet passes the limit of {MOST_COMPONENTS} names. Take some out."
                raise refusal(row.place(self.layout.key), message)
        return list(map(self._component, by_id.values()))

    def _id(self, row: Row) -> str:
        name = self._cell(row, self.layout.key)
        if len(name.text) > LONGEST_NAME:
            raise refusal(name.place, f"{quoted(name.text)} passes the limit of {LONGEST_NAME} characters. Shorten it.")
        if not (found := row_id(row, self.layout)).strip("-?"):
            raise refusal(name.place, f"{quoted(name.text)} is not a name. Give the row one, or delete it.")
        return found

    def _cell(self, row: Row, column: int) -> Scalar:
        cell, layout = row[column], self.layout
        if cell.fault:
            raise refusal(row.place(column), cell.fault)
        # Merged downwards, a score plainly holds for each row. A quantity may be each row's, or their sum.
        if cell.merged_from and (cell.merged_from[1] != column or column in (layout.key, layout.settings.get(COUNT))):
            message = (
                f"This cell under {layout.heading(column)} is merged with another. Unmerge them, and fill in each."
            )
            raise refusal(row.place(column), message)
        return self._written(row, column)

    def _written(self, row: Row, column: int) -> Scalar:
        text, role = row[column].text, self.layout.used[column]
        is_attribute = self.section.is_open and role not in (
            ID,
            NAME,
            TEXT,
            *self.section.settings,
            *self.section.looks,
        )
        is_number = is_attribute or role in (*self.section.numbers, COUNT)
        if is_number and (whole := WHOLE_WITH_DECIMAL_COMMA.fullmatch(text)):
            text = whole[1]
        elif is_number and SCIENTIFIC.fullmatch(text):
            text = f"{float(text):.15g}"
        return Scalar(row.place(column), " ".join(text.split()) if role == NAME else text)

    def _subject(self, row: Row, column: int) -> str:
        return f"{self.layout.heading(column)} of {quoted(row[self.layout.key].text)}"

    def _component(self, rows: list[Row]) -> Component:
        key, settings = self.layout.key, self.layout.settings.items()
        facts = {name: fact for name, at in settings if name != COUNT and (fact := self._fact(rows, name, at)).text}
        if prose := [fact for column in self.layout.prose if (fact := self._fact(rows, TEXT, column)).text]:
            facts[TEXT] = Scalar(prose[0].place, "\n".join(part.text for part in prose))
        return Component(Scalar(rows[0].place(key), id_text(rows[0][key].text)), facts, self._copies(rows), tuple(rows))

    def _fact(self, rows: list[Row], name: str, column: int) -> Scalar:
        """What the rows all say in one column."""
        if name in self.section.looks:
            usable = (self._written(row, column) for row in rows if row[column].text and not row[column].fault)
            return next(usable, Scalar(rows[0].place(column), ""))
        kind, values = self.section.settings.get(name), list[tuple[Row, object]]()
        for row in rows:
            with self.problems.gathering():
                cell = self._cell(row, column)
                value = kind.read(cell, self._subject(row, column)) if kind and cell.text else cell.text
                values.append((row, as_key(value) if isinstance(value, str) else value))
        for row, first in ((row, values[0][0]) for row, value in values if value != values[0][1]):
            one, other = (quoted(each[column].text) if each[column].text else "blank" for each in (first, row))
            self.problems.add(
                row.place(column),
                f"Rows {first.number} and {row.number} are both {quoted(row[self.layout.key].text)}, so they are "
                f"copies, but {self.layout.heading(column)} is {one} in one and {other} in the other. "
                "Make them agree, or rename one.",
            )
        return self._written(rows[0], column)

    def _copies(self, rows: list[Row]) -> Scalar:
        column, kind = self.layout.settings.get(COUNT, 0), self.section.settings.get(COUNT)
        most = kind.high if isinstance(kind, Whole) else MOST_ROWS
        place, faults, total = rows[0].place(column or self.layout.key), len(self.problems.found), 0
        for row in rows:
            with self.problems.gathering():
                if column and (cell := self._cell(row, column)).text:
                    total += scalars.whole_number(cell, 0, most, subject=self._subject(row, column))
                else:
                    total += 1
        if len(self.problems.found) > faults:  # a number to stand in for it could mislead later checks
            return Scalar(self.problems.found[faults].place or place, "?")
        if total > 1 and kind is None:
            self.problems.add(
                rows[-1].place(column or self.layout.key),
                f"This makes {total} copies of {quoted(rows[0][self.layout.key].text)}, but the game has one of each "
                f"of its {self.section.nouns[0]}. Give each copy a row and a name of its own.",
            )
        return Scalar(place, str(total))
