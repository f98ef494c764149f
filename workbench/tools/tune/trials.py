"""Searches for the smallest change that meets a pack's targets, and confirms the best few."""

import os
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import islice, product
from math import ceil

from workbench.bots.catalogue import learns
from workbench.engine.packs import Pack
from workbench.inputs.nodes import as_key
from workbench.inputs.packs.apply import single_changes
from workbench.inputs.packs.changes import parse_change
from workbench.inputs.problems import Place, Problem, refusal
from workbench.runs import folder as files
from workbench.runs.options import BEGINNER
from workbench.runs.settings import Cell
from workbench.runs.stopping import ResumableError
from workbench.stats import wording
from workbench.stats.line_ups import is_mixed
from workbench.stats.targets import Standing, aims_of, has_aims, overall
from workbench.tools.studies.cross_check import SKILL, USUAL, is_cross_checked, key_at, rough
from workbench.tools.studies.defaults import DEFAULT_TRIES
from workbench.tools.studies.dials import Dial, Values, read_dials, turned
from workbench.tools.studies.record import Plan
from workbench.tools.studies.store import TUNED_FILE
from workbench.tools.studies.trials import Trial, TrialRunner, check_some_pack_is_sound, fresh_seed, turned_trial
from workbench.tools.tune.analysis import (
    CONFIRM,
    ORIGINAL,
    SEARCH,
    SECOND,
    SETTLE,
    Outcome,
    Tried,
    Tuning,
    claims_about,
    tried,
    tuning,
)
from workbench.tools.tune.searching import import_optuna, search, unchanged
from workbench.tools.tune.tuned_pack import as_extension

SEARCH_SHARE = 1 / 4  # of `--games`, for each candidate
SMALLEST_CONFIRMED = 3
SECOND_OPINION_FACTOR = 2  # times the games of a playtest's search cell
SETTLING_FACTOR = 3  # times `--games`
COMPANIONS_TRIED = 20
REFRAMING = ("aim", "cooperative", "teams", "difficulty", "difficulties")


def prepare(plan: Plan, packs: Sequence[Pack]) -> None:
    dials = read_dials(plan.request.vary, packs[0], plan.request.changes)
    import_optuna()
    if mixed := next(filter(is_mixed, plan.cells), None):
        raise refusal(Place(f"--bots {','.join(mixed.bots)}"), "Tuning needs players of equal skill. Name one bot.")
    if plan.roles and "role_gap" in aims_of(packs[0]):
        message = "With roles fixed to seats, the pack's `role_gap` target cannot be measured. Leave this option out."
        raise refusal(Place(f"--roles {plan.request.options.roles}"), message)
    if aimless := next((cell for cell in plan.cells if not has_aims(packs[0], cell.players)), None):
        advice = "State a target, as in `targets: {win_rate: 40..70}`."
        raise refusal(
            Place(packs[0].name), f"With {wording.players(aimless.players)} there is nothing to tune for. {advice}"
        )
    if reframing := next((dial for dial in dials if as_key(dial.path) in REFRAMING), None):
        message = "This changes which targets apply, so its values cannot be ranked. Use `workbench sweep`."
        raise refusal(reframing.place, message)
    home = unchanged(dials)
    for at, dial in enumerate(dials):
        for value in (dial.values[0], dial.values[-1]) if dial.is_numeric else dial.values:
            choices = [
                (value,) if each == at else dict.fromkeys((home[each], other.values[0], other.values[-1]))
                for each, other in enumerate(dials)
            ]
            check_some_pack_is_sound(plan, packs[0], dials, islice(product(*choices), COMPANIONS_TRIED), dial)


def conduct(runner: TrialRunner) -> None:
    plan, dials = runner.plan, read_dials(runner.plan.request.vary, runner.packs[0], ())
    runner.play("Measuring", _trials(runner, dials, [()], ORIGINAL, dict(enumerate(plan.cells)), plan.seed))
    if runner.results.keys(SEARCH) or tuning(runner.results, is_over=True).outcome is not Outcome.ALREADY_MET:
        _search_and_confirm(runner, dials)
    if best := _cross_checked(runner).best:
        _write_pack(runner, dials, best.values)


def _search_and_confirm(runner: TrialRunner, dials: Sequence[Dial]) -> None:
    plan, cells = runner.plan, dict(enumerate(runner.plan.cells))

    def try_out(batch: Sequence[Values]) -> list[Tried | None]:
        short = {number: replace(rough(cell), games=ceil(cell.games * SEARCH_SHARE)) for number, cell in cells.items()}
        runner.play("Searching", _trials(runner, dials, batch, SEARCH, short, plan.seed))
        return [tried(runner.results, dials, values) for values in batch]

    named = [(), *_best_few(search(dials, plan.request.tries or DEFAULT_TRIES, plan.seed, try_out))]
    seconds = {number: second for number, cell in cells.items() if (second := _second_opinion(runner.packs[0], cell))}
    trials = _trials(runner, dials, named, CONFIRM, cells, fresh_seed(plan, CONFIRM))
    runner.play("Confirming", trials + _trials(runner, dials, named, SECOND, seconds, fresh_seed(plan, SECOND)))
    has_chosen = runner.results.keys(SETTLE) or runner.results.keys(SKILL)  # before it was stopped
    settling = runner.results.keys(SETTLE) if has_chosen else _unsettled(runner)
    longer = {number: replace(cell, games=SETTLING_FACTOR * cell.games) for number, cell in cells.items()}
    runner.play("Settling", _trials(runner, dials, settling, SETTLE, longer, fresh_seed(plan, SETTLE)))


def _cross_checked(runner: TrialRunner) -> Tuning:
    """Experts are slow, so they check only what would be advised. If they object, the next best gets its turn."""
    # A resumed study first finishes the checks that it began.
    waiting, checked = runner.results.keys(*key_at(BEGINNER, (CONFIRM,))), set()
    while True:
        found = tuning(runner.results, is_over=True)
        values = waiting.pop(0) if waiting else found.advised
        if values is None or values in checked:
            return found
        checked.add(values)
        runner.cross_check(partial(claims_about, values, found))


def _unsettled(runner: TrialRunner) -> list[Values]:
    """The original gets as many games as its rival. Otherwise a change that does nothing would win by them alone."""
    found = tuning(runner.results, is_over=True)
    rivals = [found.near_miss.values] if found.near_miss else []
    original = found.original
    is_open = original and overall(original.judged) is Standing.UNCLEAR and (rivals or original.is_hopeful)
    return [(), *rivals] if is_open else rivals


def _trials(
    runner: TrialRunner, dials: Sequence[Dial], batch: Sequence[Values], stage: str, cells: dict[int, Cell], seed: int
) -> list[Trial]:
    return [
        turned_trial(runner, dials, values, number, (stage,), cell, seed)
        if values
        else runner.as_it_stands(number, (stage,), cell, seed)
        for values in batch
        for number, cell in cells.items()
    ]


def _best_few(searched: list[Tried]) -> list[Values]:
    """The smallest changes have most likely been lucky, so the one with most room to spare goes with them."""
    changed = sorted((each for each in searched if each.size), key=lambda each: each.loss)
    safest = sorted(changed, key=lambda each: each.slack)[-1:]
    return list(dict.fromkeys(each.values for each in (*changed[:SMALLEST_CONFIRMED], *safest)))


def _second_opinion(pack: Pack, cell: Cell) -> Cell | None:
    """The next level up or, for the highest, the one below. The usual bots get the cross-check instead."""
    levels = [level for level in pack.design.bots if not learns(level)]
    if is_cross_checked(cell) or len(levels) < 2:
        return None
    if cell.learns:
        return replace(cell, bots=(USUAL,) * cell.players)
    own = levels.index(cell.bots[0].partition(":")[0])
    second = Cell((levels[own + 1 if own + 1 < len(levels) else own - 1],) * cell.players, cell.games)
    most = SECOND_OPINION_FACTOR * pack.design.search_games
    return replace(second, games=min(cell.games, most)) if second.searches else second


def _write_pack(runner: TrialRunner, dials: Sequence[Dial], values: Values) -> None:
    request, folder = runner.plan.request, runner.study.folder
    changes = list(map(parse_change, request.changes))
    changes += [dial.change(value) for dial, value in zip(dials, values, strict=True) if value != dial.present]
    paths = [".".join(single.path) for change in changes for single in single_changes(change)]
    text, file = as_extension(turned(runner.packs[0], dials, values), paths, folder), folder / TUNED_FILE
    with files.writing_to(folder, "The games are safe."):
        if os.path.lexists(file) and file.read_bytes() != text.encode():
            raise ResumableError(Problem(Place(str(file)), "The tuned pack would overwrite this file. Move it first."))
        files.write_whole(file, text, folder / files.TRIALS_FOLDER)
