"""Sizes, in millimetres."""

from dataclasses import dataclass

from workbench.engine.printables import Format

# Pieces keep to a field that fits on either paper, with its cut marks clear of what home printers leave white.
FIELD_WIDTH, FIELD_HEIGHT = 180, 252
BLEED = 3
GAP = 10  # between blocks, for their cut marks and bleed

PIECE_SIZES = {
    Format.CHIP: (12, 12),
    Format.COUNTER: (15, 15),
    Format.TOKEN: (36, 36),
    Format.SLIP: (45, 36),
    Format.CARD: (60, 84),
    Format.TILE: (90, 63),
}
MAP_SQUARE, MAP_FRAME = 20, 6
SPACE_SIZES = (20, 42)  # of a board, for counters and for tokens
BOARD_FRAME, BOARD_BANNER = 4, 10
BOARD_PIXELS = 3000  # along the longer side of its picture
TRACK_ROW, TRACK_BANNER = 12, 10


@dataclass(frozen=True)
class Paper:
    name: str
    width: float
    height: float

    @property
    def left(self) -> float:
        """The field is centred, so that it is in the same place on both sides."""
        return round((self.width - FIELD_WIDTH) / 2, 2)

    @property
    def top(self) -> float:
        return round((self.height - FIELD_HEIGHT) / 2 + 1.5, 2)  # a little low, to make room for the heading


PAPERS = {"a4": Paper("A4", 210, 297), "letter": Paper("Letter", 215.9, 279.4)}
