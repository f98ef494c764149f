"""Zones, and boards with their spaces and what touches what."""

import re
from dataclasses import dataclass, field
from itertools import product
from string import ascii_lowercase

from workbench.inputs import scalars
from workbench.inputs.nodes import Entry, Mapping, Node, Scalar, Sequence, as_id, value_at
from workbench.inputs.problems import Place, Problems, quoted, refusal
from workbench.language.games.drawn import Rows, read_maps
from workbench.language.games.limits import MOST_SPACES
from workbench.language.games.models import BoardModel, SpaceModel, ZoneModel, as_far_as_sound

Spot = tuple[int, int]

# Columns run east and rows north. Each direction is four from its opposite.
DIRECTIONS = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")
_SQUARE_STEPS = dict(
    zip(DIRECTIONS, ((0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)), strict=True)
)
_HEX_STEPS = {
    "north-east": (0, 1),
    "east": (1, 0),
    "south-east": (1, -1),
    "south-west": (0, -1),
    "west": (-1, 0),
    "north-west": (-1, 1),
}
_TRACK_STEPS = {"east": (1, 0), "west": (-1, 0)}


@dataclass(eq=False)
class Space:
    """A plain zone has just one."""

    id: str
    column: int = 0
    row: int = 0
    entry: Entry | None = None
    spec: SpaceModel = field(default_factory=SpaceModel.model_construct)
    towards: dict[str, "Space"] = field(default_factory=dict, repr=False)
    adjacent: list["Space"] = field(default_factory=list, repr=False)
    letters: tuple[str, ...] = ()  # if its board is drawn, by the number of players
    painted: tuple["Space | None", ...] = field(default=(), repr=False)  # in its legend, by the number of players
    addresses: tuple[int, ...] = ()  # by player; the same for all if it is shared

    def is_drawn_for(self, players: int) -> bool:
        return not self.painted or self.painted[players] is not None


@dataclass(eq=False)
class Area:
    """A zone or a board."""

    id: str
    place: Place
    spec: ZoneModel
    spaces: list[Space]
    shape: str = ""  # empty for a zone

    @property
    def is_each_players(self) -> bool:
        return self.spec.per == "player"

    @property
    def english(self) -> str:
        return self.spec.name or self.id.replace("-", " ")

    def size_of(self, space: Space) -> int | None:
        return self.spec.size if space.spec.size is None else space.spec.size


def entries_of(tree: Node | None, key: str) -> dict[str, Entry]:
    found = tree.get(key) if isinstance(tree, Mapping) else None
    return {as_id(name): entry for name, entry in found.entries.items()} if isinstance(found, Mapping) else {}


def listed_in(node: Node | None) -> tuple[Node, ...]:
    """A list, or one thing, or text with commas as in a sheet's cell."""
    if isinstance(node, Scalar):
        return tuple(Scalar(node.place, part.strip()) for part in node.text.split(",") if part.strip())
    return node.items if isinstance(node, Sequence) else () if node is None else (node,)


def read_areas(tree: Mapping, problems: Problems) -> dict[str, Area]:
    areas = {
        id_: Area(id_, entry.key.place, as_far_as_sound(ZoneModel, entry.value), [Space(id_)])
        for id_, entry in entries_of(tree, "zones").items()
    }
    for id_, entry in entries_of(tree, "boards").items():
        if id_ in areas:
            problems.add(entry.key.place, f"{quoted(entry.key.text)} is a zone already. Give the board another id.")
            continue
        spec = as_far_as_sound(BoardModel, entry.value)
        areas[id_] = area = Area(id_, entry.key.place, spec, [], "map")
        with problems.gathering():
            _lay_out(area, spec, entry.value, problems, entries_of(tree, "boards"))
    for area in areas.values():
        legend = areas.get(getattr(area.spec, "legend", ""))
        by_letter = {_letter_of(space.entry): space for space in legend.spaces} if legend else {}
        for space in area.spaces:
            space.painted = tuple(map(by_letter.get, space.letters))
    return areas


def _letter_of(space: Entry | None) -> str:
    return getattr(space and value_at(space.value, ("letter",)), "text", "").strip().upper()


def _letters(area: Area, spec: BoardModel, boards: dict[str, Entry]) -> list[str]:
    if spec.legend not in boards:
        raise refusal(area.place, f"Give {quoted(area.id)} a `legend`: a board whose spaces each have a `letter`.")
    letters: list[str] = []
    for entry in entries_of(boards[spec.legend].value, "spaces").values():
        if len(letter := _letter_of(entry)) != 1 or letter in letters:
            raise refusal(entry.key.place, f"Give {quoted(entry.key.text)} a `letter` of its own, to draw it with.")
        letters.append(letter)
    return letters


def _lay_out_drawn(area: Area, spec: BoardModel, maps: list[Rows]) -> None:
    """As large as its largest map. Its spaces are named as they are typed, so `a1` is in the north-west."""
    columns, rows = max(len(row) for each in maps for row in each), max(map(len, maps))
    _check_size(area.place, columns, rows)
    spaces = {}
    for down, across in product(range(rows), range(columns)):
        letters = tuple("".join(each[down : down + 1])[across : across + 1] for each in maps)
        space = Space(f"{ascii_lowercase[across]}{down + 1}", across + 1, rows - down, letters=letters)
        spaces[space.column, space.row] = space
    _link(area, spec, spaces, _SQUARE_STEPS, columns, rows)


def _lay_out(area: Area, spec: BoardModel, node: Node, problems: Problems, boards: dict[str, Entry]) -> None:
    shapes = [shape for shape in ("grid", "hex", "track", "drawn") if getattr(spec, shape)]
    special = entries_of(node, "spaces")
    if len(shapes) > 1 or not (shapes or special):
        raise refusal(area.place, f"Give {quoted(area.id)} one of `grid`, `hex` and `track`, or list its `spaces`.")
    if spec.drawn:
        area.shape = "grid"
        _lay_out_drawn(area, spec, read_maps(spec.drawn, _letters(area, spec, boards), problems))
    elif shapes and isinstance(node, Mapping):
        area.shape = shapes[0]
        _lay_out_shape(area, spec, node.entries[area.shape].value, problems)
    else:
        area.spaces = [Space(id_) for id_ in special]
    by_id = _by_id(area, area.spaces)
    for entry in special.values():
        with problems.gathering():
            space = by_id[scalars.one_of(entry.key, by_id, f"space of {quoted(area.id)}")]
            space.entry, space.spec = entry, as_far_as_sound(SpaceModel, entry.value)
            for named in listed_in(space.spec.next_to):
                _join(space, by_id[scalars.one_of(named, by_id, f"space of {quoted(area.id)}")])


def _by_id(area: Area, spaces: list[Space]) -> dict[str, Space]:
    numbered = {str(space.column): space for space in spaces if area.shape == "track"}
    return {space.id: space for space in spaces} | numbered


def _lay_out_shape(area: Area, spec: BoardModel, written: Node, problems: Problems) -> None:
    if area.shape == "track":
        columns, rows, steps = spec.track, 1, _TRACK_STEPS
        spaces = {(column, 1): Space(f"{area.id}-{column}", column, 1) for column in range(1, columns + 1)}
    else:
        columns, rows, side = _dimensions(written, area.shape)
        steps = _HEX_STEPS if area.shape == "hex" else _SQUARE_STEPS
        spaces = {
            (column, row): Space(f"{ascii_lowercase[column - 1]}{row}", column, row)
            for column, row in product(range(1, columns + 1), range(1, rows + 1))
            if not side or abs(column + row - 2 * side) < side
        }
    by_id = _by_id(area, list(spaces.values()))
    for each in listed_in(spec.without):
        with problems.gathering():
            left_out = by_id[scalars.one_of(each, by_id, f"space of {quoted(area.id)}")]
            spaces.pop((left_out.column, left_out.row), None)
    if not spaces:
        raise refusal(area.place, f"{quoted(area.id)} has no spaces left. Take one out of `without`.")
    _link(area, spec, spaces, steps, columns, rows)


def _link(
    area: Area, spec: BoardModel, spaces: dict[Spot, Space], steps: dict[str, Spot], columns: int, rows: int
) -> None:
    area.spaces = list(spaces.values())
    for ((column, row), space), (direction, (east, north)) in product(spaces.items(), steps.items()):
        spot = column + east, row + north
        if other := spaces.get(((spot[0] - 1) % columns + 1, (spot[1] - 1) % rows + 1) if spec.wraps else spot):
            space.towards[direction] = other
            if area.shape != "grid" or spec.diagonals or "-" not in direction:
                _join(space, other)


def _dimensions(written: Node, shape: str) -> tuple[int, int, int]:
    """Columns, rows, and the side of a hexagon if it is one."""
    text = scalars.text(written)
    found = re.fullmatch(r"\s*([0-9]{1,3})\s*(?:(?:[x\N{MULTIPLICATION SIGN}*]|by)\s*([0-9]{1,3}))?\s*", text.lower())
    if not found:
        raise refusal(written.place, f"{quoted(text)} is not a size. Write columns by rows, as in `7x6`.")
    side = int(found[1]) if shape == "hex" and not found[2] else 0
    columns, rows = (2 * side - 1,) * 2 if side else (int(found[1]), int(found[2] or found[1]))
    _check_size(written.place, columns, rows)
    return columns, rows, side


def _check_size(place: Place, columns: int, rows: int) -> None:
    if not (1 <= columns <= len(ascii_lowercase) and 1 <= rows * columns <= MOST_SPACES):
        raise refusal(place, f"A board can have 1 to {len(ascii_lowercase)} columns, and up to {MOST_SPACES:,} spaces.")


def _join(one: Space, other: Space) -> None:
    if one is not other and other not in one.adjacent:
        one.adjacent.append(other)
        other.adjacent.append(one)
