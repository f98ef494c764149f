"""Compiled entry points and learned weights on disk, in the user's cache folder.

Numba's own cache notices a change to the entry point's file alone, and not a change of NUMBA_BOUNDSCHECK. Here
each entry point is one file, named by a hash of all that its code depends on.
"""

import hashlib
import logging
import os
import pickle
import re
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from numba.core.serialize import dumps

from workbench.engine.cache_folder import cache_folder
from workbench.engine.drafts import drafting

_CHECKSUM_BYTES = hashlib.sha256().digest_size
_OUR_NAME = re.compile(r"\w+_[0-9a-f]{32}")
DAYS_KEPT_UNUSED = 30


def load(name: str, remedy: str = "compiled") -> Any | None:
    try:
        stored = (cache_folder() / name).read_bytes()
    except OSError:
        return None
    if not _is_whole(stored):  # damaged machine code would crash the process
        logging.getLogger(__name__).warning("%s is damaged, so it will be %s again.", cache_folder() / name, remedy)
        return None
    with suppress(OSError):
        os.utime(cache_folder() / name)  # so that it is not pruned
    return pickle.loads(stored[_CHECKSUM_BYTES:])


def _is_whole(stored: bytes) -> bool:
    return hashlib.sha256(stored[_CHECKSUM_BYTES:]).digest() == stored[:_CHECKSUM_BYTES]


def save(name: str, compiled: Any, *, prunes: bool = True) -> bool:
    """Store it whole or not at all, and say which."""
    payload = dumps(compiled)
    folder = cache_folder()
    with suppress(OSError):
        with drafting(folder / name) as draft:
            draft.write_bytes(hashlib.sha256(payload).digest() + payload)
        if prunes:
            _prune((folder / name).parent)
        return True
    return False


def _prune(folder: Path) -> None:
    """Every upgrade leaves code that nothing will load again. The folder may be shared, so only ours is deleted."""
    oldest = time.time() - DAYS_KEPT_UNUSED * 24 * 60 * 60
    for file in folder.glob("*"):
        with suppress(OSError):
            if _OUR_NAME.fullmatch(file.name) and file.stat().st_mtime < oldest and _is_whole(file.read_bytes()):
                file.unlink()
