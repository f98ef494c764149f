"""Every way of saving is noticed once, and nothing else is."""

import os
from pathlib import Path

import pytest

from tests.commands import write
from tests.watch.desk import MISSPELT, PLAIN, Folder
from workbench.inputs.nodes import value_at
from workbench.tools.watch import sources


def blanks(count):
    return f"{PLAIN}tokens:\n  blank: {{count: {count}}}\n"


def count_in(saves):
    (save,) = saves
    assert not save.problems
    return int(value_at(save.pack.tree, ("tokens", "blank", "count")).text)


def by_renaming(folder):
    os.replace(write(".mine.yaml.tmp", blanks(7)), "mine.yaml")


def by_deleting_first(folder):
    os.remove("mine.yaml")
    assert not folder.wait(0.5)
    write("mine.yaml", blanks(7))


def in_two_steps(folder):
    write("mine.yaml", PLAIN)
    assert not folder.wait(0.1)
    write("mine.yaml", blanks(7))


def by_emptying_first(folder):
    write("mine.yaml", "")
    assert not folder.wait(0.5)
    write("mine.yaml", blanks(7))


@pytest.mark.parametrize("save", [by_renaming, by_deleting_first, in_two_steps, by_emptying_first])
@pytest.mark.slow
def test_each_editor_makes_one_save(save):
    folder = Folder(write("mine.yaml", blanks(5)))
    save(folder)
    assert count_in(folder.wait(4)) == 7


@pytest.mark.slow
def test_other_files_are_no_save_and_do_not_delay_one():
    folder, noticed = Folder(write("mine.yaml", blanks(5))), []
    for step in range(12):
        if step == 6:
            assert not noticed
            write("mine.yaml", blanks(7))
        write(f"notes-{step}.yaml", "busy")
        os.utime(".", (step, step))
        noticed += folder.wait(0.1)
    assert count_in(noticed) == 7


@pytest.mark.slow
def test_a_disk_with_a_coarse_clock_loses_no_save(monkeypatch):
    monkeypatch.setattr(sources, "_stamp", lambda path: None)
    folder = Folder(write("mine.yaml", blanks(5)))
    write("mine.yaml", blanks(7))
    assert count_in(folder.wait(3)) == 7


@pytest.mark.slow
def test_a_link_is_followed_wherever_it_points():
    Path("real").mkdir()
    os.symlink(write("real/one.yaml", blanks(5)), "mine.yaml")
    folder = Folder()
    write("real/one.yaml", blanks(6))
    assert count_in(folder.wait()) == 6
    os.remove("mine.yaml")
    os.symlink(write("real/two.yaml", blanks(7)), "mine.yaml")
    assert count_in(folder.wait()) == 7


@pytest.mark.parametrize("file", ["later/base.yaml", "later/base/pack.yaml"])
@pytest.mark.slow
def test_the_parents_watched_follow_extends(file):
    write("old.yaml", blanks(5))
    folder = Folder(write("mine.yaml", "extends: old"))
    write("old.yaml", blanks(6))
    assert count_in(folder.wait()) == 6

    write("mine.yaml", "extends: later/base")
    (broken,) = folder.wait()
    assert "`later/base` is not a shipped pack" in broken.problems[0].message
    write("old.yaml", blanks(9))
    assert not folder.wait(3)
    Path(file).parent.mkdir(parents=True)
    write(file, MISSPELT)
    assert "cuont" in folder.wait()[0].problems[0].message
    write(file, blanks(7))
    assert count_in(folder.wait()) == 7


@pytest.mark.parametrize("named", ["tokens.csv", "[{file: tokens.csv}]"])
@pytest.mark.slow
def test_a_sheet_is_watched_before_it_exists(named):
    write("base.yaml", PLAIN)
    folder = Folder(write("mine.yaml", "extends: base"))
    write("base.yaml", f"{PLAIN}sheets:\n  tokens: {named}")
    assert "There is no file `tokens.csv`" in folder.wait()[0].problems[0].message
    assert not folder.wait(3)
    for count in (6, 7):
        write("tokens.csv", f"Name,Count\nBlank,{count}\n")
        assert count_in(folder.wait()) == count


@pytest.mark.slow
def test_a_folder_is_watched_for_whichever_file_is_its_pack():
    Path("mine").mkdir()
    write("mine/draft.yaml", blanks(5))
    folder = Folder("mine")
    assert not folder.wait(3)
    write("mine/pack.yaml", blanks(7))
    assert count_in(folder.wait()) == 7


def test_a_shipped_pack_and_its_parent_are_watched():
    files = Folder("buckleforest/advanced").saves.latest.sources.contents
    assert [path.name for path in files] == ["advanced.yaml", "pack.yaml"]
