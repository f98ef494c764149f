"""Paths as they are written into a YAML file."""

import os
from pathlib import Path


def written_from(folder: Path, path: Path | str) -> str:
    """For a file in `folder`. It starts with a dot, so that it cannot be taken for the name of a shipped pack."""
    real = os.path.normpath(os.path.join(os.path.realpath(Path(path).parent), Path(path).name))
    try:
        relative = Path(os.path.relpath(real, os.path.realpath(folder))).as_posix()
    except ValueError:  # on another Windows drive
        return Path(real).as_posix()
    return relative if relative.startswith("../") else f"./{relative}"
