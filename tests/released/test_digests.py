"""Seeded play, pinned. A commit that changes one of these has changed the rules or the bots, and must say so."""

import json
from pathlib import Path

import pytest

from tests.commands import workbench, workbench_json
from workbench.runs.record import RunRecord

pytestmark = pytest.mark.usefixtures("in_empty_folder")

PINNED = json.loads(Path(__file__).with_name("digests.json").read_text(encoding="utf-8"))
# Battles here read more than their own area, and these bots then reused forecasts that had gone stale.
CORRECTED = [each for each in PINNED if each.startswith("buckleforest/expansion") and "random" not in each]


def digests(options, *more):
    return [cell["digest"] for cell in workbench_json("playtest", *options.split(), *more, "--no-report")["cells"]]


@pytest.mark.parametrize("options", PINNED)
def test_the_same_seed_plays_the_same_games(options):
    assert (digests(options) == PINNED[options]) == (options not in CORRECTED)


@pytest.mark.parametrize("options", CORRECTED)
@pytest.mark.slow
def test_a_run_stored_before_a_correction_plays_as_it_did(options, monkeypatch):
    as_json = RunRecord.as_json

    def as_first_released(record):
        document = json.loads(as_json(record))
        for cell in document["settings"]["cells"]:
            del cell["is_first_release"]
        return json.dumps(document)

    def stop(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(RunRecord, "as_json", as_first_released)
        patch.setattr("workbench.tools.playtest.playing._play", stop)
        workbench("playtest", *options.split(), "--out", "run")
    assert digests(options, "--out", "run", "--resume") == PINNED[options]
    Path("run/replays.json").unlink()  # so that the game must come from its seed
    assert "Final scores" in workbench("replay", "run", "--game", 2, "--no-page").stdout
