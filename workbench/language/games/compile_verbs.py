"""Compiles the steps that change the table: counters, and the pieces."""

from functools import partial
from typing import Any

from workbench.language.games.assembler import ABOUT, THIS, Label, Operand, Slot
from workbench.language.games.boards import Area, Space
from workbench.language.games.compile_events import announce, event, is_heard
from workbench.language.games.compile_things import pieces_of, players_from, whole_zone, zones_of
from workbench.language.games.compile_values import cell_of, for_these_players
from workbench.language.games.compiler import STEPS, Compiler, handles
from workbench.language.games.declarations import Counter
from workbench.language.games.forms import PIECE, ZONE, Form
from workbench.language.games.layout import SEATS, About, Cell, Manner, Op, Piece, Told, Zone
from workbench.language.syntax import Variable
from workbench.language.words import NUMBER, PLAYER


def require_payable(c: Compiler, form: Form, amount: Operand, no: Label) -> None:
    least = getattr(getattr(getattr(form["counter"], "word", None), "meaning", None), "least", 0)
    if least is not None:
        spare = (
            c.code.get(Op.MINUS, c.value(form["counter"]), for_these_players(c, least))
            if least
            else c.value(form["counter"])
        )
        c.code.jump_if(spare, "<", amount, no)


@handles(STEPS, "change")
def _change(c: Compiler, form: Form) -> None:
    amount = c.value(form["amount"])
    if form.meaning in ("pay", "lose"):
        amount = c.code.get(Op.LARGER, amount, 0)  # a discount can make a thing free, and armour cannot heal
    if form.meaning == "pay":
        require_payable(c, form, amount, c.abandon)
    _apply(c, form, form["counter"], form.meaning, amount)
    if form["to"] is not None:
        _apply(c, form, form["to"], "gain", amount)


def _changed(c: Compiler, verb: str, old: Operand, amount: Operand) -> Slot:
    return c.code.copy(amount) if verb == "set" else c.code.get(Op.PLUS if verb == "gain" else Op.MINUS, old, amount)


def _apply(c: Compiler, form: Form, target: Any, verb: str, amount: Operand) -> None:
    code = c.code
    if isinstance(target, Variable):
        slot = c.bound[target]
        assert isinstance(slot, Slot)
        code.copy(_changed(c, verb, slot, amount), slot)
    elif target.word.key == "how_many":
        code.emit(Op.POKE, ABOUT + About.AMOUNT, code.get(Op.LARGER, _changed(c, verb, c.value(target), amount), 0))
    elif target.word.key != "counter":
        with code.when(piece := c.value(target["of"]), "!=", 0):
            address = piece + Piece[target.word.key.upper()]
            code.emit(Op.STORE, address, _changed(c, verb, c.load(address), amount))
    elif target.word.meaning.is_quiet:
        _keep_book(c, target, verb, amount)
    else:
        counter, owner = target.word.meaning, c.value(target["of"]) if target.arguments else 0
        name = f"{verb}_{target.word.name}"
        is_told = is_heard(c, name) or is_heard(c, name, is_before=True)
        player = owner if counter.owner == PLAYER else c.optional(form["for"]) if is_told else 0
        things = owner if counter.owner == PIECE else 0, owner if counter.owner == ZONE else 0
        nobody = Label()
        if counter.owner:
            code.jump_if(owner, "==", 0, nobody)
        with event(c, name, player, *things, amount) as (settled, unchanged):
            change = _count(c, counter, owner, verb, settled)
            if is_told and isinstance(settled, Slot):
                code.jump_if(change, "==", 0, unchanged)
                code.emit(Op.MINUS, *((change, 0) if verb == "gain" else (0, change)), into=settled)
        code.mark(nobody)


def _keep_book(c: Compiler, target: Any, verb: str, amount: Operand) -> None:
    counter, nobodys = target.word.meaning, Label()
    address = cell_of(c, target, owner := c.value(target["of"]) if target.arguments else 0)
    if counter.board:
        c.code.jump_if(address, "<", SEATS, nobodys)
    elif counter.owner and owner not in c.somethings:
        c.code.jump_if(owner, "==", 0, nobodys)
    c.code.emit(Op.STORE, address, _within_limits(c, counter, verb, 0 if verb == "set" else c.load(address), amount))
    c.code.mark(nobodys)


def _within_limits(c: Compiler, counter: Counter, verb: str, old: Operand, amount: Operand) -> Slot:
    new = _changed(c, verb, old, amount)
    for limit, op in ((counter.least, Op.LARGER), (counter.most, Op.SMALLER)):
        if limit is not None:
            c.code.emit(op, new, for_these_players(c, limit), into=new)
    return new


def _count(c: Compiler, counter: Counter, owner: Operand, verb: str, amount: Operand) -> Operand:
    code, address = c.code, owner + counter.address
    old = c.load(address)
    new = _within_limits(c, counter, verb, old, amount)
    code.emit(Op.STORE, address, new)
    change = code.get(Op.MINUS, new, old) if counter.type == NUMBER else new
    c.tell(Told.COUNTED, list(c.book.game.counters.values()).index(counter), owner, change)
    return change


def move(c: Compiler, piece: Operand, zone: Operand, manner: int, failed: Label) -> None:
    is_heard_of = is_heard(c, "leave") or is_heard(c, "enter")
    source = c.load(piece + Piece.ZONE) if is_heard_of else 0
    c.code.emit(Op.MOVE, piece, zone, jump=failed, extra=manner)
    if is_heard_of:
        with c.code.when(source, "!=", zone):
            player = c.load(piece + Piece.OWNER)
            with c.code.when(player, "==", 0):
                c.code.emit(Op.LOAD, Cell.ACTIVE, into=player)
            announce(c, "leave", player, piece, source)
            with c.code.when(zone, "!=", Cell.GONE):
                announce(c, "enter", player, piece, zone)


def _manner(form: Form) -> int:
    options = {each.name: form[each.name] for each in form.word.parameters}
    face, end = options.get("face"), options.get("at")
    return (0 if face is None else Manner.FACEUP + int(face.value)) | (Manner.TO_TOP if end and end.value else 0)


@handles(STEPS, "move", "discard")
def _move(c: Compiler, form: Form) -> None:
    zone, is_whole = c.code.copy(c.value(form["to"])), form["pieces"].many and whole_zone(c, form["pieces"])
    with c.each(form["pieces"]) as (piece, skip):
        move(c, piece, zone, _manner(form) | (Manner.WITH_THE_REST if is_whole else 0), skip)


@handles(STEPS, "play")
def _play(c: Compiler, form: Form) -> None:
    code, player, zone = c.code, c.value(form["for"]), c.optional(form["to"])
    with c.each(form["pieces"]) as (piece, skip):
        if form["to"] is not None:
            move(c, piece, zone, 0, skip)
        with code.when(c.load(piece + Piece.HIDDEN), "!=", 0):
            code.emit(Op.SHOW, piece, c.load(Cell.EVERYONE))
        with code.when(c.load(piece + Piece.OWNER), "==", 0):
            code.emit(Op.STORE, piece + Piece.OWNER, player)
        c.tell(Told.PLAYED, piece, player)
        announce(c, "play", player, piece, zone)


def renewed_from(c: Compiler, zone: Operand) -> Operand:
    """The zone that is shuffled in when this one is drawn from and is empty, or nowhere."""

    def source(area: Area, space: Space, owner: int) -> int:
        found = c.book.refills.get(area)
        return found.spaces[0].addresses[owner] if found and area.size_of(space) is None else 0

    return c.about_zone(zone, source) if c.book.refills else 0


def _write_renewal(c: Compiler) -> None:
    with c.over(c.gathered(partial(pieces_of, c, renewed_from(c, THIS))))() as (piece, skip):
        move(c, piece, THIS, Manner.WITH_THE_REST, skip)
    c.code.emit(Op.SHUFFLE, THIS)


def _draw_one(c: Compiler, source: Operand, zone: Operand, manner: int, failed: Label) -> None:
    if renewed_from(c, source) != 0:
        with c.code.when(c.load(source + Zone.COUNT), "==", 0):
            c.code.emit(Op.CALL, 0, 0, source, jump=c.routine("renewal", partial(_write_renewal, c)))
    move(c, c.load(source + Zone.FIRST), zone, manner, failed)


@handles(STEPS, "draw")
def _draw(c: Compiler, form: Form) -> None:
    source, zone, done = c.value(form["from"]), c.value(form["to"]), Label()
    with c.code.counting(1, c.code.copy(c.value(form["amount"]))):
        _draw_one(c, source, zone, _manner(form), done)
    c.code.mark(done)


def refill_rows(c: Compiler) -> None:
    def supply(area: Area, _: Space, owner: int) -> int:
        return c.book.refills[area].spaces[0].addresses[owner] if area in rows else 0

    def write() -> None:
        with zones_of(c, rows)() as (zone, full):
            source = c.about_zone(zone, supply)
            with c.code.counting(c.load(zone + Zone.COUNT) + 1, c.load(zone + Zone.SIZE)):
                _draw_one(c, source, zone, 0, full)

    if rows := [area for area in c.book.refills if area.spec.size is not None]:
        c.code.emit(Op.CALL, jump=c.routine("refill", write))


@handles(STEPS, "shuffle")
def _shuffle(c: Compiler, form: Form) -> None:
    with c.each(form["zones"]) as (zone, _):
        c.code.emit(Op.SHUFFLE, zone)


def _move_together(c: Compiler, start: Operand, manner: int) -> None:
    """The stack from `start` has pairs of a piece and where it goes."""
    with c.code.counting(start, c.code.get(Op.TOP) + -1, 2) as (at, skip):
        move(c, c.code.get(Op.PEEK, at), c.code.get(Op.PEEK, at + 1), manner | Manner.IN_EXCHANGE, skip)


def _list_contents(c: Compiler, zone: Operand, destination: Operand) -> None:
    with c.code.when(destination, "!=", 0), pieces_of(c, zone) as (piece, _):
        c.code.emit(Op.PUSH_PAIR, piece, destination)


@handles(STEPS, "swap")
def _swap(c: Compiler, form: Form) -> None:
    code, one, other = c.code, c.value(form["one"]), c.value(form["with"])
    start, are_zones = code.get(Op.TOP), ZONE.accepts(form["one"].type)
    for source, destination in ((one, other), (other, one)):
        if are_zones:
            _list_contents(c, source, destination)
        else:
            code.emit(Op.PUSH_PAIR, source, c.load(destination + Piece.ZONE))
    _move_together(c, start, Manner.WITH_THE_REST if are_zones else 0)


@handles(STEPS, "pass_on")
def _pass_on(c: Compiler, form: Form) -> None:
    code, players = c.code, players_from(c, 1)
    source, destination = (area.spaces[0].addresses for area in form.meaning)
    with c.over(players)() as (player, _):
        neighbour = code.get(Op.PLAYER_AFTER, player, c.value(form["to"]))
        _list_contents(c, code.look_up(source, player), code.look_up(destination, neighbour))
    _move_together(c, players.end, Manner.WITH_THE_REST)


@handles(STEPS, "look", "reveal")
def _look(c: Compiler, form: Form) -> None:
    players = c.load(Cell.EVERYONE) if form.word.key == "reveal" else c.code.get(Op.WITH, 0, c.value(form["for"]))
    with c.each(form["pieces"]) as (piece, _):
        c.code.emit(Op.SHOW, piece, players)


@handles(STEPS, "turn")
def _turn(c: Compiler, form: Form) -> None:
    with c.each(form["pieces"]) as (piece, _):
        c.code.emit(Op.TURN_OVER, piece, extra=_manner(form))


@handles(STEPS, "create")
def _create(c: Compiler, form: Form) -> None:
    code, game, full = c.code, c.book.game, Label()
    numbers = {kind.id: number for number, kind in enumerate(game.kinds, 1)}
    kind = code.look_up((numbers.get(label, 0) for label in ("", *game.labels)), c.value(form["kind"]))
    zone, owner = c.value(form["in"]), c.optional(form["for"])
    with code.counting(1, code.copy(c.value(form["amount"]))):
        code.emit(Op.CREATE, kind, zone, owner, into=(piece := code.copy(0)), jump=full)
        if form["face"] is not None:
            code.emit(Op.TURN_OVER, piece, extra=_manner(form))
        for name in ("create", "enter"):
            announce(c, name, owner, piece, zone)
    code.mark(full)


@handles(STEPS, "destroy")
def _destroy(c: Compiler, form: Form) -> None:
    with c.each(form["pieces"]) as (piece, skip):
        c.code.jump_if(zone := c.load(piece + Piece.ZONE), "==", Cell.GONE, skip)
        with event(c, "destroy", c.optional(form["for"]), piece, zone) as (_, failed):
            move(c, piece, Cell.GONE, 0, failed)


@handles(STEPS, "roll")
def _roll(c: Compiler, form: Form) -> None:
    with c.each(form["dice"]) as (die, _):
        c.code.emit(Op.ROLL_PIECE, die)
        announce(c, "roll", c.optional(form["for"]), die)


@handles(STEPS, "copy")
def _copy(c: Compiler, form: Form) -> None:
    kind, piece = c.load(c.value(form["piece"]) + Piece.ACTS_AS), c.value(form["onto"])
    with c.code.when(kind, "!=", 0), c.code.when(piece, "!=", 0):
        c.code.emit(Op.STORE, piece + Piece.ACTS_AS, kind)
        c.tell(Told.COPIED, piece, kind)


@handles(STEPS, "say")
def _say(c: Compiler, form: Form) -> None:
    sentence = form.meaning.replace("{player}", "<player>").replace("{amount}", "<number>")
    sentence = sentence.replace("{space}", "<space>" if form["space"] else "a space")
    c.say(sentence, c.optional(form["for"]), c.optional(form["amount"] or form["space"]))
