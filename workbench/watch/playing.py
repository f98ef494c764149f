"""Plays the games for the session's question, and drops them as soon as there is a newer one."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import closing, suppress
from dataclasses import replace

from workbench.analysis.studies.results import Played
from workbench.reading.problems import InputError
from workbench.runs.schedule import play_run
from workbench.runs.settings import Cell, Settings
from workbench.runs.workforce import Threads, Timed, available_cores
from workbench.watch.answer import answer_to
from workbench.watch.looks import latest_look, looks_of
from workbench.watch.question import Question, Side
from workbench.watch.session import Session
from workbench.watch.shelf import Pile, Shelf

GLANCE_SECONDS = 0.02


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
        self._session, self._shelf = session, Shelf()
        self._threads = _ImpatientThreads(jobs or available_cores(), lambda: session.question is self._question)
        self._question: Question | None = None

    def play_for_ever(self) -> None:
        while True:
            self.play_next()

    def play_next(self) -> None:
        """Waits for a new question, and plays until it is answered or replaced."""
        self._question = self._session.question_after(self._question)
        with suppress(_SupersededError):
            _Round(self._session, self._question, self._shelf, self._threads).play()


class _Round:
    def __init__(self, session: Session, question: Question, shelf: Shelf, threads: Threads) -> None:
        self._session, self._question, self._threads = session, question, threads
        cells = question.plan.cells
        self._piles = dict(zip(cells, shelf.take([side.edit.key for side in question.sides], cells), strict=True))
        self._told: list[int] = []

    def play(self) -> None:
        """The cells take turns, a look at a time."""
        self._tell()
        steps = [(turn, cell, look) for cell in self._piles for turn, look in enumerate(looks_of(cell))]
        for _, cell, look in sorted(steps, key=lambda step: step[0]):
            for side, pile in zip(self._question.sides, self._piles[cell], strict=True):
                self._fill(pile, side, replace(cell, games=look))
            self._tell()

    def _fill(self, pile: Pile, side: Side, cell: Cell) -> None:
        settings = Settings(side.pack.name, (), self._question.plan.seed, self._question.plan.roles, (cell,))
        try:
            with closing(play_run(side.pack, settings, self._threads, [pile.games])) as chunks:
                for _, outcomes in chunks:
                    pile.add(outcomes)
                    self._session.note_progress(self._question, self._progress())
        except InputError as error:
            self._session.note_fault(side.edit, error.problems)
            raise _SupersededError from None

    def _progress(self) -> float:
        planned = sum(cell.games * len(piles) for cell, piles in self._piles.items())
        return sum(pile.games for piles in self._piles.values() for pile in piles) / planned

    def _tell(self) -> None:
        looks = [latest_look(cell, min(pile.games for pile in piles)) for cell, piles in self._piles.items()]
        if any(looks) and looks != self._told:
            self._told = looks
            games = [self._games(cell, look) for cell, look in zip(self._piles, looks, strict=True) if look]
            self._session.note_answer(self._question, answer_to(self._question, games), self._progress())

    def _games(self, cell: Cell, look: int) -> list[Played]:
        sides = zip(self._question.sides, self._piles[cell], strict=True)
        roles = self._question.plan.roles
        return [Played(cell, pile.outcomes(), side.pack.design, roles).first(look) for side, pile in sides]
