"""The kernel of each word that every game shares."""

from workbench.engine.compiled.kernel import kernel
from workbench.engine.effects.machine import Programmed, Scriptable, in_range, list_item
from workbench.engine.kernels.status import draw_by_chance, seat_after


@kernel
def at_least(position: Scriptable, rules: Programmed, left: int, right: int) -> bool:
    return left >= right


@kernel
def at_most(position: Scriptable, rules: Programmed, left: int, right: int) -> bool:
    return left <= right


@kernel
def more_than(position: Scriptable, rules: Programmed, left: int, right: int) -> bool:
    return left > right


@kernel
def less_than(position: Scriptable, rules: Programmed, left: int, right: int) -> bool:
    return left < right


@kernel
def equal(position: Scriptable, rules: Programmed, left: int, right: int) -> bool:
    return left == right


@kernel
def unequal(position: Scriptable, rules: Programmed, left: int, right: int) -> bool:
    return left != right


@kernel
def plus(position: Scriptable, rules: Programmed, left: int, right: int) -> int:
    return in_range(position.status, left + right)


@kernel
def minus(position: Scriptable, rules: Programmed, left: int, right: int) -> int:
    return in_range(position.status, left - right)


@kernel
def times(position: Scriptable, rules: Programmed, left: int, right: int) -> int:
    return in_range(position.status, left * right)


@kernel
def divide(position: Scriptable, rules: Programmed, left: int, right: int) -> int:
    return left // right if right != 0 else 0


@kernel
def larger(position: Scriptable, rules: Programmed, left: int, right: int) -> int:
    return max(left, right)


@kernel
def smaller(position: Scriptable, rules: Programmed, left: int, right: int) -> int:
    return min(left, right)


@kernel
def roll(position: Scriptable, rules: Programmed, sides: int) -> int:
    return 1 + draw_by_chance(position.machine.chance, position.journal, sides) if sides > 0 else 0


@kernel
def turn_number(position: Scriptable, rules: Programmed) -> int:
    return position.status.turns + 1


@kernel
def active_player(position: Scriptable, rules: Programmed) -> int:
    return position.status.active


@kernel
def next_player(position: Scriptable, rules: Programmed, player: int) -> int:
    return seat_after(position.status, player, 1)


@kernel
def previous_player(position: Scriptable, rules: Programmed, player: int) -> int:
    return seat_after(position.status, player, position.status.players - 1)


@kernel
def seat(position: Scriptable, rules: Programmed, player: int) -> int:
    return player + 1


@kernel
def players(position: Scriptable, rules: Programmed) -> None:
    for steps in range(position.status.players):
        list_item(position, seat_after(position.status, position.status.active, steps))


@kernel
def first_use(position: Scriptable, rules: Programmed, line: int) -> bool:
    is_first = position.machine.used_this_turn & (1 << line) == 0
    position.machine.used_this_turn |= 1 << line
    return is_first
