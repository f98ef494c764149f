"""What a designer waits for, and the memory that it takes: whole commands, starting from an empty cache."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from figure import Figure

MOST_MEGABYTES = 500
MOST_GROWTH = 1.15  # of peak memory, at ten times the games
FIRST_FINDING = "So far:"


@dataclass(frozen=True)
class Cost:
    seconds: float
    first_finding: float
    megabytes: float


def measure(folder: str, line: str, *, has_own_cache: bool = True) -> Cost:
    command = [sys.executable, "-m", "workbench", *line.split()]
    environment = os.environ | ({"WORKBENCH_CACHE": str(Path(folder, "cache"))} if has_own_cache else {})
    environment["PYTHONDONTWRITEBYTECODE"] = ""  # containers often set it, and then every start parses the source
    start = time.perf_counter()
    with subprocess.Popen(
        command, cwd=folder, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
    ) as process:
        said = [(time.perf_counter() - start, line) for line in process.stderr or ()]
        _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    if status:
        raise RuntimeError(f"`workbench {line}` failed:\n{''.join(text for _, text in said)}")
    first_finding = next((when for when, text in said if text.startswith(FIRST_FINDING)), seconds)
    return Cost(seconds, first_finding, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024))


def wait(what: str, seconds: float, limit: float) -> Figure:
    return Figure(what, f"{seconds:.1f} s", f"{limit} s", seconds <= limit)


def waits() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:

        def timed(line: str, limit: float, note: str = "") -> Figure:
            return wait(line + note, measure(folder, line).seconds, limit)

        yield timed("--help", 1)
        yield timed("check buckleforest/expansion", 1)
        for pack in ("buckleforest", "bosk"):
            small = f"playtest {pack} --players 3 --bots greedy --games 200"
            yield timed(small, 60, ", first run")
            yield timed(f"{small} --set tolerance=4", 3)
            usual = measure(folder, f"playtest {pack}")
            yield wait(f"playtest {pack}, first finding", usual.first_finding, 15)
            yield wait(f"playtest {pack}", usual.seconds, 120)
            yield from memory(folder, pack, usual)
        yield timed("playtest pig --players 2 --bots greedy --games 200", 60, ", first run")
        yield timed("playtest hearts --bots random --games 200", 5, ", after another game in YAML")
        yield timed("playtest buckleforest --players 3 --bots greedy --games 10000", 15)
        yield timed("compare buckleforest/advanced buckleforest/mean --bots greedy", 15)
        yield timed("impact buckleforest/advanced --bots greedy", 180)
        yield timed("compare buckleforest --set tokens.blank.count=3", 120, ", after its playtest")
        yield timed("sweep buckleforest --vary tokens.blank.count=0..6", 300, ", after its playtest")
        measure(folder, "verify buckleforest --games 1")  # compiles
        yield timed("verify buckleforest", 30)


def memory(folder: str, pack: str, usual: Cost) -> Iterator[Figure]:
    fewer, more = (
        measure(folder, f"playtest {pack} --players 3 --bots random --games {games}").megabytes
        for games in (100_000, 1_000_000)
    )
    peak = max(usual.megabytes, fewer, more)
    measured = f"{usual.megabytes:.0f} MB by default, {fewer:.0f} MB at 100,000 games, {more:.0f} MB at a million"
    met = peak < MOST_MEGABYTES and more < MOST_GROWTH * fewer
    yield Figure(f"playtest {pack}, peak memory", measured, f"under {MOST_MEGABYTES} MB, and flat", met)
