"""Writing a designer's files, and going back."""

import pytest

from workbench.tools.studio.desk import digest


def rewrite(desk, old, new):
    text = desk.pack_file.read_bytes()
    desk.write({desk.pack_file: text.replace(old, new)}, {desk.pack_file: digest(text)}, f"Wrote {new.decode()}")


@pytest.mark.browser
def test_smoke(studio):
    desk = studio.open_copy("bazaar")
    first = desk.pack_file.read_bytes()
    rewrite(desk, b"2-4", b"2-3")
    rewrite(desk, b"2-3", b"[")
    assert desk.reading.problems
    desk.undo()
    desk.undo()
    assert desk.pack_file.read_bytes() == first
    assert desk.strengths() is None
    assert studio.page("/play").inner_text("h1") == "Play"
