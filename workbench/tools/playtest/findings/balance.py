"""Is a seat favoured, and is a role too strong? One argument answers both."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from workbench.runs.options import BEGINNER
from workbench.stats import wording
from workbench.stats.cells import CellFigures, leading
from workbench.stats.edges import Edge, Reading
from workbench.stats.finding import Finding, Topic, Weight
from workbench.stats.line_ups import is_random
from workbench.stats.settling import MAY_NOT_SETTLE, ROUND_NUMBERS, training_advice
from workbench.stats.wording import ONE_STYLE
from workbench.tools.playtest.findings.levels import across_levels

MOST_NAMED = 3  # further edges listed in a sentence; the report's tables have them all
OUT_OF_REACH = f"Even {wording.games(ROUND_NUMBERS[-1])} may not settle it against this tolerance."

WEIGHTS = {
    Reading.UNFAIR: Weight.PROBLEM,
    Reading.LIKELY_UNFAIR: Weight.WARNING,
    Reading.REAL_EDGE: Weight.WARNING,
    Reading.SUSPECT: Weight.OPEN,
    Reading.UNKNOWN: Weight.OPEN,
    Reading.WEAK_TEST: Weight.OPEN,
    Reading.FAIR: Weight.SOUND,
}


@dataclass(frozen=True)
class Subject:
    topic: Topic
    noun: str
    edges: Callable[[CellFigures], tuple[Edge, ...]]
    too_high: str
    too_low: str
    tolerance: float


@dataclass(frozen=True)
class Case:
    """One edge, in the cell where it was measured."""

    cell: CellFigures
    edge: Edge

    @property
    def is_ahead(self) -> bool:
        return self.edge.advantage.value > 0

    @property
    def claim(self) -> tuple[int, str, bool]:
        return self.cell.players, self.edge.name, self.is_ahead

    @property
    def gravity(self) -> tuple[Reading, float, bool]:
        # Rounded, so that of two seats that mirror each other the one ahead is named.
        return self.edge.reading, round(abs(self.edge.advantage.value), 9), self.is_ahead


def seat_finding(cells: Sequence[CellFigures], tolerance: float, fixed_role_noun: str, has_deal: bool) -> Finding:
    """`fixed_role_noun` is empty unless each seat kept one role throughout."""
    noun = "team" if any(cell.tally.sides < cell.players for cell in cells) else "seat"
    subject = Subject(Topic.SEATS, noun, lambda cell: cell.seats, "is favoured", "is handicapped", tolerance)
    finding = _finding(subject, cells)
    if not has_deal:
        finding = replace(finding, evidence=(*finding.evidence, ONE_STYLE))
    if not fixed_role_noun:
        return finding
    caution = f"Each seat kept its {fixed_role_noun}, so this describes the two together, not the seat alone."
    return replace(finding, weight=min(finding.weight, Weight.OPEN), evidence=(caution, *finding.evidence))


def role_finding(cells: Sequence[CellFigures], tolerance: float, noun: str) -> Finding:
    subject = Subject(Topic.ROLES, noun, lambda cell: cell.roles, "is too strong", "is too weak", tolerance)
    return _finding(subject, cells)


def fixed_role_finding(noun: str) -> Finding:
    advice = f"Each {noun} was fixed to one seat, so the two cannot be told apart. Let them be dealt to find out."
    return Finding(Topic.ROLES, Weight.OPEN, f"This run cannot tell whether any {noun} is too strong.", (advice,))


def _finding(subject: Subject, cells: Sequence[CellFigures]) -> Finding:
    leads = leading(cells)
    cases = _with_cross_checks(subject, _cases(subject, leads), cells)
    alarms = [case for case in cases if case.edge.reading.is_alarm]
    quiet = [cell for cell in leads if not any(edge.reading.is_alarm for edge in subject.edges(cell))]
    said = list(_alarm_sentences(subject, alarms, cells))
    if {case.cell.players for case in alarms} & {cell.players for cell in quiet}:
        said.append("Simpler bots do not always show the same.")
    said += _quiet_sentences(subject, quiet, opens=not alarms)
    if not alarms:
        said += across_levels(leads, cells, lambda cell: _is_fair_too(subject, leads, cell))
    weight = WEIGHTS[cases[0].edge.reading]

    # Lesser bots never overrule the leading ones, but an edge that only they show must not go unmentioned.
    others = _cases(subject, [cell for cell in cells if cell not in leads])
    known = {case.claim for case in alarms}
    for case in others:
        if case.edge.reading.is_alarm and case.claim not in known:
            are_beginners = case.cell.line_up == BEGINNER  # who are expected to differ, and so cast no doubt
            said.append(f"{'Beginners' if are_beginners else 'Other bots'} give a different picture. {_figures(case)}")
            weight = weight if are_beginners else min(weight, Weight.OPEN)
            break
    if leads[0].tally.is_for_points:
        said.append(wording.EDGE_IN_POINTS)
    return Finding(subject.topic, weight, said[0], tuple(said[1:]))


def _is_fair_too(subject: Subject, leads: Sequence[CellFigures], cell: CellFigures) -> bool | None:
    own, other = (
        max(edge.reading for edge in subject.edges(each))
        for each in (next(lead for lead in leads if lead.players == cell.players), cell)
    )
    if own is not Reading.FAIR:
        return None
    return True if other is Reading.FAIR else False if other.is_alarm else None


def _has_gap_too(subject: Subject, case: Case, cell: CellFigures) -> bool | None:
    gap = next((edge.advantage for edge in subject.edges(cell) if edge.name == case.edge.name), None)
    if gap is None:
        return None
    if gap.low > 0 if case.is_ahead else gap.high < 0:
        return True
    return False if gap.is_apart_from(case.edge.advantage) else None


def _with_cross_checks(subject: Subject, cases: Sequence[Case], cells: Sequence[CellFigures]) -> list[Case]:
    """A cross-check counts where it raises a graver alarm than the leading cell does. Its silence says nothing."""
    kept = {case.claim: case for case in cases}
    for case in _cases(subject, [cell for cell in cells if cell.is_cross_check]):
        if case.edge.reading.is_alarm and (case.claim not in kept or case.edge.reading > kept[case.claim].edge.reading):
            kept[case.claim] = case
    return sorted(kept.values(), key=lambda case: case.gravity, reverse=True)


def _cases(subject: Subject, cells: Sequence[CellFigures]) -> list[Case]:
    """Gravest first."""
    cases: list[Case] = []
    for cell in cells:
        here = [Case(cell, edge) for edge in subject.edges(cell)]
        is_mirrored = cell.tally.sides == len(here) == 2
        cases += [max(here, key=lambda case: case.gravity)] if is_mirrored else here
    return sorted(cases, key=lambda case: case.gravity, reverse=True)


def _alarm_sentences(subject: Subject, alarms: Sequence[Case], everything: Sequence[CellFigures]) -> Iterator[str]:
    if not alarms:
        return
    groups: dict[str, list[CellFigures]] = {}
    for case in alarms:
        groups.setdefault(_claim(subject, case), []).append(case.cell)
    first, *rest = (f"{claim} with {wording.player_counts(cells)}" for claim, cells in groups.items())
    worst = alarms[0]
    bots = wording.line_ups(next(iter(groups.values())))
    yield wording.sentence(f"{first} ({bots})")
    yield _figures(worst)
    yield _against_tolerance(subject, worst)
    yield from across_levels([worst.cell], everything, lambda cell: _has_gap_too(subject, worst, cell))
    if rest:
        more = f"; the report's table lists {len(rest) - MOST_NAMED} more" if len(rest) > MOST_NAMED else ""
        yield f"Also, {'; '.join(rest[:MOST_NAMED])}{more}."


def _claim(subject: Subject, case: Case) -> str:
    name = case.edge.name
    if case.edge.reading is Reading.UNFAIR:
        return f"{name} {subject.too_high if case.is_ahead else subject.too_low}"
    if case.edge.points:
        return f"{name} scores {'better' if case.is_ahead else 'worse'} than the average"
    return f"{name} wins {'more' if case.is_ahead else 'less'} than its share"


def _figures(case: Case) -> str:
    its = "its " if case.edge.games < case.cell.games else ""  # a role sits some games out
    said = f"In {its}{wording.sample(case.cell, case.edge.games)}, {case.edge.name} {wording.how_it_fared(case.edge)}"
    return f"{said}." if case.edge.points else f"{said}, which is {wording.from_even(case.edge.advantage.value)}."


def _against_tolerance(subject: Subject, case: Case) -> str:
    edge, tolerance = case.edge, f"the tolerance of {wording.gap_size(subject.tolerance, case.cell)}"
    if edge.reading is Reading.UNFAIR:
        return f"That is clearly beyond {tolerance}."
    if edge.reading is Reading.LIKELY_UNFAIR:
        return f"The gap is real, and probably beyond {tolerance}; more games would make sure."
    return f"The gap is real, but whether it exceeds {tolerance} is open. {_how_to_settle([case])}"


def _quiet_sentences(subject: Subject, cells: Sequence[CellFigures], opens: bool) -> Iterator[str]:
    """For player counts that raise no alarm. If this `opens` the finding, it also gives the evidence."""
    worst = [_cases(subject, [cell])[0] for cell in cells]
    for reading in sorted({case.edge.reading for case in worst}, reverse=True):
        group = [case.cell for case in worst if case.edge.reading is reading]
        yield _quiet_claim(subject, reading, group)
        cases = _cases(subject, group)
        if opens and reading is Reading.UNKNOWN:
            yield _widest_possible(cases)
        elif opens:
            yield _figures(cases[0])
            yield "No gap was wider." if reading < Reading.UNKNOWN else "Play more games before acting on it."
        if reading is Reading.UNKNOWN:
            yield _how_to_settle([case for case in cases if case.edge.reading is reading])
        opens = False


def _quiet_claim(subject: Subject, reading: Reading, cells: Sequence[CellFigures]) -> str:
    noun, where = subject.noun, f"with {wording.player_counts(cells)} ({wording.line_ups(cells)})"
    if reading is Reading.FAIR:
        near = wording.gap_size(subject.tolerance, max(cells, key=lambda cell: cell.tally.swing))
        return f"Every {noun} is within {near} of an even share {where}."
    if reading is Reading.WEAK_TEST:
        flaw = "random play" if all(is_random(cell.tally.cell) for cell in cells) else "play between unequal bots"
        return f"No {noun} stands out {where}, but {flaw} cannot show that a game is balanced."
    if reading is Reading.SUSPECT:
        return f"One {noun} or more looks out of line {where}, but among so many comparisons that may be luck."
    if any(edge.trainings_disagree for cell in cells for edge in subject.edges(cell)):
        return f"It is not settled whether any {noun} {subject.too_high} {where}."
    return f"There are too few games to tell whether any {noun} {subject.too_high} {where}."


def _widest_possible(cases: Sequence[Case]) -> str:
    def reach(case: Case) -> float:
        return max(-case.edge.advantage.low, case.edge.advantage.high)

    widest = max(cases, key=reach)
    return f"One could still be up to {wording.gap_size(reach(widest), widest.cell)} from an even share."


def _how_to_settle(cases: Sequence[Case]) -> str:
    """The most that the report's table gives for any of them."""
    if disputed := [case for case in cases if case.edge.trainings_disagree]:
        return training_advice(disputed[0].cell.tally.cell)
    needs = [case.edge.games_to_settle for case in cases if case.edge.games_to_settle is not None]
    if len(needs) < len(cases):
        return MAY_NOT_SETTLE if cases[0].cell.tally.cell.learns else OUT_OF_REACH
    return f"Try --games {max(needs)}, which should settle it unless a gap sits right at the tolerance."
