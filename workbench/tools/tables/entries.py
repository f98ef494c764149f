"""From a game as it was typed, in a sheet or in the studio, to a `TableGame`."""

import re
from collections.abc import Sequence
from dataclasses import replace

from workbench.engine.contest import Contest
from workbench.engine.description import Description
from workbench.engine.outcome import MOST_PLAYERS
from workbench.engine.packs import Pack
from workbench.engine.story import counted, listed
from workbench.inputs import scalars
from workbench.inputs.nodes import Scalar
from workbench.inputs.problems import InputError, Problems, quoted, refusal, suggestion
from workbench.inputs.sheets.words import plain
from workbench.tools.tables import values
from workbench.tools.tables.games import Player, TableGame, rules_of
from workbench.tools.tables.headings import Field
from workbench.tools.tables.layouts import DRAWN, LOST, WON, Cells, Entry, split
from workbench.tools.tables.values import Dates, name_key

A_BOT = re.compile(r"(?:(random|greedy|search|beginner|learned|expert) )?(?:bot|ai|cpu|computer)(?: ?\d)?")


class Rules:
    """As much of a pack as a result has to fit."""

    def __init__(self, pack: Pack) -> None:
        design, self.digest = pack.design, rules_of(pack)
        self.players = design.players
        self.description: Description = design.describe()
        self.contest: Contest = self.description.contest
        self.roles = dict(zip(design.roles, self.description.role_names, strict=True))  # names by id

    def role(self, typed: str) -> str:
        """Its id. One that the pack lacks stays as typed, since an earlier version may have had it."""
        spellings = {_bare(spelling): id_ for id_, name in self.roles.items() for spelling in (name, id_)}
        return spellings.get(_bare(typed), typed)

    def difficulty(self, typed: str) -> str:
        return next((level for level in self.contest.levels if name_key(level) == name_key(typed)), typed)

    def misfit(self, game: TableGame) -> str:
        """Why this cannot be a game of this pack, or nothing."""
        count, contest = len(game.players), self.contest
        if count not in self.players:
            seats = " to ".join(map(str, sorted({self.players[0], self.players[-1]})))
            found = f"This game has {counted(count, 'player')}, and the pack seats {seats}."
            return f"{found} List every player, and give each game its own number in a `Game` column."
        if unknown := [each.role for each in game.players if self.roles and each.role not in ("", *self.roles)]:
            fix = suggestion(unknown[0], self.roles)
            return f"The pack has no {self.description.role_noun} {quoted(unknown[0])}. {fix}"
        if contest.levels and game.difficulty not in ("", *contest.levels):
            return (
                f"The pack has no difficulty {quoted(game.difficulty)}. {suggestion(game.difficulty, contest.levels)}"
            )
        scores = [each.score for each in game.players if each.score is not None]
        if len(scores) < count or game.in_studio or contest.changes_teams or not contest.has_rivals(count):
            return ""
        if len(set(scores)) > contest.sides(count):
            return "The players of a team share one score. Give each of them the whole team's."
        best = (min if contest.lowest_wins else max)(scores)
        if contest.score_decides and (odd := [each for each in game.players if each.won and each.score != best]):
            rule = f"the {'lowest' if contest.lowest_wins else 'highest'} score wins, which is {best:g}"
            return f"{odd[0].name or 'A player'} is the winner with {odd[0].score:g}, but {rule}. Correct one of them."
        return ""


def _bare(role: str) -> str:
    return name_key(re.sub(r"(?i)^the ", "", role))


def game_of(entry: Entry, rules: Rules, dates: Dates) -> TableGame:
    """Raises all that is wrong with it."""
    if entry.problems:
        raise InputError(*entry.problems)
    facts, problems = entry.facts, Problems()
    game = TableGame(
        (),
        difficulty=rules.difficulty(_text(facts, Field.DIFFICULTY)),
        version=_text(facts, Field.VERSION),
        notes=_text(facts, Field.NOTES),
    )
    with problems.gathering():
        game = replace(game, date=dates.read(facts[Field.DATE]) if Field.DATE in facts else None)
    with problems.gathering():
        game = replace(game, minutes=values.minutes(facts[Field.MINUTES]) if Field.MINUTES in facts else None)
    with problems.gathering():
        typed = _at_table(entry, rules)
        players = _seated([_player(cells, len(typed), rules) for cells in typed], entry, rules)
        game = replace(game, players=tuple(_with_winners(players, typed, entry, rules)))
    problems.raise_if_any()
    unscored = [each for each in game.players if each.score is None]
    if game.players[0].won is None and unscored:
        if len(unscored) < len(game.players):
            who = quoted(unscored[0].name) if unscored[0].name else "One player"
            raise refusal(entry.place, f"{who} has no score in this game. Add it, or say who won.")
        if game.minutes is None:
            raise refusal(entry.place, "This game has no result. Give the scores, or say who won.")
    return game


def _text(cells: Cells, field: Field) -> str:
    return cells[field].text if field in cells else ""


def _at_table(entry: Entry, rules: Rules) -> list[Cells]:
    typed, stated = entry.players, entry.facts.get(Field.COUNT)
    if stated:
        digits = Scalar(stated.place, re.sub(r"(?i) ?p(layers?)?$", "", stated.text))
        count = scalars.whole_number(digits, 1, MOST_PLAYERS, subject="the number of players")
        if typed and count != len(typed):
            message = f"This says {counted(count, 'player')}, but the game lists {len(typed)}. Make them agree."
            raise refusal(stated.place, message)
        typed = typed or [{} for _ in range(count)]
    if not typed and rules.players[1:]:
        raise refusal(entry.place, "This game has no players. Name them, or say how many, in a `Players` column.")
    typed = typed or [{} for _ in range(rules.players[0])]
    scores = {each[Field.SCORE].text: each[Field.SCORE] for each in (entry.facts, *typed) if Field.SCORE in each}
    shared = {Field.SCORE: scores.popitem()[1]} if rules.contest.is_cooperative and len(scores) == 1 else {}
    return [shared | each for each in typed]


def _player(cells: Cells, count: int, rules: Rules) -> Player:
    name = " ".join(_text(cells, Field.NAME).split())
    bot = A_BOT.fullmatch(plain(name)) if name != "Ai" else None  # which is also a person's name
    return Player(
        name,
        values.ordinal(cells[Field.SEAT], count, "seat") if Field.SEAT in cells else None,
        rules.role(_text(cells, Field.ROLE)),
        values.score(cells[Field.SCORE]) if Field.SCORE in cells else None,
        bot=(bot[1] or "other") if bot else "",
    )


def _seated(players: list[Player], entry: Entry, rules: Rules) -> list[Player]:
    names = [name_key(each.name) for each in players]
    if twice := [
        each.name for each, key in zip(players, names, strict=True) if key and names.count(key) > 1 and not each.bot
    ]:
        fix = "Give each game its own number, and tell namesakes apart by an initial."
        raise refusal(entry.place, f"{quoted(twice[0])} is in this game twice. {fix}")
    if (first := entry.facts.get(Field.FIRST)) and rules.description.first_seat_starts:
        index = _meant(first, players, rules)
        if players[index].seat not in (None, 1):
            raise refusal(first.place, f"{quoted(first.text)} went first, but is not in seat 1. Make them agree.")
        players[index] = replace(players[index], seat=1)
    seats = [each.seat for each in players if each.seat]
    if shared := [seat for seat in seats if seats.count(seat) > 1]:
        raise refusal(entry.place, f"Two players of this game are in seat {shared[0]}. Give each a seat of their own.")
    free = set(range(1, len(players) + 1)).difference(seats)
    return [replace(each, seat=each.seat or min(free)) for each in players] if len(free) == 1 else players


def _with_winners(players: list[Player], typed: Sequence[Cells], entry: Entry, rules: Rules) -> list[Player]:
    stated, count = entry.facts.get(Field.RESULT), len(players)
    marks = [_mark(each, count) for each in typed]
    if not rules.contest.has_rivals(count):
        if len(outcomes := {*marks, _mark(entry.facts, count)} - {None}) > 1:
            raise refusal(entry.place, "These players win or lose together. Give them all the same result.")
        return [replace(each, won=next(iter(outcomes), None)) for each in players]
    if stated and name_key(stated.text) in set(DRAWN) - {name_key(each.name) for each in players}:
        leaves_it_to_scores = rules.contest.score_decides and all(each.score is not None for each in players)
        best = sorted((each.score or 0 for each in players), reverse=not rules.contest.lowest_wins)
        winners = {at for at, each in enumerate(players) if not leaves_it_to_scores or each.score in best[:2]}
    elif stated and all(each == Player() for each in players):  # only the winner was noted
        is_seat, role = plain(stated.text).startswith("seat"), rules.role(stated.text)
        seat = values.ordinal(stated, count, "seat") if is_seat else None
        players[0] = Player(role=role) if role in rules.roles else Player("" if is_seat else stated.text, seat)
        winners = {0}
    elif stated:
        is_one = name_key(stated.text) in {name_key(each.name) for each in players}
        winners = {_meant(each, players, rules) for each in ([stated] if is_one else split(stated))}
    elif True in marks or None not in marks:
        winners = {at for at, mark in enumerate(marks) if mark}
    else:
        return players
    return [replace(each, won=at in winners) for at, each in enumerate(players)]


def _mark(cells: Cells, count: int) -> bool | None:
    if result := cells.get(Field.RESULT):
        if (key := name_key(result.text)) not in (*WON, *LOST, *DRAWN):
            raise refusal(result.place, f"{quoted(result.text)} is not a result. Write `won` or `lost`.")
        return key not in LOST
    return values.ordinal(cells[Field.PLACE], count, "place") == 1 if Field.PLACE in cells else None


def _meant(cell: Scalar, players: Sequence[Player], rules: Rules) -> int:
    """Which player a cell points to: by name, by role or by number."""
    found = [at for at, each in enumerate(players) if name_key(each.name) == name_key(cell.text)]
    found = found or [at for at, each in enumerate(players) if each.role == rules.role(cell.text)]
    if not found and (number := re.fullmatch(r"(seat|player|p)? ?([1-8])", plain(cell.text))):
        is_seat = number[1] == "seat" or (not number[1] and any(each.seat for each in players))
        found = [at for at, each in enumerate(players) if (each.seat if is_seat else at + 1) == int(number[2])]
    if len(found) != 1:
        names = [quoted(each.name) for each in players if each.name]
        fix = f"They are {listed(names)}." if names else "Write a player's name or seat, as in `seat 2`."
        raise refusal(cell.place, f"{quoted(cell.text)} is not one of this game's players. {fix}")
    return found[0]
