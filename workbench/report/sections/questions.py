"""The sections that a game declares for itself."""

import math
from collections.abc import Sequence

from workbench.analysis import wording
from workbench.analysis.cells import CellFigures, by_player_count, in_reading_order, leading, telling_of_seats
from workbench.analysis.measures import Figure
from workbench.games.measures import Board, Measure, Question
from workbench.report.boards import Spot, board_chart, board_legend
from workbench.report.cell_pieces import series_of
from workbench.report.charts import Dot, dot_chart
from workbench.report.page import Charts, Panel, Paragraph, Piece, Section, Table

PADDING = 0.06  # of a chart's span, at each end
PICKED = "The highest and lowest are picked from many figures, so a near rival may be the true one."


def question_sections(cells: Sequence[CellFigures]) -> list[Section]:
    """A game may ask a question at some player counts only."""
    asked = {question.anchor: question for cell in cells for question in cell.tally.questions}
    return [
        _section(question, [cell for cell in cells if anchor in (each.anchor for each in cell.tally.questions)])
        for anchor, question in asked.items()
    ]


def _section(question: Question, cells: Sequence[CellFigures]) -> Section:
    picks = any(word in measure.summary for measure in question.measures for word in ("{highest}", "{lowest}"))
    pieces: list[Piece] = [Paragraph(f"{question.explanation} {PICKED}" if picks else question.explanation)]
    for measure in question.measures:
        measured = [cell for cell in (leading(cells) if measure.board else cells) if cell.measures.get(measure.key)]
        if measured:
            shown = telling_of_seats(measured)
            chart = _maps(question, measure, shown) if measure.board else _dots(measure, shown, cells)
            pieces += [chart, _table(measure, measured)]
    answers = [answer for cell in leading(cells) if (answer := _answer(question, cell))]
    return Section(question.anchor, question.question, "\n".join(answers), pieces)


def _answer(question: Question, cell: CellFigures) -> str:
    clauses = []
    for key in (measure.key for measure in question.measures if measure.key in cell.measures):
        measure, figures = cell.tally.measures[key].measure, cell.measures[key]
        if measure.summary and len(figures) == len(measure.rows):
            lowest, *_, highest = sorted(figures * 2, key=lambda figure: figure.estimate.value)
            named = {"lowest": lowest, "highest": highest}
            clauses.append(
                measure.summary.format(
                    *(_text(measure, figure) for figure in figures),
                    **{word: f"{figure.row}, at {_text(measure, figure)}" for word, figure in named.items()},
                )
            )
    where = f"With {wording.player_counts([cell])} ({wording.line_ups([cell])})"
    return f"{where}, {'; '.join(clauses)}." if clauses else ""


def _text(measure: Measure, figure: Figure) -> str:
    return wording.fine_range(figure.estimate) if measure.unit else wording.percent_range(figure.estimate)


def _dots(measure: Measure, cells: Sequence[CellFigures], all_cells: Sequence[CellFigures]) -> Charts:
    """One scale for every panel. It starts from zero, so that small differences look small."""
    estimates = [figure.estimate for cell in cells for figure in cell.measures[measure.key]]
    evens = [cell.tally.measures[measure.key].measure.even or 0 for cell in cells]
    low, high = min(0, *(each.low for each in estimates)), max(*evens, *(each.high for each in estimates))
    span = (low, high + PADDING * (high - low) if measure.unit else min(high * (1 + PADDING), 1))
    panels = []
    for players, group in by_player_count(cells).items():
        own, series = group[0].tally.measures[measure.key].measure, [series_of(cell, all_cells) for cell in group]
        dots = [
            Dot(look, figure.row, figure.estimate, _text(own, figure), f"Counted in {wording.games(figure.games)}")
            for look, cell in zip(series, group, strict=True)
            for figure in cell.measures[measure.key]
        ]
        chart = dot_chart(own.rows, dots, span, own.even, unit=own.unit)
        panels.append(Panel(f"{players} players", [look.legend_entry for look in series], chart))
    line = " The upright line is an even share." if measure.even is not None else ""
    return Charts(measure.title, measure.caption + line, panels)


def _maps(question: Question, measure: Measure, cells: Sequence[CellFigures]) -> Charts:
    """A question's maps in the same unit share a scale, so that they can be compared."""
    alike = [each.key for each in question.measures if each.board and each.unit == measure.unit]
    panels = []
    for cell in cells:
        own, figures = cell.tally.measures[measure.key].measure, cell.measures[measure.key]
        assert own.board is not None
        places, spots = dict(zip(own.rows, own.board.spots, strict=True)), []
        for figure in figures:
            lines = (f"{figure.row}: {_text(own, figure)}", _regions_at(own.board, *places[figure.row]))
            spots.append(Spot(*places[figure.row], figure.estimate.value, lines))
        hottest = max(figure.estimate.value for key in alike for figure in cell.measures.get(key, ()))
        scale = f"{hottest:.1f} {own.unit.lower()}" if own.unit else wording.percent(hottest)
        title, legend = f"{cell.players} players, {wording.line_ups([cell])}", board_legend(own.board, scale)
        panels.append(Panel(title, legend, board_chart(own.board, spots, hottest)))
    return Charts(measure.title, f"{measure.caption} A larger, darker disc is more. North is at the top.", panels)


def _regions_at(board: Board, row: float, column: float) -> str:
    rows, columns = ((math.floor(at), math.ceil(at)) for at in (row, column))
    return ", ".join(dict.fromkeys(board.regions[board.grid[down][across]] for down in rows for across in columns))


def _table(measure: Measure, cells: Sequence[CellFigures]) -> Table:
    rows: list[tuple[str, ...]] = [
        (str(cell.players), cell.line_up, figure.row, f"{figure.games:,}", _text(measure, figure))
        for cell in in_reading_order(cells)
        for figure in cell.measures[measure.key]
    ]
    return Table("The numbers for this chart", ("Players", "Bots", "Of", "Games", measure.unit or "Share"), rows)
