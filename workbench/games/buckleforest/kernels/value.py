"""What a position is worth to a player: points won, a share of each area's score, and a little for tokens in hand.

The weights were tuned by bots playing each other. They use no `exp`, whose last bit differs between machines.
"""

from workbench.engine.compiled.kernel import implements, kernel
from workbench.engine.kernels import contract
from workbench.engine.kernels.status import seat_after
from workbench.engine.outcome import Ending
from workbench.games.buckleforest.kernels.forecast import Forecast, Scratch, forecast, surroundings_key
from workbench.games.buckleforest.kernels.records import EVERYONE, FIRST_HAND, Position, Rules
from workbench.games.buckleforest.kernels.set_up import is_ahead
from workbench.games.buckleforest.kernels.zones import room_in
from workbench.language.records import NONE

# In points:
WINNING = 15.0  # more than a turn can otherwise gain, yet not so much that one lucky world swamps a search
OWN_TOKEN = 1.0
TOKEN_WITH_TEXT = 0.4  # a neutral that does something, or any token in a rival's hand
OTHER_TOKEN = 0.25
SECRET = 0.03  # a facedown token that the player knows and somebody does not

# Each point of support behind the leader cuts a player's odds to room / (room + GRIP).
GRIP = 3.0
GRIP_IF_CALLED_OFF = 1.5
# Whoever fills an area adds a token and wins ties, which multiplies their odds:
NEXT_TO_FILL = 5.0
SECOND_IN_LINE = 2.0
SECOND_WITH_TWO_FREE = 1.6

SIDE_POINTS_CERTAINTY = 0.7
FEAR_OF_LEADER = 0.5  # how far a player measures against the best rival rather than the average one


@implements(contract.value)
def value(position: Position, rules: Rules, player: int, scratch: Scratch) -> float:
    for seat in range(position.status.players):
        scratch.standings[seat] = position.players[seat].points
    if position.status.ending != Ending.PLAYING:
        return _worth_of_ending(position, rules, player) + _lead(position, player, scratch)
    surroundings = surroundings_key(position, rules)
    for column in range(position.row_length):
        area = position.row[column]
        if area != position.battle.area:
            _share_out(position, area, forecast(position, rules, area, surroundings, scratch), scratch)
    for seat in range(position.status.players):
        if seat != player:
            scratch.standings[seat] += TOKEN_WITH_TEXT * position.zones[FIRST_HAND + seat].count
    return (
        _lead(position, player, scratch) + _worth_of_hand(position, rules, player) + SECRET * _secrets(position, player)
    )


@kernel
def _lead(position: Position, player: int, scratch: Scratch) -> float:
    total, best = 0.0, scratch.standings[seat_after(position.status, player, 1)]
    for seat in range(position.status.players):
        if seat != player:
            total += scratch.standings[seat]
            best = max(best, scratch.standings[seat])
    average = total / (position.status.players - 1)
    return scratch.standings[player] - FEAR_OF_LEADER * best - (1 - FEAR_OF_LEADER) * average


@kernel
def _worth_of_ending(position: Position, rules: Rules, player: int) -> float:
    winners = 0
    for seat in range(position.status.players):
        winners += is_ahead(position, rules, seat)
    return WINNING / winners if is_ahead(position, rules, player) else -WINNING


@kernel
def _worth_of_hand(position: Position, rules: Rules, player: int) -> float:
    worth, token = 0.0, position.zones[FIRST_HAND + player].oldest
    while token != NONE:
        kind = position.tokens[token].kind
        if kind == position.players[player].wizard:
            worth += OWN_TOKEN
        else:
            worth += TOKEN_WITH_TEXT if kind >= rules.wizard_count and rules.kinds[kind].has_text else OTHER_TOKEN
        token = position.tokens[token].after
    return worth


@kernel
def _secrets(position: Position, player: int) -> int:
    count = 0
    for column in range(position.row_length):
        token = position.zones[position.row[column]].oldest
        while token != NONE:
            seen_by = position.tokens[token].seen_by
            count += seen_by != EVERYONE and seen_by >> player & 1 != 0
            token = position.tokens[token].after
    return count


@kernel
def _share_out(position: Position, area: int, outlook: Forecast, scratch: Scratch) -> None:
    """Add to each player's standing what they can expect from this area."""
    status, odds = position.status, scratch.odds
    room = max(1, room_in(position, area))
    fade = room / (room + (GRIP_IF_CALLED_OFF if outlook.is_called_off else GRIP))
    for seat in range(status.players):
        odds[seat] = 1.0
        for _ in range(-outlook.lead[seat]):
            odds[seat] *= fade
    first, second = status.active, seat_after(status, status.active, 1)
    if room == 1 and position.zones[FIRST_HAND + first].count > 0:
        odds[first] *= NEXT_TO_FILL
    if room <= 2 and position.zones[FIRST_HAND + second].count > 0:
        odds[second] *= SECOND_IN_LINE if room == 1 else SECOND_WITH_TWO_FREE
    total = 0.0
    for seat in range(status.players):
        total += odds[seat]
    for seat in range(status.players):
        scratch.standings[seat] += (
            outlook.score * odds[seat] / total + SIDE_POINTS_CERTAINTY * outlook.side_points[seat]
        )
