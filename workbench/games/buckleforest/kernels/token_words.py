"""The kernels of the words in `language/attributes.py` that concern tokens and where they lie."""

from workbench.engine.compiled.kernel import kernel
from workbench.engine.effects.machine import is_watching, list_item
from workbench.games.buckleforest.kernels import zones
from workbench.games.buckleforest.kernels.battle import player_of
from workbench.games.buckleforest.kernels.records import DECK, DISCARD, FIRST_HAND, WHOLE_TABLE, Ban, Position, Rules
from workbench.games.buckleforest.kernels.verbs import is_allowed
from workbench.games.buckleforest.limits import LARGEST_SCORE
from workbench.language.records import NONE


@kernel
def _list_zone(position: Position, zone: int, amount: int) -> None:
    token = position.zones[zone].oldest
    for _ in range(min(amount, position.zones[zone].count)):
        list_item(position, token)
        token = position.tokens[token].after


@kernel
def tokens_in(position: Position, rules: Rules, place: int) -> None:
    if place == WHOLE_TABLE:
        for column in range(position.row_length):
            _list_zone(position, position.row[column], position.token_count)
    else:
        _list_zone(position, place, position.token_count)


@kernel
def top_of_deck(position: Position, rules: Rules, amount: int) -> None:
    if position.zones[DECK].count < amount:
        zones.restock_deck(position, rules)
    _list_zone(position, DECK, amount)


@kernel
def both_faces(position: Position, rules: Rules) -> None:
    list_item(position, False)
    list_item(position, True)


@kernel
def table(position: Position, rules: Rules) -> int:
    return WHOLE_TABLE


@kernel
def deck(position: Position, rules: Rules) -> int:
    return DECK


@kernel
def discard_pile(position: Position, rules: Rules) -> int:
    return DISCARD


@kernel
def hand(position: Position, rules: Rules, player: int) -> int:
    return FIRST_HAND + player


@kernel
def faceup(position: Position, rules: Rules, token: int) -> bool:
    return position.tokens[token].faceup


@kernel
def facedown(position: Position, rules: Rules, token: int) -> bool:
    return zones.is_area(position.tokens[token].zone) and not position.tokens[token].faceup


@kernel
def _shown_kind(position: Position, rules: Rules, token: int) -> int:
    """To effects a facedown token has no kind, so that neither options nor outcomes give it away."""
    is_hidden = facedown(position, rules, token) and not is_watching(position.machine, rules)
    return NONE if is_hidden else position.tokens[token].kind


@kernel
def neutral(position: Position, rules: Rules, token: int) -> bool:
    return _shown_kind(position, rules, token) >= rules.wizard_count


@kernel
def coloured(position: Position, rules: Rules, token: int) -> bool:
    return 0 <= _shown_kind(position, rules, token) < rules.wizard_count


@kernel
def kind(position: Position, rules: Rules, wanted: int, token: int) -> bool:
    shown = _shown_kind(position, rules, token)
    return shown != NONE and (shown == wanted or rules.kinds[shown].family == wanted)


@kernel
def same_kind(position: Position, rules: Rules, model: int, token: int) -> bool:
    return NONE != _shown_kind(position, rules, token) == _shown_kind(position, rules, model)


@kernel
def colour(position: Position, rules: Rules, player: int, token: int) -> bool:
    return _shown_kind(position, rules, token) == position.players[player].wizard


@kernel
def placed_by(position: Position, rules: Rules, player: int, token: int) -> bool:
    return position.tokens[token].placer == player


@kernel
def lies_in(position: Position, rules: Rules, place: int, token: int) -> bool:
    zone = position.tokens[token].zone
    return zones.is_area(zone) if place == WHOLE_TABLE else zone == place


@kernel
def placer(position: Position, rules: Rules, token: int) -> int:
    return position.tokens[token].placer


@kernel
def its_wizard(position: Position, rules: Rules, token: int) -> int:
    shown = _shown_kind(position, rules, token)
    return NONE if shown == NONE else player_of(position, rules.kinds[shown].wizard)


@kernel
def area_of(position: Position, rules: Rules, token: int) -> int:
    zone = position.tokens[token].zone
    return zone if zones.is_area(zone) else NONE


@kernel
def order(position: Position, rules: Rules, token: int) -> int:
    count = 0
    if zones.is_area(position.tokens[token].zone):
        while token != NONE:
            count, token = count + 1, position.tokens[token].before
    return count


@kernel
def strength(position: Position, rules: Rules, token: int) -> int:
    if not coloured(position, rules, token):
        return 0
    piece = position.tokens[token]
    return piece.strength if piece.zone == position.battle.area else rules.kinds[piece.kind].strength


@kernel
def set_strength(position: Position, rules: Rules, token: int, value: int) -> None:
    if position.tokens[token].zone == position.battle.area and is_allowed(position, token, 0):
        position.tokens[token].strength = max(-LARGEST_SCORE, min(value, LARGEST_SCORE))


@kernel
def _set_ban(position: Position, token: int, ban: int, banned: bool) -> None:
    piece = position.tokens[token]
    # Immunity is settled first, so that it does not depend on which of two components is older.
    if zones.is_area(piece.zone) and (ban == Ban.OTHERS or is_allowed(position, token, 0)):
        piece.bans = piece.bans | ban if banned else piece.bans & ~ban


@kernel
def immune(position: Position, rules: Rules, token: int) -> bool:
    return position.tokens[token].bans & Ban.OTHERS != 0


@kernel
def set_immune(position: Position, rules: Rules, token: int, value: int) -> None:
    _set_ban(position, token, Ban.OTHERS, value != 0)


@kernel
def can_be_turned(position: Position, rules: Rules, token: int) -> bool:
    return position.tokens[token].bans & Ban.TURNING == 0


@kernel
def set_can_be_turned(position: Position, rules: Rules, token: int, value: int) -> None:
    _set_ban(position, token, Ban.TURNING, value == 0)


@kernel
def can_be_seen(position: Position, rules: Rules, token: int) -> bool:
    return position.tokens[token].bans & Ban.LOOKING == 0


@kernel
def set_can_be_seen(position: Position, rules: Rules, token: int, value: int) -> None:
    _set_ban(position, token, Ban.LOOKING, value == 0)


@kernel
def can_be_moved(position: Position, rules: Rules, token: int) -> bool:
    return position.tokens[token].bans & Ban.MOVING == 0


@kernel
def set_can_be_moved(position: Position, rules: Rules, token: int, value: int) -> None:
    _set_ban(position, token, Ban.MOVING, value == 0)


@kernel
def can_be_removed(position: Position, rules: Rules, token: int) -> bool:
    return position.tokens[token].bans & Ban.REMOVING == 0


@kernel
def set_can_be_removed(position: Position, rules: Rules, token: int, value: int) -> None:
    _set_ban(position, token, Ban.REMOVING, value == 0)
