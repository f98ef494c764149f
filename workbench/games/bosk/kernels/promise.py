"""Keeps up what each player's standing trees can expect in each terrain, so that `value` need not add it up."""

from workbench.engine.compiled.kernel import kernel
from workbench.games.bosk.kernels.board import map_of, wind_in_round
from workbench.games.bosk.kernels.records import Position, Rules
from workbench.games.bosk.limits import MOST_TREES
from workbench.games.bosk.outlook import OUTLOOKS, UNKNOWN_WIND
from workbench.language.records import NONE


@kernel
def count_on(position: Position, rules: Rules, tree: int, times: int) -> None:
    """Add a tree's promise to its owner's, or with -1 take it away."""
    if position.is_planned:
        piece = position.trees[tree]
        outlook = map_of(position, rules).outlooks[piece.crossing * OUTLOOKS + piece.outlook]
        for terrain in range(rules.terrain_count):
            position.terrains[terrain].promise[tree // MOST_TREES] += times * outlook.drift[terrain]


@kernel
def foresee_winds(position: Position, rules: Rules) -> None:
    """Once the wind is chosen, expect each round that calls for a value to get the best tree for its wind."""
    for seat in range(position.status.players if position.is_planned else 0):
        for round_number in range(1, rules.tree_count + 1):
            wind = wind_in_round(position, rules, round_number)
            tree = _best_for(position, rules, seat, rules.rounds[round_number - 1].tree_value, wind)
            if tree != NONE:
                count_on(position, rules, tree, -1)
                position.trees[tree].outlook = wind
                count_on(position, rules, tree, 1)


@kernel
def _best_for(position: Position, rules: Rules, seat: int, tree_value: int, wind: int) -> int:
    best, most_drift = NONE, -1
    for own in range(rules.tree_count):
        piece = position.trees[seat * MOST_TREES + own]
        if rules.trees[own].number == tree_value and piece.outlook == UNKNOWN_WIND:
            drift = 0
            for terrain in range(rules.terrain_count):
                drift += map_of(position, rules).outlooks[piece.crossing * OUTLOOKS + wind].drift[terrain]
            if drift > most_drift:
                best, most_drift = seat * MOST_TREES + own, drift
    return best
