"""The `kernel` decorator, and `per_game` functions whose code depends on the type of their first record."""

import functools
import logging
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba import types
from numba.core import config, utils
from numba.core.compiler_lock import global_compiler_lock
from numba.extending import models, register_model

from workbench.engine.cache_folder import cache_folder
from workbench.engine.compiled import cache, native, sources
from workbench.language.records import Record, declaration_of, dtype_of

F = TypeVar("F", bound=Callable[..., Any])


@functools.cache
def _say_once(level: int, message: str) -> None:
    logging.getLogger(__name__).log(level, message)


class _Kernel:
    is_compiling = False  # Numba asks, to find recursion

    def __init__(self, function: Callable[..., Any], *, inline: bool = False) -> None:
        functools.update_wrapper(self, function)
        self.function = function
        self._inline = inline
        self._translations: dict[native.ArgumentTypes, Any] = {}
        self._entry_points: dict[tuple[Any, ...], Any] = {}
        self._numba_type_ = _KernelType(self)

    def function_for(self, first_argument: Any) -> Callable[..., Any]:
        return self.function

    def translation(self, arguments: native.ArgumentTypes) -> Any:
        if arguments not in self._translations:
            self._translations[arguments] = native.translate(self.function_for(arguments[0]), arguments, self._inline)
        return self._translations[arguments]

    def __call__(self, *values: Any) -> Any:
        if config.DISABLE_JIT:
            plain = [_as_python(value) for value in values]
            with np.errstate(over="ignore"):  # hashes wrap on purpose
                return self.function_for(getattr(values[0], "dtype", None))(*plain)
        shape = tuple(map(_python_shape, values))
        if shape not in self._entry_points:
            with global_compiler_lock:  # threads that arrive together compile once
                if shape not in self._entry_points:
                    self._entry_points[shape] = self._load_or_compile(values)
        return self._entry_points[shape].entry_point(*values)

    def name_for(self, values: tuple[Any, ...]) -> str:
        """It changes whenever the code for these arguments could."""
        arguments = tuple(native.widen(numba.typeof(value)) for value in values)
        function = self.function_for(arguments[0])
        records = [record for value in values if (record := declaration_of(value))]
        types_ = [numba.from_dtype(dtype_of(record)) for record in records]
        modules = {__name__, function.__module__, *(record.__module__ for record in records)}
        # A game's code for a stub counts only if the stub is within reach, so that it may be imported or not.
        parts: set[str] = set()
        while new := _parts_within(files := sources.files_behind(modules), types_) - parts:
            parts |= new
            modules |= {part.partition(" ")[0] for part in new}
        description = f"{function.__module__} {function.__qualname__} {arguments} {native.machine_description()}"
        return f"{function.__name__}_{sources.fingerprint(' '.join([description, *sorted(parts)]), files)}"

    def _load_or_compile(self, values: tuple[Any, ...]) -> Any:
        arguments = tuple(native.widen(numba.typeof(value)) for value in values)
        function = self.function_for(arguments[0])
        name = self.name_for(values)
        if frozen := cache.load(name):
            return native.thaw(frozen)
        _say_once(logging.INFO, "Compiling the engine for this computer. It takes up to a minute, the first time only.")
        compiled = native.compile_entry_point(function, arguments, name)
        if not cache.save(name, native.freeze(compiled)):
            _say_once(
                logging.WARNING,
                f"Cannot write to {cache_folder()}, so the engine will be compiled again next time. "
                "Set WORKBENCH_CACHE to a folder that you can write to.",
            )
        return compiled


class _PerGame(_Kernel):
    def __init__(self, function: Callable[..., Any], *, inline: bool = False, is_optional: bool = False) -> None:
        super().__init__(function, inline=inline)
        self._is_optional = is_optional
        self.implementations: dict[Any, Callable[..., Any]] = {}
        self.parts: dict[Any, set[str]] = {}  # the functions behind each, by module and name
        _STUBS.append(self)

    def function_for(self, first_argument: Any) -> Callable[..., Any]:
        record_type = numba.from_dtype(first_argument) if isinstance(first_argument, np.dtype) else first_argument
        if record_type not in self.implementations and not self._is_optional:
            raise NotImplementedError(f"this game has no `{self.function.__name__}` kernel")
        return self.implementations.get(record_type, self.function)


_STUBS: list[_PerGame] = []


def _parts_within(files: set[Path], record_types: list[Any]) -> set[str]:
    stubs = (stub for stub in _STUBS if sources.files_of(stub.function.__module__)[0] in files)
    return {part for stub in stubs for record_type in record_types for part in stub.parts.get(record_type, ())}


class _KernelType(types.Dispatcher):  # type: ignore[misc]
    """How Numba sees a kernel that another one calls."""

    def get_call_type(self, context: Any, arguments: Any, keywords: Any) -> Any:
        if keywords:
            raise numba.TypingError("kernels take positional arguments only")
        signature = self.dispatcher.translation(tuple(map(native.widen, arguments))).signature
        return signature.replace(pysig=utils.pysignature(self.dispatcher.function))

    def get_call_signatures(self) -> Any:
        return [], True

    def get_overload(self, signature: Any) -> Any:
        return self.dispatcher.translation(signature.args).fndesc


register_model(_KernelType)(models.OpaqueModel)


def _as_python(value: Any) -> Any:
    """With the compiler off, small NumPy integers would wrap where compiled code widens them."""
    if isinstance(value, tuple):
        return tuple(map(_as_python, value))
    return value.item() if isinstance(value, np.number | np.bool_) else value


def _python_shape(value: Any) -> Any:
    """What decides which compiled code may take this value. Compiled code does not check."""
    if isinstance(value, tuple):
        return tuple(map(_python_shape, value))
    if isinstance(value, np.ndarray):
        return value.dtype, value.ndim, value.flags.c_contiguous, value.flags.writeable
    return getattr(value, "dtype", type(value))


def kernel(function: F) -> F:
    """Compile a function on first use. It runs without the GIL, and may neither allocate nor recurse."""
    return cast("F", _Kernel(function))


def inlined(function: F) -> F:
    """A kernel that is always copied into its callers. Use it where a profile shows that the calls cost."""
    return cast("F", _Kernel(function, inline=True))


def per_game(stub: F) -> F:
    """Declare a kernel that each game writes for itself, with `implements`."""
    return cast("F", _PerGame(stub))


def optional_per_game(default: F) -> F:
    """Declare a kernel that a game may write for itself."""
    return cast("F", _PerGame(default, is_optional=True))


def inlined_per_game(stub: F) -> F:
    return cast("F", _PerGame(stub, inline=True))


def implements(
    stub: Callable[..., Any], record: type[Record] | None = None, calls: Mapping[int, Any] | None = None
) -> Callable[[F], F]:
    """Make a kernel the code of a `per_game` stub, by default for the record that annotates its first parameter.

    `calls` numbers the kernels that it reaches without importing them.
    """

    def register(function: F) -> F:
        owner = record or function.__annotations__[function.__code__.co_varnames[0]]
        per_game_stub, record_type = cast("_PerGame", stub), numba.from_dtype(dtype_of(owner))
        per_game_stub.implementations[record_type] = function
        per_game_stub.parts[record_type] = {
            f"{part.__module__} {part.__qualname__} {stub.__name__} {number}"
            for number, part in ((None, function), *(calls or {}).items())
        }
        return kernel(function)

    return register
