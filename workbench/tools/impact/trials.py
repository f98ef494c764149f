"""Changes each component, ruling and kind of move in turn, and plays the same deals again."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import combinations
from math import ceil

from workbench.engine.packs import Pack
from workbench.engine.variants import Subject, with_ruling, with_tree, without_text
from workbench.inputs.nodes import with_value
from workbench.inputs.problems import InputError, Place, refusal
from workbench.runs.settings import Cell
from workbench.stats.line_ups import is_mixed
from workbench.tools.impact.analysis import (
    AGAIN,
    BASE,
    RESTRICTED,
    RULING,
    SAME_BOTS,
    Impact,
    impacts,
    picked,
    switch_key,
)
from workbench.tools.impact.head_starts import ALL_BLANKS, BLANK, RECHECK, SCREEN, START, hits
from workbench.tools.impact.headline_claims import claims_of
from workbench.tools.impact.price_trials import check_can_be_priced, find_price
from workbench.tools.impact.scope import Scope, check_names, distinct_subjects, is_role, scope_of
from workbench.tools.impact.swing_search import keep_swings
from workbench.tools.impact.swings import Twin, twins_of
from workbench.tools.impact.worth import denying
from workbench.tools.replay.playthrough import can_be_told
from workbench.tools.studies.record import Key, Plan
from workbench.tools.studies.trials import Trial, TrialRunner, check_fits, fresh_seed

# How many times `--games` these play.
BASE_FACTOR = 3  # a role plays in only some games
START_FACTOR = 2  # enough to show that a dead token is dead
RECHECK_FACTOR = 2
TWIN_GAMES = 500  # with the base's bots: enough to show that a text is idle, or to find a deal that turns on it


def prepare(plan: Plan, packs: Sequence[Pack]) -> None:
    pack, probes = packs[0], packs[0].design.probes()
    if mixed := next(filter(is_mixed, plan.cells), None):
        message = "This study needs players of equal skill, so that any gap is the game's doing. Name one bot."
        raise refusal(Place(f"--bots {','.join(mixed.bots)}"), message)
    if plan.request.price is not None:
        check_can_be_priced(plan, pack)
        return
    has_text = bool(probes.subjects) or any(subject.texts for subject in distinct_subjects(pack))
    if not (has_text or probes.head_starts or probes.restrictions or probes.prices or pack.design.describe().rulings):
        message = "This game has no components, rulings or kinds of move to switch off. Use `playtest` or `compare`."
        raise refusal(Place(pack.name), message)
    check_names(pack, plan.request.only)
    if plan.request.pairs and len(_pairable(pack, scope_of(pack, plan.cells[0], plan.request.only))) < 2:
        message = "Pairs need two kinds of token with text that a player could start with. Leave this option out."
        if probes.subjects:
            message = "This game has no way to hand a player two pieces to start with. Leave this option out."
        raise refusal(Place("--pairs"), message)


def conduct(runner: TrialRunner) -> None:
    if runner.plan.request.price is not None:
        find_price(runner)
    else:
        _measure(runner)
    runner.cross_check(claims_of)


def _measure(runner: TrialRunner) -> None:
    benches = [_Bench(runner, number, runner.plan.seed) for number in range(len(runner.plan.cells))]
    runner.play("Playing", [trial for bench in benches for trial in bench.everything()])
    seed, found = fresh_seed(runner.plan, AGAIN), impacts(runner.results)
    runner.play("Rechecking", [trial for each in found for trial in _Bench(runner, each.number, seed).rechecks(each)])
    for impact in found if can_be_told(runner.packs[0]) else ():
        twins = twins_of(impact, bool(runner.plan.request.only))
        runner.play("Finding examples", [benches[impact.number].shunning(twin) for twin in twins if twin.tag])
        keep_swings(runner.study, impact.number, twins)


def _pairable(pack: Pack, scope: Scope) -> list[str]:
    starts = pack.design.probes().head_starts
    return [each.id for each in scope.subjects if starts and each.section == starts.section and each.texts]


@dataclass(frozen=True)
class _Bench:
    """Makes the trials of one cell on one seed."""

    runner: TrialRunner
    number: int
    seed: int

    @property
    def _pack(self) -> Pack:
        return self.runner.packs[0]

    @property
    def _cell(self) -> Cell:
        return self.runner.plan.cells[self.number]

    @property
    def _twin_cell(self) -> Cell:
        return replace(self._cell, games=min(self._cell.games, TWIN_GAMES))

    def everything(self) -> Iterator[Trial]:
        pack, plan, cell, starts = self._pack, self.runner.plan, self._cell, self._pack.design.probes().head_starts
        scope = scope_of(pack, cell, plan.request.only)
        has_roles = (
            any(is_role(pack, subject) for subject in scope.subjects) if plan.request.only else pack.design.roles
        )
        base = self._base((), with_roles=bool(has_roles) and not plan.roles)
        yield base
        for subject in scope.subjects:
            if starts and subject.section == starts.section:
                yield from self._starts((START,), (subject.id,), START_FACTOR)
            # Every variant costs bots that learn a lesson, and passing a piece over says more than taking it out.
            elif not (subject.texts or is_role(pack, subject) or (cell.learns and scope.restriction_of(subject))):
                yield from [self._off((), subject)] if self._can_do_without(subject) else []
            if subject.texts and not (plan.roles and is_role(pack, subject) and subject.id not in plan.roles):
                yield (off := self._off((), subject))
                if cell.learns:
                    key, label = (
                        (SAME_BOTS, subject.section, subject.id),
                        f"{off.label}, which the bots have not learned",
                    )
                    yield replace(off, key=key, label=label, cell=self._twin_cell, taught_as=base.key)
        for ruling in scope.rulings:
            for answer in ruling.alternatives:
                key, label = (RULING, ruling.name, answer), f"with {ruling.name}: {answer}"
                yield Trial(self.number, key, label, partial(with_ruling, pack, ruling.name, answer), cell, self.seed)
        for restriction in scope.restrictions:
            restricted = denying(cell, [restriction.tag], counts_tags=cell.learns and bool(restriction.section))
            label = f"with a player who {restriction.handicap}"
            yield replace(base, key=(RESTRICTED, restriction.tag), label=label, cell=restricted)
        if plan.request.pairs:
            yield from self._pairs(SCREEN, list(combinations(_pairable(pack, scope), 2)), 1)

    def rechecks(self, impact: Impact) -> Iterator[Trial]:
        picks = picked(impact.components)
        if picks:
            yield self._base((AGAIN,), with_roles=any(is_role(self._pack, subject) for subject in picks))
        for subject, keys in picks.items():
            if "advantage" in keys and not is_role(self._pack, subject):
                yield from self._starts((AGAIN, START), (subject.id,), START_FACTOR)
            if keys - {"advantage"}:
                yield self._off((AGAIN,), subject)
        yield from self._pairs(RECHECK, [pair.ids for pair in hits(impact.pairs)], RECHECK_FACTOR)

    def shunning(self, twin: Twin) -> Trial:
        cell, label = replace(self._twin_cell, shunned=(twin.tag,)), f"with a player who passes over {twin.name}"
        label += ", which the bots have not learned" * cell.learns
        return Trial(self.number, twin.key, label, lambda: self._pack, cell, self.seed, taught_as=(BASE,))

    def _base(self, stage: Key, with_roles: bool) -> Trial:
        cell = replace(self._cell, games=self._cell.games * (BASE_FACTOR if with_roles else 1))
        if cell.learns and not self._pack.design.describe().contest.has_rivals(cell.players):
            cell = replace(cell, counts_tags=True)  # there is no rival to show how often a free player takes a piece
        return self.runner.as_it_stands(self.number, (*stage, BASE), cell, self.seed)

    def _off(self, stage: Key, subject: Subject) -> Trial:
        label = f"without the text of {subject.name}" if subject.texts else f"without {subject.name}"
        build = partial(without_text if subject.texts else _without, self._pack, subject)
        return Trial(self.number, (*stage, *switch_key(subject)), label, build, self._cell, self.seed)

    def _can_do_without(self, subject: Subject) -> bool:
        try:
            check_fits(_without(self._pack, subject), self._cell, self.runner.plan.roles)
        except InputError:
            return False
        return True

    def _pairs(self, stage: str, pairs: Sequence[tuple[str, str]], factor: int) -> Iterator[Trial]:
        singles = dict.fromkeys((id_, BLANK) for pair in pairs for id_ in pair)
        for ids in (*singles, *pairs):
            yield from self._starts((stage,), ids, factor)

    def _starts(self, stage: Key, ids: Sequence[str], factor: int) -> Iterator[Trial]:
        cell, teacher = self._cell, None
        deals = replace(cell, games=ceil(factor * cell.games / cell.players))
        if cell.learns:
            teacher, blanks = (
                (ALL_BLANKS, *stage),
                partial(_with_head_start, self._pack, cell.players, 0, [BLANK] * len(ids)),
            )
            yield Trial(self.number, teacher, "with every seat starting with blanks", blanks, deals, self.seed)
        for seat in range(cell.players):
            label = f"with seat {seat + 1} starting with {' and '.join(id_ or 'a blank' for id_ in ids)}"
            build = partial(_with_head_start, self._pack, cell.players, seat, ids)
            yield Trial(self.number, (*stage, *ids, str(seat + 1)), label, build, deals, self.seed, taught_as=teacher)


def _without(pack: Pack, subject: Subject) -> Pack:
    return with_tree(pack, with_value(pack.tree, (subject.section, subject.id), None))


def _with_head_start(pack: Pack, players: int, seat: int, ids: Sequence[str]) -> Pack:
    starts = pack.design.probes().head_starts
    assert starts is not None
    return with_tree(pack, starts.hand_out(pack.tree, players, seat, [id_ or None for id_ in ids]))
