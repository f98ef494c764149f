"""A page is a list of sections, and a section a list of shared pieces. Every string in them is plain text."""

from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from typing import Any, ClassVar

from jinja2 import Environment, PackageLoader, StrictUndefined

from workbench.report.replays import Replays

Figure = dict[str, Any]  # Plotly's JSON. Its Python classes would add to the time that every small run takes.


@dataclass(frozen=True)
class Paragraph:
    macro: ClassVar[str] = "paragraph"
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


@dataclass(frozen=True)
class Charts:
    """Panels side by side, as many as fit."""

    macro: ClassVar[str] = "charts"
    title: str
    caption: str
    panels: list[Panel]


Piece = Paragraph | Table | Charts | Replays


@dataclass(frozen=True)
class Section:
    anchor: str
    question: str
    answer: str  # a paragraph for each line
    pieces: list[Piece]


@dataclass(frozen=True)
class KeyPoint:
    anchor: str  # of the section that backs it up
    label: str
    tone: str  # a class in page.css
    headline: str
    evidence: str


@dataclass(frozen=True)
class Page:
    kind: str
    title: str
    subtitle: str
    key_points: list[KeyPoint]
    notes: list[str]
    sections: list[Section]


def write_page(page: Page, path: Path) -> None:
    templates = Environment(
        loader=PackageLoader("workbench.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    assets = files("workbench.report") / "assets"
    html = templates.get_template("page.html").render(
        page=page,
        style=(assets / "page.css").read_text(encoding="utf-8"),
        script=(assets / "page.js").read_text(encoding="utf-8"),
        plotly=(files("plotly") / "package_data" / "plotly.min.js").read_text(encoding="utf-8"),
    )
    # A command line can carry half a character, which must not cost the user the report.
    path.write_text(html, encoding="utf-8", errors="replace")
