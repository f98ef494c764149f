"""Writes a game that was played as a worked example, so that the designer can go through it."""

from contextlib import suppress
from itertools import count
from pathlib import Path

import yaml

from workbench.games.contract import Design
from workbench.games.faults import RunawayError
from workbench.games.match import Match
from workbench.games.seats import write_seats
from workbench.packs.changes import as_example_set
from workbench.packs.pack import Pack
from workbench.runs.played import PlayedGame

FILE_NAME = "runaway-examples.yaml"


def save_as_example(folder: Path, pack: Pack, changes: tuple[str, ...], game: PlayedGame) -> Path | None:
    """The file, unless it cannot be written. One that is there already is kept."""
    return save_text(folder, FILE_NAME, example_text("a game in which an effect ran away", pack, changes, game))


def save_text(folder: Path, name: str, text: str) -> Path | None:
    """Under that name or, if another text has it, with a number before it."""
    content = text.encode(errors="backslashreplace")
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        for number in count(1):
            file = folder / (name if number == 1 else f"{number}-{name}")
            if file.is_file() and file.read_bytes() == content:
                return file
            with suppress(FileExistsError), file.open("xb") as new:
                new.write(content)
                return file
    return None


def example_text(name: str, pack: Pack, changes: tuple[str, ...], game: PlayedGame, must_not_break: str = "") -> str:
    """It names the designer's own pack, so it follows their edits."""
    file = Path(pack.name)
    settings = as_example_set(changes)
    example = {
        "name": name,
        "pack": str(file.resolve()) if file.exists() else pack.name,
        **({"set": settings} if settings else {}),
        "seats": write_seats(pack.design, game.roles),
        "seed": game.seed,
        **({"must_not_break": must_not_break} if must_not_break else {}),
        "moves": turns_of(pack.design, game),
    }
    return yaml.safe_dump([example], sort_keys=False, allow_unicode=True, width=120)


def turns_of(design: Design, game: PlayedGame) -> list[str]:
    """The last move is named but not made, since it may be one that breaks the game."""
    if not game.moves:
        return []
    turns: list[list[str]] = []
    with suppress(RunawayError):
        match = Match(design, game.roles, seed=game.seed)
        for number, move in enumerate(game.moves, start=1):
            name = next((name for name, option in match.options().items() if option == move), None)
            if name is None:
                break
            if not turns or match.referee.is_between_turns(match.position):
                turns.append([])
            turns[-1].append(name)
            if number < len(game.moves):
                match.move(name)
    return [design.referee().separator.join(names) for names in turns]
