"""Does the jobs that arrive on standard input, until it closes."""

import os
import pickle
import re
import signal
import sys
from collections.abc import Callable
from threading import Thread
from time import sleep
from typing import Any

from workbench.games.openspiel.messages import RefusedError

LONGEST_COMPLAINT = 200


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python's own handler would wait for a long search to end
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # some games print
    Thread(target=_end_with, args=(os.getppid(),), daemon=True).start()
    while sys.stdin.buffer.peek(1):  # type: ignore[union-attr]
        pickle.dump(_answer(*pickle.load(sys.stdin.buffer)), answers)
        answers.flush()


def _end_with(parent: int) -> None:
    """A run that is killed must not leave hours of search behind."""
    while os.getppid() == parent:
        sleep(1)
    os._exit(1)


def _answer(job: str, arguments: tuple[object, ...]) -> object:
    try:
        return _jobs()[job](*arguments)
    except RefusedError as error:
        return error
    except Exception as error:  # C++ exceptions arrive as many types
        return RefusedError(_in_plain_words(str(error)))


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


if __name__ == "__main__":
    main()
