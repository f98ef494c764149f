"""How good a position is: points so far, what the trails and terrains are likely to pay, and what is left to play."""

from workbench.engine.compiled.kernel import implements, inlined, kernel
from workbench.engine.kernels import contract
from workbench.engine.outcome import Ending
from workbench.games.bosk.kernels.board import map_of
from workbench.games.bosk.kernels.chances import PARTS, STRENGTH_BITS, STRONGEST, Contest, Scratch, expected_lead
from workbench.games.bosk.kernels.records import Position, Rules
from workbench.games.bosk.kernels.scoring import winner
from workbench.games.bosk.language.nouns import Winning
from workbench.games.bosk.limits import LONGEST_SIDE, MOST_SEATS, MOST_TILES
from workbench.games.bosk.outlook import PARTS_OF_A_SQUARE

WIN_WORTH = 10.0
LEAF_WORTH = 0.45  # in points, of a leaf on an unused tile
LEAF_IN_HAND_WORTH = 0.35
SQUIRREL_WORTH = 1.2

# Spring's forecasts are rough, so bots should take small differences between them less seriously. Trusted in full,
# they lead to the same few openings, and the luck of those would pass for the advantage of a seat.
TRUST_IN_SPRING = 1 / 3
TRUST_WITHOUT_WIND = 0.3  # in winter's forecast, beside summer's; more than this loses games


@implements(contract.value)
def value(position: Position, rules: Rules, player: int, scratch: Scratch) -> float:
    worth = _points_ahead(position, player)
    if position.status.ending != Ending.PLAYING:
        return worth + WIN_WORTH * (winner(position) == player)
    trees = position.status.players * rules.tree_count
    if not position.is_summer_scored:
        worth += _trails(position, rules, player, trees - position.planted, scratch)
    if not position.is_winter_scored:
        winter = _terrains(position, rules, player, trees - position.shed, scratch)
        if position.round_number == 0:
            return TRUST_IN_SPRING * (worth + TRUST_WITHOUT_WIND * winter)
        worth += winter
        for seat in range(position.status.players):
            worth += _unplayed(position, rules, seat) * (1 if seat == player else -1 / (position.status.players - 1))
    return worth


@inlined
def _points_ahead(position: Position, player: int) -> float:
    total = 0
    for seat in range(position.status.players):
        total += position.players[seat].points
    own = position.players[player].points
    return own - (total - own) / (position.status.players - 1)


@kernel
def _trails(position: Position, rules: Rules, player: int, turns_left: int, scratch: Scratch) -> float:
    board, lead = map_of(position, rules), 0.0
    situation = (turns_left, Contest.TRAIL, int(position.status.players), player)
    for first, count in ((0, board.columns - 1), (LONGEST_SIDE, board.rows - 1)):
        for trail in range(first, first + count):
            strengths = 0
            for seat in range(MOST_SEATS):
                strengths |= _packed(position.trails[trail].strengths[seat] * PARTS, seat)
            if strengths != 0:  # an empty trail favours nobody
                lead += expected_lead(scratch, scratch.trails[trail], strengths, situation, rules.summer_pays)
    return lead


@kernel
def _terrains(position: Position, rules: Rules, player: int, turns_left: int, scratch: Scratch) -> float:
    """Standing trees count for the squares that they promise, which is how spring looks ahead to autumn."""
    lead = 0.0
    for number in range(rules.terrain_count):
        terrain, strengths = position.terrains[number], 0
        for seat in range(MOST_SEATS):
            promise = terrain.promise[seat] * PARTS // PARTS_OF_A_SQUARE if terrain.allows_leaves else 0
            strengths |= _packed(terrain.strengths[seat] * PARTS + promise, seat)
        contest = Contest.TERRAIN if terrain.wins == Winning.MOST else Contest.TERRAIN_WON_BY_LEAST
        situation = (turns_left, contest, int(position.status.players), player)
        if rules.modifiers_vary:  # what it pays may have changed
            scratch.terrains[number].key = 0
        lead += expected_lead(scratch, scratch.terrains[number], strengths, situation, terrain.pays)
    return lead


@inlined
def _packed(parts: int, seat: int) -> int:
    return max(0, min(parts, STRONGEST)) << seat * STRENGTH_BITS


@kernel
def _unplayed(position: Position, rules: Rules, player: int) -> float:
    """Without this a bot would spend its largest tile first, however few of the leaves it could lay."""
    leaves = squirrels = 0
    # The last turn should use the best tile left, since a spare one is worth nothing.
    for own in range(rules.tile_count if position.players[player].trees_shed < rules.tree_count else 0):
        tile = position.tiles[player * MOST_TILES + own]
        if tile.played_in == 0:
            squirrels += tile.is_squirrel
            leaves += 0 if tile.is_squirrel else tile.leaves
    in_hand = position.in_hand if player == position.status.active else 0
    leaves = min(leaves, position.players[player].supply)
    return LEAF_WORTH * leaves + SQUIRREL_WORTH * squirrels + LEAF_IN_HAND_WORTH * in_hand
