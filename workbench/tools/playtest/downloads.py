"""A playtest's figures as CSV files, for every cell."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from workbench.engine.description import Scores
from workbench.engine.measures import Question, Roster
from workbench.pages.csv_files import Value, as_csv
from workbench.pages.pieces import Download
from workbench.stats.cells import CellFigures, in_reading_order
from workbench.stats.counts import bin_width
from workbench.stats.estimates import Estimate
from workbench.tools.playtest.analysis import Analysis

Row = Sequence[Value]

ESTIMATE_COLUMNS = ("games", "value", "low", "high")
NO_ESTIMATE = (None, None, None)
MOST_BINS = 256


def playtest_downloads(analysis: Analysis) -> list[Download]:
    cells, noun = in_reading_order(analysis.cells), analysis.description.role_noun
    has_scores = analysis.description.scores is not Scores.NONE

    def file(
        name: str, about: str, columns: Sequence[str], rows_of: Callable[[CellFigures], Iterator[Row]]
    ) -> Download:
        rows = ((cell.players, cell.line_up, *row) for cell in cells for row in rows_of(cell))
        return Download(f"{name}.csv", about, as_csv(("players", "bots", *columns), rows))

    files = [
        file(
            "figures",
            "Each figure with its range. Shares run from 0 to 1.",
            ("figure", "of", *ESTIMATE_COLUMNS),
            lambda cell: _figures(cell, noun, has_scores),
        ),
        file(
            "distributions",
            "How often each value came up.",
            ("figure", "from", "to", "count"),
            lambda cell: _distributions(cell, has_scores),
        ),
    ]
    if any(cell.match_ups for cell in cells):
        about = f"How often each {noun} finished ahead of each other."
        files.append(file("match-ups", about, (noun, "against", *ESTIMATE_COLUMNS), _match_ups))
    for question in {each.anchor: each for cell in cells for each in cell.tally.questions}.values():
        if roster := question.roster:
            measured = [f"{each.title}{part}" for each in question.measures for part in ("", " low", " high")]
            counted = [f"{each.title} games" for each in question.measures]
            headings = ("games", roster.noun, "rules text", *roster.columns, *measured, *counted)
            columns = [each.lower() for each in headings]
            rows_of = partial(_components, question, roster)
            about = f"Each {roster.noun}. Shares run from 0 to 1. Games is the fewest behind any figure in the row."
            files.append(file(question.anchor, about, columns, rows_of))
    return files


def _parts(estimate: Estimate) -> tuple[float, float, float]:
    return estimate.value, estimate.low, estimate.high


def _figures(cell: CellFigures, role_noun: str, has_scores: bool) -> Iterator[Row]:
    for noun, edges in (("seat", cell.seats), (role_noun, cell.roles)):
        for edge in edges:
            yield f"Share of wins by {noun}", edge.name, edge.games, *_parts(edge.share)
            if edge.points:
                yield f"Edge in points by {noun}", edge.name, edge.games, *_parts(edge.points)
    for rate in filter(None, (cell.win_rate, *cell.level_rates, *cell.role_rates)):
        yield "Win rate", rate.name, rate.games, *_parts(rate.share)
    for bot, won in cell.bot_shares.items():
        yield "Share of wins by bot, per seat", bot, cell.games, *_parts(won)
    of_scores = {"Winner's lead": cell.margin, "First to last": cell.first_to_last, "Winning score": cell.winning_score}
    of_any_game = {"Share unfinished": cell.unfinished, "Turns": cell.turns}
    if cell.has_rivals:
        first = cell.seats[0].share.minus(cell.tally.even)
        of_any_game = {"First-player advantage": first, "Share with no single winner": cell.shared_wins} | of_any_game
    else:
        of_scores = {"Score": cell.winning_score}
    for title, estimate in (of_any_game | of_scores if has_scores else of_any_game).items():
        yield title, "", cell.games, *_parts(estimate)
    for measure in (each for question in cell.tally.questions if not question.roster for each in question.measures):
        for figure in cell.measures[measure.key]:
            yield measure.title, figure.row, figure.games, *_parts(figure.estimate)


def _distributions(cell: CellFigures, has_scores: bool) -> Iterator[Row]:
    tally = cell.tally
    gaps = {"Winner's lead": tally.margins, "First to last": tally.first_to_last} if cell.has_rivals else {}
    scores = gaps | {"Final score": tally.scores}
    for title, histogram in ((scores if has_scores else {}) | {"Turns": tally.turns}).items():
        width = max(bin_width(histogram.lowest, histogram.highest, MOST_BINS), histogram.width)
        for start, count in sorted(histogram.binned(width).items()):
            yield title, start, start + width - 1, count


def _match_ups(cell: CellFigures) -> Iterator[Row]:
    for each in cell.match_ups:
        yield each.role, each.rival, each.games, *_parts(each.ahead)


def _components(question: Question, roster: Roster, cell: CellFigures) -> Iterator[Row]:
    columns = [{each.row: each for each in cell.measures.get(measure.key, ())} for measure in question.measures]
    for component in roster.components:
        numbers = (int(each) if each.lstrip("-").isdecimal() else each for each in component.numbers)
        found = [column.get(component.name) for column in columns]
        parts = (part for figure in found for part in (_parts(figure.estimate) if figure else NO_ESTIMATE))
        games = [figure.games if figure else 0 for figure in found]
        yield min(filter(None, games), default=0), component.name, component.text, *numbers, *parts, *games
