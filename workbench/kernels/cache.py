"""Compiled entry points on disk, in the user's cache folder.

Numba's own cache notices a change to the entry point's file alone, and not a change of NUMBA_BOUNDSCHECK. Here
each entry point is one file, named by a hash of all that its code depends on.
"""

import hashlib
import logging
import os
import pickle
import re
import sys
import tempfile
import time
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import llvmlite
import numba
import numpy as np
from numba.core.serialize import dumps
from platformdirs import user_cache_path

_PACKAGE = Path(__file__).parent.parent
_KERNEL_FOLDERS = ("kernels", "effects", "games", "bots")
_CHECKSUM_BYTES = hashlib.sha256().digest_size
_IMPORTED_AT = time.time()
_OUR_NAME = re.compile(r"\w+_[0-9a-f]{32}")
DAYS_KEPT_UNUSED = 30


def cache_folder() -> Path:
    return Path(os.environ.get("WORKBENCH_CACHE") or user_cache_path("tabletop-workbench"))


def fingerprint(description: str, modules: Iterable[str]) -> str:
    """A name for compiled code, given the modules that declare its entry point and its records."""
    sources = {_PACKAGE / folder for folder in _KERNEL_FOLDERS} | {_source_of(module) for module in modules}
    versions = (sys.version, numba.__version__, llvmlite.__version__, np.__version__)
    parts = [description, *versions, *sorted(map(_hash_of, sources))]
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()[:32]


def _source_of(module: str) -> Path:
    """A module of ours stands for itself. One from outside stands for its whole package, whose layout is unknown."""
    root = module.partition(".")[0]
    owner = sys.modules[module if root == _PACKAGE.name else root]
    return Path(next(iter(owner.__path__)) if hasattr(owner, "__path__") else str(owner.__file__))


@cache
def _hash_of(source: Path) -> str:
    digest = hashlib.sha256()
    for file in sorted(source.rglob("*.py")) if source.is_dir() else [source]:
        digest.update(file.read_bytes())
        if _IMPORTED_AT < file.stat().st_mtime <= time.time():
            # This process may hold the file's older code, so no other may use what it compiles.
            digest.update(repr(_IMPORTED_AT).encode())
    return digest.hexdigest()


def load(name: str) -> Any | None:
    try:
        stored = (cache_folder() / name).read_bytes()
    except OSError:
        return None
    if not _is_whole(stored):  # damaged machine code would crash the process
        logging.getLogger(__name__).warning("%s is damaged, so it will be compiled again.", cache_folder() / name)
        return None
    with suppress(OSError):
        os.utime(cache_folder() / name)  # so that it is not pruned
    return pickle.loads(stored[_CHECKSUM_BYTES:])


def _is_whole(stored: bytes) -> bool:
    return hashlib.sha256(stored[_CHECKSUM_BYTES:]).digest() == stored[:_CHECKSUM_BYTES]


def save(name: str, compiled: Any) -> bool:
    """Store compiled code whole or not at all, and say which."""
    payload = dumps(compiled)
    folder = cache_folder()
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder) as scratch:
            draft = Path(scratch, name)
            draft.write_bytes(hashlib.sha256(payload).digest() + payload)
            draft.replace(folder / name)
        _prune(folder)
        return True
    return False


def _prune(folder: Path) -> None:
    """Every upgrade leaves code that nothing will load again. The folder may be shared, so only ours is deleted."""
    oldest = time.time() - DAYS_KEPT_UNUSED * 24 * 60 * 60
    for file in folder.glob("*"):
        with suppress(OSError):
            if _OUR_NAME.fullmatch(file.name) and file.stat().st_mtime < oldest and _is_whole(file.read_bytes()):
                file.unlink()
