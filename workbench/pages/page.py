"""A page is its key points and a list of sections. Every string in them is plain text."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from workbench.pages.pieces import Piece
from workbench.stats.finding import Finding, Weight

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
    "Bots are not people. They do not bargain, read faces or agree to gang up, and they cannot tell what is fun, "
    "so use this report to choose what to watch for at a real table."
)


@dataclass(frozen=True)
class Section:
    anchor: str
    question: str
    answer: str  # a paragraph for each line
    pieces: list[Piece]
    is_fixed: bool = False  # the same in every view of the page


@dataclass(frozen=True)
class KeyPoint:
    anchor: str  # of the section that backs it up
    label: str
    tone: str  # a class in page.css
    headline: str
    evidence: str


@dataclass(frozen=True)
class View:
    """What a page shows, in place of its key points and the sections that are not fixed, for a choice of games."""

    players: str  # these two as its control names them; empty for all
    bots: str
    key_points: list[KeyPoint]
    sections: list[Section]


@dataclass(frozen=True)
class Page:
    kind: str
    title: str
    subtitle: str
    key_points: list[KeyPoint]
    notes: list[str]
    sections: list[Section]
    views: list[View] = field(default_factory=list)


def key_points(
    findings: Iterable[Finding], labels: Mapping[Weight, tuple[str, str]] = LABELS_AND_TONES
) -> list[KeyPoint]:
    return [KeyPoint(each.topic, *labels[each.weight], each.headline, " ".join(each.evidence)) for each in findings]
