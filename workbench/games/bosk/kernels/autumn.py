"""Shedding: the tile, the path of leaves and the squirrel."""

from workbench.engine.compiled.kernel import inlined, kernel
from workbench.engine.kernels.status import note
from workbench.games.bosk.kernels.board import beside_tree, downwind, height, is_rivals, put_on_top, terrain_of
from workbench.games.bosk.kernels.records import Happening, Position, Rules, Step
from workbench.games.bosk.kernels.triggers import announce
from workbench.games.bosk.language.triggers import When
from workbench.language.records import NONE

WAYS_ON = 3  # straight on, or diagonally to either side


@kernel
def play_tile(position: Position, rules: Rules, tile: int) -> None:

    position.tile, position.path_end = tile, NONE
    position.tiles[tile].played_in = position.round_number
    position.step = Step.TAKE_LEAVES


@kernel
def take_for_tile(position: Position, rules: Rules) -> None:
    """A step of its own, so that modifiers have seen which tile was played."""
    piece = position.tiles[position.tile]
    position.players[position.status.active].last_number = piece.number
    position.step = Step.LAND_SQUIRREL if piece.is_squirrel else Step.LAY_LEAF
    take_leaves(position, rules, min(piece.leaves, position.trees[position.tree].most_leaves))
    announce(position, rules, When.ON_SHED, NONE)


@kernel
def take_leaves(position: Position, rules: Rules, amount: int) -> None:
    if position.step == Step.LAY_LEAF:
        player = position.players[position.status.active]
        taken = max(-position.in_hand, min(amount, player.supply))
        player.supply -= taken
        position.in_hand += taken


@inlined
def next_square(position: Position, rules: Rules, way: int) -> int:
    """Where the path can go by one of its WAYS_ON, or NONE. The first step has only two."""
    if position.path_end != NONE:
        square = downwind(position, rules, position.path_end, 1, way - 1)
    else:
        square = downwind(position, rules, beside_tree(position), 0, way) if way < WAYS_ON - 1 else NONE
    return square if square != NONE and _can_enter(position, rules, square) else NONE


@kernel
def can_go_on(position: Position, rules: Rules) -> bool:
    for way in range(WAYS_ON if position.in_hand > 0 else 0):  # noqa: SIM110 (kernels have no generators)
        if next_square(position, rules, way) != NONE:
            return True
    return False


@inlined
def _can_enter(position: Position, rules: Rules, square: int) -> bool:
    terrain = position.terrains[terrain_of(position, rules, square)]
    if position.squares[square].has_squirrel or not terrain.allows_leaves:
        return False
    if is_rivals(position, square, position.status.active) and not terrain.allows_covering:
        return False
    return _thrown_away_for(position, rules, square) < position.in_hand


@inlined
def _thrown_away_for(position: Position, rules: Rules, square: int) -> int:
    player = position.status.active
    leaves = position.terrains[terrain_of(position, rules, square)].leaf_cost - 1
    if is_rivals(position, square, player):
        leaves += height(position, rules, square)
        if rules.own_leaves_are_free:
            leaves -= position.squares[square].leaves[player]
    return leaves


@kernel
def lay_leaf(position: Position, rules: Rules, square: int) -> None:
    player, thrown_away = position.status.active, _thrown_away_for(position, rules, square)
    if is_rivals(position, square, player):
        announce(position, rules, When.ON_COVER, square)
    announce(position, rules, When.ON_LEAF, square)
    position.in_hand -= thrown_away + 1
    position.players[player].supply += thrown_away
    position.squares[square].leaves[player] += 1
    put_on_top(position, rules, square, player)
    position.path_end = square
    position.leaves_laid += 1
    position.leaves_thrown_away += thrown_away
    note(position.journal, Happening.LEAF, player, square, thrown_away)


@inlined
def landing(position: Position, rules: Rules, ahead: int, aside: int) -> int:
    """A square for the squirrel, or NONE. So far `ahead` of its first step, `aside` runs from -ahead to ahead + 1."""
    square = downwind(position, rules, beside_tree(position), ahead, aside)
    if square == NONE or position.squares[square].has_squirrel:
        return NONE
    return square if position.terrains[terrain_of(position, rules, square)].allows_squirrels else NONE


@kernel
def can_land(position: Position, rules: Rules) -> bool:
    for ahead in range(position.tiles[position.tile].reach):
        for aside in range(-ahead, ahead + 2):
            if landing(position, rules, ahead, aside) != NONE:
                return True
    return False


@kernel
def land_squirrel(position: Position, rules: Rules, square: int) -> None:
    put_on_top(position, rules, square, position.status.active)
    position.squares[square].has_squirrel = True
    position.step = Step.REMOVE_TREE
    announce(position, rules, When.ON_SQUIRREL, square)


@kernel
def remove_tree(position: Position, rules: Rules) -> None:
    position.players[position.status.active].supply += position.in_hand
    position.leaves_left_over += position.in_hand
    position.in_hand = 0
    position.trees[position.tree].is_standing = False
    position.modifiers_are_stale = rules.modifiers_vary
    position.step = Step.END_SHEDDING
    announce(position, rules, When.AFTER_SHED, NONE)
