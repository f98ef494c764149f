"""Stopping, resuming, and making a page again."""

import json
import shutil
from contextlib import contextmanager, suppress
from functools import cache
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.browser import assert_page_is_sound
from tests.commands import ROOT, workbench, workbench_json, write
from tests.runs.running import ENDLESS, contents, interrupted, refused
from tests.runs.test_report import assert_holds
from tests.studies.studying import QUICK, without_paths

FIXTURES = ROOT / "tests" / "fixtures" / "studies-format-1"
KINDS = ("compare", "sweep", "impact", "tune")
SWEEP = ("sweep", "buckleforest", "--vary", "tokens.mimic.count=0,3,9", "--games", 300, *QUICK, "--jobs", 1)
RESUME = ("sweep", "buckleforest", "--out", "run", "--resume", "--no-report")


@cache
def unbroken_sweep():
    with TemporaryDirectory() as folder:
        return without_paths(workbench_json(*SWEEP, "--out", folder))


def stored(kind):
    """These studies are never made again: each later release must open them as they are."""
    shutil.unpack_archive(FIXTURES / f"{kind}.tar.xz", "run", filter="data")
    return json.loads((FIXTURES / f"{kind}.json").read_text(encoding="utf-8"))


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
def test_a_format_1_study_still_opens(kind):
    promised = stored(kind)
    found = workbench_json("report", "run")
    if kind == "impact":  # the wizards that a playtest calls too weak were stored without that label
        weak = [each for each in found["cells"][0]["components"] if each["labels"] == ["weak"]]
        assert [each["id"] for each in weak] == ["yew", "elm"]
        for each in weak:
            each["labels"] = []
    assert_holds(found, promised)
    assert "Balance study" in Path("run/report.html").read_text(encoding="utf-8")


@pytest.mark.browser
def test_its_page_works():
    stored("sweep")
    workbench("report", "run")
    assert_page_is_sound("run/report.html")


@pytest.mark.slow
@pytest.mark.parametrize("after", [1, 2])
def test_a_stopped_study_resumes_to_the_same_result(after):
    result = interrupted(*SWEEP, "--out", "run", "--json", after=after)
    assert json.loads(result.stdout)["partial"]
    assert "workbench sweep buckleforest --out run --resume" in result.stderr
    assert "stopped" in workbench_json("report", "run")["findings"][0]
    assert without_paths(workbench_json(*RESUME)) == unbroken_sweep()


class Killed(BaseException):
    pass


@contextmanager
def killed_at(step):
    """From that change to the disk on, none is made, so nothing gets to tidy up."""
    steps = count(1)

    def dying(usual):
        def change(*given, **named):
            if next(steps) >= step:
                raise Killed
            return usual(*given, **named)

        return change

    with pytest.MonkeyPatch.context() as patch:
        for name in ("mkdir", "replace", "unlink", "rmdir"):
            patch.setattr(Path, name, dying(getattr(Path, name)))
        yield


@pytest.mark.slow
def test_a_study_killed_at_any_step_resumes_and_leaves_nothing_behind():
    def files_in(folder):
        return sorted(path.relative_to(folder) for path in Path(folder).rglob("*"))

    compare = ("compare", "buckleforest", "--set", "limits.turns=9", "--games", 2, *QUICK, "--jobs", 1, "--out")
    whole = without_paths(workbench_json(*compare, "whole"))
    for step in count(1):
        with suppress(Killed), killed_at(step):
            workbench(*compare, step)
            break
        assert without_paths(workbench_json(*compare, step, "--resume")) == whole
        assert files_in(str(step)) == files_in("whole")
    assert step > 20


@pytest.mark.parametrize("is_finished", [True, False])
@pytest.mark.slow
def test_a_sweep_stored_without_fresh_deals_opens_and_resumes(is_finished):
    sweep = ("sweep", "buckleforest", "--set", "tolerance=50", "--vary", "areas.hill.score=2,9", "--games", 20, *QUICK)
    whole = workbench_json(*sweep, "--out", "run")
    record = json.loads(Path("run/study.json").read_text(encoding="utf-8"))
    write("run/study.json", json.dumps(record | {"trials": record["trials"][:2], "is_finished": is_finished}))
    for number in (3, 4):
        shutil.rmtree(f"run/trials/{number}")
    found = workbench_json(*RESUME)
    assert (found["cells"], found["meets_targets"]) == (whole["cells"], whole["meets_targets"])
    assert found["best"] == {"values": {"areas.hill.score": "2"}, "fresh_seeds": None if is_finished else "met"}
    assert ("was not played again" in found["findings"][0]) == is_finished


def test_a_trials_folder_of_the_users_own_is_left_alone():
    Path("run/trials").mkdir(parents=True)
    write("run/trials/pack.yaml", "mine")
    assert "would overwrite" in refused(*SWEEP, "--out", "run", "--resume")
    assert contents("run") == {Path("run/trials/pack.yaml"): b"mine"}


@pytest.mark.slow
def test_a_stopped_comparison_uses_the_deals_that_both_sides_played():
    compare = ("compare", "buckleforest", "buckleforest/mean", *QUICK, "--jobs", 1, "--games", 201, "--out", "run")
    (cell,) = json.loads(interrupted(*compare, "--json", after=3).stdout)["cells"]
    assert 0 < cell["games"] <= 201
    assert (
        workbench_json("compare", "buckleforest", "--out", "run", "--resume", "--no-report")["cells"][0]["games"] == 201
    )


@pytest.mark.slow
def test_resuming_refuses_another_question_and_loses_nothing():
    pack = write("mine.yaml", "extends: buckleforest")
    interrupted("sweep", pack, *SWEEP[2:], "--out", "run")
    before, resume = contents("run"), ("sweep", pack, *RESUME[2:])
    assert "began with `--games 300`" in refused(*resume, "--games", 400)
    assert "began with `--vary tokens.mimic.count=0,3,9`" in refused(*resume, "--vary", "tokens.mimic.count=0,1")
    assert "begun with `workbench sweep`" in refused("impact", *resume[1:])
    assert "Add `--resume`" in refused(*SWEEP, "--out", "run")
    assert "holds a study" in refused("playtest", pack, "--out", "run", "--resume")
    write(pack, "extends: buckleforest/mean")
    assert "give its own copy" in refused(*resume)
    assert contents("run") == before
    found = workbench_json("sweep", "run/trials/pack.yaml", *RESUME[2:], "--players", 3)
    assert found["cells"] == unbroken_sweep()["cells"]


def test_a_study_overwrites_nothing():
    Path("run").mkdir()
    write("run/tuned.yaml", "mine")
    assert "would overwrite" in refused("tune", "buckleforest", "--vary", "areas.hill.score=1,2", "--out", "run")
    assert contents("run") == {Path("run/tuned.yaml"): b"mine"}


@pytest.mark.slow
def test_a_runaway_in_the_users_pack_ends_the_study_and_is_saved():
    message = refused("compare", "buckleforest", write("loop.yaml", ENDLESS), *QUICK, "--games", 50, "--out", "run")
    assert "loop.yaml:2:" in message
    assert [path.name for path in contents("run")] == ["runaway-examples.yaml"]
    assert "No value could be played" in refused("sweep", "loop.yaml", *SWEEP[2:])


@pytest.mark.parametrize(
    ("file", "edit", "message"),
    [
        ("study.json", lambda text: text.replace('"format": 1', '"format": 2'), "Upgrade the workbench"),
        ("study.json", lambda text: text.replace('"cell": 0', '"cell": 7'), "damaged"),
        ("trials/other.yaml", lambda text: text + "#", "has been edited"),
        ("trials/2/run.json", lambda text: text.replace('"digests": [\n    "', '"digests": ["0'), "not the ones"),
        ("trials/2/run.json", None, "it is missing"),
    ],
)
def test_a_damaged_study_is_refused(file, edit, message):
    stored("compare")
    path = Path("run", file)
    path.write_text(edit(path.read_text(encoding="utf-8")), encoding="utf-8") if edit else path.unlink()
    assert message in refused("report", "run")
