"""What skill does: the ladder of bots, and findings that change sign on the way up."""

from workbench.pages.charts.rows import dot_chart
from workbench.pages.charts.style import LOOKS, Dot, Series
from workbench.pages.page import Section
from workbench.pages.pieces import Charts, Panel, Paragraph, Piece, Table
from workbench.stats import wording
from workbench.stats.finding import Topic
from workbench.stats.skill import Reversal, Rung, ladder, reversals
from workbench.tools.playtest.analysis import Analysis
from workbench.tools.playtest.cell_pieces import CELL_COLUMNS, cell_heading


def ladder_section(analysis: Analysis) -> Section:
    finding = analysis.answers[Topic.BOTS]
    pieces: list[Piece] = [Paragraph(" ".join(finding.evidence))]
    if rungs := ladder(analysis.cells, analysis.standard.tolerance):
        counts = sorted({rung.cell.players for rung in rungs})
        panels = [_panel([rung for rung in rungs if rung.cell.players == players]) for players in counts]
        caption = (
            "The first-named bot's share of wins for each seat it held. Bots take turns in every seat. "
            "The upright line is an even share: the further right of it, the more skill counts."
        )
        columns = (*CELL_COLUMNS, "Cleverer bot wins, per seat", "Simpler bot wins, per seat", "Verdict")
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
        share = rung.cell.bot_shares[rung.stronger]
        dots.append(Dot(series[name], _name(rung), share, wording.percent_range(share), f"Verdict: {rung.step}"))
    rows = list(dict.fromkeys(dot.row for dot in reversed(dots)))  # the top rung at the top
    chart = dot_chart(rows, dots, (0, 1.02), 1 / players)
    return Panel(f"{players} players", [each.legend_entry for each in series.values()], chart)


def _name(rung: Rung) -> str:
    return f"{rung.stronger} v {rung.weaker}"


def _rung_row(rung: Rung) -> tuple[str, ...]:
    shares = (f"{bot}: {wording.percent_range(rung.cell.bot_shares[bot])}" for bot in (rung.stronger, rung.weaker))
    return *cell_heading(rung.cell), *shares, rung.step


def _reversal_row(reversal: Reversal) -> tuple[str, ...]:
    return (
        str(reversal.stronger.players),
        reversal.after.name,
        f"{reversal.weaker.line_up}: {wording.percent_range(reversal.before.share)}",
        f"{reversal.stronger.line_up}: {wording.percent_range(reversal.after.share)}",
        wording.percent(1 / reversal.stronger.players),
    )
