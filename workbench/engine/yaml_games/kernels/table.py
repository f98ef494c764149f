"""All that can happen to a piece."""

from workbench.engine.compiled.chance import mix
from workbench.engine.compiled.kernel import inlined, kernel
from workbench.engine.kernels.status import draw_by_chance
from workbench.engine.yaml_games.kernels.knowledge import hide_roll, jumble, leave_hand, viewers
from workbench.engine.yaml_games.kernels.records import Position, break_game, tell
from workbench.engine.yaml_games.kernels.shuffling import sort_by_hash
from workbench.language.games.layout import Cell, Manner, Piece, Rules, Sight, Told, Trait, Trouble, Zone
from workbench.language.games.limits import MOST_PIECES

_KEY_BITS = (1 << 31) - 1


@kernel
def move(position: Position, rules: Rules, piece: int, zone: int, manner: int) -> bool:
    cells = position.table.cells
    source, was_hidden = cells[piece + Piece.ZONE], cells[piece + Piece.HIDDEN]
    is_full = cells[zone + Zone.COUNT] >= cells[zone + Zone.SIZE] and zone != source
    if source == 0 or zone == 0 or source == Cell.GONE or (is_full and not manner & Manner.IN_EXCHANGE):
        return False
    facing, sight = manner & (Manner.FACEUP | Manner.FACEDOWN), cells[source + Zone.SEEN_BY]
    new_viewers = viewers(position, zone, piece, facing)
    is_hand = cells[source + Zone.OWNER] != 0 and (sight == Sight.OWNER or sight == Sight.TEAM)
    if is_hand and not manner & Manner.WITH_THE_REST and cells[piece + Piece.FACING] != Manner.FACEUP:
        leave_hand(position, rules, piece, new_viewers)
    _take_out(cells, piece)
    _put_in(cells, piece, zone, manner & Manner.TO_TOP)
    cells[piece + Piece.FACING] = facing
    cells[piece + Piece.HIDDEN] &= ~new_viewers
    kind = cells[piece + Piece.KIND]
    if cells[zone + Zone.OWNER] and not rules.kinds[kind].keeps_owner:
        cells[piece + Piece.OWNER] = cells[zone + Zone.OWNER]
    if not cells[zone + Zone.TRAITS] & Trait.IN_PLAY:
        cells[piece + Piece.ACTS_AS] = kind
    tell(position, Told.MOVED, piece, source, was_hidden)
    return True


@inlined
def _take_out(cells: list[int], piece: int) -> None:
    zone, before, after = cells[piece + Piece.ZONE], cells[piece + Piece.PREVIOUS], cells[piece + Piece.NEXT]
    cells[before + Piece.NEXT if before else zone + Zone.FIRST] = after
    cells[after + Piece.PREVIOUS if after else zone + Zone.LAST] = before
    cells[zone + Zone.COUNT] -= 1


@inlined
def _put_in(cells: list[int], piece: int, zone: int, on_top: int) -> None:
    before = 0 if on_top else cells[zone + Zone.LAST]
    after = cells[zone + Zone.FIRST] if on_top else 0
    cells[piece + Piece.ZONE], cells[piece + Piece.PREVIOUS], cells[piece + Piece.NEXT] = zone, before, after
    cells[before + Piece.NEXT if before else zone + Zone.FIRST] = piece
    cells[after + Piece.PREVIOUS if after else zone + Zone.LAST] = piece
    cells[zone + Zone.COUNT] += 1


@kernel
def shuffle(position: Position, rules: Rules, zone: int) -> None:
    """By a hash of each piece, so that a pack with one more card gets nearly the same deals."""
    cells, sorting = position.table.cells, position.sorting
    count, piece = cells[zone + Zone.COUNT], cells[zone + Zone.FIRST]
    if count == 0:
        return
    seed = mix(position.table.deal_seed, cells[zone + Zone.SEED])
    cells[zone + Zone.SEED] = (cells[zone + Zone.SEED] + 1) & _KEY_BITS
    for index in range(count):
        sorting.keys[index], sorting.pieces[index] = mix(seed, cells[piece + Piece.KEY]), piece
        if cells[piece + Piece.FACING] == Manner.FACEUP:
            cells[piece + Piece.FACING] = 0
        if not rules.kinds[cells[piece + Piece.KIND]].keeps_owner:
            cells[piece + Piece.OWNER] = cells[zone + Zone.OWNER]
        piece = cells[piece + Piece.NEXT]
    sort_by_hash(sorting, count, 63)
    cells[zone + Zone.FIRST] = cells[zone + Zone.LAST] = cells[zone + Zone.COUNT] = 0
    for index in range(count):
        _put_in(cells, sorting.pieces[index], zone, 0)
    jumble(position, rules, zone, cells[Cell.EVERYONE])
    tell(position, Told.SHUFFLED, zone, 0, 0)


@kernel
def turn_over(position: Position, piece: int, facing: int) -> None:
    cells = position.table.cells
    if piece:
        cells[piece + Piece.FACING] = facing
        cells[piece + Piece.HIDDEN] &= ~viewers(position, cells[piece + Piece.ZONE], piece, facing)
        tell(position, Told.TURNED, piece, 0, 0)


@kernel
def create(position: Position, rules: Rules, kind: int, zone: int, owner: int, copy: int) -> int:
    """`copy` numbers those of the set-up from 1, and is 0 for one made in play. Gives the piece, or 0."""
    cells = position.table.cells
    if kind == 0 or cells[zone + Zone.COUNT] >= cells[zone + Zone.SIZE]:
        return 0
    piece = cells[Cell.END]
    if piece < rules.pieces_at + MOST_PIECES * rules.piece_size:
        cells[Cell.END] += rules.piece_size
    else:  # a destroyed piece is used again only now, as an effect may still be speaking of it
        piece = cells[Cell.GONE + Zone.FIRST]
        if piece == 0:
            break_game(position, Trouble.TOO_MANY_PIECES)
            return 0
        _take_out(cells, piece)
    cells[piece + Piece.HIDDEN] = cells[piece + Piece.FACING] = cells[piece + Piece.SHOWS] = 0
    for field in range(Piece.FIELDS, rules.piece_size):
        cells[piece + field] = rules.numbers[rules.new_piece_at + field]
    is_zones = cells[zone + Zone.OWNER] != 0 and not (owner != 0 and rules.kinds[kind].keeps_owner)
    cells[piece + Piece.OWNER] = cells[zone + Zone.OWNER] if is_zones else owner
    cells[piece + Piece.KIND] = cells[piece + Piece.ACTS_AS] = kind
    cells[piece + Piece.KEY] = mix(rules.kinds[kind].key, copy if copy else -piece) & _KEY_BITS
    if rules.kinds[kind].faces:
        cells[piece + Piece.SHOWS] = rules.numbers[rules.kinds[kind].faces + 1]
    _put_in(cells, piece, zone, 0)
    tell(position, Told.CREATED, piece, copy, 0)
    return piece


@kernel
def roll(position: Position, sides: int) -> int:
    result = draw_by_chance(position.table.chance, position.journal, sides) + 1 if sides > 0 else 0
    tell(position, Told.ROLLED, 0, result, sides)
    return result


@kernel
def roll_piece(position: Position, rules: Rules, die: int) -> None:
    cells = position.table.cells
    faces = rules.kinds[cells[die + Piece.KIND]].faces
    if faces:
        face = draw_by_chance(position.table.chance, position.journal, rules.numbers[faces])
        cells[die + Piece.SHOWS] = rules.numbers[faces + 1 + face]
        hide_roll(position, die)
        tell(position, Told.ROLLED, die, cells[die + Piece.SHOWS], rules.numbers[faces])
