"""From a playtest's tallies to its figures and findings."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from workbench.engine.description import Description, Scores
from workbench.engine.targets import Band
from workbench.runs.settings import Cell, Settings
from workbench.stats import wording
from workbench.stats.cells import (
    MANY_UNFINISHED,
    CellFigures,
    leading,
    measure_cell,
    with_rivals,
    without_rivals,
)
from workbench.stats.edges import Standard
from workbench.stats.finding import Finding, Topic, Weight
from workbench.stats.learning_curve import learning_curve
from workbench.stats.line_ups import can_show_balance, is_half_taught, is_random
from workbench.stats.scorecards import Scorecard, targets_finding, where
from workbench.stats.skill import heeded, mark_cross_checks
from workbench.stats.tally import Tally
from workbench.stats.targets import Standing, Totals, overall
from workbench.tools.playtest.findings.balance import fixed_role_finding, role_finding, seat_finding
from workbench.tools.playtest.findings.bots import RANDOM_SHOWN, best_test, bot_finding
from workbench.tools.playtest.findings.draws import about_splitting, draw_finding
from workbench.tools.playtest.findings.endings import ending_finding
from workbench.tools.playtest.findings.extent import cross_check_finding, partial_finding, precision_finding
from workbench.tools.playtest.findings.learning import learning_finding
from workbench.tools.playtest.findings.reversals import reversal_finding
from workbench.tools.playtest.findings.scores import payoff_finding, score_finding
from workbench.tools.playtest.findings.variety import variety_finding
from workbench.tools.playtest.findings.win_rates import role_rate_finding, win_rate_finding

if TYPE_CHECKING:
    from workbench.tools.tables.evidence import Evidence

DEFAULT_TOLERANCE = 0.03
OF_WHOLE_RUN = (Topic.RUN, Topic.TARGETS, Topic.REVERSALS, Topic.BOTS, Topic.LEARNING, Topic.TABLES)
VERDICTS = (Topic.SEATS, Topic.ROLES, Topic.WIN_RATE)
PROVISIONAL = "These bots have not finished their training, so this is provisional."


@dataclass(frozen=True)
class Analysis:
    description: Description
    settings: Settings
    standard: Standard
    cells: tuple[CellFigures, ...]  # in the order of the tallies
    answers: dict[Topic, Finding]  # most important first
    is_partial: bool = False  # the run was stopped early
    scorecards: tuple[Scorecard, ...] = ()  # if the pack has targets, one for each player count
    has_blind_spot: bool = False  # so that greedy and search bots cannot judge the pack
    real_tables: "Evidence | None" = None

    @property
    def shown(self) -> tuple[CellFigures, ...]:
        """For charts and summaries of balance: the cells that have a say, and any that the user asked for."""
        return heeded(self.cells) if is_usual(self.settings) else self.cells

    @property
    def findings(self) -> tuple[str, ...]:
        return tuple(finding.text for finding in self.answers.values())


def is_usual(settings: Settings) -> bool:
    """Whether the workbench chose the bots, and rests its verdicts on ones that learn."""
    return not settings.options.bots and any(cell.learns for cell in settings.cells)


def analyse(
    tallies: Sequence[Tally],
    description: Description,
    settings: Settings,
    tolerance: float = DEFAULT_TOLERANCE,
    is_partial: bool = False,
    has_blind_spot: bool = False,
) -> Analysis:
    if not tallies or not all(tally.games for tally in tallies):
        raise ValueError("An analysis needs at least one cell, and at least one game in each.")
    dealt_roles = () if settings.roles else description.role_names
    # Seats and roles are one family, so that the findings as a whole raise a false alarm in at most 1 run in 20.
    # Cells yet to be played count too, so that a cell reads the same early as it will at the end.
    standard = Standard(
        tolerance, comparisons=sum(_figures_in(cell, description) + len(dealt_roles) for cell in settings.cells)
    )
    cells = tuple(
        measure_cell(tally, _seat_names(settings, tally), dealt_roles, standard, description.has_deal)
        for tally in tallies
    )
    cells = mark_cross_checks(cells)
    findings = _about_cells(cells, description, settings, tolerance, has_blind_spot)
    findings += filter(None, [reversal_finding(cells)])
    findings.append(bot_finding(cells, tolerance, description.bots))
    if curve := learning_curve(cells):
        findings.append(learning_finding(curve))
    if is_partial:
        findings.insert(0, partial_finding(cells, settings, description.has_deal))
    elif about_precision := precision_finding(heeded(cells) if is_usual(settings) else cells, description.has_deal):
        findings.append(about_precision)
    answers = {finding.topic: finding for finding in ranked(findings)}
    return Analysis(description, settings, standard, cells, answers, is_partial, has_blind_spot=has_blind_spot)


def _figures_in(cell: Cell, description: Description) -> int:
    contest = description.contest
    return contest.sides(cell.players) + len(contest.difficulties) * (not contest.has_rivals(cell.players))


def narrowed(whole: Analysis, shown: Sequence[CellFigures]) -> Analysis:
    """What some of the cells show, held to the whole run's standard, and with its warnings still standing."""
    cells = mark_cross_checks(shown)
    findings = _about_cells(cells, whole.description, whole.settings, whole.standard.tolerance, whole.has_blind_spot)
    of_whole_run = {
        topic: each for topic, each in whole.answers.items() if topic in OF_WHOLE_RUN and each.weight <= Weight.WARNING
    }
    if all(is_random(cell.tally.cell) for cell in cells):
        of_whole_run[RANDOM_SHOWN.topic] = RANDOM_SHOWN
    if Topic.RUN not in of_whole_run and (checks := [cell for cell in leading(shown) if cell.is_cross_check]):
        findings.insert(0, cross_check_finding(checks))
    findings += of_whole_run.values()
    return replace(whole, cells=cells, answers={finding.topic: finding for finding in ranked(findings)})


def _about_cells(
    played: Sequence[CellFigures], description: Description, settings: Settings, tolerance: float, has_blind_spot: bool
) -> list[Finding]:
    cells = heeded(played)
    noun, rivals, findings = description.role_noun, with_rivals(cells), []
    if together := without_rivals(cells):
        findings.append(win_rate_finding(together))
    if rivals:
        seats = seat_finding(rivals, tolerance, noun if settings.roles else "", description.has_deal)
        if about_draws := draw_finding(rivals):
            seats = replace(seats, evidence=(*seats.evidence, *about_splitting(rivals)))
        findings.append(seats)
    if rivals and description.scores is not Scores.NONE:
        is_points, needs_equals = description.scores is Scores.POINTS, description.bots_see_only_score
        findings.append(score_finding(rivals, needs_equals) if is_points else payoff_finding(rivals))
    if description.role_names and settings.roles:
        findings.append(fixed_role_finding(noun))
    elif judged := [cell for cell in cells if cell.roles]:
        findings.append(role_finding(judged, tolerance, noun))
    elif rated := [cell for cell in cells if cell.role_rates]:
        findings.append(role_rate_finding(rated, tolerance, noun))
    if doubts := _doubts_about([cell.tally.cell for cell in leading(cells)], description, has_blind_spot):
        findings = [_with_doubts(each, doubts) for each in findings]
    findings.append(ending_finding(played, description.turn_limit))
    if not description.has_deal and (choosing := [cell for cell in cells if not is_random(cell.tally.cell)]):
        findings.append(variety_finding(choosing))
    return [*findings, about_draws] if rivals and about_draws else findings


def _doubts_about(leads: Sequence[Cell], description: Description, has_blind_spot: bool) -> list[str]:
    doubts = [PROVISIONAL] if any(all(map(is_half_taught, cell.bots)) for cell in leads) else []
    untaught = [cell for cell in leads if not cell.learns]
    if untaught and description.bots_see_only_score:
        return [*doubts, wording.WEAK_TEST]
    return [*doubts, wording.CANNOT_JUDGE] if has_blind_spot and not all(map(is_random, untaught)) else doubts


def _with_doubts(finding: Finding, doubts: Sequence[str]) -> Finding:
    """Said beside each verdict on balance, since that may be all that is read."""
    is_verdict = finding.topic in VERDICTS and finding.weight is not Weight.OPEN
    return replace(finding, evidence=(*finding.evidence, *doubts)) if is_verdict else finding


def ranked(findings: Sequence[Finding]) -> list[Finding]:
    """How often the players win is no fault in itself, but is the first thing that their designer asks."""
    ordered = sorted(
        findings, key=lambda each: min(each.weight, Weight.WARNING) if each.topic is Topic.WIN_RATE else each.weight
    )
    if ordered[0].weight is not Weight.UNDERMINES:
        return ordered
    # Nothing gets a clean bill of health from a run that is itself in doubt.
    return [replace(found, weight=Weight.OPEN) if found.weight is Weight.SOUND else found for found in ordered]


def _seat_names(settings: Settings, tally: Tally) -> list[str]:
    seats = [f"{seat + 1}" for seat in range(tally.cell.players)]
    for seat, role in enumerate(settings.roles):
        seats[seat] += f" as {role}"
    if tally.sides == len(seats):
        return [f"seat {each}" for each in seats]
    teams = [seats[side :: tally.sides] for side in range(tally.sides)]
    return [f"team {side} (seat{'s' * (len(own) > 1)} {wording.listed(own)})" for side, own in enumerate(teams, 1)]


def with_targets(analysis: Analysis, bands: dict[str, Band]) -> Analysis:
    """Each player count is judged by the bots that its other findings rest on."""
    if not bands:
        return analysis
    comparisons, cards = len(bands) * len({cell.players for cell in analysis.settings.cells}), []
    for cell in leading(analysis.cells):
        totals = Totals(cell.tally, cell.variety.worth, are_roles_dealt=not analysis.settings.roles)
        cards.append(Scorecard(cell.tally.cell, cell.games, totals.judge(bands, comparisons)))
    findings = list(analysis.answers.values())
    findings.insert(int(Topic.RUN is findings[0].topic), targets_finding(cards, analysis.description.role_noun))
    return replace(analysis, answers={each.topic: each for each in ranked(findings)}, scorecards=tuple(cards))


def why_targets_fail(analysis: Analysis) -> str:
    """Empty if they are all met, in games that can show it."""
    judged = [each for card in analysis.scorecards for each in card.judged]
    if not judged:
        return "No target applies to these games."
    if overall(judged) is not Standing.MET:
        return "Not every target is met."
    allows_stalls = any(each.key == "stall_rate" for each in judged)
    for cell in leading(analysis.cells):
        doubt = f"The games with {where(cell.tally.cell)} cannot show that the targets are met"
        if not can_show_balance(cell.tally.cell):
            levels = analysis.description.bots
            return f"{doubt}. " + (
                f"Add --bots {best_test(levels)}." if levels[1:] else "No better bot can play this game."
            )
        if cell.unfinished.value >= MANY_UNFINISHED and not allows_stalls:
            return f"{doubt}, since many never reached a proper end."
    return ""
