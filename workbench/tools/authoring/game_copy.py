"""A copy of a game that is written in YAML, for a designer to turn into their own."""

import os
import posixpath
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from workbench.engine.contract import Game
from workbench.engine.packs import Pack, sections_of
from workbench.inputs import scalars
from workbench.inputs.files import read_text
from workbench.inputs.looks import look_in
from workbench.inputs.nodes import Entry, Mapping, Node, Scalar, Sequence, as_key, with_value
from workbench.inputs.packs import locate
from workbench.inputs.packs.lineage import Layer
from workbench.inputs.problems import InputError, Place, quoted, refusal
from workbench.inputs.sheets.join import SHEETS
from workbench.inputs.sheets.reading import Reading
from workbench.inputs.sheets.sections import COUNT, TEXT
from workbench.inputs.sheets.source import read_sources
from workbench.inputs.yaml_reader import parse_yaml
from workbench.inputs.yaml_writer import to_yaml, written_from
from workbench.language.games.pieces import is_trigger
from workbench.tools.authoring import starter_text
from workbench.tools.authoring.rewriting import rewritten, with_comment
from workbench.tools.authoring.starter_sheets import SheetOptions, read_sheet
from workbench.tools.authoring.starter_text import EXAMPLES_FILE, PACK_FILE

_SCHEMA_LINE = re.compile(r"^# yaml-language-server:.*\n", re.MULTILINE)


@dataclass
class GameCopy:
    text: str  # of the pack
    tree: Mapping  # the same, but with the sheets that are not yet copied named where they are now
    files: dict[str, str | bytes] = field(default_factory=dict)  # sheets, pictures and worked examples
    readings: list[Reading] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)


def copy_game(folder: Path, base: Pack, layers: list[Layer], game: Game, sheet: SheetOptions | None) -> GameCopy:
    original, remarks = layers[-1].file.path, []
    if len(layers) == 1:
        text = _SCHEMA_LINE.sub("", read_text(original, []))
    else:  # its files overrule each other and their sheets, so only the result can be copied
        text = to_yaml(with_value(base.tree, ["game"], None))
        remarks.append(f"{quoted(base.name)} extends another pack. All that they say together is now in {PACK_FILE}.")
    old = scalars.mapping(parse_yaml(text, str(original)))
    new, readings = with_value(old, ["name"], folder.name), list[Reading]()
    if sheet:
        readings = _read_own_sheet(sheet, folder, game, base.tree)
    for reading in readings:
        new = _with_sheet(new, reading)
    readings = [replace(each, scripted=_scripted(new, each)) for each in readings]

    text = starter_text.SCHEMA_LINE + rewritten(text, new)
    for reading in readings:
        if waiting := [each for each in reading.components if TEXT in each.facts and each.id not in reading.scripted]:
            text = with_comment(text, reading.section.key, starter_text.game_stubs(waiting))
    written = scalars.mapping(parse_yaml(text, str(folder / PACK_FILE)))
    copy = GameCopy(text, written, readings=readings, remarks=remarks)
    _copy_sheets(copy, original.parent, game)
    _copy_pictures(copy, base)
    if not sheet:  # they are about pieces that have gone
        copy.files |= _examples(original)
    return copy


def _read_own_sheet(options: SheetOptions, folder: Path, game: Game, base: Mapping) -> list[Reading]:
    """Unless told otherwise, a sheet lists a sort of piece that the game has."""
    sections = sections_of(game)
    if options.section is None:
        sections = {key: each for key, each in sections.items() if base.get(key)} or sections
    return read_sheet(options, written_from(folder, options.path), sections, base, inherits=False)


def _with_sheet(tree: Mapping, reading: Reading) -> Mapping:
    """The sheet's rows take the place of the section. One with a name that was there keeps what no column gives."""
    key, listed = reading.section.key, {as_key(each.id) for each in reading.components}
    given = {*reading.layout.used.values(), *([COUNT] if reading.gives_counts else [])}
    if isinstance(section := tree.get(key), Mapping):
        kept: dict[str, Entry] = {}
        for id_, entry in section.entries.items():
            if id_ in listed and isinstance(entry.value, Mapping):
                rest = {name: each for name, each in entry.value.entries.items() if name not in given}
                kept |= {id_: replace(entry, value=replace(entry.value, entries=rest))} if rest else {}
        tree = with_value(tree, [key], replace(section, entries=kept) if kept else None)
    source = scalars.mapping(parse_yaml(starter_text.sheet_entry(reading), "")).entries[key].value
    return with_value(tree, [SHEETS, key], source)


def _scripted(tree: Mapping, reading: Reading) -> frozenset[str]:
    section = tree.get(reading.section.key)
    written = ((each.id, section.get(each.id)) for each in reading.components) if isinstance(section, Mapping) else ()
    return frozenset(id_ for id_, keys in written if isinstance(keys, Mapping) and any(map(is_trigger, keys.entries)))


def _copy_sheets(copy: GameCopy, origin: Path, game: Game) -> None:
    """Editing the copy must never change the game that it came from."""
    stated, sections = copy.tree.get(SHEETS), sections_of(game)
    own = {reading.section.key for reading in copy.readings}
    names: dict[Path, str] = {}
    copies, originals = dict[Node, str](), dict[Node, str]()
    for key, entry in stated.entries.items() if isinstance(stated, Mapping) else ():
        for source in read_sources(entry.value, sections[key]) if key not in own else ():
            path = source.path(origin).absolute()
            if path not in names:
                names[path] = next(
                    name for name in _names_for(path) if name.casefold() not in map(str.casefold, copy.files)
                )
                copy.files[names[path]] = _read(path)
            copies[source.file], originals[source.file] = names[path], path.as_posix()
    copy.text = rewritten(copy.text, _respelt(copy.tree, copies))
    copy.tree = scalars.mapping(_respelt(copy.tree, originals))


def _copy_pictures(copy: GameCopy, base: Pack) -> None:
    """Each goes where its path now leads, as the pack and its sheets are all in one folder."""
    for entry in base.design.decoration:
        source = look_in({as_key(entry.key.text): entry.value}).picture
        if not (source and os.path.isfile(source)):
            continue
        name = posixpath.normpath(scalars.text(entry.value).strip().replace("\\", "/"))
        if os.path.isabs(os.path.expanduser(name)):
            continue
        if name.startswith("../") or copy.files.setdefault(name, data := _read(source)) != data:
            remark = f"The picture {quoted(str(source))} is not copied. Put it in the new folder, and correct its path."
            copy.remarks += [remark] * (remark not in copy.remarks)


def _names_for(path: Path) -> Iterator[str]:
    yield path.name
    yield from (f"{path.stem}-{number}{path.suffix}" for number in range(2, 1_000))


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        message = f"This file cannot be read ({error.strerror}). Close it in other programs."
        raise refusal(Place(str(path)), message) from None


def _respelt(node: Node, texts: dict[Node, str]) -> Node:
    if isinstance(node, Scalar):
        return replace(node, text=texts.get(node, node.text))
    if isinstance(node, Sequence):
        return replace(node, items=tuple(_respelt(item, texts) for item in node.items))
    entries = {key: replace(entry, value=_respelt(entry.value, texts)) for key, entry in node.entries.items()}
    return replace(node, entries=entries)


def _examples(original: Path) -> dict[str, str]:
    """Those beside the pack that are about it, made to be about the copy."""
    found = {}
    for file in sorted(original.parent.iterdir()):
        if file.suffix.lower() in locate.SUFFIXES and file.stem.lower().endswith("examples") and os.path.isfile(file):
            with suppress(InputError):  # a broken file is for `workbench examples` to report
                text = read_text(file, [])
                old = parse_yaml(text, str(file))
                listed = (
                    each for each in scalars.items(old) if isinstance(each, Mapping) and _is_about(each, original)
                )
                if own := tuple(with_value(each, ["pack"], f"./{PACK_FILE}") for each in listed):
                    found[file.name] = rewritten(text, Sequence(old.place, own))
    return {EXAMPLES_FILE: found.popitem()[1]} if len(found) == 1 else found


def _is_about(example: Mapping, pack: Path) -> bool:
    with suppress(InputError):
        if named := example.get("pack"):
            return locate.locate(scalars.text(named), pack.parent).is_same(pack)
    return False
