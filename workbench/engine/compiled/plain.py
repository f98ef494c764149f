"""Runs kernels as plain Python, for the few games that are told rather than counted.

Nothing is compiled, and any kernel can be watched, so telling a game costs the playing loop nothing. Records become
ordinary objects here, whose fields are many times quicker to reach than NumPy's.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, make_dataclass
from enum import IntEnum
from functools import cache, partial
from types import CellType, FunctionType, ModuleType, SimpleNamespace
from typing import Any, TypeVar, cast

import numpy as np

F = TypeVar("F", bound=Callable[..., Any])
R = TypeVar("R")

# By the kernel that it stands in for. A watcher is given that kernel, which it must call, and then its arguments.
Watchers = Mapping[Any, Callable[..., Any]]


class PlainKernels:
    """One game's kernels, calling each other without Numba. Those that copy a position, as bots do, cannot run."""

    def __init__(self, position: np.dtype[Any], watchers: Watchers) -> None:
        self._position = position
        self._watchers = {_code_of(kernel, position): watcher for kernel, watcher in watchers.items()}
        self._made: dict[Any, Any] = {}

    def __getitem__(self, kernel: F) -> F:
        code = _code_of(kernel, self._position)
        if code not in self._made:
            names = code.__code__.co_names
            cells = tuple(CellType(self._plain(cell.cell_contents, names)) for cell in code.__closure__ or ())
            copy = FunctionType(code.__code__, {}, None, None, cells)
            self._made[code] = partial(self._watchers[code], copy) if code in self._watchers else copy
            # Only now, since the names include fields, and a kernel may use a field of its own name.
            used = (name for name in names if name in code.__globals__)
            copy.__globals__.update({name: self._plain(code.__globals__[name], names) for name in used})
        return cast("F", self._made[code])

    def _plain(self, value: Any, names: tuple[str, ...]) -> Any:
        """What a kernel that uses these names should see in place of a global."""
        if isinstance(value, ModuleType):
            members = vars(value)
            if not any(hasattr(members.get(name), "function_for") for name in names):
                return value
            return SimpleNamespace(**{name: self._plain(members[name], ()) for name in names if name in members})
        if isinstance(value, type) and issubclass(value, IntEnum):
            return as_numbers(value)
        if hasattr(value, "function_for"):
            return self[value]
        if hasattr(value, "cases"):
            chosen, arities = cache(lambda case: self[value.cases[case]]), value.arities
            return lambda first, second, case, numbers: int(chosen(case)(first, second, *numbers[: arities[case]]) or 0)
        return value


@cache
def as_numbers(enum: type[IntEnum]) -> ModuleType:
    """As compiled code sees it. Python finds a name far quicker in a module than in an enum or any other class."""
    numbers = ModuleType(enum.__name__)
    vars(numbers).update({name: int(member) for name, member in enum.__members__.items()})
    return numbers


class SpentError(Exception):
    pass


@dataclass
class Ration:
    """So many calls of plain kernels. Work is counted, never timed, so that every computer stops at the same place."""

    calls: int


class RationedKernels(PlainKernels):
    """Raises SpentError once the ration is used up. Effects that take compiled code a moment can take minutes here."""

    def __init__(self, position: np.dtype[Any], watchers: Watchers, ration: Ration) -> None:
        super().__init__(position, watchers)
        self._ration = ration

    def __getitem__(self, kernel: F) -> F:
        run, ration = super().__getitem__(kernel), self._ration

        def counted(*arguments: Any) -> Any:
            ration.calls -= 1
            if ration.calls < 0:
                raise SpentError
            return run(*arguments)

        return cast("F", counted)


@cache
def _code_of(kernel: Any, position: np.dtype[Any]) -> Any:
    return kernel.function_for(position)


class _Records(list[Any]):
    """As in an array, assigning to an item copies into it."""

    def __setitem__(self, index: Any, source: Any) -> None:
        _copy_fields(self[index], source)


def _copy_fields(target: Any, source: Any) -> None:
    for name in source.__slots__:
        field = getattr(source, name)
        if isinstance(field, list):
            for index, item in enumerate(field):
                getattr(target, name)[index] = item
        elif isinstance(field, int | float):
            setattr(target, name, field)
        else:
            _copy_fields(getattr(target, name), field)


def as_objects(record: R) -> R:
    """A copy of a record, for plain kernels."""
    source: Any = record
    return cast("R", _objects(np.frombuffer(source.tobytes(), source.dtype))[0])


def rules_as_objects(rules: R) -> R:
    """Quicker, for a record that will not be written to: the blanks that end a long array are all one object."""
    source: Any = rules
    return cast("R", _objects(np.frombuffer(source.tobytes(), source.dtype), shares_blanks=True)[0])


def _objects(array: Any, *, shares_blanks: bool = False) -> list[Any]:
    if not array.dtype.names:
        return cast("list[Any]", array.tolist())
    if array.ndim > 1:
        return [_objects(row, shares_blanks=shares_blanks) for row in array]
    made = len(array.tobytes().rstrip(b"\0")) // array.itemsize + 2 if shares_blanks else len(array)
    fields = (_objects(array[name][:made], shares_blanks=shares_blanks) for name in array.dtype.names)
    records = list(map(_class_with(array.dtype.names), *fields))
    return _Records(records + records[-1:] * (len(array) - made))


@cache
def _class_with(fields: tuple[str, ...]) -> type:
    return make_dataclass("PlainRecord", fields, slots=True, eq=False, repr=False, match_args=False)


def as_record(objects: R, dtype: np.dtype[Any]) -> R:
    """The reverse of `as_objects`, for compiled kernels."""
    array = np.zeros(1, dtype)
    _fill(array, [objects])
    return cast("R", array[0])


def _fill(array: Any, objects: list[Any]) -> None:
    if not array.dtype.names:
        array[...] = objects
    elif array.ndim > 1:
        for row, items in zip(array, objects, strict=True):
            _fill(row, items)
    else:
        for name in array.dtype.names:
            _fill(array[name], [getattr(each, name) for each in objects])
