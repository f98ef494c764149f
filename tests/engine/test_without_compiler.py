"""With NUMBA_DISABLE_JIT=1, as for debugging and coverage, kernels run as Python and must play the same game."""

import os
import subprocess
import sys
from itertools import islice
from pathlib import Path
from random import Random

import pytest

from tests.buckleforest.playing import design_of, is_playing, random_game
from tests.buckleforest.worlds import SMUGGLERS, imagine, portrait

DECISIONS = 80


def transcript():
    """Every tenth position of a game, each with a world imagined from it."""
    design, lines = design_of(SMUGGLERS), []
    for position in islice(random_game(design, 3, Random(1)), 0, DECISIONS, 10):
        assert is_playing(position)
        lines += [str(portrait(position)), str(portrait(imagine(design, position, seed=1)))]
    assert position.players["tiles"].sum() > 0, "the sample should include a battle"
    return lines


@pytest.mark.slow
def test_python_and_compiled_kernels_agree():
    done = subprocess.run(
        [sys.executable, "-W", "error::RuntimeWarning", "-m", __name__],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"NUMBA_DISABLE_JIT": "1"},
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    assert done.stdout.splitlines() == transcript()


if __name__ == "__main__":
    print(*transcript(), sep="\n")
