import shutil
from pathlib import Path

import pytest

from tests.inputs.trees import fault
from tests.packs.conftest import MEADOW, write
from workbench.engine.packs import load_pack
from workbench.inputs.packs import locate
from workbench.inputs.problems import Place

CHILD = "extends: meadow"


def test_shipped_packs_leave_out_examples():
    assert locate.shipped_packs() == ["meadow", "meadow/night"]


@pytest.mark.parametrize("reference", ["meadow/night", "Meadow/Night", "meadow\\night", "shipped:meadow/night"])
def test_a_shipped_name(reference):
    pack = load_pack(reference)
    assert (pack.name, pack.lineage) == (reference, ("meadow", "meadow/night"))


@pytest.mark.parametrize(
    "files", [["pack.yaml", "other.yaml"], ["pack.yml", "other.yaml"], ["only.yaml", "examples.yaml", "._only.yaml"]]
)
def test_a_folder(files):
    for name in files:
        write(f"mon été/{name}", CHILD)
    assert Path(load_pack("mon été").lineage[-1]).name == files[0]


def test_folders_that_name_no_single_pack():
    write("empty/notes.txt", "")
    assert "holds no pack" in fault(load_pack, "empty").message
    write("two/a.yaml", CHILD)
    write("two/b.yaml", CHILD)
    assert "Choose from `a.yaml`, `b.yaml`" in fault(load_pack, "two").message


@pytest.mark.parametrize("reference", ["../base", "../base.yml", "..\\base"])
def test_extends_is_relative_to_its_file(reference):
    write("packs/base.yml", CHILD + "\ntokens: {badger: {count: 9}}")
    assert load_pack(write("packs/new/mine.yaml", f"extends: {reference}")).design.tokens["badger"].count == 9


def test_a_file_may_extend_the_shipped_pack_of_its_own_name():
    write("meadow.yaml", CHILD)
    assert load_pack("meadow.yaml").lineage == ("meadow", "meadow.yaml")
    assert load_pack("meadow").lineage == ("meadow",)


def test_a_name_that_is_both_shipped_and_local_is_refused():
    write("meadow.yaml", CHILD)
    assert "Write `shipped:meadow` or `./meadow.yaml`." in fault(load_pack, write("mine.yaml", CHILD)).message
    assert len(load_pack(write("mine.yaml", "extends: ./meadow")).lineage) == 3
    assert len(load_pack(write("mine.yaml", "extends: shipped:meadow")).lineage) == 2


def test_only_a_folder_with_a_pack_rivals_a_shipped_name():
    write("meadow/report.html", "")
    assert load_pack("meadow").lineage == ("meadow",)
    write("meadow/pack.yaml", CHILD)
    assert "Write `shipped:meadow` or `./meadow/pack.yaml`." in fault(load_pack, "meadow").message
    assert len(load_pack("./meadow").lineage) == 2


def test_a_shipped_pack_is_not_its_own_rival(monkeypatch):
    monkeypatch.chdir(locate.CONTENT)
    assert load_pack("meadow").lineage == ("meadow",)


def test_edits_in_a_copy_of_a_shipped_folder_are_not_passed_over():
    shutil.copytree(locate.CONTENT / "meadow", "meadow")
    assert load_pack("meadow/night.yaml").lineage[0] == "meadow"
    write("meadow/pack.yaml", MEADOW.replace("count: 3", "count: 30"))
    assert "Write `shipped:meadow` or `./pack.yaml`." in fault(load_pack, "meadow/night.yaml").message


@pytest.mark.parametrize(
    ("reference", "words"),
    [
        ("medow", "Did you mean `meadow`?"),
        ("mine", "Did you mean `mine.yaml`?"),
        ("shipped:mine", "no shipped pack `mine`"),
        ("meadow/examples", "not a shipped pack"),
        ("", "name is empty"),
        ("a\0b", "not a shipped pack"),
        ("long" * 2000, "not a shipped pack"),
    ],
    ids=lambda case: case[:12],
)
def test_unknown_references(reference, words):
    write("mine.yaml", CHILD)
    assert words in fault(load_pack, reference).message


def test_a_reference_inside_a_file():
    write("packs/mine.yaml", CHILD)
    place = Place("packs/examples.yaml", 1, 7)
    assert load_pack("mine", relative_to=Path("packs"), named_at=place).name == "mine"
    assert fault(load_pack, "yours", relative_to=Path("packs"), named_at=place).place == place


def test_circles_and_missing_packs_show_the_chain():
    write("a.yaml", "extends: b")
    write("b.yaml", "extends: a")
    assert "circle: a.yaml -> b.yaml -> a.yaml" in fault(load_pack, "a.yaml").message
    write("b.yaml", "extends: b")
    assert "circle: a.yaml -> b.yaml -> b.yaml" in fault(load_pack, "a.yaml").message
    write("b.yaml", "extends: gone")
    problem = fault(load_pack, "a.yaml")
    assert (str(problem.place), "a.yaml -> b.yaml -> gone" in problem.message) == ("b.yaml:1:10", True)


def test_a_chain_has_a_limit():
    for number in range(25):
        write(f"{number}.yaml", f"extends: {number + 1}")
    assert "may hold 20 packs" in fault(load_pack, "0.yaml").message
