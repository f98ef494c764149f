"""What a playtest is asked to play."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Cell:
    """One player count with one line-up."""

    bots: tuple[str, ...]  # one for each seat; game i turns the line-up i seats along
    games: int

    @property
    def players(self) -> int:
        return len(self.bots)

    @property
    def is_random(self) -> bool:
        return all(bot == "random" for bot in self.bots)


@dataclass(frozen=True)
class Settings:
    pack: str  # as the user named it
    changes: tuple[str, ...]  # each `--set`, as typed
    seed: int
    roles: tuple[str, ...]  # in seat order if the user fixed them; otherwise empty, and dealt anew each game
    cells: tuple[Cell, ...]
