"""A position as data for `table.js`, and as lines for a terminal."""

from typing import Any

from workbench.engine.story import Scene, Span
from workbench.engine.yaml_games.view import TableView
from workbench.language.games.rulebook import Rulebook


def scenery(book: Rulebook, view: TableView) -> Scene:
    return {}


def scene(view: TableView) -> Scene:
    return {}


def picture(book: Rulebook, view: TableView) -> list[list[Span]]:
    data: dict[str, Any] = view.as_data()
    return [[Span(str(data["zones"]))]]
