"""Two packs on the same deals."""

from collections.abc import Sequence

from workbench.engine.packs import Pack
from workbench.engine.variants import game_of
from workbench.inputs.packs.locate import shipped_packs
from workbench.inputs.problems import Place, refusal
from workbench.tools.compare.analysis import SIDES, claims_of, compare
from workbench.tools.studies.record import Plan
from workbench.tools.studies.trials import TrialRunner


def prepare(plan: Plan, packs: Sequence[Pack]) -> None:
    first, second = packs
    if game_of(first) is not game_of(second):
        fix = "Playtest each instead."
        for plain, other in (packs, packs[::-1]):
            written_out = f"{getattr(plain.tree.get('game'), 'text', '')}-rules"
            if written_out in shipped_packs() and other.tree.get("sorts"):
                fix = f"In place of {plain.name}, use a pack with `extends: [{plain.name}, {written_out}]`."
        raise refusal(
            Place(second.name), f"This pack is for another game than {first.name}, so they share no deals. {fix}"
        )


def conduct(runner: TrialRunner) -> None:
    trials = [
        runner.as_it_stands(number, key, cell, runner.plan.seed, side)
        for number, cell in enumerate(runner.plan.cells)
        for side, key in enumerate(SIDES)
    ]
    runner.play("Playing", trials)
    runner.cross_check(lambda results: claims_of(compare(results), results))
