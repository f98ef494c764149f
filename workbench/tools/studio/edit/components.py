"""A pack's components as tables, for any game: a group for each section, and a column for each setting."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import get_args

from workbench.engine.description import Description
from workbench.engine.pieces import entries, name_of
from workbench.engine.schema import Sourced
from workbench.engine.yaml_games.game import GamePack
from workbench.inputs.nodes import Mapping, Node, Scalar, as_id, as_key, value_at
from workbench.inputs.problems import Place, Problems
from workbench.inputs.schema import Model
from workbench.inputs.sheets.sections import COUNT, NAME, TEXT
from workbench.language.games.models import PieceModel, RoleModel, SpaceModel
from workbench.language.games.pieces import is_trigger, read_kinds
from workbench.language.games.sorts import made_by, sorts_of
from workbench.tools.authoring.homes import Homes, Keys
from workbench.tools.studio.edit.fields import Field, declared, entries_in, title_of

FAMILY = "one_for_each"
_NOUNS = {"dice": "die"}


@dataclass(frozen=True)
class Row:
    id: str
    name: str
    place: Place  # of its effects, if it has any
    values: dict[str, Node]
    family: str = ""  # the entry that it is one of
    shared: dict[str, Node] = field(default_factory=dict)  # what its family gives it


@dataclass(frozen=True)
class Group:
    keys: Keys
    title: str
    noun: str
    fields: dict[str, Field]
    shown: list[str]  # the others have a column only when it is asked for
    rows: list[Row]
    is_open: bool  # whether any further column is an attribute

    def field(self, key: str) -> Field | None:
        key = as_key(key)
        is_attribute = self.is_open and key and key != FAMILY and not is_trigger(key)
        return self.fields.get(key) or (Field(key, title_of(key), "attribute") if is_attribute else None)


def groups_of(homes: Homes) -> list[Group]:
    known = {*homes.game.model.model_fields, *sorts_of(homes.tree)}  # a game that this extends may have had others
    models = {key: _entry_model(homes, key) for key in homes.sections if key in known}
    is_yaml = homes.game.model is GamePack
    groups = [
        _group(homes, (key,), title_of(key), model)
        for key, model in (models | ({"rules": _entry_model(homes, "rules")} if is_yaml else {})).items()
        if key not in homes.sections or homes.sections[key].settings.keys() - Sourced.model_fields.keys()
    ]
    for board, entry in entries(homes.tree, "boards").items() if is_yaml else ():
        if entries_in(value_at(entry.value, ["spaces"])):
            groups.append(_group(homes, ("boards", board, "spaces"), name_of(entry), SpaceModel))
    return groups


def in_english(group: Group, description: Description) -> dict[str, str]:
    """By id. A game describes its components by name, in groups of its own, so the group most like this is taken."""
    known = {each.name.casefold() for described in description.groups for each in described.components}
    on_board = {row.id: "-".join((*group.keys[1:2], row.id)) for row in group.rows}  # a track's spaces go by these
    names = [row.name.casefold() if row.name.casefold() in known else on_board[row.id] for row in group.rows]
    described = max(
        description.groups,
        key=lambda each: (len({one.name.casefold() for one in each.components} & {*names}), each.title == group.title),
        default=None,
    )
    texts = defaultdict(list)
    for component in described.components if described else ():
        texts[component.name.casefold()].append(component.text)
    return {row.id: texts[name].pop(0) for row, name in zip(group.rows, names, strict=True) if texts[name]}


def _entry_model(homes: Homes, key: str) -> type[Model]:
    if sort := sorts_of(homes.tree).get(key):
        return PieceModel if {"card", "token", "die"} & {*made_by(sort)} else RoleModel
    model: type[Model] = get_args(homes.game.model.model_fields[key].annotation)[1]
    return model


def _group(homes: Homes, keys: Keys, title: str, model: type[Model]) -> Group:
    section = homes.sections.get(keys[0])
    triggers = section.triggers if section else ()
    is_open = model.model_config.get("extra") == "allow"
    rows = list(_rows(homes.tree, keys, lambda key: key in triggers or (is_open and is_trigger(key))))
    written = dict.fromkeys(key for row in rows for key in (*row.values, *row.shared))
    fields = {key: declared(key, info) for key, info in model.model_fields.items() if key not in (*triggers, FAMILY)}
    headings = {
        key: sheet.reading.layout.header[column].text
        for sheet in homes.sheets
        if sheet.reading.section is section
        for key, column in sheet.reading.layout.settings.items()
    }
    defaults = entries_in(homes.tree.get("attributes")) if COUNT in fields else {}
    for key in (*headings, *written, *defaults) if is_open else ():
        if key not in (*fields, FAMILY) and not is_trigger(key):
            heading = headings[key] if as_key(headings.get(key, "")) == key else key
            attribute = Field(key, title_of(heading), "attribute")
            fields[key] = replace(attribute, default=attribute.shown(defaults.get(key)))

    def is_shown(key: str) -> bool:
        if key in Sourced.model_fields and "origin" in fields:
            return False
        is_needed = fields[key].kind in ("number", "choice") or fields[key].is_required
        return key in (NAME, COUNT) or key in written or key in headings or (not is_open and is_needed)

    shown = sorted(filter(is_shown, fields), key=lambda key: (key != NAME, key in (TEXT, "note"), key != COUNT))
    noun = _NOUNS.get(keys[-1], title_of(keys[-1]).lower().removesuffix("s"))
    return Group(keys, title[:1].upper() + title[1:], noun, fields, shown, rows, is_open)


def _rows(tree: Mapping, keys: Keys, is_effect: Callable[[str], bool]) -> Iterator[Row]:
    """Each member of a family follows it, whether or not it has an entry of its own."""
    group = value_at(tree, keys)
    written = {as_id(key): entry for key, entry in group.entries.items()} if isinstance(group, Mapping) else {}
    has_families = any(FAMILY in entries_in(entry.value) for entry in written.values())
    kinds = read_kinds(tree, Problems()) if has_families else []
    members = {kind.id: kind for kind in kinds if kind.family and (kind.section,) == keys}
    for id_, entry in written.items():
        if id_ in members:
            continue
        values = entries_in(entry.value)
        own = entry.value.entries if isinstance(entry.value, Mapping) else {}
        place = next((each.key.place for key, each in own.items() if is_effect(key)), entry.key.place)
        yield Row(id_, name_of(entry), place, values)
        for kind in (each for each in members.values() if each.family == id_):
            adjusted = entries_in(written[kind.id].value) if kind.id in written else {}
            shared = values | {key: each.value for key, each in kind.keys.items()} | {NAME: Scalar(place, kind.name)}
            yield Row(kind.notation, kind.name, kind.place, adjusted, id_, shared)
