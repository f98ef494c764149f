"""Every game in YAML that we ship, and one that a designer has kept since format 1."""

from pathlib import Path

import pytest
from numba.core import event

from tests.bots.deciding import play
from tests.commands import ROOT, write
from tests.compiling import play_in_a_new_process
from tests.verify.verifying import verified
from tests.yaml_games.playing import shipped_games
from workbench.engine.packs import load_pack
from workbench.tools.verify.examples import run_examples

pytestmark = pytest.mark.slow


def test_all_twelve_are_shipped():
    traditional = {"pig", "tic-tac-toe", "four-in-a-row", "hearts", "goofspiel", "kuhn-poker"}
    assert set(shipped_games()) >= traditional | {"bazaar", "draft", "deck-builder", "workers", "duel", "rescue"}


@pytest.mark.parametrize("name", shipped_games())
def test_a_shipped_game_has_no_warnings_and_passes_its_examples_and_verify(name, in_empty_folder):
    assert not load_pack(name).warnings
    assert (ROOT / "content" / name / "examples.yaml").exists()
    found = verified(name, games=12)
    assert found["passed"], found


def test_neither_another_game_nor_an_edit_to_the_rules_compiles_anything(tmp_path):
    flow = "flow: [{rounds: 4, do: {one_turn_each: [roll, hold], order: snake}}]"
    edited = write(tmp_path / "edited.yaml", f"extends: pig\n{flow}")
    play(load_pack("pig").design, ("greedy", "random", "random"), 1)
    with event.install_recorder("numba:compile") as recorder:
        for pack in (edited, "hearts", "four-in-a-row"):
            design = load_pack(pack).design
            play(design, ("greedy", *["random"] * (design.players[0] - 1)), 1)
    assert not recorder.buffer

    digests, log = play_in_a_new_process("pig", edited)
    assert digests["pig"] != digests[edited]
    assert "Compiling" not in log


def test_a_game_written_in_format_1_still_means_the_same():
    verdicts = run_examples(Path(__file__).with_name("format-1") / "examples.yaml")
    assert [verdict.failures for verdict in verdicts] == [(), ()]
