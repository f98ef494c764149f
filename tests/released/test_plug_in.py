"""A plug-in written for the first release still runs. `cairn/` here is frozen: never edit it or its imports."""

import json
import os
from pathlib import Path

import pytest

from tests.commands import ROOT, in_own_process

HERE = Path(__file__).parent
NAMES = json.loads((HERE / "plug-in-names.json").read_text(encoding="utf-8"))


@pytest.mark.slow
def test_it_plays_the_same_games_and_its_examples_hold(in_empty_folder):
    """In processes of its own, since the present Cairn has the same name."""
    Path("cairn-1.0.dist-info").mkdir()
    Path("cairn-1.0.dist-info/METADATA").write_text("Metadata-Version: 2.1\nName: cairn\nVersion: 1.0\n")
    Path("cairn-1.0.dist-info/entry_points.txt").write_text("[workbench.games]\ncairn = cairn.game:GAME\n")

    def run(*arguments):
        result = in_own_process(*arguments, PYTHONPATH=os.pathsep.join(map(str, (ROOT, HERE, in_empty_folder))))
        assert result.returncode == 0, result.stderr
        return result.stdout

    options = ("--bots", "search,greedy,random", "--games", 30, "--no-report", "--json")
    (cell,) = json.loads(run("playtest", HERE / "cairn", *options))["cells"]
    assert cell["digest"] == "1a0f428553b8fc414c6e673a1af3aece6f197ffd8d45f3b905d842ecf5c3b97c"
    assert "last_stone" in cell["measures"]
    assert "The example holds." in run("examples", HERE / "cairn" / "examples.yaml")


@pytest.mark.parametrize("module", NAMES)
def test_what_the_manual_and_its_model_games_imported_is_still_there(module):
    assert not [name for name in NAMES[module] if not hasattr(__import__(module, fromlist=[name]), name)]
