"""A page's charts as Plotly figures that stand alone. On the page, their titles and legends are drawn around them."""

import textwrap
from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from typing import Any

from plotly import graph_objects

from workbench.pages.charts.style import INK, MUTED, escaped
from workbench.pages.page import Page, Section
from workbench.pages.pieces import Charts, LegendEntry, Panel, Paragraph

WIDTH = 700
TITLE_LETTERS, CAPTION_LETTERS = 75, 105  # as many as fit that width
TITLE_LINE, CAPTION_LINE, GAP = 21, 16, 14  # in pixels
LEGEND_WIDTH = 150
LEGEND_LINE = 20


def figures_of(page: Page) -> dict[str, Any]:
    figures: dict[str, Any] = {}
    for charts in (charts for section in page.sections for charts in _charts_in(section)):
        for panel in charts.panels:
            title = ": ".join(filter(None, (charts.title, panel.title)))
            name = next(name for name in _numbered(title) if name not in figures)
            figures[name] = _standing_alone(panel, title, f"{panel.caption} {charts.caption}".strip())
    return figures


def _charts_in(section: Section) -> Iterator[Charts]:
    """Charts with no words of their own rely on the paragraph above, which says whose games they show."""
    above = ""
    for piece in section.pieces:
        if isinstance(piece, Paragraph):
            above = piece.text
        elif isinstance(piece, Charts):
            yield piece if piece.title or piece.caption else replace(piece, caption=above)


def _numbered(title: str) -> Iterator[str]:
    yield title
    yield from (f"{title} ({number})" for number in count(2))


def _standing_alone(panel: Panel, title: str, caption: str) -> Any:
    traces = _named(panel.figure["data"], panel.legend)
    figure = graph_objects.Figure(_without_mathematics({"data": traces, "layout": panel.figure["layout"]}))
    titles, captions = textwrap.wrap(title, TITLE_LETTERS), textwrap.wrap(caption, CAPTION_LETTERS)
    room = 2 * GAP + TITLE_LINE * len(titles) + CAPTION_LINE * len(captions)
    legend_lines = sum(trace["showlegend"] for trace in traces)
    figure.update_layout(
        template="none",  # or a notebook's own would add grids, and could put dark text on a dark ground
        title={
            "text": _lines(titles),
            "subtitle": {"text": _lines(captions), "font": {"size": 12, "color": MUTED}},
            "font": {"size": 15, "color": INK},
            "xref": "container",
            "x": 0.01,
            "y": 1,
            "yanchor": "top",
            "pad": {"t": GAP + (TITLE_LINE // 2 if titles[1:] else 0)},
        },
        showlegend=bool(legend_lines),
        legend={"x": 1.02, "y": 1},
        width=WIDTH + (LEGEND_WIDTH if legend_lines else 0),
        height=room + max(figure.layout.height or 0, LEGEND_LINE * (legend_lines + 2)),
        margin={"t": room + (figure.layout.margin.t or 0)},
    )
    return figure


def _named(traces: list[dict[str, Any]], legend: list[LegendEntry]) -> list[dict[str, Any]]:
    """By colour, since a legend may list its entries in another order than they are drawn."""
    unclaimed, named = list(legend), []
    for trace in traces:
        colours = [trace.get(part, {}).get("color") for part in ("marker", "line")]
        entry = next((entry for entry in unclaimed if entry.colour in colours), None)
        if entry:
            unclaimed.remove(entry)
        named.append(trace | ({"name": escaped(entry.label)} if entry else {}) | {"showlegend": entry is not None})
    return [*named, *map(_swatch, unclaimed)]


def _swatch(entry: LegendEntry) -> dict[str, Any]:
    """An empty trace, for an entry that explains something else, such as the shading of a board."""
    look = {"mode": "markers", "marker": {"color": entry.colour, "symbol": "square", "size": 10}}
    return {"type": "scatter", "x": [None], "y": [None], "name": escaped(entry.label), "showlegend": True, **look}


def _lines(lines: list[str]) -> str:
    return str(_without_mathematics("<br>".join(map(escaped, lines))))


def _without_mathematics(part: Any) -> Any:
    """In a notebook, Plotly gives any text between two dollar signs to MathJax."""
    if isinstance(part, dict):
        return {key: _without_mathematics(inner) for key, inner in part.items()}
    if isinstance(part, list | tuple):
        return list(map(_without_mathematics, part))
    return part.replace("$", "&#36;") if isinstance(part, str) else part
