"""Runs a game's program, from one decision to the next."""

from workbench.engine.compiled.kernel import inlined, kernel
from workbench.engine.outcome import Ending
from workbench.engine.yaml_games.kernels import lists, table
from workbench.engine.yaml_games.kernels.knowledge import show
from workbench.engine.yaml_games.kernels.lists import FULL, push, release
from workbench.engine.yaml_games.kernels.questions import offer, offer_piece
from workbench.engine.yaml_games.kernels.records import Position, break_game, tell
from workbench.language.games.layout import Cell, Exit, Frame, Instruction, Mark, Op, Piece, Rules, Told, Trouble
from workbench.language.games.limits import MOST_SILENT_ROUNDS, STEP_BUDGET
from workbench.language.limits import LARGEST_NUMBER

STOP = -1  # in place of an address


@kernel
def run(position: Position, rules: Rules, address: int) -> bool:
    """Says whether it stopped to ask. The commonest instructions are here, and the rest are in groups below."""
    machine, stack, cells = position.machine, position.machine.stack, position.table.cells
    frame = machine.frame
    for steps in range(STEP_BUDGET):
        step = rules.instructions[address]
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
            if machine.top > FULL:
                break_game(position, Trouble.TOO_DEEP)
                address = _within_a_trigger(position, address)
            if following == STOP or position.status.ending == Ending.BROKEN:
                position.status.suspects[0] = address - 1
                position.instructions_run += steps
                return False
            address, frame = following, machine.frame
    break_game(position, Trouble.ENDLESS)
    position.status.suspects[0] = address
    position.instructions_run += STEP_BUDGET
    return False


@inlined
def _after_test(step: Instruction, found: int, other: int, test_at: int) -> int:
    if step.extra >> (int(found >= other) + int(found > other)) & 1:
        return step.jump
    return test_at + 1


@kernel
def _within_a_trigger(position: Position, address: int) -> int:
    """Where the latest trigger under way has got to, since that is the line to mend."""
    stack, frame = position.machine.stack, position.machine.frame
    while frame and stack[frame + Frame.PARENT]:
        if stack[stack[frame + Frame.PARENT] + Frame.SCRIPT]:
            return stack[frame + Frame.RETURN]
        frame = stack[frame + Frame.PARENT]
    return address


@kernel
def work_out(position: Position, rules: Rules, address: int) -> None:
    """Run a script that asks nothing and changes no piece, such as the scoring. The game stays where it was."""
    if position.status.ending == Ending.BROKEN:
        return
    machine = position.machine
    frame, top, mark = machine.frame, machine.top, machine.mark
    call(position, 0, 0, 0)  # the first instruction halts
    run(position, rules, address)
    machine.frame, machine.top, machine.mark = frame, top, mark


@inlined
def call(position: Position, back_to: int, about: int, this: int) -> None:
    machine, stack, frame = position.machine, position.machine.stack, position.machine.top
    stack[frame + Frame.ZERO], stack[frame + Frame.RETURN], stack[frame + Frame.PARENT] = 0, back_to, machine.frame
    stack[frame + Frame.ABOUT], stack[frame + Frame.THIS] = about, this
    machine.frame = frame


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
        result = max(a, b)
    elif op == Op.SMALLER:
        result = min(a, b)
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
        lists.keep_best(machine, a)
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
        return following if _begin_turn(position, rules, a) else STOP
    elif op == Op.END_TURN:
        end_turn(position)
    elif op == Op.CATCH:
        _push_mark(position, step.extra, following - 1, 0, 0)
    elif op == Op.THROW:
        return _throw(position, rules, step.extra, following)
    elif op == Op.SECRET:
        if machine.is_redrawing:
            return STOP
        if b:
            _push_mark(position, Exit.SECRET, following - 1, a, b)
    elif op == Op.FINISH:
        end_turn(position)
        position.status.ending = Ending.FINISHED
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


@kernel
def _begin_turn(position: Position, rules: Rules, player: int) -> bool:
    status, cells = position.status, position.table.cells
    end_turn(position)  # in case the last was broken out of
    if status.turns >= rules.turn_limit:
        status.ending = Ending.CAPPED
        return False
    cells[Cell.IN_TURN] = 1
    cells[Cell.TURN] += 1
    if player:
        cells[Cell.ACTIVE], status.active = player, player - 1
    tell(position, Told.TURN, player, 0, 0)
    return True


@kernel
def end_turn(position: Position) -> None:
    position.status.turns += position.table.cells[Cell.IN_TURN]
    position.table.cells[Cell.IN_TURN] = position.machine.decisions_this_turn = 0


@kernel
def _push_mark(position: Position, sort: int, address: int, where: int, hidden: int) -> None:
    machine, stack, at = position.machine, position.machine.stack, position.machine.top
    stack[at + Mark.PREVIOUS], stack[at + Mark.SORT], stack[at + Mark.FRAME] = machine.mark, sort, machine.frame
    stack[at + Mark.ADDRESS], stack[at + Mark.WHERE], stack[at + Mark.HIDDEN] = address, where, hidden
    machine.mark, machine.top = at, at + Mark.FIELDS


@kernel
def _throw(position: Position, rules: Rules, sort: int, following: int) -> int:
    """Leave the nearest turn, loop or the like. Outside one, nothing happens."""
    machine, stack, mark = position.machine, position.machine.stack, position.machine.mark
    while mark and stack[mark + Mark.SORT] != sort:
        mark = stack[mark + Mark.PREVIOUS]
    if mark == 0:
        return following
    machine.frame = stack[mark + Mark.FRAME]
    release(machine, mark)
    return rules.instructions[stack[mark + Mark.ADDRESS]].jump
