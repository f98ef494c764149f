"""Plays the games for the session's question, and drops them as soon as there is a newer one."""

from collections.abc import Callable, Collection
from concurrent.futures import Future, wait
from contextlib import closing, suppress
from dataclasses import replace

from workbench.engine.outcome import Outcomes
from workbench.inputs.problems import InputError
from workbench.runs.schedule import play_run
from workbench.runs.settings import Cell, Settings
from workbench.runs.workers import Threads, Timed, available_cores
from workbench.tools.studies.results import Played, joined, without_counters
from workbench.tools.watch.answer import answer_to
from workbench.tools.watch.looks import latest_look, looks_of
from workbench.tools.watch.question import Question, Side
from workbench.tools.watch.session import Session

MOST_GAMES = 1_000_000  # about 50 MB
MOST_KEPT = 200

Label = tuple[str, tuple[str, ...]]  # an edit's key, and a line-up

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

    def take(self, keys: Collection[str], cells: Collection[Cell]) -> list[list[CellGames]]:
        """By cell, the games of each key. Others are thrown away if there are too many."""
        labels = [[(key, cell.bots) for key in keys] for cell in cells]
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
    def __init__(self, session: Session, jobs: int | None) -> None:
        self._session, self._so_far = session, GamesSoFar()
        self._threads = _ImpatientThreads(jobs or available_cores(), lambda: session.question is self._question)
        self._question: Question | None = None

    def play_for_ever(self) -> None:
        while True:
            self.play_next()

    def play_next(self) -> None:
        """Waits for a new question, and plays until it is answered or replaced."""
        self._question = self._session.question_after(self._question)
        with suppress(_SupersededError):
            _Round(self._session, self._question, self._so_far, self._threads).play()


class _Round:
    def __init__(self, session: Session, question: Question, so_far: GamesSoFar, threads: Threads) -> None:
        self._session, self._question, self._threads = session, question, threads
        cells = question.plan.cells
        self._kept = dict(zip(cells, so_far.take([side.edit.key for side in question.sides], cells), strict=True))
        self._told: list[int] = []

    def play(self) -> None:
        """The cells take turns, a look at a time."""
        self._tell()
        steps = [(turn, cell, look) for cell in self._kept for turn, look in enumerate(looks_of(cell))]
        for _, cell, look in sorted(steps, key=lambda step: step[0]):
            for side, kept in zip(self._question.sides, self._kept[cell], strict=True):
                self._fill(kept, side, replace(cell, games=look))
            self._tell()

    def _fill(self, kept: CellGames, side: Side, cell: Cell) -> None:
        settings = Settings(side.pack.name, (), self._question.plan.seed, self._question.plan.roles, (cell,))
        try:
            with closing(play_run(side.pack, settings, self._threads, [kept.games])) as chunks:
                for _, outcomes in chunks:
                    kept.add(outcomes)
                    self._session.note_progress(self._question, self._progress())
        except InputError as error:
            self._session.note_fault(side.edit, error.problems)
            raise _SupersededError from None

    def _progress(self) -> float:
        planned = sum(cell.games * len(sides_kept) for cell, sides_kept in self._kept.items())
        return sum(kept.games for sides_kept in self._kept.values() for kept in sides_kept) / planned

    def _tell(self) -> None:
        looks = [latest_look(cell, min(kept.games for kept in sides_kept)) for cell, sides_kept in self._kept.items()]
        if any(looks) and looks != self._told:
            self._told = looks
            games = [self._games(cell, look) for cell, look in zip(self._kept, looks, strict=True) if look]
            self._session.note_answer(self._question, answer_to(self._question, games), self._progress())

    def _games(self, cell: Cell, look: int) -> list[Played]:
        sides = zip(self._question.sides, self._kept[cell], strict=True)
        roles = self._question.plan.roles
        return [Played(cell, kept.outcomes(), side.pack.design, roles).first(look) for side, kept in sides]
