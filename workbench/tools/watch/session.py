"""All that the page shows. Saves, games and the page's buttons each reach it from a thread of their own."""

import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from workbench.inputs.problems import InputError, Problem
from workbench.stats import wording
from workbench.tools.studies.record import Request
from workbench.tools.watch.answer import Answer
from workbench.tools.watch.edits import Deed, Edit, History
from workbench.tools.watch.question import Question, ask, plan_games
from workbench.tools.watch.saves import Save


class Session:
    def __init__(self, request: Request, history: History | None = None) -> None:
        self.request = request
        self.lock = threading.Condition()
        self.revision = 0
        self.history = history or History()
        self.baseline: Edit | None = None
        self.question: Question | None = None  # about the last edit that can be played
        self.answer: Answer | None = None  # to an older question, until the first games of this one are in
        self.progress = 0.0
        self.files: list[Path] = []
        self.mistakes: Sequence[Problem] = ()  # in the last save
        self.notice = ""
        self.is_over = False

    @property
    def problems(self) -> Sequence[Problem]:
        """Why the last save has no answer, if it has none."""
        return self.mistakes or (self.history.edits[-1].faults if self.history.edits else ())

    def note_save(self, save: Save, deed: Deed | None = None) -> None:
        with self._changing():
            self.files, self.mistakes, self.notice = list(save.sources.contents), save.problems, ""
            try:
                if save.pack:
                    plan_games(self.request, save.pack)
            except InputError as error:
                self.mistakes = error.problems
            if self.mistakes:
                if self.history.is_stored:
                    self.history.add(Save(save.sources, None, tuple(self.mistakes)), deed)
                return
            edit = self.history.add(save, deed)
            if edit or self.question:  # or else it is just as it was when the studio last stopped
                self.notice = self._about_repeat(edit)
            if edit or not self.question:
                self._ask()

    def choose_baseline(self, number: int) -> bool:
        with self._changing():
            edit = self.history.numbered(number)
            if edit is None or edit.faults:
                return False
            if edit is not self.baseline:
                self.baseline, self.notice = edit, ""
                self._ask()
            return True

    def note_fault(self, broken: Edit, faults: tuple[Problem, ...]) -> None:
        with self._changing():
            for edit in self.history.edits:
                if edit.key == broken.key:
                    edit.faults, edit.outcome = faults, ""
                    self.history.store(edit)
            if self.answer and self.answer.question.edit.faults:
                self.answer = None
            self.notice = ""
            if self.baseline and self.baseline.faults:
                old, self.baseline = self.baseline, self.history.last_sound
                if self.baseline:
                    self.notice = f"The baseline is now {self.baseline.name}, because {old.name} broke a game."
            self._ask()

    def note_progress(self, question: Question, progress: float) -> None:
        with self.lock:  # no new revision: a whole page for each chunk of games would slow them down
            if question is self.question:
                self.progress = progress

    def note_answer(self, question: Question, answer: Answer, progress: float) -> None:
        with self._changing():
            if question is self.question:
                self.answer, self.progress = answer, progress
                if question.is_comparison:
                    played = f"{wording.games(answer.games)} a side"
                    question.edit.outcome = f"Against {question.baseline.name}, in {played}: {answer.headline}"
                    self.history.store(question.edit)

    def question_after(self, last: Question | None) -> Question | None:
        """Waits for one, or for the end."""
        with self.lock:
            self.lock.wait_for(lambda: self.is_over or self.question not in (None, last))
            return None if self.is_over else self.question

    def end(self) -> None:
        with self.lock:
            self.is_over, self.question = True, None
            self.lock.notify_all()

    @contextmanager
    def _changing(self) -> Iterator[None]:
        with self.lock:
            self.revision += 1
            yield

    def _ask(self) -> None:
        edit = self.history.last_sound
        self.baseline = self.baseline or edit
        self.question = ask(self.request, self.baseline, edit) if self.baseline and edit else None
        self.progress = 0.0
        self.history.tidy(self.baseline)
        self.lock.notify_all()

    def _about_repeat(self, edit: Edit | None) -> str:
        if edit is None:
            return f"The save at {time.strftime('%H:%M:%S')} left the pack as it was in {self.history.edits[-1].name}."
        twins = [each for each in self.history.edits[:-1] if each.key == edit.key and not each.faults]
        if not twins:
            return ""
        if twins[-1] is not self.history.edits[-2]:
            return f"This edit plays just as {twins[0].name} did."
        if twins[-1].whole != edit.whole:
            return "That save changed only names, notes or targets, so it needs no new games."
        return f"That save changed only comments, layout or something unused. It is the same pack as {twins[-1].name}."
