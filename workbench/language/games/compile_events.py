"""Compiles what components do: their triggers, and the modifiers that are applied whenever a property is read."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from workbench.language.games.assembler import ABOUT, THIS, Label, Operand, Slot
from workbench.language.games.compile_things import pieces_of, players_from, require_among, zones_of
from workbench.language.games.compiler import STEPS, Compiler, Script, Span, handles
from workbench.language.games.forms import PIECE, Form, Noun, key_of
from workbench.language.games.layout import About, Cell, Lasting, Manner, Op, Piece, Trouble
from workbench.language.games.limits import MOST_LASTING
from workbench.language.games.pieces import SECTIONS, Component
from workbench.language.games.rulebook import Text
from workbench.language.games.set_up import spec_of
from workbench.language.games.words import LAST_STAGE
from workbench.language.syntax import Change, walk

Scripts = dict[Component, Label]
_STAGES = range(LAST_STAGE + 1)
_CHANGES = {Change.SET: Op.COPY, Change.ADD: Op.PLUS, Change.MULTIPLY: Op.TIMES}


def about(c: Compiler, field: About) -> Slot:
    return c.code.get(Op.PEEK, ABOUT + field)


def _new_about(c: Compiler, *fields: Operand) -> Slot:
    first = c.code.slots(About.FIELDS)
    for number in range(About.FIELDS):
        c.code.copy(fields[number] if number < len(fields) else 0, first.after(number))
    return first


def _call(c: Compiler, script: Label, first: Slot) -> None:
    c.code.emit(Op.CALL, 0, c.code.address(first, About.FIELDS), jump=script)


def _scripts(c: Compiler, wanted: Callable[[Text], bool], modifying: Any = None) -> Scripts:
    """For each component with such text, a script that runs it."""
    found = {each: tuple(filter(wanted, texts)) for each, texts in c.book.texts.items()}
    return {
        each: c.routine((texts, modifying), partial(_write_texts, c, each, texts, modifying), Script(each, texts))
        for each, texts in found.items()
        if texts
    }


def _write_texts(c: Compiler, component: Component, texts: tuple[Text, ...], modifying: Any) -> None:
    code, c.modifying, c.keeps_secrets = c.code, modifying, modifying is None
    actor = about(c, About.PLAYER)
    you = THIS if component.section == "roles" else about(c, About.USER)
    fallbacks = [c.load(THIS + Piece.OWNER)] if component.section != "rules" else []  # a zone's is in the same place
    for fallback in [*fallbacks, actor] if you != THIS else ():
        with code.when(you, "==", 0):
            code.copy(fallback, you)
    for text in texts:
        code.place, skip = text.place, Label()
        is_piece = bool(text.event and text.event.about == PIECE)
        known: dict[str, Operand] = {"you": you, "this": THIS, "actor": actor}
        if "here" in text.names:  # of a moment, which has not been given its names here
            known["here"] = (
                c.load(THIS + Piece.ZONE) if component.section in SECTIONS else THIS if "this" in text.names else 0
            )
        for name, variable in text.names.items():
            c.bound[variable] = known[name] if name in known else about(c, About.PIECE if is_piece else About.ZONE)
        if text.hears == "your":
            with code.when(actor, "!=", 0):
                code.jump_if(actor, "!=", you, skip)
        if text.event and text.event.zone:
            code.jump_if(_is_about_area(c, text.event.zone), "==", 0, skip)
        c.steps(text.body)
        code.mark(skip)


def _is_about_area(c: Compiler, id_: str) -> Operand:
    return c.about_zone(about(c, About.ZONE), lambda area, *_: int(area.id == id_))


def _run(c: Compiler, address: Operand, this: Operand, cancelled: Label | None) -> None:
    with c.code.when(address, "!=", 0):
        c.code.emit(Op.CALL, address, ABOUT, this)
        if cancelled:
            c.code.jump_if(about(c, About.CANCELLED), "!=", 0, cancelled)


def _script_of_piece(c: Compiler, scripts: Scripts, piece: Operand) -> Operand:
    table = (0, *(scripts.get(kind, 0) for kind in c.book.game.kinds))
    return c.code.look_up(table, c.load(piece + Piece.ACTS_AS))


def _run_own(c: Compiler, scripts: Scripts, cancelled: Label | None) -> None:
    spaces = c.book.game.spaces
    if any(each.section in SECTIONS for each in scripts):
        piece = about(c, About.PIECE)
        _run(c, _script_of_piece(c, scripts, piece), piece, cancelled)
    if any(each.section == "boards" for each in scripts):
        zone = about(c, About.ZONE)
        _run(c, c.about_zone(zone, lambda _, space, __: scripts.get(spaces.get(space), 0)), zone, cancelled)  # type: ignore[arg-type]


def _run_all(c: Compiler, scripts: Scripts, cancelled: Label | None) -> None:
    """The rules, then roles, spaces and pieces. Pieces that come into play meanwhile are left out."""
    code, game = c.code, c.book.game
    for rule in (each for each in scripts if each.section == "rules"):
        _run(c, code.look_up((scripts[rule],), 0), 0, cancelled)
    if any(each.section == "roles" for each in scripts):
        with c.over(players_from(c, c.load(Cell.ACTIVE)))() as (player, _):
            _run(c, c.about_role(player, lambda role: scripts.get(role, 0)), player, cancelled)
    for _, space, owner in game.zones:
        if script := scripts.get(game.spaces.get(space)):  # type: ignore[arg-type]
            with code.when(owner, "<=", c.load(Cell.PLAYERS)):
                _run(c, code.look_up((script,), 0), space.addresses[owner], cancelled)
    working = {kind: areas for kind, areas in c.book.works_in.items() if kind in scripts}
    areas = [area for area in game.areas.values() if any(area in each for each in working.values())]
    if areas:
        zones = zones_of(c, areas)
        start = code.get(Op.TOP)
        with zones() as (zone, _), pieces_of(c, zone) as (piece, skip):
            code.jump_if(_script_of_piece(c, scripts, piece), "==", 0, skip)
            code.emit(Op.PUSH, piece)
        with c.over(Span(start, code.get(Op.TOP)))() as (piece, _):
            _run(c, _script_if_at_work(c, scripts, piece), piece, cancelled)


def _script_if_at_work(c: Compiler, scripts: Scripts, piece: Operand) -> Operand:
    """A facedown piece is at work only in the zones that it names itself."""
    code, kinds, works_in = c.code, c.book.game.kinds, c.book.works_in

    def table(area: object, is_facedown: bool) -> int:
        working = (area in works_in[kind] and bool(spec_of(kind).works_in or not is_facedown) for kind in kinds)
        return code.table(
            (0, *(scripts.get(kind, 0) if works else 0 for kind, works in zip(kinds, working, strict=True)))
        )

    tables = {(area, down): table(area, down) for area in (None, *c.book.game.areas.values()) for down in (False, True)}
    zone = c.load(piece + Piece.ZONE)
    start = code.copy(c.about_zone(zone, lambda area, *_: tables[area, False], tables[None, False]))
    with code.when(c.load(piece + Piece.FACING), "==", Manner.FACEDOWN):
        code.copy(c.about_zone(zone, lambda area, *_: tables[area, True], tables[None, True]), start)
    return code.get(Op.DATA, code.sum(start, c.load(piece + Piece.ACTS_AS)))


def _hears(name: str, is_before: bool, is_own: bool | None = None) -> Callable[[Text], bool]:
    return lambda text: bool(
        text.event and (text.event.name, text.is_before) == (name, is_before) and is_own in (None, text.hears == "own")
    )


def _lasting_steps(c: Compiler) -> list[Form]:
    return list({id(part): part for part in c.parts if key_of(part) == "lasting"}.values())


def is_heard(c: Compiler, name: str, is_before: bool = False) -> bool:
    is_waited_for = any(step.meaning[0].name == name for step in _lasting_steps(c)) if "lasting" in c.keys else False
    is_watched = c.is_watched and any(each.when and each.when.name == name for each in c.book.invariants)
    hears = _hears(name, is_before)
    return ((is_waited_for or is_watched) and not is_before) or any(
        any(map(hears, each)) for each in c.book.texts.values()
    )


def _write_event(c: Compiler, name: str, is_before: bool) -> None:
    done = Label()
    _run_own(c, _scripts(c, _hears(name, is_before, True)), done if is_before else None)
    _run_all(c, _scripts(c, _hears(name, is_before, False)), done if is_before else None)
    c.code.mark(done)
    if not is_before:
        _expire(c, name)
        test_invariants(c, name)


def test_invariants(c: Compiler, moment: str | None) -> None:
    for bit, invariant in enumerate(c.book.invariants if c.is_watched else ()):
        if (invariant.when and invariant.when.name) == moment:
            c.branch(invariant.holds, True, holds := Label())
            c.change_set(Cell.BREACHES, Op.WITH, bit)
            c.code.mark(holds)


@contextmanager
def event(
    c: Compiler, name: str, player: Operand = 0, piece: Operand = 0, zone: Operand = 0, amount: Operand = 0
) -> Iterator[tuple[Operand, Label]]:
    """What is compiled within happens unless it is cancelled. Gives the amount, and a label that skips the triggers."""
    done, before, after = Label(), is_heard(c, name, is_before=True), is_heard(c, name)
    if not (before or after):
        yield amount, done
    else:
        first = _new_about(c, player, piece, zone, amount)
        if before:
            _call(c, c.routine((name, True), partial(_write_event, c, name, True)), first)
            c.code.jump_if(first.after(About.CANCELLED), "!=", 0, done)
        yield first.after(About.AMOUNT), done
        if after:
            _call(c, c.routine((name, False), partial(_write_event, c, name, False)), first)
    c.code.mark(done)


def announce(c: Compiler, name: str, player: Operand = 0, piece: Operand = 0, zone: Operand = 0) -> None:
    with event(c, name, player, piece, zone):
        pass


@handles(STEPS, "trigger")
def _trigger(c: Compiler, form: Form) -> None:
    thing, is_piece = c.optional(form["about"]), form.meaning.about == PIECE
    piece, zone = (thing, c.load(thing + Piece.ZONE)) if is_piece else (0, thing)
    with event(c, form.meaning.name, c.optional(form["for"]), piece, zone, c.value(form["amount"])) as (amount, _):
        c.bound[form["name"]] = amount
        c.steps(form["do"])


@handles(STEPS, "use")
def _use(c: Compiler, form: Form) -> None:
    def write() -> None:
        _run_own(c, _scripts(c, _hears(form.meaning.name, False, True)), None)

    thing, player = c.value(form["of"]), c.value(form["for"])
    piece, zone = (thing, 0) if PIECE.accepts(form["of"].type) else (0, thing)
    _call(c, c.routine(("use", form.meaning.name), write), _new_about(c, player, piece, zone, 0, 0, player))


@handles(STEPS, "cancel")
def _cancel(c: Compiler, form: Form) -> None:
    c.code.emit(Op.POKE, ABOUT + About.CANCELLED, 1)
    c.say("That is cancelled.")


def _lasting_cells(c: Compiler) -> tuple[int, int]:
    """Where the length of the records in force is, and where the first is."""
    first = c.cell("lasting", 1 + MOST_LASTING * Lasting.FIELDS)
    return first, first + 1


def _event_number(c: Compiler, name: str) -> int:
    return list(c.book.events).index(name)


@handles(STEPS, "lasting")
def _lasting(c: Compiler, form: Form) -> None:
    code, (length_at, first), (until, names) = c.code, _lasting_cells(c), form.meaning
    length, number = c.load(length_at), [id(step) for step in _lasting_steps(c)].index(id(form))
    with code.when(length, ">=", MOST_LASTING * Lasting.FIELDS):
        code.emit(Op.FAIL, extra=Trouble.TOO_MANY_LASTING)
    for field, value in enumerate(
        (number, _event_number(c, until.name), c.optional(form["until"]), *map(c.value, names))
    ):
        code.emit(Op.STORE, length + (first + field), value)
    code.emit(Op.STORE, length_at, length + Lasting.FIELDS)


def _expire(c: Compiler, name: str) -> None:
    if not any(step.meaning[0].name == name for step in _lasting_steps(c)):
        return
    code, (length_at, first) = c.code, _lasting_cells(c)
    kept, actor = code.copy(0), about(c, About.PLAYER)
    with code.counting(first, c.load(length_at) + (first - 1), Lasting.FIELDS) as (record, expired):
        with code.when(c.load(record + Lasting.EXPIRY), "==", _event_number(c, name)):
            whose = c.load(record + Lasting.PLAYER)
            code.jump_if(whose, "==", 0, expired)
            code.jump_if(whose, "==", actor, expired)
        for field in range(Lasting.FIELDS):
            code.emit(Op.STORE, kept + (first + field), c.load(record + field))
        code.copy(kept + Lasting.FIELDS, kept)
    code.emit(Op.STORE, length_at, kept)


def _modifies(tree: object, change: int, noun: Noun) -> bool:
    return any(key_of(part) == "modify" and _is_meant(part, change, noun) for part in walk(tree))


def _is_meant(modifier: Any, change: int, noun: Noun) -> bool:
    return modifier.meaning[0] == change and modifier.meaning[1] is noun


def _standing(c: Compiler) -> list[Any]:
    always = (text.body for texts in c.book.texts.values() for text in texts if text.event is None)
    return [*always, *(step["do"] for step in _lasting_steps(c))]


def _reads(c: Compiler, noun: Noun, other: Noun) -> bool:
    """Whether working one property out needs the other, however indirectly."""
    reached, waiting = list[Any](), [noun]
    while waiting:
        if (each := waiting.pop()) is other:
            return True
        if not any(each is earlier for earlier in reached):
            reached.append(each)
            bodies = tuple(body for body in _standing(c) if any(_modifies(body, change, each) for change in _STAGES))
            waiting += [part.word for part in walk(bodies) if key_of(part) in ("attribute", "number")]  # type: ignore[union-attr,misc]
    return False


def modified(c: Compiler, noun: Noun, printed: Operand, subject: Operand, player: Any) -> Operand:
    """Nothing is kept: a property is worked out when it is read, and only if some text could change it."""
    if id(noun) not in c.modified or (c.modifying and _reads(c, noun, c.modifying[1])):
        return printed
    result, for_whom, done = c.code.copy(printed), c.optional(player), Label()
    if kinds := _self_changing(c, noun):
        changes = c.code.look_up(
            (0, *(int(kind in kinds) for kind in c.book.game.kinds)), c.load(subject + Piece.ACTS_AS)
        )
        c.code.jump_if(changes, "==", 0, done)
    first = _new_about(c, for_whom, subject, 0, result)
    _call(c, c.routine(id(noun), partial(_write_property, c, noun)), first)
    c.code.copy(first.after(About.AMOUNT), result)
    c.code.mark(done)
    return result


def _self_changing(c: Compiler, noun: Noun) -> set[Component]:
    """The pieces that change this property of their own, if nothing else can. Others need not be asked."""
    if id(noun) not in c.self_changing:
        changers = [
            (each, change)
            for change in _STAGES
            for each, texts in c.book.texts.items()
            if any(_is_standing_for(change, noun, text) for text in texts)
        ]
        is_lasting = any(_modifies(step["do"], change, noun) for step in _lasting_steps(c) for change in _STAGES)
        are_own = not is_lasting and all(_changes_only_itself(c, each, change, noun) for each, change in changers)
        c.self_changing[id(noun)] = {each for each, _ in changers if are_own}
    return c.self_changing[id(noun)]


def _write_property(c: Compiler, noun: Noun) -> None:
    for change in _STAGES:
        scripts = _scripts(c, partial(_is_standing_for, change, noun), (change, noun))
        own = {each: script for each, script in scripts.items() if _changes_only_itself(c, each, change, noun)}
        _run_all(c, {each: script for each, script in scripts.items() if each not in own}, None)
        if own:
            piece = about(c, About.PIECE)
            _run(c, _script_if_at_work(c, own, piece), piece, None)
        c.modifying = change, noun
        for number, step in enumerate(_lasting_steps(c)):
            if _modifies(step["do"], change, noun):
                length_at, first = _lasting_cells(c)
                with c.code.counting(first, c.load(length_at) + (first - 1), Lasting.FIELDS) as (record, skip):
                    c.code.jump_if(c.load(record + Lasting.NUMBER), "!=", number, skip)
                    for field, name in enumerate(step.meaning[1], Lasting.NAMES):
                        c.bound[name] = c.load(record + field)
                        c.hidden_from.pop(name, None)
                    c.steps(step["do"])


def _changes_only_itself(c: Compiler, component: Component, change: int, noun: Noun) -> bool:
    """Then no other piece need be asked. The order of `set`s matters, so they keep theirs."""
    if component.section not in SECTIONS or change in (Change.SET, LAST_STAGE):
        return False
    parts: list[tuple[Text, Any]] = [(text, part) for text in c.book.texts[component] for part in walk(text.body)]
    return all(
        part["of"] is text.names["this"]
        for text, part in parts
        if text.event is None and key_of(part) == "modify" and _is_meant(part, change, noun)
    )


def _is_standing_for(change: int, noun: Noun, text: Text) -> bool:
    return text.event is None and _modifies(text.body, change, noun)


@handles(STEPS, "modify")
def _modify(c: Compiler, form: Form) -> None:
    if not _is_meant(form, *c.modifying):
        return
    skip, player = Label(), about(c, About.PLAYER)
    subject = player if form["item"].type.noun == "player" else about(c, About.PIECE)
    for thing, things in ((subject, form["of"]), (player, form["for"])):
        if things is not None:
            require_among(c, thing, things, skip)
    c.bound[form["item"]] = subject
    operands = (c.value(form["value"]), about(c, About.AMOUNT))
    c.code.emit(Op.POKE, ABOUT + About.AMOUNT, c.code.get(_CHANGES[form.meaning[2]], *operands))
    c.code.mark(skip)
