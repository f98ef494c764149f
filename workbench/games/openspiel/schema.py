"""The keys of a pack for an OpenSpiel game."""

from typing import Annotated

from pydantic import Field

from workbench.engine.schema import PackModel
from workbench.inputs.fields import Text, Whole, YesNo

FRACTION_SCALE = 1_000


class OpenSpielPack(PackModel):
    name: Text = Field(default="", description="The title of reports, if not OpenSpiel's name for the game.")
    openspiel: Text = Field(description="The game as OpenSpiel writes it, such as `breakthrough(rows=6,columns=6)`.")
    turn_limit: Annotated[int, Whole(1, 1_000_000)] = Field(
        5_000, description="A game is cut off after this many decisions, counting every player's."
    )
    fractional_returns: YesNo = Field(
        default=False, description="Count scores in thousandths, even if trial games gave only whole returns."
    )
