"""Any YAML game's side of worked examples and replays."""

from collections.abc import Iterator, Sequence
from typing import Any

from workbench.engine.contract import Comparison
from workbench.engine.narration import Drawing, NarratingReferee, Narrator
from workbench.engine.outcome import Ending
from workbench.engine.yaml_games import notation
from workbench.engine.yaml_games.examples import Examples
from workbench.engine.yaml_games.narrator import YamlNarrator
from workbench.engine.yaml_games.sentences import sentence_for
from workbench.engine.yaml_games.view import TableView
from workbench.inputs.nodes import Mapping, Node
from workbench.language.games.layout import Piece, Told
from workbench.language.games.program import Program
from workbench.language.games.rulebook import Rulebook
from workbench.language.records import duplicate
from workbench.language.words import NUMBER


class YamlReferee(NarratingReferee):
    lines_may_stop_short = True

    def __init__(self, book: Rulebook, program: Program) -> None:
        self.book, self.program, self._examples = book, program, Examples(book, program)

    def split_turn(self, line: str) -> list[str]:
        return [name.strip() for name in line.split("/")]

    def name_moves(self, position: Any, moves: Sequence[int]) -> list[str]:
        return notation.name_moves(self.program, TableView(self.book.game, position), moves)

    def is_between_turns(self, position: Any) -> bool:
        return bool(position.status.ending != Ending.PLAYING or position.machine.decisions_this_turn == 0)

    def tell(self, position: Any, event: int, details: Sequence[int]) -> str:
        said = sentence_for(self.program, TableView(self.book.game, position), event, details)
        return said.text if said else ""

    def positions_at(self, position: Any, notes: Sequence[Any]) -> Iterator[Any]:
        """Where pieces lay and how counters stood is wound back, and then played forward again."""
        position, counters, changes = duplicate(position), list(self.book.game.counters.values()), []
        cells = position.table.cells
        for note in reversed(notes):
            first, second, third = note.details.tolist()
            cell, before = 0, 0
            if note.event == Told.MOVED:
                cell, before = first + Piece.ZONE, second
            elif note.event == Told.COUNTED:
                cell = counters[first].address + second
                is_number = counters[first].type == NUMBER
                cells[cell], before = (cells[cell], cells[cell] - third) if is_number else (third, third)
            changes.append((cell, cells[cell]))
            cells[cell] = before
        for cell, after in reversed(changes):
            cells[cell] = after
            yield position

    def arrange(self, position: Any, seating: Any, given: Node) -> None:
        self._examples.arrange(position, seating, given)

    def compare(self, position: Any, expected: Mapping) -> list[Comparison]:
        return self._examples.compare(position, expected)

    def narrator(self, position: Any, rules: Any, viewer: int | None) -> Narrator:
        return YamlNarrator(self.book, self.program, position, rules, viewer)

    def drawing(self) -> Drawing:
        return Drawing.beside(__file__, "table")

    def write_facts(self, position: Any, winners: Sequence[int]) -> dict[str, Any]:
        return self._examples.write_facts(position, winners)
