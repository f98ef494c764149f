"""Runs OpenSpiel in other processes.

Some of its games crash, all of them print their errors, and none lets go of Python's lock. A process for each thread
contains the first two and lets every core play. In a shared pool, one crash would be blamed on every job under way.
"""

import atexit
import os
import sys
import threading
from typing import Any

from workbench.games.openspiel.messages import RefusedError
from workbench.games.openspiel.worker import jobs

_thread = threading.local()
atexit.register(lambda: vars(_thread).clear())  # a pool that is collected any later complains
# For child processes only. After Ctrl-C, loky's would list on the terminal all that it tidies up.
sys.warnoptions.append("ignore:resource_tracker")


def ask(job: str, *arguments: object, seconds: float | None = None) -> Any:
    """The result of one of the jobs in `worker/jobs.py`. Raises RefusedError if it fails, crashes or overruns."""
    from loky import BrokenProcessPool, ProcessPoolExecutor  # the standard pool would run the user's script again

    if not hasattr(_thread, "pool"):
        safe = {"PYTHONSAFEPATH": "1"}  # never import from the user's folder
        _thread.pool = ProcessPoolExecutor(1, initializer=jobs.prepare, initargs=(os.getpid(),), env=safe)
    try:
        return _thread.pool.submit(jobs.do, job, arguments).result(seconds)
    except RefusedError:
        raise
    except BaseException as error:
        vars(_thread).pop("pool").shutdown(kill_workers=True)
        if isinstance(error, BrokenProcessPool | TimeoutError):
            raise RefusedError("OpenSpiel crashed" + (" or took too long." if seconds else ".")) from None
        raise
