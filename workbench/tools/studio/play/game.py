"""One game at the studio's table: who is at the screen, what they are shown next, and taking moves back.

Whether a bot is being asked can give its hand away. So while bots play, the page is never shown the position itself.
It is shown frames, taken at moments that the whole table can see: the end of a step, or just before a public move.
"""

import secrets
import time
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from workbench.engine.faults import RunawayError
from workbench.engine.narration import Narrator
from workbench.engine.story import Step
from workbench.inputs.problems import InputError, Problem
from workbench.tools.replay.playthrough import MadeMove, PlayablePack, Playthrough
from workbench.tools.replay.record import PERSON, GameRecord
from workbench.tools.studio.play.bots import Bots
from workbench.tools.studio.play.untold import UntoldPack, UntoldPlaythrough


@dataclass(frozen=True)
class Frame:
    number: int  # of its step
    step: Step  # as far as it had got


@dataclass(frozen=True)
class Breakage:
    problems: Sequence[Problem]
    moves: tuple[str, ...] = ()  # of the whole game, with the one that broke it


def playthrough_of(playable: PlayablePack, record: GameRecord, viewers: Sequence[int | None]) -> Playthrough:
    kind = UntoldPlaythrough if isinstance(playable, UntoldPack) else Playthrough
    return kind(playable, record, viewer=viewers[0], more_viewers=[each for each in viewers[1:] if each is not None])


class Game:
    def __init__(self, playable: PlayablePack, bots: Bots, record: GameRecord) -> None:
        """It needs `move_on` before it is shown. Raises InputError if the rules break in the set-up."""
        self.playable, self.bots, self.players = playable, bots, record.players
        self.people = [seat for seat, player in enumerate(record.players) if player == PERSON]
        self.playthrough = playthrough_of(playable, record, self.people or [None])
        self.id, self.began, self.version = secrets.token_hex(6), time.monotonic(), 0
        self.viewer: int | None = self.people[0] if self.people else None
        self.is_covered = self._are_apart  # nobody has said that they are at the screen
        self.frame: Frame | None = None  # what is shown, if not the position itself
        self.waiting: dict[str, Any] | None = None
        self.breakage: Breakage | None = None
        self.decisions: list[int] = []  # the numbers of the moves that people were asked for
        self.steps_of_moves: list[int] = []  # the step that each move was made in
        self._frames: deque[Frame] = deque()
        self._bookmarks: list[tuple[int, Callable[[], None]]] = [(0, self.playthrough.bookmark())]
        self._queue_steps(0)

    @property
    def narrator(self) -> Narrator:
        return self.playthrough.narrators[self.viewer]

    @property
    def to_move(self) -> int:
        return int(self.playthrough.position.status.to_move)

    @property
    def phase(self) -> str:
        if self.waiting or self.frame:
            return "waiting" if self.waiting else "watching"
        if self.breakage or self.playthrough.is_over:
            return "broken" if self.breakage else "over"
        return "handing over" if self.is_covered else "asking"

    @property
    def _are_apart(self) -> bool:
        return len(self.people) > 1 and any(each.keeps_players_apart for each in self.playthrough.narrators.values())

    @property
    def _is_asking(self) -> bool:
        """An only move is still clicked, unless it just finishes an action."""
        playthrough = self.playthrough
        return self.to_move in self.people and (len(playthrough.options) > 1 or not playthrough.is_mid_action)

    @property
    def _is_stopped(self) -> bool:
        return bool(self.breakage) or self.playthrough.is_over or self._is_asking

    @property
    def _is_a_persons_turn(self) -> bool:
        return self.narrator.steps[-1].seat in self.people

    def choose(self, name: str) -> None:
        self._note_decision()
        self._make(name)
        self.move_on()

    def take_seat(self) -> None:
        self.viewer, self.is_covered, self.version = self.to_move, False, self.version + 1

    def undo(self) -> None:
        """To the latest choice that a person made."""
        self._go_back(self.decisions.pop())
        self.breakage = None
        self._frames.clear()
        self.move_on()

    def follow(self, moves: Sequence[MadeMove]) -> bool:
        """Makes another game's moves for as long as these rules allow them. Says whether that was to the last."""
        followed = 0
        for move in moves:
            if self.breakage or move.name not in self.playthrough.options or move.seat != self.to_move:
                break
            if self._is_asking:
                self._note_decision()
            self._make(move.name)
            followed += 1
        self._frames.clear()
        return followed == len(moves)

    def move_on(self) -> None:
        """Plays the moves that nobody need be asked for, until there is something new to show."""
        self.version += 1
        if self._waits_for_bots():
            return
        frames = self._frames
        while not self._is_stopped and (not frames or self._is_a_persons_turn):
            options = self.playthrough.options
            bot = self.players[self.to_move]
            self._make(self.bots.move(self.playthrough, bot) if len(options) > 1 else next(iter(options)))
        is_asking = not (self.breakage or self.playthrough.is_over) and self._is_asking
        if is_asking and self._is_a_persons_turn and len(frames) == 1 and frames[0].step.scene == self.narrator.scene():
            frames.clear()  # it would only make them wait
        self.frame = frames.popleft() if frames else None
        if is_asking and not self.frame and (self.is_covered or self.to_move != self.viewer):
            self.is_covered = self._are_apart
            self.viewer = self.viewer if self.is_covered else self.to_move

    def _waits_for_bots(self) -> bool:
        """Even for a person's move, which a bot might have to answer."""
        try:
            self.waiting = self.bots.waiting(self.playthrough, [each for each in self.players if each != PERSON])
        except InputError as error:  # the rules broke in a game that the bots were learning from
            self.waiting, self.breakage = None, Breakage(error.problems)
        self.frame = self._frames[0] if self.waiting and self._frames else None
        return bool(self.waiting)

    def _note_decision(self) -> None:
        playthrough, number = self.playthrough, len(self.playthrough.made)
        self.decisions.append(number)
        if playthrough.referee.is_between_turns(playthrough.position) and self._bookmarks[-1][0] < number:
            self._bookmarks.append((number, playthrough.bookmark()))

    def _make(self, name: str) -> None:
        playthrough, narrator = self.playthrough, self.narrator
        number, step = len(narrator.steps) - 1, narrator.steps[-1]
        if self.to_move not in self.people and step.lines and narrator.is_announced(playthrough.options[name]):
            lines = [replace(line, items=list(line.items)) for line in step.lines]
            self._queue(Frame(number, replace(step, lines=lines, scene=narrator.scene(), scores=narrator.scores())))
        try:
            playthrough.make(name)
        except RunawayError as error:
            self.breakage = Breakage(error.problems, playthrough.lines(playthrough.made))
            self._go_back(len(playthrough.made) - 1)
            return
        self.steps_of_moves.append(number)
        for each in playthrough.narrators.values() if playthrough.is_over else ():
            each.finish(playthrough.winners)
        self._queue_steps(number)

    def _queue_steps(self, first: int) -> None:
        steps = self.narrator.steps
        for number in range(first, len(steps) - 1):
            self._queue(Frame(number, steps[number]))

    def _queue(self, frame: Frame) -> None:
        if not self.is_covered:
            self._frames.append(frame)

    def _go_back(self, moves: int) -> None:
        while self._bookmarks[-1][0] > moves:
            self._bookmarks.pop()
        start, go_back = self._bookmarks[-1]
        names = [move.name for move in self.playthrough.made[start:moves]]
        go_back()
        for name in names:
            self.playthrough.make(name)
        del self.steps_of_moves[moves:]
