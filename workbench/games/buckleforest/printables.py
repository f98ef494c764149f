"""What goes on paper."""

from workbench.games.buckleforest.pieces import Pieces
from workbench.games.printables import Printables


def printables(pieces: Pieces) -> Printables:
    raise NotImplementedError
