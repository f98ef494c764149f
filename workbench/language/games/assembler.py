"""Collects a game's instructions and tables, and hands out slots and labels for them."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import pairwise

from workbench.inputs.problems import Place, refusal
from workbench.language.games.layout import Frame, Op
from workbench.language.games.limits import MOST_DATA, MOST_INSTRUCTIONS

LARGEST_FRAME = 4_000
_PUSHING = {Op.PUSH, Op.PUSH_PAIR, Op.BEST, Op.PLAYERS, Op.SUBSET, Op.CATCH, Op.SECRET}
_JUMPS = {"==": Op.IF_EQUAL, "!=": Op.IF_UNEQUAL, "<": Op.IF_LESS, "<=": Op.IF_AT_MOST, "in": Op.IF_AMONG}
_JUMPS["not in"] = Op.IF_NOT_AMONG
_NOT_BRANCHES = {Op.CALL, Op.CATCH, Op.SECRET}  # although they have a `jump`
_ENDINGS = {Op.JUMP, Op.RETURN, Op.HALT, Op.FINISH, Op.FAIL}
_JOINED = {Op.LOAD: Op.LOAD_AND_TEST, Op.ATTRIBUTE: Op.ATTRIBUTE_AND_TEST}
# Whether each jumps if its left side is below, at or above its right.
_OUTCOMES = {Op.IF_EQUAL: (0, 1, 0), Op.IF_UNEQUAL: (1, 0, 1), Op.IF_LESS: (1, 0, 0), Op.IF_AT_MOST: (1, 1, 0)}
OPPOSITES = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">", "in": "not in", "not in": "in"}


@dataclass(frozen=True)
class Slot:
    """A slot of the frame, plus a constant. Slot 0 always holds 0."""

    number: int
    plus: int = 0

    def __add__(self, more: int) -> "Slot":
        return Slot(self.number, self.plus + more)

    def after(self, slots: int) -> "Slot":
        return Slot(self.number + slots)


Operand = Slot | int
ABOUT, THIS = Slot(Frame.ABOUT), Slot(Frame.THIS)


class Label:
    address = 0


@dataclass
class Line:
    op: Op
    operands: tuple[Operand, Operand, Operand]
    target: int
    jump: Label | None
    extra: int
    place: Place
    slots: int
    steps: int = 0


class Assembler:
    def __init__(self, place: Place) -> None:
        self.place = place  # in the pack, of what is being compiled
        self.lines: list[Line | Label] = []
        self.numbers: list[int | Label] = [0]
        self._tables: dict[tuple[int | Label, ...], int] = {}
        self._free = self._most = int(Frame.FIELDS)
        self._pushes = 0
        self.emit(Op.HALT)

    def emit(
        self,
        op: Op,
        a: Operand = 0,
        b: Operand = 0,
        c: Operand = 0,
        *,
        into: Slot | None = None,
        jump: Label | None = None,
        extra: int = 0,
    ) -> Line:
        if len(self.lines) > 2 * MOST_INSTRUCTIONS:
            raise self.too_long()
        self._pushes += op in _PUSHING
        self.lines.append(line := Line(op, (a, b, c), into.number if into else 0, jump, extra, self.place, self._free))
        return line

    def too_long(self) -> Exception:
        return refusal(self.place, "The rules are too long here. Simplify them, or share steps through a `trigger`.")

    def get(self, op: Op, a: Operand = 0, b: Operand = 0, c: Operand = 0) -> Slot:
        self.emit(op, a, b, c, into=(result := self.slots()))
        return result

    def address(self, first: Slot, count: int) -> Slot:
        """Where some slots are on the stack."""
        self.emit(Op.ADDRESS, first, into=(result := self.slots()), extra=count)
        return result

    def copy(self, value: Operand, into: Slot | None = None) -> Slot:
        self.emit(Op.COPY, value, into=(into := into or self.slots()))
        return into

    def sum(self, one: Operand, other: Operand) -> Operand:
        """Of parts of an address."""
        if isinstance(other, int):
            return one + other
        return other + one if isinstance(one, int) else self.get(Op.ADD, one, other)

    def look_up(self, table: Iterable[int | Label], index: Operand) -> Operand:
        start = self.table(table)
        found = self.numbers[start + index] if isinstance(index, int) else None
        return found if isinstance(found, int) else self.get(Op.DATA, index + start)

    def table(self, numbers: Iterable[int | Label]) -> int:
        """Where they are among the rules' numbers."""
        if (row := tuple(numbers)) not in self._tables:
            self._tables[row] = len(self.numbers)
            self.numbers += row
        if len(self.numbers) > MOST_DATA:
            raise refusal(self.place, "The game is too large here. Use fewer spaces or kinds of piece.")
        return self._tables[row]

    def slots(self, count: int = 1) -> Slot:
        self._free += count
        self._most = max(self._most, self._free)
        if self._most > LARGEST_FRAME:
            raise self.too_long()
        return Slot(self._free - count)

    def mark(self, label: Label | None = None) -> Label:
        self.lines.append(label := label or Label())
        return label

    def jump(self, label: Label) -> None:
        self.emit(Op.JUMP, jump=label)

    def jump_if(self, a: Operand, relation: str, b: Operand, label: Label) -> None:
        if relation in (">", ">="):
            a, relation, b = b, relation.replace(">", "<"), a
        if isinstance(a, int) and isinstance(b, int) and relation in ("==", "!="):
            if (a == b) == (relation == "=="):
                self.jump(label)
        else:
            self.emit(_JUMPS[relation], a, b, jump=label)

    @contextmanager
    def when(self, a: Operand, relation: str, b: Operand) -> Iterator[Label]:
        self.jump_if(a, OPPOSITES[relation], b, done := Label())
        yield done
        self.mark(done)

    @contextmanager
    def counting(self, first: Operand, last: Operand, step: int = 1) -> Iterator[tuple[Slot, Label]]:
        """Gives the number, and a label that skips to the next."""
        number, skip, done = self.copy(first), Label(), Label()
        self.jump_if(number, ">", last, done)
        again = self.mark()
        yield number, skip
        self.mark(skip)
        self.copy(number + step, number)
        self.jump_if(number, "<=", last, again)
        self.mark(done)

    @contextmanager
    def scope(self) -> Iterator[None]:
        """The slots taken and the lists made within are freed at its end, so nothing may jump out of it."""
        free, start, pushes = self._free, len(self.lines), self._pushes
        top = self.slots()
        yield
        if self._pushes != pushes:
            self.lines.insert(start, Line(Op.TOP, (0, 0, 0), top.number, None, 0, self.place, top.number + 1))
            self.emit(Op.RELEASE, top)
        self._free, self._pushes = free, pushes

    @contextmanager
    def script(self, label: Label, number: int) -> Iterator[None]:
        self._free = self._most = int(Frame.FIELDS)
        self.mark(label)
        enter = self.emit(Op.ENTER, extra=number)
        yield
        self.emit(Op.RETURN)
        enter.operands = self._most, 0, 0

    def finished(self) -> list[Line]:
        """Labels have their addresses only after this."""
        lines: list[Line] = []
        for line in _without_needless_catches(self.lines):
            if isinstance(line, Label):
                line.address = len(lines)
            else:
                lines.append(line)
        if len(lines) > MOST_INSTRUCTIONS:
            raise self.too_long()
        for line in lines:  # a jump to a jump goes straight on
            if line.jump and line.op <= Op.NEXT and (landing := lines[line.jump.address]).op == Op.JUMP:
                line.jump = landing.jump
        for line, test in pairwise(lines):
            _join(line, test)
        _count_steps(lines)
        return lines


def _without_needless_catches(lines: list[Line | Label]) -> list[Line | Label]:
    """Breaking out of something in the same script is only a jump."""
    catches, thrown = list[Line](), set[int]()
    for line in lines:
        if isinstance(line, Label):
            catches = [catch for catch in catches if catch.jump is not line]
        elif line.op == Op.CATCH:
            catches.append(line)
        elif line.op == Op.THROW:
            if nearest := next((catch for catch in reversed(catches) if catch.extra == line.extra), None):
                line.op, line.jump = Op.JUMP, nearest.jump
            else:
                thrown.add(line.extra)
    return [line for line in lines if isinstance(line, Label) or line.op != Op.CATCH or line.extra in thrown]


def _join(line: Line, test: Line) -> None:
    """Reading a value and testing it is the commonest pair. The test stays, for whatever jumps to it."""
    result, (left, right, _) = Slot(line.target), test.operands
    if line.op in _JOINED and test.op in _OUTCOMES and (left == result) != (right == result):
        other, outcomes = (right, _OUTCOMES[test.op]) if left == result else (left, _OUTCOMES[test.op][::-1])
        line.op, line.operands, line.jump = _JOINED[line.op], (*line.operands[:2], other), test.jump
        line.extra = sum(jumps << bit for bit, jumps in enumerate(outcomes))


def ways_on(address: int, op: int, jump: int) -> list[int]:
    """The addresses that can come next, within a script. The jump, if there is one, is last."""
    following = [] if op in _ENDINGS else [address + 1 + (op in _JOINED.values())]
    return [*following, jump] if jump and op not in _NOT_BRANCHES else following


def _count_steps(lines: list[Line]) -> None:
    """Counting every instruction would slow machine code, so each branch is taken to go either way half the time."""
    ways = [ways_on(address, line.op, line.jump.address if line.jump else 0) for address, line in enumerate(lines)]
    loops, ahead = {to for address, own in enumerate(ways) for to in own if to <= address}, [0.0] * len(lines)
    for address, line in reversed(list(enumerate(lines))):
        steps = 1 + sum(ahead[to] for to in ways[address]) / max(len(ways[address]), 1)
        if address in loops or line.op == Op.ENTER:
            line.steps = round(steps)
        else:
            ahead[address] = steps
