from typing import Annotated

from marbles.kernels import POINTS, Fault, Position, Rules

from workbench.engine.auditor import Auditor, Law
from workbench.engine.contract import Design, Game, Referee
from workbench.engine.description import Description
from workbench.engine.engine import Engine
from workbench.engine.schema import PackModel
from workbench.inputs.schema import OneOf, validate
from workbench.language.records import allocate

NAMES = ("play red", "play green", "play blue", "draw", "pass", "wait")


class Content(PackModel):
    fault: Annotated[str, OneOf(*(fault.name.lower() for fault in Fault))]


class MarblesAuditor(Auditor):
    laws = (Law("marbles-conserved", "No marble is made or lost."), Law("hand-limit", "A hand keeps to its limit."))
    awards = (POINTS,)


class MarblesReferee(Referee):
    def split_turn(self, line):
        return [line]

    def name_moves(self, position, moves):
        return [NAMES[move] for move in moves]

    def is_between_turns(self, position):
        return True

    def tell(self, position, event, details):
        return f"seat {details[0] + 1} scores {details[1]}"

    def compare(self, position, expected):
        return []


class MarblesDesign(Design):
    players, roles, warnings, tolerance = range(2, 4), (), (), 0.03

    def __init__(self, content):
        self.rules = allocate(Rules)
        self.rules.fault = Fault[content.fault.upper()]

    def describe(self):
        return Description("Marbles", "", (), "", (), (), (), ())

    def engine(self):
        return Engine(self.rules, Position, Rules, (), {}, ("play", "draw"), breadth=1, indifference=0.1)

    def referee(self):
        return MarblesReferee()

    def auditor(self):
        return MarblesAuditor()


class Marbles(Game):
    model = Content

    def read(self, tree):
        return MarblesDesign(validate(Content, tree))


GAME = Marbles()
