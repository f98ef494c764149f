"""What was played, and how."""

from workbench.pages.page import Section
from workbench.pages.pieces import Command, Download, Downloads, Note, Paragraph, Piece
from workbench.pages.sections import targets_section
from workbench.runs.command_line import playtest_command
from workbench.stats import wording
from workbench.stats.cells import CellFigures
from workbench.stats.finding import Topic
from workbench.tools.playtest.analysis import Analysis
from workbench.tools.playtest.cell_pieces import cell_table
from workbench.tools.playtest.downloads import playtest_downloads

DIGEST_SHOWN = 12


def variety_section(analysis: Analysis) -> Section:
    finding = analysis.answers[Topic.VARIETY]
    columns = {"Distinct": wording.distinct_games, "Count in the ranges as": _effective_games}
    pieces: list[Piece] = [
        Paragraph(" ".join(finding.evidence)),
        Paragraph("Two games are the same if all their moves and scores are. A repeat adds no evidence."),
        cell_table("Distinct games", analysis.cells, columns, is_open=True),
    ]
    return Section(Topic.VARIETY, "Were the games different from each other?", finding.headline, pieces)


def _effective_games(cell: CellFigures) -> str:
    return f"{cell.games * cell.variety.worth:,.0f}"


def run_section(analysis: Analysis, pack_text: str) -> Section:
    total = sum(cell.games for cell in analysis.cells)
    files = playtest_downloads(analysis)
    if pack_text:
        files.append(Download("pack.yaml", "The pack as it was played, in one file.", pack_text))
    pieces: list[Piece] = [
        Command(playtest_command(analysis.settings)),
        Paragraph("If the pack has been edited since, name this run's pack.yaml in its place, with no --set."),
        Downloads(files),
        Note(
            "How the findings are reached",
            "The same pack, options and seed always give the same games, and so the same fingerprints. "
            "Each line-up of bots is measured apart. "
            "The findings rest on the most skilled evenly matched bots at each player count. "
            "Bots that think for longer and so played far fewer games are a cross-check: they count only where their "
            "result is clear. Beside learned bots, those that do not learn have no say on balance. "
            "Tied winners split a win.",
        ),
        cell_table("Games played", analysis.cells, {"Fingerprint": lambda cell: cell.tally.digest[:DIGEST_SHOWN]}),
    ]
    again = "plays them again, and the rest of the run" if analysis.is_partial else "plays the very same ones again"
    answer = f"Bots played {wording.games(total)} from seed {analysis.settings.seed}, and this command {again}."
    return Section("run", "Where do these numbers come from?", answer, pieces)


def playtest_targets_section(analysis: Analysis) -> Section:
    answer = analysis.answers[Topic.TARGETS].headline
    return targets_section(answer, analysis.scorecards, analysis.description.role_noun)
