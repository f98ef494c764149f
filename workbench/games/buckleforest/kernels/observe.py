"""What a player sees, for bots that learn. Nothing here says what anything is worth."""

from enum import IntEnum

from workbench.engine.compiled.kernel import implements, inlined, kernel
from workbench.engine.effects.machine import Header
from workbench.engine.kernels import contract
from workbench.engine.kernels.observation import (
    Group,
    Observation,
    feature,
    group_of,
    new_place,
    notice,
    notice_majority,
    notice_number,
    seats_on,
)
from workbench.engine.kernels.status import seat_after
from workbench.games.buckleforest.kernels.knowledge import knows
from workbench.games.buckleforest.kernels.records import DECK, FIRST_HAND, Position, Rules
from workbench.games.buckleforest.kernels.zones import room_in
from workbench.language.records import NONE

WORK_OF_A_MOVE = 500  # in nanoseconds


class Key(IntEnum):
    TOKENS_LEFT = 1
    AREAS_LEFT = 2
    AREAS_OUT = 3
    ORDER = 4
    HAND = 5
    HELD = 6
    MARKS = 7
    TILES = 8
    HAND_LIMIT = 9
    WIZARD = 10
    AREA = 11
    ROOM = 12
    SCORE = 13
    AREA_MARKS = 14
    CLOSED = 15
    LIES = 16
    PLACED = 17
    OLDEST = 18
    TOP = 20
    IN_BATTLE = 21
    SKIPS = 22
    UNSEEN = 23
    FACEUP = 19
    OF_A_PLAYER = 24


@implements(contract.observe)
def observe(position: Position, rules: Rules, player: int, seen: Observation) -> None:
    machine, deck = position.machine, position.zones[DECK]
    if machine.question.is_open:
        seen.question = _component_key(rules, machine.stack[machine.frame + Header.COMPONENT])
    seen.unknown, seen.work = deck.count + position.area_deck_length, WORK_OF_A_MOVE
    seen.draws = machine.chance.drawn + position.shuffles
    notice(seen, Group.TABLE, Key.TOKENS_LEFT, deck.count)
    notice_number(seen, Group.TABLE, Key.AREAS_LEFT, position.area_deck_length)
    notice_number(seen, Group.TABLE, Key.AREAS_OUT, position.row_length)
    notice(seen, Group.CONTEXT, Key.ORDER, int(position.goes_again))
    if deck.count > 0 and knows(position, player, deck.oldest):
        notice(seen, Group.TABLE, feature(Key.TOP, _identity(position, rules, seen, deck.oldest)), 1)
    for seat in range(position.status.players):
        _notice_player(position, rules, seen, seat)
    for column in range(position.row_length):
        _notice_area(position, rules, seen, position.row[column])


@inlined
def _component_key(rules: Rules, component: int) -> int:
    if component >= rules.first_rule_component:
        return component - rules.first_rule_component + 1
    if component >= rules.first_area_component:
        return rules.tiles[component - rules.first_area_component].key
    if component >= rules.first_wizard_component:
        return rules.kinds[component - rules.first_wizard_component].key + 1
    return rules.kinds[component].key


@inlined
def _identity(position: Position, rules: Rules, seen: Observation, token: int) -> int:
    """A wizard's token, or one made for a wizard, is known by whose it is."""
    if not knows(position, seen.player, token):
        return Key.UNSEEN
    kind = rules.kinds[position.tokens[token].kind]
    for seat in range(position.status.players if kind.wizard != NONE else 0):
        if position.players[seat].wizard == kind.wizard:
            return feature(feature(Key.OF_A_PLAYER, kind.family_key), seats_on(seen, seat))
    return kind.key


@kernel
def _notice_player(position: Position, rules: Rules, seen: Observation, seat: int) -> None:
    player, group, hand = position.players[seat], group_of(seen, seat), position.zones[FIRST_HAND + seat]
    seen.scores[seat], wizard = player.points, rules.kinds[player.wizard].key
    notice(seen, group, feature(Key.WIZARD, wizard), 1)
    notice_number(seen, group, Key.HAND, hand.count)
    notice(seen, Group.TABLE, feature(Key.MARKS, group), player.marks)
    notice(seen, group, Key.MARKS, player.marks)
    notice(seen, group, Key.TILES, player.tiles)
    notice(seen, group, Key.HAND_LIMIT, player.hand_limit - rules.hand_limit)
    notice(seen, Group.CONTEXT, feature(Key.SKIPS, group), int(player.skips_turn))
    token, own = hand.oldest, 0
    while token != NONE:
        if not knows(position, seen.player, token):
            seen.unknown += 1
        elif position.tokens[token].kind == player.wizard:
            own += 1
        else:
            notice(seen, group, feature(Key.HELD, _identity(position, rules, seen, token)), 1)
        token = position.tokens[token].after
    notice_number(seen, group, Key.HELD, own)


@kernel
def _notice_area(position: Position, rules: Rules, seen: Observation, number: int) -> None:
    area, zone, place = position.areas[number], position.zones[number], new_place(seen)
    notice(seen, place, feature(Key.AREA, rules.tiles[number].key), 1)
    notice(seen, place, Key.SCORE, area.score)
    notice(seen, place, feature(Key.ROOM, room_in(position, number)), 1)
    notice(
        seen,
        place,
        feature(
            feature(Key.ROOM, room_in(position, number)),
            seats_on(seen, seat_after(position.status, position.status.active, int(position.machine.question.is_open))),
        ),
        1,
    )
    notice(seen, place, Key.AREA_MARKS, area.marks)
    notice(seen, place, Key.CLOSED, area.closed_to >> seen.player & 1)
    notice(seen, place, Key.IN_BATTLE, int(position.battle.area == number))
    token, everyone = zone.oldest, (1 << position.status.players) - 1
    while token != NONE:
        piece, identity = position.tokens[token], _identity(position, rules, seen, token)
        notice(seen, place, feature(Key.LIES, identity), 1)
        notice(seen, place, feature(Key.FACEUP, identity), int(piece.faceup))
        is_secret = piece.seen_by & everyone != everyone
        placer = seats_on(seen, piece.placer) if piece.placer != NONE else NONE
        notice(seen, place, feature(feature(Key.PLACED, placer), int(identity == Key.UNSEEN)), int(is_secret))
        notice(seen, place, feature(Key.OLDEST, identity), int(token == zone.oldest))
        seen.unknown += identity == Key.UNSEEN
        for seat in range(position.status.players):
            is_likely = piece.placer == seat if identity == Key.UNSEEN else piece.kind == position.players[seat].wizard
            seen.tally[seat] += is_likely
        token = piece.after
    notice_majority(seen, place, area.score)


@implements(contract.is_mid_action)
def is_mid_action(position: Position, rules: Rules) -> bool:
    return position.machine.question.is_open
