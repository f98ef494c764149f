"""Moving tokens between zones, with all that players learn as they go."""

from workbench.engine.compiled.chance import mix, sort_by_key
from workbench.engine.compiled.kernel import kernel
from workbench.engine.kernels.status import note
from workbench.games.buckleforest.kernels import knowledge, review
from workbench.games.buckleforest.kernels.records import DECK, DISCARD, EVERYONE, FIRST_HAND, Happening, Position, Rules
from workbench.games.buckleforest.limits import LARGEST_HAND, MOST_AREAS
from workbench.language.records import NONE


@kernel
def is_area(zone: int) -> bool:
    return zone < MOST_AREAS


@kernel
def is_hand(zone: int) -> bool:
    return FIRST_HAND <= zone < DECK


@kernel
def room_in(position: Position, area: int) -> int:
    return max(0, position.areas[area].capacity - position.zones[area].count)


@kernel
def room_in_hand(position: Position, player: int) -> int:
    return max(0, position.players[player].hand_limit - position.zones[FIRST_HAND + player].count)


@kernel
def can_draw(position: Position, rules: Rules, player: int) -> bool:
    has_tokens = position.zones[DECK].count > 0 or (rules.reshuffles and position.zones[DISCARD].count > 0)
    return has_tokens and room_in_hand(position, player) > 0


@kernel
def empty_zone(position: Position, zone: int) -> None:
    position.zones[zone].oldest = position.zones[zone].newest = NONE
    position.zones[zone].count = 0


@kernel
def link(position: Position, token: int, zone: int, after: int) -> None:
    """Put a token that is in no zone into one, just ahead of `after`, or last if that is NONE."""
    piece, home = position.tokens[token], position.zones[zone]
    before = home.newest if after == NONE else position.tokens[after].before
    piece.zone, piece.before, piece.after = zone, before, after
    if before == NONE:
        home.oldest = token
    else:
        position.tokens[before].after = token
    if after == NONE:
        home.newest = token
    else:
        position.tokens[after].before = token
    home.count += 1


@kernel
def _unlink(position: Position, token: int) -> None:
    piece = position.tokens[token]
    home = position.zones[piece.zone]
    if piece.before == NONE:
        home.oldest = piece.after
    else:
        position.tokens[piece.before].after = piece.after
    if piece.after == NONE:
        home.newest = piece.before
    else:
        position.tokens[piece.after].before = piece.before
    home.count -= 1
    piece.zone = NONE


@kernel
def relocate(position: Position, rules: Rules, token: int, zone: int) -> None:
    """Move a token to the end of a zone. Only between areas does it keep its face and placer."""
    piece = position.tokens[token]
    origin = piece.zone
    note(position.journal, Happening.TOKEN_MOVED, piece.kind, origin, zone)
    if position.is_reviewed:
        review.note_move(position, token, origin, zone)
    if is_hand(origin):
        knowledge.note_leaving_hand(position, token, origin - FIRST_HAND)
    _unlink(position, token)
    if zone >= DISCARD:
        knowledge.learn(position, token, EVERYONE)
    elif zone == DECK:
        knowledge.note_entering_deck(position, rules, token)
    elif is_hand(zone):
        knowledge.note_entering_hand(position, token, zone - FIRST_HAND)
    if origin == DECK:
        knowledge.note_leaving_deck(position, token)
    if is_area(zone):
        position.battle_may_be_due = True
    else:
        piece.faceup, piece.placer = False, NONE
    piece.silenced, piece.bans = False, 0
    link(position, token, zone, NONE)
    position.modifiers_are_stale = rules.has_standing_modifiers


@kernel
def raise_to_top(position: Position, token: int) -> None:
    _unlink(position, token)
    link(position, token, DECK, position.zones[DECK].oldest)


@kernel
def set_face(position: Position, rules: Rules, token: int, faceup: bool) -> None:
    piece = position.tokens[token]
    piece.faceup = faceup
    if faceup:
        knowledge.learn(position, token, EVERYONE)
    note(position.journal, Happening.TOKEN_TURNED, piece.kind, piece.zone, int(faceup))
    position.modifiers_are_stale = rules.has_standing_modifiers


@kernel
def discard_all(position: Position, rules: Rules, area: int) -> None:
    while position.zones[area].count > 0:
        relocate(position, rules, position.zones[area].oldest, DISCARD)


@kernel
def draw_tokens(position: Position, rules: Rules, player: int, amount: int) -> None:
    for _ in range(min(amount, room_in_hand(position, player))):
        if position.zones[DECK].count == 0:
            restock_deck(position, rules)
        if position.zones[DECK].count == 0:
            return
        top = position.zones[DECK].oldest
        if player == position.mover and not knowledge.knows(position, player, top):
            position.just_drawn = min(position.just_drawn + 1, LARGEST_HAND)
        relocate(position, rules, top, FIRST_HAND + player)


@kernel
def restock_deck(position: Position, rules: Rules) -> None:
    """Shuffle the discard pile and put it under the deck, if the rulings allow."""
    first = position.zones[DISCARD].oldest
    if not rules.reshuffles or first == NONE:
        return
    if position.zones[DECK].count == 0:
        knowledge.note_deck_ceiling(position, rules, 0)
        note_new_deck(position, DISCARD)
    token = first
    while token != NONE:
        knowledge.note_entering_deck(position, rules, token)
        token = position.tokens[token].after
    shuffle_into_deck(position, rules, DISCARD)
    position.modifiers_are_stale = rules.has_standing_modifiers


@kernel
def note_new_deck(position: Position, zone: int) -> None:
    """Everyone must know what the zone holds."""
    for seat in range(position.status.players):
        player, own = position.players[seat], 0
        for token in range(position.token_count):
            own += position.tokens[token].zone == zone and position.tokens[token].kind == player.wizard
        player.percent_of_deck = 100 * own // max(position.zones[zone].count, 1)


@kernel
def shuffle_into_deck(position: Position, rules: Rules, zone: int) -> None:
    """Each token's place depends on its kind and its number among them, so similar packs get similar deals."""
    seed = mix(position.deal_seed, position.shuffles)
    position.shuffles += 1
    for kind in range(rules.kind_count):
        position.spare_counts[kind] = 0
    count, token = position.zones[zone].count, position.zones[zone].oldest
    for index in range(count):
        kind = position.tokens[token].kind
        position.spare_counts[kind] += 1
        position.spare_keys[index] = mix(seed ^ rules.kinds[kind].key, position.spare_counts[kind])
        position.spare_items[index] = token
        token = position.tokens[token].after
    sort_by_key(position.spare_keys, position.spare_items, count)
    empty_zone(position, zone)
    for index in range(count):
        position.tokens[position.spare_items[index]].seen_by = 0
        link(position, position.spare_items[index], DECK, NONE)
    note(position.journal, Happening.SHUFFLE, zone, 0, 0)
