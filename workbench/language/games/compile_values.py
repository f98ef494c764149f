"""Compiles the words that stand for one number, truth or thing."""

from functools import partial
from typing import Any

from workbench.inputs.problems import refusal
from workbench.language.games.assembler import Label, Operand
from workbench.language.games.boards import DIRECTIONS, Space
from workbench.language.games.compile_boards import neighbours, stepping
from workbench.language.games.compile_ending import work_out_scores
from workbench.language.games.compile_events import about, modified
from workbench.language.games.compile_things import bind, pieces_of, plain, require_among
from workbench.language.games.compiler import VALUES, Compiler, handles
from workbench.language.games.forms import PIECE, Form, key_of
from workbench.language.games.layout import SEATS, About, Cell, Manner, Op, Piece, Sight, Zone
from workbench.language.games.models import Varying
from workbench.language.games.pieces import Component
from workbench.language.words import PLAYER, Type

NO_WAY = 999
_ARITHMETIC = {
    op.name.lower(): op for op in (Op.PLUS, Op.MINUS, Op.TIMES, Op.DIVIDE, Op.REMAINDER, Op.LARGER, Op.SMALLER)
}
_CELLS = {
    "player_count": Cell.PLAYERS,
    "turn_number": Cell.TURN,
    "round_number": Cell.ROUND,
    "active_player": Cell.ACTIVE,
}


@handles(VALUES, *_ARITHMETIC)
def _arithmetic(c: Compiler, call: Any) -> Operand:
    return c.code.get(_ARITHMETIC[call.word.key], *map(c.value, call.arguments))


@handles(VALUES, *_CELLS)
def _cell(c: Compiler, form: Form) -> Operand:
    return c.load(_CELLS[form.word.key])


def for_these_players(c: Compiler, number: int) -> Operand:
    return c.code.look_up(number.by_players, c.load(Cell.PLAYERS)) if isinstance(number, Varying) else int(number)


@handles(VALUES, "by_players")
def _by_players(c: Compiler, form: Form) -> Operand:
    return for_these_players(c, form.meaning)


@handles(VALUES, "from_table")
def _from_table(c: Compiler, form: Form) -> Operand:
    at = c.code.get(Op.SMALLER, c.code.get(Op.LARGER, c.value(form["at"]), 0), len(form.meaning) - 1)
    return c.code.look_up(form.meaning, at)


@handles(VALUES, "roll_number")
def _roll(c: Compiler, form: Form) -> Operand:
    return c.code.get(Op.ROLL, c.value(form["sides"]))


@handles(VALUES, "counter")
def _counter(c: Compiler, form: Any) -> Operand:
    counter, owner = form.word.meaning, c.value(form["of"]) if form.arguments else 0
    if counter.seen_by != "everyone":
        c.note_secrecy(c.code.get(Op.WITHOUT, c.load(Cell.EVERYONE), owner if counter.seen_by == "owner" else 0))
    return c.load(cell_of(c, form, owner))


def cell_of(c: Compiler, form: Any, owner: Operand) -> Operand:
    """Of a counter. One that only a board's spaces have is among the first cells, which stay 0, anywhere else."""
    counter = form.word.meaning
    if not counter.board:
        return owner + counter.address  # type: ignore[no-any-return]
    cells = {space: counter.address + number * counter.per_space for number, space in enumerate(counter.board.spaces)}
    first = c.about_zone(owner, lambda _, space, __: cells.get(space, 0))
    return c.code.sum(first, c.value(form["for"])) if counter.per_space > 1 else first


def _about(c: Compiler, family: Type, thing: Operand, fact: Any) -> Operand:
    if family == PLAYER:
        return c.about_role(thing, fact)
    spaces = c.book.game.spaces
    if PIECE.accepts(family):
        return c.about_piece(thing, fact)
    return c.about_zone(thing, lambda _, space, __: fact(spaces[space]) if space in spaces else 0)


@handles(VALUES, "attribute")
def _attribute(c: Compiler, form: Any) -> Operand:
    attribute, family, thing = form.word.meaning, form.word.parameters[0].type, c.value(form["of"])
    printed = _about(c, family, thing, lambda each: c.book.game.number(attribute.values.get(each, attribute.default)))
    return modified(c, form.word, printed, thing, form.arguments[-1])


@handles(VALUES, "number")
def _number(c: Compiler, form: Any) -> Operand:
    return modified(c, form.word, for_these_players(c, form.word.meaning), 0, form["for"])


@handles(VALUES, "answers_to")
def _answers_to(c: Compiler, form: Form) -> Operand:
    label, family = form.meaning
    found = set(c.book.game.answering_to(label, family))
    return _about(c, family, c.value(form["of"]), lambda each: int(each in found))


@handles(VALUES, "is_a")
def _is_a(c: Compiler, form: Form) -> Operand:
    game = c.book.game

    def table(label: str) -> int:
        found = set(game.answering_to(label, PIECE))
        return c.code.table((0, *(int(kind in found) for kind in game.kinds)))

    tables = c.code.look_up(map(table, ("", *game.labels)), c.value(form["name"]))
    return c.code.get(Op.ATTRIBUTE, c.value(form["of"]), tables)


@handles(VALUES, "kind", "role")
def _kind(c: Compiler, form: Form) -> Operand:
    def label(each: Component) -> int:
        return c.book.game.labels[each.id]

    return _about(c, form.word.parameters[0].type, c.value(form["of"]), label)


@handles(VALUES, "its_space")
def _its_space(c: Compiler, form: Form) -> Operand:
    spaces = {each.source: space.addresses[0] for space, each in c.book.game.spaces.items() if each.source}
    return c.about_piece(c.value(form["of"]), lambda kind: spaces.get(kind.source, 0))


def role_number(c: Compiler, kind: Component) -> int:
    """Of the role that brings it into the game, or 0."""
    return [role.id for role in c.book.game.roles].index(role) + 1 if (role := getattr(kind.source, "role", "")) else 0


@handles(VALUES, "its_player")
def _its_player(c: Compiler, form: Form) -> Operand:
    return c.player_with(c.about_piece(c.value(form["of"]), partial(role_number, c)))


@handles(VALUES, "roles_player")
def _roles_player(c: Compiler, form: Form) -> Operand:
    return c.player_with(form.meaning)


@handles(VALUES, "ruling")
def _ruling(c: Compiler, form: Form) -> Operand:
    return int(form.meaning)


@handles(VALUES, "difficulty")
def _difficulty(c: Compiler, form: Form) -> Operand:
    game = c.book.game
    return c.code.look_up((0, *(game.labels[each] for each in game.spec.difficulties)), c.load(Cell.DIFFICULTY))


@handles(VALUES, "zone")
def _zone(c: Compiler, form: Any) -> Operand:
    _, (space,) = form.word.meaning
    return c.code.look_up(space.addresses, c.value(form["of"]) if form.arguments else 0)


@handles(VALUES, "how_many")
def _how_many(c: Compiler, form: Form) -> Operand:
    return about(c, About.AMOUNT)


@handles(VALUES, "score")
def _score(c: Compiler, form: Form) -> Operand:
    work_out_scores(c)
    return c.load(c.value(form["of"]) + Cell.SCORE)


@handles(VALUES, "seat")
def _seat(c: Compiler, form: Form) -> Operand:
    return c.value(form["of"])


@handles(VALUES, "player_in_seat")
def _player_in_seat(c: Compiler, form: Form) -> Operand:
    seat = c.code.get(Op.LARGER, c.value(form["seat"]), 0)
    with c.code.when(seat, ">", c.load(Cell.PLAYERS)):
        c.code.copy(0, seat)
    return seat


@handles(VALUES, "next_player", "previous_player")
def _next_player(c: Compiler, form: Form) -> Operand:
    backwards = c.load(Cell.REVERSED) + -int(form.word.key == "previous_player")  # 0 or not
    return c.code.get(Op.PLAYER_AFTER, c.value(form["of"]), backwards)


@handles(VALUES, "dropped_out", "eliminated")
def _is_out(c: Compiler, form: Form) -> Operand:
    return c.flag(partial(c.code.jump_if, c.value(form["of"]), "not in", c.load(Cell[form.word.key.upper()])))


@handles(VALUES, "owner")
def _owner(c: Compiler, form: Form) -> Operand:
    return c.load(c.value(form["of"]) + Piece.OWNER)


@handles(VALUES, "location")
def _location(c: Compiler, form: Form) -> Operand:
    zone = c.load(c.value(form["of"]) + Piece.ZONE)
    if "destroy" in c.keys:
        with c.code.when(zone, "==", Cell.GONE):
            c.code.copy(0, zone)
    return zone


@handles(VALUES, "shows")
def _shows(c: Compiler, form: Form) -> Operand:
    die = c.value(form["of"])
    c.note_secrecy(c.load(die + Piece.HIDDEN))
    face = c.load(die + Piece.SHOWS)
    with c.code.when(c.about_piece(die, lambda kind: int(_shows_such(c, kind, form.type))), "==", 0):
        c.code.copy(0, face)  # a number is no name, and a name no number
    return face


def _shows_such(c: Compiler, kind: Component, type_: Type) -> bool:
    return isinstance(c.book.game.faces.get(kind, [0])[0], str) == bool(type_.plural)


@handles(VALUES, "position")
def _position(c: Compiler, form: Form) -> Operand:
    piece, result, done = c.value(form["of"]), c.code.copy(0), Label()
    with pieces_of(c, c.load(piece + Piece.ZONE)) as (other, _):
        c.code.copy(result + 1, result)
        c.code.jump_if(other, "==", piece, done)
    c.code.mark(done)
    return result


@handles(VALUES, "faceup")
def _faceup(c: Compiler, form: Form) -> Operand:
    def test(no: Label) -> None:
        piece = c.value(form["of"])
        facing = c.load(piece + Piece.FACING)
        with c.code.when(facing, "!=", Manner.FACEUP):
            c.code.jump_if(facing, "!=", 0, no)
            c.code.jump_if(c.load(c.load(piece + Piece.ZONE) + Zone.SEEN_BY), "!=", Sight.EVERYONE, no)

    return c.flag(test)


@handles(VALUES, "room")
def _room(c: Compiler, form: Form) -> Operand:
    zone = c.value(form["of"])
    return c.code.get(Op.MINUS, c.load(zone + Zone.SIZE), c.load(zone + Zone.COUNT))


@handles(VALUES, "empty", "full")
def _empty(c: Compiler, form: Form) -> Operand:
    """Of several zones, whether all are. Nowhere is neither."""

    def test(no: Label) -> None:
        if not form["of"].many:
            c.code.jump_if(zone := c.value(form["of"]), "==", 0, no)
            check(zone, no)
        else:
            with c.stream(form["of"])() as (zone, _):
                check(zone, no)

    def check(zone: Operand, no: Label) -> None:
        count = c.load(zone + Zone.COUNT)
        if form.word.key == "empty":
            c.code.jump_if(count, "!=", 0, no)
        else:
            c.code.jump_if(count, "<", c.load(zone + Zone.SIZE), no)

    return c.flag(test)


@handles(VALUES, "inside")
def _inside(c: Compiler, form: Form) -> Operand:
    return c.flag(lambda no: require_among(c, c.load(c.value(form["of"]) + Piece.ZONE), form["zones"], no))


@handles(VALUES, "is_one_of")
def _is_one_of(c: Compiler, form: Form) -> Operand:
    return c.flag(lambda no: require_among(c, c.value(form["of"]), form["things"], no))


@handles(VALUES, "with", "if_value")
def _shaped(c: Compiler, form: Form) -> Operand:
    code, result, otherwise, done = c.code, c.code.slots(), Label(), Label()
    with code.scope():
        if form.word.key == "with":
            bind(c, form["name"], form["be"])
            code.copy(c.value(form["then"]), result)
        else:
            c.branch(form["condition"], False, otherwise)
            for value, label in ((form["then"], otherwise), (form["else"], done)):
                code.copy(c.value(value), result)
                code.jump(done)
                code.mark(label)
    return result


@handles(VALUES, "column", "row")
def _column(c: Compiler, form: Form) -> Operand:
    return c.about_zone(c.value(form["of"]), lambda _, space, __: getattr(space, form.word.key))


@handles(VALUES, "painted")
def _painted(c: Compiler, form: Form) -> Operand:
    def table(players: int) -> int:
        found = (space.painted[players] if space.painted else None for _, space, _ in c.book.game.zones)
        return c.code.table((0, 0, *(each.addresses[0] if each else 0 for each in found)))

    start = c.code.look_up(map(table, range(SEATS)), c.load(Cell.PLAYERS))
    return c.code.get(Op.DATA, c.code.sum(start, c.load(c.value(form["of"]) + Zone.NUMBER)))


@handles(VALUES, "space_at")
def _space_at(c: Compiler, form: Form) -> Operand:
    code, board = c.code, plain(form["board"])
    if key_of(board) != "board" or (board.arguments and board["of"].many):
        raise refusal(form.place, "`space_at` needs the name of one board after it.")
    spots = {(space.column, space.row): space for space in board.word.meaning[1]}
    columns, rows = (max(spot[axis] for spot in spots) + 2 for axis in (0, 1))  # with a border of nowhere

    def table(player: int) -> int:
        found = (spots.get((column, row)) for column in range(columns) for row in range(rows))
        return code.table(space.addresses[player] if space else 0 for space in found)

    def within(name: str, size: int) -> Operand:
        return code.get(Op.SMALLER, code.get(Op.LARGER, c.value(form[name]), 0), size - 1)

    start = code.look_up(map(table, range(SEATS)), c.value(board["of"]) if board.arguments else 0)
    spot = code.sum(code.get(Op.TIMES, within("column", columns), rows), within("row", rows))
    return code.get(Op.DATA, code.sum(start, spot))


@handles(VALUES, "adjacent")
def _adjacent(c: Compiler, form: Form) -> Operand:
    result = c.code.copy(0)
    with c.code.scope(), neighbours(c, c.stream(form["of"]))() as (other, skip):
        require_among(c, other, form["to"], skip)
        c.code.copy(1, result)
    return result


@handles(VALUES, "distance")
def _distance(c: Compiler, form: Form) -> Operand:
    zones = c.book.game.zones

    def row(_: object, start: Space, owner: int) -> int:
        steps, reached = {start: 0}, [start]
        for space in reached:
            for other in space.adjacent:
                if other not in steps:
                    steps[other] = steps[space] + 1
                    reached.append(other)
        return c.code.table(
            (NO_WAY, NO_WAY, *(steps.get(space, NO_WAY) if own == owner else NO_WAY for _, space, own in zones))
        )

    start = c.about_zone(c.value(form["of"]), row, c.code.table([NO_WAY] * (len(zones) + 2)))
    return c.code.get(Op.DATA, c.code.sum(start, c.load(c.value(form["to"]) + Zone.NUMBER)))


def _opposite_of(c: Compiler, direction: Operand) -> Operand:
    count = len(DIRECTIONS)
    opposites = (0, *((number + count // 2) % count + 1 for number in range(count)), 0)
    return c.code.look_up(opposites, c.code.get(Op.SMALLER, direction, count + 1))


@handles(VALUES, "opposite")
def _opposite(c: Compiler, form: Form) -> Operand:
    return _opposite_of(c, c.value(form["direction"]))


@handles(VALUES, "step")
def _step(c: Compiler, form: Form) -> Operand:
    code = c.code
    space, direction, times = (code.copy(c.value(form[name])) for name in ("from", "direction", "by"))
    with code.when(times, "<", 0):
        code.copy(_opposite_of(c, direction), direction)
        code.emit(Op.MINUS, 0, times, into=times)
    step = stepping(c, direction)
    with code.counting(1, times):
        code.copy(step(space), space)
    return space
