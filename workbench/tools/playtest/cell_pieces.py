"""Charts with a panel for each player count, and tables with a row for each cell."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import cycle

from workbench.pages.charts.distributions import DASHES, distribution_chart, shared_bins
from workbench.pages.charts.rows import dot_chart
from workbench.pages.charts.style import LOOKS, Dot, Series
from workbench.pages.pieces import Panel, Table
from workbench.runs.options import BEGINNER
from workbench.stats import wording
from workbench.stats.cells import CellFigures, by_player_count, in_reading_order, telling_of_seats
from workbench.stats.counts import Histogram
from workbench.stats.edges import Edge
from workbench.stats.estimates import Estimate
from workbench.stats.line_ups import authority, is_mixed

Share = tuple[str, Estimate, str]  # a row's name, its figure and a remark
CELL_COLUMNS = ("Players", "Bots", "Games")
SPAN_PADDING = 1.2
USUAL_LINE_UPS, USUAL_LEARNERS = ("greedy", "search", "random"), ("learned", "expert", BEGINNER)


def share_panels(
    cells: Sequence[CellFigures], shares_in: Callable[[CellFigures], Sequence[Share]], tolerance: float
) -> list[Panel]:
    """Win shares around an even share, all to one scale. A cell with no shares is left out."""
    shown = [cell for cell in cells if shares_in(cell)]
    gaps = [share.minus(cell.tally.even) for cell in shown for _, share, _ in shares_in(cell)]
    reach = SPAN_PADDING * max(tolerance, *(max(-gap.low, gap.high) for gap in gaps))
    panels = []
    for players, group in by_player_count(shown).items():
        series = [series_of(cell, cells) for cell in group]
        dots = [
            Dot(own, row, share, wording.percent_range(share), remark)
            for own, cell in zip(series, group, strict=True)
            for row, share, remark in shares_in(cell)
        ]
        rows = list(dict.fromkeys(dot.row for dot in dots))
        even = group[0].tally.even
        chart = dot_chart(rows, dots, (max(even - reach, 0), min(even + reach, 1)), even, tolerance, is_labelled=True)
        panels.append(Panel(f"{players} players", [own.legend_entry for own in series], chart))
    return panels


def point_panels(
    cells: Sequence[CellFigures], edges_in: Callable[[CellFigures], Sequence[Edge]], tolerance: float
) -> list[Panel]:
    """Edges in points around zero. The band is that of the bots that the findings rest on."""
    panels = []
    for players, group in by_player_count(cells).items():
        series, band = [series_of(cell, cells) for cell in group], tolerance * group[0].tally.swing
        dots = [
            Dot(
                own,
                edge.name,
                edge.points,
                wording.edge_figure(edge),
                f"Verdict: {wording.reading_label(edge)}",
            )
            for own, cell in zip(series, group, strict=True)
            for edge in edges_in(cell)
            if edge.points
        ]
        reach = SPAN_PADDING * max(band, *(max(-dot.estimate.low, dot.estimate.high) for dot in dots))
        rows = list(dict.fromkeys(dot.row for dot in dots))
        chart = dot_chart(rows, dots, (-reach, reach), 0, band, "Points a game", is_labelled=True)
        panels.append(Panel(wording.players(players), [own.legend_entry for own in series], chart))
    return panels


def distribution_panels(
    cells: Sequence[CellFigures], histogram_of: Callable[[CellFigures], Histogram], axis_title: str
) -> list[Panel]:
    """A small cross-check would be all spikes, and unequal bots are no picture of the game, so tables have those."""
    shown = [cell for cell in telling_of_seats(cells) if not cell.is_cross_check]
    bins = shared_bins([histogram_of(cell) for cell in shown])
    panels = []
    for players, group in by_player_count(shown).items():
        outlines = [(series_of(cell, cells), histogram_of(cell)) for cell in group]
        legend = [replace(each.legend_entry, glyph=glyph) for (each, _), glyph in zip(outlines, cycle(DASHES.values()))]
        panels.append(Panel(wording.players(players), legend, distribution_chart(outlines, bins, axis_title)))
    return panels


def cell_table(
    title: str, cells: Sequence[CellFigures], columns: Mapping[str, Callable[[CellFigures], str]], is_open: bool = False
) -> Table:
    rows = [(*cell_heading(cell), *(show(cell) for show in columns.values())) for cell in in_reading_order(cells)]
    return Table(title, (*CELL_COLUMNS, *columns), rows, is_open)


def cell_heading(cell: CellFigures) -> tuple[str, ...]:
    return str(cell.players), wording.labelled_line_up(cell), f"{cell.games:,}"


def usual_range(histogram: Histogram) -> str:
    return f"{histogram.quantile(0.1):,} to {histogram.quantile(0.9):,}"


def full_range(histogram: Histogram) -> str:
    return f"{histogram.lowest:,} to {histogram.highest:,}"


def series_of(cell: CellFigures, cells: Sequence[CellFigures]) -> Series:
    """A level of bot keeps its look on every page. Other line-ups take the next ones."""
    ranked = sorted(cells, key=lambda other: authority(other.tally.cell), reverse=True)
    uniform = [other.line_up for other in ranked if not is_mixed(other.tally.cell)]
    here = [other.line_up for other in ranked if other.players == cell.players]
    usual = USUAL_LEARNERS if any(other.tally.cell.learns for other in cells) else USUAL_LINE_UPS
    place = list(dict.fromkeys([*usual, *uniform, *here])).index(cell.line_up)
    return Series(f"{wording.labelled_line_up(cell)}, {wording.games(cell.games)}", LOOKS[place % len(LOOKS)])
