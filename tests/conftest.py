import gc
import os

import pytest
from hypothesis import HealthCheck, settings

from tests.browser import close_browser
from tests.compiling import EVERYTHING, play_each_apart

# The suite runs with bounds checks on, so that an overrun raises. tests/cli/test_install.py plays without them.
os.environ.setdefault("NUMBA_BOUNDSCHECK", "1")

# Bots learn for a moment only, unless a test says otherwise. `make strength` measures the real thing.
os.environ.setdefault("WORKBENCH_TRAINING_SCALE", "0.001")

# With Numba, SciPy and Dask loaded, looking for cycles as often as usual takes a tenth of the suite's time.
gc.set_threshold(100_000, 20, 100)

# Seeded, and patient with the first example, which may have to compile the engine.
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture(scope="session", autouse=True)
def _one_browser():
    yield
    close_browser()


def pytest_sessionstart(session):
    """Parallel workers would each compile everything, so that is done before they start."""
    if session.config.getoption("numprocesses", None) and not hasattr(session.config, "workerinput"):
        play_each_apart(EVERYTHING)


def pytest_collection_modifyitems(items):
    """The cache test has to come before any other compiles a game, and the longest should not be left to the end."""
    first = ("test_cache_between_games.py", "test_install.py")
    items.sort(key=lambda item: first.index(item.path.name) if item.path.name in first else len(first))
