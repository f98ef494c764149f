"""Games to step through, as a piece of a page or as a page of their own."""

from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files
from typing import Any, ClassVar

from jinja2 import Environment, PackageLoader, StrictUndefined

REPLAY_MARK = b": Replay</title>"


def _asset(name: str) -> str:
    return (files("workbench.report") / "assets" / name).read_text(encoding="utf-8")


@dataclass(frozen=True)
class Replays:
    macro: ClassVar[str] = "replays"
    games: list[dict[str, Any]]  # as `replay.js` describes them
    drawing_script: str  # these two are the game's own
    drawing_style: str

    @property
    def script(self) -> str:
        return f"{self.drawing_script}\n{_asset('replay.js')}"

    @property
    def style(self) -> str:
        return f"{_asset('replay.css')}\n{self.drawing_style}"


def replay_page(title: str, piece: Replays, notes: Sequence[str]) -> str:
    loader = PackageLoader("workbench.report")
    templates = Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    page = templates.get_template("replay.html")
    return page.render(title=title, piece=piece, notes=list(filter(None, notes)), style=_asset("page.css"))
