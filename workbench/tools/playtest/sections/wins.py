"""Who wins: by seat and by role."""

from collections.abc import Callable
from dataclasses import replace

from workbench.pages.page import Section
from workbench.pages.pieces import Charts, Note, Paragraph, Piece, Table
from workbench.stats import wording
from workbench.stats.cells import CellFigures, focus, in_reading_order, telling_of_seats
from workbench.stats.edges import Edge, Reading, Verdict
from workbench.stats.finding import Topic
from workbench.stats.settling import ROUND_NUMBERS
from workbench.tools.playtest.analysis import Analysis
from workbench.tools.playtest.cell_pieces import Share, point_panels, share_panels
from workbench.tools.playtest.sections.win_rates import rate_pieces

FEWEST_DRAWN = 50  # games of a cross-check. A longer bar would squash the rest, so it is left to the table.


def seat_section(analysis: Analysis) -> Section:
    finding = analysis.answers[Topic.SEATS]
    remark = "Seat 1 moves first." if analysis.description.first_seat_starts else "Who moves first varies."
    noun = "team" if any(cell.tally.sides < cell.players for cell in analysis.cells) else "seat"
    pieces = _edge_pieces(analysis, noun, lambda cell: cell.seats, remark)
    return Section(Topic.SEATS, f"Is a {noun} favoured?", finding.headline, pieces)


def role_section(analysis: Analysis) -> Section:
    noun, finding = analysis.description.role_noun, analysis.answers[Topic.ROLES]
    pieces: list[Piece] = [Paragraph(" ".join(finding.evidence))]
    if judged := tuple(cell for cell in analysis.cells if cell.roles):
        remark = f"Each {noun} is dealt to seats at random, and measured over the games it played in."
        places = {name: place for place, name in enumerate(strongest_first(focus(judged)))}

        def in_order(cell: CellFigures) -> tuple[Edge, ...]:
            return tuple(sorted(cell.roles, key=lambda edge: places.get(edge.name, len(places))))

        pieces = _edge_pieces(replace(analysis, cells=judged), noun, in_order, remark)
    if rated := [cell for cell in analysis.cells if cell.role_rates]:
        caption = f"Of the games that each {noun} played in, the share in which it was on the winning side."
        pieces += rate_pieces(rated, lambda cell: cell.role_rates, f"Games won with each {noun}", caption)
    return Section(Topic.ROLES, f"Is any {noun} too strong?", finding.headline, pieces)


def strongest_first(cell: CellFigures) -> list[str]:
    return [edge.name for edge in sorted(cell.roles, key=lambda edge: -edge.advantage.value)]


def _edge_pieces(
    analysis: Analysis, noun: str, edges_in: Callable[[CellFigures], tuple[Edge, ...]], remark: str
) -> list[Piece]:
    tolerance = analysis.standard.tolerance
    cells = [cell for cell in telling_of_seats(analysis.cells) if cell.games >= FEWEST_DRAWN or not cell.is_cross_check]
    if cells[0].tally.is_for_points:
        title, figure = f"Edge in points by {noun}", ("Edge in points", "Share of wins")
        caption = (
            f"{remark} {wording.EDGE_IN_POINTS} The grey band is near enough to count as fair: "
            f"{tolerance * 100:g} in 100 of the points between a usual good game and a usual bad one."
        )
        panels = point_panels(cells, edges_in, tolerance)
    else:
        title, figure = f"Share of wins by {noun}", ("Share of wins", "Wins in 100 from even")
        caption = (
            f"{remark} The upright line is an even share. The grey band is near enough to count as fair: "
            f"{wording.wins_in_100(tolerance)} either way."
        )
        panels = share_panels(cells, lambda cell: [_share(edge) for edge in edges_in(cell)], tolerance)
    measured = [(cell, edge) for cell in in_reading_order(analysis.cells) for edge in edges_in(cell)]
    readings, comparisons = {edge.reading for _, edge in measured}, analysis.standard.comparisons
    columns = ("Players", "Bots", noun.capitalize(), "Games", *figure, "Verdict")
    return [
        Charts(title, caption, panels),
        Note("Why the verdict can differ from how the chart looks", _how_to_read(readings, comparisons)),
        Table(f"The numbers for each {noun}", (*columns, "Games to settle it"), [_row(*pair) for pair in measured]),
    ]


def _share(edge: Edge) -> Share:
    return edge.name, edge.share, f"Verdict: {wording.reading_label(edge)}"


def _row(cell: CellFigures, edge: Edge) -> tuple[str, ...]:
    if edge.games_to_settle:
        to_settle = f"about {edge.games_to_settle:,}"
    elif edge.verdict is Verdict.UNCLEAR:
        to_settle = "may need longer training" if cell.tally.cell.learns else f"over {ROUND_NUMBERS[-1]:,}"
    else:
        to_settle = ""
    return (
        str(cell.players),
        wording.labelled_line_up(cell),
        edge.name,
        f"{edge.games:,}",
        wording.edge_figure(edge),
        wording.percent_range(edge.share) if edge.points else f"{edge.advantage.value * 100:+z.1f}",
        wording.reading_label(edge),
        to_settle,
    )


def _how_to_read(readings: set[Reading], comparisons: int) -> str:
    """Explain each way in which the chart could seem to disagree with the findings."""
    notes = [
        f"This report makes {comparisons} comparisons, so luck alone may well put a bar clear of the upright line. "
        "The verdicts allow for that, and call a gap real only when the evidence is stronger."
    ]
    if Reading.WEAK_TEST in readings:
        notes.append(
            "A bar inside the band counts as fair only between equal bots that play to win. "
            "Random play misses an edge that takes skill to use, and a gap in skill drowns it."
        )
    if readings & {Reading.UNKNOWN, Reading.REAL_EDGE}:
        notes.append(
            "A bar that crosses the edge of the band needs more games, and the table says about how many (--games). "
            "If the true share sits right at that edge, no number of games will settle it."
        )
    return " ".join(notes)
