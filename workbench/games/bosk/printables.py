"""What goes on paper."""

from workbench.games.bosk.pieces import Pieces
from workbench.games.printables import Printables


def printables(pieces: Pieces) -> Printables:
    raise NotImplementedError
