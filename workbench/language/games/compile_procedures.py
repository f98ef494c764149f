"""Compiles the words that have typed options, and the texts that a game carries out at its own moments."""

from contextlib import contextmanager
from functools import partial
from typing import Any

from workbench.language.games.assembler import ABOUT, THIS, Label, Operand, Slot
from workbench.language.games.compile_things import Loop
from workbench.language.games.compiler import (
    BRANCHES,
    CONSTANTS,
    STEPS,
    STREAMS,
    VALUES,
    Compiler,
    Script,
    Stream,
    handles,
)
from workbench.language.games.forms import PIECE, ZONE, Choice, Form, Menu, Moment, Steps, key_of
from workbench.language.games.layout import Cell, Op, Piece
from workbench.language.games.pieces import SECTIONS, Component
from workbench.language.games.procedures import Procedure
from workbench.language.games.rulebook import Text, spliced
from workbench.language.games.words import LAST_STAGE
from workbench.language.syntax import Each, If, Variable, walk

LONGEST_INLINED = 60  # parts of the tree. A call costs about as much as ten


def _call(c: Compiler, script: Label | Operand, values: list[Operand], this: Operand = 0) -> None:
    first = c.code.slots(len(values))
    for number, value in enumerate(values):
        c.code.copy(value, first.after(number))
    about = c.code.address(first, len(values)) if values else 0
    if isinstance(script, Label):
        c.code.emit(Op.CALL, 0, about, this, jump=script)
    else:
        c.code.emit(Op.CALL, script, about, this)


def _receive(c: Compiler, names: list[Variable], body: Steps) -> None:
    mentioned = {part for part in walk(body) if isinstance(part, Variable)}
    for number, name in enumerate(names):
        if name in mentioned:
            c.bound[name] = c.code.get(Op.PEEK, ABOUT + number)


def _arguments(c: Compiler, form: Form, lacking: Label) -> list[Operand]:
    values = [c.value(each) for each in form["values"]]
    for value, is_needed in zip(values, form.meaning.needed, strict=True):
        if is_needed and value not in c.somethings:
            c.code.jump_if(value, "==", 0, lacking)
    return values


@contextmanager
def _given(c: Compiler, procedure: Procedure, values: list[Operand]) -> Any:
    """Within, the names stand for the values, and those that it needs are known to be something."""
    somethings = c.somethings
    c.somethings = somethings | {value for value, is_needed in zip(values, procedure.needed, strict=True) if is_needed}
    c.bound |= dict(zip(procedure.names.values(), values, strict=True))
    yield
    c.somethings = somethings


def _begin(c: Compiler, form: Form, lacking: Label) -> list[Operand]:
    """A value's options, after any steps that it has `first`."""
    values = _arguments(c, form, lacking)
    if form.meaning.before:
        _call(c, c.routine(form.meaning, partial(_write, c, form.meaning, form.meaning.before)), values)
    return values


@handles(VALUES, "given")
def _value(c: Compiler, form: Form) -> Operand:
    result, done = c.code.copy(0), Label()
    with c.code.scope():
        with _given(c, form.meaning, _begin(c, form, done)):
            c.code.copy(c.value(form["body"]), result)
        c.code.mark(done)
    return result


@handles(BRANCHES, "given")
def _branch(c: Compiler, form: Form, outcome: bool, label: Label) -> None:
    done = Label()
    with _given(c, form.meaning, _begin(c, form, done if outcome else label)):
        c.branch(form["body"], outcome, label)
    c.code.mark(done)


@handles(STREAMS, "given")
def _stream(c: Compiler, form: Form) -> Stream:
    lacks, ready = c.code.copy(1), Label()
    values = [c.code.copy(0) for _ in form["values"]]
    for value, slot in zip(_begin(c, form, ready), values, strict=True):
        c.code.copy(value, slot)
    c.code.copy(0, lacks)
    c.code.mark(ready)
    names = dict(zip(form.meaning.names.values(), values, strict=True))
    c.bound |= names
    things = c.stream(form["body"])

    @contextmanager
    def loop() -> Loop:
        c.bound |= names  # another use of the word may have come between
        with c.code.when(lacks, "==", 0), things() as found:
            yield found

    return loop if values else things


def _can_pause(steps: Steps) -> bool:
    return any(
        isinstance(part, Choice | Menu)
        or key_of(part) in ("carry_out", "use", "trigger")
        or (key_of(part) == "call" and _can_pause(part.meaning.body))  # type: ignore[union-attr]
        for part in walk(steps)
    )


def _write(c: Compiler, procedure: Procedure, steps: Steps) -> None:
    c.keeps_secrets = _can_pause(steps)
    values: list[Operand] = [c.code.get(Op.PEEK, ABOUT + number) for number in range(len(procedure.names))]
    with _given(c, procedure, values):
        c.steps(steps)


def does_nothing(c: Compiler, steps: Steps) -> bool:
    """In this pack, whatever happens: as when no component has the text that they would carry out."""

    def is_idle(step: Any) -> bool:
        if isinstance(step, If):
            known = c.constant(step.condition)
            branches = (step.then, step.otherwise) if known is None else (step.then if known else step.otherwise,)
            return all(does_nothing(c, each) for each in branches) and (known is not None or c.is_pure(step.condition))
        if isinstance(step, Each):
            return does_nothing(c, step.body) and c.is_pure(step.things)
        if key_of(step) == "carry_out":
            return not _texts(c, step)
        if key_of(step) == "work_out":
            return not _stages(c, step.meaning)
        return key_of(step) == "call" and does_nothing(c, step.meaning.body)

    return all(map(is_idle, spliced(steps)))


@handles(STEPS, "call")
def _step(c: Compiler, form: Form) -> None:
    procedure, done = form.meaning, Label()
    if does_nothing(c, procedure.body):
        return
    values = _arguments(c, form, done)
    if sum(1 for _ in walk(procedure.body)) > LONGEST_INLINED:
        _call(c, c.routine(procedure, partial(_write, c, procedure, procedure.body)), values)
    else:
        keeps_secrets, c.keeps_secrets = c.keeps_secrets, c.keeps_secrets and _can_pause(procedure.body)
        with _given(c, procedure, [_steady(c, value) for value in values]):
            c.steps(procedure.body)
        c.keeps_secrets = keeps_secrets
    c.code.mark(done)


def _steady(c: Compiler, value: Operand) -> Operand:
    return c.code.copy(value) if isinstance(value, Slot) else value


def _alters(text: Text, stage: int, properties: frozenset[str]) -> bool:
    return any(key_of(part) == "alter" and _is_meant(part, stage, properties) for part in walk(text.body))


def _is_meant(alteration: Any, stage: int, properties: object) -> bool:
    return alteration.meaning[0] == stage and isinstance(properties, frozenset) and alteration.meaning[1] in properties


def _stages(c: Compiler, properties: frozenset[str]) -> list[int]:
    return [stage for stage in range(LAST_STAGE + 1) if any((stage, each) in c.altered for each in properties)]


@handles(STEPS, "work_out")
def _work_out(c: Compiler, form: Form) -> None:
    outer = c.modifying
    for stage in _stages(c, form.meaning):
        c.modifying = stage, form.meaning
        c.steps(form["do"])
    c.modifying = outer


@handles(STEPS, "alter")
def _alter(c: Compiler, form: Form) -> None:
    if _is_meant(form, *c.modifying):
        c.steps(form["do"])


def _with_text(c: Compiler, moment: Moment) -> dict[Component, Text]:
    return {each: text for each, texts in c.book.texts.items() for text in texts if text.key == moment.key}


def _texts(c: Compiler, form: Form) -> dict[Component, Text]:
    """`always` is carried out only within a `work_out`, and then only where it changes what is being worked out."""
    type_, is_standing = form["of"] and form["of"].type, form.meaning.key == "always"
    homes = (
        ["rules"] if not type_ else SECTIONS if PIECE.accepts(type_) else ["boards" if ZONE.accepts(type_) else "roles"]
    )
    return {
        each: text
        for each, text in _with_text(c, form.meaning).items()
        if each.section in homes and (not is_standing or (c.modifying and _alters(text, *c.modifying)))
    }


def _write_text(c: Compiler, text: Text, moment: Moment, modifying: Any) -> None:
    c.modifying, c.keeps_secrets, c.code.place = modifying, modifying is None, text.place
    _receive(c, [text.names[name] for name in ("you", *moment.knows)], text.body)
    if this := text.names.get("this"):
        c.bound[this] = THIS
    c.steps(text.body)


@handles(STEPS, "carry_out")
def _carry_out(c: Compiler, form: Form) -> None:
    modifying = c.modifying if form.meaning.key == "always" else None
    scripts = {
        each: c.routine(
            (text, modifying), partial(_write_text, c, text, form.meaning, modifying), Script(each, (text,))
        )
        for each, text in _texts(c, form).items()
    }

    def run(script: Label | Operand, this: Operand, player: Operand, skip: Label) -> None:
        if form["where"] is not None:
            c.branch(form["where"], False, skip)
        _call(c, script, [c.optional(form["by"], player), *map(c.value, form["with"])], this)

    if form["of"] is None:
        for script in scripts.values():
            run(script, 0, c.load(Cell.ACTIVE), skip := Label())
            c.code.mark(skip)
    elif scripts:
        with c.stream(form["of"])() if modifying else c.each(form["of"]) as (thing, skip):
            c.bound[form["moment"]] = thing
            address, player = _script_and_player(c, form, scripts, thing)
            c.code.jump_if(address, "==", 0, skip)
            run(address, thing, player, skip)


def _script_and_player(c: Compiler, form: Form, scripts: dict[Any, Label], thing: Operand) -> tuple[Operand, Operand]:
    game = c.book.game
    if PIECE.accepts(form["of"].type):
        table = (0, *(scripts.get(kind, 0) for kind in game.kinds))
        return c.code.look_up(table, c.load(thing + Piece.ACTS_AS)), c.load(thing + Piece.OWNER)
    if ZONE.accepts(form["of"].type):
        return c.about_zone(thing, lambda _, space, __: scripts.get(game.spaces.get(space), 0)), c.load(Cell.ACTIVE)
    return c.about_role(thing, lambda role: scripts.get(role, 0)), thing


@handles(CONSTANTS, "any_modifier")
def _any_modifier(c: Compiler, form: Form) -> bool:
    return bool(_stages(c, form.meaning))


@handles(CONSTANTS, "any_text")
def _any_text(c: Compiler, form: Form) -> bool:
    moment, homes = form.meaning
    return any(each.section in homes for each in _with_text(c, moment))


@handles(VALUES, "any_modifier", "any_text")
def _constant(c: Compiler, form: Form) -> Operand:
    return int(bool(c.constant(form)))


@handles(VALUES, "has_text")
def _has_text(c: Compiler, form: Form) -> Operand:
    having = _with_text(c, form.meaning)
    return c.about_piece(c.value(form["of"]), lambda kind: int(kind in having))
