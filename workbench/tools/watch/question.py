"""Which games answer for an edit."""

from dataclasses import dataclass, replace
from functools import cached_property

from workbench.engine.packs import Pack
from workbench.engine.variants import game_of
from workbench.inputs.problems import InputError
from workbench.runs.settings import Cell, Settings
from workbench.tools.studies.record import Plan, Request
from workbench.tools.studies.request import plan_study
from workbench.tools.watch.changes import Changes, changes_between
from workbench.tools.watch.defaults import WATCH_GAMES
from workbench.tools.watch.edits import Edit


@dataclass(frozen=True)
class Side:
    edit: Edit
    pack: Pack


@dataclass(frozen=True, eq=False)
class Question:
    baseline: Edit
    sides: tuple[Side, ...]  # the baseline and the edit; or the edit alone, if there is nothing to compare
    plan: Plan
    earlier: Pack | None  # the baseline's. None for the baseline itself, and for another game
    obstacle: str = ""  # why the two cannot be compared

    @property
    def edit(self) -> Edit:
        return self.sides[-1].edit

    @cached_property
    def changes(self) -> Changes | None:
        """Slow for a large pack, so a save does not wait for it."""
        return changes_between(self.earlier, self.sides[-1].pack) if self.earlier else None

    @property
    def is_comparison(self) -> bool:
        return len(self.sides) == 2

    def settings(self, side: Side, cell: Cell) -> Settings:
        return Settings(side.pack.name, (), self.plan.seed, self.plan.roles, (cell,))


def plan_games(request: Request, *packs: Pack) -> Plan:
    """Raises InputError unless the options suit all the packs."""
    plan = plan_study(request, [pack.design for pack in packs])
    if request.options.games:
        return plan
    return replace(
        plan, cells=tuple(cell if cell.searches else replace(cell, games=WATCH_GAMES) for cell in plan.cells)
    )


def ask(request: Request, baseline: Edit, edit: Edit) -> Question:
    first, second = Side(baseline, baseline.pack), Side(edit, edit.pack)
    alone = Question(baseline, (second,), plan_games(request, second.pack), None)
    if edit is baseline:
        return alone
    if game_of(first.pack) is not game_of(second.pack):
        return replace(alone, obstacle="is for another game than the baseline")
    alone = replace(alone, earlier=first.pack)
    # Its bots start from the baseline's grounding, so both sides learn equally and an edit costs one short lesson.
    second = Side(edit, replace(edit.pack, origin=first.pack.origin))
    if edit.key == baseline.key:
        return replace(alone, sides=(second,))
    try:
        return replace(alone, sides=(first, second), plan=plan_games(request, first.pack, second.pack))
    except InputError:  # the options suit each of them alone
        return replace(alone, obstacle="has no number of players in common with the baseline")
