"""What `playtest` and `report` do with an analysis: write its page, and print it.

Everything is printed as `Text`, which Rich never reads as markup.
"""

import json
from collections.abc import Sequence
from pathlib import Path

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from workbench.cli.terminal import warn
from workbench.inputs.display import MOST_PROBLEMS_SHOWN, printable
from workbench.inputs.problems import Problem
from workbench.inputs.shell import as_argument
from workbench.stats import wording
from workbench.stats.cells import CellFigures, telling_of_seats, with_rivals, without_rivals
from workbench.stats.edges import Reading
from workbench.stats.finding import Finding
from workbench.tools.playtest.analysis import Analysis
from workbench.tools.playtest.as_json import playtest_document


def print_summary(analysis: Analysis, console: Console) -> None:
    console.print(Text(printable(analysis.description.title), style="bold"))
    for finding in analysis.answers.values():
        console.print()
        console.print(paragraph(finding))
    for cells in (without_rivals(analysis.shown), with_rivals(analysis.shown)):
        if cells:
            console.print(_table(telling_of_seats(cells), analysis.description.has_deal))
    for note in (wording.HOW_TO_READ, *analysis.description.caveats, analysis.description.credit):
        if note:
            console.print(Text(printable(note), style="dim"))


def paragraph(finding: Finding) -> Text:
    return Text.assemble((printable(finding.headline), "bold"), *(f" {printable(said)}" for said in finding.evidence))


def _table(cells: Sequence[CellFigures], has_deal: bool) -> Table:
    rows = [_row(cell, has_deal) for cell in cells]
    headings = dict.fromkeys(heading for row in rows for heading in row)
    columns = (
        Column(Text(printable(each)), overflow="fold", no_wrap=each.startswith(("Seat 1", "Won"))) for each in headings
    )
    table = Table(*columns, box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for row in rows:
        table.add_row(*(Text(printable(row.get(heading, ""))) for heading in headings))
    return table


def _row(cell: CellFigures, has_deal: bool) -> dict[str, str]:
    row = {
        "Players": str(cell.players),
        "Bots": wording.bot_name(cell.line_up),
        "Games": f"{cell.games:,}",
        **({} if has_deal else {"Distinct": wording.distinct_games(cell)}),
    }
    if cell.win_rate:
        return row | {"Won": wording.percent_range(cell.win_rate.share)}
    reading, first = max(seat.reading for seat in cell.seats), cell.seats[0]
    is_mute = cell.is_cross_check and reading is Reading.UNKNOWN
    has_teams = bool(cell.tally.contest.teams) and not cell.tally.contest.changes_teams
    who = "Seat 1's team" if has_teams else "Seat 1"
    return row | {
        f"{who}'s edge in points" if first.points else f"{who} wins": wording.edge_figure(first),
        f"{'Teams' if has_teams else 'Seats'} are": "(cross-check only)" if is_mute else wording.SEATS_ARE[reading],
    }


def show_results(analysis: Analysis, folder: Path, *, with_page: bool, as_json: bool) -> None:
    """The findings are printed even if the page cannot be written."""
    report = None
    if real := analysis.real_tables:
        warn(Problem(None, each) for each in (*real.problems[:MOST_PROBLEMS_SHOWN], *real.results.doubts))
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
