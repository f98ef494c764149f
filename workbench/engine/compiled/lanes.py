"""Thirty-two numbers that a kernel adds or multiplies at once, with the processor's vector instructions.

Nothing is fused or reordered, so every computer gets the same result to the last bit.
"""

import operator
from collections.abc import Callable
from typing import Annotated, Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils, config
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

from workbench.language.records import Float32, Length, Record

LANES = 32

Lanes = (
    Any  # a value that only kernels hold. It takes `+`, `-`, `*` and `/`, with another or with a number on its right.
)


class Row(Record):
    """Where lanes are kept."""

    lanes: Annotated[list[Float32], Length(LANES)]


_VECTOR = ir.VectorType(ir.FloatType(), LANES)
_ZEROS = ir.Constant(_VECTOR, None)
_LANES = type("LanesType", (types.Type,), {})("Lanes")


@register_model(type(_LANES))
class _Model(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, numba_type: Any) -> None:
        super().__init__(manager, numba_type, _VECTOR)


def _pick(builder: Any, vector: Any, lanes: list[int]) -> Any:
    return builder.shuffle_vector(vector, vector, ir.Constant(ir.VectorType(ir.IntType(32), len(lanes)), lanes))


def _widened(context: Any, builder: Any, value: Any, numba_type: Any) -> Any:
    if numba_type == _LANES:
        return value
    number = context.cast(builder, value, numba_type, types.float32)
    return _pick(builder, builder.insert_element(_ZEROS, number, ir.IntType(32)(0)), [0] * LANES)


def _define_operator(python: Any, instruction: str) -> None:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return getattr(builder, instruction)(values[0], _widened(context, builder, values[1], signature.args[1]))

    type_callable(python)(lambda context: lambda left, right: _LANES if left == _LANES else None)
    for right in (_LANES, types.Number):
        lower_builtin(python, _LANES, right)(generate)


for _name, _instruction in {"add": "fadd", "sub": "fsub", "mul": "fmul", "truediv": "fdiv"}.items():
    _define_operator(getattr(operator, _name), _instruction)
    _define_operator(getattr(operator, f"i{_name}"), _instruction)


def _operation(result: Any, in_python: Callable[..., Any]) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """Decorates the code generator of an operation on one or two values."""

    def define(write: Callable[..., Any]) -> Any:
        def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            return write(builder, *values) or context.get_dummy_value()

        def of_one(typing_context: Any, first: Any) -> Any:
            return result(first), generate

        def of_two(typing_context: Any, first: Any, second: Any) -> Any:
            return result(first, second), generate

        return in_python if config.DISABLE_JIT else intrinsic(of_one if write.__code__.co_argcount == 2 else of_two)

    return define


@_operation(_LANES, lambda row: row.lanes.copy())
def load(builder: Any, row: Any) -> Any:
    return builder.load(builder.bitcast(row, _VECTOR.as_pointer()), align=4)


@_operation(types.none, lambda row, lanes: np.copyto(row.lanes, lanes))
def store(builder: Any, row: Any, lanes: Any) -> None:
    builder.store(lanes, builder.bitcast(row, _VECTOR.as_pointer()), align=4)


@_operation(types.none, lambda row: row.lanes.fill(0))
def clear(builder: Any, row: Any) -> None:
    builder.store(_ZEROS, builder.bitcast(row, _VECTOR.as_pointer()), align=4)


@_operation(_LANES, lambda gate, lanes: np.where(gate > 0, lanes, np.float32(0)))
def where_positive(builder: Any, gate: Any, lanes: Any) -> Any:
    """Each lane whose gate is above 0, and 0 for the rest."""
    return builder.select(builder.fcmp_ordered(">", gate, _ZEROS), lanes, _ZEROS)


@_operation(_LANES, np.sqrt)
def square_root(builder: Any, lanes: Any) -> Any:
    function = cgutils.get_or_insert_function(
        builder.module, ir.FunctionType(_VECTOR, [_VECTOR]), f"llvm.sqrt.v{LANES}f32"
    )
    return builder.call(function, [lanes])


@_operation(types.float32, lambda lanes: float(lanes.sum()))
def total(builder: Any, lanes: Any) -> Any:
    while half := lanes.type.count // 2:
        low, high = list(range(half)), list(range(half, 2 * half))
        lanes = builder.fadd(_pick(builder, lanes, low), _pick(builder, lanes, high))
    return builder.extract_element(lanes, ir.IntType(32)(0))
