"""Writes one function of LLVM's assembly language, which works on a position. Every number in it has 64 bits."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from workbench.engine.yaml_games.kernels.records import Position
from workbench.engine.yaml_games.kernels.running import HELPERS
from workbench.language.games.layout import Rules
from workbench.language.records import dtype_of

Number = int | str  # a constant, or the name of a value

CONTEXT = "ptr %position, ptr %rules, ptr %helpers"
# Saying that these never overlap lets LLVM keep a cell in a register while a list is built.
_REGIONS = {"table.cells": "!tbaa !4", "machine.stack": "!tbaa !5", "numbers": "!invariant.load !0"}
_ELSEWHERE = "!tbaa !6"
METADATA = """
!0 = !{}
!1 = !{!"cells", !7}
!2 = !{!"stack", !7}
!3 = !{!"rest", !7}
!4 = !{!1, !1, i64 0}
!5 = !{!2, !2, i64 0}
!6 = !{!3, !3, i64 0}
!7 = !{!"position"}
!8 = !{!"branch_weights", i32 1, i32 2000}
"""
_RARELY = ", !prof !8"


@cache
def _field(path: str) -> tuple[str, int, int, int]:
    """Its record, its offset, its bits, and the bytes from one item to the next if it is within an array."""
    record, name = (Rules, "%rules") if path == "numbers" else (Position, "%position")
    dtype: Any = dtype_of(record)
    offset = stride = 0
    for part in path.split("."):
        dtype, more = dtype.fields[part]
        dtype, offset, stride = dtype.base, offset + more, dtype.base.itemsize if dtype.shape else stride
    return name, offset, 8 * dtype.itemsize, stride


class Writer:
    def __init__(self) -> None:
        self.lines: list[str] = []
        self._names = 0

    def say(self, line: str) -> None:
        self.lines.append(line)

    def value(self, instruction: str) -> str:
        self._names += 1
        self.say(f"%v{self._names} = {instruction}")
        return f"%v{self._names}"

    def do(self, operation: str, a: Number, b: Number) -> str:
        return self.value(f"{operation} i64 {a}, {b}")

    def add(self, a: Number, b: Number) -> Number:
        return a if b == 0 else b if a == 0 else self.do("add nsw", a, b)

    def test(self, a: Number, relation: str, b: Number) -> str:
        return self.do(f"icmp {relation}", a, b)

    def pick(self, test: str, a: Number, b: Number) -> str:
        return self.value(f"select i1 {test}, i64 {a}, i64 {b}")

    def get(self, register: str) -> str:
        return self.value(f"load i64, ptr %{register}")

    def set(self, register: str, number: Number) -> None:
        self.say(f"store i64 {number}, ptr %{register}")

    def _pointer(self, path: str, index: Number = 0) -> str:
        record, offset, _, stride = _field(path)
        if isinstance(index, int):
            return self.value(f"getelementptr inbounds i8, ptr {record}, i64 {offset + index * stride}")
        return self.value(f"getelementptr inbounds [{stride} x i8], ptr {self._pointer(path)}, i64 {index}")

    def load(self, path: str, index: Number = 0) -> str:
        """A field of the position, such as `machine.top`, or one of the rules' `numbers`."""
        bits = _field(path)[2]
        found = self.value(f"load i{bits}, ptr {self._pointer(path, index)}, {_REGIONS.get(path, _ELSEWHERE)}")
        return self._widened(found, bits)

    def store(self, path: str, number: Number, index: Number = 0) -> None:
        bits = _field(path)[2]
        narrow = number if bits == 64 or isinstance(number, int) else self.value(f"trunc i64 {number} to i{bits}")
        self.say(f"store i{bits} {narrow}, ptr {self._pointer(path, index)}, {_REGIONS.get(path, _ELSEWHERE)}")

    def _widened(self, value: str, bits: int) -> str:
        return value if bits == 64 else self.value(f"sext i{bits} {value} to i64")

    def help(self, helper: Any, *numbers: Number) -> str:
        """Call one of the kernels in `HELPERS`. Its records are supplied."""
        hints, given = dict(helper.function.__annotations__), iter(numbers)
        result, records = hints.pop("return"), {"position": "%position", "rules": "%rules", "machine": "%machine"}
        arguments = (f"i64 {next(given)}" if hint is int else f"ptr {records[name]}" for name, hint in hints.items())
        at = self.value(f"getelementptr inbounds ptr, ptr %helpers, i64 {HELPERS.index(helper)}")
        function = self.value(f"load ptr, ptr {at}, {_REGIONS['numbers']}")
        self.value(f"call i32 {function}(ptr %result, ptr %exception, {', '.join(arguments)})")
        bits = 8 if result is bool else 64
        return self._widened(self.value(f"load i{bits}, ptr %result"), bits) if result else ""

    def begin(self, registers: list[str]) -> None:
        self.lines += [f"%{name} = alloca i64" for name in ("result", "exception", *registers)]
        self.say(f"%machine = getelementptr inbounds i8, ptr %position, i64 {_field('machine')[1]}")

    def label(self) -> str:
        self._names += 1
        return f"l{self._names}"

    def go_to(self, label: str) -> None:
        self.say(f"br label %{label}")

    def branch(self, test: str, yes: str, no: str, *, is_rare: bool = False) -> None:
        self.say(f"br i1 {test}, label %{yes}, label %{no}{_RARELY * is_rare}")

    def leave_if(self, test: str, label: str, *, is_rare: bool = False) -> None:
        self.branch(test, label, otherwise := self.label(), is_rare=is_rare)
        self.say(f"{otherwise}:")

    @contextmanager
    def when(self, test: str, *, is_rare: bool = False, leaves: bool = False) -> Iterator[None]:
        """`leaves` says that what is written within ends by going elsewhere."""
        self.branch(test, then := self.label(), after := self.label(), is_rare=is_rare)
        self.say(f"{then}:")
        yield
        if not leaves:
            self.go_to(after)
        self.say(f"{after}:")
