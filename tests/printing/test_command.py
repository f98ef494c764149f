import shutil
import sys
from pathlib import Path

import pytest

from tests.commands import workbench, write
from workbench.engine.contract import Design
from workbench.games.bosk.game import BoskDesign
from workbench.tools.printing import pdf

pytestmark = pytest.mark.usefixtures("in_empty_folder")


def files():
    return sorted(path.as_posix() for path in Path().rglob("*") if path.is_file())


def refusal_of(*arguments):
    before = files()
    result = workbench("print", *arguments)
    assert result.exit_code == 2
    assert files() == before
    return result.stderr


@pytest.mark.slow
def test_by_default_it_writes_a_new_folder():
    result = workbench("print", "bosk", "--players", 2)
    [page] = Path("reports").glob("*-print-bosk/print.html")
    assert str(page) in result.stdout
    assert "1 map (for 2 players), 16 tiles, 16 trees, 2 squirrels, 70 leaves" in result.stdout
    assert "one-sided" in result.stdout


@pytest.mark.slow
def test_it_makes_missing_folders_and_replaces_its_own_page():
    result = workbench("print", "buckleforest", "--players", 2, "--out", "a/b")
    assert "--roles fox,owl" in result.stderr
    assert "60 wizard tokens" in result.stdout
    options = ("--roles", "Owl,hare", "--set", "tokens.blank.count=0", "--paper", "Letter")
    result = workbench("print", "buckleforest", *options, "--out", "a/b/print.html")
    assert "20 wizard tokens, 12 neutral tokens" in result.stdout
    assert files() == ["a/b/print.html"]
    assert "size: 215.9mm 279.4mm" in Path("a/b/print.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("options", "tokens"), [(["--roles", "fox"], 10), (["--roles", "fox,owl,hare", "--players", 2], 30)]
)
@pytest.mark.slow
def test_any_number_of_wizards_can_be_printed(options, tokens):
    assert f"to cut out: {tokens} wizard tokens" in workbench("print", "buckleforest", *options).stdout


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        (["--paper", "a3"], "Choose from `a4`, `letter`"),
        (["--players", "5"], "for 2 to 4 players, not 5"),
        (["--roles", "fox,owl"], "do not pick roles"),
        (["--out", "mine.yaml"], "End the name in .html"),
        (["--out", ""], "needs a name"),
        (["--out", "mine.html"], "will not be replaced"),
        (["--out", "mine.pdf"], "will not be replaced"),
        (["--out", "mine.html/sheets.html"], "Cannot write here"),
    ],
)
@pytest.mark.slow
def test_bad_options_are_refused_and_harm_nothing(options, expected):
    own = [write(name, "Mine") for name in ("mine.yaml", "mine.html", "mine.pdf")]
    assert expected in refusal_of("bosk", "--players", 2, *options)
    assert {Path(name).read_text() for name in own} == {"Mine"}


def test_a_game_with_nothing_to_print_is_refused(monkeypatch):
    monkeypatch.setattr(BoskDesign, "printables", Design.printables)
    assert "no pieces or rules sheet to print" in refusal_of("bosk")


@pytest.mark.slow
def test_without_a_browser_it_says_how_else_to_get_a_pdf(monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda _: None)
    assert "Install one, or end `--out` in .html" in refusal_of("bosk", "--out", "new/sheets.pdf")
    assert not Path("new").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="The stand-in for a browser is a shell script.")
@pytest.mark.parametrize(("user", "is_sandboxed"), [(0, False), (1000, True)])
@pytest.mark.slow
def test_a_browser_that_fails_is_quoted_and_only_root_leaves_the_sandbox(monkeypatch, user, is_sandboxed):
    browser = Path(write("chromium", '#!/bin/sh\necho "Broken: $*" >&2')).resolve()
    browser.chmod(0o755)
    monkeypatch.setenv("PATH", str(browser.parent))
    monkeypatch.setattr(pdf.os, "geteuid", lambda: user)
    said = refusal_of("bosk", "--players", 2, "--out", "sheets.pdf")
    assert "made no PDF: it said “Broken: --headless" in said
    assert ("--no-sandbox" not in said) == is_sandboxed
