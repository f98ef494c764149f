"""What a playtest does, for the command or from Python: begin or reopen its folder, and reach its findings."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from workbench.engine.faults import BrokenGameError
from workbench.engine.packs import Pack
from workbench.engine.targets import targets_of
from workbench.inputs.problems import InputError, Place, refusal
from workbench.runs.folder import clear_work, holds_run, locked, make_folder
from workbench.runs.request import check_same_run, plan_run
from workbench.runs.settings import Options
from workbench.runs.store import begin_run
from workbench.runs.stored import StoredRun, open_run
from workbench.tools.playtest.analysis import Analysis, with_targets
from workbench.tools.playtest.real_tables import Asked, find_results
from workbench.tools.playtest.tallying import RunTally, analyse_stored
from workbench.tools.replay.repeats import with_repeats

if TYPE_CHECKING:
    from workbench.tools.tables.games import Results

PackOpener = Callable[[str, Sequence[str]], Pack]  # given its name and changes


@contextmanager
def claim_run(
    pack_name: str,
    changes: Sequence[str],
    options: Options,
    out: Path | None,
    resume: bool,
    open_pack: PackOpener,
    asked: Asked,
) -> Iterator[tuple[StoredRun, Pack, "Results | None"]]:
    """A new run or, with `resume`, the one in `out`; the user's own pack; and people's results.

    The folder is locked meanwhile.
    """
    if resume and out is None:
        raise refusal(Place("--resume"), "Name the folder of the run to finish, with `--out`.")
    if resume and out and holds_run(out):
        with locked(out):
            run, pack = _reopen(out, pack_name, changes, options, open_pack)
            yield run, pack, find_results(asked, pack, out, pack_name)
        return
    pack = open_pack(pack_name, changes)
    settings = plan_run(pack, changes, options)
    results = find_results(asked, pack, None, pack_name)
    folder = make_folder(out, pack.name)
    with locked(folder):
        yield begin_run(folder, pack, settings), pack, results


def finish_run(
    run: StoredRun,
    pack: Pack,
    jobs: int | None,
    cluster: str | None,
    watch: Callable[[RunTally, int], None] = lambda *_: None,
    watch_learning: Callable[[float, float], None] | None = None,
) -> Analysis:
    """Play whatever the run lacks. Ctrl-C raises `Interrupted` if there are games to show."""
    if run.is_finished:
        analysis = analyse_stored(run)
        clear_work(run.folder)  # which a kill at the last moment leaves behind
    else:
        from workbench.tools.playtest.playing import play_out  # which loads Numba

        analysis = play_out(run, pack, jobs, cluster, watch, watch_learning)
    analysis = replace(analysis, answers=with_repeats(analysis.answers, run.folder))
    return with_targets(analysis, targets_of(pack.tree))


@contextmanager
def saving_broken_game(run: StoredRun, pack: Pack) -> Iterator[None]:
    """A game in which an effect runs away is left in the run's folder, as a worked example."""
    try:
        yield
    except BrokenGameError as error:
        from workbench.tools.example_writing import BrokenGame, save_runaway

        if error.game is None:
            raise
        game = BrokenGame.of(pack, run.settings.changes, error.game)
        raise InputError(*error.problems, *save_runaway(game, run.folder)) from None


def _reopen(
    folder: Path, pack_name: str, changes: Sequence[str], options: Options, open_pack: PackOpener
) -> tuple[StoredRun, Pack]:
    run = open_run(folder)
    is_own_copy = os.path.realpath(pack_name) == os.path.realpath(run.pack.name)  # which has the changes in it
    changes = changes or run.settings.changes
    pack = open_pack(pack_name, () if is_own_copy and tuple(changes) == run.settings.changes else changes)
    check_same_run(run, pack, changes, options)
    return run, replace(pack, origin=run.pack.origin)
