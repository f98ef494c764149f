"""What a player can do, and doing it. A turn is several small moves: a tree, a tile, then each square.

A move packs its sort with what it is about:  | tree, tile, square, wind, or option + 1 | sort (4 bits) |
"""

from enum import IntEnum

from workbench.engine.compiled.kernel import implements, inlined, kernel
from workbench.engine.effects.interpreter import DECLINE, answer
from workbench.engine.kernels import contract
from workbench.games.bosk.kernels.autumn import WAYS_ON, land_squirrel, landing, lay_leaf, next_square, play_tile
from workbench.games.bosk.kernels.board import is_rivals, map_of, terrain_of
from workbench.games.bosk.kernels.promise import count_on
from workbench.games.bosk.kernels.records import Position, Rules, Step
from workbench.games.bosk.kernels.rounds import would_lose_summer
from workbench.games.bosk.kernels.spring import plant
from workbench.games.bosk.kernels.turn import advance, choose_wind
from workbench.games.bosk.language.nouns import WINDS
from workbench.games.bosk.limits import LONGEST_SIDE, MOST_TILES, MOST_TREES
from workbench.games.bosk.schema import ANY_TREE
from workbench.language.records import NONE

SORTS = 16


class Sort(IntEnum):
    """Each is also the tag of its moves."""

    SAPLING = 0
    CROSSING = 1
    WIND = 2
    TREE = 3
    TILE = 4
    LEAF = 5
    SQUIRREL = 6
    STOP = 7
    ANSWER = 8


_COVER_TAG = len(Sort)  # the engine names this tag and those after it
_FIRST_PIECE_TAG = _COVER_TAG + 4  # terrains, trees and tiles, numbered as components
_DECIDING_TREES = 2  # a player's last so many settle who loses summer


@inlined
def _offer(moves: list[int], count: int, sort: int, subject: int) -> int:
    """Add a move, unless it is about NONE, and give the new count."""
    moves[count] = subject * SORTS + sort
    return count + (subject != NONE)


@implements(contract.list_moves)
def list_moves(position: Position, rules: Rules, moves: list[int]) -> int:
    if position.machine.question.is_open:
        return _list_answers(position, moves)
    if position.step == Step.LAY_LEAF:
        return _list_steps(position, rules, moves)
    if position.step == Step.PICK_SAPLING:
        return _list_saplings(position, rules, moves)
    if position.step == Step.PICK_CROSSING:
        return _list_crossings(position, rules, moves)
    if position.step == Step.PICK_TREE:
        count = _list_trees(position, rules, moves, rules.rounds[position.round_number - 1].tree_value)
        # A pack's earlier `any` round may have let the tree go that this round calls for.
        return count if count > 0 else _list_trees(position, rules, moves, ANY_TREE)
    if position.step == Step.PICK_TILE:
        return _list_tiles(position, rules, moves)
    if position.step == Step.LAND_SQUIRREL:
        return _list_landings(position, rules, moves)
    for wind in range(WINDS):
        _offer(moves, wind, Sort.WIND, wind)
    return WINDS


@kernel
def _list_saplings(position: Position, rules: Rules, moves: list[int]) -> int:
    """One of each kind. Copies of a kind are next to each other."""
    count, listed = 0, NONE
    for own in range(rules.tree_count):
        tree = position.status.active * MOST_TREES + own
        if position.trees[tree].crossing == NONE and rules.trees[own].kind != listed:
            count, listed = _offer(moves, count, Sort.SAPLING, tree), rules.trees[own].kind
    return count


@kernel
def _list_crossings(position: Position, rules: Rules, moves: list[int]) -> int:
    count, board = 0, map_of(position, rules)
    for row in range(board.rows - 1):
        for crossing in range(row * LONGEST_SIDE, row * LONGEST_SIDE + board.columns - 1):
            count = _offer(moves, count, Sort.CROSSING, NONE if position.squares[crossing].has_tree else crossing)
    return count


@kernel
def _list_trees(position: Position, rules: Rules, moves: list[int], value: int) -> int:
    count = 0
    for own in range(rules.tree_count):
        tree = position.status.active * MOST_TREES + own
        if position.trees[tree].is_standing and (value == ANY_TREE or value == rules.trees[own].number):
            count = _offer(moves, count, Sort.TREE, tree)
    return count


@kernel
def _list_tiles(position: Position, rules: Rules, moves: list[int]) -> int:
    count, listed = 0, NONE
    for own in range(rules.tile_count):
        tile = position.status.active * MOST_TILES + own
        if position.tiles[tile].played_in == 0 and rules.tiles[own].kind != listed:
            count, listed = _offer(moves, count, Sort.TILE, tile), rules.tiles[own].kind
    return count


@kernel
def _list_steps(position: Position, rules: Rules, moves: list[int]) -> int:
    count = 0
    for way in range(WAYS_ON):
        count = _offer(moves, count, Sort.LEAF, next_square(position, rules, way))
    if rules.path_may_stop and position.path_end != NONE:
        count = _offer(moves, count, Sort.STOP, 0)
    return count


@kernel
def _list_landings(position: Position, rules: Rules, moves: list[int]) -> int:
    count = 0
    for ahead in range(position.tiles[position.tile].reach):
        for aside in range(-ahead, ahead + 2):
            count = _offer(moves, count, Sort.SQUIRREL, landing(position, rules, ahead, aside))
    return count


@kernel
def _list_answers(position: Position, moves: list[int]) -> int:
    """A thing that an effect has listed twice is offered once."""
    question, stack = position.machine.question, position.machine.stack
    count = _offer(moves, 0, Sort.ANSWER, DECLINE + 1) if question.may_decline else 0
    for at in range(question.first, question.end):
        earliest = question.first
        while stack[earliest] != stack[at]:
            earliest += 1
        if earliest == at:
            count = _offer(moves, count, Sort.ANSWER, at - question.first + 1)
    return count


@implements(contract.apply_move)
def apply_move(position: Position, rules: Rules, move: int) -> None:
    subject, sort = move // SORTS, move % SORTS
    if sort == Sort.SAPLING:
        position.tree, position.step = subject, Step.PICK_CROSSING
    elif sort == Sort.CROSSING:
        plant(position, rules, subject)
    elif sort == Sort.WIND:
        choose_wind(position, rules, subject)
    elif sort == Sort.TREE:
        position.tree, position.step = subject, Step.PICK_TILE
        position.shed += 1
        position.players[position.status.active].trees_shed += 1
        count_on(position, rules, subject, -1)
    elif sort == Sort.TILE:
        play_tile(position, rules, subject)
    elif sort == Sort.LEAF:
        lay_leaf(position, rules, subject)
    elif sort == Sort.SQUIRREL:
        land_squirrel(position, rules, subject)
    elif sort == Sort.STOP:
        position.step = Step.REMOVE_TREE
    else:
        answer(position.machine, rules, subject - 1)
    position.modifiers_are_stale = rules.modifiers_vary and sort != Sort.ANSWER
    advance(position, rules)


@implements(contract.move_tags)
def move_tags(position: Position, rules: Rules, move: int) -> int:
    subject, sort = move // SORTS, move % SORTS
    covers = sort == Sort.LEAF and is_rivals(position, subject, position.status.active)
    is_squirrel_tile = sort == Sort.TILE and position.tiles[subject].is_squirrel
    tags = 1 << sort | int(covers) << _COVER_TAG | int(is_squirrel_tile) << (_COVER_TAG + 1)
    if sort == Sort.CROSSING and position.planted >= position.status.players * (rules.tree_count - _DECIDING_TREES):
        tags |= 1 << (_COVER_TAG + (2 if would_lose_summer(position, rules, subject) else 3))
    if sort == Sort.LEAF or sort == Sort.SQUIRREL:
        tags |= 1 << (_FIRST_PIECE_TAG + terrain_of(position, rules, subject))
    elif sort == Sort.SAPLING:
        tags |= 1 << (_FIRST_PIECE_TAG + rules.first_tree_component + rules.trees[subject % MOST_TREES].kind)
    elif sort == Sort.TILE:
        tags |= 1 << (_FIRST_PIECE_TAG + rules.first_tile_component + rules.tiles[subject % MOST_TILES].kind)
    return tags
