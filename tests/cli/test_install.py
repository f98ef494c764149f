"""The product works when installed away from the checkout, as users get it: without bounds checks."""

import json
import os
import subprocess
import sys
from zipfile import ZipFile

import pytest

from tests.commands import ROOT, workbench_json

pytestmark = pytest.mark.slow

PIP = (sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check")
OFFLINE = ("--no-deps", "--no-build-isolation", "--no-index")
PLAYTEST = ("playtest", "buckleforest", "--players", "3", "--games", "4")


def git_url(folder):
    """A repository of the files as they are now, less what git ignores."""
    git = ("git", "-c", "user.name=test", "-c", "user.email=test@example.org", "--git-dir", folder / "repo.git")
    subprocess.run(["git", "init", "--quiet", "--bare", folder / "repo.git"], check=True)
    subprocess.run([*git, "--work-tree", ROOT, "add", "--all"], check=True, cwd=ROOT)
    subprocess.run([*git, "--work-tree", ROOT, "commit", "--quiet", "--message", "Now"], check=True, cwd=ROOT)
    return f"git+{(folder / 'repo.git').as_uri()}"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Installed from a git URL, which pip does by building a wheel and installing that."""
    folder = tmp_path_factory.mktemp("install")
    subprocess.run(
        [*PIP, "install", *OFFLINE, "--no-compile", "--target", folder / "site", git_url(folder)], check=True
    )
    return folder / "site"


def test_a_copy_installed_from_git_plays_the_same_games_and_writes_the_report(site, in_empty_folder):
    environment = os.environ | {"PYTHONPATH": str(site)}
    del environment["NUMBA_BOUNDSCHECK"]  # not 0, which would be cached apart from what `make report` compiles

    def run(*command):
        return subprocess.run(command, env=environment, check=True, capture_output=True, text=True).stdout

    assert run(sys.executable, "-c", "from workbench.inputs.packs.locate import CONTENT; print(CONTENT)").startswith(
        str(site)
    )
    installed = json.loads(run(site / "bin" / "workbench", *PLAYTEST, "--json", "--out", "run"))
    assert installed["cells"] == workbench_json(*PLAYTEST, "--no-report")["cells"]
    assert (site / "workbench" / "py.typed").is_file()
    assert "Battle for Buckleforest" in (in_empty_folder / "run" / "report.html").read_text(encoding="utf-8")


def test_a_wheel_built_from_the_checkout_is_the_same_copy(site, tmp_path):
    subprocess.run([*PIP, "wheel", *OFFLINE, "--wheel-dir", tmp_path, ROOT], check=True)
    with ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "wheel")

    def contents(folder):
        patterns = ("workbench/**/*", "*.dist-info/METADATA", "*.dist-info/WHEEL", "*.dist-info/entry_points.txt")
        files = (file for pattern in patterns for file in folder.glob(pattern) if file.is_file())
        return {file.relative_to(folder): file.read_bytes() for file in files if "__pycache__" not in file.parts}

    assert contents(tmp_path / "wheel") == contents(site)
