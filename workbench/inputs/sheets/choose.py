"""Which sheet of a workbook fills which section."""

from collections.abc import Collection
from typing import NamedTuple

from workbench.inputs.nodes import Mapping, Scalar, as_key
from workbench.inputs.problems import Place, quoted, refusal, suggestion
from workbench.inputs.sheets import words
from workbench.inputs.sheets.grid import Grid
from workbench.inputs.sheets.layout import find_header
from workbench.inputs.sheets.sections import COUNT, Section
from workbench.inputs.sheets.source import Source
from workbench.inputs.sheets.words import plain, plain_heading


def choose_grid(grids: tuple[Grid, ...], section: Section, source: Source) -> Grid:
    """The sheet that a pack means."""
    if source.sheet:
        return titled(grids, source.sheet)
    filled = [grid for grid in grids if grid.rows or grid.fault] or list(grids)
    visible = [grid for grid in filled if not (grid.is_hidden or grid.holds_results)]
    named = [grid for grid in visible if plain(grid.title) in section.nouns]
    headed = [grid for grid in visible if grid.fault or find_header(grid, section, source)]
    for candidates in (filled, named, headed):
        if len(candidates) == 1:
            return candidates[0]
    how = "with `--sheet NAME`" if source.is_draft else f"as in `{{file: {source.file.text}, sheet: NAME}}`"
    titles = suggestion("", (grid.title for grid in filled))
    raise refusal(source.file.place, f"Say which sheet holds the {section.nouns[0]}, {how}. {titles}")


def titled(grids: tuple[Grid, ...], title: Scalar) -> Grid:
    if grids and not grids[0].workbook:
        raise refusal(title.place, f"`{grids[0].source}` is a text file, which has no sheets to choose from.")
    alike = [grid for grid in grids if as_key(grid.title) == as_key(title.text)]
    if len(found := [grid for grid in alike if grid.title == title.text] or alike) != 1:
        fix = suggestion(title.text, (grid.title for grid in grids))
        raise refusal(title.place, f"The workbook has no sheet {quoted(title.text)}. {fix}")
    return found[0]


class _Fit(NamedTuple):
    """The evidence that a sheet is meant for a section, weightiest first."""

    is_titled: bool
    own_columns: int  # those that only some sections have, such as a capacity
    known_names: int
    is_complete: bool
    has_count: bool
    is_called_a_deck: bool
    common_columns: int

    @property
    def is_convincing(self) -> bool:
        return any((self.is_titled, self.own_columns, self.known_names, self.is_called_a_deck, self.common_columns))


def match_sections(
    grids: tuple[Grid, ...], sections: Collection[Section], source: Source, pack: Mapping
) -> dict[str, Grid]:
    """For a new pack, the best sheet for each section that has one."""
    candidates: list[tuple[_Fit, str, Grid]] = []
    visible = [each for each in grids if not each.is_hidden]
    if not source.sheet and visible and all(each.holds_results for each in visible):
        message = "This sheet holds the results of games, not components. Name the sheet of your cards."
        raise refusal(Place(visible[0].source), f"{message} If this is it, rename its columns on games and players.")
    for grid in [titled(grids, source.sheet)] if source.sheet else [each for each in visible if not each.holds_results]:
        if fits := [(fit, section.key, grid) for section in sections if (fit := _fit(grid, section, source, pack))]:
            candidates.append(max(fits, key=lambda each: each[0]))
    convincing = [each for each in candidates if each[0].is_convincing] or candidates[:1]
    chosen: dict[str, Grid] = {}
    for _, key, grid in sorted(convincing, key=lambda each: each[0], reverse=True):
        chosen.setdefault(key, grid)
    # Reading the likeliest sheet will then say what is wrong with it.
    likeliest = min(sections, key=lambda section: (COUNT not in section.settings, len(section.required)))
    return chosen or {likeliest.key: choose_grid(grids, likeliest, source)}


def _fit(grid: Grid, section: Section, source: Source, pack: Mapping) -> _Fit | None:
    header = find_header(grid, section, source)
    if header is None:
        return None
    body = grid.rows[grid.rows.index(header) + 1 :]
    filled = {plain_heading(cell.text) for at, cell in header.cells.items() if any(row[at].text for row in body)}
    own = {name for name in section.numbers if name != COUNT and (plain(name) in filled or name in source.columns)}
    is_complete = set(section.required) <= {*own, COUNT}
    existing = pack.get(section.key)
    ids = existing.entries if isinstance(existing, Mapping) else {}
    names = [at for at, cell in header.cells.items() if plain_heading(cell.text) in words.KEY_HEADINGS] or header.cells
    known = sum(any(as_key(row[column].text) in ids for column in names) for row in body)
    known = known if known * 2 > len(body) else 0  # one in a long list is chance
    # Any deck of cards may have a column such as `Strength` or `Score`, so one alone settles nothing.
    is_titled = section.is_named_in(grid.title)
    return _Fit(
        is_titled and bool(is_complete or known or own or plain(grid.title) in section.nouns),
        len(own) if is_complete or known or is_titled else 0,
        known,
        is_complete,
        COUNT in section.settings,
        bool(words.DECK.search(plain(grid.title))),
        len(filled & words.COMMON_HEADINGS - words.KEY_HEADINGS),
    )
