"""What a study's headline has to admit, since it may be all that is read."""

from collections.abc import Sequence
from dataclasses import replace

from workbench.runs.settings import Cell
from workbench.stats import wording
from workbench.stats.cells import MANY_UNFINISHED
from workbench.stats.finding import Finding, Topic, Weight
from workbench.stats.line_ups import can_show_balance
from workbench.stats.scorecards import where
from workbench.tools.studies import showing
from workbench.tools.studies.health import ROLES, SEATS, STALLS, Check, Health
from workbench.tools.studies.record import Plan
from workbench.tools.studies.results import Played

MOST_IN_HEADLINE = 2
MOST_TOLD = 3
BROKE_SOMETHING = (Topic.DIFFERENCES, Weight.PROBLEM)
CUT_OFF = "many of the games played never reached a proper end"


def with_reservations(findings: Sequence[Finding], plan: Plan, relied_on: Sequence[Played], health: Health) -> Finding:
    """The first finding, which is the study's answer."""
    answer, *rest = findings
    # Nobody takes these for a clean bill of health, and a change's own effects must not be crowded out.
    if answer.weight in (Weight.NEWS, Weight.BACKGROUND) or (answer.topic, answer.weight) == BROKE_SOMETHING:
        return answer
    approves, flaw = answer.weight is Weight.SOUND, _flaw(answer, plan, relied_on)
    known = () if flaw == CUT_OFF else health.troubles  # games that were cut off show little else
    grave = leading_troubles(known)
    troubles = grave or (known[:1] if approves else ())
    clauses = [f"{_at(each.cell, plan)}{each.told()}" for each in troubles]
    clauses += [
        f"{_at(cell, plan)}the change {showing.verb(each)} {showing.ends(each)}"
        for cell, each in health.costs[:1]
        if not any(trouble.key == each.metric.key for trouble in troubles)
    ]
    if clauses and health.setting:
        clauses[0] = f"{health.setting}, {clauses[0]}"
    missed = [each for each in rest if approves and each.topic is Topic.TARGETS and each.weight is Weight.PROBLEM]
    clauses += [each.headline[:1].lower() + each.headline[1:-1] for each in missed if not grave]
    if not (clauses or flaw):
        return answer
    joint = ", and" if answer.weight is Weight.PROBLEM and not flaw else ", but"
    if ", but " in answer.headline:
        joint = "; also,"
    headline = f"{answer.headline.removesuffix('.')}{joint} {', and '.join(filter(None, (flaw, *clauses)))}."
    weight = Weight.PROBLEM if grave or missed else min(answer.weight, Weight.WARNING) if clauses else Weight.OPEN
    return replace(answer, weight=weight, headline=headline)


def leading_troubles(troubles: Sequence[Check]) -> list[Check]:
    """The gravest of each kind, as far as a headline has room."""
    by_kind: dict[str, Check] = {}
    for each in troubles:
        if each.gravity:
            by_kind.setdefault(each.kind, each)
    return list(by_kind.values())[:MOST_IN_HEADLINE]


def _at(cell: Cell, plan: Plan) -> str:
    return f"with {where(cell)} " if plan.cells != (cell,) else ""


def _flaw(answer: Finding, plan: Plan, relied_on: Sequence[Played]) -> str:
    """In the games behind a headline that approves of a pack, or labels its components."""
    approves = answer.weight is Weight.SOUND and answer.topic in (Topic.TARGETS, Topic.TUNING)
    labels = answer.weight is Weight.PROBLEM and answer.topic is Topic.COMPONENTS
    if approves and not any(map(can_show_balance, plan.cells)):
        return "with bots that cannot show balance"
    if (approves or labels) and any(each.unfinished >= MANY_UNFINISHED for each in relied_on):
        return CUT_OFF
    return f"this is only for {wording.listed(plan.roles)} seated in that order" if approves and plan.roles else ""


def health_findings(health: Health) -> list[Finding]:
    """One on the troubles in each cell, and one on the costs."""
    findings = []
    # That many games are unfinished is among every study's doubts already.
    troubles = [each for each in health.troubles if each.kind != STALLS or each.estimate.value < MANY_UNFINISHED]
    for cell in dict.fromkeys(each.cell for each in troubles):
        first, *rest = own = [each for each in troubles if each.cell == cell]
        setting = f" and {health.setting.removeprefix('with ')}" if health.setting else ""
        evidence = [f"Also, {claims(rest)}."] if rest else []
        if any(each.kind in (SEATS, ROLES) and not each.swing for each in own):
            evidence.insert(0, f"An even share of wins is {wording.percent(first.even)}.")
        headline = f"With {where(cell)}{setting}, {first.told(with_range=True)}."
        findings.append(
            Finding(Topic.HEALTH, Weight.PROBLEM if first.gravity else Weight.WARNING, headline, tuple(evidence))
        )
    if health.costs:
        told = (f"With {where(cell)}, it {showing.verb(each)} {showing.from_to(each)}." for cell, each in health.costs)
        findings.append(Finding(Topic.HEALTH, Weight.WARNING, "The change has a cost.", tuple(told)[:MOST_TOLD]))
    return findings


def claims(troubles: Sequence[Check]) -> str:
    """Such as "Fox and Owl are too weak; games are lopsided"."""
    names: dict[str, list[str]] = {}
    for each in troubles:
        names.setdefault(each.claim.removeprefix(each.name), []).append(each.name)
    return "; ".join(
        showing.some(named, MOST_TOLD) + (rest.replace(" is ", " are ", 1) if named[1:] else rest)
        for rest, every in names.items()
        for named in [list(dict.fromkeys(every))]
    )
