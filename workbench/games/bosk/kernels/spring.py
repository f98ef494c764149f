"""Planting."""

from workbench.engine.compiled.kernel import kernel
from workbench.games.bosk.kernels.promise import count_on
from workbench.games.bosk.kernels.records import Position, Rules, Step
from workbench.games.bosk.kernels.triggers import announce
from workbench.games.bosk.language.triggers import When
from workbench.games.bosk.limits import LONGEST_SIDE, MOST_TREES
from workbench.language.records import NONE


@kernel
def plant(position: Position, rules: Rules, crossing: int) -> None:
    tree = position.trees[position.tree]
    tree.crossing, tree.is_standing = crossing, True
    position.squares[crossing].has_tree = True
    position.planted += 1
    add_to_trails(position, position.tree, tree.summer_value)
    count_on(position, rules, position.tree, 1)
    position.step = Step.END_PLANTING
    announce(position, rules, When.ON_PLANT, NONE)


@kernel
def add_to_trails(position: Position, tree: int, amount: int) -> None:
    crossing, owner = position.trees[tree].crossing, tree // MOST_TREES
    if crossing != NONE:
        position.trails[crossing % LONGEST_SIDE].strengths[owner] += amount
        position.trails[LONGEST_SIDE + crossing // LONGEST_SIDE].strengths[owner] += amount
