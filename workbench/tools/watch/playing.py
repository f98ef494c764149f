"""Plays the games for the session's question, and drops them as soon as there is a newer one."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from contextlib import closing
from dataclasses import replace
from hashlib import sha256

from workbench.engine.outcome import Outcomes
from workbench.inputs.problems import InputError
from workbench.runs.chunks import Taught
from workbench.runs.schedule import Order, play_runs
from workbench.runs.settings import Cell
from workbench.runs.workers import Threads, Timed, available_cores
from workbench.tools.studies.results import Played, joined, without_counters
from workbench.tools.watch.answer import answer_to
from workbench.tools.watch.learning import Teaching, Tutor
from workbench.tools.watch.looks import first_looks, latest_look, looks_of
from workbench.tools.watch.question import Question, Side
from workbench.tools.watch.session import Session
from workbench.tools.watch.stages import Stage

MOST_GAMES = 1_000_000  # about 50 MB
MOST_KEPT = 200

Label = tuple[str, tuple[str, ...], bytes]  # an edit's key, a line-up, and a digest of its weights

GLANCE_SECONDS = 0.02


class CellGames:
    """One pack's games in one cell, from the first."""

    def __init__(self) -> None:
        self.games = 0
        self._batches: list[Outcomes] = []

    def add(self, outcomes: Outcomes) -> None:
        self._batches.append(without_counters(outcomes))
        self.games += len(outcomes.game)

    def outcomes(self) -> Outcomes:
        self._batches = [joined(self._batches)]
        return self._batches[0]


class GamesSoFar:
    def __init__(self) -> None:
        self._kept: dict[Label, CellGames] = {}  # the longest unused first

    def take(self, keys: Sequence[str], teaching: Teaching) -> list[list[CellGames]]:
        """By cell, the games of each key. Others are thrown away if there are too many."""
        labels = [
            [(key, cell.bots, sha256(b"".join(taught)).digest()) for key, taught in zip(keys, sides, strict=True)]
            for cell, sides in teaching.items()
        ]
        wanted = {label: self._kept.pop(label, CellGames()) for row in labels for label in row}
        while len(self._kept) > MOST_KEPT or sum(kept.games for kept in self._kept.values()) > MOST_GAMES:
            del self._kept[next(iter(self._kept))]
        self._kept |= wanted
        return [[wanted[label] for label in row] for row in labels]


class _SupersededError(Exception):
    pass


class _ImpatientThreads(Threads):
    """A chunk under way cannot be stopped, but those queued behind it need not wait to be cancelled."""

    def __init__(self, threads: int, is_wanted: Callable[[], bool]) -> None:
        super().__init__(threads)
        self._is_wanted = is_wanted

    def collect(self, ticket: Future[Timed]) -> Timed:
        while self._is_wanted():
            if wait([ticket], GLANCE_SECONDS).done:
                return ticket.result()
        ticket.cancel()
        raise _SupersededError


class Player:
    def __init__(self, session: Session, jobs: int | None, may_play: Callable[[], bool] = lambda: True) -> None:
        """A question is put aside while the processor is wanted elsewhere. Its games and finished lessons are kept."""
        self._session, self._so_far, self._may_play = session, GamesSoFar(), may_play
        self._threads = _ImpatientThreads(jobs or available_cores(), self._is_wanted)
        self._tutor = Tutor(self._threads.threads, self._note_learning)
        self._question: Question | None = None

    def play_next(self) -> None:
        """Waits for a new question, and plays until it is answered or replaced."""
        question = self._question = self._session.question_after(self._question)
        if question is None or not self._is_wanted():
            self._question = None
            return
        games_told = 0
        try:
            for stage, teaching in self._tutor.stages(question):
                each = _Round(self._session, question, stage, teaching, self._so_far, self._threads)
                games_told = each.play(games_told)
        except _SupersededError:
            self._question = None  # so that it is taken up again, if it was only put aside

    def _is_wanted(self) -> bool:
        return self._session.question is self._question and self._may_play()

    def _note_learning(self, done: float, to_do: float) -> None:
        if self._question is None or not self._is_wanted():
            raise _SupersededError
        self._session.note_progress(self._question, done / to_do)


class _Round:
    """The games of one stage."""

    def __init__(
        self,
        session: Session,
        question: Question,
        stage: Stage,
        teaching: Teaching,
        so_far: GamesSoFar,
        threads: Threads,
    ) -> None:
        self._session, self._question, self._threads = session, question, threads
        self._stage, self._teaching = stage, teaching
        self._kept = dict(zip(teaching, so_far.take([side.edit.key for side in question.sides], teaching), strict=True))
        self._told: list[int] = []

    def play(self, games_told: int) -> int:
        """The cells take turns, a look at a time. An earlier stage's answer stays up until this has as many games."""
        looks = looks_of if self._stage.is_last else first_looks
        self._tell(games_told)
        steps = [(turn, cell, look) for cell in self._kept for turn, look in enumerate(looks(cell))]
        for _, cell, look in sorted(steps, key=lambda step: step[0]):
            for side, kept, taught in zip(self._question.sides, self._kept[cell], self._teaching[cell], strict=True):
                self._fill(kept, side, replace(cell, games=look), taught)
            self._tell(games_told)
        return sum(looks(cell)[-1] for cell in self._kept)

    def _fill(self, kept: CellGames, side: Side, cell: Cell, taught: Taught) -> None:
        order = Order(side.pack, self._question.settings(side, cell), [kept.games], taught=taught)
        try:
            with closing(play_runs([order], self._threads)) as chunks:
                for _, outcomes in chunks:
                    kept.add(outcomes)
                    self._session.note_progress(self._question, self._progress())
        except InputError as error:
            self._session.note_fault(side.edit, error.problems)
            raise _SupersededError from None

    def _progress(self) -> float:
        planned = sum(cell.games * len(sides_kept) for cell, sides_kept in self._kept.items())
        return sum(kept.games for sides_kept in self._kept.values() for kept in sides_kept) / planned

    def _tell(self, fewest: int) -> None:
        looks = [latest_look(cell, min(kept.games for kept in sides_kept)) for cell, sides_kept in self._kept.items()]
        if sum(looks) >= max(fewest, 1) and looks != self._told:
            self._told = looks
            games = [self._games(cell, look) for cell, look in zip(self._kept, looks, strict=True) if look]
            self._session.note_answer(self._question, answer_to(self._question, games, self._stage), self._progress())

    def _games(self, cell: Cell, look: int) -> list[Played]:
        sides = zip(self._question.sides, self._kept[cell], strict=True)
        roles = self._question.plan.roles
        return [Played(cell, kept.outcomes(), side.pack.design, roles).first(look) for side, kept in sides]
