"""Lists of things, each a stretch of the machine's stack."""

from workbench.engine.compiled.kernel import inlined, kernel
from workbench.engine.kernels.status import draw_by_chance
from workbench.engine.yaml_games.kernels.records import Machine, Position, break_game
from workbench.language.games.layout import Cell, Mark, Subset, Trouble
from workbench.language.games.limits import MOST_TO_COMBINE, STACK_SIZE

FULL = STACK_SIZE - 64  # what is above this is room for any one instruction


@inlined
def push(machine: Machine, number: int) -> None:
    machine.stack[machine.top] = number
    machine.top += 1


@inlined
def release(machine: Machine, top: int) -> None:
    machine.top = top
    while machine.mark >= top:
        machine.mark = machine.stack[machine.mark + Mark.PREVIOUS]


@inlined
def push_if_best(machine: Machine, best_at: int, thing: int, number: int, start: int) -> None:
    if number > machine.stack[best_at]:
        machine.top, machine.stack[best_at] = start, number
    if number == machine.stack[best_at]:
        push(machine, thing)


@kernel
def sort(machine: Machine, start: int) -> None:
    """From pairs of a thing and its number, to the things with the highest first. Ties keep their order."""
    stack = machine.stack
    for filled in range(start + 2, machine.top, 2):
        thing, number, gap = stack[filled], stack[filled + 1], filled
        while gap > start and stack[gap - 1] < number:
            stack[gap], stack[gap + 1] = stack[gap - 2], stack[gap - 1]
            gap -= 2
        stack[gap], stack[gap + 1] = thing, number
    count = (machine.top - start) // 2
    for index in range(count):
        stack[start + index] = stack[start + 2 * index]
    machine.top = start + count


@kernel
def sample(position: Position, start: int, amount: int) -> None:
    machine = position.machine
    end = min(machine.top, start + max(amount, 0))
    for at in range(start, end):
        drawn = at + draw_by_chance(position.table.chance, position.journal, machine.top - at)
        thing = machine.stack[drawn] + 0
        for gap in range(drawn, at, -1):  # the rest keep their order, so a worked example can count along them
            machine.stack[gap] = machine.stack[gap - 1]
        machine.stack[at] = thing
    machine.top = end


@kernel
def find(machine: Machine, start: int, end: int, thing: int) -> int:
    for at in range(start, end):
        if machine.stack[at] == thing:
            return at
    return 0


@kernel
def push_next_subset(position: Position, at: int) -> bool:
    """Those picked already and some of the rest, fewest first. `at` is where the `Subset` is."""
    machine, stack = position.machine, position.machine.stack
    start, picked = stack[at + Subset.START], stack[at + Subset.PICKED]
    free, members = stack[at + Subset.END] - picked, stack[at + Subset.MEMBERS]
    if free + picked - start > MOST_TO_COMBINE:
        break_game(position, Trouble.TOO_MANY_TO_COMBINE)
        return False
    size = 0
    for index in range(free if members > 0 else 0):
        size += members >> index & 1
    if members > 0:  # the next number with as many bits, by Gosper's method
        lowest = members & -members
        members = (members + lowest) | ((members ^ (members + lowest)) >> 2) // lowest
    if members <= 0 or members >> free:
        size = size + 1 if members >= 0 else max(stack[at + Subset.FEWEST] - (picked - start), 0)
        if size > min(free, stack[at + Subset.MOST] - (picked - start)):
            return False
        members = (1 << size) - 1
    stack[at + Subset.MEMBERS] = members
    for index in range(start, picked + free):
        if index < picked or members >> (index - picked) & 1:
            push(machine, stack[index])
    return True


@kernel
def push_players(position: Position, first: int, backwards: int) -> None:
    machine, players, out = position.machine, position.table.cells[Cell.PLAYERS], position.table.cells[Cell.ELIMINATED]
    player, top = max(first, 1), machine.top + 0
    for _ in range(players):
        machine.stack[top] = player
        top += ~out >> player & 1
        player = _neighbour(player, players, backwards)
    machine.top = top


@kernel
def player_after(position: Position, player: int, backwards: int) -> int:
    cells = position.table.cells
    for _ in range(cells[Cell.PLAYERS] if player else 0):
        player = _neighbour(player, cells[Cell.PLAYERS], backwards)
        if not cells[Cell.ELIMINATED] >> player & 1:
            break
    return player


@inlined
def _neighbour(player: int, players: int, backwards: int) -> int:
    if backwards:
        return player - 1 if player > 1 else players
    return player + 1 if player < players else 1
