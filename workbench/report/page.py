"""A page is its key points and a list of sections. Every string in them is plain text."""

from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path

from workbench.report.pieces import Piece
from workbench.report.rendering import asset, plotly_script, render, save
from workbench.report.trimming import ever_smaller

LARGEST_PAGE = 8_000_000  # bytes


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
    """Packing Plotly saves 3 MB but slows the opening, so it is done only for a page that needs the room."""
    attempts = chain([(page, False)], ((smaller, True) for smaller in ever_smaller(page)))
    for shown, packs_plotly in attempts:
        html = render("page.html", page=shown, script=asset("page.js"), plotly=plotly_script(), packs=packs_plotly)
        if len(html.encode(errors="replace")) < LARGEST_PAGE:
            break
    save(html, path)
