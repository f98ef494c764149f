"""Which source files a piece of compiled code depends on, so that an edit compiles again only what it can change."""

import hashlib
import re
import sys
import time
from collections.abc import Iterable
from functools import cache
from pathlib import Path

import llvmlite
import numba
import numpy as np

from workbench.old_names import present_name

_PACKAGE = Path(__file__).parents[2]
_IMPORTED_AT = time.time()
# Parsing the files would add a tenth of a second to every run.
_IMPORT = re.compile(r"^\s*(?:from|import) (workbench[\w.]*)(?: import (\([^)]*\)|.*))?", re.MULTILINE)


def files_behind(modules: Iterable[str]) -> set[Path]:
    """Their own files, and all of ours that those import, however indirectly."""
    found: set[Path] = set()
    waiting = [file for module in modules for file in files_of(module)]
    while waiting:
        if (file := waiting.pop()) not in found:
            found.add(file)
            waiting += _imports_of(file)
    return found


def fingerprint(description: str, files: Iterable[Path]) -> str:
    versions = (sys.version, numba.__version__, llvmlite.__version__, np.__version__)
    return hashlib.sha256("\n".join([description, *versions, *sorted(map(_hash_of, files))]).encode()).hexdigest()[:32]


@cache
def files_of(module: str) -> list[Path]:
    """A module from outside stands for its whole package, whose layout is unknown."""
    root, *inner = present_name(module).split(".")
    if root == _PACKAGE.name:
        stem = _PACKAGE.joinpath(*inner)
        return [file for file in (stem.with_suffix(".py"), stem / "__init__.py") if inner and file.is_file()]
    owner = sys.modules[root]
    return (
        list(Path(next(iter(owner.__path__))).rglob("*.py"))
        if hasattr(owner, "__path__")
        else [Path(str(owner.__file__))]
    )


@cache
def _imports_of(file: Path) -> list[Path]:
    return [
        imported
        for module, names in _IMPORT.findall(file.read_text(encoding="utf-8", errors="replace"))
        for name in (module, *(f"{module}.{name}" for name in re.findall(r"\b[a-z]\w*", names)))
        for imported in files_of(name)
    ]


@cache
def _hash_of(file: Path) -> str:
    digest = hashlib.sha256(file.name.encode() + file.read_bytes())
    if _IMPORTED_AT < file.stat().st_mtime <= time.time():
        # This process may hold the file's older code, so no other may use what it compiles.
        digest.update(repr(_IMPORTED_AT).encode())
    return digest.hexdigest()
