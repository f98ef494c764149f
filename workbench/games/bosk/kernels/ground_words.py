"""The kernels of the words in `language/attributes.py` that concern terrains and squares."""

from workbench.engine.compiled.kernel import kernel
from workbench.engine.effects.machine import list_item
from workbench.games.bosk.kernels.board import height, map_of, terrain_of
from workbench.games.bosk.kernels.records import Position, Rules
from workbench.games.bosk.language.nouns import PLACINGS
from workbench.games.bosk.limits import LARGEST_PAYOUT, LONGEST_SIDE, MOST_LEAVES
from workbench.language.records import NONE

__all__ = ["height", "terrain_of"]  # words that the rules use too

_STRONGEST = 10_000


@kernel
def all_terrains(position: Position, rules: Rules) -> None:
    for terrain in range(rules.terrain_count):
        list_item(position, terrain)


@kernel
def leaf_cost(position: Position, rules: Rules, terrain: int) -> int:
    return position.terrains[terrain].leaf_cost


@kernel
def set_leaf_cost(position: Position, rules: Rules, terrain: int, value: int) -> None:
    position.terrains[terrain].leaf_cost = max(1, min(value, MOST_LEAVES + 1))


@kernel
def allows_leaves(position: Position, rules: Rules, terrain: int) -> bool:
    return position.terrains[terrain].allows_leaves


@kernel
def set_allows_leaves(position: Position, rules: Rules, terrain: int, value: int) -> None:
    position.terrains[terrain].allows_leaves = value != 0


@kernel
def allows_covering(position: Position, rules: Rules, terrain: int) -> bool:
    return position.terrains[terrain].allows_covering


@kernel
def set_allows_covering(position: Position, rules: Rules, terrain: int, value: int) -> None:
    position.terrains[terrain].allows_covering = value != 0


@kernel
def allows_squirrels(position: Position, rules: Rules, terrain: int) -> bool:
    return position.terrains[terrain].allows_squirrels


@kernel
def set_allows_squirrels(position: Position, rules: Rules, terrain: int, value: int) -> None:
    position.terrains[terrain].allows_squirrels = value != 0


@kernel
def payout(position: Position, rules: Rules, terrain: int, placing: int) -> int:
    return position.terrains[terrain].pays[placing]


@kernel
def set_payout(position: Position, rules: Rules, terrain: int, placing: int, value: int) -> None:
    position.terrains[terrain].pays[placing] = max(-LARGEST_PAYOUT, min(value, LARGEST_PAYOUT))


@kernel
def any_placing(position: Position, rules: Rules) -> None:
    for placing in range(PLACINGS):
        list_item(position, placing)


@kernel
def wins(position: Position, rules: Rules, terrain: int) -> int:
    return position.terrains[terrain].wins


@kernel
def set_wins(position: Position, rules: Rules, terrain: int, value: int) -> None:
    position.terrains[terrain].wins = value


@kernel
def strength(position: Position, rules: Rules, player: int, terrain: int) -> int:
    return position.terrains[terrain].strengths[player]


@kernel
def set_strength(position: Position, rules: Rules, player: int, terrain: int, value: int) -> None:
    position.terrains[terrain].strengths[player] = max(-_STRONGEST, min(value, _STRONGEST))


@kernel
def squares_in(position: Position, rules: Rules, terrain: int) -> None:
    board = map_of(position, rules)
    for row in range(board.rows):
        for square in range(row * LONGEST_SIDE, row * LONGEST_SIDE + board.columns):
            if board.terrains[square] == terrain:
                list_item(position, square)


@kernel
def holder(position: Position, rules: Rules, square: int) -> int:
    return position.squares[square].top


@kernel
def held_by(position: Position, rules: Rules, player: int, square: int) -> bool:
    return position.squares[square].top == player


@kernel
def empty(position: Position, rules: Rules, square: int) -> bool:
    return position.squares[square].top == NONE


@kernel
def squirrel_free(position: Position, rules: Rules, square: int) -> bool:
    return not position.squares[square].has_squirrel


@kernel
def on_edge(position: Position, rules: Rules, square: int) -> bool:
    board, row, column = map_of(position, rules), square // LONGEST_SIDE, square % LONGEST_SIDE
    return not (0 < row < board.rows - 1 and 0 < column < board.columns - 1)


@kernel
def adjacent(position: Position, rules: Rules, first: int, second: int) -> bool:
    return abs(first // LONGEST_SIDE - second // LONGEST_SIDE) + abs(first % LONGEST_SIDE - second % LONGEST_SIDE) == 1
