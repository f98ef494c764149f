"""One game, as what it takes to play it again."""

from dataclasses import dataclass

from workbench.games.faults import RunawayError


@dataclass(frozen=True)
class PlayedGame:
    seed: int
    roles: tuple[int, ...]
    moves: tuple[int, ...]


class BrokenGameError(RunawayError):
    game: PlayedGame | None = None  # unless it was too long to record
