"""Runs a game's program, from one decision to the next. `machine_code/` must do just the same."""

from workbench.engine.compiled.kernel import inlined, kernel
from workbench.engine.outcome import Ending
from workbench.engine.yaml_games.kernels import lists, table
from workbench.engine.yaml_games.kernels.control import begin_turn, call, end_turn, give_up, push_mark, throw
from workbench.engine.yaml_games.kernels.knowledge import show
from workbench.engine.yaml_games.kernels.lists import FULL, push, release
from workbench.engine.yaml_games.kernels.questions import offer, offer_piece
from workbench.engine.yaml_games.kernels.records import Position, break_game, tell
from workbench.language.games.layout import Cell, Exit, Frame, Instruction, Op, Piece, Rules, Trouble
from workbench.language.games.limits import MOST_SILENT_ROUNDS, STEP_BUDGET
from workbench.language.limits import LARGEST_NUMBER

STOP = 0  # the address of `HALT`


@kernel
def interpret(position: Position, rules: Rules, address: int) -> bool:
    """Says whether it stopped to ask. The commonest instructions are here, and the rest are in groups below."""
    machine, stack, cells = position.machine, position.machine.stack, position.table.cells
    frame, steps = machine.frame, 0
    while True:
        step = rules.instructions[address]
        steps += step.steps
        if steps > STEP_BUDGET:
            give_up(position, address, Trouble.ENDLESS)
            return False
        op, target = step.op, frame + step.target
        a, b = stack[frame + step.a] + step.a_plus, stack[frame + step.b] + step.b_plus
        address += 1
        if op == Op.COPY:
            stack[target] = a
        elif op == Op.LOAD:
            stack[target] = cells[a]
        elif op == Op.FOLLOW:
            stack[target] = cells[a]
            if cells[a]:
                address = step.jump
        elif op == Op.STORE:
            cells[a] = b
        elif op == Op.DATA:
            stack[target] = rules.numbers[a]
        elif op == Op.ATTRIBUTE:
            stack[target] = rules.numbers[b + cells[a + Piece.ACTS_AS]]
            cells[Cell.SECRECY] |= cells[a + Piece.HIDDEN]
        elif op == Op.LOAD_AND_TEST:
            stack[target] = found = cells[a]
            address = _after_test(step, found, stack[frame + step.c] + step.c_plus, address)
        elif op == Op.ATTRIBUTE_AND_TEST:
            stack[target] = found = rules.numbers[b + cells[a + Piece.ACTS_AS]]
            cells[Cell.SECRECY] |= cells[a + Piece.HIDDEN]
            address = _after_test(step, found, stack[frame + step.c] + step.c_plus, address)
        elif op == Op.ADD:
            stack[target] = a + b
        elif op == Op.JUMP:
            address = step.jump
        elif op == Op.IF_EQUAL:
            address = step.jump if a == b else address
        elif op == Op.IF_UNEQUAL:
            address = step.jump if a != b else address
        elif op == Op.IF_LESS:
            address = step.jump if a < b else address
        elif op == Op.IF_AT_MOST:
            address = step.jump if a <= b else address
        elif op == Op.IF_AMONG:
            address = step.jump if b >> a & 1 else address
        elif op == Op.IF_NOT_AMONG:
            address = address if b >> a & 1 else step.jump
        elif op == Op.NEXT:
            if a < b:
                stack[target], stack[frame + step.a], address = stack[a], a + 1, step.jump
        elif op == Op.TOP:
            stack[target] = machine.top
        elif op == Op.RELEASE:
            release(machine, a)
        elif op == Op.ASK:
            if _ask(position, address - 1, a):
                position.instructions_run += steps
                return True
            address = step.jump
        else:
            following = _step_further(position, rules, step, address, a, b)
            if machine.top > FULL or position.status.ending == Ending.BROKEN:
                give_up(position, address - 1, Trouble.TOO_DEEP if machine.top > FULL else 0)
                return False
            if following == STOP:
                position.instructions_run += steps
                return False
            address, frame = following, machine.frame


@inlined
def _after_test(step: Instruction, found: int, other: int, test_at: int) -> int:
    if step.extra >> (int(found >= other) + int(found > other)) & 1:
        return step.jump
    return test_at + 1


@inlined
def _ask(position: Position, address: int, player: int) -> bool:
    question = position.question
    if player == 0 or question.end == question.first:
        return False
    position.machine.address, position.status.to_move = address, player - 1
    question.is_unfair = position.table.cells[Cell.SECRECY] >> player & 1 != 0
    return True


@inlined
def _step_further(position: Position, rules: Rules, step: Instruction, following: int, a: int, b: int) -> int:
    """Gives the address of the next instruction."""
    machine, stack, op = position.machine, position.machine.stack, step.op
    frame = machine.frame
    c = stack[frame + step.c] + step.c_plus
    if op == Op.PUSH:
        push(machine, a)
    elif op == Op.PUSH_PAIR:
        push(machine, a)
        push(machine, b)
    elif op == Op.OFFER:
        if b == 0 or position.question.end > position.question.first:
            offer(position, step.extra, a, a)
    elif op == Op.OFFER_PIECE:
        offer_piece(position, rules, step.extra, a, b)
    elif op == Op.OPEN:
        position.question.end, position.table.cells[Cell.SECRECY] = position.question.first, 0
    elif op == Op.PEEK:
        stack[frame + step.target] = stack[a]
    elif op == Op.POKE:
        stack[a] = b
    elif op == Op.ADDRESS:
        stack[frame + step.target] = frame + step.a
    elif op == Op.CALL:
        call(position, following, b, c)
        return step.jump if step.jump else a
    elif op == Op.RETURN:
        release(machine, frame)
        machine.frame = stack[frame + Frame.PARENT]
        return stack[frame + Frame.RETURN]
    elif op == Op.HALT:
        return STOP
    elif op <= Op.EITHER:
        stack[frame + step.target] = _arithmetic(position, op, a, b)
    elif op <= Op.PLAYER_AFTER:
        return following if _on_lists(position, op, frame + step.target, a, b, c) else step.jump
    elif op <= Op.PROBE:
        return _control(position, rules, step, following, a, b, c)
    else:
        return following if _on_table(position, rules, step, a, b, c) else step.jump
    return following


@inlined
def _arithmetic(position: Position, op: int, a: int, b: int) -> int:
    if op == Op.PLUS:
        result = a + b
    elif op == Op.MINUS:
        result = a - b
    elif op == Op.TIMES:
        result = a * b
    elif op == Op.DIVIDE:
        result = a // b if b else 0
    elif op == Op.REMAINDER:
        result = a % b if b else 0
    elif op == Op.LARGER:
        return max(a, b)
    elif op == Op.SMALLER:
        return min(a, b)
    elif op == Op.WITH:
        return a | 1 << b
    elif op == Op.WITHOUT:
        return a & ~(1 << b)
    else:
        return a | b
    if abs(result) > LARGEST_NUMBER:
        break_game(position, Trouble.NUMBER_TOO_LARGE)
        return 0
    return result


@inlined
def _on_lists(position: Position, op: int, target: int, a: int, b: int, c: int) -> bool:
    """False means take the jump."""
    machine = position.machine
    if op == Op.BEST:
        lists.push_if_best(machine, target, a, b, c)
    elif op == Op.SORT:
        lists.sort(machine, a)
    elif op == Op.SAMPLE:
        lists.sample(position, a, c)
    elif op == Op.FIND:
        machine.stack[target] = lists.find(machine, a, b, c)
    elif op == Op.SUBSET:
        return lists.push_next_subset(position, target)
    elif op == Op.PLAYERS:
        lists.push_players(position, a, b)
    else:
        machine.stack[target] = lists.player_after(position, a, b)
    return True


@inlined
def _on_table(position: Position, rules: Rules, step: Instruction, a: int, b: int, c: int) -> bool:
    """False means take the jump."""
    op, stack, target = step.op, position.machine.stack, position.machine.frame + step.target
    if op == Op.MOVE:
        return table.move(position, rules, a, b, step.extra)
    if op == Op.CREATE:
        stack[target] = table.create(position, rules, a, b, c, stack[target])
        return stack[target] != 0
    if op == Op.SHUFFLE:
        table.shuffle(position, rules, a)
    elif op == Op.SHOW:
        show(position, a, b)
    elif op == Op.TURN_OVER:
        table.turn_over(position, a, step.extra)
    elif op == Op.ROLL:
        stack[target] = table.roll(position, a)
    else:
        table.roll_piece(position, rules, a)
    return True


@inlined
def _control(position: Position, rules: Rules, step: Instruction, following: int, a: int, b: int, c: int) -> int:
    machine, op = position.machine, step.op
    if op == Op.TELL:
        tell(position, step.extra, a, b, c)
    elif op == Op.ENTER:
        machine.stack[machine.frame + Frame.SCRIPT], machine.top = step.extra, machine.frame + a
    elif op == Op.LOOP:
        _count_round(position, machine.frame + step.target)
    elif op == Op.BEGIN_TURN:
        return following if begin_turn(position, rules, a) else STOP
    elif op == Op.END_TURN:
        end_turn(position)
    elif op == Op.CATCH:
        push_mark(position, step.extra, following - 1, 0, 0)
    elif op == Op.THROW:
        return throw(position, rules, step.extra) or following
    elif op == Op.SECRET:
        if machine.is_redrawing:
            return STOP
        if b:
            push_mark(position, Exit.SECRET, following - 1, a, b)
    elif op == Op.FINISH:
        end_turn(position)
        position.status.ending = Ending.FINISHED + step.extra
        return STOP
    elif op == Op.FAIL:
        break_game(position, step.extra)
    elif step.was_reached == 0:
        step.was_reached = 1
    return following


@inlined
def _count_round(position: Position, at: int) -> None:
    stack = position.machine.stack
    stack[at] = stack[at] + 1 if stack[at + 1] == position.machine.decisions else 0
    stack[at + 1] = position.machine.decisions
    if stack[at] > MOST_SILENT_ROUNDS:
        break_game(position, Trouble.SILENT_LOOP)
