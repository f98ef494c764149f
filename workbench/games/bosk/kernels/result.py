"""How a game came out. `counter_shapes` names the counters in the order that `read_result` writes them."""

from workbench.engine.compiled.kernel import implements, kernel
from workbench.engine.kernels import contract
from workbench.engine.kernels.status import Result, write_counter
from workbench.games.bosk.kernels.board import height, map_of
from workbench.games.bosk.kernels.records import Position, Rules
from workbench.games.bosk.kernels.scoring import payout, winner
from workbench.games.bosk.limits import LONGEST_SIDE, MOST_SEATS, MOST_TILES, MOST_TREES


def counter_shapes(rules: Rules) -> dict[str, tuple[int, ...]]:
    """Sized for the most players and the largest map. What a game does not use is 0."""
    return {
        "leaves_laid": (),
        "leaves_thrown_away": (),
        "leaves_left_over": (),
        "summer_points": (MOST_SEATS,),
        "first_round_places": (MOST_SEATS,),
        "crossings_planted": (MOST_SEATS, int(rules.tree_count)),
        "tile_rounds": (MOST_SEATS, int(rules.tile_count)),
        "strengths": (MOST_SEATS, int(rules.terrain_count)),
        "covered": (int(rules.terrain_count),),
        "terrain_points": (int(rules.terrain_count),),
        "heights": (int(rules.most_rows), int(rules.most_columns)),
    }


@implements(contract.read_result)
def read_result(position: Position, rules: Rules, result: Result) -> None:
    for player in range(position.status.players):
        result.scores[player] = position.players[player].points
        result.won[player] = player == winner(position)
    at = write_counter(result, 0, position.leaves_laid)
    at = write_counter(result, at, position.leaves_thrown_away)
    at = write_counter(result, at, position.leaves_left_over)
    at = _write_seats(position, rules, result, at)
    for terrain in range(rules.terrain_count):
        at = write_counter(result, at, position.terrains[terrain].covered)
    for terrain in range(rules.terrain_count):
        at = write_counter(result, at, _paid_by(position, terrain))
    rows = map_of(position, rules).rows
    for row in range(rules.most_rows):
        for column in range(rules.most_columns):
            at = write_counter(result, at, height(position, rules, row * LONGEST_SIDE + column) if row < rows else 0)


@kernel
def _write_seats(position: Position, rules: Rules, result: Result, at: int) -> int:
    players = position.status.players
    for seat in range(MOST_SEATS):
        at = write_counter(result, at, position.players[seat].summer_points)
    for seat in range(MOST_SEATS):
        at = write_counter(result, at, position.players[seat].first_place)
    for seat in range(MOST_SEATS):
        for own in range(rules.tree_count):
            at = write_counter(result, at, position.trees[seat * MOST_TREES + own].crossing if seat < players else 0)
    for seat in range(MOST_SEATS):
        for own in range(rules.tile_count):
            at = write_counter(result, at, position.tiles[seat * MOST_TILES + own].played_in)
    for seat in range(MOST_SEATS):
        for terrain in range(rules.terrain_count):
            at = write_counter(result, at, position.terrains[terrain].strengths[seat])
    return at


@kernel
def _paid_by(position: Position, terrain: int) -> int:
    paid = 0
    for seat in range(position.status.players):
        paid += payout(position, terrain, seat)
    return paid
