"""A search for a dominant strategy, in words and charts."""

from workbench.engine.targets import targets_of
from workbench.language.games.english.grammar import capital
from workbench.pages.charts.rows import dot_chart
from workbench.pages.charts.style import LOOKS, Dot, Series
from workbench.pages.page import Section
from workbench.pages.pieces import Charts, Note, Panel, Paragraph, Piece, Table
from workbench.stats import wording
from workbench.stats.finding import Finding, Topic, Weight
from workbench.stats.scorecards import where
from workbench.tools.strategies.analysis import DECISIVE, RARE_FACTOR, Reader, Search, Test, Verdict
from workbench.tools.strategies.findings import about_search
from workbench.tools.studies import showing
from workbench.tools.studies.health import Health, checks_of, gravest_first, troubles_in
from workbench.tools.studies.results import Results
from workbench.tools.studies.write_up import WriteUp, pack_named, write_up

MOST_UNSEEN_NAMED = 5
STEERED = Series("the steered player", LOOKS[0])
VERDICTS = {
    Verdict.DOMINANT: "dominant",
    Verdict.UNSETTLED: "may be dominant",
    Verdict.HELPS: "helps",
    Verdict.UNPROVEN: "not shown",
}
HOW_TESTED = (
    "Pieces and pairs that went with winning were only suspects. Each was tested on fresh deals, where one player "
    "either chose it at the first chance or avoided it, and otherwise played as usual."
)
VERDICTS_MEAN = (
    "The gap is between a player who goes for it and one who does without. Beyond the two alone is what a pair adds to "
    "the sum of what each adds by itself; a pair must show that, in wins or in score. Dominant: the gap is surely "
    f"{wording.wins_in_100(DECISIVE)} or more, even when the one who does without has planned for it. A pair is also "
    f"dominant if it adds {wording.wins_in_100(RARE_FACTOR * DECISIVE)} in the games where it comes together, or if "
    f"going for it beats the usual play of learned bots by {wording.wins_in_100(DECISIVE / 2)}."
)
HOW_CHALLENGED = (
    "One bot went on learning against rivals that stayed as they were. It then took each seat in turn, and is set "
    "against the usual bot in the same seat and deal."
)


def write_up_strategies(results: Results) -> WriteUp:
    found, pack = Reader(results).searches(), results.packs[0]
    answers = [about_search(search, results.is_partial) for search in found]
    said = sorted((each for own in answers for each in own), key=lambda each: each.weight)
    sections = []
    for topic, question, pieces_of in (
        (Topic.PAIRS, "Does any card or combination decide the game?", _suspect_pieces),
        (Topic.BOTS, "Can a bot learn to beat the others?", _challenge_pieces),
    ):
        if headlines := [each.headline for each in said if each.topic is topic]:
            sections.append(Section(topic, question, "\n".join(headlines), pieces_of(found)))
    if found and (unseen := found[0].unfollowed):
        headline = (
            f"There are too many pieces to follow each, so these were not: {showing.some(unseen, MOST_UNSEEN_NAMED)}."
        )
        said.append(Finding(Topic.RUN, Weight.WARNING, headline, ("Those written first in the pack are followed.",)))
    subtitle = f"Bots played {pack_named(results)}, looking for one way of playing that beats the rest."
    bases, targets = [each.base for each in found], targets_of(pack.tree)
    troubles = (each for base in bases for each in troubles_in(base, checks_of(base, len(results.plan.cells)), targets))
    document, tables = {"cells": [each.as_json() for each in found]}, [_suspects(each) for each in found]
    health = Health(gravest_first(troubles))
    return write_up(results, "strategies", subtitle, said, sections, tables, document, bases, health)


def _suspects(search: Search) -> Table:
    def row(test: Test) -> tuple[str, ...]:
        extra = showing.bare(showing.change(test.extra.difference)) if test.is_pair else "-"
        score = showing.change(test.extra_score.difference) if test.extra_score else "-"
        return (
            wording.listed(test.names),
            VERDICTS[test.verdict],
            showing.bare(showing.change(test.stake)),
            extra,
            score,
        )

    unit = "points" if search.base.tally.is_for_points else "wins in 100"
    columns = ("Suspect", "Verdict", f"Gap, in {unit}", "Beyond the two alone", "The same in own score")
    return Table(f"Suspects with {where(search.base.cell)}", columns, list(map(row, search.tests)), is_open=True)


def _suspect_pieces(found: list[Search]) -> list[Piece]:
    pieces: list[Piece] = []
    for search in found:
        at = where(search.base.cell)
        if search.tests:
            caption = "The upright line is a player who plays as usual. The others at the table always do."
            panels = [_steering(search, test) for test in search.tests if test.is_real or test is search.tests[0]]
            pieces += [_suspects(search), Charts(f"How a steered player fares with {at}", caption, panels)]
        if search.choices:
            columns = ("Piece", "Times a game, by a winner", "By each of the rest", "Chosen when on offer")
            rows: list[tuple[str, ...]] = [
                (each.name, f"{each.by_winners:,.2f}", f"{each.by_others:,.2f}", wording.percent(each.taken))
                for each in search.choices
            ]
            pieces.append(Table(f"What winners choose with {at}, which need not be why they win", columns, rows))
    if any(search.tests for search in found):
        return [Paragraph(HOW_TESTED), *pieces, Note("What the verdicts mean", VERDICTS_MEAN)]
    return pieces


def _steering(search: Search, test: Test) -> Panel:
    is_share, dots = test.stake.metric.is_share, []
    labels = {(): "Neither", test.suspect: "Both"} if test.is_pair else {(): "Avoids it", test.suspect: "Goes for it"}
    for sought, figure in test.steered.items():
        label = labels.get(sought) or f"Only {test.names[test.suspect.index(sought[0])]}"
        text = wording.percent_range(figure) if is_share else wording.points_range(figure)
        dots.append(Dot(STEERED, label, figure, text, ""))
    ends = [end for each in search.tests for figure in each.steered.values() for end in (figure.low, figure.high)]
    span = min(0, *ends) * showing.PADDING, max(test.seeking.before, *ends) * showing.PADDING
    unit = "" if is_share else "Edge in points"
    chart = dot_chart([dot.row for dot in dots], dots, span, test.seeking.before, 0, unit, is_staggered=False)
    return Panel(wording.listed(test.names) + (": share of wins" if is_share else ""), [], chart)


def _challenge_pieces(found: list[Search]) -> list[Piece]:
    pieces: list[Piece] = [Paragraph(HOW_CHALLENGED)]
    for search in found:
        if search.challenge and (habits := search.challenge.habits):
            columns = ("Choice", "Usual bot", "Challenger", "Difference", "Reading")
            rows: list[tuple[str, ...]] = [
                (
                    capital(each.metric.title),
                    f"{each.before:,.2f}",
                    f"{each.after:,.2f}",
                    showing.change(each),
                    showing.reading(each),
                )
                for each in habits
            ]
            title = f"Times a game that each is chosen with {where(search.base.cell)}"
            pieces.append(Table(title, columns, rows, is_open=search.challenge.pays))
    return pieces
