"""A playtest's findings in the terminal. Everything is printed as `Text`, which Rich never reads as markup."""

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from workbench.analysis import wording
from workbench.analysis.cells import CellFigures, in_reading_order
from workbench.analysis.findings.finding import Finding
from workbench.analysis.playtest import Analysis
from workbench.reading.display import printable

HEADINGS = ("Players", "Bots", "Games", "Seat 1 wins", "Worst seat")


def print_summary(analysis: Analysis, console: Console) -> None:
    console.print(Text(printable(analysis.description.title), style="bold"))
    for finding in analysis.answers.values():
        console.print()
        console.print(_paragraph(finding))
    columns = (Column(heading, overflow="fold", no_wrap=heading == "Seat 1 wins") for heading in HEADINGS)
    table = Table(*columns, box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for cell in in_reading_order(analysis.cells):
        table.add_row(*(Text(printable(text)) for text in _row(cell)))
    console.print(table)
    console.print(Text(wording.HOW_TO_READ, style="dim"))


def _paragraph(finding: Finding) -> Text:
    return Text.assemble((printable(finding.headline), "bold"), *(f" {printable(said)}" for said in finding.evidence))


def _row(cell: CellFigures) -> tuple[str, ...]:
    worst = wording.READING_LABELS[max(seat.reading for seat in cell.seats)]
    return str(cell.players), cell.line_up, f"{cell.games:,}", wording.percent_range(cell.seats[0].share), worst
