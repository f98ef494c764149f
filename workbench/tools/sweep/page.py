"""A sweep in words and charts."""

from collections.abc import Sequence
from itertools import groupby

from workbench.engine.targets import Band, targets_of
from workbench.pages.page import Section
from workbench.pages.pieces import Charts, Panel, Paragraph, Piece, Table
from workbench.pages.sections import HOW_JUDGED
from workbench.stats import wording
from workbench.stats.finding import Finding, Topic, Weight
from workbench.stats.scorecards import SHARES, band_text, figure_name, figure_text, where
from workbench.stats.targets import Standing, overall
from workbench.tools.studies.dials import Dial, Values, as_changes
from workbench.tools.studies.results import Results
from workbench.tools.studies.write_up import NO_TARGETS, WriteUp, pack_named, tables_of, write_up
from workbench.tools.sweep.analysis import Curve, Point, Sweep, sweep
from workbench.tools.sweep.charts import curve_chart, heat_map

MOST_LISTED = 6
MARKS = {Standing.MET: "✓", Standing.MISSED: "✗", Standing.UNCLEAR: "?"}
CORRECTED = "Since many values were tried, each has to clear a slightly wider range than the one shown."


def write_up_sweep(results: Results) -> WriteUp:
    found, noun = sweep(results), results.packs[0].design.describe().role_noun
    findings, sections = [], []
    if found.curves:
        findings = [_about_targets(found, noun, bool(targets_of(results.packs[0].tree))), _about_curves(found, noun)]
        tables: list[Piece] = [_target_table(found, curve, noun) for curve in found.curves]
        pieces: list[Piece] = [
            piece for curve in found.curves for piece in (_charts(found, curve, noun), _table(found, curve, noun))
        ]
        sections = [
            Section(Topic.CURVES, "What changes along the way?", findings[1].headline, pieces),
            Section(
                Topic.TARGETS,
                "Which values meet the targets?",
                findings[0].headline,
                [*tables, Paragraph(f"{HOW_JUDGED} {CORRECTED}")],
            ),
        ]
    subtitle = f"Bots played {pack_named(results)}, trying {wording.listed(results.plan.request.vary)}."
    brief = [_brief_table(found, curve, noun) for curve in found.curves]
    return write_up(results, "sweep", subtitle, findings, sections, brief, found.as_json(), found.worst)


def _about_targets(found: Sweep, noun: str, has_targets: bool) -> Finding:
    met, unclear, missed = map(found.at, (Standing.MET, Standing.UNCLEAR, Standing.MISSED))
    aim = "The targets are met" if has_targets else "The seats are fair"
    cells = tables_of([curve.cell for curve in found.curves])
    if met:
        weight, headline = Weight.SOUND, f"{aim} with {_spans(found.dials, met)}."
    elif unclear:
        weight, headline = (
            Weight.OPEN,
            f"No value is shown to {'meet the targets' if has_targets else 'make the seats fair'}.",
        )
    else:
        weight, headline = (
            Weight.PROBLEM,
            f"No value tried {'meets the targets' if has_targets else 'makes the seats fair'}.",
        )
    wanted = (f"{figure_name(each.key, noun)} {band_text(each)}" for each in found.curves[0].points[0].judged)
    evidence = [*([] if has_targets else [NO_TARGETS]), f"Wanted with {cells}: {wording.listed(wanted)}."]
    if missed:
        points = [point for curve in found.curves for point in curve.points]
        names = (
            figure_name(each.key, noun) for point in points for each in point.judged if each.standing is Standing.MISSED
        )
        evidence.append(f"Missed ({wording.listed(dict.fromkeys(names))}) with {_spans(found.dials, missed)}.")
    if unclear:
        is_measured = all(each.estimate for each in found.curves[0].points[0].judged)
        hope = ", which a higher --games may decide" if is_measured else ", since a target could not be measured"
        evidence.append(f"Not settled with {_spans(found.dials, unclear)}{hope}.")
    return Finding(Topic.TARGETS, weight, headline, tuple(evidence))


def _spans(dials: Sequence[Dial], chosen: Sequence[Values]) -> str:
    """Such as "tokens.ID.count at 0 to 2 or 5"."""

    def along(dial: Dial, values: Sequence[str]) -> str:
        runs = [list(run) for is_in, run in groupby(dial.values, key=values.__contains__) if is_in]
        # Values that a step skipped were not played, so a run may not speak for them.
        is_whole = dial.is_numeric and int(dial.values[-1]) - int(dial.values[0]) == len(dial.values) - 1
        spans = ([f"{run[0]} to {run[-1]}"] if is_whole and len(run) > 2 else run for run in runs)
        *others, last = (part for span in spans for part in span)
        return f"{dial.path} at {', '.join(others)} or {last}" if others else f"{dial.path} at {last}"

    if len(dials) == 1:
        return along(dials[0], [values[0] for values in chosen])
    firsts: dict[tuple[str, ...], list[str]] = {}
    for first, group in groupby(chosen, key=lambda values: values[0]):
        firsts.setdefault(tuple(values[1] for values in group), []).append(first)
    blocks = [f"{along(dials[0], first)} and {along(dials[1], seconds)}" for seconds, first in firsts.items()]
    return "; or with ".join(blocks[:2]) + ("; and with other pairs, shown in the table" if blocks[2:] else "")


def _about_curves(found: Sweep, noun: str) -> Finding:
    moved, evidence = {}, []
    for curve in found.curves:
        for key in _keys(curve):
            if extremes := curve.extremes(key):
                moved[key] = True
                low, high = (f"{figure_text(key, each.figures[key])} at {_named(found, each)}" for each in extremes)
                evidence.append(f"With {where(curve.cell)}, the {figure_name(key, noun)} runs from {low} to {high}.")
    subject = " or ".join(dial.path for dial in found.dials)
    if not moved:
        doubt = "An effect could still be there. To look closer, raise --games or use workbench compare on the ends."
        return Finding(Topic.CURVES, Weight.OPEN, f"No figure is shown to depend on {subject}.", (doubt,))
    by_cause: dict[tuple[str, ...], list[str]] = {}
    for key in moved:
        dials = (dial for at, dial in enumerate(found.dials) if any(curve.depends(key, at) for curve in found.curves))
        by_cause.setdefault(tuple(dial.path for dial in dials), []).append(figure_name(key, noun))
    headline = "; ".join(
        f"the {wording.listed(names)} depend{'' if names[1:] else 's'} on "
        + (wording.listed(paths) if paths else f"{subject}, though it is not settled which")
        for paths, names in by_cause.items()
    )
    idle = (dial.path for dial in found.dials if all(paths and dial.path not in paths for paths in by_cause))
    rest = (f"No figure is shown to depend on {path}." for path in idle)
    return Finding(Topic.CURVES, Weight.NEWS, wording.sentence(headline), (*evidence[:MOST_LISTED], *rest))


def _named(found: Sweep, point: Point) -> str:
    return point.values[0] if len(found.dials) == 1 else f"({', '.join(point.values)})"


def _keys(curve: Curve) -> list[str]:
    return list(dict.fromkeys(key for point in curve.points for key in point.figures))


def _charts(found: Sweep, curve: Curve, noun: str) -> Charts:
    panels = [Panel(figure_name(key, noun).capitalize(), [], _chart(found, curve, key)) for key in _keys(curve)]
    caption = (
        "The blue band is the range that the truth is likely in. The grey one is the target, where there is one."
        if len(found.dials) == 1
        else "Darker is higher. Where there is a target, ✓ is met, ✗ is missed and ? is not settled."
    )
    return Charts(f"{wording.games(curve.cell.games)} at each point, with {where(curve.cell)}", caption, panels)


def _chart(found: Sweep, curve: Curve, key: str) -> dict[str, object]:
    points, scale = [point for point in curve.points if key in point.figures], 100 if key in SHARES else 1

    def lines(point: Point) -> list[str]:
        return [figure_text(key, point.figures[key]), *as_changes(found.dials, point.values)]

    if len(found.dials) > 1:
        squares = {}
        for point in points:
            figure = point.figures[key].times(scale)
            mark = "".join(MARKS[each.standing] for each in point.judged if each.key == key)
            squares[point.values] = figure, f"{figure.value:z.{0 if figure.value >= 100 else 1}f}{mark}", lines(point)
        return heat_map([(dial.path, dial.values) for dial in found.dials], squares)
    scaled = (point.figures[key].times(scale) for point in points)
    target = next(
        (Band(each.band.low * scale, each.band.high * scale) for each in points[0].judged if each.key == key), None
    )
    unit, dial = {"margin": "Score", "turns": "Turns"}.get(key, "Games in 100"), found.dials[0]
    spots = list(zip(scaled, map(lines, points), strict=True))
    return curve_chart([point.values[0] for point in points], dial.is_numeric, spots, dial.path, unit, target)


def _table(found: Sweep, curve: Curve, noun: str) -> Table:
    keys = _keys(curve)
    rows = [(*point.values, *(figure_text(key, point.figures.get(key)) for key in keys)) for point in curve.points]
    columns = (*(dial.path for dial in found.dials), *(figure_name(key, noun).capitalize() for key in keys))
    return Table("The numbers for these charts", columns, rows)


def _target_table(found: Sweep, curve: Curve, noun: str) -> Table:
    rows = [
        (
            *point.values,
            overall(point.judged).value,
            *(f"{each.standing}: {figure_text(each.key, each.estimate)}" for each in point.judged),
        )
        for point in curve.points
    ]
    wanted = (f"{figure_name(each.key, noun).capitalize()}, {band_text(each)}" for each in curve.points[0].judged)
    return Table(
        f"With {where(curve.cell)}", (*(dial.path for dial in found.dials), "All", *wanted), rows, is_open=True
    )


def _brief_table(found: Sweep, curve: Curve, noun: str) -> Table:
    keys = [key for key in _keys(curve) if key in ("seat_advantage", "role_gap", "margin", "turns")]

    def brief(key: str, point: Point) -> str:
        return figure_text(key, point.figures.get(key)).replace(" points", "")

    rows = [
        (", ".join(point.values), *(brief(key, point) for key in keys), overall(point.judged).value)
        for point in curve.points
    ]
    columns = ("Value", *(figure_name(key, noun).capitalize() for key in keys), "Targets")
    return Table(f"{wording.games(curve.cell.games)} each, with {where(curve.cell)}", columns, rows)
