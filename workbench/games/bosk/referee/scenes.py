"""The board: as data for `board.js`, and as text for a terminal."""

from string import ascii_lowercase, ascii_uppercase
from typing import Any

from workbench.engine.story import Scene, Span, counted
from workbench.games.bosk.kernels.records import Position
from workbench.games.bosk.language.nouns import Wind
from workbench.games.bosk.limits import LONGEST_SIDE, MOST_TILES, MOST_TREES
from workbench.games.bosk.maps import square_name
from workbench.games.bosk.pieces import Pieces
from workbench.language.records import NONE

SQUARE_WIDTH = 6  # characters, with the gap where trees stand


def seat_name(seat: int) -> str:
    return f"Seat {seat + 1}"


def leaves(count: int) -> str:
    return counted(count, "leaf", "leaves")


def scenery(pieces: Pieces, position: Position) -> Scene:
    return {
        "side": LONGEST_SIDE,
        "treesEach": MOST_TREES,
        "grid": pieces.grids[position.status.players],
        "terrains": [terrain.name for terrain in pieces.terrains],
        "trees": [tree.spec.value for tree in pieces.own_trees],
        "tiles": [tile.name if tile.spec.squirrel else str(tile.spec.number) for tile in pieces.own_tiles],
    }


def scene(pieces: Pieces, position: Position) -> Scene:
    squares = enumerate(position.squares[: position.squares_in_use])
    tiles = len(pieces.own_tiles)
    return {
        # Four numbers for each: its square, its owner, its height, and whether it has a squirrel.
        "piles": [
            number
            for at, pile in squares
            if pile.top != NONE
            for number in (at, pile.top, sum(pile.leaves), int(pile.has_squirrel))
        ],
        "trees": [[tree, position.trees[tree].crossing] for tree in _standing(position)],
        "wind": None if position.wind == NONE else int(position.wind),
        "round": position.round_number,
        "players": [
            [player.supply, [int(tile.played_in > 0) for tile in position.tiles[seat * MOST_TILES :][:tiles]]]
            for seat, player in enumerate(position.players[: position.status.players])
        ],
    }


def as_data(pieces: Pieces, position: Position) -> dict[str, Any]:
    """A square shows only the top of its pile. A crossing is named after the square above it and to its left."""
    lying: dict[str, list[dict[str, Any]]] = {}
    for at, pile in enumerate(position.squares[: position.squares_in_use]):
        if pile.top != NONE:
            top = {"id": "squirrel" if pile.has_squirrel else "leaf", "owner": pile.top + 1}
            lying[square_name(at)] = [top | {"height": sum(pile.leaves)}]
    for tree in _standing(position):
        seat, own = divmod(tree, MOST_TREES)
        crossing = f"crossing {square_name(position.trees[tree].crossing)}"
        lying[crossing] = [{"id": pieces.own_trees[own].id, "owner": seat + 1}]

    def of_player(seat: int) -> dict[str, Any]:
        trees = zip(pieces.own_trees, position.trees[seat * MOST_TREES :], strict=False)
        tiles = zip(pieces.own_tiles, position.tiles[seat * MOST_TILES :], strict=False)
        return {
            "counters": {"points": position.players[seat].points, "leaves": position.players[seat].supply},
            "zones": {
                "trees": [piece.id for piece, tree in trees if tree.crossing == NONE],
                "tiles": [piece.id for piece, tile in tiles if not tile.played_in],
            },
        }

    wind = None if position.wind == NONE else Wind(position.wind).name.lower()
    return {
        "counters": {"round": position.round_number},
        "zones": {name: [piece["id"] for piece in held] for name, held in lying.items()},
        "pieces": lying,
        "wind": wind,
        "players": [of_player(seat) for seat in range(position.status.players)],
    }


def _standing(position: Position) -> list[int]:
    return [tree for tree in range(position.status.players * MOST_TREES) if position.trees[tree].is_standing]


def picture(pieces: Pieces, position: Position, viewer: int | None) -> list[list[Span]]:
    grid = pieces.grids[position.status.players]
    trees = {position.trees[tree].crossing: tree for tree in _standing(position)}
    lines = [[Span("   " + "".join(letter.center(SQUARE_WIDTH) for letter in ascii_lowercase[: len(grid[0])]))]]
    for row, terrains in enumerate(grid):
        squares = range(row * LONGEST_SIDE, row * LONGEST_SIDE + len(terrains))
        lines.append(
            [
                Span(f"{row + 1:>2} "),
                *(_square(pieces, position, *each) for each in zip(squares, terrains, strict=True)),
            ]
        )
        if row < len(grid) - 1:
            crossings = (_crossing(pieces, position, trees.get(square)) for square in squares[:-1])
            lines.append([Span(" " * (3 + SQUARE_WIDTH // 2)), *crossings])
    mapped = sorted({terrain for row in grid for terrain in row})
    key = ", ".join(f"{pieces.terrains[each].spec.letter.lower()} {pieces.terrains[each].name}" for each in mapped)
    lines += [[], [Span(f"Terrains: {key}.")], [Span(_key(position))], []]
    return lines + [_player(pieces, position, seat, viewer) for seat in range(position.status.players)]


def _square(pieces: Pieces, position: Position, square: int, terrain: int) -> Span:
    pile, text = position.squares[square], pieces.terrains[terrain].spec.letter.lower()
    if pile.top == NONE:
        return Span(text.center(SQUARE_WIDTH), region=terrain)
    height = sum(pile.leaves)
    text += f":{ascii_uppercase[pile.top]}{'*' if pile.has_squirrel else height if height > 1 else ''}"
    return Span(text.center(SQUARE_WIDTH), pile.top, terrain, is_strong=True)


def _crossing(pieces: Pieces, position: Position, tree: int | None) -> Span:
    if tree is None:
        return Span(".".center(SQUARE_WIDTH))
    seat, own = divmod(tree, MOST_TREES)
    text = f"{ascii_uppercase[seat]}{pieces.own_trees[own].spec.value}"
    return Span((f">{text}<" if tree == position.tree else f"({text})").center(SQUARE_WIDTH), seat, is_strong=True)


def _key(position: Position) -> str:
    if position.wind == NONE:
        return "(A3) is A's tree of value 3. A crossing is named after the square above it and to its left."
    return (
        f"Round {position.round_number}: the wind blows {Wind(position.wind).name.lower()}. "
        "(A3) is A's tree, :A their leaf, :A2 their leaf on top of a pile of 2, :A* their squirrel."
    )


def _player(pieces: Pieces, position: Position, seat: int, viewer: int | None) -> list[Span]:
    player, facts = position.players[seat], ""
    if not position.is_summer_scored:
        own = zip(pieces.own_trees, position.trees[seat * MOST_TREES :], strict=False)
        facts = f" To plant: {' '.join(piece.id for piece, tree in own if tree.crossing == NONE) or 'none'}."
    tiles = zip(pieces.own_tiles, position.tiles[seat * MOST_TILES :], strict=False)
    facts += f" Tiles: {' '.join(piece.id for piece, tile in tiles if not tile.played_in) or 'none'}."
    name = f"{ascii_uppercase[seat]} is {seat_name(seat)}{' (you)' if seat == viewer else ''}"
    return [
        Span(name, seat, is_strong=True),
        Span(f": {counted(player.points, 'point')}, {leaves(player.supply)}.{facts}"),
    ]
