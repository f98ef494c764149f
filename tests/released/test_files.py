"""What a designer made with the first release still opens, and its scripts still find their keys.

`release-1.tar.xz` was written by commit 6be47d5 and is never made again. Beside the packs, sheets, runs, studies and
saved games it has `answers.json`, what each command then printed with `--json`, and `told.json`, each replay.
"""

import json
import re
import shutil
import tarfile
from pathlib import Path

import pytest

from tests.commands import workbench, workbench_json
from tests.replay.playthrough import play
from tests.runs.test_report import assert_holds

ARCHIVE = Path(__file__).with_name("release-1.tar.xz")
with tarfile.open(ARCHIVE) as archive:
    ANSWERS, TOLD = (json.load(archive.extractfile(f"./{name}.json")) for name in ("answers", "told"))

# Sentences may be corrected, but figures stay.
FIGURES = ("cells", "passed", "rulings")


@pytest.fixture(autouse=True)
def _at_the_old_desk(in_empty_folder):
    shutil.unpack_archive(ARCHIVE, filter="data")


def keys_in(document, path=""):
    if isinstance(document, dict):
        return {
            key for name, value in document.items() for key in {f"{path}.{name}", *keys_in(value, f"{path}.{name}")}
        }
    return {key for item in document for key in keys_in(item, path)} if isinstance(document, list) else set()


def test_a_lost_key_is_noticed_however_deep():
    assert keys_in({"a": [{"b": {"c": 1}}, {"d": []}]}) - keys_in({"a": [{"b": {}, "d": 2}]}) == {".a.b.c"}


@pytest.mark.parametrize("command", ANSWERS)
def test_a_command_gives_every_key_and_figure_that_it_gave(command):
    promised, result = ANSWERS[command], workbench(*command.split(), "--json")
    assert result.exit_code == (promised.get("passed") is False), result.stderr
    found = json.loads(result.stdout)
    assert not keys_in(promised) - keys_in(found)
    assert_holds(found, {key: promised[key] for key in FIGURES if key in promised})


@pytest.mark.parametrize("source", TOLD)
def test_a_stored_game_is_told_with_the_same_turns_and_scores(source):
    def course(story):
        return re.findall(r"^Turn .*|now has -?\d+|Final scores.*", story, re.MULTILINE)

    assert course(workbench("replay", source, "--no-page").stdout) == course(TOLD[source]) != []


@pytest.mark.parametrize("file", ["bosk-game.json", "buckleforest-game.json"])
def test_a_saved_game_can_be_played_on(file):
    def moves():
        return json.loads(Path(file).read_text(encoding="utf-8"))["game"]["moves"]

    before = moves()
    play("--resume", file, typing=["1", "1", "1", "quit"])
    assert len(moves()) > len(before)
    assert moves()[: len(before) - 1] == before[:-1]  # the last turn may have been half made


@pytest.mark.parametrize(
    ("pack", "name", "numbers"), [("mine", "Ambush", {"Count": "2"}), ("yours", "Old Mill", {"Score": "3"})]
)
def test_a_pack_still_reads_its_sheet(pack, name, numbers):
    (found,) = (each for each in workbench_json("explain", pack)["components"] if each["name"] == name)
    assert numbers.items() <= found["numbers"].items()
