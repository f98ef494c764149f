"""The kernel of each verb in `language/verbs.py`, and of the tests of what it can work on."""

from workbench.engine.compiled.kernel import kernel
from workbench.engine.effects.machine import bound, in_range, trigger
from workbench.games.buckleforest.kernels import battle, knowledge, table, zones
from workbench.games.buckleforest.kernels.records import (
    DECK,
    DISCARD,
    EVERYONE,
    FIRST_HAND,
    REMOVED,
    Ban,
    BattleStep,
    Position,
    Rules,
)
from workbench.games.buckleforest.kernels.triggers import queue_own_text
from workbench.games.buckleforest.language.triggers import When
from workbench.language.instructions import NO_SCRIPT
from workbench.language.records import NONE
from workbench.language.words import Slot


@kernel
def is_allowed(position: Position, token: int, ban: int) -> bool:
    """Whether the running effect may do that to the token."""
    piece = position.tokens[token]
    is_own_text = token == bound(position.machine, Slot.THIS)
    return piece.zone != REMOVED and piece.bans & (ban if is_own_text else ban | Ban.OTHERS) == 0


@kernel
def may_draw(position: Position, rules: Rules, player: int) -> bool:
    return zones.can_draw(position, rules, player)


@kernel
def draw(position: Position, rules: Rules, amount: int, player: int) -> None:
    zones.draw_tokens(position, rules, player, amount)


@kernel
def has_hand_room(position: Position, rules: Rules, player: int) -> bool:
    return zones.room_in_hand(position, player) > 0


@kernel
def may_remove(position: Position, rules: Rules, token: int) -> bool:
    return is_allowed(position, token, Ban.REMOVING)


@kernel
def take(position: Position, rules: Rules, token: int, player: int) -> None:
    if position.tokens[token].zone != FIRST_HAND + player:
        zones.relocate(position, rules, token, FIRST_HAND + player)


@kernel
def may_discard(position: Position, rules: Rules, token: int) -> bool:
    return position.tokens[token].zone != DISCARD and is_allowed(position, token, Ban.REMOVING)


@kernel
def discard(position: Position, rules: Rules, token: int) -> None:
    if zones.is_area(position.tokens[token].zone):
        queue_own_text(position, rules, token, When.ON_DISCARD, position.tokens[token].zone)
    zones.relocate(position, rules, token, DISCARD)


@kernel
def remove(position: Position, rules: Rules, token: int) -> None:
    zones.relocate(position, rules, token, REMOVED)


@kernel
def put_under_deck(position: Position, rules: Rules, token: int) -> None:
    zones.relocate(position, rules, token, DECK)


@kernel
def put_on_deck(position: Position, rules: Rules, token: int) -> None:
    zones.relocate(position, rules, token, DECK)
    zones.raise_to_top(position, token)


@kernel
def shuffle_deck(position: Position, rules: Rules) -> None:
    zones.shuffle_into_deck(position, rules, DECK)


@kernel
def may_move(position: Position, rules: Rules, token: int) -> bool:
    return is_allowed(position, token, Ban.MOVING)


@kernel
def move(position: Position, rules: Rules, token: int, area: int) -> None:
    piece = position.tokens[token]
    if piece.zone == area:
        return
    if not zones.is_area(piece.zone):
        you = bound(position.machine, Slot.YOU)
        piece.placer = position.status.active if you == NONE else you
    was_faceup = piece.faceup
    table.put_in_area(position, rules, token, area)
    if was_faceup:
        queue_own_text(position, rules, token, When.ON_MOVED, area)


@kernel
def may_swap(position: Position, rules: Rules, token: int) -> bool:
    return zones.is_area(position.tokens[token].zone) and is_allowed(position, token, Ban.MOVING)


@kernel
def may_swap_with(position: Position, rules: Rules, token: int, first: int) -> bool:
    return may_swap(position, rules, token) and position.tokens[token].zone != position.tokens[first].zone


@kernel
def swap(position: Position, rules: Rules, first: int, second: int) -> None:
    first_area, second_area = position.tokens[first].zone, position.tokens[second].zone
    move(position, rules, second, first_area)
    move(position, rules, first, second_area)


@kernel
def allows_face(position: Position, rules: Rules, faceup: int, area: int) -> bool:
    return table.allows_face(position, area, faceup != 0)


@kernel
def may_place_in(position: Position, rules: Rules, area: int, player: int) -> bool:
    has_room = position.areas[area].column != NONE and zones.room_in(position, area) > 0
    return has_room and table.is_open_to(position, area, player)


@kernel
def place(position: Position, rules: Rules, token: int, area: int, faceup: int, player: int) -> None:
    table.place_token(position, rules, token, area, faceup != 0, player)


@kernel
def may_turn(position: Position, rules: Rules, token: int) -> bool:
    zone = position.tokens[token].zone
    return zones.is_area(zone) and zone != position.battle.area and is_allowed(position, token, Ban.TURNING)


@kernel
def may_turn_up(position: Position, rules: Rules, token: int) -> bool:
    return not position.tokens[token].faceup and may_turn(position, rules, token)


@kernel
def may_turn_down(position: Position, rules: Rules, token: int) -> bool:
    return position.tokens[token].faceup and may_turn(position, rules, token)


@kernel
def turn_up(position: Position, rules: Rules, token: int) -> None:
    zones.set_face(position, rules, token, True)
    queue_own_text(position, rules, token, When.ON_TURNED_UP, position.tokens[token].zone)


@kernel
def turn_down(position: Position, rules: Rules, token: int) -> None:
    zones.set_face(position, rules, token, False)


@kernel
def turn_over(position: Position, rules: Rules, token: int) -> None:
    if position.tokens[token].faceup:
        turn_down(position, rules, token)
    else:
        turn_up(position, rules, token)


@kernel
def may_look(position: Position, rules: Rules, token: int) -> bool:
    return is_allowed(position, token, Ban.LOOKING)


@kernel
def look(position: Position, rules: Rules, token: int, player: int) -> None:
    knowledge.learn(position, token, 1 << player)


@kernel
def show(position: Position, rules: Rules, token: int) -> None:
    knowledge.learn(position, token, EVERYONE)


@kernel
def gain(position: Position, rules: Rules, amount: int, player: int) -> None:
    table.award(position, player, amount)


@kernel
def lose(position: Position, rules: Rules, amount: int, player: int) -> None:
    table.award(position, player, -amount)


@kernel
def swap_points(position: Position, rules: Rules, other: int, player: int) -> None:
    gap = position.players[other].points - position.players[player].points
    if gap != 0:
        table.award(position, player, gap)
        table.award(position, other, -gap)


@kernel
def extra_turn(position: Position, rules: Rules) -> None:
    position.goes_again = True


@kernel
def draw_area(position: Position, rules: Rules, amount: int) -> None:
    table.reveal_areas(position, rules, amount)


@kernel
def is_idle(position: Position, rules: Rules, area: int) -> bool:
    return position.areas[area].column != NONE and area != position.battle.area


@kernel
def discard_area(position: Position, rules: Rules, area: int) -> None:
    table.clear_area(position, rules, area)


@kernel
def call_battle(position: Position, rules: Rules, area: int) -> None:
    position.areas[area].called = position.battle_may_be_due = True


@kernel
def give_support(position: Position, rules: Rules, amount: int, player: int) -> None:
    battle.add_support(position, player, amount)


@kernel
def may_silence(position: Position, rules: Rules, token: int) -> bool:
    return position.tokens[token].zone == position.battle.area and is_allowed(position, token, 0)


@kernel
def silence(position: Position, rules: Rules, token: int) -> None:
    position.tokens[token].silenced = True


@kernel
def end_battle(position: Position, rules: Rules) -> None:
    position.battle.step = BattleStep.CALLED_OFF


@kernel
def skip_turn(position: Position, rules: Rules, player: int) -> None:
    position.players[player].skips_turn = True


@kernel
def mark_area(position: Position, rules: Rules, amount: int, area: int) -> None:
    position.areas[area].marks = max(0, in_range(position.status, position.areas[area].marks + amount))


@kernel
def mark_player(position: Position, rules: Rules, amount: int, player: int) -> None:
    position.players[player].marks = max(0, in_range(position.status, position.players[player].marks + amount))


@kernel
def may_use_power(position: Position, rules: Rules, token: int) -> bool:
    piece = position.tokens[token]
    return piece.faceup and rules.program.components[piece.kind].starts[When.ON_FACEUP] != NO_SCRIPT


@kernel
def use_power(position: Position, rules: Rules, token: int, player: int) -> None:
    piece = position.tokens[token]
    trigger(position, rules, piece.kind, When.ON_FACEUP, (player, token, piece.zone, NONE, 0))
