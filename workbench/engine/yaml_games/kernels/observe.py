"""What a player sees of any game in YAML, from its declarations alone."""

from enum import IntEnum

from workbench.engine.compiled.kernel import implements, inlined, kernel
from workbench.engine.kernels import contract
from workbench.engine.kernels.observation import (
    Group,
    Observation,
    feature,
    group_of,
    new_place,
    notice,
    notice_majority,
    notice_number,
    seats_on,
)
from workbench.engine.outcome import Ending
from workbench.engine.yaml_games.kernels.questions import ANSWER_BITS
from workbench.engine.yaml_games.kernels.records import Position
from workbench.engine.yaml_games.kernels.running import work_out
from workbench.language.games.layout import (
    ESTIMATE_SCALE,
    KIND_SHIFT,
    LINE_LENGTH,
    MOST_SUITS,
    SEATS,
    SITE_SHIFT,
    Cell,
    Exit,
    Heed,
    Holds,
    Lasting,
    Mark,
    Piece,
    Rules,
    Seen,
    Sight,
    Trait,
    Zone,
)

# In nanoseconds, as machine code:
STEPS_IN_A_NANOSECOND = 2
WORK_OF_A_PIECE, WORK_OF_A_ZONE, WORK_OF_A_LINE = 5, 6, 2
_SEEN_FIELDS, _COUNTER_FIELDS, _SITE_FIELDS, _LINE_FIELDS = len(Seen), 4, 3, 2 + LINE_LENGTH
_NOBODY = SEATS


class Key(IntEnum):
    ROLE = 1
    STANDING = 2
    ORDER = 3
    ROUND = 4
    DIFFICULTY = 5
    LASTING = 6
    COUNT = 7
    END = 9
    OWNED = 10
    SHOWS = 11
    ACTS_AS = 12
    HIGHEST = 13
    LOWEST = 14
    LED = 15


@implements(contract.observe)
def observe(position: Position, rules: Rules, player: int, seen: Observation) -> None:
    cells, keys = position.table.cells, rules.keys
    if position.status.ending == Ending.PLAYING:
        _note_question(position, rules, seen)
    work_out(position, rules, rules.scores_at)
    notice_number(seen, Group.CONTEXT, Key.ROUND, cells[Cell.ROUND])
    notice(seen, Group.CONTEXT, feature(Key.DIFFICULTY, cells[Cell.DIFFICULTY]), int(cells[Cell.DIFFICULTY] != 0))
    notice(seen, Group.TABLE, feature(Key.ORDER, _whose(seen, cells[Cell.GOES_NEXT]) * 2 + cells[Cell.REVERSED]), 1)
    _notice_counters(position, rules, seen, keys.game_at, 0, Group.TABLE, 0)
    for seat in range(1, cells[Cell.PLAYERS] + 1):
        _notice_player(position, rules, seen, seat)
    for zone in range(Cell.GONE + rules.zone_size, Cell.GONE + rules.zone_count * rules.zone_size, rules.zone_size):
        if cells[zone + Zone.OWNER] <= cells[Cell.PLAYERS] and not _is_passed_over(position, rules, zone):
            _notice_zone(position, rules, seen, zone)
    _notice_lines(position, rules, seen)
    for at in range(keys.lasting_at + 1, keys.lasting_at + 1 + cells[keys.lasting_at], Lasting.FIELDS):
        whose = _whose(seen, cells[at + Lasting.PLAYER])
        notice(seen, Group.TABLE, feature(feature(Key.LASTING, cells[at + Lasting.NUMBER]), whose), 1)
    if rules.estimates_at and position.status.ending == Ending.PLAYING:
        _notice_estimates(position, rules, seen)
    seen.draws += position.table.chance.drawn
    seen.work += position.instructions_run // STEPS_IN_A_NANOSECOND + WORK_OF_A_ZONE * rules.zone_count
    position.instructions_run = 0


@kernel
def _notice_estimates(position: Position, rules: Rules, seen: Observation) -> None:
    """What the player can expect beyond the score so far, over the average rival."""
    cells, sign, own, theirs, rivals = position.table.cells, -1 if rules.lowest_wins else 1, 0, 0, 0
    work_out(position, rules, rules.estimates_at)
    for seat in range(cells[Cell.PLAYERS]):
        to_come = sign * cells[Cell.SCORE + 1 + seat] - ESTIMATE_SCALE * seen.scores[seat]
        if seat == seen.player:
            own = to_come
        elif seen.allies >> seat & 1 == 0:
            theirs, rivals = theirs + to_come, rivals + 1
    seen.lead_to_come = (own - theirs / max(rivals, 1)) / ESTIMATE_SCALE


@kernel
def _note_question(position: Position, rules: Rules, seen: Observation) -> None:
    """Which of a rival's actions is open to them may be a secret, so a menu is known by its place in the rules."""
    stack, mark = position.machine.stack, position.machine.mark
    seen.question = rules.numbers[
        rules.keys.sites_at + _SITE_FIELDS * rules.instructions[position.machine.address].extra
    ]
    while mark:
        if stack[mark + Mark.SORT] == Exit.SECRET:
            is_kept_from_player = stack[mark + Mark.HIDDEN] >> seen.player + 1 & 1
            seen.unknown += is_kept_from_player
            seen.sealed += 1 - is_kept_from_player
        mark = stack[mark + Mark.PREVIOUS]


@inlined
def _whose(seen: Observation, player: int) -> int:
    return seats_on(seen, player - 1) if player else _NOBODY


@inlined
def _kind_seen(position: Position, rules: Rules, seen: Observation, piece: int) -> int:
    cells = position.table.cells
    return 0 if cells[piece + Piece.HIDDEN] >> seen.player + 1 & 1 else rules.kinds[cells[piece + Piece.KIND]].key


@inlined
def _zone_key(position: Position, rules: Rules, zone: int) -> int:
    return rules.numbers[rules.keys.zones_at + _SEEN_FIELDS * position.table.cells[zone + Zone.NUMBER] + Seen.KEY]


@kernel
def _key_of(position: Position, rules: Rules, seen: Observation, holds: int, value: int) -> int:
    if holds == Holds.PLAYER:
        return _whose(seen, value)
    if holds == Holds.PIECE:
        return _kind_seen(position, rules, seen, value)
    if holds == Holds.ZONE:
        return feature(_zone_key(position, rules, value), _whose(seen, position.table.cells[value + Zone.OWNER]))
    return rules.numbers[rules.keys.labels_at + value]


@kernel
def _notice_counters(
    position: Position, rules: Rules, seen: Observation, table: int, owner: int, group: int, about: int
) -> None:
    numbers = rules.numbers
    for at in range(table + 1, table + 1 + numbers[table], _COUNTER_FIELDS):
        value, holds, sight = position.table.cells[owner + numbers[at]], numbers[at + 2], numbers[at + 3]
        key = feature(numbers[at + 1], about)
        if sight != Sight.EVERYONE and not (sight == Sight.OWNER and owner == seen.player + 1):
            seen.unknown += 1
        elif holds == Holds.NUMBER:
            notice_number(seen, group, key, value)
        elif value:
            notice(seen, group, feature(key, _key_of(position, rules, seen, holds, value)), 1)


@kernel
def _notice_player(position: Position, rules: Rules, seen: Observation, seat: int) -> None:
    cells, group = position.table.cells, group_of(seen, seat - 1)
    seen.scores[seat - 1] = cells[Cell.SCORE + seat] * (-1 if rules.lowest_wins else 1)
    if seat != seen.player + 1 and cells[Cell.TEAM + seat] == cells[Cell.TEAM + seen.player + 1]:
        seen.allies |= 1 << seat - 1
    role = rules.numbers[rules.keys.roles_at + cells[Cell.ROLE + seat]]
    if role:
        notice(seen, group, role, 1)
        notice(seen, Group.TABLE, feature(role, group), 1)
    standing = 4 * (cells[Cell.ELIMINATED] >> seat & 1) + 2 * (cells[Cell.DROPPED_OUT] >> seat & 1)
    standing += cells[Cell.SKIPPED] >> seat & 1
    notice(seen, group, feature(Key.STANDING, standing), int(standing != 0))
    for part in range(rules.part_count if rules.part_count > 1 else 0):
        notice(seen, group, rules.numbers[rules.keys.parts_at + 1 + part], cells[rules.parts_at + part * SEATS + seat])
    _notice_counters(position, rules, seen, rules.keys.players_at, seat, group, 0)


@inlined
def _is_passed_over(position: Position, rules: Rules, zone: int) -> bool:
    cells = position.table.cells
    heed = rules.numbers[rules.keys.zones_at + _SEEN_FIELDS * cells[zone + Zone.NUMBER] + Seen.HEED]
    if heed != Heed.IF_IN_USE:
        return heed == Heed.NEVER
    in_use = cells[zone + Zone.COUNT] + 0
    for field in range(Zone.FIELDS, rules.zone_size):
        in_use |= cells[zone + field]
    return in_use == 0


@kernel
def _notice_zone(position: Position, rules: Rules, seen: Observation, zone: int) -> None:
    """A space of a board is noticed twice: as a place like any other, and as itself."""
    cells, about = position.table.cells, rules.keys.zones_at + _SEEN_FIELDS * position.table.cells[zone + Zone.NUMBER]
    key, board = rules.numbers[about + Seen.KEY], rules.numbers[about + Seen.BOARD]
    owner, count = cells[zone + Zone.OWNER], cells[zone + Zone.COUNT]
    home = group_of(seen, owner - 1) if owner else Group.TABLE
    if board == 0:
        notice_number(seen, home, feature(key, Key.COUNT), count)
        _notice_counters(position, rules, seen, rules.keys.places_at, zone, home, key)
    elif (cells[zone + Zone.SIZE] > 1 and count > 0) or rules.numbers[rules.keys.places_at]:
        place, shared = new_place(seen), feature(board, _whose(seen, owner))
        notice(seen, place, key, 1)
        notice(seen, place, feature(shared, min(cells[zone + Zone.SIZE] - count, SEATS)), 1)
        _notice_counters(position, rules, seen, rules.keys.places_at, zone, place, shared)
        _notice_pieces(position, rules, seen, zone, place, shared)
        _notice_owners(position, seen, zone, place)
    if count > 0:
        _notice_pieces(position, rules, seen, zone, home, key)
        if cells[zone + Zone.TRAITS] & Trait.ORDERED or cells[zone + Zone.SEEN_BY] == Sight.NOBODY:
            for end in range(Zone.FIRST, Zone.LAST + 1):
                kind = _kind_seen(position, rules, seen, cells[zone + end])
                notice(seen, home, feature(feature(key + end, Key.END), kind), int(kind != 0))
        if rules.keys.suits_at and board == 0:
            _notice_suits(position, rules, seen, zone, home, key)
        if rules.numbers[about + Seen.IS_DECK]:
            _notice_deck(position, rules, seen, zone, home)


@kernel
def _notice_pieces(position: Position, rules: Rules, seen: Observation, zone: int, group: int, key: int) -> None:
    """Like pieces are counted, and make one feature."""
    cells, sorting, kinds = position.table.cells, position.sorting, 0
    piece, has_counters = cells[zone + Zone.FIRST], rules.numbers[rules.keys.pieces_at] != 0
    seen.work += WORK_OF_A_PIECE * cells[zone + Zone.COUNT]
    while piece:
        kind, owner = cells[piece + Piece.KIND], cells[piece + Piece.OWNER]
        if cells[piece + Piece.HIDDEN] >> seen.player + 1 & 1:
            seen.unknown += 1
            kind = 0
        elif rules.kinds[kind].faces or has_counters or cells[piece + Piece.ACTS_AS] != kind:
            _notice_state(position, rules, seen, piece, group, feature(key, rules.kinds[kind].key))
        if kind or owner != cells[zone + Zone.OWNER]:
            sort = (kind * SEATS + owner) * 2 + (cells[piece + Piece.FACING] >> 1)
            sorting.pieces[kinds] = sort
            kinds += sorting.alike[sort] == 0
            sorting.alike[sort] += 1
        piece = cells[piece + Piece.NEXT]
    for index in range(kinds):
        sort = sorting.pieces[index]
        owner, kind_key = sort // 2 % SEATS, rules.kinds[sort // (2 * SEATS)].key
        whose = _NOBODY if owner == cells[zone + Zone.OWNER] else _whose(seen, owner)
        notice(seen, group, feature(feature(key, kind_key), 2 * whose + sort % 2), sorting.alike[sort])
        sorting.alike[sort] = 0


@kernel
def _notice_suits(position: Position, rules: Rules, seen: Observation, zone: int, group: int, key: int) -> None:
    """Each suit's length and extremes, and in a shared zone whose piece is the highest of the suit that came first."""
    cells, suits = position.table.cells, position.sorting.suits
    piece, first = cells[zone + Zone.FIRST], 0
    seen.work += WORK_OF_A_PIECE * cells[zone + Zone.COUNT]
    while piece:
        kind = rules.kinds[cells[piece + Piece.KIND]]
        if kind.suit and cells[piece + Piece.HIDDEN] >> seen.player + 1 & 1 == 0:
            suit, first = suits[kind.suit], first if first else kind.suit + 0
            if suit.count == 0 or kind.rank > suit.highest:
                suit.highest, suit.owner = kind.rank, cells[piece + Piece.OWNER]
            suit.lowest, suit.count = min(suit.lowest, kind.rank) if suit.count else kind.rank, suit.count + 1
        piece = cells[piece + Piece.NEXT]
    if first and cells[zone + Zone.OWNER] == 0:
        leader = feature(feature(key, Key.LED), _whose(seen, suits[first].owner))
        notice(seen, Group.CONTEXT, feature(leader, cells[zone + Zone.COUNT]), 1)
        notice(seen, group, feature(feature(leader, cells[zone + Zone.COUNT]), suits[first].highest), 1)
        notice(seen, group, feature(leader, rules.numbers[rules.keys.suits_at + first]), 1)
    for number in range(1, MOST_SUITS + 1 if first else 0):
        suit = suits[number]
        if suit.count:
            about = feature(key, rules.numbers[rules.keys.suits_at + number])
            notice(seen, group, feature(about, suit.count), 1)
            notice(seen, group, feature(feature(about, Key.HIGHEST), suit.highest), 1)
            notice(seen, group, feature(feature(about, Key.LOWEST), suit.lowest), 1)
            suit.count = 0


@kernel
def _notice_owners(position: Position, seen: Observation, zone: int, place: int) -> None:
    cells = position.table.cells
    piece = cells[zone + Zone.FIRST]
    while piece:
        if cells[piece + Piece.OWNER]:
            seen.tally[cells[piece + Piece.OWNER] - 1] += 1
        piece = cells[piece + Piece.NEXT]
    notice_majority(seen, place, 1)


@kernel
def _notice_state(position: Position, rules: Rules, seen: Observation, piece: int, group: int, key: int) -> None:
    cells, key = position.table.cells, feature(key, _whose(seen, position.table.cells[piece + Piece.OWNER]))
    if rules.kinds[cells[piece + Piece.KIND]].faces:
        notice_number(seen, group, feature(key, Key.SHOWS), cells[piece + Piece.SHOWS])
    if cells[piece + Piece.ACTS_AS] != cells[piece + Piece.KIND]:
        notice(seen, group, feature(Key.ACTS_AS, rules.kinds[cells[piece + Piece.ACTS_AS]].key), 1)
    _notice_counters(position, rules, seen, rules.keys.pieces_at, piece, group, key)


@kernel
def _notice_deck(position: Position, rules: Rules, seen: Observation, zone: int, group: int) -> None:
    """All that a deck builder owns, wherever it lies. Bots observe only imagined worlds, so this gives nothing away."""
    cells = position.table.cells
    piece = cells[zone + Zone.FIRST]
    while piece:
        notice(seen, group, feature(Key.OWNED, rules.kinds[cells[piece + Piece.KIND]].key), 1)
        piece = cells[piece + Piece.NEXT]


@kernel
def _notice_lines(position: Position, rules: Rules, seen: Observation) -> None:
    """The pattern of pieces along each, both as a pattern anywhere on its board, and as one at that height."""
    cells, numbers, table = position.table.cells, rules.numbers, rules.keys.lines_at
    things, crowded = position.sorting.spare_keys, position.sorting.ends  # by zone; lines with more than one piece
    if numbers[table] == 0:
        return
    things[0] = 0
    for number in range(2, rules.zone_count + 1):
        piece = cells[Cell.GONE + (number - 1) * rules.zone_size + Zone.LAST]
        thing = _kind_seen(position, rules, seen, piece) + 1 + _whose(seen, cells[piece + Piece.OWNER])
        things[number] = thing * int(piece != 0)
    count, lines = 0, numbers[table] // _LINE_FIELDS
    for line in range(lines):
        at, crowded[count] = table + 1 + line * _LINE_FIELDS, line
        first, second = int(things[numbers[at + 1]] != 0), int(things[numbers[at + 2]] != 0)
        count += int(first + second + int(things[numbers[at + 3]] != 0) + int(things[numbers[at + 4]] != 0) > 1)
    for index in range(count):
        at = table + 1 + crowded[index] * _LINE_FIELDS
        pattern = feature(feature(numbers[at], things[numbers[at + 1]]), things[numbers[at + 2]])
        pattern = feature(feature(pattern, things[numbers[at + 3]]), things[numbers[at + 4]])
        notice(seen, Group.TABLE, pattern, 1)
        notice(seen, Group.TABLE, feature(pattern, numbers[at + 5]), 1)
    seen.work += WORK_OF_A_LINE * lines


@implements(contract.name_move)
def name_move(position: Position, rules: Rules, move: int) -> int:
    site, answer = rules.keys.sites_at + _SITE_FIELDS * (move >> SITE_SHIFT), move & ANSWER_BITS
    holds = rules.numbers[site + 1]
    if holds == Holds.PIECE:
        answer = rules.kinds[answer >> KIND_SHIFT].key
    elif holds == Holds.ZONE:
        answer = _zone_key(position, rules, answer)
    elif holds == Holds.PLAYER:
        answer = (answer - 1 - position.status.to_move) % position.status.players
    elif holds == Holds.LABEL:
        answer = rules.numbers[rules.keys.labels_at + answer]
    return feature(rules.numbers[site], answer)


@implements(contract.is_mid_action)
def is_mid_action(position: Position, rules: Rules) -> bool:
    return (
        rules.numbers[rules.keys.sites_at + _SITE_FIELDS * (position.question.options[0].move >> SITE_SHIFT) + 2] != 0
    )
