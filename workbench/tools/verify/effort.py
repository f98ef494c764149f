"""How much to try, and how much was. All is counted, never timed, so that a seed always gives the same answer."""

from dataclasses import astuple, dataclass

DEFAULT_GAMES = 75_000  # in the sweep, shared among the numbers of players
MOST_GAMES = 100_000_000
GAMES_PER_MACHINE = 200
FEWEST_MACHINES = 2
DECISIONS_PER_GAME = 400  # a pack whose games are longer than this, on average, plays fewer of them


@dataclass(frozen=True)
class Effort:
    machines: int = 0  # each plays one game
    swept_games: int = 0
    decisions: int = 0
    moves_tried: int = 0  # on copies, besides those played
    resampled: int = 0

    def __add__(self, other: "Effort") -> "Effort":
        return Effort(*map(sum, zip(astuple(self), astuple(other), strict=True)))
