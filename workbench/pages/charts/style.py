"""What all charts share: colours, layout, and the escaping of text, since Plotly reads labels as HTML."""

import html
import textwrap
from dataclasses import dataclass
from typing import Any

from workbench.pages.pieces import LegendEntry
from workbench.stats.estimates import Estimate

INK, MUTED, GRID, BAND = "#1d2329", "#59626b", "#eceef0", "rgba(120, 135, 145, 0.17)"
FONT = "system-ui, Segoe UI, Helvetica, Arial, sans-serif"
HOVER_WIDTH = 36


@dataclass(frozen=True)
class Look:
    colour: str
    symbol: str
    glyph: str  # the symbol as text


# Okabe and Ito's colour-blind safe palette. Shapes repeat what the colours say.
LOOKS = (
    Look("#0072b2", "circle", "●"),
    Look("#e69f00", "square", "■"),
    Look("#009e73", "diamond", "◆"),
    Look("#cc79a7", "triangle-up", "▲"),
    Look("#56b4e9", "triangle-down", "▼"),
    Look("#d55e00", "star", "★"),
    Look("#332288", "cross", "✚"),
    Look("#7d6b1e", "x", "✖"),
)


@dataclass(frozen=True)
class Series:
    name: str
    look: Look

    @property
    def legend_entry(self) -> LegendEntry:
        return LegendEntry(self.name, self.look.colour, self.look.glyph)


@dataclass(frozen=True)
class Dot:
    series: Series
    row: str
    estimate: Estimate
    text: str  # the same in words
    remark: str


def base_layout(height: int) -> dict[str, Any]:
    # Fixed ranges leave a finger free to scroll the page.
    axis = {"fixedrange": True, "automargin": True, "zeroline": False, "showgrid": False, "gridcolor": GRID}
    return {
        "height": height,
        "margin": {"l": 8, "r": 14, "t": 8, "b": 26},
        "font": {"family": FONT, "size": 12, "color": MUTED},
        "showlegend": False,
        "dragmode": False,
        "hovermode": "closest",
        "hoverlabel": {"bgcolor": "#fff", "align": "left", "font": {"family": FONT, "color": INK}},
        "xaxis": axis | {"nticks": 7, "tickangle": 0},
        "yaxis": axis | {"ticklabelstandoff": 6},
    }


def axis_title(text: str) -> dict[str, Any]:
    return {"title": {"text": escaped(text), "standoff": 6, "font": {"size": 12}}}


def faint(colour: str) -> str:
    red, green, blue = bytes.fromhex(colour.removeprefix("#"))
    return f"rgba({red}, {green}, {blue}, 0.14)"


def hover_text(*lines: str) -> str:
    return "<br>".join(escaped(part) for line in lines for part in textwrap.wrap(line, HOVER_WIDTH))


def escaped(text: str) -> str:
    return html.escape(text, quote=False)  # Plotly does not decode &quot;
