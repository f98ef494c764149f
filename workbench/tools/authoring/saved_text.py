"""A text file as its editor saved it, so that changed text can be saved in the same way."""

import codecs
import re
from collections import Counter
from dataclasses import dataclass
from difflib import SequenceMatcher

from bs4 import UnicodeDammit

from workbench.inputs.files import ENCODINGS

_LINE_END = re.compile("\r\n?|\n")


@dataclass(frozen=True)
class SavedText:
    text: str  # every line ends in LF here
    endings: list[str]  # how each ends in the file
    encoding: str
    mark: bytes  # of byte order

    @classmethod
    def of(cls, data: bytes) -> "SavedText":
        decoded = UnicodeDammit(data, user_encodings=ENCODINGS)
        text, encoding = decoded.unicode_markup or "", decoded.original_encoding or ENCODINGS[0]
        mark = data[: len(data) - len(decoded.detector.markup)]
        return cls(_LINE_END.sub("\n", text), _LINE_END.findall(text), encoding, mark)

    def with_text(self, text: str) -> bytes:
        """The file becomes UTF-8 only if it must. The mark tells Excel so."""
        lines = _LINE_END.split(text)
        ended = "".join(line + ending for line, ending in zip(lines[:-1], self._endings_for(lines), strict=False))
        try:
            return self.mark + (ended + lines[-1]).encode(self.encoding)
        except UnicodeEncodeError:
            return codecs.BOM_UTF8 + (ended + lines[-1]).encode(errors="replace")

    def _endings_for(self, lines: list[str]) -> list[str]:
        """Excel ends rows in one way, and lines within a cell in another. Each line keeps what it had."""
        usual = Counter(self.endings).most_common(1)[0][0] if self.endings else "\n"
        if len(set(self.endings)) < 2:
            return [usual] * len(lines)
        old, endings = [*self.endings, usual], []
        for _, start, end, first, last in SequenceMatcher(None, self.text.split("\n"), lines).get_opcodes():
            kept = old[start:end][::-1][: last - first][::-1]
            endings += [usual] * (last - first - len(kept)) + kept
        return endings
