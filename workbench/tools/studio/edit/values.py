"""The tables and the form as the browser gets them, and the edits that it sends back."""

import os
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any

from starlette.requests import Request

from workbench.engine.description import BOT_LEVELS
from workbench.inputs.files import as_if_saved
from workbench.inputs.nodes import Node, Scalar, as_id, value_at
from workbench.inputs.problems import InputError, Place, quoted, refusal
from workbench.inputs.sheets.sections import COUNT, NAME
from workbench.stats.wording import CANNOT_JUDGE
from workbench.tools.authoring import pack_edits
from workbench.tools.authoring.homes import Homes, Keys
from workbench.tools.authoring.spans import NOWHERE
from workbench.tools.studies.naming import name_in_sentence
from workbench.tools.studio.desk import IS_SHIPPED, Desk, desk_of, digest
from workbench.tools.studio.edit.components import Group, Row, groups_of, in_english
from workbench.tools.studio.edit.fields import Field
from workbench.tools.studio.edit.files import located, name_of, owns
from workbench.tools.studio.edit.numbers import settings_of
from workbench.tools.studio.strengths import Strengths

GONE = "That is no longer in the pack, so nothing was saved."


class View:
    """One reading of the pack."""

    def __init__(self, desk: Desk) -> None:
        self.desk, self.reading = desk, desk.reading
        if self.reading.pack is None:
            raise InputError(*self.reading.problems)
        self.pack, self.description = self.reading.pack, self.reading.pack.design.describe()
        self.name_of = cache(lambda path: name_of(desk, path))
        with as_if_saved(self.reading.files):
            self.homes = Homes(desk.reference, lambda path: owns(desk, path))

    @cached_property
    def groups(self) -> dict[Keys, Group]:
        return {group.keys: group for group in groups_of(self.homes)}

    def cell(self, keys: Keys, of: Field, row: Row | None = None) -> dict[str, Any]:
        """`otherwise` holds where nothing is written."""
        node, home = value_at(self.homes.tree, keys), self.homes.home_of(keys)
        otherwise = of.shown(row.shared.get(of.key)) if row else ""
        file, fixed = self.name_of(home.path), self.homes.why_fixed(home)
        if cell := home.cell:
            sheet = home.sheet.reading.grid if home.sheet and home.sheet.reading.grid.workbook else None
            where = f"In {file}, {f'sheet {sheet.title}, ' if sheet else ''}cell {cell.cell}."
        elif node is None:
            where = f"Not set. A value goes into {file}."
        elif node.place.source == str(home.path):
            where = f"In {file}, line {node.place.line}."
        else:
            where = f"Inherited. A change goes into {file}."
        return {
            "text": of.shown(node),
            "otherwise": otherwise or (row.name if row and of.key == NAME else of.default),
            "where": IS_SHIPPED if self.desk.is_shipped else f"{where} {fixed}".strip(),
            "is_fixed": bool(fixed),
            "cell": cell.cell if cell and fixed and not self.desk.is_shipped else "",
        }

    def group(self, keys: Keys) -> Group:
        if keys not in self.groups:
            raise refusal(None, GONE)
        return self.groups[keys]

    def row(self, keys: Keys) -> Row:
        if not (row := next((each for each in self.group(keys[:-1]).rows if each.id == keys[-1]), None)):
            raise refusal(None, GONE)
        return row

    def write(self, plan: Callable[[], dict[Path, bytes]], summary: str) -> None:
        with as_if_saved(self.reading.files):
            contents = {Path(os.path.abspath(path)): data for path, data in plan().items()}
        old = {Path(os.path.abspath(path)): data for path, data in self.reading.files.items()}
        self.desk.write(contents, {path: digest(old.get(path)) for path in contents}, summary)


def view_of(desk: Desk) -> View:
    """Of the files as they are now. Raises InputError if they have mistakes."""
    with desk.session.lock:
        desk.refresh()
        return _view(desk, desk.revision)


@lru_cache(maxsize=1)
def _view(desk: Desk, revision: int) -> View:
    return View(desk)


def tables(desk: Desk) -> dict[str, Any]:
    view, strengths = view_of(desk), desk.strengths()
    return {
        "groups": [_group_as_json(view, group, strengths) for group in view.groups.values()],
        "measured": strengths and _measured(view, strengths),
        "warnings": located(desk, view.pack.warnings),
    }


def _measured(view: View, strengths: Strengths) -> dict[str, Any]:
    levels = {level for level in BOT_LEVELS if level in strengths.games}
    is_weak = "random" in levels or bool(levels and view.pack.design.blind_spot())
    caveat = CANNOT_JUDGE if is_weak else ""
    return {"games": strengths.games, "run": strengths.run, "is_stale": strengths.is_stale, "caveat": caveat}


def _fixed_sheets(view: View, group: Group) -> list[dict[str, Any]]:
    """Those that the designer's own files name, but that the studio does not write to."""
    homes = view.homes
    named = (each for each in homes.sheets if (each.reading.section.key,) == group.keys)
    return [
        {"file": view.name_of(each.path), "sheet": grid.workbook and grid.title}
        for each in named
        for grid in [each.reading.grid]
        if homes.is_own(each.layer.file.path) and (grid.workbook or not homes.is_own(each.path))
    ]


def _group_as_json(view: View, group: Group, strengths: Strengths | None) -> dict[str, Any]:
    english, keys = in_english(group, view.description), group.keys

    def row_as_json(row: Row) -> dict[str, Any]:
        subject = keys[0], ".".join((*keys[1:2], as_id(row.id)))
        strength = strengths and strengths.of.get(subject)
        place = value_at(view.homes.layers[-1].tree, keys) if row.place.cell else None
        place_in_text = place.place if place else Place(view.desk.reference) if row.place.cell else row.place
        return {
            "id": row.id,
            "name": row.name,
            "family": row.family,
            "cells": {key: view.cell((*keys, row.id, key), each, row) for key, each in group.fields.items()},
            "english": english.get(row.id, ""),
            "file": view.name_of(Path(place_in_text.source)),
            "line": place_in_text.line,
            "strength": strength and asdict(strength),
        }

    facts = {name: getattr(group, name) for name in ("keys", "title", "noun", "shown", "is_open")}
    facts["fixed_sheets"] = _fixed_sheets(view, group)
    return facts | {"fields": list(map(asdict, group.fields.values())), "rows": list(map(row_as_json, group.rows))}


def numbers(desk: Desk) -> dict[str, Any]:
    view = view_of(desk)
    groups = [
        {
            "title": title,
            "settings": [{"keys": at, "field": asdict(of), "cell": view.cell(at, of)} for at, of in settings.items()],
        }
        for title, settings in settings_of(view.homes, view.description).items()
    ]
    return {"groups": groups, "warnings": located(desk, view.pack.warnings)}


@dataclass
class Typed:
    keys: Keys
    text: str
    was: str  # what the page showed


def set_value(request: Request, typed: Typed) -> dict[str, Any]:
    """If the value is no longer what the page showed, nothing is saved and the answer has it as `theirs`."""
    view, keys = view_of(desk_of(request)), typed.keys
    settings = {at: of for group in settings_of(view.homes, view.description).values() for at, of in group.items()}
    row = None if keys in settings else view.row(keys[:-1])
    if not (of := view.group(keys[:-2]).field(keys[-1]) if row else settings[keys]):
        raise refusal(None, f"{quoted(keys[-1])} cannot be a column. Write it in the text.")
    old = value_at(view.homes.tree, keys)
    if of.shown(old) == typed.text.strip():
        return {}
    if of.shown(old) != typed.was:
        return {"theirs": of.shown(old)}
    value = of.read(typed.text, old)
    subject = f"{of.title} of {row.name}" if row else name_in_sentence(".".join(keys), view.pack)
    shown = quoted(of.shown(value)).strip("`")
    summary = f"Set {subject} to {shown}" if value else f"Cleared {subject}"
    view.write(lambda: pack_edits.set_value(view.homes, keys, value).contents, summary)
    pack = view.desk.reading.pack
    if row and pack and of.key == NAME and value_at(pack.tree, keys[:-1]) is None and not row.family:
        new_id = pack_edits.free_id(view.homes, keys[:-2], typed.text)
        return {"said": f"{summary}. Rules and examples must now call it `{new_id}`.", "id": new_id}
    return {"said": f"{summary}."}


@dataclass
class Newcomer:
    group: Keys
    name: str
    like: str = ""
    settings: dict[str, str] = field(default_factory=dict)


def add(request: Request, new: Newcomer) -> dict[str, Any]:
    view = view_of(desk_of(request))
    group = view.group(new.group)
    settings: dict[str, Node] = {COUNT: Scalar(NOWHERE, "1")} if COUNT in group.fields and not new.like else {}
    for key, of in group.fields.items():
        if value := of.read(new.settings.get(key, "")):
            settings[key] = value
    summary = f"Copied {view.row((*new.group, new.like)).name} as {new.name}" if new.like else f"Added {new.name}"
    id_ = pack_edits.free_id(view.homes, new.group, new.name)
    view.write(
        lambda: pack_edits.add_component(view.homes, new.group, new.name, settings, like=new.like).contents, summary
    )
    return {"said": f"{summary}.", "id": id_}


@dataclass
class Chosen:
    keys: Keys


def remove(request: Request, chosen: Chosen) -> dict[str, Any]:
    view = view_of(desk_of(request))
    summary = f"Removed {view.row(chosen.keys).name}"
    view.write(lambda: pack_edits.remove_component(view.homes, chosen.keys).contents, summary)
    return {"said": f"{summary}."}


@dataclass
class Outside:
    file: str


def copy_in(request: Request, outside: Outside) -> dict[str, Any]:
    view = view_of(desk_of(request))
    text_files = (each.path for each in view.homes.sheets if not each.reading.grid.workbook)
    if not (path := next((each for each in text_files if view.name_of(each) == outside.file), None)):
        raise refusal(None, GONE)
    view.write(lambda: pack_edits.with_own_copy(view.homes, path), f"Copied {path.name} into the pack's folder")
    return {"said": f"The pack now reads its own copy of {path.name}."}
