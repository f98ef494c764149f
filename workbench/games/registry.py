"""Finds games: each folder here with a `game` module, and each plug-in with a `workbench.games` entry point."""

from importlib import import_module
from importlib.metadata import entry_points
from pathlib import Path
from typing import cast

from workbench.games.contract import Game
from workbench.reading import scalars
from workbench.reading.nodes import Node, Scalar, as_key


def find_game(name: Node) -> Game:
    shipped = sorted(file.parent.name for file in Path(__file__).parent.glob("*/game.py"))
    if isinstance(name, Scalar) and as_key(name.text) in shipped:
        return cast("Game", import_module(f"{__package__}.{as_key(name.text)}.game").GAME)
    plug_ins = entry_points(group="workbench.games")
    return cast("Game", plug_ins[scalars.one_of(name, [*shipped, *plug_ins.names], "game")].load())
