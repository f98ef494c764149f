"""From a stored run back to the command that plays it."""

from collections.abc import Iterator
from dataclasses import asdict, replace

from workbench.inputs.shell import as_argument, shell_quoted
from workbench.runs.settings import Settings


def playtest_command(settings: Settings) -> str:
    options = asdict(replace(settings.options, seed=settings.seed))
    return " ".join(["workbench playtest", as_argument(settings.pack), *as_flags({"set": settings.changes} | options)])


def as_flags(options: dict[str, object]) -> Iterator[str]:
    for name, given in options.items():
        for value in given if isinstance(given, tuple) else () if given is None else (given,):
            yield f"--{name} {shell_quoted(str(value))}"
