"""What passes between the workbench and a process that runs OpenSpiel."""

from dataclasses import dataclass


class RefusedError(Exception):
    """A game that cannot be played, with a reason for the user."""


@dataclass(frozen=True)
class Table:
    """A game set up for one number of players."""

    game: str  # as OpenSpiel writes it, with any parameters
    seats: tuple[int, ...]  # OpenSpiel's number for the player in each seat
    turn_limit: int


@dataclass(frozen=True)
class Played:
    returns: tuple[float, ...]  # by seat
    turns: int
    moves: int  # with chance's
    is_finished: bool
    fingerprint: int


@dataclass(frozen=True)
class Listing:
    """What a game declares."""

    title: str
    version: str  # OpenSpiel's
    player_counts: tuple[int, ...]
    has_chance: bool
    hides_information: bool


@dataclass(frozen=True)
class Survey:
    """What a few random games show that a game does not declare."""

    table: Table
    first_seat_starts: bool
    is_win_or_lose: bool
    has_fractions: bool
