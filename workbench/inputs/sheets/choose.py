"""Which sheet of a workbook fills which section."""

from collections.abc import Iterable
from dataclasses import dataclass

from workbench.inputs.nodes import Mapping, Node, as_key
from workbench.inputs.problems import InputError, Place, quoted, refusal, suggestion
from workbench.inputs.sheets.grid import Grid, Row
from workbench.inputs.sheets.layout import find_header, no_header
from workbench.inputs.sheets.sections import COUNT, Section
from workbench.inputs.sheets.source import Source
from workbench.inputs.sheets.words import (
    COMMON_HEADINGS,
    ID_HEADINGS,
    NAME_HEADINGS,
    QUANTITY_HEADINGS,
    plain,
    plain_heading,
)


def choose_grid(grids: tuple[Grid, ...], section: Section, source: Source) -> tuple[Grid, list[str]]:
    """The sheet that a pack means, and the titles of any that were passed over in guessing it."""
    if source.sheet:
        return _titled(grids, source.sheet.text, source.sheet.place), []
    filled = [grid for grid in grids if grid.rows or grid.fault] or list(grids)
    visible = [grid for grid in filled if not grid.is_hidden]
    named = [grid for grid in visible if plain(grid.title) in section.nouns]
    headed = [grid for grid in visible if grid.fault or find_header(grid, section, source)]
    for candidates in (filled, named, headed):
        if len(candidates) == 1:
            return candidates[0], [grid.title for grid in filled if grid is not candidates[0]]
    raise refusal(
        source.file.place,
        f"Say which sheet holds the {section.nouns[0]}, as in `{{file: {source.file.text}, sheet: NAME}}`. "
        f"{suggestion('', (grid.title for grid in filled))}",
    )


def _titled(grids: tuple[Grid, ...], title: str, place: Place) -> Grid:
    if grids and not grids[0].in_workbook:
        raise refusal(place, f"`{grids[0].source}` is a text file, which has no sheets to choose from. Delete `sheet`.")
    found = [grid for grid in grids if grid.title == title] or [g for g in grids if as_key(g.title) == as_key(title)]
    if len(found) != 1:
        titles = [grid.title for grid in grids]
        raise refusal(place, f"The workbook has no sheet {quoted(title)}. {suggestion(title, titles)}")
    return found[0]


@dataclass(frozen=True, order=True)
class _Fit:
    """The evidence that a sheet is meant for a section, weightiest first."""

    own_columns: int  # those that only some sections have, such as a capacity
    is_titled: bool
    known_names: int
    is_complete: bool
    has_count: bool
    common_columns: int


def match_sections(
    grids: tuple[Grid, ...], sections: Iterable[Section], pack: Mapping
) -> tuple[dict[str, Grid], list[str]]:
    """The best sheet for each section that has one, and a note on each sheet left unread."""
    sections = list(sections)
    candidates: list[tuple[_Fit, Section, Grid]] = []
    reasons = {}
    for grid in grids:
        fits = [(fit, section, grid) for section in sections if (fit := _fit(grid, section, pack))]
        best = max(fits, key=lambda each: each[0], default=None)
        if grid.fault or not grid.rows:
            reasons[grid.source] = "it is too large" if grid.fault else "it is empty"
        elif grid.is_hidden:
            reasons[grid.source] = "it is hidden"
        elif best is None:
            reasons[grid.source] = "it has no column headed `Name`"
        elif len([each for each in grids if each.rows]) > 1 and not _is_convincing(best[0]):
            reasons[grid.source] = "it has names, but nothing else that the game knows"
        else:
            candidates.append(best)
    chosen: dict[str, Grid] = {}
    for _, section, grid in sorted(candidates, key=lambda each: each[0], reverse=True):
        if (first := chosen.setdefault(section.key, grid)) is not grid:
            reasons[grid.source] = (
                f"{quoted(first.title)} already gives the {section.nouns[0]}; to read both, list both under `sheets`"
            )
    notes = [f"{source}: not read, as {reason}." for source, reason in reasons.items()]
    if not chosen and len(grids) == 1 and not grids[0].is_hidden:
        raise InputError(grids[0].fault) if grids[0].fault else no_header(grids[0], None)
    if not chosen:
        raise refusal(
            None, "\n".join(("No sheet lists components. Give one headings such as `Name` and `Qty`.", *notes))
        )
    return chosen, notes


def _is_convincing(fit: _Fit) -> bool:
    return bool(fit.own_columns or fit.is_titled or fit.known_names or fit.common_columns)


def _fit(grid: Grid, section: Section, pack: Mapping) -> _Fit | None:
    header = find_header(grid, section)
    if header is None:
        return None
    headings = {plain_heading(cell.text) for cell in header.cells.values()}
    own = {name for name in section.numbers if name != COUNT and plain(name) in headings}
    is_complete = set(section.required) <= {*own, COUNT}
    known = _known_names(grid, header, pack.get(section.key))
    # Any deck of cards may have a column such as `Strength` or `Score`, so one alone settles nothing.
    is_telling = is_complete or known or section.is_named_in(grid.title)
    is_a_deck = bool(headings & set(QUANTITY_HEADINGS))
    return _Fit(
        own_columns=len(own) if is_telling or (own & set(section.required) and not is_a_deck) else 0,
        is_titled=section.is_named_in(grid.title),
        known_names=known,
        is_complete=is_complete,
        has_count=COUNT in section.settings,
        common_columns=len(headings & COMMON_HEADINGS - {*ID_HEADINGS, *NAME_HEADINGS}),
    )


def _known_names(grid: Grid, header: Row, existing: Node | None) -> int:
    """How many rows name a component that the pack has. One in a long list is chance, and counts for nothing."""
    ids = existing.entries.keys() if isinstance(existing, Mapping) else ()
    body = grid.rows[grid.rows.index(header) + 1 :]
    names = (*ID_HEADINGS, *NAME_HEADINGS)
    columns = [column for column, cell in header.cells.items() if plain_heading(cell.text) in names] or header.cells
    known = sum(any(as_key(row[column].text) in ids for column in columns) for row in body)
    return known if known * 2 > len(body) else 0
