"""Text that can be pasted into a shell, for commands that the workbench suggests."""

import re
import shlex
import subprocess
import sys
from pathlib import Path


def as_argument(path: Path | str) -> str:
    """A path, which must not be taken for an option."""
    text = path if isinstance(path, str) else path.as_posix()
    return shell_quoted(f"./{text}" if text.startswith("-") else text)


def shell_quoted(text: str) -> str:
    """Double quotes are preferred, since Windows knows no others."""
    if re.fullmatch(r"[\w./:=-]+", text):
        return text
    if sys.platform == "win32":
        return subprocess.list2cmdline([f" {text}"]).replace(" ", "", 1)  # it quotes only what has a space
    return shlex.quote(text) if re.search(r'[$`!"\\]', text) else f'"{text}"'
