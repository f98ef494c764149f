"""The playtest that the page sets people's games beside."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from pathlib import Path

from workbench.inputs.packs.locate import locate
from workbench.inputs.problems import InputError
from workbench.inputs.yaml_writer import to_yaml
from workbench.runs.folder import DEFAULT_PARENT, SETTINGS_FILE
from workbench.runs.record import RunRecord, digest_of, read_record
from workbench.runs.stored import open_run
from workbench.tools.playtest.tallying import analyse_stored
from workbench.tools.studio.desk import Desk
from workbench.tools.tables.bots import Bots, read_bots
from workbench.tools.tables.entries import Rules


@dataclass(frozen=True)
class Playtest:
    bots: Bots
    finished_at: datetime
    is_stale: bool  # the pack has changed since


def newest_playtest(desk: Desk, rules: Rules) -> Playtest | None:
    """One of the pack as it is now, if there is any. A terminal's go in the folder where it was started."""
    found, digest = [], desk.reading.pack and digest_of(to_yaml(desk.reading.pack.tree))
    for reports in {desk.reports, DEFAULT_PARENT.absolute()}:
        for file in reports.glob(f"*/{SETTINGS_FILE}"):
            with suppress(InputError, OSError):
                record = read_record(file)
                if (is_fresh := record.pack_digest == digest) or _is_earlier(record, reports, desk):
                    found.append((is_fresh, file.stat().st_mtime, file.parent))
    for _, finished_at, folder in sorted(found, reverse=True):
        with suppress(InputError):
            bots, played = _read(folder, finished_at)
            if _shape(played) == _shape(rules):
                return Playtest(bots, datetime.fromtimestamp(finished_at), played.digest != rules.digest)
    return None


def _is_earlier(record: RunRecord, reports: Path, desk: Desk) -> bool:
    return not record.settings.changes and locate(record.settings.pack, reports.parent).is_same(desk.pack_file)


def _shape(rules: Rules) -> tuple[object, ...]:
    """What must not have changed, for old games to be read as these."""
    return list(rules.roles), rules.contest


@lru_cache(maxsize=2)
def _read(folder: Path, finished_at: float) -> tuple[Bots, Rules]:
    run = open_run(folder)
    return read_bots(run, analyse_stored(run).cells, run.pack.design.players), Rules(run.pack)
