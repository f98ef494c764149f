"""The report of one playtest."""

from pathlib import Path

from workbench.analysis import wording
from workbench.analysis.findings.finding import Finding, Topic, Weight
from workbench.analysis.playtest import Analysis
from workbench.report.page import KeyPoint, Page, Section, write_page
from workbench.report.sections.draws import draw_section
from workbench.report.sections.questions import question_sections
from workbench.report.sections.setup import pack_section, run_section, variety_section
from workbench.report.sections.skill import ladder_section, reversal_section
from workbench.report.sections.spread import ending_section, score_section
from workbench.report.sections.targets import playtest_targets_section
from workbench.report.sections.wins import role_section, seat_section

SECTIONS = {
    Topic.TARGETS: playtest_targets_section,
    Topic.REVERSALS: reversal_section,
    Topic.SEATS: seat_section,
    Topic.DRAWS: draw_section,
    Topic.SCORES: score_section,
    Topic.ROLES: role_section,
    Topic.ENDINGS: ending_section,
    Topic.BOTS: ladder_section,
}

LABELS_AND_TONES = {
    Weight.UNDERMINES: ("Read first", "bad"),
    Weight.REVERSES: ("Depends on skill", "bad"),
    Weight.PROBLEM: ("Problem", "bad"),
    Weight.WARNING: ("Watch", "doubtful"),
    Weight.OPEN: ("Not settled", "plain"),
    Weight.SOUND: ("Looks fine", "good"),
    Weight.BACKGROUND: ("Background", "plain"),
}

BOTS_ARE_NOT_PEOPLE = (
    "Bots are not people. They do not bluff, bargain or gang up on the leader, and they cannot tell what is fun. "
    "Use this report to choose what to watch for at a real table."
)


def write_report(analysis: Analysis, path: Path, games: Section | None = None) -> None:
    write_page(playtest_page(analysis, games), path)


def playtest_page(analysis: Analysis, games: Section | None = None) -> Page:
    return Page(
        kind="Balance report",
        title=analysis.description.title,
        subtitle=_subtitle(analysis),
        key_points=[_key_point(finding) for finding in analysis.answers.values()],
        notes=[*analysis.description.caveats, wording.HOW_TO_READ, BOTS_ARE_NOT_PEOPLE],
        sections=_sections(analysis, games),
    )


def _subtitle(analysis: Analysis) -> str:
    settings, cells = analysis.settings, analysis.cells
    changes = f", changed by {wording.listed(settings.changes)}" if settings.changes else ""
    total = wording.games(sum(cell.games for cell in cells))
    return f"Bots played {total} with {wording.player_counts(cells)}, using the pack {settings.pack}{changes}."


def _key_point(finding: Finding) -> KeyPoint:
    label, tone = LABELS_AND_TONES[finding.weight]
    return KeyPoint(finding.topic, label, tone, finding.headline, " ".join(finding.evidence))


def _sections(analysis: Analysis, games: Section | None) -> list[Section]:
    answered = [build(analysis) for topic, build in SECTIONS.items() if topic in analysis.answers]
    variety = [variety_section(analysis)] if Topic.VARIETY in analysis.answers else []
    set_up = [pack_section(analysis.description, analysis.settings), run_section(analysis)]
    return [*answered, *question_sections(analysis.cells), *variety, *filter(None, [games]), *set_up]
