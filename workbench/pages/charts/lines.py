"""A figure over time."""

import math
from collections.abc import Sequence
from itertools import pairwise

from workbench.pages.charts.style import INK, Dot, axis_title, base_layout, escaped, faint, hover_text
from workbench.pages.pieces import Figure

MOST_TICKS = 10


def line_chart(moments: Sequence[str], dots: Sequence[Dot], axis: str, even: float | None, unit: str) -> Figure:
    """One series over time, in a ribbon of its intervals."""
    where = _places(moments, [dot.row for dot in dots])
    colour, places, moments = dots[0].series.look.colour, [where[dot.row] for dot in dots], list(where)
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
    layout["xaxis"] |= axis_title(axis) | {
        "tickvals": [where[moments[tick]] for tick in ticks],
        "ticktext": [escaped(moments[tick]) for tick in ticks],
    }
    layout["yaxis"] |= {"showgrid": True, "rangemode": "tozero"} | (
        {} if unit else {"tickformat": ".0%", "range": [0, 1.02], "dtick": 0.25}
    )
    if even is not None:
        level = {"xref": "paper", "y0": even, "y1": even, "line": {"color": INK, "width": 1}}
        layout["shapes"] = [level | {"type": "line", "x0": 0, "x1": 1}]
        label = {"text": "an even share", "xanchor": "right", "yanchor": "top", "showarrow": False}
        layout["annotations"] = [label | {"xref": "paper", "x": 1, "y": even}]
    return {"data": [ribbon, line], "layout": layout}


def _places(moments: Sequence[str], reached: Sequence[str]) -> dict[str, int]:
    """Moments that are numbered unevenly are spaced to scale, or steady growth would look like a late surge."""
    numbers = [int(each) for each in moments if each.isdecimal()]
    if len({later - earlier for earlier, later in pairwise(numbers)}) < 2:
        return {moment: place for place, moment in enumerate(moments)}
    last = max((int(each) for each in reached if each.isdecimal()), default=0)
    return {each: int(each) if each.isdecimal() else last + 1 + last // 5 for each in reached}
