"""Putting pieces in the order of their hashes."""

from workbench.engine.compiled.chance import sort_by_key
from workbench.engine.compiled.kernel import kernel
from workbench.engine.yaml_games.kernels.records import Sorting

FEW = 10
_SCALE_BITS = 16


@kernel
def sort_by_hash(sorting: Sorting, count: int, bits: int) -> None:
    """Sorts the first `pieces` by their `keys`, which are spread evenly over so many bits. Ties keep their order.

    Each goes straight to about its place, so the time grows only as the number does.
    """
    keys, pieces, ends, shift = sorting.keys, sorting.pieces, sorting.ends, bits - _SCALE_BITS
    if count > FEW:
        for index in range(2 * count):
            ends[index] = 0
        for index in range(count):
            sorting.spare_keys[index], sorting.spare_pieces[index] = keys[index], pieces[index]
            ends[(keys[index] >> shift) * count >> _SCALE_BITS - 1] += 1
        total = 0
        for index in range(2 * count):
            total += ends[index]
            ends[index] = total
        for index in range(count - 1, -1, -1):
            bucket = (sorting.spare_keys[index] >> shift) * count >> _SCALE_BITS - 1
            ends[bucket] -= 1
            keys[ends[bucket]], pieces[ends[bucket]] = sorting.spare_keys[index], sorting.spare_pieces[index]
    sort_by_key(keys, pieces, count)
