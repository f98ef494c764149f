"""What is wrong with a user's input, and where."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from difflib import get_close_matches

MOST_OPTIONS_LISTED = 14
LONGEST_QUOTE = 60


@dataclass(frozen=True)
class Place:
    """A spot in a file, counted from 1, or a command-line option (which has no line)."""

    source: str
    line: int | None = None
    column: int | None = None
    line_text: str = ""
    cell: str = ""  # in a spreadsheet, as in `B4`; the line is then its row

    def __str__(self) -> str:
        if self.cell:
            return f"{self.source}, row {self.line}, cell {self.cell}"
        return ":".join(str(part) for part in (self.source, self.line, self.column) if part is not None)


@dataclass(frozen=True)
class Problem:
    """One fault. The message says what was found and how to fix it."""

    place: Place | None
    message: str

    def __str__(self) -> str:
        return f"{self.place}: {self.message}" if self.place else self.message


class InputError(Exception):
    """Bad input, which commands show without a traceback and answer with exit status 2."""

    def __init__(self, *problems: Problem) -> None:
        self.problems = tuple(dict.fromkeys(problems))
        super().__init__("\n".join(map(str, self.problems)))


def refusal(place: Place | None, message: str) -> InputError:
    return InputError(Problem(place, message))


class Problems:
    """Gathers faults, so that the user sees all of them at once."""

    def __init__(self) -> None:
        self.found: list[Problem] = []

    def add(self, place: Place | None, message: str) -> None:
        self.found.append(Problem(place, message))

    @contextmanager
    def gathering(self) -> Iterator[None]:
        """Keep the faults that the block raises, and carry on after it."""
        try:
            yield
        except InputError as error:
            self.found.extend(error.problems)

    def raise_if_any(self) -> None:
        if self.found:
            raise InputError(*self.found)


def suggestion(found: str, options: Iterable[str]) -> str:
    """A sentence that offers the nearest option or, failing that, lists a short set of them."""
    known = list(dict.fromkeys(options))
    if nearest := get_close_matches(found.casefold(), known, n=1):
        return f"Did you mean `{nearest[0]}`?"
    if not known:
        return "There are none."
    listed = ", ".join(f"`{option}`" for option in known[:MOST_OPTIONS_LISTED])
    rest = len(known) - MOST_OPTIONS_LISTED
    return f"Choose from {listed}" + (f" and {rest} more." if rest > 0 else ".")


def quoted(text: str) -> str:
    """The user's words for a message: on one line, in backticks, and cut short if long."""
    line = text.strip().replace("\n", " ")
    return f"`{line}`" if len(line) <= LONGEST_QUOTE else f"`{line[:LONGEST_QUOTE]}...`"
