"""Every value of one or two settings, on the same deals."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from math import prod

from workbench.engine.packs import Pack
from workbench.inputs.problems import Place, refusal
from workbench.tools.studies.dials import Dial, Values, change_size, read_dials
from workbench.tools.studies.record import Plan
from workbench.tools.studies.trials import Trial, TrialRunner, check_some_pack_is_sound, fresh_seed, turned_trial
from workbench.tools.sweep.analysis import CONFIRM, POINT, claims_of, sweep

MOST_DIALS = 2
MOST_POINTS = 400
CONFIRMING_FACTOR = 2  # times `--games`, or a value that only just passed would seldom pass again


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
    if best := sweep(runner.results).best:
        runner.play("Confirming", list(_confirming(runner, dials, best)))
    runner.cross_check(lambda results: claims_of(sweep(results), results))


def _confirming(runner: TrialRunner, dials: Sequence[Dial], best: Values) -> Iterator[Trial]:
    seed = fresh_seed(runner.plan, CONFIRM)
    for number, cell in enumerate(runner.plan.cells):
        longer = replace(cell, games=CONFIRMING_FACTOR * cell.games)
        yield turned_trial(runner, dials, best, number, (CONFIRM,), longer, seed)
        if change_size(dials, best):
            # A fault in the pack as it stands may be just what the sweep mends, so it must not end the study.
            yield replace(runner.as_it_stands(number, (CONFIRM,), cell, seed), side=None)
