"""Buckleforest behind the game contract."""

from collections.abc import Collection
from functools import cached_property

from workbench.engine.auditor import Auditor
from workbench.engine.contract import Design, Game, Referee
from workbench.engine.description import LEARNING_LEVELS, Description
from workbench.engine.engine import Engine
from workbench.engine.measures import Question
from workbench.engine.pieces import doubtful_effects, unplayed_texts
from workbench.engine.printables import Printables
from workbench.engine.probes import Probes
from workbench.games.buckleforest.blind_spots import blind_spot
from workbench.games.buckleforest.consistency import check_consistency
from workbench.games.buckleforest.describe import describe
from workbench.games.buckleforest.expansion import versions
from workbench.games.buckleforest.language.vocabulary import VOCABULARY
from workbench.games.buckleforest.pieces import Pieces
from workbench.games.buckleforest.printables import printables
from workbench.games.buckleforest.probes import probes
from workbench.games.buckleforest.prospects import design_warnings
from workbench.games.buckleforest.questions import questions
from workbench.games.buckleforest.reading import read_pieces
from workbench.games.buckleforest.schema import Content
from workbench.inputs.looks import decoration_in
from workbench.inputs.nodes import Mapping
from workbench.language.compiler import compile_program


class BuckleforestDesign(Design):
    bots = LEARNING_LEVELS

    def __init__(self, pieces: Pieces, tree: Mapping) -> None:
        self.pieces = pieces
        self.program = compile_program(pieces.scripted(), VOCABULARY)
        self.players = pieces.players
        self.tolerance = pieces.content.tolerance / 100
        self.roles = tuple(wizard.id for wizard in pieces.wizards)
        self.decoration = tuple(decoration_in(tree, "wizards", "tokens", "areas"))
        self.warnings = (
            *unplayed_texts((*pieces.kinds, *pieces.areas, *pieces.rules)),
            *doubtful_effects(pieces.components),
            *dict.fromkeys(design_warnings(pieces, tree)),
        )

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
        from workbench.games.buckleforest.engine import build_engine

        return build_engine(self.pieces, self.program)

    def engine(self) -> Engine:
        return self._engine

    def referee(self) -> Referee:
        from workbench.games.buckleforest.referee.referee import BuckleforestReferee

        return BuckleforestReferee(self.pieces, self.engine().rules)

    def auditor(self) -> Auditor:
        from workbench.games.buckleforest.audit.auditor import BuckleforestAuditor

        return BuckleforestAuditor(self.pieces)


class Buckleforest(Game):
    model = Content
    vocabulary = VOCABULARY

    def read(self, tree: Mapping) -> Design:
        pieces = read_pieces(tree)
        check_consistency(pieces, tree)
        return BuckleforestDesign(pieces, tree)

    def implied_ids(self, tree: Mapping, section: str) -> Collection[str]:
        return versions(tree) if section == "tokens" else ()


GAME = Buckleforest()
