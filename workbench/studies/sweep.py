"""Every value of one or two settings, on the same deals."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product
from math import prod

from workbench.analysis.studies.sweep import POINT
from workbench.packs.dials import Dial, Values, as_changes, read_dials, turned
from workbench.packs.pack import Pack
from workbench.reading.problems import InputError, Problem, refusal
from workbench.runs.settings import Cell
from workbench.runs.study_record import Key, Plan
from workbench.studies.lab import Lab, Trial, check_fits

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


def check_some_pack_is_sound(
    plan: Plan, pack: Pack, dials: Sequence[Dial], tries: Iterator[Values], blamed: Dial
) -> None:
    """A value may clash with some values of another setting. One that suits none is a mistake."""
    faults = []
    for values in tries:
        try:
            variant = turned(pack, dials, values)
            for cell in plan.cells:
                check_fits(variant, cell, plan.roles)
            return
        except InputError as fault:
            faults.append((values, fault))
    values, error = faults[0]
    if any(problem.place == dial.place for problem in error.problems for dial in dials):
        raise error
    cause = f"There can be no pack with {' and '.join(as_changes(dials, values))}. Leave that value out."
    raise InputError(*error.problems, Problem(blamed.place, cause))


def turned_trial(
    lab: Lab, dials: Sequence[Dial], values: Values, number: int, stage: Key, cell: Cell, seed: int
) -> Trial:
    label = f"with {', '.join(as_changes(dials, values))}"
    return Trial(number, (*stage, *values), label, partial(turned, lab.packs[0], dials, values), cell, seed)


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
