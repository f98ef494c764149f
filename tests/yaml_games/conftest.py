import pytest

from tests.yaml_games.playing import Table, design_of


@pytest.fixture
def table(tmp_path):
    """Sets up the game in some YAML."""
    return lambda text, **options: Table(design_of(text, tmp_path), **options)
