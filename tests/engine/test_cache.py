"""The cache never runs stale or damaged code. Each run of the tiny kernels here is a process of its own."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import workbench
from workbench.engine.compiled import cache

pytestmark = pytest.mark.slow

COMPILING = "Compiling the engine"
SOURCES = {
    "__init__.py": "",
    "inner.py": """
from workbench.engine.compiled.kernel import kernel

@kernel
def bonus(number: int) -> int:
    return number + 1
""",
    "outer.py": """
from toy.inner import bonus
from workbench.engine.compiled.kernel import kernel

@kernel
def read(numbers, index: int) -> int:
    return bonus(numbers[index])
""",
    "__main__.py": """
import gc, logging, os, pathlib, time
gc.disable()
import numpy as np
from toy.outer import read

if edit := os.environ.get("EDIT_AFTER_IMPORT"):
    time.sleep(0.05)  # file times are coarser than the clock
    pathlib.Path("toy/inner.py").write_text(edit)
logging.basicConfig(level=logging.INFO)
try:
    # One past the end of the slice, but still within memory that is ours.
    print(read(np.array([10, 20, 30])[:2], 2))
except IndexError:
    print("IndexError")
""",
}


def run(folder, **settings):
    """What the toy package printed, and what it logged."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("NUMBA_")}
    environment |= {"PYTHONPATH": str(Path(workbench.__file__).parent.parent), "WORKBENCH_CACHE": str(folder / "cache")}
    # Python's own cache of bytecode can miss an edit made within a second.
    command = [sys.executable, "-B", "-m", "toy"]
    done = subprocess.run(command, cwd=folder, env=environment | settings, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip(), done.stderr


@pytest.fixture(scope="module")
def first_run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("first")
    (folder / "toy").mkdir()
    for name, source in SOURCES.items():
        (folder / "toy" / name).write_text(source)
    return folder, *run(folder)


@pytest.fixture
def warm(first_run, tmp_path):
    """A copy of the package, with its kernel already in the cache."""
    return shutil.copytree(first_run[0], tmp_path / "warm")


def test_the_first_run_says_that_it_compiles(first_run):
    _, printed, logged = first_run
    assert printed == "31"
    assert COMPILING in logged


def test_a_second_run_compiles_nothing(warm):
    assert run(warm) == ("31", "")


def test_an_edit_to_a_called_kernel_in_another_file_is_noticed_even_if_made_during_a_run(warm):
    assert run(warm, EDIT_AFTER_IMPORT=SOURCES["inner.py"].replace("+ 1", "+ 2"))[0] == "31"
    assert run(warm)[0] == "32"


def test_turning_bounds_checks_on_is_noticed(warm):
    assert run(warm, NUMBA_BOUNDSCHECK="1")[0] == "IndexError"
    assert len(list((warm / "cache").iterdir())) == 2


def test_a_damaged_file_is_compiled_afresh_and_replaced(warm):
    (file,) = (warm / "cache").iterdir()
    damaged = bytearray(file.read_bytes())
    damaged[len(damaged) // 2] ^= 1
    file.write_bytes(damaged)
    printed, logged = run(warm)
    assert printed == "31"
    assert "is damaged" in logged
    assert file.read_bytes() != damaged


def test_a_cache_folder_that_cannot_be_written_is_reported_and_done_without(warm):
    (warm / "plain-file").touch()
    printed, logged = run(warm, WORKBENCH_CACHE=str(warm / "plain-file" / "cache"))
    assert printed == "31"
    assert f"Cannot write to {warm / 'plain-file' / 'cache'}" in logged
    assert "Set WORKBENCH_CACHE" in logged


def test_saving_prunes_code_that_has_long_gone_unused_and_nothing_else(tmp_path, monkeypatch):
    monkeypatch.setenv("WORKBENCH_CACHE", str(tmp_path))
    unused, used, foreign, new = (f"{name}_{'0' * 32}" for name in ("unused", "used", "foreign", "new"))
    for name in (unused, used):
        cache.save(name, name)
    for name in (foreign, "notes.txt"):
        (tmp_path / name).write_text("mine")
    for file in tmp_path.iterdir():
        os.utime(file, (0, 0))
    assert cache.load(used) == used
    assert cache.save(new, new)
    assert {file.name for file in tmp_path.iterdir()} == {used, foreign, new, "notes.txt"}
