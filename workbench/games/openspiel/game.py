"""OpenSpiel as a game of the workbench. A pack says which of its games to play."""

import re
from importlib.util import find_spec

from workbench.engine.contract import Design, Game
from workbench.games.openspiel.design import OpenSpielDesign
from workbench.games.openspiel.schema import OpenSpielPack
from workbench.inputs.nodes import Mapping, place_of
from workbench.inputs.problems import refusal
from workbench.inputs.schema import validate


class OpenSpiel(Game):
    model = OpenSpielPack
    shorthand_key = "openspiel"
    why_no_changes = (
        "An OpenSpiel game has no components or rulings to change. "
        "Put its parameters after its name, as in `openspiel:breakthrough(rows=6,columns=6)`."
    )

    def read(self, tree: Mapping) -> Design:
        pack, place = validate(OpenSpielPack, tree), place_of(tree, self.shorthand_key)
        if not all(map(find_spec, ("pyspiel", "loky", "psutil"))):
            advice = 'In the folder of the workbench, run `pip install ".[openspiel]"`.'
            raise refusal(place, f"This needs the optional extra `openspiel`, which is not installed. {advice}")
        # OpenSpiel would take a space after a comma for part of the next parameter's name.
        written = re.sub(r"\s*([(),=])\s*", r"\1", pack.openspiel.strip())
        return OpenSpielDesign(pack.model_copy(update={"openspiel": written}), place)


GAME = OpenSpiel()
