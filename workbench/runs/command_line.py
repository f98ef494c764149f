"""From a stored run or study back to the command that plays it."""

import re
import shlex
from collections.abc import Iterator
from dataclasses import asdict, replace
from pathlib import Path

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
            yield f"--{name} {_quoted(str(value))}"


def as_argument(path: Path | str) -> str:
    """As it can be pasted into a shell."""
    text = path if isinstance(path, str) else path.as_posix()
    return _quoted(f"./{text}" if text.startswith("-") else text)


def _quoted(text: str) -> str:
    """Double quotes are preferred, since Windows knows no others."""
    if re.fullmatch(r"[\w./:=-]+", text):
        return text
    return shlex.quote(text) if re.search(r'[$`!"\\]', text) else f'"{text}"'
