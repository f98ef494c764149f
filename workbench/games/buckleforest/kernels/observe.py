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
    notice_number,
    seats_on,
)
from workbench.games.buckleforest.kernels.knowledge import knows
from workbench.games.buckleforest.kernels.moves import Sort, unpack
from workbench.games.buckleforest.kernels.odds import just_drawn, odds_of_backing, odds_of_own_draw
from workbench.games.buckleforest.kernels.records import DECK, FIRST_HAND, Kind, Position, Rules
from workbench.games.buckleforest.kernels.zones import room_in
from workbench.language.records import NONE

WORK_OF_A_MOVE = 560  # in nanoseconds


class Key(IntEnum):
    TOKENS_LEFT = 1
    AREAS_LEFT = 2
    AREAS_OUT = 3
    ORDER = 4
    TOP = 5
    OF_A_PLAYER = 6
    WIZARD = 7
    HAND = 8
    HELD = 9
    READY = 10
    MARKS = 11
    TILES = 12
    HAND_LIMIT = 13
    SKIPS = 14
    AREA = 15
    SCORE = 16
    ROOM = 17
    AREA_MARKS = 18
    CLOSED = 19
    IN_BATTLE = 20
    LIES = 21
    FACEDOWN = 22
    UNSEEN = 23
    OLDEST = 24
    GAP = 25
    SWAYS = 26
    DRAWN = 27
    OWN_ODDS = 28
    BACKING = 29


@implements(contract.observe)
def observe(position: Position, rules: Rules, player: int, seen: Observation) -> None:
    machine, deck = position.machine, position.zones[DECK]
    if machine.question.is_open:
        seen.question = _component_key(rules, machine.stack[machine.frame + Header.COMPONENT])
    seen.unknown, seen.work = deck.count + position.area_deck_length, WORK_OF_A_MOVE
    seen.draws = machine.chance.drawn + position.shuffles
    notice(seen, Group.TABLE, Key.TOKENS_LEFT, deck.count)
    notice_number(seen, Group.TABLE, Key.AREAS_LEFT, position.area_deck_length)
    notice(seen, Group.TABLE, Key.AREAS_OUT, position.row_length)
    notice(seen, Group.CONTEXT, Key.ORDER, int(position.goes_again))
    if deck.count > 0 and knows(position, player, deck.oldest):
        top = rules.kinds[position.tokens[deck.oldest].kind]
        notice(seen, Group.TABLE, feature(Key.TOP, _identity(position, seen, top, _owner(position, top))), 1)
    drawn = just_drawn(position, player)
    for seat in range(position.status.players):
        if seat == player:
            seen.odds[seat] = odds_of_own_draw(position, player, drawn)
        else:
            seen.odds[seat] = odds_of_backing(position, player, seat, drawn)
        _notice_player(position, rules, seen, seat, drawn if seat == player else 0)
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
def _in_line(position: Position, seen: Observation, seat: int) -> int:
    """0 for the player. Rivals count from whoever's turn it is, so a change of turn order needs little learning."""
    place, active = seats_on(seen, seat), seats_on(seen, position.status.active)
    if place == 0 or active <= 1:
        return place
    return place - active + (1 if place >= active else position.status.players)


@inlined
def _owner(position: Position, kind: Kind) -> int:
    """The seat whose wizard's token it is, or for whose wizard it is made; else NONE."""
    for seat in range(position.status.players if kind.wizard != NONE else 0):
        if position.players[seat].wizard == kind.wizard:
            return seat
    return NONE


@inlined
def _identity(position: Position, seen: Observation, kind: Kind, owner: int) -> int:
    """A wizard's token, or one made for a wizard, is known by whose it is."""
    if owner == NONE:
        return kind.key
    return feature(feature(Key.OF_A_PLAYER, _in_line(position, seen, owner)), kind.family_key)


@kernel
def _notice_player(position: Position, rules: Rules, seen: Observation, seat: int, drawn: int) -> None:
    player, group, hand = position.players[seat], group_of(seen, seat), position.zones[FIRST_HAND + seat]
    seen.scores[seat] = player.points
    notice(seen, group, Key.HAND, hand.count)
    notice(seen, group, Key.MARKS, player.marks)
    notice(seen, group, Key.TILES, player.tiles)
    notice(seen, group, Key.HAND_LIMIT, player.hand_limit - rules.hand_limit)
    notice(seen, group, Key.DRAWN, drawn)
    notice(seen, group, Key.OWN_ODDS, drawn * seen.odds[seat])
    token, own, unknown, viewer = hand.oldest, 0, drawn, seen.player
    for _ in range(hand.count - drawn):
        piece = position.tokens[token]
        if not knows(position, viewer, token):
            unknown += 1
        elif piece.kind == player.wizard:
            own += 1
        else:
            kind = rules.kinds[piece.kind]
            notice(seen, group, feature(Key.HELD, _identity(position, seen, kind, _owner(position, kind))), 1)
        token = piece.after
    seen.unknown += unknown
    if seat == viewer or own > 0:
        notice_number(seen, group, Key.HELD, own)
    in_line = _in_line(position, seen, seat)
    if seat != viewer:
        notice(seen, group, Key.BACKING, unknown * seen.odds[seat])
        own += (unknown * seen.odds[seat] + 50) // 100
    notice(seen, Group.TABLE, feature(Key.MARKS, in_line), player.marks)
    # These colour every area, whose worth hangs on who has the tokens and the power to finish it.
    notice(seen, Group.CONTEXT, feature(feature(Key.READY, in_line), min(hand.count, 3) * 4 + min(own, 2)), 1)
    notice(seen, Group.CONTEXT, feature(feature(Key.WIZARD, int(seat == viewer)), rules.kinds[player.wizard].key), 1)
    notice(seen, Group.CONTEXT, feature(Key.SKIPS, in_line), int(player.skips_turn))


@kernel
def _notice_area(position: Position, rules: Rules, seen: Observation, number: int) -> None:
    area, zone, place = position.areas[number], position.zones[number], new_place(seen)
    notice(seen, place, feature(Key.AREA, rules.tiles[number].key), 1)
    notice(seen, place, Key.SCORE, area.score)
    notice(seen, place, feature(Key.ROOM, room_in(position, number)), 1)
    notice(seen, place, Key.AREA_MARKS, area.marks)
    notice(seen, place, Key.CLOSED, area.closed_to >> seen.player & 1)
    notice(seen, place, Key.IN_BATTLE, int(position.battle.area == number))
    token, has_neutrals = zone.oldest, False
    while token != NONE:
        has_neutrals |= _notice_token(position, rules, seen, place, token, token == zone.oldest)
        token = position.tokens[token].after
    if zone.count > 0:
        own, best, rival = _close_tally(position, seen)
        standing = feature(feature(Key.GAP, rival), min(max(own - best, -2), 2))
        notice(seen, place, feature(standing, min(room_in(position, number), 4)), area.score)
        if has_neutrals:
            ahead = min(max(own - best, -1), 1)
            _notice_neutrals(position, rules, seen, place, number, feature(ahead, int(min(own, best) > 0)))


@inlined
def _notice_token(position: Position, rules: Rules, seen: Observation, place: int, token: int, is_oldest: bool) -> bool:
    """Tallies it for the player whom it is likely to support, and says whether it is known to be neutral."""
    piece, is_neutral = position.tokens[token], False
    placer = _in_line(position, seen, piece.placer) if piece.placer != NONE else NONE
    if knows(position, seen.player, token):
        kind, everyone = rules.kinds[piece.kind], (1 << position.status.players) - 1
        owner, is_neutral = _owner(position, kind), kind.wizard == NONE
        identity, supported = _identity(position, seen, kind, owner), owner if piece.kind == kind.wizard else NONE
        notice(seen, place, feature(Key.LIES, identity), 1)
        if not piece.faceup:
            is_secret = piece.seen_by & everyone != everyone
            notice(seen, place, feature(feature(Key.FACEDOWN, identity), int(is_secret)), 1)
    else:
        identity, supported = feature(Key.UNSEEN, placer), int(piece.placer)
        notice(seen, place, identity, 1)
        notice(seen, place, feature(Key.BACKING, placer), seen.odds[supported] if placer > 0 else 0)
        seen.unknown += 1
    notice(seen, place, feature(Key.OLDEST, identity), int(is_oldest))
    if supported != NONE:
        seen.tally[supported] += 1
    return is_neutral


@inlined
def _close_tally(position: Position, seen: Observation) -> tuple[int, int, int]:
    """The player's tally, the best rival's, and that rival's place in line. The tally is cleared."""
    own, best, rival = seen.tally[seen.player], 0, seen.player
    for seat in range(position.status.players):
        if seat != seen.player and seen.tally[seat] > best:
            best, rival = seen.tally[seat], seat
        seen.tally[seat] = 0
    return own, best, _in_line(position, seen, rival)


@inlined
def _notice_neutrals(position: Position, rules: Rules, seen: Observation, place: int, area: int, contest: int) -> None:
    """Each with how the contest there stands, since a token that upsets a battle helps only whoever is behind."""
    token = position.zones[area].oldest
    while token != NONE:
        kind = rules.kinds[position.tokens[token].kind]
        if knows(position, seen.player, token) and kind.wizard == NONE:
            notice(seen, place, feature(feature(Key.SWAYS, contest), kind.key), position.areas[area].score)
        token = position.tokens[token].after


@implements(contract.move_in_context)
def move_in_context(position: Position, rules: Rules, move: int) -> int:
    """Only for placing a token where that starts no battle."""
    sort, area, _ = unpack(move)
    if (sort != Sort.PLACE_DOWN and sort != Sort.PLACE_UP) or room_in(position, area) == 1:
        return 0
    return feature(move, position.zones[area].count)


@implements(contract.is_mid_action)
def is_mid_action(position: Position, rules: Rules) -> bool:
    return position.machine.question.is_open
