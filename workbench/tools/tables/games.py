"""A game that people played. Whatever was not noted is None or empty, and is never filled in by guessing."""

import datetime
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from workbench.engine.contrast import play_key
from workbench.engine.packs import Pack

# The limits are checked when a stored file is read.
LARGEST = 2**31


@dataclass(frozen=True)
class Player:
    name: str = ""
    seat: Annotated[int, Field(ge=1)] | None = None  # from 1, as the rules count them
    role: str = ""  # its id
    score: Annotated[float, Field(ge=-LARGEST, le=LARGEST)] | None = None
    won: bool | None = None  # None leaves it to the scores
    bot: str = ""  # its level, if no person held this seat


@dataclass(frozen=True)
class TableGame:
    players: Annotated[tuple[Player, ...], Field(min_length=1)]
    id: str = ""
    date: datetime.date | None = None
    minutes: Annotated[float, Field(ge=0, le=LARGEST)] | None = None
    difficulty: str = ""  # one of the contest's levels
    version: str = ""  # in the designer's own words
    notes: str = ""
    in_studio: bool = False  # played at the screen
    rules: str = ""  # what `rules_of` gave for the pack that was played, if that is known
    source: str = ""  # its file and row, if it stands in a sheet

    @property
    def has_bots(self) -> bool:
        return any(player.bot for player in self.players)


@dataclass(frozen=True)
class Results:
    games: tuple[TableGame, ...] = ()
    version: str = ""  # the one that was asked for, if not the latest
    problems: tuple[str, ...] = ()  # each kept a game or a file out
    doubts: tuple[str, ...] = ()


def rules_of(pack: Pack) -> str:
    """It stays the same through edits that change no game, such as of a colour or a name."""
    return play_key(pack)
