"""Compares a position with what a worked example expects."""

from collections.abc import Callable, Sequence
from string import ascii_uppercase, digits
from typing import Any

from workbench.engine.contract import Comparison
from workbench.engine.examples import Facts, compare_facts, endings
from workbench.engine.outcome import Ending
from workbench.games.bosk.kernels.records import Map, Position, Square
from workbench.games.bosk.kernels.scoring import winner
from workbench.games.bosk.limits import LONGEST_SIDE
from workbench.inputs import scalars
from workbench.inputs.nodes import Mapping, Node
from workbench.language.limits import LARGEST_NUMBER
from workbench.language.records import NONE

_BASE_36 = digits + ascii_uppercase


def compare(position: Position, board: Map, expected: Mapping) -> list[Comparison]:
    players = position.players[: position.status.players]
    is_over = position.status.ending != Ending.PLAYING

    def seat(node: Node) -> int:
        return scalars.whole_number(node, 1, len(players), subject="A seat")

    facts: Facts = {
        "active": lambda node: (seat(node), seat(node) if is_over else position.status.active + 1),
        "scores": lambda node: (_numbers(node), [player.points for player in players]),
        "supplies": lambda node: (_numbers(node), [player.supply for player in players]),
        "tops": lambda node: (_rows(node), _drawn(position, board, _top)),
        "heights": lambda node: (_rows(node), _drawn(position, board, _height)),
        "ending": lambda node: endings(node, position.status.ending),
        "winners": lambda node: (list(map(seat, scalars.items(node))), [winner(position) + 1] if is_over else []),
    }
    return compare_facts(facts, expected)


def write_facts(position: Position, board: Map, winners: Sequence[int]) -> dict[str, Any]:
    players, is_over = position.players[: position.status.players], position.status.ending != Ending.PLAYING
    return {
        **({} if is_over else {"active": position.status.active + 1}),
        "scores": [player.points for player in players],
        "supplies": [player.supply for player in players],
        "tops": _drawn(position, board, _top),
        "heights": _drawn(position, board, _height),
        **({"ending": "finished", "winners": [seat + 1 for seat in winners]} if is_over else {}),
    }


def _numbers(node: Node) -> list[int]:
    return [scalars.whole_number(item, -LARGEST_NUMBER, LARGEST_NUMBER) for item in scalars.items(node)]


def _rows(node: Node) -> list[str]:
    return [scalars.text(item, subject="A row").upper() for item in scalars.items(node)]


def _drawn(position: Position, board: Map, mark: Callable[[Square], str]) -> list[str]:
    starts = range(0, board.rows * LONGEST_SIDE, LONGEST_SIDE)
    return ["".join(map(mark, position.squares[start : start + board.columns])) for start in starts]


def _top(square: Square) -> str:
    if square.top == NONE:
        return "."
    return ascii_uppercase[square.top] if square.has_squirrel else str(square.top + 1)


def _height(square: Square) -> str:
    return _BASE_36[min(sum(map(int, square.leaves)), len(_BASE_36) - 1)]
