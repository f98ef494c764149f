"""A person's game against the bots: whose move it is, what they typed, taking moves back, and saving."""

from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path

from workbench.games.seats import write_seats
from workbench.reading.nodes import as_id
from workbench.reading.problems import Place, quoted, suggestion
from workbench.replay.bots import bots_move
from workbench.replay.broken_game import BrokenGame
from workbench.replay.record import PERSON, GameRecord
from workbench.replay.saved import SavedGame, write_saved
from workbench.replay.sitting import Sitting, Stage, followed, role_numbers

MOST_CHOICES_REPEATED = 6


class MistakeError(Exception):
    """What the person typed cannot be done. The message says why."""


class Session:
    def __init__(self, stage: Stage, saved: SavedGame, sitting: Sitting, file: Path) -> None:
        self.stage, self.sitting, self.file, self._saved = stage, sitting, file, saved
        self.players, self.seat = saved.game.players, saved.game.players.index(PERSON)
        self._on_disk: GameRecord | None = None

    def save(self) -> None:
        """Raises OSError."""
        if (game := self.sitting.record()) != self._on_disk:
            write_saved(self.file, replace(self._saved, game=game))
            self._on_disk = game

    @property
    def is_asking(self) -> bool:
        """A move that is the only one is made without asking."""
        return self._is_own_move and len(self.sitting.options) > 1

    @property
    def _is_own_move(self) -> bool:
        return not self.sitting.is_over and self.sitting.position.status.to_move == self.seat

    def move_on(self) -> None:
        """Make one move that is not the person's to choose."""
        sitting = self.sitting
        if len(sitting.options) == 1:
            sitting.make(next(iter(sitting.options)))
        else:
            sitting.make(bots_move(sitting, self.players[sitting.position.status.to_move], self._saved.game.seed))

    @property
    def menu(self) -> dict[str, str]:
        return self.sitting.narrator.choices(self.sitting.options)

    def obey(self, typed: str) -> None:
        """A number from the menu, a move, or several moves of one turn. After a mistake, none of them is made."""
        menu = self.menu
        if typed.isascii() and typed.isdecimal():
            if len(typed) > len(str(len(menu))) + 2 or not 1 <= int(typed) <= len(menu):
                raise MistakeError(f"The choices are numbered from 1 to {len(menu)}.")
            self.sitting.make(list(menu)[int(typed) - 1])
        elif name := self._match(typed):
            self.sitting.make(name)
        else:
            self._obey_line(typed)

    def undo(self) -> str:
        """Go back to the person's latest choice, and say what it was."""
        made = self.sitting.made
        choices = [at for at, move in enumerate(made) if move.seat == self.seat and not move.was_forced]
        if not choices:
            raise MistakeError("You have made no choice yet, so there is none to take back.")
        self.sitting = self._after(choices[-1])
        return self.menu[made[choices[-1]].name]

    def take_back_runaway(self) -> BrokenGame:
        """Go back to before the move that broke the game, which can then be resumed. Gives the game with that move."""
        made, game, pack = self.sitting.made, self._saved.game, self._saved.pack
        seats = write_seats(self.stage.design, role_numbers(self.stage, game))
        broken = BrokenGame(pack.name, pack.changes, seats, game.seed, self.sitting.lines(made))
        self.sitting = self._after(len(made) - 1)
        return broken

    def _after(self, moves: int) -> Sitting:
        return followed(self.stage, self.sitting.record(moves), Place(str(self.file)), self.seat)

    def _match(self, typed: str) -> str | None:
        spellings = {as_id(words): name for name, words in self.menu.items()} | {
            as_id(name): name for name in self.menu
        }
        return spellings.get(as_id(typed))

    def _obey_line(self, typed: str) -> None:
        referee, start = self.stage.referee, len(self.sitting.made)
        is_whole_turn = referee.is_between_turns(self.sitting.position)
        names = referee.split_turn(typed) if is_whole_turn else typed.split(referee.separator.strip() or None)
        names = [name.strip() for name in names if name.strip(" /")] or [typed]
        if not self._match(names[0]):
            raise MistakeError(self._why_not(typed if len(names) == 1 or not is_whole_turn else names[0]))
        try:
            for number, name in enumerate(names):
                if number and (not self._is_own_move or referee.is_between_turns(self.sitting.position)):
                    raise MistakeError(f"Your move ends before {quoted(name)}, so that is one answer too many.")
                if not (match := self._match(name)):
                    raise MistakeError(self._why_not(name))
                self.sitting.make(match)
        except MistakeError as mistake:
            self.sitting = self._after(start)
            raise MistakeError(f"{mistake} Nothing on that line was played.") from None

    def _why_not(self, name: str) -> str:
        menu = self.menu
        is_brief = len(menu) <= MOST_CHOICES_REPEATED or get_close_matches(name.casefold(), menu, n=1)
        advice = suggestion(name, menu) if is_brief else f"Type a number from 1 to {len(menu)}, or `help`."
        reason = self.sitting.narrator.why_not(name) or advice
        return f"{quoted(name)} is not possible now. {reason}"
