"""Which of a pack's files and cells holds each value, and so where a change to it must be written."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path

from workbench.engine.packs import sheet_sections
from workbench.engine.registry import find_game, shorthand_key
from workbench.inputs.nodes import as_id, as_key, value_at
from workbench.inputs.packs.lineage import Layer, read_lineage
from workbench.inputs.packs.resolve import game_name, resolve
from workbench.inputs.problems import Place, Problems
from workbench.inputs.sheets.components import Component
from workbench.inputs.sheets.reading import Reading
from workbench.inputs.sheets.sections import COUNT, TEXT

Keys = tuple[str, ...]  # from the top of a pack down to a value


@dataclass(frozen=True, eq=False)
class Sheet:
    layer: Layer  # the file that names it
    reading: Reading

    @cached_property
    def path(self) -> Path:
        return self.reading.source.path(self.layer.file.path.parent)

    @cached_property
    def components(self) -> dict[str, Component]:
        return {each.id: each for each in self.reading.components}

    def columns(self, key: str, component: Component | None = None) -> list[int]:
        """Text can be joined from several. Repeated rows give a count without one, which is then that of the names."""
        layout = self.reading.layout
        if key == TEXT:
            filled = [column for column in layout.prose if component and component.rows[0][column].text]
            return filled or list(layout.prose[:1])
        if key in layout.settings:
            return [layout.settings[key]]
        return [layout.key] if key == COUNT and self.reading.gives_counts else []


@dataclass(frozen=True)
class Home:
    layer: Layer
    sheet: Sheet | None = None
    component: Component | None = None
    columns: Sequence[int] = ()

    @property
    def path(self) -> Path:
        return self.sheet.path if self.sheet else self.layer.file.path

    @property
    def cell(self) -> Place | None:
        return self.component.rows[0].place(self.columns[0]) if self.component else None


class Homes:
    """Of a pack whose files are sound. `is_own` says which of them may be changed."""

    def __init__(self, reference: str, is_own: Callable[[Path], bool]) -> None:
        self.reference, self.is_own, problems = reference, cache(is_own), Problems()
        self.layers = read_lineage(reference, None, None, shorthand_key, problems)
        self.game = find_game(game_name(self.layers, problems))
        self.sections = sheet_sections(self.layers)
        self.tree, readings = resolve(self.layers, self.sections, problems)
        named_in = {str(layer.file.path): layer for layer in self.layers}
        self.sheets = [Sheet(named_in[each.source.file.place.source], each) for each in readings]

    def mentions(self, component: Keys) -> Iterator[Home]:
        """Each entry and each row that is about a component, with the one that overrules the others first."""
        for layer in reversed(self.layers):
            if value_at(layer.tree, component) is not None:
                yield Home(layer)
            for sheet in self.sheets if len(component) == 2 else ():
                is_here = sheet.layer is layer and sheet.reading.section.key == as_key(component[0])
                if is_here and (found := sheet.components.get(as_id(component[1]))):
                    yield Home(layer, sheet, found, [sheet.reading.layout.key])

    def home_of(self, keys: Keys) -> Home:
        """A value of a pack that is not the designer's is overruled in the designer's own."""
        top, mentions = Home(self.layers[-1]), list(self.mentions(keys[:-1]))
        for home in mentions:
            columns = home.sheet.columns(keys[-1], home.component) if home.sheet else []
            if columns or (not home.sheet and value_at(home.layer.tree, keys) is not None):
                return replace(home, columns=columns) if self.is_own(home.layer.file.path) else top
        return Home(mentions[0].layer) if mentions and self.is_own(mentions[0].layer.file.path) else top

    def why_fixed(self, home: Home) -> str:
        """Why the studio cannot write there, if it cannot."""
        if home.sheet and home.sheet.reading.grid.workbook:
            return "The studio never rewrites a workbook. Change it there and save, and it will show here."
        if not self.is_own(home.path):
            return "That file is outside this pack's folder, so the studio does not change it."
        if home.columns[1:]:
            return "This text is joined from several columns. Change it in the sheet."
        return ""
