"""Who wins: by seat, by role and by bot."""

from collections.abc import Callable

from workbench.analysis import wording
from workbench.analysis.cells import CellFigures, in_reading_order
from workbench.analysis.edges import Edge, Reading, Verdict
from workbench.analysis.findings.finding import Topic
from workbench.analysis.line_ups import is_mixed
from workbench.analysis.playtest import Analysis
from workbench.analysis.settling import ROUND_NUMBERS
from workbench.report.cell_pieces import CELL_COLUMNS, Share, cell_heading, share_panels
from workbench.report.page import Charts, Paragraph, Piece, Section, Table


def seat_section(analysis: Analysis) -> Section:
    finding = analysis.answers[Topic.SEATS]
    pieces: list[Piece] = [Paragraph(" ".join(finding.evidence))]
    pieces += _edge_pieces(analysis, "seat", lambda cell: cell.seats, "Seat 1 moves first.")
    return Section(Topic.SEATS, "Is a seat favoured?", finding.headline, pieces)


def role_section(analysis: Analysis) -> Section:
    noun, finding = analysis.description.role_noun, analysis.answers[Topic.ROLES]
    pieces: list[Piece] = [Paragraph(" ".join(finding.evidence))]
    if not analysis.settings.roles:
        remark = f"Each {noun} is dealt to seats at random, and measured over the games it played in."
        pieces += _edge_pieces(analysis, noun, lambda cell: cell.roles, remark)
    return Section(Topic.ROLES, f"Is any {noun} too strong?", finding.headline, pieces)


def bot_section(analysis: Analysis) -> Section:
    finding = analysis.answers[Topic.BOTS]
    pieces: list[Piece] = [Paragraph(" ".join(finding.evidence))]
    rows = [
        (*cell_heading(cell), bot, wording.percent_range(share))
        for cell in in_reading_order(analysis.cells)
        for bot, share, _ in _bot_shares(cell)
    ]
    if rows:
        caption = "Bots take turns in every seat. The upright line is an even share."
        pieces += [
            Charts("Share of wins for each seat a bot held", caption, share_panels(analysis.cells, _bot_shares, 0.0)),
            Table("The numbers for each bot", (*CELL_COLUMNS, "Bot", "Share of wins per seat"), rows),
        ]
    return Section(Topic.BOTS, "How well did the bots play?", finding.headline, pieces)


def _bot_shares(cell: CellFigures) -> list[Share]:
    return [(bot, share, "") for bot, share in cell.bot_shares.items()] if is_mixed(cell.tally.cell) else []


def _edge_pieces(
    analysis: Analysis, noun: str, edges_in: Callable[[CellFigures], tuple[Edge, ...]], remark: str
) -> list[Piece]:
    tolerance = analysis.standard.tolerance
    caption = (
        f"{remark} The upright line is an even share, and the grey band is the tolerance, "
        f"{wording.points(tolerance)} either way. The bar through each mark is the range the true share is likely in."
    )
    panels = share_panels(analysis.cells, lambda cell: [_share(edge) for edge in edges_in(cell)], tolerance)
    measured = [(cell, edge) for cell in in_reading_order(analysis.cells) for edge in edges_in(cell)]
    columns = ("Players", "Bots", noun.capitalize(), "Games", "Share of wins", "Points from even", "Verdict")
    return [
        Charts(f"Share of wins by {noun}", caption, panels),
        Paragraph(_how_to_read({edge.reading for _, edge in measured}, analysis.standard.comparisons)),
        Table(f"The numbers for each {noun}", (*columns, "Games to settle it"), [_row(*pair) for pair in measured]),
    ]


def _share(edge: Edge) -> Share:
    return edge.name, edge.share, f"Verdict: {wording.READING_LABELS[edge.reading]}"


def _row(cell: CellFigures, edge: Edge) -> tuple[str, ...]:
    if edge.games_to_settle:
        to_settle = f"about {edge.games_to_settle:,}"
    else:
        to_settle = f"over {ROUND_NUMBERS[-1]:,}" if edge.verdict is Verdict.UNCLEAR else ""
    return (
        str(cell.players),
        cell.line_up,
        edge.name,
        f"{edge.games:,}",
        wording.percent_range(edge.share),
        f"{edge.advantage.value * 100:+z.1f}",
        wording.READING_LABELS[edge.reading],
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
