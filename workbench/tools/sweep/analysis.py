"""What a sweep shows."""

from dataclasses import asdict, dataclass
from itertools import product
from typing import Any

from workbench.runs.settings import Cell
from workbench.stats.estimates import RISK, Estimate
from workbench.stats.targets import FIGURES, Judged, Standing, aims_of, overall, targets_as_json
from workbench.tools.studies.dials import Dial, Values, read_dials
from workbench.tools.studies.results import Played, Results

POINT = "point"


@dataclass(frozen=True)
class Point:
    values: Values
    figures: dict[str, Estimate]
    corrected: dict[str, Estimate]  # for every figure at every point
    judged: list[Judged]
    digest: str


@dataclass(frozen=True)
class Curve:
    """One cell's points."""

    cell: Cell
    points: list[Point]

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
class Sweep:
    dials: list[Dial]
    curves: list[Curve]
    standings: dict[Values, Standing]  # in all cells together; unclear if some cell lacks the point
    worst: list[Played]  # the trials that cast most doubt on the rest

    def at(self, standing: Standing) -> list[Values]:
        return [values for values, found in self.standings.items() if found is standing]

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

        return {
            "meets_targets": [named(values) for values in self.at(Standing.MET)],
            "cells": [
                {"players": curve.cell.players, "bots": list(curve.cell.bots), "games": curve.cell.games}
                | {"points": list(map(point_as_json, curve.points))}
                for curve in self.curves
            ],
        }


def sweep(results: Results) -> Sweep:
    plan, bands = results.plan, aims_of(results.packs[0])
    dials = read_dials(plan.request.vary, results.packs[0], ())
    grid = list(product(*(dial.values for dial in dials)))
    trials, curves = len(grid) * len(plan.cells), []
    worst: list[Played] = []
    for number, cell in enumerate(plan.cells):
        points = []
        for values in grid:
            if played := results.games(number, (POINT, *values)):
                judged = played.totals.judge(bands, trials * len(bands), candidates=len(grid))
                corrected = played.figures(RISK / (trials * len(FIGURES)))
                points.append(Point(values, played.figures(), corrected, judged, played.tally.digest))
                rivals = [*worst, played]
                worst = [min(rivals, key=lambda each: each.worth), max(rivals, key=lambda each: each.unfinished)]
        if points:
            curves.append(Curve(cell, points))
    standings = {}
    for values in grid:
        if found := [point for curve in curves for point in curve.points if point.values == values]:
            standing = overall(each for point in found for each in point.judged)
            is_whole = len(found) == len(plan.cells) or standing is Standing.MISSED
            standings[values] = standing if is_whole else Standing.UNCLEAR
    return Sweep(dials, curves, standings, worst)
