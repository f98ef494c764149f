"""`start`: one game, played a decision at a time. It loads the engine only when it is called."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from workbench.api.arguments import read_table, read_whole, wrong_argument
from workbench.api.errors import WorkbenchError, place_of_argument, plain_errors
from workbench.api.packs import Pack, PackLike, described, open_pack, unwrapped
from workbench.engine.faults import RunawayError
from workbench.inputs.nodes import as_id
from workbench.inputs.problems import quoted, suggestion
from workbench.runs.options import read_bot_for

if TYPE_CHECKING:
    from workbench.tools.replay.playthrough import PlayablePack, Playthrough
    from workbench.tools.replay.record import GameRecord


class Game:
    """A game in progress. Seats are numbered from 1."""

    _name: str
    _playthrough: "Playthrough"
    _suggestions: int  # made at this decision

    def __init__(self, *_: object, **__: object) -> None:
        raise WorkbenchError("A Game is not made directly. Use `start`.")

    @property
    def to_move(self) -> int | None:
        """The seat that is being asked, or None once the game is over."""
        return None if self._playthrough.is_over else int(self._playthrough.position.status.to_move) + 1

    @property
    def scores(self) -> list[int]:
        """So far, in seat order. They include points from what is hidden."""
        finish = self._playthrough.finish
        return list(map(int, finish.scores if finish else self._playthrough.narrator.scores()))

    @property
    def winners(self) -> list[int]:
        """The seats that have won. There are none until the game is over."""
        return [seat + 1 for seat in self._playthrough.winners]

    def moves(self) -> list[str]:
        """The notation of each answer to this one decision, even if there is only one."""
        return list(self._playthrough.options)

    def play(self, move: str) -> None:
        """Make one of `moves()`.

        Raises:
            WorkbenchError: If the move is not possible, or the pack's rules break on it. Nothing is changed.
        """
        with plain_errors({}):
            name, playthrough = self._read_move(move), self._playthrough
            try:
                playthrough.make(name)
            except RunawayError:
                self._playthrough = _untold(playthrough.playable, playthrough.record(len(playthrough.made) - 1))
                raise
            self._suggestions = 0

    def suggest(self, bot: str = "greedy") -> str:
        """The move that this bot would make, knowing only what the seat to move knows. Each call draws afresh.

        `"learned"` and `"expert"` first learn the game, which takes about a minute, once.

        Raises:
            WorkbenchError: If there is no such bot, or the game is over.
        """
        from workbench.tools.replay.bots import bots_move

        with plain_errors({}):
            if not isinstance(bot, str):
                raise wrong_argument("bot", bot, "Give a bot's name, such as `'greedy'`.")
            name = read_bot_for(self._playthrough.playable.design, bot, place_of_argument("bot", bot))
            if self._playthrough.is_over:
                raise wrong_argument("bot", bot, "The game is over, so there is no move to suggest.")
            self._suggestions += 1
            return bots_move(self._playthrough, name, self._playthrough.seed, self._suggestions - 1)

    def view(self, seat: int | None = None) -> dict[str, Any]:
        """What a seat knows, as plain data, with None for what it cannot see. With no seat, everything.

        Raises:
            WorkbenchError: If there is no such seat.
        """
        playthrough = self._playthrough
        with plain_errors({}):
            viewer = None if seat is None else read_whole("seat", seat, 1, len(playthrough.narrator.seats)) - 1
        return playthrough.referee.narrator(playthrough.position, playthrough.playable.rules, viewer).as_data()

    def __copy__(self) -> "Game":
        """A game that goes on from here by itself, with the same luck to come."""
        return _wrapped(self._name, _untold(self._playthrough.playable, self._playthrough.record()))

    def __deepcopy__(self, _: object) -> "Game":
        return self.__copy__()

    def __repr__(self) -> str:
        return f"<Game of {self._name!r}, {f'seat {self.to_move} to move' if self.to_move else 'over'}>"

    def _read_move(self, move: object) -> str:
        options = self._playthrough.options
        if not isinstance(move, str):
            raise wrong_argument("move", move, "Give one of `moves()`, as a str.")
        if not options:
            raise wrong_argument("move", move, "The game is over.")
        if move in options:
            return move
        if name := {as_id(name): name for name in options}.get(as_id(move)):
            return name
        raise wrong_argument("move", move, f"{quoted(move)} is not possible now. {suggestion(move, options)}")


def start(
    pack: PackLike,
    *,
    players: int | None = None,
    seed: int | None = None,
    roles: Sequence[str] | None = None,
    changes: Mapping[str, object] | None = None,
) -> Game:
    """Set up one game, and play on to its first decision.

    Args:
        pack: A shipped name such as "hearts", a YAML file, a folder, or what `load_pack` returned.
        players: By default, one for each of `roles`, or else the number nearest to 3 that the pack allows.
        seed: The same seed and moves give the same game. By default, 1.
        roles: Who sits where, in seat order. By default they are dealt.
        changes: New values by their paths, as in `{"numbers.goal": 50}`.

    Raises:
        WorkbenchError: For a bad argument or pack, or a game that cannot be replayed.
    """
    arguments = dict(locals())
    from workbench.tools.replay.options import open_table

    with plain_errors(arguments):
        table = read_table(arguments)
        opened = open_pack("pack", pack, changes)
        playable = _playable(opened)
        return _wrapped(described(opened), _untold(playable, open_table(playable.design, *table)))


@lru_cache(maxsize=2)
def _playable(pack: Pack) -> "PlayablePack":
    """Making a pack ready takes longer than most games do."""
    from workbench.tools.replay.playthrough import PlayablePack

    return PlayablePack(unwrapped(pack)[0])


def _untold(playable: "PlayablePack", record: "GameRecord") -> "Playthrough":
    from workbench.tools.replay.playthrough import Playthrough

    return Playthrough(playable, record, is_told=False, remembers=True).follow_moves()


def _wrapped(name: str, playthrough: "Playthrough") -> Game:
    game = object.__new__(Game)
    game._name, game._playthrough, game._suggestions = name, playthrough, 0
    return game
