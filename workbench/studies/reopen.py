"""The findings of a stored run, without playing."""

from workbench.analysis.playtest import Analysis
from workbench.reading.problems import Place, refusal
from workbench.runs.record import damaged
from workbench.runs.stored import StoredRun
from workbench.studies.tallying import RunTally


def analyse_stored(run: StoredRun) -> Analysis:
    tally = RunTally(run.pack.design, run.settings)
    for cell, outcomes in run.games():
        tally.add(cell, outcomes)
    if run.is_finished and tuple(tally.digests) != run.record.digests:
        raise damaged(run.games_file, "its games are not the ones that the run played")
    if not any(tally.games):
        message = "This run was stopped before any game was finished. Play it with `workbench playtest` and `--resume`."
        raise refusal(Place(str(run.folder)), message)
    return tally.analysis(is_partial=not (run.is_finished or all(tally.complete)))
