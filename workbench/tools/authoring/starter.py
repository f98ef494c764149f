"""Starts a designer's own pack: a folder with the pack, a worked example and a schema for editors.

A game that is written in YAML is copied whole. Any other is extended.
Its templates are in `content/GAME/starter/`, and each may be left out: `components.template` is the body of the
pack, `examples.template` goes with it, and `sheet-examples.template` goes with a pack that reads a spreadsheet.
"""

import json
import os
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from workbench.engine.contract import Game
from workbench.engine.packs import Pack, build_pack, load_pack, sheet_sections
from workbench.engine.registry import find_game, shorthand_key
from workbench.inputs import scalars
from workbench.inputs.display import printable
from workbench.inputs.nodes import Mapping, as_id, as_key
from workbench.inputs.packs import locate
from workbench.inputs.packs.lineage import Layer, read_lineage
from workbench.inputs.packs.resolve import OWN_GAME, resolve
from workbench.inputs.problems import InputError, Place, Problems, quoted, refusal
from workbench.inputs.sheets.reading import Reading, account
from workbench.inputs.yaml_reader import parse_yaml
from workbench.inputs.yaml_writer import written_from
from workbench.tools.authoring import starter_text
from workbench.tools.authoring.game_copy import copy_game
from workbench.tools.authoring.json_schema import pack_schema
from workbench.tools.authoring.starter_sheets import SheetOptions, read_sheet
from workbench.tools.authoring.starter_text import EXAMPLES_FILE, PACK_FILE, SCHEMA_FILE

NOT_IN_FOLDER_NAMES = re.compile(r'[<>:"|?*]')  # on Windows, where the pack may be opened next


@dataclass(frozen=True)
class Starter:
    folder: Path
    files: dict[str, str | bytes]  # by name
    tree: Mapping  # with its sheets and the packs that it extends written in
    notes: tuple[str, ...]
    readings: list[Reading]
    copied: str = ""  # the name of the game that it is a copy of, if it does not extend it


def plan_starter(name: str, extends: str, sheet: SheetOptions | None) -> Starter:
    """Work out and check everything first, so that a refusal leaves nothing behind."""
    folder = _folder(name)
    named_at = Place(f"--extends {extends}")
    base = load_pack(extends, named_at=named_at)
    game_name = base.tree.entries["game"].value
    game = find_game(game_name)
    layers = read_lineage(extends, None, named_at, shorthand_key, Problems())
    first = layers[0].tree.get("game")  # a game's written-out rules are too long to copy
    plan = _copy if first is None or as_key(scalars.text(first)) == OWN_GAME else _extend
    starter = plan(folder, base, layers, game, sheet)
    starter.files[SCHEMA_FILE] = json.dumps(pack_schema(game, base.tree), indent=1) + "\n"
    _refuse_any([folder / file for file in starter.files if os.path.lexists(folder / file)])
    return starter


def _extend(folder: Path, base: Pack, layers: list[Layer], game: Game, sheet: SheetOptions | None) -> Starter:
    parent = layers[-1].file
    is_shipped = parent.name in locate.shipped_packs() or not parent.path.is_file()  # a shorthand has no file
    game_name = as_id(scalars.text(base.tree.entries["game"].value))
    written_out = f"{scalars.text(layers[0].tree.entries['game'].value)}-rules"
    templates = locate.CONTENT / (written_out if game_name == OWN_GAME else game_name) / "starter"

    readings = read_sheet(sheet, written_from(folder, sheet.path), sheet_sections(layers), base.tree) if sheet else []
    body = starter_text.sheets(readings) if sheet else _template(templates / "components.template")
    text = starter_text.heading(folder.name, parent.name if is_shipped else written_from(folder, parent.path))
    text += body or starter_text.FOR_ANY_GAME
    files: dict[str, str | bytes] = {PACK_FILE: text}
    if examples := _template(templates / ("sheet-examples.template" if sheet else "examples.template")):
        files[EXAMPLES_FILE] = examples

    draft = _layer(folder, scalars.mapping(parse_yaml(text, str(folder / PACK_FILE))))
    pack = build_pack(str(folder), [*layers, draft], (), Problems())
    return Starter(folder, files, pack.tree, pack.notes, readings)


def _copy(folder: Path, base: Pack, layers: list[Layer], game: Game, sheet: SheetOptions | None) -> Starter:
    """Rules that do not fit the designer's sheet are theirs to edit, so only a fault in a cell is refused."""
    copy = copy_game(folder, base, layers, game, sheet)
    draft = [_layer(folder, copy.tree)]
    try:
        build_pack(str(folder), draft, (), Problems())
    except InputError as error:
        if in_cells := [fault for fault in error.problems if fault.place and fault.place.cell]:
            raise InputError(*in_cells) from None
    tree, _ = resolve(draft, sheet_sections(layers), Problems())
    notes = (*account(copy.readings)[0], *copy.remarks)
    title = scalars.text(base.tree.entries["name"].value)
    return Starter(folder, {PACK_FILE: copy.text, **copy.files}, tree, notes, copy.readings, title)


def _layer(folder: Path, tree: Mapping) -> Layer:
    return Layer(locate.PackFile(str(folder / PACK_FILE), folder / PACK_FILE), tree)


def write_starter(starter: Starter) -> None:
    written: list[Path] = []
    try:
        for name, content in starter.files.items():
            path = starter.folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as file:
                written.append(path)
                file.write(content if isinstance(content, bytes) else content.replace("\n", os.linesep).encode())
    except OSError as error:
        for path in written:
            with suppress(OSError):
                path.unlink()
        raise refusal(
            None, f"The folder `{starter.folder}` cannot be written ({error.strerror}). Choose another name or place."
        ) from None


def _folder(name: str) -> Path:
    typed = re.sub(r"(/pack)?\.ya?ml$", "", name.strip().replace("\\", "/"), flags=re.IGNORECASE).strip()
    folder = Path(os.path.expanduser(typed))
    if not folder.name.strip(". ") or printable(typed) != typed or NOT_IN_FOLDER_NAMES.search(folder.name):
        raise refusal(None, f"{quoted(name)} cannot name a pack's folder. Use letters, digits, spaces and hyphens.")
    if as_id(folder.as_posix()) in map(as_id, locate.shipped_packs()):
        raise refusal(
            None, f"{quoted(typed)} is the name of a shipped pack. Choose another, such as `my-{folder.name}`."
        )
    # Any other YAML file there may be the pack that the folder's name now stands for.
    taken = [folder] if os.path.lexists(folder) and not os.path.isdir(folder) else []
    with suppress(OSError):
        taken += sorted(
            file for file in folder.iterdir() if file.suffix.lower() in locate.SUFFIXES or file.name == SCHEMA_FILE
        )
    _refuse_any(taken)
    return folder


def _refuse_any(taken: list[Path]) -> None:
    if taken:
        raise refusal(None, f"`{taken[0]}` already exists, and nothing is overwritten. Choose another name.")


def _template(path: Path) -> str:
    return path.read_text(encoding="utf-8") if path.is_file() else ""
