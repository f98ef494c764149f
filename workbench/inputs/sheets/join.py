"""Joins the sheets that one pack file names to what the file itself says."""

from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path

from workbench.inputs import scalars
from workbench.inputs.files import check_section_size
from workbench.inputs.nodes import Entry, Mapping, Node, Scalar, as_id, as_key
from workbench.inputs.problems import Problems, quoted, refusal, suggestion
from workbench.inputs.sheets.body import TOTALS, component_rows, id_text, row_id
from workbench.inputs.sheets.choose import choose_grid, titled
from workbench.inputs.sheets.components import Component, ComponentReader
from workbench.inputs.sheets.doubts import find_doubts
from workbench.inputs.sheets.files import read_grids
from workbench.inputs.sheets.grid import Grid
from workbench.inputs.sheets.layout import label, read_layout
from workbench.inputs.sheets.lookalikes import lookalike, spellings
from workbench.inputs.sheets.reading import Reading
from workbench.inputs.sheets.sections import COUNT, NAME, Section
from workbench.inputs.sheets.source import ID, Names, Source, read_sources

SHEETS = "sheets"


def join_sheets(
    tree: Mapping, folder: Path, inherited: Mapping, sections: dict[str, Section], problems: Problems
) -> tuple[Mapping, list[Reading]]:
    """The file's tree with its sheets written into it, and what was read.

    Faults in cells go into `problems`. A sheet that cannot be read at all is raised, since checking the pack without
    it would only report everything in it as missing.
    """
    stated = _stated(tree)
    if stated is None:
        return tree, []
    fatal = Problems()
    entries = {key: entry for key, entry in tree.entries.items() if key != SHEETS}
    files: dict[Path, tuple[Grid, ...]] = {}
    readings: list[Reading] = []
    for entry in stated.entries.values():
        with fatal.gathering():
            section = sections[scalars.one_of(entry.key, sections, "section", subject="`sheets`")]
            joiner = Joiner(section, tree, inherited, problems)
            first = len(readings)
            for source in read_sources(entry.value, section):
                if (path := source.path(folder)) not in files:
                    files[path] = read_grids(path, source.file.place)
                readings.append(joiner.add(choose_grid(files[path], section, source), files[path], source))
            absent = tuple(each for each in readings[-1].absent if as_key(each) not in joiner.from_sheets)
            readings[first:] = [
                replace(each, absent=absent if each is readings[-1] else ()) for each in readings[first:]
            ]
            entries[section.key] = Entry(entry.key, joiner.joined())
    fatal.raise_if_any()
    return Mapping(tree.place, entries), readings


def _stated(tree: Mapping) -> Mapping | None:
    if (node := tree.get(SHEETS)) is not None:
        if isinstance(node, Scalar) and node.text:
            raise refusal(node.place, f"Say what the sheet holds, as in `sheets: {{SECTION: {node.text}}}`.")
        return scalars.mapping(node, subject="`sheets`")
    for key, entry in tree.entries.items():
        if get_close_matches(key, (SHEETS, "spreadsheets"), cutoff=0.85):
            raise refusal(entry.key.place, f"{quoted(entry.key.text)} is not a setting. Did you mean `sheets`?")
    return None


def _group(node: Node | None, owner: Mapping, subject: str) -> Mapping:
    """With a sheet to fill it, a key may have nothing under it."""
    if node is None or (isinstance(node, Scalar) and node.is_missing):
        return Mapping((node or owner).place, {})
    return scalars.mapping(node, subject=subject)


class Joiner:
    """Builds one section of one file from its sheets and its YAML."""

    def __init__(self, section: Section, tree: Mapping, inherited: Mapping, problems: Problems) -> None:
        self.section = section
        self.problems = problems
        self.written = _group(tree.get(section.key), tree, f"`{section.key}`")
        self.inherited = _group(inherited.get(section.key), tree, f"`{section.key}`")
        check_section_size(self.written.entries.values())
        implied = [each for pack in (inherited, tree) for each in section.implied_ids(pack)]
        self.implied = set(implied)
        self.known = {*map(as_id, (*self.written.entries, *self.inherited.entries)), *implied}
        self.spellings = {
            **{each.replace("-", " "): each for each in implied},
            **dict(spellings(self.inherited, section)),
            **dict(spellings(self.written, section)),
        }
        self.from_sheets: dict[str, Component] = {}
        self.entries: dict[str, Entry] = {}

    def add(self, grid: Grid, grids: tuple[Grid, ...], source: Source) -> Reading:
        reading = self.read(grid, grids, source)
        for component in reading.components:
            if meant := reading.lookalikes.get(component.id):
                self.problems.add(component.key.place, self._misspelt(component, meant, reading))
            with self.problems.gathering():
                self._join(component, reading)
        return reading

    def read(self, grid: Grid, grids: tuple[Grid, ...], source: Source) -> Reading:
        layout = read_layout(grid, self.section, source, self.known)
        for title in source.unused_sheets:
            titled(grids, title)
        faults = len(self.problems.found)
        listed = [row_id(row, layout) for row in (*layout.above, *layout.body)]
        settled = self.known | self._ids(source.new, listed)
        dismissed = self._ids(source.unused_rows, listed)
        rows, skipped = component_rows(layout, self.section, settled, dismissed, self.problems)
        components = ComponentReader(layout, self.section, self.problems).read(rows)
        if not components and len(self.problems.found) == faults:
            raise refusal(layout.header.place(layout.key), "There are no rows under these headings. Add some.")
        last_total = max((number for number, reason in skipped.items() if reason == TOTALS), default=0)
        doubts, odd = find_doubts(grid, layout, rows, last_total, settled | dismissed, self.section, source)
        ids = [component.id for component in components]
        strangers = (each for each in components if each.id not in settled and each.id not in odd)
        kept = (key for key in self.inherited.entries if not isinstance(self.written.get(key), Scalar))
        return Reading(
            self.section,
            source,
            grid,
            tuple(other for other in grids if other is not grid),
            layout,
            tuple(components),
            skipped,
            new=tuple(each for each in components if not self.inherited.get(each.id) and each.id not in self.implied),
            lookalikes={
                each.id: meant for each in strangers if (meant := lookalike(each, self.spellings, self.section))
            },
            scripted=frozenset(filter(self._inherits_effect, ids)),
            absent=tuple(each for each in map(as_id, kept) if each not in ids),
            doubts=doubts,
        )

    def _ids(self, names: Names, listed: list[str]) -> set[str]:
        ids = {as_id(id_text(name.text)): name for name in names}
        for each in ids.keys() - set(listed):
            name, fix = ids[each], suggestion(each, filter(None, listed))
            message = f"No row is called {quoted(name.text)}. Take it out of this list, or correct it. {fix}"
            is_option = name.place.line is None
            self.problems.add(
                name.place, "No column or row is called that. Check the spelling." if is_option else message
            )
        return set(ids)

    def joined(self) -> Mapping:
        rest = {key: entry for key, entry in self.written.entries.items() if key not in self.from_sheets}
        return Mapping(self.written.place, self.entries | rest)

    def _inherits_effect(self, component_id: str) -> bool:
        """Whether all that the component does was written for another pack, perhaps for other words."""
        inherited, written = (
            isinstance(settings := group.get(component_id), Mapping) and any(map(settings.get, self.section.triggers))
            for group in (self.inherited, self.written)
        )
        return inherited and not written

    def _misspelt(self, component: Component, meant: str, reading: Reading) -> str:
        layout, source = reading.layout, reading.source
        by_name = ""
        if (names := layout.settings.get(NAME, layout.key)) != layout.key:
            by_name = f" To join rows by name, {source.to_name(ID, label(layout.header, names))}."
        return (
            f"{quoted(component.key.text)} is not in the pack, so it would have no effect. Did you mean `{meant}`? "
            f"If it is new, {source.to_list('new', component.id)}{source.where}.{by_name}"
        )

    def _join(self, component: Component, reading: Reading) -> None:
        key, shown = as_key(component.id), quoted(component.key.text)
        if (first := self.from_sheets.setdefault(key, component)) is not component:
            raise refusal(component.key.place, f"{shown} is also in {first.key.place}. Keep it in one sheet.")
        written = self.written.get(key)
        if isinstance(written, Scalar) and as_key(written.text) == "remove":
            raise refusal(
                written.place,
                f"{shown} is removed here, but listed in {component.key.place}. Delete the row, or else delete this "
                "line and give the row a quantity of 0.",
            )
        own = _group(written, self.written, shown)
        inherited = self.inherited.get(key)
        has_count = COUNT in self.section.settings
        if component.is_off and not has_count:
            if inherited is not None:
                self.entries[key] = Entry(component.key, Scalar(component.copies.place, "remove"))
            return
        facts = dict(component.facts)
        is_counted = own.get(COUNT) is not None or inherited is not None or component.id in self.implied
        if has_count and (reading.gives_counts or not is_counted):
            facts[COUNT] = component.copies
        for name in facts.keys() & own.entries.keys():
            self.problems.add(
                own.entries[name].key.place,
                f"`{name}` of {shown} is given both here and in {facts[name].place}. Keep one.",
            )
        cells = {name: Entry(Scalar(fact.place, name), fact) for name, fact in facts.items()}
        self.entries[key] = Entry(component.key, Mapping(component.key.place, own.entries | cells))
