"""The product works when installed away from the checkout, as users get it: without bounds checks."""

import json
import os
import subprocess
import sys

import pytest

from tests.commands import ROOT, workbench_json

PIP = (sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check")
OFFLINE = ("--no-deps", "--no-build-isolation", "--no-index")
PLAYTEST = ("playtest", "buckleforest", "--players", "3", "--games", "4")


def built_wheel(folder):
    subprocess.run([*PIP, "wheel", *OFFLINE, "--wheel-dir", folder, ROOT], check=True)
    return next(folder.glob("*.whl"))


def git_url(folder):
    """A repository of the files as they are now, less what git ignores."""
    git = ("git", "-c", "user.name=test", "-c", "user.email=test@example.org", "--git-dir", folder / "repo.git")
    subprocess.run(["git", "init", "--quiet", "--bare", folder / "repo.git"], check=True)
    subprocess.run([*git, "--work-tree", ROOT, "add", "--all"], check=True, cwd=ROOT)
    subprocess.run([*git, "--work-tree", ROOT, "commit", "--quiet", "--message", "Now"], check=True, cwd=ROOT)
    return f"git+{(folder / 'repo.git').as_uri()}"


@pytest.mark.parametrize("source", [built_wheel, git_url])
def test_an_installed_copy_plays_the_same_games_and_writes_the_report(source, in_empty_folder):
    site = in_empty_folder / "site"
    subprocess.run([*PIP, "install", *OFFLINE, "--target", site, source(in_empty_folder)], check=True)
    environment = os.environ | {"PYTHONPATH": str(site), "NUMBA_BOUNDSCHECK": "0"}

    def run(*command):
        return subprocess.run(command, env=environment, check=True, capture_output=True, text=True).stdout

    assert run(sys.executable, "-c", "from workbench.inputs.packs.locate import CONTENT; print(CONTENT)").startswith(
        str(site)
    )
    installed = json.loads(run(site / "bin" / "workbench", *PLAYTEST, "--json", "--out", "run"))
    assert installed["cells"] == workbench_json(*PLAYTEST, "--no-report")["cells"]
    assert (site / "workbench" / "py.typed").is_file()
    assert "Battle for Buckleforest" in (in_empty_folder / "run" / "report.html").read_text(encoding="utf-8")
