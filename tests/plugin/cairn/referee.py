"""The notation, for worked examples: a turn is `take 2`."""

from workbench.engine.contract import Referee
from workbench.engine.examples import compare_facts
from workbench.inputs import scalars


class CairnReferee(Referee):
    def __init__(self, rules):
        self.rules = rules

    def split_turn(self, line):
        return [line]

    def name_moves(self, position, moves):
        return [f"take {move}" for move in moves]

    def is_between_turns(self, position):
        return True

    def tell(self, position, event, details):
        return ""

    def compare(self, position, expected):
        facts = {"stones": lambda node: (scalars.whole_number(node, 0, int(self.rules.stones)), position.stones_left)}
        return compare_facts(facts, expected)
