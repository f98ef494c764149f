"""A grid that is drawn in letters, with a map for each number of players."""

from statistics import mode

from workbench.inputs import scalars
from workbench.inputs.nodes import Mapping, Node, Scalar
from workbench.inputs.problems import Problems, quoted, refusal
from workbench.language.games.layout import SEATS
from workbench.language.games.models import read_span

Rows = list[str]  # from the top, in capitals


def read_maps(written: Node, letters: list[str], problems: Problems) -> list[Rows]:
    """By the number of players. A number that is left out takes the nearest below it."""
    if not isinstance(written, Mapping) or "rows" in written.entries:
        return [_rows(written, letters, problems)] * SEATS
    given = {
        players: rows
        for entry in written.entries.values()
        for rows in [_rows(entry.value, letters, problems)]
        for players in read_span(entry.key, 1, SEATS - 1, "A number of players")
    }
    if not given:
        raise refusal(written.place, "No map is drawn here. List its rows of letters.")
    return [given[max([min(given), *(each for each in given if each <= players)])] for players in range(SEATS)]


def _rows(written: Node, letters: list[str], problems: Problems) -> Rows:
    """A list with an item for each row, or a block of text with a line for each. Either may be under `rows`."""
    node = (written.get("rows") if isinstance(written, Mapping) else None) or written
    if isinstance(node, Scalar):
        lines = node.text.splitlines() if "\n" in node.text.strip() else node.text.split()
        items: tuple[Node, ...] = tuple(Scalar(node.place, line) for line in lines if line.strip())
    else:
        items = scalars.items(node, subject="A map")
    rows = ["".join(scalars.text(item, subject="A row").split()).upper() for item in items]
    if not any(rows):
        raise refusal(node.place, "No map is drawn here. List its rows of letters.")
    width = mode(map(len, rows))
    for number, (item, row) in enumerate(zip(items, rows, strict=True), 1):
        if len(row) != width:
            problems.add(item.place, f"Row {number} has {len(row)} letters, but other rows have {width}. Match them.")
        for unknown in dict.fromkeys(letter for letter in row if letter not in (*letters, ".")):
            fix = f"Use one of {', '.join(letters)}, or a dot for a gap."
            problems.add(item.place, f"Row {number} has {quoted(unknown)}, which is not in the legend. {fix}")
    return rows
