"""What all commands do alike: messages on standard error, and exit statuses."""

import io
import logging
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from enum import IntEnum

import typer

from workbench.inputs.display import printable, render_problems
from workbench.inputs.problems import InputError, Problem


class Exit(IntEnum):
    CHECK_FAILED = 1
    BAD_INPUT = 2
    INTERRUPTED = 130


onlookers: list[Callable[[dict[str, object]], None]] = []  # the studio, if it started this command


def tell_onlookers(**news: object) -> None:
    for onlooker in onlookers:
        onlooker(news)


class _Notices(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        tell(record.getMessage())


def prepare_terminal() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a name that the terminal cannot show is no reason to stop
    log = logging.getLogger("workbench")
    log.addHandler(_Notices())
    log.setLevel(logging.INFO)


def tell(message: str) -> None:
    print(printable(message), file=sys.stderr, flush=True)
    tell_onlookers(said=message)


def warn(warnings: Iterable[Problem]) -> None:
    for warning in warnings:
        tell(f"Warning: {warning}")


@contextmanager
def exit_statuses() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        print(render_problems(error.problems), file=sys.stderr)
        tell_onlookers(problems=[(str(each.place or ""), each.message) for each in error.problems])
        raise typer.Exit(Exit.BAD_INPUT) from None
    except KeyboardInterrupt:
        tell("Stopped.")
        raise typer.Exit(Exit.INTERRUPTED) from None
