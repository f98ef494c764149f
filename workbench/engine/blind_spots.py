"""Finds text that a game's hand-written position value ignores, and so `greedy` and `search` do too."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from workbench.engine.pieces import Piece
from workbench.engine.schema import ComponentModel
from workbench.engine.story import listed
from workbench.language.syntax import Call, Effect, walk

MOST_NAMED = 3


@dataclass(frozen=True)
class BlindSpot:
    """Any effect with one of the triggers and one of the words. Where none is listed, any will do."""

    english: str  # it follows "do not plan for"
    triggers: Collection[str] = ()
    words: Collection[str] = ()

    def hides(self, effect: Effect) -> bool:
        used = (part.word.key for part in walk(effect.body) if isinstance(part, Call))
        has_word = not self.words or any(key in self.words for key in used)
        return has_word and (not self.triggers or effect.trigger.name in self.triggers)


def hidden_by(spots: Iterable[BlindSpot], pieces: Sequence[Piece[ComponentModel]]) -> list[str]:
    """Each that the pieces fall into, with their names. A piece is named only once."""
    found, left = [], list(pieces)
    for spot in spots:
        names = list(dict.fromkeys(piece.name for piece in left if any(map(spot.hides, piece.effects))))
        left = [piece for piece in left if piece.name not in names]
        if len(names) > MOST_NAMED:
            names[MOST_NAMED - 1 :] = [f"{len(names) - MOST_NAMED + 1} more"]
        found += [f"{spot.english} ({listed(names)})"] if names else []
    return found


def blind_spot_clause(found: Sequence[str]) -> str:
    return f"cannot judge this pack, because they do not plan for {', or for '.join(found)}." if found else ""
