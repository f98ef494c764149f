"""Calls, turns and breaking out, which the interpreter and a game's machine code share."""

from workbench.engine.compiled.kernel import inlined, kernel
from workbench.engine.outcome import Ending
from workbench.engine.yaml_games.kernels.lists import release
from workbench.engine.yaml_games.kernels.records import Position, break_game, tell
from workbench.language.games.layout import Cell, Frame, Mark, Rules, Told, Trouble
from workbench.language.games.limits import STEP_BUDGET


@inlined
def call(position: Position, back_to: int, about: int, this: int) -> None:
    machine, stack, frame = position.machine, position.machine.stack, position.machine.top
    stack[frame + Frame.ZERO], stack[frame + Frame.RETURN], stack[frame + Frame.PARENT] = 0, back_to, machine.frame
    stack[frame + Frame.ABOUT], stack[frame + Frame.THIS] = about, this
    machine.frame = frame


@kernel
def begin_turn(position: Position, rules: Rules, player: int) -> bool:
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
def push_mark(position: Position, sort: int, address: int, where: int, hidden: int) -> None:
    machine, stack, at = position.machine, position.machine.stack, position.machine.top
    stack[at + Mark.PREVIOUS], stack[at + Mark.SORT], stack[at + Mark.FRAME] = machine.mark, sort, machine.frame
    stack[at + Mark.ADDRESS], stack[at + Mark.WHERE], stack[at + Mark.HIDDEN] = address, where, hidden
    machine.mark, machine.top = at, at + Mark.FIELDS


@kernel
def throw(position: Position, rules: Rules, sort: int) -> int:
    """Leave the nearest turn, loop or the like, and say where to go on. Outside one, nothing happens: that gives 0."""
    machine, stack, mark = position.machine, position.machine.stack, position.machine.mark
    while mark and stack[mark + Mark.SORT] != sort:
        mark = stack[mark + Mark.PREVIOUS]
    if mark == 0:
        return 0
    machine.frame = stack[mark + Mark.FRAME]
    release(machine, mark)
    return rules.instructions[stack[mark + Mark.ADDRESS]].jump


@kernel
def give_up(position: Position, address: int, trouble: int) -> None:
    """Break the game at this instruction. With no trouble given, the instruction has said why itself."""
    if trouble:
        break_game(position, trouble)
    position.status.suspects[0] = _within_a_trigger(position, address) if trouble == Trouble.TOO_DEEP else address
    position.instructions_run = STEP_BUDGET if trouble == Trouble.ENDLESS else 0


@kernel
def _within_a_trigger(position: Position, address: int) -> int:
    """Where the latest trigger under way has got to, since that is the line to mend."""
    stack, frame = position.machine.stack, position.machine.frame
    while frame and stack[frame + Frame.PARENT]:
        if stack[stack[frame + Frame.PARENT] + Frame.SCRIPT]:
            return stack[frame + Frame.RETURN] - 1
        frame = stack[frame + Frame.PARENT]
    return address
