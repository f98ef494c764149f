"""The kinds of chart that sections share. They take plain text and escape it, since Plotly reads labels as HTML."""

import html
import math
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle
from typing import Any

from workbench.analysis import wording
from workbench.analysis.counts import Histogram, bin_width
from workbench.analysis.estimates import Estimate
from workbench.report.page import Figure, LegendEntry

INK, MUTED, GRID, BAND = "#1d2329", "#59626b", "#eceef0", "rgba(120, 135, 145, 0.17)"
FONT = "system-ui, Segoe UI, Helvetica, Arial, sans-serif"
BAR = "#7db7db"
LONGEST_LABEL = 18
MOST_TICKS = 10
DASHES = {"solid": "▇", "2px,2px": "┈┈", "7px,3px": "╌╌"}  # so that colour is not all that parts outlines; with glyphs
HOVER_WIDTH = 36
MOST_BARS = 48
TAIL = 0.005  # the share at each end of a distribution that may be left off, so that a freak game cannot squash it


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


def dot_chart(
    rows: Sequence[str],
    dots: Sequence[Dot],
    span: tuple[float, float],
    even: float | None,
    tolerance: float = 0.0,
    unit: str = "",
    is_staggered: bool = True,
    is_labelled: bool = False,
) -> Figure:
    """Dots with intervals, a row for each thing measured, and a line at `even` inside a band of `tolerance`.

    Without a `unit`, the figures are shares. Series need no staggering if each row has only one dot. If it
    `is_labelled`, the first series has its figures written beside it.
    """
    every_series = list(dict.fromkeys(dot.series for dot in dots))
    traces = []
    for place, series in enumerate(every_series):
        own = [dot for dot in dots if dot.series == series]
        offset = (place - (len(every_series) - 1) / 2) / (len(every_series) + 1.5) * is_staggered
        traces.append(_dot_trace(series, own, [rows.index(dot.row) + offset for dot in own]))
    layout = base_layout(
        height=(56 if unit else 36)
        + len(rows) * (18 + 11 * len(every_series) if is_staggered else 24)
        + 16 * (len(rows) == 1 and not is_staggered)
    )
    _lay_out_rows(layout, rows, span, even, tolerance, unit)
    if is_labelled:
        first = [dot for dot in dots if dot.series == every_series[0]]
        places = [{"xref": "paper", "x": 1, "y": height} for height in traces[0]["y"]]
        _write_figures(layout, first, places)
    return {"data": traces, "layout": layout}


def bar_chart(rows: Sequence[str], dots: Sequence[Dot], top: float, even: float | None, unit: str) -> Figure:
    """One series, as bars from zero with their figures beside them."""
    heights = [float(rows.index(dot.row)) for dot in dots]
    trace = _dot_trace(dots[0].series, dots, heights)
    del trace["mode"]
    trace |= {"type": "bar", "orientation": "h", "width": 0.62, "marker": {"color": BAR}}
    trace["error_x"] |= {"color": INK, "thickness": 1.5}
    layout = base_layout(height=(56 if unit else 36) + len(rows) * (36 if any(map(_is_long, rows)) else 28))
    span = (min(0, *(dot.estimate.low for dot in dots)), top)
    _lay_out_rows(layout, rows, span, even, 0, unit)
    layout["xaxis"]["nticks"] = 5
    for shape in layout.get("shapes", ()):
        shape["layer"] = "above"
    _write_figures(layout, dots, [{"x": min(dot.estimate.high, top), "y": rows.index(dot.row)} for dot in dots])
    return {"data": [trace], "layout": layout}


def line_chart(moments: Sequence[str], dots: Sequence[Dot], axis: str, even: float | None, unit: str) -> Figure:
    """One series over time, in a ribbon of its intervals."""
    colour, places = dots[0].series.look.colour, [moments.index(dot.row) for dot in dots]
    ribbon = {
        "type": "scatter",
        "mode": "none",
        "x": places + places[::-1],
        "y": [dot.estimate.high for dot in dots] + [dot.estimate.low for dot in reversed(dots)],
        "fill": "toself",
        "fillcolor": faint(colour),
        "hoverinfo": "skip",
    }
    line = {
        "type": "scatter",
        "mode": "lines+markers",
        "x": places,
        "y": [dot.estimate.value for dot in dots],
        "line": {"color": colour, "width": 2.5},
        "marker": {"color": colour, "size": 6},
        "cliponaxis": False,
        "hoverinfo": "text",
        "hovertext": [hover_text(f"{axis}: {dot.row}", dot.text, dot.remark) for dot in dots],
    }
    layout, step = base_layout(height=230), math.ceil(len(moments) / MOST_TICKS)
    ticks = [*range(0, len(moments) - step, step), len(moments) - 1]
    layout["xaxis"] |= axis_title(axis) | {"tickvals": ticks, "ticktext": [escaped(moments[tick]) for tick in ticks]}
    layout["yaxis"] |= {"showgrid": True, "rangemode": "tozero"} | (
        {} if unit else {"tickformat": ".0%", "range": [0, 1.02], "dtick": 0.25}
    )
    if even is not None:
        level = {"xref": "paper", "y0": even, "y1": even, "line": {"color": INK, "width": 1}}
        layout["shapes"] = [level | {"type": "line", "x0": 0, "x1": 1}]
        label = {"text": "an even share", "xanchor": "right", "yanchor": "top", "showarrow": False}
        layout["annotations"] = [label | {"xref": "paper", "x": 1, "y": even}]
    return {"data": [ribbon, line], "layout": layout}


def _write_figures(layout: dict[str, Any], dots: Sequence[Dot], places: list[dict[str, Any]]) -> None:
    beside = {"xanchor": "left", "xshift": 3, "showarrow": False, "bgcolor": "#fff", "font": {"color": INK}}
    layout["margin"]["r"] = 50
    layout["annotations"] = [
        beside | place | {"text": escaped(dot.text.partition(" ")[0])} for dot, place in zip(dots, places, strict=True)
    ]


def _lay_out_rows(
    layout: dict[str, Any],
    rows: Sequence[str],
    span: tuple[float, float],
    even: float | None,
    tolerance: float,
    unit: str,
) -> None:
    layout["xaxis"] |= {"range": list(span), "showgrid": True} | (axis_title(unit) if unit else {"tickformat": ".1~%"})
    layout["yaxis"] |= {
        "range": [len(rows) - 0.5, -0.5],
        "tickvals": list(range(len(rows))),
        "ticktext": [_label(row, lines=2 if layout["height"] >= len(rows) * 36 + 36 else 1) for row in rows],
        "tickfont": {"color": INK},
    }
    if even is not None:
        # Plotly draws between the grid and the marks only what is tied to both axes.
        upright = {"yref": "y", "y0": -0.5, "y1": len(rows) - 0.5, "layer": "between"}
        band = {"type": "rect", "x0": even - tolerance, "x1": even + tolerance, "fillcolor": BAND, "line": {"width": 0}}
        line = {"type": "line", "x0": even, "x1": even, "line": {"color": INK, "width": 1}}
        layout["shapes"] = [upright | band, upright | line]


def _dot_trace(series: Series, dots: Sequence[Dot], heights: list[float]) -> dict[str, Any]:
    return {
        "type": "scatter",
        "mode": "markers",
        "x": [dot.estimate.value for dot in dots],
        "y": heights,
        "error_x": {
            "array": [dot.estimate.high - dot.estimate.value for dot in dots],
            "arrayminus": [dot.estimate.value - dot.estimate.low for dot in dots],
            "color": series.look.colour,
            "width": 0,
        },
        "marker": {"color": series.look.colour, "symbol": series.look.symbol, "size": 8},
        "cliponaxis": False,
        "hoverinfo": "text",
        "hovertext": [hover_text(dot.row, dot.text, series.name, dot.remark) for dot in dots],
    }


def shared_bins(histograms: Sequence[Histogram]) -> range:
    """The first value of each bin, for distributions that are to be compared."""
    lowest = min(histogram.quantile(TAIL) for histogram in histograms)
    highest = max(histogram.quantile(1 - TAIL) for histogram in histograms)
    width = max(bin_width(lowest, highest, MOST_BARS), *(histogram.width for histogram in histograms))
    if width == 1 and any(histogram.skips_every_other() for histogram in histograms):
        width = 2  # such as the lead between two players who share a fixed total, which would look like a comb
    return range(lowest // width * width, highest + 1, width)


def distribution_chart(histograms: Sequence[tuple[Series, Histogram]], bins: range, unit: str) -> Figure:
    """Outlines of histograms laid over each other, the first one filled."""
    traces = [_outline_trace(series, histogram, bins) for series, histogram in histograms]
    for trace, dash in zip(traces, cycle(DASHES)):
        trace["line"]["dash"] = dash
    traces[0] |= {"fill": "tozeroy", "fillcolor": faint(histograms[0][0].look.colour)}
    layout = base_layout(height=180)
    layout["xaxis"] |= axis_title(unit)
    layout["yaxis"] |= {"tickformat": ".1~%", "rangemode": "tozero", "showgrid": True, "nticks": 4}
    return {"data": traces, "layout": layout}


def _outline_trace(series: Series, histogram: Histogram, bins: range) -> dict[str, Any]:
    counts = histogram.binned(bins.step)
    shares = [counts[start] / histogram.sums.count for start in bins]
    names = [f"{start:,}" if bins.step == 1 else f"{start:,} to {start + bins.step - 1:,}" for start in bins]
    hovers = [
        hover_text(f"{name}: {wording.percent(share)}", series.name) for name, share in zip(names, shares, strict=True)
    ]
    # A point at each outer edge closes the outline.
    return {
        "type": "scatter",
        "mode": "lines",
        "x": [start + (bins.step - 1) / 2 for start in (bins[0] - bins.step, *bins, bins[-1] + bins.step)],
        "y": [0, *shares, 0],
        "line": {"color": series.look.colour, "shape": "hvh", "width": 1.6},
        "hoverinfo": ["skip", *["text"] * len(bins), "skip"],
        "hovertext": ["", *hovers, ""],
    }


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


def _is_long(label: str) -> bool:
    return len(label) > LONGEST_LABEL


def _label(text: str, lines: int) -> str:
    first, *rest = textwrap.wrap(text, LONGEST_LABEL) if _is_long(text) and lines > 1 and text.strip() else [text]
    parts = [first, " ".join(rest)] if rest and " " in text[: LONGEST_LABEL + 1] else [text]
    return "<br>".join(escaped(part[: LONGEST_LABEL - 1] + "…" if _is_long(part) else part) for part in parts)


def hover_text(*lines: str) -> str:
    return "<br>".join(escaped(part) for line in lines for part in textwrap.wrap(line, HOVER_WIDTH))


def escaped(text: str) -> str:
    return html.escape(text, quote=False)  # Plotly does not decode &quot;
