"""Writing a designer's files, going back, and the history on disk."""

import os
import shutil
from pathlib import Path

import pytest

from tests.commands import write
from workbench.inputs.problems import InputError
from workbench.tools.studio.desk import Desk, digest

FORMAT_1 = Path(__file__).with_name("format-1")
GOAL = b"goal: 100"


def rewrite(desk, old, new):
    text = desk.pack_file.read_bytes()
    desk.write({desk.pack_file: text.replace(old, new)}, {desk.pack_file: digest(text)}, f"Wrote {new.decode()}")


def test_each_undo_goes_one_further_back_even_past_a_mistake_and_a_restart(studio):
    desk = studio.open_copy("pig")
    first = desk.pack_file.read_bytes()
    rewrite(desk, GOAL, b"goal: 50")
    assert desk.versions[-1].summary == '"Goal" goes from 100 to 50.'
    rewrite(desk, b"goal: 50", b"goal: [")
    assert desk.reading.pack is None
    desk.undo()
    studio.studio.close()
    desk = studio.open(Path("mine").rename("moved"))
    assert (len(desk.versions), desk.undoable.number) == (4, 1)
    with pytest.raises(InputError, match="changed elsewhere"):
        desk.undo(2)
    desk.undo(1)
    assert desk.pack_file.read_bytes() == first
    with pytest.raises(InputError, match="nothing to undo"):
        desk.undo()


def test_going_back_is_undoable_and_an_editors_save_is_never_lost(studio):
    desk = studio.open_copy("pig")
    first = desk.pack_file.read_bytes()
    desk.pack_file.write_bytes(theirs := first + b"# A thought\r\n")
    with pytest.raises(InputError, match="changed elsewhere"):
        desk.write({desk.pack_file: b"mine"}, {desk.pack_file: digest(first)}, "Overwrote it")
    assert (desk.pack_file.read_bytes(), desk.versions[-1].deed) == (theirs, None)
    desk.restore(0)
    assert desk.pack_file.read_bytes() == first
    desk.undo()
    assert desk.pack_file.read_bytes() == theirs
    desk.pack_file.unlink()
    desk.refresh()
    desk.restore(1)
    assert desk.pack_file.read_bytes() == theirs


def test_undo_takes_back_a_file_that_is_no_part_of_the_pack_unless_it_has_changed(studio):
    desk, notes = studio.open_copy("pig"), Path("mine/notes.yaml").absolute()
    desk.write({notes: b"one"}, {notes: None}, "Made notes")
    notes.write_bytes(b"two")
    with pytest.raises(InputError, match="changed elsewhere"):
        desk.undo()
    notes.write_bytes(b"one")
    desk.undo()
    assert not notes.exists()


def test_nothing_is_written_outside_the_folder_or_in_part(studio):
    desk = studio.open_copy("pig")
    Path("outside").mkdir()
    Path("mine/link").symlink_to(Path("outside").absolute())
    Path("mine/linked.yaml").symlink_to(Path("outside/new.yaml").absolute())
    for name in ("../outside/new.yaml", "link/new.yaml", "link/../new.yaml", "linked.yaml", ".studio/new.yaml"):
        with pytest.raises(InputError, match="outside the pack's folder"):
            desk.write({Path("a.yaml"): b"a", Path(name): b"b"}, {Path("a.yaml"): None, Path(name): None}, "Strayed")
    files = {Path("a.yaml"): b"a", Path("pack.yaml/b.yaml"): b"b"}
    with pytest.raises(InputError, match="nothing was saved"):
        desk.write(files, dict.fromkeys(files), "Wrote inside a file")
    assert not [*Path().rglob("new.yaml"), *Path().rglob("a.yaml")]


def test_going_back_leaves_a_parent_outside_the_folder_alone_and_says_so(studio):
    Path("mine").mkdir()
    write("base.yaml", "extends: pig")
    desk = studio.open(write("mine/pack.yaml", "extends: ../base.yaml"))
    write("base.yaml", changed := "extends: pig\nnumbers: {goal: 20}")
    desk.refresh()
    desk.restore(0)
    assert Path("base.yaml").read_text() == changed
    assert "only in the pack's own folder" in desk.versions[-1].deed.words


def test_a_shipped_pack_is_never_written_to(studio):
    desk = studio.open("pig")
    for change in (lambda: rewrite(desk, GOAL, b"goal: 5"), desk.undo, lambda: desk.restore(0)):
        with pytest.raises(InputError, match="Make your own copy"):
            change()
    assert sorted(file.name for file in desk.folder.iterdir()) == ["examples.yaml", "pack.yaml"]
    assert not any(Path().iterdir())


def test_a_pack_is_open_in_one_studio_at_a_time(studio):
    studio.open_copy("pig")
    with pytest.raises(InputError, match="open in another studio"):
        Desk("mine")


def test_format_1_is_still_read(studio):
    desk = studio.open(shutil.copytree(FORMAT_1, "mine"))
    assert "Against the original, in 120 games a side" in studio.fetch("/history").text
    assert "Sweep of Goal from 10 to 30" in studio.fetch("/ask/").text
    desk.undo()
    assert desk.pack_file.read_bytes() == b"extends: pig\n"


def test_a_damaged_version_is_left_out_and_never_written_over(studio):
    shutil.copytree(FORMAT_1, "mine")
    damaged = Path(write("mine/.studio/pack.yaml/versions/1.json", '{"format": 2}'))
    assert [edit.number for edit in studio.open("mine").versions] == [0, 2]
    assert "damaged or from a newer workbench" in studio.fetch("/history").text
    assert damaged.read_text() == '{"format": 2}'


def test_a_save_is_told_in_words_and_does_not_wait_for_what_only_live_shows(studio):
    desk = studio.open_copy("bazaar")
    for old, new, summary in (
        (b"size: 5", b"size: 4", '"size" in the zone "market" goes from 5 to 4.'),
        (b"{coins: wage}", b"{coins: 2}", '"coins" in the action "work" goes from wage to 2.'),
        (b"margin: ..8", b"margin: ..9", "The target for margin goes from ..8 to ..9."),
    ):
        rewrite(desk, old, new)
        assert desk.versions[-1].summary == summary
    assert "changes" not in vars(desk.session.question)
    assert "zones.market.size" in [each.path for each in desk.session.question.changes.played]


def test_a_message_names_files_from_the_packs_folder_and_sets_its_words_as_code(studio):
    desk = studio.open_copy("pig")
    rewrite(desk, GOAL, b"goal: <b>")
    history, live = (studio.fetch(path).text for path in ("/history", "/body"))
    assert "<code>&lt;b&gt;</code>" in history
    assert "pack.yaml:" in live
    assert f"{desk.folder}{os.sep}pack.yaml:" not in live
