"""Runs compiled effects, one instruction at a time."""

from workbench.engine.compiled.kernel import inlined, kernel
from workbench.engine.effects import lists
from workbench.engine.effects.hooks import Operands, answer_query, carry_out, gather, may_run, set_property
from workbench.engine.effects.machine import (
    HEADER_SLOTS,
    Header,
    Machine,
    Programmed,
    Scriptable,
    break_game,
    list_item,
)
from workbench.engine.kernels.status import Event, note, note_suspect
from workbench.engine.outcome import Ending, Fault
from workbench.language.instructions import Instruction, ListSlot, Op
from workbench.language.limits import FIRST_QUESTION_STEPS, MOST_TRIGGERS, QUESTION_STEPS, STACK_SIZE, STEP_BUDGET
from workbench.language.records import NONE

DECLINE = -1


@kernel
def run_effect(position: Scriptable, rules: Programmed) -> bool:
    """Run the topmost effect until it ends, asks a question or acts. Says whether it acted."""
    machine = position.machine
    frame = machine.frame
    address = machine.stack[frame + Header.ADDRESS]
    while position.status.ending == Ending.PLAYING:
        instruction = rules.program.instructions[address]
        op = instruction.op
        machine.steps += 1
        if machine.steps > STEP_BUDGET:
            if machine.steps - machine.steps_at_trigger > STEP_BUDGET // 2:
                position.status.effects_run = 0  # this effect loops by itself, so those before it are not to blame
            break_game(position.status, Fault.ENDLESS)
        elif op == Op.END or (op == Op.ENTER and not _enter(position, rules, instruction)):
            machine.frame = machine.stack[frame + Header.PARENT]
            machine.top = frame - HEADER_SLOTS
            machine.has_asked &= machine.frame != NONE
            return False
        elif op == Op.ACT:
            machine.stack[frame + Header.ADDRESS] = address + 1
            operands = _operands(machine, rules, instruction)
            if not _lacks_thing(instruction, operands):
                carry_out(position, rules, instruction.word, operands)
            return True
        elif op == Op.ASK and _pose_question(machine, rules, instruction):
            machine.stack[frame + Header.ADDRESS] = address
            return False
        elif _execute(position, rules, instruction):
            address += 1
        else:
            address = instruction.jump
    note_suspect(position.status, machine.stack[frame + Header.COMPONENT])
    return False


@kernel
def answer(machine: Machine, rules: Programmed, option: int) -> None:
    """Answer the open question with an option's position among them, or with DECLINE."""
    instruction = rules.program.instructions[machine.stack[machine.frame + Header.ADDRESS]]
    machine.question.is_open = False
    machine.steps += QUESTION_STEPS if machine.has_asked else FIRST_QUESTION_STEPS
    machine.has_asked = True
    if option == DECLINE:
        machine.stack[machine.frame + Header.ADDRESS] = instruction.jump
    else:
        lists.bring_forward(machine, machine.question.first + option, machine.question.first)
        machine.stack[machine.frame + instruction.target + ListSlot.CURSOR] += 1


@inlined
def _execute(position: Scriptable, rules: Programmed, instruction: Instruction) -> bool:
    """Carry out an instruction that leaves the effect running. False means take its jump."""
    machine = position.machine
    op = instruction.op
    target, item_slot = machine.frame + instruction.target, machine.frame + instruction.item_slot
    first = _fetch(machine, rules, instruction.a)
    if op == Op.QUERY:
        machine.stack[target] = _query(position, rules, instruction)
    elif op == Op.JUMP_UNLESS:
        return first != 0
    elif op == Op.JUMP_IF:
        return first == 0
    elif op == Op.JUMP:
        return False
    elif op == Op.COPY:
        machine.stack[target] = first
    elif op == Op.MODIFY:
        operands = _operands(machine, rules, instruction)
        if not _lacks_thing(instruction, operands):
            set_property(position, rules, instruction.word, operands)
    elif op == Op.OPEN:
        machine.stack[target + ListSlot.START] = machine.stack[target + ListSlot.END] = machine.top
    elif op == Op.APPEND:
        if first != NONE:
            list_item(position, first)
        lists.end_at(machine, target, machine.top)
    elif op == Op.EXTEND:
        lists.extend(position, target, machine.frame + instruction.a)
    elif op == Op.GATHER or op == Op.GATHER_EACH:
        _gather(position, rules, instruction)
    elif op == Op.KEEP or op == Op.DROP:
        _sift(position, rules, instruction)
    elif op == Op.REWIND:
        lists.rewind(machine, target)
    elif op == Op.NEXT:
        return lists.advance_cursor(machine, target, item_slot)
    elif op == Op.COUNTDOWN:
        return lists.count_down(machine, target)
    elif op == Op.REPLACE:
        machine.stack[lists.current(machine, target)] = first
    elif op == Op.RANK:
        lists.rank(machine, target, item_slot, first * _fetch(machine, rules, instruction.b))
    elif op == Op.COMPACT:
        lists.compact(machine, target)
    elif op == Op.FIRST:
        lists.keep_first(machine, target, first)
    elif op == Op.LAST:
        lists.keep_last(machine, target, first)
    elif op == Op.RANDOM:
        lists.keep_random(position, target, first)
    elif op == Op.ASK:  # nothing is left to ask
        lists.keep_first(machine, target, machine.stack[target + ListSlot.CURSOR])
        return lists.length(machine, target) > 0
    elif op == Op.HEAD or op == Op.COUNT:
        machine.stack[item_slot] = lists.head(machine, target) if op == Op.HEAD else lists.length(machine, target)
        machine.top = machine.stack[target + ListSlot.START]
    elif op == Op.PROBE or op == Op.BREACH:
        _report(position, rules, instruction)
    return True


@kernel
def _report(position: Scriptable, rules: Programmed, instruction: Instruction) -> None:
    machine = position.machine
    operands = _operands(machine, rules, instruction)
    if instruction.op == Op.BREACH:
        break_game(position.status, Fault.BREACH)
        for slot in range(len(operands)):
            machine.stack[machine.frame + slot] = operands[slot]
    else:
        machine.steps -= 1  # so that a watched game has the budget of any other
        if instruction.target == 0 and not _lacks_thing(instruction, operands):
            instruction.target = 1


@kernel
def _enter(position: Scriptable, rules: Programmed, instruction: Instruction) -> bool:
    machine = position.machine
    component = machine.stack[machine.frame + Header.COMPONENT]
    if not may_run(position, rules, component, instruction.word):
        return False
    note(position.journal, Event.EFFECT, component, instruction.word, 0)
    if instruction.word < MOST_TRIGGERS:  # modifiers run between any two actions, and would crowd the rest out
        note_suspect(position.status, component)
        machine.steps_at_trigger = machine.steps
    if machine.frame + instruction.target > STACK_SIZE:
        break_game(position.status, Fault.ENDLESS)
        return False
    machine.top = machine.frame + instruction.target
    return True


@inlined
def _fetch(machine: Machine, rules: Programmed, operand: int) -> int:
    return machine.stack[machine.frame + operand] if operand >= 0 else rules.program.constants[-1 - operand]


@inlined
def _operands(machine: Machine, rules: Programmed, instruction: Instruction) -> Operands:
    return (
        _fetch(machine, rules, instruction.a),
        _fetch(machine, rules, instruction.b),
        _fetch(machine, rules, instruction.c),
        _fetch(machine, rules, instruction.d),
    )


@inlined
def _lacks_thing(instruction: Instruction, operands: Operands) -> bool:
    missing = (operands[0] < 0) | (operands[1] < 0) << 1 | (operands[2] < 0) << 2 | (operands[3] < 0) << 3
    return missing & instruction.things != 0


@inlined
def _query(position: Scriptable, rules: Programmed, instruction: Instruction) -> int:
    operands = _operands(position.machine, rules, instruction)
    if _lacks_thing(instruction, operands):
        return instruction.fallback
    return answer_query(position, rules, instruction.word, operands)


@kernel
def _sift(position: Scriptable, rules: Programmed, instruction: Instruction) -> None:
    machine = position.machine
    at = machine.frame + instruction.target
    kept = machine.stack[at + ListSlot.START]
    for index in range(kept, machine.stack[at + ListSlot.END]):
        machine.stack[kept] = machine.stack[machine.frame + instruction.item_slot] = machine.stack[index]
        kept += (_query(position, rules, instruction) != 0) == (instruction.op == Op.KEEP)
    lists.end_at(machine, at, kept)


@kernel
def _gather(position: Scriptable, rules: Programmed, instruction: Instruction) -> None:
    machine = position.machine
    at = machine.frame + instruction.target
    machine.stack[at + ListSlot.START] = machine.top
    if instruction.op == Op.GATHER_EACH:
        places = machine.frame + instruction.a
        for index in range(machine.stack[places + ListSlot.START], machine.stack[places + ListSlot.END]):
            gather(position, rules, instruction.word, (machine.stack[index], 0, 0, 0))
    else:
        operands = _operands(machine, rules, instruction)
        if not _lacks_thing(instruction, operands):
            gather(position, rules, instruction.word, operands)
    lists.end_at(machine, at, machine.top)


@kernel
def _pose_question(machine: Machine, rules: Programmed, instruction: Instruction) -> bool:
    """Open a question, unless enough is picked, nothing is left or there is nobody to ask."""
    at = machine.frame + instruction.target
    wanted, player, optional, _ = _operands(machine, rules, instruction)
    picked = machine.stack[at + ListSlot.CURSOR]
    if player == NONE or picked >= min(wanted, lists.length(machine, at)):
        return False
    question = machine.question
    question.is_open = True
    question.may_decline = optional != 0 and picked == 0
    question.thing = instruction.word
    question.player = player
    question.first = machine.stack[at + ListSlot.START] + picked
    question.end = machine.stack[at + ListSlot.END]
    return True
