"""A position as plain Python: what lies where, as one player knows it, and what everything is called."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from workbench.language.games.boards import Area, Space
from workbench.language.games.declarations import Counter, Declarations
from workbench.language.games.forms import LABEL, PIECE, ZONE
from workbench.language.games.layout import Cell, Piece, Zone
from workbench.language.games.pieces import SECTIONS, Component
from workbench.language.words import CONDITION, PLAYER, Type


@dataclass(frozen=True)
class TableView:
    game: Declarations
    position: Any
    viewer: int = 0  # a player from 1, or 0 for someone who sees everything

    def __getitem__(self, cell: int) -> int:
        return int(self.position.table.cells[cell])

    @property
    def players(self) -> range:
        return range(1, self[Cell.PLAYERS] + 1)

    def pieces(self, zone: int) -> Iterator[int]:
        piece = self[zone + Zone.FIRST]
        while piece:
            yield piece
            piece = self[piece + Piece.NEXT]

    def zones(self) -> Iterator[tuple[Area, Space, int]]:
        return (each for each in self.game.zones if each[2] <= self[Cell.PLAYERS])

    def knows(self, piece: int) -> bool:
        return not (self.viewer and self[piece + Piece.HIDDEN] >> self.viewer & 1)

    def kind(self, piece: int) -> Component:
        return self.game.kinds[self[piece + Piece.KIND] - 1]

    def owner(self, piece: int) -> int:
        """A piece's colour is hidden with it, unless the zone gives it away."""
        is_own_colour = getattr(self.kind(piece).spec, "per", "") == "player"
        return self[piece + Piece.OWNER] if self.knows(piece) or not is_own_colour else 0

    def face(self, die: int) -> int | str:
        shown = self[die + Piece.SHOWS]
        return self.game.label_names[shown] if isinstance(self.game.faces[self.kind(die)][0], str) else shown

    def role(self, player: int) -> Component | None:
        return self.game.roles[self[Cell.ROLE + player] - 1] if self.game.roles else None

    def counters(self, family: Type | None) -> list[Counter]:
        return [each for each in self.game.counters.values() if each.place and each.owner == family]

    def sees(self, counter: Counter, owner: int) -> bool:
        return not self.viewer or counter.seen_by == "everyone" or (counter.seen_by == "owner" and owner == self.viewer)

    def counter(self, counter: Counter, owner: int = 0) -> Any:
        return self.plain(counter.type, self[counter.address + owner]) if self.sees(counter, owner) else None

    def plain(self, type_: Type, value: int) -> Any:
        """A value as a worked example or a script would write it."""
        if type_ == CONDITION:
            return bool(value)
        if type_.plural and not value:
            return "none"
        if PIECE.accepts(type_):
            return self.kind(value).notation if self.knows(value) else None
        if ZONE.accepts(type_):
            return self.zone_id(value)
        return self.game.label_names[value] if LABEL.accepts(type_) else value

    def zone_key(self, area: Area, space: Space) -> str:
        """Of two boards with the same ids, the second's spaces carry its name."""
        return space.id if self.game.places[space.id][0] is area else f"{area.id} {space.id}"

    def zone_id(self, zone: int) -> str:
        found = self.game.zone_at(zone)
        return "gone" if found is None else self.zone_key(*found[:2]) + (f" of seat {found[2]}" if found[2] else "")

    def player_name(self, player: int) -> str:
        role = self.role(player) if player else None
        return role.name if role else f"Seat {player}" if player else "Nobody"

    def zone_name(self, zone: int) -> str:
        if (found := self.game.zone_at(zone)) is None:
            return "nowhere"
        area, space, owner = found
        name = self.game.spaces[space].name if area.shape else area.english
        return f"{self.player_name(owner)}'s {name}" if owner else name if area.shape else f"the {name}"

    def piece_name(self, piece: int, *, is_known: bool = False) -> str:
        kind = self.kind(piece)
        return kind.name if is_known or self.knows(piece) else f"a {SECTIONS[kind.section].noun}"

    def name(self, type_: Type, value: int) -> str:
        """A value in a sentence."""
        if type_ == PLAYER:
            return self.player_name(value)
        if value and (PIECE.accepts(type_) or ZONE.accepts(type_)):
            return self.piece_name(value) if PIECE.accepts(type_) else self.zone_name(value)
        if type_ == CONDITION:
            return "yes" if value else "no"
        return str(self.plain(type_, value)).replace("-", " ") if type_.plural else f"{value:,}"

    def as_data(self) -> dict[str, Any]:
        """The view that `workbench.start` promises."""
        holders: list[dict[str, Any]] = [{"counters": {}, "zones": {}} for _ in range(len(self.players) + 1)]
        for player, holder in enumerate(holders):
            counters = self.counters(PLAYER if player else None)
            holder["counters"] = {each.id.replace("-", "_"): self.counter(each, player) for each in counters}
        for area, space, owner in self.zones():
            zone, key = space.addresses[owner], self.zone_key(area, space)
            key = key if area.shape else key.replace("-", "_")
            holders[owner]["zones"][key] = [self.plain(PIECE, piece) for piece in self.pieces(zone)]
            holders[owner].setdefault("pieces", {})[key] = [self._piece_as_data(piece) for piece in self.pieces(zone)]
            if counters := self.counters(ZONE):
                holders[owner].setdefault("zone_counters", {})[key] = {
                    each.id: self.counter(each, zone) for each in counters
                }
        for player in self.players:
            holders[player]["counters"]["points"] = self.counter(self.game.counters["points"], player)
            holders[player] |= {
                "role": (role := self.role(player)) and role.id,
                "is_eliminated": bool(self[Cell.ELIMINATED] >> player & 1),
            }
        return holders[0] | {"players": holders[1:]}

    def _piece_as_data(self, piece: int) -> dict[str, Any]:
        facts = {"id": self.plain(PIECE, piece), "owner": self.owner(piece) or None}
        if self.kind(piece) in self.game.faces:
            facts["shows"] = self.face(piece) if self.knows(piece) else None
        return facts | {each.id: self.counter(each, piece) for each in self.counters(PIECE)}
