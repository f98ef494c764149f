"""What an impact study shows."""

from dataclasses import asdict, dataclass, replace
from typing import Any

from workbench.engine.description import RulingInForce
from workbench.engine.probes import Prices, Rate, Restriction
from workbench.engine.targets import targets_of
from workbench.engine.variants import Subject
from workbench.stats.estimates import Estimate
from workbench.stats.paired import PairedFigure
from workbench.stats.scorecards import Scorecard
from workbench.stats.targets import Judged, Standing, targets_as_json
from workbench.tools.impact.components import Component, Switch, ranked_and_labelled
from workbench.tools.impact.head_starts import START, Pair, pairs, starting_share
from workbench.tools.impact.picks import Pick, weighed
from workbench.tools.impact.scope import Scope, is_role, scope_of
from workbench.tools.impact.worth import loss_in
from workbench.tools.studies.differences import (
    Difference,
    differences,
    games_changed,
    most_metrics,
    result_metric,
    role_games,
    role_share,
    surest,
)
from workbench.tools.studies.health import ROLES, Check, checks_of, is_new, troubles_in
from workbench.tools.studies.record import Key
from workbench.tools.studies.results import Played, Results

BASE, OFF, OUT, RULING, RESTRICTED, AGAIN = "base", "off", "out", "ruling", "restricted", "again"
SAME_BOTS = "same bots"  # a text is off, but its bots are the base's and have not learned that


@dataclass(frozen=True)
class Flip:
    ruling: RulingInForce
    answer: str
    switch: Switch  # this answer, minus the pack's
    meaning: str
    brought: list[Check]  # problems that only this answer has
    mended: list[Check]  # and that only the pack's has
    targets: list[Judged]  # those that one answer meets and the other misses, as they stand with this one

    @property
    def turns_a_verdict(self) -> bool:
        return bool(self.brought or self.mended or self.targets)


@dataclass(frozen=True)
class Price:
    rate: Rate
    by_id: dict[str, Estimate]
    overall: Estimate
    games: dict[str, int]  # in which each counted


@dataclass(frozen=True)
class Impact:
    """Of one cell."""

    number: int
    base: Played
    components: list[Component]  # greatest first
    flips: list[Flip]  # likewise
    options: list[tuple[Restriction, Difference]]  # the wins lost without each
    prices: list[Price]
    pairs: list[Pair]
    scorecard: Scorecard
    troubles: list[Check]
    scope: Scope
    picks: dict[str, Pick]  # by tag, if the bots learn

    def options_of(self, *, pieces: bool) -> list[tuple[Restriction, Difference]]:
        return [(each, worth) for each, worth in self.options if bool(each.noun) == pieces]

    def as_json(self) -> dict[str, Any]:
        return self.base.cell_as_json() | {
            "components": [each.as_json() for each in self.components],
            "rulings": [
                {"name": each.ruling.name, "value": each.answer} | each.switch.as_json() for each in self.flips
            ],
            "options": {
                each.tag: worth.as_json() | (self.picks[each.tag].as_json() if each.tag in self.picks else {})
                for each, worth in self.options
            },
            "prices": {
                price.rate.key: {
                    "all": asdict(price.overall),
                    "each": {id_: asdict(figure) for id_, figure in price.by_id.items()},
                }
                for price in self.prices
            },
            "pairs": [
                {
                    "ids": list(pair.ids),
                    "screened": asdict(pair.screened.estimate),
                    "fresh_seeds": pair.rechecked and asdict(pair.rechecked.estimate),
                    "confirmed": pair.is_confirmed,
                }
                for pair in self.pairs
            ],
            "targets": targets_as_json(self.scorecard.judged),
            "digest": self.base.tally.digest,
        }


def switch_key(subject: Subject) -> Key:
    """A component with no text to switch off is taken out instead."""
    return OFF if subject.texts else OUT, subject.section, subject.id


def picked(components: list[Component]) -> dict[Subject, set[str]]:
    """The effects that a report singles out as the greatest, which may owe that to luck."""
    picks: dict[Subject, set[str]] = {}
    if components and (sure := surest(components[0].effects)):
        picks[components[0].subject] = {sure[0].metric.key}
    gains = {each.subject: each.advantage for each in components if each.advantage and each.advantage.is_sure}
    for section in dict.fromkeys(subject.section for subject in gains):
        best = max((each for each in gains if each.section == section), key=lambda each: gains[each].measured.value)
        if gains[best].measured.value > 0:
            picks.setdefault(best, set()).add("advantage")
    return picks


def is_paired(played: Played) -> bool:
    """Whether a restricted player is set against the same deal unrestricted, and not against the rest of the table.

    Bots that have learned apart play other games from the same deal, so for them that would only add noise.
    """
    return not played.tally.has_rivals or (played.design.probes().pairs_restrictions and not played.cell.learns)


def impacts(results: Results) -> list[Impact]:
    reader = _Reader(results)
    return [impact for number in range(len(results.plan.cells)) if (impact := reader.impact(number))]


class _Reader:
    def __init__(self, results: Results) -> None:
        self.results, self.pack = results, results.packs[0]
        self.scopes = [scope_of(self.pack, cell, results.plan.request.only) for cell in results.plan.cells]
        self.subjects, self.probes = self.scopes[0].subjects, self.pack.design.probes()
        self.roles = {each for each in self.subjects if is_role(self.pack, each)}
        # Counted from the plan, so that a stopped study reads as the finished one will.
        cells, roles = results.plan.cells, 0 if results.plan.roles else len(self.pack.design.roles)
        contest = self.pack.design.describe().contest
        switches = sum(len(results.keys(stage)) for stage in (OFF, OUT, RULING))
        starts = {key[0] for key in results.keys(START)}
        judged_roles = min(roles, len(self.roles)) if results.plan.request.only else roles
        singles = 2 * (len(starts) + judged_roles) + len(results.keys(RESTRICTED))
        self.comparisons = max(
            sum(switches * most_metrics(cell.players, roles, contest) + singles for cell in cells), 1
        )
        self.candidates = len(cells) * max(sum(bool(each.texts) or each.id in starts for each in self.subjects), 1)
        self.candidates += len(cells) * len(results.keys(OUT))

    def impact(self, number: int) -> Impact | None:
        results, bands = self.results, targets_of(self.pack.tree)
        if not (base := results.games(number, (BASE,), with_counters=True)):
            return None
        found = [self._component(number, base, subject, ()) for subject in self.subjects]
        checks = checks_of(base, len(results.plan.cells))
        leans = {each: check.sign for each in self.roles if (check := checks.get(f"role:{each.id}"))}
        measured = [(replace(each, lean=leans.get(each.subject, 0)), share) for each, share in found if each.effects]
        components = ranked_and_labelled(measured, self.candidates)
        if fresh := results.games(number, (AGAIN, BASE)):
            greatest = picked(components)
            components = [self._rechecked(number, fresh, each, greatest.get(each.subject)) for each in components]
        flips = [
            flip
            for ruling in base.description.rulings
            for answer in ruling.alternatives
            if (flip := self._flip(base, ruling, answer, results.games(number, (RULING, ruling.name, answer))))
        ]
        flips.sort(key=lambda flip: max(each.size for each in flip.switch.differences.values()), reverse=True)
        options, picks = self._options(number, base)
        card = Scorecard(base.cell, base.games, base.totals.judge(bands, len(bands) * len(results.plan.cells)))
        prices = _prices(self.probes.prices, base) if self.probes.prices else []
        # Roles have their labels instead.
        troubles = [each for each in troubles_in(base, checks, bands) if each.kind != ROLES or not leans]
        combined, scope = pairs(results, number), self.scopes[number]
        return Impact(number, base, components, flips, options, prices, combined, card, troubles, scope, picks)

    def _options(self, number: int, base: Played) -> tuple[list[tuple[Restriction, Difference]], dict[str, Pick]]:
        def counted(restriction: Restriction) -> Played:
            played = self.results.games(number, (RESTRICTED, restriction.tag), with_counters=True)
            assert played is not None
            return played

        free = base if is_paired(base) else None
        losses = [
            (restriction, loss_in(played, free))
            for restriction in self.probes.restrictions
            if (played := self.results.games(number, (RESTRICTED, restriction.tag)))
        ]
        # A few trainings could prove nothing among hundreds of comparisons, so these are then a list of their own.
        own_list = len(self.results.keys(RESTRICTED)) * len(self.scopes)
        options = [
            (each, loss.as_difference(own_list if base.cell.learns else self.comparisons)) for each, loss in losses
        ]
        options.sort(key=lambda option: option[1].measured.value, reverse=True)
        # A few that the user chose are no guide to what is typical.
        has_labels = base.cell.learns and not self.results.plan.request.only and not self.results.is_partial
        return options, weighed(losses, counted, free, base.cell.players, len(self.scopes)) if has_labels else {}

    def _flip(self, base: Played, ruling: RulingInForce, answer: str, played: Played | None) -> Flip | None:
        """A verdict turns only if both answers show it. One that merely goes unproven may lack games."""
        if played is None or not (switch := self._switch(base, played)):
            return None
        trials, bands = len(self.results.plan.cells) * (len(self.results.keys(RULING)) + 1), targets_of(self.pack.tree)
        before, after = (checks_of(each, trials) for each in (base, played))
        brought = [each for each in troubles_in(played, after, bands) if is_new(each, before, switch.differences)]
        mended = [each for each in troubles_in(base, before, bands) if each.key in after and after[each.key].is_clear]
        old, new = (each.totals.judge(bands, trials * len(bands), trials * len(bands)) for each in (base, played))
        opposed = {Standing.MET, Standing.MISSED}
        targets = [now for was, now in zip(old, new, strict=True) if {was.standing, now.standing} == opposed]
        meaning = next(each.meaning for each in played.description.rulings if each.name == ruling.name)
        return Flip(ruling, answer, switch, meaning, brought, mended, targets)

    def _component(
        self, number: int, base: Played, subject: Subject, stage: Key
    ) -> tuple[Component, PairedFigure | None]:
        starts, share, advantage = self.probes.head_starts, None, None
        if subject in self.roles:
            share = role_share(base, subject.id) if base.tally.contest.judges_roles(base.cell.players) else None
        elif starts and starts.section == subject.section:
            share = starting_share(self.results, number, (*stage, START, subject.id))
        if share:
            who = "whoever " + ("plays it" if subject in self.roles else "starts with it")
            metric = result_metric(base, "advantage", who, base.design.tolerance)
            metric, even = (
                replace(metric, title=f"the {'wins' if metric.is_share else 'points'} of {who}"),
                metric.even or 0,
            )
            measured = share.minus(even).measured((-even, 1 - even)) if metric.is_share else share.measured()
            games = role_games(base, subject.id) if subject in self.roles else len(share.residuals)
            advantage = Difference(metric, measured, self.comparisons, even, share.value, games=games)
        switch = self._switch(self.results.games(number, (*stage, *switch_key(subject))), base)
        # Bots that have learned apart differ in nearly every game, so only the same bots can show that a text is idle.
        if switch and (twin := self.results.games(number, (*stage, SAME_BOTS, subject.section, subject.id))):
            changed, games = games_changed(twin, base)
            switch = replace(switch, changed=changed, games=games, worth=min(twin.worth, base.first(games).worth))
        return Component(subject, subject in self.roles, advantage, switch), share

    def _rechecked(self, number: int, fresh: Played, component: Component, keys: set[str] | None) -> Component:
        effects = self._component(number, fresh, component.subject, (AGAIN,))[0].effects if keys else {}
        return replace(component, again={key: each for key, each in effects.items() if keys and key in keys})

    def _switch(self, first: Played | None, second: Played | None) -> Switch | None:
        if first is None or second is None:
            return None
        changed, games = games_changed(first, second)
        worth = min(first.first(games).worth, second.first(games).worth)
        return Switch(differences(first, second, self.comparisons), changed, games, worth)


def _prices(prices: Prices, base: Played) -> list[Price]:
    found = []
    for rate in prices.rates:
        try:
            counts, per = rate.count(base.outcomes), rate.per(base.outcomes)
        except KeyError:  # a study from an earlier release lacks the counters that its game has gained since
            continue
        columns = {id_: (counts[:, row], per[:, row]) for row, id_ in enumerate(prices.ids) if per[:, row].any()}
        if columns:
            by_id = {id_: _ratio(rate, *column, base) for id_, column in columns.items()}
            games = {id_: int((own > 0).sum()) for id_, (_, own) in columns.items()}
            found.append(Price(rate, by_id, _ratio(rate, counts.sum(axis=1), per.sum(axis=1), base), games))
    return found


def _ratio(rate: Rate, counts: Any, per: Any, played: Played) -> Estimate:
    paired = PairedFigure.of_ratio(counts, per, played.worth, rate.is_share, played.trainings)
    return (paired.measured((0, 1)) if rate.is_share else paired.measured()).interval()
