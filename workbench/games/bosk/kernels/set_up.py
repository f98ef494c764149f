"""Starting a game, and copying it."""

from workbench.engine.compiled.chance import Stream, next_number, start_stream
from workbench.engine.compiled.intrinsics import prefix_copier
from workbench.engine.compiled.kernel import implements, kernel
from workbench.engine.effects.machine import copy_machine, reset_machine
from workbench.engine.kernels import contract
from workbench.engine.kernels.status import Seating, start_status
from workbench.games.bosk.kernels.board import map_of
from workbench.games.bosk.kernels.modifiers import restore_properties
from workbench.games.bosk.kernels.records import TRAILS, Position, Rules, Step
from workbench.games.bosk.kernels.turn import advance
from workbench.games.bosk.limits import LONGEST_SIDE, MOST_SEATS, MOST_TILES, MOST_TREES
from workbench.games.bosk.outlook import UNKNOWN_WIND
from workbench.language.records import NONE

_copy_up_to = prefix_copier(Position, "squares")


@implements(contract.set_up)
def set_up(position: Position, rules: Rules, seating: Seating) -> None:
    start_status(position.status, seating.players)
    position.status.last_turn = 2 * seating.players * rules.tree_count + 1  # choosing the wind is a turn too
    reset_machine(position.machine, seating.effect_seed)
    position.step, position.is_planned = Step.PICK_SAPLING, seating.remembers
    position.is_reviewed = seating.is_reviewed
    position.is_summer_scored = position.is_winter_scored = False
    position.planted = position.shed = position.round_number = position.in_hand = 0
    position.leaves_laid = position.leaves_thrown_away = position.leaves_left_over = 0
    position.first_wind = position.wind = position.tree = position.tile = position.path_end = NONE
    _clear_board(position, rules)
    for seat in range(MOST_SEATS):
        _hand_out(position, rules, seat)
    restore_properties(position, rules)
    position.modifiers_are_stale = rules.has_modifiers
    advance(position, rules)


@kernel
def _clear_board(position: Position, rules: Rules) -> None:
    position.squares_in_use = map_of(position, rules).rows * LONGEST_SIDE
    for number in range(position.squares_in_use):
        square = position.squares[number]
        square.top, square.has_squirrel, square.has_tree = NONE, False, False
        for seat in range(MOST_SEATS):
            square.leaves[seat] = 0
    for trail in range(TRAILS):
        for seat in range(MOST_SEATS):
            position.trails[trail].strengths[seat] = 0
    for number in range(rules.terrain_count):
        terrain = position.terrains[number]
        terrain.covered = 0
        for seat in range(MOST_SEATS):
            terrain.held[seat] = terrain.promise[seat] = 0


@kernel
def _hand_out(position: Position, rules: Rules, seat: int) -> None:
    position.order[seat] = seat
    player = position.players[seat]
    player.points = player.summer_points = player.last_number = player.first_place = player.trees_shed = 0
    player.supply = rules.leaves
    for own in range(rules.tree_count):
        tree = position.trees[seat * MOST_TREES + own]
        tree.crossing, tree.is_standing, tree.outlook = NONE, False, UNKNOWN_WIND
    for own in range(rules.tile_count):
        position.tiles[seat * MOST_TILES + own].played_in = 0


@implements(contract.copy_position)
def copy_position(target: Position, source: Position) -> None:
    _copy_up_to(target, source, source.squares_in_use)
    copy_machine(target.machine, source.machine)


@implements(contract.resample)
def resample(world: Position, position: Position, rules: Rules, chance: Stream) -> None:
    """Nothing is hidden, except the rolls that a pack's effects may make."""
    copy_position(world, position)
    start_stream(world.machine.chance, next_number(chance))
