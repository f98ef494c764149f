"""Outcomes as rows of a table that anyone can read: names in place of codes, and lists in seat order."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from workbench.engine.outcome import REVIEW, Ending, Outcomes
from workbench.runs.settings import Cell

ENDINGS = [ending.name.lower() for ending in Ending]
RESULTS = (Ending.FINISHED, Ending.STALLED, Ending.CAPPED)
FEW_NAMES = 1_000  # a small run is spared loading Arrow's compute functions
# Every other column is one of the game's own counters.
COMMON_COLUMNS = ("cell", "game", "players", "bots", "roles", "ending", "turns", "scores", "won", "fingerprint")


def as_table(number: int, cell: Cell, outcomes: Outcomes, roles: Sequence[str]) -> Any:
    games = len(outcomes.game)
    columns = {
        "cell": _column(np.full(games, number, np.int32)),
        "game": _column(outcomes.game),
        "players": _column(np.full(games, cell.players, np.int8)),
        "bots": _column(outcomes.bots, cell.bots),
        **({"roles": _column(outcomes.roles, roles)} if roles else {}),
        "ending": _column(outcomes.ending, ENDINGS),
        "turns": _column(outcomes.turns),
        "scores": _column(outcomes.scores),
        "won": _column(outcomes.won),
        "fingerprint": _column(outcomes.fingerprints),
    }
    return pa.table(columns | {name: _column(values) for name, values in outcomes.counters.items()})


def _column(values: NDArray[Any], names: Sequence[str] = ()) -> Any:
    """Each axis after the first becomes a level of lists."""
    column = pa.array(values.ravel())
    if names and values.size < FEW_NAMES:
        column = pa.array([names[code] for code in column.to_pylist()], pa.string())
    elif names:
        column = pa.DictionaryArray.from_arrays(column, pa.array(names)).dictionary_decode()
    for width in reversed(values.shape[1:]):
        column = pa.ListArray.from_arrays(np.arange(0, len(column) + 1, width, dtype=np.int32), column)
    return column


def joined(tables: Sequence[Any], schema: Any) -> Any:
    """Games that were not reviewed get nulls for the review's counters."""
    return pa.concat_tables([schema.empty_table(), *tables], promote_options="default")


def repetitive(schema: Any) -> list[str]:
    """Parquet's paths of the columns whose values recur. Trying to make a dictionary of the others takes time."""

    def path(name: str, type_: Any) -> str:
        return path(f"{name}.list.element", type_.value_type) if pa.types.is_list(type_) else name

    return [path(field.name, field.type) for field in schema if field.name not in ("game", "fingerprint")]


def by_cell(table: Any) -> Iterator[tuple[int, Any]]:
    """Stretches of one cell's games, all reviewed or all without the review's counters."""
    cells, reviews = _array(table["cell"]), [name for name in table.column_names if name.startswith(REVIEW)]
    is_reviewed = _array(table[reviews[0]].is_valid()) if reviews else np.ones(len(cells), bool)
    breaks = np.flatnonzero((np.diff(cells) != 0) | np.diff(is_reviewed)) + 1
    for start, stop in pairwise([0, *breaks.tolist(), len(cells)]):
        rows = table.slice(start, stop - start)
        yield int(cells[start]), rows if is_reviewed[start] else rows.drop_columns(reviews)


def as_outcomes(table: Any, cell: Cell, roles: Sequence[str]) -> Outcomes:
    """One cell's rows, as they were played. Raises ValueError or KeyError if they cannot be."""
    game, by_seat = _array(table["game"]), (len(table), cell.players)
    ending = _array(table["ending"], ENDINGS).astype(np.int8)
    if not np.isin(ending, RESULTS).all():
        raise ValueError("a game has no result")
    return Outcomes(
        game=game,
        ending=ending,
        turns=_array(table["turns"]),
        scores=_array(table["scores"]).reshape(by_seat),
        won=_array(table["won"]).reshape(by_seat),
        roles=(_array(table["roles"], roles).reshape(by_seat) if roles else np.full(by_seat, -1)).astype(np.int16),
        # Names cannot say which of two like bots sat where, but the rotation does.
        bots=((np.arange(cell.players) - game[:, np.newaxis]) % cell.players).astype(np.int8),
        fingerprints=_array(table["fingerprint"]),
        counters={name: _array(table[name]) for name in table.column_names if name not in COMMON_COLUMNS},
    )


def _array(chunked: Any, names: Sequence[str] = ()) -> NDArray[Any]:
    column = chunked.combine_chunks()
    shape = [len(column)]
    while pa.types.is_list(column.type):
        shape.append(len(column[0]))
        column = column.flatten()
    if column.null_count:
        raise ValueError("a value is missing")
    if names:
        coded = column.dictionary_encode()
        codes = np.array([names.index(name) for name in coded.dictionary.to_pylist()])
        return np.asarray(codes[coded.indices.to_numpy()]).reshape(shape)
    return np.asarray(column.to_numpy(zero_copy_only=False)).reshape(shape)
