"""The API's one error, whose messages speak of Python's arguments where a command's speak of options."""

import re
import reprlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace

from workbench.inputs.display import render_problems
from workbench.inputs.problems import InputError, Place, Problem

_FLAG = r"--(players|bots|games|precision|roles|seed|jobs|cluster|out|resume|set|results-version|results)\b"
_QUOTED_FLAGS = re.compile(rf"`{_FLAG}[^`]*`")
_FLAG_AND_VALUE = re.compile(rf"{_FLAG}(?: (?!--)(.+?)(?= --|`))?")
_PHRASES = {
    "Write `3`, `2-4` or `2,4`.": "Write `3`, `'2-4'` or `[2, 4]`.",
    "in --set": "in `changes`",
    "Add `--resume`": "Add `resume=True`",
    "begun with `workbench compare`": "begun with `compare`",
}

_brief = reprlib.Repr()
_brief.maxstring = _brief.maxother = 200


class WorkbenchError(Exception):
    """A bad argument, a faulty pack, or trouble with a disk or a cluster. The message gives the place and the fix."""

    __module__ = "workbench"  # as a traceback should name it


def shown(value: object) -> str:
    try:
        return _brief.repr(value)
    except ValueError:  # a number with thousands of digits
        return "..."


def place_of_argument(name: str, value: object) -> Place:
    return Place(f"{name}={shown(value)}")


@contextmanager
def plain_errors(arguments: Mapping[str, object]) -> Iterator[None]:
    """`arguments` are the call's, as they were given."""
    try:
        yield
    except InputError as error:
        problems = [Problem(_placed(each.place, arguments), in_python_terms(each.message)) for each in error.problems]
        raise WorkbenchError(render_problems(problems)) from None


def in_python_terms(message: str) -> str:
    for phrase, python in _PHRASES.items():
        message = message.replace(phrase, python)
    return _QUOTED_FLAGS.sub(lambda flags: f"`{', '.join(_as_arguments(flags[0]))}`", message)


def _as_arguments(flags: str) -> Iterator[str]:
    values: dict[str, list[str]] = {}
    for flag, value in _FLAG_AND_VALUE.findall(flags):
        values.setdefault(flag, []).extend([value] if value else [])
    for flag, given in values.items():
        if not given:
            yield _argument_for(flag)
        elif flag == "set":
            yield f"changes={dict(change.partition('=')[::2] for change in given)!r}"
        elif given[1:]:
            yield f"{flag}={given!r}"
        else:
            yield f"{flag}={given[0] if re.fullmatch(r'[0-9.]+', given[0]) else repr(given[0])}"


def _argument_for(flag: str) -> str:
    return "changes" if flag == "set" else flag.replace("-", "_")


def _placed(place: Place | None, arguments: Mapping[str, object]) -> Place | None:
    if place is None or place.line is not None or not (flag := re.match(_FLAG, place.source)):
        return place
    name = _argument_for(flag[1])
    return replace(place, source=name) if arguments.get(name) is None else place_of_argument(name, arguments[name])
