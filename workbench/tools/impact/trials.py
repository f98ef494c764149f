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
from workbench.stats.line_ups import is_mixed
from workbench.tools.impact.analysis import (
    AGAIN,
    BASE,
    RESTRICTED,
    RULING,
    Impact,
    distinct_subjects,
    impacts,
    is_role,
    picked,
    switch_key,
)
from workbench.tools.impact.head_starts import BLANK, RECHECK, SCREEN, START, hits
from workbench.tools.studies.record import Key, Plan
from workbench.tools.studies.trials import Trial, TrialRunner, check_fits, fresh_seed

# How many times `--games` these play.
BASE_FACTOR = 3  # a role plays in only some games
START_FACTOR = 2  # enough to show that a dead token is dead
RECHECK_FACTOR = 2


def prepare(plan: Plan, packs: Sequence[Pack]) -> None:
    pack, probes = packs[0], packs[0].design.probes()
    if mixed := next(filter(is_mixed, plan.cells), None):
        message = "This study needs players of equal skill, so that any gap is the game's doing. Name one bot."
        raise refusal(Place(f"--bots {','.join(mixed.bots)}"), message)
    has_text = bool(probes.subjects) or any(subject.texts for subject in distinct_subjects(pack))
    if not (has_text or probes.head_starts or probes.restrictions or probes.prices or pack.design.describe().rulings):
        message = "This game has no components, rulings or kinds of move to switch off. Use `playtest` or `compare`."
        raise refusal(Place(pack.name), message)
    if plan.request.pairs and len(_pairable(pack)) < 2:
        message = "Pairs need two kinds of token with text that a player could start with. Leave this option out."
        if probes.subjects:
            message = "This game has no way to hand a player two pieces to start with. Leave this option out."
        raise refusal(Place("--pairs"), message)


def conduct(runner: TrialRunner) -> None:
    benches = [_Bench(runner, number, runner.plan.seed) for number in range(len(runner.plan.cells))]
    runner.play("Playing", [trial for bench in benches for trial in bench.everything()])
    seed = fresh_seed(runner.plan, AGAIN)
    rechecks = [trial for each in impacts(runner.results) for trial in _Bench(runner, each.number, seed).rechecks(each)]
    runner.play("Rechecking", rechecks)


def _pairable(pack: Pack) -> list[str]:
    starts = pack.design.probes().head_starts
    return [each.id for each in distinct_subjects(pack) if starts and each.section == starts.section and each.texts]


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
    def _games(self) -> int:
        return self.runner.plan.cells[self.number].games

    def everything(self) -> Iterator[Trial]:
        pack, plan, starts = self._pack, self.runner.plan, self._pack.design.probes().head_starts
        base = self._base((), with_roles=bool(pack.design.roles) and not plan.roles)
        yield base
        for subject in distinct_subjects(pack):
            if starts and subject.section == starts.section:
                yield from self._starts((START,), (subject.id,), START_FACTOR)
            elif not subject.texts and not is_role(pack, subject) and self._can_do_without(subject):
                yield self._off((), subject)
            if subject.texts and not (plan.roles and is_role(pack, subject) and subject.id not in plan.roles):
                yield self._off((), subject)
        cell = plan.cells[self.number]
        for ruling in pack.design.describe().rulings:
            for answer in ruling.alternatives:
                key, label = (RULING, ruling.name, answer), f"with {ruling.name}: {answer}"
                yield Trial(self.number, key, label, partial(with_ruling, pack, ruling.name, answer), cell, self.seed)
        for restriction in pack.design.probes().restrictions:
            rotations = ceil(cell.games / cell.players) * cell.players
            restricted = replace(cell, games=rotations, forbidden=(restriction.tag,), plans_within_limits=True)
            label = f"with a player who {restriction.handicap}"
            yield replace(base, key=(RESTRICTED, restriction.tag), label=label, cell=restricted)
        if plan.request.pairs:
            yield from self._pairs(SCREEN, list(combinations(_pairable(pack), 2)), 1)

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

    def _base(self, stage: Key, with_roles: bool) -> Trial:
        cell = replace(self.runner.plan.cells[self.number], games=self._games * (BASE_FACTOR if with_roles else 1))
        return self.runner.as_it_stands(self.number, (*stage, BASE), cell, self.seed)

    def _off(self, stage: Key, subject: Subject) -> Trial:
        label = f"without the text of {subject.name}" if subject.texts else f"without {subject.name}"
        build = partial(without_text if subject.texts else _without, self._pack, subject)
        key, cell = (*stage, *switch_key(subject)), self.runner.plan.cells[self.number]
        return Trial(self.number, key, label, build, cell, self.seed)

    def _can_do_without(self, subject: Subject) -> bool:
        try:
            check_fits(_without(self._pack, subject), self.runner.plan.cells[self.number], self.runner.plan.roles)
        except InputError:
            return False
        return True

    def _pairs(self, stage: str, pairs: Sequence[tuple[str, str]], factor: int) -> Iterator[Trial]:
        singles = dict.fromkeys((id_, BLANK) for pair in pairs for id_ in pair)
        for ids in (*singles, *pairs):
            yield from self._starts((stage,), ids, factor)

    def _starts(self, stage: Key, ids: Sequence[str], factor: int) -> Iterator[Trial]:
        cell = self.runner.plan.cells[self.number]
        deals = replace(cell, games=ceil(factor * cell.games / cell.players))
        for seat in range(cell.players):
            label = f"with seat {seat + 1} starting with {' and '.join(id_ or 'a blank' for id_ in ids)}"
            build = partial(_with_head_start, self._pack, cell.players, seat, ids)
            yield Trial(self.number, (*stage, *ids, str(seat + 1)), label, build, deals, self.seed)


def _without(pack: Pack, subject: Subject) -> Pack:
    return with_tree(pack, with_value(pack.tree, (subject.section, subject.id), None))


def _with_head_start(pack: Pack, players: int, seat: int, ids: Sequence[str]) -> Pack:
    starts = pack.design.probes().head_starts
    assert starts is not None
    return with_tree(pack, starts.hand_out(pack.tree, players, seat, [id_ or None for id_ in ids]))
