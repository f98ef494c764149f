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

# How a CSV file has a plain 6 if its column was formatted: `6,00` or `6.00E+00`.
WHOLE_WITH_DECIMAL_COMMA = re.compile(r"([+-]?[0-9]+),00?")
SCIENTIFIC = re.compile(r"[+-]?[0-9](\.[0-9]{1,15})?[eE]\+0?[0-9]")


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


def read_components(rows: list[Row], layout: Layout, section: Section, problems: Problems) -> list[Component]:
    by_id: dict[str, list[Row]] = {}
    for row in rows:
        with problems.gathering():
            by_id.setdefault(_id(row, layout), []).append(row)
        if len(by_id) > MOST_COMPONENTS:
            raise refusal(
                row.place(layout.key), f"Here the sheet passes the limit of {MOST_COMPONENTS} names. Take some out."
            )
    return [_component(same, layout, section, problems) for same in by_id.values()]


def _id(row: Row, layout: Layout) -> str:
    _check_cell(row, layout.key, layout)
    name = row.scalar(layout.key)
    if len(name.text) > LONGEST_NAME:
        raise refusal(name.place, f"{quoted(name.text)} passes the limit of {LONGEST_NAME} characters. Shorten it.")
    if not (found := row_id(row, layout)).strip("-?"):
        raise refusal(name.place, f"{quoted(name.text)} is not a name. Give the row one, or delete it.")
    return found


def _check_cell(row: Row, column: int, layout: Layout) -> None:
    cell = row[column]
    if cell.fault:
        raise refusal(row.place(column), cell.fault)
    # Merged downwards, a score plainly holds for each row. A quantity may be each row's, or their sum.
    if cell.merged_from and (cell.merged_from[1] != column or column in (layout.key, layout.settings.get(COUNT))):
        raise refusal(
            row.place(column),
            f"This cell under {layout.heading(column)} is merged with another, which can be read in two ways. "
            "Unmerge them, and fill in each.",
        )


def _component(rows: list[Row], layout: Layout, section: Section, problems: Problems) -> Component:
    first = rows[0]
    key = Scalar(first.place(layout.key), id_text(first[layout.key].text))
    facts = {}
    for name, column in layout.settings.items():
        if name != COUNT and (fact := _fact(rows, name, column, layout, section, problems)):
            facts[name] = fact
    prose = [fact for column in layout.prose if (fact := _fact(rows, TEXT, column, layout, section, problems))]
    if prose:
        facts[TEXT] = Scalar(prose[0].place, "\n".join(part.text for part in prose))
    return Component(key, facts, _copies(rows, layout, section, problems), tuple(rows))


def _fact(
    rows: list[Row], name: str, column: int, layout: Layout, section: Section, problems: Problems
) -> Scalar | None:
    """What the rows all say in one column, or None if it is blank."""

    def value(row: Row) -> object:
        _check_cell(row, column, layout)
        if not row[column].text:
            return None
        if name not in section.settings:
            return as_key(row[column].text)
        read = section.settings[name].read(
            _written(row, column, name in section.numbers), _subject(row, column, layout)
        )
        return as_key(read) if isinstance(read, str) else read

    values: list[tuple[Row, object]] = []
    for row in rows:
        with problems.gathering():
            values.append((row, value(row)))
    for row, found in values[1:]:
        if found != values[0][1]:
            first = values[0][0]
            problems.add(
                row.place(column),
                f"Rows {first.number} and {row.number} are both {quoted(row[layout.key].text)}, so they are copies, "
                f"but {layout.heading(column)} is {_shown(first, column)} in one and {_shown(row, column)} in the "
                "other. Make them agree, or rename one.",
            )
    written = _written(rows[0], column, name in section.numbers)
    if name == NAME:
        written = Scalar(written.place, " ".join(written.text.split()))
    return written if written.text else None


def _copies(rows: list[Row], layout: Layout, section: Section, problems: Problems) -> Scalar:
    column = layout.settings.get(COUNT)
    place = rows[0].place(column or layout.key)
    total = len(rows) if column is None else 0
    kind = section.settings.get(COUNT)
    most = kind.high if isinstance(kind, Whole) else MOST_ROWS
    faults = len(problems.found)
    for row in rows:
        if column is not None:
            with problems.gathering():
                _check_cell(row, column, layout)
                written = _written(row, column, is_number=True)
                subject = _subject(row, column, layout)
                total += scalars.whole_number(written, 0, most, subject=subject) if written.text else 1
    if len(problems.found) > faults:
        # A number to stand in for it could mislead later checks.
        return Scalar(problems.found[faults].place or place, "?")
    if total > 1 and kind is None:
        problems.add(
            rows[-1].place(column or layout.key),
            f"This makes {total} copies of {quoted(rows[0][layout.key].text)}, but the game has one of each of its "
            f"{section.nouns[0]}. Give each copy a row and a name of its own.",
        )
    return Scalar(place, str(total))


def _written(row: Row, column: int, is_number: bool) -> Scalar:
    text = row[column].text
    if is_number and (whole := WHOLE_WITH_DECIMAL_COMMA.fullmatch(text)):
        text = whole[1]
    elif is_number and SCIENTIFIC.fullmatch(text):
        text = f"{float(text):.15g}"
    return Scalar(row.place(column), text)


def _subject(row: Row, column: int, layout: Layout) -> str:
    return f"{layout.heading(column)} of {quoted(row[layout.key].text)}"


def _shown(row: Row, column: int) -> str:
    return quoted(row[column].text) if row[column].text else "blank"
