"""PyYAML's syntax errors in plain words. Its C and Python parsers word them differently; both are covered."""

import re
from collections.abc import Iterator
from dataclasses import replace

from yaml import MarkedYAMLError

from workbench.inputs.files import MOST_NESTING
from workbench.inputs.problems import Place, Problem
from workbench.inputs.source import Source

TAB = "There is a tab here, and YAML is laid out with spaces only. Replace the tab with spaces."
MISALIGNED = (
    "This line does not line up with those above it. "
    "Indent it exactly as far as the others of its group, and start it with `- ` only if they do."
)
STRAY_COLON = (
    "This colon is unexpected. If it is part of some text, put the whole text in quotes. "
    "If it starts a new setting, give that a line of its own."
)
RUN_ON = (
    "This line reads as more of the value above it. If it is a setting, indent it exactly as far as the others "
    "of its group. If it is more text, put the whole text in quotes."
)
SWALLOWED_ITEM = (
    "This item reads as more of the text above it. Line it up with the other items, or put the whole text in quotes."
)
NO_SPACE_AFTER_DASH = "A list item needs a space after its dash, as in `- draw: 2`."
IN_BRACKETS = "A value is missing or misplaced inside these brackets. Check the commas and the closing bracket."
NO_COLON = "This line needs a colon and a space after its key, as in `count: 6`."
OPEN_QUOTE = "The quote that opens here is never closed. Add the closing quote."
BACKSLASH = "Inside double quotes a backslash starts a special code. Use single quotes instead."
TRAILING_TEXT = (
    "There is more here after the value has ended. If it is all one text, put quotes round the whole of it, "
    "of a kind that the text does not use."
)
STRAY_DASH = "A list cannot start on the same line as its key. Move `- ` to the next line, or put the text in quotes."
FENCE = "This line of backticks is not YAML, and was probably pasted in from a web page. Delete it."
TOO_DEEP = f"This is nested more than {MOST_NESTING} levels deep, which is the limit. Flatten it."
UNREADABLE = "This cannot be read as YAML. Check the indentation and the colons, and put unusual text in quotes."


def explain(error: MarkedYAMLError, source: Source) -> Problem:
    wording = f"{error.context} {error.problem}"
    found, opened = (
        source.place(mark.line, mark.column) if mark else Place(source.name)
        for mark in (error.problem_mark, error.context_mark or error.problem_mark)
    )
    before, after = _split_line(found)

    if opened.line_text.startswith("```"):
        return Problem(opened, FENCE)
    if "nesting" in wording:
        return Problem(found, TOO_DEEP)
    if "simple key" in wording:
        return Problem(opened, NO_SPACE_AFTER_DASH if _split_line(opened)[1].startswith("-") else NO_COLON)
    if "escape" in wording or "hex" in wording:
        return Problem(found, BACKSLASH)
    if "quoted scalar" in wording:
        return Problem(opened, OPEN_QUOTE)
    if re.search(r"flow (sequence|mapping)", wording):
        return _open_bracket(opened, found)
    if after.startswith("\t") or "\t" in _indentation(found):
        return Problem(found, TAB)
    if "mapping values" in wording:
        if ": " in before or found.line == 1:
            return Problem(found, STRAY_COLON)
        return _no_colon_above(found, source) or Problem(found, RUN_ON)
    if re.search("flow node|unexpected ':'", wording):
        return Problem(found, IN_BRACKETS)
    if "sequence entries" in wording:
        return Problem(found, STRAY_DASH)
    if re.search("start any token|alias|anchor|tag|directive|block scalar", wording):
        return Problem(opened, special_start(_split_line(opened)[1][:1]))
    if re.search("block (mapping|collection)|document start", wording):
        if before.strip():
            return _trailing_text(found, source)
        if re.match(r"-[^\s-]", after):
            return Problem(found, NO_SPACE_AFTER_DASH)
        return _no_colon_above(found, source) or Problem(found, MISALIGNED)
    return Problem(found, UNREADABLE)


def special_start(character: str) -> str:
    shown = "a backtick" if character == "`" else f"`{character}`"
    return f"Text that starts with {shown} has a special meaning in YAML. Put the whole text in quotes."


def _no_colon_above(found: Place, source: Source) -> Problem | None:
    """A line with no colon reads as text, and the parser only notices at the next line of its group."""
    above = next(_lines_above(found, source), None)
    if above is None or re.search(r":(\s|$)|^\s*[-.]|[]}]\s*$", above.line_text):
        return None
    return Problem(above, NO_COLON) if _indentation(above) == _indentation(found) else None


def _indentation(place: Place) -> str:
    return place.line_text.removesuffix(place.line_text.lstrip())


def _trailing_text(found: Place, source: Source) -> Problem:
    """An unclosed quote is taken to end at the next one, which may be many lines further down."""
    quote = _split_line(found)[0].rstrip()[-1]
    if quote in "'\"" and _split_line(found)[0].count(quote) == 1:
        above = next((line for line in _lines_above(found, source) if quote in line.line_text), None)
        if above and above.line_text.count(quote) == 1:
            return Problem(replace(above, column=above.line_text.index(quote) + 1), OPEN_QUOTE)
    return Problem(found, TRAILING_TEXT)


def _lines_above(place: Place, source: Source) -> Iterator[Place]:
    """Where each earlier line starts, nearest first, leaving out blank lines and comments."""
    for number in reversed(range((place.line or 1) - 1)):
        line = source.lines[number]
        if (content := line.lstrip()) and not content.startswith("#"):
            yield source.place(number, len(line) - len(content))


def _open_bracket(opened: Place, found: Place) -> Problem:
    bracket, closer = ("{", "}") if _split_line(opened)[1].startswith("{") else ("[", "]")
    return Problem(
        opened,
        f"The `{bracket}` here is not closed, or a comma is missing before line {found.line}, column {found.column}. "
        f"Put commas between its items and `{closer}` after the last, and quote text that holds a colon or a bracket.",
    )


def _split_line(place: Place) -> tuple[str, str]:
    cut = (place.column or 1) - 1
    return place.line_text[:cut], place.line_text[cut:]
