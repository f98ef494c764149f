"""Compiles ways across a board: neighbours, steps, lines and connected spaces."""

from collections.abc import Callable
from contextlib import contextmanager

from workbench.language.games.assembler import Label, Operand
from workbench.language.games.boards import DIRECTIONS
from workbench.language.games.compile_things import Loop, push_if_new, rows_of, without_repeats
from workbench.language.games.compiler import STREAMS, Compiler, Span, Stream, handles
from workbench.language.games.forms import Form
from workbench.language.games.layout import Op, Zone
from workbench.language.syntax import Variable


def neighbours(c: Compiler, spaces: Stream) -> Stream:
    @contextmanager
    def numbers() -> Loop:
        with spaces() as (space, skip):
            yield c.load(space + Zone.NUMBER), skip

    rows = [[other.addresses[owner] for other in space.adjacent] for _, space, owner in c.book.game.zones]
    return rows_of(c, numbers, [[], [], *rows])


@handles(STREAMS, "around")
def _around(c: Compiler, source: Form) -> Stream:
    found = neighbours(c, c.stream(source["of"]))
    return c.over(without_repeats(c, found)) if source["of"].many else found


def stepping(c: Compiler, direction: Operand) -> Callable[[Operand], Operand]:
    """From a space to the next in a direction. A name that is no direction leads nowhere."""
    zones = c.book.game.zones

    def row(way: str) -> int:
        steps = (space.towards[way].addresses[owner] if way in space.towards else 0 for _, space, owner in zones)
        return c.code.table((0, 0, *steps))

    rows = [row(""), *map(row, DIRECTIONS), row("")]
    start = c.code.look_up(rows, _at_most(c, direction, len(rows) - 1))
    return lambda space: c.code.get(Op.DATA, c.code.sum(start, c.load(space + Zone.NUMBER)))


@handles(STREAMS, "line")
def _line(c: Compiler, source: Form) -> Stream:
    """Whole lines are tables, so that finding a space need not wait for the one before."""
    code, start, direction = c.code, c.value(source["from"]), c.value(source["direction"])
    rows = [code.table(_places_in_lines(c, way)) for way in ("", *DIRECTIONS, "")]
    row = code.look_up(rows, _at_most(c, direction, len(rows) - 1))
    can_wrap = any(getattr(area.spec, "wraps", False) for area in c.book.game.areas.values())

    @contextmanager
    def loop() -> Loop:
        at, done = code.get(Op.DATA, code.sum(row, c.load(start + Zone.NUMBER))), Label()
        skip = code.mark()
        space = code.get(Op.DATA, at)
        code.copy(at + 1, at)
        code.jump_if(space, "==", 0, done)
        if can_wrap:
            code.jump_if(space, "==", start, done)
        yield space, skip
        code.jump(skip)
        code.mark(done)

    return loop


def _places_in_lines(c: Compiler, way: str) -> list[int]:
    """For each zone, where the spaces beyond it are listed. A line ends with 0, and a ring is listed twice over."""
    zones, places = c.book.game.zones, dict[int, int]()
    ahead = {space.addresses[own]: space.towards[way].addresses[own] for _, space, own in zones if way in space.towards}
    followers = set(ahead.values())
    for first in sorted(ahead, key=followers.__contains__):
        if first not in places:
            line = [first]
            while line[-1] in ahead and ahead[line[-1]] != first:
                line.append(ahead[line[-1]])
            start = c.code.table((*line, *(line if line[-1] in ahead else ()), 0))
            places |= {address: start + steps for steps, address in enumerate(line, 1)}
    return [0, 0, *(places.get(space.addresses[owner], 0) for _, space, owner in zones)]


def _at_most(c: Compiler, number: Operand, most: int) -> Operand:
    return min(number, most) if isinstance(number, int) else c.code.get(Op.SMALLER, number, most)


@handles(STREAMS, "connected")
def _connected(c: Compiler, source: Form) -> Stream:
    code, found = c.code, c.gathered(c.stream(source["to"]))
    cursor, space, done = code.copy(found.start), code.slots(), Label()
    again = code.mark()
    code.jump_if(cursor, ">=", code.get(Op.TOP), done)
    code.emit(Op.PEEK, cursor, into=space)
    code.copy(cursor + 1, cursor)
    c.bound[reached := Variable(source.type, "")] = space
    with neighbours(c, c.stream(reached))() as (other, skip):
        c.bound[source.meaning] = other
        c.branch(source["where"], False, skip)
        push_if_new(c, found.start, other)
    code.jump(again)
    code.mark(done)
    return c.over(Span(found.start, code.get(Op.TOP)))
