"""What is hidden and what is not, said apart from `resample` so that it can be tested. Only rolls to come are."""

from workbench.engine.compiled.chance import Stream, mix, next_number, start_stream
from workbench.engine.compiled.kernel import implements, kernel
from workbench.engine.effects.watching import portray_machine
from workbench.engine.kernels import audit, contract
from workbench.games.bosk.audit.laws import Worksheet
from workbench.games.bosk.kernels.records import Position, Rules
from workbench.games.bosk.limits import MOST_SEATS, MOST_TILES, MOST_TREES
from workbench.language.records import NONE


@implements(audit.portrait)
def portrait(position: Position, rules: Rules) -> int:
    return mix(_portray_table(position, rules), position.machine.chance.seed + position.machine.chance.drawn)


@kernel
def _portray_table(position: Position, rules: Rules) -> int:
    digest = mix(audit.portray_status(position.status), portray_machine(position.machine))
    digest = mix(digest, position.step + (position.round_number << 8) + (position.wind << 16) + (position.shed << 24))
    digest = mix(digest, position.tree + (position.tile << 8) + (position.in_hand << 16) + (position.path_end << 32))
    for seat in range(position.status.players):
        player = position.players[seat]
        digest = mix(digest, position.order[seat] + (player.supply << 8) + (player.points << 24))
        for tree in range(seat * MOST_TREES, seat * MOST_TREES + rules.tree_count):
            digest = mix(digest, 2 * position.trees[tree].crossing + int(position.trees[tree].is_standing))
        for tile in range(seat * MOST_TILES, seat * MOST_TILES + rules.tile_count):
            digest = mix(digest, position.tiles[tile].played_in)
    for number in range(position.squares_in_use):
        square = position.squares[number]
        if square.top != NONE:
            pile = (number * MOST_SEATS + square.top) * 2 + int(square.has_squirrel)
            for seat in range(MOST_SEATS):
                pile = (pile << 8) + square.leaves[seat]
            digest = mix(digest, pile)
    return digest


@implements(audit.keeps_view)
def keeps_view(world: Position, position: Position, rules: Rules, sheet: Worksheet) -> bool:
    return _portray_table(world, rules) == _portray_table(position, rules)


@implements(audit.disguise)
def disguise(twin: Position, position: Position, rules: Rules, chance: Stream) -> None:
    contract.copy_position(twin, position)
    start_stream(twin.machine.chance, next_number(chance))
