"""Puts pieces and boards on sheets.

A sheet is a stack of blocks, and a block a grid of one size of piece, so every cut is straight and serves two pieces.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from math import ceil
from typing import ClassVar

from workbench.engine.printables import BACK, Face, PieceSet, Printables, Track
from workbench.inputs.looks import Look
from workbench.tools.printing.boards import BoardPart, board_parts
from workbench.tools.printing.maps import MapPart, map_parts
from workbench.tools.printing.paper import FIELD_HEIGHT, FIELD_WIDTH, GAP, PIECE_SIZES, TRACK_BANNER, TRACK_ROW

Copy = tuple[PieceSet, Face]


@dataclass(frozen=True)
class Grid:
    macro: ClassVar[str] = "grid"
    copies: list[Copy]  # row by row
    piece_width: int
    piece_height: int
    back: str
    back_look: Look

    @property
    def columns(self) -> int:
        return min(len(self.copies), FIELD_WIDTH // self.piece_width)

    @property
    def rows(self) -> int:
        return ceil(len(self.copies) / self.columns)

    @property
    def width(self) -> int:
        return self.columns * self.piece_width

    @property
    def height(self) -> int:
        return self.rows * self.piece_height

    @property
    def titles(self) -> list[str]:
        return [each.noun if each.count == 1 else each.plural for each, _ in self.copies]


@dataclass(frozen=True)
class TrackBoard:
    macro: ClassVar[str] = "track"
    track: Track
    width: int = FIELD_WIDTH

    @property
    def height(self) -> int:
        return TRACK_BANNER + TRACK_ROW * (bool(self.track.headings) + len(self.track.rows))

    @property
    def titles(self) -> list[str]:
        return [self.track.title.lower()]


Block = Grid | TrackBoard | MapPart | BoardPart


@dataclass(frozen=True)
class Drawing:
    """One piece, back or whole board, for a page of its own."""

    block: Block
    is_back: bool = False

    @property
    def scale(self) -> float:
        return min(1, FIELD_WIDTH / self.block.width, FIELD_HEIGHT / self.block.height)


@dataclass(frozen=True)
class Placed:
    block: Block
    top: int  # within the field, whose left edge it touches

    @property
    def cuts_across(self) -> range:
        step = self.block.piece_height if isinstance(self.block, Grid) else self.block.height
        return range(self.top, self.top + self.block.height + 1, step)

    @property
    def cuts_down(self) -> range:
        step = self.block.piece_width if isinstance(self.block, Grid) else self.block.width
        return range(0, self.block.width + 1, step)

    @property
    def left_on_back(self) -> int:
        """Mirrored, for a sheet that is turned over its long edge."""
        return FIELD_WIDTH - self.block.width


@dataclass
class Sheet:
    blocks: list[Placed] = field(default_factory=list)

    @property
    def room(self) -> int:
        return FIELD_HEIGHT - sum(placed.block.height + GAP for placed in self.blocks)

    @property
    def backed(self) -> list[Placed]:
        return [placed for placed in self.blocks if isinstance(placed.block, Grid) and placed.block.back]

    @property
    def title(self) -> str:
        return ", ".join(dict.fromkeys(title for placed in self.blocks for title in placed.block.titles)).capitalize()

    def add(self, block: Block) -> None:
        self.blocks.append(Placed(block, FIELD_HEIGHT - self.room))


def lay_out(printables: Printables) -> list[Sheet]:
    sheets: list[Sheet] = []
    for copies in _alike(printables):
        _add_pieces(sheets, copies)
    parts = [part for each in printables.maps for part in map_parts(each)]
    boards: list[Block] = [*parts, *(part for each in printables.boards for part in board_parts(each))]
    boards += map(TrackBoard, printables.tracks)
    for board in boards:
        _first_with_room(sheets, board.height).add(board)
    return sheets


def is_two_sided(sheets: list[Sheet]) -> bool:
    """If any sheet has a back they all get one, so that the whole file can go through a printer at once."""
    return any(sheet.backed for sheet in sheets)


def _alike(printables: Printables) -> Iterator[list[Copy]]:
    for _, sets in groupby(printables.sets, key=lambda each: (each.format, each.back)):
        copies = [(each, face) for each in sets for face in each.faces for _ in range(face.count)]
        for back in dict.fromkeys(face.back for _, face in copies):
            yield [copy for copy in copies if copy[1].back == back]


def _add_pieces(sheets: list[Sheet], copies: list[Copy]) -> None:
    """A single row fills any gap. More rows carry on from the last sheet, so that they stay together."""
    piece_set, face = copies[0]
    back = piece_set.back or (BACK if face.back else "")
    width, height = PIECE_SIZES[piece_set.format]
    in_a_row = FIELD_WIDTH // width
    start = max(len(sheets) - 1, 0) if len(copies) > in_a_row else 0
    while copies:
        sheet = _first_with_room(sheets, height, start)
        places = sheet.room // height * in_a_row
        sheet.add(Grid(copies[:places], width, height, back, face.back))
        copies = copies[places:]


def _first_with_room(sheets: list[Sheet], height: int, start: int = 0) -> Sheet:
    if all(sheet.room < height for sheet in sheets[start:]):
        sheets.append(Sheet())
    return next(sheet for sheet in sheets[start:] if sheet.room >= height)
