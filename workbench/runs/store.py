"""A run's folder: the resolved pack, the settings and one row for each game."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict
from datetime import datetime
from importlib.metadata import version
from itertools import count
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from workbench.games.outcome import Outcomes
from workbench.packs.pack import Pack
from workbench.reading.problems import Place, refusal
from workbench.reading.yaml_writer import to_yaml
from workbench.runs.game_table import as_table
from workbench.runs.settings import Settings

RUN_FORMAT = 1
PACK_FILE, SETTINGS_FILE, GAMES_FILE, REPORT_FILE = "pack.yaml", "run.json", "games.parquet", "report.html"
DEFAULT_PARENT = Path("reports")
BYTES_PER_ROW_GROUP = 8_000_000


@contextmanager
def writing_to(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = error.strerror or str(error)
        raise refusal(Place(str(folder)), f"Cannot write here: {cause}. Name another folder with `--out`.") from None


def claim_folder(out: Path | None, pack_name: str) -> Path:
    """The folder for a new run. Nothing that is already on disk is ever overwritten."""
    with writing_to(out or DEFAULT_PARENT):
        if out is None:
            return _new_default_folder(pack_name)
        out.mkdir(parents=True, exist_ok=True)
        for name in (SETTINGS_FILE, GAMES_FILE, PACK_FILE, REPORT_FILE):
            if (out / name).exists():
                raise refusal(
                    Place(f"--out {out}"),
                    f"This folder already has a {name}, which the run would overwrite. Name another folder.",
                )
        return out


def _new_default_folder(pack_name: str) -> Path:
    DEFAULT_PARENT.mkdir(exist_ok=True)
    words = re.findall(r"\w+", "-".join(Path(pack_name).with_suffix("").parts[-2:]) if Path(pack_name).name else "")
    stem = "-".join([f"{datetime.now():%Y-%m-%d-%H%M%S}", *words])[:80]
    for number in count(1):
        folder = DEFAULT_PARENT / (stem if number == 1 else f"{stem}-{number}")
        with suppress(FileExistsError):
            folder.mkdir()
            break
    return folder


class RunWriter:
    """Writes a run as its games arrive. `run.json` comes last, so a folder that has one is complete."""

    def __init__(self, folder: Path, pack: Pack, settings: Settings) -> None:
        self.folder, self.pack, self.settings = folder, pack, settings
        self._draft = folder / f"{GAMES_FILE}.unfinished"
        self._writer: Any = None
        self._waiting: list[Any] = []
        self._waiting_bytes = 0

    def add(self, cell: int, outcomes: Outcomes) -> None:
        self._waiting.append(as_table(cell, self.settings.cells[cell], outcomes, self.pack.design.roles))
        self._waiting_bytes += self._waiting[-1].nbytes
        if self._waiting_bytes >= BYTES_PER_ROW_GROUP:
            self._flush()

    def finish(self, digests: list[str]) -> None:
        self._flush()
        record = {
            "format": RUN_FORMAT,
            "workbench": version("tabletop-workbench"),
            "settings": asdict(self.settings),
            "digests": digests,
        }
        with writing_to(self.folder):
            self._writer.close()
            self._draft.replace(self.folder / GAMES_FILE)
            (self.folder / PACK_FILE).write_text(to_yaml(self.pack.tree), encoding="utf-8")
            (self.folder / SETTINGS_FILE).write_text(json.dumps(record, indent=2) + "\n", encoding="utf-8")

    def abandon(self) -> None:
        """Leave no half-written run behind."""
        with suppress(OSError):
            if self._writer:
                self._writer.close()
        with suppress(OSError):
            self._draft.unlink(missing_ok=True)
            self.folder.rmdir()

    def _flush(self) -> None:
        if self._waiting:
            with writing_to(self.folder):
                self._writer = self._writer or pq.ParquetWriter(
                    self._draft, self._waiting[0].schema, compression="zstd"
                )
                self._writer.write_table(pa.concat_tables(self._waiting))
            self._waiting, self._waiting_bytes = [], 0
