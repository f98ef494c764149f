"""What `sweep` and `tune` share: trials of a pack with its dials turned."""

from collections.abc import Iterator, Sequence
from functools import partial

from workbench.packs.dials import Dial, Values, as_changes, turned
from workbench.packs.pack import Pack
from workbench.reading.problems import InputError, Problem
from workbench.runs.settings import Cell
from workbench.runs.study_record import Key, Plan
from workbench.studies.lab import Lab, Trial, check_fits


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
