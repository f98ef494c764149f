"""Saves a game that broke as a worked example, so that the designer can go through it."""

import shlex
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from workbench.games.contract import Design
from workbench.games.faults import RunawayError
from workbench.games.match import Match
from workbench.games.seats import write_seats
from workbench.packs.pack import Pack
from workbench.reading.problems import Problem
from workbench.replay.example_file import as_yaml, naming, save_unless_taken
from workbench.runs.played import PlayedGame

RUNAWAY_FILE = "runaway-examples.yaml"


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
        example = {
            "name": name,
            **naming(self.pack_name, self.changes, folder),
            "seats": self.seats,
            "seed": self.seed,
            **({"must_not_break": must_not_break} if must_not_break else {}),
            "moves": list(self.turns),
        }
        return as_yaml([example])


def save_runaway(game: BrokenGame, folder: Path) -> list[Problem]:
    """Gives advice to follow the error, unless the example cannot be written."""
    file = save_unless_taken(folder, RUNAWAY_FILE, game.as_example("a game in which an effect ran away", folder))
    if file is None:
        return []
    return [Problem(None, f"To go through that game turn by turn, run `workbench examples {shlex.quote(str(file))}`")]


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
