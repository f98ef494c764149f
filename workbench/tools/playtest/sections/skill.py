"""What skill does: the ladder of bots, and findings that change sign on the way up."""

from workbench.pages.charts.rows import dot_chart
from workbench.pages.charts.style import LOOKS, Dot, Series
from workbench.pages.page import Section
from workbench.pages.pieces import Charts, Panel, Paragraph, Piece, Table
from workbench.stats import wording
from workbench.stats.cells import CellFigures
from workbench.stats.estimates import RISK, Estimate
from workbench.stats.finding import Topic
from workbench.stats.skill import Reversal, Rung, ladder, reversals, worth_telling
from workbench.tools.playtest.analysis import Analysis
from workbench.tools.playtest.cell_pieces import CELL_COLUMNS, SPAN_PADDING, cell_heading


def ladder_section(analysis: Analysis) -> Section:
    finding = analysis.answers[Topic.BOTS]
    pieces: list[Piece] = [Paragraph(" ".join(finding.evidence))]
    if rungs := ladder(analysis.cells, analysis.standard.tolerance):
        told = worth_telling(rungs)
        counts = sorted({rung.cell.players for rung in told})
        panels = [_panel([rung for rung in told if rung.cell.players == players]) for players in counts]
        caption = (
            "The first-named bot's share of wins for each seat it held. Bots take turns in every seat. "
            "The upright line is an even share: the further right of it, the more skill counts."
        )
        result = "wins"
        if rungs[0].cell.tally.is_for_points:
            caption, result = (
                f"The first-named bot's edge. Bots take turns in every seat. {wording.EDGE_IN_POINTS}",
                "gains",
            )
        columns = (*CELL_COLUMNS, f"Cleverer bot {result}, per seat", f"Simpler bot {result}, per seat", "Verdict")
        pieces += [
            Charts("The skill ladder", caption, panels),
            Table("The numbers for each rung", columns, [_rung_row(rung) for rung in rungs]),
        ]
    return Section(Topic.BOTS, "Does better play win, and by how much?", finding.headline, pieces)


def reversal_section(analysis: Analysis) -> Section:
    finding = analysis.answers[Topic.REVERSALS]
    columns = ("Players", "Who", "Wins with simpler bots", "Wins with cleverer bots", "Even share")
    rows = [_reversal_row(reversal) for reversal in reversals(analysis.cells)]
    pieces: list[Piece] = [
        Paragraph(" ".join(finding.evidence)),
        Table("Results that turn round with skill", columns, rows, is_open=True),
        Paragraph("A result is listed only if both sides of it are too clear to be luck."),
    ]
    return Section(Topic.REVERSALS, "Does skill change who is ahead?", finding.headline, pieces)


def _panel(rungs: list[Rung]) -> Panel:
    players = rungs[0].cell.players
    names = [f"{rung.cell.line_up}, {wording.games(rung.cell.games)}" for rung in rungs]
    series = {name: Series(name, LOOKS[place % len(LOOKS)]) for place, name in enumerate(dict.fromkeys(names))}
    dots = []
    for name, rung in zip(names, rungs, strict=True):
        dots.append(Dot(series[name], _name(rung), *_result(rung.cell, rung.stronger), f"Verdict: {rung.step}"))
    rows = list(dict.fromkeys(dot.row for dot in reversed(dots)))  # the top rung at the top
    if rungs[0].cell.tally.is_for_points:
        reach = SPAN_PADDING * max(max(-dot.estimate.low, dot.estimate.high) for dot in dots)
        chart = dot_chart(rows, dots, (-reach, reach), 0, unit="Points a game")
    else:
        chart = dot_chart(rows, dots, (0, 1.02), rungs[0].cell.tally.even)
    return Panel(f"{players} players", [each.legend_entry for each in series.values()], chart)


def _result(cell: CellFigures, bot: str) -> tuple[Estimate, str]:
    if cell.tally.is_for_points:
        edge = cell.tally.bot_point_edge(bot, RISK, cell.variety.worth)
        return edge, wording.points_range(edge)
    return cell.bot_shares[bot], wording.percent_range(cell.bot_shares[bot])


def _name(rung: Rung) -> str:
    return f"{wording.bot_name(rung.stronger)} v {wording.bot_name(rung.weaker)}"


def _rung_row(rung: Rung) -> tuple[str, ...]:
    shares = (f"{bot}: {_result(rung.cell, bot)[1]}" for bot in (rung.stronger, rung.weaker))
    return *cell_heading(rung.cell), *shares, rung.step


def _reversal_row(reversal: Reversal) -> tuple[str, ...]:
    return (
        str(reversal.stronger.players),
        reversal.after.name,
        f"{reversal.weaker.line_up}: {wording.edge_figure(reversal.before)}",
        f"{reversal.stronger.line_up}: {wording.edge_figure(reversal.after)}",
        "0 points" if reversal.after.points else wording.percent(reversal.stronger.tally.even),
    )
