"""Names, scores, minutes and dates as people type them."""

import datetime
import re
from collections.abc import Iterable
from contextlib import suppress

from dateutil import parser

from workbench.inputs import scalars
from workbench.inputs.nodes import Scalar
from workbench.inputs.problems import Problem, quoted, refusal
from workbench.inputs.sheets.words import plain

MOST_MINUTES = 48 * 60
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
YEARS = range(1970, 2100)

_AMOUNT = r"(\d{1,4}(?:[.,]\d{1,2})?) ?"
_SPELT_LENGTH = re.compile(
    rf"(?:{_AMOUNT}(?:h|hrs?|hours?)\.?,? ?(?:and )?)?"
    rf"(?:{_AMOUNT}(?:m|mins?|minutes?|')?\.? ?)??"
    rf"(?:{_AMOUNT}(?:s|secs?|seconds?))?"
)
_CLOCK = re.compile(r"(\d{1,3}):([0-5]\d)(?::([0-5]\d)(?:\.\d+)?)?")
TIME_OF_DAY = re.compile(r"(1\d|2[0-3]):[0-5]\d(:00)?|.*\d ?[ap]\.?m\.?", re.IGNORECASE)
_DAY_AND_MONTH = re.compile(r"(?<![\d/.-])(\d{1,2}) ?([/.-]) ?(\d{1,2}) ?\2 ?(\d{4}|\d\d)(?!\d)")
_SPREADSHEET_DAY_0 = datetime.date(1899, 12, 30)


def name_key(name: str) -> str:
    """The same for `Zoë`, `zoe` and `ZOE `."""
    return plain(name).replace(" ", "") or name.strip()


def version_key(version: str) -> str:
    """The same for `v2`, `Version 2` and `2.0`."""
    return re.sub(r"^(version|ver|v) ?(?=\d)|(?<=\d)( 0)+$", "", plain(version)) or version.strip()


def score(cell: Scalar) -> float:
    digits = re.sub(r"(?i)(?<=\d) ?(points?|pts?|vps?)\.?$", "", cell.text)
    digits = re.sub(r"^(\D?\d+),(\d\d?)$", r"\1.\2", digits)  # a decimal comma
    digits = re.sub("[\N{EN DASH}\N{MINUS SIGN}]", "-", digits)
    if not re.fullmatch(r"[-+]?[0-9]{1,9}(\.[0-9]+)?", digits) or scalars.MAYBE_THOUSANDS.fullmatch(digits):
        raise refusal(cell.place, f"{quoted(cell.text)} is not clear as a score. Write it as `42`, `1250` or `7.5`.")
    return float(digits)


def ordinal(cell: Scalar, players: int, noun: str) -> int:
    """A seat or a finishing place."""
    text = plain(cell.text)
    found = re.fullmatch(r"(?:seat|player|p)? ?(\d{1,3})(?:st|nd|rd|th| 0+)?", text)
    number = int(found[1]) if found else ORDINALS.index(text) + 1 if text in ORDINALS else 0
    if not 1 <= number <= players or cell.text.startswith("-"):
        raise refusal(cell.place, f"{quoted(cell.text)} is not a {noun} in this game. Number them from 1 to {players}.")
    return number


def minutes(cell: Scalar) -> float:
    text, found = re.sub(r"^(~|about|approx\.?|ca?\.) ?", "", " ".join(cell.text.casefold().split())), 0.0
    if clock := _CLOCK.fullmatch(text):
        first, second, third = (int(part or 0) for part in clock.groups())
        if first < 10:
            found = first * 60 + second + third / 60
        elif first >= 24 and not third:  # a stopwatch, which a spreadsheet takes for hours
            found = first + second / 60
    elif spelt := _SPELT_LENGTH.fullmatch(text):
        hours, whole, seconds = (float(part.replace(",", ".")) for part in spelt.groups("0"))
        found = hours * 60 + whole + seconds / 60
    if not 0 < found <= MOST_MINUTES:
        raise refusal(cell.place, f"{quoted(cell.text)} is not clear as a game's length. Write `45` or `1h 15m`.")
    return found


class Dates:
    """One column of them, in which a single `25/03/2026` settles what every `04/03/2026` means."""

    def __init__(self, column: Iterable[str], is_day_first: bool | None = None) -> None:
        pairs = [found for text in column if (found := _DAY_AND_MONTH.search(text))]
        orders = {int(each[1]) > 12 for each in pairs if (int(each[1]) > 12) != (int(each[3]) > 12)}
        self._is_mixed = len(orders) > 1
        self._is_day_first = orders.pop() if len(orders) == 1 else is_day_first
        self.doubts: dict[str, Problem] = {}  # the first of each kind
        self.in_doubt: tuple[str, str, str] | None = None  # one as typed, with its day first and its month first

    def read(self, cell: Scalar) -> datetime.date | None:
        """None for one that is in doubt."""
        with suppress(ValueError, OverflowError):
            if re.fullmatch(r"[2-7]\d{4}(\.\d+)?", cell.text):  # a date cell that lost its format
                return _SPREADSHEET_DAY_0 + datetime.timedelta(int(float(cell.text)))
            if numbers := _DAY_AND_MONTH.search(cell.text):
                return self._settled(cell, numbers)
            one, other = (
                parser.parse(cell.text, default=default, ignoretz=True).date()
                for default in (datetime.datetime(2000, 1, 1), datetime.datetime(2004, 3, 2))
            )
            if one == other and one.year in YEARS:
                return one
            if one != other and one.month == other.month:
                lacking = "year" if one.year != other.year else "day"
                message = f"{quoted(cell.text)} has no {lacking}, so such dates are left out. Write `2026-03-25`."
                self.doubts.setdefault("lacking", Problem(cell.place, message))
                return None
        raise refusal(cell.place, f"{quoted(cell.text)} is not a date. Write it as `2026-03-25` or `25 March 2026`.")

    def _settled(self, cell: Scalar, numbers: re.Match[str]) -> datetime.date | None:
        first, second, year = int(numbers[1]), int(numbers[3]), int(numbers[4])
        year += 2000 * (year < 100)
        if year not in YEARS:
            raise ValueError
        is_day_first = self._is_day_first
        if max(first, second) > 12 or first == second:
            is_day_first = first > 12
        elif is_day_first is None and numbers[2] == ".":  # nobody who writes dots puts the month first
            is_day_first = True
        if is_day_first is not None:
            return datetime.date(year, *((second, first) if is_day_first else (first, second)))
        one, other = datetime.date(year, second, first), datetime.date(year, first, second)
        readings = f"{one.day} {one:%B}", f"{other.day} {other:%B}"
        self.in_doubt = self.in_doubt or (cell.text, *readings)
        cause = "the column has dates both ways round" if self._is_mixed else "no other date settles it"
        message = (
            f"{quoted(cell.text)} could be {' or '.join(readings)}, and {cause}, so such dates "
            f"are left out. Write them with the year first, as in `{one}`."
        )
        self.doubts.setdefault("two ways", Problem(cell.place, message))
        return None
