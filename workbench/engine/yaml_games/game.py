"""Every game in YAML, behind the game contract. Nothing here imports Numba until a game is played."""

from collections.abc import Collection
from functools import cached_property
from typing import ClassVar

from pydantic import Field

from workbench.engine.auditor import Auditor
from workbench.engine.contract import Design, Game, Referee
from workbench.engine.description import LEARNING_LEVELS, Description
from workbench.engine.engine import Engine
from workbench.engine.measures import Question
from workbench.engine.printables import Printables
from workbench.engine.probes import Probes
from workbench.engine.schema import PackModel
from workbench.engine.yaml_games.describe import blind_spot, describe
from workbench.engine.yaml_games.probes import probes_of
from workbench.engine.yaml_games.questions import questions
from workbench.inputs.looks import decoration_in
from workbench.inputs.nodes import Mapping
from workbench.inputs.problems import Problems
from workbench.inputs.schema import Text, validate
from workbench.language.games.decoration import read_game
from workbench.language.games.models import GameModel
from workbench.language.games.pieces import SECTIONS
from workbench.language.games.program import compile_game
from workbench.language.games.review import doubts_about, mistakes_in
from workbench.language.games.rulebook import Rulebook
from workbench.language.games.sorts import sorted_out, versions


class GamePack(GameModel, PackModel):
    game: Text = Field("yaml", description="A pack with a `flow` is a game of its own, and need not say so.")
    sheet_sections: ClassVar = (*SECTIONS, "roles")  # its other sections with named entries are rules


class YamlDesign(Design):
    bots = LEARNING_LEVELS
    search_games = 20  # such a game can take a second

    def __init__(self, pack: GamePack, book: Rulebook) -> None:
        self.pack, self.book, self.program = pack, book, compile_game(book)
        self.players, self.tolerance = book.game.players, pack.tolerance / 100
        self.roles = tuple(role.id for role in book.game.roles)
        self.warnings = tuple(dict.fromkeys(doubts_about(book)))
        self.decoration = (*book.game.decoration, *decoration_in(book.game.tree, "boards"))

    @cached_property
    def _description(self) -> Description:
        return describe(self.pack, self.book, self.warnings)

    def blind_spot(self) -> str:
        return blind_spot(self.book)

    def describe(self) -> Description:
        return self._description

    def questions(self, players: int) -> tuple[Question, ...]:
        return questions(self.book, self.program, self._description, players)

    def probes(self) -> Probes:
        return probes_of(self.book, self.program)

    def printables(self) -> Printables:
        from workbench.engine.yaml_games.printables import printables

        return printables(self.book, self._description)

    @cached_property
    def _engine(self) -> Engine:
        from workbench.engine.yaml_games.engine import build_engine

        return build_engine(self.book, self.program)

    def engine(self) -> Engine:
        return self._engine

    def referee(self) -> Referee:
        return self._referee

    @cached_property
    def _referee(self) -> Referee:
        self.engine()
        from workbench.engine.yaml_games.referee import YamlReferee

        return YamlReferee(self.book, self.program)

    def auditor(self) -> Auditor:
        from workbench.engine.yaml_games.auditor import YamlAuditor

        return YamlAuditor(self.book)


class YamlGame(Game):
    model = GamePack

    def read(self, tree: Mapping) -> Design:
        problems = Problems()
        with problems.gathering():
            pack = validate(GamePack, sorted_out(tree, Problems()).tree)
        with problems.gathering():
            book = read_game(tree, problems)
        problems.raise_if_any()
        problems.found += mistakes_in(book)
        problems.raise_if_any()
        return YamlDesign(pack, book)

    def implied_ids(self, tree: Mapping, section: str) -> Collection[str]:
        return versions(tree, section)


GAME = YamlGame()
