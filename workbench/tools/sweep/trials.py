"""Every value of one or two settings, on the same deals."""

from collections.abc import Sequence
from itertools import product
from math import prod

from workbench.engine.packs import Pack
from workbench.inputs.problems import Place, refusal
from workbench.tools.studies.dials import read_dials
from workbench.tools.studies.record import Plan
from workbench.tools.studies.trials import TrialRunner, check_some_pack_is_sound, turned_trial
from workbench.tools.sweep.analysis import POINT

MOST_DIALS = 2
MOST_POINTS = 400


def prepare(plan: Plan, packs: Sequence[Pack]) -> None:
    dials = read_dials(plan.request.vary, packs[0], plan.request.changes)
    if len(dials) > MOST_DIALS:
        raise refusal(dials[MOST_DIALS].place, "A sweep varies one setting or two. For more, use `workbench tune`.")
    if (points := prod(len(dial.values) for dial in dials)) > MOST_POINTS:
        message = f"That makes {points:,} packs, and the limit is {MOST_POINTS}. Add a step, as in `0..20:5`."
        raise refusal(dials[-1].place, message)
    for number, dial in enumerate(dials):
        for value in dial.values:
            choices = [(value,) if each == number else other.values for each, other in enumerate(dials)]
            check_some_pack_is_sound(plan, packs[0], dials, product(*choices), dial)


def conduct(runner: TrialRunner) -> None:
    dials = read_dials(runner.plan.request.vary, runner.packs[0], ())
    trials = [
        turned_trial(runner, dials, values, number, (POINT,), cell, runner.plan.seed)
        for number, cell in enumerate(runner.plan.cells)
        for values in product(*(dial.values for dial in dials))
    ]
    runner.play("Playing", trials)
    if all(faults := [trial.fault for trial in runner.study.record.trials]):
        advice = "`workbench playtest` shows where, and saves the game."
        raise refusal(Place(runner.plan.request.pack), f"No value could be played. {faults[0]} {advice}")
