"""Bosk behind the game contract."""

from functools import cached_property

from workbench.engine.auditor import Auditor
from workbench.engine.contract import Design, Game, Referee
from workbench.engine.description import LEARNING_LEVELS, Description
from workbench.engine.engine import Engine
from workbench.engine.measures import Question
from workbench.engine.printables import Printables
from workbench.engine.probes import Probes
from workbench.games.bosk.blind_spots import blind_spot
from workbench.games.bosk.consistency import find_warnings
from workbench.games.bosk.describe import describe
from workbench.games.bosk.language.vocabulary import VOCABULARY
from workbench.games.bosk.pieces import Pieces
from workbench.games.bosk.printables import printables
from workbench.games.bosk.probes import probes
from workbench.games.bosk.questions import questions
from workbench.games.bosk.reading import read_pieces
from workbench.games.bosk.schema import Content
from workbench.inputs.looks import decoration_in
from workbench.inputs.nodes import Mapping
from workbench.language.compiler import compile_program


class BoskDesign(Design):
    bots = LEARNING_LEVELS
    search_games = 20

    def __init__(self, pieces: Pieces, tree: Mapping) -> None:
        self.pieces = pieces
        self.program = compile_program(pieces.scripted(), VOCABULARY)
        self.players = range(min(pieces.grids), max(pieces.grids) + 1)
        self.tolerance = pieces.content.tolerance / 100
        self.roles = ()
        self.decoration = tuple(decoration_in(tree, "terrains", "trees", "tiles"))
        self.warnings = find_warnings(pieces)

    def blind_spot(self) -> str:
        return blind_spot(self.pieces)

    def describe(self) -> Description:
        return describe(self.pieces, self.warnings)

    def questions(self, players: int) -> tuple[Question, ...]:
        return questions(self.pieces, players)

    def probes(self) -> Probes:
        return probes(self.pieces)

    def printables(self) -> Printables:
        return printables(self.pieces)

    @cached_property
    def _engine(self) -> Engine:
        from workbench.games.bosk.engine import build_engine

        return build_engine(self.pieces, self.program)

    def engine(self) -> Engine:
        return self._engine

    def referee(self) -> Referee:
        from workbench.games.bosk.referee.referee import BoskReferee

        return BoskReferee(self.pieces, self.engine().rules)

    def auditor(self) -> Auditor:
        from workbench.games.bosk.audit.auditor import BoskAuditor

        return BoskAuditor(self.pieces)


class Bosk(Game):
    model = Content
    vocabulary = VOCABULARY

    def read(self, tree: Mapping) -> Design:
        return BoskDesign(read_pieces(tree), tree)


GAME = Bosk()
