"""Bosk's side of worked examples."""

from collections.abc import Sequence
from dataclasses import dataclass

from workbench.games.bosk.kernels.records import Position, Rules, Step
from workbench.games.bosk.pieces import Pieces
from workbench.games.bosk.referee import expect, notation
from workbench.games.contract import Comparison, Referee
from workbench.games.kernels import contract
from workbench.games.kernels.status import Seating
from workbench.games.outcome import Ending
from workbench.kernels.records import allocate
from workbench.reading import scalars
from workbench.reading.nodes import Mapping, Node
from workbench.reading.problems import refusal


@dataclass(frozen=True)
class BoskReferee(Referee):
    pieces: Pieces
    players: range
    rules: Rules

    unwritten_move = notation.STOP

    def start(self, position: Position, seats: Node, given: Node | None) -> None:
        if given is not None:
            raise refusal(given.place, "A Bosk example starts from the empty board. Reach this position with `moves`.")
        seating = allocate(Seating)
        seating.players = scalars.whole_number(seats, self.players[0], self.players[-1], subject="`seats`")
        seating.remembers = True
        contract.set_up(position, self.rules, seating)

    def split_turn(self, line: str) -> list[str]:
        return notation.split_turn(line)

    def name_moves(self, position: Position, moves: Sequence[int]) -> list[str]:
        return [notation.name_move(self.pieces, position, move) for move in moves]

    def is_between_turns(self, position: Position) -> bool:
        return position.status.ending != Ending.PLAYING or position.step <= Step.PICK_TREE

    def tell(self, position: Position, event: int, details: Sequence[int]) -> str:
        return notation.tell(self.pieces, event, details)

    def compare(self, position: Position, expected: Mapping) -> list[Comparison]:
        return expect.compare(position, self.rules.maps[position.status.players], expected)
