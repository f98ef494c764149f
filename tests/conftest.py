import os

import pytest
from hypothesis import HealthCheck, settings

# The suite runs with bounds checks on, so that an overrun raises. tests/cli/test_install.py plays without them.
os.environ.setdefault("NUMBA_BOUNDSCHECK", "1")

# Seeded, and patient with the first example, which may have to compile the engine.
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def pytest_collection_modifyitems(items):
    """The cache test has to be what compiles each game, so it goes first."""
    items.sort(key=lambda item: item.path.name != "test_cache_between_games.py")
