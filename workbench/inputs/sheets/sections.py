"""Which sections of a game's packs a sheet can fill, and with which settings."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from workbench.inputs.fields import FieldKind, Number, Whole
from workbench.inputs.nodes import Mapping
from workbench.inputs.sheets.words import plain

# Settings that mean the same in every game.
COUNT, NAME, TEXT = "count", "name", "text"


@dataclass(frozen=True)
class Section:
    key: str
    settings: dict[str, FieldKind]  # those that fit in one cell
    required: tuple[str, ...]
    triggers: tuple[str, ...]
    implied_ids: Callable[[Mapping], Collection[str]]  # those that a pack has without writing them
    is_open: bool = False  # whether any further column is an attribute of the component
    looks: tuple[str, ...] = ()  # settings that change no game, so that nothing in their columns is a fault

    @property
    def nouns(self) -> tuple[str, str]:
        """Plural and singular."""
        return plain(self.key), plain(self.key).removesuffix("s")

    @property
    def numbers(self) -> list[str]:
        return [name for name, kind in self.settings.items() if isinstance(kind, Whole | Number)]

    def is_named_in(self, title: str) -> bool:
        return any(f" {noun} " in f" {plain(title)} " for noun in self.nouns)
