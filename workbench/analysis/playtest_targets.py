"""A playtest against its pack's targets."""

from dataclasses import replace

from workbench.analysis.cells import leading
from workbench.analysis.findings.finding import Topic
from workbench.analysis.findings.targets import Scorecard, targets_finding
from workbench.analysis.playtest import Analysis, ranked
from workbench.analysis.targets import Totals
from workbench.games.targets import Band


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
