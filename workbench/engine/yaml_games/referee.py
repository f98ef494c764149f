"""Any YAML game's side of worked examples and replays."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from workbench.engine.contract import Comparison
from workbench.engine.narration import Drawing, NarratingReferee, Narrator
from workbench.engine.outcome import Ending
from workbench.engine.yaml_games import examples, notation
from workbench.engine.yaml_games.narrator import YamlNarrator
from workbench.engine.yaml_games.view import TableView
from workbench.inputs.nodes import Mapping, Node
from workbench.language.games.layout import Told
from workbench.language.games.program import Program
from workbench.language.games.rulebook import Rulebook


@dataclass(frozen=True)
class YamlReferee(NarratingReferee):
    book: Rulebook
    program: Program

    def split_turn(self, line: str) -> list[str]:
        return [name.strip() for name in line.split("/")]

    def name_moves(self, position: Any, moves: Sequence[int]) -> list[str]:
        return notation.name_moves(self.program, TableView(self.book.game, position), moves)

    def is_between_turns(self, position: Any) -> bool:
        return bool(position.status.ending != Ending.PLAYING or position.machine.decisions_this_turn == 0)

    def tell(self, position: Any, event: int, details: Sequence[int]) -> str:
        if event == Told.MOVED:  # it is told afterwards, when the piece may have moved on
            view = TableView(self.book.game, position)
            return f"{view.piece_name(details[0])} leaves {view.zone_name(details[1])}."
        is_told = event not in (Told.ANSWERED, Told.ROLLED)
        return "".join(
            is_told and notation.sentence_parts(self.program, TableView(self.book.game, position), event, details) or ()
        )

    def arrange(self, position: Any, seating: Any, given: Node) -> None:
        examples.arrange(self.book, self.program, position, seating, given)

    def compare(self, position: Any, expected: Mapping) -> list[Comparison]:
        return examples.compare(self, position, expected)

    def narrator(self, position: Any, rules: Any, viewer: int | None) -> Narrator:
        return YamlNarrator(self.book, self.program, position, rules, viewer)

    def drawing(self) -> Drawing:
        return Drawing.beside(__file__, "table")

    def write_facts(self, position: Any, winners: Sequence[int]) -> dict[str, Any]:
        return examples.write_facts(self.book, position, winners)
