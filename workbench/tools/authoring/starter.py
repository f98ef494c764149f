"""Starts a designer's own pack: a folder with the pack, a worked example and a schema for editors.

A game's templates are in `content/GAME/starter/`, and each may be left out: `components.template` is the body of the
pack, `examples.template` goes with it, and `sheet-examples.template` goes with a pack that reads a spreadsheet.
"""

import json
import os
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from workbench.engine.packs import Pack, build_pack, load_pack
from workbench.engine.registry import find_game, shorthand_key
from workbench.inputs import scalars
from workbench.inputs.display import printable
from workbench.inputs.nodes import as_id
from workbench.inputs.packs import locate
from workbench.inputs.packs.lineage import Layer, read_lineage
from workbench.inputs.problems import Place, Problems, quoted, refusal
from workbench.inputs.sheets.reading import Reading
from workbench.inputs.yaml_reader import parse_yaml
from workbench.inputs.yaml_writer import written_from
from workbench.tools.authoring import starter_text
from workbench.tools.authoring.json_schema import pack_schema
from workbench.tools.authoring.starter_sheets import SheetOptions, start_from_sheet

PACK_FILE = "pack.yaml"
EXAMPLES_FILE = "examples.yaml"
NOT_IN_FOLDER_NAMES = re.compile(r'[<>:"|?*]')  # on Windows, where the pack may be opened next


@dataclass(frozen=True)
class Starter:
    folder: Path
    files: dict[str, str]  # the text of each, by name
    pack: Pack
    readings: list[Reading]


def plan_starter(name: str, extends: str, sheet: SheetOptions | None) -> Starter:
    """Work out and check everything first, so that a refusal leaves nothing behind."""
    folder = _folder(name)
    named_at = Place(f"--extends {extends}")
    base = load_pack(extends, named_at=named_at)
    game_name = base.tree.entries["game"].value
    game = find_game(game_name)
    layers = read_lineage(extends, None, named_at, shorthand_key, Problems())
    parent = layers[-1].file
    is_shipped = parent.name in locate.shipped_packs() or not parent.path.is_file()  # a shorthand has no file
    templates = locate.CONTENT / as_id(scalars.text(game_name)) / "starter"

    body, readings = start_from_sheet(sheet, written_from(folder, sheet.path), game, base.tree) if sheet else ("", [])
    body = body or _template(templates / "components.template") or starter_text.FOR_ANY_GAME
    text = starter_text.heading(folder.name, parent.name if is_shipped else written_from(folder, parent.path)) + body
    files = {PACK_FILE: text}
    if examples := _template(templates / ("sheet-examples.template" if sheet else "examples.template")):
        files[EXAMPLES_FILE] = examples
    files[starter_text.SCHEMA_FILE] = json.dumps(pack_schema(game), indent=1) + "\n"

    path = folder / PACK_FILE
    draft = Layer(locate.PackFile(str(path), path), scalars.mapping(parse_yaml(text, str(path))))
    return Starter(folder, files, build_pack(str(folder), [*layers, draft], (), Problems()), readings)


def write_starter(starter: Starter) -> None:
    written: list[Path] = []
    try:
        starter.folder.mkdir(parents=True, exist_ok=True)
        for name, text in starter.files.items():
            with (starter.folder / name).open("x", encoding="utf-8") as file:
                written.append(starter.folder / name)
                file.write(text)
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
            file
            for file in folder.iterdir()
            if file.suffix.lower() in locate.SUFFIXES or file.name == starter_text.SCHEMA_FILE
        )
    if taken:
        raise refusal(None, f"`{taken[0]}` already exists, and nothing is overwritten. Choose another name.")
    return folder


def _template(path: Path) -> str:
    return path.read_text(encoding="utf-8") if path.is_file() else ""
