"""What must hold at every decision and at the end, whatever effects a pack has."""

from enum import IntEnum
from typing import Annotated

from workbench.engine.compiled.kernel import implements, kernel
from workbench.engine.kernels import audit
from workbench.engine.outcome import Ending
from workbench.games.bosk.kernels.board import height, map_of
from workbench.games.bosk.kernels.records import MOST_SQUARES, TRAILS, Position, Rules, Step
from workbench.games.bosk.limits import LONGEST_SIDE, MOST_SEATS, MOST_TERRAINS, MOST_TILES, MOST_TREES
from workbench.language.records import NONE, Int16, Length, Record


class Bit(IntEnum):
    LEAVES = 0
    TREES = 1
    TILES = 2
    TOPS = 3
    SQUIRRELS = 4


class Worksheet(Record):
    leaves: Annotated[list[Int16], Length(MOST_SEATS)]
    held: Annotated[list[Int16], Length(MOST_TERRAINS * MOST_SEATS)]
    strengths: Annotated[list[Int16], Length(TRAILS * MOST_SEATS)]
    trees: Annotated[list[Int16], Length(MOST_SQUARES)]  # on each crossing


@implements(audit.broken_laws)
def broken_laws(position: Position, before: Position, rules: Rules, sheet: Worksheet) -> int:
    broken = 0 if _leaves_add_up(position, rules, sheet) else 1 << Bit.LEAVES
    broken |= 0 if _trees_add_up(position, before, rules, sheet) else 1 << Bit.TREES
    broken |= 0 if _tiles_add_up(position, before, rules) else 1 << Bit.TILES
    broken |= 0 if _tops_add_up(position, rules, sheet) else 1 << Bit.TOPS
    return broken | (0 if _squirrels_stay(position, before, rules) else 1 << Bit.SQUIRRELS)


@kernel
def _leaves_add_up(position: Position, rules: Rules, sheet: Worksheet) -> bool:
    fewest = position.in_hand
    for seat in range(MOST_SEATS):
        sheet.leaves[seat] = position.players[seat].supply + (position.in_hand if seat == position.status.active else 0)
        fewest = min(fewest, position.players[seat].supply)
    for square in range(position.squares_in_use):
        for seat in range(MOST_SEATS):
            sheet.leaves[seat] += position.squares[square].leaves[seat]
            fewest = min(fewest, position.squares[square].leaves[seat])
    is_right = fewest >= 0
    for seat in range(MOST_SEATS):
        is_right &= sheet.leaves[seat] == rules.leaves
    return is_right


@kernel
def _trees_add_up(position: Position, before: Position, rules: Rules, sheet: Worksheet) -> bool:
    """Each is planted once, on a crossing of its own, counts on its two trails, and is removed once."""
    for index in range(TRAILS * MOST_SEATS):
        sheet.strengths[index] = 0
    for crossing in range(position.squares_in_use):
        sheet.trees[crossing] = 0
    is_right, planted, is_over = True, 0, position.status.ending != Ending.PLAYING
    for seat in range(position.status.players):
        removed = 0
        for number in range(seat * MOST_TREES, seat * MOST_TREES + rules.tree_count):
            tree, earlier = position.trees[number], before.trees[number]
            if earlier.crossing != NONE:
                is_right &= tree.crossing == earlier.crossing and (earlier.is_standing or not tree.is_standing)
            if tree.crossing == NONE:
                is_right &= not tree.is_standing
            elif 0 <= tree.crossing < position.squares_in_use:
                planted, removed = planted + 1, removed + int(not tree.is_standing)
                sheet.trees[tree.crossing] += 1
                for trail in (tree.crossing % LONGEST_SIDE, LONGEST_SIDE + tree.crossing // LONGEST_SIDE):
                    sheet.strengths[trail * MOST_SEATS + seat] += tree.summer_value
            else:
                return False
        is_shedding = seat == position.status.active and Step.PICK_TILE <= position.step < Step.END_SHEDDING
        is_right &= 0 <= position.players[seat].trees_shed - removed <= int(is_shedding)
        is_right &= removed == rules.tree_count or not is_over
        for trail in range(TRAILS):
            is_right &= sheet.strengths[trail * MOST_SEATS + seat] == position.trails[trail].strengths[seat]
    for crossing in range(position.squares_in_use):
        is_right &= sheet.trees[crossing] == int(position.squares[crossing].has_tree)
    return is_right and planted == position.planted


@kernel
def _tiles_add_up(position: Position, before: Position, rules: Rules) -> bool:
    """A player has used one tile in each round in which they have shed, and none twice."""
    is_right = True
    for seat in range(position.status.players):
        rounds = 0  # a bit for each
        for tile in range(seat * MOST_TILES, seat * MOST_TILES + rules.tile_count):
            played_in, earlier = position.tiles[tile].played_in, before.tiles[tile].played_in
            is_right &= earlier == 0 or earlier == played_in
            rounds += 1 << played_in - 1 if played_in > 0 else 0
        is_choosing = seat == position.status.active and position.step == Step.PICK_TILE
        is_right &= rounds == (1 << position.players[seat].trees_shed - int(is_choosing)) - 1
    return is_right


@kernel
def _tops_add_up(position: Position, rules: Rules, sheet: Worksheet) -> bool:
    for index in range(rules.terrain_count * MOST_SEATS):
        sheet.held[index] = 0
    is_right, board = True, map_of(position, rules)
    for number in range(position.squares_in_use):
        square = position.squares[number]
        if square.top == NONE:
            is_right &= height(position, rules, number) == 0 and not square.has_squirrel
        elif 0 <= square.top < position.status.players and number % LONGEST_SIDE < board.columns:
            is_right &= square.has_squirrel or square.leaves[square.top] > 0
            sheet.held[board.terrains[number] * MOST_SEATS + square.top] += 1
        else:
            return False
    for terrain in range(rules.terrain_count):
        for seat in range(MOST_SEATS):
            is_right &= sheet.held[terrain * MOST_SEATS + seat] == position.terrains[terrain].held[seat]
    return is_right


@kernel
def _squirrels_stay(position: Position, before: Position, rules: Rules) -> bool:
    is_right, squirrels = True, 0
    for number in range(position.squares_in_use):
        square, earlier = position.squares[number], before.squares[number]
        squirrels += int(square.has_squirrel)
        if earlier.has_squirrel:
            is_right &= square.has_squirrel and square.top == earlier.top
            is_right &= height(position, rules, number) == height(before, rules, number)
    return is_right and squirrels <= position.shed
