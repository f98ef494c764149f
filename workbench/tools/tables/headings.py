"""What each column of a results sheet holds."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from workbench.inputs.problems import quoted, refusal
from workbench.inputs.sheets.grid import LAST_HEADER_ROW, Grid, Row
from workbench.inputs.sheets.words import plain, plain_heading
from workbench.tools.tables.values import ORDINALS, TIME_OF_DAY


class Field(StrEnum):
    GAME = "game"
    DATE = "date"
    MINUTES = "minutes"
    VERSION = "version"
    NOTES = "notes"
    DIFFICULTY = "difficulty"
    COUNT = "number of players"
    FIRST = "first player"
    NAME = "player"
    SEAT = "seat"
    ROLE = "role"
    SCORE = "score"
    RESULT = "winner"
    PLACE = "place"


OF_PLAYERS = (Field.NAME, Field.SEAT, Field.ROLE, Field.SCORE, Field.RESULT, Field.PLACE)

# Sure headings, and then those that give way to a sure one.
HEADINGS = {
    Field.GAME: (r"((game|play|playtest|test|match|session|table)( (id|no|nr|num|number))?|id|no|nr)", ""),
    Field.DATE: (r"(game |play |playtest |session )?date( played| of play| time)?|played on", "day|when|timestamp"),
    Field.MINUTES: (
        r"((game|play|playing|total) )?((time |length |duration )(in )?)?(minutes|mins?|hours|hrs)( played)?"
        r"|(game |play )?(duration|length)|(game|play|playing|total) ?time|time (taken|played)",
        "time|how long",
    ),
    Field.VERSION: (r"((game|rules?|pack|prototype) )?(version|ver)", "v|build|rev|revision|rules|ruleset|edition"),
    Field.NOTES: (r"notes?|comments?|remarks?|feedback|observations", ""),
    Field.DIFFICULTY: (r"difficulty( level)?", "level"),
    Field.COUNT: (r"(number|no|num|nr|n|count)( of)? players|players? count|how many players", ""),
    Field.FIRST: (r"(first|start|starting|1 st) player|starter|(who )?(went first|started)", "first"),
    Field.NAME: (r"players?( names?)?|names?", "who|persons?|people|(play)?testers?"),
    Field.SEAT: (
        r"seats?( (order|no|number))?|seating( order)?|(turn|play|player) order|start(ing)? position",
        "order",
    ),
    Field.ROLE: (r"roles?", "factions?|characters?|class|hero(es)?"),
    Field.SCORE: (r"(final |total |team )?(scores?|(victory )?points|pts|vps?)", "total"),
    Field.RESULT: (r"winners?( name)?|won|win|who won|won by|winning (player|seat|role)", r"results?|outcome|victory"),
    Field.PLACE: (r"place|placing|placement|rank|finish(ing|ed)?( position| place)?", ""),
}
WON_OR_LOST = re.compile(r"(won|win|w) (or )?(lost|loss|lose|l)")
IN_SEAT_ORDER = re.compile(r" (in |by )?((seat|seating|turn|play) order|by seat)$")
NUMBERED = re.compile(r"(.*?) ?\b(?:(seat|player|p) )?([1-8]|(?<=player )[a-h])\b ?(.*)")
# Numbers that are noted of a game, and so are no person's score.
NO_PERSON = re.compile(
    r"\b(rounds?|turns?|rating|fun|stars|margin|gap|average|total|winning|top|high(est)?|low(est)?|position|teams?|"
    r"week|year|month|age|start|end|setup|location|venue|scores?|points)\b|^$"
)
NUMBER = re.compile(r"\D?\d+([.,]\d+)?")


@dataclass(frozen=True)
class Column:
    at: int
    heading: str
    field: Field
    slot: str = ""  # in a row for each game, whose column it is: a number, or a person's name
    is_seated: bool = False  # whether the slot, or the order of a list, is the seat
    is_sure: bool = True


def find_header(grid: Grid, role_noun: str) -> Row | None:
    """The row with the most headings, since a title may stand above it."""

    def known(row: Row) -> int:
        return sum(bool(_column(at, cell.text, role_noun)) for at, cell in row.cells.items()) * (len(row.cells) > 1)

    best = max(grid.rows[:LAST_HEADER_ROW], key=known, default=None)
    return best if best and known(best) else None


def read_columns(header: Row, body: Sequence[Row], role_noun: str) -> list[Column]:
    headings = {at: cell.text for at, cell in header.cells.items()}
    texts = {at: [row[at].text for row in body if row[at].text] for at in headings}
    spelt_out = _spelt_out(headings)
    found = [column for at, heading in spelt_out.items() if (column := _column(at, heading, role_noun))]
    named = {each.slot for each in found if each.field is Field.NAME and each.slot and not each.is_seated}
    found = [  # beside `Player 1`, a column `Seat 1` says where that player sat
        replace(each, field=Field.SEAT, is_seated=False)
        if each.field is Field.NAME and each.is_seated and each.slot in named
        else each
        for each in found
    ]
    found = [replace(kept, heading=headings[each.at]) for each in found if (kept := _by_content(each, texts[each.at]))]
    found = _with_repeats_numbered(found)
    if any(each.field in (Field.NAME, Field.SCORE) and (not each.slot or each.slot.isdigit()) for each in found):
        found = [each for each in found if not each.slot or each.slot.isdigit()]  # `Bonus points` is nobody's
    else:
        taken = {each.at for each in found}
        found += [
            Column(at, heading, Field.SCORE, heading)
            for at, heading in headings.items()
            if at not in taken and _mostly_numbers(texts[at]) and not NO_PERSON.search(plain(heading))
        ]
    return _without_rivals(found, header)


def _spelt_out(headings: dict[int, str]) -> dict[int, str]:
    """`Winner` beside `Loser` is a player, and `First player` beside `Second player` is a seat."""
    words = {at: plain(heading) for at, heading in headings.items()}
    patterns = {}
    if "loser" in words.values():
        patterns = {r"winn(er( s)?|ing)": "p 1", r"los(er( s)?|ing)": "p 2"}
    elif {"second player", "2nd player"} & {*words.values()}:
        patterns = {rf"({word}|{n}\w\w)( player)?( s)?": f"seat {n}" for n, word in enumerate(ORDINALS, 1)}
    return headings | {
        at: meaning + each[found.end() :]
        for at, each in words.items()
        for pattern, meaning in patterns.items()
        if (found := re.match(rf"{pattern}\b", each))
    }


def _column(at: int, heading: str, role_noun: str) -> Column | None:
    words = re.sub(r"(?<=[a-z])(?=\d)|(?<=\d)(?=[a-z])", " ", plain_heading(re.sub(r"^#", "no ", heading)))
    words = IN_SEAT_ORDER.sub("", words)
    if meaning := _meaning(words, role_noun):
        return Column(at, heading, meaning[0], "", bool(IN_SEAT_ORDER.search(plain(heading))), meaning[1])
    if numbered := NUMBERED.fullmatch(words):
        before, noun, number, after = numbered.groups()
        meaning = _meaning(f"{before} {after}".strip().removeprefix("s ") or "name", role_noun)
        if meaning and meaning[0] in OF_PLAYERS and (noun or before):
            slot = number if number.isdigit() else str(ord(number) - ord("a") + 1)
            return Column(at, heading, meaning[0], slot, noun == "seat", meaning[1])
    person, _, last = heading.replace("_", " ").rpartition(" ")
    meaning = _meaning(plain(last), role_noun)
    if meaning and meaning[0] in OF_PLAYERS[1:] and not NO_PERSON.search(plain(person)):
        return Column(at, heading, meaning[0], re.sub(r"['\u2019]s$", "", person.strip(" :-")))
    return None


def _meaning(words: str, role_noun: str) -> tuple[Field, bool] | None:
    if role_noun and words.removesuffix("s") == plain(role_noun):
        return Field.ROLE, True
    if WON_OR_LOST.fullmatch(words):
        return Field.RESULT, True
    for field, patterns in HEADINGS.items():
        for pattern, is_sure in zip(patterns, (True, False), strict=True):
            if words and re.fullmatch(pattern, words):
                return field, is_sure
    return None


def _by_content(column: Column, texts: Sequence[str]) -> Column | None:
    """`Players` may count them, `Seat 1` may hold a score, `Time` may be by the clock, and `Place` may be a pub."""
    if column.field is Field.NAME and _mostly_numbers(texts):
        if column.slot:
            return replace(column, field=Field.SCORE)
        return replace(column, field=Field.COUNT) if "players" in plain(column.heading) else column
    if column.field is Field.MINUTES and not column.is_sure and any(map(TIME_OF_DAY.fullmatch, texts)):
        return None
    if column.field is Field.PLACE and texts and not any(re.match(r"(?i)\d|first", text) for text in texts):
        return None
    return column


def _mostly_numbers(texts: Sequence[str]) -> bool:
    return 2 * sum(bool(NUMBER.fullmatch(text)) for text in texts) > sum(text != "-" for text in texts)


def _with_repeats_numbered(columns: Sequence[Column]) -> list[Column]:
    """As in `Player, Score, Player, Score`."""
    total, seen = Counter(plain(each.heading) for each in columns), Counter[str]()
    numbered = []
    for column in columns:
        seen[key := plain(column.heading)] += 1
        is_repeat = total[key] > 1 and column.field in OF_PLAYERS and not column.slot
        numbered.append(replace(column, slot=str(seen[key])) if is_repeat else column)
    return numbered


def _without_rivals(columns: Sequence[Column], header: Row) -> list[Column]:
    kept: list[Column] = []
    for column in sorted(columns, key=lambda each: not each.is_sure):
        rival = next((each for each in kept if (each.field, each.slot) == (column.field, column.slot)), None)
        if rival is None or column.field in (Field.GAME, Field.NOTES):
            kept.append(column)
        elif rival.is_sure == column.is_sure:
            both = f"{quoted(rival.heading)} and {quoted(column.heading)}"
            raise refusal(header.place(column.at), f"{both} could each give the {column.field}. Rename one of them.")
    return sorted(kept, key=lambda each: each.at)
