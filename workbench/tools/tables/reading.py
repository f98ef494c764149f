"""A sheet of results, which is only ever read."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from workbench.engine.story import listed
from workbench.inputs.problems import InputError, Place, Problem, Problems, quoted, refusal
from workbench.inputs.sheets.files import read_grids
from workbench.inputs.sheets.grid import Grid, Row
from workbench.inputs.sheets.words import plain
from workbench.tools.tables.entries import Rules, game_of
from workbench.tools.tables.games import TableGame
from workbench.tools.tables.headings import OF_PLAYERS, Column, Field, find_header, read_columns
from workbench.tools.tables.layouts import entries_of, has_row_for_each_player
from workbench.tools.tables.values import Dates, name_key

NO_HEADINGS = (
    "No table of results was found here. Give it headings such as `Game`, `Date`, `Player`, `Seat` and `Score`, and a "
    "row for each player in each game."
)
SUMMING_UP = re.compile(r"(grand )?totals?|sum|averages?|avg|mean|median|wins")


@dataclass(frozen=True)
class Sheet:
    games: tuple[TableGame, ...]
    problems: tuple[Problem, ...]  # each kept a game out
    doubts: tuple[Problem, ...]  # how it was read, where that may not be what was meant
    date_in_doubt: tuple[str, str, str] | None  # as `Dates.in_doubt`


def read_sheet(path: Path, rules: Rules, is_day_first: bool | None = None) -> Sheet:
    """Raises InputError only if it holds no table that can be read."""
    grids = [grid for grid in read_grids(path) if not grid.is_hidden]
    tables = [(grid, header) for grid in grids if (header := _header_of(grid, rules, is_alone=not grids[1:]))]
    if not tables:
        raise InputError(*[grid.fault for grid in grids if grid.fault] or [Problem(Place(str(path)), NO_HEADINGS)])
    if len(titled := [each for each in tables if "result" in plain(each[0].title)] or tables) > 1:
        titles = listed(quoted(grid.title) for grid, _ in titled)
        raise refusal(Place(str(path)), f"{titles} could each hold the results. Call only the right one `Results`.")
    grid, header = titled[0]
    below = [row for row in grid.rows if row.number > header.number and row.cells != header.cells]
    totals = [row.number for row in below if SUMMING_UP.fullmatch(plain(row[min(row.cells)].text))]
    body = [row for row in below if row.number not in totals]
    columns = read_columns(header, body, rules.description.role_noun)
    if body and not any(each.field in (*OF_PLAYERS, Field.COUNT) for each in columns):
        raise refusal(header.place(min(header.cells)), NO_HEADINGS)
    entries = entries_of(header, body, columns, rules.contest.is_cooperative or rules.players[-1] == 1)
    dates = Dates((each.facts[Field.DATE].text for each in entries if Field.DATE in each.facts), is_day_first)
    problems, games = Problems(), []
    for entry in entries:
        with problems.gathering():
            games.append(replace(game_of(entry, rules, dates), source=str(entry.place)))
    doubts = [*grid.doubts, *dates.doubts.values(), *_doubts(header, body, columns, rules)]
    if totals:
        doubts.append(
            Problem(Place(grid.source), f"Rows that sum up are not read as games: {listed(map(str, totals))}.")
        )
    return Sheet(tuple(_with_ids(games)), tuple(problems.found), tuple(doubts), dates.in_doubt)


def _header_of(grid: Grid, rules: Rules, is_alone: bool) -> Row | None:
    """A list of cards has a `Name` and `Points` too, so among several sheets it takes more than those."""
    is_likely = is_alone or grid.holds_results or "result" in plain(grid.title)
    return find_header(grid, rules.description.role_noun) if is_likely else None


def _doubts(header: Row, body: Sequence[Row], columns: Sequence[Column], rules: Rules) -> Iterator[Problem]:
    place, fields = Place(header.source), {each.field for each in columns}
    used = {each.at for each in columns if each.field is not Field.FIRST or rules.description.first_seat_starts}
    filled = {at for row in body for at in row.cells if at <= header.width}
    if unused := [
        quoted(header[at].text) if header[at].text else header.place(at).cell for at in sorted(filled - used)
    ]:
        yield Problem(place, f"Columns that are not used: {listed(unused)}.")
    if people := [quoted(each.heading) for each in columns if each.slot == each.heading]:
        yield Problem(place, f"These columns are read as people, with their scores below: {listed(people)}.")
    is_by_player = has_row_for_each_player(columns, body, rules.contest.is_cooperative)
    if rules.contest.has_rivals(rules.players[-1]) and not (
        fields & {Field.SEAT, Field.FIRST} or any(each.is_seated for each in columns)
    ):
        fix = "add a `Seat` column" if is_by_player else "add a `First player` or a `Turn order` column"
        yield Problem(place, f"The players' order is not taken for the order of turns. To compare seats, {fix}.")
    if is_by_player and not fields & {Field.GAME, Field.SEAT} and rules.players[1:]:
        message = "Rows are read as one game until the date changes, a name comes again or a row is blank."
        yield Problem(place, f"{message} To be sure of it, add a `Game` column that numbers the games.")


def _with_ids(games: Sequence[TableGame]) -> Iterator[TableGame]:
    """From what happened, so that a game is known again when its sheet is imported, grows or is sorted."""
    seen = Counter[str]()
    for game in games:
        players = sorted((name_key(each.name), str(each.score), str(each.won)) for each in game.players)
        seen[facts := repr((game.date, players))] += 1
        yield replace(game, id=hashlib.sha256(f"{facts}{seen[facts]}".encode()).hexdigest()[:12])
