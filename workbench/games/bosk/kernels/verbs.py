"""The kernels of the words in `language/verbs.py`."""

from workbench.engine.compiled.kernel import kernel
from workbench.engine.effects.machine import in_range
from workbench.engine.kernels.status import note
from workbench.games.bosk.kernels.autumn import take_leaves
from workbench.games.bosk.kernels.board import put_on_top
from workbench.games.bosk.kernels.records import Happening, Position, Rules
from workbench.language.records import NONE

__all__ = ["clear", "gain", "lay", "lose", "take_leaves"]


@kernel
def gain(position: Position, rules: Rules, amount: int, player: int) -> None:
    position.players[player].points = in_range(position.status, position.players[player].points + amount)
    note(position.journal, Happening.POINTS, player, amount, 0)


@kernel
def lose(position: Position, rules: Rules, amount: int, player: int) -> None:
    gain(position, rules, -amount, player)


@kernel
def lay(position: Position, rules: Rules, square: int, player: int) -> None:
    if position.players[player].supply > 0:
        position.players[player].supply -= 1
        position.squares[square].leaves[player] += 1
        put_on_top(position, rules, square, player)
        note(position.journal, Happening.LEAF, player, square, 0)


@kernel
def clear(position: Position, rules: Rules, square: int) -> None:
    for seat in range(position.status.players):
        position.players[seat].supply += position.squares[square].leaves[seat]
        position.squares[square].leaves[seat] = 0
    put_on_top(position, rules, square, NONE)
