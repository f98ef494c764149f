"""The row of areas, and putting tokens in them."""

from workbench.engine.compiled.kernel import kernel
from workbench.engine.effects.machine import in_range
from workbench.engine.kernels.status import note
from workbench.games.buckleforest.kernels import review
from workbench.games.buckleforest.kernels.knowledge import learn
from workbench.games.buckleforest.kernels.records import Count, Happening, Position, Rules
from workbench.games.buckleforest.kernels.triggers import announce, queue_modifiers, queue_own_text
from workbench.games.buckleforest.kernels.zones import discard_all, relocate, set_face
from workbench.games.buckleforest.language.nouns import FaceRule, Layer
from workbench.games.buckleforest.language.triggers import When
from workbench.language.records import NONE


@kernel
def restore_area(position: Position, rules: Rules, area: int) -> None:
    """Back to what is printed on the tile."""
    position.areas[area].capacity = rules.tiles[area].capacity
    position.areas[area].score = rules.tiles[area].score
    position.areas[area].placing = FaceRule.ANY
    position.areas[area].closed_to = 0


@kernel
def lay_area(position: Position, rules: Rules, area: int) -> None:
    position.areas[area].column = position.row_length
    position.row[position.row_length] = area
    position.row_length += 1
    position.modifiers_are_stale = rules.has_standing_modifiers
    note(position.journal, Happening.AREA_DRAWN, area, 0, 0)
    if position.is_reviewed:
        position.review.areas[area].drawn = 1


@kernel
def reveal_areas(position: Position, rules: Rules, amount: int) -> None:
    """Draw tiles onto the right end of the row. When all are down, their texts run from the left."""
    first = position.row_length
    for _ in range(min(amount, position.area_deck_length)):
        position.area_deck_length -= 1
        lay_area(position, rules, position.area_deck[position.area_deck_length])
    for column in range(position.row_length - 1, first - 1, -1):
        announce(position, rules, When.ON_REVEAL, NONE, (position.status.active, position.row[column], NONE, 0))


@kernel
def clear_area(position: Position, rules: Rules, area: int) -> None:
    """Its tokens go to the discard pile, the tile leaves the table, and the row closes up."""
    if position.is_reviewed:
        review.note_standings(position)
    discard_all(position, rules, area)
    position.row_length -= 1
    for column in range(position.areas[area].column, position.row_length):
        position.row[column] = position.row[column + 1]
        position.areas[position.row[column]].column = column
    position.areas[area].column = NONE
    position.areas[area].called = False
    position.modifiers_are_stale = rules.has_standing_modifiers


@kernel
def put_in_area(position: Position, rules: Rules, token: int, area: int) -> None:
    """Nothing stays hidden in a battle, so a token that arrives during one is turned up."""
    relocate(position, rules, token, area)
    position.tokens[token].strength = rules.kinds[position.tokens[token].kind].strength
    if area == position.battle.area:
        set_face(position, rules, token, True)


@kernel
def place_token(position: Position, rules: Rules, token: int, area: int, faceup: bool, placer: int) -> None:
    """Put a token down. Then its own text runs, then ON PLACE, then the placer turns a token up."""
    position.tokens[token].placer = placer
    position.tokens[token].faceup = False
    put_in_area(position, rules, token, area)
    learn(position, token, 1 << placer)
    position.counts[Count.FACEUP_PLACEMENTS if faceup else Count.FACEDOWN_PLACEMENTS] += 1
    if position.is_reviewed:
        review.note_placement(position, token, area)
    about = (placer, area, token, int(faceup))
    if faceup:
        set_face(position, rules, token, True)
        announce(position, rules, When.AFTER_FACEUP, NONE, about)
    announce(position, rules, When.ON_PLACE, placer, about)
    if faceup:
        queue_own_text(position, rules, token, When.ON_FACEUP, area)


@kernel
def allows_face(position: Position, area: int, faceup: bool) -> bool:
    return position.areas[area].placing != (FaceRule.DOWN if faceup else FaceRule.UP)


@kernel
def is_open_to(position: Position, area: int, player: int) -> bool:
    return position.areas[area].closed_to & (1 << player) == 0


@kernel
def award(position: Position, player: int, points: int) -> None:
    position.players[player].points = in_range(position.status, position.players[player].points + points)
    note(position.journal, Happening.POINTS, player, points, 0)


@kernel
def renew_modifiers(position: Position, rules: Rules) -> None:
    """Put every standing property back as printed, and queue the modifiers now in force."""
    position.modifiers_are_stale = False
    position.battle_may_be_due = True
    for player in range(position.status.players):
        position.players[player].hand_limit = rules.hand_limit
    for column in range(position.row_length):
        area = position.row[column]
        restore_area(position, rules, area)
        token = position.zones[area].oldest
        while token != NONE:
            position.tokens[token].bans = 0
            token = position.tokens[token].after
    queue_modifiers(position, rules, Layer.STANDING)
    queue_modifiers(position, rules, Layer.IMMUNITY)
