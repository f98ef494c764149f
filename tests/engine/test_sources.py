"""An edit compiles again all that it could change, and nothing else."""

import ast
import json
import shutil
import subprocess
import sys

import pytest

from tests.commands import ROOT
from workbench.engine.compiled import sources

NAMES = """
import json, sys
from workbench.engine.packs import load_pack
from workbench.bots.bot import Bot, new_workspace
from workbench.bots.decide import decide
from workbench.language.records import allocate

def name_in(game):
    design = load_pack(game).design
    if "audit" in sys.argv:
        design.auditor(), design.referee()
    engine = design.engine()
    return decide.name_for((allocate(engine.position), engine.rules, allocate(Bot), new_workspace(engine)))

print(json.dumps({game: name_in(game) for game in ("bosk", "buckleforest")}))
"""


def names_in(folder, *arguments):
    done = subprocess.run([sys.executable, "-c", NAMES, *arguments], cwd=folder, capture_output=True, check=True)
    return json.loads(done.stdout)


@pytest.fixture(scope="module")
def unedited():
    return names_in(ROOT)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("files", "recompiled"),
    [
        ("games/*/referee/*.py engine/narration.py pages/*.py tools/*/*.py", []),
        ("games/bosk/kernels/ground_words.py", ["bosk"]),  # reached only through the table of words
        ("games/buckleforest/limits.py", ["buckleforest"]),  # holds nothing but numbers
        ("engine/effects/lists.py", ["bosk", "buckleforest"]),
    ],
)
def test_what_an_edit_compiles_again(files, recompiled, unedited, tmp_path):
    for folder in ("workbench", "content"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for pattern in files.split():
        found = list((tmp_path / "workbench").glob(pattern))
        assert found
        for file in found:
            file.write_text(file.read_text(encoding="utf-8") + "# edited\n", encoding="utf-8")
    assert [game for game, name in names_in(tmp_path, "audit").items() if name != unedited[game]] == recompiled


@pytest.mark.slow
def test_no_import_escapes_notice():
    for file in (ROOT / "workbench").rglob("*.py"):
        tree, imported = ast.parse(file.read_text(encoding="utf-8")), set()
        for node in ast.walk(tree):
            if isinstance(node, ast.ImportFrom):
                assert node.level == 0, file
                imported |= {node.module, *(f"{node.module}.{name.name}" for name in node.names)}
        ours = {each for module in imported if module.startswith("workbench") for each in sources.files_of(module)}
        assert ours <= set(sources._imports_of(file)), file
