"""What a position is worth to a player: points won, a share of each area's score, and a little for tokens in hand."""

from workbench.games.buckleforest.kernels.forecast import Forecast, Scratch, forecast, surroundings_key
from workbench.games.buckleforest.kernels.records import EVERYONE, FIRST_HAND, Position, Rules
from workbench.games.buckleforest.kernels.set_up import is_ahead
from workbench.games.buckleforest.kernels.zones import room_in
from workbench.games.kernels import contract
from workbench.games.outcome import Ending
from workbench.kernels.kernel import implements, kernel
from workbench.kernels.records import NONE

W_OWN, W_TEXT, W_DULL, W_STEEP, W_FILL, W_NEAR, W_OFF, W_LEADER, W_SECRET, W_SIDE, W_DECAY, W_FILL2 = range(12)
WINNING = 1e7


@implements(contract.value)
def value(position: Position, rules: Rules, player: int, scratch: Scratch) -> float:
    w = rules.weights[position.players[player].wizard & 1].w
    players = position.status.players
    standings = scratch.standings
    for seat in range(players):
        standings[seat] = position.players[seat].points
    bonus = 0.0
    if position.status.ending == Ending.PLAYING:
        surroundings = surroundings_key(position, rules)
        for column in range(position.row_length):
            area = position.row[column]
            if area != position.battle.area:
                _share_out(position, area, forecast(position, rules, area, surroundings, scratch), scratch, w)
        for seat in range(players):
            if seat != player:
                standings[seat] += w[W_TEXT] * position.zones[FIRST_HAND + seat].count
        standings[player] += _hand_worth(position, rules, player, w)
        for column in range(position.row_length):
            token = position.zones[position.row[column]].oldest
            while token != NONE:
                piece = position.tokens[token]
                if piece.seen_by != EVERYONE and piece.seen_by & (1 << player):
                    bonus += w[W_SECRET]
                token = piece.after
    else:
        winners = 0
        for seat in range(players):
            winners += is_ahead(position, rules, seat)
        bonus = WINNING / winners if is_ahead(position, rules, player) else -WINNING
    total, best = 0.0, -1e9
    for seat in range(players):
        if seat != player:
            total += standings[seat]
            best = max(best, standings[seat])
    return bonus + standings[player] - w[W_LEADER] * best - (1 - w[W_LEADER]) * total / (players - 1)


@kernel
def _hand_worth(position: Position, rules: Rules, player: int, w) -> float:
    worth, scale, token = 0.0, 1.0, position.zones[FIRST_HAND + player].oldest
    while token != NONE:
        kind = position.tokens[token].kind
        if kind == position.players[player].wizard:
            worth += w[W_OWN] * scale
            scale *= w[W_DECAY]
        elif kind >= rules.wizard_count and rules.kinds[kind].has_text:
            worth += w[W_TEXT]
        else:
            worth += w[W_DULL]
        token = position.tokens[token].after
    return worth


@kernel
def _share_out(position: Position, area: int, outlook: Forecast, scratch: Scratch, w) -> None:
    players = position.status.players
    room = max(1, room_in(position, area))
    fade = room / (room + w[W_STEEP] * (w[W_OFF] if outlook.is_called_off else 1.0))
    total = 0.0
    filler = (position.status.active + room - 1) % players
    for seat in range(players):
        weight = 1.0
        for _ in range(-outlook.lead[seat]):
            weight *= fade
        if seat == filler and position.zones[FIRST_HAND + seat].count > 0:
            weight *= 1 + (w[W_FILL] if room == 1 else w[W_FILL2] if room == 2 else 0.0)
        elif room == 1 and seat == (filler + 1) % players:
            weight *= 1 + w[W_NEAR]
        scratch.weights[seat] = weight
        total += weight
    for seat in range(players):
        scratch.standings[seat] += outlook.score * scratch.weights[seat] / total + w[W_SIDE] * outlook.side_points[seat]
