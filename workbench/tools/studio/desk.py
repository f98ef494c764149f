"""The pack that the studio has open. Every change to its files goes through here."""

import os
import secrets
import shutil
import threading
import zlib
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from http import HTTPStatus
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock, Timeout
from starlette.exceptions import HTTPException
from starlette.requests import Request

from workbench.engine.contrast import play_key
from workbench.engine.drafts import drafting
from workbench.inputs.nodes import Scalar
from workbench.inputs.packs.locate import CONTENT, MAIN_STEM, SHIPPED_PREFIX, locate, shipped_packs
from workbench.inputs.problems import InputError, Place, refusal
from workbench.runs.folder import DEFAULT_PARENT
from workbench.runs.settings import Options
from workbench.tools.studies import record
from workbench.tools.studio.live import Live
from workbench.tools.studio.strengths import Strengths, newest_strengths
from workbench.tools.studio.versions import StoredHistory, is_inside
from workbench.tools.studio.versions import digest as digest
from workbench.tools.watch.edits import Deed, Edit, History
from workbench.tools.watch.saves import Save, Saves
from workbench.tools.watch.session import Session

HOME = ".studio"  # in the pack's folder, with a folder inside for each pack file
IS_SHIPPED = "This game comes with the workbench, so it cannot be changed. Make your own copy first."
CHANGED_MEANWHILE = "This file was changed elsewhere since you last saw it, so nothing was saved. Look at it again."


class Desk:
    def __init__(self, name: str, options: Options | None = None, jobs: int | None = None) -> None:
        """Raises InputError if there is no such pack. One with mistakes opens, so that it can be mended."""
        self.id, self.jobs, self.closing = secrets.token_hex(4), jobs, ExitStack()
        file = _file_of(name)
        self.is_shipped = file is None or file.is_relative_to(CONTENT)
        self.pack_file = file or Path()  # absolute
        self.reference = name if file is None else str(file)  # for `load_pack`
        self.folder = self.pack_file.parent
        self.name = _name_of(name, file)
        # Where the studio may write. A shipped pack's is thrown away.
        self.workspace = self.folder
        if self.is_shipped:
            self.workspace = Path(self.closing.enter_context(TemporaryDirectory(ignore_cleanup_errors=True)))
        self.home = self.workspace / HOME / self.pack_file.name
        self.reports = self.workspace / DEFAULT_PARENT
        self._claim()
        saves = Saves(self.reference, ())
        history = History() if self.is_shipped else StoredHistory(self.folder, self.home)
        self.session = Session(record.Request("compare", self.name, (), options or Options()), history)
        self.live = Live(self.session, saves, jobs, always_plays=False)
        self.closing.callback(self.session.end)
        threading.Thread(target=self.live.follow, daemon=True).start()

    def is_for(self, name: str) -> bool:
        return self.reference == str(_file_of(name) or name)

    def close(self) -> None:
        self.closing.close()

    @property
    def reading(self) -> Save:
        """`.pack` (None if it has mistakes), `.problems`, and `.files`, from each absolute path to its bytes."""
        return self.live.saves.latest

    @property
    def revision(self) -> int:
        """It grows with each new reading."""
        return self.live.saves.count

    @property
    def title(self) -> str:
        if (pack := self.reading.pack) and isinstance(name := pack.tree.get("name"), Scalar):
            return name.text
        return self.folder.name if self.pack_file.stem == MAIN_STEM else self.pack_file.stem or self.name

    @property
    def versions(self) -> list[Edit]:
        with self.session.lock:
            return list(self.session.history.edits)

    def owns(self, path: Path) -> bool:
        """Whether it may be written. A relative path is from the pack's folder."""
        path = self.folder / path
        return not self.is_shipped and is_inside(path, self.folder) and not is_inside(path, self.folder / HOME)

    def refresh(self) -> Save:
        """The reading, with any save that is too new to have been noticed."""
        with self.session.lock:
            if save := self.live.saves.read_now():
                self.session.note_save(save)
            return self.reading

    def write(self, files: Mapping[Path, bytes], expected: Mapping[Path, str | None], summary: str) -> None:
        """All of the files or none, as one version. `expected` has the `digest` of what each holds now.

        `summary` is for History and Undo, as in "Set the cost of Spice to 3".
        """
        self._write(files, expected, summary)

    @property
    def undoable(self) -> Edit | None:
        """The change that `undo` would take back. Each undo goes one further back."""
        versions = self.versions
        return next((edit for edit in versions[1:] if edit.number == _stands_for(versions[-1])), None)

    def undo(self, number: int | None = None) -> None:
        """Given the number of the change that the designer saw, it refuses to take back any other."""
        with self.session.lock:
            last = self._settled()
            if not (undone := self.undoable):
                raise refusal(None, "There is nothing to undo.")
            if number not in (None, undone.number):
                raise refusal(Place(self.reference), CHANGED_MEANWHILE)
            before = self.versions[self.versions.index(undone) - 1]
            files: dict[Path, bytes | None] = dict(_contents(before))
            expected = {path: digest(content) for path, content in (_contents(before) | _contents(last)).items()}
            for path, (old, new) in undone.deed.replaced.items() if undone.deed else ():
                files[path], expected[path] = old, new
            self._write(files, expected, f"Undid {undone.name}", before, _stands_for(before))

    def restore(self, number: int) -> None:
        with self.session.lock:
            self._settled()
            if not (edit := self.session.history.numbered(number)):
                raise refusal(None, f"There is no version {number}.")
            files = _contents(edit)
            self._write(files, {path: digest(_read(path)) for path in files}, f"Went back to {edit.name}", edit)

    def strengths(self) -> Strengths | None:
        """None until the pack's impact has been measured."""
        return newest_strengths(self.reports, self.reference, self.reading.pack)

    def _claim(self) -> None:
        """Two studios would number their versions alike."""
        lock = FileLock(self.home / "lock", blocking=False, thread_local=False)
        try:
            if is_inside(self.home / "lock", self.workspace):
                self.closing.enter_context(lock)
        except Timeout:
            message = "This pack is open in another studio. Use that one, or stop it with Ctrl-C."
            raise refusal(Place(self.reference), message) from None
        except OSError:
            pass  # a folder that cannot be written can still be played

    def _settled(self) -> Edit:
        """The newest version, if nothing was saved in the moment since the designer saw it."""
        if self.is_shipped:
            raise refusal(None, IS_SHIPPED)
        last = self.versions[-1]
        self.refresh()
        if self.versions[-1] is not last:
            raise refusal(Place(self.reference), CHANGED_MEANWHILE)
        return last

    def _write(
        self,
        files: Mapping[Path, bytes | None],
        expected: Mapping[Path, str | None],
        summary: str,
        back_to: Edit | None = None,
        undone_to: int | None = None,
    ) -> None:
        if self.is_shipped:
            raise refusal(None, IS_SHIPPED)
        with self.session.lock:
            self.refresh()  # so that what is replaced is in the history
            changes = {}
            for given, new in files.items():
                path = Path(os.path.normpath(self.folder / given))
                if not (self.owns(given) and self.owns(path) and path.is_relative_to(self.folder)):
                    raise refusal(Place(str(given)), "This file is outside the pack's folder. Change it in an editor.")
                if (old := _read(path)) != new:
                    if digest(old) != expected[given]:
                        raise refusal(Place(str(path)), CHANGED_MEANWHILE)
                    changes[path] = old, new
            if not (changes or back_to):
                return
            _put_all(changes)
            known = self.versions[-1].files
            replaced = {path: (old, digest(new)) for path, (old, new) in changes.items() if path not in known}
            self.live.saves.read_now()
            if back_to and back_to.whole and (not self.reading.pack or play_key(self.reading.pack) != back_to.key):
                summary += ", but only in the pack's own folder. A file outside it has changed too"
            self.session.note_save(self.reading, Deed(summary, undone_to, replaced))


def desk_of(request: Request) -> Desk:
    """With no pack open, the browser is sent to choose one."""
    desk: Desk | None = request.app.state.studio.desk
    if request.headers.get("Desk") not in (None, "", desk and desk.id):
        raise refusal(None, "The studio has been restarted or has another pack open. Reload this page.")
    if desk is None:
        raise HTTPException(HTTPStatus.SEE_OTHER, headers={"Location": "/"})
    return desk


def _file_of(name: str) -> Path | None:
    """None for a shorthand such as `openspiel:GAME`."""
    try:
        path = locate(name).path
    except InputError:
        if problems := Saves(name, ()).latest.problems:
            raise InputError(*problems) from None
        return None
    return path.parent.resolve() / path.name


def _name_of(typed: str, file: Path | None) -> str:
    """As a command that is run in the workspace would name it."""
    if file is None:
        return typed
    shipped = (name for name in shipped_packs() if locate(SHIPPED_PREFIX + name).is_same(file))
    return next(shipped, f"./{file.name}" if file.name.startswith("-") else file.name)


def _stands_for(edit: Edit) -> int:
    return edit.number if edit.deed is None or edit.deed.undone_to is None else edit.deed.undone_to


def _contents(edit: Edit) -> dict[Path, bytes]:
    return {path: zlib.decompress(content) for path, content in edit.files.items()}


def _read(path: Path) -> bytes | None:
    try:
        return path.read_bytes() if path.exists() else None
    except OSError as error:
        message = f"This file cannot be read ({error.strerror}). Close it in other programs."
        raise refusal(Place(str(path)), message) from None


def _put_all(changes: Mapping[Path, tuple[bytes | None, bytes | None]]) -> None:
    done: list[Path] = []
    try:
        for path, (_, new) in changes.items():
            _put(path.resolve(), new)
            done.append(path)
    except OSError as error:
        for written in done:
            with suppress(OSError):
                _put(written.resolve(), changes[written][0])
        message = f"This file cannot be written ({error.strerror}), so nothing was saved. Close it in other programs."
        raise refusal(Place(str(path)), message) from None


def _put(path: Path, content: bytes | None) -> None:
    if content is None:
        path.unlink()
        return
    with drafting(path) as draft:
        draft.write_bytes(content)
        if path.exists():
            shutil.copymode(path, draft)
            path.open("ab").close()  # replacing it would get round its being read-only
