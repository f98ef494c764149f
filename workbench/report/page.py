"""A page is its key points and a list of sections. Every string in them is plain text."""

from dataclasses import dataclass, field
from pathlib import Path

from workbench.report.pieces import (
    Piece,
)
from workbench.report.rendering import asset, plotly_script, render, save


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


def write_page(page: Page, path: Path) -> None:
    save(render("page.html", page=page, script=asset("page.js"), plotly=plotly_script()), path)
