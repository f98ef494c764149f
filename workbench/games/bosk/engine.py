"""Lays a pack out as the record that the kernels read."""

from typing import Any

from workbench.engine.effects.hooks import link_words
from workbench.engine.engine import Engine
from workbench.games.bosk.kernels import ground_words, observe, piece_words, result, review, set_up, value, verbs
from workbench.games.bosk.kernels.chances import Scratch
from workbench.games.bosk.kernels.moves import Sort
from workbench.games.bosk.kernels.records import Position, Rules
from workbench.games.bosk.language.nouns import Layer
from workbench.games.bosk.language.vocabulary import VOCABULARY
from workbench.games.bosk.limits import LONGEST_SIDE
from workbench.games.bosk.outlook import outlooks
from workbench.games.bosk.pieces import Pieces
from workbench.language.instructions import Program
from workbench.language.records import allocate
from workbench.language.syntax import Call, Effect, Modify, walk

__all__ = ["build_engine", "observe", "set_up", "value"]  # importing these registers their kernels

BREADTH = 32  # every tree with every tile, and then the first steps of a path
INDIFFERENCE = 0.25  # points; the only source of variety between greedy bots
DOUBT = 0.3  # the value already allows for the next few turns, so a short search seldom overturns it
HASTE = 0.5
FORESIGHT_IN_TRAINING = 16  # a path can be laid in thousands of ways, and trying them would leave time for few games
DUEL_HORIZON = 2

_FIXED_LISTS = ("all_terrains", "squares_in", "all_trees", "all_tiles", "any_placing")

link_words(Position, VOCABULARY, verbs, ground_words, piece_words)


def build_engine(pieces: Pieces, program: Program) -> Engine:
    rules = allocate(Rules)
    rules.program = program
    _write_settings(rules, pieces)
    _write_pieces(rules, pieces)
    _write_maps(rules, pieces)
    standing = [effect for piece in pieces.components for effect in piece.effects if effect.trigger.code is None]
    rules.has_modifiers, rules.modifiers_vary = bool(standing), any(map(_can_vary, standing))
    return Engine(
        rules,
        Position,
        Scratch,
        components=tuple((piece.name, piece.place) for piece in pieces.components),
        counters=result.counter_shapes(rules),
        move_tags=(
            *(sort.name.lower() for sort in Sort),
            *("cover", "squirrel_tile", "lose_summer", "save_summer"),
            *(f"terrain:{terrain.id}" for terrain in pieces.terrains),
            *(f"tree:{tree.id}" for tree in pieces.trees),
            *(f"tile:{tile.id}" for tile in pieces.tiles),
        ),
        breadth=BREADTH,
        indifference=INDIFFERENCE,
        doubt=DOUBT,
        duel_horizon=DUEL_HORIZON,
        haste=HASTE,
        foresight_in_training=FORESIGHT_IN_TRAINING,
        review_counters=review.review_shapes(rules),
    )


def _write_settings(rules: Rules, pieces: Pieces) -> None:
    content, autumn = pieces.content, pieces.content.autumn
    rules.leader_keeps_ties = content.ruling("tied_leader") == "keeps"
    rules.own_leaves_are_free = content.ruling("cover_cost") == "rival_leaves"
    rules.path_may_stop = content.ruling("path_length") == "free"
    rules.order_by_tile = content.ruling("round_order") == "by_tile"
    rules.leaves, rules.squirrel_reach = autumn.leaves, autumn.squirrel_reach
    rules.summer_pays[:] = content.payouts.summer.by_placing
    rules.winter_pays[:] = content.payouts.winter.by_placing
    for round_, tree_value, quarter_turns in zip(rules.rounds, autumn.trees, autumn.winds, strict=False):
        round_.tree_value, round_.quarter_turns = tree_value, quarter_turns


def _write_pieces(rules: Rules, pieces: Pieces) -> None:
    rules.terrain_count, rules.rule_count = len(pieces.terrains), len(pieces.rules)
    rules.tree_count, rules.tile_count = len(pieces.own_trees), len(pieces.own_tiles)
    rules.first_tree_component = len(pieces.terrains)
    rules.first_tile_component = rules.first_tree_component + len(pieces.trees)
    rules.first_rule_component = rules.first_tile_component + len(pieces.tiles)
    for printed, tree in zip(rules.trees, pieces.own_trees, strict=False):
        printed.kind, printed.number = pieces.trees.index(tree), tree.spec.value
    for printed, tile in zip(rules.tiles, pieces.own_tiles, strict=False):
        printed.kind, printed.number = pieces.tiles.index(tile), tile.spec.number
        printed.is_squirrel = tile.spec.squirrel


def _write_maps(rules: Rules, pieces: Pieces) -> None:
    leaves = tuple(0 if tile.spec.squirrel else tile.spec.number for tile in pieces.own_tiles)
    for players, grid in pieces.grids.items():
        board: Any = rules.maps[players]
        board.rows, board.columns = len(grid), len(grid[0])
        board.terrains.reshape(-1, LONGEST_SIDE)[: board.rows, : board.columns] = grid
        board.outlooks["drift"] = outlooks(grid, leaves).reshape(len(board.outlooks), -1)
    rules.most_rows = max(board.rows for board in rules.maps)
    rules.most_columns = max(board.columns for board in rules.maps)


def _can_vary(effect: Effect) -> bool:
    """Whether standing text depends on the position. If none does, it is worked out just once in a game."""
    parts = list(walk(effect.body))
    targets = [part.target for part in parts if isinstance(part, Modify)]
    asked = [part.word for part in parts if isinstance(part, Call) and not any(part is each for each in targets)]
    changes_strength = any(target.word.layer == Layer.STRENGTH for target in targets)
    return changes_strength or any(not word.pair and word.key not in _FIXED_LISTS for word in asked)
