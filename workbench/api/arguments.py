"""From Python's values to the options of a command. Only their types are judged here; the flow judges the rest."""

import os
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from numbers import Integral, Real
from pathlib import Path
from typing import Any, TypeVar

from workbench.api.errors import place_of_argument
from workbench.inputs.problems import InputError, Problems, refusal
from workbench.runs.options import LARGEST_SEED, MOST_JOBS
from workbench.runs.settings import Options

T = TypeVar("T")

MOST_COUNTS = 1_000  # no game seats so many, and a range can be endless


class _WrongError(Exception):
    """The message says what to give instead."""


@dataclass(frozen=True)
class Call:
    """What `playtest` and `compare` were asked, apart from their packs."""

    options: Options
    jobs: int | None
    cluster: str | None
    out: Path | None
    resume: bool


@dataclass(frozen=True)
class _Reader:
    arguments: Mapping[str, object]
    problems: Problems

    def __call__(self, name: str, convert: Callable[[object], T]) -> T | None:
        try:
            return None if self.arguments[name] is None else convert(self.arguments[name])
        except _WrongError as wrong:
            self.problems.add(place_of_argument(name, self.arguments[name]), str(wrong))
            return None


def read_call(arguments: Mapping[str, object], most_games: int) -> Call:
    problems = Problems()
    read = _Reader(arguments, problems)
    options = Options(
        read("players", _players),
        read("bots", _line_ups),
        read("games", lambda value: _whole_number(value, 1, most_games)),
        read("precision", _points),
        read("roles", _roles),
        read("seed", lambda value: _whole_number(value, 0, LARGEST_SEED)),
    )
    jobs = read("jobs", lambda value: _whole_number(value, 1, MOST_JOBS))
    call = Call(options, jobs, read("cluster", _address), read("out", _path), bool(read("resume", _truth)))
    problems.raise_if_any()
    return call


def read_table(arguments: Mapping[str, object]) -> tuple[int | None, str | None, int]:
    """The players, roles and seed that `start` was given."""
    problems = Problems()
    read = _Reader(arguments, problems)
    players, roles = read("players", _one_count), read("roles", _roles)
    seed = read("seed", lambda value: _whole_number(value, 0, LARGEST_SEED))
    problems.raise_if_any()
    return players, roles, 1 if seed is None else seed


def read_results(arguments: Mapping[str, object]) -> tuple[tuple[Path, ...], str]:
    """The files and the version of people's results that `playtest` was given."""
    problems = Problems()
    read = _Reader(arguments, problems)
    paths = read("results", lambda value: tuple(map(_path, value if isinstance(value, list | tuple) else [value])))
    version = read("results_version", _version)
    problems.raise_if_any()
    return paths or (), version or ""


def read_whole(name: str, value: object, least: int, most: int) -> int:
    try:
        return _whole_number(value, least, most)
    except _WrongError as wrong:
        raise wrong_argument(name, value, str(wrong)) from None


def read_path(name: str, value: object) -> Path:
    try:
        return _path(value)
    except _WrongError as wrong:
        raise wrong_argument(name, value, str(wrong)) from None


def wrong_argument(name: str, value: object, advice: str) -> InputError:
    return refusal(place_of_argument(name, value), advice)


def _is_whole_from(value: Any, least: int, most: int) -> bool:
    """NumPy's integers count, and bools do not."""
    return isinstance(value, Integral) and not isinstance(value, bool) and least <= int(value) <= most


def _whole_number(value: Any, least: int, most: int) -> int:
    if _is_whole_from(value, least, most):
        return int(value)
    raise _WrongError(f"Give an int from {least} to {most:,}.")


def _points(value: object) -> float:
    if isinstance(value, Real) and not isinstance(value, bool):
        with suppress(OverflowError):
            return float(value)
    raise _WrongError("Give a number of wins in 100, such as 1 or 0.5.")


def _one_count(value: Any) -> int:
    if _is_whole_from(value, 0, MOST_COUNTS - 1):
        return int(value)
    raise _WrongError("Give one number of players, as an int.")


def _players(value: Any) -> str:
    if isinstance(value, str):
        return str(value)
    counts = [value]
    if not isinstance(value, bytes | Mapping):
        with suppress(TypeError):  # it is a single value
            counts = list(islice(value, MOST_COUNTS))
    if counts and all(_is_whole_from(count, 0, MOST_COUNTS - 1) for count in counts):
        return ",".join(str(int(count)) for count in counts)
    raise _WrongError("Give a number of players or several, as in `3`, `[2, 4]`, `range(2, 5)` or `'2-4'` with quotes.")


def _words(value: object, advice: str) -> tuple[str, ...]:
    words = (value,) if isinstance(value, str) else tuple(value) if isinstance(value, Sequence) else ()
    if not words or not all(isinstance(word, str) for word in words):
        raise _WrongError(advice)
    return tuple(map(str, words))


def _line_ups(value: object) -> tuple[str, ...]:
    advice = "Give a line-up such as `'learned'`, or `'expert,learned'` with a bot for each seat, or a list of them."
    return _words(value, advice)


def _roles(value: object) -> str:
    return ",".join(_words(value, "Give a list with a role for each seat, in order. A pack's `roles` lists them."))


def _address(value: object) -> str:
    if isinstance(value, str):
        return value
    raise _WrongError("Give the scheduler's address as a str. For a Dask client, that is `client.scheduler.address`.")


def _version(value: object) -> str:
    if isinstance(value, str):
        return value
    raise _WrongError("Give a version as the results spell it, or `'all'`, as a str.")


def _truth(value: object) -> bool:
    if isinstance(value, bool):
        return value
    raise _WrongError("Give True or False.")


def _path(value: object) -> Path:
    text = os.fspath(value) if isinstance(value, str | os.PathLike) else None
    with suppress(UnicodeError):
        if isinstance(text, str) and text.strip() and b"\0" not in os.fsencode(text):
            return Path(os.path.expanduser(text))
    raise _WrongError("Give a path, as a str or a Path.")
