"""A playtest's figures as CSV files, for every cell."""

from collections.abc import Iterator, Sequence

from workbench.analysis.cells import CellFigures, in_reading_order
from workbench.analysis.counts import bin_width
from workbench.analysis.estimates import Estimate
from workbench.analysis.playtest import Analysis
from workbench.games.description import Scores
from workbench.games.measures import Question
from workbench.report.csv_files import Value, as_csv
from workbench.report.page import Download

Row = Sequence[Value]

CELL_COLUMNS = ("players", "bots")
ESTIMATE_COLUMNS = ("games", "value", "low", "high")
MOST_BINS = 256


def playtest_downloads(analysis: Analysis) -> list[Download]:
    cells, has_scores = in_reading_order(analysis.cells), analysis.description.scores is not Scores.NONE
    noun = analysis.description.role_noun
    figures = [(*_of(cell), *row) for cell in cells for row in _figures(cell, noun, has_scores)]
    spreads = [(*_of(cell), *row) for cell in cells for row in _distributions(cell, has_scores)]
    files = [
        Download(
            "figures.csv",
            "Each figure with its range. Shares run from 0 to 1.",
            as_csv((*CELL_COLUMNS, "figure", "of", *ESTIMATE_COLUMNS), figures),
        ),
        Download(
            "distributions.csv",
            "How often each value came up.",
            as_csv((*CELL_COLUMNS, "figure", "from", "to", "count"), spreads),
        ),
    ]
    if met := [
        (*_of(cell), each.role, each.rival, each.games, *_parts(each.ahead))
        for cell in cells
        for each in cell.match_ups
    ]:
        text = as_csv((*CELL_COLUMNS, noun, "against", *ESTIMATE_COLUMNS), met)
        files.append(Download("match-ups.csv", f"How often each {noun} finished ahead of each other.", text))
    rosters = {question.anchor: question for cell in cells for question in cell.tally.questions if question.roster}
    return [*files, *(_roster(question, cells) for question in rosters.values())]


def _parts(estimate: Estimate) -> tuple[float, float, float]:
    return estimate.value, estimate.low, estimate.high


def _of(cell: CellFigures) -> Row:
    return cell.players, cell.line_up


def _figures(cell: CellFigures, role_noun: str, has_scores: bool) -> Iterator[Row]:
    for noun, edges in (("seat", cell.seats), (role_noun, cell.roles)):
        yield from ((f"Share of wins by {noun}", edge.name, edge.games, *_parts(edge.share)) for edge in edges)
    yield from (
        ("Share of wins by bot, per seat", bot, cell.games, *_parts(won)) for bot, won in cell.bot_shares.items()
    )
    averages: dict[str, Estimate] = {
        "First-player advantage": cell.seats[0].advantage,
        "Share with no single winner": cell.shared_wins,
        "Share unfinished": cell.unfinished,
        "Turns": cell.turns,
    }
    if has_scores:
        averages |= {
            "Winner's lead": cell.margin,
            "First to last": cell.first_to_last,
            "Winning score": cell.winning_score,
        }
    yield from ((title, "", cell.games, *_parts(estimate)) for title, estimate in averages.items())
    for measure in (each for question in cell.tally.questions if not question.roster for each in question.measures):
        yield from (
            (measure.title, each.row, each.games, *_parts(each.estimate)) for each in cell.measures[measure.key]
        )


def _distributions(cell: CellFigures, has_scores: bool) -> Iterator[Row]:
    tally = cell.tally
    scores = {"Winner's lead": tally.margins, "First to last": tally.first_to_last, "Final score": tally.scores}
    for title, histogram in ((scores if has_scores else {}) | {"Turns": tally.turns}).items():
        width = max(bin_width(histogram.lowest, histogram.highest, MOST_BINS), histogram.width)
        yield from (
            (title, start, start + width - 1, count) for start, count in sorted(histogram.binned(width).items())
        )


def _roster(question: Question, cells: Sequence[CellFigures]) -> Download:
    roster = question.roster
    assert roster is not None
    measured = [f"{measure.title.lower()}{part}" for measure in question.measures for part in ("", " low", " high")]
    rows: list[Row] = []
    for cell in cells:
        by_measure = [
            {each.row: _parts(each.estimate) for each in cell.measures.get(measure.key, ())}
            for measure in question.measures
        ]
        for component in roster.components:
            numbers = (int(each) if each.lstrip("-").isdecimal() else each for each in component.numbers)
            figures = (part for column in by_measure for part in column.get(component.name, (None,) * 3))
            games = cell.tally.reviewed_games if question.needs_review else cell.games
            rows.append((*_of(cell), games, component.name, component.text, *numbers, *figures))
    columns = (*CELL_COLUMNS, "games", roster.noun, "rules text", *map(str.lower, roster.columns), *measured)
    return Download(f"{question.anchor}.csv", f"The table of each {roster.noun}.", as_csv(columns, rows))
