"""The ways in which a run stops early and can be resumed."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from workbench.inputs.problems import InputError


class ResumableError(InputError):
    """Trouble with a disk or a cluster. Unlike a fault in the pack, it leaves the games so far worth keeping."""


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Hold Ctrl-C back until the block ends, so that it cannot leave games half counted or half stored."""
    if threading.current_thread() is not threading.main_thread() or not callable(signal.getsignal(signal.SIGINT)):
        yield
        return
    pressed = []
    usual = signal.signal(signal.SIGINT, lambda *_: pressed.append(True))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
    if pressed:
        signal.raise_signal(signal.SIGINT)
