"""A tuning in words and charts."""

from collections.abc import Sequence
from dataclasses import replace
from math import isfinite
from pathlib import Path

from workbench.engine.contrast import contrasts
from workbench.engine.packs import Pack
from workbench.engine.targets import targets_of
from workbench.inputs.shell import as_argument
from workbench.pages.charts.rows import dot_chart
from workbench.pages.charts.style import LOOKS, Dot, Series
from workbench.pages.csv_files import as_csv
from workbench.pages.page import Section
from workbench.pages.pieces import Charts, Command, Download, Downloads, Panel, Paragraph, Piece, Table
from workbench.pages.sections import HOW_JUDGED, targets_table
from workbench.stats import wording
from workbench.stats.finding import Finding, Topic, Weight
from workbench.stats.line_ups import line_up_name
from workbench.stats.scorecards import Scorecard, band_text, figure_name, figure_text, is_share, unit_of, where
from workbench.stats.targets import Standing, overall
from workbench.tools.studies.cross_check import is_cross_checked
from workbench.tools.studies.dials import turned
from workbench.tools.studies.downloads import Line, as_numbers, figures_file
from workbench.tools.studies.naming import alterations, dial_names, new_effects, told
from workbench.tools.studies.results import Results
from workbench.tools.studies.showing import if_games_cannot_help
from workbench.tools.studies.store import TUNED_FILE
from workbench.tools.studies.write_up import NO_TARGETS, WriteUp, pack_named, write_up
from workbench.tools.tune.analysis import Finalist, Outcome, Tuning, claims_about, tuning
from workbench.tools.tune.tuned_pack import as_one_file

SERIES = {
    Standing.MET: Series("met", LOOKS[0]),
    Standing.UNCLEAR: Series("not settled", LOOKS[1]),
    Standing.MISSED: Series("missed", LOOKS[5]),
}
VERBS = {Standing.MISSED: "misses", Standing.UNCLEAR: "may or may not meet", Standing.MET: "meets"}
PADDING = 0.1
MAY_BE_NEEDLESS = "The pack as it stands is not shown to fall short, so it may need no change."
SEARCH_IS_ROUGH = (
    "The search spends little on each candidate, and the best of many is partly the luckiest. So it only "
    "nominates, and nothing is claimed from these figures."
)


def write_up_tuning(results: Results, file: Path) -> WriteUp:
    found, noun = tuning(results, is_over=not results.is_partial), results.packs[0].design.describe().role_noun
    findings, sections, tables, pack = [], [], [], results.packs[0]
    names = dial_names(found.dials, pack)
    if found.original and found.outcome is not Outcome.UNFINISHED:
        has_targets = bool(targets_of(results.packs[0].tree))
        aim = () if has_targets else (NO_TARGETS,)
        answer = _answer(found, found.original, pack, file, has_targets)
        if (near_miss := found.near_miss) and not found.original.is_hopeful:
            hope = f"The targets may be met if {_told(found, near_miss, pack)}, which a higher --games could show."
            if advice := if_games_cannot_help(near_miss.confirmed):
                hope = f"The targets may be met if {_told(found, near_miss, pack)}. {advice}"
            answer = replace(answer, evidence=(*answer.evidence, hope))
        findings = [replace(answer, evidence=(*answer.evidence, *aim)), *_about_second_bot(found, results, noun)]
        sections = [_confirmation(found, found.original, answer.headline, pack, noun)]
        tables = [*_evidence_tables(found, found.original, noun), _brief_table(found, found.original, pack, noun)]
    if found.tried:
        sections.append(_search_section(found, names))
    document = {
        "outcome": found.outcome.value,
        "pack": str(file.resolve()) if found.best else None,
        "changes": found.changes(found.best.values) if found.best else [],
        "original": found.original and found.finalist_as_json(found.original),
        "finalists": [found.finalist_as_json(each) for each in found.finalists],
        "tries": len(found.tried),
    }
    subtitle = f"Bots searched {pack_named(results)}, varying {wording.listed(names)}."
    files = _downloads(found, noun)
    claims = [] if found.advised is None else claims_about(found.advised, found, results)
    return write_up(
        results, "tuning", subtitle, findings, sections, tables, document, found.base, found.health, files, claims
    )


def _downloads(found: Tuning, noun: str) -> list[Download]:
    lines = (
        Line(card.cell, of, figure_name(each.key, noun).capitalize(), card.games, each.estimate, each.standing.value)
        for name, finalist in (_named(found, found.original) if found.original else {}).items()
        for of in [(name, " ".join(found.changes(finalist.values)))]
        for card in (*finalist.confirmed, *finalist.second_opinion)
        for each in card.judged
        if each.estimate
    )
    rows = [(*as_numbers(each.values), each.miss) for each in sorted(found.tried, key=lambda each: each.loss)]
    searched = as_csv((*(dial.path for dial in found.dials), "shortfall"), rows)
    return [
        *figures_file("figures", "The best few against the targets.", ("pack", "changes"), lines),
        *([Download("candidates.csv", "All that was searched, best first.", searched)] if rows else []),
    ]


def _told(found: Tuning, finalist: Finalist, pack: Pack) -> str:
    """Such as "Hill's score goes from 10 to 4"."""
    tuned = turned(pack, found.dials, finalist.values)
    said = told(alterations(contrasts(pack, tuned), pack, tuned))
    return wording.listed(said or [f"you set {change}" for change in found.changes(finalist.values)])


def _answer(found: Tuning, original: Finalist, pack: Pack, file: Path, has_targets: bool) -> Finding:
    noun = pack.design.describe().role_noun
    before = _standing_in_words("As it stands, the pack", original.confirmed, noun)
    more = if_games_cannot_help(original.confirmed) or "Try a higher --games."
    if found.outcome is Outcome.ALREADY_MET:
        state = "the pack already meets its targets" if has_targets else "the seats are already fair"
        return Finding(Topic.TUNING, Weight.SOUND, f"Nothing was changed, since {state}.", (before,))
    if found.best is None:
        tried = "one candidate" if len(found.tried) == 1 else f"{len(found.tried):,} candidates"
        advice = "Try other settings, wider ranges or more --tries; workbench impact shows what has an effect."
        headline = f"Nothing better was found among {tried}, so no pack was written."
        if overall(original.judged) is Standing.UNCLEAR:
            headline = f"{_lacking(original)} tell whether the pack needs a change, so none was made."
            advice = more
        elif found.near_miss:
            headline = f"{_lacking(found.near_miss)} confirm a better pack, so none was written."
            return Finding(Topic.TUNING, Weight.OPEN, headline, (before,))
        return Finding(Topic.TUNING, Weight.OPEN, headline, (before, advice))
    changes = _told(found, found.best, pack)
    meets, nears, short = (
        ("The targets are met", "The pack comes closer to its targets", "is not shown to meet them all")
        if has_targets
        else ("The seats are fair", "The seats are more even", "are not shown to be fair")
    )
    weight, headline = {
        Outcome.MET: (Weight.SOUND, f"{meets} if {changes}."),
        Outcome.DEPENDS_ON_BOTS: (Weight.WARNING, f"{meets} if {changes}, but only with one level of bot."),
        Outcome.IMPROVED: (Weight.WARNING, f"{nears} if {changes}, but {short}."),
    }[found.outcome]
    doubt = [f"{MAY_BE_NEEDLESS} {more}"] if overall(original.judged) is Standing.UNCLEAR else []
    after = _standing_in_words("Tuned, it", found.best.confirmed, noun).removesuffix(".") + ", on fresh deals."
    effects = new_effects(pack, turned(pack, found.dials, found.best.values))
    return Finding(Topic.TUNING, weight, headline, (*doubt, before, after, *effects, f"The tuned pack is {file}."))


def _lacking(finalist: Finalist) -> str:
    return "These bots cannot" if if_games_cannot_help(finalist.confirmed) else "There are too few games to"


def _standing_in_words(subject: str, cards: Sequence[Scorecard], noun: str) -> str:
    """Names alone, since a table has the figures. A target stands as it does where it fares worst."""
    judged = [each for card in cards for each in card.judged]
    worst = {each.key: overall(alike for alike in judged if alike.key == each.key) for each in judged}
    clauses = []
    for standing, verb in VERBS.items():
        if names := [figure_name(key, noun) for key in worst if worst[key] is standing]:
            clauses.append(f"{verb} the target{'s' if names[1:] else ''} for {wording.listed(names)}")
    return f"{subject} {', and '.join(clauses)}."


def _evidence_tables(found: Tuning, original: Finalist, noun: str) -> list[Table]:
    """For each player count and line-up, the targets before and after."""
    tables = []
    for number, card in enumerate(original.confirmed):
        cards = {"As it stands": card} | ({"Tuned": found.best.confirmed[number]} if found.best else {})
        tables.append(_side_by_side(f"With {where(card.cell)}", cards, noun))
    for card in found.best.second_opinion if found.best else ():
        tables.append(_side_by_side(f"The check with {where(card.cell)}", {"Tuned": card}, noun))
    return tables


def _side_by_side(title: str, cards: dict[str, Scorecard], noun: str) -> Table:
    rows: list[tuple[str, ...]] = [
        (
            figure_name(alike[0].key, noun).capitalize(),
            band_text(alike[0]),
            *(f"{each.standing}: {figure_text(each.key, each.estimate)}" for each in alike),
        )
        for alike in zip(*(card.judged for card in cards.values()), strict=True)
    ]
    games = ("Games played", "", *(f"{card.games:,}" for card in cards.values()))
    return Table(title, ("Target", "Wanted", *cards), [*rows, games], is_open=True)


def _about_second_bot(found: Tuning, results: Results, noun: str) -> list[Finding]:
    if not found.best or all(map(is_cross_checked, results.plan.cells)):
        return []
    if not (cards := found.best.second_opinion):
        return [
            Finding(Topic.TUNING, Weight.OPEN, "This game has no second level of bot to check the result with.", ())
        ]
    bots = wording.listed(dict.fromkeys(line_up_name(card.cell) for card in cards))
    weight, headline = {
        Standing.MET: (Weight.SOUND, f"The tuned pack meets the targets with {bots} bots."),
        Standing.MISSED: (Weight.WARNING, f"The tuned pack misses a target with {bots} bots."),
        Standing.UNCLEAR: (
            Weight.OPEN,
            f"A check with {bots} bots found no miss, but was too small to settle it.",
        ),
    }[overall(each for card in cards for each in card.judged)]
    evidence = (_standing_in_words(f"In {wording.games(cards[0].games)}, it", cards, noun),)
    return [Finding(Topic.TUNING, weight, headline, evidence)]


def _named(found: Tuning, original: Finalist) -> dict[str, Finalist]:
    ordered = sorted(found.finalists, key=lambda each: (each is not found.best, each.size))
    names = ("Tuned" if each is found.best else f"Candidate {number}" for number, each in enumerate(ordered, start=1))
    return {"As it stands": original} | dict(zip(names, ordered, strict=True))


def _brief_table(found: Tuning, original: Finalist, pack: Pack, noun: str) -> Table:
    def unmet(cards: list[Scorecard]) -> str:
        judged = [each for card in cards for each in card.judged]
        names = dict.fromkeys(figure_name(each.key, noun) for each in judged if each.standing is overall(judged))
        if not judged:
            return "-"
        return "met" if overall(judged) is Standing.MET else f"{overall(judged)}: {', '.join(names)}"

    rows: list[tuple[str, ...]] = [
        (name, _told(found, each, pack) if each.values else "none", unmet(each.confirmed), unmet(each.second_opinion))
        for name, each in _named(found, original).items()
    ]
    return Table("The best few", ("Pack", "Changes", "Targets", "With the second bot"), rows if rows[1:] else [], True)


def _confirmation(found: Tuning, original: Finalist, answer: str, pack: Pack, noun: str) -> Section:
    named = _named(found, original)
    pieces: list[Piece] = []
    if found.best:
        text = as_one_file(turned(pack, found.dials, found.best.values))
        options = " ".join(f"--set {as_argument(each)}" for each in found.changes(found.best.values))
        pieces += [
            Downloads([Download(TUNED_FILE, "The tuned pack in one file, which works in any folder.", text)]),
            Paragraph("Or try the change on your own pack, by adding this to any command:"),
            Command(options),
        ]
    pieces += _evidence_tables(found, original, noun)
    pieces += [_brief_table(found, original, pack, noun)] if found.finalists else []
    for number, card in enumerate(original.confirmed):
        cards = {name: each.confirmed[number] for name, each in named.items()}
        panels = [_panel(cards, at, noun) for at in range(len(card.judged))]
        pieces.append(
            Charts(
                f"{wording.games(min(each.games for each in cards.values()))} or more each, with {where(card.cell)}",
                "The grey band is the target.",
                panels,
            )
        )
    every = [
        replace(card, pack=name) for name, each in named.items() for card in (*each.confirmed, *each.second_opinion)
    ]
    pieces += [
        replace(targets_table(every, noun, "The numbers for these charts"), is_open=False),
        Paragraph(HOW_JUDGED),
    ]
    return Section(Topic.TUNING, "Which change meets the targets?", answer, pieces)


def _panel(cards: dict[str, Scorecard], at: int, noun: str) -> Panel:
    judged = {name: card.judged[at] for name, card in cards.items()}
    key, band = next((each.key, each.band) for each in judged.values())
    scale = 100 if is_share(key) else 1
    dots = [
        Dot(SERIES[each.standing], name, figure.times(scale), figure_text(key, figure), "")
        for name, each in judged.items()
        if (figure := each.estimate)
    ]
    least, ceiling = max(band.low, 0) * scale, band.high * scale if isfinite(band.high) else 0
    top = max(least, ceiling, *(dot.estimate.high for dot in dots)) * (1 + PADDING)
    most = min(band.high * scale, top)
    unit = unit_of(key)
    chart = dot_chart(list(judged), dots, (0, top), (least + most) / 2, (most - least) / 2, unit, is_staggered=False)
    chart["layout"]["shapes"].pop()  # the middle of a target means nothing
    legend = [each.legend_entry for each in SERIES.values() if any(dot.series is each for dot in dots)]
    return Panel(figure_name(key, noun).capitalize(), legend, chart)


def _search_section(found: Tuning, names: Sequence[str]) -> Section:
    rows = [
        (*each.values, "likely to meet them" if not each.miss else f"short by {each.miss:.2f}")
        for each in sorted(found.tried, key=lambda each: each.loss)
    ]
    table = Table("The candidates, best first", (*names, "Against the targets"), rows)
    scale = "A shortfall of 1 is 3 wins in 100, or a tenth of an average."
    answer = f"Candidates played: {len(rows):,}."
    return Section("search", "What else was tried?", answer, [Paragraph(f"{SEARCH_IS_ROUGH} {scale}"), table])
