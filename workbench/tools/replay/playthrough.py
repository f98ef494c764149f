"""One game gone through move by move, by the rules' own kernels run as plain Python."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, cast

import numpy as np

from workbench.engine.compiled.chance import sort_by_key
from workbench.engine.compiled.plain import (
    PlainKernels,
    Ration,
    RationedKernels,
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
from workbench.language.records import NONE, allocate, dtype_of
from workbench.tools.replay.record import Chance, Finish, GameRecord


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
        ration: Ration | None = None,
    ) -> None:
        self.playable, self._game, self.referee = playable, game, playable.referee
        self.position = cast("Any", as_objects(allocate(playable.engine.position)))
        self.narrator: Narrator = playable.referee.narrator(self.position, playable.rules, viewer)
        self.made: list[MadeMove] = []
        self._shuffles: list[tuple[int, ...]] = []
        self._draws: list[int] = []
        self._options: dict[str, int] | None = None
        self._outcome: Result | None = None  # scoring can be slow, and a game that is over does not change
        self._buffer = [0] * contract.MOST_MOVES
        watchers = {
            sort_by_key: self._shuffle,
            draw_by_chance: self._draw,
            **(self.narrator.watchers() if is_told else {}),
        }
        layout = dtype_of(playable.engine.position)
        self._kernels = RationedKernels(layout, watchers, ration) if ration else PlainKernels(layout, watchers)
        seating = as_objects(allocate(Seating))
        seating.players, seating.remembers = len(game.players), is_told or remembers
        seating.roles[: len(game.players)] = role_numbers(playable, game)
        with self._playing():
            self._kernels[seed_game](seating, game.seed)
            self._kernels[contract.set_up](self.position, playable.rules, seating)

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
            moves = [] if self.is_over else self._buffer[: list_moves(self.position, self.playable.rules, self._buffer)]
            self._options = dict(zip(self.referee.name_moves(self.position, moves), moves, strict=True))
        return self._options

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
        return Finish(ending, status.turns, tuple(self._result().scores[: status.players]))

    @property
    def winners(self) -> list[int]:
        return [seat for seat, has_won in enumerate(self._result().won) if has_won] if self.is_over else []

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
            self._outcome = as_objects(allocate(Result))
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
