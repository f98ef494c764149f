"""Works out the scores of a game that is being told."""

from typing import Any

from workbench.engine.compiled.plain import PlainKernels
from workbench.engine.outcome import Ending
from workbench.engine.yaml_games.kernels.records import Position
from workbench.engine.yaml_games.kernels.running import work_out
from workbench.language.games.layout import Cell, Piece
from workbench.language.records import dtype_of


class Scorer:
    def __init__(self, position: Any, rules: Any) -> None:
        self._position, self._rules = position, rules
        self._work_out = PlainKernels(dtype_of(Position), {})[work_out]
        self._latest: tuple[Any, list[int]] = None, []

    def scores(self, viewer: int) -> list[int]:
        if self._latest[0] != self._state(viewer):
            scores = self._worked_out(viewer)
            self._latest = self._state(viewer), scores
        return list(self._latest[1])

    def _state(self, viewer: int) -> Any:
        cells = self._position.table.cells
        return viewer, self._position.status.ending, cells[: cells[Cell.END]]

    def _worked_out(self, viewer: int) -> list[int]:
        """Until the end, whatever the viewer cannot see counts for nothing, or the scores would give it away."""
        position, rules, cells = self._position, self._rules, self._position.table.cells
        hidden = self._hidden_from(viewer) if viewer and position.status.ending == Ending.PLAYING else []
        kept = {cell: cells[cell] for cell in (*hidden, Cell.SECRECY)}
        ending = position.status.ending
        for cell in hidden:
            cells[cell] = 0
        self._work_out(position, rules, rules.scores_at)
        position.status.ending = ending
        for cell, value in kept.items():
            cells[cell] = value
        return [cells[Cell.SCORE + 1 + seat] for seat in range(position.status.players)]

    def _hidden_from(self, viewer: int) -> list[int]:
        rules, cells, numbers = self._rules, self._position.table.cells, self._rules.numbers
        pieces = range(rules.pieces_at, cells[Cell.END], rules.piece_size)
        rows = range(rules.hidden_at + 1, rules.hidden_at + 1 + 4 * numbers[rules.hidden_at], 4)
        return [
            *(
                piece + field
                for piece in pieces
                if cells[piece + Piece.HIDDEN] >> viewer & 1
                for field in (Piece.ACTS_AS, Piece.SHOWS)
            ),
            *(numbers[row] for row in rows if numbers[row + 1] >> viewer & 1),
        ]
