"""How often players win where there is no even share: by difficulty, player count and role."""

from collections.abc import Callable, Sequence

from workbench.pages.charts.rows import dot_chart
from workbench.pages.charts.style import Dot
from workbench.pages.page import Section
from workbench.pages.pieces import Charts, Panel, Piece, Table
from workbench.stats import wording
from workbench.stats.cells import CellFigures, by_player_count, in_reading_order, without_rivals
from workbench.stats.finding import Topic
from workbench.stats.win_rates import WinRate
from workbench.tools.playtest.analysis import Analysis
from workbench.tools.playtest.cell_pieces import cell_table, distribution_panels, series_of, usual_range
from workbench.tools.playtest.findings.win_rates import level_name, rates_of

ALL_GAMES = "all games"


def win_rate_section(analysis: Analysis) -> Section:
    cells, finding = without_rivals(analysis.cells), analysis.answers[Topic.WIN_RATE]
    remark = "People may win more often than these bots, so trust the differences more than the rates."
    title = "Games won, by difficulty" if cells[0].level_rates else "Games won"
    pieces = rate_pieces(cells, rates_of, title, remark, level_name)
    if any(cell.tally.scores.lowest < cell.tally.scores.highest for cell in cells):
        panels = distribution_panels(cells, lambda cell: cell.tally.scores, "Final score")
        columns: dict[str, Callable[[CellFigures], str]] = {
            "Average score": lambda cell: wording.fine_range(cell.winning_score),
            "Middle 80% of games": lambda cell: usual_range(cell.tally.scores),
        }
        pieces += [
            Charts("Final scores", "Share of games.", panels),
            cell_table("The numbers for scores", cells, columns),
        ]
    return Section(Topic.WIN_RATE, "How often do the players win?", finding.headline, pieces)


def rate_pieces(
    cells: Sequence[CellFigures],
    rates_in: Callable[[CellFigures], Sequence[WinRate]],
    title: str,
    caption: str,
    named: Callable[[str], str] = str,
) -> list[Piece]:
    panels = []
    for players, group in by_player_count(cells).items():
        series = [series_of(cell, cells) for cell in group]
        dots = [
            Dot(
                own,
                named(each.name) or ALL_GAMES,
                each.share,
                wording.percent_range(each.share),
                wording.games(each.games),
            )
            for own, cell in zip(series, group, strict=True)
            for each in rates_in(cell)
        ]
        chart = dot_chart(list(dict.fromkeys(dot.row for dot in dots)), dots, (0, 1), None, is_labelled=True)
        panels.append(Panel(wording.players(players), [own.legend_entry for own in series], chart))
    rows: list[tuple[str, ...]] = [
        (
            str(cell.players),
            wording.labelled_line_up(cell),
            named(each.name) or ALL_GAMES,
            f"{each.games:,}",
            wording.percent_range(each.share),
        )
        for cell in in_reading_order(cells)
        for each in rates_in(cell)
    ]
    return [
        Charts(title, caption, panels),
        Table("The numbers for these charts", ("Players", "Bots", "Of", "Games", "Won"), rows),
    ]
