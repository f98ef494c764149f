"""A study's games as its analysis sees them, read from its folder whether it has just been played or not."""

from dataclasses import replace

from workbench.analysis.studies.results import Played, Results, joined
from workbench.runs.record import damaged
from workbench.runs.study_record import Key
from workbench.runs.study_store import StoredStudy


class StoredResults(Results):
    def __init__(self, study: StoredStudy) -> None:
        record, self._study = study.record, study
        super().__init__(record.plan, study.packs, record.trials, is_partial=not record.is_finished)
        self._numbers = {(trial.cell, trial.key): number for number, trial in enumerate(record.trials)}

    def games(self, cell: int, key: Key, *, with_counters: bool = False, even_if_cut: bool = False) -> Played | None:
        number = self._numbers.get((cell, key))
        run = None if number is None or self.trials[number].fault else self._study.run(number)
        if run is None or not (run.is_finished or even_if_cut):
            return None
        batches = [games if with_counters else replace(games, counters={}) for _, games in run.games()]
        played = Played(run.settings.cells[0], joined(batches), run.pack.design, self.plan.roles) if batches else None
        if run.is_finished and (played is None or (played.tally.digest,) != run.record.digests):
            raise damaged(run.games_file, "its games are not the ones that the run played")
        return played
