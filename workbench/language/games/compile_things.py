"""Compiles selectors and lists, as loops that make a list only when they must."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from workbench.language.games.assembler import Label, Operand
from workbench.language.games.boards import Area
from workbench.language.games.compiler import STREAMS, TRUTHS, VALUES, Compiler, Span, Stream, handles
from workbench.language.games.forms import Defined, Form, Pick, key_of
from workbench.language.games.layout import SEATS, Cell, Op, Piece, Zone
from workbench.language.games.pieces import SECTIONS
from workbench.language.syntax import Count, Exists, Literal, Value, Variable

Loop = Iterator[tuple[Operand, Label]]
_LOWEST = -(1 << 31)


def plain(value: Any) -> Any:
    return plain(value.body) if isinstance(value, Defined) else value


def _is_narrowed(pick: Pick) -> bool:
    return any((pick.where, pick.prefer, pick.most, pick.least, pick.order, pick.as_long_as, pick.amount))


def _needs_sorting_out(c: Compiler, source: Form) -> bool:
    return source.type in SECTIONS.values() and any(SECTIONS[kind.section] != source.type for kind in c.book.game.kinds)


def whole_zone(c: Compiler, things: Any) -> Value | None:
    """The one zone whose pieces these are, if they are all of them."""
    if isinstance(things := plain(things), Pick) and not _is_narrowed(things):
        source = plain(things.source)
        if isinstance(source, Pick) and source.pick == "every":
            return whole_zone(c, source)
        if key_of(source) == "pieces_in" and not source["zones"].many and not _needs_sorting_out(c, source):
            return source["zones"]  # type: ignore[no-any-return]
    return None


@contextmanager
def pieces_of(c: Compiler, zone: Operand) -> Loop:
    piece, skip = c.code.copy(zone), Label()
    c.code.jump(skip)
    again = c.code.mark()
    yield piece, skip
    c.code.mark(skip)
    c.code.emit(Op.FOLLOW, piece + Piece.NEXT, into=piece, jump=again)


@handles(STREAMS, "pieces_in")
def _pieces_in(c: Compiler, source: Form) -> Stream:
    zones = c.stream(source["zones"])

    @contextmanager
    def loop() -> Loop:
        with zones() as (zone, _), pieces_of(c, zone) as (piece, skip):
            if _needs_sorting_out(c, source):  # a card is known from a die, even facedown
                fits = (0, *(int(SECTIONS[kind.section] == source.type) for kind in c.book.game.kinds))
                c.code.jump_if(c.code.look_up(fits, c.load(piece + Piece.KIND)), "==", 0, skip)
            yield piece, skip

    return loop


def players_from(c: Compiler, first: Operand, backwards: Operand = 0) -> Span:
    start = c.code.get(Op.TOP)
    c.code.emit(Op.PLAYERS, first, backwards)
    return Span(start, c.code.get(Op.TOP))


def starting_player(c: Compiler) -> Operand:
    """Whoever's turn it is or, between turns, the first player."""
    first = c.load(Cell.ACTIVE)
    with c.code.when(c.load(Cell.IN_TURN), "==", 0):
        c.code.emit(Op.LOAD, Cell.FIRST_PLAYER, into=first)
    return first


@handles(STREAMS, "players")
def _players(c: Compiler, source: Form) -> Stream:
    if source["from"] is not None:
        return c.over(players_from(c, c.value(source["from"])))
    return c.over(players_from(c, c.load(Cell.ACTIVE) if source.meaning else starting_player(c)))


@handles(STREAMS, "numbers")
def _numbers(c: Compiler, source: Form) -> Stream:
    first, last = c.value(source["from"]), c.value(source["to"])
    return lambda: c.code.counting(first, last)


@handles(STREAMS, "fixed_list")
def _fixed_list(c: Compiler, source: Form) -> Stream:
    return c.over_table(source.meaning)


@handles(STREAMS, "list")
def _list(c: Compiler, source: Form) -> Stream:
    """Each item's loop goes to the one body and back, so nothing is listed, and a search can stop early."""
    code, items = c.code, [plain(each) for each in source["items"]]
    if all(isinstance(each, Literal) and (each.value or not each.type.plural) for each in items):
        return c.over_table([int(each.value) for each in items])
    streams = list(map(c.stream, items))

    @contextmanager
    def loop() -> Loop:
        item, which, body, skip, done, onward = code.slots(), code.slots(), Label(), Label(), Label(), []
        for number, stream in enumerate(streams):
            with stream() as (thing, following):
                code.copy(thing, item)
                code.copy(number, which)
                code.jump(body)
                onward.append(following)
        code.jump(done)
        code.mark(body)
        yield item, skip
        code.mark(skip)
        for number, following in enumerate(onward[:-1]):
            code.jump_if(which, "==", number, following)
        code.jump(onward[-1])
        code.mark(done)

    return loop


def zones_of(c: Compiler, areas: list[Area]) -> Stream:
    """Each player's in turn from the active player, and then the shared ones."""
    rows = [
        [space.addresses[player] for area in areas if area.is_each_players == bool(player) for space in area.spaces]
        for player in range(SEATS)
    ]
    if not rows[1]:
        return c.over_table(rows[0])
    start = c.code.get(Op.TOP)
    c.code.emit(Op.PLAYERS, c.load(Cell.ACTIVE))
    c.code.emit(Op.PUSH, 0)
    return rows_of(c, c.over(Span(start, c.code.get(Op.TOP))), rows)


def rows_of(c: Compiler, numbers: Stream, rows: list[list[int]]) -> Stream:
    starts = [c.code.table(row) for row in rows]

    @contextmanager
    def loop() -> Loop:
        with numbers() as (number, _):
            ends = (start + len(row) for start, row in zip(starts, rows, strict=True))
            with c.over_numbers(c.code.look_up(starts, number), c.code.look_up(ends, number))() as found:
                yield found

    return loop


@handles(STREAMS, "anywhere", "in_play")
def _anywhere(c: Compiler, source: Form) -> Stream:
    return zones_of(
        c, [area for area in c.book.game.areas.values() if source.word.key == "anywhere" or area.spec.in_play]
    )


@handles(STREAMS, "board")
def _board(c: Compiler, source: Any) -> Stream:
    area, spaces = source.word.meaning
    if not area.is_each_players:
        return c.over_table([space.addresses[0] for space in spaces])
    rows = [[space.addresses[player] for space in spaces] for player in range(SEATS)]
    return rows_of(c, c.stream(source["of"]), rows)


def without_repeats(c: Compiler, stream: Stream) -> Span:
    start = c.code.get(Op.TOP)
    with stream() as (item, _):
        push_if_new(c, start, item)
    return Span(start, c.code.get(Op.TOP))


def push_if_new(c: Compiler, start: Operand, item: Operand) -> None:
    with c.code.when(c.code.get(Op.FIND, start, c.code.get(Op.TOP), item), "==", 0):
        c.code.emit(Op.PUSH, item)


@handles(
    STREAMS,
    "zone",
    "owner",
    "location",
    "counter",
    "attribute",
    "next_player",
    "previous_player",
    "kind",
    "role",
    "its_space",
)
def _mapped(c: Compiler, form: Form) -> Stream:
    """A word about one thing, given several."""
    things, *others = form.arguments
    source, item = c.stream(things), Variable(things.type, "")

    @contextmanager
    def loop() -> Loop:
        with source() as (thing, skip):
            c.bound[item] = thing
            result = c.value(replace(form, arguments=(item, *others), gives_many=False))
            c.code.jump_if(result, "==", 0, skip)
            yield result, skip

    return loop if form.word.key in ("zone", "its_space") else c.over(without_repeats(c, loop))


def bind(c: Compiler, name: Variable, value: Value) -> None:
    c.bound[name] = c.listing(value) if name.many else c.code.copy(c.value(value))


@handles(STREAMS, "within")
def _within(c: Compiler, form: Form) -> Stream:
    holders = c.stream(form["things"])

    @contextmanager
    def loop() -> Loop:
        with holders() as (holder, _):
            c.bound[form["item"]] = holder
            with c.stream(form["found"])() as found:
                yield found

    return loop


@handles(STREAMS, "with")
def _with(c: Compiler, form: Form) -> Stream:
    bind(c, form["name"], form["be"])
    return c.stream(form["then"])


@handles(STREAMS, "if_value")
def _if(c: Compiler, form: Form) -> Stream:
    if (known := c.constant(form["condition"])) is not None:
        return c.stream(form["then" if known else "else"])
    start, otherwise, done = c.code.slots(), Label(), Label()
    c.branch(form["condition"], False, otherwise)
    for things, label in ((form["then"], otherwise), (form["else"], done)):
        c.code.copy(c.gathered(c.stream(things)).start, start)
        c.code.jump(done)
        c.code.mark(label)
    return c.over(Span(start, c.code.get(Op.TOP)))


def candidates(c: Compiler, pick: Pick) -> Stream:
    """All that qualify, in order."""
    source = c.stream(pick.source)

    @contextmanager
    def filtered() -> Loop:
        done = Label()
        with source() as (item, skip):
            c.bound[pick.item] = item
            if pick.as_long_as:
                c.branch(pick.as_long_as, False, done)
            for test in pick.where:
                c.branch(test, False, skip)
            yield item, skip
        c.code.mark(done)

    stream: Stream = filtered if pick.where or pick.as_long_as else source
    if pick.prefer:
        stream = c.over(ranked(c, stream, pick.item, Op.BEST, lambda: _preference(c, pick.prefer)))
    if measure := pick.most or pick.least:
        stream = c.over(ranked(c, stream, pick.item, Op.BEST, lambda: signed(c, c.value(measure), bool(pick.least))))
    if pick.order:
        stream = c.over(ranked(c, stream, pick.item, Op.SORT, lambda: signed(c, c.value(pick.order), pick.is_rising)))
    return stream


def signed(c: Compiler, number: Operand, is_negated: bool) -> Operand:
    return c.code.get(Op.MINUS, 0, number) if is_negated else number


def _preference(c: Compiler, tests: tuple[Value, ...]) -> Operand:
    """Each test outweighs all those after it. It is added rather than branched on, which machine code is quicker at."""
    merit = _truth(c, tests[0])
    for test in tests[1:30]:
        merit = c.code.sum(c.code.sum(merit, merit), _truth(c, test))
    return merit


def _truth(c: Compiler, test: Any) -> Operand:
    if key_of(test := plain(test)) != "if_value":
        return c.flag(lambda no: c.branch(test, False, no))
    result, otherwise, done = c.code.slots(), Label(), Label()
    c.branch(test["condition"], False, otherwise)
    for value, label in ((test["then"], otherwise), (test["else"], done)):
        c.code.copy(_truth(c, value), result)
        c.code.jump(done)
        c.code.mark(label)
    return result


def ranked(c: Compiler, stream: Stream, name: Variable, op: Op, measure: Callable[[], Operand]) -> Span:
    """`op` is `BEST` or `SORT`."""
    start, best = c.code.get(Op.TOP), c.code.copy(_LOWEST) if op == Op.BEST else None
    with stream() as (item, _):
        c.bound[name] = item
        c.code.emit(Op.BEST if best else Op.PUSH_PAIR, item, measure(), start, into=best)
    if not best:
        c.code.emit(Op.SORT, start)
    return Span(start, c.code.get(Op.TOP))


@handles(STREAMS, "Pick")
def _pick(c: Compiler, pick: Pick) -> Stream:
    code, stream = c.code, candidates(c, pick)
    if pick.pick == "every":
        return stream
    amount = code.get(Op.LARGER, c.optional(pick.amount, 1), 0)
    start, end = vars(c.gathered(stream)).values()
    if pick.pick == "random":
        code.emit(Op.SAMPLE, start, end, amount)
        return c.over(Span(start, code.get(Op.TOP)))
    kept = code.get(Op.SMALLER, code.get(Op.MINUS, end, start), amount)
    return c.over(
        Span(start, code.sum(start, kept)) if pick.pick == "first" else Span(code.get(Op.MINUS, end, kept), end)
    )


@handles(VALUES, "Pick")
def _one(c: Compiler, pick: Pick) -> Operand:
    if pick.pick != "random" and (zone := whole_zone(c, pick)):
        return c.load(c.value(zone) + (Zone.FIRST if pick.pick == "first" else Zone.LAST))
    result, done = c.code.copy(0), Label()
    with c.code.scope():
        with (_pick if pick.pick == "random" else candidates)(c, pick)() as (item, _):
            c.code.copy(item, result)
            if pick.pick == "first":
                c.code.jump(done)
        c.code.mark(done)
    return result


@handles(VALUES, "Count")
def _count(c: Compiler, count: Count) -> Operand:
    if zone := whole_zone(c, count.things):
        return c.load(c.value(zone) + Zone.COUNT)
    result = c.code.copy(0)
    with c.code.scope(), c.stream(count.things)():
        c.code.copy(result + 1, result)
    return result


def is_any(c: Compiler, things: Any, test: Callable[[Operand, Label], object] = lambda item, skip: None) -> Operand:
    """Whether the test lets any of them through."""
    result, done = c.code.copy(0), Label()
    with c.code.scope():
        with c.stream(things)() as (item, skip):
            test(item, skip)
            c.code.copy(1, result)
            c.code.jump(done)
        c.code.mark(done)
    return result


@handles(TRUTHS, "Exists")
def _count_if_at_hand(c: Compiler, exists: Exists) -> Operand | None:
    return c.load(c.value(zone) + Zone.COUNT) if (zone := whole_zone(c, exists.things)) else None


@handles(VALUES, "Exists")
def _exists(c: Compiler, exists: Exists) -> Operand:
    return is_any(c, exists.things)


def require_among(c: Compiler, thing: Operand, things: Any, no: Label) -> None:
    """Jump unless it is one of them. A plain selector is tested without going over anything."""
    things = plain(things)
    if not things.many:
        c.code.jump_if(thing, "!=", c.value(things), no)
    elif key_of(things) == "anywhere":
        c.code.jump_if(thing, "<=", Cell.GONE, no)
    elif key_of(things) == "board" and not things.arguments:
        c.code.jump_if(c.about_zone(thing, lambda area, *_: int(area is things.word.meaning[0])), "==", 0, no)
    elif key_of(things) == "pieces_in" and not _needs_sorting_out(c, things):
        require_among(c, c.load(thing + Piece.ZONE), things["zones"], no)
    elif isinstance(things, Pick) and things.pick == "every" and not _is_narrowed(replace(things, where=())):
        require_among(c, thing, things.source, no)
        c.bound[things.item] = thing
        for test in things.where:
            c.branch(test, False, no)
    else:
        c.code.jump_if(is_any(c, things, lambda item, skip: c.code.jump_if(item, "!=", thing, skip)), "==", 0, no)


@handles(VALUES, "fold")
def _fold(c: Compiler, fold: Form) -> Operand:
    code = c.code
    result, seen = code.copy(0), code.copy(0)
    with code.scope():
        stream = c.stream(fold["things"])
        start = code.get(Op.TOP) if fold.meaning == "different" else 0
        with stream() as (item, skip):
            c.bound[fold["item"]] = item
            number = c.value(fold["value"])
            if fold.meaning == "different":
                if fold["value"].type.plural:
                    code.jump_if(number, "==", 0, skip)
                push_if_new(c, start, number)
            elif fold.meaning == "total":
                code.emit(Op.PLUS, result, number, into=result)
            else:
                with code.when(seen, "!=", 0):
                    code.jump_if(number, "<=" if fold.meaning == "highest" else ">=", result, skip)
                code.copy(number, result)
                code.copy(1, seen)
        if fold.meaning == "different":
            code.emit(Op.MINUS, code.get(Op.TOP), start, into=result)
    return result
