"""Small runs, and ways to stop them part-way."""

import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.commands import ROOT, workbench, workbench_json
from workbench.runs.journal import Journal

FINISHED = ["games.parquet", "pack.yaml", "replays.json", "run.json"]
GAMES = ("--players", "2-3", "--bots", "random", "--games", 700, "--seed", 5, "--set", "areas.hill.score=7")
RUN = ("playtest", "buckleforest", *GAMES, "--out", "run", "--no-report")
RESUME = ("playtest", "buckleforest", "--out", "run", "--resume", "--no-report")
JOURNAL = Path("run/run.unfinished/games.journal")
ENDLESS = """
extends: buckleforest
tokens: {loop: {count: 9, on_faceup: [take: this, place: {token: this, to: here, face: up}]}}
"""


@cache
def unbroken(*arguments):
    with TemporaryDirectory() as folder:
        return workbench_json("playtest", *(arguments or ("buckleforest", *GAMES)), "--out", folder, "--no-report")[
            "cells"
        ]


def names_in(folder):
    return sorted(path.name for path in Path(folder).iterdir())


def contents(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


@contextmanager
def ctrl_c(after):
    """A real Ctrl-C, at the worst moment: when a chunk is counted but not yet stored."""
    add, added = Journal.add, []

    def add_and_interrupt(journal, table):
        added.append(table)
        if len(added) == after:
            signal.raise_signal(signal.SIGINT)
        add(journal, table)

    usual = signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell's background jobs ignore it
    try:
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(Journal, "add", add_and_interrupt)
            yield
    finally:
        signal.signal(signal.SIGINT, usual)


def interrupted(*arguments, after=2):
    with ctrl_c(after):
        result = workbench(*arguments)
    assert result.exit_code == 130, result.stderr
    return result


def refused(*arguments):
    result = workbench(*arguments)
    assert (result.exit_code, result.stdout) == (2, ""), result.stderr
    return result.stderr


@contextmanager
def started(*arguments, source=ROOT, **options):
    command = [sys.executable, *map(str, arguments)]
    options = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL} | options
    with subprocess.Popen(command, env=os.environ | {"PYTHONPATH": str(source)}, text=True, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def wait_until(condition):
    deadline = time.monotonic() + 180  # only so that a failure ends
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)
