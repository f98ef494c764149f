"""What a pack holds, and what the reader is told. Nothing here imports Numba."""

from typing import Annotated

from workbench.engine.contract import Design, Game
from workbench.engine.description import Description
from workbench.engine.measures import Measure, Question
from workbench.engine.schema import PackModel
from workbench.inputs.schema import Whole, validate


class Content(PackModel):
    stones: Annotated[int, Whole(1, 1000)]
    most_taken: Annotated[int, Whole(1, 20)]
    bonus: Annotated[int, Whole(0, 1000)]


class CairnDesign(Design):
    players, roles, warnings = range(2, 4), (), ()

    def __init__(self, content):
        self.content, self.tolerance = content, content.tolerance / 100

    def describe(self):
        pack = self.content
        settings = (("Stones", str(pack.stones)),)
        return Description(pack.name, pack.credit, pack.caveats, "", (), settings, (), (), has_deal=False)

    def questions(self, players):
        last_stone = Measure(
            key="last_stone",
            title="Who takes the last stone",
            caption="Share of games.",
            rows=tuple(f"seat {seat + 1}" for seat in range(players)),
            count=lambda games: games.counters["last_taker"][:, None] == range(players),
            summary="seat 1 took it in {0} of games",
        )
        return (Question("last-stone", "Who takes the last stone?", "It earns the bonus.", (last_stone,)),)

    def engine(self):
        from cairn.kernels import build_engine

        return build_engine(self.content)

    def referee(self):
        from cairn.referee import CairnReferee

        return CairnReferee(self.engine().rules)


class Cairn(Game):
    model = Content

    def read(self, tree):
        return CairnDesign(validate(Content, tree))


GAME = Cairn()
