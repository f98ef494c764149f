"""YAML text made ready for the parser, able to say which line and column a position is."""

import re
import unicodedata

from workbench.inputs.problems import Place, Problems

NO_BREAK_SPACE = "\xa0"
LINE_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")  # all that the parser counts as one
UNREADABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
LINE_OPENING = re.compile(r"^[ \xa0-]*(?:\w[\w -]*:[ \xa0]*)?")
ODD_INDENTATION = re.compile(r" *([^\S \t])\s*[^\s#]")


class Source:
    def __init__(self, text: str, name: str) -> None:
        self.name = name
        # Old Windows tools end a file with Ctrl-Z.
        lines = LINE_BREAK.split(text.lstrip("\ufeff").removesuffix("\x1a"))
        self.lines = [_with_plain_spaces(line) for line in lines]
        self._refuse_unreadable_characters()

    @property
    def text(self) -> str:
        return "\n".join(self.lines)

    def place(self, line: int, column: int) -> Place:
        """The place of a position that is counted from 0, as the parser counts."""
        if line >= len(self.lines):
            line, column = len(self.lines) - 1, len(self.lines[-1])
        return Place(self.name, line + 1, column + 1, self.lines[line])

    def _refuse_unreadable_characters(self) -> None:
        problems = Problems()
        for number, line in enumerate(self.lines):
            if found := UNREADABLE.search(line):
                problems.add(
                    self.place(number, found.start()),
                    f"There is an invisible control character here (U+{ord(found[0]):04X}). "
                    "Delete it, or save the file as plain text (UTF-8).",
                )
                break  # a file that is not text has one on every line
            if found := ODD_INDENTATION.match(line):
                problems.add(
                    self.place(number, found.start(1)),
                    f"This line is indented with a special character ({unicodedata.name(found[1]).lower()}). "
                    "Replace it with ordinary spaces.",
                )
        problems.raise_if_any()


def _with_plain_spaces(line: str) -> str:
    """Text pasted from a web page is laid out with no-break spaces, which YAML would take as part of a key."""
    if line.isspace():
        return "" if line.strip(" ") else line
    if NO_BREAK_SPACE not in line:
        return line
    return LINE_OPENING.sub(lambda opening: opening[0].replace(NO_BREAK_SPACE, " "), line, count=1)
