"""The random numbers are SplitMix64's, and what is made of them is uniform."""

import numpy as np
import pytest

from tests.engine.uniformity import is_uniform
from workbench.engine.compiled.chance import Stream, below, key_of, mix, sort_by_key
from workbench.language.records import allocate

# The first outputs of the reference generator, by seed.
SPLITMIX64 = {
    0: [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F],
    1234567: [6457827717110365317, 3203168211198807973, 9817491932198370423],
}


def rolls(seed, limit, count):
    stream = allocate(Stream)
    stream.seed = seed
    return [below(stream, limit) for _ in range(count)]


def shuffled(seed, items):
    keys, order = np.array([mix(seed, item) for item in items]), np.array(items)
    sort_by_key(keys, order, len(items))
    return tuple(order.tolist())


@pytest.mark.parametrize("seed", SPLITMIX64)
def test_mix_is_the_top_63_bits_of_splitmix64(seed):
    assert [mix(seed, index) for index in range(3)] == [output >> 1 for output in SPLITMIX64[seed]]


@pytest.mark.parametrize("limit", [2, 6, 37])
def test_rolls_are_uniform(limit):
    outcomes = rolls(1, limit, 6_000)
    assert set(outcomes) == set(range(limit))
    assert is_uniform(outcomes, limit)


def test_the_largest_limit_does_not_overflow():
    limit = 2**23 - 1
    outcomes = rolls(1, limit, 2_000)
    assert is_uniform((outcome * 8 // limit for outcome in outcomes), 8)
    assert 0 <= min(outcomes) <= max(outcomes) < limit


def test_a_roll_tells_nothing_of_the_next_or_of_the_next_seed_s():
    first, second = rolls(1, 4, 6_000), rolls(2, 4, 6_000)
    assert is_uniform(zip(first[::2], first[1::2], strict=True), 16)
    assert is_uniform(zip(first, second, strict=True), 16)


def test_every_order_of_a_shuffle_is_equally_likely():
    assert is_uniform((shuffled(seed, [0, 1, 2, 3]) for seed in range(4_000)), 24)


def test_one_more_item_leaves_the_order_of_the_rest():
    assert tuple(item for item in shuffled(5, range(21)) if item != 20) == shuffled(5, range(20))


def test_a_piece_s_key_is_the_same_in_every_process():
    assert key_of("token fox") == 7439026087775575810
