"""Compiles each game in a process of its own, both at once. One process translates a game's kernels only once."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

PACKS = ("buckleforest/advanced", "bosk/deep-lake")
EVERYTHING = "--everything"
ROOT = Path(__file__).parent.parent


def play_in_a_new_process(*packs):
    """Each pack's digest, and what the process logged."""
    from workbench.engine.compiled.cache import cache_folder

    environment = os.environ | {"WORKBENCH_CACHE": str(cache_folder())}
    command = [sys.executable, "-m", __name__, *packs]
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout), done.stderr


def play_each_apart(*options):
    with ThreadPoolExecutor() as pool:
        (first, _), (second, _) = pool.map(lambda pack: play_in_a_new_process(pack, *options), PACKS)
    return first | second


def _digest_of(pack):
    from tests.bots.deciding import play
    from workbench.engine.packs import load_pack
    from workbench.runs.settings import Cell
    from workbench.stats.tally import Tally

    design, cell = load_pack(pack).design, Cell(("greedy", "random", "random"), 20)
    tally = Tally(cell, len(design.roles))
    tally.add(play(design, cell.bots, cell.games))
    return tally.digest


def _compile_the_rest(pack):
    """The other ways into the rules that many tests use."""
    from workbench.engine.packs import load_pack
    from workbench.tools.verify.examples import run_examples
    from workbench.tools.verify.inspection import Inspection
    from workbench.tools.verify.trial import THOROUGH, Trial

    run_examples(ROOT / "content" / pack.partition("/")[0] / "examples.yaml")
    Trial(Inspection(load_pack(pack).design), THOROUGH)


if __name__ == "__main__":
    import gc
    import logging

    gc.disable()  # compiling makes millions of objects, and this process soon ends
    logging.basicConfig(level=logging.INFO)
    print(json.dumps({pack: _digest_of(pack) for pack in sys.argv[1:] if pack != EVERYTHING}))
    if EVERYTHING in sys.argv:
        _compile_the_rest(sys.argv[1])
