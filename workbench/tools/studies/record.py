"""`study.json`: the question that a study was asked, and the trials that it has set out to play."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Literal

from pydantic import TypeAdapter

from workbench.runs.record import damaged, is_sound, read_document
from workbench.runs.settings import Cell, Options

STUDY_FORMAT = 1

Kind = Literal["compare", "sweep", "impact", "tune", "strategies"]
Key = tuple[str, ...]  # a trial's part in its study. Keys are part of the format.


@dataclass(frozen=True)
class Request:
    """As on the command line. None or empty if left out."""

    kind: Kind
    pack: str
    changes: tuple[str, ...]
    options: Options
    other: str | None = None
    vary: tuple[str, ...] = ()
    pairs: bool = False
    tries: int | None = None
    only: tuple[str, ...] = ()
    price: str | None = None


@dataclass(frozen=True)
class Plan:
    request: Request
    seed: int
    roles: tuple[str, ...]
    cells: tuple[Cell, ...]  # each is studied apart


@dataclass(frozen=True)
class Listing:
    """One trial: a variant of the pack, played in one cell and stored as a run of its own."""

    cell: int  # its position in the plan
    key: Key
    label: str
    fault: str = ""  # why it could not be played
    bots: tuple[str, ...] = ()  # if they are not the cell's


@dataclass(frozen=True)
class StudyRecord:
    workbench: str  # its version number
    plan: Plan
    pack_digests: tuple[str, ...]  # of the pack and, in a comparison, of the second side
    trials: tuple[Listing, ...] = ()  # the first is in `trials/1`
    is_finished: bool = False
    origins: tuple[str, ...] = ()  # of each pack, as in a run

    def as_json(self) -> str:
        return json.dumps({"format": STUDY_FORMAT, **asdict(self)}, indent=2) + "\n"


def read_study_record(path: Path) -> StudyRecord:
    document = read_document(path, "study", STUDY_FORMAT)
    try:
        record = TypeAdapter(StudyRecord).validate_python(document)
    except ValueError:
        raise damaged(path, "some of its settings are missing or make no sense") from None
    cells, sides = record.plan.cells, 2 if record.plan.request.kind == "compare" else 1
    are_placed = all(0 <= trial.cell < len(cells) and trial.key for trial in record.trials)
    if not (cells and all(map(is_sound, cells)) and are_placed and len(record.pack_digests) == sides):
        raise damaged(path, "some of its settings make no sense")
    return record
