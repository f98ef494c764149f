"""Every value of one or two settings, on the same deals."""

from collections.abc import Sequence
from itertools import product
from math import prod

from workbench.analysis.studies.sweep import POINT
from workbench.packs.dials import read_dials
from workbench.packs.pack import Pack
from workbench.reading.problems import Place, refusal
from workbench.runs.study_record import Plan
from workbench.studies.lab import Lab
from workbench.studies.turning import check_some_pack_is_sound, turned_trial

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


def conduct(lab: Lab) -> None:
    dials = read_dials(lab.plan.request.vary, lab.packs[0], ())
    trials = [
        turned_trial(lab, dials, values, number, (POINT,), cell, lab.plan.seed)
        for number, cell in enumerate(lab.plan.cells)
        for values in product(*(dial.values for dial in dials))
    ]
    lab.play("Playing", trials)
    if all(faults := [trial.fault for trial in lab.study.record.trials]):
        advice = "`workbench playtest` shows where, and saves the game."
        raise refusal(Place(lab.plan.request.pack), f"No value could be played. {faults[0]} {advice}")
