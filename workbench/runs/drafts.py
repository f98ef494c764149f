"""Writes a file that stands alone, outside any run's folder, whole or not at all."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from workbench.runs.folder import DRAFT_FILE, publish


@contextmanager
def drafting(path: Path) -> Iterator[Path]:
    """Gives a path to write to, which then takes the file's place. Missing folders are made. Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".saving") as scratch:
        yield Path(scratch, DRAFT_FILE)
        publish(Path(scratch, DRAFT_FILE), path)
