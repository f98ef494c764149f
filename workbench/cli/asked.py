"""Runs a command for the studio. Its news goes to standard output, as lines of JSON, and the end of input stops it."""

import io
import json
import os
import signal
import sys
import threading
import time
from contextlib import redirect_stdout, suppress

from workbench.cli.app import main
from workbench.cli.terminal import Exit, onlookers

GRACE_SECONDS = 15  # in which to write up the games so far


def _send(news: dict[str, object]) -> None:
    with suppress(OSError):
        print(json.dumps(news), file=sys.__stdout__, flush=True)


def _stop_when_told(line: int) -> None:
    """Windows cannot send Ctrl-C to one process. This way also works if the studio itself is killed."""
    while os.read(line, 1):
        pass
    signal.raise_signal(signal.SIGINT)
    time.sleep(GRACE_SECONDS)
    os._exit(Exit.INTERRUPTED)


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)
    onlookers.append(_send)
    threading.Thread(target=_stop_when_told, args=(os.dup(0),), daemon=True).start()
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)  # on Windows, a library would wait to load while the input is read
    with redirect_stdout(io.StringIO()) as printed:
        try:
            main()
        finally:
            _send({"printed": printed.getvalue()})
