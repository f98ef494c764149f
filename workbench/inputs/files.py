"""The text of a file, in whichever encoding an editor saved it, and how large a YAML file may be."""

import logging
import os
import re
import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from workbench.inputs.nodes import Entry
from workbench.inputs.problems import InputError, Place, Problem, quoted, refusal

# Each limit is far above any real pack, and keeps time and memory bounded.
MOST_BYTES = 1_000_000
MOST_NESTING = 40
MOST_SECTION_ENTRIES = 500  # looking for typos compares each with every other

# These two count what an alias stands for each time it is used.
MOST_NODES = 50_000
MOST_CHARACTERS = 2_000_000

OFFICE_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
# Tried after any byte order mark. The last never fails, so the library does not go on to guess.
ENCODINGS = ("utf-8", "windows-1252", "latin-1")

logging.getLogger("bs4.dammit").addHandler(logging.NullHandler())  # it complains of a file with only a byte order mark

_unsaved: ContextVar[dict[str, bytes]] = ContextVar("unsaved")


@contextmanager
def as_if_saved(contents: dict[Path, bytes]) -> Iterator[None]:
    """In this block and this thread, these text files are read as if they held these bytes."""
    token = _unsaved.set({os.path.realpath(path): data for path, data in contents.items()})
    try:
        yield
    finally:
        _unsaved.reset(token)


def read_text(path: Path, doubts: list[Problem]) -> str:
    source, data = str(path), read_bytes(path)
    if len(data) > MOST_BYTES:
        raise too_large(source)
    if data.startswith((*OFFICE_SIGNATURES, b"{\\rtf", b"%PDF")):
        raise refusal(Place(source), "This is a document or a workbook, not plain text. Save it as plain text (UTF-8).")
    if data.isascii():
        return data.decode()
    from bs4 import UnicodeDammit  # which takes longer to load than a pack does

    decoded = UnicodeDammit(data, user_encodings=ENCODINGS)
    text = decoded.unicode_markup or ""
    if decoded.original_encoding in ENCODINGS[1:] and (word := re.search(r"\w{0,30}[^\0-\x7f][^\s,;:]*", text)):
        message = f"This file is not UTF-8, so letters may be misread: one word came out as {quoted(word[0])}."
        doubts.append(Problem(Place(source, text.count("\n", 0, word.start()) + 1), f"{message} Save it as UTF-8."))
    return text


def check_section_size(entries: Iterable[Entry]) -> None:
    """A sheet has a limit of its own, so its rows do not count here."""
    if past := [entry.key for entry in entries if not entry.key.place.cell][MOST_SECTION_ENTRIES:]:
        raise refusal(
            past[0].place, f"Here the section passes the limit of {MOST_SECTION_ENTRIES} entries. Take some out."
        )


def too_large(source: str) -> InputError:
    return refusal(Place(source), f"This file is over the limit of {MOST_BYTES:,} bytes. Check it is the right file.")


def read_bytes(path: Path) -> bytes:
    """At most one more than the limit."""
    place = Place(str(path))
    try:
        mode = path.stat().st_mode
        if stat.S_ISDIR(mode):
            raise refusal(place, "This is a folder. Name a YAML file inside it.")
        if not stat.S_ISREG(mode):  # opening a pipe could wait for ever
            raise refusal(place, "This is not an ordinary file. Name a YAML file.")
        if (unsaved := _unsaved.get({})) and (data := unsaved.get(os.path.realpath(path))) is not None:
            return data[: MOST_BYTES + 1]
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise refusal(place, "There is no such file. Check the spelling and the folder.") from None
    except OSError as error:
        raise refusal(place, f"This file cannot be read ({error.strerror}). Close it in other programs.") from None
