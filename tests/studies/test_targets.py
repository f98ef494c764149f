import json
import math
from pathlib import Path

import pytest

from tests.commands import workbench, workbench_json, write
from tests.runs.running import refused
from tests.studies.studying import BONUS, LOPSIDED, QUICK
from workbench.engine.packs import load_pack
from workbench.engine.targets import Band, targets_of
from workbench.inputs.packs.changes import parse_change
from workbench.runs.settings import Cell
from workbench.stats.estimates import Estimate
from workbench.stats.scorecards import Scorecard, targets_finding
from workbench.stats.targets import Judged, Standing


@pytest.mark.parametrize(
    ("change", "band"),
    [
        ("role_gap=10", Band(high=0.1)),
        ("stall_rate=2%", Band(high=0.02)),
        ("margin=2..8.5", Band(2, 8.5)),
        ("margin=..8", Band(-math.inf, 8)),
        ("turns=40..", Band(40, math.inf)),
        ("turns=40 to 80", Band(40, 80)),
        ("turns=40-80", Band(40, 80)),
        ("turns=[40, 80]", Band(40, 80)),
        ("turns=none", None),
    ],
)
def test_how_targets_are_written(change, band):
    pack = load_pack("buckleforest", [parse_change(f"targets.{change}")])
    assert targets_of(pack.tree).get(change.partition("=")[0]) == band


@pytest.mark.parametrize(
    ("target", "message"),
    [
        ("seat_advantage: 0.03", "out of 100"),
        ("margin: 8", "as a range"),
        ("margin: 8..2", "smaller number first"),
        ("turns: many..80", "must be a number"),
        ("turns: 0..", "Every game meets"),
        ("margn: 1..2", "Did you mean `margin`?"),
        ("role_gap: 5", "do not pick roles"),
    ],
)
def test_a_target_that_makes_no_sense_is_refused_with_its_line(target, message):
    found = refused("check", write("mine.yaml", f"extends: bosk\ntargets:\n  {target}"))
    assert "mine.yaml:3:" in found
    assert message in found


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "verdict", "reason"),
    [
        (("--bots", "greedy"), "met", ""),
        (("--bots", "greedy", "--bots", "random"), "met", ""),
        (("--bots", "greedy", "--games", 2), "unclear", "Not every target is met."),
        (("--bots", "greedy", "--set", "targets.seat_advantage=5", "--set", f"{BONUS}=90"), "missed", "Not every"),
        (("--bots", "random"), "met", "(random bots) cannot show that the targets are met. Add --bots learned."),
        (("--bots", "greedy,random"), "met", "cannot show that the targets are met"),
        (("--bots", "greedy", "--set", "limits.turns=2"), "met", "many never reached a proper end"),
    ],
)
def test_required_targets_decide_the_exit_status(options, verdict, reason):
    pack = write("mine.yaml", LOPSIDED.replace("gain: 6", "gain: 0").replace("advantage: 5", "advantage: 40"))
    playtest = ("playtest", pack, "--players", 2, "--games", 30, *options, "--no-report")
    result = workbench(*playtest, "--require-targets", "--json", "--out", "run")
    assert json.loads(result.stdout)["cells"][0]["targets"]["seat_advantage"]["verdict"] == verdict
    assert (result.exit_code, reason in " ".join(result.stderr.split())) == (bool(reason), True)
    assert workbench("playtest", "mine.yaml", "--out", "run", "--resume", "--no-report").exit_code == 0


@pytest.mark.slow
def test_the_report_shows_each_target():
    targets = ("--set", "targets={turns: 1..5, stall_rate: 50, role_gap: 5}", "--roles", "fox,owl")
    workbench_json("playtest", "buckleforest", *targets, *QUICK, "--games", 50, "--out", "run")
    found = workbench_json("report", "run")
    verdicts = {key: each["verdict"] for key, each in found["cells"][0]["targets"].items()}
    assert verdicts == {"role_gap": "unclear", "turns": "missed", "stall_rate": "met"}
    assert any("misses its target for number of turns" in finding for finding in found["findings"])
    assert 'id="targets"' in Path("run/report.html").read_text(encoding="utf-8")


def test_targets_cannot_be_required_of_a_pack_without_any():
    assert "has no targets" in refused("playtest", "buckleforest", "--require-targets")
    assert not Path("reports").exists()


@pytest.mark.parametrize("change", ["targets.turns={min: 40, max: 80}", "targets.turns.max=80"])
def test_a_target_set_as_a_group_is_shown_how_to_be_written(change):
    assert "`targets.turns=40..80`" in refused("check", "bosk", "--set", change)


@pytest.mark.parametrize(("low", "is_explained"), [(7.9, False), (8.1, True)])
def test_a_range_outside_its_target_that_is_still_unclear_is_explained(low, is_explained):
    judged = Judged("margin", Band(high=8), Estimate(10, low, 12), Standing.UNCLEAR)
    card = Scorecard(Cell(("greedy",) * 3, 50), 50, [judged])
    assert ("may be luck" in targets_finding([card], "").text) == is_explained
