"""Compiles the shape of a game: conditions, loops and phases."""

from collections.abc import Iterator
from contextlib import contextmanager

from workbench.inputs.nodes import as_key
from workbench.language.games.assembler import THIS, Label, Operand
from workbench.language.games.compile_events import announce
from workbench.language.games.compile_procedures import does_nothing
from workbench.language.games.compile_things import bind
from workbench.language.games.compile_verbs import refill_rows
from workbench.language.games.compiler import STEPS, Compiler, handles
from workbench.language.games.forms import Form, OnceForAll, key_of
from workbench.language.games.layout import Cell, Exit, Op, Trouble
from workbench.language.games.limits import MOST_ONCE
from workbench.language.syntax import Each, If, Let, Once, walk

_EXITS = {
    "stop": Exit.LOOP,
    "end_turn": Exit.TURN,
    "end_round": Exit.ROUND,
    "end_phase": Exit.PHASE,
    "end_game": Exit.GAME,
}
_MAY_BE_HIDDEN = {"attribute", "answers_to", "is_a", "kind", "shows", "score", "counter", "Variable"}
BREAKING_OUT, UNFINISHED = {"stop", "end_round", "end_phase"}, "the player whose turn has not ended"


@handles(STEPS, "If")
def _if(c: Compiler, step: If) -> None:
    if (known := c.constant(step.condition)) is not None and c.is_pure(step.condition):
        c.steps(step.then if known else step.otherwise)
        return
    c.branch(step.condition, False, otherwise := Label())
    c.steps(step.then)
    if step.otherwise:
        c.code.jump(done := Label())
        c.code.mark(otherwise)
        c.steps(step.otherwise)
        otherwise = done
    c.code.mark(otherwise)


@handles(STEPS, "Each")
def _each(c: Compiler, step: Each) -> None:
    if does_nothing(c, (step,)):
        return
    with c.each(step.things) as (item, _):
        c.bound[step.item] = c.code.copy(item) if step.item in c.book.reassigned or not step.things.many else item
        c.steps(step.body)


@handles(STEPS, "Hold")
def _hold(c: Compiler, step: Let) -> None:
    bind(c, step.variable, step.value)


@handles(STEPS, "Let")
def _let(c: Compiler, step: Let) -> None:
    """A value that comes of hidden things is marked, so that a bot works it out again from what it imagines."""
    code, name = c.code, step.variable
    may_be_hidden = (
        c.keeps_secrets and c.has_secrets and any(key_of(part) in _MAY_BE_HIDDEN for part in walk(step.value))
    )
    can_be_redrawn = name not in c.book.reassigned
    if name.many or not may_be_hidden or not (can_be_redrawn or c.is_watched):
        c.hidden_from.pop(name, None)
        bind(c, name, step.value)
        return
    hidden_from, again = code.slots(2), code.mark()
    code.emit(Op.STORE, Cell.SECRECY, 0)
    c.bound[name] = code.copy(c.value(step.value), hidden_from.after(1))
    code.emit(Op.LOAD, Cell.SECRECY, into=hidden_from)
    size = 2 if can_be_redrawn else 1  # a secret with no value is one that `verify` reports
    code.emit(Op.SECRET, code.address(hidden_from, 2), hidden_from, into=hidden_from, jump=again, extra=size)
    c.hidden_from[name] = hidden_from


@handles(STEPS, "Once", "OnceForAll")
def _once(c: Compiler, step: Once) -> None:
    """The table keeps the turn, a length, and pairs of a line and the piece, space or player that reached it."""
    code, turn_at, done = c.code, c.cell("once", 2 + 2 * MOST_ONCE), Label()
    line, who, first = c.cell(id(step)), code.copy(1 if isinstance(step, OnceForAll) else THIS), turn_at + 2
    with code.when(who, "==", 0):
        code.emit(Op.LOAD, Cell.ACTIVE, into=who)
    with code.when(turn := c.load(Cell.TURN), "!=", c.load(turn_at)):
        code.emit(Op.STORE, turn_at, turn)
        code.emit(Op.STORE, turn_at + 1, 0)
    length = c.load(turn_at + 1)
    with code.counting(first, length + (first - 1), 2) as (at, skip):
        code.jump_if(c.load(at), "!=", line, skip)
        code.jump_if(c.load(at + 1), "==", who, done)
    with code.when(length, ">=", 2 * MOST_ONCE):
        code.emit(Op.FAIL, extra=Trouble.TOO_MANY_ONCE)
    for address, value in ((length + first, line), (length + (first + 1), who), (turn_at + 1, length + 2)):
        code.emit(Op.STORE, address, value)
    c.steps(step.body)
    code.mark(done)


@handles(STEPS, "require")
def _require(c: Compiler, form: Form) -> None:
    c.branch(form["condition"], False, c.abandon)


@handles(STEPS, "nothing")
def _nothing(c: Compiler, form: Form) -> None:
    pass


@handles(STEPS, *_EXITS)
def _leave(c: Compiler, form: Form) -> None:
    if form.arguments and form["how"] is not None:
        c.code.emit(Op.STORE, c.cell("ending"), c.value(form["how"]))
    c.code.emit(Op.THROW, extra=_EXITS[form.word.key])


@handles(STEPS, "drop_out", "skip")
def _sit_out(c: Compiler, form: Form) -> None:
    is_skip = form.word.key == "skip"
    with c.each(form["players"]) as (player, _):
        c.change_set(Cell.SKIPPED if is_skip else Cell.DROPPED_OUT, Op.WITH, player)
        c.say("<player> will miss a turn." if is_skip else "<player> drops out.", player)


@handles(STEPS, "go_next")
def _go_next(c: Compiler, form: Form) -> None:
    c.code.emit(Op.STORE, Cell.GOES_NEXT, c.value(form["player"]))


@handles(STEPS, "reverse_order")
def _reverse(c: Compiler, form: Form) -> None:
    c.code.emit(Op.STORE, Cell.REVERSED, c.code.get(Op.MINUS, 1, c.load(Cell.REVERSED)))
    c.say("The order of play is reversed.")


def begin_again(c: Compiler, form: Form) -> Label:
    """The top of a loop, which notices if it goes round for ever with nobody asked."""
    rounds = c.code.slots(2)
    c.code.copy(-1, rounds.after(1))
    again, c.code.place = c.code.mark(), form.place or c.code.place
    c.code.emit(Op.LOOP, into=rounds)
    return again


@handles(STEPS, "loop")
def _loop(c: Compiler, form: Form) -> None:
    code, is_rounds = c.code, form.meaning
    most = None if form["amount"] is None else code.copy(c.value(form["amount"]))
    with around_turns(c, Exit.LOOP, "stop") as done:
        number = code.copy(0)
        again = begin_again(c, form)
        if most:
            code.jump_if(number, ">=", most, done)
        for key, outcome in (("until", True), ("while", False)):
            if form[key] is not None:
                c.branch(form[key], outcome, done)
        c.bound[form["as"]] = code.copy(code.copy(number + 1, number))
        if is_rounds:
            code.emit(Op.STORE, Cell.ROUND, count := c.load(Cell.ROUND) + 1)
            c.say("Round <number> begins.", 0, count)
            with _announced(c, "round", Exit.ROUND):
                c.steps(form["do"])
        else:
            c.steps(form["do"])
        code.jump(again)


@contextmanager
def around_turns(c: Compiler, exit_: Exit, word: str) -> Iterator[Label]:
    """Where the word breaks out to. A turn that it cuts short still ends."""
    was_in_turn = c.load(Cell.IN_TURN) if word in c.keys else 1
    with c.catching(exit_, word) as done:
        yield done
    if word in c.keys:
        with c.code.when(was_in_turn, "==", 0), c.code.when(c.load(Cell.IN_TURN), "!=", 0):
            with c.code.when(player := c.load(c.cell(UNFINISHED)), "!=", 0):
                end_turn_of(c, player)
            c.code.emit(Op.END_TURN)


def end_turn_of(c: Compiler, player: Operand) -> None:
    if c.keys & BREAKING_OUT:
        c.code.emit(Op.STORE, c.cell(UNFINISHED), 0)
    announce(c, "turn_end", player)
    refill_rows(c)


@contextmanager
def _announced(c: Compiler, name: str, exit_: Exit) -> Iterator[None]:
    with around_turns(c, exit_, f"end_{exit_.name.lower()}"):
        announce(c, f"{name}_start")
        yield
    announce(c, f"{name}_end")


@handles(STEPS, "phase")
def _phase(c: Compiler, form: Form) -> None:
    c.say(f"The {form.meaning.replace('-', ' ')} phase begins.")
    with _announced(c, as_key(form.meaning), Exit.PHASE):
        c.steps(form["do"])
