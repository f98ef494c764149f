"""Buckleforest's side of worked examples."""

from collections.abc import Sequence
from dataclasses import dataclass

from workbench.games.buckleforest.kernels.records import Position, Rules
from workbench.games.buckleforest.pieces import Pieces
from workbench.games.buckleforest.referee import expect, notation
from workbench.games.buckleforest.referee.facts import FactReader
from workbench.games.buckleforest.referee.given import arrange
from workbench.games.buckleforest.referee.view import View
from workbench.games.contract import Comparison, Referee
from workbench.games.kernels import contract
from workbench.games.kernels.status import Seating
from workbench.games.outcome import Ending
from workbench.kernels.records import allocate
from workbench.reading import scalars
from workbench.reading.nodes import Mapping, Node
from workbench.reading.problems import quoted, refusal


@dataclass(frozen=True)
class BuckleforestReferee(Referee):
    pieces: Pieces
    rules: Rules

    def start(self, position: Position, seats: Node, given: Node | None) -> None:
        wizards = [wizard.id for wizard in self.pieces.wizards]
        seated = [scalars.one_of(item, wizards, "wizard") for item in scalars.items(seats, subject="`seats`")]
        if len(seated) not in (players := self.pieces.players):
            raise refusal(seats.place, f"List from {players[0]} to {players[-1]} wizards, not {len(seated)}.")
        if twice := next((wizard for wizard in seated if seated.count(wizard) > 1), None):
            raise refusal(seats.place, f"{quoted(twice)} is seated twice. Each player picks a different wizard.")
        seating = allocate(Seating)
        seating.players, seating.remembers = len(seated), True
        seating.roles[: len(seated)] = [wizards.index(wizard) for wizard in seated]
        if given is None:
            contract.set_up(position, self.rules, seating)
        else:
            facts = scalars.mapping(given, subject="`given`")
            arrange(position, self.rules, seating, facts, FactReader(self.pieces, seated))

    def split_turn(self, line: str) -> list[str]:
        return [part.strip() for part in line.split("/")]

    def name_moves(self, position: Position, moves: Sequence[int]) -> list[str]:
        return notation.name_moves(View(self.pieces, position), moves)

    def is_between_turns(self, position: Position) -> bool:
        return position.status.ending != Ending.PLAYING or not position.machine.question.is_open

    def tell(self, position: Position, event: int, details: Sequence[int]) -> str:
        return notation.tell(View(self.pieces, position), event, details)

    def compare(self, position: Position, expected: Mapping) -> list[Comparison]:
        return expect.compare(View(self.pieces, position), self.rules, expected)
