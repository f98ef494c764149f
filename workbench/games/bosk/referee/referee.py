"""Bosk's side of worked examples and replays."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from workbench.engine.contract import Comparison
from workbench.engine.narration import Drawing, NarratingReferee, Narrator
from workbench.engine.outcome import Ending
from workbench.games.bosk.kernels.records import Position, Rules, Step
from workbench.games.bosk.pieces import Pieces
from workbench.games.bosk.referee import expect, notation
from workbench.games.bosk.referee.narrator import BoskNarrator
from workbench.inputs.nodes import Mapping


@dataclass(frozen=True)
class BoskReferee(NarratingReferee):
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

    def narrator(self, position: Position, rules: Rules, viewer: int | None) -> Narrator:
        return BoskNarrator(self.pieces, position, rules, viewer)

    def drawing(self) -> Drawing:
        return Drawing.beside(__file__, "board")

    def write_facts(self, position: Position, winners: Sequence[int]) -> dict[str, Any]:
        return expect.write_facts(position, self.rules.maps[position.status.players], winners)
