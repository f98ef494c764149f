import json
import shutil
from pathlib import Path

import pyarrow.parquet as pq
import pytest

from tests.commands import ROOT, in_own_process, workbench_json
from tests.runs.running import names_in, refused
from workbench.engine.registry import shipped_games

FIXTURES = ROOT / "tests" / "fixtures"


def stored(game):
    """These runs are never made again: each later release must open them as they are."""
    shutil.copytree(FIXTURES / f"format-1-{game}", "run")
    return json.loads((FIXTURES / f"format-1-{game}.json").read_text(encoding="utf-8"))


def assert_holds(found, promised):
    """Later releases may add keys."""
    if isinstance(promised, dict):
        for key, value in promised.items():
            assert_holds(found[key], value)
    elif isinstance(promised, list):
        for pair in zip(found, promised, strict=True):
            assert_holds(*pair)
    else:
        assert found == (pytest.approx(promised, abs=1e-5) if isinstance(promised, float) else promised)


@pytest.mark.parametrize("game", ["bosk", "buckleforest"])
@pytest.mark.slow
def test_a_run_from_the_first_release_opens_whole(game):
    assert game in shipped_games()
    cells = stored(game)
    assert_holds(workbench_json("report", "run")["cells"], cells)
    assert names_in("run") == ["games.parquet", "pack.yaml", "report.html", "run.json"]


@pytest.mark.slow
def test_a_run_whose_first_games_were_reviewed_opens_whole():
    cells = stored("reviewed")
    assert_holds(workbench_json("report", "run")["cells"], cells)
    assert (cells[0]["games"], cells[0]["measures"]["lead_changes"]["average"]["games"]) == (12, 8)


@pytest.mark.slow
def test_a_report_never_loads_numba():
    stored("bosk")
    result = in_own_process("report", "run", python_options=("-X", "importtime"))
    assert result.returncode == 0
    assert "pyarrow" in result.stderr
    assert "numba" not in result.stderr


@pytest.mark.slow
@pytest.mark.parametrize(
    "arguments",
    [
        ("bosk", "--players", "2,4", "--bots", "random", "--games", 230),
        ("buckleforest/mean", "--bots", "greedy,random,greedy", "--roles", "owl,fox,hare", "--games", 20),
    ],
)
def test_a_report_is_the_same_as_the_playtest_gave(arguments):
    played = workbench_json("playtest", *arguments, "--out", "run")
    page = Path("run/report.html").read_bytes()
    assert workbench_json("report", "run") == played
    assert Path("run/report.html").read_bytes() == page


def rewrite_games(change):
    pq.write_table(change(pq.read_table("run/games.parquet")), "run/games.parquet")


@pytest.mark.slow
def test_a_measure_newer_than_the_run_is_left_out_with_a_reason():
    promised = set(stored("bosk")[0]["measures"])
    rewrite_games(lambda table: table.drop(["first_round_places"]))
    document = workbench_json("report", "run")
    assert "autumn_leader" in promised - set(document["cells"][0]["measures"])
    assert promised & set(document["cells"][0]["measures"])
    assert '"Which spring seat leads autumn"' in document["caveats"][-1]
    assert "left out, because this run did not record" in document["caveats"][-1]


def edit(name, change):
    return lambda: Path("run", name).write_bytes(change(Path("run", name).read_bytes()))


def swap_turns(table):
    return table.set_column(table.column_names.index("turns"), "turns", [table["turns"].combine_chunks()[::-1]])


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda: shutil.rmtree("run"), "There is no such folder"),
        (Path("run/run.json").unlink, "holds no run"),
        (Path("run/games.parquet").unlink, "games.parquet: This file of the run is damaged: it is missing"),
        (Path("run/pack.yaml").unlink, "pack.yaml: This file of the run is damaged"),
        (edit("run.json", lambda data: data[:50]), "it is not JSON"),
        (edit("run.json", lambda data: b"[1]"), "The workbench did not write this file"),
        (edit("run.json", lambda data: data.replace(b'"format": 1', b'"format": 2')), "Upgrade the workbench"),
        (edit("run.json", lambda data: data.replace(b'"cells"', b'"cels"')), "settings are missing"),
        (edit("run.json", lambda data: data.replace(b'"greedy"', b'"wily"')), "make no sense"),
        (edit("pack.yaml", lambda data: data + b"tolerance: 9\n"), "it has been edited"),
        (edit("games.parquet", lambda data: data[:-20]), "its games cannot be read"),
        (edit("games.parquet", lambda data: data[:100] + bytes(400) + data[500:]), "its games cannot be read"),
        (lambda: rewrite_games(lambda table: table.slice(1)), "some games are missing"),
        (lambda: rewrite_games(lambda table: table.slice(0, len(table) - 1)), "not the ones that the run played"),
        (lambda: rewrite_games(swap_turns), "not the ones that the run played"),
        (lambda: rewrite_games(lambda table: table.drop(["won"])), "its games cannot be read"),
    ],
)
def test_a_damaged_or_foreign_folder_gets_a_clear_error(spoil, message):
    stored("buckleforest")
    spoil()
    assert message in refused("report", "run")
    assert not Path("run/report.html").exists()
