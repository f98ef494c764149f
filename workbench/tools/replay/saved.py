"""A saved game: one file that holds its own pack, so that later edits cannot spoil it."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from importlib.metadata import version
from itertools import count
from pathlib import Path

from workbench.bots.catalogue import are_bots
from workbench.engine.drafts import drafting
from workbench.engine.packs import Pack, build_pack
from workbench.inputs import scalars
from workbench.inputs.packs.lineage import Layer
from workbench.inputs.packs.locate import PackFile
from workbench.inputs.problems import Place, Problems, refusal
from workbench.inputs.yaml_reader import parse_yaml
from workbench.inputs.yaml_writer import to_yaml
from workbench.runs.folder import DEFAULT_PARENT, writing_to
from workbench.tools.replay.record import PERSON, GameRecord, as_json, damaged, read_json

KIND = "saved game"


@dataclass(frozen=True)
class SavedPack:
    name: str  # as the user named it
    changes: tuple[str, ...]  # each `--set`, as typed
    text: str  # with `extends`, spreadsheets and the changes applied


@dataclass(frozen=True)
class SavedGame:
    workbench: str
    game: GameRecord
    pack: SavedPack


def new_saved_game(pack: Pack, changes: tuple[str, ...], game: GameRecord) -> SavedGame:
    return SavedGame(version("tabletop-workbench"), game, SavedPack(pack.name, changes, to_yaml(pack.tree)))


def open_saved(path: Path) -> tuple[SavedGame, Pack]:
    if not os.path.lexists(path):
        raise refusal(Place(str(path)), "There is no such file. Check the spelling and the folder.")
    saved = read_json(path, KIND, SavedGame, "Name a file that `workbench play` saved.")
    if not are_bots(player for player in saved.game.players if player != PERSON):
        raise damaged(path)
    source = f"the pack in {path}"
    layer = Layer(PackFile(source, path), scalars.mapping(parse_yaml(saved.pack.text, source), subject="A pack"))
    if layer.tree.get("sheets"):  # a saved pack stands alone
        raise damaged(path)
    return saved, build_pack(source, [layer], (), Problems())


def claim_file(path: Path | None, pack_name: str) -> Path:
    """Make the new, empty file that a game will be saved in."""
    with writing_to(path or DEFAULT_PARENT, "Name another file with `--save`."):
        if path is not None:
            if os.path.lexists(path):
                advice = "Name another, or go on with a saved game by using `--resume` alone."
                raise refusal(Place(f"--save {path}"), f"This file is there already. {advice}")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(exist_ok=False)
            return path
        DEFAULT_PARENT.mkdir(exist_ok=True)
        words = re.findall(r"\w+", re.sub(r"\.ya?ml$", "", pack_name))[-2:]
        stem = "-".join([f"{datetime.now():%Y-%m-%d-%H%M%S}", *words])[:80]
        for number in count(1):
            file = DEFAULT_PARENT / (f"{stem}-game.json" if number == 1 else f"{stem}-game-{number}.json")
            with suppress(FileExistsError):
                file.touch(exist_ok=False)
                break
        return file


def write_saved(path: Path, saved: SavedGame) -> None:
    """Whole or not at all. Raises OSError."""
    with drafting(path) as draft:
        draft.write_text(as_json(KIND, saved), encoding="utf-8")
