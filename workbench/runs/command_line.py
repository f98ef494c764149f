"""From a stored run or study back to the command that plays it."""

from collections.abc import Iterator
from dataclasses import asdict, replace

from workbench.reading.shell import as_argument, shell_quoted
from workbench.runs.settings import Settings
from workbench.runs.study_record import Plan


def playtest_command(settings: Settings) -> str:
    options = asdict(replace(settings.options, seed=settings.seed))
    return " ".join(["workbench playtest", as_argument(settings.pack), *_spelt({"set": settings.changes} | options)])


def study_command(plan: Plan) -> str:
    request = plan.request
    packs = map(as_argument, filter(None, (request.pack, request.other)))
    own = {"set": request.changes, "vary": request.vary, "tries": request.tries}
    flags = _spelt(own | asdict(replace(request.options, seed=plan.seed)))
    return " ".join(["workbench", request.kind, *packs, *(["--pairs"] if request.pairs else []), *flags])


def _spelt(options: dict[str, object]) -> Iterator[str]:
    for name, given in options.items():
        for value in given if isinstance(given, tuple) else () if given is None else (given,):
            yield f"--{name} {shell_quoted(str(value))}"
