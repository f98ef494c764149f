"""The studio's own score sheet: the games that were entered, imported or played there.

It is a file to itself, so that no sheet of the designer's is ever written to.
"""

import json
import os
import secrets
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path

from pydantic import TypeAdapter

from workbench.engine.drafts import drafting
from workbench.inputs.packs.locate import CONTENT, MAIN_STEM
from workbench.inputs.problems import Place, refusal
from workbench.runs.folder import writing_to
from workbench.tools.tables.games import Player as Player
from workbench.tools.tables.games import TableGame as TableGame
from workbench.tools.tables.games import rules_of as rules_of

FORMAT = 1
DAMAGED = "This file of results is damaged. Put back a copy of it, or move it away to start afresh."

_GAMES = TypeAdapter(list[TableGame])
_one_writer = threading.Lock()


def results_stem(pack_file: Path) -> str:
    """Several packs may share a folder."""
    return "results" if pack_file.stem.lower() == MAIN_STEM else f"{pack_file.stem}-results"


def studio_file(pack_file: Path) -> Path:
    return pack_file.with_name(f"{results_stem(pack_file)}.studio.json")


def add_game(pack_file: Path, game: TableGame) -> None:
    """It takes the place of any game with the same id, so a game that ends twice is recorded once.

    A game played at the screen gives `in_studio`, `rules`, and each player's `seat`, `score`, `won` and any `bot`.
    Raises InputError if the file cannot be written, as for a shipped pack.
    """
    with changing(pack_file) as games:
        game = replace(game, id=game.id or secrets.token_hex(6))
        games[game.id] = game


@contextmanager
def changing(pack_file: Path) -> Iterator[dict[str, TableGame]]:
    """The games by id, which are saved afterwards."""
    path = studio_file(pack_file)
    if path.parent.resolve().is_relative_to(CONTENT):
        raise refusal(None, "A shipped game keeps no results. Start a game of your own from it first.")
    with _one_writer:
        games = {game.id: game for game in read_games(path)}
        yield games
        with writing_to(path.parent, "No result was changed."), drafting(path) as draft:
            draft.write_text(as_json(games.values()), encoding="utf-8")


def as_json(games: Iterable[TableGame], **more: object) -> str:
    listed = _GAMES.dump_python(list(games), mode="json", exclude_defaults=True)
    document = {"format": FORMAT, "workbench": version("tabletop-workbench"), **more, "games": listed}
    return json.dumps(document, indent=1, allow_nan=False) + "\n"


def read_games(path: Path) -> list[TableGame]:
    if not os.path.lexists(path):
        return []
    try:
        document = json.loads(path.read_bytes())
        if document["format"] > FORMAT:
            raise refusal(
                Place(str(path)), "A later version of the workbench wrote these results. Upgrade to read them."
            )
        return _GAMES.validate_python(document["games"])
    except (OSError, ValueError, LookupError, TypeError, RecursionError):
        raise refusal(Place(str(path)), DAMAGED) from None
