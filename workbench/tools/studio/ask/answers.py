"""Each question is answered by the ordinary command, in a process of its own, and remembered in `answers/RUN.json`."""

import json
import subprocess
import sys
import threading
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from importlib import metadata
from itertools import count
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any, Literal
from weakref import WeakKeyDictionary

from pydantic import TypeAdapter

from workbench.engine.drafts import drafting
from workbench.inputs.problems import InputError, refusal
from workbench.pages.index import key_points_in
from workbench.pages.page import KeyPoint
from workbench.runs.folder import REPORT_FILE, head_of, holds_run, holds_study, writing_to
from workbench.runs.record import read_document
from workbench.tools.studio.ask.questions import Question, command_for, in_words
from workbench.tools.studio.desk import Desk
from workbench.tools.studio.versions import is_inside

ANSWER_FORMAT = 1
ASKED = "workbench.cli.asked"
STARTING = "Getting ready. The first time that a game is played on this computer, this takes up to a minute."
BREACH = "This does not hold"

Ending = Literal["finished", "found faults", "refused", "stopped"]
ENDINGS: dict[int, Ending] = {0: "finished", 1: "found faults", 2: "refused"}


@dataclass
class Answer:
    question: Question
    title: str
    asked_at: datetime
    version: int | None  # the newest then. A shipped pack has none that lasts.
    ending: Ending = "stopped"  # until it is known to be more
    problems: list[str] = field(default_factory=list)
    printed: str = ""  # by a verification, which has no report
    format: int = ANSWER_FORMAT
    workbench: str = metadata.version("tabletop-workbench")


_ANSWER = TypeAdapter(Answer)


@dataclass
class Running:
    run: str
    process: "subprocess.Popen[bytes]"
    doing: str = STARTING
    share: float | None = None
    said: str = ""
    is_stopping: bool = False


class Answers:
    def __init__(self, desk: Desk) -> None:
        self._reports, self._records = desk.reports, desk.home / "answers"
        self._lock = threading.Lock()
        self.running: Running | None = None
        self.by_run: dict[str, Answer] = {}  # the oldest first
        for file in sorted(self._records.glob("*.json")):
            with suppress(InputError, ValueError):  # its report is still in the folder
                self.by_run[file.stem] = _ANSWER.validate_python(read_document(file, "answer", ANSWER_FORMAT))

    def ask(self, desk: Desk, question: Question) -> str:
        desk.refresh()
        newest = desk.versions[-1].number if desk.versions else None
        if question.earlier is not None and question.version is None:
            question = replace(question, version=newest)
        answer = Answer(question, in_words(question, desk), datetime.now(), newest)
        with self._lock:
            stem = f"{answer.asked_at:%Y-%m-%d-%H%M%S}-{question.kind}"
            names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
            run = next(name for name in names if name not in self.by_run and not (self._reports / name).exists())
            self._start(desk, run, answer)
        return run

    def resume(self, desk: Desk, run: str) -> None:
        with self._lock:
            if not self.can_resume(desk, run):
                raise refusal(None, "The pack has changed since, so these games cannot be added to. Ask again.")
            self._start(desk, run, replace(self.by_run[run], problems=[]), "--resume")

    def can_resume(self, desk: Desk, run: str) -> bool:
        answer, folder = self.by_run.get(run), self._reports / run
        if not (answer and answer.ending == "stopped" and (holds_run(folder) or holds_study(folder))):
            return False
        then = desk.session.history.numbered(answer.version or 0)
        return answer.question.earlier is not None or bool(then and then.whole == desk.versions[-1].whole)

    def stop(self) -> None:
        """What was played is written up."""
        if (running := self.running) and running.process.stdin:
            running.is_stopping = True
            running.process.stdin.close()

    def kill(self) -> None:
        """A run is stored so that this loses nothing."""
        with self._lock:
            if running := self.running:
                running.is_stopping = True
                running.process.kill()
                self._listener.join()

    def report(self, run: str) -> Path | None:
        file = self._reports / run / REPORT_FILE
        return (
            file if is_inside(file, self._reports) and is_inside(file, self._reports.parent) and head_of(file) else None
        )

    def key_points(self, run: str) -> list[KeyPoint]:
        answer = self.by_run[run]
        if lines := answer.printed.splitlines():
            verdict = next((line for line in lines if line.startswith(BREACH)), lines[-1])
            label, tone = ("Passes", "good") if answer.ending == "finished" else ("Problem", "bad")
            return [KeyPoint("", label, tone, verdict, "")]
        report = self.report(run)
        return key_points_in(head_of(report).decode(errors="replace")) if report else []

    def _start(self, desk: Desk, run: str, answer: Answer, *more: str) -> None:
        if self.running:
            raise refusal(None, "The bots are busy with another question. Wait for that, or stop it.")
        folder = self._reports / run
        if not (is_inside(folder, desk.workspace) and is_inside(self._records, desk.workspace)):
            raise refusal(None, "`reports` or `.studio` is a link that leads out of the pack's folder. Remove it.")
        with writing_to(folder, "Move the pack to a folder that can be written."):
            folder.mkdir(parents=True, exist_ok=True)
            words = command_for(answer.question, desk, folder)
            self._keep(run, answer)
            errors = TemporaryFile()  # noqa: SIM115, as the thread closes it
            # With -P, no file of the designer's is taken for a Python module.
            command, pipe = [sys.executable, "-P", "-m", ASKED, *words, *more], subprocess.PIPE
            process = subprocess.Popen(command, cwd=desk.workspace, stdin=pipe, stdout=pipe, stderr=errors)
        self.running = Running(run, process)
        self._listener = threading.Thread(target=self._listen, args=(self.running, answer, errors), daemon=True)
        self._listener.start()

    def _listen(self, running: Running, answer: Answer, errors: IO[bytes]) -> None:
        with errors, running.process as process:
            for line in process.stdout or ():
                with suppress(ValueError, AttributeError):  # a plug-in may print something else
                    _note(json.loads(line), running, answer)
            status = process.wait()
            if answer.problems or status == 0 or (status == 1 and answer.printed):
                answer.ending = ENDINGS.get(status, "refused")
            elif not running.is_stopping:
                errors.seek(0)
                sys.stderr.write(errors.read().decode(errors="replace"))
                answer.problems = ["This ended unexpectedly. The studio's terminal may say why."]
        with suppress(OSError):
            self._keep(running.run, answer)
            (self._reports / running.run).rmdir()  # if it is empty
        self.running = None

    def _keep(self, run: str, answer: Answer) -> None:
        with drafting(self._records / f"{run}.json") as draft:
            draft.write_text(json.dumps(_ANSWER.dump_python(answer, mode="json"), indent=1))
        self.by_run = self.by_run | {run: answer}  # pages may be reading the old one


def _note(news: dict[str, Any], running: Running, answer: Answer) -> None:
    is_verification = answer.question.kind == "verify"
    if doing := news.get("doing") or (is_verification and news.get("said")):
        running.doing, running.share = doing, news.get("share")
    elif not running.is_stopping:
        running.said = news.get("said", running.said)
    if is_verification:
        answer.printed = news.get("printed", "").partition("\nTo try it again, run")[0].strip()
    # An option on a command line is no place that the designer has seen.
    for place, message in news.get("problems", ()):
        answer.problems.append(f"{place}: {message}" if place and not place.startswith("--") else message)


_OF_DESK: WeakKeyDictionary[Desk, Answers] = WeakKeyDictionary()
_MAKING = threading.Lock()


def answers_of(desk: Desk) -> Answers:
    with _MAKING:
        if desk not in _OF_DESK:
            _OF_DESK[desk] = Answers(desk)
            desk.closing.callback(_OF_DESK[desk].kill)
        return _OF_DESK[desk]
