"""What a study of any kind does, for a command or from Python: begin or reopen its folder, and play it out."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from workbench.engine.packs import Pack
from workbench.inputs.problems import InputError, Place, refusal
from workbench.inputs.yaml_writer import to_yaml
from workbench.runs.folder import holds_study, locked, make_folder
from workbench.runs.schedule import start_workers
from workbench.runs.stopping import ResumableError, uninterrupted
from workbench.runs.training import teacher
from workbench.tools.compare import trials as compare
from workbench.tools.example_writing import BrokenGame, save_runaway
from workbench.tools.impact import trials as impact
from workbench.tools.strategies import trials as strategies
from workbench.tools.studies.record import Request
from workbench.tools.studies.request import check_same_study, plan_study
from workbench.tools.studies.sizes import within_patience
from workbench.tools.studies.store import StoredStudy, begin_study, open_study
from workbench.tools.studies.trials import BrokenSideError, TrialRunner, Watcher
from workbench.tools.sweep import trials as sweep
from workbench.tools.tune import trials as tune

_STUDIES = {"compare": compare, "sweep": sweep, "impact": impact, "tune": tune, "strategies": strategies}
PREPARE = {kind: trials.prepare for kind, trials in _STUDIES.items()}
CONDUCT = {kind: trials.conduct for kind, trials in _STUDIES.items()}

SidesOpener = Callable[[Request], Sequence[Pack]]


@contextmanager
def claim_study(request: Request, out: Path | None, resume: bool, open_sides: SidesOpener) -> Iterator[StoredStudy]:
    """A new study or, with `resume`, the one in `out`. Its folder stays locked until the block ends."""
    if resume and out is None:
        raise refusal(Place("--resume"), "Name the folder of the study to finish, with `--out`.")
    if resume and out and holds_study(out):
        with locked(out):
            yield _reopen(out, request, open_sides)
        return
    packs = open_sides(request)
    plan = plan_study(request, [pack.design for pack in packs])
    PREPARE[request.kind](plan, packs)  # so that all that can be refused is, before anything is stored
    plan = within_patience(plan, packs[0])
    folder = make_folder(out, request.pack, request.kind)
    with locked(folder):
        yield begin_study(folder, plan, packs)


def conduct(
    study: StoredStudy,
    jobs: int | None,
    cluster: str | None,
    watch: Watcher = lambda *_: None,
    watch_learning: teacher.Watcher | None = None,
) -> None:
    """Play what an unfinished study lacks."""
    try:
        with start_workers(jobs, cluster, watch_learning) as workers:
            CONDUCT[study.record.plan.request.kind](TrialRunner(study, workers, watch))
    except InputError as error:
        if study.is_new and not isinstance(error, ResumableError):
            study.discard()
        raise
    with uninterrupted():
        study.save(replace(study.record, is_finished=True))


@contextmanager
def saving_broken_side(study: StoredStudy) -> Iterator[None]:
    """A game in which one of the user's own packs runs away is left in the study's folder, as a worked example."""
    try:
        yield
    except BrokenSideError as broken:
        if broken.error.game is None:
            raise
        pack, request = study.packs[broken.side], study.record.plan.request
        is_changed = pack is study.packs[-1] and not Path(pack.name).is_relative_to(study.folder.absolute())
        game = BrokenGame.of(pack, request.changes if is_changed else (), broken.error.game)
        raise InputError(*broken.problems, *save_runaway(game, study.folder)) from None


def _reopen(folder: Path, request: Request, open_sides: SidesOpener) -> StoredStudy:
    study = open_study(folder)
    began = study.record.plan.request
    if began.kind != request.kind:
        raise refusal(Place(f"--out {folder}"), f"The study here was begun with `workbench {began.kind}`. Use that.")
    check_same_study(study.record.plan, request, [pack.design for pack in study.packs], folder)
    if os.path.realpath(request.pack) != os.path.realpath(study.packs[0].name):  # its own copy needs no check
        _take_users_packs(study, open_sides(replace(began, pack=request.pack, other=request.other or began.other)))
    study.tidy()
    return study


def _take_users_packs(study: StoredStudy, packs: Sequence[Pack]) -> None:
    """In place of the study's copies, so that faults point into the user's files."""
    for pack, copy in zip(packs, study.packs, strict=True):
        if to_yaml(pack.tree) != to_yaml(copy.tree):
            raise refusal(
                Place(pack.name),
                f"This pack is not the same as when the study in {study.folder} began, so their games cannot be mixed. "
                f"To finish that study, give its own copy as the only pack: {study.packs[0].name}. "
                "Otherwise undo the edit, or name another folder with `--out`.",
            )
    study.packs = tuple(replace(pack, origin=copy.origin) for pack, copy in zip(packs, study.packs, strict=True))
