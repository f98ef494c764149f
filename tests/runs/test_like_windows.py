"""What Windows does differently, simulated."""

import stat
import sys
from itertools import cycle
from pathlib import Path

import pytest

from tests.commands import workbench_json, write
from tests.runs.running import FINISHED, RESUME, RUN, interrupted, names_in, refused
from workbench.engine import drafts
from workbench.inputs.shell import shell_quoted


@pytest.mark.slow
def test_a_lock_file_left_by_a_power_cut_blocks_nothing():
    interrupted(*RUN)
    write("run/run.lock", "")
    assert not workbench_json(*RESUME)["partial"]
    assert names_in("run") == FINISHED


def hold_files(monkeypatch, is_held):
    def replace(draft, path):
        if next(is_held):
            raise PermissionError(13, "in use by another process")
        return real(draft, path)

    real = Path.replace
    monkeypatch.setattr(Path, "replace", replace)


@pytest.mark.slow
def test_a_file_that_a_virus_scanner_holds_is_waited_for(monkeypatch):
    hold_files(monkeypatch, cycle([True, False]))
    workbench_json(*RUN)
    assert names_in("run") == FINISHED


def test_a_file_that_is_never_let_go_is_reported(monkeypatch):
    hold_files(monkeypatch, cycle([True]))
    monkeypatch.setattr(drafts, "SECONDS_HELD", 0)
    assert "Cannot write here" in refused(*RUN)


def test_a_draft_is_made_in_an_ordinary_folder_since_it_inherits_who_may_read_it():
    with drafts.drafting(Path("out/page.html")) as draft:
        draft.write_text("")
        assert stat.S_IMODE(draft.parent.stat().st_mode) == stat.S_IMODE(Path("out").stat().st_mode)
    assert names_in("out") == ["page.html"]


@pytest.mark.parametrize(
    ("text", "typed"), [(r"my packs\a!.yaml", r'"my packs\a!.yaml"'), ("R&D\\", r'"R&D\\"'), ('a="b"', r'"a=\"b\""')]
)
def test_advice_has_no_single_quotes(text, typed, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        found = shell_quoted(text)
    assert found == typed
