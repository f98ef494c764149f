"""A study's folder: `study.json`, and under `trials/` its packs and an ordinary stored run for each trial."""

import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path

from workbench.engine.drafts import drafting
from workbench.engine.origins import origin_as_text
from workbench.engine.packs import Pack
from workbench.inputs.problems import Place, refusal
from workbench.inputs.yaml_writer import to_yaml
from workbench.runs import folder as files
from workbench.runs.folder import (
    DRAFT_FILE,
    GAMES_FILE,
    PACK_FILE,
    REPORT_FILE,
    SETTINGS_FILE,
    STUDY_FILE,
    TRIALS_FOLDER,
    WEIGHTS_FOLDER,
    WEIGHTS_SUFFIX,
)
from workbench.runs.record import damaged, digest_of
from workbench.runs.stopping import uninterrupted
from workbench.runs.stored import StoredRun, load_copy, open_run
from workbench.tools.studies.record import Key, Listing, Plan, StudyRecord, read_study_record
from workbench.tools.studies.results import Played, Results, joined, without_counters

PACK_FILES = (PACK_FILE, "other.yaml")
TUNED_FILE = "tuned.yaml"


class StoredStudy:
    def __init__(self, folder: Path, record: StudyRecord, packs: Sequence[Pack], is_new: bool = False) -> None:
        self.folder, self.record, self.packs, self.is_new = folder, record, tuple(packs), is_new
        self.runs: dict[int, StoredRun] = {}  # by position among the trials, to save reading their packs again

    @property
    def numbers(self) -> dict[tuple[int, Key], int]:
        """Each trial's position, by its cell and key."""
        return {(trial.cell, trial.key): number for number, trial in enumerate(self.record.trials)}

    def folder_of(self, number: int) -> Path:
        return self.folder / TRIALS_FOLDER / str(number + 1)

    def run(self, number: int) -> StoredRun | None:
        """None if it has not begun."""
        if number not in self.runs and (self.record.is_finished or files.holds_run(self.folder_of(number))):
            if not files.holds_run(self.folder_of(number)):
                raise damaged(self.folder_of(number) / SETTINGS_FILE, "it is missing")
            self.runs[number] = open_run(self.folder_of(number))
        return self.runs.get(number)

    def add(self, listings: Sequence[Listing]) -> None:
        self.save(replace(self.record, trials=(*self.record.trials, *listings)))

    def lend_weights(self, lender: int, borrower: int) -> None:
        """As copies, so that each trial stays a whole run."""
        for file in (self.folder_of(lender) / WEIGHTS_FOLDER).glob(f"*{WEIGHTS_SUFFIX}"):
            copy = self.folder_of(borrower) / WEIGHTS_FOLDER / file.name
            with files.writing_to(self.folder, "The games stored so far are safe."), drafting(copy) as draft:
                draft.write_bytes(file.read_bytes())

    def give_up(self, number: int, fault: str) -> None:
        trials = list(self.record.trials)
        trials[number] = replace(trials[number], fault=fault)
        self.save(replace(self.record, trials=tuple(trials)))
        self._remove_run(number)

    def save(self, record: StudyRecord) -> None:
        with files.writing_to(self.folder, "The games stored so far are safe."):
            files.write_whole(self.folder / STUDY_FILE, record.as_json(), self.folder / TRIALS_FOLDER)
        self.record = record

    def tidy(self) -> None:
        """Clears what a kill can leave behind: drafts, and the remains of runs that were being finished or removed."""
        for number, trial in enumerate(self.record.trials):
            folder = self.folder_of(number)
            if trial.fault or not (self.record.is_finished or files.holds_run(folder)):
                self._remove_run(number)
            elif files.home_of(folder) == folder:
                files.clear_work(folder)
        files.clear_work(self.folder)
        with suppress(OSError):
            (self.folder / TRIALS_FOLDER / DRAFT_FILE).unlink()

    def discard(self) -> None:
        """By name, so that anything of the user's stays. Until `study.json` goes, the study can be resumed."""
        with suppress(OSError):
            for number in range(len(self.record.trials)):
                self._remove_run(number)
            (self.folder / STUDY_FILE).unlink()
            for name in PACK_FILES:
                (self.folder / TRIALS_FOLDER / name).unlink(missing_ok=True)
            (self.folder / TRIALS_FOLDER).rmdir()
            self.folder.rmdir()

    def _remove_run(self, number: int) -> None:
        self.runs.pop(number, None)
        files.clear_work(self.folder_of(number))
        files.clear_weights(self.folder_of(number))
        with suppress(OSError):
            for name in (SETTINGS_FILE, PACK_FILE, GAMES_FILE):
                (self.folder_of(number) / name).unlink(missing_ok=True)
            self.folder_of(number).rmdir()


def begin_study(folder: Path, plan: Plan, packs: Sequence[Pack]) -> StoredStudy:
    if files.holds_study(folder):
        message = "This folder holds a study. Add `--resume` to finish it, or name another folder."
        raise refusal(Place(f"--out {folder}"), message)
    if files.holds_run(folder):
        raise refusal(Place(f"--out {folder}"), "This folder holds a playtest. Name another folder.")
    texts, home = dict(zip(PACK_FILES, (to_yaml(pack.tree) for pack in packs), strict=False)), folder / TRIALS_FOLDER
    for name in (STUDY_FILE, TRIALS_FOLDER, REPORT_FILE, *([TUNED_FILE] if plan.request.kind == "tune" else [])):
        if os.path.lexists(folder / name) and not (name == TRIALS_FOLDER and _is_false_start(home, texts)):
            message = f"This folder already has a `{name}`, which the study would overwrite. Name another folder."
            raise refusal(Place(f"--out {folder}"), message)
    origins = tuple(map(origin_as_text, packs)) if any(cell.learns for cell in plan.cells) else ()
    record = StudyRecord(version("tabletop-workbench"), plan, tuple(map(digest_of, texts.values())), origins=origins)
    study = StoredStudy(folder, record, packs, is_new=True)
    with uninterrupted(), files.writing_to(folder):
        home.mkdir(exist_ok=True)
        for name, text in texts.items():
            files.write_whole(home / name, text, home)
        study.save(record)
    return study


def _is_false_start(home: Path, texts: dict[str, str]) -> bool:
    """Whether the folder holds only what this same study writes before `study.json`."""

    def is_ours(path: Path) -> bool:
        is_copy = path.name in texts and path.read_bytes() == texts[path.name].encode()
        return not path.is_symlink() and (is_copy or path.name == DRAFT_FILE)

    with suppress(OSError):
        return not home.is_symlink() and all(map(is_ours, home.iterdir()))
    return False


def open_study(folder: Path) -> StoredStudy:
    record = read_study_record(folder / STUDY_FILE)
    copies = zip(PACK_FILES, record.pack_digests, record.origins or ("", ""), strict=False)
    return StoredStudy(folder, record, [load_copy(folder / TRIALS_FOLDER / name, *rest) for name, *rest in copies])


class StoredResults(Results):
    def __init__(self, study: StoredStudy) -> None:
        record, self._study = study.record, study
        super().__init__(record.plan, study.packs, record.trials, is_partial=not record.is_finished)
        self._numbers = study.numbers

    def games(self, cell: int, key: Key, *, with_counters: bool = False, even_if_cut: bool = False) -> Played | None:
        number = self._numbers.get((cell, key))
        run = None if number is None or self.trials[number].fault else self._study.run(number)
        if run is None or not (run.is_finished or even_if_cut):
            return None
        batches = [games if with_counters else without_counters(games) for _, games in run.games()]
        played = Played(run.settings.cells[0], joined(batches), run.pack.design, self.plan.roles) if batches else None
        if run.is_finished and (played is None or (played.tally.digest,) != run.record.digests):
            raise damaged(run.games_file, "its games are not the ones that the run played")
        return played
