"""A table with a row for each component."""

from workbench.engine.measures import Measure, Question
from workbench.pages.pieces import Entry, Paragraph, Piece, Sortable, SortableRow
from workbench.stats import wording
from workbench.stats.cells import CellFigures
from workbench.tools.playtest import summaries

DESCRIPTIVE = (
    "This table is descriptive: it shows what happened, not how strong each {noun} is. To measure that, use the "
    "command workbench impact, which changes one component at a time and plays the same deals again."
)
NO_FIGURE = Entry("\N{EN DASH}")


def roster_pieces(question: Question, cell: CellFigures, remarks: str) -> list[Piece]:
    roster = question.roster
    assert roster is not None
    columns = [_column(measure, cell) for measure in question.measures]
    rows = [
        SortableRow(
            component.name,
            component.text,
            [*map(_printed, component.numbers), *(column.get(component.name, NO_FIGURE) for column in columns)],
        )
        for component in roster.components
    ]
    headings = [
        *((each, "") for each in roster.columns),
        *((each.title, each.unit.lower()) for each in question.measures),
    ]
    glossary = [
        *((measure.title, measure.caption) for measure in question.measures),
        ("A dash", "It has no such text, or this never came up."),
        ("Only so many games", f"Under {summaries.FEWEST_GAMES} games gave this figure, so it may well be luck."),
    ]
    return [
        Paragraph(DESCRIPTIVE.format(noun=roster.noun)),
        Sortable(roster.noun, headings, rows, glossary),
        Paragraph(remarks),
    ]


def _printed(number: str) -> Entry:
    return Entry(number, value=float(number) if number.lstrip("-").isdecimal() else None)


def _column(measure: Measure, cell: CellFigures) -> dict[str, Entry]:
    """A share's bar is full at all of it, and an average's at the largest in the column. A thin figure has none."""
    figures, entries = cell.measures[measure.key], {}
    solid = [figure for figure in figures if figure.games >= summaries.FEWEST_GAMES]
    full = max((figure.estimate.value for figure in solid), default=0) if measure.unit else 1
    for figure in figures:
        value = figure.estimate.value
        text, _, span = summaries.figure_text(measure, figure).partition(" ")
        text = f"{value:,.1f}" if measure.unit and value >= 1 else text  # one decimal is easier to scan down
        if figure in solid:
            span = span.strip("()").replace("% ", " ")
            entries[figure.row] = Entry(text, span, value, value / full if value > 0 else 0)
        else:
            entries[figure.row] = Entry(text, f"only {wording.games(figure.games)}", value)
    return entries
