"""A game's own statistics, declared as pure functions of its outcomes. The workbench tallies, bounds and draws them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from numpy.typing import NDArray

from workbench.games.outcome import Outcomes

ByGameAndRow = Callable[[Outcomes], NDArray[Any]]


@dataclass(frozen=True)
class Board:
    """A map to draw a measure on."""

    regions: tuple[str, ...]
    grid: tuple[tuple[int, ...], ...]  # each square's region, by row and column
    spots: tuple[tuple[float, float], ...]  # the row and column of each of the measure's rows; halves lie on lines


@dataclass(frozen=True)
class Measure:
    """Figures that are each an average over games. A game is one sample, so it gives one number for each row."""

    key: str  # in the JSON
    title: str
    caption: str
    rows: tuple[str, ...]
    count: ByGameAndRow  # whole numbers
    unit: str = ""  # what is counted; empty for a share, whose counts run from 0 to `per`
    per: int = 1  # what each count is divided by, such as the number of players
    among: ByGameAndRow | None = None  # which games count, if not all
    even: float | None = None  # a share to mark on the chart
    board: Board | None = None
    summary: str = ""  # a clause, where `{0}` is the first row's figure, and `{lowest}` and `{highest}` name theirs


@dataclass(frozen=True)
class Question:
    """A section of the report. Its answer is made of its measures' summaries."""

    anchor: str
    question: str
    explanation: str
    measures: tuple[Measure, ...]
