"""Who sees a piece, and what they lose track of."""

from workbench.engine.compiled.kernel import inlined, kernel
from workbench.engine.yaml_games.kernels.records import Position, tell
from workbench.language.games.layout import Cell, Manner, Piece, Rules, Sight, Told, Zone


@inlined
def sight_into(position: Position, zone: int, piece: int) -> int:
    """The players who see a piece that lies in the zone's own way. In a shared zone, `owner` is the piece's."""
    cells = position.table.cells
    sight = cells[zone + Zone.SEEN_BY]
    if sight <= Sight.EVERYONE:
        return cells[Cell.EVERYONE] * sight
    owner = cells[zone + Zone.OWNER] if cells[zone + Zone.OWNER] else cells[piece + Piece.OWNER]
    if sight == Sight.OWNER:
        return 1 << owner
    if sight == Sight.OTHERS:
        return cells[Cell.EVERYONE] & ~(1 << owner)
    team = 0
    for player in range(1, cells[Cell.PLAYERS] + 1):
        team |= int(cells[Cell.TEAM + player] == cells[Cell.TEAM + owner]) << player
    return team


@inlined
def viewers(position: Position, zone: int, piece: int, facing: int) -> int:
    if facing == 0:
        return sight_into(position, zone, piece)
    return position.table.cells[Cell.EVERYONE] if facing == Manner.FACEUP else 0


@kernel
def show(position: Position, piece: int, players: int) -> None:
    if piece:
        position.table.cells[piece + Piece.HIDDEN] &= ~players
        tell(position, Told.SHOWN, piece, players, 0)


@kernel
def leave_hand(position: Position, rules: Rules, piece: int, new_viewers: int) -> None:
    """Those who cannot see into a hand cannot tell which of its pieces is leaving, unless they now see it."""
    cells = position.table.cells
    hand = cells[piece + Piece.ZONE]
    blind = cells[Cell.EVERYONE] & ~sight_into(position, hand, piece)
    if blind & ~new_viewers:
        jumble(position, rules, hand, blind & ~new_viewers)
    surprised = blind & new_viewers & cells[piece + Piece.HIDDEN]
    kind = cells[piece + Piece.KIND]
    other = 0 if rules.kinds[kind].is_unique else cells[hand + Zone.FIRST]
    while other and surprised:
        # Whoever knew of such a piece in this hand has to suppose that this was it.
        if cells[other + Piece.KIND] == kind and cells[other + Piece.FACING] != Manner.FACEUP:
            misled = surprised & ~cells[other + Piece.HIDDEN]
            cells[other + Piece.HIDDEN] |= misled
            surprised &= ~misled
            for player in range(1, cells[Cell.PLAYERS] + 1):
                if position.memory.is_on and misled >> player & 1:
                    position.memory.piles[other + player] = position.memory.piles[piece + player]
        other = cells[other + Piece.NEXT]


@kernel
def jumble(position: Position, rules: Rules, zone: int, players: int) -> None:
    """These players no longer know which of the zone's pieces is which, apart from those that they see."""
    cells, memory = position.table.cells, position.memory
    if cells[zone + Zone.COUNT] < 2:
        return
    first_pile = memory.pile_count
    memory.pile_count += 1
    piece = cells[zone + Zone.FIRST]
    while piece:
        blind = players & ~viewers(position, zone, piece, cells[piece + Piece.FACING])
        if memory.is_on:
            for player in range(1, cells[Cell.PLAYERS] + 1):
                if blind >> player & 1:
                    _join_pile(position, rules, piece, player, first_pile)
        cells[piece + Piece.HIDDEN] |= blind
        piece = cells[piece + Piece.NEXT]


@kernel
def _join_pile(position: Position, rules: Rules, piece: int, player: int, pile: int) -> None:
    cells, piles = position.table.cells, position.memory.piles
    former = piles[piece + player]
    if cells[piece + Piece.HIDDEN] >> player & 1 and former != pile:
        for other in range(rules.pieces_at, cells[Cell.END], rules.piece_size):
            if piles[other + player] == former:
                piles[other + player] = pile
    piles[piece + player] = pile


@kernel
def hide_roll(position: Position, die: int) -> None:
    """Those who do not see a die being rolled still know which die it is, so it is a pile to itself."""
    cells, memory = position.table.cells, position.memory
    blind = cells[Cell.EVERYONE] & ~viewers(position, cells[die + Piece.ZONE], die, cells[die + Piece.FACING])
    for player in range(1, cells[Cell.PLAYERS] + 1):
        if memory.is_on and (blind & ~cells[die + Piece.HIDDEN]) >> player & 1:
            memory.piles[die + player] = memory.pile_count
    memory.pile_count += 1
    cells[die + Piece.HIDDEN] = blind
