"""The game contract: all that the workbench knows of any game. Its compiled half is `kernels/contract.py`."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from workbench.engine.auditor import Auditor
from workbench.engine.description import BOT_LEVELS, Description
from workbench.engine.engine import Engine as Engine
from workbench.engine.measures import Question
from workbench.engine.outcome import Outcomes
from workbench.engine.printables import Printables
from workbench.engine.probes import Probes
from workbench.engine.schema import PackModel
from workbench.inputs.nodes import Entry, Mapping, Node
from workbench.inputs.problems import Place, Problem, refusal
from workbench.language.words import Vocabulary


@dataclass(frozen=True)
class Comparison:
    """One fact of a worked example, with both sides written alike."""

    key: str
    place: Place
    expected: str
    found: str

    @classmethod
    def of(cls, key: str, place: Place, expected: object, found: object) -> "Comparison":
        return cls(key, place, _as_yaml(expected), _as_yaml(found))


def _as_yaml(fact: object) -> str:
    if isinstance(fact, dict):
        return "{" + ", ".join(f"{key}: {_as_yaml(value)}" for key, value in fact.items()) + "}"
    return "[" + ", ".join(map(_as_yaml, fact)) + "]" if isinstance(fact, list) else str(fact)


class Referee(ABC):
    """Reads and writes one pack's positions and moves in the game's notation."""

    separator = " / "  # between the moves of one turn
    unwritten_move = ""  # the name of a move that a line may leave off its end, such as stopping early
    lines_may_stop_short = False  # whether a line may leave its turn unfinished

    def arrange(self, position: Any, seating: Any, given: Node) -> None:
        """Make a new position the one under a worked example's `given`, and play on to its first decision."""
        raise refusal(given.place, "Examples of this game start from its set-up. Reach this position with `moves`.")

    @abstractmethod
    def split_turn(self, line: str) -> list[str]:
        """The names of the moves in a line of notation."""

    @abstractmethod
    def name_moves(self, position: Any, moves: Sequence[int]) -> list[str]:
        """A different name for each move on offer."""

    @abstractmethod
    def is_between_turns(self, position: Any) -> bool:
        """Whether a line of notation may end here."""

    @abstractmethod
    def tell(self, position: Any, event: int, details: Sequence[int]) -> str:
        """One of the game's own journal notes, in words."""

    def positions_at(self, position: Any, notes: Sequence[Any]) -> Iterable[Any]:
        """The position that `tell` gets for each note of a move: by default, the one after the whole move."""
        return [position] * len(notes)

    @abstractmethod
    def compare(self, position: Any, expected: Mapping) -> list[Comparison]:
        """Each fact under a worked example's `expect`, beside the truth. Raises InputError."""


class Design(ABC):
    """A pack's content, checked and immutable. Only `engine`, `referee` and `auditor` may import Numba."""

    players: range
    tolerance: float  # the share of wins by which a seat may be off and still be fair
    roles: tuple[str, ...]  # ids of what players pick before the game, if anything
    warnings: tuple[Problem, ...]  # what is allowed but probably not meant
    bots: tuple[str, ...] = BOT_LEVELS  # the levels that can play it, weakest first
    search_games: int = 100  # for each cell of search bots, unless the user asks for more: a few seconds' worth
    decoration: tuple[Entry, ...] = ()  # the colours and pictures in its tree, on which no game depends

    def why_no_bot(self, level: str) -> str:
        """A sentence on a level that is not among `bots`."""
        return f"This game has no `{level}` bot."

    def blind_spot(self) -> str:
        """Why `greedy` and `search` cannot judge this pack, if they cannot. It follows "the greedy and search bots"."""
        return ""

    @abstractmethod
    def describe(self) -> Description: ...

    def questions(self, players: int) -> tuple[Question, ...]:
        """The game's own sections of a report. Only the rows of their measures may depend on `players`."""
        return ()

    def probes(self) -> Probes:
        """The game's own experiments, for `impact`."""
        return Probes()

    def printables(self) -> Printables | None:
        """The game's pieces and rules for `print`, if it has any."""
        return None

    @abstractmethod
    def engine(self) -> Engine: ...

    @abstractmethod
    def referee(self) -> Referee: ...

    def auditor(self) -> Auditor:
        """What `verify` checks beyond that which holds in every game."""
        return Auditor()


class SelfPlayingDesign(Design):
    """A game that brings its own rules and bots. Its `engine` and `referee` raise InputError."""

    @abstractmethod
    def play(self, iterations: Sequence[int], seed: int, numbers: range) -> Outcomes:
        """`iterations` has the search budget of each bot in the line-up, 0 for random play.

        Game i turns the line-up i seats along, and depends on nothing but the seed and i. Threads may call at once.
        """


class Game(ABC):
    model: type[PackModel]  # the keys of its packs
    vocabulary: Vocabulary | None = None  # if its components carry effects
    shorthand_key = ""  # if set, `GAME:TEXT` names a pack that has just this key, with TEXT as its value
    why_no_changes = ""  # if set, the reason that `--set` is refused

    @abstractmethod
    def read(self, tree: Mapping) -> Design:
        """Check a resolved pack. Raises InputError with every fault."""

    def implied_ids(self, tree: Mapping, section: str) -> Collection[str]:
        """Ids that `--set` may name in a section of this unchecked pack, although they are not written there."""
        return ()
