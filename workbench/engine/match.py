"""One game, played a line of notation at a time."""

from collections.abc import Sequence
from copy import copy
from typing import Any, cast

import numpy as np

from workbench.engine.contract import Design
from workbench.engine.faults import RunawayError, explain_fault
from workbench.engine.kernels import contract
from workbench.engine.kernels.status import JOURNAL_SIZE, Event, Seating, seed_game
from workbench.engine.outcome import Ending
from workbench.inputs.nodes import Node, as_id
from workbench.inputs.problems import quoted, suggestion
from workbench.language.limits import MOST_TRIGGERS
from workbench.language.records import allocate, duplicate


class IllegalTurnError(Exception):
    pass


class Match:
    def __init__(
        self, design: Design, roles: Sequence[int], given: Node | None = None, chance: Sequence[int] = (), seed: int = 0
    ) -> None:
        """`chance` fixes the outcomes of the first rolls and random picks, each counted from 1."""
        self.engine = design.engine()
        self.referee = design.referee()
        self.position = cast("Any", allocate(self.engine.position))
        self.story: list[str] = []  # each turn played, and what came of it
        journal = self.position.journal
        journal.is_on, journal.foretold_left = True, len(chance)
        journal.foretold[: len(chance)] = [outcome - 1 for outcome in reversed(chance)]
        seating = allocate(Seating)
        seating.players, seating.remembers = len(roles), True
        seating.roles[: len(roles)] = roles
        seed_game(seating, seed)
        if given is None:
            contract.set_up(self.position, self.engine.rules, seating)
        else:
            self.referee.arrange(self.position, seating, given)
        self._refuse_if_broken()

    def options(self) -> dict[str, int]:
        """The moves on offer, by name."""
        if self.position.status.ending != Ending.PLAYING:
            return {}
        buffer: Any = np.zeros(contract.MOST_MOVES, np.int32)
        moves = buffer[: contract.list_moves(self.position, self.engine.rules, buffer)].tolist()
        return dict(zip(self.referee.name_moves(self.position, moves), moves, strict=True))

    def play(self, line: str) -> None:
        """Play a whole turn, or raise IllegalTurnError and leave the position as it was."""
        before, told = duplicate(self.position), len(self.story)
        self.story.append(line)
        try:
            for number, name in enumerate(self.referee.split_turn(line)):
                if number > 0 and self.referee.is_between_turns(self.position):
                    raise IllegalTurnError(f"The turn is over before {quoted(name)}, so that is one answer too many.")
                self.move(name)
            if self.referee.unwritten_move in self.options():
                self.move(self.referee.unwritten_move)
            if not (self.referee.lines_may_stop_short or self.referee.is_between_turns(self.position)):
                raise IllegalTurnError(f"The turn needs another answer. {suggestion('', self.options())}")
        except IllegalTurnError:
            self.position, self.story = before, self.story[:told]
            raise

    def allows(self, line: str) -> bool:
        trial = copy(self)
        trial.position, trial.story = duplicate(self.position), []
        try:
            trial.play(line)
        except IllegalTurnError:
            return False
        return True

    def move(self, name: str) -> None:
        """Make one move, and add what came of it to the story."""
        options = self.options()
        if not options:
            raise IllegalTurnError("The game is over.")
        move = next((move for option, move in options.items() if as_id(option) == as_id(name)), None)
        if move is None:
            raise IllegalTurnError(f"{quoted(name)} is not possible now. {suggestion(name, options)}")
        self.position.journal.written = 0
        contract.apply_move(self.position, self.engine.rules, move)
        notes = self.position.journal.notes[: min(self.position.journal.written, JOURNAL_SIZE)]
        for note, position in zip(notes, self.referee.positions_at(self.position, notes), strict=True):
            if told := self._tell(position, note.event, note.details.tolist()):
                self.story.append(f"  {told}")
        self._refuse_if_broken()

    def _refuse_if_broken(self) -> None:
        if self.position.status.ending == Ending.BROKEN:
            raise RunawayError(explain_fault(self.position.status, self.engine))

    def _tell(self, position: Any, event: int, details: list[int]) -> str:
        if event == Event.EFFECT:
            return f"the text of {self.engine.components[details[0]][0]} runs" if details[1] < MOST_TRIGGERS else ""
        if event == Event.CHANCE:
            return f"chance gives {details[0] + 1} out of {details[1]}"
        return self.referee.tell(position, event, details)
