"""Reads a resolved pack into pieces, checking its keys, its effects and its maps."""

from dataclasses import replace

from workbench.engine.invariants import read_invariants
from workbench.engine.pieces import entries, name_of, pieces_in, read_effects
from workbench.games.bosk.consistency import check_consistency, check_letters
from workbench.games.bosk.language.nouns import TERRAIN, TILE_KIND, TREE_KIND
from workbench.games.bosk.language.triggers import RULES
from workbench.games.bosk.language.vocabulary import VOCABULARY
from workbench.games.bosk.maps import read_grid
from workbench.games.bosk.pieces import Pieces
from workbench.games.bosk.schema import Content
from workbench.inputs.nodes import Mapping
from workbench.inputs.problems import Problems
from workbench.inputs.schema import validate
from workbench.language.syntax import Literal


def read_pieces(tree: Mapping) -> Pieces:
    problems = Problems()
    with problems.gathering():
        content = validate(Content, tree)
    meanings = [
        (id_, Literal(type_, number, name_of(entry)))
        for section, type_ in (("terrains", TERRAIN), ("trees", TREE_KIND), ("tiles", TILE_KIND))
        for number, (id_, entry) in enumerate(entries(tree, section).items())
    ]
    effects = read_effects(tree, VOCABULARY, meanings, problems)
    invariants = read_invariants(tree, VOCABULARY, RULES, meanings, problems)
    problems.raise_if_any()

    pieces = Pieces(
        content,
        terrains=pieces_in(tree, "terrains", content.terrains, effects),
        trees=pieces_in(tree, "trees", content.trees, effects),
        tiles=pieces_in(tree, "tiles", content.tiles, effects),
        rules=pieces_in(tree, "rules", content.rules, effects),
        invariants=invariants,
        grids={},
    )
    check_consistency(pieces, tree, problems)
    grids = {}
    with problems.gathering():
        letters = check_letters(pieces, tree)
        for players, spec in sorted(content.maps.items()):
            with problems.gathering():
                grids[players] = read_grid(spec.rows, letters, players, len(pieces.own_trees))
    problems.raise_if_any()
    return replace(pieces, grids=grids)
