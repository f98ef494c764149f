"""All that is said of a study, for the page, the terminal and the JSON; and the parts that every study has."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from workbench.engine.origins import origin_of
from workbench.engine.outcome import Ending
from workbench.language.games.english.grammar import capital
from workbench.pages.csv_files import as_csv
from workbench.pages.page import BOTS_ARE_NOT_PEOPLE, LABELS_AND_TONES, Page, Section, key_points
from workbench.pages.pieces import Command, Download, Downloads, Paragraph, Piece, Table
from workbench.pages.sections import pack_section
from workbench.runs.options import usual_counts
from workbench.runs.settings import Cell, Settings
from workbench.stats import wording
from workbench.stats.cells import MANY_UNFINISHED
from workbench.stats.finding import Finding, Topic, Weight
from workbench.stats.line_ups import as_tested, can_show_balance, line_up_name
from workbench.stats.scorecards import figure_name, where
from workbench.stats.variety import FEW_BELOW
from workbench.stats.wording import ONE_STYLE
from workbench.tools.json_output import JSON_FORMAT, where_stored
from workbench.tools.studies.claims import Claim
from workbench.tools.studies.cross_check import cross_check_findings, opinions_on, with_dissent
from workbench.tools.studies.health import Health
from workbench.tools.studies.request import study_command
from workbench.tools.studies.reservations import health_findings, with_reservations
from workbench.tools.studies.results import Played, Results
from workbench.tools.studies.showing import from_to, verb
from workbench.tools.studies.store import StoredStudy

LABELS = LABELS_AND_TONES | {Weight.NEWS: ("Found", "doubtful"), Weight.UNDERMINES: ("Beware", "bad")}
MOST_FAULTS_TOLD = 3
EDITED_SINCE = "If a pack has been edited since, name the copy in this study's folder in its place, with no --set."
HOW_CHECKED = (
    "Beginners (learned:5) have had a twentieth of the usual training. Experts also think ahead, which is slow, so "
    "they play few games and can settle only a large effect. A higher --games gives both more."
)
NO_AIMS = "No target applies to these games. State one in the pack, as in targets: {win_rate: 40..70}."
NO_TARGETS = "The pack states no targets, so only the seats were judged. To aim for more, give it targets."


@dataclass(frozen=True)
class WriteUp:
    title: str
    subtitle: str
    credit: str
    caveats: list[str]
    notes: list[str]
    findings: list[Finding]  # the answer first
    sections: list[Section]
    tables: list[Table]  # for the terminal
    document: dict[str, Any]  # the study's own keys in the JSON


def write_up(
    results: Results,
    name: str,
    subtitle: str,
    findings: Sequence[Finding],
    sections: Sequence[Section],
    tables: Sequence[Table],
    document: dict[str, Any],
    relied_on: Sequence[Played],
    health: Health,
    downloads: Sequence[Download] = (),
    claims: Sequence[Claim] = (),
) -> WriteUp:
    plan, descriptions = results.plan, [as_tested(pack.design, results.plan.cells) for pack in results.packs]
    doubts = _doubts(results, relied_on)
    ailments = health_findings(health) if findings else []
    opinions = [] if results.is_partial else opinions_on(results, claims)
    checks = cross_check_findings(opinions)
    if findings:
        plain = findings[0].headline
        answer = with_dissent(with_reservations(findings, plan, relied_on, health), opinions)
        if _is_blind(results):
            answer = replace(answer, evidence=(wording.CANNOT_JUDGE, *answer.evidence))
        findings = [answer, *checks, *ailments, *findings[1:]]
        sections = [replace(each, answer=answer.headline) if each.answer == plain else each for each in sections]
    if checks:
        sections = [*sections[:1], _cross_check_section(checks), *sections[1:]]
    if ailments:
        sections = [*sections, _health_section(ailments, health)]
    if any(doubt.weight is Weight.UNDERMINES for doubt in doubts):  # then nothing gets a clean bill of health
        findings = [replace(each, weight=Weight.OPEN) if each.weight is Weight.SOUND else each for each in findings]
    opening = [_partial(bool(findings))] if results.is_partial else []
    settings = Settings(
        plan.request.other or plan.request.pack, plan.request.changes, plan.seed, plan.roles, plan.cells
    )
    skipped = [{"trial": trial.label, "reason": trial.fault} for trial in results.trials if trial.fault]
    return WriteUp(
        title=f"{descriptions[0].title}: {name}",
        subtitle=subtitle,
        credit=descriptions[0].credit,
        caveats=list(dict.fromkeys(caveat for each in descriptions for caveat in each.caveats)),
        notes=[wording.HOW_TO_READ, *([] if descriptions[0].has_deal else [ONE_STYLE])],
        findings=[*opening, *findings[:1], *doubts, *findings[1:]],
        sections=[*sections, pack_section(descriptions[-1], settings), _run_section(results, downloads)],
        tables=[table for table in tables if table.rows],
        document=document | {"skipped": skipped, "cross_checks": [each.as_json() for each in opinions if each.games]},
    )


def as_page(said: WriteUp) -> Page:
    points = key_points(said.findings, LABELS)
    notes = [BOTS_ARE_NOT_PEOPLE, *said.notes, *said.caveats]
    return Page("Balance study", said.title, said.subtitle, points, notes, said.sections)


def pack_named(results: Results) -> str:
    request = results.plan.request
    return request.pack + (f", changed by {wording.listed(request.changes)}" if request.changes else "")


def tables_of(cells: Sequence[Cell]) -> str:
    """Such as "3 players (greedy bots)"."""
    return wording.listed(map(where, cells))


def _partial(has_findings: bool) -> Finding:
    if not has_findings:
        return Finding(Topic.RUN, Weight.UNDERMINES, "The study was stopped before it could show anything.", ())
    evidence = ("What follows leaves out all that was not yet played.",)
    return Finding(Topic.RUN, Weight.UNDERMINES, "These results are partial: the study was stopped.", evidence)


def _is_blind(results: Results) -> bool:
    """Whether the answer rests only on bots whose fixed idea of a good position does not suit the pack."""
    cells = list(filter(can_show_balance, results.plan.cells))
    is_untaught = bool(cells) and not any(cell.learns for cell in cells)
    return is_untaught and any(pack.design.blind_spot() for pack in results.packs)


def _doubts(results: Results, relied_on: Sequence[Played]) -> list[Finding]:
    doubts = []
    if weak := [cell for cell in results.plan.cells if not can_show_balance(cell)]:
        headline = f"The games with {tables_of(weak)} cannot show balance."
        advice = "Random play misses what takes skill to use, and a gap in skill drowns it."
        weight = Weight.UNDERMINES if len(weak) == len(results.plan.cells) else Weight.WARNING
        doubts.append(Finding(Topic.RUN, weight, headline, (advice,)))
    if (dull := min(relied_on, key=lambda each: each.worth, default=None)) and dull.worth < FEW_BELOW:
        headline = f"The same games came up again and again with {where(dull.cell)}."
        worth = f"{wording.games(dull.games)} were worth about {round(dull.games * dull.worth):,}"
        doubts.append(
            Finding(Topic.RUN, Weight.UNDERMINES, headline, (f"{worth}, and the ranges are widened to match.",))
        )
    if (
        stuck := max(relied_on, key=lambda each: each.unfinished, default=None)
    ) and stuck.unfinished >= MANY_UNFINISHED:
        headline = (
            f"Up to {wording.percent(stuck.unfinished)} of games with {where(stuck.cell)} never reached a proper end."
        )
        limit = stuck.description.turn_limit
        cause = [f"They were cut off at the pack's turn_limit of {limit:,}."] * bool(
            limit and not stuck.tally.endings[Ending.STALLED]
        )
        doubts.append(Finding(Topic.RUN, Weight.UNDERMINES, headline, (*cause, "They are scored as they stood.")))
    if results.plan.roles and any(each.tally.has_rivals for each in relied_on):
        noun = results.packs[0].design.describe().role_noun
        headline = f"Each seat kept its {noun}, so a seat's wins describe the two together, not the seat alone."
        advice = f"Leave --roles out to tell them apart, and to measure the {figure_name('role_gap', noun)}."
        doubts.append(Finding(Topic.RUN, Weight.WARNING, headline, (advice,)))
    doubts += _about_grounding(results)
    if faults := list(dict.fromkeys(f"{trial.label}: {trial.fault}" for trial in results.trials if trial.fault)):
        count = "One variant" if len(faults) == 1 else f"{len(faults):,} variants"
        told = tuple(map(capital, faults[:MOST_FAULTS_TOLD]))
        doubts.append(Finding(Topic.RUN, Weight.WARNING, f"{count} of the pack could not be played.", told))
    return doubts


def _about_grounding(results: Results) -> list[Finding]:
    """Each side gets the same training, but it is shared among the numbers of players that its origin allows."""
    if len(results.packs) < 2 or not any(cell.learns for cell in results.plan.cells):
        return []
    first, second = (usual_counts(origin_of(pack).design) for pack in results.packs)
    if first == second:
        return []
    counts = [wording.listed(map(str, each)) for each in (first, second)]
    evidence = (
        f"The first side's practised with {counts[0]}, and the second's with {counts[1]}, so one may play better.",
        "To train them alike, let the second pack extend the first.",
    )
    return [
        Finding(
            Topic.RUN,
            Weight.WARNING,
            "The bots of the two sides practised with different numbers of players.",
            evidence,
        )
    ]


def _cross_check_section(checks: Sequence[Finding]) -> Section:
    answer = "\n".join(each.headline for each in checks)
    pieces: list[Piece] = [Paragraph(" ".join(each.evidence)) for each in checks]
    return Section(Topic.BOTS, "Does it hold from beginner to expert?", answer, [*pieces, Paragraph(HOW_CHECKED)])


def _health_section(ailments: Sequence[Finding], health: Health) -> Section:
    rows: list[tuple[str, ...]] = [(where(each.cell), capital(each.told(with_range=True))) for each in health.troubles]
    rows += [(where(cell), f"The change {verb(each)} {from_to(each)}") for cell, each in health.costs]
    answer = "\n".join(each.headline for each in ailments)
    return Section(Topic.HEALTH, "What else is wrong?", answer, [Table("Each problem", ("With", "Found"), rows)])


def _run_section(results: Results, downloads: Sequence[Download]) -> Section:
    plan = results.plan
    rows = [
        (number, trial.label, cell.players, line_up_name(cell), trial.fault)
        for number, trial in enumerate(results.trials, start=1)
        for cell in [Cell(trial.bots, 0) if trial.bots else plan.cells[trial.cell]]
    ]
    listing = as_csv(("number", "the pack", "players", "bots", "why it was not played"), rows)
    trials = Download("trials.csv", "Each trial. Its games are in the folder trials, under its number.", listing)
    method = (
        "Each trial plays one variant of the pack. Trials that are compared start from the same deals, and whatever "
        "was picked as the best or greatest is measured again on fresh ones. An effect is reported as real only if it "
        "holds up after allowing for the number of things tested."
    )
    answer = f"From {len(rows):,} trials with {tables_of(plan.cells)}, which this command plays again."
    pieces: list[Piece] = [
        Command(study_command(plan)),
        Paragraph(EDITED_SINCE),
        Paragraph(method),
        Downloads([*downloads, trials]),
    ]
    return Section(Topic.RUN, "Where do these numbers come from?", answer, pieces)


def study_document(write_up: WriteUp, study: StoredStudy, folder: Path | None, report: Path | None) -> dict[str, Any]:
    return {
        "format": JSON_FORMAT,
        "study": study.record.plan.request.kind,
        **where_stored(folder, report),
        "partial": not study.record.is_finished,
        "credit": write_up.credit,
        "caveats": write_up.caveats,
        "findings": [finding.text for finding in write_up.findings],
        **write_up.document,
    }
