"""The studio's own score sheet: the games that were entered, imported or played there.

It is a file to itself, so that no sheet of the designer's is ever written to. A run's copy has the same format.
"""

import json
import os
import secrets
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path

from pydantic import TypeAdapter

from workbench.engine.drafts import drafting
from workbench.inputs.packs.locate import CONTENT
from workbench.inputs.problems import Place, refusal
from workbench.runs.folder import writing_to
from workbench.tools.tables.games import Player as Player
from workbench.tools.tables.games import Results
from workbench.tools.tables.games import TableGame as TableGame
from workbench.tools.tables.games import rules_of as rules_of
from workbench.tools.tables.places import studio_file as studio_file

FORMAT = 1
DAMAGED = "This file of results is damaged. Put back a copy of it, or move it away to start afresh."

_RESULTS = TypeAdapter(Results)
_one_writer = threading.Lock()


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
        games = {game.id: game for game in load(path).games} if os.path.lexists(path) else {}
        yield games
        save(Results(tuple(games.values())), path)


def save(results: Results, path: Path) -> None:
    document = {"format": FORMAT, "workbench": version("tabletop-workbench")}
    document |= _RESULTS.dump_python(results, mode="json", exclude_defaults=True)
    with writing_to(path.parent, "No result was changed."), drafting(path) as draft:
        draft.write_text(json.dumps(document, indent=1) + "\n", encoding="utf-8")


def load(path: Path) -> Results:
    try:
        document = json.loads(path.read_bytes())
        if document["format"] > FORMAT:
            message = "A later version of the workbench wrote these results. Upgrade the workbench to read them."
            raise refusal(Place(str(path)), message)
        return _RESULTS.validate_python(document)
    except (OSError, ValueError, LookupError, TypeError, RecursionError):
        raise refusal(Place(str(path)), DAMAGED) from None
