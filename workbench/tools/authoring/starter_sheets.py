"""The part of a new pack that reads the designer's spreadsheet."""

from dataclasses import dataclass
from pathlib import Path

from workbench.engine.contract import Game
from workbench.engine.packs import sections_of
from workbench.inputs.nodes import Mapping
from workbench.inputs.problems import Problems, refusal
from workbench.inputs.sheets.choose import match_sections
from workbench.inputs.sheets.components import Component
from workbench.inputs.sheets.files import read_grids
from workbench.inputs.sheets.join import Joiner
from workbench.inputs.sheets.reading import Reading
from workbench.inputs.sheets.sections import TEXT
from workbench.inputs.sheets.source import NOTHING_STATED
from workbench.tools.authoring import starter_text


@dataclass(frozen=True)
class SheetStart:
    text: str
    readings: tuple[Reading, ...]
    unread: tuple[str, ...]  # a note on each sheet that was left out
    unscripted: tuple[Component, ...]


def start_from_sheet(path: Path, written_as: str, game: Game, base: Mapping) -> SheetStart:
    sections = sections_of(game)
    if not sections:
        raise refusal(None, "This game has no components that a sheet could list. Leave out --from.")
    chosen, unread = match_sections(read_grids(path), sections.values(), base)
    entries, stubs, readings, unscripted = [], [], [], []
    for key, section in sections.items():
        if grid := chosen.get(key):
            # Faults in cells are left for the check of the whole pack, which reports them with all the others.
            reading = Joiner(section, Mapping(base.place, {}), base, Problems()).read(grid, NOTHING_STATED)
            sheet = grid.title if grid.in_workbook else None
            entries.append(starter_text.sheet_entry(section, written_as, sheet, reading.lookalikes))
            readings.append(reading)
            if waiting := [each for each in reading.components if _is_unscripted(each, reading)]:
                stubs.append(starter_text.stubs(section, waiting))
                unscripted += waiting
    return SheetStart(starter_text.sheets(entries) + "".join(stubs), tuple(readings), tuple(unread), tuple(unscripted))


def _is_unscripted(component: Component, reading: Reading) -> bool:
    return TEXT in component.facts and bool(reading.section.triggers) and component.id not in reading.scripted
