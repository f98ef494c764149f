"""Finds games: each folder of `games` with a `game` module, and each plug-in with a `workbench.games` entry point."""

from importlib import import_module
from importlib.metadata import entry_points
from pathlib import Path
from typing import cast

from workbench.engine.contract import Game
from workbench.inputs import scalars
from workbench.inputs.nodes import Node, Scalar, as_key
from workbench.inputs.packs.resolve import OWN_GAME


def find_game(name: Node) -> Game:
    if isinstance(name, Scalar) and as_key(name.text) == OWN_GAME:
        return cast("Game", import_module(f"{__package__}.yaml_games.game").GAME)
    if isinstance(name, Scalar) and as_key(name.text) in _shipped_names():
        return _load_shipped(as_key(name.text))
    plug_ins = entry_points(group="workbench.games")
    return cast("Game", plug_ins[scalars.one_of(name, [*_shipped_names(), *plug_ins.names], "game")].load())


def shorthand_key(name: str) -> str:
    return _load_shipped(name).shorthand_key if name in _shipped_names() else ""


def shipped_games() -> dict[str, Game]:
    return {name: _load_shipped(name) for name in _shipped_names()}


def _shipped_names() -> list[str]:
    return sorted(file.parent.name for file in Path(__file__).parent.with_name("games").glob("*/game.py"))


def _load_shipped(name: str) -> Game:
    return cast("Game", import_module(f"workbench.games.{name}.game").GAME)
