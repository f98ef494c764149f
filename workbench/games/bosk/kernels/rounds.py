"""Who leads each round of autumn, and who follows."""

from workbench.engine.compiled.kernel import kernel
from workbench.engine.kernels.status import note, seat_after
from workbench.games.bosk.kernels.board import wind_in_round
from workbench.games.bosk.kernels.records import Happening, Position, Rules
from workbench.games.bosk.kernels.review import note_standings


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
