"""Compiles the scoring, who has won, and the words that end a game."""

from functools import partial

from workbench.language.games.assembler import Label, Operand, Slot
from workbench.language.games.compile_events import announce
from workbench.language.games.compile_things import players_from, ranked, signed
from workbench.language.games.compiler import STEPS, Compiler, handles
from workbench.language.games.forms import Form
from workbench.language.games.layout import ESTIMATE_SCALE, SEATS, Cell, Exit, Op
from workbench.language.games.rulebook import Rating
from workbench.language.syntax import Variable
from workbench.language.words import PLAYER

WINNERS_NAMED, LOSERS_NAMED = 1, 2


def has_teams(c: Compiler) -> bool:
    return bool(c.book.game.spec.teams) or "changes team" in c.book.used


def parts_at(c: Compiler) -> int:
    return c.book.game.end


def scores_script(c: Compiler) -> Label:
    return c.routine("scores", partial(_write_scores, c))


def work_out_scores(c: Compiler) -> None:
    c.code.emit(Op.CALL, jump=scores_script(c))


def _write_scores(c: Compiler) -> None:
    """A team's score is that of all its players together."""
    code, players = c.code, c.load(Cell.PLAYERS)
    own = code.address(code.slots(SEATS), SEATS)
    with code.counting(1, players) as (player, _):
        total = code.copy(0)
        for number, part in enumerate(c.book.scoring):
            c.bound[part.you], code.place = player, part.place
            with code.scope():
                code.emit(Op.STORE, player + (parts_at(c) + number * SEATS), points := c.value(part.value))
                code.emit(Op.PLUS, total, points, into=total)
        if has_teams(c):
            code.emit(Op.POKE, code.sum(own, player), total)
        else:
            code.emit(Op.STORE, player + Cell.SCORE, total)
    if has_teams(c):
        with code.counting(1, players) as (player, _):
            total = code.copy(0)
            with code.counting(1, players) as (other, skip):
                code.jump_if(c.load(other + Cell.TEAM), "!=", c.load(player + Cell.TEAM), skip)
                code.emit(Op.PLUS, total, code.get(Op.PEEK, code.sum(own, other)), into=total)
            code.emit(Op.STORE, player + Cell.SCORE, total)


def estimates_script(c: Compiler) -> Label:
    """Each score in hundredths, with the game's `estimate` added."""

    def write() -> None:
        assert c.book.estimate
        work_out_scores(c)
        with c.code.counting(1, c.load(Cell.PLAYERS)) as (player, _), c.code.scope():
            c.bound[c.book.estimate.you], c.code.place = player, c.book.estimate.place
            so_far = c.code.get(Op.TIMES, c.load(player + Cell.SCORE), ESTIMATE_SCALE)
            estimate = c.code.get(Op.PLUS, so_far, c.value(c.book.estimate.value))
            c.code.emit(Op.STORE, player + c.cell("estimates", SEATS), estimate)
        with c.code.counting(1, c.load(Cell.PLAYERS)) as (player, _):
            c.code.emit(Op.STORE, player + Cell.SCORE, c.load(player + c.cell("estimates", SEATS)))

    return c.routine("estimates", write)


def winners_script(c: Compiler) -> Label:
    return c.routine("winners", partial(_write_winners, c))


def _write_winners(c: Compiler) -> None:
    code, book = c.code, c.book
    work_out_scores(c)
    found, decided, known = c.load(Cell.NAMED_WINNERS), c.load(Cell.DECIDED), Label()
    code.jump_if(decided, "!=", 0, known)
    with code.when(c.load(Cell.PLAYERS), "<=", SEATS if book.game.spec.cooperative else 1):
        if book.won_if:
            code.jump_if(c.load(Cell.ELIMINATED), "==", c.load(Cell.EVERYONE), known)
            c.branch(book.won_if, False, known)
            code.emit(Op.LOAD, Cell.EVERYONE, into=found)
        code.jump(known)
    _add_best(c, found)
    code.mark(known)
    winners = _with_teams(c, found)
    with code.when(decided, "==", LOSERS_NAMED):
        out = code.get(Op.EITHER, winners, c.load(Cell.ELIMINATED))
        code.emit(Op.MINUS, c.load(Cell.EVERYONE), out, into=winners)
    code.emit(Op.STORE, Cell.WINNERS, winners)


def _add_best(c: Compiler, found: Slot) -> None:
    def merit(rating: Rating) -> Operand:
        return signed(c, c.value(rating.value), rating.is_lowest)

    name, is_lowest = Variable(PLAYER, ""), c.book.game.spec.winner == "lowest"
    best = c.over(players_from(c, 1))
    best = c.over(ranked(c, best, name, Op.BEST, lambda: signed(c, c.load(c.value(name) + Cell.SCORE), is_lowest)))
    for each in c.book.tie_breaks:
        best = c.over(ranked(c, best, each.you, Op.BEST, partial(merit, each)))
    with best() as (player, _):
        c.code.emit(Op.WITH, found, player, into=found)


def _with_teams(c: Compiler, players: Slot) -> Slot:
    code, everyone = c.code, c.code.copy(players)
    if has_teams(c) or c.book.game.spec.cooperative:
        count = c.load(Cell.PLAYERS)
        with code.counting(1, count) as (player, _), code.counting(1, count) as (other, skip):
            code.jump_if(other, "not in", players, skip)
            code.jump_if(c.load(other + Cell.TEAM), "!=", c.load(player + Cell.TEAM), skip)
            code.emit(Op.WITH, everyone, player, into=everyone)
    return everyone


@handles(STEPS, "win_game", "lose_game")
def _name_winners(c: Compiler, form: Form) -> None:
    named: Operand = c.load(Cell.EVERYONE)
    if form["players"] is not None:
        named = c.code.copy(0)
        with c.stream(form["players"])() as (player, _):
            c.code.emit(Op.WITH, named, player, into=named)
    with c.code.when(named, "!=", 0):
        c.code.emit(Op.STORE, Cell.NAMED_WINNERS, named)
        c.code.emit(Op.STORE, Cell.DECIDED, WINNERS_NAMED if form.word.key == "win_game" else LOSERS_NAMED)
        c.code.emit(Op.THROW, extra=Exit.GAME)


@handles(STEPS, "eliminate")
def _eliminate(c: Compiler, form: Form) -> None:
    code, goes_on = c.code, Label()
    with c.each(form["players"]) as (player, skip):
        code.jump_if(player, "in", c.load(Cell.ELIMINATED), skip)
        c.change_set(Cell.ELIMINATED, Op.WITH, player)
        c.say("<player> is out of the game.", player)
        announce(c, "eliminate", player)
    left = players_from(c, 1)
    with c.over(left)() as (player, _):
        code.jump_if(c.load(Cell.PLAYERS), "<=", SEATS if c.book.game.spec.cooperative else 1, goes_on)
        code.jump_if(c.load(player + Cell.TEAM), "!=", c.load(code.get(Op.PEEK, left.start) + Cell.TEAM), goes_on)
    code.emit(Op.THROW, extra=Exit.GAME)
    code.mark(goes_on)
