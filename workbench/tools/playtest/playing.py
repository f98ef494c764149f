"""A playtest: play the games, store them, and work out what they show."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from workbench.engine.packs import Pack
from workbench.inputs.problems import InputError
from workbench.runs.folder import clear_weights, clear_work
from workbench.runs.reproduce import check_reproduces
from workbench.runs.schedule import play_run, start_workers
from workbench.runs.settings import Settings
from workbench.runs.stopping import ResumableError, uninterrupted
from workbench.runs.store import RunWriter, begin_run
from workbench.runs.stored import StoredRun
from workbench.runs.workers import Workers
from workbench.tools.playtest.analysis import Analysis
from workbench.tools.playtest.tallying import Interrupted, RunTally
from workbench.tools.replay.bots import keep_highlights
from workbench.tools.replay.highlights import Highlights

Watcher = Callable[[RunTally, int], None]  # told whenever games have been added to a cell, and to which


def run_playtest(pack: Pack, settings: Settings, folder: Path, jobs: int | None = None) -> Analysis:
    """A new run, in a folder that exists."""
    return play_out(begin_run(folder, pack, settings), pack, jobs)


def play_out(
    run: StoredRun,
    pack: Pack,
    jobs: int | None,
    cluster: str | None = None,
    watch: Watcher = lambda *_: None,
    watch_learning: Callable[[float, float], None] | None = None,
) -> Analysis:
    """Play what an unfinished run lacks. `pack` is the user's copy of the run's, so that faults point into it."""
    try:
        with start_workers(jobs, cluster, watch_learning) as workers:
            if not run.is_new:
                check_reproduces(run, pack, workers)
            return _play(run, pack, workers, watch)
    except InputError as error:
        if run.is_new and not isinstance(error, ResumableError):
            clear_work(run.folder)  # such as for an effect that ran away: the games before it are no result
            clear_weights(run.folder)
        raise


def _play(run: StoredRun, pack: Pack, workers: Workers, watch: Watcher) -> Analysis:
    tally = RunTally(pack.design, run.settings)
    highlights = Highlights(run.settings.cells, tally.description.contest)
    with closing(RunWriter(run, workers.is_one_core)) as writer:
        for cell, outcomes in writer.take_over():
            tally.add(cell, outcomes)
            highlights.add(cell, outcomes)
            watch(tally, cell)
        try:
            with closing(
                play_run(pack, run.settings, workers, tally.games, tally.complete.__getitem__, run.folder)
            ) as chunks:
                for chunk, outcomes in chunks:
                    with uninterrupted():
                        tally.add(chunk.cell, outcomes)
                        highlights.add(chunk.cell, outcomes)
                        writer.add(chunk.cell, outcomes)
                    watch(tally, chunk.cell)
        except KeyboardInterrupt:
            if not any(tally.games):
                raise
            if not all(tally.complete):
                raise Interrupted(tally.analysis(is_partial=True)) from None
        keep_highlights(run, pack, highlights, tally.digests)
        with uninterrupted():
            writer.finish(tally.digests)
    return tally.analysis(is_partial=False)
