"""What is hidden and what is not, said apart from `resample` so that it can be tested."""

from workbench.engine.compiled.chance import Stream, below, mix, next_number, start_stream
from workbench.engine.compiled.kernel import implements, kernel
from workbench.engine.effects.watching import portray_machine
from workbench.engine.kernels import audit, contract
from workbench.games.buckleforest.audit.laws import Worksheet, agrees_with_memory, has_the_packs_tokens
from workbench.games.buckleforest.kernels.knowledge import knows
from workbench.games.buckleforest.kernels.records import ZONES, Position, Rules


@implements(audit.portrait)
def portrait(position: Position, rules: Rules) -> int:
    digest = mix(_portray_table(position, rules), position.deal_seed)
    digest = mix(digest, position.machine.chance.seed + position.machine.chance.drawn)
    for index in range(position.area_deck_length):
        digest = mix(digest, position.area_deck[index])
    for token in range(position.token_count):
        digest = mix(digest, position.tokens[token].kind + (position.tokens[token].strength << 16))
    return digest


@kernel
def _portray_table(position: Position, rules: Rules) -> int:
    """All that everyone sees."""
    battle = position.battle
    digest = mix(audit.portray_status(position.status), portray_machine(position.machine))
    digest = mix(digest, position.step + (position.passed << 8) + (int(position.goes_again) << 16))
    digest = mix(digest, battle.step + (battle.area << 8) + (battle.instigator << 16) + (battle.winner << 24))
    tiles_to_come = 0
    for index in range(position.area_deck_length):
        tiles_to_come |= 1 << position.area_deck[index]
    digest = mix(digest, tiles_to_come)
    for column in range(position.row_length):
        area = position.areas[position.row[column]]
        digest = mix(digest, position.row[column] + (area.capacity << 8) + (area.score << 24))
        digest = mix(digest, area.placing + (area.closed_to << 8) + (int(area.called) << 16) + (area.marks << 24))
    for seat in range(position.status.players):
        player = position.players[seat]
        digest = mix(digest, player.wizard + (player.tiles << 8) + (player.hand_limit << 16) + (player.points << 32))
        digest = mix(digest, int(player.skips_turn) + (player.marks << 8) + (player.support << 32))
    for zone in range(ZONES):
        digest = mix(digest, position.zones[zone].oldest) if position.zones[zone].count else digest
    for token in range(position.token_count):
        piece = position.tokens[token]
        state = int(piece.faceup) + (int(piece.silenced) << 1) + (piece.bans << 2)
        digest = mix(digest, state + (piece.zone << 8) + (piece.placer << 16) + (piece.after << 24))
    return digest


@implements(audit.keeps_view)
def keeps_view(world: Position, position: Position, rules: Rules, sheet: Worksheet) -> bool:
    viewer = position.status.to_move
    if world.token_count != position.token_count or _portray_table(world, rules) != _portray_table(position, rules):
        return False
    for token in range(position.token_count):
        imagined, real = world.tokens[token], position.tokens[token]
        if imagined.seen_by != real.seen_by or not 0 <= imagined.kind < rules.kind_count:
            return False
        if knows(position, viewer, token) and (imagined.kind != real.kind or imagined.strength != real.strength):
            return False
    memory = position.memories[viewer]
    return has_the_packs_tokens(world, rules, sheet) and agrees_with_memory(world, memory, viewer, rules, sheet)


@implements(audit.disguise)
def disguise(twin: Position, position: Position, rules: Rules, chance: Stream) -> None:
    viewer = position.status.to_move
    contract.copy_position(twin, position)
    twin.memories[viewer] = position.memories[viewer]
    twin.deal_seed = next_number(chance)
    start_stream(twin.machine.chance, next_number(chance))
    for index in range(twin.area_deck_length):
        other = below(chance, index + 1)
        twin.area_deck[index], twin.area_deck[other] = twin.area_deck[other], twin.area_deck[index]
    hidden = 0
    for token in range(twin.token_count):
        if not knows(twin, viewer, token):
            twin.spare_items[hidden] = token
            hidden += 1
            first, second = twin.tokens[token], twin.tokens[twin.spare_items[below(chance, hidden)]]
            first.kind, second.kind = second.kind, first.kind
            first.strength, second.strength = second.strength, first.strength
