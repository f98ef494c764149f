"""Maps as grids of terrains, and the names of their squares.

A square is numbered `row * LONGEST_SIDE + column` on every map. A crossing has the number of the square to its
north-west.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import mode
from string import ascii_lowercase

from workbench.games.bosk.limits import LONGEST_SIDE
from workbench.inputs import scalars
from workbench.inputs.nodes import Node, Scalar
from workbench.inputs.problems import Place, Problems, quoted, refusal

Grid = tuple[tuple[int, ...], ...]  # the number of each square's terrain, by row and column


@dataclass(frozen=True)
class _Row:
    place: Place
    letters: str


def square_name(square: int) -> str:
    row, column = divmod(int(square), LONGEST_SIDE)
    return f"{ascii_lowercase[column]}{row + 1}"


def read_grid(written: Node, letters: Sequence[str], players: int, trees_each: int) -> Grid:
    """`letters` has each terrain's letter, in upper case."""
    rows, problems = _rows(written), Problems()
    width = mode(len(row.letters) for row in rows) if rows else 0
    for number, row in enumerate(rows, start=1):
        subject = f"Row {number} of the map for {players} players"
        if len(row.letters) != width:
            fix = f"{'Add' if len(row.letters) < width else 'Remove'} {abs(len(row.letters) - width)}."
            problems.add(row.place, f"{subject} has {len(row.letters)} letters, but other rows have {width}. {fix}")
        for unknown in dict.fromkeys(letter for letter in row.letters if letter.upper() not in letters):
            problems.add(
                row.place,
                f"{subject} has {quoted(unknown)}, which is no terrain's letter. "
                f"Use one of {', '.join(letters)}, or add a terrain with this `letter`.",
            )
    problems.raise_if_any()
    _check_size(written.place, width, len(rows), players, trees_each)
    return tuple(tuple(letters.index(letter.upper()) for letter in row.letters) for row in rows)


def _rows(written: Node) -> list[_Row]:
    """A list with an item for each row, or a block of text with a line for each."""
    if not isinstance(written, Scalar):
        items = scalars.items(written, subject="`rows`")
        return [_Row(item.place, "".join(scalars.text(item, subject="A row").split())) for item in items]
    start, lines = written.place, written.text.splitlines()
    if len(lines) == 1:  # YAML joins the lines of a block without `|`, leaving spaces
        return [_Row(start, word) for word in written.text.split()]
    return [
        _Row(Place(start.source, start.line + below, None, line) if start.line else start, "".join(line.split()))
        for below, line in enumerate(lines, start=1)
        if line.strip()
    ]


def _check_size(place: Place, width: int, height: int, players: int, trees_each: int) -> None:
    subject = f"The map for {players} players is {width} by {height}"
    if max(width, height) > LONGEST_SIDE:
        raise refusal(place, f"{subject}, and the limit is {LONGEST_SIDE} squares a side. Make it smaller.")
    crossings = max(width - 1, 0) * max(height - 1, 0)
    if crossings < max(players * trees_each, 1):
        raise refusal(
            place,
            f"{subject}, so it has {crossings} inner crossings for {players * trees_each} trees. "
            "Add rows or columns, or give the players fewer trees.",
        )
