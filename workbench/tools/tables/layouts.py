"""From a sheet's rows to its games, still as text: a row for each player, or a row for each game."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from workbench.inputs.nodes import Scalar
from workbench.inputs.problems import Place, Problem, quoted
from workbench.inputs.sheets.grid import Row
from workbench.inputs.sheets.words import plain
from workbench.tools.tables.headings import NUMBER, OF_PLAYERS, Column, Field
from workbench.tools.tables.values import name_key

Cells = dict[Field, Scalar]

WON = ("won", "win", "winner", "w", "yes", "y", "true", "1", "x", "victory", "success", "✓", "✔", "✅", "*", "🏆")
LOST = ("lost", "loss", "lose", "loser", "l", "no", "n", "false", "0", "defeat", "fail", "failed", "failure", "✗", "❌")
DRAWN = ("draw", "drawn", "drew", "tie", "tied", "d", "shared", "nobody", "none", "noone")
NOTHING = ("-", "--", "\N{EN DASH}", "\N{EM DASH}", "n/a", "N/A")
# The first that a cell has divides it, so that `12,5; 9` is two scores.
SEPARATORS = (
    r"[;|\n]",
    r"(?i)[,/&+](?<!^\+)(?<! \+)| \+ | and | vs?\.? ",
    r"(?<=\d) ?[-\u2013:] ?(?=\d)(?<! -)|(?<=\d) +(?=[-+]?\d)",
)
NAME_AND_SCORE = re.compile(r"([^\W\d].*?)[ :=(]+([-+]?\d+(?:[.,]\d+)?)\)?")


@dataclass
class Entry:
    """One game as it was typed."""

    place: Place
    facts: Cells = field(default_factory=dict)
    players: list[Cells] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)


def split(cell: Scalar) -> list[Scalar]:
    pattern = next((each for each in SEPARATORS if re.search(each, cell.text)), SEPARATORS[0])
    return [Scalar(cell.place, text) for part in re.split(pattern, cell.text) if (text := part.strip())] or [cell]


def entries_of(header: Row, body: Sequence[Row], columns: Sequence[Column], is_cooperative: bool) -> list[Entry]:
    rows = [(row, entry) for row in body if (entry := _read_row(header, row, columns))]
    if not has_row_for_each_player(columns, body, is_cooperative):
        is_seated = any(each.is_seated for each in columns if not each.slot)
        return [_with_lists_split(entry, is_seated, is_cooperative) for _, entry in rows]
    entries = [entry for _, entry in rows]
    names_seats = any(re.fullmatch("[2-8]", _key(each, Field.RESULT)) for each in entries)
    numbers = {_key(each, Field.GAME) for each in entries} - {""}
    if len(numbers) > 1 or any(map(str.isdigit, numbers)):  # or else the column holds the game's title
        return [_joined(group, names_seats) for group in _by_number(entries)]
    return [_joined(part, names_seats) for stretch in _stretches(rows) for part in _divided(stretch)]


def has_row_for_each_player(columns: Sequence[Column], body: Sequence[Row], is_cooperative: bool) -> bool:
    def holds_lists(column: Column) -> bool:
        cells = [Scalar(row.place(column.at), row[column.at].text) for row in body if row[column.at].text]
        lists = [cell for cell in cells if split(cell)[1:]]
        return any(not NUMBER.fullmatch(cell.text) for cell in lists) or (len(lists) == len(cells) > 0)

    own = {each.field: each for each in columns if each.field in OF_PLAYERS[:4]}
    if any(each.slot for each in columns) or not own:
        return False
    if own.keys() == {Field.SCORE} and (is_cooperative or not any(each.field is Field.GAME for each in columns)):
        return False
    lists = [holds_lists(column) for each, column in own.items() if not (is_cooperative and each is Field.SCORE)]
    return not lists or 2 * sum(lists) <= len(lists) - (Field.SCORE not in own)


def _read_row(header: Row, row: Row, columns: Sequence[Column]) -> Entry | None:
    """With the cells that belong to no slot all among its facts, for now."""
    entry, slots = Entry(Place(f"{row.source}, row {row.number}")), dict[str, Cells]()
    for column in columns:
        cell, place = row[column.at], row.place(column.at)
        if not cell.text or cell.text in NOTHING:
            continue
        may_be_time = column.field in (Field.DATE, Field.MINUTES, Field.GAME) and cell.text[0].isdigit()
        if cell.fault and not may_be_time and column.field is not Field.NOTES:
            entry.problems.append(Problem(place, cell.fault))
        cells = slots.setdefault(name_key(column.slot), {}) if column.slot else entry.facts
        text = _with_unit(column, cell.text)
        cells[column.field] = Scalar(place, f"{cells[column.field].text}; {text}" if column.field in cells else text)
        if column.slot and (column.is_seated or not column.slot.isdigit()):
            cells.setdefault(Field.SEAT if column.is_seated else Field.NAME, Scalar(place, column.slot))
    if max(row.cells) > header.width:
        message = "This row has more cells than there are headings. Put quotes round any cell that holds a comma."
        entry.problems.append(Problem(row.place(max(row.cells)), message))
    entry.players = list(slots.values())
    if any(plain(each.heading) == "loser" for each in columns) and "1" in slots:
        slots["1"].setdefault(Field.RESULT, Scalar(entry.place, WON[0]))
    return entry if slots or entry.facts.keys() - {Field.GAME} else None  # a form may be numbered in advance


def _with_unit(column: Column, text: str) -> str:
    heading = plain(column.heading).split()
    if column.field is Field.MINUTES and NUMBER.fullmatch(text):
        units = {"hours": "h", "hrs": "h", "h": "h", "seconds": "s", "secs": "s"}
        return text + next((unit for word, unit in units.items() if word in heading), "")
    return (
        f"seat {text}" if column.field is Field.RESULT and heading == ["winning", "seat"] and text.isdigit() else text
    )


def _with_lists_split(entry: Entry, is_seated: bool, is_cooperative: bool) -> Entry:
    lists = {
        each: split(entry.facts.pop(each)) for each in OF_PLAYERS if each in entry.facts and each is not Field.RESULT
    }
    order: list[Scalar] = []
    if Field.SEAT in lists and not all(re.search(r"\d", each.text) for each in lists[Field.SEAT][:1]):
        order = lists.pop(Field.SEAT)  # the people, in the order that they sat
        is_seated |= lists.setdefault(Field.NAME, order) is order
    scored: list[Cells] = []
    for source in (Field.SCORE, Field.NAME):  # as in `Ann 12, Bob 9`
        pairs = [NAME_AND_SCORE.fullmatch(each.text) for each in lists.get(source, ())]
        is_numbered = [pair and pair[2] for pair in pairs] == [str(number + 1) for number in range(len(pairs))]
        if pairs and all(pairs) and not scored and (source is Field.SCORE or not (Field.SCORE in lists or is_numbered)):
            place = lists.pop(source)[0].place
            scored = [
                {Field.NAME: Scalar(place, pair[1]), Field.SCORE: Scalar(place, pair[2])} for pair in pairs if pair
            ]
            lists.setdefault(Field.NAME, [each[Field.NAME] for each in scored])
    if is_cooperative and len(lists.get(Field.SCORE, ())) == 1:
        entry.facts[Field.SCORE] = lists.pop(Field.SCORE)[0]
    for kind, cells in lists.items():
        entry.players = entry.players or [{} for _ in cells]
        if len(cells) != len(entry.players):
            message = f"There are {len(entry.players)} players in this row, and this cell lists {len(cells)}."
            entry.problems.append(Problem(cells[0].place, f"{message} Give each a {kind}, with commas between."))
        for player, cell in zip(entry.players, cells, strict=False):
            player[kind] = cell
    for seat, player in enumerate(entry.players if is_seated else (), 1):
        player.setdefault(Field.SEAT, Scalar(entry.place, str(seat)))
    seated = [{Field.NAME: each, Field.SEAT: Scalar(each.place, str(seat))} for seat, each in enumerate(order, 1)]
    for cells_of_one in (*scored, *seated):
        _add_by_name(entry, cells_of_one)
    return entry


def _add_by_name(entry: Entry, cells: Cells) -> None:
    name = cells[Field.NAME]
    for player in entry.players:
        if Field.NAME in player and name_key(player[Field.NAME].text) == name_key(name.text):
            player |= cells | player
            return
    entry.problems.append(
        Problem(name.place, f"{quoted(name.text)} is not among this row's players. Spell them alike.")
    )


def _by_number(rows: Sequence[Entry]) -> Iterator[list[Entry]]:
    """A number or date may stand on its game's first row only, and the numbers may start again each day."""
    groups: dict[str, dict[str, list[Entry]]] = {}
    number = day = ""
    for row in rows:
        number, day = _key(row, Field.GAME) or number, _key(row, Field.DATE) or day
        groups.setdefault(number, {}).setdefault(day, []).append(row)
    for by_day in groups.values():
        whole = [row for own in by_day.values() for row in own]
        keys = ([key for row in whole if (key := _key(row, each))] for each in (Field.SEAT, Field.NAME))
        yield from by_day.values() if any(len(set(each)) < len(each) for each in keys) else [whole]


def _stretches(rows: Sequence[tuple[Row, Entry]]) -> list[list[Entry]]:
    """With no numbers, a blank row ends a game, and so does a change in what the first row says of its whole game."""
    marks = [each for each in (Field.DATE, Field.MINUTES, Field.VERSION) if rows and each in rows[0][1].facts]
    stretches: list[list[Entry]] = []
    for at, (row, entry) in enumerate(rows):
        above, previous = rows[at - 1]
        is_changed = any(_key(entry, mark) not in ("", _key(previous, mark)) for mark in marks)
        if not at or is_changed or row.number > above.number + 1:
            stretches.append([])
        stretches[-1].append(entry)
    return stretches


def _key(row: Entry, kind: Field) -> str:
    return name_key(row.facts[kind].text) if kind in row.facts else ""


def _divided(rows: list[Entry]) -> Iterator[list[Entry]]:
    """Several games of one day are told apart by a seat that comes again, or by the same people coming again."""
    by = next((each for each in (Field.SEAT, Field.NAME) if all(each in row.facts for row in rows)), None)
    if by is None:
        yield rows
        return
    parts: list[dict[str, Entry]] = [{}]
    for row in rows:
        if (key := _key(row, by)) in parts[-1]:
            parts.append({})
        parts[-1][key] = row
    openings = {next(iter(part)) for part in parts}
    if any(part.keys() != parts[0].keys() for part in parts) and (by is Field.NAME or len(openings) > 1):
        message = (
            "These rows hold several games, and nothing says where each begins. Add a `Game` column to number them."
        )
        rows[0].problems.append(Problem(rows[0].place, message))
        yield rows
    else:
        yield from (list(part.values()) for part in parts)


def _joined(rows: Sequence[Entry], names_seats: bool) -> Entry:
    game = Entry(rows[0].place, problems=[problem for row in rows for problem in row.problems])
    names = {name_key(row.facts[Field.NAME].text) for row in rows if Field.NAME in row.facts}
    for row in rows:
        player = {each: row.facts.pop(each) for each in OF_PLAYERS if each in row.facts}
        if result := player.get(Field.RESULT):
            key = name_key(result.text)
            if key in names or key not in (*WON, *LOST, *DRAWN) or (names_seats and key.isdigit()):
                row.facts[Field.RESULT] = player.pop(Field.RESULT)  # it names the winner
        if (first := _key(row, Field.FIRST)) in {*WON, *LOST} - names:
            place = row.facts.pop(Field.FIRST).place
            if first in WON:
                player.setdefault(Field.SEAT, Scalar(place, "1"))
        game.players += [player] if player else []
        for kind, cell in row.facts.items():
            known = game.facts.setdefault(kind, cell)
            if kind is Field.NOTES and cell.text not in known.text:
                game.facts[kind] = Scalar(known.place, f"{known.text}; {cell.text}")
            elif kind is not Field.NOTES and name_key(known.text) != name_key(cell.text):
                message = f"Row {known.place.line} gives this game's {kind} as {quoted(known.text)}. Make them agree."
                game.problems.append(Problem(cell.place, message))
    return game
