"""What was played, and how."""

from workbench.analysis import wording
from workbench.analysis.cells import CellFigures
from workbench.analysis.findings.finding import Topic
from workbench.analysis.playtest import Analysis
from workbench.games.description import ComponentGroup, Description, RulingInForce
from workbench.report.cell_pieces import cell_table
from workbench.report.downloads import playtest_downloads
from workbench.report.page import Section
from workbench.report.pieces import Command, Download, Downloads, Note, Paragraph, Piece, Table
from workbench.runs.command_line import playtest_command
from workbench.runs.settings import Settings

DIGEST_SHOWN = 12


def pack_section(description: Description, settings: Settings) -> Section:
    pieces: list[Piece] = [Paragraph(description.credit)] if description.credit else []
    if settings.changes:
        changes: list[tuple[str, ...]] = [(change,) for change in settings.changes]
        pieces.append(Table("Changes for this run", ("Given with --set",), changes, is_open=True))
    if description.rulings:
        pieces += [
            Paragraph("Where the rules leave a case open, a ruling decides it. Another could change the findings."),
            Table(
                "Rulings assumed",
                ("Open question", "What was assumed", "Setting", "Alternatives", "Origin"),
                [_ruling_row(ruling) for ruling in description.rulings],
                is_open=True,
            ),
        ]
    pieces += [_component_table(group) for group in description.groups]
    if description.settings:
        pieces.append(Table("Other settings", ("Setting", "Value"), list(description.settings)))
    state = "with the changes below" if settings.changes else "as written"
    return Section("pack", "Which rules were played?", f"The pack {settings.pack}, {state}.", pieces)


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
            "Cleverer bots that played under half as many games are a cross-check: they count only where their "
            "result is clear. Tied winners split a win.",
        ),
        cell_table("Games played", analysis.cells, {"Fingerprint": lambda cell: cell.tally.digest[:DIGEST_SHOWN]}),
    ]
    again = "plays them again, and the rest of the run" if analysis.is_partial else "plays the very same ones again"
    answer = f"Bots played {wording.games(total)} from seed {analysis.settings.seed}, and this command {again}."
    return Section("run", "Where do these numbers come from?", answer, pieces)


def _ruling_row(ruling: RulingInForce) -> tuple[str, ...]:
    setting = f"{ruling.name}: {ruling.value}"
    return ruling.question, ruling.meaning, setting, ", ".join(ruling.alternatives), ruling.origin


def _component_table(group: ComponentGroup) -> Table:
    rows = [(component.name, *component.numbers, component.text, component.origin) for component in group.components]
    return Table(group.title, ("Name", *group.columns, "What it does", "Origin"), rows)
