"""One game gone through move by move, by the rules' own kernels run as plain Python."""

import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated, Any, TypeVar

import numpy as np

from workbench.engine.compiled.chance import sort_by_key
from workbench.engine.compiled.plain import (
    PlainKernels,
    Ration,
    RationedKernels,
    Watchers,
    as_objects,
    as_record,
    rules_as_objects,
)
from workbench.engine.faults import RunawayError, explain_fault
from workbench.engine.kernels import contract
from workbench.engine.kernels.status import Result, Seating, draw_by_chance, seed_game
from workbench.engine.narration import NarratingReferee, Narrator, Run
from workbench.engine.outcome import Ending
from workbench.engine.packs import Pack
from workbench.engine.story import Step
from workbench.inputs.problems import InputError, Place, quoted, refusal
from workbench.language.records import NONE, Int32, Length, Record, allocate, dtype_of
from workbench.tools.replay.record import Chance, Finish, GameRecord

R = TypeVar("R")


class MismatchError(Exception):
    """A stored game does not follow today's rules. The message is a clause that says where."""


def can_be_told(pack: Pack) -> bool:
    try:
        return isinstance(pack.design.referee(), NarratingReferee)
    except (InputError, NotImplementedError):  # it has no referee at all
        return False


class PlayablePack:
    """A pack made ready to be played through."""

    def __init__(self, pack: Pack, named_at: Place | None = None) -> None:
        if not can_be_told(pack):
            raise refusal(
                named_at or Place(pack.name),
                "This game cannot be replayed or played by hand, because it does not tell the workbench how to "
                "show a position or what each player may see. `workbench playtest` still works with it.",
            )
        referee = pack.design.referee()
        assert isinstance(referee, NarratingReferee)
        self.pack, self.design, self.engine, self.referee = pack, pack.design, pack.design.engine(), referee
        self.rules = rules_as_objects(self.engine.rules)


class _Moves(Record):
    moves: Annotated[list[Int32], Length(contract.MOST_MOVES)]


@dataclass(frozen=True)
class MadeMove:
    """A move, and how things stood before it."""

    name: str
    seat: int
    turn: int  # from 1; 0 for an answer during set-up
    opens_line: bool
    was_forced: bool
    chance_used: tuple[int, int]  # shuffles and draws
    tags: int  # a bit for each of the engine's `move_tags`


class Playthrough:
    """The game at its first decision. It uses the record's chance while that lasts, and `follow` makes its moves."""

    def __init__(
        self,
        playable: PlayablePack,
        game: GameRecord,
        *,
        is_told: bool = True,
        remembers: bool = False,  # what each player has seen, as bots need; a game that is told always does
        viewer: int | None = None,
        more_viewers: Sequence[int] = (),
        ration: Ration | None = None,
    ) -> None:
        self.playable, self._game, self.referee = playable, game, playable.referee
        self.position: Any = self._held(allocate(playable.engine.position))
        self.narrators = {
            each: playable.referee.narrator(self.position, playable.rules, each) for each in (viewer, *more_viewers)
        }
        self.narrator: Narrator = self.narrators[viewer]
        self.made: list[MadeMove] = []
        self._shuffles: list[tuple[int, ...]] = []
        self._draws: list[int] = []
        self._options: dict[str, int] | None = None
        self._outcome: Result | None = None  # scoring can be slow, and a game that is over does not change
        self._buffer = self._held(allocate(_Moves)).moves
        watchers: dict[Any, Run] = {sort_by_key: self._shuffle, draw_by_chance: self._draw}
        for narrator in self.narrators.values() if is_told else ():
            for kernel, watcher in narrator.watchers().items():
                watchers[kernel] = partial(_both, watcher, watchers[kernel]) if kernel in watchers else watcher
        self._kernels = self._kernels_with(watchers, ration)
        seating = self._held(allocate(Seating))
        seating.players, seating.remembers = len(game.players), is_told or remembers
        seating.roles[: len(game.players)] = role_numbers(playable, game)
        with self._playing():
            self._kernels[seed_game](seating, game.seed)
            self._kernels[contract.set_up](self.position, playable.rules, seating)

    def _held(self, record: R) -> R:
        """In the form that the kernels take."""
        return as_objects(record)

    def _kernels_with(self, watchers: Watchers, ration: Ration | None) -> Any:
        layout = dtype_of(self.playable.engine.position)
        return RationedKernels(layout, watchers, ration) if ration else PlainKernels(layout, watchers)

    @property
    def seed(self) -> int:
        return self._game.seed

    @property
    def is_over(self) -> bool:
        return bool(self.position.status.ending != Ending.PLAYING)

    @property
    def options(self) -> dict[str, int]:
        """The moves on offer, by name."""
        if self._options is None:
            list_moves = self._kernels[contract.list_moves]
            count = 0 if self.is_over else list_moves(self.position, self.playable.rules, self._buffer)
            moves = list(map(int, self._buffer[:count]))
            self._options = dict(zip(self.referee.name_moves(self.position, moves), moves, strict=True))
        return self._options

    @property
    def is_mid_action(self) -> bool:
        return bool(self._kernels[contract.is_mid_action](self.position, self.playable.rules))

    def bookmark(self) -> Callable[[], None]:
        """Between turns. What it gives takes the game back to here, far sooner than playing it again would."""
        layout, packed = dtype_of(self.playable.engine.position), zlib.compress(self.compiled_position().tobytes(), 1)
        stories = [narrator.bookmark() for narrator in self.narrators.values()]
        lengths = [(each, len(each)) for each in (self.made, self._shuffles, self._draws)]

        def go_back() -> None:
            kept = self._held(np.frombuffer(zlib.decompress(packed), layout)[0])
            for name in layout.names or ():  # narrators hold this very object
                setattr(self.position, name, getattr(kept, name))
            for tell_again in stories:
                tell_again()
            for each, length in lengths:
                del each[length:]
            self._options = self._outcome = None

        return go_back

    def name_of(self, move: int) -> str:
        return next(name for name, option in self.options.items() if option == move)

    def make(self, name: str) -> None:
        status, is_between = self.position.status, self.referee.is_between_turns(self.position)
        if name not in self.options:
            raise MismatchError(f"{quoted(name)} is not possible in turn {status.turns + 1}")
        turn = status.turns + 1 if is_between else self.made[-1].turn if self.made else 0
        used = len(self._shuffles), len(self._draws)
        tags = int(self._kernels[contract.move_tags](self.position, self.playable.rules, self.options[name]))
        opens_line = is_between or not self.made
        self.made.append(MadeMove(name, status.to_move, turn, opens_line, len(self.options) == 1, used, tags))
        move, self._options = self.options[name], None
        with self._playing():
            self._kernels[contract.apply_move](self.position, self.playable.rules, move)

    def follow_moves(self) -> "Playthrough":
        for line in self._game.moves:
            for name in self.referee.split_turn(line):
                self.make(name)
        return self

    def follow(self) -> "Playthrough":
        """Make the record's moves, and check that they lead where they did."""
        self.follow_moves()
        if self.chance != self._game.chance:
            raise MismatchError("its shuffles and rolls do not fit its moves")
        if self.finish != self._game.finish:
            raise MismatchError("its moves do not lead to the result that is stored with them")
        return self

    @property
    def chance(self) -> Chance:
        return Chance(tuple(self._shuffles), tuple(self._draws))

    @property
    def finish(self) -> Finish | None:
        if not self.is_over:
            return None
        status = self.position.status
        ending: Any = Ending(status.ending).name.lower()
        return Finish(ending, int(status.turns), tuple(map(int, self._result().scores[: status.players])))

    @property
    def winners(self) -> list[int]:
        return [seat for seat, has_won in enumerate(self._result().won) if has_won] if self.is_over else []

    @property
    def counters(self) -> list[int]:
        """Of a game that is over, laid out as the engine's `counters` say."""
        return self._result().counters

    def record(self, moves: int | None = None) -> GameRecord:
        """The game so far, or as it stood after so many moves."""
        if moves is None or moves == len(self.made):
            return replace(self._game, chance=self.chance, moves=self.lines(self.made), finish=self.finish)
        shuffles, draws = self.made[moves].chance_used
        chance = Chance(tuple(self._shuffles[:shuffles]), tuple(self._draws[:draws]))
        return replace(self._game, chance=chance, moves=self.lines(self.made[:moves]), finish=None)

    def lines(self, moves: list[MadeMove]) -> tuple[str, ...]:
        lines: list[str] = []
        for move in moves:
            lines.append(move.name if move.opens_line else f"{lines.pop()}{self.referee.separator}{move.name}")
        return tuple(lines)

    def story(self) -> list[Step]:
        """Call once, when no more moves will be made."""
        self.narrator.finish(self.winners)
        return self.narrator.steps

    def compiled_position(self) -> Any:
        return as_record(self.position, dtype_of(self.playable.engine.position))

    def _result(self) -> Result:
        if self._outcome is None:
            self._outcome = self._held(allocate(Result))
            self._kernels[contract.read_result](self.position, self.playable.rules, self._outcome)
        return self._outcome

    @contextmanager
    def _playing(self) -> Iterator[None]:
        with np.errstate(over="ignore"):  # hashes wrap on purpose
            yield
        if self.position.status.ending == Ending.BROKEN:
            raise RunawayError(explain_fault(self.compiled_position().status, self.playable.engine))

    def _shuffle(self, run: Run, keys: list[int], items: list[int], count: int) -> None:
        order, stored = list(range(count)), self._game.chance.shuffles
        if len(self._shuffles) >= len(stored):
            run(keys, order, count)
        elif sorted(stored[len(self._shuffles)]) == order:
            order = list(stored[len(self._shuffles)])
        else:
            raise MismatchError("one of its shuffles does not fit the pieces")
        items[:count] = [items[place] for place in order]
        self._shuffles.append(tuple(order))

    def _draw(self, run: Run, stream: Any, journal: Any, outcomes: int) -> int:
        drawn, stored = run(stream, journal, outcomes) + 1, self._game.chance.draws
        self._draws.append(stored[len(self._draws)] if len(self._draws) < len(stored) else drawn)
        if not 1 <= self._draws[-1] <= outcomes:
            raise MismatchError("one of its rolls is not possible")
        return self._draws[-1] - 1


def _both(outer: Run, inner: Run, run: Run, *arguments: Any) -> Any:
    return outer(partial(inner, run), *arguments)


def role_numbers(playable: PlayablePack, game: GameRecord) -> list[int]:
    roles, players = playable.design.roles, len(game.players)
    is_seated = len(set(game.roles) & set(roles)) == len(game.roles) == (players if roles else 0)
    if players not in playable.design.players or not is_seated:
        raise MismatchError("its players do not fit its pack")
    return [roles.index(role) for role in game.roles] or [NONE] * players


def followed(playable: PlayablePack, game: GameRecord, source: Place, viewer: int | None = None) -> Playthrough:
    """A stored game, told as far as it goes."""
    try:
        return Playthrough(playable, game, viewer=viewer).follow()
    except MismatchError as mismatch:
        raise refusal(
            source,
            f"This version of the workbench cannot follow this game: {mismatch}. Either the file has been changed, or "
            "the game's rules have been since it was stored. Use the original file with the version that wrote it.",
        ) from None
