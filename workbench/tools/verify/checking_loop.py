"""The compiled loop that plays a game and checks it after every decision."""

from collections.abc import Callable
from typing import Any

from workbench.engine.compiled.chance import Stream, mix, next_number, start_stream
from workbench.engine.compiled.kernel import kernel, per_game
from workbench.engine.effects.watching import run_invariants
from workbench.engine.kernels import audit, contract
from workbench.engine.kernels.contract import MOST_MOVES, Position, Rules
from workbench.engine.kernels.status import JOURNAL_SIZE, seed_game
from workbench.engine.outcome import MOST_PLAYERS, Ending, Fault
from workbench.language.records import NONE
from workbench.tools.verify.checklist import LONGEST_GAME, Bit, Checklist, Copy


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
def play_checked(copies: list[Position], words: Any, rules: Rules, checklist: Checklist, own: audit.Worksheet) -> None:
    """Follow the orders until something breaks. `words` is the memory of the copy TRIED, as whole numbers."""
    position, orders = copies[Copy.REAL], checklist.orders
    if checklist.seating.players == 0:  # a call that only compiles
        return
    start_stream(checklist.choices, orders.choice_seed)
    if orders.starts_afresh:
        _set_up(position, rules, checklist)
        contract.copy_position(copies[Copy.BEFORE], position)
    line, random_left, expected = 0, orders.then_random, NONE
    while True:
        if not checklist.is_checked:
            checklist.broken, checklist.is_checked = (
                _check(copies, rules, checklist, own, expected) & orders.watched,
                True,
            )
        if checklist.broken or position.status.ending != Ending.PLAYING or checklist.count == 0:
            return
        if checklist.made >= min(orders.stop_at, LONGEST_GAME):
            return
        move = NONE
        while move == NONE and line < orders.scripted:
            move = (
                checklist.script[line]
                if _index_of(checklist.offered, checklist.count, checklist.script[line]) != NONE
                else NONE
            )
            if move == NONE and orders.is_patient:
                break
            line += 1
        if move == NONE and random_left > 0:
            move, random_left = _pick(position, rules, checklist), random_left - 1
        if move == NONE:
            return
        expected = NONE
        if _is_due(checklist, orders.tries_all_every):
            move, expected = _try_all(copies, words, rules, checklist, own, move)
        contract.copy_position(copies[Copy.BEFORE], position)
        position.journal.written = 0
        _apply(position, rules, checklist, move)
        checklist.made, checklist.is_checked = checklist.made + 1, False
        _count_awards(position, rules, checklist, False)


@kernel
def _set_up(position: Position, rules: Rules, checklist: Checklist) -> None:
    seed_game(checklist.seating, checklist.orders.seed)
    checklist.made, checklist.is_applying, checklist.is_checked = 0, False, False
    position.journal.is_on, position.journal.written = True, 0
    contract.set_up(position, rules, checklist.seating)
    _count_awards(position, rules, checklist, True)


@kernel
def _apply(position: Position, rules: Rules, checklist: Checklist, move: int) -> None:
    checklist.moves[checklist.made], checklist.is_applying = move, True
    contract.apply_move(position, rules, move)
    checklist.is_applying = False


@kernel
def _count_awards(position: Position, rules: Rules, checklist: Checklist, is_new: bool) -> None:
    """At the start, or if more happened than the journal holds, the scores are taken on trust."""
    journal = position.journal
    if is_new or journal.written > JOURNAL_SIZE or checklist.awards == 0:
        contract.read_result(position, rules, checklist.result)
        for seat in range(checklist.seating.players):
            checklist.awarded[seat] = checklist.result.scores[seat]
        return
    for index in range(journal.written):
        note = journal.notes[index]
        if checklist.awards >> note.event & 1 and 0 <= note.details[0] < MOST_PLAYERS:
            checklist.awarded[note.details[0]] += note.details[1]


@kernel
def _check(copies: list[Position], rules: Rules, checklist: Checklist, own: audit.Worksheet, expected: int) -> int:
    """`expected` is the signature that a copy had after the same move, or NONE."""
    position = copies[Copy.REAL]
    broken = _check_position(
        position, copies[Copy.BEFORE], copies[Copy.JUDGED], rules, checklist, own, checklist.offered
    )
    if broken & ~(1 << Bit.INVARIANT | 1 << Bit.FINISHES):
        checklist.count = 0  # it is not safe to look further
        return broken
    if expected != NONE and expected != _signature(position, rules, checklist):
        broken |= 1 << Bit.MOVES_APPLY
    contract.read_result(position, rules, checklist.result)
    for seat in range(checklist.seating.players):
        broken |= int(checklist.result.scores[seat] != checklist.awarded[seat]) << Bit.SCORES
    if position.status.ending == Ending.PLAYING:
        broken |= int(checklist.made >= LONGEST_GAME) << Bit.FINISHES
        if _is_due(checklist, checklist.orders.resamples_every):
            broken |= _check_resampling(copies, rules, checklist, own)
    return broken


@kernel
def _check_position(
    position: Position,
    before: Position,
    judged: Position,
    rules: Rules,
    checklist: Checklist,
    own: Any,
    moves: list[int],
) -> int:
    """Lists the moves too, with their number in `checklist.count`."""
    status = position.status
    checklist.count = 0
    if status.ending == Ending.BROKEN:
        return _fault_in(position)
    broken = audit.broken_laws(position, before, rules, own) << Bit.FIRST_OF_GAME
    if broken:
        return broken
    if status.ending == Ending.PLAYING:
        count = contract.list_moves(position, rules, moves) if 0 <= status.to_move < status.players else 0
        if not 0 < count <= MOST_MOVES:
            return 1 << Bit.HAS_A_MOVE
        checklist.count = count
    elif status.ending != Ending.FINISHED:
        broken = 1 << Bit.FINISHES
    if checklist.watching_rule != NONE:
        contract.copy_position(judged, position)
        judge(judged, rules, checklist.watching_rule)
        broken |= _fault_in(judged) if judged.status.ending == Ending.BROKEN else 0
    return broken


@kernel
def _fault_in(position: Position) -> int:
    return 1 << (Bit.INVARIANT if position.status.fault == Fault.BREACH else Bit.RUNAWAY)


@kernel
def _check_resampling(copies: list[Position], rules: Rules, checklist: Checklist, own: audit.Worksheet) -> int:
    """A world must look like the truth, and be the same world if the secrets had been others."""
    position, world, twin = copies[Copy.REAL], copies[Copy.WORLD], copies[Copy.TWIN]
    seed, truth = mix(checklist.orders.seed, checklist.made), _signature(position, rules, checklist)
    checklist.resampled += 1
    start_stream(checklist.chance, seed)
    contract.resample(world, position, rules, checklist.chance)
    if audit.portray_status(world.status) != audit.portray_status(position.status):
        return 1 << Bit.VIEW
    if not audit.keeps_view(world, position, rules, own) or _signature(position, rules, checklist) != truth:
        return 1 << Bit.VIEW
    if checklist.can_disguise:
        imagined = _signature(world, rules, checklist)
        audit.disguise(twin, position, rules, checklist.chance)
        if not _offers_the_same(twin, rules, checklist):
            return 1 << Bit.SECRETS
        start_stream(checklist.chance, seed)
        contract.resample(world, twin, rules, checklist.chance)
        if _signature(world, rules, checklist) != imagined:
            return 1 << Bit.SECRETS
    if _offers_the_same(world, rules, checklist):
        return 0
    return 1 << (Bit.SECRETS if checklist.can_disguise else Bit.VIEW)  # such a game has vouched for the view already


@kernel
def _offers_the_same(position: Position, rules: Rules, checklist: Checklist) -> bool:
    is_same = contract.list_moves(position, rules, checklist.other) == checklist.count
    for index in range(checklist.count):
        is_same &= checklist.other[index] == checklist.offered[index]
    return is_same


@kernel
def _try_all(
    copies: list[Position], words: Any, rules: Rules, checklist: Checklist, own: audit.Worksheet, wanted: int
) -> tuple[int, int]:
    """Make every move on a copy. Gives one that breaks something or else `wanted`, and the signature to expect."""
    position, tried, count, expected = copies[Copy.REAL], copies[Copy.TRIED], checklist.count, NONE
    unmoved = _signature(position, rules, checklist)
    for index in range(count):
        move = checklist.offered[index]
        checklist.moves_tried += 1
        contract.copy_position(tried, position)
        _apply(tried, rules, checklist, move)
        broken = _check_position(tried, position, copies[Copy.JUDGED], rules, checklist, own, checklist.other)
        signature = _signature(tried, rules, checklist) if broken < 1 << Bit.FIRST_OF_GAME else 0
        if broken & checklist.orders.watched:
            return move, signature
        is_idle = signature == unmoved and _changes_nothing(tried, position, words, rules, checklist, move)
        if (
            is_idle or _index_of(checklist.offered, index, move) != NONE
        ) and checklist.orders.watched >> Bit.MOVES_APPLY & 1:
            return move, signature ^ 1  # which the real game cannot match
        expected = signature if move == wanted else expected
    return wanted, expected


@kernel
def _changes_nothing(
    tried: Position, position: Position, words: Any, rules: Rules, checklist: Checklist, move: int
) -> bool:
    contract.copy_position(tried, position)
    before = _hash_of(words)
    _apply(tried, rules, checklist, move)
    return _hash_of(words) == before


@kernel
def _hash_of(words: Any) -> int:
    digest = 0
    for index in range(len(words)):
        digest = mix(digest, words[index])
    return digest


@kernel
def _signature(position: Position, rules: Rules, checklist: Checklist) -> int:
    digest = mix(audit.portray_status(position.status), audit.portrait(position, rules))
    contract.read_result(position, rules, checklist.result)
    for seat in range(checklist.seating.players):
        digest = mix(digest, checklist.result.scores[seat])
    return digest


@kernel
def _is_due(checklist: Checklist, every: int) -> bool:
    return every > 0 and mix(checklist.orders.seed, -2 - checklist.made) % every == 0


@kernel
def _index_of(moves: list[int], count: int, move: int) -> int:
    for index in range(count):
        if moves[index] == move:
            return index
    return NONE


@kernel
def _pick(position: Position, rules: Rules, checklist: Checklist) -> int:
    """Evenly random players seldom hoard, or keep to one plan, so a style favours some sorts of move, or some moves."""
    style, total = checklist.orders.style if checklist.made < checklist.style_lasts else 0, 0
    for index in range(checklist.count):
        move = checklist.offered[index]
        liking = mix(style, contract.move_tags(position, rules, move)) % 3 * 4 if style else 0
        total += 1 << liking + (mix(style, -2 - move) % 2 * 4 if style & 1 else 0)
        checklist.other[index] = total
    drawn, index = next_number(checklist.choices) % total, 0
    while checklist.other[index] <= drawn:
        index += 1
    return checklist.offered[index]
