"""Seeded play, pinned. A commit that changes one of these has changed the rules or the bots, and must say so."""

import json
from pathlib import Path

import pytest

from tests.commands import workbench_json

PINNED = json.loads(Path(__file__).with_name("digests.json").read_text(encoding="utf-8"))


@pytest.mark.usefixtures("in_empty_folder")
@pytest.mark.parametrize("options", PINNED)
def test_the_same_seed_plays_the_same_games(options):
    cells = workbench_json("playtest", *options.split(), "--no-report")["cells"]
    assert [cell["digest"] for cell in cells] == PINNED[options]
