"""The compiled loop that plays a game and checks it after every decision.

The cache would miss edits to kernels in other files of this folder, so all of them are here.
"""

from collections.abc import Callable
from typing import Any

from workbench.effects.kernels.watching import run_invariants
from workbench.games.kernels import audit, contract
from workbench.games.kernels.contract import MOST_MOVES, Position, Rules
from workbench.games.kernels.status import JOURNAL_SIZE, seed_game
from workbench.games.outcome import MOST_PLAYERS, Ending, Fault
from workbench.kernels.chance import Stream, mix, next_number, start_stream
from workbench.kernels.kernel import kernel, per_game
from workbench.kernels.records import NONE
from workbench.verify.sheet import LONGEST_GAME, Bit, Copy, Sheet


@per_game
def judge(copy: Position, rules: Rules, component: int) -> None:
    """Test the pack's invariants on a copy of the position, which is BROKEN if one fails."""
    raise NotImplementedError


def judge_by_effects(copy: Any, rules: Rules, component: int) -> None:
    run_invariants(copy, rules, component)


def stand_ins() -> dict[Callable[..., Any], Callable[..., Any]]:
    """For each kernel that a game may leave out, one that finds nothing."""

    def no_laws(position: Position, before: Position, rules: Rules, own: Any) -> int:
        return 0

    def no_portrait(position: Position, rules: Rules) -> int:
        return 0

    def any_view(world: Position, position: Position, rules: Rules, own: Any) -> bool:
        return True

    def no_disguise(twin: Position, position: Position, rules: Rules, chance: Stream) -> None:
        pass

    def no_invariants(copy: Position, rules: Rules, component: int) -> None:
        pass

    stubs = (audit.broken_laws, audit.portrait, audit.keeps_view, audit.disguise, judge)
    return dict(zip(stubs, (no_laws, no_portrait, any_view, no_disguise, no_invariants), strict=True))


@kernel
def play_checked(copies: list[Position], words: Any, rules: Rules, sheet: Sheet, own: audit.Worksheet) -> None:
    """Follow the orders until something breaks. `words` is the memory of the copy TRIED, as whole numbers."""
    position, orders = copies[Copy.REAL], sheet.orders
    if sheet.seating.players == 0:  # a call that only compiles
        return
    start_stream(sheet.whims, orders.whim)
    if orders.starts_afresh:
        _set_up(position, rules, sheet)
        contract.copy_position(copies[Copy.BEFORE], position)
    line, random_left, expected = 0, orders.then_random, NONE
    while True:
        if not sheet.is_checked:
            sheet.broken, sheet.is_checked = _check(copies, rules, sheet, own, expected) & orders.watched, True
        if sheet.broken or position.status.ending != Ending.PLAYING or sheet.count == 0:
            return
        if sheet.made >= min(orders.stop_at, LONGEST_GAME):
            return
        move = NONE
        while move == NONE and line < orders.scripted:
            move = sheet.script[line] if _index_of(sheet.offered, sheet.count, sheet.script[line]) != NONE else NONE
            if move == NONE and orders.is_patient:
                break
            line += 1
        if move == NONE and random_left > 0:
            move, random_left = _pick(position, rules, sheet), random_left - 1
        if move == NONE:
            return
        expected = NONE
        if _is_due(sheet, orders.tries_all_every):
            move, expected = _try_all(copies, words, rules, sheet, own, move)
        contract.copy_position(copies[Copy.BEFORE], position)
        position.journal.written = 0
        _apply(position, rules, sheet, move)
        sheet.made, sheet.is_checked = sheet.made + 1, False
        _count_awards(position, rules, sheet, False)


@kernel
def _set_up(position: Position, rules: Rules, sheet: Sheet) -> None:
    seed_game(sheet.seating, sheet.orders.seed)
    sheet.made, sheet.is_applying, sheet.is_checked = 0, False, False
    position.journal.is_on, position.journal.written = True, 0
    contract.set_up(position, rules, sheet.seating)
    _count_awards(position, rules, sheet, True)


@kernel
def _apply(position: Position, rules: Rules, sheet: Sheet, move: int) -> None:
    sheet.moves[sheet.made], sheet.is_applying = move, True
    contract.apply_move(position, rules, move)
    sheet.is_applying = False


@kernel
def _count_awards(position: Position, rules: Rules, sheet: Sheet, is_new: bool) -> None:
    """At the start, or if more happened than the journal holds, the scores are taken on trust."""
    journal = position.journal
    if is_new or journal.written > JOURNAL_SIZE or sheet.awards == 0:
        contract.read_result(position, rules, sheet.result)
        for seat in range(sheet.seating.players):
            sheet.awarded[seat] = sheet.result.scores[seat]
        return
    for index in range(journal.written):
        note = journal.notes[index]
        if sheet.awards >> note.event & 1 and 0 <= note.details[0] < MOST_PLAYERS:
            sheet.awarded[note.details[0]] += note.details[1]


@kernel
def _check(copies: list[Position], rules: Rules, sheet: Sheet, own: audit.Worksheet, expected: int) -> int:
    """`expected` is the signature that a copy had after the same move, or NONE."""
    position = copies[Copy.REAL]
    broken = _check_position(position, copies[Copy.BEFORE], copies[Copy.JUDGED], rules, sheet, own, sheet.offered)
    if broken & ~(1 << Bit.INVARIANT | 1 << Bit.FINISHES):
        sheet.count = 0  # it is not safe to look further
        return broken
    if expected != NONE and expected != _signature(position, rules, sheet):
        broken |= 1 << Bit.MOVES_APPLY
    contract.read_result(position, rules, sheet.result)
    for seat in range(sheet.seating.players):
        broken |= int(sheet.result.scores[seat] != sheet.awarded[seat]) << Bit.SCORES
    if position.status.ending == Ending.PLAYING:
        broken |= int(sheet.made >= LONGEST_GAME) << Bit.FINISHES
        if _is_due(sheet, sheet.orders.resamples_every):
            broken |= _check_resampling(copies, rules, sheet, own)
    return broken


@kernel
def _check_position(
    position: Position, before: Position, judged: Position, rules: Rules, sheet: Sheet, own: Any, moves: list[int]
) -> int:
    """Lists the moves too, with their number in `sheet.count`."""
    status = position.status
    sheet.count = 0
    if status.ending == Ending.BROKEN:
        return _fault_in(position)
    broken = audit.broken_laws(position, before, rules, own) << Bit.FIRST_OF_GAME
    if broken:
        return broken
    if status.ending == Ending.PLAYING:
        count = contract.list_moves(position, rules, moves) if 0 <= status.to_move < status.players else 0
        if not 0 < count <= MOST_MOVES:
            return 1 << Bit.HAS_A_MOVE
        sheet.count = count
    elif status.ending != Ending.FINISHED:
        broken = 1 << Bit.FINISHES
    if sheet.watching_rule != NONE:
        contract.copy_position(judged, position)
        judge(judged, rules, sheet.watching_rule)
        broken |= _fault_in(judged) if judged.status.ending == Ending.BROKEN else 0
    return broken


@kernel
def _fault_in(position: Position) -> int:
    return 1 << (Bit.INVARIANT if position.status.fault == Fault.BREACH else Bit.RUNAWAY)


@kernel
def _check_resampling(copies: list[Position], rules: Rules, sheet: Sheet, own: audit.Worksheet) -> int:
    """A world must look like the truth, and be the same world if the secrets had been others."""
    position, world, twin = copies[Copy.REAL], copies[Copy.WORLD], copies[Copy.TWIN]
    seed, truth = mix(sheet.orders.seed, sheet.made), _signature(position, rules, sheet)
    sheet.resampled += 1
    start_stream(sheet.chance, seed)
    contract.resample(world, position, rules, sheet.chance)
    if audit.portray_status(world.status) != audit.portray_status(position.status):
        return 1 << Bit.VIEW
    if not audit.keeps_view(world, position, rules, own) or _signature(position, rules, sheet) != truth:
        return 1 << Bit.VIEW
    if sheet.can_disguise:
        imagined = _signature(world, rules, sheet)
        audit.disguise(twin, position, rules, sheet.chance)
        if not _offers_the_same(twin, rules, sheet):
            return 1 << Bit.SECRETS
        start_stream(sheet.chance, seed)
        contract.resample(world, twin, rules, sheet.chance)
        if _signature(world, rules, sheet) != imagined:
            return 1 << Bit.SECRETS
    if _offers_the_same(world, rules, sheet):
        return 0
    return 1 << (Bit.SECRETS if sheet.can_disguise else Bit.VIEW)  # such a game has vouched for the view already


@kernel
def _offers_the_same(position: Position, rules: Rules, sheet: Sheet) -> bool:
    is_same = contract.list_moves(position, rules, sheet.other) == sheet.count
    for index in range(sheet.count):
        is_same &= sheet.other[index] == sheet.offered[index]
    return is_same


@kernel
def _try_all(
    copies: list[Position], words: Any, rules: Rules, sheet: Sheet, own: audit.Worksheet, wanted: int
) -> tuple[int, int]:
    """Make every move on a copy. Gives one that breaks something or else `wanted`, and the signature to expect."""
    position, tried, count, expected = copies[Copy.REAL], copies[Copy.TRIED], sheet.count, NONE
    unmoved = _signature(position, rules, sheet)
    for index in range(count):
        move = sheet.offered[index]
        sheet.moves_tried += 1
        contract.copy_position(tried, position)
        _apply(tried, rules, sheet, move)
        broken = _check_position(tried, position, copies[Copy.JUDGED], rules, sheet, own, sheet.other)
        signature = _signature(tried, rules, sheet) if broken < 1 << Bit.FIRST_OF_GAME else 0
        if broken & sheet.orders.watched:
            return move, signature
        is_idle = signature == unmoved and _changes_nothing(tried, position, words, rules, sheet, move)
        if (is_idle or _index_of(sheet.offered, index, move) != NONE) and sheet.orders.watched >> Bit.MOVES_APPLY & 1:
            return move, signature ^ 1  # which the real game cannot match
        expected = signature if move == wanted else expected
    return wanted, expected


@kernel
def _changes_nothing(tried: Position, position: Position, words: Any, rules: Rules, sheet: Sheet, move: int) -> bool:
    contract.copy_position(tried, position)
    before = _hash_of(words)
    _apply(tried, rules, sheet, move)
    return _hash_of(words) == before


@kernel
def _hash_of(words: Any) -> int:
    digest = 0
    for index in range(len(words)):
        digest = mix(digest, words[index])
    return digest


@kernel
def _signature(position: Position, rules: Rules, sheet: Sheet) -> int:
    digest = mix(audit.portray_status(position.status), audit.portrait(position, rules))
    contract.read_result(position, rules, sheet.result)
    for seat in range(sheet.seating.players):
        digest = mix(digest, sheet.result.scores[seat])
    return digest


@kernel
def _is_due(sheet: Sheet, every: int) -> bool:
    return every > 0 and mix(sheet.orders.seed, -2 - sheet.made) % every == 0


@kernel
def _index_of(moves: list[int], count: int, move: int) -> int:
    for index in range(count):
        if moves[index] == move:
            return index
    return NONE


@kernel
def _pick(position: Position, rules: Rules, sheet: Sheet) -> int:
    """Evenly random players seldom hoard, or keep to one plan, so a style favours some sorts of move, or some moves."""
    style, total = sheet.orders.style, 0
    for index in range(sheet.count):
        move = sheet.offered[index]
        liking = mix(style, contract.move_tags(position, rules, move)) % 3 * 4 if style else 0
        total += 1 << liking + (mix(style, -2 - move) % 2 * 4 if style & 1 else 0)
        sheet.other[index] = total
    drawn, index = next_number(sheet.whims) % total, 0
    while sheet.other[index] <= drawn:
        index += 1
    return sheet.offered[index]
