"""`native.py` overrides parts of Numba. If Numba stops using one, kernels still run, so only these would notice."""

import numba
import numpy as np
import pytest
from llvmlite.binding import Linkage
from numba.core.codegen import JITCodeLibrary

from workbench.engine.compiled import native
from workbench.engine.compiled.kernel import kernel

NUMBERS = np.arange(3)


@kernel
def item(numbers, index: int) -> int:
    return numbers[index]


def read(numbers, index: int, record) -> int:
    return item(numbers, index) + record.bonus


RECORD = np.zeros(1, [("bonus", np.int64)])[0]
TYPES = tuple(map(numba.typeof, (NUMBERS, 0, RECORD)))
OVERRIDES = [
    (library, name)
    for library in (native._Translated, native._EntryPoint)
    for name, method in vars(library).items()
    if callable(method) and not name.startswith("__")
]


@pytest.fixture(scope="module")
def compiled():
    """An entry point, and what was called in making it."""
    called = set()

    def noted(key, function):
        return lambda *arguments: called.add(key) or function(*arguments)

    with pytest.MonkeyPatch.context() as patch:
        for library, name in OVERRIDES:
            patch.setattr(library, name, noted((library, name), getattr(library, name)))
        patch.setattr(native, "_describe_record", noted("describe", native._describe_record))
        return native.compile_entry_point(read, TYPES, "test_of_overrides"), called


@pytest.mark.slow
def test_numba_has_and_calls_all_that_is_overridden(compiled):
    assert all(hasattr(JITCodeLibrary, name) for _, name in OVERRIDES)
    assert compiled[1] == {*OVERRIDES, "describe"}


def test_a_negative_index_does_not_count_from_the_end(compiled):
    assert compiled[0].entry_point(NUMBERS, 2, RECORD) == 2
    with pytest.raises(IndexError):
        compiled[0].entry_point(NUMBERS, -1, RECORD)


def test_only_the_entry_point_can_be_linked_to(compiled):
    defined = [each for each in compiled[0].library._final_module.functions if not each.is_declaration]
    assert all("test_of_overrides" in each.name or each.linkage == Linkage.internal for each in defined)
