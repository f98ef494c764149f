"""Sizes a board of any shape, and cuts it into parts that fit a sheet."""

from dataclasses import dataclass, replace
from itertools import product
from math import ceil
from typing import ClassVar

from workbench.engine.printables import Board, Spot
from workbench.tools.printing.paper import BOARD_BANNER, BOARD_FRAME, FIELD_HEIGHT, FIELD_WIDTH, SPACE_SIZES

HEX_HEIGHT = 1.155  # in widths


@dataclass(frozen=True)
class BoardPart:
    """Lengths are in millimetres, from the top left of the whole board."""

    macro: ClassVar[str] = "board_part"
    board: Board
    side: int  # of a space
    left: int
    top: int
    width: int
    height: int
    name: str  # "part 1 of 2", or empty for a whole board

    @property
    def titles(self) -> list[str]:
        seat = f" of seat {self.board.seat}" if self.board.seat else ""
        return [f"{self.board.title.lower()}{seat}" + (f" ({self.name})" if self.name else "")]

    @property
    def space_height(self) -> float:
        return _height_of(self.board, self.side)

    @property
    def whole(self) -> "BoardPart":
        return whole_board(self.board)

    def centre(self, spot: Spot) -> tuple[float, float]:
        across = BOARD_FRAME + (spot.across + 0.5) * self.side
        return round(across, 2), round(BOARD_BANNER + spot.down * self.side + self.space_height / 2, 2)

    @property
    def spots(self) -> list[Spot]:
        """Those that reach into this part."""
        return [
            spot
            for spot in self.board.spots
            for across, down in (self.centre(spot),)
            if abs(across - self.left - self.width / 2) < (self.width + self.side) / 2
            and abs(down - self.top - self.height / 2) < (self.height + self.space_height) / 2
        ]

    def outline(self, spot: Spot) -> str:
        (across, down), side = self.centre(spot), self.side
        if self.board.shape == "hex":
            half, slope = side / 2, round(self.space_height / 4, 2)
            top = round(down - 2 * slope, 2)
            return f"M{across} {top}l{half} {slope}v{2 * slope}l-{half} {slope}l-{half}-{slope}v-{2 * slope}z"
        side -= 0 if self.board.shape == "grid" else 2
        return f"M{across - side / 2:.2f} {down - side / 2:.2f}h{side}v{side}h-{side}z"

    @property
    def links(self) -> str:
        ends = ((self.centre(self.board.spots[end]) for end in link) for link in self.board.links)
        return "".join(f"M{one[0]} {one[1]}L{other[0]} {other[1]}" for one, other in ends)


def whole_board(board: Board) -> BoardPart:
    side = _side_of(board)
    width = ceil((max(spot.across for spot in board.spots) + 1) * side + 2 * BOARD_FRAME)
    height = ceil(max(spot.down for spot in board.spots) * side + _height_of(board, side) + BOARD_BANNER + BOARD_FRAME)
    return BoardPart(board, side, 0, 0, width, height, "")


def board_parts(board: Board) -> list[BoardPart]:
    side = _side_of(board)
    most = (FIELD_WIDTH - 2 * BOARD_FRAME) / side - 1
    is_wide = max(spot.across for spot in board.spots) > most >= max(spot.down for spot in board.spots)
    if board.shape == "map" and is_wide and not board.look.picture:
        # A map has no north, so it is stood on end to save cutting it.
        board = replace(board, spots=tuple(replace(spot, across=spot.down, down=spot.across) for spot in board.spots))
    whole = whole_board(board)
    across = _cuts(whole.width, FIELD_WIDTH, side, BOARD_FRAME)
    down = _cuts(whole.height, FIELD_HEIGHT, side, BOARD_BANNER)
    parts = list(product(down, across))
    return [
        BoardPart(board, side, x.start, y.start, len(x), len(y), f"part {number} of {len(parts)}" if parts[1:] else "")
        for number, (y, x) in enumerate(parts, start=1)
    ]


def _side_of(board: Board) -> int:
    return SPACE_SIZES[board.is_roomy or board.shape == "map"]


def _height_of(board: Board, side: int) -> float:
    return side * HEX_HEIGHT if board.shape == "hex" else side


def _cuts(length: int, room: int, side: int, margin: int) -> list[range]:
    """Between the squares of a grid."""
    found, start = [], 0
    while length - start > room:
        end = margin + (start + room - margin) // side * side
        end -= side if length - end < side / 2 else 0  # rather than leave a sliver
        found.append(range(start, end))
        start = end
    return [*found, range(start, length)]
