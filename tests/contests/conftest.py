import pytest


@pytest.fixture(autouse=True)
def _away_from_the_checkout(in_empty_folder):
    pass
