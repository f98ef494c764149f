"""Starting a game, copying it, and reading how it came out."""

from workbench.engine.compiled.chance import mix, sort_by_key
from workbench.engine.compiled.intrinsics import prefix_copier
from workbench.engine.compiled.kernel import implements, kernel
from workbench.engine.effects.machine import copy_machine, reset_machine
from workbench.engine.kernels import contract
from workbench.engine.kernels.status import Result, Seating, start_status
from workbench.games.buckleforest.kernels import knowledge
from workbench.games.buckleforest.kernels.battle import end_battle, player_of
from workbench.games.buckleforest.kernels.moves import play_on
from workbench.games.buckleforest.kernels.records import (
    DECK,
    EVERYONE,
    FIRST_HAND,
    ZONES,
    Count,
    Position,
    Rules,
    TurnStep,
)
from workbench.games.buckleforest.kernels.review import begin_review
from workbench.games.buckleforest.kernels.table import restore_area, reveal_areas
from workbench.games.buckleforest.kernels.triggers import EVERY_WIZARD, announce_everywhere
from workbench.games.buckleforest.kernels.zones import empty_zone, link, note_new_deck, shuffle_into_deck
from workbench.games.buckleforest.language.triggers import When
from workbench.games.buckleforest.limits import MOST_TOKENS
from workbench.language.records import NONE

_COUNTS = len(Count)
_copy_up_to = prefix_copier(Position, "tokens")


@implements(contract.set_up)
def set_up(position: Position, rules: Rules, seating: Seating) -> None:
    clear_position(position, rules, seating)
    for kind in range(rules.kind_count):
        spec = rules.kinds[kind]
        player = player_of(position, spec.wizard)
        if spec.wizard == NONE or player != NONE:
            for copy in range(spec.count):
                add_token(position, rules, kind, FIRST_HAND + player if copy < spec.in_hand else DECK)
    note_new_deck(position, DECK)
    shuffle_into_deck(position, rules, DECK)
    if position.is_reviewed:
        begin_review(position, rules)
    for area in range(rules.area_count):
        position.area_deck[area] = area
    position.area_deck_length = rules.area_count
    shuffle_areas(position, rules)
    reveal_areas(position, rules, rules.opening_areas)
    announce_everywhere(position, rules, When.ON_GAME_START, EVERY_WIZARD)
    play_on(position, rules)


@kernel
def clear_position(position: Position, rules: Rules, seating: Seating) -> None:
    """Seat the players at a table with no pieces."""
    start_status(position.status, seating.players)
    reset_machine(position.machine, seating.effect_seed)
    end_battle(position)
    position.step = TurnStep.BEGIN
    position.passed = position.row_length = position.area_deck_length = position.token_count = position.shuffles = 0
    position.mover, position.just_drawn = NONE, 0
    position.goes_again = position.battle_may_be_due = False
    position.modifiers_are_stale = rules.has_standing_modifiers
    position.deal_seed, position.is_first_release = seating.deal_seed, seating.is_first_release
    position.remembers, position.is_reviewed = seating.remembers, seating.is_reviewed
    knowledge.note_deck_ceiling(position, rules, MOST_TOKENS)
    for count in range(_COUNTS):
        position.counts[count] = 0
    for zone in range(ZONES):
        empty_zone(position, zone)
    for area in range(rules.area_count):
        restore_area(position, rules, area)
        position.areas[area].column, position.areas[area].called, position.areas[area].marks = NONE, False, 0
        position.spoils[area].decided = position.spoils[area].tokens = position.spoils[area].points = 0
    for seat in range(seating.players):
        player = position.players[seat]
        player.points = player.tiles = player.support = player.rank = player.marks = player.percent_of_deck = 0
        player.contends = player.wins_ties = player.skips_turn = False
        player.wizard, player.hand_limit = seating.roles[seat], rules.hand_limit
        for holder in range(seating.players):
            position.memories[seat].hands[holder].length = 0


@kernel
def add_token(position: Position, rules: Rules, kind: int, zone: int) -> int:
    """Bring a token into the game, in full view unless it is in the deck."""
    token = position.token_count
    position.token_count += 1
    piece = position.tokens[token]
    piece.kind, piece.strength = kind, rules.kinds[kind].strength
    piece.placer = piece.came_from = NONE
    piece.faceup = piece.silenced = False
    piece.seen_by, piece.bans = 0 if zone == DECK else EVERYONE, 0
    link(position, token, zone, NONE)
    return token


@kernel
def shuffle_areas(position: Position, rules: Rules) -> None:
    for index in range(position.area_deck_length):
        position.spare_keys[index] = mix(position.deal_seed, rules.tiles[position.area_deck[index]].key)
    sort_by_key(position.spare_keys, position.area_deck, position.area_deck_length)


@implements(contract.copy_position)
def copy_position(target: Position, source: Position) -> None:
    _copy_up_to(target, source, source.token_count)
    copy_machine(target.machine, source.machine)


@kernel
def is_ahead(position: Position, rules: Rules, player: int) -> bool:
    """Whether the player would win, alone or jointly, if the game ended now."""
    own = position.players[player]
    for seat in range(position.status.players):
        rival = position.players[seat]
        if rival.points > own.points or (
            rival.points == own.points and rules.tiles_break_ties and rival.tiles > own.tiles
        ):
            return False
    return True


def counter_shapes(rules: Rules) -> dict[str, tuple[int, ...]]:
    """In the order that `read_result` writes them."""
    by_area = dict.fromkeys(("area_battles", "area_tokens", "area_points"), (int(rules.area_count),))
    return {**{count.name.lower(): () for count in Count}, **by_area}


@implements(contract.read_result)
def read_result(position: Position, rules: Rules, result: Result) -> None:
    for player in range(position.status.players):
        result.scores[player] = position.players[player].points
        result.won[player] = is_ahead(position, rules, player)
    for count in range(_COUNTS):
        result.counters[count] = position.counts[count]
    for area in range(rules.area_count):
        result.counters[_COUNTS + area] = position.spoils[area].decided
        result.counters[_COUNTS + rules.area_count + area] = position.spoils[area].tokens
        result.counters[_COUNTS + 2 * rules.area_count + area] = position.spoils[area].points
