"""A playtest's findings in the terminal. Everything is printed as `Text`, which Rich never reads as markup."""

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from workbench.analysis import wording
from workbench.analysis.cells import CellFigures, telling_of_seats
from workbench.analysis.edges import Reading
from workbench.analysis.findings.finding import Finding
from workbench.analysis.playtest import Analysis
from workbench.reading.display import printable

FIRST_SEAT = "Seat 1 wins"


def print_summary(analysis: Analysis, console: Console) -> None:
    console.print(Text(printable(analysis.description.title), style="bold"))
    for finding in analysis.answers.values():
        console.print()
        console.print(paragraph(finding))
    rows = [_row(cell, analysis.description.has_deal) for cell in telling_of_seats(analysis.cells)]
    columns = (Column(heading, overflow="fold", no_wrap=heading == FIRST_SEAT) for heading in rows[0])
    table = Table(*columns, box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for row in rows:
        table.add_row(*(Text(printable(text)) for text in row.values()))
    console.print(table)
    for note in (wording.HOW_TO_READ, *analysis.description.caveats, analysis.description.credit):
        if note:
            console.print(Text(printable(note), style="dim"))


def paragraph(finding: Finding) -> Text:
    return Text.assemble((printable(finding.headline), "bold"), *(f" {printable(said)}" for said in finding.evidence))


def _row(cell: CellFigures, has_deal: bool) -> dict[str, str]:
    reading = max(seat.reading for seat in cell.seats)
    is_mute = cell.is_cross_check and reading is Reading.UNKNOWN
    return {
        "Players": str(cell.players),
        "Bots": cell.line_up,
        "Games": f"{cell.games:,}",
        **({} if has_deal else {"Distinct": wording.distinct_games(cell)}),
        FIRST_SEAT: wording.percent_range(cell.seats[0].share),
        "Seats are": "(cross-check only)" if is_mute else wording.SEATS_ARE[reading],
    }
