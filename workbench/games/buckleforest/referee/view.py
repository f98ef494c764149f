"""Reads a position by name, outside the kernels."""

from dataclasses import dataclass

from workbench.games.buckleforest.kernels.records import DECK, DISCARD, FIRST_HAND, REMOVED, Position
from workbench.games.buckleforest.pieces import Pieces
from workbench.language.records import NONE

_PILES = {DECK: "deck", DISCARD: "discard", REMOVED: "removed"}


@dataclass(frozen=True)
class View:
    pieces: Pieces
    position: Position

    @property
    def seats(self) -> list[str]:
        return [self.wizard(seat) for seat in range(self.position.status.players)]

    @property
    def row(self) -> list[int]:
        return [int(area) for area in self.position.row[: self.position.row_length]]

    def wizard(self, seat: int) -> str:
        return "nobody" if seat == NONE else self.pieces.wizards[self.position.players[seat].wizard].id

    def area(self, area: int) -> str:
        return self.pieces.areas[area].id

    def kind(self, token: int) -> str:
        return self.pieces.kinds[self.position.tokens[token].kind].id

    def zone(self, zone: int) -> str:
        return _PILES.get(zone) or (self.area(zone) if zone < FIRST_HAND else self.wizard(zone - FIRST_HAND))

    def tokens(self, zone: int) -> list[int]:
        found, token = [], int(self.position.zones[zone].oldest)
        while token != NONE:
            found.append(token)
            token = int(self.position.tokens[token].after)
        return found

    def kinds(self, zone: int) -> list[str]:
        return [self.kind(token) for token in self.tokens(zone)]
