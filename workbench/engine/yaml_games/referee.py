"""Any YAML game's side of worked examples and replays."""

from collections.abc import Sequence
from typing import Any

from workbench.engine.contract import Comparison
from workbench.engine.narration import Drawing, NarratingReferee, Narrator
from workbench.engine.outcome import Ending
from workbench.engine.yaml_games import notation
from workbench.engine.yaml_games.examples import Examples
from workbench.engine.yaml_games.narrator import YamlNarrator
from workbench.engine.yaml_games.view import TableView
from workbench.inputs.nodes import Mapping, Node
from workbench.language.games.layout import Told
from workbench.language.games.program import Program
from workbench.language.games.rulebook import Rulebook
from workbench.language.words import NUMBER


class YamlReferee(NarratingReferee):
    def __init__(self, book: Rulebook, program: Program) -> None:
        self.book, self.program, self._examples = book, program, Examples(book, program)

    def split_turn(self, line: str) -> list[str]:
        return [name.strip() for name in line.split("/")]

    def name_moves(self, position: Any, moves: Sequence[int]) -> list[str]:
        return notation.name_moves(self.program, TableView(self.book.game, position), moves)

    def is_between_turns(self, position: Any) -> bool:
        return bool(position.status.ending != Ending.PLAYING or position.machine.decisions_this_turn == 0)

    def tell(self, position: Any, event: int, details: Sequence[int]) -> str:
        """It is told once the move is over, so it says nothing of how things then stood."""
        view, (first, second, third) = TableView(self.book.game, position), details
        if event == Told.MOVED:
            return f"{view.piece_name(first)} leaves {view.zone_name(second)}."
        if event == Told.COUNTED:
            counter = list(self.book.game.counters.values())[first]
            whose = f" of {view.name(counter.owner, second)}" if counter.owner else ""
            change = f"{third:+,}" if counter.type == NUMBER else view.name(counter.type, third)
            return f"The {counter.english}{whose}: {change}."
        if event in (Told.ANSWERED, Told.ROLLED):  # the move and its chance are told already
            return ""
        return "".join(notation.sentence_parts(self.program, view, event, details) or ())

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
