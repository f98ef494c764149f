"""Bosk's side of worked examples."""

from collections.abc import Sequence
from dataclasses import dataclass

from workbench.games.bosk.kernels.records import Position, Rules, Step
from workbench.games.bosk.pieces import Pieces
from workbench.games.bosk.referee import expect, notation
from workbench.games.contract import Comparison, Referee
from workbench.games.outcome import Ending
from workbench.reading.nodes import Mapping


@dataclass(frozen=True)
class BoskReferee(Referee):
    pieces: Pieces
    rules: Rules

    separator = " "
    unwritten_move = notation.STOP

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
