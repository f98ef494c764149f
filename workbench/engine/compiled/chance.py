"""Seeded random numbers: the SplitMix64 generator, whose scrambler also serves as a hash."""

from hashlib import blake2b

import numpy as np

from workbench.engine.compiled.kernel import kernel
from workbench.language.records import Int64, Record

_GOLDEN_RATIO = np.uint64(0x9E3779B97F4A7C15)
_FIRST_MULTIPLIER = np.uint64(0xBF58476D1CE4E5B9)
_SECOND_MULTIPLIER = np.uint64(0x94D049BB133111EB)


class Stream(Record):
    """A sequence of random numbers. Each use of chance has its own, so that one cannot disturb another."""

    seed: Int64
    drawn: Int64


def key_of(identity: str) -> int:
    """A 63-bit number that stands for a piece in shuffles, whatever else is in the pack."""
    return int.from_bytes(blake2b(identity.encode(), digest_size=8).digest()) >> 1


@kernel
def mix(seed: int, key: int) -> int:
    """A well-scrambled 63-bit number that depends on nothing but these two."""
    bits = np.uint64(np.int64(seed)) + (np.uint64(np.int64(key)) + np.uint64(1)) * _GOLDEN_RATIO
    bits = (bits ^ (bits >> np.uint64(30))) * _FIRST_MULTIPLIER
    bits = (bits ^ (bits >> np.uint64(27))) * _SECOND_MULTIPLIER
    return int(np.int64((bits ^ (bits >> np.uint64(31))) >> np.uint64(1)))


@kernel
def start_stream(stream: Stream, seed: int) -> None:
    stream.seed = seed
    stream.drawn = 0


@kernel
def next_number(stream: Stream) -> int:
    stream.drawn += 1
    return mix(stream.seed, stream.drawn)


@kernel
def below(stream: Stream, limit: int) -> int:
    """A whole number from 0 up to but not including `limit`, which is under 2**23."""
    return ((next_number(stream) >> 23) * limit) >> 40


@kernel
def sort_by_key(keys: list[int], items: list[int], count: int) -> None:
    """Sort both arrays by `keys`. With keys from `mix`, this is a shuffle that barely changes when an item is added."""
    for filled in range(1, count):
        key, item = keys[filled], items[filled]
        gap = filled
        while gap > 0 and keys[gap - 1] > key:
            keys[gap], items[gap] = keys[gap - 1], items[gap - 1]
            gap -= 1
        keys[gap], items[gap] = key, item
