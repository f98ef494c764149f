"""Squares, the wind across them, and the piles on them."""

from workbench.engine.compiled.kernel import inlined, kernel
from workbench.games.bosk.kernels.records import Map, Position, Rules
from workbench.games.bosk.language.nouns import WINDS, Wind
from workbench.games.bosk.limits import LONGEST_SIDE, MOST_SEATS
from workbench.language.records import NONE

CORNERS = (0, 1, LONGEST_SIDE, LONGEST_SIDE + 1)  # from a crossing to the four squares that it touches


@inlined
def map_of(position: Position, rules: Rules) -> Map:
    return rules.maps[position.status.players]


@inlined
def terrain_of(position: Position, rules: Rules, square: int) -> int:
    return map_of(position, rules).terrains[square]


@kernel
def wind_in_round(position: Position, rules: Rules, round_number: int) -> int:
    return (position.first_wind + rules.rounds[round_number - 1].quarter_turns) % WINDS


@inlined
def downwind(position: Position, rules: Rules, square: int, ahead: int, aside: int) -> int:
    """The square so far downwind, and so far east or south across the wind; NONE if that is off the map."""
    row, column = square // LONGEST_SIDE, square % LONGEST_SIDE
    if position.wind == Wind.NORTH or position.wind == Wind.WEST:
        ahead = -ahead
    if position.wind == Wind.NORTH or position.wind == Wind.SOUTH:
        row, column = row + ahead, column + aside
    else:
        row, column = row + aside, column + ahead
    board = map_of(position, rules)
    return row * LONGEST_SIDE + column if 0 <= row < board.rows and 0 <= column < board.columns else NONE


@inlined
def beside_tree(position: Position) -> int:
    """The north or west one of the two squares on the downwind side of this turn's tree."""
    crossing = position.trees[position.tree].crossing
    return crossing + (position.wind == Wind.EAST) + LONGEST_SIDE * (position.wind == Wind.SOUTH)


@kernel
def touches(position: Position, rules: Rules, terrain: int, tree: int) -> bool:
    crossing, is_touching = position.trees[tree].crossing, False
    for corner in CORNERS:
        is_touching |= crossing != NONE and terrain_of(position, rules, crossing + corner) == terrain
    return is_touching


@inlined
def height(position: Position, rules: Rules, square: int) -> int:
    leaves = 0
    for seat in range(MOST_SEATS):
        leaves += position.squares[square].leaves[seat]
    return leaves


@inlined
def is_rivals(position: Position, square: int, player: int) -> bool:
    top = position.squares[square].top
    return top != NONE and top != player


@kernel
def put_on_top(position: Position, rules: Rules, square: int, player: int) -> None:
    """Hand a square to a player, or to NONE."""
    pile, terrain = position.squares[square], position.terrains[terrain_of(position, rules, square)]
    if pile.top != NONE:
        terrain.held[pile.top] -= 1
        terrain.strengths[pile.top] -= 1
    if player != NONE:
        terrain.covered += is_rivals(position, square, player)
        terrain.held[player] += 1
        terrain.strengths[player] += 1
    pile.top = player
