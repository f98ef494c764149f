"""A heat map drawn over a game's map: a disc on each spot, larger and darker where the figure is higher."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_lowercase
from typing import Any

from workbench.engine.measures import Board
from workbench.pages.charts.style import base_layout, hover_text
from workbench.pages.pieces import Figure, LegendEntry

HEIGHT = 320
MAP_WIDTH = 270  # pixels that the map can count on, even on a phone
LARGEST_DISC = 0.85  # of a square's side
HOTTEST = "#3d0a1e"
HEAT = [[0, "#e8843c"], [0.5, "#b3261e"], [1, HOTTEST]]
# Paul Tol's light palette, paled so that discs stand out. Borders and the hover text repeat what the colours say.
GROUND = ("#dfe8a0", "#d5d5d5", "#a5dcc8", "#b9dcf7", "#ffd6de", "#f8cdb8", "#c9cf9f", "#f7eec0", "#c6cdee", "#e3cbe6")


@dataclass(frozen=True)
class Spot:
    row: float
    column: float
    heat: float
    lines: tuple[str, ...]  # its hover text


def board_legend(board: Board, hottest: str) -> list[LegendEntry]:
    shown = sorted({region for row in board.grid for region in row})
    regions = (LegendEntry(board.regions[region], _colour(region), "█") for region in shown)
    return [*regions, LegendEntry(f"A full disc is {hottest}", HOTTEST, "●")]


def board_chart(board: Board, spots: Sequence[Spot], hottest: float) -> Figure:
    rows, columns = len(board.grid), len(board.grid[0])
    largest = LARGEST_DISC * MAP_WIDTH / max(rows, columns)
    heats = [max(spot.heat, 0) / hottest if hottest > 0 else 0 for spot in spots]
    discs = {
        "type": "scatter",
        "mode": "markers",
        "x": [spot.column for spot in spots],
        "y": [spot.row for spot in spots],
        "marker": {
            "size": [round(largest * math.sqrt(heat), 1) for heat in heats],
            "color": [round(heat, 3) for heat in heats],
            "colorscale": HEAT,
            "cmin": 0,
            "cmax": 1,
            "opacity": 1,
            "line": {"width": 0},
        },
        "hoverinfo": "text",
        "hovertext": [hover_text(*spot.lines) for spot in spots],
    }
    layout = base_layout(HEIGHT)
    layout["margin"] |= {"t": 22, "b": 4}
    layout["xaxis"] |= _axis(list(ascii_lowercase[:columns]), [-0.5, columns - 0.5]) | {"side": "top"}
    layout["yaxis"] |= _axis([str(row + 1) for row in range(rows)], [rows - 0.5, -0.5]) | {"scaleanchor": "x"}
    layout["xaxis"]["constraintoward"] = "left"
    return {"data": [_ground(board), _borders(board), discs], "layout": layout}


def _axis(labels: list[str], span: list[float]) -> dict[str, Any]:
    return {"range": span, "tickvals": list(range(len(labels))), "ticktext": labels, "constrain": "domain", "ticks": ""}


def _colour(region: int) -> str:
    return GROUND[region % len(GROUND)]


def _ground(board: Board) -> dict[str, Any]:
    count = len(board.regions)
    steps = [[(region + edge) / count, _colour(region)] for region in range(count) for edge in (0, 1)]
    return {
        "type": "heatmap",
        "z": board.grid,
        "zmin": -0.5,
        "zmax": count - 0.5,
        "colorscale": steps,
        "showscale": False,
        "xgap": 1,
        "ygap": 1,
        "hoverinfo": "skip",
    }


def _borders(board: Board) -> dict[str, Any]:
    """One broken line along every side that parts two regions."""
    across: list[float | None] = []
    down: list[float | None] = []
    for row, regions in enumerate(board.grid):
        for column, region in enumerate(regions):
            if column > 0 and regions[column - 1] != region:
                across += [column - 0.5, column - 0.5, None]
                down += [row - 0.5, row + 0.5, None]
            if row > 0 and board.grid[row - 1][column] != region:
                across += [column - 0.5, column + 0.5, None]
                down += [row - 0.5, row - 0.5, None]
    line = {"color": "#7b848c", "width": 1}
    return {"type": "scatter", "mode": "lines", "x": across, "y": down, "line": line, "hoverinfo": "skip"}
