"""The sections that a game declares for itself. They describe one cell in depth."""

import math

from workbench.engine.measures import Board, Measure, Question
from workbench.pages.charts.boards import Spot, board_chart, board_legend
from workbench.pages.charts.lines import line_chart
from workbench.pages.charts.rows import bar_chart
from workbench.pages.charts.style import LOOKS, Dot, Series
from workbench.pages.page import Section
from workbench.pages.pieces import Charts, Panel, Paragraph, Piece, Table, Tile, Tiles
from workbench.stats import wording
from workbench.stats.cells import CellFigures
from workbench.stats.line_ups import is_mixed
from workbench.tools.playtest import summaries
from workbench.tools.playtest.sections.rosters import roster_pieces

PADDING = 1.06  # of a chart's span
PICKED = f"A figure is named as highest or lowest only if it rests on {summaries.FEWEST_GAMES} games or more."
UNEQUAL = "These bots differ in skill, so the figures show that gap as much as they show the game."


def question_sections(cell: CellFigures) -> list[Section]:
    return [_section(question, cell) for question in cell.tally.questions]


def _section(question: Question, cell: CellFigures) -> Section:
    games = cell.tally.games_behind(question)
    sample = f"From {'the first ' if games < cell.games else ''}{wording.sample(cell, games)}."
    cautions = (PICKED * summaries.picks_extremes(question), UNEQUAL * is_mixed(cell.tally.cell))
    remarks = " ".join(filter(None, (question.explanation, sample, *cautions)))
    pieces = roster_pieces(question, cell, remarks) if question.roster else _charted(question, cell, remarks)
    return Section(question.anchor, question.question, summaries.answer(question, cell), pieces)


def _charted(question: Question, cell: CellFigures, remarks: str) -> list[Piece]:
    measured = [measure for measure in question.measures if cell.measures[measure.key]]
    tiles = [_tile(question, measure, cell) for measure in measured if len(measure.rows) == 1]
    charted = [measure for measure in measured if len(measure.rows) > 1]
    panels = [_map(question, measure, cell) if measure.board else _panel(measure, cell) for measure in charted]
    pieces: list[Piece] = [Paragraph(remarks), Tiles(tiles)] if tiles else [Paragraph(remarks)]
    return [*pieces, Charts("", "", panels), _table(charted, cell)] if charted else pieces


def _tile(question: Question, measure: Measure, cell: CellFigures) -> Tile:
    (figure,) = cell.measures[measure.key]
    text, _, span = summaries.figure_text(measure, figure).partition(" ")
    basis = f" Counted in {wording.games(figure.games)}." * (figure.games < cell.tally.games_behind(question))
    return Tile(measure.title, text, span, measure.caption + basis)


def _panel(measure: Measure, cell: CellFigures) -> Panel:
    series = Series(f"{wording.players(cell.players)}, {wording.line_ups([cell])}", LOOKS[0])
    dots = [
        Dot(
            series,
            each.row,
            each.estimate,
            summaries.figure_text(measure, each),
            f"Counted in {wording.games(each.games)}",
        )
        for each in cell.measures[measure.key]
    ]
    if measure.axis:
        return Panel(
            measure.title, [], line_chart(measure.rows, dots, measure.axis, measure.even, measure.unit), measure.caption
        )
    top = PADDING * max(measure.even or 0, *(dot.estimate.high for dot in dots), 0.01)
    chart = bar_chart(measure.rows, dots, top if measure.unit else min(top, 1), measure.even, measure.unit)
    return Panel(measure.title, [], chart, measure.caption + " The upright line is an even share." * bool(measure.even))


def _map(question: Question, measure: Measure, cell: CellFigures) -> Panel:
    """A question's maps in the same unit share a scale, so that they can be compared."""
    board = measure.board
    assert board is not None
    places, spots = dict(zip(measure.rows, board.spots, strict=True)), []
    for figure in cell.measures[measure.key]:
        lines = (f"{figure.row}: {summaries.figure_text(measure, figure)}", _regions_at(board, *places[figure.row]))
        spots.append(Spot(*places[figure.row], figure.estimate.value, lines))
    alike = [each.key for each in question.measures if each.board and each.unit == measure.unit]
    hottest = max(figure.estimate.value for key in alike for figure in cell.measures[key])
    scale = f"{hottest:.1f} {measure.unit.lower()}" if measure.unit else wording.percent(hottest)
    caption = f"{measure.caption} A larger, darker disc is more. North is at the top."
    return Panel(measure.title, board_legend(board, scale), board_chart(board, spots, hottest), caption)


def _regions_at(board: Board, row: float, column: float) -> str:
    rows, columns = ((math.floor(at), math.ceil(at)) for at in (row, column))
    return ", ".join(dict.fromkeys(board.regions[board.grid[down][across]] for down in rows for across in columns))


def _table(measures: list[Measure], cell: CellFigures) -> Table:
    rows: list[tuple[str, ...]] = [
        (measure.title, figure.row, f"{figure.games:,}", summaries.figure_text(measure, figure))
        for measure in measures
        for figure in cell.measures[measure.key]
    ]
    return Table("The numbers for these charts", ("Chart", "Of", "Games", "Figure"), rows)
