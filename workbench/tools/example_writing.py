"""Writes worked examples: turns of a replay, and games that broke."""

import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

import yaml

from workbench.engine.contract import Design
from workbench.engine.examples import write_seats
from workbench.engine.faults import PlayedGame, RunawayError
from workbench.engine.match import Match
from workbench.engine.packs import Pack
from workbench.inputs.packs.changes import as_example_set
from workbench.inputs.problems import Problem
from workbench.inputs.shell import as_argument
from workbench.inputs.yaml_writer import written_from

RUNAWAY_FILE = "runaway-examples.yaml"


def example_text(name: str, pack: dict[str, Any], seats: list[str] | int, body: dict[str, Any]) -> str:
    return as_yaml([{"name": name, **pack, "seats": seats, **body}])


def naming(pack_name: str, changes: Sequence[str], folder: Path | None) -> dict[str, Any]:
    """The `pack` and `set` of an example in that folder. They name the designer's own pack, so it follows their edits.

    A path is relative, so that the two can be moved or shared together, unless the example has no folder.
    """
    if os.path.exists(pack_name):
        pack_name = written_from(folder, pack_name) if folder else os.path.abspath(pack_name)
    return {"pack": pack_name, **({"set": as_example_set(changes)} if changes else {})}


def save_unless_taken(folder: Path, name: str, text: str) -> Path | None:
    """Under that name or, if another text has it, with a number before it. None if it cannot be written."""
    content = text.encode(errors="backslashreplace")
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        for number in count(1):
            file = folder / (name if number == 1 else f"{number}-{name}")
            if file.is_file() and file.read_bytes() == content:
                return file
            with suppress(FileExistsError), file.open("xb") as new:
                new.write(content)
                return file
    return None


def as_yaml(value: Any) -> str:
    return yaml.dump(value, Dumper=_Dumper, sort_keys=False, allow_unicode=True, default_flow_style=None, width=110)


class _Dumper(yaml.SafeDumper):
    """Moves go one to a line, as do rows of a grid. Other lists of words stay on one."""

    def represent_mapping(self, tag: str, mapping: Any, flow_style: bool | None = None) -> yaml.MappingNode:
        node = super().represent_mapping(tag, mapping, flow_style)
        for key, value in node.value:
            if isinstance(value, yaml.SequenceNode) and (key.value == "moves" or _is_grid(mapping.get(key.value))):
                value.flow_style = False
        return node

    def ignore_aliases(self, data: Any) -> bool:
        return True


def _is_grid(rows: Any) -> bool:
    are_marks = isinstance(rows, list) and all(isinstance(row, str) and row == row.upper() for row in rows)
    return are_marks and len(set(map(len, rows))) == 1


@dataclass(frozen=True)
class BrokenGame:
    pack_name: str  # these two as the user gave them
    changes: Sequence[str]
    seats: list[str] | int
    seed: int
    turns: Sequence[str]

    @classmethod
    def of(cls, pack: Pack, changes: Sequence[str], game: PlayedGame) -> "BrokenGame":
        design = pack.design
        return cls(pack.name, changes, write_seats(design, game.roles), game.seed, _turns_of(design, game))

    def as_example(self, name: str, folder: Path | None, must_not_break: str = "") -> str:
        body = {"seed": self.seed, **({"must_not_break": must_not_break} if must_not_break else {})}
        return example_text(
            name, naming(self.pack_name, self.changes, folder), self.seats, body | {"moves": list(self.turns)}
        )


def save_runaway(game: BrokenGame, folder: Path) -> list[Problem]:
    """Gives advice to follow the error, unless the example cannot be written."""
    file = save_unless_taken(folder, RUNAWAY_FILE, game.as_example("a game in which an effect ran away", folder))
    if file is None:
        return []
    return [Problem(None, f"To go through that game turn by turn, run `workbench examples {as_argument(file)}`")]


def _turns_of(design: Design, game: PlayedGame) -> list[str]:
    """The last move is named but not made, since it may be one that breaks the game."""
    if not game.moves:
        return []
    turns: list[list[str]] = []
    with suppress(RunawayError):
        match = Match(design, game.roles, seed=game.seed)
        for number, move in enumerate(game.moves, start=1):
            name = next((name for name, option in match.options().items() if option == move), None)
            if name is None:
                break
            if not turns or match.referee.is_between_turns(match.position):
                turns.append([])
            turns[-1].append(name)
            if number < len(game.moves):
                match.move(name)
    return [design.referee().separator.join(names) for names in turns]
