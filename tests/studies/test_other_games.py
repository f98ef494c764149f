"""Games that offer no experiments of their own."""

from pathlib import Path

import pytest

from tests.commands import workbench_json
from tests.plugin.test_plugin import CAIRN, workbench  # noqa: F401
from tests.runs.running import refused

pytestmark = pytest.mark.usefixtures("workbench")  # which installs Cairn


@pytest.mark.slow
def test_a_plug_in_can_be_swept_and_its_repeats_prove_nothing():
    found = workbench_json("sweep", CAIRN, "--vary", "stones=21,24", "--players", 2, "--games", 200, "--no-report")
    assert [point["first_player_advantage"]["value"] for point in found["cells"][0]["points"]] == [0.5, -0.5]
    assert {point["targets"]["seat_advantage"]["verdict"] for point in found["cells"][0]["points"]} == {"unclear"}
    assert found["findings"][1].startswith("The same games came up")


def test_a_game_with_nothing_to_switch_is_refused_plainly():
    assert "no components, rulings or kinds of move" in refused("impact", CAIRN)
    assert not Path("reports").exists()
