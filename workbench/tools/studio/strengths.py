"""How strong each component is, from the newest `impact` study of a pack."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from functools import lru_cache
from pathlib import Path

from workbench.engine.contrast import play_key
from workbench.engine.packs import Pack
from workbench.inputs.packs.locate import locate
from workbench.inputs.problems import InputError
from workbench.runs.folder import STUDY_FILE
from workbench.stats.scorecards import where
from workbench.tools.impact.analysis import Impact, impacts
from workbench.tools.impact.findings import largest_effect
from workbench.tools.studies import showing
from workbench.tools.studies.differences import Difference
from workbench.tools.studies.record import read_study_record
from workbench.tools.studies.store import StoredResults, open_study


@dataclass(frozen=True)
class Strength:
    value: float | None  # to sort by, in wins in 100 or in points. None if only its effect on the game was measured.
    text: str  # with its range, as in "+3.2 in 100 (+1.0 to +5.4)"
    meaning: str  # what the figure is
    is_proven: bool  # or else it could be luck
    labels: tuple[str, ...]  # such as "overpowered" or "weak"


@dataclass(frozen=True)
class Strengths:
    of: dict[tuple[str, str], Strength]  # by section and id
    games: str  # as in "3 players (learned bots)"
    measured_at: datetime
    run: str  # its folder's name. The report is at /ask/reports/RUN.
    key: str
    is_stale: bool = False  # the pack plays differently now


def newest_strengths(reports: Path, reference: str, pack: Pack | None) -> Strengths | None:
    studies = []
    for file in reports.glob(f"*/{STUDY_FILE}"):
        with suppress(InputError, OSError):
            record = read_study_record(file)
            asked = record.plan.request
            is_whole = record.is_finished and asked.kind == "impact" and not (asked.changes or asked.price)
            if is_whole and locate(asked.pack, reports.parent).is_same(Path(reference)):
                studies.append((file.stat().st_mtime, file.parent, not asked.only))
    newest = None
    for finished_at, folder, is_of_all in sorted(studies, reverse=True):
        with suppress(InputError):
            found = _read(folder, finished_at)
            newest = newest or found
            if (found.key, found.games) == (newest.key, newest.games):  # measuring one again does not hide the rest
                newest = replace(newest, of=found.of | newest.of)
            if is_of_all:
                break
    return newest and replace(newest, is_stale=pack is None or play_key(pack) != newest.key)


@lru_cache(maxsize=16)
def _read(folder: Path, finished_at: float) -> Strengths:
    study = open_study(folder)
    impact, when = impacts(StoredResults(study))[0], datetime.fromtimestamp(finished_at)
    return Strengths(dict(_strengths(impact)), where(impact.base.cell), when, folder.name, play_key(study.packs[0]))


def _strengths(impact: Impact) -> Iterator[tuple[tuple[str, str], Strength]]:
    """A later figure for the same component is the better one."""
    labels = {(each.subject.section, each.subject.id): tuple(map(str, each.labels)) for each in impact.components}
    for each in impact.components:
        key = each.subject.section, each.subject.id
        if each.advantage:
            yield key, _strength(each.advantage, f"The change in {each.advantage.metric.title}", labels[key])
        elif each.switch:
            effect, is_proven = largest_effect(each.switch), each.switch.verdict == "matters"
            yield key, Strength(None, effect, "Its largest effect on the game", is_proven, labels[key])
    for restriction, worth in impact.options:
        pick = impact.picks.get(restriction.tag)
        own = (str(pick.label),) if pick and pick.label else ()
        meaning = f"{showing.heading(worth.metric.title)} by a player who {restriction.handicap}"
        for key in ((restriction.section, id_) for id_ in restriction.ids if restriction.section):
            yield key, _strength(worth, meaning, (*own, *labels.get(key, ())))


def _strength(figure: Difference, meaning: str, labels: tuple[str, ...]) -> Strength:
    value = figure.estimate.value * (100 if figure.metric.is_share else 1)
    return Strength(value, showing.change(figure), meaning, figure.is_sure, tuple(dict.fromkeys(labels)))
