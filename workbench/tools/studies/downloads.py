"""A study's figures as CSV files, with each number in a cell of its own."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from workbench.pages.csv_files import Value, as_csv
from workbench.pages.pieces import Download
from workbench.runs.settings import Cell
from workbench.stats.estimates import Estimate
from workbench.stats.line_ups import line_up_name
from workbench.stats.scorecards import figure_name
from workbench.stats.targets import Judged
from workbench.tools.studies import showing
from workbench.tools.studies.differences import Difference


@dataclass(frozen=True)
class Line:
    cell: Cell
    of: Sequence[Value]  # which variant or component
    figure: str
    games: int
    estimate: Estimate
    verdict: str = ""


def figures_file(name: str, about: str, of: Sequence[str], lines: Iterable[Line]) -> list[Download]:
    """None if there are no lines."""
    rows = [
        (
            *(each.cell.players, line_up_name(each.cell), *each.of, each.figure, each.games),
            *(each.estimate.value, each.estimate.low, each.estimate.high, each.verdict),
        )
        for each in lines
    ]
    columns = ("players", "bots", *of, "figure", "games", "value", "low", "high", "verdict")
    return [Download(f"{name}.csv", f"{about} Shares run from 0 to 1.", as_csv(columns, rows))] if rows else []


def difference_lines(cell: Cell, of: Sequence[Value], found: Iterable[Difference]) -> Iterator[Line]:
    for each in found:
        if each.metric.is_shown:
            yield Line(cell, of, showing.heading(each.metric.title), each.games, each.estimate, showing.reading(each))


def level_lines(
    cell: Cell, of: Sequence[Value], games: int, figures: Mapping[str, Estimate], judged: Iterable[Judged], noun: str
) -> Iterator[Line]:
    verdicts = {each.key: each.standing.value for each in judged}
    for key, figure in figures.items():
        yield Line(cell, of, figure_name(key, noun).capitalize(), games, figure, verdicts.get(key, ""))


def as_numbers(values: Iterable[str]) -> list[Value]:
    return [int(each) if each.removeprefix("-").isdecimal() else each for each in values]
