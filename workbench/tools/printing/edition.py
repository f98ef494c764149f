"""What to print of a pack, and the fingerprint of its version."""

import hashlib
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property

from workbench.engine.description import Description
from workbench.engine.packs import Pack
from workbench.engine.printables import Entry, Face, Printables
from workbench.engine.story import counted, listed
from workbench.inputs.problems import Place, refusal

FINGERPRINT_LENGTH = 6


@dataclass(frozen=True)
class Edition:
    description: Description
    printables: Printables  # with no empty set, listing or chapter
    fingerprint: str
    roles: tuple[str, ...]  # the ids of all that the game has
    players: int = 0  # the most that it is for

    @classmethod
    def of(cls, pack: Pack) -> "Edition":
        description, printables = pack.design.describe(), pack.design.printables()
        if printables is None:
            raise refusal(
                Place(pack.name),
                "This game has no pieces or rules sheet to print. Games in YAML, Buckleforest and Bosk have them.",
            )
        # Only what is played or printed counts, so a pack keeps its fingerprint when it is moved, renamed or annotated.
        played = repr((printables, [ruling.value for ruling in description.rulings]))
        played += repr((printables.boards, description.rulebook)) if printables.boards or description.rulebook else ""
        spelt = unicodedata.normalize("NFC", played)  # some programs save an accent apart from its letter
        fingerprint = hashlib.sha256(spelt.encode()).hexdigest()[:FINGERPRINT_LENGTH]
        return cls(description, printables, fingerprint, pack.design.roles).narrowed(pack.design.players, ())

    def narrowed(self, players: Collection[int], roles: Collection[str]) -> "Edition":
        """Just what these numbers of players need, with these roles or, if none is named, with any."""

        def is_used(face: Face) -> bool:
            return face.count > 0 and face.seat <= max(players) and (not roles or face.role in ("", *roles))

        whole = self.printables
        sets = (replace(each, faces=tuple(filter(is_used, each.faces))) for each in whole.sets)
        kept = replace(
            whole,
            sets=tuple(each for each in sets if each.faces),
            maps=tuple(each for each in whole.maps if each.players in players),
            boards=tuple(each for each in whole.boards if each.seat <= max(players)),
            rules=tuple(chapter for chapter in whole.rules if chapter.parts),
            reference=tuple(listing for listing in whole.reference if listing.entries),
        )
        return replace(self, printables=kept, players=max(players))

    @property
    def contents(self) -> str:
        kept = self.printables
        items = [counted(each.count, each.noun, each.plural) for each in kept.sets]
        if kept.maps:
            counts = listed([str(each.players) for each in kept.maps])
            items.insert(0, f"{counted(len(kept.maps), 'map')} (for {counts} players)")
        items += [counted(len(kept.boards), "board")] if kept.boards else []
        return listed([*items, *(f"1 {track.title.lower()}" for track in kept.tracks)] or ["nothing but the rules"])

    @cached_property
    def numbers(self) -> dict[Entry, int]:
        """What a piece points to when its text does not fit."""
        entries = dict.fromkeys(entry for listing in self.printables.reference for entry in listing.entries)
        return {entry: number for number, entry in enumerate(entries, start=1)}
