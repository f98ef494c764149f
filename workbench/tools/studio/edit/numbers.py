"""A pack's numbers, settings and rulings: all that fits in a box and belongs to no component."""

from collections.abc import Iterator
from dataclasses import replace
from typing import get_args, get_origin

from workbench.engine.description import Description
from workbench.engine.pieces import entries
from workbench.engine.yaml_games.game import GamePack
from workbench.inputs.nodes import Node, Scalar, value_at
from workbench.inputs.schema import Model
from workbench.language.games.sorts import settings_of as own_settings
from workbench.tools.authoring.homes import Homes, Keys
from workbench.tools.studio.edit.fields import Field, declared, entries_in, title_of

Settings = dict[Keys, Field]

_ONLY_IN_TEXT = ("format", "game", "caveats", "flow", "won_if", "tie_breaks", "rulings", "settings", "estimate")
_SIZES = {
    "counters": {"start": "at the start", "min": "at least", "max": "at most"},
    "zones": {"size": "size"},
    "boards": {"size": "size of a space", "track": "length"},
}


def settings_of(homes: Homes, description: Description) -> dict[str, Settings]:
    """By heading."""
    groups = dict(_of_own_game(homes)) if homes.game.model is GamePack else {}
    groups["Rulings"] = {
        ("rulings", each.name): Field(
            each.name, each.question or title_of(each.name), "choice", options, each.value, each.meaning
        )
        for each in description.rulings
        for options in [tuple(sorted((each.value, *each.alternatives)))]
    }
    for keys, field in _declared(homes.game.model, ()):
        heading = ": ".join([title_of(keys[0]), *keys[1:-1]]) if keys[1:] else "The game"
        groups.setdefault(heading, {})[keys] = field
    order = sorted(groups, key=lambda heading: (heading == "Targets", heading == "The game"))
    return {heading: groups[heading] for heading in order if groups[heading]}


def _declared(model: type[Model], above: Keys) -> Iterator[tuple[Keys, Field]]:
    for key, info in model.model_fields.items():
        inner = (info.annotation, *get_args(info.annotation))
        group = next((each for each in inner if isinstance(each, type) and issubclass(each, Model)), None)
        if not above and (key in _ONLY_IN_TEXT or get_origin(info.annotation) is dict):
            continue
        if group is None:
            field, is_band = declared(key, info), above == ("targets",) or key == "players"
            yield (*above, key), replace(field, kind="number") if is_band and field.kind == "list" else field
        elif get_origin(info.annotation) not in (tuple, list):
            yield from _declared(group, (*above, key))


def _of_own_game(homes: Homes) -> Iterator[tuple[str, Settings]]:
    named = {"numbers": "Numbers", "attributes": "Attributes, where a piece gives none"}
    for section, heading in named.items():
        keys = (each.key.text for each in entries(homes.tree, section).values())
        yield heading, {(section, key): Field(key, title_of(key), "number") for key in keys}
    for section in own_settings(homes.tree):
        yield from _plain_numbers(homes.tree.get(section), (section,))
    for section, sizes in _SIZES.items():
        settings: Settings = {}
        for id_, entry in entries(homes.tree, section).items():
            name = value_at(entry.value, ["name"])
            title = title_of(name.text if isinstance(name, Scalar) else id_)
            for key in (each for each in sizes if each == "start" or each in entries_in(entry.value)):
                settings[section, id_, key] = Field(key, f"{title}: {sizes[key]}", "number")
        yield title_of(section), settings


def _plain_numbers(node: Node | None, above: Keys) -> Iterator[tuple[str, Settings]]:
    values = entries_in(node)
    numbers = [key for key, each in values.items() if isinstance(each, Scalar) and each.text.lstrip("-").isdecimal()]
    heading = ": ".join([title_of(above[0]), *above[1:]])
    yield heading, {(*above, key): Field(key, title_of(key), "number") for key in numbers}
    for key, each in values.items():
        yield from _plain_numbers(each, (*above, key))
