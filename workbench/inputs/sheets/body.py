"""Tells the rows that are components from those that are totals or headings."""

import re
from collections.abc import Collection

from workbench.inputs import scalars
from workbench.inputs.nodes import as_id
from workbench.inputs.problems import Problems, quoted
from workbench.inputs.sheets.grid import Row
from workbench.inputs.sheets.layout import Layout
from workbench.inputs.sheets.sections import Section
from workbench.inputs.sheets.words import TOTAL, plain

TOTALS = "totals"


def id_text(name: str) -> str:
    """A name as a key. `Mr. Toad` is a fine name, though an id cannot hold its full stop."""
    return " ".join(re.sub(f"[{scalars.ID_SEPARATORS}]", " ", name).split())


def row_id(row: Row, layout: Layout) -> str:
    return as_id(id_text(row[layout.key].text))


def component_rows(
    layout: Layout, section: Section, known: Collection[str], dismissed: Collection[str], problems: Problems
) -> tuple[list[Row], dict[int, str]]:
    """The rows to read, and what each of the others was taken for. `known` ids are components whatever they say."""
    rows: list[Row] = []
    skipped = dict.fromkeys((row.number for row in layout.above), "above the headings")
    for row in layout.body:
        if row_id(row, layout) in dismissed:
            skipped[row.number] = "listed as unused"
        elif row_id(row, layout) not in known and (reason := _reason_to_skip(row, layout, section, rows)):
            skipped[row.number] = reason
        elif max(row.cells) > layout.header.width:
            problems.add(
                row.place(max(row.cells)),
                f"This row has more cells than there are headings, ending in {quoted(row[max(row.cells)].text)}. "
                "Put quotes round any text with a comma or semicolon in it, or add a heading.",
            )
        elif not row[layout.key].text:
            message = f"This row has nothing under {layout.heading(layout.key)}. Name it, or delete it."
            problems.add(row.place(layout.key), message)
        else:
            rows.append(row)
    return rows, skipped


def _reason_to_skip(row: Row, layout: Layout, section: Section, above: list[Row]) -> str:
    name = row[layout.key]
    if all(plain(row[column].text) == plain(layout.header[column].text) for column in layout.used):
        return "the headings again"
    if all(re.fullmatch("[`=_*-]{3,}", cell.text) for cell in row.cells.values()):
        return "a line"
    if len(row.cells) > 1 and len({cell.merged_from or (row.number, at) for at, cell in row.cells.items()}) == 1:
        return "a heading across the table"
    numbers = row.cells.keys() & set(layout.settings.values()) - {layout.key}

    def is_sum() -> bool:  # asked of few rows, as it reads all those above
        return len(above) > 1 and bool(numbers) and all(adds_up(row, column, above) for column in numbers)

    labels = (
        plain(cell.text).replace(section.nouns[0], "cards") for cell in ([name] if name.text else row.cells.values())
    )
    has_prose = bool(name.text) and any(row[column].text for column in layout.prose)
    if any(map(TOTAL.fullmatch, labels)) and (not has_prose or is_sum()):
        return TOTALS
    if not row.cells.keys() & layout.used.keys():
        return "nothing in the columns used"
    return TOTALS if not name.text and row is layout.body[-1] and is_sum() else ""


def adds_up(row: Row, column: int, above: list[Row]) -> bool:
    numbers = (int(text) for each in above if re.fullmatch(r"-?[0-9]{1,9}", text := each[column].text))
    return row[column].text == str(sum(numbers))
