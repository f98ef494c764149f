"""The learning curve."""

from workbench.bots.catalogue import skill_of
from workbench.pages.charts.lines import line_chart
from workbench.pages.charts.style import LOOKS, Dot, Series
from workbench.pages.page import Section
from workbench.pages.pieces import Charts, Panel, Paragraph, Piece, Table
from workbench.stats import wording
from workbench.stats.finding import Topic
from workbench.stats.learning_curve import Curve, Yardstick, learning_curve
from workbench.tools.playtest.analysis import Analysis
from workbench.tools.playtest.cell_pieces import CELL_COLUMNS, cell_heading
from workbench.tools.playtest.findings.learning import figure_text

AXIS = "Percent of the usual training"
AGAINST = "at a table of the best-trained bots, who are level with themselves"
MEANINGS = {  # a column's heading, and a caption
    Yardstick.WINS_AGAINST: ("Wins, per seat", f"The share of wins of a bot that stopped learning early, {AGAINST}."),
    Yardstick.POINTS_AGAINST: ("Edge in points", f"The edge of a bot that stopped learning early, {AGAINST}."),
    Yardstick.WINS: ("Won", "The share of games won, as training goes on."),
    Yardstick.SCORE: ("Average score", "The average score, as training goes on."),
}


def learning_section(analysis: Analysis) -> Section:
    finding = analysis.answers[Topic.LEARNING]
    pieces: list[Piece] = [Paragraph(" ".join(finding.evidence))]
    if curve := learning_curve(analysis.cells):
        heading, caption = MEANINGS[curve.yardstick]
        rows = [
            (*cell_heading(each.cell), f"{each.percent}%", figure_text(curve, each.figure)) for each in curve.stages
        ]
        pieces += [
            Charts("The learning curve", f"{caption} A line that ends flat has little more to gain.", [_panel(curve)]),
            Table("The numbers for each stage", (*CELL_COLUMNS, "Training", heading), rows),
        ]
    return Section(Topic.LEARNING, "Had the bots finished learning?", finding.headline, pieces)


def _panel(curve: Curve) -> Panel:
    cell, series = curve.stages[0].cell, Series("learned", LOOKS[0])
    dots = [
        Dot(series, str(each.percent), each.figure, figure_text(curve, each.figure), wording.games(each.cell.games))
        for each in curve.stages
    ]
    end = "Level with itself" if cell.has_rivals else figure_text(curve, curve.end)
    dots.append(Dot(series, str(skill_of(curve.best)[1]), curve.end, end, ""))
    unit = "" if curve.yardstick in (Yardstick.WINS, Yardstick.WINS_AGAINST) else "Points"
    chart = line_chart([dot.row for dot in dots], dots, AXIS, curve.end.value if cell.has_rivals else None, unit)
    return Panel(wording.players(cell.players), [], chart)
