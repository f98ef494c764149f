"""What `playtest` and `report` do with an analysis: write its page, and print it.

Everything is printed as `Text`, which Rich never reads as markup.
"""

import json
from pathlib import Path

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from workbench.inputs.display import printable
from workbench.inputs.shell import as_argument
from workbench.stats import wording
from workbench.stats.cells import CellFigures, telling_of_seats
from workbench.stats.edges import Reading
from workbench.stats.finding import Finding
from workbench.tools.playtest.analysis import Analysis
from workbench.tools.playtest.as_json import playtest_document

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


def show_results(analysis: Analysis, folder: Path, *, with_page: bool, as_json: bool) -> None:
    """The findings are printed even if the page cannot be written."""
    report = None
    try:
        if with_page:  # a run with `--no-report` is spared loading the templates
            from workbench.pages.saving import save_report
            from workbench.tools.playtest.page import page_of_run

            report = save_report(page_of_run(analysis, folder), folder)
    finally:
        (_print_json if as_json else _print_sentences)(analysis, folder, report)


def how_to_resume(pack_name: str, folder: Path) -> str:
    return f"To finish the run: workbench playtest {as_argument(pack_name)} --out {as_argument(folder)} --resume"


def _print_json(analysis: Analysis, folder: Path, report: Path | None) -> None:
    print(json.dumps(playtest_document(analysis, folder, report), indent=2, allow_nan=False))


def _print_sentences(analysis: Analysis, folder: Path, report: Path | None) -> None:
    print_summary(analysis, Console())
    print(printable(f"Open the report in a browser: {report}" if report else f"The games are stored in {folder}"))
