"""A person's game against the bots: whose move it is, what they typed, taking moves back, and saving."""

from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path

from workbench.engine.examples import write_seats
from workbench.inputs.nodes import as_id
from workbench.inputs.problems import Place, quoted, suggestion
from workbench.tools.example_writing import BrokenGame
from workbench.tools.replay.bots import bots_move
from workbench.tools.replay.playthrough import PlayablePack, Playthrough, followed, role_numbers
from workbench.tools.replay.record import PERSON, GameRecord
from workbench.tools.replay.saved import SavedGame, write_saved

MOST_CHOICES_REPEATED = 6


class MistakeError(Exception):
    """What the person typed cannot be done. The message says why."""


class Session:
    def __init__(self, playable: PlayablePack, saved: SavedGame, playthrough: Playthrough, file: Path) -> None:
        self.playable, self.playthrough, self.file, self._saved = playable, playthrough, file, saved
        self.players, self.seat = saved.game.players, saved.game.players.index(PERSON)
        self._on_disk: GameRecord | None = None

    def save(self) -> None:
        """Raises OSError."""
        if (game := self.playthrough.record()) != self._on_disk:
            write_saved(self.file, replace(self._saved, game=game))
            self._on_disk = game

    @property
    def is_asking(self) -> bool:
        """A move that is the only one is made without asking."""
        return self._is_own_move and len(self.playthrough.options) > 1

    @property
    def _is_own_move(self) -> bool:
        return not self.playthrough.is_over and self.playthrough.position.status.to_move == self.seat

    def move_on(self) -> None:
        """Make one move that is not the person's to choose."""
        playthrough = self.playthrough
        if len(playthrough.options) == 1:
            playthrough.make(next(iter(playthrough.options)))
        else:
            playthrough.make(
                bots_move(playthrough, self.players[playthrough.position.status.to_move], self._saved.game.seed)
            )

    @property
    def menu(self) -> dict[str, str]:
        return self.playthrough.narrator.choices(self.playthrough.options)

    @property
    def is_numbered(self) -> bool:
        """Not if the answers are numbers themselves, when "2. 1" would be a trap."""
        return not any(words.removeprefix("-").isdecimal() for words in self.menu.values())

    def obey(self, typed: str) -> None:
        """A number from the menu, a move, or several moves of one turn. After a mistake, none of them is made."""
        menu = self.menu
        if typed.isascii() and typed.isdecimal() and self.is_numbered:
            if len(typed) > len(str(len(menu))) + 2 or not 1 <= int(typed) <= len(menu):
                raise MistakeError(f"The choices are numbered from 1 to {len(menu)}.")
            self.playthrough.make(list(menu)[int(typed) - 1])
        elif name := self._match(typed):
            self.playthrough.make(name)
        else:
            self._obey_line(typed)

    def undo(self) -> str:
        """Go back to the person's latest choice, and say what it was."""
        made = self.playthrough.made
        choices = [at for at, move in enumerate(made) if move.seat == self.seat and not move.was_forced]
        if not choices:
            raise MistakeError("You have made no choice yet, so there is none to take back.")
        self.playthrough = self._after(choices[-1])
        return self.menu[made[choices[-1]].name]

    def take_back_runaway(self) -> BrokenGame:
        """Go back to before the move that broke the game, which can then be resumed. Gives the game with that move."""
        made, game, pack = self.playthrough.made, self._saved.game, self._saved.pack
        seats = write_seats(self.playable.design, role_numbers(self.playable, game))
        broken = BrokenGame(pack.name, pack.changes, seats, game.seed, self.playthrough.lines(made))
        self.playthrough = self._after(len(made) - 1)
        return broken

    def _after(self, moves: int) -> Playthrough:
        return followed(self.playable, self.playthrough.record(moves), Place(str(self.file)), self.seat)

    def _match(self, typed: str) -> str | None:
        spellings = {as_id(words): name for name, words in self.menu.items()} | {
            as_id(name): name for name in self.menu
        }
        return typed if typed in self.menu else spellings.get(as_id(typed))

    def _obey_line(self, typed: str) -> None:
        referee, start = self.playable.referee, len(self.playthrough.made)
        is_whole_turn = referee.is_between_turns(self.playthrough.position)
        names = referee.split_turn(typed) if is_whole_turn else typed.split(referee.separator.strip() or None)
        names = [name.strip() for name in names if name.strip(" /")] or [typed]
        if not self._match(names[0]):
            raise MistakeError(self._why_not(typed if len(names) == 1 or not is_whole_turn else names[0]))
        try:
            for number, name in enumerate(names):
                if number and (not self._is_own_move or referee.is_between_turns(self.playthrough.position)):
                    raise MistakeError(f"Your move ends before {quoted(name)}, so that is one answer too many.")
                if not (match := self._match(name)):
                    raise MistakeError(self._why_not(name))
                self.playthrough.make(match)
        except MistakeError as mistake:
            self.playthrough = self._after(start)
            raise MistakeError(f"{mistake} Nothing on that line was played.") from None

    def _why_not(self, name: str) -> str:
        menu = self.menu
        is_brief = len(menu) <= MOST_CHOICES_REPEATED or get_close_matches(name.casefold(), menu, n=1)
        wanted = f"a number from 1 to {len(menu)}" if self.is_numbered else "one of the answers listed"
        advice = suggestion(name, menu) if is_brief else f"Type {wanted}, or `help`."
        reason = self.playthrough.narrator.why_not(name) or advice
        return f"{quoted(name)} is not possible now. {reason}"
