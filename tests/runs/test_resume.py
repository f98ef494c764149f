import errno
import json
import os
import shutil
import signal
import subprocess
from dataclasses import replace
from itertools import count
from pathlib import Path

import pyarrow.parquet as pq
import pytest

from tests.commands import workbench, workbench_json, write
from tests.runs.running import (
    ENDLESS,
    FINISHED,
    GAMES,
    JOURNAL,
    RESUME,
    RUN,
    contents,
    interrupted,
    names_in,
    refused,
    started,
    unbroken,
    wait_until,
)
from workbench.runs import reproduce, workers
from workbench.runs.journal import Journal, read_journal

pytestmark = pytest.mark.slow


def assert_resumes(*arguments):
    document = workbench_json(*(arguments or RESUME))
    assert (document["cells"], document["partial"]) == (unbroken(), False)
    assert names_in("run") == FINISHED
    assert pq.read_table("run/games.parquet")["game"].to_pylist() == [*range(700), *range(700)]


def test_ctrl_c_reports_on_the_games_finished_and_says_so():
    result = interrupted(*RUN[:-1], "--json")
    document = json.loads(result.stdout)
    (cell,) = document["cells"]

    assert document["partial"]
    assert document["findings"][0].startswith(f"These results are partial: the run was stopped after {cell['games']}")
    assert "These results are partial" in Path("run/report.html").read_text(encoding="utf-8")
    assert "workbench playtest buckleforest --out run --resume" in result.stderr
    assert workbench_json("report", "run") == document
    assert "Add `--resume`" in refused(*RUN)
    assert_resumes()  # which also takes away the partial page


def test_a_run_can_be_stopped_again_and_resumed_with_its_whole_command_line():
    interrupted(*RUN, after=1)
    interrupted(*RESUME, after=1)
    assert_resumes(*RUN, "--resume", "--players", "3,2", "--jobs", 1)


def test_a_real_process_keeps_others_out_and_survives_ctrl_c_and_a_kill():
    games = ("buckleforest", "--players", 2, "--bots", "random", "--games", 20_000)
    command = ("-m", "workbench", "playtest", *games, "--out", "run", "--no-report", "--resume", "--jobs", 1)
    expected = unbroken(*games)
    heeding = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    with started(*command, "--json", stdout=subprocess.PIPE, **heeding) as process:
        wait_until(lambda: JOURNAL.exists() and JOURNAL.stat().st_size)
        process.send_signal(signal.SIGSTOP)
        assert "Another workbench command is using this folder" in refused(*RESUME)
        assert "Another workbench command is using this folder" in refused("report", "run")
        process.send_signal(signal.SIGINT)
        process.send_signal(signal.SIGCONT)
        assert json.loads(process.communicate()[0])["partial"]
        assert process.returncode == 130
    size = JOURNAL.stat().st_size
    with started(*command):
        wait_until(lambda: JOURNAL.stat().st_size > size)
    assert workbench_json(*RESUME)["cells"] == expected
    assert names_in("run") == FINISHED


def test_a_kill_before_any_change_of_a_name_can_be_resumed(monkeypatch):
    """A copy of the folder at some moment is what a kill at that moment would leave."""
    moments = count()

    def photographed(step):
        def change(*arguments, **options):
            if Path("run").exists() and "run" in Path(arguments[0]).parts:
                shutil.copytree("run", f"moment-{next(moments)}")
            return step(*arguments, **options)

        return change

    unbroken()
    with monkeypatch.context() as patch:
        for step in ("replace", "unlink", "rmdir"):
            patch.setattr(Path, step, photographed(getattr(Path, step)))
        workbench_json(*RUN)
    copies = list(Path().glob("moment-*"))
    assert len(copies) >= 10
    for copy in copies:
        shutil.rmtree("run")
        copy.rename("run")
        assert_resumes(*RUN, "--resume")


@pytest.mark.parametrize("spoil", [lambda data: data[:-9], lambda data: data[:-9] + bytes(99), lambda data: data[:7]])
def test_a_chunk_that_was_half_written_is_played_again(spoil):
    interrupted(*RUN)
    JOURNAL.write_bytes(spoil(JOURNAL.read_bytes()))
    interrupted(*RESUME, after=1)
    assert list(read_journal(JOURNAL))
    assert_resumes()


@pytest.mark.parametrize(("owner", "step"), [(Journal, "add"), (pq.ParquetWriter, "write_table"), (os, "fsync")])
def test_a_full_disk_loses_nothing(owner, step, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "full")

    interrupted(*RUN)
    with monkeypatch.context() as patch:
        patch.setattr(owner, step, full)
        message = refused(*RESUME)
    assert os.strerror(errno.ENOSPC) in message
    assert "--out run --resume" in message
    assert_resumes()


def test_other_options_or_another_pack_are_refused_and_change_nothing():
    write("mine.yaml", "extends: buckleforest")
    interrupted("playtest", "mine.yaml", *GAMES, "--out", "run", "--no-report")
    before = contents("run")
    for option, began in [
        (("--seed", 1), "with `--seed 5`"),
        (("--games", 701), "with `--games 700`"),
        (("--players", 2), "with `--players 2-3`"),
        (("--bots", "greedy"), "with `--bots random`"),
        (("--precision", 9), "without `--precision`"),
        (("--roles", "fox,owl"), "without `--roles`"),
        (("--set", "areas.hill.score=8"), "with `--set areas.hill.score=7`"),
    ]:
        assert f"{option[0]} {option[1]}: The run in run began {began}" in refused(*RESUME, *option)
    write("mine.yaml", "extends: buckleforest\ntokens: {mimic: {count: 1}}")
    assert "This pack is not the same" in refused("playtest", "mine.yaml", *RESUME[2:])
    assert "with `--out`" in refused("playtest", "mine.yaml", "--resume")
    assert contents("run") == before
    assert_resumes("playtest", "run/run.unfinished/pack.yaml", *RESUME[2:])


@pytest.mark.parametrize(("game", "code"), [(0, reproduce.code_version()), (399, "upgraded")])
def test_an_engine_that_plays_even_one_game_differently_is_refused(game, code, monkeypatch):
    def changed(*arguments):
        played = play_chunk(*arguments)
        return replace(played, turns=played.turns + (played.game == game))

    play_chunk = workers.play_chunk
    interrupted(*RUN)
    monkeypatch.setattr(reproduce, "code_version", lambda: code)
    with monkeypatch.context() as patch:
        patch.setattr(workers, "play_chunk", changed)
        assert "no longer plays the same games" in refused(*RESUME)
    assert_resumes()


def test_resuming_a_finished_run_only_reports(monkeypatch):
    unbroken()
    workbench_json(*RUN)
    before = contents("run")
    monkeypatch.delattr(workers, "play_chunk")
    assert_resumes()
    assert "would overwrite" in refused(*RUN)
    assert contents("run") == before


@pytest.mark.parametrize("name", ["pack.yaml", "games.parquet", "report.html", "run.unfinished/notes.txt"])
def test_a_file_put_in_the_folder_meanwhile_is_never_touched(name):
    interrupted(*RUN)
    write(f"run/{name}", "mine")
    result = workbench(*RESUME[:-1])
    assert result.exit_code == (0 if "notes" in name else 2)
    assert Path("run", name).read_text() == "mine"


def test_an_effect_that_runs_away_leaves_no_result():
    write("loop.yaml", ENDLESS)
    assert "for ever" in refused("playtest", "loop.yaml", *GAMES, "--out", "run")
    assert [file.name for file in Path("run").iterdir()] == ["runaway-examples.yaml"]
