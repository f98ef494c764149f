"""Finds a sheet's row of headings, and what each column is."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from difflib import get_close_matches

from workbench.inputs.nodes import Scalar, as_key
from workbench.inputs.problems import InputError, Place, Problems, quoted, refusal, suggestion
from workbench.inputs.sheets import words
from workbench.inputs.sheets.grid import LAST_HEADER_ROW, Grid, Row, column_letters
from workbench.inputs.sheets.sections import COUNT, NAME, TEXT, Section
from workbench.inputs.sheets.source import ID, NOTHING_STATED, Source
from workbench.inputs.sheets.words import plain, plain_heading

SERIAL_NUMBER = re.compile(r"#?\s*[0-9]*")
WORD = re.compile(r"[^\W\d]{3}")
SENTENCE = re.compile(r"^(?=.*[^\W\d])\S+\s+(\S+\s+\S|\S+[.!]$)", re.DOTALL)
MISSPELT_HEADING = 0.8  # how alike it is to the right one


@dataclass(frozen=True)
class Layout:
    header: Row
    above: tuple[Row, ...]
    body: tuple[Row, ...]
    key: int  # the column that joins a row to a component
    settings: dict[str, int]  # the column of each, but for prose
    prose: tuple[int, ...]

    @property
    def used(self) -> dict[int, str]:
        roles = {self.key: ID, **{column: name for name, column in self.settings.items()}}
        return dict(sorted((roles | dict.fromkeys(self.prose, TEXT)).items()))

    @property
    def unused(self) -> list[int]:
        return sorted({column for row in (self.header, *self.body) for column in row.cells} - self.used.keys())

    def heading(self, column: int) -> str:
        text = self.header[column].text
        return quoted(text) if text else f"column {column_letters(column)} (no heading)"


def find_header(grid: Grid, section: Section, source: Source = NOTHING_STATED) -> Row | None:
    """The row with the most headings, since a title above it may well say `Name` or `Cards` too."""
    roles = _usual_roles(section) | {_label(heading.text): role for role, heading in source.columns.items()}
    best, most = None, 0
    for row in grid.rows[:LAST_HEADER_ROW]:
        found = {_role(cell.text, roles) for cell in row.cells.values()} - {None}
        if found & {ID, NAME} and len(found) > most:
            best, most = row, len(found)
    return best


def read_layout(grid: Grid, section: Section, source: Source, known: Collection[str]) -> Layout:
    """`known` holds the ids that the pack already has."""
    if grid.fault:
        raise InputError(grid.fault)
    header = find_header(grid, section, source)
    if header is None:
        raise no_header(grid, section)
    position = grid.rows.index(header)
    body = grid.rows[position + 1 :]
    headings = {column: cell.text for column, cell in header.cells.items() if not _is_covered(header, column)}
    stated = {role: _column_headed(heading, headings, header) for role, heading in source.columns.items()}
    _check_one_role_each(stated, source)
    unused = {_column_headed(heading, headings, header) for heading in source.unused}
    free = {column: text for column, text in headings.items() if column not in {*unused, *stated.values()}}

    roles = _usual_roles(section)
    found = {role: [column] for role, column in stated.items()}
    for column, text in free.items():
        if (role := _role(text, roles)) and role not in stated:
            found.setdefault(role, []).append(column)
    if ID in stated and NAME not in found and _role(headings[stated[ID]], roles) == NAME:
        found[NAME] = found[ID]
    if len(found.get(NAME, ())) > 1:  # beside `Name`, a column headed `Card` is most often a number or a picture
        found[NAME] = [column for column in found[NAME] if plain(headings[column]) == NAME] or found[NAME]
    unknown = {column: text for column, text in free.items() if not _role(text, roles)}
    prose = found.pop(TEXT, [])
    if TEXT in section.settings and TEXT not in stated and not section.is_open:
        silent = tuple(row for row in body if not any(row[column].text for column in prose))
        prose = sorted(prose + [column for column, text in unknown.items() if _may_hold_rules(column, text, silent)])
    if section.is_open:
        taken = {*prose, *(column for columns in found.values() for column in columns)}
        for column in sorted(free.keys() - taken):
            found.setdefault(as_key(free[column]), []).append(column)
    _check_headings(header, found, unknown, section)

    settings = {role: columns[0] for role, columns in found.items()}
    key = settings.pop(ID, None)
    if key is None or (ID not in stated and _is_serial(key, body, known)):
        key = settings.get(NAME, key)
    if key is None:
        raise no_header(grid, section)
    if NAME not in section.settings:
        settings.pop(NAME, None)
    return Layout(header, grid.rows[:position], body, key, settings, tuple(prose))


def no_header(grid: Grid, section: Section | None) -> InputError:
    if not grid.rows:
        return refusal(Place(grid.source), "This sheet is empty. Give it a row of headings, such as `Name` and `Qty`.")
    first = ", ".join(cell.text for cell in grid.rows[0].cells.values())
    fix = "Head the column of names `Name`"
    if section:
        fix += f", or give its heading in the pack, under `sheets` and `{section.key}`, as `columns: {{name: HEADING}}`"
    return refusal(Place(grid.source), f"No row of headings was found; the sheet starts with {quoted(first)}. {fix}.")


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


def _label(heading: str) -> str:
    """A heading that the pack names keeps its punctuation, so that `#` or `Qty (4p)` can be picked out."""
    return f"={as_key(heading)}"


def _role(heading: str, roles: dict[str, str]) -> str | None:
    return roles.get(_label(heading)) or roles.get(plain_heading(heading))


def _is_covered(header: Row, column: int) -> bool:
    origin = header[column].merged_from
    return origin is not None and origin[1] != column


def _column_headed(heading: Scalar, headings: dict[int, str], header: Row) -> int:
    columns = [column for column, text in headings.items() if as_key(text) == as_key(heading.text)]
    if len(columns) > 1:
        raise refusal(header.place(columns[1]), f"Two columns are headed {quoted(heading.text)}. Rename one.")
    if not columns:
        fix = suggestion(heading.text, headings.values())
        raise refusal(heading.place, f"No column of {header.source} is headed {quoted(heading.text)}. {fix}")
    return columns[0]


def _check_one_role_each(stated: dict[str, int], source: Source) -> None:
    seen: dict[int, str] = {}
    for role, column in stated.items():
        if (other := seen.setdefault(column, role)) != role and {other, role} != {ID, NAME}:
            raise refusal(source.columns[role].place, f"One column cannot be both `{other}` and `{role}`. Keep one.")


def _may_hold_rules(column: int, heading: str, body: tuple[Row, ...]) -> bool:
    """Rules under an unusual heading must not go unread, or their components would be played as blanks."""
    if words.NOT_RULES.search(plain(heading)):
        return False
    pattern = WORD if words.MAYBE_RULES.search(plain(heading)) else SENTENCE
    return any(pattern.search(row[column].text) for row in body)


def _is_serial(column: int, body: tuple[Row, ...], known: Collection[str]) -> bool:
    """Ids that only number the rows would join nothing. A few, such as that of a row of totals, may be words."""
    ids = [row[column].text for row in body]
    if any(SERIAL_NUMBER.fullmatch(each) and each in known for each in ids):
        return False
    return sum(bool(SERIAL_NUMBER.fullmatch(each)) for each in ids) * 2 > len(ids)


def _check_headings(header: Row, found: dict[str, list[int]], unknown: dict[int, str], section: Section) -> None:
    problems = Problems()
    where = f"in the pack, under `sheets` and `{section.key}`,"
    for role, columns in found.items():
        if len(columns) > 1:
            first, second = (header[column].text for column in columns[:2])
            problems.add(
                header.place(columns[1]),
                f"Both {quoted(first)} (cell {header.place(columns[0]).cell}) and {quoted(second)} could be the "
                f"`{role}`. Rename one, or choose {where} as in `columns: {{{role}: {first}}}`.",
            )
    wanted = {*section.numbers, COUNT} - found.keys()
    lacking = {heading: role for heading, role in _usual_roles(section).items() if role in wanted}
    for column, text in unknown.items():
        spelling = plain_heading(text)
        near = get_close_matches(spelling, lacking, 1, MISSPELT_HEADING)
        if near := near or [word for word in spelling.split() if word in lacking and not section.is_open]:
            problems.add(
                header.place(column),
                f"The heading {quoted(text)} is not known. Did you mean `{near[0]}`? Rename it, or write {where} "
                f"either `columns: {{{lacking[near[0]]}: {text}}}` or `unused: [{text}]`.",
            )
    problems.raise_if_any()
