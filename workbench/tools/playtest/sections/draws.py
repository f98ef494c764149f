"""Outright wins and draws, which the shares of wins fold together."""

from workbench.pages.page import Section
from workbench.pages.pieces import Paragraph, Piece, Table
from workbench.stats import wording
from workbench.stats.cells import CellFigures, in_reading_order
from workbench.stats.finding import Topic
from workbench.tools.playtest.analysis import Analysis
from workbench.tools.playtest.cell_pieces import CELL_COLUMNS, cell_heading


def draw_section(analysis: Analysis) -> Section:
    finding, seats = analysis.answers[Topic.DRAWS], max(cell.tally.sides for cell in analysis.cells)
    noun = "Team" if any(cell.tally.sides < cell.players for cell in analysis.cells) else "Seat"
    columns = (*CELL_COLUMNS, "No single winner", *(f"{noun} {seat + 1} wins outright" for seat in range(seats)))
    rows = [_row(cell, seats) for cell in in_reading_order(analysis.cells)]
    pieces: list[Piece] = [
        Paragraph(" ".join(finding.evidence)),
        Table("Draws and outright wins", columns, rows, is_open=True),
    ]
    return Section(Topic.DRAWS, "How often is there no single winner?", finding.headline, pieces)


def _row(cell: CellFigures, seats: int) -> tuple[str, ...]:
    shares = map(wording.percent_range, (cell.shared_wins, *cell.outright_wins))
    return *cell_heading(cell), *shares, *[""] * (seats - cell.tally.sides)
