"""A program's scripts: where each can be entered, and which of its slots can live in the processor's registers.

A value must be on the stack if anything outside the script can see it, or if it is still needed after a point at which
the game can stop and be taken up again. Sets of slots have a bit for each.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from workbench.language.games.assembler import ways_on
from workbench.language.games.layout import Op, Subset


class Step(NamedTuple):
    """An `Instruction`."""

    op: int
    target: int
    a: int
    b: int
    c: int
    jump: int
    extra: int
    steps: int
    slots: int
    was_reached: int
    a_plus: int
    b_plus: int
    c_plus: int


@dataclass(frozen=True)
class Script:
    addresses: range
    entries: list[int]
    blocks: set[int]  # where something other than the instruction before leads
    on_stack: dict[int, int]  # the slots, as each instruction begins


_Ways = list[tuple[int, int]]  # on from an instruction: an address, and the slots written on the way


def scripts_in(steps: Sequence[Step]) -> Iterator[Script]:
    starts = [address for address, step in enumerate(steps) if step.op == Op.ENTER]
    for start, end in pairwise([*starts, len(steps)]):
        yield _script({address: steps[address] for address in range(start, end)}, range(start, end))


def _script(steps: dict[int, Step], addresses: range) -> Script:
    catches = [(address, step.jump) for address, step in steps.items() if step.op == Op.CATCH]
    entries = {addresses.start, *(step.jump for step in steps.values() if step.op in (Op.CATCH, Op.SECRET))}
    entries |= {address + 1 for address, step in steps.items() if step.op in (Op.ASK, Op.CALL)}
    ways = {address: _ways_on(address, step) for address, step in steps.items()}
    blocks = entries | {to for address, own in ways.items() for to, _ in own if len(own) > 1 or to != address + 1}
    blocks |= {address for address, step in steps.items() if not _falls_into(address, ways)}
    for address, step in steps.items():
        if step.op in (Op.CALL, Op.THROW):
            ways[address] += [(landing, 0) for start, landing in catches if start < address < landing]
    live = _live_slots(steps, ways)
    shared, kept = _shared_slots(steps, live), _kept_slots(ways, live, entries)
    return Script(addresses, sorted(entries), blocks, {address: kept[address] | shared for address in addresses})


def _falls_into(address: int, ways: dict[int, _Ways]) -> bool:
    return any(to == address for to, _ in ways.get(address - 1, ()))


def _slots(first: int, count: int = 1) -> int:
    return (1 << count) - 1 << first if first else 0


def _ways_on(address: int, step: Step) -> _Ways:
    written = {
        Op.NEXT: (0, _slots(step.target) | _slots(step.a)),
        Op.ASK: (_slots(step.target, 2), 0),
        Op.LOOP: (_slots(step.target, 2),),
    }.get(Op(step.op), (_slots(step.target),) * 2)
    return list(zip(ways_on(address, step.op, step.jump), written, strict=False))


def _read_by(step: Step) -> int:
    own = _slots(step.target, {Op.CREATE: 1, Op.BEST: 1, Op.LOOP: 2}.get(Op(step.op), 0))
    return own | _slots(step.a) | _slots(step.b) | _slots(step.c)


def _live_slots(steps: dict[int, Step], ways: dict[int, _Ways]) -> dict[int, int]:
    """Those that may yet be read before they are written."""
    live, before = {address: _read_by(step) for address, step in steps.items()}, dict[int, int]()
    while live != before:
        before = dict(live)
        for address in reversed(steps):
            for to, written in ways[address]:
                live[address] |= live[to] & ~written & (1 << steps[address].slots) - 1
    return live


def _kept_slots(ways: dict[int, _Ways], live: dict[int, int], entries: set[int]) -> dict[int, int]:
    """A value that is needed at an entry is on the stack for all its life."""
    kept, before = {address: live[address] if address in entries else 0 for address in ways}, dict[int, int]()
    while kept != before:
        before = dict(kept)
        for address in (*ways, *reversed(ways)):
            for to, written in ways[address]:
                kept[address] |= kept[to] & ~written
                kept[to] |= kept[address] & ~written & live[to]
    return kept


def _shared_slots(steps: dict[int, Step], live: dict[int, int]) -> int:
    """Those that others read or write, whatever they hold at the time."""
    shared = 0
    for address, step in steps.items():
        if step.op == Op.ADDRESS:
            shared |= _slots(step.a, step.extra)
        elif step.op == Op.SUBSET:
            shared |= _slots(step.target, Subset.FIELDS)
        elif step.op == Op.SECRET:  # its code is run again, on a copy of the frame
            shared |= _slots(step.target, step.extra)
            for within in range(step.jump, address):
                shared |= _read_by(steps[within]) & live[step.jump]
    return shared
