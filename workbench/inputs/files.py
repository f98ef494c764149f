"""The text of a file, in whichever encoding an editor saved it, and how large a YAML file may be."""

import codecs
import re
import stat
from pathlib import Path

from workbench.inputs.problems import InputError, Place, refusal

# Each limit is far above any real pack, and keeps time and memory bounded.
MOST_BYTES = 1_000_000
MOST_NESTING = 40

# These two count what an alias stands for each time it is used.
MOST_NODES = 50_000
MOST_CHARACTERS = 2_000_000

# UTF-32 comes first, because its little-endian mark starts with that of UTF-16.
BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)
DOCUMENT_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF")
BYTES_SNIFFED = 400


def read_text(path: Path) -> str:
    source = str(path)
    data = _read_bytes(path)
    if len(data) > MOST_BYTES:
        raise too_large(source)
    if data.startswith(DOCUMENT_SIGNATURES):
        raise refusal(Place(source), "This is a document or a workbook, not plain text. Save it as plain text (UTF-8).")
    return _decode(data, source)


def too_large(source: str) -> InputError:
    return refusal(Place(source), f"This file is over the limit of {MOST_BYTES:,} bytes. Check it is the right file.")


def _read_bytes(path: Path) -> bytes:
    place = Place(str(path))
    try:
        mode = path.stat().st_mode
        if stat.S_ISDIR(mode):
            raise refusal(place, "This is a folder. Name a YAML file inside it.")
        if not stat.S_ISREG(mode):  # opening a pipe could wait for ever
            raise refusal(place, "This is not an ordinary file. Name a YAML file.")
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise refusal(place, "There is no such file. Check the spelling and the folder.") from None
    except OSError as error:
        raise refusal(place, f"This file cannot be read ({error.strerror}). Check that you can open it.") from None


def _decode(data: bytes, source: str) -> str:
    data, encoding = _split_encoding(data)
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        if encoding is None and (western := _as_western_text(data)) is not None:
            return western
        lines = data[: error.start].decode(encoding or "utf-8", "replace").split("\n")
        raise refusal(
            Place(source, len(lines), len(lines[-1]) + 1),
            "The character here is damaged or in an encoding that cannot be told for sure. "
            "Retype it and save the file as UTF-8.",
        ) from None


def _split_encoding(data: bytes) -> tuple[bytes, str | None]:
    """The bytes after any byte order mark, and their encoding if they show it."""
    for mark, encoding in BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return data.removeprefix(mark), encoding
    # In UTF-16 every space, colon and Latin letter has a zero byte, always on the same side.
    start = data[:BYTES_SNIFFED]
    even_zeros, odd_zeros = start[0::2].count(0), start[1::2].count(0)
    if abs(even_zeros - odd_zeros) * 8 > len(start):
        return data, "utf-16-be" if even_zeros > odd_zeros else "utf-16-le"
    return data, None


def _as_western_text(data: bytes) -> str | None:
    """The bytes as Windows-1252, unless that would garble them."""
    if not data.decode("utf-8", "ignore").isascii():  # partly UTF-8
        return None
    try:
        text = data.decode("cp1252")
    except UnicodeDecodeError:
        return None
    # Cyrillic, Greek or Japanese read as Windows-1252 gives runs of accented letters, which Western words lack.
    return None if re.search(r"[\xc0-\xff]{4}|[^\x00-\x7f]{6}", text) else text
