"""Imagining what a player cannot see. One method serves every game.

Pieces stay where they are, and trade identities within each of the player's piles. So an effect that is holding a
piece holds no secret. A value that was worked out from hidden things, or chosen in secret, is worked out again.
"""

from workbench.engine.compiled.chance import Stream, below, mix, next_number, sort_by_key, start_stream
from workbench.engine.compiled.kernel import implements, kernel
from workbench.engine.kernels import contract
from workbench.engine.outcome import Ending
from workbench.engine.yaml_games.kernels.lists import FULL
from workbench.engine.yaml_games.kernels.questions import write_answer
from workbench.engine.yaml_games.kernels.records import Position, copy_position
from workbench.engine.yaml_games.kernels.running import run
from workbench.engine.yaml_games.kernels.shuffling import sort_by_hash
from workbench.language.games.layout import Cell, Exit, Mark, Piece, Rules, Sight, Zone

_ORDER_BITS = 36


@implements(contract.resample)
def resample(world: Position, position: Position, rules: Rules, chance: Stream) -> None:
    player = position.status.to_move + 1
    copy_position(world, position)
    world.table.deal_seed = next_number(chance)
    start_stream(world.table.chance, next_number(chance))
    cells, sorting, seed = position.table.cells, world.sorting, next_number(chance)
    count = list_hidden(world, position, rules, player)
    first, piles, places = 0, position.memory.piles, sorting.places
    for end in range(1, count + 1):
        piece = sorting.pieces[end - 1 - first] = places[end - 1]
        order = mix(mix(seed, cells[piece + Piece.KEY]), cells[piece + Piece.KIND])
        sorting.keys[end - 1 - first] = order & (1 << _ORDER_BITS) - 1
        if end == count or piles[places[end] + player] != piles[piece + player]:
            sort_by_hash(sorting, end - first, _ORDER_BITS)
            for index in range(first, end):
                take_identity(world, places[index], position, sorting.pieces[index - first], rules, chance)
            first = end
    guess_counters(world, rules, player, chance)
    _redraw_secrets(world, rules, player, chance)


@kernel
def list_hidden(world: Position, position: Position, rules: Rules, player: int) -> int:
    """Into the world's `places`, by pile and then as they lie on the table."""
    cells, sorting, count = position.table.cells, world.sorting, 0
    for zone in range(Cell.GONE, Cell.GONE + rules.zone_count * rules.zone_size, rules.zone_size):
        piece = cells[zone + Zone.FIRST]
        while piece:
            if cells[piece + Piece.HIDDEN] >> player & 1:
                sorting.keys[count], sorting.places[count] = position.memory.piles[piece + player], piece
                count += 1
            piece = cells[piece + Piece.NEXT]
    sort_by_key(sorting.keys, sorting.places, count)
    return count


@kernel
def take_identity(world: Position, piece: int, position: Position, model: int, rules: Rules, chance: Stream) -> None:
    cells, real = world.table.cells, position.table.cells
    kind, zone = rules.kinds[real[model + Piece.KIND]], real[piece + Piece.ZONE]
    cells[piece + Piece.OWNER] = real[(model if kind.keeps_owner else piece) + Piece.OWNER]
    # Whose own piece lies in a hand or a bag is part of its secret. On the table, everyone saw who put it there.
    is_put_away = real[zone + Zone.OWNER] != 0 or real[zone + Zone.SEEN_BY] == Sight.NOBODY
    if is_put_away and rules.kinds[real[piece + Piece.KIND]].keeps_owner and not kind.keeps_owner:
        cells[piece + Piece.OWNER] = real[zone + Zone.OWNER]
    for field in range(Piece.KIND, Piece.FIELDS):
        cells[piece + field] = real[model + field]
    if kind.faces:
        cells[piece + Piece.SHOWS] = rules.numbers[kind.faces + 1 + below(chance, rules.numbers[kind.faces])]


@kernel
def guess_counters(world: Position, rules: Rules, player: int, chance: Stream) -> None:
    numbers = rules.numbers
    for at in range(rules.hidden_at + 1, rules.hidden_at + 1 + 4 * numbers[rules.hidden_at], 4):
        address, hidden, least, most = numbers[at], numbers[at + 1], numbers[at + 2], numbers[at + 3]
        if hidden >> player & 1:
            world.table.cells[address] = least + below(chance, most - least + 1)


@kernel
def is_secret_from(position: Position, mark: int, player: int) -> bool:
    stack = position.machine.stack
    return stack[mark + Mark.SORT] == Exit.SECRET and stack[mark + Mark.HIDDEN] >> player & 1 != 0


@kernel
def _redraw_secrets(world: Position, rules: Rules, player: int, chance: Stream) -> None:
    """The oldest first, since a later one may follow from it."""
    machine, done = world.machine, 0
    while True:
        mark, oldest = machine.mark, 0
        while mark > done:
            oldest = mark if is_secret_from(world, mark, player) else oldest
            mark = machine.stack[mark + Mark.PREVIOUS]
        if oldest == 0:
            return
        _redraw(world, rules, oldest, chance)
        done = oldest


@kernel
def _redraw(world: Position, rules: Rules, mark: int, chance: Stream) -> None:
    """Run the secret's code again on a copy of its frame, answering its questions at random."""
    machine, stack, question, status = world.machine, world.machine.stack, world.question, world.status
    address, frame, top, latest = machine.address, machine.frame, machine.top, machine.mark
    to_move, options, is_unfair = status.to_move, question.end, question.is_unfair
    secret, where = rules.instructions[stack[mark + Mark.ADDRESS]], stack[mark + Mark.WHERE]
    size = mark - stack[mark + Mark.FRAME]  # at least that of its frame
    if top + size > FULL:  # forgotten, since it cannot be drawn again
        for slot in range(1, secret.extra):
            stack[where + slot] = 0
        return
    for slot in range(size):
        stack[top + slot] = stack[stack[mark + Mark.FRAME] + slot]
    for slot in range(secret.extra):
        stack[top + secret.target + slot] = stack[where + slot]
    machine.frame, machine.top, machine.is_redrawing, question.first = top, top + size, True, options
    is_asking = run(world, rules, secret.jump)
    while is_asking:
        write_answer(world, rules, options + below(chance, question.end - options))
        is_asking = run(world, rules, machine.address + 1)
    for slot in range(secret.extra):
        stack[where + slot] = stack[top + secret.target + slot] if status.ending == Ending.PLAYING else 0
    machine.address, machine.frame, machine.top, machine.mark = address, frame, top, latest
    status.to_move, status.ending, machine.is_redrawing = to_move, Ending.PLAYING, False
    question.first, question.end, question.is_unfair = 0, options, is_unfair
