"""What one training has learned, as plain data and as a file."""

import io
import json
import zipfile
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from workbench.bots.learning.network import Fixed, Habits, Network, Pool, index_rows
from workbench.engine.compiled.lanes import LANES
from workbench.language.records import allocate_aligned, dtype_of

WEIGHTS_FORMAT = 1
UNKNOWN_TURNS = 1e9  # until a game has ended
_HABITS: Any = dtype_of(Habits).names
_ARRAYS = ("keys", "rows", "slowness")


@dataclass(frozen=True, eq=False)
class Weights:
    keys: NDArray[np.int32]  # these three have an item for each row
    rows: NDArray[np.float16]  # times their slowness, or those of large amounts would be lost in rounding
    slowness: NDArray[np.float32]
    habits: dict[str, float]
    games: int  # of self-play, in all
    work_per_game: dict[str, float]  # by number of players

    def write_into(self, network: Any) -> None:
        """It must be new."""
        network.used = used = len(self.keys)
        network.keys[:used], network.slowness[:used] = self.keys, self.slowness
        network.rows["lanes"][:used] = self.rows / np.maximum(self.slowness, 1)[:, None]
        for name, value in self.habits.items():
            network.habits[name] = value
        index_rows(network)


def read_from(network: Any, games: int, work_per_game: dict[str, float]) -> Weights:
    used, habits = int(network.used), {name: network.habits[name].item() for name in _HABITS}
    rows = (network.rows["lanes"][:used] * np.maximum(network.slowness[:used], 1)[:, None]).astype(np.float16)
    return Weights(network.keys[:used].copy(), rows, network.slowness[:used].copy(), habits, games, work_per_game)


def first_weights(seed: int) -> Weights:
    """They judge by the score alone. Only the units' own weights are random, so that they come to differ."""
    raw = np.random.PCG64(seed).random_raw((Fixed.END, LANES))  # unlike a generator's methods, the same in every NumPy
    rows = (raw >> np.uint64(48)) / 2.0**15 - 1
    rows[Fixed.UNKNOWN] = 0
    rows[Fixed.BIASES : Fixed.LEAD] = 0.1 + 0.2 * rows[Fixed.BIASES : Fixed.LEAD]
    rows[Fixed.LEAD :] *= 0.1
    rows[Fixed.LEAD + Pool.PLACES] *= 3
    rows[Fixed.MEANT + 1 :] = rows[1 : Fixed.MEANT + 1]
    habits = {"usual_lead": 1, "usual_decisions": 10, "usual_turns": UNKNOWN_TURNS, "weight_of_lead": 1}
    return Weights(
        np.zeros(Fixed.END, np.int32), rows.astype(np.float16), np.ones(Fixed.END, np.float32), habits, 0, {}
    )


def as_networks(weights: Sequence[Weights]) -> list[Network]:
    networks = allocate_aligned(Network, len(weights))
    for each, network in zip(weights, networks, strict=True):
        each.write_into(network)
    return networks


def as_bytes(weights: Sequence[Weights]) -> bytes:
    """A zip file with no dates in it, so that the same weights give the same bytes."""
    about = [{"habits": each.habits, "games": each.games, "work_per_game": each.work_per_game} for each in weights]
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr(zipfile.ZipInfo("about.json"), json.dumps({"format": WEIGHTS_FORMAT, "trainings": about}))
        for number, each in enumerate(weights, 1):
            for name in _ARRAYS:
                with archive.open(zipfile.ZipInfo(f"{name}-{number}.npy"), "w") as member:
                    np.save(member, getattr(each, name))
    return file.getvalue()


def from_bytes(stored: bytes) -> list[Weights]:
    """Raises ValueError if they are damaged, or of a later format."""
    try:
        with zipfile.ZipFile(io.BytesIO(stored)) as archive:
            about = json.loads(archive.read("about.json"))
            if about["format"] > WEIGHTS_FORMAT:
                raise ValueError("a later format")
            return [
                Weights(*(np.load(io.BytesIO(archive.read(f"{name}-{number}.npy"))) for name in _ARRAYS), **rest)
                for number, rest in enumerate(about["trainings"], 1)
            ]
    except (zipfile.BadZipFile, LookupError, TypeError, EOFError, NotImplementedError, RuntimeError) as error:
        raise ValueError(error) from None
