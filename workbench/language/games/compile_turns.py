"""Compiles who plays when: turns in order, and choices that all make at once."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from workbench.language.games.assembler import Label, Operand, Slot
from workbench.language.games.compile_choices import (
    ask_into,
    ask_menu,
    carry_out,
    first_choice,
    go_without,
    opening,
    seal,
    sealed_size,
    secret,
    take_answer,
)
from workbench.language.games.compile_events import announce
from workbench.language.games.compile_flow import BREAKING_OUT, UNFINISHED, around_turns, begin_again, end_turn_of
from workbench.language.games.compile_things import bind, players_from, ranked, signed, starting_player
from workbench.language.games.compile_verbs import refill_rows
from workbench.language.games.compiler import STEPS, Compiler, Span, handles
from workbench.language.games.forms import Choice, Form, Menu, MenuEntry
from workbench.language.games.layout import Cell, Exit, Mark, Op, Told
from workbench.language.games.rulebook import spliced
from workbench.language.syntax import Let

CLOCKWISE, ANTICLOCKWISE, SNAKE = range(3)


@handles(STEPS, "turns")
def _turns(c: Compiler, form: Form) -> None:
    """Turns within a turn, as in an auction, keep their own order, and are not counted or announced."""
    code, (_, is_nested), cells = c.code, form.meaning, (Cell.GOES_NEXT, Cell.DROPPED_OUT)
    outer = {cell: c.load(cell) for cell in cells if is_nested}
    for cell in cells:
        code.emit(Op.STORE, cell, 0)
    with around_turns(c, Exit.LOOP, "stop") as done:
        player, passed_over = code.copy(0), code.copy(0)
        again = _next_player(c, form, player, done)
        c.bound[form["you"]] = player
        _pass_over_some(c, form, player, passed_over, again, done)
        with _turn(c, player, is_nested), c.list_of_steps():
            c.lines(spliced(form["do"]), after_each=partial(c.end_turn_if_eliminated, player))
        code.jump(again)
    for cell, value in outer.items():
        code.emit(Op.STORE, cell, value)


def _next_player(c: Compiler, form: Form, player: Slot, done: Label) -> Label:
    """Begins the loop, and picks whose turn it is. An order that is not round the table is listed a lap at a time."""
    code, is_once, order = c.code, form.meaning[0], c.optional(form["order"])
    measure = form["highest_first"] or form["lowest_first"]
    first, lap, cursor, end, opens_lap = (code.copy(0) for _ in range(5))
    start, picked = code.get(Op.TOP), Label()
    again = begin_again(c, form)
    code.copy(0, opens_lap)
    if "go_next" in c.keys:
        with code.when(chosen := c.load(Cell.GOES_NEXT), "!=", 0):
            code.copy(chosen, player)
            code.emit(Op.STORE, Cell.GOES_NEXT, 0)
            code.jump(picked)
    backwards: Operand = c.load(Cell.REVERSED) + -int(order == ANTICLOCKWISE)  # 0 or not
    if is_once or measure or order == SNAKE:
        with code.when(cursor, ">=", end):
            if is_once:
                code.jump_if(lap, ">=", 1 + (order == SNAKE), done)
            code.emit(Op.RELEASE, start)
            with code.when(lap, "==", 0):
                code.copy(_first_player(c, form), first)
            listed = players_from(c, first, backwards)
            if measure:
                is_rising = form["lowest_first"] is not None
                listed = ranked(c, c.over(listed), form["you"], Op.SORT, lambda: signed(c, c.value(measure), is_rising))
            if order == SNAKE:
                listed = _reversed_in_odd_laps(c, form, listed, lap)
            code.copy(listed.start, cursor)
            code.copy(listed.end, end)
            code.jump_if(cursor, ">=", end, done)
            code.copy(lap + 1, lap)
            code.copy(1, opens_lap)
        code.emit(Op.PEEK, cursor, into=player)
        code.copy(cursor + 1, cursor)
    else:
        with code.when(first, "==", 0):
            code.emit(Op.LARGER, _first_player(c, form), 1, into=first)
            code.emit(
                Op.PLAYER_AFTER, first, code.get(Op.MINUS, 1, code.get(Op.TIMES, backwards, backwards)), into=player
            )
        code.emit(Op.PLAYER_AFTER, player, backwards, into=player)
        if form["finish_round"] is not None:
            opener = code.get(Op.PLAYER_AFTER, code.get(Op.PLAYER_AFTER, first, 1), 0)
            code.copy(c.flag(lambda no: code.jump_if(player, "!=", opener, no)), opens_lap)
    code.mark(picked)
    if form["until"] is not None:
        goes_on = Label()
        if form["finish_round"] is not None:
            with code.when(opens_lap, "==", 0):
                c.branch(form["finish_round"], True, goes_on)
        c.branch(form["until"], True, done)
        code.mark(goes_on)
    return again


def _first_player(c: Compiler, form: Form) -> Operand:
    return starting_player(c) if form["from"] is None else c.value(form["from"])


def _reversed_in_odd_laps(c: Compiler, form: Form, listed: Span, lap: Slot) -> Span:
    place, step = c.code.copy(0), c.code.get(Op.REMAINDER, lap, 2)

    def rising() -> Operand:
        c.code.emit(Op.PLUS, place, step, into=place)
        return place

    return ranked(c, c.over(listed), form["you"], Op.SORT, rising)


def _pass_over_some(c: Compiler, form: Form, player: Slot, passed_over: Slot, again: Label, done: Label) -> None:
    """The turns end once nobody is left to take one."""
    code, plays, is_out = c.code, Label(), Label()
    sets = [cell for key, cell in (("drop_out", Cell.DROPPED_OUT), ("eliminate", Cell.ELIMINATED)) if key in c.keys]
    if sets or form["where"] is not None:
        for cell in sets:
            code.jump_if(player, "in", c.load(cell), is_out)
        if form["where"] is not None:
            c.branch(form["where"], False, is_out)
        code.jump(plays)
        code.mark(is_out)
        code.copy(passed_over + 1, passed_over)
        code.jump_if(passed_over, ">", code.get(Op.TIMES, c.load(Cell.PLAYERS), 2), done)
        code.jump(again)
        code.mark(plays)
        code.copy(0, passed_over)
    if "skip" in c.keys and not form.meaning[1]:
        with code.when(player, "in", c.load(Cell.SKIPPED)):
            c.change_set(Cell.SKIPPED, Op.WITHOUT, player)
            code.jump(again)


@contextmanager
def _turn(c: Compiler, player: Operand, is_nested: bool) -> Iterator[None]:
    if is_nested:
        with c.catching(Exit.TURN, "end_turn", "eliminate"):
            yield
        return
    refill_rows(c)
    c.code.emit(Op.BEGIN_TURN, player)
    if c.keys & BREAKING_OUT:
        c.code.emit(Op.STORE, c.cell(UNFINISHED), player)
    with c.catching(Exit.TURN, "end_turn", "eliminate"):
        announce(c, "turn_start", player)
        yield
    end_turn_of(c, player)
    c.code.emit(Op.END_TURN)


def _sealed_choices(entry: MenuEntry) -> list[Choice]:
    return [step for step in opening(spliced(entry.body)) if isinstance(step, Choice)]


@handles(STEPS, "sealed")
def _at_once(c: Compiler, form: Form) -> None:
    """Each player's answers are put on the stack: | player | site | answers ... | and the mark that hides them."""
    code, menu, is_nested = c.code, form["menu"], form.meaning
    size = 2 + max(sum(map(sealed_size, _sealed_choices(entry))) for entry in menu.entries)
    player = c.bound[form["you"]] = code.slots(size)
    players = c.listing(form["players"])
    if not is_nested:
        refill_rows(c)
        code.emit(Op.BEGIN_TURN)
        with c.over(players)() as (each, _):
            announce(c, "turn_start", each)
    first = code.get(Op.TOP)
    with c.over(players)() as (each, _):
        code.copy(each, player)
        with secret(c, player, size):
            sites = _seal_answers(c, menu, player)
        where = code.get(Op.TOP)
        for slot in range(size):
            code.emit(Op.PUSH, player.after(slot))
        seal(c, player, size, where)
    with code.counting(first, code.get(Op.TOP) + -1, size + Mark.FIELDS) as (at, _):
        for slot in range(size):
            code.emit(Op.PEEK, at + slot, into=player.after(slot))
        if not is_nested:
            code.emit(Op.STORE, Cell.ACTIVE, player)
        with c.catching(Exit.TURN, "end_turn", "eliminate") as done:
            _unseal(c, menu, player, sites, done)
    if not is_nested:
        with c.over(players)() as (each, _):
            announce(c, "turn_end", each)
        code.emit(Op.END_TURN)


def _homes(entry: MenuEntry, player: Slot) -> dict[Choice, Slot]:
    homes, at = {}, 2
    for choice in _sealed_choices(entry):
        homes[choice], at = player.after(at), at + sealed_size(choice)
    return homes


def _seal_answers(c: Compiler, menu: Menu, player: Slot) -> list[int]:
    code, answer, done = c.code, c.code.slots(2), Label()
    if menu.word == "steps" and not first_choice(menu, menu.entries[0])[1]:
        sites = [1]  # there is nothing to ask before its own first question
        code.copy(1, answer.after(1))
    else:
        sites = ask_menu(c, menu, code.copy(c.value(menu.chooser)), answer, done, is_secret=True)
    code.copy(answer.after(1), player.after(1))
    for entry, site in zip(menu.entries, sites, strict=True):
        steps, homes, first = spliced(entry.body), _homes(entry, player), first_choice(menu, entry)[1]
        with code.when(answer.after(1), "==", site), code.scope():
            for number, step in enumerate(opening(steps)):
                if isinstance(step, Let):
                    bind(c, step.variable, step.value)
                elif isinstance(step, Choice) and step is first:
                    code.copy(1, homes[step])
                    code.copy(answer, homes[step].after(1))
                    take_answer(c, step, homes[step])
                elif isinstance(step, Choice):
                    ask_into(c, step, steps[number + 1 :], homes[step])
    code.mark(done)
    return sites


def _unseal(c: Compiler, menu: Menu, player: Slot, sites: list[int], done: Label) -> None:
    for entry, site in zip(menu.entries, sites, strict=True):
        with c.code.when(player.after(1), "==", site):
            for choice, home in _homes(entry, player).items():
                take_answer(c, choice, home)
                c.answered[choice] = home, c.bound[choice.variable]
            if menu.word != "steps" or first_choice(menu, entry)[1]:
                c.tell(Told.UNSEALED, player, site, player.after(3) if first_choice(menu, entry)[1] else 0)
            carry_out(c, entry, player)
            c.code.jump(done)
    go_without(c, menu)
