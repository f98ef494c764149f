"""What a call leaves behind, and how it stops."""

import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import pytest

import workbench
from tests.commands import ROOT, workbench_json, write
from tests.runs.running import ENDLESS, ctrl_c
from tests.studies.studying import without_paths
from tests.test_docs import blocks
from workbench import WorkbenchError, compare, playtest

SMALL = {"changes": {"areas.hill.score": 7}, "players": 2, "bots": "random", "games": 300}
EACH = pytest.mark.parametrize("call", [playtest, compare])


@EACH
@pytest.mark.slow
def test_a_call_on_another_thread_prints_nothing_and_leaves_nothing(call, scratch, capfd):
    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(call, "buckleforest", bots="random", players=2, games=5).result().findings
    assert capfd.readouterr() == ("", "")
    assert not [*Path().iterdir(), *scratch.iterdir()]


@pytest.mark.slow
@EACH
def test_ctrl_c_leaves_nothing_unless_there_is_a_folder_to_resume(call, scratch):
    for out in (None, "run"):
        with pytest.raises(KeyboardInterrupt) as stop, ctrl_c(after=1):
            call("buckleforest", **SMALL, out=out)
        assert stop.type is KeyboardInterrupt
        assert [path.name for path in (*Path().iterdir(), *scratch.iterdir())] == ([out] if out else [])
    with pytest.raises(WorkbenchError, match=r"out='run': This folder holds .* Add `resume=True`"):
        call("buckleforest", **SMALL, out="run")
    with pytest.raises(WorkbenchError, match=r"bots='greedy': The \w+ in run began with `bots='random'`"):
        call("buckleforest", bots="greedy", out="run", resume=True)

    result = call("buckleforest", out="run", resume=True)
    assert without_paths(result.to_dict()) == without_paths(call("buckleforest", **SMALL).to_dict())
    assert Path(result.to_dict()["report"]).is_file()
    assert result.to_dict() == workbench_json("report", "run")
    assert result.to_arrow().num_rows == (300 if call is playtest else 600)
    Path("run").rename("moved")
    with pytest.raises(WorkbenchError, match="have been moved"):
        result.to_arrow()


@EACH
@pytest.mark.slow
def test_a_runaway_is_saved_only_in_a_folder_that_was_named(call, scratch):
    write("loop.yaml", ENDLESS)
    with pytest.raises(WorkbenchError, match=r"`seed=1, players=2, bots='random,random', games=\d+` plays again"):
        call("loop.yaml", **SMALL)
    assert [path.name for path in (*Path().iterdir(), *scratch.iterdir())] == ["loop.yaml"]
    with pytest.raises(WorkbenchError, match=r"run/runaway-examples\.yaml"):
        call("loop.yaml", **SMALL, out="run")


@pytest.mark.slow
def test_nothing_heavy_is_loaded_before_it_is_needed():
    script = """if True:
        import sys, workbench
        assert not {"workbench.api", "numpy", "yaml"} & set(sys.modules)
        from workbench import *
        load_pack("buckleforest")
        assert not {"numba", "scipy", "plotly", "pyarrow", "typer"} & set(sys.modules)
    """
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)


def test_the_manual_names_all_that_is_public():
    manual = (ROOT / "docs" / "reference" / "python.md").read_text(encoding="utf-8")
    classes = (workbench.Pack, workbench.Playtest, workbench.Comparison, workbench.Game)
    for name in (*workbench.__all__, *(name for each in classes for name in dir(each) if not name.startswith("_"))):
        assert re.search(rf"`{name}\b", manual), name


@pytest.mark.slow
def test_the_manuals_examples_run(monkeypatch, capsys):
    def with_few_games(call, *packs, **options):
        return call(*packs, **options | {"games": 10})

    for call in (playtest, compare):
        monkeypatch.setattr(workbench, call.__name__, partial(with_few_games, call))
    page = ROOT / "docs" / "reference" / "python.md"
    exec("\n".join(blocks(page, "python")), {})
    assert blocks(page, "text")[0] in capsys.readouterr().out
    assert sorted(path.name for path in Path().iterdir()) == ["last-chart.html", "truce.html"]
