"""Flat NumPy records declared as annotated classes, so that their fields are named, documented and type-checked."""

import mmap
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar, cast, get_args, get_type_hints

import numpy as np

# Whole numbers are all signed: Numba turns a mix of signed and unsigned into a float.
Flag = Annotated[bool, np.bool_]  # not in arrays, which Numba refuses
Int8 = Annotated[int, np.int8]
Int16 = Annotated[int, np.int16]
Int32 = Annotated[int, np.int32]
Int64 = Annotated[int, np.int64]
Real = Annotated[float, np.float64]
Float32 = Annotated[float, np.float32]

_LARGE = 1 << 18  # bytes
NONE = -1  # no token, no area, nobody


@dataclass(frozen=True)
class Length:
    """Fixes the size of an array field: `scores: Annotated[list[Int32], Length(6)]`."""

    items: int


class Record:
    """Base of record declarations. Instances come from `allocate`, and are NumPy records."""


_NUMPYS_NAMES = frozenset(dir(np.void))


class _Fields(np.void):  # type: ignore[misc]
    """Fields as attributes. `np.record` is several times slower, since it makes a new view of whatever it gives."""

    def __getattribute__(self, name: str) -> Any:
        if name in _NUMPYS_NAMES:
            return np.void.__getattribute__(self, name)
        try:
            return self[name]
        except (ValueError, IndexError):
            raise AttributeError(f"this record has no field `{name}`") from None

    def __setattr__(self, name: str, value: Any) -> None:
        if name not in (self.dtype.fields or ()):
            raise AttributeError(f"this record has no field `{name}`")
        self[name] = value


R = TypeVar("R", bound=Record)

_dtypes: dict[type[Record], np.dtype[Any]] = {}
_declarations: dict[np.dtype[Any], type[Record]] = {}


def dtype_of(declaration: type[Record]) -> np.dtype[Any]:
    if declaration not in _dtypes:
        dtype = _with_attributes(_layout(declaration))
        if (twin := _declarations.setdefault(dtype, declaration)) is not declaration:
            raise TypeError(f"{declaration} has the very fields of {twin}, so kernels could not tell them apart")
        _dtypes[declaration] = dtype
    return _dtypes[declaration]


def _layout(hint: Any) -> np.dtype[Any]:
    if isinstance(hint, type) and issubclass(hint, Record):
        fields = get_type_hints(hint, include_extras=True)
        if hidden := [name for name in fields if name in _NUMPYS_NAMES]:
            raise TypeError(f"{hint.__name__}.{hidden[0]} would be hidden by NumPy's own `{hidden[0]}`; rename it")
        return np.dtype([(name, _layout(field)) for name, field in fields.items()], align=True)
    python_type, storage = get_args(hint)
    if isinstance(storage, Length):
        return np.dtype((_layout(get_args(python_type)[0]), (storage.items,)))
    return cast("np.dtype[Any]", np.dtype(storage))


def _with_attributes(layout: Any) -> Any:
    """The same layout, with fields as attributes at every level. NumPy would misalign records nested directly."""
    if layout.subdtype:
        return np.dtype((_with_attributes(layout.base), layout.shape))
    if not layout.names:
        return layout
    formats, offsets = zip(
        *((_with_attributes(field), offset) for field, offset in layout.fields.values()), strict=True
    )
    fields: Any = {"names": layout.names, "formats": formats, "offsets": offsets, "itemsize": layout.itemsize}
    return np.dtype((_Fields, np.dtype(fields)))


def declaration_of(value: object) -> type[Record] | None:
    """The class that declares a record, or the records of an array."""
    dtype = getattr(value, "dtype", None)
    return None if dtype is None else _declarations.get(dtype)


def allocate(declaration: type[R]) -> R:
    """A new record with every field zero."""
    return allocate_many(declaration, 1)[0]


def allocate_many(declaration: type[R], count: int) -> list[R]:
    """Large records are mostly empty, so they get fresh pages, which cost neither time nor memory until written to."""
    size = count * dtype_of(declaration).itemsize
    return cast(
        "list[R]", (fresh_pages(size) if size >= _LARGE else np.zeros(size, np.uint8)).view(dtype_of(declaration))
    )


def fresh_pages(size: int) -> Any:
    """Zero bytes that go back to the system when they are freed. A thread's heap would keep them."""
    return np.frombuffer(mmap.mmap(-1, max(size, 1), access=mmap.ACCESS_COPY), np.uint8)[:size]


def allocate_aligned(declaration: type[R], count: int) -> list[R]:
    """Starting on a cache line, which vector instructions are quicker for."""
    return cast("list[R]", fresh_pages(count * dtype_of(declaration).itemsize).view(dtype_of(declaration)))


def duplicate(record: R) -> R:
    """An independent copy, for use outside kernels."""
    return cast("R", np.frombuffer(bytearray(cast("Any", record).tobytes()), cast("Any", record).dtype)[0])
