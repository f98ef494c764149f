"""Deals a world that agrees with all that one player has seen, and depends on nothing else.

Tokens stay where they are. The kinds of those that the player cannot identify are pooled and dealt out again.
"""

from workbench.engine.compiled.chance import Stream, below, next_number, start_stream
from workbench.engine.compiled.kernel import implements, kernel
from workbench.engine.kernels import contract
from workbench.games.buckleforest.kernels.knowledge import Line, knows
from workbench.games.buckleforest.kernels.records import DECK, FIRST_HAND, Ledger, Memory, Position, Rules
from workbench.games.buckleforest.kernels.set_up import copy_position, shuffle_areas
from workbench.language.records import NONE


@implements(contract.resample)
def resample(world: Position, position: Position, rules: Rules, chance: Stream) -> None:
    viewer = position.status.to_move
    copy_position(world, position)
    world.deal_seed = next_number(chance)
    start_stream(world.machine.chance, next_number(chance))
    shuffle_areas(world, rules)

    _pool_hidden_kinds(world, rules, viewer)
    for holder in range(world.status.players):
        if holder != viewer:
            _deal_by_ledger(world, position.memories[viewer].hands[holder], holder, viewer, chance)
    pooled = _shuffle_pool(world, rules, chance)
    pooled = _deal_deck(world, rules, position.memories[viewer], pooled)
    for column in range(world.row_length):
        pooled = _deal_zone(world, world.row[column], pooled, chance)
    for holder in range(world.status.players):
        pooled = _deal_zone(world, FIRST_HAND + holder, pooled, chance)
    for token in range(world.token_count):
        if not knows(world, viewer, token):
            world.tokens[token].strength = rules.kinds[world.tokens[token].kind].strength


@kernel
def _pool_hidden_kinds(world: Position, rules: Rules, viewer: int) -> None:
    """Count them in `spare_counts`, and blank them."""
    for kind in range(rules.kind_count):
        world.spare_counts[kind] = 0
    for token in range(world.token_count):
        if not knows(world, viewer, token):
            world.spare_counts[world.tokens[token].kind] += 1
            world.tokens[token].kind = NONE


@kernel
def _deal_by_ledger(world: Position, ledger: Ledger, holder: int, viewer: int, chance: Stream) -> None:
    """Replay the hand: each token that left it is any one of those then held."""
    held, count = world.spare_items, 0
    for line in range(ledger.length):
        entry = ledger.entries[line]
        if entry.what == Line.OUT:
            count = _deal_one_held(world, entry.detail, count, chance)
        else:
            held[count] = entry.detail if entry.what == Line.KNOWN_IN else NONE
            count += 1
    token = world.zones[FIRST_HAND + holder].oldest
    while token != NONE:
        if not knows(world, viewer, token):
            count = _deal_one_held(world, token, count, chance)
        token = world.tokens[token].after


@kernel
def _deal_one_held(world: Position, token: int, count: int, chance: Stream) -> int:
    pick = below(chance, count)
    kind = world.tokens[token].kind = world.spare_items[pick]
    world.spare_items[pick] = world.spare_items[count - 1]
    if kind != NONE:
        world.spare_counts[kind] -= 1
    return count - 1


@kernel
def _shuffle_pool(world: Position, rules: Rules, chance: Stream) -> int:
    """Lay the pool out in `spare_items` in random order, and give its size."""
    pooled = 0
    for kind in range(rules.kind_count):
        for _ in range(world.spare_counts[kind]):
            swap = below(chance, pooled + 1)
            world.spare_items[pooled] = world.spare_items[swap]
            world.spare_items[swap] = kind
            pooled += 1
    return pooled


@kernel
def _deal_deck(world: Position, rules: Rules, memory: Memory, pooled: int) -> int:
    """A deck made from the discard pile can hold only what everyone saw in that pile."""
    allowed = world.spare_keys
    for kind in range(rules.kind_count):
        allowed[kind] = memory.deck_ceiling[kind]
    token = world.zones[DECK].oldest
    while token != NONE:
        if world.tokens[token].kind != NONE:
            allowed[world.tokens[token].kind] -= 1
        token = world.tokens[token].after
    token, pick = world.zones[DECK].oldest, pooled - 1
    while token != NONE:
        if world.tokens[token].kind == NONE:
            while allowed[world.spare_items[pick]] <= 0:
                pick -= 1
            kind = world.tokens[token].kind = world.spare_items[pick]
            allowed[kind] -= 1
            pooled -= 1
            world.spare_items[pick] = world.spare_items[pooled]
            pick -= 1
        token = world.tokens[token].after
    return pooled


@kernel
def _deal_zone(world: Position, zone: int, pooled: int, chance: Stream) -> int:
    token = world.zones[zone].oldest
    while token != NONE:
        if world.tokens[token].kind == NONE:
            pick = below(chance, pooled)
            pooled -= 1
            world.tokens[token].kind = world.spare_items[pick]
            world.spare_items[pick] = world.spare_items[pooled]
        token = world.tokens[token].after
    return pooled
