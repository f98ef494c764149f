"""The weights that answer a question: first any that are at hand, and then better ones as they are learned."""

from collections.abc import Iterator
from dataclasses import dataclass

from workbench.bots.catalogue import skill_of
from workbench.engine.variants import game_of
from workbench.runs.chunks import Taught
from workbench.runs.settings import Cell
from workbench.runs.training.lessons import lessons_for
from workbench.runs.training.teacher import Watcher, is_cached, teach
from workbench.tools.watch.question import Question, Side
from workbench.tools.watch.stages import Stage

# Percentages of the usual training at which to stop and answer, while there is nothing better to go on.
BEGINNER, IMPROVER = 5, 25

Teaching = dict[Cell, list[Taught]]  # by cell and side


@dataclass(frozen=True)
class _Held:
    key: str  # of the edit that they learned
    most_training: int | None
    taught: Taught


class Tutor:
    def __init__(self, threads: int, watch: Watcher) -> None:
        self._threads, self._watch = threads, watch
        self._held: dict[tuple[object, tuple[str, ...]], _Held] = {}  # the baseline's, by game and line-up

    def stages(self, question: Question) -> Iterator[tuple[Stage, Teaching]]:
        """Each is learned only when it is asked for. Within one, both sides have had the same training."""
        if not self._knows(question, but_for_adapting=False):
            reached: int | None = 0
            if at_hand := self._at_hand(question):
                yield at_hand
                reached = at_hand[0].most_training
            most = max(skill_of(pupil)[1] for cell in question.plan.cells for pupil in cell.pupils)
            if reached == 0 and most > BEGINNER:
                yield self._learn(question, BEGINNER)
            if reached in (0, BEGINNER) and most > IMPROVER and not self._knows(question, but_for_adapting=True):
                yield self._learn(question, IMPROVER)
        yield self._learn(question, None)

    def _knows(self, question: Question, but_for_adapting: bool) -> bool:
        return all(
            is_cached([each for each in lessons if not (but_for_adapting and each.is_adapting)])
            for cell in question.plan.cells
            for side in question.sides
            for pupil in cell.pupils
            for lessons in [lessons_for(side.pack, question.settings(side, cell), cell, pupil)]
        )

    def _at_hand(self, question: Question) -> tuple[Stage, Teaching] | None:
        """Both sides get the same weights."""
        game, sides = game_of(question.sides[0].pack), question.sides
        held = {cell: own for cell in question.plan.cells if (own := self._held.get((game, cell.bots)))}
        if any(cell.learns and cell not in held for cell in question.plan.cells):
            return None
        least = min(filter(None, (each.most_training for each in held.values())), default=None)
        has_learned = all(each.key == side.edit.key for each in held.values() for side in sides)
        # The same edit has to be learned again if its origin has changed, and until then nothing is settled.
        stage = Stage(least, has_learned and least is not None)
        return stage, {cell: [held[cell].taught if cell.learns else ()] * len(sides) for cell in question.plan.cells}

    def _learn(self, question: Question, most_training: int | None) -> tuple[Stage, Teaching]:
        first, *others = question.sides
        teaching: Teaching = {}
        for cell in question.plan.cells:
            teaching[cell] = [taught := self._teach(question, first, cell, most_training)]
            if cell.learns:
                self._held[game_of(first.pack), cell.bots] = _Held(first.edit.key, most_training, taught)
            teaching[cell] += [self._teach(question, side, cell, most_training) for side in others]
        return Stage(most_training), teaching

    def _teach(self, question: Question, side: Side, cell: Cell, most_training: int | None) -> Taught:
        pupils = (
            f"learned:{most_training}" if most_training and skill_of(pupil)[1] > most_training else pupil
            for pupil in cell.pupils
        )
        settings = question.settings(side, cell)
        return tuple(teach(side.pack, settings, cell, pupil, self._threads, self._watch) for pupil in pupils)
