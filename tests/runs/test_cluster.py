"""Against a real scheduler and worker processes, started here on the loopback interface."""

import json
import shutil
import socket
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from distributed import Client

from tests.commands import ROOT, workbench_json, write
from tests.runs.running import ENDLESS, GAMES, RESUME, RUN, interrupted, refused, started, unbroken, wait_until
from tests.studies.studying import without_paths
from workbench.runs import cluster
from workbench.runs.journal import Journal

pytestmark = pytest.mark.slow

# Dask keeps an HTTP port open even with the dashboard off, so that too is held to loopback.
SERVE = """
import asyncio, sys
import distributed

async def serve(kind, where):
    loopback = dict(host="127.0.0.1", dashboard=False, dashboard_address="127.0.0.1:0")
    if kind == "scheduler":
        server = distributed.Scheduler(port=0, scheduler_file=where, **loopback)
    else:
        server = distributed.Worker(where, nthreads=1, local_directory=".", **loopback)
    async with server:
        await server.finished()

asyncio.run(serve(*sys.argv[1:]))
"""


@contextmanager
def scheduler(folder):
    file = folder / "scheduler.json"
    with started("-c", SERVE, "scheduler", file, cwd=folder) as process:
        wait_until(lambda: file.exists() and file.read_text().rstrip().endswith("}"))
        yield json.loads(file.read_text())["address"], process


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    with scheduler(tmp_path_factory.mktemp("scheduler")) as (address, _):
        yield address


def await_workers(address, count):
    with Client(address, set_as_default=False) as client:
        wait_until(lambda: len(client.nthreads()) == count)


def worker(address, source=ROOT):
    Path("elsewhere").mkdir(exist_ok=True)  # where the user's files cannot be seen
    return started("-c", SERVE, "worker", address, source=source, cwd="elsewhere")


def on_chunk(monkeypatch, number, action):
    add, added = Journal.add, []

    def add_and_act(journal, table):
        add(journal, table)
        added.append(len(table))
        if len(added) == number:
            action()

    monkeypatch.setattr(Journal, "add", add_and_act)


def test_a_cluster_plays_the_same_games_and_studies_even_if_its_workers_are_killed(address, monkeypatch):
    write("mine.yaml", "extends: buckleforest")
    write("loop.yaml", ENDLESS)
    games = ("mine.yaml", "--players", "2-4", "--bots", "random", "--precision", 2)
    expected, small = unbroken(*games), unbroken()
    remote = ("--cluster", address, "--no-report")
    with worker(address) as first, worker(address) as second:
        await_workers(address, 2)
        with monkeypatch.context() as patch:
            on_chunk(patch, 8, first.kill)
            assert workbench_json("playtest", *games, *remote)["cells"] == expected
        assert first.wait() < 0

        assert "loop.yaml:2:" in refused("playtest", "loop.yaml", *GAMES, *remote)
        interrupted(*RUN, *remote)
        assert workbench_json(*RESUME, *remote)["cells"] == small
        study = ("impact", "bosk/thicket", "--players", 2, "--games", 20, "--bots", "random", "--no-report")
        assert without_paths(workbench_json(*study, "--cluster", address)) == without_paths(workbench_json(*study))

        learning = ("playtest", "pig", "--players", 2, "--bots", "learned", "--games", 60, "--no-report")
        assert workbench_json(*learning, "--cluster", address)["cells"] == workbench_json(*learning)["cells"]

        shutil.rmtree("run")
        monkeypatch.setattr(cluster, "SECONDS_WITHOUT_WORKERS", 0)
        on_chunk(monkeypatch, 1, second.kill)
        message = refused("playtest", *games, *remote, "--out", "run")
    assert "This cluster has no workers" in message
    assert "--out run --resume" in message
    assert workbench_json(*RESUME)["cells"] == expected


def test_a_cluster_with_no_workers_is_waited_for_and_then_refused(address, monkeypatch, caplog):
    await_workers(address, 0)
    monkeypatch.setattr(cluster, "SECONDS_WITHOUT_WORKERS", 0.1)
    assert "This cluster has no workers" in refused(*RUN, "--cluster", address)
    assert "Waiting up to" in caplog.text
    assert not Path("run").exists()


def test_a_worker_with_other_code_is_refused_whenever_it_joins(address, monkeypatch):
    shutil.copytree(ROOT / "workbench", "other/workbench", ignore=shutil.ignore_patterns("__pycache__"))
    with open("other/workbench/runs/play.py", "a", encoding="utf-8") as file:
        file.write("# edited\n")
    await_workers(address, 0)
    with worker(address, Path("other").resolve()):
        await_workers(address, 1)
        assert "has a different version of the workbench" in refused(*RUN, "--cluster", address)
        monkeypatch.setattr(cluster.Cluster, "_check_workers", lambda _: None)
        assert "has just joined has a different version" in refused(*RUN, "--cluster", address)


def test_another_python_is_refused_before_any_code_is_sent(address, monkeypatch):
    def with_a_stranger(client):
        return real(client) | {"workers": {"elsewhere": {"host": {"python": "3.99.1.final.0"}}}}

    real = Client.get_versions
    monkeypatch.setattr(Client, "get_versions", with_a_stranger)
    monkeypatch.setattr(cluster.Cluster, "_await_workers", lambda _: None)
    monkeypatch.delattr(Client, "run")
    assert "The worker at elsewhere has Python 3.99, and this computer has 3." in refused(*RUN, "--cluster", address)


def test_a_scheduler_that_does_not_answer_is_refused(monkeypatch):
    monkeypatch.setattr(cluster, "SECONDS_TO_ANSWER", 0.3)
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        closed = f"tcp://127.0.0.1:{reserved.getsockname()[1]}"
        assert "No Dask scheduler answers there" in refused(*RUN, "--cluster", closed)
        assert "Cannot use this address" in refused(*RUN, "--cluster", closed.replace("tcp", "pigeon"))
        reserved.listen()  # now it takes the call, and says nothing
        assert "No Dask scheduler answers there" in refused(*RUN, "--cluster", closed)
    assert "Give the address" in refused(*RUN, "--cluster", "")
    assert not Path("run").exists()


def test_the_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert 'pip install ".[cluster]"' in refused(*RUN, "--cluster", "")


def test_a_cluster_plays_a_game_in_yaml_with_its_sheet_and_changes(address):
    games = ("bazaar", "--players", 2, "--bots", "greedy", "--games", 60, "--set", "flow.1.finish_round=no")
    with worker(address):
        await_workers(address, 1)
        assert workbench_json("playtest", *games, "--cluster", address, "--no-report")["cells"] == unbroken(*games)
