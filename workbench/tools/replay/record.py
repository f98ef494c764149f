"""A game as it is stored, and the JSON files that hold such games."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from pydantic import Field, TypeAdapter

from workbench.inputs.problems import InputError, Place, refusal
from workbench.runs.options import LARGEST_SEED

T = TypeVar("T")

FORMAT = 1
MOST_BYTES = 64_000_000


@dataclass(frozen=True)
class Chance:
    """Every outcome of chance, in order."""

    shuffles: tuple[tuple[int, ...], ...] = ()  # for each place after a shuffle, where its piece was before, from 0
    draws: tuple[int, ...] = ()  # rolls and random picks, from 1


@dataclass(frozen=True)
class Finish:
    ending: Literal["finished", "stalled", "capped"]
    turns: int
    scores: tuple[int, ...]


@dataclass(frozen=True)
class GameRecord:
    """All that it takes to go through a game again, with no bots."""

    players: tuple[str, ...]  # in seat order: a bot's name, or PERSON
    roles: tuple[str, ...]  # none in a game without roles
    seed: Annotated[int, Field(ge=0, le=LARGEST_SEED)]  # decides whatever chance is still to come
    chance: Chance = Chance()
    moves: tuple[str, ...] = ()  # a line of notation for each turn; the last may be unfinished
    finish: Finish | None = None


PERSON = "person"


def as_json(kind: str, contents: Any) -> str:
    return json.dumps({"format": FORMAT, "kind": kind, **asdict(contents)}) + "\n"


def read_json(path: Path, kind: str, shape: type[T], advice: str) -> T:
    """Keys that it does not know are passed over, so that a later release can add some within the format."""
    place = Place(str(path))
    try:
        is_likely = path.is_file() and path.stat().st_size <= MOST_BYTES
        document = json.loads(path.read_bytes()) if is_likely else None
    except OSError as error:
        raise refusal(place, f"This file cannot be read ({error.strerror}). Check that you can open it.") from None
    except (ValueError, RecursionError):
        document = None
    if not isinstance(document, dict) or document.get("kind") != kind or not isinstance(document.get("format"), int):
        raise refusal(place, f"This file holds no {kind}, or it is damaged. {advice}")
    if document["format"] > FORMAT:
        raise refusal(
            place,
            f"This file is in format {document['format']}, and this version of the workbench reads format {FORMAT}. "
            "Upgrade the workbench to open it.",
        )
    try:
        return TypeAdapter(shape).validate_python(document)
    except ValueError:
        raise damaged(path) from None


def damaged(path: Path) -> InputError:
    message = "This file is damaged: some of it is missing or makes no sense. Put back a copy of the original."
    return refusal(Place(str(path)), message)
