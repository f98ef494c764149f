"""Outcomes as rows of a table that anyone can read: names in place of codes, and lists in seat order."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from workbench.games.outcome import Ending, Outcomes
from workbench.runs.settings import Cell


def as_table(number: int, cell: Cell, outcomes: Outcomes, roles: Sequence[str]) -> Any:
    games = len(outcomes.game)
    columns = {
        "cell": _column(np.full(games, number, np.int32)),
        "game": _column(outcomes.game),
        "players": _column(np.full(games, cell.players, np.int8)),
        "bots": _column(outcomes.bots, cell.bots),
        **({"roles": _column(outcomes.roles, roles)} if roles else {}),
        "ending": _column(outcomes.ending, [ending.name.lower() for ending in Ending]),
        "turns": _column(outcomes.turns),
        "scores": _column(outcomes.scores),
        "won": _column(outcomes.won),
    }
    return pa.table(columns | {name: _column(values) for name, values in outcomes.counters.items()})


def _column(values: NDArray[Any], names: Sequence[str] = ()) -> Any:
    """Each axis after the first becomes a level of lists."""
    column = pa.array(values.ravel())
    if names:
        column = pa.DictionaryArray.from_arrays(column, pa.array(names)).dictionary_decode()
    for width in reversed(values.shape[1:]):
        column = pa.ListArray.from_arrays(np.arange(0, len(column) + 1, width, dtype=np.int32), column)
    return column
