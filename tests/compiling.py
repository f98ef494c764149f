"""Compiles each game in a process of its own, all at once. One process translates a game's kernels only once."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

# One pack for each game, which three can play. The game's folder in content/ must hold an examples.yaml.
PACKS = ("buckleforest/advanced", "bosk/deep-lake", "pig")
EVERYTHING = "--everything"
ROOT = Path(__file__).parent.parent


def play_in_a_new_process(*packs):
    """Each pack's digest, and what the process logged."""
    from workbench.engine.cache_folder import cache_folder

    environment = os.environ | {"WORKBENCH_CACHE": str(cache_folder())}
    command = [sys.executable, "-m", __name__, *packs]
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout), done.stderr


def play_each_apart(*options):
    with ThreadPoolExecutor() as pool:
        played = pool.map(lambda pack: play_in_a_new_process(pack, *options), PACKS)
    return {pack: digest for digests, _ in played for pack, digest in digests.items()}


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
    """Every other way into the rules that tests use. A worker would have to translate the kernels again for it."""
    from random import Random

    from workbench.bots.decide import one_move
    from workbench.engine.compiled.chance import Stream
    from workbench.engine.kernels import audit, contract
    from workbench.engine.match import Match
    from workbench.engine.packs import load_pack
    from workbench.language.records import allocate, duplicate
    from workbench.runs.training.trainer import Trainer
    from workbench.tools.verify.examples import run_examples
    from workbench.tools.verify.inspection import Inspection
    from workbench.tools.verify.trial import THOROUGH, Trial, deal_roles

    design = load_pack(pack).design
    if pack == PACKS[-1]:  # the quickest to compile, and this code serves every game
        Trainer.compile()
    run_examples(ROOT / "content" / pack.partition("/")[0] / "examples.yaml")
    Trial(Inspection(design), THOROUGH)

    match = Match(design, deal_roles(design, 3, Random(0)))
    position, rules, sheet = match.position, match.engine.rules, design.auditor().worksheet()
    world = duplicate(position)
    one_move(match.engine, position, "random", seed=0)
    contract.resample(world, position, rules, allocate(Stream))
    audit.keeps_view(world, position, rules, sheet)
    audit.disguise(world, position, rules, allocate(Stream))
    audit.broken_laws(position, position, rules, sheet)
    audit.portrait(position, rules)


if __name__ == "__main__":
    import gc
    import logging

    gc.disable()  # compiling makes millions of objects, and this process soon ends
    logging.basicConfig(level=logging.INFO)
    print(json.dumps({pack: _digest_of(pack) for pack in sys.argv[1:] if pack != EVERYTHING}))
    if EVERYTHING in sys.argv:
        _compile_the_rest(sys.argv[1])
