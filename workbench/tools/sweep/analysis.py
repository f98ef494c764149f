"""What a sweep shows."""

from dataclasses import asdict, dataclass, replace
from itertools import product
from typing import Any

from workbench.engine.targets import targets_of
from workbench.runs.settings import Cell
from workbench.stats import wording
from workbench.stats.estimates import RISK, Estimate
from workbench.stats.scorecards import Scorecard, figure_name
from workbench.stats.targets import FIGURES, Judged, Standing, aims_of, overall, targets_as_json
from workbench.tools.studies import claims
from workbench.tools.studies.claims import Claim
from workbench.tools.studies.dials import Dial, Values, change_size, read_dials
from workbench.tools.studies.health import Check, Health, checks_of, gravest_first, health_of, troubles_in
from workbench.tools.studies.naming import dial_names
from workbench.tools.studies.results import Played, Results

POINT, CONFIRM = "point", "confirm"
ALIKE_UP_TO = 2  # times the gravity of the least troubled value's problems


@dataclass(frozen=True)
class Point:
    values: Values
    figures: dict[str, Estimate]
    corrected: dict[str, Estimate]  # for every figure at every point
    judged: list[Judged]
    digest: str
    troubles: list[Check]


@dataclass(frozen=True)
class Curve:
    """One cell's points."""

    cell: Cell
    points: list[Point]

    @property
    def keys(self) -> list[str]:
        return list(dict.fromkeys(key for point in self.points for key in point.figures))

    def extremes(self, key: str) -> tuple[Point, Point] | None:
        """The lowest and highest, if they surely differ."""
        return _extremes(self.points, key)

    def depends(self, key: str, dial: int) -> bool:
        """Whether the figure surely differs between two points that differ in this dial alone."""
        lines: dict[Values, list[Point]] = {}
        for point in self.points:
            lines.setdefault(point.values[:dial] + point.values[dial + 1 :], []).append(point)
        return any(_extremes(line, key) for line in lines.values())


def _extremes(points: list[Point], key: str) -> tuple[Point, Point] | None:
    if not (points := [point for point in points if key in point.figures]):
        return None
    lowest = min(points, key=lambda each: each.corrected[key].high)
    highest = max(points, key=lambda each: each.corrected[key].low)
    return (lowest, highest) if lowest.corrected[key].is_apart_from(highest.corrected[key]) else None


@dataclass(frozen=True)
class Confirmation:
    """The best value on fresh deals, beside the pack as it stands."""

    cards: list[Scorecard]
    health: Health

    @property
    def standing(self) -> Standing:
        return overall(each for card in self.cards for each in card.judged)


@dataclass(frozen=True)
class Sweep:
    dials: list[Dial]
    names: list[str]  # of the dials, in English
    curves: list[Curve]
    standings: dict[Values, Standing]  # in all cells together; unclear if some cell lacks the point
    worst: list[Played]  # the trials that cast most doubt on the rest
    best: Values | None = None  # of those that meet the targets
    confirmation: Confirmation | None = None  # a study that was stopped, or is from the first release, has none

    @property
    def has_aims(self) -> bool:
        return any(point.judged for curve in self.curves for point in curve.points)

    def at(self, standing: Standing) -> list[Values]:
        return [values for values, found in self.standings.items() if found is standing]

    def settings(self, values: Values) -> list[str]:
        return [f"{name} at {value}" for name, value in zip(self.names, values, strict=True)]

    def points_at(self, values: Values) -> list[Point]:
        return [point for curve in self.curves for point in curve.points if point.values == values]

    def troubles_at(self, values: Values) -> list[Check]:
        return gravest_first(each for point in self.points_at(values) for each in point.troubles)

    @property
    def soundest(self) -> list[Values]:
        """The values that meet the targets, without those that have much graver problems than the rest."""
        gravity = {
            values: max((each.gravity for each in self.troubles_at(values)), default=0)
            for values in self.at(Standing.MET)
        }
        least = min(gravity.values(), default=0)
        return [values for values, own in gravity.items() if own <= ALIKE_UP_TO * least]

    def as_json(self) -> dict[str, Any]:
        def named(values: Values) -> dict[str, str]:
            return {dial.path: value for dial, value in zip(self.dials, values, strict=True)}

        def point_as_json(point: Point) -> dict[str, Any]:
            figures = {key: asdict(figure) for key, figure in point.figures.items()}
            return {
                "values": named(point.values),
                **figures,
                "targets": targets_as_json(point.judged),
                "digest": point.digest,
            }

        fresh = self.confirmation and self.confirmation.standing
        refuted = self.best if fresh is Standing.MISSED else None
        return {
            "meets_targets": [named(values) for values in self.at(Standing.MET) if values != refuted],
            "best": self.best and {"values": named(self.best), "fresh_seeds": fresh and fresh.value},
            "cells": [
                {"players": curve.cell.players, "bots": list(curve.cell.bots), "games": curve.cell.games}
                | {"points": list(map(point_as_json, curve.points))}
                for curve in self.curves
            ],
        }


def sweep(results: Results) -> Sweep:
    plan, bands, targets = results.plan, aims_of(results.packs[0]), targets_of(results.packs[0].tree)
    dials = read_dials(plan.request.vary, results.packs[0], ())
    grid = list(product(*(dial.values for dial in dials)))
    trials, curves = len(grid) * len(plan.cells), []
    worst: list[Played] = []
    for number, cell in enumerate(plan.cells):
        points = []
        for values in grid:
            if played := results.games(number, (POINT, *values)):
                judged = played.totals.judge(bands, trials * len(bands), candidates=len(grid))
                corrected = played.figures(RISK / (trials * max(len(FIGURES), len(played.totals.keys))))
                troubles = troubles_in(played, checks_of(played, trials), targets)
                points.append(Point(values, played.figures(), corrected, judged, played.tally.digest, troubles))
                rivals = [*worst, played]
                worst = [min(rivals, key=lambda each: each.worth), max(rivals, key=lambda each: each.unfinished)]
        if points:
            curves.append(Curve(cell, points))
    standings = {}
    for values in grid:
        if found := [point for curve in curves for point in curve.points if point.values == values]:
            judged = [each for point in found for each in point.judged]
            standing = overall(judged) if judged else Standing.UNCLEAR  # with nothing to aim for, no value is best
            is_whole = len(found) == len(plan.cells) or standing is Standing.MISSED
            standings[values] = standing if is_whole else Standing.UNCLEAR
    whole = Sweep(dials, dial_names(dials, results.packs[0]), curves, standings, worst)
    chosen = [values for values in results.keys(CONFIRM) if values in standings] or whole.soundest
    best = min(chosen, key=lambda values: change_size(dials, values), default=None)
    return replace(whole, best=best, confirmation=_confirmation(results, best) if best else None)


def claims_of(found: Sweep, results: Results) -> list[Claim]:
    """That the best value meets the targets or, failing that, the first thing that the sweep is shown to move."""
    cells, pack = results.plan.cells, results.packs[0]
    if found.best and found.confirmation and found.confirmation.standing is Standing.MET:
        bands, key = aims_of(pack), (CONFIRM, *found.best)
        subject = f"the result with {wording.listed(found.settings(found.best))}"
        return [
            claims.stands(subject, number, key, bands, Standing.MET, len(bands) * len(cells))
            for number in range(len(cells))
        ]
    for curve in found.curves:
        for figure in curve.keys:
            if extremes := curve.extremes(figure):
                low, high = ((POINT, *each.values) for each in extremes)
                name = figure_name(figure, pack.design.describe().role_noun)
                subject = f"the higher {name} with {wording.listed(found.settings(extremes[1].values))}"
                return [claims.is_higher(subject, cells.index(curve.cell), (low, high), figure)]
    return []


def _confirmation(results: Results, best: Values) -> Confirmation | None:
    bands, cells = aims_of(results.packs[0]), range(len(results.plan.cells))
    trials = [played for number in cells if (played := results.games(number, (CONFIRM, *best)))]
    if len(trials) < len(cells):
        return None
    cards = [Scorecard(each.cell, each.games, each.totals.judge(bands, len(bands) * len(cells))) for each in trials]
    originals = [results.games(number, (CONFIRM,)) for number in cells]
    return Confirmation(cards, health_of(trials, originals, targets_of(results.packs[0].tree)))
