"""The notation, for worked examples: a turn is `take 2`."""

from workbench.games.contract import Referee
from workbench.games.facts import compare_facts
from workbench.games.kernels import contract
from workbench.games.kernels.status import Seating
from workbench.kernels.records import allocate
from workbench.reading import scalars
from workbench.reading.problems import refusal


class CairnReferee(Referee):
    def __init__(self, rules, players):
        self.rules, self.players = rules, players

    def start(self, position, seats, given):
        if given is not None:
            raise refusal(given.place, "A Cairn example starts from the full heap. Delete `given`.")
        seating = allocate(Seating)
        seating.players = scalars.whole_number(seats, self.players[0], self.players[-1])
        contract.set_up(position, self.rules, seating)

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
