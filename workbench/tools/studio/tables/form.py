"""The form in which a game is entered or corrected. What is typed there is read just as a sheet's cells are."""

from dataclasses import dataclass, replace
from itertools import chain, repeat

from workbench.inputs.nodes import Scalar
from workbench.inputs.problems import InputError, Place, Problem, refusal
from workbench.inputs.sheets.grid import Cell
from workbench.tools.tables.entries import Rules, game_of
from workbench.tools.tables.figures import around_the_table, winners
from workbench.tools.tables.games import TableGame
from workbench.tools.tables.headings import Field
from workbench.tools.tables.layouts import WON, Cells, Entry
from workbench.tools.tables.values import Dates

GAME = Place("")


@dataclass(frozen=True)
class TypedPlayer:
    name: str = ""
    seat: str = ""
    role: str = ""
    score: str = ""
    won: bool = False


@dataclass(frozen=True)
class Form:
    players: tuple[TypedPlayer, ...]
    id: str = ""  # of the game to correct
    date: str = ""
    minutes: str = ""
    difficulty: str = ""
    result: str = ""  # `won`, `lost` or `draw`, for the whole table
    version: str = ""
    notes: str = ""


def read_form(form: Form, rules: Rules, old: TableGame | None) -> TableGame:
    players = [
        _cells(Place(f"Player {number}"), NAME=each.name, SEAT=each.seat, ROLE=each.role, SCORE=each.score)
        | _cells(GAME, RESULT=WON[0] * (each.won and not form.result))
        for number, each in enumerate(form.players, 1)
    ]
    facts = _cells(GAME, DATE=form.date, MINUTES=form.minutes, DIFFICULTY=form.difficulty, RESULT=form.result)
    facts |= _cells(GAME, VERSION=form.version, NOTES=form.notes)
    dates = Dates(())
    try:
        game = game_of(Entry(GAME, facts, players), rules, dates)
        if dates.doubts:
            raise InputError(*dates.doubts.values())
    except InputError as error:
        problems = (Problem(None if each.place == GAME else each.place, each.message) for each in error.problems)
        raise InputError(*problems) from None
    if old and old.in_studio:  # who was a bot, and which rules were played, are not in the form
        bots = chain((each.bot for each in around_the_table(old)), repeat(""))
        players_now = tuple(replace(each, bot=bot or each.bot) for each, bot in zip(game.players, bots, strict=False))
        game = replace(game, players=players_now, in_studio=True, rules=old.rules)
    if why := rules.misfit(game):
        raise refusal(None, why)
    return replace(game, id=form.id)


def _cells(place: Place, **typed: str) -> Cells:
    return {Field[name]: Scalar(place, text) for name, each in typed.items() if (text := Cell.of(each).text)}


def filled_in(game: TableGame, rules: Rules) -> Form:
    """A winner that follows from the scores is left to follow from them, in case they are corrected."""
    row, contest = around_the_table(game), rules.contest
    follows = winners([replace(each, won=None) for each in row], contest) == [each.won for each in row]
    if contest.has_rivals(len(row)):
        result = "draw" if row[0].won is False and not any(each.won for each in row) else ""
    else:
        result = {True: "won", False: "lost", None: ""}[row[0].won]
    players = tuple(
        TypedPlayer(each.name, _text(each.seat), each.role, _text(each.score), bool(each.won and not follows))
        for each in row
    )
    minutes = _text((game.minutes and max(round(game.minutes, 2), 0.01)) or None)
    return Form(players, game.id, str(game.date or ""), minutes, game.difficulty, result, game.version, game.notes)


def _text(number: float | None) -> str:
    return "" if number is None else f"{number:.10g}"
