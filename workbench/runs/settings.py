"""What a playtest is asked to play."""

from dataclasses import dataclass, field
from typing import Any

from pydantic import model_validator

from workbench.bots.catalogue import learns, pupil_of, searches


@dataclass(frozen=True)
class Cell:
    """One player count with one line-up."""

    bots: tuple[str, ...]  # one for each seat; game i turns the line-up i seats along
    games: int  # with a precision, the most that may be played
    precision: float | None = None  # the points either side of each seat's share at which to stop
    forbidden: tuple[str, ...] = ()  # tags of moves that the first bot makes only when it has no other
    # Whether that bot also looks ahead without them. The first release's did not, and its runs must still replay.
    plans_within_limits: bool = field(default=False, compare=False)
    # These two steer that bot without its knowing, so nobody learns anew and games go as usual until they bite.
    sought: tuple[str, ...] = ()  # it makes a move with each of these tags at its first chance
    shunned: tuple[str, ...] = ()  # and with these only when it has no other
    counts_tags: bool = False  # whether each seat's moves and chances are counted, by their tags
    adapting: int = 100  # percent of the usual lesson by which bots that learn adapt to these very games
    adapts_to: tuple[int, ...] = ()  # the numbers of players in that lesson, if it is shared with other cells
    # Whether `greedy` and `search` think as they then did. A run or study that does not say so is of that release.
    is_first_release: bool = field(default=False, compare=False)

    @model_validator(mode="before")
    @classmethod
    def _as_stored(cls, stored: Any) -> Any:
        return {"is_first_release": True, **stored} if isinstance(stored, dict) else stored

    @property
    def players(self) -> int:
        return len(self.bots)

    @property
    def is_random(self) -> bool:
        return all(bot == "random" for bot in self.bots)

    @property
    def searches(self) -> bool:
        return any(map(searches, self.bots))

    @property
    def learns(self) -> bool:
        return any(map(learns, self.bots))

    @property
    def pupils(self) -> tuple[str, ...]:
        """The bots that have to be taught before it can be played."""
        return tuple(dict.fromkeys(map(pupil_of, filter(learns, self.bots))))


@dataclass(frozen=True)
class Options:
    """The options that decide which games are played, named as on the command line. None if left out."""

    players: str | None = None
    bots: tuple[str, ...] | None = None
    games: int | None = None
    precision: float | None = None
    roles: str | None = None
    seed: int | None = None


@dataclass(frozen=True)
class Settings:
    pack: str  # as the user named it
    changes: tuple[str, ...]  # each `--set`, as typed
    seed: int
    roles: tuple[str, ...]  # in seat order if the user fixed them; otherwise empty, and dealt anew each game
    cells: tuple[Cell, ...]
    options: Options = field(default_factory=Options)  # kept so that `--resume` can tell what contradicts them
    reviewed_games: int = 0  # at the start of each cell: those that get the game's costlier counters too
