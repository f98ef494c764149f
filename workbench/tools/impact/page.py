"""An impact study in words and charts."""

from collections.abc import Callable, Sequence
from functools import partial

from workbench.engine.pieces import entries, name_of
from workbench.pages.charts.rows import dot_chart
from workbench.pages.charts.style import LOOKS, Dot, Series
from workbench.pages.page import Section
from workbench.pages.pieces import Charts, Note, Panel, Paragraph, Piece, Table
from workbench.pages.sections import targets_section
from workbench.stats import wording
from workbench.stats.closeness import FEWEST_GAMES
from workbench.stats.finding import Finding, Topic, Weight
from workbench.stats.scorecards import targets_finding, where
from workbench.tools.impact import findings
from workbench.tools.impact.analysis import Impact, Price, impacts
from workbench.tools.impact.components import Component, Switch
from workbench.tools.impact.downloads import impact_downloads
from workbench.tools.impact.headline_claims import claims_about
from workbench.tools.impact.price_page import write_up_price
from workbench.tools.impact.swing_section import about_swings, swings_section
from workbench.tools.impact.swings import swings_of
from workbench.tools.studies import showing
from workbench.tools.studies.differences import Difference, Direction, surest
from workbench.tools.studies.health import Health, gravest_first
from workbench.tools.studies.store import StoredResults, StoredStudy
from workbench.tools.studies.write_up import WriteUp, pack_named, write_up

MOST_IN_TERMINAL = 12
MOST_PAIRS_DRAWN = 20
EXPLANATIONS = {
    Topic.COMPONENTS: "The same deals were played with each component's text switched off or, if it has none, with "
    "the component taken out. The ranking is by the largest proven effect.",
    Topic.RULINGS: "Each ruling was given its other answer, and the same deals were played again.",
    Topic.OPTIONS: "One player, taking each seat in turn, made such a move only when there was no other. What they "
    "lose is what the option is worth to this bot. People may find uses for it that the bot does not.",
    Topic.PICKS: "One player, taking each seat in turn, picked it only when there was nothing else to pick, whether to "
    "buy, play or discard. What they lose is what it is worth to this bot, at its price.",
    Topic.PRICES: "These figures are from the pack as it stands.",
    Topic.PAIRS: "One player started with both tokens, and the others with two blanks. That is set against what the "
    "two would give if each did only what it does alone. The screen throws up false leads, so only a result on fresh "
    "deals counts.",
}


LABELS_MEAN = (
    "Overpowered or weak: it moves its holder's wins by more than the tolerance. One that is handed out must also "
    "differ by that much from others of its kind. Swingy: it widens the gaps between scores by more than 1. "
    "Dead: it hardly ever changes a game, or holding it is worth next to nothing and nothing else changes."
)
PICK_LABELS_MEAN = (
    "Strong: passing it over costs more than passing over a typical one, copy for copy, by more than the tolerance. "
    "Weak: it costs that much less, or it is hardly ever taken. One that a player has to take sooner or later "
    "gets no label."
)


def write_up_impact(study: StoredStudy) -> WriteUp:
    results = StoredResults(study)
    if results.plan.request.price is not None:
        return write_up_price(results)
    found, pack = impacts(results), results.packs[0]
    prices = pack.design.probes().prices
    names = {id_: name_of(entry) for id_, entry in entries(pack.tree, prices.section).items()} if prices else {}
    parts: Sequence[tuple[Topic, str, Callable[[Impact], Finding | None], Callable[[Impact], list[Piece]]]] = (
        (Topic.COMPONENTS, "What does each component do?", findings.about_components, _component_pieces),
        (Topic.PAIRS, "Do any tokens combine?", findings.about_pairs, _pair_pieces),
        (Topic.RULINGS, "Which open questions matter?", findings.about_rulings, _ruling_pieces),
        (
            Topic.OPTIONS,
            "What is each kind of move worth?",
            findings.about_options,
            partial(_option_pieces, pieces=False),
        ),
        (
            Topic.PICKS,
            "What is each card or piece worth to whoever can pick it?",
            findings.about_picks,
            partial(_option_pieces, pieces=True),
        ),
        (
            Topic.PRICES,
            "What does each place cost and pay?",
            findings.about_prices,
            lambda each: _price_pieces(each, names),
        ),
    )
    said, sections = [], []
    for topic, question, about, pieces_of in parts:
        if answered := [(impact, finding) for impact in found if (finding := about(impact))]:
            said += [finding for _, finding in answered]
            pieces = [piece for impact, _ in answered for piece in pieces_of(impact)]
            answer = "\n".join(finding.headline for _, finding in answered)
            how = EXPLANATIONS[topic]
            if topic in (Topic.OPTIONS, Topic.PICKS) and any(impact.base.cell.learns for impact, _ in answered):
                how += f" {findings.LEARNED_UNDER_IT}"
            sections.append(Section(topic, question, answer, [Paragraph(how), *pieces]))
    swings = [list(swings_of(study, impact)) for impact in found]
    if kept := [swing for own in swings for swing in own]:
        sections.append(swings_section(kept))
    if pack.design.probes().subjects and not any(each.weight is Weight.PROBLEM for each in said):
        said.sort(key=lambda each: (each.topic, each.weight) != (Topic.PICKS, Weight.NEWS))  # the likeliest answer
    ranked = {(each.subject.section, each.subject.id) for impact in found for each in impact.components}
    said += [about_swings(kept)] if kept else []
    ranked |= {(each.section, each.ids[0]) for impact in found for each, _ in impact.options if each.section}
    subjects = found[0].scope.subjects if found else []
    unranked = [each for each in subjects if (each.section, each.id) not in ranked and not each.texts]
    if unranked and not results.is_partial:
        named = showing.some([each.name for each in unranked], findings.MOST_NAMED)
        headline = f"These have no text to switch off, and are not ranked: {named}."
        said.append(Finding(Topic.RUN, Weight.BACKGROUND, headline, ("To test a number, use workbench sweep.",)))
    if found and (unrestricted := pack.design.probes().unrestricted):
        named = showing.some(unrestricted, findings.MOST_NAMED)
        headline = f"There are too many actions and pieces to forbid each, so these were not: {named}."
        said.append(Finding(Topic.RUN, Weight.BACKGROUND, headline, ("Those written first in the pack are measured.",)))
    if cards := [impact.scorecard for impact in found if impact.scorecard.judged]:
        noun = pack.design.describe().role_noun
        said.append(targets_finding(cards, noun))
        sections.append(targets_section(said[-1].headline, cards, noun))
    subtitle = f"Bots played {pack_named(results)}, changing one thing at a time."
    cells = [
        each.as_json() | {"swings": [swing.as_json() for swing in own]} for each, own in zip(found, swings, strict=True)
    ]
    tables = [_ranking(impact, MOST_IN_TERMINAL) for impact in found]
    bases, health = [each.base for each in found], Health(gravest_first(each for own in found for each in own.troubles))
    files, claims = impact_downloads(found, names), claims_about(found)
    return write_up(results, "impact", subtitle, said, sections, tables, {"cells": cells}, bases, health, files, claims)


def _ranking(impact: Impact, most: int | None = None) -> Table:
    def row(each: Component) -> tuple[str, ...]:
        effect = findings.largest_effect(each.switch) if each.switch else "-"
        advantage = showing.bare(showing.change(each.advantage)) if each.advantage else "-"
        kind = each.subject.noun if each.subject.texts else f"{each.subject.noun}, no text"
        piece = impact.scope.restriction_of(each.subject)
        label = piece and piece.tag in impact.picks and impact.picks[piece.tag].label
        return each.subject.name, kind, ", ".join([*([label] if label else []), *each.labels]), advantage, effect

    shown = impact.components[:most]
    extent = f"The top {most} of {len(impact.components)}" if len(shown) < len(impact.components) else "The ranking"
    is_rough = any(not surest(each.effects) for each in shown[1:])
    caution = ". Where no effect is proven, the order means little" if is_rough else ""
    gained = "Points gained" if impact.base.tally.is_for_points else "Wins in 100 gained"
    columns = ("Name", "Kind", "Label", gained, "Largest effect on the game")
    return Table(f"{extent}, with {where(impact.base.cell)}{caution}", columns, list(map(row, shown)), is_open=True)


def _component_pieces(impact: Impact) -> list[Piece]:
    pieces: list[Piece] = [_ranking(impact), Note("What the labels mean", LABELS_MEAN)]
    result, unit = ("Points", "Points a game") if impact.base.tally.is_for_points else ("Wins", showing.IN_WINS)
    panels = []
    for is_role in (False, True):
        own = [
            (each.subject, each.advantage) for each in impact.components if each.advantage and each.is_role == is_role
        ]
        if own := sorted(own, key=lambda row: -row[1].measured.value):
            noun = own[0][0].noun
            title = (
                f"Playing each {noun}, whatever the seat" if is_role else f"Starting with a {noun} in place of a blank"
            )
            panels.append(showing.difference_panel(title, [(subject.name, gain) for subject, gain in own], unit))
    if panels:
        pieces.append(Charts(f"{result} gained, with {where(impact.base.cell)}", showing.HOW_TO_SEE, panels))
    switches = [(each.subject.name, each.switch) for each in impact.components if each.switch]
    return pieces + _proven(switches)


def _ruling_pieces(impact: Impact) -> list[Piece]:
    noun = impact.base.description.role_noun
    rows: list[tuple[str, ...]] = [
        (
            flip.ruling.question,
            flip.meaning,
            findings.largest_effect(flip.switch),
            "; ".join(findings.turned_verdicts(flip, noun)) or "none shown",
        )
        for flip in impact.flips
    ]
    columns = ("Open question", "The other answer", "Largest effect", "Change of verdict")
    table = Table(f"With {where(impact.base.cell)}", columns, rows, is_open=True)
    return [table, *_proven([(findings.flip_name(flip), flip.switch) for flip in impact.flips])]


def _proven(switches: Sequence[tuple[str, Switch]]) -> list[Piece]:
    rows: list[tuple[str, ...]] = [
        (name, showing.heading(each.metric.title), showing.change(each))
        for name, switch in switches
        for each in surest(switch.differences)
    ]
    title = "Every proven effect, with its range. The downloads have the rest"
    return [Table(title, ("Of", "Figure", "Difference"), rows)] if rows else []


def _option_pieces(impact: Impact, *, pieces: bool) -> list[Piece]:
    options = impact.options_of(pieces=pieces)
    result, unit = ("Wins", showing.IN_WINS) if options[0][1].metric.is_share else ("Points", "Points a game")
    panel = showing.difference_panel(where(impact.base.cell), [(each.option, worth) for each, worth in options], unit)
    columns: tuple[str, ...] = ("A player who", result, f"{result} lost", "Verdict")
    rows: list[tuple[str, ...]] = [
        (each.handicap, showing.level(worth, worth.after), showing.change(worth), _worth_in_words(worth))
        for each, worth in options
    ]
    if has_picks := pieces and bool(impact.picks):
        columns += ("Beside a typical one", "Label")
        picks = (impact.picks.get(each.tag) for each, _ in options)
        weighed = ((showing.change(pick.excess), pick.label or "") if pick else ("-", "") for pick in picks)
        rows = [(*row, *more) for row, more in zip(rows, weighed, strict=True)]
    table = Table("The numbers for this chart", columns, rows, has_picks or not pieces)
    notes = [Note("What the labels mean", PICK_LABELS_MEAN)] * has_picks
    return [Charts(f"{result} lost without it", showing.HOW_TO_SEE, [panel]), table, *notes]


def _worth_in_words(worth: Difference) -> str:
    if worth.is_sure:
        return "worth having" if worth.measured.value > 0 else "the bot does better without"
    return "negligible" if worth.verdict is Direction.NEGLIGIBLE else "not settled"


def _price_pieces(impact: Impact, names: dict[str, str]) -> list[Piece]:
    def text(price: Price, id_: str) -> str:
        if not (figure := price.by_id.get(id_)):
            return "-"
        said = wording.percent_range(figure) if price.rate.is_share else wording.fine_range(figure)
        return said if price.games[id_] >= FEWEST_GAMES else f"{said}, only {wording.games(price.games[id_])}"

    names = {id_: name if list(names.values()).count(name) == 1 else id_ for id_, name in names.items()}
    series, panels = Series(where(impact.base.cell), LOOKS[0]), []
    for price in impact.prices:
        dots = [Dot(series, names[id_], figure, text(price, id_), "") for id_, figure in price.by_id.items()]
        low, high = min(0, *(dot.estimate.low for dot in dots)), max(dot.estimate.high for dot in dots)
        span, unit = ((0.0, 1.0), "") if price.rate.is_share else ((low, high * showing.PADDING), "Score")
        panels.append(Panel(price.rate.title, [], dot_chart([dot.row for dot in dots], dots, span, None, unit=unit)))
    rows = [(name, *(text(price, id_) for price in impact.prices)) for id_, name in names.items()]
    table = Table("The numbers for these charts", ("Name", *(price.rate.title for price in impact.prices)), rows)
    return [Charts(f"With {series.name}", f"From {wording.games(impact.base.games)}.", panels), table]


def _pair_pieces(impact: Impact) -> list[Piece]:
    rows: list[tuple[str, ...]] = [
        (
            findings.pair_name(impact, pair),
            showing.change(pair.screened),
            showing.change(pair.rechecked) if pair.rechecked else "-",
            "confirmed" if pair.is_confirmed else "not confirmed" if pair.rechecked else "",
        )
        for pair in impact.pairs
    ]
    columns = ("Pair", "Extra wins in the screen", "On fresh deals", "Verdict")
    table = Table(f"With {where(impact.base.cell)}", columns, rows, is_open=len(rows) <= MOST_PAIRS_DRAWN)
    if rechecked := [(findings.pair_name(impact, pair), pair.rechecked) for pair in impact.pairs if pair.rechecked]:
        panel = showing.difference_panel(where(impact.base.cell), rechecked)
        return [Charts("Extra wins on fresh deals", showing.HOW_TO_SEE, [panel]), table]
    return [table]
