"""PyYAML's syntax errors in plain words. Its C and Python parsers word them differently; both are covered."""

import re

from yaml import MarkedYAMLError

from workbench.reading.problems import Place, Problem
from workbench.reading.source import Source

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
    "This line reads as more of the value above it. Indent it exactly as far as the others of its group, "
    "and check that the line above has a colon and a space after its key."
)
NO_COLON = "This line needs a colon and a space after its key, as in `count: 6`."
OPEN_QUOTE = "The quote that opens here is never closed. Add the closing quote."
BACKSLASH = "Inside double quotes a backslash starts a special code. Use single quotes instead."
TRAILING_TEXT = (
    "There is more here after the value has ended. If it is all one text, put quotes round the whole of it, "
    "of a kind that the text does not use."
)
STRAY_DASH = "A list cannot start on the same line as its key. Move `- ` to the next line, or put the text in quotes."
UNREADABLE = "This cannot be read as YAML. Check the indentation and the colons, and put unusual text in quotes."


def explain(error: MarkedYAMLError, source: Source) -> Problem:
    wording = f"{error.context} {error.problem}"
    found, opened = (
        source.place(mark.line, mark.column) if mark else Place(source.name)
        for mark in (error.problem_mark, error.context_mark or error.problem_mark)
    )
    before, after = _split_line(found)
    indentation = found.line_text.removesuffix(found.line_text.lstrip())

    if "simple key" in wording:
        return Problem(opened, NO_COLON)
    if "escape" in wording or "hex" in wording:
        return Problem(found, BACKSLASH)
    if "quoted scalar" in wording:
        return Problem(opened, OPEN_QUOTE)
    if re.search(r"flow (sequence|mapping)", wording):
        return _open_bracket(opened, found)
    if after.startswith("\t") or "\t" in indentation:
        return Problem(found, TAB)
    if "mapping values" in wording:
        is_first_colon = ": " not in before and (found.line or 1) > 1
        return Problem(found, RUN_ON if is_first_colon else STRAY_COLON)
    if "sequence entries" in wording:
        return Problem(found, STRAY_DASH)
    if re.search("start any token|alias|anchor|tag|directive|block scalar", wording):
        return Problem(opened, special_start(_split_line(opened)[1][:1]))
    if re.search("block (mapping|collection)|document start", wording):
        return Problem(found, TRAILING_TEXT if before.strip() else MISALIGNED)
    return Problem(found, UNREADABLE)


def special_start(character: str) -> str:
    shown = "a backtick" if character == "`" else f"`{character}`"
    return f"Text that starts with {shown} has a special meaning in YAML. Put the whole text in quotes."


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
