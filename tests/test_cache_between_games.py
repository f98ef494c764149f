"""One game must never run another's cached code.

conftest.py runs this first, so that from a cold cache it is these processes that compile each game's playing loop.
The rest of the suite then finds both in the cache.
"""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from workbench.kernels.cache import cache_folder

PLAY = """
import json, logging, sys
from workbench.analysis.tally import Tally
from workbench.packs.load import load_pack
from workbench.runs.chunks import Chunk, play_chunk
from workbench.runs.settings import Cell, Settings

logging.basicConfig(level=logging.INFO)
cell, digests = Cell(("greedy", "random", "random"), 20), {}
for pack in sys.argv[1:]:
    design = load_pack(pack).design
    tally = Tally(cell, len(design.roles))
    tally.add(play_chunk(design, Settings(pack, (), 1, (), (cell,)), Chunk(0, 0, cell.games)))
    digests[pack] = tally.digest
print(json.dumps(digests))
"""
PACKS = ("buckleforest/advanced", "bosk/deep-lake")


def play_in_a_new_process(*packs):
    environment = os.environ | {"WORKBENCH_CACHE": str(cache_folder())}
    command = [sys.executable, "-c", PLAY, *packs]
    done = subprocess.run(command, cwd=Path(__file__).parent.parent, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout), done.stderr


def test_games_cached_apart_play_the_same_together():
    with ThreadPoolExecutor() as pool:
        (first, _), (second, _) = pool.map(play_in_a_new_process, PACKS)
    for order in (PACKS, PACKS[::-1]):
        together, log = play_in_a_new_process(*order)
        assert together == first | second
        assert "Compiling" not in log
