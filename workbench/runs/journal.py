"""An unfinished run's games: one file, to which each chunk is added as it arrives.

An entry counts only if its checksum holds. So a kill, a power cut or a full disk leaves whole chunks and nothing else.
"""

import os
import struct
import time
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pyarrow as pa

_SIZES = struct.Struct("<QQ")  # packed and unpacked
_CHECKSUM = struct.Struct("<I")  # of the sizes and the packed table
_CODEC = pa.Codec("zstd", compression_level=-3)  # speed counts for more than size
SECONDS_BETWEEN_SYNCS = 5.0  # what a power cut can cost; a kill costs only the chunks under way


class Journal:
    def __init__(self, path: Path) -> None:
        """Carries on after the last whole entry."""
        end = sum(_SIZES.size + _CHECKSUM.size + len(packed) for packed, _ in _entries(path))
        self._file = path.open("ab", buffering=0)
        self._file.truncate(end)
        self._synced_at = time.monotonic()

    def add(self, table: Any) -> None:
        sink = pa.BufferOutputStream()
        with pa.ipc.new_stream(sink, table.schema) as stream:
            stream.write_table(table)
        plain = sink.getvalue()
        packed = _CODEC.compress(plain, asbytes=True)
        sizes = _SIZES.pack(len(packed), len(plain))
        entry = memoryview(sizes + _CHECKSUM.pack(_checksum(sizes, packed)) + packed)
        while entry:
            entry = entry[self._file.write(entry) :]
        if time.monotonic() - self._synced_at > SECONDS_BETWEEN_SYNCS:
            os.fsync(self._file.fileno())
            self._synced_at = time.monotonic()

    def close(self) -> None:
        self._file.close()


def read_journal(path: Path) -> Iterator[Any]:
    for packed, size in _entries(path):
        yield pa.ipc.open_stream(_CODEC.decompress(packed, size)).read_all()


def _entries(path: Path) -> Iterator[tuple[bytes, int]]:
    if not path.exists():
        return
    length = path.stat().st_size
    with path.open("rb") as file:
        while length - file.tell() >= _SIZES.size + _CHECKSUM.size:
            sizes, (checksum,) = file.read(_SIZES.size), _CHECKSUM.unpack(file.read(_CHECKSUM.size))
            packed_size, size = _SIZES.unpack(sizes)
            if packed_size > length - file.tell() or _checksum(sizes, packed := file.read(packed_size)) != checksum:
                return
            yield packed, size


def _checksum(sizes: bytes, packed: bytes) -> int:
    return zlib.crc32(packed, zlib.crc32(sizes))
