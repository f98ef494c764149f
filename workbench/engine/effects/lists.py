"""Operations on the interpreter's lists. `at` is the stack position of a list's first `ListSlot`."""

from workbench.engine.compiled.kernel import kernel
from workbench.engine.effects.machine import Machine, Scriptable, list_item
from workbench.engine.kernels.status import draw_by_chance
from workbench.language.instructions import ListSlot
from workbench.language.records import NONE


@kernel
def length(machine: Machine, at: int) -> int:
    return machine.stack[at + ListSlot.END] - machine.stack[at + ListSlot.START]


@kernel
def end_at(machine: Machine, at: int, end: int) -> None:
    """Close the topmost list, giving back the stack above it."""
    machine.stack[at + ListSlot.END] = machine.top = end


@kernel
def extend(position: Scriptable, at: int, source: int) -> None:
    machine = position.machine
    for index in range(machine.stack[source + ListSlot.START], machine.stack[source + ListSlot.END]):
        list_item(position, machine.stack[index])
    end_at(machine, at, machine.top)


@kernel
def rewind(machine: Machine, at: int) -> None:
    machine.stack[at + ListSlot.CURSOR] = 0
    machine.stack[at + ListSlot.FLOOR] = machine.top


@kernel
def advance_cursor(machine: Machine, at: int, item_slot: int) -> bool:
    machine.top = machine.stack[at + ListSlot.FLOOR]
    visited = machine.stack[at + ListSlot.CURSOR]
    if visited == length(machine, at):
        return False
    machine.stack[item_slot] = machine.stack[machine.stack[at + ListSlot.START] + visited]
    machine.stack[at + ListSlot.CURSOR] = visited + 1
    return True


@kernel
def count_down(machine: Machine, at: int) -> bool:
    machine.top = machine.stack[at + ListSlot.FLOOR]
    machine.stack[at + ListSlot.CURSOR] -= 1
    return machine.stack[at + ListSlot.CURSOR] >= 0


@kernel
def current(machine: Machine, at: int) -> int:
    """Stack position of the item that a loop has reached."""
    return machine.stack[at + ListSlot.START] + machine.stack[at + ListSlot.CURSOR] - 1


@kernel
def rank(machine: Machine, at: int, best_slot: int, value: int) -> None:
    start, reached = machine.stack[at + ListSlot.START], current(machine, at)
    if reached == start or value > machine.stack[best_slot]:
        machine.stack[best_slot] = value
        for beaten in range(start, reached):
            machine.stack[beaten] = NONE
    elif value < machine.stack[best_slot]:
        machine.stack[reached] = NONE


@kernel
def compact(machine: Machine, at: int) -> None:
    kept = machine.stack[at + ListSlot.START]
    for index in range(kept, machine.stack[at + ListSlot.END]):
        if machine.stack[index] != NONE:
            machine.stack[kept] = machine.stack[index]
            kept += 1
    end_at(machine, at, kept)


@kernel
def keep_first(machine: Machine, at: int, amount: int) -> None:
    end_at(machine, at, machine.stack[at + ListSlot.START] + max(0, min(amount, length(machine, at))))


@kernel
def keep_last(machine: Machine, at: int, amount: int) -> None:
    machine.stack[at + ListSlot.START] = machine.stack[at + ListSlot.END] - max(0, min(amount, length(machine, at)))


@kernel
def bring_forward(machine: Machine, index: int, front: int) -> None:
    """Move an item to an earlier position, keeping the order of the rest."""
    item = machine.stack[index]
    for gap in range(index, front, -1):
        machine.stack[gap] = machine.stack[gap - 1]
    machine.stack[front] = item


@kernel
def keep_random(position: Scriptable, at: int, amount: int) -> None:
    machine = position.machine
    start, end = machine.stack[at + ListSlot.START], machine.stack[at + ListSlot.END]
    for front in range(start, min(start + amount, end)):
        bring_forward(machine, front + draw_by_chance(machine.chance, position.journal, end - front), front)
    keep_first(machine, at, amount)


@kernel
def head(machine: Machine, at: int) -> int:
    return machine.stack[machine.stack[at + ListSlot.START]] if length(machine, at) > 0 else NONE
