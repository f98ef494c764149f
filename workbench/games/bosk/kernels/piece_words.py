"""The kernels of the words in `language/attributes.py` that concern trees, tiles and players."""

from workbench.engine.compiled.kernel import kernel
from workbench.engine.effects.machine import list_item
from workbench.games.bosk.kernels.board import CORNERS, touches
from workbench.games.bosk.kernels.modifiers import change_summer_value
from workbench.games.bosk.kernels.records import Position, Rules
from workbench.games.bosk.limits import LARGEST_VALUE, LONGEST_SIDE, MOST_LEAVES, MOST_TILES, MOST_TREES
from workbench.language.records import NONE

__all__ = ["touches"]  # a word that the rules use too


@kernel
def all_trees(position: Position, rules: Rules) -> None:
    for seat in range(position.status.players):
        for own in range(rules.tree_count):
            list_item(position, seat * MOST_TREES + own)


@kernel
def tree_kind(position: Position, rules: Rules, kind: int, tree: int) -> bool:
    return rules.trees[tree % MOST_TREES].kind == kind


@kernel
def tree_owner(position: Position, rules: Rules, tree: int) -> int:
    return tree // MOST_TREES


@kernel
def standing(position: Position, rules: Rules, tree: int) -> bool:
    return position.trees[tree].is_standing


@kernel
def squares_around(position: Position, rules: Rules, tree: int) -> None:
    if position.trees[tree].crossing != NONE:
        for corner in CORNERS:
            list_item(position, position.trees[tree].crossing + corner)


@kernel
def tree_value(position: Position, rules: Rules, tree: int) -> int:
    return rules.trees[tree % MOST_TREES].number


@kernel
def summer_value(position: Position, rules: Rules, tree: int) -> int:
    return position.trees[tree].summer_value


@kernel
def set_summer_value(position: Position, rules: Rules, tree: int, value: int) -> None:
    change_summer_value(position, tree, max(-LARGEST_VALUE, min(value, LARGEST_VALUE)))


@kernel
def most_leaves(position: Position, rules: Rules, tree: int) -> int:
    return position.trees[tree].most_leaves


@kernel
def set_most_leaves(position: Position, rules: Rules, tree: int, value: int) -> None:
    position.trees[tree].most_leaves = max(0, min(value, MOST_LEAVES))


@kernel
def all_tiles(position: Position, rules: Rules) -> None:
    for seat in range(position.status.players):
        for own in range(rules.tile_count):
            list_item(position, seat * MOST_TILES + own)


@kernel
def tile_kind(position: Position, rules: Rules, kind: int, tile: int) -> bool:
    return rules.tiles[tile % MOST_TILES].kind == kind


@kernel
def tile_owner(position: Position, rules: Rules, tile: int) -> int:
    return tile // MOST_TILES


@kernel
def played(position: Position, rules: Rules, tile: int) -> bool:
    return position.tiles[tile].played_in != 0


@kernel
def tile_number(position: Position, rules: Rules, tile: int) -> int:
    return position.tiles[tile].number


@kernel
def set_tile_number(position: Position, rules: Rules, tile: int, value: int) -> None:
    position.tiles[tile].number = max(-LARGEST_VALUE, min(value, LARGEST_VALUE))


@kernel
def leaves(position: Position, rules: Rules, tile: int) -> int:
    return position.tiles[tile].leaves


@kernel
def set_leaves(position: Position, rules: Rules, tile: int, value: int) -> None:
    position.tiles[tile].leaves = max(0, min(value, MOST_LEAVES))


@kernel
def reach(position: Position, rules: Rules, tile: int) -> int:
    return position.tiles[tile].reach


@kernel
def set_reach(position: Position, rules: Rules, tile: int, value: int) -> None:
    position.tiles[tile].reach = max(0, min(value, LONGEST_SIDE))


@kernel
def places_squirrel(position: Position, rules: Rules, tile: int) -> bool:
    return position.tiles[tile].is_squirrel


@kernel
def set_places_squirrel(position: Position, rules: Rules, tile: int, value: int) -> None:
    position.tiles[tile].is_squirrel = value != 0


@kernel
def points(position: Position, rules: Rules, player: int) -> int:
    return position.players[player].points


@kernel
def supply(position: Position, rules: Rules, player: int) -> int:
    return position.players[player].supply


@kernel
def leaves_in_hand(position: Position, rules: Rules) -> int:
    return position.in_hand


@kernel
def round_number(position: Position, rules: Rules) -> int:
    return position.round_number


@kernel
def wind_is(position: Position, rules: Rules, toward: int) -> bool:
    return position.wind == toward
