"""Finds a sheet's row of headings, and what each column is."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from workbench.inputs.nodes import Scalar, as_key
from workbench.inputs.problems import InputError, Place, quoted, refusal, suggestion
from workbench.inputs.sheets import words
from workbench.inputs.sheets.grid import LAST_HEADER_ROW, Grid, Row, column_letters, column_number
from workbench.inputs.sheets.sections import COUNT, NAME, TEXT, Section
from workbench.inputs.sheets.source import ID, Source
from workbench.inputs.sheets.words import plain, plain_heading

SERIAL_NUMBER = re.compile(r"#?\s*[0-9]*")
COLUMN_LETTER = re.compile("A?[A-Z]")  # the first 52, so that a heading such as `VP` is not taken for one


@dataclass(frozen=True)
class Layout:
    header: Row
    above: tuple[Row, ...]
    body: tuple[Row, ...]
    key: int  # the column that joins a row to a component
    settings: dict[str, int]  # the column of each, but for prose
    prose: tuple[int, ...]
    dismissed: frozenset[int]  # the columns that the pack lists as unused

    @cached_property
    def used(self) -> dict[int, str]:
        roles = {self.key: ID, **{column: name for name, column in self.settings.items()}}
        return dict(sorted((roles | dict.fromkeys(self.prose, TEXT)).items()))

    @property
    def unused(self) -> list[int]:
        return sorted({column for row in (self.header, *self.body) for column in row.cells} - self.used.keys())

    def heading(self, column: int) -> str:
        text = self.header[column].text
        return quoted(text) if text else f"column {column_letters(column)} (no heading)"


def label(header: Row, column: int) -> str:
    """What a pack calls a column: its heading or, if that does not single it out, its letter."""
    text = " ".join(header[column].text.split())
    return text if _columns_headed(text, header) == [column] else column_letters(column)


def counts_up(column: int, rows: Collection[Row]) -> bool:
    """Whether it mostly runs 1, 2, 3, as the numbers on cards do, even with some cut or in several sets."""
    numbers = [int(text) for row in rows if re.fullmatch("[0-9]{1,9}", text := row[column].text)]
    return sum(later == earlier + 1 for earlier, later in pairwise(numbers)) * 2 >= max(len(numbers), 1)


def find_header(grid: Grid, section: Section, source: Source) -> Row | None:
    """The row with the most headings, since a title above it may well say `Name` or `Cards` too."""
    usual = _usual_roles(section)
    stated = {as_key(heading.text): role for role, headings in source.columns.items() for heading in headings}
    best, most = None, 0
    for row in grid.rows[:LAST_HEADER_ROW]:
        found = {stated.get(as_key(each.text)) or usual.get(plain_heading(each.text)) for each in row.cells.values()}
        if found & {ID, NAME} and len(found - {None}) > most:
            best, most = row, len(found - {None})
    return best


def read_layout(grid: Grid, section: Section, source: Source, known: Collection[str]) -> Layout:
    """`known` holds the ids that the pack already has."""
    if grid.fault:
        raise InputError(grid.fault)
    header = find_header(grid, section, source)
    if header is None:
        raise _no_header(grid, source)
    position = grid.rows.index(header)
    body = grid.rows[position + 1 :]
    stated = {role: [_column(each, header) for each in headings] for role, headings in source.columns.items()}
    _check_one_role_each(stated, source)
    dismissed = frozenset(_column(heading, header) for heading in source.unused)
    taken = dismissed.union(*stated.values())
    free = {at: plain_heading(cell.text) for at, cell in header.cells.items() if at not in taken and _leads(header, at)}

    found = _recognised(free, body, section, stated) | stated
    if ID in stated and NAME not in found and _usual_roles(section).get(plain(header[stated[ID][0]].text)) == NAME:
        found[NAME] = found[ID]
    rest = {column: heading for column, heading in free.items() if not any(column in each for each in found.values())}
    prose = found.pop(TEXT, [])
    if ID in found and NAME in found and ID not in stated and _is_serial(found[ID][0], body, known):
        rest |= dict.fromkeys(found.pop(ID), ID)
    if section.is_open:
        for column in rest:
            if (attribute := as_key(header[column].text)) not in (ID, NAME, TEXT, *stated):
                found.setdefault(attribute, []).append(column)
    elif TEXT in section.settings and TEXT not in stated:
        # Rules under an unusual heading must not go unread, or their components would be played as blanks.
        silent = [row for row in body if not any(row[column].text for column in prose)]
        guessed = [at for at, heading in rest.items() if not words.ASIDES.search(heading)]
        prose = sorted(prose + [at for at in guessed if words.is_prose(rest[at], (row[at].text for row in silent))])
    _check_one_column_each(header, found, source)

    settings = {role: columns[0] for role, columns in found.items()}
    key = settings.pop(ID, None) or settings.get(NAME)
    if key is None:
        raise _no_header(grid, source)
    if NAME not in section.settings:
        settings.pop(NAME, None)
    return Layout(header, grid.rows[:position], body, key, settings, tuple(prose), dismissed)


def _recognised(
    headings: dict[int, str], body: tuple[Row, ...], section: Section, stated: Collection[str]
) -> dict[str, list[int]]:
    usual = _usual_roles(section)
    found = {role: [at for at in headings if usual.get(headings[at]) == role] for role in usual.values()}
    # Beside `Name`, a column headed `Card` is most often a number or a picture.
    found[NAME] = [at for at in found[NAME] if headings[at] == NAME] or found[NAME]
    if len(body) > 3 or found[COUNT][1:]:
        found[COUNT] = [at for at in found[COUNT] if headings[at] != words.NUM or not counts_up(at, body)]
    phrased = [at for at in headings if words.QUANTITY.fullmatch(headings[at].replace(section.nouns[0], "cards"))]
    found[COUNT] = found[COUNT] or phrased
    found |= {look: [at for at in headings if headings[at] == look][:1] for look in section.looks}
    return {role: columns for role, columns in found.items() if columns and role not in stated}


def _no_header(grid: Grid, source: Source) -> InputError:
    if not grid.rows:
        return refusal(Place(grid.source), "This sheet is empty. Give it a row of headings, such as `Name` and `Qty`.")
    first = ", ".join(cell.text for cell in grid.rows[0].cells.values())
    return refusal(
        Place(grid.source),
        f"No row of headings was found; the sheet starts with {quoted(first)}. "
        f"Head the column of names `Name`, or {source.to_name(NAME, 'HEADING')}{source.where}.",
    )


def _usual_roles(section: Section) -> dict[str, str]:
    noun = section.nouns[1]
    prose = (*words.PROSE_HEADINGS, f"{noun} text", *map(plain, section.triggers)) if TEXT in section.settings else ()
    return {
        **dict.fromkeys(prose, TEXT),
        **dict.fromkeys((*words.ID_HEADINGS, f"{noun} id"), ID),
        **dict.fromkeys((*words.NAME_HEADINGS, noun, f"{noun} name"), NAME),
        **dict.fromkeys((*words.QUANTITY_HEADINGS, f"{noun} count"), COUNT),
        **{plain(name): name for name in section.settings},
    }


def _leads(header: Row, column: int) -> bool:
    """Of the columns under one merged heading, only the first has it."""
    return (header[column].merged_from or (0, column))[1] == column


def _columns_headed(text: str, header: Row) -> list[int]:
    return [at for at, cell in header.cells.items() if as_key(cell.text) == as_key(text) and _leads(header, at)]


def _column(heading: Scalar, header: Row) -> int:
    columns = _columns_headed(heading.text, header)
    if len(columns) > 1:
        raise refusal(header.place(columns[1]), f"Two columns are headed {quoted(heading.text)}. Rename one.")
    if not columns and not COLUMN_LETTER.fullmatch(heading.text):
        fix = suggestion(heading.text, (cell.text for cell in header.cells.values()))
        raise refusal(heading.place, f"No column of {header.source} is headed {quoted(heading.text)}. {fix}")
    return columns[0] if columns else column_number(heading.text)


def _check_one_role_each(stated: dict[str, list[int]], source: Source) -> None:
    seen: dict[int, str] = {}
    for role, columns in stated.items():
        if (other := seen.setdefault(columns[0], role)) != role and {other, role} != {ID, NAME}:
            raise refusal(source.columns[role][0].place, f"One column cannot be both `{other}` and `{role}`. Keep one.")


def _is_serial(column: int, body: tuple[Row, ...], known: Collection[str]) -> bool:
    """Ids that only number the rows would join nothing. A few, such as that of a row of totals, may be words."""
    numbers = [row[column].text for row in body if SERIAL_NUMBER.fullmatch(row[column].text)]
    return len(numbers) * 2 > len(body) and not any(each in known for each in numbers)


def _check_one_column_each(header: Row, found: dict[str, list[int]], source: Source) -> None:
    for role, (first, *others) in found.items():
        if others:
            raise refusal(
                header.place(others[0]),
                f"Both {quoted(header[first].text)} (cell {header.place(first).cell}) and "
                f"{quoted(header[others[0]].text)} could be the `{role}`. "
                f"Rename one, or {source.to_name(role, label(header, first))}{source.where}.",
            )
