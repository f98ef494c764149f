"""A run's folder: the names in it, who may write to it, and how to write without losing anything."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from workbench.engine.drafts import publish
from workbench.inputs.problems import Place, Problem, refusal
from workbench.runs.stopping import ResumableError

PACK_FILE, SETTINGS_FILE, GAMES_FILE, REPORT_FILE = "pack.yaml", "run.json", "games.parquet", "report.html"
WORK_FOLDER = "run.unfinished"  # holds all of a run until it is finished
JOURNAL_FILE, DRAFT_FILE = "games.journal", "draft"
# The settings go first, so that a kill while these are being removed leaves nothing that looks like a run.
WORK_FILES = (SETTINGS_FILE, PACK_FILE, GAMES_FILE, JOURNAL_FILE, DRAFT_FILE)
WEIGHTS_FOLDER, WEIGHTS_SUFFIX = "weights", ".weights"
STUDY_FILE, TRIALS_FOLDER = "study.json", "trials"
PRINT_FILE, LOCK_FILE = "print.html", "run.lock"
DEFAULT_PARENT = Path("reports")

REPORT_MARK = re.compile(rb": Balance (report|study)</title>")
REPORT_HEAD_BYTES = 65_536


@contextmanager
def writing_to(folder: Path, advice: str = "Name another folder with `--out`.") -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno else str(error)
        raise ResumableError(Problem(Place(str(folder)), f"Cannot write here: {cause}. {advice}")) from None


def make_folder(out: Path | None, pack_name: str, study: str = "") -> Path:
    with writing_to(out or DEFAULT_PARENT):
        if out is None:
            return _new_default_folder(pack_name, study)
        out.mkdir(parents=True, exist_ok=True)
        return out


def _new_default_folder(pack_name: str, study: str) -> Path:
    DEFAULT_PARENT.mkdir(exist_ok=True)
    words = re.findall(r"\w+", "-".join(Path(pack_name).with_suffix("").parts[-2:]) if Path(pack_name).name else "")
    stem = "-".join([f"{datetime.now():%Y-%m-%d-%H%M%S}", *study.split(), *words])[:80]
    for number in count(1):
        folder = DEFAULT_PARENT / (stem if number == 1 else f"{stem}-{number}")
        with suppress(FileExistsError):
            folder.mkdir()
            break
    return folder


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep other processes out. The system lets go when this one ends, however it ends. A folder left empty goes."""
    from filelock import FileLock, Timeout  # slow to load

    if folder.is_dir() and not os.access(folder, os.W_OK):  # we can spoil nothing there, and its findings can be read
        yield
        return
    lock = FileLock(folder / LOCK_FILE, blocking=False)
    with writing_to(folder):
        try:
            lock.acquire()
        except Timeout:
            message = "Another workbench command is using this folder. Wait for it to end, or stop it with Ctrl-C."
            raise refusal(Place(str(folder)), message) from None
    try:
        yield
    finally:
        try:
            with suppress(OSError):  # while it is still ours; on Windows, releasing it does this
                (folder / LOCK_FILE).unlink()
        finally:  # or a Ctrl-C just now would leave a Python session holding the lock
            lock.release()
        with suppress(OSError):
            folder.rmdir()


def holds_run(folder: Path) -> bool:
    return os.path.isfile(folder / SETTINGS_FILE) or os.path.isfile(folder / WORK_FOLDER / SETTINGS_FILE)


def home_of(folder: Path) -> Path:
    """Where a run's own files are: the folder itself once the run is finished."""
    return folder if os.path.isfile(folder / SETTINGS_FILE) else folder / WORK_FOLDER


def holds_study(folder: Path) -> bool:
    return os.path.isfile(folder / STUDY_FILE)


def check_vacant(folder: Path) -> None:
    """Nothing that is already on disk is ever overwritten by a new run."""
    if holds_study(folder):
        raise refusal(Place(f"--out {folder}"), "This folder holds a study. Name another folder.")
    if os.path.isfile(folder / WORK_FOLDER / SETTINGS_FILE):
        message = "This folder holds an unfinished run. Add `--resume` to finish it, or name another folder."
        raise refusal(Place(f"--out {folder}"), message)
    for name in (SETTINGS_FILE, GAMES_FILE, PACK_FILE, REPORT_FILE, f"{WORK_FOLDER}/{JOURNAL_FILE}"):
        if os.path.lexists(folder / name):
            message = f"This folder already has a {name}, which the run would overwrite. Name another folder."
            raise refusal(Place(f"--out {folder}"), message)
    if any((folder / WEIGHTS_FOLDER).glob(f"*{WEIGHTS_SUFFIX}")):
        message = (
            f"This folder has another run's `{WEIGHTS_FOLDER}`, which the bots would play by. Name another folder."
        )
        raise refusal(Place(f"--out {folder}"), message)


def write_whole(path: Path, text: str, work: Path) -> None:
    """Whole or not at all."""
    (work / DRAFT_FILE).write_text(text, encoding="utf-8", newline="\n")
    publish(work / DRAFT_FILE, path)


def clear_work(folder: Path) -> None:
    """By name, so that anything of the user's stays."""
    with suppress(OSError):
        for name in WORK_FILES:
            (folder / WORK_FOLDER / name).unlink(missing_ok=True)
        (folder / WORK_FOLDER).rmdir()


def clear_weights(folder: Path) -> None:
    """Those of a run that is given up."""
    with suppress(OSError):
        for file in (folder / WEIGHTS_FOLDER).glob(f"*-players-*{WEIGHTS_SUFFIX}"):
            file.unlink()
        (folder / WEIGHTS_FOLDER).rmdir()


def is_our_report(path: Path) -> bool:
    return bool(REPORT_MARK.search(head_of(path)))


def head_of(page: Path) -> bytes:
    """Enough of a page to hold its title and first finding, or nothing if it cannot be read."""
    with suppress(OSError):
        if page.is_file():
            with page.open("rb") as file:
                return file.read(REPORT_HEAD_BYTES)
    return b""


@contextmanager
def drafting_report(folder: Path) -> Iterator[Path]:
    """Gives a path to write the page to. It then replaces the run's earlier page, but no other file."""
    report, work = folder / REPORT_FILE, folder / WORK_FOLDER
    if os.path.lexists(report) and not is_our_report(report):
        message = "The workbench did not write this file, so it will not replace it. Move it, then use "
        raise refusal(Place(str(report)), f"{message}`workbench report` to make the page.")
    with writing_to(folder, "The games are safe. Once that is put right, `workbench report` makes the page."):
        work.mkdir(exist_ok=True)
        try:
            yield work / DRAFT_FILE
            publish(work / DRAFT_FILE, report)
        finally:
            with suppress(OSError):
                (work / DRAFT_FILE).unlink(missing_ok=True)
                work.rmdir()
