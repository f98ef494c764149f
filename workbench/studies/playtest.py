"""A playtest: play the games, store them, and work out what they show."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from workbench.analysis.playtest import Analysis
from workbench.packs.pack import Pack
from workbench.reading.problems import InputError
from workbench.replay.choosing import Scout
from workbench.replay.keeping import keep_telling_games
from workbench.runs.reproduce import check_reproduces
from workbench.runs.schedule import hire, play_run
from workbench.runs.settings import Settings
from workbench.runs.stopping import Setback, uninterrupted
from workbench.runs.store import RunWriter, begin_run, discard_run
from workbench.runs.stored import StoredRun
from workbench.runs.workforce import Workforce
from workbench.studies.interrupted import Interrupted
from workbench.studies.tallying import RunTally

Watcher = Callable[[RunTally, int], None]  # told whenever games have been added to a cell, and to which


def run_playtest(pack: Pack, settings: Settings, folder: Path, jobs: int | None = None) -> Analysis:
    """A new run, in a folder that exists."""
    return play_out(begin_run(folder, pack, settings), pack, jobs)


def play_out(
    run: StoredRun, pack: Pack, jobs: int | None, cluster: str | None = None, watch: Watcher = lambda *_: None
) -> Analysis:
    """Play what an unfinished run lacks. `pack` is the user's copy of the run's, so that faults point into it."""
    try:
        with hire(jobs, cluster) as workforce:
            if not run.is_new:
                check_reproduces(run, pack, workforce)
            return _play(run, pack, workforce, watch)
    except InputError as error:
        if run.is_new and not isinstance(error, Setback):
            discard_run(run)  # such as for an effect that ran away: the games before it are no result
        raise


def _play(run: StoredRun, pack: Pack, workforce: Workforce, watch: Watcher) -> Analysis:
    tally, scout = RunTally(pack.design, run.settings), Scout(run.settings.cells)
    with closing(RunWriter(run, workforce.is_one_core)) as writer:
        for cell, outcomes in writer.take_over():
            tally.add(cell, outcomes)
            scout.add(cell, outcomes)
            watch(tally, cell)
        try:
            with closing(play_run(pack, run.settings, workforce, tally.games, tally.complete.__getitem__)) as chunks:
                for chunk, outcomes in chunks:
                    with uninterrupted():
                        tally.add(chunk.cell, outcomes)
                        scout.add(chunk.cell, outcomes)
                        writer.add(chunk.cell, outcomes)
                    watch(tally, chunk.cell)
        except KeyboardInterrupt:
            if not any(tally.games):
                raise
            if not all(tally.complete):
                raise Interrupted(tally.analysis(is_partial=True)) from None
        keep_telling_games(run, pack, scout, tally.digests)
        with uninterrupted():
            writer.finish(tally.digests)
    return tally.analysis(is_partial=False)
