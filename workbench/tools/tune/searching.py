"""Looks for good values of some dials, with Optuna's tree-structured Parzen estimator."""

from collections.abc import Callable, Sequence
from itertools import product
from math import prod
from typing import Any

from workbench.inputs.problems import refusal
from workbench.tools.studies.dials import Dial, Values
from workbench.tools.tune.analysis import Tried

BATCH = 4  # candidates played at once. It is fixed, so that the number of threads cannot change the result.
# Spelt out, since Optuna's defaults change between releases, and a seed must give one search.
SAMPLER = {"n_startup_trials": 8, "n_ei_candidates": 24, "multivariate": True, "constant_liar": True}
OLDEST_OPTUNA = 5  # 4 searches differently even with these settings
TRIMMING = 0.2  # of the tries, kept for making the best change smaller
ASKS_PER_TRY = 10  # Optuna repeats itself once it has settled
UNPLAYABLE = 1e6

Trying = Callable[[Sequence[Values]], list[Tried | None]]  # None where there can be no such pack


def import_optuna() -> Any:
    advice = 'In the folder of the workbench, run `pip install ".[tune]"`.'
    try:
        import optuna
    except ImportError:
        raise refusal(
            None, f"Tuning needs the optional extra `tune` (Optuna), which is not installed. {advice}"
        ) from None
    if int(optuna.__version__.partition(".")[0]) < OLDEST_OPTUNA:
        raise refusal(None, f"Tuning needs Optuna {OLDEST_OPTUNA}, and {optuna.__version__} is installed. {advice}")
    return optuna


def search(dials: Sequence[Dial], tries: int, seed: int, try_out: Trying) -> list[Tried]:
    seen: dict[Values, Tried | None] = {}

    def play(batch: Sequence[Values]) -> None:
        new = [values for values in dict.fromkeys(batch) if values not in seen][: tries - len(seen)]
        seen.update(zip(new, try_out(new), strict=True))

    if prod(len(dial.values) for dial in dials) <= tries:
        play(list(product(*(dial.values for dial in dials))))
    else:
        _explore(dials, tries - int(TRIMMING * tries), seed, play, seen)
        while len(seen) < tries and (found := list(filter(None, seen.values()))):
            best = min(found, key=lambda each: each.loss).values
            if not (nearby := [values for values in _neighbours(dials, best) if values not in seen]):
                break
            play(nearby[:BATCH])
    return list(filter(None, seen.values()))


def unchanged(dials: Sequence[Dial]) -> Values:
    """Or as near to that as the dials go."""
    return tuple(min(dial.values, key=dial.distance) for dial in dials)


def _explore(
    dials: Sequence[Dial],
    tries: int,
    seed: int,
    play: Callable[[Sequence[Values]], None],
    seen: dict[Values, Tried | None],
) -> None:
    optuna = import_optuna()
    optuna.logging.set_verbosity(optuna.logging.ERROR)
    study = optuna.create_study(sampler=optuna.samplers.TPESampler(seed=seed % 2**32, **SAMPLER))
    # A sampler seldom leaves most settings alone, yet a small change is wanted. So show it each one turned alone.
    home = unchanged(dials)
    ends = (_with(home, at, dial.values[end]) for at, dial in enumerate(dials) for end in (0, -1))
    for values in list(dict.fromkeys(ends))[: tries // 2]:
        study.enqueue_trial({dial.path: dial.values.index(value) for dial, value in zip(dials, values, strict=True)})
    for _ in range(ASKS_PER_TRY * tries // BATCH):
        asked = [study.ask() for _ in range(min(BATCH, tries - len(seen)))]
        batch = [tuple(dial.values[_suggest(trial, dial)] for dial in dials) for trial in asked]
        play(batch)
        for trial, values in zip(asked, batch, strict=True):
            study.tell(trial, found.loss if (found := seen[values]) else UNPLAYABLE)
        if len(seen) >= tries:
            return


def _suggest(trial: Any, dial: Dial) -> int:
    if dial.is_numeric:
        return int(trial.suggest_int(dial.path, 0, len(dial.values) - 1))
    return int(trial.suggest_categorical(dial.path, range(len(dial.values))))


def _neighbours(dials: Sequence[Dial], values: Values) -> list[Values]:
    """Each setting put back; then half-way back; then a step either way."""
    home = unchanged(dials)
    moves = [(at, home[at]) for at in range(len(dials))]
    places = [(at, dial.values.index(values[at])) for at, dial in enumerate(dials) if dial.is_numeric]
    moves += [(at, dials[at].values[(now + dials[at].values.index(home[at])) // 2]) for at, now in places]
    steps = ((at, now + step) for at, now in places for step in (-1, 1))
    moves += [(at, dials[at].values[place]) for at, place in steps if 0 <= place < len(dials[at].values)]
    return [_with(values, at, value) for at, value in moves]


def _with(values: Values, at: int, value: str) -> Values:
    return (*values[:at], value, *values[at + 1 :])
