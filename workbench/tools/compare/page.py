"""A comparison in words and charts."""

from collections.abc import Sequence
from dataclasses import asdict, replace

from workbench.engine.targets import Band, targets_of
from workbench.pages.csv_files import as_csv
from workbench.pages.page import Section
from workbench.pages.pieces import Charts, Download, Panel, Paragraph, Piece, Table
from workbench.pages.sections import targets_section
from workbench.stats import wording
from workbench.stats.estimates import share
from workbench.stats.finding import Finding, Topic, Weight
from workbench.stats.scorecards import figure_name, figure_text, scorecard_text, targets_finding, where
from workbench.stats.settling import MAY_NOT_SETTLE, ROUND_NUMBERS, training_advice
from workbench.stats.tally import WHOLE_WIN
from workbench.tools.compare.analysis import ComparedCell, Comparison, claims_of, compare
from workbench.tools.studies import showing
from workbench.tools.studies.defaults import STUDY_GAMES
from workbench.tools.studies.differences import SPREADS, Difference, Direction, is_negligible, surest
from workbench.tools.studies.downloads import Line, difference_lines, figures_file, level_lines
from workbench.tools.studies.naming import Alteration, alterations, new_effects, told
from workbench.tools.studies.reservations import leading_troubles
from workbench.tools.studies.results import Results
from workbench.tools.studies.showing import some
from workbench.tools.studies.write_up import WriteUp, tables_of, write_up

MOST_NAMED = 3
MOST_DETAILED = 6
FORECAST_FROM = 30  # fewer games say too little of how much they vary
ONLY_LABELS = (
    "The numbers and effects are the same. Names, notes, targets and a component's printed text change no game."
)
PAIRING = (
    "Both sides were dealt the same games, so the luck of the deal partly cancels out. Saving 60% means that 40 games "
    "told as much as 100 with separate deals would. Little is saved when play soon goes its own way."
)


def write_up_comparison(results: Results) -> WriteUp:
    found, request = compare(results), results.plan.request
    noun = results.packs[0].design.describe().role_noun
    findings, sections = [], []
    if found.cells:
        findings.append(what_the_change_does(found, noun))
        sections.append(_difference_section(findings[0].headline, found.cells, noun))
    if cards := [card for cell in found.cells for card in cell.scorecards if card.judged]:
        findings.append(_about_targets(found.cells, noun, [targets_of(pack.tree) for pack in results.packs]))
        sections.append(targets_section(findings[-1].headline, cards, noun))
    altered, effects = alterations(found.content, *results.packs), new_effects(*results.packs)
    content = _about_content(altered, effects, bool(request.other or request.changes))
    second = (request.other or "the same") + (f" with {wording.listed(request.changes)}" if request.changes else "")
    return write_up(
        results,
        "comparison",
        f"The first side is {request.pack}, and the second is {second}. A difference is the second minus the first.",
        [*findings, content] if findings else [],
        [*sections, _content_section(content.headline, altered, effects)],
        [_brief_table(cell) for cell in found.cells],
        {"content": list(map(asdict, found.content)), "cells": [cell.as_json() for cell in found.cells]},
        [side for cell in found.cells for side in cell.sides],
        found.health,
        _downloads(found, noun),
        claims_of(found, results),
    )


def what_the_change_does(found: Comparison, noun: str) -> Finding:
    cells = [cell.sides[0].cell for cell in found.cells]
    if found.is_exactly_zero:
        games = wording.games(sum(cell.sides[0].games for cell in found.cells))
        same = f"In {games} a side, no move or score differed."
        return Finding(
            Topic.DIFFERENCES, Weight.SOUND, "The two sides play alike, and differ by exactly zero.", (same,)
        )
    evidence = tuple(said for cell in found.cells for said in _evidence(cell, noun, is_alone=len(cells) == 1))
    if lead := found.lead:
        if leading_troubles(lead.new_troubles):
            weight, said = Weight.PROBLEM, _what_it_breaks(lead)
        elif sure := surest(lead.differences):
            weight, said = Weight.NEWS, f"the change {_what_it_does(sure)}"
        else:
            key = lead.gaps_moved[0]
            weight, said = Weight.NEWS, f"the change {_gap_verb(lead, key)} the {figure_name(key, noun)}"
        return Finding(Topic.DIFFERENCES, weight, f"With {where(lead.sides[0].cell)}, {said}.", evidence)
    if all(is_negligible(cell.differences) for cell in found.cells):
        figures = showing.core_figures(found.cells[0].sides[0])
        headline = f"With {tables_of(cells)}, the change makes no difference that matters to {figures}."
        return Finding(Topic.DIFFERENCES, Weight.SOUND, headline, evidence)
    headline = f"With {tables_of(cells)}, no difference is proven, but these games cannot rule one out."
    return Finding(Topic.DIFFERENCES, Weight.OPEN, headline, evidence)


def _what_it_does(sure: Sequence[Difference]) -> str:
    by_verb: dict[str, list[str]] = {}
    for each in sure[:MOST_NAMED]:
        by_verb.setdefault(showing.verb(each), []).append(each.metric.title)
    return ", and ".join(f"{verb} {wording.listed(titles)}" for verb, titles in by_verb.items())


def _what_it_breaks(cell: ComparedCell) -> str:
    """A new role has no difference of its own, and whatever else moved is likely to be its doing."""
    troubles, sure = leading_troubles(cell.new_troubles), surest(cell.differences)
    now = ", and ".join(each.told() for each in troubles)
    if sure and troubles[0].key in cell.differences:
        return f"the change {_what_it_does(sure)}; now {now}"
    return f"after the change {now}"


def _evidence(cell: ComparedCell, noun: str, is_alone: bool) -> list[str]:
    games, sure = cell.sides[0].games, surest(cell.differences)
    changed = f"{cell.games_changed:,} of {wording.games(games)} went differently."
    said = [f"On the same deals, {changed}" if is_alone else f"With {where(cell.sides[0].cell)}, {changed}"]
    for key in cell.gaps_moved:
        before, after = (side.figures()[key] for side in cell.sides)
        ends = f"from {figure_text(key, before)} to {figure_text(key, after)}"
        said.append(f"The {figure_name(key, noun)} {_gap_verb(cell, key)} {ends}.")
    said += [f"The change {showing.verb(each)} {showing.from_to(each)}." for each in sure[:MOST_NAMED]]
    if rest := sure[MOST_NAMED:]:
        said.append(f"It also moves {some([each.metric.title for each in rest], MOST_DETAILED)}.")
    said += _about_unmatched_roles(cell)
    shown = [each for each in cell.differences.values() if each.metric.is_shown and not each.is_sure]
    if unsettled := [each for each in shown if each.verdict is not Direction.NEGLIGIBLE]:
        said.append(f"Not settled: {some([each.metric.title for each in unsettled], MOST_NAMED)}.")
        core = [each for each in unsettled if each.metric.is_core]
        if not sure and any(each.trainings_disagree for each in core):
            said.append(training_advice(cell.sides[0].cell))
        elif core and not sure and all(side.worth > 0.9 for side in cell.sides):
            if enough := _enough(core, games):
                said.append(f"Try --games {enough}.")
            elif cell.sides[0].cell.learns:
                said.append(MAY_NOT_SETTLE)
    if (first_seat := cell.differences.get("first_player_advantage")) and (saved := first_seat.saved) is not None:
        said.append(f"On the seats, using the same deals saved {_saving(saved)} of the games.")
    return said


def _enough(unsettled: Sequence[Difference], games: int) -> int | None:
    """A range half as wide as the band fits inside it nearly always, if there is no difference."""
    if games < FORECAST_FROM:
        return STUDY_GAMES["compare"]

    def fits(each: Difference, count: int) -> bool:
        return replace(each.measured.after(count), value=0).interval().is_inside(each.metric.band / 2)

    return next((n for n in ROUND_NUMBERS if n > games and all(fits(each, n) for each in unsettled)), None)


def _gap_verb(cell: ComparedCell, key: str) -> str:
    return "widens" if cell.widens(key) else "narrows"


def _about_unmatched_roles(cell: ComparedCell) -> list[str]:
    """They have no difference to show, yet a new one is likely to be what the designer is asking about."""
    said = []
    for (side, rival), which in zip((cell.sides, cell.sides[::-1]), ("first", "second"), strict=True):
        roles = zip(side.role_names.items(), side.tally.role_wins, strict=False)
        own = [
            f"{name} wins {wording.percent_range(share(wins, WHOLE_WIN, worth=side.worth))}"
            for (role, name), wins in roles
            if role not in rival.design.roles and wins.count
        ]
        if own:
            said.append(f"Only in the {which} side: {some(own, MOST_NAMED)}.")
    tally = cell.sides[0].tally
    has_even = said and tally.contest.judges_roles(tally.cell.players)
    return [*said, f"An even share is {wording.percent(tally.even)}."] if has_even else said


def _saving(saved: float | None) -> str:
    return "-" if saved is None else "none" if saved < 0.005 else "nearly all" if 0.995 <= saved < 1 else f"{saved:.0%}"


def _about_targets(cells: Sequence[ComparedCell], noun: str, stated: Sequence[dict[str, Band]]) -> Finding:
    first, second = ([cell.scorecards[side] for cell in cells] for side in (0, 1))
    finding, before = targets_finding(second, noun, "The second side"), targets_finding(first, noun, "The first side")
    evidence = (*finding.evidence, before.headline, *(scorecard_text(card, noun) for card in first))
    if stated[0] != stated[1]:
        evidence = (f"Both sides are held to the targets of the {'second' if stated[1] else 'first'}.", *evidence)
    return Finding(Topic.TARGETS, finding.weight, finding.headline, evidence)


def _about_content(content: Sequence[Alteration], effects: Sequence[str], was_asked: bool) -> Finding:
    if not content:
        advice = ONLY_LABELS if was_asked else "To test a change, name a second pack or add --set."
        return Finding(
            Topic.CONTENT, Weight.BACKGROUND, "Nothing that affects play differs between the packs.", (advice,)
        )
    headline = f"The packs differ in {'one place' if len(content) == 1 else f'{len(content):,} places'}."
    changes = some(told(content), MOST_DETAILED)
    evidence = (f"In the second, {changes}.", *(effects if len(effects) <= MOST_NAMED else ()))
    return Finding(Topic.CONTENT, Weight.BACKGROUND, headline, evidence)


def _content_section(answer: str, content: Sequence[Alteration], effects: Sequence[str]) -> Section:
    rows: list[tuple[str, ...]] = [
        (each.in_words, each.before or "(not written)", each.after or "(not written)", each.path) for each in content
    ]
    pieces: list[Piece] = [*map(Paragraph, effects)]
    pieces += [Table("As written", ("Setting", "First", "Second", "Path"), rows, is_open=not pieces)] if rows else []
    return Section(Topic.CONTENT, "What differs in the content?", answer, pieces)


def _downloads(found: Comparison, noun: str) -> list[Download]:
    changes: list[Line] = []
    levels: list[Line] = []
    for each in found.cells:
        cell, games = each.sides[0].cell, each.sides[0].games
        changes += difference_lines(cell, (), each.differences.values())
        judged = [card.judged for card in each.scorecards] or [[], []]
        for name, side, own in zip(("first", "second"), each.sides, judged, strict=True):
            levels += level_lines(cell, (name,), games, side.figures(), own, noun)
    content = as_csv(("path", "first", "second"), [(each.path, each.first, each.second) for each in found.content])
    return [
        *figures_file("differences", "The second side minus the first.", (), changes),
        *figures_file("sides", "Each side on its own.", ("side",), levels),
        *([Download("content.csv", "What differs between the packs.", content)] if found.content else []),
    ]


def _shown(cell: ComparedCell) -> list[Difference]:
    return [each for each in cell.differences.values() if each.metric.is_shown]


def _brief_table(cell: ComparedCell) -> Table:
    table = _table(cell)
    return Table(table.title, table.columns[:-1], [row[:-1] for row in table.rows])


def _table(cell: ComparedCell) -> Table:
    rows: list[tuple[str, ...]] = [
        (
            showing.heading(each.metric.title),
            showing.level(each, each.before),
            showing.level(each, each.after),
            showing.change(each),
            showing.reading(each),
            _saving(each.saved),
        )
        for each in _shown(cell)
    ]
    title = f"{wording.games(cell.sides[0].games)} a side with {where(cell.sides[0].cell)}"
    return Table(title, ("Figure", "First", "Second", "Difference", "Verdict", "Games saved"), rows, is_open=True)


def _panels(cell: ComparedCell) -> list[Panel]:
    rows = [(showing.heading(each.metric.title), each) for each in _shown(cell)]
    groups = (
        (
            "Wins",
            showing.IN_WINS,
            [row for row in rows if row[1].metric.is_share and row[1].metric.key != "stall_rate"],
        ),
        (
            "Points",
            "Score",
            [row for row in rows if not row[1].metric.is_share and row[1].metric.key not in (*SPREADS, "turns")],
        ),
        ("Spread", "Score", [row for row in rows if row[1].metric.key in SPREADS]),
        ("Length", "Turns", [row for row in rows if row[1].metric.key == "turns"]),
    )
    return [showing.difference_panel(title, own, unit) for title, unit, own in groups if own]


def _sides_table(cell: ComparedCell, noun: str) -> Table:
    first, second = (side.figures() for side in cell.sides)
    rows: list[tuple[str, ...]] = [
        (figure_name(key, noun).capitalize(), figure_text(key, figure), figure_text(key, second.get(key)))
        for key, figure in first.items()
    ]
    return Table("Each side on its own", ("Figure", "First", "Second"), rows)


def _difference_section(answer: str, cells: Sequence[ComparedCell], noun: str) -> Section:
    pieces: list[Piece] = []
    for cell in cells:
        title = f"Second minus first, with {where(cell.sides[0].cell)}"
        pieces += [Charts(title, showing.HOW_TO_SEE, _panels(cell)), _table(cell), _sides_table(cell, noun)]
    return Section(Topic.DIFFERENCES, "What did the change do?", answer, [*pieces, Paragraph(PAIRING)])
