"""Watches the bots, trains a challenger, and then tests on fresh deals whatever went with winning."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from workbench.bots.catalogue import Strategy, skill_of
from workbench.engine.contract import Design, SelfPlayingDesign
from workbench.engine.packs import Pack
from workbench.inputs.problems import Place, refusal
from workbench.runs.settings import Cell
from workbench.stats import wording
from workbench.stats.line_ups import is_mixed
from workbench.tools.strategies.analysis import (
    AGAIN,
    AT_RANDOM,
    CHALLENGE,
    DENIED,
    USUAL,
    Reader,
    Test,
    steered_key,
    ways_to_steer,
)
from workbench.tools.strategies.deeds import deed_names, pieces_in
from workbench.tools.strategies.screen import Suspect, suspects_in
from workbench.tools.studies.record import Key, Plan
from workbench.tools.studies.trials import Trial, TrialRunner, fresh_seed

# How many times `--games` these play. A pair comes together in only some games.
WATCHING_FACTOR, RANDOM_FACTOR = 2, 4


def prepare(plan: Plan, packs: Sequence[Pack]) -> None:
    design = packs[0].design
    for cell in plan.cells:
        place = Place(f"--bots {','.join(dict.fromkeys(cell.bots))}")
        if is_mixed(cell):
            raise refusal(
                place, "This study needs players of equal skill, and brings its own challenger. Name one bot."
            )
        if skill_of(cell.bots[0])[0] is Strategy.CHALLENGER:
            raise refusal(place, "This study brings its own challenger. Name the bot that it is to beat: `learned`.")
        if isinstance(design, SelfPlayingDesign) or not (challenger_of(design, cell) or pieces_in(design)):
            lack = "This game has no cards or pieces to choose among"
            if "learned" not in design.bots:
                raise refusal(Place(packs[0].name), f"{lack}, and no bots that learn. Use `playtest` or `compare`.")
            if not design.describe().contest.has_rivals(cell.players):
                raise refusal(Place(packs[0].name), f"{lack}, and no rivals to beat. Use `playtest` or `impact`.")
            raise refusal(place, f"{lack}, so only a bot that learns can search it. Use `--bots learned`.")


def challenger_of(design: Design, cell: Cell) -> str | None:
    """The bot that learns to beat this cell's, if there is one."""
    if skill_of(cell.bots[0])[0] is Strategy.LEARNED and design.describe().contest.has_rivals(cell.players):
        return cell.bots[0].replace("learned", "challenger")
    return None


def conduct(runner: TrialRunner) -> None:
    plan = runner.plan
    numbers, seed = range(len(plan.cells)), fresh_seed(plan, AGAIN)
    runner.play("Watching", [trial for number in numbers for trial in _Bench(runner, number, plan.seed).watching()])
    reader = Reader(runner.results)
    for number in numbers if reader.pieces else ():
        bench = _Bench(runner, number, seed)
        pairs, singles = suspects_in(reader.samples(number), reader.pieces)
        explained = {tag for test in bench.put_to_test(pairs) if test.may_dominate for tag in test.suspect}
        bench.put_to_test([each for each in singles if explained.isdisjoint(each)])


class _Bench:
    """Makes the trials of one cell on one seed."""

    def __init__(self, runner: TrialRunner, number: int, seed: int) -> None:
        self._runner, self._number, self._seed = runner, number, seed
        self._design, self._cell = runner.packs[0].design, runner.plan.cells[number]
        self._names = deed_names(self._design)

    def watching(self) -> Iterator[Trial]:
        cell, games = self._cell, WATCHING_FACTOR * self._cell.games
        # The key lists the tags, so that the counts can still be read after a release has added some.
        yield self._trial((USUAL, *self._design.engine().move_tags), "as it stands", games=games)
        if pieces_in(self._design) and not cell.is_random:
            bots = ("random",) * cell.players
            yield self._trial((AT_RANDOM,), "with random bots", bots=bots, games=RANDOM_FACTOR * cell.games)
        if challenger := challenger_of(self._design, cell):
            yield self._trial((CHALLENGE,), "with a challenger", bots=(challenger, *cell.bots[1:]), games=games)

    def put_to_test(self, suspects: Sequence[Suspect]) -> list[Test]:
        """Steering costs no learning, so only what survives it is denied to a bot that learns to do without."""
        self._runner.play("Testing", list(self._steered(suspects)))
        tests = Reader(self._runner.results).tests(self._number)
        self._runner.play("Rechecking", [self._denial(each.suspect) for each in tests if each.may_dominate])
        return Reader(self._runner.results).tests(self._number)

    def _steered(self, suspects: Sequence[Suspect]) -> Iterator[Trial]:
        if suspects:
            yield self._trial((AGAIN,), "as it stands, on fresh deals")
        for suspect in suspects:
            for sought in ways_to_steer(suspect):
                shunned = tuple(tag for tag in suspect if tag not in sought)
                aims = [f"{verb} {self._named(tags)}" for verb, tags in (("seeks", sought), ("shuns", shunned)) if tags]
                label = f"with a player who {', and '.join(aims)}"
                yield self._trial(steered_key(suspect, sought), label, sought=sought, shunned=shunned)

    def _denial(self, suspect: Suspect) -> Trial:
        label = f"with a player who plans to do without {self._named(suspect)}"
        return self._trial((DENIED, *suspect), label, forbidden=suspect, plans_within_limits=True)

    def _named(self, tags: Sequence[str]) -> str:
        return wording.listed([self._names[tag] for tag in tags])

    def _trial(self, key: Key, label: str, **changes: Any) -> Trial:
        cell = replace(self._cell, counts_tags=True, **changes)
        return replace(self._runner.as_it_stands(self._number, key, cell, self._seed), label=label)
