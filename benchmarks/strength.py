"""Whether each bot beats the one below it, with two players. It takes some minutes: `make strength`."""

import sys
import tempfile
from pathlib import Path

from workbench.bots.catalogue import DEFAULT_ITERATIONS
from workbench.engine.packs import load_pack
from workbench.runs.settings import Cell, Settings
from workbench.tools.playtest.as_json import cells_as_json
from workbench.tools.playtest.playing import run_playtest

SEED = 20  # not one that the bots were tuned on
EIGHTFOLD = f"search:{8 * DEFAULT_ITERATIONS}"
# The stronger bot, the weaker, the games, and the share that the stronger must win.
DUELS = {
    "buckleforest": (
        ("greedy", "random", 2_000, 0.9),
        ("search", "greedy", 1_000, 0.6),
        (EIGHTFOLD, "search", 200, 0.55),
    ),
    "buckleforest/advanced": (("greedy", "random", 2_000, 0.9), ("search", "greedy", 1_000, 0.6)),
    "bosk": (("greedy", "random", 2_000, 0.95), ("search", "greedy", 400, 0.6), (EIGHTFOLD, "search", 200, 0.55)),
}


def main() -> int:
    missed = 0
    for name, duels in DUELS.items():
        for stronger, weaker, games, goal in duels:
            settings = Settings(name, (), SEED, (), (Cell((stronger, weaker), games),))
            with tempfile.TemporaryDirectory() as folder:
                analysis = run_playtest(load_pack(name), settings, Path(folder))
            share = cells_as_json(analysis)[0]["bot_shares"][stronger]
            verdict = "met" if share["low"] >= goal else "not shown" if share["high"] >= goal else "MISSED"
            figure = f"{share['value']:.1%} ({share['low']:.1%} to {share['high']:.1%}) of {games:,} games"
            print(f"{name}: {stronger} against {weaker} wins {figure}  [goal {goal:.0%}: {verdict}]", flush=True)
            missed += verdict != "met"
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
