"""A run's games on their way to findings, whether they are being played or read back."""

from dataclasses import replace

from workbench.engine.contract import Design
from workbench.engine.measures import Measure, Question
from workbench.engine.outcome import Outcomes
from workbench.inputs.problems import Place, refusal
from workbench.runs.record import damaged
from workbench.runs.settings import Settings
from workbench.runs.stored import StoredRun
from workbench.stats.cells import CellFigures
from workbench.stats.line_ups import as_tested
from workbench.stats.precision import is_complete
from workbench.stats.tally import Tally
from workbench.stats.wording import listed
from workbench.tools.playtest.analysis import Analysis, analyse, is_usual


class RunTally:
    def __init__(self, design: Design, settings: Settings) -> None:
        asked_for = [cell for cell in settings.cells if not is_usual(settings) or set(cell.bots) == {"learned"}]
        self.design, self.settings, self.description = design, settings, as_tested(design, asked_for)
        self.tallies = [Tally(cell, len(design.roles), (), self.description.contest) for cell in settings.cells]
        self.complete = [False] * len(settings.cells)
        self._left_out: dict[str, None] = {}

    @property
    def games(self) -> list[int]:
        return [tally.games for tally in self.tallies]

    @property
    def digests(self) -> list[str]:
        return [tally.digest for tally in self.tallies]

    def add(self, number: int, outcomes: Outcomes) -> None:
        cell = self.settings.cells[number]
        if not self.tallies[number].games:
            questions = self._answerable(cell.players, outcomes)
            self.tallies[number] = Tally(cell, len(self.design.roles), questions, self.description.contest)
        self.tallies[number].add(outcomes)
        self.complete[number] = is_complete(self.tallies[number], self.description.has_deal)

    def figures(self, number: int) -> CellFigures:
        """Of one cell, exactly as the whole run's analysis will give them."""
        return analyse([self.tallies[number]], self.description, self.settings, self.design.tolerance).cells[0]

    def analysis(self, is_partial: bool) -> Analysis:
        titles = [f'"{title}"' for title in self._left_out]
        verb, pronoun = ("are", "they need") if titles[1:] else ("is", "it needs")
        notes = [f"{listed(titles)} {verb} left out, because this run did not record what {pronoun}."] if titles else []
        description = replace(self.description, caveats=(*self.description.caveats, *notes))
        played = [tally for tally in self.tallies if tally.games]
        return analyse(
            played, description, self.settings, self.design.tolerance, is_partial, bool(self.design.blind_spot())
        )

    def _answerable(self, players: int, outcomes: Outcomes) -> list[Question]:
        """A run from an earlier release lacks the counters that its game has gained since."""
        questions = []
        for question in self.design.questions(players):
            if question.needs_review and not outcomes.is_reviewed:
                self._left_out[question.question] = None
                continue
            kept = tuple(measure for measure in question.measures if _can_count(measure, outcomes))
            self._left_out |= dict.fromkeys(measure.title for measure in question.measures if measure not in kept)
            if kept:
                questions.append(replace(question, measures=kept))
        return questions


def _can_count(measure: Measure, outcomes: Outcomes) -> bool:
    try:
        measure.count(outcomes)
        for also in filter(None, (measure.among, measure.out_of)):
            also(outcomes)
    except KeyError:
        return False
    return True


class Interrupted(KeyboardInterrupt):
    """Ctrl-C, with what the games finished so far show."""

    def __init__(self, analysis: Analysis) -> None:
        self.analysis = analysis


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
