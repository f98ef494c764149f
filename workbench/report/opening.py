"""What every page of findings opens with."""

from collections.abc import Iterable, Mapping

from workbench.analysis.findings.finding import Finding, Weight
from workbench.report.page import KeyPoint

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
    "Bots are not people. They do not bluff, bargain or gang up on the leader, and they cannot tell what is fun, "
    "so use this report to choose what to watch for at a real table."
)


def key_points(
    findings: Iterable[Finding], labels: Mapping[Weight, tuple[str, str]] = LABELS_AND_TONES
) -> list[KeyPoint]:
    return [KeyPoint(each.topic, *labels[each.weight], each.headline, " ".join(each.evidence)) for each in findings]
