"""Who leads each round of autumn, and who follows."""

from workbench.engine.compiled.kernel import kernel
from workbench.engine.kernels.status import note, seat_after
from workbench.games.bosk.kernels.board import wind_in_round
from workbench.games.bosk.kernels.records import TRAILS, Happening, Position, Rules
from workbench.games.bosk.kernels.review import note_standings
from workbench.games.bosk.kernels.scoring import placing_of
from workbench.games.bosk.kernels.spring import add_to_trails
from workbench.games.bosk.language.nouns import Winning
from workbench.language.records import NONE


@kernel
def order_first_round(position: Position, rules: Rules) -> None:
    """Fewest points leads, with seat 1 as the present leader."""
    leader = _in_tie_order(position, rules, 0, 0)
    for turn in range(1, position.status.players):
        seat = _in_tie_order(position, rules, 0, turn)
        if position.players[seat].points < position.players[leader].points:
            leader = seat
    _seat_from(position, leader)
    for place in range(position.status.players):
        position.players[position.order[place]].first_place = place


@kernel
def would_lose_summer(position: Position, rules: Rules, crossing: int) -> bool:
    """Whether the planter would lead autumn, if spring ended with their tree here. The position is left as it was."""
    tree = position.trees[position.tree]
    tree.crossing = crossing
    add_to_trails(position, position.tree, tree.summer_value)
    loser, fewest = NONE, 0
    for turn in range(position.status.players):
        seat = _in_tie_order(position, rules, 0, turn)
        points = _points_after_summer(position, rules, seat)
        if turn == 0 or points < fewest:
            loser, fewest = seat, points
    add_to_trails(position, position.tree, -tree.summer_value)
    tree.crossing = NONE
    return loser == position.status.active


@kernel
def _points_after_summer(position: Position, rules: Rules, seat: int) -> int:
    points = position.players[seat].points
    for trail in range(TRAILS):
        placing = placing_of(position.trails[trail].strengths, position.status.players, seat, Winning.MOST)
        points += 0 if placing == NONE else rules.summer_pays[placing]
    return points


@kernel
def order_next_round(position: Position, rules: Rules) -> None:
    """Sort the players by the tiles just played, keeping the order of ties. The lowest leads."""
    leader, order = position.order[0], position.order
    for turn in range(position.status.players):
        seat, place = _in_tie_order(position, rules, leader, turn), turn
        while place > 0 and position.players[order[place - 1]].last_number > position.players[seat].last_number:
            order[place] = order[place - 1]
            place -= 1
        order[place] = seat
    if not rules.order_by_tile:
        _seat_from(position, order[0])


@kernel
def begin_round(position: Position, rules: Rules) -> None:
    if position.is_reviewed:
        note_standings(position, rules)
    position.round_number += 1
    position.wind = wind_in_round(position, rules, position.round_number)
    note(position.journal, Happening.ROUND, position.order[0], position.round_number, position.wind)


@kernel
def _in_tie_order(position: Position, rules: Rules, leader: int, turn: int) -> int:
    return seat_after(position.status, leader, turn if rules.leader_keeps_ties else turn + 1)


@kernel
def _seat_from(position: Position, leader: int) -> None:
    for place in range(position.status.players):
        position.order[place] = seat_after(position.status, leader, place)
