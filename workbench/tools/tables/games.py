"""A game that people played. Whatever was not noted is None or empty, and is never filled in by guessing."""

import datetime
from dataclasses import dataclass

from workbench.engine.packs import Pack
from workbench.inputs.yaml_writer import to_yaml
from workbench.runs.record import digest_of


@dataclass(frozen=True)
class Player:
    name: str = ""
    seat: int | None = None  # from 1, as the rules count them
    role: str = ""  # its id
    score: float | None = None
    won: bool | None = None  # None leaves it to the scores
    bot: str = ""  # its level, if no person held this seat


@dataclass(frozen=True)
class TableGame:
    players: tuple[Player, ...]
    id: str = ""
    date: datetime.date | None = None
    minutes: float | None = None
    difficulty: str = ""  # one of the contest's levels
    version: str = ""  # in the designer's own words
    notes: str = ""
    in_studio: bool = False  # played at the screen
    rules: str = ""  # what `rules_of` gave for the pack that was played, if that is known
    source: str = ""  # its file and row, if it stands in a sheet

    @property
    def has_bots(self) -> bool:
        return any(player.bot for player in self.players)


def rules_of(pack: Pack) -> str:
    """The same as a run's `pack_digest`."""
    return digest_of(to_yaml(pack.tree))
