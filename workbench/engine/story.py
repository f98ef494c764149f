"""A game as it is told: steps, each with its sentences and a scene to draw. Plain data."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

Scene = dict[str, Any]  # JSON, for the game's own drawing script


def listed(items: Iterable[str]) -> str:
    *others, last = items
    return f"{', '.join(others)} and {last}" if others else last


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if abs(count) == 1 else plural or f'{noun}s'}"


@dataclass(frozen=True)
class Cause:
    """A component's text that is running."""

    name: str
    text: str  # in English


@dataclass
class Line:
    """A sentence. The same thing done to several items in a row is one line."""

    before: str
    cause: Cause | None = None
    items: list[str] = field(default_factory=list)
    after: str = ""
    join: Callable[[list[str]], str] = listed

    @property
    def text(self) -> str:
        return f"{self.before}{self.join(self.items)}{self.after}" if self.items else self.before


@dataclass
class Step:
    """A turn, or something in it that deserves a picture of its own, such as a battle."""

    turn: int  # from 1; set-up is 0
    title: str
    seat: int | None = None  # whose turn, if it is one
    lines: list[Line] = field(default_factory=list)
    scene: Scene | None = None
    scores: list[int] = field(default_factory=list)  # once it is over


@dataclass(frozen=True)
class Span:
    """Part of a line of a position drawn in a terminal."""

    text: str
    seat: int | None = None  # whose colour it takes
    region: int | None = None  # which ground it stands on
    is_strong: bool = False
