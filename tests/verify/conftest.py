from pathlib import Path

import pytest

HERE = Path(__file__).parent


@pytest.fixture(autouse=True)
def _at_a_desk(in_empty_folder):
    """A failure is saved under the working folder."""


@pytest.fixture
def plug_ins(tmp_path, monkeypatch):
    metadata = tmp_path / "site" / "toys-1.0.dist-info"
    metadata.mkdir(parents=True)
    (metadata / "METADATA").write_text("Metadata-Version: 2.1\nName: toys\nVersion: 1.0\n")
    games = "cairn = cairn.game:GAME\nmarbles = marbles.game:GAME\n"
    (metadata / "entry_points.txt").write_text(f"[workbench.games]\n{games}")
    for folder in (metadata.parent, HERE, HERE.parent / "plugin"):
        monkeypatch.syspath_prepend(folder)
