"""Two packs on the same deals."""

from collections.abc import Sequence

from workbench.analysis.studies.compare import SIDES
from workbench.packs.pack import Pack
from workbench.packs.variants import game_of
from workbench.reading.problems import Place, refusal
from workbench.runs.study_record import Plan
from workbench.studies.lab import Lab


def prepare(plan: Plan, packs: Sequence[Pack]) -> None:
    first, second = packs
    if game_of(first) is not game_of(second):
        message = f"This pack is for another game than {first.name}, so they share no deals. Playtest each instead."
        raise refusal(Place(second.name), message)


def conduct(lab: Lab) -> None:
    trials = [
        lab.as_it_stands(number, key, cell, lab.plan.seed, side)
        for number, cell in enumerate(lab.plan.cells)
        for side, key in enumerate(SIDES)
    ]
    lab.play("Playing", trials)
