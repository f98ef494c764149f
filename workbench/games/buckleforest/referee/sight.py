"""A position as one viewer knows it. Whatever a narrator shows of a token comes through here."""

from collections import Counter
from dataclasses import dataclass

from workbench.engine.story import counted, listed
from workbench.games.buckleforest.kernels.knowledge import Line
from workbench.games.buckleforest.kernels.records import DECK, DISCARD, FIRST_HAND, REMOVED
from workbench.games.buckleforest.language.nouns import FaceRule
from workbench.games.buckleforest.referee.view import View

_PILES = {DECK: "the deck", DISCARD: "the discard pile", REMOVED: "the box"}
_FACE_RULES: dict[int, str] = {FaceRule.DOWN: "facedown only", FaceRule.UP: "faceup only"}


def some_tokens(names: list[str]) -> str:
    """Such as "a Pike token and 2 Lantern tokens", in no telling order. An empty name is a token not seen."""
    counts = sorted(Counter(names).items(), key=lambda pair: (not pair[0], pair[0]))
    unseen = "unseen token" if len(counts) > 1 else "token"
    nouns = ((f"{name} token" if name else unseen, count) for name, count in counts)
    return listed(
        counted(count, noun) if count > 1 else f"{'an' if noun[0].lower() in 'aeiou' else 'a'} {noun}"
        for noun, count in nouns
    )


@dataclass(frozen=True)
class Sight(View):
    viewer: int | None

    def known_kind(self, token: int) -> int | None:
        piece = self.position.tokens[token]
        return piece.kind if self.viewer is None or piece.seen_by >> self.viewer & 1 else None

    def kind_name(self, kind: int | None) -> str:
        return "" if kind is None else self.pieces.kinds[kind].name

    def token_name(self, token: int) -> str:
        return self.kind_name(self.known_kind(token))

    def player_name(self, seat: int) -> str:
        return self.pieces.wizards[self.position.players[seat].wizard].name

    def zone_name(self, zone: int) -> str:
        if zone < FIRST_HAND:
            return self.pieces.areas[zone].name
        return _PILES.get(zone) or f"{self.player_name(zone - FIRST_HAND)}'s hand"

    def spot(self, token: int) -> str:
        """Where a token lies in an area, such as "Pit:2"."""
        area = self.position.tokens[token].zone
        return f"{self.zone_name(area)}:{self.tokens(area).index(token) + 1}"

    def hand(self, seat: int) -> list[int | None]:
        """The kinds that are certainly there, sorted, and then None for each of the rest."""
        tokens = self.tokens(FIRST_HAND + seat)
        known = Counter(kind for token in tokens if (kind := self.known_kind(token)) is not None)
        if self.viewer not in (None, seat):
            known += self._remembered(seat)
        return [*sorted(known.elements()), *[None] * (len(tokens) - known.total())]

    def _remembered(self, seat: int) -> Counter[int]:
        """What the viewer saw go into a hand, and is still there whichever tokens have left it unseen."""
        assert self.viewer is not None
        ledger = self.position.memories[self.viewer].hands[seat]
        held: Counter[int] = Counter()
        for entry in ledger.entries[: ledger.length]:
            if entry.what == Line.KNOWN_IN:
                held[entry.detail] += 1
            elif entry.what == Line.OUT:
                held -= Counter(held.keys())
        return held

    def remarks(self, area: int) -> list[str]:
        """What effects have done to an area, apart from its numbers."""
        tile = self.position.areas[area]
        barred = [self.player_name(seat) for seat in range(self.position.status.players) if tile.closed_to >> seat & 1]
        remarks = (
            _FACE_RULES.get(tile.placing),
            barred and f"closed to {listed(barred)}",
            tile.marks and counted(tile.marks, "mark"),
            tile.called and "battle called",
        )
        return [remark for remark in remarks if isinstance(remark, str)]
