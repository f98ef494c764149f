"""A game's own statistics, declared as pure functions of its outcomes. The workbench tallies, bounds and draws them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from numpy.typing import NDArray

from workbench.engine.description import Component
from workbench.engine.outcome import Outcomes

Array = NDArray[Any]
ByGameAndRow = Callable[[Outcomes], Array]


@dataclass(frozen=True)
class Board:
    """A map to draw a measure on."""

    regions: tuple[str, ...]
    grid: tuple[tuple[int, ...], ...]  # each square's region, by row and column
    spots: tuple[tuple[float, float], ...]  # the row and column of each of the measure's rows; halves lie on lines


@dataclass(frozen=True)
class Cue:
    """Something to watch for at a real table, if a measure's first row is surely above a level."""

    above: float
    question: str
    advice: str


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
    out_of: ByGameAndRow | None = None  # makes it a share of these, such as battles, and not of games
    axis: str = ""  # if the rows are moments in order, what they count; it is then drawn as a line
    cue: Cue | None = None


@dataclass(frozen=True)
class Roster:
    """Components that are the rows of all a question's measures, which then make one table."""

    noun: str
    columns: tuple[str, ...]
    components: tuple[Component, ...]


@dataclass(frozen=True)
class Question:
    """A section of the report. Its answer is made of its measures' summaries."""

    anchor: str
    question: str
    explanation: str
    measures: tuple[Measure, ...]
    needs_review: bool = False  # whether it counts only the games that were reviewed
    roster: Roster | None = None
