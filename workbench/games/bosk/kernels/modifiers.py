"""Puts every property back as printed, for standing modifiers to change afresh."""

from workbench.engine.compiled.kernel import kernel
from workbench.games.bosk.kernels.records import Position, Rules
from workbench.games.bosk.kernels.spring import add_to_trails
from workbench.games.bosk.language.nouns import PLACINGS, Winning
from workbench.games.bosk.limits import MOST_LEAVES, MOST_SEATS, MOST_TILES, MOST_TREES


@kernel
def restore_properties(position: Position, rules: Rules) -> None:
    for number in range(rules.terrain_count):
        terrain = position.terrains[number]
        terrain.leaf_cost, terrain.wins = 1, Winning.MOST
        terrain.allows_leaves = terrain.allows_covering = terrain.allows_squirrels = True
        for placing in range(PLACINGS):
            terrain.pays[placing] = rules.winter_pays[placing]
        for seat in range(MOST_SEATS):
            terrain.strengths[seat] = terrain.held[seat]
    for seat in range(position.status.players):
        for own in range(rules.tree_count):
            change_summer_value(position, seat * MOST_TREES + own, rules.trees[own].number)
            position.trees[seat * MOST_TREES + own].most_leaves = MOST_LEAVES
        for own in range(rules.tile_count):
            tile, printed = position.tiles[seat * MOST_TILES + own], rules.tiles[own]
            tile.number = tile.leaves = printed.number
            tile.reach, tile.is_squirrel = rules.squirrel_reach, printed.is_squirrel


@kernel
def change_summer_value(position: Position, tree: int, value: int) -> None:
    add_to_trails(position, tree, value - position.trees[tree].summer_value)
    position.trees[tree].summer_value = value
