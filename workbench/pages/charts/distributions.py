"""Histograms, as outlines that can be laid over each other."""

from collections.abc import Sequence
from itertools import cycle
from typing import Any

from workbench.pages.charts.style import Series, axis_title, base_layout, faint, hover_text
from workbench.pages.pieces import Figure
from workbench.stats import wording
from workbench.stats.counts import Histogram, bin_width

DASHES = {"solid": "▇", "2px,2px": "┈┈", "7px,3px": "╌╌"}  # so that colour is not all that parts outlines; with glyphs
MOST_BARS = 48
TAIL = 0.005  # the share at each end of a distribution that may be left off, so that a freak game cannot squash it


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
