"""What a process does for the workbench. Importing this does not load OpenSpiel."""

import os
import re
import signal
from collections.abc import Callable
from contextlib import suppress
from threading import Thread
from typing import Any

from workbench.games.openspiel.messages import RefusedError

LONGEST_COMPLAINT = 200


def prepare(parent: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with open(os.devnull, "wb") as nowhere:  # some games print
        os.dup2(nowhere.fileno(), 1)
        os.dup2(nowhere.fileno(), 2)
    Thread(target=_end_with, args=(parent,), daemon=True).start()


def _end_with(parent: int) -> None:
    """A run that is killed must not leave hours of search behind."""
    import psutil

    with suppress(psutil.NoSuchProcess):
        psutil.Process(parent).wait()
    os._exit(1)


def do(job: str, arguments: tuple[object, ...]) -> object:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python's own handler would wait for a long search to end
    try:
        return _jobs()[job](*arguments)
    except RefusedError:
        raise
    except Exception as error:  # C++ exceptions arrive as many types
        raise RefusedError(_in_plain_words(str(error))) from None
    finally:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # an idle process outlasts Ctrl-C, as a notebook does


def _in_plain_words(complaint: str) -> str:
    if bound := re.search(r":\d+ (\w+?)_? ([<>=!]=? -?\d+)$", complaint, re.MULTILINE):
        return f"OpenSpiel requires `{bound[1]} {bound[2]}`."
    if re.search(r"open_spiel/|::|CHECK", complaint) or not complaint:
        return "It fails one of OpenSpiel's own checks. Look for a parameter that is missing or out of range."
    return f"OpenSpiel says: {' '.join(complaint.split())[:LONGEST_COMPLAINT].rstrip('.')}."


def _jobs() -> dict[str, Callable[..., Any]]:
    from workbench.games.openspiel.worker.listing import look_up
    from workbench.games.openspiel.worker.playing import play_games
    from workbench.games.openspiel.worker.surveying import survey, try_search

    return {job.__name__: job for job in (look_up, survey, try_search, play_games)}
