"""What a section of a page is made of. Every string is plain text, and each piece has a macro in pieces.html."""

from dataclasses import dataclass
from typing import Any, ClassVar

from workbench.pages.replays import Replays

Figure = dict[str, Any]  # Plotly's JSON. Its Python classes would add to the time that every small run takes.


@dataclass(frozen=True)
class Paragraph:
    macro: ClassVar[str] = "paragraph"
    text: str


@dataclass(frozen=True)
class Note:
    """Small print, folded away under its title."""

    macro: ClassVar[str] = "note"
    title: str
    text: str


@dataclass(frozen=True)
class Table:
    """Folded away under its title until the reader opens it."""

    macro: ClassVar[str] = "table"
    title: str
    columns: tuple[str, ...]
    rows: list[tuple[str, ...]]
    is_open: bool = False


@dataclass(frozen=True)
class LegendEntry:
    label: str
    colour: str
    glyph: str


@dataclass(frozen=True)
class Panel:
    title: str
    legend: list[LegendEntry]
    figure: Figure
    caption: str = ""


@dataclass(frozen=True)
class Charts:
    """Panels side by side, as many as fit."""

    macro: ClassVar[str] = "charts"
    title: str
    caption: str
    panels: list[Panel]


@dataclass(frozen=True)
class Tile:
    title: str
    figure: str
    span: str  # its range
    caption: str


@dataclass(frozen=True)
class Tiles:
    """A few figures in large type."""

    macro: ClassVar[str] = "tiles"
    tiles: list[Tile]


@dataclass(frozen=True)
class Card:
    anchor: str  # of the section that backs it up
    title: str
    evidence: str
    advice: str


@dataclass(frozen=True)
class Cards:
    macro: ClassVar[str] = "cards"
    cards: list[Card]


@dataclass(frozen=True)
class Entry:
    """A figure in a `Grid` or a `Sortable`."""

    text: str
    span: str = ""
    value: float | None = None  # to sort by
    weight: float = 0.0  # how long its bar or how deep its shade is, up to 1; below 0 it has the other colour


@dataclass(frozen=True)
class Grid:
    """Each of some things against each other."""

    macro: ClassVar[str] = "grid"
    title: str
    caption: str
    names: list[str]
    entries: list[list[Entry | None]]


@dataclass(frozen=True)
class SortableRow:
    name: str
    text: str
    entries: list[Entry]


@dataclass(frozen=True)
class Sortable:
    macro: ClassVar[str] = "sortable"
    noun: str
    columns: list[tuple[str, str]]  # a heading and its unit
    rows: list[SortableRow]
    glossary: list[tuple[str, str]]


@dataclass(frozen=True)
class Gauge:
    """People's figure beside the range that luck could give to as few games of the bots'."""

    name: str
    games: str
    people: str
    bots: str
    span: str
    verdict: str
    tone: str
    band: tuple[float, float]  # these three from 0 to 1 along the gauge
    line: float
    dot: float


@dataclass(frozen=True)
class Gauges:
    macro: ClassVar[str] = "gauges"
    title: str
    bots: str
    rows: list[Gauge]
    is_open: bool


@dataclass(frozen=True)
class Command:
    macro: ClassVar[str] = "command"
    text: str


@dataclass(frozen=True)
class Download:
    file_name: str
    about: str
    text: str


@dataclass(frozen=True)
class Downloads:
    macro: ClassVar[str] = "downloads"
    files: list[Download]


Piece = Paragraph | Note | Table | Charts | Tiles | Cards | Grid | Sortable | Gauges | Command | Downloads | Replays
