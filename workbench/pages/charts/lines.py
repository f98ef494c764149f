"""A figure over time."""

import math
from collections.abc import Sequence

from workbench.pages.charts.style import INK, Dot, axis_title, base_layout, escaped, faint, hover_text
from workbench.pages.pieces import Figure

MOST_TICKS = 10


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
