"""Works out any part of the rules, just as the question that is being asked would, in a game that is being told.

The part is compiled on the spot and run on top of the stack. So it is the real rules that answer, not a copy of them.
"""

from collections.abc import Callable
from copy import copy
from dataclasses import dataclass, field
from functools import lru_cache
from types import SimpleNamespace
from typing import Any

from workbench.engine.compiled.plain import PlainKernels
from workbench.engine.yaml_games.kernels.interpreter import interpret
from workbench.engine.yaml_games.kernels.records import Position
from workbench.language.games.assembler import Label, Line, Operand, Slot
from workbench.language.games.compile_things import bind
from workbench.language.games.compiler import Compiler, Site, Span, Stream
from workbench.language.games.forms import Steps
from workbench.language.games.layout import Cell, Op
from workbench.language.games.program import write_scripts
from workbench.language.games.rulebook import Rulebook
from workbench.language.records import dtype_of
from workbench.language.syntax import Value, Variable

Names = tuple[tuple[Variable, Value | int], ...]  # beyond those that the question has, each with what it stands for

_interpret = PlainKernels(dtype_of(Position), {})[interpret]


class SecretError(Exception):
    """The answer hangs on something that the player who is being asked cannot see."""


@dataclass(frozen=True)
class _Scope:
    bound: dict[Variable, Any]
    hidden_from: dict[Variable, Slot]
    rest: Steps


@dataclass(eq=False)
class _NotingCompiler(Compiler):
    scopes: list[_Scope] = field(default_factory=list)  # of each site
    length: int = 0  # of the game's own instructions

    def site(self, site: Site) -> int:
        self.scopes.append(_Scope(dict(self.bound), dict(self.hidden_from), self.rest))
        return super().site(site)


@lru_cache(maxsize=2)
def compiler_of(book: Rulebook) -> _NotingCompiler:
    """As `compile_game` leaves it, with the same address for every script, table and cell."""
    c, _ = write_scripts(_NotingCompiler, book)
    c.length, c.modifying = len(c.code.finished()), None
    return c


class Inquiry:
    """Each method raises SecretError rather than give a secret away, and leaves the position as it was."""

    def __init__(self, book: Rulebook, position: Any, rules: Any, site: int) -> None:
        self._compiler, self._position, self._rules = compiler_of(book), position, rules
        self._scope = self._compiler.scopes[site - 1]

    @property
    def rest(self) -> Steps:
        """What follows the question in its list of steps."""
        return self._scope.rest

    def passes(self, names: Names, test: Callable[[Compiler, Label], object]) -> bool:
        """Unless the test jumps to the label that it is given."""
        return bool(self._run(names, lambda c: c.flag(lambda no: test(c, no)))[0])

    def value(self, names: Names, value: Value) -> int:
        return self._run(names, lambda c: c.value(value))[0]

    def things(self, names: Names, stream: Callable[[Compiler], Stream]) -> list[int]:
        return self._run(names, lambda c: c.gathered(stream(c)))

    def _run(self, names: Names, write: Callable[[Compiler], Operand | Span]) -> list[int]:
        position, machine, cells = self._position, self._position.machine, self._position.table.cells
        c = copy(self._compiler)
        c.code = code = copy(c.code)
        c.bound, c.hidden_from, c.chosen = dict(self._scope.bound), dict(self._scope.hidden_from), set()
        frame, top, mark = machine.frame, machine.top, machine.mark
        code.lines, code._free, code._most = [], top - frame, top - frame
        for variable, meaning in names:
            c.hidden_from.pop(variable, None)
            if isinstance(meaning, int):
                c.bound[variable] = code.copy(meaning)
            else:
                bind(c, variable, meaning)
        found = write(c)
        results = [code.copy(each) for each in ((found.start, found.end) if isinstance(found, Span) else (found,))]
        code.emit(Op.HALT)
        rules = copy(self._rules)
        rules.instructions = [*rules.instructions[: c.length], *_instructions(code.lines, c.length)]
        kept = copy(position.status), cells[: cells[Cell.END]]
        machine.top, cells[Cell.SECRECY] = frame + code._most, 0
        _interpret(position, rules, c.length)
        is_secret = cells[Cell.SECRECY] >> position.status.to_move + 1 & 1
        position.status, cells[: cells[Cell.END]] = kept
        machine.frame, machine.top, machine.mark = frame, top, mark
        if is_secret:
            raise SecretError
        numbers = [machine.stack[frame + each.number] for each in results]
        return list(machine.stack[numbers[0] : numbers[1]]) if isinstance(found, Span) else numbers


def _instructions(written: list[Line | Label], first: int) -> list[SimpleNamespace]:
    lines: list[Line] = []
    for line in written:
        if isinstance(line, Label):
            line.address = first + len(lines)
        else:
            lines.append(line)
    return list(map(_instruction, lines))


def _instruction(line: Line) -> SimpleNamespace:
    fields = {"op": line.op, "target": line.target, "jump": line.jump.address if line.jump else 0, "extra": line.extra}
    for name, operand in zip("abc", line.operands, strict=True):
        fields[name], fields[f"{name}_plus"] = (
            (operand.number, operand.plus) if isinstance(operand, Slot) else (0, operand)
        )
    return SimpleNamespace(**fields, steps=1)
