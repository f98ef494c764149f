"""The interpreter's state. It is part of the position, so an effect can stop to ask and be copied meanwhile.

Each running or waiting effect has a frame on the stack:

    | PARENT | ADDRESS | COMPONENT | YOU THIS HERE OTHER DETAIL | its own slots | its lists ...
                                     ^ `frame`; operands count from here
"""

from enum import IntEnum
from typing import Annotated, Protocol

from workbench.engine.compiled.chance import Stream, start_stream
from workbench.engine.compiled.intrinsics import prefix_copier
from workbench.engine.compiled.kernel import kernel
from workbench.engine.kernels.status import Journal, Status
from workbench.engine.outcome import Ending, Fault
from workbench.language.instructions import NO_SCRIPT, Program
from workbench.language.limits import LARGEST_NUMBER, STACK_SIZE
from workbench.language.records import NONE, Flag, Int8, Int16, Int32, Int64, Length, Record
from workbench.language.words import Slot

TRIGGER_SLOTS = len(Slot)
HEADER_SLOTS = 3


class Header(IntEnum):
    PARENT = -3
    ADDRESS = -2
    COMPONENT = -1


class Question(Record):
    """A choice that an effect is waiting for. The options are `stack[first:end]`."""

    is_open: Flag
    may_decline: Flag
    thing: Int8  # index into the vocabulary's `askable`
    player: Int8
    first: Int16
    end: Int16


class Machine(Record):
    frame: Int32  # of the effect that runs next, or NONE
    top: Int32
    steps: Int32  # this turn
    steps_at_trigger: Int32  # when the latest effect began
    used_this_turn: Int64  # a bit for each `once_a_turn`
    has_asked: Flag  # since the stack was last empty
    question: Question
    chance: Stream
    stack: Annotated[list[Int32], Length(STACK_SIZE)]


class Scriptable(Protocol):
    """The fields that a position needs for effects to run on it."""

    status: Status
    machine: Machine
    journal: Journal


class Programmed(Protocol):
    """The field that a game's rules need."""

    program: Program


_copy_up_to = prefix_copier(Machine, "stack")


@kernel
def copy_machine(target: Machine, source: Machine) -> None:
    _copy_up_to(target, source, source.top)


@kernel
def reset_machine(machine: Machine, seed: int) -> None:
    machine.frame = NONE
    machine.top = 0
    machine.question.is_open = machine.has_asked = False
    start_stream(machine.chance, seed)
    renew_budget(machine)


@kernel
def renew_budget(machine: Machine) -> None:
    """Call as each turn begins."""
    machine.steps = machine.steps_at_trigger = 0
    machine.used_this_turn = 0


@kernel
def break_game(status: Status, fault: int) -> None:
    status.ending = Ending.BROKEN
    status.fault = fault


@kernel
def in_range(status: Status, number: int) -> int:
    """The number, unless it has grown past the limit, which breaks the game."""
    if abs(number) > LARGEST_NUMBER:
        break_game(status, Fault.NUMBER_TOO_LARGE)
        return 0
    return number


@kernel
def has_script(rules: Programmed, script: int, host: int) -> bool:
    """Whether any component of this sort has this script, so that a game need not look for what is not there."""
    return rules.program.hosts[script] & (1 << host) != 0


@kernel
def trigger(position: Scriptable, rules: Programmed, component: int, script: int, about: tuple[int, ...]) -> None:
    """Queue a component's script, if it has one. `about` fills the `Slot`s. The last to be queued runs first."""
    address = rules.program.components[component].starts[script]
    if address == NO_SCRIPT:
        return
    machine = position.machine
    frame = machine.top + HEADER_SLOTS
    if frame + TRIGGER_SLOTS > STACK_SIZE:
        break_game(position.status, Fault.ENDLESS)
        return
    machine.stack[frame + Header.PARENT] = machine.frame
    machine.stack[frame + Header.ADDRESS] = address
    machine.stack[frame + Header.COMPONENT] = component
    for slot in range(TRIGGER_SLOTS):
        machine.stack[frame + slot] = about[slot]
    machine.frame = frame
    machine.top = frame + TRIGGER_SLOTS


@kernel
def bound(machine: Machine, slot: int) -> int:
    """What the running effect's trigger is about."""
    return machine.stack[machine.frame + slot]


@kernel
def is_watching(machine: Machine, rules: Programmed) -> bool:
    """Whether it is an invariant that asks. No player learns the answer, so it may see what is hidden."""
    return machine.frame != NONE and machine.stack[machine.frame + Header.COMPONENT] == rules.program.watcher


@kernel
def list_item(position: Scriptable, item: int) -> None:
    """Add a thing to the list being built. Words that list things call this for each."""
    machine = position.machine
    if machine.top == STACK_SIZE:
        break_game(position.status, Fault.ENDLESS)
    else:
        machine.stack[machine.top] = item
        machine.top += 1
