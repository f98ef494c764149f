"""What `verify` checks in every game in YAML."""

from enum import IntEnum
from typing import Any

from workbench.engine.compiled.chance import Stream, mix, next_number, start_stream
from workbench.engine.compiled.kernel import implements, kernel
from workbench.engine.kernels import audit
from workbench.engine.outcome import Ending
from workbench.engine.yaml_games.kernels.knowledge import viewers
from workbench.engine.yaml_games.kernels.records import Position, copy_position
from workbench.engine.yaml_games.kernels.resample import guess_counters, is_secret_from, list_hidden, take_identity
from workbench.engine.yaml_games.kernels.running import work_out
from workbench.language.games.layout import SEATS, Cell, Exit, Mark, Piece, Rules, Zone


class Bit(IntEnum):
    CONSERVED = 0
    SEEN = 1
    FAIR_CHOICES = 2
    FAIR_NAMES = 3
    FIRST_INVARIANT = 4


@implements(audit.broken_laws)
def broken_laws(position: Position, before: Position, rules: Rules, sheet: Any) -> int:
    cells, found, unseen, ending = position.table.cells, 0, 0, position.status.ending
    for zone in range(Cell.GONE, Cell.GONE + rules.zone_count * rules.zone_size, rules.zone_size):
        previous, piece = 0, cells[zone + Zone.FIRST]
        for _ in range(cells[zone + Zone.COUNT]):
            if not rules.pieces_at <= piece < cells[Cell.END] or cells[piece + Piece.ZONE] != zone:
                return 1 << Bit.CONSERVED
            unseen |= cells[piece + Piece.HIDDEN] & viewers(position, zone, piece, cells[piece + Piece.FACING])
            found += int(cells[piece + Piece.PREVIOUS] == previous)
            previous, piece = piece, cells[piece + Piece.NEXT]
        if piece or previous != cells[zone + Zone.LAST]:
            return 1 << Bit.CONSERVED
    if found * rules.piece_size != cells[Cell.END] - rules.pieces_at:
        return 1 << Bit.CONSERVED
    work_out(position, rules, rules.invariants_at)
    position.status.ending = ending
    broken = int(unseen != 0) << Bit.SEEN | cells[Cell.BREACHES] << Bit.FIRST_INVARIANT
    if ending == Ending.PLAYING:
        broken |= int(position.question.is_unfair) << Bit.FAIR_CHOICES
        broken |= int(_holds_a_bare_secret(position, rules)) << Bit.FAIR_NAMES
    return broken


@kernel
def _holds_a_bare_secret(position: Position, rules: Rules) -> bool:
    """One that the player to move must not know, and that cannot be worked out again."""
    stack, mark = position.machine.stack, position.machine.mark
    while mark:
        is_bare = rules.instructions[stack[mark + Mark.ADDRESS]].extra == 1
        if is_bare and is_secret_from(position, mark, position.status.to_move + 1):
            return True
        mark = stack[mark + Mark.PREVIOUS]
    return False


@kernel
def _is_worked_out(rules: Rules, cell: int) -> bool:
    return Cell.SCORE <= cell < Cell.GONE or 0 <= cell - rules.parts_at < rules.part_count * SEATS


@implements(audit.portrait)
def portrait(position: Position, rules: Rules) -> int:
    cells, machine = position.table.cells, position.machine
    digest = mix(machine.address, machine.top)
    for cell in range(Cell.PLAYERS, cells[Cell.END]):
        digest = digest if _is_worked_out(rules, cell) else mix(digest, cells[cell])
    mark = machine.mark
    while mark:
        if machine.stack[mark + Mark.SORT] == Exit.SECRET:
            for slot in range(rules.instructions[machine.stack[mark + Mark.ADDRESS]].extra):
                digest = mix(digest, machine.stack[machine.stack[mark + Mark.WHERE] + slot])
        mark = machine.stack[mark + Mark.PREVIOUS]
    return digest


@implements(audit.keeps_view)
def keeps_view(world: Position, position: Position, rules: Rules, sheet: Any) -> bool:
    imagined, real, player = world.table.cells, position.table.cells, position.status.to_move + 1
    differences = 0
    for cell in range(Cell.PLAYERS, rules.pieces_at):
        differences += int(imagined[cell] != real[cell] and not _is_worked_out(rules, cell))
    for at in range(rules.hidden_at + 1, rules.hidden_at + 1 + 4 * rules.numbers[rules.hidden_at], 4):
        cell = rules.numbers[at]
        differences -= int(imagined[cell] != real[cell]) * (rules.numbers[at + 1] >> player & 1)
    kinds = 0
    for piece in range(rules.pieces_at, real[Cell.END], rules.piece_size):
        is_hidden = real[piece + Piece.HIDDEN] >> player & 1
        for field in range(rules.piece_size):
            is_identity = Piece.KIND <= field < Piece.FIELDS or field == Piece.OWNER
            differences += int(imagined[piece + field] != real[piece + field] and not (is_hidden and is_identity))
        pile = position.memory.piles[piece + player] * is_hidden
        kinds += (mix(pile, imagined[piece + Piece.KIND]) >> 32) - (mix(pile, real[piece + Piece.KIND]) >> 32)
    return differences == 0 and kinds == 0


@implements(audit.disguise)
def disguise(twin: Position, position: Position, rules: Rules, chance: Stream) -> None:
    """Each hidden piece becomes the next of its pile, and every other secret is spoilt."""
    player, piles, places = position.status.to_move + 1, position.memory.piles, twin.sorting.places
    copy_position(twin, position)
    twin.table.deal_seed = next_number(chance)
    start_stream(twin.table.chance, next_number(chance))
    count, first = list_hidden(twin, position, rules, player), 0
    for index in range(count):
        pile = twin.memory.piles[places[index] + player] = piles[places[index] + player]
        is_last = index + 1 == count or piles[places[index + 1] + player] != pile
        take_identity(twin, places[index], position, places[first if is_last else index + 1], rules, chance)
        first = index + 1 if is_last else first
    guess_counters(twin, rules, player, chance)
    _spoil_secrets(twin, rules, player)


@kernel
def _spoil_secrets(twin: Position, rules: Rules, player: int) -> None:
    stack, mark = twin.machine.stack, twin.machine.mark
    while mark:
        if is_secret_from(twin, mark, player):
            for slot in range(1, rules.instructions[stack[mark + Mark.ADDRESS]].extra):  # the first says whose it is
                stack[stack[mark + Mark.WHERE] + slot] += 1
        mark = stack[mark + Mark.PREVIOUS]
