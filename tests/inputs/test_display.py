from workbench.inputs.display import printable, render_problems
from workbench.inputs.problems import Place, Problem


def shown(line_text, column):
    return render_problems([Problem(Place("pack.yaml", 3, column, line_text), "Wrong.")]).split("\n")


def test_the_line_is_shown_with_a_caret():
    assert shown("  count: X", 10) == ["pack.yaml:3:10: Wrong.", "      count: X", "             ^"]


def test_problems_without_a_line():
    assert render_problems([Problem(Place("--set a=1"), "No."), Problem(None, "Never.")]) == "--set a=1: No.\nNever."


def test_the_caret_allows_for_wide_characters_and_accents():
    assert shown("狐e\u0301: X", 6)[2] == "    " + " " * 5 + "^"


def test_a_long_line_is_trimmed_around_the_fault():
    _, line, caret = shown("a" * 5000 + "X" + "b" * 5000, 5001)
    assert len(line) < 120
    assert line[caret.index("^")] == "X"


def test_control_characters_are_harmless():
    assert printable("é🦊\x1b[2J\u202e\n") == "é🦊\\x1b[2J\\u202e\\n"
    assert "\x1b" not in render_problems([Problem(Place("\x1b", 1, 1, "\x1b"), "\x1b")])


def test_a_flood_of_problems_is_counted():
    lines = render_problems(Problem(None, str(number)) for number in range(45)).split("\n")
    assert lines[29:] == ["29", "... and 15 more problems."]
