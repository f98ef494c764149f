"""Buckleforest's side of worked examples and replays."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from workbench.engine.contract import Comparison
from workbench.engine.kernels.status import Seating
from workbench.engine.narration import Drawing, NarratingReferee, Narrator
from workbench.engine.outcome import Ending
from workbench.games.buckleforest.kernels.records import Position, Rules
from workbench.games.buckleforest.pieces import Pieces
from workbench.games.buckleforest.referee import expect, notation, writing
from workbench.games.buckleforest.referee.facts import FactReader
from workbench.games.buckleforest.referee.given import arrange
from workbench.games.buckleforest.referee.narrator import BuckleforestNarrator
from workbench.games.buckleforest.referee.view import View
from workbench.inputs import scalars
from workbench.inputs.nodes import Mapping, Node


@dataclass(frozen=True)
class BuckleforestReferee(NarratingReferee):
    pieces: Pieces
    rules: Rules

    def arrange(self, position: Position, seating: Seating, given: Node) -> None:
        seats = [self.pieces.wizards[role].id for role in seating.roles[: seating.players]]
        arrange(
            position, self.rules, seating, scalars.mapping(given, subject="`given`"), FactReader(self.pieces, seats)
        )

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

    def narrator(self, position: Position, rules: Rules, viewer: int | None) -> Narrator:
        return BuckleforestNarrator(self.pieces, position, rules, viewer)

    def drawing(self) -> Drawing:
        return Drawing.beside(__file__, "table")

    def write_given(self, position: Position) -> dict[str, Any] | None:
        return writing.write_given(View(self.pieces, position))

    def write_facts(self, position: Position, winners: Sequence[int]) -> dict[str, Any]:
        return writing.write_facts(View(self.pieces, position), winners)
