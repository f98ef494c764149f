"""Python to machine code through Numba, optimising each entry point once, as a whole.

Left to itself Numba optimises and emits every function, then again inside each of its callers. Here a kernel
called by another is only translated. All but the entry point is then made private to the finished code, which
lets LLVM inline freely and means that one game's code can never be linked to another's by name.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import EnumType
from functools import cache
from types import FunctionType
from typing import Any

from llvmlite.binding import Linkage, create_pass_builder, create_pipeline_tuning_options
from numba import types
from numba.core import compiler, config
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler_lock import global_compiler_lock
from numba.core.registry import cpu_target
from numba.cpython import slicing

from workbench.engine.compiled.plain import as_numbers

ArgumentTypes = tuple[Any, ...]

INLINING_THRESHOLD = 1_000  # four times LLVM's own; more gains nothing
_RESULT_TYPES = {int: types.int64, float: types.float64, bool: types.boolean, None: types.none}
_describe_record = cache(types.Record.__repr__)


class _Translated(JITCodeLibrary):  # type: ignore[misc]
    """One kernel's code, waiting to be linked into an entry point."""

    def finalize(self) -> None:
        self._finalized = True

    def _get_module_for_linking(self) -> Any:
        return self._final_module


class _EntryPoint(JITCodeLibrary):  # type: ignore[misc]
    _linking_libraries: list[Any]

    def finalize(self) -> None:
        needed, waiting = {}, list(self._linking_libraries)
        while waiting:
            library = waiting.pop()
            if library not in needed:
                needed[library] = True
                if isinstance(library, _Translated):
                    waiting += library._linking_libraries
        self._linking_libraries = list(needed)
        super().finalize()

    def _optimize_final_module(self) -> None:
        for function in self._final_module.functions:
            if not function.is_declaration and self.name not in function.name:
                function.linkage = Linkage.internal
        tuning = create_pipeline_tuning_options(speed_level=int(config.OPT))
        tuning.inlining_threshold = INLINING_THRESHOLD
        # Loops here run over a handful of tokens, so preparing a fast lane costs more than it saves.
        tuning.loop_vectorization = tuning.loop_interleaving = tuning.loop_unrolling = tuning.slp_vectorization = False
        passes = create_pass_builder(self._codegen._tm, tuning)
        passes.getModulePassManager().run(self._final_module, passes)


def widen(argument_type: Any) -> Any:
    """Every whole number is passed as 64 bits, so that a kernel is compiled once and not for each width or constant."""
    if isinstance(argument_type, types.Integer | types.IntEnumMember):
        return types.int64
    if isinstance(argument_type, types.BaseTuple):
        return types.BaseTuple.from_types([widen(item) for item in argument_type])
    return types.unliteral(argument_type)


def translate(function: Callable[..., Any], arguments: ArgumentTypes, inline: bool) -> Any:
    """Prepare a function for other kernels to call."""
    context = cpu_target.target_context
    result = _compile(function, arguments, _Translated(context.codegen(), function.__qualname__), inline)
    context.insert_user_function(result.fndesc, result.fndesc, [result.library])
    return result


def compile_entry_point(function: Callable[..., Any], arguments: ArgumentTypes, symbol: str) -> Any:
    """Compile a function for Python to call. `symbol` must differ whenever the code could, even between processes."""
    library = _EntryPoint(cpu_target.target_context.codegen(), symbol)
    library.enable_object_caching()
    return _compile(function, arguments, library)


def _compile(function: Callable[..., Any], arguments: ArgumentTypes, library: Any, inline: bool = False) -> Any:
    flags = compiler.Flags()
    flags.forceinline = inline
    flags.nrt = False  # kernels cannot allocate, and pay nothing for reference counts
    flags.error_model = "numpy"
    flags.boundscheck = bool(config.BOUNDSCHECK)
    flags.release_gil = True
    flags.no_cfunc_wrapper = True
    flags.no_cpython_wrapper = flags.no_compile = isinstance(library, _Translated)
    result_type = _RESULT_TYPES.get(function.__annotations__.get("return", ...))
    function = _prepared(function, library.name)
    with global_compiler_lock, _indexes_from_zero(), _records_described_once():
        return compiler.compile_extra(
            cpu_target.typing_context, cpu_target.target_context, function, arguments, result_type, flags, {}, library
        )


@contextmanager
def _indexes_from_zero() -> Iterator[None]:
    """Letting a negative index count from the end costs a fifth of the speed. Bounds checks report one instead."""
    usual, slicing.fix_index = slicing.fix_index, lambda builder, index, size: index
    try:
        yield
    finally:
        slicing.fix_index = usual


@contextmanager
def _records_described_once() -> Iterator[None]:
    """Numba spells out a record's whole layout for messages that it never shows, which takes a seventh of its time."""
    usual, types.Record.__repr__ = types.Record.__repr__, _describe_record
    try:
        yield
    finally:
        types.Record.__repr__ = usual


def _prepared(function: Callable[..., Any], name: str) -> Callable[..., Any]:
    """A renamed copy that sees IntEnums as plain numbers, since Numba will not let one variable hold both."""
    used = {each: function.__globals__[each] for each in function.__code__.co_names if each in function.__globals__}
    enums = {each: as_numbers(value) for each, value in used.items() if isinstance(value, EnumType)}
    copy = FunctionType(function.__code__, function.__globals__ | enums, name, None, function.__closure__)
    copy.__qualname__ = name
    return copy


def freeze(result: Any) -> Any:
    """A compiled entry point in a form that can be pickled."""
    return result._reduce()


def thaw(frozen: Any) -> Any:
    with global_compiler_lock:
        return compiler.CompileResult._rebuild(cpu_target.target_context, *frozen)


def machine_description() -> str:
    """Everything about this processor and Numba's settings that compiled code depends on."""
    return repr((cpu_target.target_context.codegen().magic_tuple(), config.BOUNDSCHECK, int(config.OPT)))
