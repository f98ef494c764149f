"""Charts with a row for each thing measured: dots or bars, with their intervals."""

import textwrap
from collections.abc import Sequence
from typing import Any

from workbench.pages.charts.style import BAND, INK, Dot, Series, axis_title, base_layout, escaped, hover_text
from workbench.pages.pieces import Figure

BAR = "#7db7db"
LONGEST_LABEL, ROOMY_LABEL, LABEL_END = 18, 12, 6
AXIS_HEIGHT, AXIS_TITLE_HEIGHT = 36, 20
TALL_ROW = 36  # has room for a label of two lines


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
        height=_axis_height(unit)
        + len(rows) * (18 + 11 * len(every_series) if is_staggered else 24)
        + 16 * (len(rows) == 1 and not is_staggered)
    )
    _lay_out_rows(layout, rows, span, even, tolerance, unit)
    if is_labelled:
        if max(map(len, rows)) > ROOMY_LABEL:
            layout["xaxis"]["nticks"] = 3  # long labels leave the axis little room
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
    layout = base_layout(height=_axis_height(unit) + len(rows) * (TALL_ROW if any(map(_is_long, rows)) else 28))
    span = (min(0, *(dot.estimate.low for dot in dots)), top)
    _lay_out_rows(layout, rows, span, even, 0, unit)
    layout["xaxis"]["nticks"] = 5
    for shape in layout.get("shapes", ()):
        shape["layer"] = "above"
    _write_figures(layout, dots, [{"x": min(dot.estimate.high, top), "y": rows.index(dot.row)} for dot in dots])
    return {"data": [trace], "layout": layout}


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
        "ticktext": [_label(row, may_wrap=layout["height"] >= AXIS_HEIGHT + len(rows) * TALL_ROW) for row in rows],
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


def _axis_height(unit: str) -> int:
    return AXIS_HEIGHT + AXIS_TITLE_HEIGHT * bool(unit)


def _is_long(label: str) -> bool:
    return len(label) > LONGEST_LABEL


def _label(text: str, may_wrap: bool) -> str:
    first, *rest = textwrap.wrap(text, LONGEST_LABEL) if _is_long(text) and may_wrap and text.strip() else [text]
    parts = [first, " ".join(rest)] if rest and " " in text[: LONGEST_LABEL + 1] else [text]
    return "<br>".join(escaped(_shortened(part)) for part in parts)


def _shortened(label: str) -> str:
    """Its end is kept too, because long names often differ only there."""
    return f"{label[: LONGEST_LABEL - LABEL_END - 1]}…{label[-LABEL_END:]}" if _is_long(label) else label
