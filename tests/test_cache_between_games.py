"""One game must never run another's cached code. From a cold cache, conftest.py sees that each is compiled apart."""

import pytest

from tests.compiling import PACKS, play_each_apart, play_in_a_new_process


@pytest.mark.slow
def test_games_cached_apart_play_the_same_together():
    apart = play_each_apart()
    for order in (PACKS, PACKS[::-1]):
        together, log = play_in_a_new_process(*order)
        assert together == apart
        assert "Compiling" not in log
