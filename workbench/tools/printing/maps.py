"""Cuts a map into parts that fit a sheet, since its squares must stay large enough for the pieces."""

from dataclasses import dataclass
from itertools import pairwise, product
from math import ceil
from typing import ClassVar

from workbench.engine.printables import Map
from workbench.tools.printing.paper import FIELD_HEIGHT, FIELD_WIDTH, MAP_FRAME, MAP_SQUARE


@dataclass(frozen=True)
class Stretch:
    """Some of a map's columns or rows. Lengths are from the corner of its first square."""

    squares: range
    total: int

    @property
    def is_first(self) -> bool:
        return self.squares.start == 0

    @property
    def is_last(self) -> bool:
        return self.squares.stop == self.total

    @property
    def start(self) -> int:
        return self.squares.start * MAP_SQUARE - MAP_FRAME * self.is_first

    @property
    def length(self) -> int:
        return len(self.squares) * MAP_SQUARE + MAP_FRAME * (self.is_first + self.is_last)

    @property
    def inner_lines(self) -> range:
        return range(max(self.squares.start, 1), min(self.squares.stop + 1, self.total))


@dataclass(frozen=True)
class MapPart:
    macro: ClassVar[str] = "map_part"
    map: Map
    across: Stretch
    down: Stretch
    name: str  # "part 1 of 2", or empty for a whole map

    @property
    def width(self) -> int:
        return self.across.length

    @property
    def height(self) -> int:
        return self.down.length

    @property
    def titles(self) -> list[str]:
        return [f"map for {self.map.players} players" + (f" ({self.name})" if self.name else "")]

    @property
    def borders(self) -> str:
        """An SVG path between the regions of the whole map."""
        grid, side, lines = self.map.grid, MAP_SQUARE, []
        for row, column in product(range(self.down.total), range(self.across.total)):
            if column and grid[row][column] != grid[row][column - 1]:
                lines.append(f"M{column * side} {row * side}v{side}")
            if row and grid[row][column] != grid[row - 1][column]:
                lines.append(f"M{column * side} {row * side}h{side}")
        return "".join(lines)


def whole_map(whole: Map) -> MapPart:
    across, down = (Stretch(range(squares), squares) for squares in (len(whole.grid[0]), len(whole.grid)))
    return MapPart(whole, across, down, "")


def map_parts(whole: Map) -> list[MapPart]:
    parts = list(product(_stretches(len(whole.grid), FIELD_HEIGHT), _stretches(len(whole.grid[0]), FIELD_WIDTH)))
    return [
        MapPart(whole, across, down, f"part {number} of {len(parts)}" if len(parts) > 1 else "")
        for number, (down, across) in enumerate(parts, start=1)
    ]


def _stretches(squares: int, room: int) -> list[Stretch]:
    count = ceil(squares / ((room - 2 * MAP_FRAME) // MAP_SQUARE))
    edges = [ceil(squares * part / count) for part in range(count + 1)]
    return [Stretch(range(start, stop), squares) for start, stop in pairwise(edges)]
