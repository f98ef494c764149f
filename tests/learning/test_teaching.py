"""The same pack and seed give the same weights, however they were come by."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest

from tests.commands import workbench_json, write
from tests.learning.teaching import play, share_of_first_bot
from workbench.bots.catalogue import TRAININGS
from workbench.bots.learning.weights import from_bytes
from workbench.engine.compiled import cache
from workbench.engine.packs import load_pack
from workbench.inputs.packs.changes import parse_change
from workbench.runs.settings import Cell, Settings
from workbench.runs.stored import open_run
from workbench.runs.training.keeping import stored_for
from workbench.runs.training.teacher import teach

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("in_empty_folder")]

CELL = Cell(("learned", "learned"), 1)


def taught(pack="pig", *, seed=1, threads=1, watch=None):
    pack = load_pack(pack) if isinstance(pack, str) else pack
    return teach(pack, Settings("", (), seed, (), (CELL,)), CELL, "learned", threads, watch)


def work_for(pack):
    to_do = [0.0]
    taught(pack, watch=lambda done, total: to_do.append(total))
    return to_do[-1]


@pytest.fixture
def kept(monkeypatch, tmp_path):
    """An empty cache of weights."""
    taught()  # which loads the compiled code from the real one
    monkeypatch.setattr(cache, "cache_folder", lambda: tmp_path / "cache")
    return tmp_path / "cache/weights"  # beside which machine code may arrive at any moment


def test_threads_do_not_matter_and_seeds_do(kept):
    results = []
    for threads in (1, 2, TRAININGS + 2):
        results.append(taught(threads=threads))
        shutil.rmtree(kept)
    assert len(set(results)) == 1
    assert taught(seed=2) != results[0]
    assert len({each.rows.tobytes() for each in from_bytes(results[0])}) == TRAININGS


def test_an_edit_starts_from_what_is_known_and_ends_as_it_would_from_nothing(kept):
    edited = write("short.yaml", "extends: pig\nnumbers: {goal: 50}")
    from_nothing, whole_work = taught(edited), work_for("tic-tac-toe")
    shutil.rmtree(kept)
    original = taught()
    assert 0 < work_for(edited) < whole_work / 4
    assert taught(edited) == from_nothing != original
    assert taught(load_pack("pig", [parse_change("numbers.goal=50")])) == from_nothing


def test_words_that_no_bot_reads_are_not_learned_again(kept):
    taught()
    assert work_for(write("renamed.yaml", "extends: pig\nname: Hog\ntargets: {seat_advantage: 9}")) == 0


def test_an_edit_gets_as_many_games_as_its_origin(kept, monkeypatch):
    monkeypatch.setenv("WORKBENCH_TRAINING_SCALE", "0.01")
    slower = write("slower.yaml", "extends: pig\nnumbers: {goal: 150}")
    games = [np.mean([each.games for each in from_bytes(taught(pack))]) for pack in ("pig", slower)]
    assert games[0] == pytest.approx(games[1], rel=0.03)


def test_a_damaged_cache_is_learned_again(kept, caplog):
    before = taught()
    for number, file in enumerate(sorted(kept.iterdir())):
        file.write_bytes(file.read_bytes()[:-1] if number % 2 else b"")
    assert taught() == before
    assert "is damaged, so it will be learned again" in caplog.text


def test_learning_that_is_stopped_goes_on_to_the_same_weights(kept, monkeypatch):
    monkeypatch.setenv("WORKBENCH_TRAINING_SCALE", "0.005")
    whole_work, unbroken = work_for("pig"), taught()
    shutil.rmtree(kept)

    def stop_part_way(done, total):
        if done > total / 4:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        taught(watch=stop_part_way)
    assert work_for("pig") < whole_work
    assert taught() == unbroken


def test_a_run_keeps_its_weights_and_the_pack_that_they_began_on():
    write("short.yaml", "extends: pig\nnumbers: {goal: 30}")
    workbench_json(
        "playtest", "short.yaml", "--players", 2, "--bots", "learned", "--games", 12, "--out", "run", "--no-report"
    )
    Path("short.yaml").rename("moved.yaml")
    run = open_run(Path("run"))
    assert stored_for(run.settings.cells[0], run.folder) == (taught("moved.yaml"),) == (taught(run.pack),)
    assert json.loads(Path("run/run.json").read_text())["format"] == 1


def test_weights_of_format_1_still_play():
    (weights,) = from_bytes(Path(__file__).with_name("pig-format-1.weights").read_bytes())
    assert share_of_first_bot(play(load_pack("pig").design, weights, ("learned", "greedy"), 600)) > 0.55


def test_a_pack_whose_origin_cannot_be_played_alone_is_its_own():
    write("part.yaml", "name: Part\nplayers: 2\nflow: [one_turn_each: [work]]")
    assert from_bytes(taught(write("whole.yaml", "extends: part.yaml\nactions: {work: {may: {gain: 1}}}")))[0].games > 0


def test_an_edit_can_change_what_bots_play_for():
    packs = ("pig", write("points.yaml", "extends: pig\naim: points"))
    assert [from_bytes(taught(pack))[0].habits["plays_for_points"] for pack in packs] == [False, True]
