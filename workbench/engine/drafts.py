"""Writes a file whole or not at all."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

SECONDS_HELD = 3.0  # on Windows, a virus scanner can hold a new file and keep it from being renamed


@contextmanager
def drafting(path: Path) -> Iterator[Path]:
    """Gives a path in a new folder, whose file then takes this one's place. Makes missing folders. Raises OSError."""
    # Not a TemporaryDirectory: on Windows, a file made in one stays closed to other users after it is moved.
    scratch = path.parent / f"saving-{secrets.token_hex(4)}"
    scratch.mkdir(parents=True)
    try:
        yield scratch / "draft"
        publish(scratch / "draft", path)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def publish(draft: Path, path: Path) -> None:
    """The contents reach the disk before the name does, and the name before anything that is done next."""
    from tenacity import Retrying, retry_if_exception_type, stop_after_delay, wait_fixed  # slow to load

    patiently = Retrying(
        retry=retry_if_exception_type(PermissionError),
        stop=stop_after_delay(SECONDS_HELD),
        wait=wait_fixed(0.05),
        reraise=True,
    )
    with patiently(draft.open, "rb+") as file:
        os.fsync(file.fileno())
    patiently(draft.replace, path)
    with suppress(OSError):  # not every system can do this for a folder
        handle = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
