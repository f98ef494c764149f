"""Tells two copies of the workbench apart, even if they carry the same version number."""

import hashlib
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).parent.parent


@cache
def code_version() -> str:
    """Remembered, so that a worker whose files were upgraded under it still answers for the code that it runs."""
    digest = hashlib.sha256()
    for name in sorted(file.relative_to(_PACKAGE).as_posix() for file in _PACKAGE.rglob("[!.]*.py")):
        digest.update(name.encode() + b"\0" + (_PACKAGE / name).read_bytes().replace(b"\r\n", b"\n") + b"\0")
    return digest.hexdigest()[:16]
