"""The maps, trees, tiles, leaves and markers, and their entries on the rules sheet."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from workbench.engine.pieces import Piece
from workbench.engine.printables import (
    Badge,
    Entry,
    Face,
    Format,
    Listing,
    Map,
    PieceSet,
    Region,
    Track,
    entry_for,
    played_text,
)
from workbench.engine.schema import ComponentModel
from workbench.engine.story import counted
from workbench.games.bosk.pieces import Pieces
from workbench.games.bosk.printables import art
from workbench.games.bosk.schema import ANY_TREE, Terrain, Tile, Tree
from workbench.inputs.looks import look_of
from workbench.language.syntax import Modify, Variable, walk


def texts_in_play(pieces: Pieces) -> tuple[Piece[ComponentModel], ...]:
    return (*pieces.terrains, *pieces.own_trees, *pieces.own_tiles, *pieces.rules)


def squirrels_each(pieces: Pieces) -> int:
    """One for each tile that places a squirrel, or that a text could make do so."""
    changed = set()
    for piece in texts_in_play(pieces):
        for part in walk(tuple(effect.body for effect in piece.effects)):
            if isinstance(part, Modify) and part.target.word.name == "places_squirrel":
                tile = part.target.arguments[0]
                is_itself = piece in pieces.tiles and isinstance(tile, Variable) and tile.slot is not None
                if not is_itself:
                    return len(pieces.own_trees)  # any tile might, in every round
                changed.add(piece.id)
    return sum(tile.spec.squirrel or tile.id in changed for tile in pieces.own_tiles)


def piece_sets(pieces: Pieces) -> tuple[PieceSet, ...]:
    def for_each_seat(faces_of: Callable[[int], Iterable[Face]]) -> tuple[Face, ...]:
        return tuple(
            replace(face, badge=replace(face.badge, owner=seat), seat=seat + 1)
            for seat in range(max(pieces.grids))
            for face in faces_of(seat)
        )

    tiles = for_each_seat(lambda _: map(_tile, pieces.tiles))
    trees = for_each_seat(lambda _: map(_tree, pieces.trees))
    squirrels = for_each_seat(lambda _: [Face("Squirrel", squirrels_each(pieces), Badge(art.SQUIRREL))])
    leaves = for_each_seat(lambda seat: [Face("Leaf", pieces.content.autumn.leaves, Badge(art.LEAVES[seat]))])
    markers = for_each_seat(lambda _: [Face("Score", 1, Badge())])
    return (
        PieceSet("tile", "tiles", Format.TOKEN, tiles),
        PieceSet("tree", "trees", Format.COUNTER, trees),
        PieceSet("squirrel", "squirrels", Format.COUNTER, squirrels, is_named=False),
        PieceSet("leaf", "leaves", Format.CHIP, leaves, is_named=False),
        PieceSet("score marker", "score markers", Format.CHIP, markers, is_named=False),
        PieceSet("wind marker", "wind markers", Format.CHIP, (Face("Wind", 1, Badge(art.GUST)),)),
        PieceSet("leader marker", "leader markers", Format.CHIP, (Face("Leader", 1, Badge(art.FLAG)),)),
        PieceSet("reminder card", "reminder cards", Format.SLIP, _reminders(pieces)),
    )


def maps(pieces: Pieces) -> tuple[Map, ...]:
    regions = tuple(Region(_letter(each), _terrain_badge(each, n)) for n, each in enumerate(pieces.terrains))
    return tuple(Map(players, grid, regions) for players, grid in sorted(pieces.grids.items()))


def wind_track(pieces: Pieces) -> Track:
    """A row for each wind that can be chosen, so that nobody has to work out the turns."""
    autumn, arrows = pieces.content.autumn, list(art.ARROWS.values())
    rows: tuple[tuple[str | Badge, ...], ...] = tuple(
        (wind.title(), *(Badge(arrows[(chosen + turns) % len(arrows)]) for turns in autumn.winds))
        for chosen, wind in enumerate(art.ARROWS)
    )
    headings = tuple(
        (f"Round {number}", "any tree" if value == ANY_TREE else f"value {value}")
        for number, value in enumerate(autumn.trees, start=1)
    )
    note = "Lay it with its top to the north. Arrows point downwind."
    return Track("Wind track", note, rows, (("Chosen", "wind"), *headings))


def reference(pieces: Pieces) -> tuple[Listing, ...]:
    return (
        Listing("Rules that apply everywhere", tuple(entry_for(rule) for rule in pieces.rules if played_text(rule))),
        Listing("Terrains", tuple(_terrain_entry(each, number) for number, each in _terrains_in_play(pieces))),
        Listing("Trees", tuple(_tree_entry(tree) for tree in pieces.trees if tree.spec.count)),
        Listing("Tiles", tuple(_tile_entry(tile) for tile in pieces.tiles if tile.spec.count)),
    )


def _terrains_in_play(pieces: Pieces) -> list[tuple[int, Piece[Terrain]]]:
    """A terrain's text can run although no map has a square of it."""
    mapped = {terrain for grid in pieces.grids.values() for row in grid for terrain in row}
    return [(number, each) for number, each in enumerate(pieces.terrains) if number in mapped or each.effects]


def _reminders(pieces: Pieces) -> tuple[Face, ...]:
    """The key to the map, and the texts that trees have no room for."""
    terrains = (
        Face(
            each.name,
            1,
            _terrain_badge(each, number),
            f"Terrain {_letter(each)}",
            played_text(each),
            entry=_terrain_entry(each, number),
        )
        for number, each in _terrains_in_play(pieces)
    )
    trees = (replace(_tree(tree), count=1) for tree in pieces.trees if tree.spec.count and played_text(tree))
    return (*terrains, *trees)


def _letter(terrain: Piece[Terrain]) -> str:
    return terrain.spec.letter.strip().upper()


def _terrain_badge(terrain: Piece[Terrain], number: int) -> Badge:
    drawing = art.TERRAINS.get(terrain.id, "")
    return Badge(drawing, "" if drawing else _letter(terrain), ground=number, look=look_of(terrain.spec))


def _terrain_entry(terrain: Piece[Terrain], number: int) -> Entry:
    return entry_for(terrain, f"{_letter(terrain)} on the map", _terrain_badge(terrain, number))


def _tree_entry(tree: Piece[Tree]) -> Entry:
    return entry_for(tree, f"value {tree.spec.value}, {tree.spec.count} for each player")


def _tree(tree: Piece[Tree]) -> Face:
    badge = Badge(art.CROWN, str(tree.spec.value), look=look_of(tree.spec))
    caption = f"Tree of value {tree.spec.value}"
    return Face(tree.name, tree.spec.count, badge, caption, played_text(tree), entry=_tree_entry(tree))


def _tile_entry(tile: Piece[Tile]) -> Entry:
    places = "places a squirrel, " if tile.spec.squirrel else ""
    return entry_for(tile, f"number {tile.spec.number}, {places}{tile.spec.count} for each player")


def _tile(tile: Piece[Tile]) -> Face:
    number = tile.spec.number
    badge = Badge(art.SQUIRREL) if tile.spec.squirrel else Badge(letters=str(number))
    badge = replace(badge, look=look_of(tile.spec))
    caption = f"Squirrel, number {number}" if tile.spec.squirrel else counted(number, "leaf", "leaves")
    return Face(tile.name, tile.spec.count, badge, caption, played_text(tile), entry=_tile_entry(tile))
