"""Which sections of a game's packs a sheet can fill, and with which settings."""

from dataclasses import dataclass
from typing import get_args, get_origin

from workbench.games.contract import Game
from workbench.games.invariants import InvariantModel
from workbench.games.schema import PackModel
from workbench.reading.fields import FieldKind, Number, Whole
from workbench.reading.schema import Model
from workbench.sheets.words import plain

# Settings that mean the same in every game.
COUNT, NAME, TEXT = "count", "name", "text"


@dataclass(frozen=True)
class Section:
    key: str
    settings: dict[str, FieldKind]  # those that fit in one cell
    required: tuple[str, ...]
    triggers: tuple[str, ...]

    @property
    def nouns(self) -> tuple[str, str]:
        """Plural and singular."""
        return plain(self.key), plain(self.key).removesuffix("s")

    @property
    def numbers(self) -> list[str]:
        return [name for name, kind in self.settings.items() if isinstance(kind, Whole | Number)]

    def is_named_in(self, title: str) -> bool:
        return any(f" {noun} " in f" {plain(title)} " for noun in self.nouns)


def sections_of(game: Game) -> dict[str, Section]:
    hosts = game.vocabulary.hosts if game.vocabulary else ()
    triggers = {host.section: tuple(trigger.name for trigger in host.triggers) for host in hosts}
    sections = {}
    for key, field in game.model.model_fields.items():
        model = get_args(field.annotation)[1] if get_origin(field.annotation) is dict else None
        is_setting = key in PackModel.model_fields or model is InvariantModel
        if not is_setting and isinstance(model, type) and issubclass(model, Model):
            sections[key] = _section(key, model, triggers.get(key, ()))
    return sections


def _section(key: str, model: type[Model], triggers: tuple[str, ...]) -> Section:
    fields = model.model_fields
    settings = {
        name: kind
        for name, field in fields.items()
        for kind in field.metadata
        if isinstance(kind, FieldKind) and field.annotation in (int, float, str, bool)
    }
    return Section(key, settings, tuple(name for name in settings if fields[name].is_required()), triggers)
