"""How soon `watch` answers a save. `python benchmarks/watching.py` also checks its verdicts on real games."""

import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from figure import Figure

MOST_SECONDS, MOST_TO_LEARN = 3, 15
PATIENCE = 300  # the engine may have to be compiled, and the bots grounded
PAGE_PAUSE = 0.15  # as in watch.js
SAVES = 5
EDITS = {
    "buckleforest": "extends: buckleforest/advanced\ntokens:\n  truce: {{count: {}}}\n",
    "bosk": "extends: bosk\npayouts:\n  winter: {{alone: 1{}}}\n",
}
RUNS, GAMES = 200, 2_500


def await_answer(url: str, edit: int, *, is_learned: bool = False) -> None:
    opener, end = build_opener(ProxyHandler({})), time.monotonic() + PATIENCE
    while time.monotonic() < end:
        with opener.open(f"{url}body") as response:
            page = response.read().decode()
        if re.search(rf'data-edit="{edit}" data-games="[1-9]', page) and not (is_learned and ">Provisional<" in page):
            return
        time.sleep(PAGE_PAUSE)
    raise RuntimeError(f"`workbench watch` gave no answer for edit {edit}.")


def seconds_to_answer(pack: str, *options: str) -> tuple[list[float], float]:
    """For each save, which comes while the bots are learning the one before; and until they have learned the last."""
    with tempfile.TemporaryDirectory() as folder:
        file, waits = Path(folder, "mine.yaml"), []
        file.write_text(pack.format(0), encoding="utf-8")
        command = [sys.executable, "-m", "workbench", "watch", str(file), "--no-open", *options]
        command += ["--seed", str(time.time_ns())]  # or the edits would have been learned by an earlier run
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
            try:
                url = next(process.stdout or iter(())).strip()
                await_answer(url, 0, is_learned=True)
                for edit in range(1, SAVES + 1):
                    time.sleep(1)
                    start = time.perf_counter()
                    file.write_text(pack.format(edit), encoding="utf-8")
                    await_answer(url, edit)
                    waits.append(time.perf_counter() - start)
                await_answer(url, SAVES, is_learned=True)
                return waits, time.perf_counter() - start
            finally:
                process.terminate()


def watching() -> Iterator[Figure]:
    for game, pack in EDITS.items():
        waits, learned = seconds_to_answer(pack)
        slowest = max(waits)
        what = f"watch {game}, from a save to its first answer, slowest of {SAVES}"
        yield Figure(what, f"{slowest:.1f} s", f"{MOST_SECONDS} s", slowest <= MOST_SECONDS)
        what = f"watch {game}, from a save to an answer from bots that have learned it"
        yield Figure(what, f"{learned:.1f} s", f"{MOST_TO_LEARN} s", learned <= MOST_TO_LEARN)


def calibration(bot: str, runs: int, games: int) -> None:
    """The truth is taken from all the runs together. A pack against itself on other deals gives the false alarms."""
    from dataclasses import replace

    from calibration import PLAYERS, play

    from workbench.engine.packs import load_pack
    from workbench.runs.settings import Cell
    from workbench.tools.studies.differences import differences, surest
    from workbench.tools.studies.results import joined
    from workbench.tools.watch.looks import looks_of
    from workbench.tools.watch.verdicts import compared, count_figures

    packs = [load_pack("buckleforest/advanced"), load_pack(str(Path(__file__).with_name("calibration-change.yaml")))]
    cell = Cell((bot,) * PLAYERS, games)
    figures, looks = count_figures([cell], len(packs[0].design.roles)), looks_of(cell)
    played = [[play(pack, cell, seed) for pack in packs] for seed in range(runs)]
    pooled = (replace(each[0], outcomes=joined([run.outcomes for run in each])) for each in zip(*played, strict=True))
    truth = {key: each.measured.value for key, each in differences(*pooled, 1).items()}
    missed = alarms = 0
    for (first, second), (rival, _) in zip(played, [*played[1:], played[0]], strict=True):
        real, null = ([compared(first.first(n), side.first(n), figures) for n in looks] for side in (second, rival))
        ranges = ((truth[key], each.estimate) for look in real for key, each in look.differences.items())
        missed += any(not estimate.low <= value <= estimate.high for value, estimate in ranges)
        alarms += any(surest(look.differences) or look.gaps_moved for look in null)
    print(f"{runs} edits of {games:,} games a side in {len(looks)} looks, {bot} bots:")
    print(f"  some range missed the truth at some look: {missed}\n  some false finding at some look: {alarms}")


if __name__ == "__main__":
    print(*watching(), sep="\n", flush=True)
    calibration("random", RUNS, GAMES)
    calibration("greedy", RUNS // 2, GAMES // 16)
