"""`run.json`: what a run was asked to play, by which code, and what came of it."""

import hashlib
import json
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from workbench.bots.catalogue import are_bots
from workbench.inputs.problems import InputError, Place, refusal
from workbench.runs.settings import Cell, Settings

RUN_FORMAT = 1


@dataclass(frozen=True)
class RunRecord:
    workbench: str  # its version number
    code: str
    pack_digest: str
    settings: Settings
    digests: tuple[str, ...] = ()  # one for each cell, once the run is finished
    origin: str = ""  # as YAML, if its bots learn and the pack is an edit of another

    def as_json(self) -> str:
        return json.dumps({"format": RUN_FORMAT, **asdict(self)}, indent=2) + "\n"


def digest_of(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def read_record(path: Path) -> RunRecord:
    """Keys that it does not know are passed over, so that a later release can add some within the format."""
    document = read_document(path, "run", RUN_FORMAT)
    with suppress(ValueError):
        record = TypeAdapter(RunRecord).validate_python(document)
        if record.settings.cells and all(map(is_sound, record.settings.cells)):
            return record
    raise damaged(path, "some of its settings are missing or make no sense")


def read_document(path: Path, noun: str, newest_format: int) -> dict[str, Any]:
    try:
        document = json.loads(path.read_bytes())
    except OSError as error:
        raise refusal(Place(str(path)), f"Cannot read this file: {error.strerror}.") from None
    except (ValueError, RecursionError):
        raise damaged(path, "it is not JSON") from None
    if not isinstance(document, dict) or not isinstance(document.get("format"), int) or "workbench" not in document:
        raise refusal(Place(str(path)), "The workbench did not write this file. Name a folder that a playtest made.")
    if document["format"] > newest_format:
        raise refusal(
            Place(str(path)),
            f"This {noun} is in format {document['format']}, and this version of the workbench reads format "
            f"{newest_format}. Upgrade the workbench to open it.",
        )
    return document


def is_sound(cell: Cell) -> bool:
    has_games = cell.games > 0 and (cell.precision is None or cell.precision > 0)
    return bool(cell.bots) and are_bots(cell.bots) and has_games and cell.adapting > 0


def damaged(path: Path, how: str) -> InputError:
    advice = "Put back a copy of the original, or play the run again in another folder."
    return refusal(Place(str(path)), f"This file of the run is damaged: {how}. {advice}")
