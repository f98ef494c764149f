"""What was read from one sheet, and a short account of it, so that nothing is left out without a word."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from workbench.inputs.nodes import as_key
from workbench.inputs.problems import Place, Problem, quoted
from workbench.inputs.sheets.components import Component
from workbench.inputs.sheets.grid import Grid
from workbench.inputs.sheets.layout import Layout
from workbench.inputs.sheets.sections import COUNT, TEXT, Section
from workbench.inputs.sheets.source import Source

MOST_LISTED = 20


@dataclass(frozen=True)
class Reading:
    section: Section
    source: Source
    grid: Grid
    others: tuple[Grid, ...]  # the rest of the workbook
    layout: Layout
    components: tuple[Component, ...]
    skipped: dict[int, str]  # why, by row
    new: tuple[Component, ...]  # in no pack that this one extends
    lookalikes: dict[str, str]  # ids of new components, each with the one that it resembles
    scripted: frozenset[str]  # ids that inherit their effects
    absent: tuple[str, ...]  # inherited ids with no row
    doubts: tuple[Problem, ...]

    @property
    def unscripted(self) -> list[Component]:
        waiting = (each for each in self.components if TEXT in each.facts and each.id not in self.scripted)
        return list(waiting) if self.section.triggers else []

    @property
    def gives_counts(self) -> bool:
        """A plain list of names says nothing about copies, so it leaves the pack's own counts alone."""
        return COUNT in self.layout.settings or any(len(each.rows) > 1 for each in self.components)

    def notes(self) -> list[str]:
        layout, rows = self.layout, sum(len(each.rows) for each in self.components)
        noun = self.section.nouns[len(self.components) == 1]
        used = ", ".join(f"{layout.heading(column)} as {role}" for column, role in layout.used.items())
        summary = f"read {len(self.components)} {noun} from {rows} {'row' if rows == 1 else 'rows'}, with {used}."
        details = (f"{label}: {text}." for label, items in self._details() if (text := _listed(items)))
        return [f"{layout.header.source}: {note}" for note in (summary, *self._counting(), *details)]

    def _counting(self) -> Iterator[str]:
        if COUNT in self.section.settings and COUNT not in self.layout.settings:
            unless = "" if self.gives_counts else ", unless the pack gives a count"
            yield f"no column gives a quantity, so each row is one copy{unless}."

    def _details(self) -> Iterator[tuple[str, Iterable[str]]]:
        layout, every = self.layout, self.components
        numbers = [name for name in self.section.numbers if name != COUNT]
        yield "columns not used", map(layout.heading, layout.unused)
        yield "no column for", (f"`{name}`" for name in numbers if name not in layout.settings)
        yield "rows not used", (f"{number} ({reason})" for number, reason in self.skipped.items())
        yield "hidden rows, read like the others", (str(r.number) for each in every for r in each.rows if r.is_hidden)
        blanks = (
            each.rows[0].place(column).cell
            for each in every
            for name, column in layout.settings.items()
            if name in numbers and name not in each.facts and not each.is_off
        )
        yield "blank cells, which keep the pack's own number", blanks
        yield "repeated rows, added up", (quoted(each.key.text) for each in every if len(each.rows) > 1)
        yield "switched off by a 0", (quoted(each.key.text) for each in every if each.is_off)
        yield "new in this pack", (quoted(each.key.text) for each in self.new if not each.is_off)
        retold = (each for each in every if each.id in self.scripted and TEXT in each.facts and not each.is_off)
        yield "played by the inherited effect, whatever the text says", (quoted(each.key.text) for each in retold)
        yield "not in the sheet, but inherited and still played", map(quoted, self.absent)


def account(readings: Sequence[Reading]) -> tuple[tuple[str, ...], tuple[Problem, ...]]:
    """The notes and the doubts on all the sheets of a pack."""
    notes = [note for reading in readings for note in reading.notes()]
    doubts = [doubt for reading in readings for doubt in reading.doubts]
    for file, reading in {each.grid.workbook: each for each in readings}.items():
        same = [each for each in readings if each.grid.workbook == file]
        read = {each.grid.title for each in same}
        dismissed = {as_key(title.text) for each in same for title in each.source.unused_sheets}
        unread = [grid for grid in reading.others if grid.title not in read and (grid.rows or grid.fault)]
        if unread:
            notes.append(f"{file}: sheets not read: {_listed(quoted(grid.title) for grid in unread)}.")
        tables = [grid.title for grid in unread if grid.is_a_table and not grid.is_hidden]
        if titles := [title for title in tables if as_key(title) not in dismissed]:
            message = (
                f"{_listed(map(quoted, titles))} may list components too, but only "
                f"{_listed(quoted(each.grid.title) for each in same)} {'are' if same[1:] else 'is'} read. If that is "
                f"right, {reading.source.to_list('unused_sheets', *titles)}{reading.source.where}."
            )
            doubts.append(Problem(Place(file), message))
    return tuple(notes), tuple(dict.fromkeys(doubts))


def _listed(items: Iterable[str]) -> str:
    every = list(items)
    rest = len(every) - MOST_LISTED
    return ", ".join(every[:MOST_LISTED]) + (f" and {rest} more" if rest > 0 else "")
