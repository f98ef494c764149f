"""Reads the designer's spreadsheet for a new pack."""

from dataclasses import dataclass, replace
from pathlib import Path

from workbench.engine.packs import with_causes
from workbench.inputs.nodes import Mapping, Scalar, as_key
from workbench.inputs.problems import InputError, Place, Problems, quoted, refusal, suggestion
from workbench.inputs.sheets.choose import match_sections
from workbench.inputs.sheets.files import read_grids
from workbench.inputs.sheets.grid import Grid
from workbench.inputs.sheets.join import Joiner
from workbench.inputs.sheets.layout import COLUMN_LETTER, find_header, label
from workbench.inputs.sheets.reading import Reading
from workbench.inputs.sheets.sections import COUNT, TEXT, Section
from workbench.inputs.sheets.source import Names, Source, read_role


@dataclass(frozen=True)
class SheetOptions:
    """`--from`, and the options that correct how it is read."""

    path: Path
    sheet: str | None
    section: str | None
    columns: list[str]  # each as SETTING=HEADING
    unused: list[str]


def read_sheet(
    options: SheetOptions, written_as: str, sections: dict[str, Section], base: Mapping, *, inherits: bool = True
) -> list[Reading]:
    """Unless the new pack `inherits` them, the components of `base` only help to tell what a sheet lists."""
    if not sections:
        raise refusal(None, "This game has no components that a sheet could list. Leave out --from.")
    if options.section is not None:
        if (key := as_key(options.section)) not in sections:
            fix = suggestion("", sections)
            raise refusal(None, f"This game has no section {quoted(options.section)} that a sheet could list. {fix}")
        sections = {key: sections[key]}
    grids = read_grids(options.path)
    sheet = None if options.sheet is None else _typed("--sheet", options.sheet)
    source = Source(Scalar(Place("--from"), written_as), sheet, _columns(options.columns))
    chosen = match_sections(grids, sections.values(), source, base)
    if len(chosen) > 1 and (options.columns or options.unused):
        raise refusal(None, "Several sheets are read. Say with --sheet which one --column and --unused are for.")
    kept = base if inherits else Mapping(base.place, {})
    return [_read(chosen[key], grids, sections[key], source, options, kept) for key in sections if key in chosen]


def _typed(option: str, text: str) -> Scalar:
    return Scalar(Place(f"{option} {text}"), text.strip())


def _columns(options: list[str]) -> dict[str, Names]:
    columns: dict[str, Names] = {}
    for option in (_typed("--column", each) for each in options):
        role, _, heading = option.text.partition("=")
        if not (role and heading) or (as_key(role) in columns and as_key(role) != TEXT):
            raise refusal(option.place, "Give each setting one heading, as in `--column count=Copies`.")
        columns[as_key(role)] = (*columns.get(as_key(role), ()), replace(option, text=heading.strip()))
    return columns


def _read(
    grid: Grid, grids: tuple[Grid, ...], section: Section, source: Source, options: SheetOptions, base: Mapping
) -> Reading:
    for role, headings in source.columns.items():
        read_role(replace(headings[0], text=role), section)
    header = find_header(grid, section, source)
    headed = {as_key(cell.text) for cell in header.cells.values()} if header else set()
    unused = [_typed("--unused", each) for each in options.unused]
    columns = tuple(each for each in unused if as_key(each.text) in headed or COLUMN_LETTER.fullmatch(each.text))
    # Whoever names a sheet has passed over the others.
    others = (_typed("", each.title) for each in grids if source.sheet and each is not grid and each.is_a_table)
    rows = tuple(each for each in unused if each not in columns)
    source = replace(source, unused=columns, unused_rows=rows, unused_sheets=tuple(others))
    problems = Problems()
    reading = Joiner(section, Mapping(base.place, {}), base, problems).read(grid, grids, source)
    layout = reading.layout
    for name in section.required:
        if name != COUNT and name not in layout.used.values() and any(not each.is_off for each in reading.new):
            spare = label(layout.header, layout.unused[0]) if layout.unused else "HEADING"
            raise refusal(
                Place(grid.source),
                f"No column gives the `{name}` that new {section.nouns[0]} need. If it is {quoted(spare)}, "
                f"{source.to_name(name, spare)}. If these are not {section.nouns[0]}, add `--section NAME`.",
            )
    if problems.found:
        raise InputError(*with_causes(problems.found, reading.doubts))
    return reading
