"""Writes a game that was played as a worked example, so that the designer can go through it."""

from contextlib import suppress
from itertools import count
from pathlib import Path

import yaml

from workbench.games.contract import Design
from workbench.games.faults import RunawayError
from workbench.games.match import Match
from workbench.games.seats import write_seats
from workbench.packs.pack import Pack
from workbench.runs.played import PlayedGame

FILE_NAME = "runaway-examples.yaml"


def save_as_example(folder: Path, pack: Pack, changes: tuple[str, ...], game: PlayedGame) -> Path | None:
    """The file, unless it cannot be written. One that is there already is kept."""
    text = _as_example("a game in which an effect ran away", pack, changes, game)
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        names = (FILE_NAME if number == 1 else f"{number}-{FILE_NAME}" for number in count(1))
        file = next(folder / name for name in names if not (folder / name).exists())
        file.write_text(text, encoding="utf-8")
        return file
    return None


def _as_example(name: str, pack: Pack, changes: tuple[str, ...], game: PlayedGame) -> str:
    """It names the designer's own pack, so it follows their edits."""
    file = Path(pack.name)
    settings = {
        path.strip(): yaml.load(value, yaml.BaseLoader) for path, _, value in (c.partition("=") for c in changes)
    }
    example = {
        "name": name,
        "pack": str(file.resolve()) if file.exists() else pack.name,
        **({"set": settings} if settings else {}),
        "seats": write_seats(pack.design, game.roles),
        "seed": game.seed,
        "moves": _turns(pack.design, game),
    }
    return yaml.safe_dump([example], sort_keys=False, allow_unicode=True)


def _turns(design: Design, game: PlayedGame) -> list[str]:
    turns: list[list[str]] = []
    with suppress(RunawayError):
        match = Match(design, game.roles, seed=game.seed)
        for move in game.moves:
            if not turns or match.referee.is_between_turns(match.position):
                turns.append([])
            turns[-1].append(next(name for name, option in match.options().items() if option == move))
            match.move(turns[-1][-1])
    return [design.referee().separator.join(names) for names in turns]
