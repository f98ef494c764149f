"""Tells the rows that are components from those that are totals, remarks or headings."""

import re
from collections.abc import Collection

from workbench.inputs.nodes import as_id
from workbench.inputs.problems import Problems, quoted
from workbench.inputs.sheets.grid import Row
from workbench.inputs.sheets.layout import Layout
from workbench.inputs.sheets.sections import Section
from workbench.inputs.sheets.words import TOTAL, plain

LOOKS_LIKE_A_REMARK = re.compile(r"^(#\s|//|\*|--|==|__|``)|:(\s|$)|^(\S+\s+){5}")


def component_rows(
    layout: Layout, section: Section, known: Collection[str], problems: Problems
) -> tuple[list[Row], dict[int, str]]:
    """The rows to read, and what each of the others was taken for. `known` ids are components whatever they say."""
    rows: list[Row] = []
    skipped = dict.fromkeys((row.number for row in layout.above), "above the headings")
    previous = layout.header
    for row in layout.body:
        name = row[layout.key].text
        is_known = as_id(name) in known
        if not is_known and (reason := _reason_to_skip(row, layout, section, rows)):
            skipped[row.number] = reason
        elif max(row.cells) > layout.header.width:
            problems.add(
                row.place(max(row.cells)),
                f"This row has more cells than there are headings, ending in {quoted(row[max(row.cells)].text)}. "
                "Put quotes round any text with a comma or semicolon in it, or add a heading.",
            )
        elif not name:
            problems.add(
                row.place(layout.key),
                f"This row has nothing under {layout.heading(layout.key)}. Name it, or delete it.",
            )
        elif not is_known and _may_be_a_remark(row, previous, layout):
            problems.add(
                row.place(layout.key),
                f"{quoted(name)} stands alone in its row, so it may be a remark and not one of the {section.nouns[0]}. "
                "Fill in another of its cells, or move it above the headings.",
            )
        else:
            rows.append(row)
        previous = row
    return rows, skipped


def _reason_to_skip(row: Row, layout: Layout, section: Section, above: list[Row]) -> str:
    name = row[layout.key]
    if all(plain(row[column].text) == plain(layout.header[column].text) for column in layout.used):
        return "the headings again"
    if len(row.cells) > 1 and len({cell.merged_from or (row.number, at) for at, cell in row.cells.items()}) == 1:
        return "a heading across the table"
    labels = [name] if name.text else row.cells.values()
    has_prose = bool(name.text) and any(row[column].text for column in layout.prose)
    if any(_is_total(cell.text, section) for cell in labels) and (not has_prose or _adds_up(row, layout, above)):
        return "totals"
    if not row.cells.keys() & layout.used.keys():
        return "nothing in the columns used"
    if not name.text and row is layout.body[-1] and _adds_up(row, layout, above):
        return "totals"
    return ""


def _is_total(label: str, section: Section) -> bool:
    return bool(TOTAL.fullmatch(plain(label).replace(section.nouns[0], "cards")))


def _adds_up(row: Row, layout: Layout, above: list[Row]) -> bool:
    def total(column: int) -> str:
        return str(sum(int(text) for each in above if re.fullmatch(r"-?[0-9]{1,9}", text := each[column].text)))

    columns = row.cells.keys() & set(layout.settings.values()) - {layout.key}
    return len(above) > 1 and bool(columns) and all(row[column].text == total(column) for column in columns)


def _may_be_a_remark(row: Row, previous: Row, layout: Layout) -> bool:
    """A blank quantity means 1, so a footnote would otherwise be shuffled into the deck."""
    if len(row.cells) > 1 or len(layout.header.cells) == 1:
        return False
    return row.number > previous.number + 1 or bool(LOOKS_LIKE_A_REMARK.search(row[layout.key].text))
