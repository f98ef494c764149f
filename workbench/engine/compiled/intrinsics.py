"""What kernels need and Numba does not offer: a jump table, copying part of a record, and calling foreign code."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from llvmlite import ir
from numba import from_dtype, types
from numba.core import cgutils, config
from numba.extending import intrinsic

from workbench.language.records import Record, dtype_of

_LEADING_RECORDS = 2


def switch(cases: dict[int, Any]) -> Callable[..., int]:
    """A function `(record, record, case, numbers)` that calls that case's kernel with as many numbers as it takes."""
    arities = {case: kernel.function.__code__.co_argcount - _LEADING_RECORDS for case, kernel in cases.items()}

    def call_in_python(first: Any, second: Any, case: int, numbers: Any) -> int:
        return int(cases[case](first, second, *numbers[: arities[case]]) or 0)

    def call(typing_context: Any, first: Any, second: Any, case: Any, numbers: Any) -> Any:
        targets = {n: cases[n].translation((first, second, *[types.int64] * arity)) for n, arity in arities.items()}

        def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            result = cgutils.alloca_once_value(builder, context.get_constant(types.int64, 0))
            operands = cgutils.unpack_tuple(builder, values[3])
            done = builder.append_basic_block("done")
            table = builder.switch(values[2], done)
            for number, target in targets.items():
                block = builder.append_basic_block("case")
                table.add_case(number, block)
                builder.position_at_end(block)
                context.add_linking_libs([target.library])
                arguments = [*values[:_LEADING_RECORDS], *operands[: arities[number]]]
                answer = context.call_internal(builder, target.fndesc, target.signature, arguments)
                if target.signature.return_type != types.none:
                    builder.store(context.cast(builder, answer, target.signature.return_type, types.int64), result)
                builder.branch(done)
            builder.position_at_end(done)
            return builder.load(result)

        return types.int64(first, second, types.int64, numbers), generate

    jump: Any = call_in_python if config.DISABLE_JIT else intrinsic(call)
    jump.cases, jump.arities = cases, arities  # for `plain.py`
    return jump  # type: ignore[no-any-return]


def prefix_copier(record: type[Record], array: str) -> Callable[[Any, Any, int], None]:
    """A function `(target, source, items)` that copies the fields before an array, and that many of its items.

    Records are sized for the largest packs, so most of such an array is unused.
    """
    fields: Any = dtype_of(record).fields
    field, offset = fields[array]
    item_bytes = field.base.itemsize

    def copy_in_python(target: Any, source: Any, items: int) -> None:
        names = target.dtype.names
        for name in names[: names.index(array)]:
            target[name] = np.copy(source[name])
        target[array][:items] = source[array][:items]

    def copy(typing_context: Any, target: Any, source: Any, items: Any) -> Any:
        def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            size = builder.add(values[2].type(offset), builder.mul(values[2], values[2].type(item_bytes)))
            cgutils.raw_memcpy(builder, values[0], values[1], size, 1)
            return context.get_dummy_value()

        return types.none(target, source, types.int64), generate

    return copy_in_python if config.DISABLE_JIT else intrinsic(copy)


def foreign_caller(helpers: Sequence[Any]) -> Callable[[int, Any, Any, int], int]:
    """A function `(address, record, record, number)` that calls the machine code at that address.

    The code is given the records, a table of the helpers' addresses, and the number. A helper is called as Numba
    calls any function: with somewhere to put its result and any exception, and then its own arguments.
    """

    def call(typing_context: Any, address: Any, first: Any, second: Any, number: Any) -> Any:
        targets = [helper.translation(_argument_types(helper.function)) for helper in helpers]

        def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            context.add_linking_libs([target.library for target in targets])
            functions = (context.declare_function(builder.module, target.fndesc) for target in targets)
            addresses = ir.Constant.literal_array([function.bitcast(cgutils.voidptr_t) for function in functions])
            arguments = [*values[1:3], cgutils.global_constant(builder, "helpers", addresses), values[3]]
            shape = ir.FunctionType(values[3].type, [argument.type for argument in arguments])
            return builder.call(builder.inttoptr(values[0], shape.as_pointer()), arguments)

        return types.int64(types.int64, first, second, types.int64), generate

    return intrinsic(call)  # type: ignore[no-any-return]


def _argument_types(function: Any) -> tuple[Any, ...]:
    hints = (hint for name, hint in function.__annotations__.items() if name != "return")
    return tuple(types.int64 if hint is int else from_dtype(dtype_of(hint)) for hint in hints)
