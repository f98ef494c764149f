"""The charts of a sweep."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

from workbench.engine.targets import Band
from workbench.pages.charts.style import BAND, INK, LOOKS, axis_title, base_layout, escaped, faint, hover_text
from workbench.pages.pieces import Figure
from workbench.stats.estimates import Estimate

HEAT = [[0, "#f4f8fb"], [1, "#56a4d9"]]  # light enough throughout for dark marks
PADDING = 0.12
MOST_MARKED = 12  # columns, beyond which marks would overlap

Spot = tuple[Estimate, Sequence[str]]  # with the lines to show on hovering


def curve_chart(
    values: Sequence[str], is_numeric: bool, spots: Sequence[Spot], title: str, unit: str, target: Band | None
) -> Figure:
    """A line inside its band of doubt. Words have no order, so they get bars of doubt instead."""
    across: list[Any] = [int(value) for value in values] if is_numeric else list(range(len(values)))
    colour, figures = LOOKS[0].colour, [figure for figure, _ in spots]
    lows, highs = [each.low for each in figures], [each.high for each in figures]
    line: dict[str, Any] = {
        "type": "scatter",
        "mode": "lines+markers" if is_numeric else "markers",
        "x": across,
        "y": [each.value for each in figures],
        "line": {"color": colour, "width": 2},
        "marker": {"color": colour, "size": 7},
        "cliponaxis": False,
        "hoverinfo": "text",
        "hovertext": [hover_text(*lines) for _, lines in spots],
    }
    doubt = {"type": "scatter", "mode": "none", "x": across + across[::-1], "y": highs + lows[::-1], "fill": "toself"}
    layout = base_layout(height=230)
    layout["xaxis"] |= axis_title(title)
    if not is_numeric:
        above, below = [each.high - each.value for each in figures], [each.value - each.low for each in figures]
        line["error_y"] = {"array": above, "arrayminus": below, "color": colour, "width": 0}
        layout["xaxis"] |= {
            "tickvals": across,
            "ticktext": list(map(escaped, values)),
            "range": [-0.5, len(values) - 0.5],
        }
    elif len(values) <= MOST_MARKED:
        layout["xaxis"]["tickvals"] = across
    ends = [*lows, *highs, *(end for end in ((target.low, target.high) if target else ()) if math.isfinite(end))]
    room = PADDING * (max(ends) - min(ends)) or 1
    bottom, top = max(min(ends) - room, 0) if min(ends) >= 0 else min(ends) - room, max(ends) + room
    layout["yaxis"] |= {"range": [bottom, top], "showgrid": True, "nticks": 5} | axis_title(unit)
    if target:
        box = {
            "type": "rect",
            "xref": "paper",
            "x0": 0,
            "x1": 1,
            "y0": max(target.low, bottom),
            "y1": min(target.high, top),
        }
        layout["shapes"] = [box | {"fillcolor": BAND, "line": {"width": 0}, "layer": "below"}]
    bands = [doubt | {"fillcolor": faint(colour), "hoverinfo": "skip"}] if is_numeric else []
    return {"data": [*bands, line], "layout": layout}


def heat_map(
    axes: Sequence[tuple[str, Sequence[str]]], squares: Mapping[tuple[str, ...], tuple[Estimate, str, Sequence[str]]]
) -> Figure:
    """Each axis has a title and values. Each square has a figure, a mark, and the lines to show on hovering."""
    (across_title, across), (up_title, up) = axes
    grid = [[squares.get((column, row)) for column in across] for row in up]
    trace = {
        "type": "heatmap",
        "z": [[square and square[0].value for square in row] for row in grid],
        "text": [[square[1] if square else "" for square in row] for row in grid],
        "texttemplate": "%{text}" if len(across) <= MOST_MARKED else "",
        "textfont": {"color": INK},
        "hovertext": [[hover_text(*square[2]) if square else "" for square in row] for row in grid],
        "hoverinfo": "text",
        "hoverongaps": False,
        "colorscale": HEAT,
        # The scale spans the intervals, so that noise does not get the full range of colour.
        "zmin": min(figure.low for figure, *_ in squares.values()),
        "zmax": max(figure.high for figure, *_ in squares.values()),
        "colorbar": {"thickness": 8, "outlinewidth": 0, "xpad": 4},
        "xgap": 2,
        "ygap": 2,
    }
    layout = base_layout(height=min(max(70 + 34 * len(up), 190), 520))
    for name, title, values in (("xaxis", across_title, across), ("yaxis", up_title, up)):
        places = list(range(0, len(values), math.ceil(len(values) / MOST_MARKED)))
        layout[name] |= {
            "tickvals": places,
            "ticktext": [escaped(values[at]) for at in places],
            "ticks": "",
        } | axis_title(title)
    return {"data": [trace], "layout": layout}
