"""The sections that playtests and studies share: the targets, and the rules that were played."""

from collections.abc import Sequence

from workbench.engine.description import ComponentGroup, Description, RulingInForce
from workbench.pages.page import Section
from workbench.pages.pieces import Paragraph, Piece, Table
from workbench.runs.settings import Settings
from workbench.stats.finding import Topic
from workbench.stats.line_ups import line_up_name
from workbench.stats.scorecards import Scorecard, band_text, figure_name, figure_text

HOW_JUDGED = (
    "A target is met when the whole range of its figure is inside it. It is missed when the whole range is outside, "
    "even after allowing for the number of targets tested. Seat advantage is that of the seat furthest from an even "
    "share, ahead or behind."
)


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
    columns = (
        *(["Pack"] if has_packs else []),
        "Target",
        "Result",
        "Measured",
        "Wanted",
        "Players",
        "Bots",
        "Games",
    )
    return Table(title, columns, rows, is_open=True)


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


def _ruling_row(ruling: RulingInForce) -> tuple[str, ...]:
    setting = f"{ruling.name}: {ruling.value}"
    return ruling.question, ruling.meaning, setting, ", ".join(ruling.alternatives), ruling.origin


def _component_table(group: ComponentGroup) -> Table:
    rows = [(component.name, *component.numbers, component.text, component.origin) for component in group.components]
    return Table(group.title, ("Name", *group.columns, "What it does", "Origin"), rows)
