"""Summer's trails, winter's terrains, and who is ahead."""

from workbench.engine.compiled.kernel import kernel
from workbench.engine.kernels.status import note
from workbench.games.bosk.kernels.records import TRAILS, Happening, Position, Rules
from workbench.games.bosk.language.nouns import Placing, Winning
from workbench.language.records import NONE


@kernel
def placing_of(strengths: list[int], players: int, player: int, wins: int) -> int:
    """A `Placing`, or NONE. Only players with some strength rank."""
    own = strengths[player]
    if own <= 0:
        return NONE
    rivals = ahead = level = 0
    for seat in range(players):
        if seat != player and strengths[seat] > 0:
            rivals += 1
            level += strengths[seat] == own
            ahead += strengths[seat] > own if wins == Winning.MOST else strengths[seat] < own
    if rivals == 0:
        return Placing.ALONE
    if ahead == 0:
        return Placing.TIED_FIRST if level else Placing.FIRST
    if ahead == 1:
        return Placing.TIED_SECOND if level else Placing.SECOND
    return NONE


@kernel
def score_summer(position: Position, rules: Rules) -> None:
    position.is_summer_scored = True
    for trail in range(TRAILS):
        for player in range(position.status.players):
            placing = placing_of(position.trails[trail].strengths, position.status.players, player, Winning.MOST)
            if placing != NONE:
                position.players[player].points += rules.summer_pays[placing]
                note(position.journal, Happening.TRAIL_PAYS, player, rules.summer_pays[placing], trail)


@kernel
def score_winter(position: Position, rules: Rules) -> None:
    position.is_winter_scored = True
    for number in range(rules.terrain_count):
        terrain = position.terrains[number]
        for player in range(position.status.players):
            placing = placing_of(terrain.strengths, position.status.players, player, terrain.wins)
            if placing != NONE:
                position.players[player].points += terrain.pays[placing]
                note(position.journal, Happening.TERRAIN_PAYS, player, terrain.pays[placing], number)


@kernel
def payout(position: Position, terrain: int, player: int) -> int:
    """What the terrain pays the player as things stand."""
    ground = position.terrains[terrain]
    placing = placing_of(ground.strengths, position.status.players, player, ground.wins)
    return 0 if placing == NONE else ground.pays[placing]


@kernel
def leads(position: Position, terrain: int, player: int) -> bool:
    ground = position.terrains[terrain]
    placing = placing_of(ground.strengths, position.status.players, player, ground.wins)
    return placing in (Placing.ALONE, Placing.FIRST, Placing.TIED_FIRST)


@kernel
def winner(position: Position) -> int:
    """Most points, and among tied players the one earlier in the round."""
    best = position.order[0]
    for place in range(1, position.status.players):
        if position.players[position.order[place]].points > position.players[best].points:
            best = position.order[place]
    return best
