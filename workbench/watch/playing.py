"""Plays the games for the session's question, and drops them for a newer one at the end of any chunk."""

from contextlib import closing
from dataclasses import replace

from workbench.analysis.studies.results import Played
from workbench.reading.problems import InputError
from workbench.runs.schedule import hire, play_run
from workbench.runs.settings import Cell, Settings
from workbench.runs.workforce import Workforce
from workbench.watch.answer import answer_to
from workbench.watch.looks import latest_look, looks_of
from workbench.watch.question import Question, Side
from workbench.watch.session import Session
from workbench.watch.shelf import Pile, Shelf


def play_for_ever(session: Session, jobs: int | None) -> None:
    shelf, question = Shelf(), None
    with hire(jobs) as workforce:
        while True:
            question = session.question_after(question)
            Round(session, question, shelf, workforce).play()


class Round:
    def __init__(self, session: Session, question: Question, shelf: Shelf, workforce: Workforce) -> None:
        self._session, self._question, self._workforce = session, question, workforce
        cells = question.plan.cells
        self._piles = dict(zip(cells, shelf.take([side.edit.key for side in question.sides], cells), strict=True))
        self._told: list[int] = []

    def play(self) -> None:
        """The cells take turns, a look at a time. Returns early if the question is no longer wanted."""
        self._tell()
        steps = [(turn, cell, look) for cell in self._piles for turn, look in enumerate(looks_of(cell))]
        for _, cell, look in sorted(steps, key=lambda step: step[0]):
            for side, pile in zip(self._question.sides, self._piles[cell], strict=True):
                self._fill(pile, side, replace(cell, games=look))
                if not self._is_wanted:
                    return
            self._tell()

    @property
    def _is_wanted(self) -> bool:
        return self._session.question is self._question

    def _fill(self, pile: Pile, side: Side, cell: Cell) -> None:
        settings = Settings(side.pack.name, (), self._question.plan.seed, self._question.plan.roles, (cell,))
        try:
            with closing(play_run(side.pack, settings, self._workforce, [pile.games])) as chunks:
                while self._is_wanted and (chunk := next(chunks, None)):
                    pile.add(chunk[1])
                    self._session.note_progress(self._question, self._progress())
        except InputError as error:
            self._session.note_fault(side.edit, error.problems)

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
