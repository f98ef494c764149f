"""Runs OpenSpiel in other processes.

Some of its games crash, all of them print their errors, and none lets go of Python's lock. A process for each busy
thread contains the first two and lets every core play.
"""

import atexit
import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Timer
from typing import Any

from workbench.games.openspiel.messages import RefusedError

_PACKAGE_PARENT = Path(__file__).resolve().parents[3]
_Process = subprocess.Popen[bytes]
_idle: SimpleQueue[_Process] = SimpleQueue()


def ask(job: str, *arguments: object, seconds: float | None = None) -> Any:
    """The result of one of the jobs in `worker/__main__.py`. Raises RefusedError if it fails, crashes or overruns."""
    process = _take()
    assert process.stdin
    assert process.stdout
    try:
        with _stopped_after(process, seconds):
            pickle.dump((job, arguments), process.stdin)
            process.stdin.flush()
            answer = pickle.load(process.stdout)
    except (EOFError, OSError, pickle.UnpicklingError):
        if _stop(process) == -signal.SIGINT:
            raise KeyboardInterrupt from None
        raise RefusedError("OpenSpiel crashed" + (" or took too long." if seconds else ".")) from None
    except BaseException:
        _stop(process)
        raise
    _idle.put(process)
    if isinstance(answer, RefusedError):
        raise answer
    return answer


def _take() -> _Process:
    with suppress(Empty):
        while (process := _idle.get_nowait()).poll() is not None:
            _stop(process)
        return process
    paths = os.pathsep.join(filter(None, (str(_PACKAGE_PARENT), os.environ.get("PYTHONPATH"))))
    return subprocess.Popen(
        [sys.executable, "-P", "-m", f"{__package__}.worker"],  # -P: never import from the user's folder
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=os.environ | {"PYTHONPATH": paths},
    )


@contextmanager
def _stopped_after(process: _Process, seconds: float | None) -> Iterator[None]:
    timer = Timer(seconds or 0, process.kill)
    if seconds:
        timer.start()
    try:
        yield
    finally:
        timer.cancel()


def _stop(process: _Process) -> int:
    process.kill()
    with suppress(OSError):
        process.communicate()
    return process.wait()


@atexit.register
def _stop_idle() -> None:
    while not _idle.empty():
        _stop(_idle.get())
