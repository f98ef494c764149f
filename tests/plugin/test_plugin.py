"""A game from outside the package, found through its entry point alone."""

import html
import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from workbench.cli.app import app

CAIRN = Path(__file__).parent / "cairn"


@pytest.fixture
def workbench(tmp_path, monkeypatch):
    """Runs a command with Cairn installed: these two files are all that an installer adds to its code."""
    metadata = tmp_path / "site" / "cairn-1.0.dist-info"
    metadata.mkdir(parents=True)
    (metadata / "METADATA").write_text("Metadata-Version: 2.1\nName: cairn\nVersion: 1.0\n")
    (metadata / "entry_points.txt").write_text("[workbench.games]\ncairn = cairn.game:GAME\n")
    monkeypatch.syspath_prepend(metadata.parent)
    monkeypatch.syspath_prepend(CAIRN.parent)
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.stdout

    return run


@pytest.mark.slow
def test_it_gets_playtests_with_its_own_figures(workbench):
    options = ("--players", 2, "--bots", "random", "--bots", "greedy", "--games", 200, "--set", "stones=21")
    run = json.loads(workbench("playtest", CAIRN, *options, "--json"))
    random, greedy = run["cells"]
    assert random["distinct_games"] > 150
    # Greedy bots always take three, so seat 1 takes the last of 21. One game played 200 times proves nothing.
    assert greedy["measures"]["last_stone"]["seat 1"]["value"] == 1
    assert (greedy["distinct_games"], greedy["first_player_advantage"]["verdict"]) == (1, "unclear")
    assert run["findings"][0].startswith("The same games came up again and again")
    assert "seat 1 took it in 100.0%" in html.unescape(Path(run["report"]).read_text(encoding="utf-8"))


@pytest.mark.slow
def test_its_summary_warns_of_repeats_first(workbench):
    summary = workbench("playtest", CAIRN, "--games", 50, "--no-report")
    assert summary.splitlines()[2].startswith("The same games came up")
    assert "Distinct" in summary


def test_without_a_narrator_it_cannot_be_played_by_hand(workbench):
    result = CliRunner().invoke(app, ["play", str(CAIRN)], catch_exceptions=False)
    assert (result.exit_code, "cannot be replayed or played by hand" in result.stderr) == (2, True)


def test_its_worked_examples_run(workbench):
    assert "The example holds." in workbench("examples", CAIRN / "examples.yaml")
