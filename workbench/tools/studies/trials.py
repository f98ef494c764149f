"""Plays a study's trials. A study is resumed by asking for the same trials again: those stored are not replayed."""

import hashlib
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial

from workbench.engine.faults import BrokenGameError, RunawayError
from workbench.engine.outcome import Outcomes
from workbench.engine.packs import Pack
from workbench.inputs.problems import InputError, Place, Problem, refusal
from workbench.inputs.yaml_writer import to_yaml
from workbench.runs.code_version import code_version
from workbench.runs.folder import make_folder
from workbench.runs.record import digest_of
from workbench.runs.reproduce import check_reproduces
from workbench.runs.schedule import Order, play_runs
from workbench.runs.settings import Cell, Settings
from workbench.runs.stopping import uninterrupted
from workbench.runs.store import RunWriter, begin_run
from workbench.runs.stored import StoredRun
from workbench.runs.workers import Workers
from workbench.stats.tally import Tally
from workbench.tools.studies.claims import Claim
from workbench.tools.studies.cross_check import NAMES, cell_at, is_cross_checked, key_at
from workbench.tools.studies.dials import Dial, Values, as_changes, turned
from workbench.tools.studies.record import Key, Listing, Plan
from workbench.tools.studies.results import Results
from workbench.tools.studies.store import StoredResults, StoredStudy

Watcher = Callable[[str, int, int], None]  # told what is being done, the games played, and the games planned so far


@dataclass(frozen=True)
class Trial:
    cell_number: int
    key: Key
    label: str  # how it differs from the pack, such as "without the text of Lantern"
    build: Callable[[], Pack]  # called only when its turn comes. Raises InputError if there can be no such pack.
    cell: Cell
    seed: int
    side: int | None = None  # if it is one of the user's own packs, which; a fault in it then ends the study
    taught_as: Key | None = None  # an earlier trial of the same bots and limits, whose weights it plays with


class BrokenSideError(InputError):
    def __init__(self, error: BrokenGameError, side: int) -> None:
        super().__init__(*error.problems)
        self.error, self.side = error, side


def fresh_seed(plan: Plan, purpose: str) -> int:
    return int.from_bytes(hashlib.sha256(f"{plan.seed} {purpose}".encode()).digest()[:6])


class TrialRunner:
    def __init__(self, study: StoredStudy, workers: Workers, watch: Watcher) -> None:
        self.study, self.plan, self.packs = study, study.record.plan, study.packs
        self._workers, self._watch = workers, watch
        self._games: dict[int, tuple[int, int]] = {}  # played and planned, by position among the study's trials
        self._asked: dict[tuple[int, Key], Trial] = {}
        self._doing = ""

    @property
    def results(self) -> StoredResults:
        return StoredResults(self.study)

    def as_it_stands(self, cell_number: int, key: Key, cell: Cell, seed: int, side: int = 0) -> Trial:
        """A trial of one of the user's own packs."""
        label = ("as it stands",) if len(self.packs) == 1 else ("the first side", "the second side")
        return Trial(cell_number, key, label[side], lambda: self.packs[side], cell, seed, side)

    def play(self, doing: str, trials: Sequence[Trial]) -> None:
        self._doing = doing
        waiting = {number: trial for number, trial in self._enlist(trials) if not self._is_over(number)}
        self._games = {number: (0, trial.cell.games) for number, trial in waiting.items()} | self._games
        while waiting:
            self._play_until_a_fault(waiting)

    def cross_check(self, claims_in: Callable[[Results], Sequence[Claim]]) -> None:
        """Beginners and experts play the trials behind each claim. On the same seed, experts have nothing to learn."""
        claims = claims_in(self.results) if any(map(is_cross_checked, self.plan.cells)) else ()
        trials: list[Trial] = []
        for bot in NAMES:
            for claim in claims:
                if is_cross_checked(self.plan.cells[claim.cell]):
                    teachers = filter(None, (self._asked[claim.cell, key].taught_as for key in claim.keys))
                    again = [self._played_by(bot, self._asked[claim.cell, key]) for key in (*teachers, *claim.keys)]
                    trials += again if all(trial.cell.games for trial in again) else []
        self.play("Cross-checking", trials)

    def _played_by(self, bot: str, trial: Trial) -> Trial:
        """A fault that only these bots find must not cost the user the whole study."""
        cell = cell_at(bot, trial.cell, self.plan.cells[trial.cell_number].games)
        label = f"{trial.label}, played by {NAMES[bot]}s"
        teacher = trial.taught_as and key_at(bot, trial.taught_as)
        return replace(trial, key=key_at(bot, trial.key), label=label, cell=cell, side=None, taught_as=teacher)

    def _enlist(self, trials: Sequence[Trial]) -> list[tuple[int, Trial]]:
        numbers = self.study.numbers
        wanted = {(trial.cell_number, trial.key): trial for trial in trials}
        self._asked |= wanted
        new = [name for name in wanted if name not in numbers]
        numbers |= {name: number for number, name in enumerate(new, start=len(self.study.record.trials))}
        if new:
            self.study.add([self._listing(wanted[name]) for name in new])
        return [(numbers[name], trial) for name, trial in wanted.items()]

    def _listing(self, trial: Trial) -> Listing:
        is_usual = trial.cell.bots == self.plan.cells[trial.cell_number].bots
        return Listing(trial.cell_number, trial.key, trial.label, bots=() if is_usual else trial.cell.bots)

    def _is_over(self, number: int) -> bool:
        return number in self._games or bool(self.study.record.trials[number].fault)

    def _play_until_a_fault(self, waiting: dict[int, Trial]) -> None:
        """Takes each trial out of `waiting` once it is over."""
        begun: deque[tuple[int, StoredRun]] = deque()

        def orders() -> Iterator[Order]:
            for number, trial in list(waiting.items()):
                if opened := self._open(number, trial):
                    run, pack, played = opened
                    begun.append((number, run))
                    yield Order(pack, run.settings, [played], folder=run.folder)
                else:
                    del waiting[number]

        try:
            with closing(play_runs(orders(), self._workers)) as chunks:
                arrivals = (outcomes for _, outcomes in chunks)
                for first in arrivals:
                    self._store(*begun[0], first, arrivals)
                    del waiting[begun.popleft()[0]]
        except RunawayError as error:
            number = begun[0][0]
            side = waiting.pop(number).side
            if side is not None:
                raise BrokenSideError(error, side) if isinstance(error, BrokenGameError) else error from None
            self._give_up(number, error.problems[0].message.partition(". ")[0] + ".")

    def _open(self, number: int, trial: Trial) -> tuple[StoredRun, Pack, int] | None:
        """Its run, its pack and its games so far; or None if nothing is left to play."""
        try:
            pack = trial.build()
            check_fits(pack, trial.cell, self.plan.roles)
        except InputError as error:
            self._give_up(number, error.problems[0].message)
            return None
        name = (trial.side and self.plan.request.other) or self.plan.request.pack
        settings = Settings(f"{name} ({trial.label})", (), trial.seed, self.plan.roles, (trial.cell,))
        if not (run := self.study.run(number)):
            run = self.study.runs[number] = begin_run(make_folder(self.study.folder_of(number), ""), pack, settings)
        if trial.taught_as and not run.is_finished:
            self.study.lend_weights(self.study.numbers[trial.cell_number, trial.taught_as], number)
        if run.is_new:
            return run, pack, 0
        self._check_unchanged(run, pack, settings)
        played = trial.cell.games if run.is_finished else sum(len(games.game) for _, games in run.games())
        self._note(number, played)
        if played == trial.cell.games and not run.is_finished:  # it was stopped at the last moment
            self._store(number, run, None, iter(()))
        return (run, pack, played) if played < trial.cell.games else None

    def _check_unchanged(self, run: StoredRun, pack: Pack, settings: Settings) -> None:
        is_same_pack = digest_of(to_yaml(pack.tree)) == run.record.pack_digest
        if not is_same_pack or replace(settings, pack=run.settings.pack) != run.settings:
            raise refusal(
                Place(str(run.folder)),
                "This version of the workbench would not play this trial as it is stored, so it cannot finish the "
                "study. `workbench report` still reads its games. To play afresh, name another folder with `--out`.",
            )
        if not run.is_finished or run.record.code != code_version():
            try:
                check_reproduces(run, pack, self._workers)
            except RunawayError as error:  # which must not be blamed on the trial that is playing meanwhile
                raise InputError(*error.problems) from None

    def _store(self, number: int, run: StoredRun, outcomes: Outcomes | None, arrivals: Iterator[Outcomes]) -> None:
        """Takes chunks until the run is complete."""
        tally = Tally(run.settings.cells[0], 0)
        with closing(RunWriter(run, self._workers.is_one_core)) as writer:
            for _, stored in writer.take_over():
                tally.add(stored)
            while outcomes:
                with uninterrupted():
                    tally.add(outcomes)
                    writer.add(0, outcomes)
                self._note(number, tally.games)
                outcomes = next(arrivals) if tally.games < tally.cell.games else None
            with uninterrupted():
                writer.finish([tally.digest])
                record = replace(run.record, digests=(tally.digest,))
                self.study.runs[number] = replace(run, record=record, is_finished=True, is_new=False)

    def _give_up(self, number: int, fault: str) -> None:
        self.study.give_up(number, fault)
        del self._games[number]

    def _note(self, number: int, played: int) -> None:
        self._games[number] = played, self._games[number][1]
        done, planned = map(sum, zip(*self._games.values(), strict=True))
        self._watch(self._doing, done, planned)


def check_fits(pack: Pack, cell: Cell, roles: Sequence[str]) -> None:
    if cell.players not in pack.design.players:
        raise refusal(None, f"The pack is then not for {cell.players} players.")
    if missing := [role for role in roles if role not in pack.design.roles]:
        raise refusal(None, f"The pack then has no `{missing[0]}`, which `--roles` seats.")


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
    runner: TrialRunner, dials: Sequence[Dial], values: Values, number: int, stage: Key, cell: Cell, seed: int
) -> Trial:
    label = f"with {', '.join(as_changes(dials, values))}"
    return Trial(number, (*stage, *values), label, partial(turned, runner.packs[0], dials, values), cell, seed)
