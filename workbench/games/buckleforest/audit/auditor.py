"""Buckleforest's side of `verify`."""

from collections.abc import Sequence
from dataclasses import replace

from workbench.engine.auditor import Auditor, Law
from workbench.engine.engine import Engine
from workbench.engine.invariants import watching_rule
from workbench.games.buckleforest.audit import secrets
from workbench.games.buckleforest.audit.laws import Bit, Worksheet
from workbench.games.buckleforest.engine import build_engine
from workbench.games.buckleforest.kernels.records import DECK, DISCARD, FIRST_HAND, REMOVED, Happening, Position
from workbench.games.buckleforest.language.nouns import AREA, TOKEN
from workbench.games.buckleforest.language.vocabulary import VOCABULARY
from workbench.games.buckleforest.pieces import Pieces
from workbench.games.buckleforest.schema import Rule
from workbench.language.compiler import compile_program
from workbench.language.invariants import Invariant
from workbench.language.probes import Probes
from workbench.language.records import allocate
from workbench.language.syntax import Modify, walk
from workbench.language.words import PLAYER, Type

__all__ = ["BuckleforestAuditor", "secrets"]  # importing that registers its kernels

_LAWS = {
    Bit.TOKENS: Law("tokens-conserved", "Every token of the pack is in just one place."),
    Bit.AREAS: Law("areas-conserved", "No area is in two places, comes back, or holds tokens off the table."),
    Bit.LIMITS: Law("limits-kept", "Hands, areas and turns keep to their limits, and a full area is fought over."),
    Bit.SIGHT: Law("open-tokens-seen", "Everyone sees the faceup and discarded tokens, and their own hand."),
    Bit.MEMORIES: Law("memories-true", "What a player remembers of hidden tokens is true."),
}
_PILES = {DECK: "the deck", DISCARD: "the discard pile", REMOVED: "the box"}


class BuckleforestAuditor(Auditor):
    laws = tuple(_LAWS[bit] for bit in Bit)
    awards = (Happening.POINTS,)

    def __init__(self, pieces: Pieces) -> None:
        self.pieces, self.invariants = pieces, pieces.invariants
        parts = (part for piece in pieces.components for effect in piece.effects for part in walk(effect.body))
        self._modified = {part.target.word.key for part in parts if isinstance(part, Modify)}

    def watch(self, invariants: Sequence[Invariant], probes: Probes) -> Engine:
        pieces = replace(self.pieces, rules=(*self.pieces.rules, watching_rule(invariants, Rule())))
        return build_engine(pieces, compile_program(pieces.scripted(), VOCABULARY, probes))

    def worksheet(self) -> Worksheet:
        sheet = allocate(Worksheet)
        sheet.hand_limit_varies, sheet.capacity_varies = "hand_limit" in self._modified, "capacity" in self._modified
        return sheet

    def name_thing(self, position: Position, type_: Type, thing: int) -> str:
        if type_ == PLAYER:
            return self.pieces.wizards[position.players[thing].wizard].id
        if type_ == AREA:
            return self.pieces.areas[thing].id
        if type_ != TOKEN:
            return type_.options[thing][1]
        token = position.tokens[thing]
        if token.zone < FIRST_HAND:
            home = self.name_thing(position, AREA, token.zone)
        else:
            home = _PILES.get(token.zone) or f"{self.name_thing(position, PLAYER, token.zone - FIRST_HAND)}'s hand"
        return f"the {self.pieces.kinds[token.kind].id} in {home}"

    def why_unfinished(self, position: Position) -> str:
        counts = [int(zone.count) for zone in position.zones]
        homes = {"hands": sum(counts[FIRST_HAND:DECK]), "areas": sum(counts[:FIRST_HAND])}
        homes |= {name: counts[zone] for zone, name in _PILES.items() if counts[zone] or zone != REMOVED}
        left = position.row_length + position.area_deck_length
        return (
            f"{'1 area is' if left == 1 else f'{left} areas are'} still to be won. "
            f"The game has {position.token_count} tokens for {self.pieces.places} places: "
            f"{', '.join(f'{count} in {home}' for home, count in homes.items())}."
        )
