"""Games to step through, as a piece of a page or as a page of their own."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from workbench.pages.rendering import asset, render

REPLAY_MARK = b": Replay</title>"


@dataclass(frozen=True)
class Replays:
    macro: ClassVar[str] = "replays"
    games: list[dict[str, Any]]  # as `replay.js` describes them
    drawing_script: str  # these two are the game's own
    drawing_style: str

    @property
    def script(self) -> str:
        return f"{self.drawing_script}\n{asset('kit.js')}\n{asset('replay.js')}"

    @property
    def style(self) -> str:
        return f"{asset('replay.css')}\n{self.drawing_style}"


def replay_page(title: str, piece: Replays, notes: Sequence[str]) -> str:
    return render("replay.html", title=title, piece=piece, notes=list(filter(None, notes)))
