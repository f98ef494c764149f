"""What a tuning shows. The search only nominates: every verdict comes from fresh deals."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from workbench.engine.targets import Band, targets_of
from workbench.stats.estimates import RISK, Estimate
from workbench.stats.scorecards import Scorecard, is_share
from workbench.stats.targets import IN_POINTS, Judged, Standing, aims_of, overall, targets_as_json
from workbench.tools.studies import claims
from workbench.tools.studies.claims import Claim
from workbench.tools.studies.cross_check import EXPERT, key_at
from workbench.tools.studies.dials import Dial, Values, as_changes, change_size, read_dials
from workbench.tools.studies.differences import AVERAGE_UNIT
from workbench.tools.studies.health import Health, health_of
from workbench.tools.studies.results import Played, Results

ORIGINAL, SEARCH, CONFIRM, SETTLE, SECOND = "original", "search", "confirm", "settle", "second"
SHARE_UNIT = 0.03  # a miss by this many wins weighs as much as a miss by a tenth of an average


class Outcome(StrEnum):
    ALREADY_MET = "already_met"
    MET = "met"
    DEPENDS_ON_BOTS = "depends_on_bots"
    IMPROVED = "improved"
    NOTHING_BETTER = "nothing_better"
    UNFINISHED = "unfinished"


@dataclass(frozen=True)
class Tried:
    values: Values
    size: float  # of the change
    miss: float  # how far beyond the targets it is likely to reach when confirmed
    slack: float  # the room left at its tightest target; below 0 if it misses

    @property
    def loss(self) -> float:
        """Any candidate that looks good comes before any that does not. Among those, the smallest change wins."""
        return 1 + self.miss + self.size / 10 if self.miss else self.size


@dataclass(frozen=True)
class Finalist:
    values: Values  # none for the original
    size: float
    confirmed: list[Scorecard]
    second_opinion: list[Scorecard]
    corrected: list[Estimate | None]  # each target's figure in each cell, corrected for all the finalists
    comparisons: int  # that a miss is corrected for

    @property
    def judged(self) -> list[Judged]:
        return [each for card in self.confirmed for each in card.judged]

    @property
    def is_met(self) -> bool:
        return overall(self.judged) is Standing.MET

    @property
    def is_contradicted(self) -> bool:
        return overall(each for card in self.second_opinion for each in card.judged) is Standing.MISSED

    @property
    def is_hopeful(self) -> bool:
        """It looks on target, but the games are too few to show it."""
        return not (self.is_met or self.miss or self.is_contradicted)

    @property
    def miss(self) -> float:
        """Going by the figures alone, without their intervals."""
        figures = ((each, each.estimate.value) for each in self.judged if each.estimate)
        return sum(max(_overshoot(each.key, each.band, Estimate(at, at, at)), 0) for each, at in figures)


@dataclass(frozen=True)
class Tuning:
    dials: list[Dial]
    outcome: Outcome
    original: Finalist | None
    finalists: list[Finalist]
    best: Finalist | None  # the one to recommend
    tried: list[Tried]
    base: list[Played]  # the games of the recommended pack or, failing that, of the original
    health: Health  # of the same

    @property
    def near_miss(self) -> Finalist | None:
        """The smallest change that looks as if it meets the targets, and would be chosen if more games showed it."""
        is_met = self.best is not None and self.best.is_met and not self.best.is_contradicted
        hopeful = [
            each
            for each in self.finalists
            if each.is_hopeful and not (is_met and self.best and each.size >= self.best.size)
        ]
        return None if self.outcome is Outcome.ALREADY_MET else min(hopeful, key=lambda each: each.size, default=None)

    @property
    def advised(self) -> Values | None:
        """No values if it is the pack as it stands, and None if there is nothing to advise."""
        return self.best.values if self.best else () if self.outcome is Outcome.ALREADY_MET else None

    def changes(self, values: Values) -> list[str]:
        return as_changes(self.dials, values, if_new=True) if values else []

    def finalist_as_json(self, finalist: Finalist) -> dict[str, Any]:
        def cells(cards: list[Scorecard]) -> list[dict[str, Any]]:
            return [
                {"players": card.cell.players, "bots": list(card.cell.bots), "games": card.games}
                | {"targets": targets_as_json(card.judged)}
                for card in cards
            ]

        opinions = {"cells": cells(finalist.confirmed), "second_bot": cells(finalist.second_opinion)}
        return {"changes": self.changes(finalist.values), **opinions}


def tried(results: Results, dials: Sequence[Dial], values: Values) -> Tried | None:
    """Its intervals are narrowed to those that the confirming games will give."""
    overshoots = []
    for number, cell in enumerate(results.plan.cells):
        if not (played := results.games(number, (SEARCH, *values))):
            return None
        narrowing = math.sqrt(played.games / cell.games)
        for key, band in played.totals.applying(aims_of(results.packs[0])).items():
            if figure := played.totals.figure(key):
                low, high = (figure.value + (end - figure.value) * narrowing for end in (figure.low, figure.high))
                overshoots.append(_overshoot(key, band, Estimate(figure.value, low, high)))
            else:
                return None
    if not overshoots:
        return None
    return Tried(values, change_size(dials, values), sum(max(each, 0) for each in overshoots), -max(overshoots))


def _overshoot(key: str, band: Band, figure: Estimate) -> float:
    size = max(1.0, *(end for end in (band.low, band.high) if math.isfinite(end)))
    if key in IN_POINTS.values():  # its band stands for a few wins in 100
        return (figure.high - band.high) / band.high
    return max(figure.high - band.high, band.low - figure.low) / (SHARE_UNIT if is_share(key) else AVERAGE_UNIT * size)


def finalist(results: Results, dials: Sequence[Dial], stage: str, values: Values, among: int) -> Finalist | None:
    bands, cells = aims_of(results.packs[0]), range(len(results.plan.cells))
    comparisons = len(bands) * len(cells) * (among + 1)

    def played_in(*stage: str) -> list[Played]:
        return [played for number in cells if (played := results.games(number, (*stage, *values)))]

    def cards(trials: list[Played]) -> list[Scorecard]:
        return [Scorecard(each.cell, each.games, each.totals.judge(bands, comparisons, among)) for each in trials]

    if len(trials := played_in(stage)) < len(cells):
        return None
    corrected = [
        played.totals.figure(key, RISK / comparisons) for played in trials for key in played.totals.applying(bands)
    ]
    size = change_size(dials, values) if values else 0.0
    seconds = played_in(SECOND) + played_in(*key_at(EXPERT, (CONFIRM,)))
    return Finalist(values, size, cards(trials), cards(seconds), corrected, comparisons)


def claims_about(values: Values, found: Tuning, results: Results) -> list[Claim]:
    """That a finalist meets the targets, or fails to. With no values, that the pack as it stands does."""
    own = next(each for each in (found.original, *found.finalists) if each and each.values == values)
    key = (CONFIRM, *values) if values else (ORIGINAL,)
    subject, bands = "the tuned pack's result" if values else "the pack's result", aims_of(results.packs[0])
    return [
        claims.stands(subject, number, key, bands, overall(card.judged), own.comparisons)
        for number, card in enumerate(own.confirmed)
    ]


def tuning(results: Results, *, is_over: bool) -> Tuning:
    dials = read_dials(results.plan.request.vary, results.packs[0], ())
    named = [values for values in results.keys(CONFIRM) if values]
    chances = len(named) + 1  # one finalist may be given a second

    def latest(values: Values) -> Finalist | None:
        return finalist(results, dials, SETTLE, values, chances) or finalist(results, dials, CONFIRM, values, chances)

    original = latest(()) or finalist(results, dials, ORIGINAL, (), 1)
    finalists = list(filter(None, map(latest, named)))
    searched = [each for values in results.keys(SEARCH) if (each := tried(results, dials, values))]
    outcome, best = _choose(original, finalists) if original and is_over else (Outcome.UNFINISHED, None)
    key = (CONFIRM, *best.values) if best else (ORIGINAL,)
    base = [played for number in range(len(results.plan.cells)) if (played := results.games(number, key))]
    cells = range(len(base))
    seconds = [played for number in cells if best and (played := results.games(number, (SECOND, *best.values)))]
    originals = [results.games(number, (CONFIRM,)) if best else None for number in cells] + [None] * len(seconds)
    health = health_of(base + seconds, originals, targets_of(results.packs[0].tree), len(named) if best else 1)
    return Tuning(dials, outcome, original, finalists, best, searched, base, health)


def _choose(original: Finalist, finalists: list[Finalist]) -> tuple[Outcome, Finalist | None]:
    if original.is_met:
        return Outcome.ALREADY_MET, None
    if meeting := [each for each in finalists if each.is_met]:
        best = min(meeting, key=lambda each: (each.is_contradicted, each.size))
        return Outcome.DEPENDS_ON_BOTS if best.is_contradicted else Outcome.MET, best
    if closer := [each for each in finalists if _is_closer(each, original)]:
        return Outcome.IMPROVED, min(closer, key=lambda each: (each.miss, each.size))
    return Outcome.NOTHING_BETTER, None


def _is_closer(candidate: Finalist, original: Finalist) -> bool:
    """Surely nearer to some target, not surely further from any, and missing none that the original does not miss."""
    if [each.key for each in candidate.judged] != [each.key for each in original.judged]:
        return False
    is_nearer = False
    rows = zip(candidate.judged, original.judged, candidate.corrected, original.corrected, strict=True)
    for new, old, new_figure, old_figure in rows:
        if new_figure is None or old_figure is None:
            return False
        new_least, new_most = _distances(new.band, new_figure)
        old_least, old_most = _distances(old.band, old_figure)
        if new_least > old_most or (new.standing is Standing.MISSED and old.standing is not Standing.MISSED):
            return False
        is_nearer |= new_most < old_least
    return is_nearer


def _distances(band: Band, figure: Estimate) -> tuple[float, float]:
    """The least and the most by which the figure may be outside the band."""
    least = max(figure.low - band.high, band.low - figure.high, 0)
    return least, max(figure.high - band.high, band.low - figure.low, 0)
