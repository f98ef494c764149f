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

UNSEEN = {"a card": "cards", "a token": "tokens", "a die": "dice", "a piece": "pieces"}  # with their plurals


@dataclass(frozen=True)
class TableView:
    game: Declarations
    position: Any
    viewer: int = 0  # a player from 1, or 0 for someone who sees everything
    neutral: frozenset[Component] = frozenset()  # kinds whose owners are not worth telling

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

    def has_own_colour(self, piece: int) -> bool:
        return getattr(self.kind(piece).spec, "per", "") == "player"

    def _piles(self) -> list[list[int]]:
        """The pieces that the viewer cannot see, in groups that they cannot tell apart."""
        piles: dict[int, list[int]] = {}
        for _, space, owner in self.zones() if self.viewer else ():
            for piece in self.pieces(space.addresses[owner]):
                if not self.knows(piece):
                    piles.setdefault(self.position.memory.piles[piece + self.viewer], []).append(piece)
        return list(piles.values())

    def shown_owners(self) -> dict[int, int]:
        """For each piece on the table. A colour is hidden with its piece, unless all that it might be are alike."""
        owners = {
            piece: self[piece + Piece.OWNER]
            for _, space, owner in self.zones()
            for piece in self.pieces(space.addresses[owner])
        }
        for pile in self._piles():
            colours = {owners[piece] if self.has_own_colour(piece) else 0 for piece in pile}
            if len(colours) > 1:
                owners |= dict.fromkeys(pile, 0)
        return owners

    def zone_owner(self, zone: int) -> int:
        return self[zone + Zone.OWNER]

    def is_on_board(self, piece: int) -> bool:
        found = self.game.zone_at(self[piece + Piece.ZONE])
        return bool(found and found[0].shape)

    def can_follow(self, zone: int) -> bool:
        """Whether the viewer can tell which of a zone's pieces is which. In another's hand they cannot."""
        found, owner = self.game.zone_at(zone), self.zone_owner(zone)
        if not found or not self.viewer or owner in (0, self.viewer):
            return True
        sight = found[0].spec.seen_by
        return sight != "owner" and (sight != "team" or self[Cell.TEAM + owner] == self[Cell.TEAM + self.viewer])

    def face_name(self, die: int) -> str:
        face = self.face(die)
        return face.replace("-", " ") if isinstance(face, str) else str(face)

    def face(self, die: int) -> int | str:
        shown = self[die + Piece.SHOWS]
        return self.game.label_names[shown] if isinstance(self.game.faces[self.kind(die)][0], str) else shown

    def role(self, player: int) -> Component | None:
        return self.game.roles[self[Cell.ROLE + player] - 1] if self.game.roles else None

    def counters(self, family: Type | None) -> list[Counter]:
        return [each for each in self.game.counters.values() if each.is_shown and each.owner == family]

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

    def whose(self, player: int) -> str:
        name = self.player_name(player)
        return f"{name}'" if name.endswith("s") else f"{name}'s"

    def zone_name(self, zone: int) -> str:
        if (found := self.game.zone_at(zone)) is None:
            return "nowhere"
        area, space, owner = found
        name = self.game.spaces[space].name if area.shape else area.english
        return f"{self.whose(owner)} {name}" if owner else name if area.shape else f"the {name}"

    def piece_name(self, piece: int, *, is_known: bool = False) -> str:
        return self.kind(piece).name if is_known or self.knows(piece) else self.unseen_name(piece)

    def unseen_name(self, piece: int) -> str:
        """In a bag of cards and tokens, even which of those it is must not be told."""
        alike = [piece, *self.pieces(self[piece + Piece.ZONE])] if self.knows(piece) else [piece]
        if len({kind.section for kind in self.game.kinds}) > 1:
            alike += [each for pile in self._piles() if not set(alike).isdisjoint(pile) for each in pile]
        sections = {self.kind(each).section for each in alike}
        return "a piece" if len(sections) > 1 else f"a {SECTIONS[sections.pop()].noun}"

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
        owners = self.shown_owners()
        for player, holder in enumerate(holders):
            counters = self.counters(PLAYER if player else None)
            holder["counters"] = {each.id.replace("-", "_"): self.counter(each, player) for each in counters}
        for area, space, owner in self.zones():
            zone, key = space.addresses[owner], self.zone_key(area, space)
            key = key if area.shape else key.replace("-", "_")
            holders[owner]["zones"][key] = [self.plain(PIECE, piece) for piece in self.pieces(zone)]
            holders[owner].setdefault("pieces", {})[key] = [
                self._piece_as_data(piece, owners[piece]) for piece in self.pieces(zone)
            ]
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

    def _piece_as_data(self, piece: int, owner: int) -> dict[str, Any]:
        facts = {"id": self.plain(PIECE, piece), "owner": owner or None}
        if self.knows(piece) and self.kind(piece) in self.game.faces:
            facts["shows"] = self.face(piece)
        return facts | {each.id: self.counter(each, piece) for each in self.counters(PIECE)}
