"""The conversation of `workbench play`: what has happened, the table, the choices, and the person's answer."""

import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from importlib import import_module

from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.text import Text

from workbench.cli.terminal import tell
from workbench.engine.faults import RunawayError
from workbench.engine.story import Span
from workbench.inputs.display import printable
from workbench.inputs.nodes import as_id
from workbench.inputs.problems import InputError, Place, Problem, refusal, suggestion
from workbench.inputs.shell import as_argument
from workbench.pages.charts.boards import GROUND
from workbench.pages.charts.style import INK, LOOKS
from workbench.runs.stopping import uninterrupted
from workbench.tools.example_writing import save_runaway
from workbench.tools.replay.session import MistakeError, Session
from workbench.tools.replay.text import Reader, look_up, who_plays

HELP = (
    "Type a choice's number, or a move as it is written. You can also type:",
    "  undo        take back your last choice",
    "  look        show the table and the choices again",
    "  rules NAME  say what a component does; `rules` alone lists them all",
    "  quit        stop for now; the game is saved as you go",
)
STEPS_RECALLED = 4  # when a saved game is taken up again
_BRIGHT_ENOUGH_FOR_DARK_TEXT = (1, 3, 4)  # of the seats' colours


class Conversation:
    def __init__(self, session: Session) -> None:
        self.session, self.console, self.reader = session, Console(highlight=False), Reader()
        self._is_saved = True
        if sys.stdin and sys.stdin.isatty():
            with suppress(ImportError):
                import_module("readline")  # `input` then has arrow keys and history

    def hold(self) -> None:
        """Each choice is saved before anything else happens, so there is nothing to do on the way out."""
        session = self.session
        try:
            self._save()
            players = who_plays(session.playthrough.narrator, session.playthrough.record())
            self._print([session.playable.design.describe().title, players, *HELP])
            if session.playthrough.made:
                self.reader.skip(session.playthrough.narrator.steps, STEPS_RECALLED)
            while self._play_to_a_choice() and self._ask():
                pass
        except RunawayError as error:
            example = session.take_back_runaway()
            self._save()
            kept = [Problem(None, f"The game before that move is saved in {session.file}")] if self._is_saved else []
            raise InputError(*error.problems, *kept, *save_runaway(example, session.file.parent)) from None
        except KeyboardInterrupt:
            self._print(["", *self._parting(is_over=False)])
            raise
        self._save()
        if not self._is_saved:
            raise refusal(Place(str(session.file)), "The latest moves could not be saved here.")
        self._print(["", *self._parting(session.playthrough.is_over)])

    def _parting(self, is_over: bool) -> list[str]:
        file = as_argument(self.session.file)
        if not self._is_saved:
            return [f"The latest moves could not be saved in {file}."]
        if is_over:
            return [f"The game is saved. To go through it with nothing hidden: workbench replay {file}"]
        return [f"The game is saved. To go on with it: workbench play --resume {file}"]

    def _save(self) -> None:
        """A full disk is no reason to end a game, and the next try may succeed."""
        try:
            with uninterrupted():
                self.session.save()
            self._is_saved = True
        except OSError as error:
            if self._is_saved:
                cause = os.strerror(error.errno) if error.errno else str(error)
                tell(f"Warning: cannot save to {self.session.file}: {cause}. It will be tried again after each move.")
            self._is_saved = False

    def _play_to_a_choice(self) -> bool:
        playthrough = self.session.playthrough
        while not (playthrough.is_over or self.session.is_asking):
            self.session.move_on()
        self._save()
        self._print(self.reader.read(playthrough.story() if playthrough.is_over else playthrough.narrator.steps))
        playthrough.narrator.end_line()
        if playthrough.is_over:
            self._draw()
        return not playthrough.is_over

    def _ask(self) -> bool:
        """Until a choice is made or taken back. False if the person leaves."""
        session = self.session
        self._offer(with_table=session.playthrough.narrator.needs_picture)
        while (typed := self._listen()) is not None:
            command, _, rest = typed.casefold().partition(" ")
            is_a_move = as_id(typed) in map(as_id, session.menu)
            try:
                if is_a_move or command not in ("undo", "look", "rules", "help", "?", "quit", "exit", "q", ""):
                    with uninterrupted():
                        session.obey(typed)
                        self._save()
                    return True
                if command == "undo":
                    with uninterrupted():
                        self._print([f"You take back `{session.undo()}`."])
                        self._save()
                    self.reader.skip(session.playthrough.narrator.steps, 1)
                    return True
                if command == "look":
                    self._offer(with_table=True)
                elif command == "rules":
                    self._print(self._rules(rest))
                elif command in ("quit", "exit", "q"):
                    break
                else:
                    self._print(HELP)
            except MistakeError as mistake:
                session.playthrough.narrator.end_line()
                self._print([str(mistake)])
        return False

    def _listen(self) -> str | None:
        try:
            typed = input("> ") if sys.stdin else None
        except EOFError:
            print()
            return None
        except UnicodeDecodeError:
            return "help"
        if typed is not None and not sys.stdin.isatty():
            print(printable(typed))  # as a terminal would have
        return typed and typed.strip()

    def _offer(self, with_table: bool) -> None:
        if with_table:
            self._draw()
        menu = [printable(words) for words in self.session.menu.values()]
        items = [f"{number:>{len(str(len(menu))) + 2}}. {words}" for number, words in enumerate(menu, 1)]
        items = items if self.session.is_numbered else [f"  {words}" for words in menu]
        width = max(map(cell_len, items))
        rows = max(-(-len(items) // max(1, min(self.console.width, 120) // (width + 1))), min(len(items), 4))
        columns = (" ".join(set_cell_size(item, width) for item in items[row::rows]).rstrip() for row in range(rows))
        self._print(["", self.session.playthrough.narrator.question(), *columns])

    def _draw(self) -> None:
        print(flush=True)
        for spans in self.session.playthrough.narrator.picture():
            self.console.print(Text.assemble(*((printable(span.text), _style(span)) for span in spans)), soft_wrap=True)

    def _rules(self, name: str) -> list[str]:
        """The story calls a component by its name and the menu by its id, so either finds it."""
        description = self.session.playable.design.describe()
        if description.rulebook:
            return look_up(description, name)
        texts = [
            (each.name, f"{each.name} ({group.title.lower()}): {each.text}")
            for group in description.groups
            for each in group.components
        ]
        names = [(as_id(title), title) for title, _ in texts]
        ids = [(piece.id, piece.name) for piece in self.session.playthrough.narrator.components]
        meant = {title for key, title in (*ids, *names) if as_id(name) in key}
        found = [text for title, text in texts if title in meant]
        return found or [f"Nothing has that name. {suggestion(name, (key for key, _ in (*ids, *names)))}"]

    @staticmethod
    def _print(lines: Iterable[str]) -> None:
        for line in lines:
            print(printable(line))
        sys.stdout.flush()


def _style(span: Span) -> str:
    """Colours only repeat what the letters say."""
    weight = "bold " if span.is_strong else ""
    if span.seat is not None:
        ink = INK if span.seat in _BRIGHT_ENOUGH_FOR_DARK_TEXT else "#ffffff"
        return f"{weight}{ink} on {LOOKS[span.seat % len(LOOKS)].colour}"
    return weight if span.region is None else f"{weight}{INK} on {GROUND[span.region % len(GROUND)]}"
