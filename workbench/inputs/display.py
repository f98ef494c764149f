"""Problems as plain text for a terminal."""

import re
from collections.abc import Iterable

from rich.cells import cell_len

from workbench.inputs.problems import Place, Problem

MOST_PROBLEMS_SHOWN = 30
LONGEST_EXCERPT = 100
LONGEST_HEADING = 1000
INDENT = "    "
CUT = "..."
# Controls, line separators, marks that reorder text, spaces of no width and halves of characters.
# The joiners that emoji and some scripts need are not among them.
UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u200b\u2028-\u202e\u2060\u2066-\u2069\ud800-\udfff\ufeff]")


def render_problems(problems: Iterable[Problem]) -> str:
    every = list(problems)
    lines = [line for problem in every[:MOST_PROBLEMS_SHOWN] for line in _lines(problem)]
    if (rest := len(every) - MOST_PROBLEMS_SHOWN) > 0:
        lines.append(f"... and {rest:,} more {'problem' if rest == 1 else 'problems'}.")
    return "\n".join(lines)


def printable(text: str) -> str:
    """The text on one line, with anything that a terminal would obey or hide spelt out, as in `\\x1b`."""
    return UNPRINTABLE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def visible(value: object) -> object:
    """For Jinja's `finalize`: on a page too, what would hide text or reorder it is spelt out. Markup is left alone."""
    return "\n".join(map(printable, re.split("\r\n?|\n", value.replace("\t", " ")))) if type(value) is str else value


def _lines(problem: Problem) -> list[str]:
    lines = [printable(_trimmed(line)) for line in problem.message.split("\n")]
    if problem.place:
        lines[0] = f"{printable(_trimmed(str(problem.place)))}: {lines[0]}"
    return [lines[0], *(INDENT + line for line in lines[1:] + _excerpt(problem.place))]


def _trimmed(text: str) -> str:
    return text if len(text) <= LONGEST_HEADING else text[:LONGEST_HEADING] + CUT


def _excerpt(place: Place | None) -> list[str]:
    """The part of the line around the column, and a caret under it."""
    if place is None or not place.line_text.strip():
        return []
    line = place.line_text.rstrip()
    column = min((place.column or 1) - 1, len(line))
    start = max(0, min(column - LONGEST_EXCERPT // 2, len(line) - LONGEST_EXCERPT))
    end = start + LONGEST_EXCERPT
    before = (CUT if start else "") + printable(line[start:column])
    after = printable(line[column:end]) + (CUT if end < len(line) else "")
    return [before + after, " " * cell_len(before) + "^"] if place.column else [before + after]
