"""What a player sees, for bots that learn. Trails and terrains are the places; single squares are not noticed."""

from enum import IntEnum

from workbench.engine.compiled.kernel import implements, kernel
from workbench.engine.kernels import contract
from workbench.engine.kernels.observation import (
    Group,
    Observation,
    feature,
    group_of,
    new_place,
    notice,
    notice_number,
    seats_on,
)
from workbench.games.bosk.kernels.board import map_of
from workbench.games.bosk.kernels.records import TRAILS, Position, Rules, Step
from workbench.games.bosk.limits import LONGEST_SIDE, MOST_TILES, MOST_TREES
from workbench.games.bosk.outlook import OUTLOOKS, PARTS_OF_A_SQUARE
from workbench.language.records import NONE

WORK_OF_A_MOVE = 150  # in nanoseconds


class Key(IntEnum):
    SEASON = 1
    SAPLING = 2
    TILE = 3
    SUPPLY = 4
    ORDER = 5
    LAST_NUMBER = 6
    TRAIL = 7
    TREES = 8
    TERRAIN = 9
    HELD = 10
    PROMISE = 11
    PAYS = 12
    FALLING = 13
    IN_HAND = 14
    IN_PLAY = 15
    AHEAD = 16
    OUTLOOK = 17
    YET_TO_SHED = 18


@implements(contract.observe)
def observe(position: Position, rules: Rules, player: int, seen: Observation) -> None:
    step = position.step
    seen.question, seen.draws, seen.work = step, position.machine.chance.drawn, WORK_OF_A_MOVE
    notice(seen, Group.CONTEXT, feature(Key.SEASON, position.round_number), 1)
    if step == Step.PICK_CROSSING:
        notice(seen, Group.CONTEXT, feature(Key.IN_PLAY, rules.trees[position.tree % MOST_TREES].number), 1)
    if step == Step.LAY_LEAF:
        notice_number(seen, Group.TABLE, Key.IN_HAND, position.in_hand)
    for place in range(position.status.players):
        _notice_player(position, rules, seen, position.order[place], place)
    for trail in range(0 if position.is_summer_scored else TRAILS):
        _notice_trail(position, seen, trail)
    for terrain in range(rules.terrain_count):
        _notice_terrain(position, rules, seen, terrain)


@kernel
def _notice_player(position: Position, rules: Rules, seen: Observation, seat: int, place: int) -> None:
    player, group = position.players[seat], group_of(seen, seat)
    seen.scores[seat] = player.points
    notice(seen, group, feature(Key.ORDER, place), 1)
    if not position.is_summer_scored:
        for own in range(rules.tree_count):
            is_in_hand = position.trees[seat * MOST_TREES + own].crossing == NONE
            notice(seen, group, feature(Key.SAPLING, rules.trees[own].number), int(is_in_hand))
        return
    notice(seen, group, Key.SUPPLY, player.supply)
    notice(seen, group, feature(Key.LAST_NUMBER, player.last_number), 1)
    notice(seen, Group.CONTEXT, feature(Key.YET_TO_SHED, group), int(player.trees_shed < position.round_number))
    for own in range(rules.tile_count):
        tile = position.tiles[seat * MOST_TILES + own]
        notice(seen, group, feature(feature(Key.TILE, tile.number), int(tile.is_squirrel)), int(tile.played_in == 0))


@kernel
def _notice_trail(position: Position, seen: Observation, trail: int) -> None:
    strengths, best_rival = position.trails[trail].strengths, 0
    for seat in range(position.status.players):
        best_rival = max(best_rival, strengths[seat] * (seat != seen.player))
    if best_rival > 0 or strengths[seen.player] > 0:
        place = new_place(seen)
        notice(seen, place, feature(Key.TRAIL, min(max(strengths[seen.player] - best_rival, -6), 6)), 1)
        for seat in range(position.status.players):
            notice_number(seen, place, feature(Key.TREES, int(seat == seen.player)), strengths[seat])


@kernel
def _notice_terrain(position: Position, rules: Rules, seen: Observation, number: int) -> None:
    terrain, place, falling = position.terrains[number], new_place(seen), _falling_on(position, rules, number)
    notice(seen, place, feature(Key.TERRAIN, terrain.wins), 1)
    notice(seen, place, feature(feature(Key.TERRAIN, position.status.players), number), 1)
    notice(seen, place, Key.PAYS, terrain.pays[1])
    notice(seen, place, feature(Key.FALLING, seats_on(seen, position.status.active)), falling)
    own = best_rival = own_outlook = best_outlook = 0
    for seat in range(position.status.players):
        held, is_own = terrain.strengths[seat], seat == seen.player
        outlook = held * PARTS_OF_A_SQUARE + terrain.promise[seat] + falling * (seat == position.status.active)
        notice(seen, place, feature(Key.PROMISE, int(is_own)), terrain.promise[seat])
        if position.is_summer_scored:
            notice_number(seen, place, feature(Key.HELD, int(is_own)), held)
        own, own_outlook = own + held * is_own, own_outlook + outlook * is_own
        best_rival, best_outlook = max(best_rival, held * (not is_own)), max(best_outlook, outlook * (not is_own))
    notice_number(seen, place, Key.AHEAD, own - best_rival)
    notice(seen, place, Key.OUTLOOK, own_outlook - best_outlook)


@kernel
def _falling_on(position: Position, rules: Rules, terrain: int) -> int:
    """Parts of a square that the tree now being shed may yet cover."""
    if position.step != Step.PICK_TILE and position.step != Step.LAY_LEAF:
        return 0
    board, start = map_of(position, rules), position.trees[position.tree].crossing
    if position.step == Step.LAY_LEAF and position.path_end != NONE:
        row, column = divmod(position.path_end, LONGEST_SIDE)
        start = min(row, board.rows - 2) * LONGEST_SIDE + min(column, board.columns - 2)
    drift = board.outlooks[start * OUTLOOKS + position.wind].drift[terrain]
    return drift if position.step == Step.PICK_TILE else drift * position.in_hand // 4


@implements(contract.is_mid_action)
def is_mid_action(position: Position, rules: Rules) -> bool:
    return position.step >= Step.PICK_CROSSING or position.machine.question.is_open
