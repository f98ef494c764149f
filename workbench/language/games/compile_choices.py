"""Compiles questions. Only what can be carried through is offered: see `opening`."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from workbench.inputs.nodes import as_key
from workbench.language.games.assembler import Label, Operand, Slot
from workbench.language.games.compile_events import event
from workbench.language.games.compile_things import bind, candidates
from workbench.language.games.compile_verbs import refill_rows, renewed_from, require_payable
from workbench.language.games.compiler import STEPS, Compiler, Sealed, Site, Span, handles
from workbench.language.games.forms import PIECE, Choice, Form, Menu, MenuEntry, Steps, key_of
from workbench.language.games.layout import Cell, Op, Piece, Subset, Trouble, Zone
from workbench.language.games.limits import MOST_SEALED
from workbench.language.games.rulebook import spliced, subject_of
from workbench.language.syntax import Let, uses_chance, walk

_Paid = tuple[tuple[Any, Operand], ...]  # what earlier lines will have taken from each counter
_NEED_PIECES = ("move", "discard", "play", "draw", "destroy", "create")
_VERB_EVENTS = ("play", "roll", "create", "destroy", "eliminate")


def _is_cost(step: Any) -> bool:
    return key_of(step) == "require" or (key_of(step) == "change" and step.meaning == "pay")


def opening(steps: Steps) -> Steps:
    """The choices, names, costs and requirements that a list begins with. All of them can be tried beforehand."""
    for number, step in enumerate(steps):
        if not (isinstance(step, Choice | Let) or _is_cost(step)) or uses_chance(step):
            return steps[:number]
        if isinstance(step, Choice) and not step.looks_ahead:
            return steps[: number + 1]
    return steps


def tried_first(steps: Steps) -> Steps:
    """The opening, and the first deed if that is an action, or needs a piece and room for it."""
    tried = opening(steps)
    deed = steps[len(tried)] if steps[len(tried) :] else None
    is_compulsory = isinstance(deed, Menu) and deed.otherwise is None
    if is_compulsory or (key_of(deed) in _NEED_PIECES and not uses_chance(deed)):
        return (*tried, deed)
    while tried and isinstance(tried[-1], Let):
        tried = tried[:-1]
    return tried


def _require_possible(c: Compiler, steps: Steps, no: Label, paid: _Paid = ()) -> None:
    steps = tried_first(steps)
    if any(isinstance(step, Choice | Let) for step in steps):  # they may make lists, which no jump may leave behind
        c.code.jump_if(c.flag(lambda failed: try_steps(c, steps, failed, paid)), "==", 0, no)
    else:
        try_steps(c, steps, no, paid)


def try_steps(c: Compiler, steps: Steps, no: Label, paid: _Paid = ()) -> _Paid:
    for number, step in enumerate(steps):
        if isinstance(step, Let):
            bind(c, step.variable, step.value)
            c.hidden_from.pop(step.variable, None)
        elif isinstance(step, Choice):
            _try_choice(c, step, steps[number + 1 :], no, paid)
            break
        elif isinstance(step, Menu):
            _try_menu(c, step, no)
        elif key_of(step) == "require":
            c.branch(step["condition"], False, no)
        elif _is_cost(step):
            amount = c.code.get(Op.LARGER, c.value(step["amount"]), 0)
            if (
                earlier := next((total for counter, total in reversed(paid) if counter == step["counter"]), None)
            ) is not None:
                amount = c.code.get(Op.PLUS, amount, earlier)
            require_payable(c, step, amount, no)
            paid = (*paid, (step["counter"], amount))
        else:
            _try_deed(c, step, no)
    return paid


def _try_menu(c: Compiler, menu: Menu, no: Label) -> None:
    chooser, found = c.value(menu.chooser), Label()
    for entry in menu.entries:
        if entry.you:
            c.bound[entry.you] = chooser
        _require_possible(c, spliced(entry.body), impossible := Label())
        c.code.jump(found)
        c.code.mark(impossible)
    c.code.jump(no)
    c.code.mark(found)


def _try_deed(c: Compiler, deed: Form, no: Label) -> None:
    code, key = c.code, deed.word.key
    if key == "draw":
        source = c.value(deed["from"])
        with code.when(c.load(source + Zone.COUNT), "==", 0):
            code.jump_if(c.load(renewed_from(c, source) + Zone.COUNT), "==", 0, no)
    elif key != "create" and not deed["pieces"].many and deed["pieces"] not in c.chosen:
        code.jump_if(c.value(deed["pieces"]), "==", 0, no)
    destination = None if key == "destroy" else deed["in" if key == "create" else "to"]
    is_unlimited = key_of(destination) == "zone" and destination.word.meaning[0].spec.size is None  # type: ignore[union-attr]
    if destination is not None and not (is_unlimited and not destination.word.meaning[0].shape):
        zone = c.value(destination)
        code.jump_if(c.load(zone + Zone.COUNT), ">=", c.load(zone + Zone.SIZE), no)


def _try_choice(c: Compiler, choice: Choice, rest: Steps, no: Label, paid: _Paid) -> None:
    found = Label()
    if choice.variable.many:
        options, fewest, most = _subset_bounds(c, choice)
        c.code.jump_if(_can_complete(c, choice, rest, paid, options, options.start, fewest, most), "==", 0, no)
        return
    with _each_option(c, choice, rest, paid):
        c.code.jump(found)
    c.code.jump(no)
    c.code.mark(found)


@contextmanager
def _each_option(c: Compiler, choice: Choice, rest: Steps, paid: _Paid = ()) -> Iterator[Operand]:
    c.chosen.add(choice.variable)
    with candidates(c, choice.pick)() as (item, skip):
        c.bound[choice.variable] = item
        c.hidden_from.pop(choice.variable, None)
        _require_possible(c, rest, skip, paid)
        yield item
    c.chosen.discard(choice.variable)


def _subset_bounds(c: Compiler, choice: Choice) -> tuple[Span, Operand, Operand]:
    fewest = c.code.get(Op.LARGER, c.optional(choice.pick.amount), 0)
    most = c.optional(choice.pick.up_to, fewest)
    options = c.gathered(candidates(c, choice.pick))
    if not choice.is_needed:  # a step does what it can
        c.code.emit(Op.SMALLER, fewest, c.code.get(Op.MINUS, options.end, options.start), into=fewest)
    return options, fewest, most


def _can_complete(
    c: Compiler,
    choice: Choice,
    rest: Steps,
    paid: _Paid,
    options: Span,
    picked: Operand,
    fewest: Operand,
    most: Operand,
) -> Operand:
    """Whether those picked so far can be made up to a subset with which the rest is possible."""
    code = c.code

    def test(no: Label) -> None:
        code.jump_if(code.get(Op.MINUS, options.end, options.start), "<", fewest, no)
        if not any(part is choice.variable for step in tried_first(rest) if not _is_deed(step) for part in walk(step)):
            c.bound[choice.variable] = Span(options.start, picked)
            _require_possible(c, rest, no, paid)
            return
        state = code.slots(Subset.FIELDS)
        for field, value in enumerate((-1, options.start, picked, options.end, fewest, most)):
            code.copy(value, state.after(field))
        start = code.get(Op.TOP)
        again = code.mark()
        code.emit(Op.RELEASE, start)
        code.emit(Op.SUBSET, into=state, jump=no)
        c.bound[choice.variable] = Span(start, code.get(Op.TOP))
        _require_possible(c, rest, again, paid)

    return c.flag(test)


def _is_deed(step: Any) -> bool:
    return key_of(step) in _NEED_PIECES


def _offer(c: Compiler, choice: Choice, site: int, item: Operand, chooser: Operand) -> None:
    if PIECE.accepts(choice.variable.type):
        if any(area.spec.shown_to_chooser for area in c.book.game.areas.values()):
            with c.code.when(chooser, "in", c.load(item + Piece.HIDDEN)):
                is_shown = c.about_zone(c.load(item + Piece.ZONE), lambda area, *_: int(area.spec.shown_to_chooser))
                with c.code.when(is_shown, "!=", 0):
                    c.code.emit(Op.SHOW, item, c.code.get(Op.WITH, 0, chooser))
        c.code.emit(Op.OFFER_PIECE, item, chooser, extra=site)
    else:
        c.code.emit(Op.OFFER, item, extra=site)


def _ask(c: Compiler, chooser: Operand, answer: Slot, nothing: Label, restart: Label) -> None:
    c.restarts[c.code.mark()] = restart
    c.code.emit(Op.ASK, chooser, into=answer, jump=nothing, extra=len(c.sites))


def _ask_one(c: Compiler, choice: Choice, rest: Steps, is_secret: bool) -> Slot:
    """The slot after the answer is 0 if there was nothing to pick."""
    code, answer, done = c.code, c.code.slots(2), Label()
    restart = code.mark()
    code.copy(0, answer)
    code.copy(0, answer.after(1))
    with code.scope():
        chooser = c.value(choice.pick.chooser)
        site = c.site(Site(choice.place, "", choice.variable.type, asks=choice, is_secret=is_secret))
        code.emit(Op.OPEN)
        with _each_option(c, choice, rest) as item:
            _offer(c, choice, site, item, chooser)
    _ask(c, c.value(choice.pick.chooser), answer, done, restart)
    code.mark(done)
    return answer


def _ask_several(c: Compiler, choice: Choice, rest: Steps, is_secret: bool) -> tuple[Span, Operand]:
    """One at a time. Those picked are moved to the front of the list. Also gives whether enough were."""
    code, chooser, done = c.code, c.value(choice.pick.chooser), Label()
    restart = code.mark()
    code.emit(Op.OPEN)
    options, fewest, most = _subset_bounds(c, choice)
    picked, answer, secrecy = code.copy(options.start), code.slots(2), c.load(Cell.SECRECY)
    site = c.site(Site(choice.place, "", choice.variable.type, asks=choice, is_secret=is_secret))
    enough = c.site(Site(choice.place, "done", asks=choice, is_secret=is_secret))

    def swap(at: Operand) -> None:
        here, there = code.get(Op.PEEK, picked), code.get(Op.PEEK, at)
        code.emit(Op.POKE, picked, there)
        code.emit(Op.POKE, at, here)

    again = code.mark()
    count = code.get(Op.MINUS, picked, options.start)
    code.jump_if(count, ">=", most, done)
    code.jump_if(picked, ">=", options.end, done)
    code.emit(Op.OPEN)
    code.emit(Op.STORE, Cell.SECRECY, secrecy)
    with code.counting(picked, options.end + -1) as (at, skip):
        swap(at)
        fits = _can_complete(c, choice, rest, (), options, picked + 1, fewest, most)
        swap(at)
        code.jump_if(fits, "==", 0, skip)
        _offer(c, choice, site, code.get(Op.PEEK, at), chooser)
    with code.when(count, ">=", fewest) as unfinished:
        code.jump_if(_can_complete(c, choice, rest, (), options, picked, count, count), "==", 0, unfinished)
        code.emit(Op.OFFER, extra=enough)
    _ask(c, chooser, answer, done, restart)
    code.jump_if(answer.after(1), "==", enough, done)
    swap(code.get(Op.FIND, picked, options.end, answer))
    code.copy(picked + 1, picked)
    code.jump(again)
    code.mark(done)
    return Span(options.start, picked), c.flag(
        lambda no: code.jump_if(code.get(Op.MINUS, picked, options.start), "<", fewest, no)
    )


def sealed_size(choice: Choice) -> int:
    """Whether it was answered, and the answer."""
    return 2 + (MOST_SEALED if choice.variable.many else 0)


def ask_into(c: Compiler, choice: Choice, rest: Steps, home: Slot) -> None:
    """In secret, so the answer is kept in slots of a fixed size, where it can be drawn again."""
    code = c.code
    with code.scope():
        if not choice.variable.many:
            answer = _ask_one(c, choice, rest, is_secret=True)
            code.copy(answer.after(1), home)
            code.copy(answer, home.after(1))
        else:
            picked, is_enough = _ask_several(c, choice, rest, is_secret=True)
            code.copy(is_enough, home)
            length, at = code.copy(0, home.after(1)), code.address(home.after(2), MOST_SEALED)
            with c.over(picked)() as (item, _):
                with code.when(length, ">=", MOST_SEALED):
                    code.emit(Op.FAIL, extra=Trouble.TOO_MANY_SEALED)
                code.emit(Op.POKE, code.sum(at, length), item)
                code.copy(length + 1, length)
    take_answer(c, choice, home)


def take_answer(c: Compiler, choice: Choice, home: Slot) -> None:
    c.bound[choice.variable] = Sealed(home.after(1)) if choice.variable.many else home.after(1)


@contextmanager
def secret(c: Compiler, first: Slot, size: int) -> Iterator[None]:
    """Within, the slots after the first are filled. The first is the player who alone knows them."""
    again = c.code.mark()
    for slot in range(1, size):
        c.code.copy(0, first.after(slot))
    keeps_secrets, c.keeps_secrets = c.keeps_secrets, False
    with c.code.scope():
        yield
    c.keeps_secrets = keeps_secrets
    c.seal = again


def seal(c: Compiler, first: Slot, size: int, where: Operand) -> Slot:
    """Gives those from whom it is hidden. Nobody is always among them, so that every seal takes the same room."""
    others = c.code.get(Op.WITHOUT, c.load(Cell.EVERYONE) + 1, first)
    c.code.emit(Op.SECRET, where, others, into=first, jump=c.seal, extra=size)
    return others


@handles(STEPS, "Choice")
def _choice(c: Compiler, choice: Choice) -> None:
    code, name, rest = c.code, choice.variable, c.rest if choice.looks_ahead else ()
    c.hidden_from.pop(name, None)
    is_made: Operand = 1
    if home := c.answered.pop(choice, None):
        is_made, c.bound[name] = home
    elif choice.is_secret:
        size = 1 + sealed_size(choice)
        first = code.copy(c.value(choice.pick.chooser), code.slots(size))
        with secret(c, first, size):
            ask_into(c, choice, rest, is_made := first.after(1))
        c.hidden_from[name] = seal(c, first, size, code.address(first, size))
    elif name.many:
        c.bound[name], is_made = _ask_several(c, choice, rest, is_secret=False)
    else:
        c.bound[name] = answer = _ask_one(c, choice, rest, is_secret=False)
        is_made = answer.after(1)
    if choice.is_needed:
        code.jump_if(is_made, "==", 0, c.abandon)


def first_choice(menu: Menu, entry: MenuEntry) -> tuple[Steps, Choice | None, Steps]:
    """An entry and its first choice make one move, such as `play QS`. Gives what comes before and after it."""
    steps = spliced(entry.body)
    for number, step in enumerate(opening(steps)):
        if isinstance(step, Choice):
            is_same_player = step.pick.chooser in (entry.you, menu.chooser)
            if is_same_player and not step.variable.many and not step.is_secret:
                return steps[:number], step, steps[number + 1 :] if step.looks_ahead else ()
            break
    return steps, None, ()


def ask_menu(
    c: Compiler, menu: Menu, chooser: Slot, answer: Slot, nothing: Label, *, is_secret: bool = False
) -> list[int]:
    """Gives each entry's site."""
    code, sites = c.code, []
    restart = code.mark()
    code.emit(Op.OPEN)
    for entry in menu.entries:
        before, choice, after = first_choice(menu, entry)
        name = "" if choice and entry.name == "yes" else entry.name
        type_ = choice.variable.type if choice else None
        sites.append(c.site(Site(menu.place, name, type_, entry.number, menu, entry, is_secret)))
        if entry.you:
            c.bound[entry.you] = chooser
        with code.scope():
            skip = Label()
            if choice:
                with _each_option(c, choice, after, try_steps(c, before, skip)) as item:
                    _offer(c, choice, sites[-1], item, chooser)
            else:
                _require_possible(c, before, skip)
                if menu.word == "may" and entry is menu.entries[-1]:
                    code.emit(Op.OFFER, 0, 1, extra=sites[-1])  # only if there is something to decline
                else:
                    code.emit(Op.OFFER, extra=sites[-1])
            code.mark(skip)
    code.place = menu.place
    _ask(c, chooser, answer, nothing, restart)
    return sites


def _still_needed(c: Compiler, steps: Steps, start: Steps) -> Steps:
    """Without any `let` that served only a choice which has been made."""
    later = [step for step in steps if not (isinstance(step, Choice) and step in c.answered)]
    used = {id(part) for step in later for part in walk(step.value if isinstance(step, Let) else step)}
    return tuple(step for step in start if not isinstance(step, Let) or id(step.variable) in used)


def carry_out(c: Compiler, entry: MenuEntry, player: Operand) -> None:
    """An action can be cancelled once its choices are made and its costs paid."""
    if entry.you is None:
        c.steps(entry.body)
        return
    steps, subject = spliced(entry.body), subject_of(entry.body)
    c.bound[entry.you], start = player, opening(steps)
    with c.list_of_steps():
        c.lines(_still_needed(c, steps, start), steps[len(start) :])
        is_known = subject and any(isinstance(step, Choice) and step.variable is subject for step in start)
        thing = c.value(subject) if is_known else 0
        piece, zone = (thing, 0) if subject and PIECE.accepts(subject.type) else (0, thing)
        name = as_key(entry.name)
        is_the_verbs = name in _VERB_EVENTS and any(key_of(part) == name for part in walk(entry.body))
        with event(c, "" if is_the_verbs else name, player, piece, zone):
            c.steps(steps[len(start) :])
    refill_rows(c)
    if "eliminate" in c.keys:
        with c.code.when(player, "==", c.load(Cell.ACTIVE)):
            c.end_turn_if_eliminated(player)


def go_without(c: Compiler, menu: Menu) -> None:
    c.code.place = menu.place
    if menu.otherwise is None:
        with (
            c.code.when(player := c.value(menu.chooser), "!=", 0),
            c.code.when(player, "not in", c.load(Cell.ELIMINATED)),
        ):
            c.code.emit(Op.FAIL, extra=Trouble.NO_MOVE)
    elif menu.otherwise:
        c.say("<player> can take no action.", c.value(menu.chooser))
        c.steps(menu.otherwise)


@handles(STEPS, "Menu")
def _menu(c: Compiler, menu: Menu) -> None:
    code, answer, nothing, done = c.code, c.code.slots(2), Label(), Label()
    chooser = code.copy(c.value(menu.chooser))
    for entry, site in zip(menu.entries, ask_menu(c, menu, chooser, answer, nothing), strict=True):
        with code.when(answer.after(1), "==", site):
            if choice := first_choice(menu, entry)[1]:
                c.answered[choice] = 1, answer
            carry_out(c, entry, chooser)
            code.jump(done)
    code.mark(nothing)
    go_without(c, menu)
    code.mark(done)
