"""The pack's own targets."""

from collections.abc import Sequence

from workbench.analysis.findings.finding import Topic
from workbench.analysis.findings.targets import Scorecard, band_text, figure_name, figure_text
from workbench.analysis.line_ups import line_up_name
from workbench.analysis.playtest import Analysis
from workbench.report.page import Section
from workbench.report.pieces import Paragraph, Table

HOW_JUDGED = (
    "A target is met when the whole range of its figure is inside it. It is missed when the whole range is outside, "
    "even after allowing for the number of targets tested. Seat advantage is that of the seat furthest from an even "
    "share, ahead or behind."
)


def playtest_targets_section(analysis: Analysis) -> Section:
    answer = analysis.answers[Topic.TARGETS].headline
    return targets_section(answer, analysis.scorecards, analysis.description.role_noun)


def targets_section(answer: str, cards: Sequence[Scorecard], role_noun: str) -> Section:
    return Section(
        Topic.TARGETS, "Are the targets met?", answer, [targets_table(cards, role_noun), Paragraph(HOW_JUDGED)]
    )


def targets_table(cards: Sequence[Scorecard], role_noun: str, title: str = "Targets") -> Table:
    has_packs = any(card.pack for card in cards)
    rows: list[tuple[str, ...]] = [
        (
            *([card.pack] if has_packs else []),
            figure_name(each.key, role_noun).capitalize(),
            each.standing.value,
            figure_text(each.key, each.estimate),
            band_text(each),
            str(card.cell.players),
            line_up_name(card.cell),
            f"{card.games:,}",
        )
        for card in cards
        for each in card.judged
    ]
    columns = (*(["Pack"] if has_packs else []), "Target", "Result", "Measured", "Wanted", "Players", "Bots", "Games")
    return Table(title, columns, rows, is_open=True)
